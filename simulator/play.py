"""Scripts an attack: 24 people on the move, and passes whose offside margins are set exactly."""

from dataclasses import dataclass, field
from itertools import combinations

import numpy as np

from simulator import body
from simulator.view import Floats

BALL_RADIUS_M = 0.11
GRAVITY_MPS2 = 9.81
ATTACK, DEFENCE, OFFICIALS = range(3)
_FOOT_AHEAD_M = 0.5
_KICK_S = 0.22


@dataclass
class Actor:
    side: int
    start_m: Floats
    velocity_mps: Floats
    sway_mps: Floats
    phase: float
    height_m: float
    keeper: bool = False
    kicks_s: list[float] = field(default_factory=list)

    def at(self, time_s: float) -> Floats:
        return np.asarray(self.start_m + self.velocity_mps * time_s + self.sway_mps * np.sin(time_s + self.phase))

    def facing(self, time_s: float) -> Floats:
        velocity = self.velocity_mps + self.sway_mps * np.cos(time_s + self.phase)
        return np.asarray(velocity / np.linalg.norm(velocity))

    def foot(self, time_s: float) -> Floats:
        return np.append(self.at(time_s) + self.facing(time_s) * _FOOT_AHEAD_M, BALL_RADIUS_M)

    def joints(self, time_s: float) -> Floats:
        speed_mps, facing = float(np.linalg.norm(self.velocity_mps)), self.facing(time_s)
        kick = next(((time_s - at_s) / _KICK_S for at_s in self.kicks_s if abs(time_s - at_s) < _KICK_S), None)
        joints = body.stride(self.phase + time_s * (5.5 + 0.9 * speed_mps), speed_mps, kick)
        return body.placed(joints, self.at(time_s), float(np.arctan2(facing[1], facing[0])), self.height_m)


@dataclass(frozen=True)
class Kick:
    """The ball's way from one touch to the next."""

    start_s: float
    end_s: float
    start_m: Floats
    end_m: Floats
    lofted: bool = False

    def at(self, time_s: float) -> Floats:
        duration_s, since_s = self.end_s - self.start_s, time_s - self.start_s
        slowing = 0.12 if self.lofted else 0.22
        share = (1 - np.exp(-slowing * since_s)) / (1 - np.exp(-slowing * duration_s))
        rise_m = self.lofted * GRAVITY_MPS2 / 2 * since_s * (duration_s - since_s)
        return np.asarray(self.start_m + (self.end_m - self.start_m) * share + (0, 0, rise_m))


@dataclass(frozen=True)
class Pass:
    time_s: float
    received_s: float
    margin_m: float
    receiver: int
    lofted: bool


@dataclass(frozen=True)
class Play:
    direction: int
    actors: list[Actor]
    kicks: list[Kick]
    passes: list[Pass]
    duration_s: float

    def ball(self, time_s: float) -> Floats:
        return next((kick for kick in self.kicks if time_s < kick.end_s), self.kicks[-1]).at(time_s)


def _line_up(rng: np.random.Generator, direction: int, line_m: float) -> list[Actor]:
    """The passer comes first, then the forwards."""

    def actor(side: int, behind_line_m: float, y_m: float, pace_mps: float, keeper: bool = False) -> Actor:
        start = np.array([direction * (line_m - behind_line_m), y_m])
        velocity = np.array([direction * pace_mps, rng.normal(0, 0.15 + 0.15 * abs(pace_mps))])
        return Actor(
            side, start, velocity, rng.normal(0, 0.25, 2), rng.uniform(0, 6.3), rng.uniform(1.68, 1.93), keeper
        )

    retreat_mps = rng.choice([-1.0, 1.0, 1.0]) * rng.uniform(0.6, 2.2)
    lanes = rng.permutation([-15, 0, 15])
    actors = [actor(ATTACK, rng.uniform(14, 22), rng.uniform(-16, 16), rng.uniform(1.5, 3.5))]
    actors += [actor(ATTACK, rng.uniform(5, 8), y + rng.uniform(-4, 4), rng.uniform(1, 2)) for y in lanes]
    for side, back_m, row in (
        (ATTACK, 15, (-24, 5, 24)),
        (ATTACK, 30, (-15, 0, 15)),
        (DEFENCE, 0.8, (-20, -7, 7, 20)),
        (DEFENCE, 11, (-19, -7, 7, 19)),
        (DEFENCE, 24, (-7, 7)),
    ):
        for y in row:
            pace_mps = retreat_mps + rng.normal(0, 0.2) if back_m < 1 else rng.uniform(0.7, 2.5)
            actors.append(actor(side, back_m + rng.normal(0, 0.7 + back_m / 12), y + rng.normal(0, 2.5), pace_mps))
    actors.append(actor(DEFENCE, line_m - rng.uniform(46, 50), rng.normal(0, 1.5), -0.3, keeper=True))
    actors.append(actor(ATTACK, line_m + 35, 0, 0.5, keeper=True))
    actors.append(actor(OFFICIALS, rng.uniform(14, 24), rng.uniform(-15, 15), 1.5))
    actors.append(actor(OFFICIALS, 0, rng.choice([-34.8, 34.8]), retreat_mps))
    actors[-1].velocity_mps[1] = 0
    return actors


def true_margin_m(actors: list[Actor], receiver: int, ball_m: Floats, time_s: float, direction: int) -> float:
    """Law 11.1, from the joints themselves."""
    fronts = sorted(body.front_m(actor.joints(time_s), direction) for actor in actors if actor.side == DEFENCE)
    line_m = max(fronts[-2], direction * ball_m[0] + BALL_RADIUS_M, 0.06)
    return body.front_m(actors[receiver].joints(time_s), direction) - line_m


def _attempt(rng: np.random.Generator, margins_m: list[float], lofted: bool) -> Play:
    direction = int(rng.choice([-1, 1]))
    actors = _line_up(rng, direction, rng.uniform(18, 33))
    holder, time_s, passes = actors[0], rng.uniform(1.3, 1.7), []
    holder.kicks_s.append(time_s)
    kicks = [Kick(0, time_s, holder.foot(0) + np.append(holder.facing(0) * 0.9, 0), holder.foot(time_s))]
    for index, margin_m in enumerate(margins_m, 1):
        receiver = actors[index]
        receiver.velocity_mps[0] = direction * (
            rng.uniform(2, 6.5) if index == len(margins_m) else rng.uniform(0.8, 1.6)
        )
        receiver.start_m[0] += direction * (margin_m - true_margin_m(actors, index, kicks[-1].end_m, time_s, direction))
        distance_m = float(np.linalg.norm(receiver.at(time_s + 1.5) - holder.at(time_s)))
        received_s = time_s + max(distance_m / rng.uniform(14, 19), 1.4 * lofted)
        kicks.append(Kick(time_s, received_s, kicks[-1].end_m, receiver.foot(received_s), lofted))
        passes.append(Pass(time_s, received_s, margin_m, index, lofted))
        holder, time_s = receiver, received_s + 0.9
        holder.kicks_s += [received_s, time_s]
        kicks.append(Kick(received_s, time_s, kicks[-1].end_m, holder.foot(time_s)))
    return Play(direction, actors, kicks, passes, time_s - 0.1)


def _is_clean(play: Play) -> bool:
    """Nobody runs through anybody else or through the ball, and the receiver stays short of the keeper."""
    for time_s in np.arange(0, play.duration_s, 0.04):
        places, ball = np.array([actor.at(time_s) for actor in play.actors]), play.ball(time_s)
        near = np.flatnonzero(np.linalg.norm(places - ball[:2], axis=1) < 1.2)
        if ball[2] < 2.4 and any(all(abs(time_s - at_s) > 1.8 for at_s in play.actors[i].kicks_s) for i in near):
            return False
        if abs(ball[0]) > 45 or any(np.hypot(*(a - b)) < 0.7 for a, b in combinations(places[:15], 2)):
            return False
    return True


def script(rng: np.random.Generator, margins_m: list[float], lofted: bool = False) -> Play:
    """One pass for each margin (positive is offside), each played by the receiver of the one before."""
    while not _is_clean(play := _attempt(rng, margins_m, lofted)):
        pass
    return play
