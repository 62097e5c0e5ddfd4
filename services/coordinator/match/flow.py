"""Follows the ball out of play: over a line, into a goal, or stopped on the pitch."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import repeat

from touchline.services.coordinator.match.restarts import (
    FREE_KICK,
    SPOT_TOLERANCE_M,
    UNKNOWN,
    Kind,
    await_restart,
    beyond_m,
)
from touchline.services.coordinator.state import BallSample, FlowState
from touchline.shared.archive.events import Attempt, Stoppage
from touchline.shared.archive.seconds import Second
from touchline.shared.football.formats import sizes_of
from touchline.shared.football.pitch import BALL_RADIUS_M
from touchline.shared.limits import SAME_ATTEMPT_S, TOLERATED_DOUBT, ball_jumped
from touchline.v1 import football_pb2 as football
from touchline.v1.football_pb2 import Pitch

Trail = list[BallSample]

TRAIL_S = 4.0
OUT_DEVIATIONS = 2.2
REBOUND_M = 1.3
REBOUND_S = 0.25
# A ball in play never lies this still for this long.
AT_REST_M = 0.2
STOPPED_S = 2.0
# Many feeds stop following the ball just as it reaches the line.
AT_THE_LINE_M = 0.7
HEADING_OUT_MPS = 0.3
QUICKEST_RESTART_S = 2.5
"""A ball that is back on the pitch sooner than this was only hidden."""
RAISED_CHANCE = 0.2
"""An attempt is an incident if it is at least this likely to be a goal."""
FILMED_LINE_ERROR_M = 0.25
"""A fit places a line this well from afar. It is no part of the ball's own error."""
SEEN_OUT_S = 0.2
"""One camera must see the ball beyond a line for this long, since a single sighting may be a boot or a spare ball."""


@dataclass(frozen=True)
class Crossing:
    """The ball went over a line, or went dead at one."""

    time_s: float
    path: Trail
    outward_mps: float | None
    """Its speed towards the line, when it was not followed clearly over."""
    attempt: Attempt | None = None
    """What a camera made of it, if it was at the goal."""


def is_dead(state: FlowState) -> bool:
    return bool(state.stoppages) and not state.stoppages[-1].is_over


def follow(state: FlowState, second: Second, pitch: Pitch) -> Iterator[Crossing]:
    """Updates the stoppages, and yields each time that the ball left the pitch."""
    if any(gap.end_s - gap.start_s > STOPPED_S for gap in second.gaps):
        state.trail, state.rest = [], state.rest._replace(time_s=second.span.end_s)
    filmed, attempts = second.is_filmed, list(second.attempts)
    state.attempt_s = max([state.attempt_s, *(attempt.time_s for attempt in attempts)])
    for ball, seen, dead in _samples(second):
        if attempts and attempts[0].time_s <= ball.time_s + 0.05:
            yield from _attempted(state, attempts.pop(0))
        if seen and not math.isnan(ball.x_m):
            yield from _seen(state, ball, dead, filmed, pitch)
        elif not is_dead(state):
            yield from _in_play(state, ball.time_s, None, dead, filmed, pitch)
    for attempt in attempts:
        yield from _attempted(state, attempt)
    state.trail = [ball for ball in state.trail if ball.time_s > second.span.end_s - TRAIL_S] or state.trail[-1:]


def _samples(second: Second) -> Iterator[tuple[BallSample, bool, bool | None]]:
    """The ball at each time, whether it was seen, and whether a feed says that it was dead."""
    if second.ball and (path := second.ball.path):
        samples = map(BallSample, second.times_s.tolist(), *path.places_m.T.tolist(), path.errors_m.tolist())
        yield from zip(samples, second.ball.seen.tolist(), second.dead or repeat(None), strict=False)


def _seen(state: FlowState, ball: BallSample, dead: bool | None, filmed: bool, pitch: Pitch) -> Iterator[Crossing]:
    step_s = ball.time_s - state.trail[-1].time_s if state.trail else math.inf
    jumped = not state.trail or ball_jumped(step_s, ball.metres_from(state.trail[-1]))
    stayed_away = jumped and step_s > QUICKEST_RESTART_S and not filmed
    if stayed_away and not is_dead(state) and (crossing := _stopped_at_line(state.trail, pitch)):
        yield _went_out(state, crossing, pitch)
    if jumped:
        state.trail = []
    state.trail.append(ball)
    if jumped or ball.metres_from(state.rest) > AT_REST_M:
        state.rest = ball
    crossings = [] if is_dead(state) else list(_in_play(state, ball.time_s, ball, dead, filmed, pitch))
    yield from crossings
    if is_dead(state) and not crossings:
        await_restart(state, jumped, dead, pitch)


def _in_play(
    state: FlowState, time_s: float, ball: BallSample | None, dead: bool | None, filmed: bool, pitch: Pitch
) -> Iterator[Crossing]:
    """`ball` is None while it is out of sight, which alone is no sign of a stoppage."""
    trail = state.trail
    if filmed and abs(time_s - state.attempt_s) < SAME_ATTEMPT_S:
        del trail[:-1]
    elif ball and _is_out(trail, pitch) and (not filmed or _seen_to_leave(trail, pitch)):
        yield _went_out(state, Crossing(_last_inside_s(trail, pitch), list(trail), None), pitch)
    elif dead or (trail and time_s - state.rest.time_s >= STOPPED_S):
        moving = [one for one in trail if dead or one.time_s <= state.rest.time_s + 0.1]
        if not filmed and (crossing := _stopped_at_line(moving, pitch)):
            yield _went_out(state, crossing, pitch)
        elif dead or ball:
            # With no trail behind it, the ball was dead already, and where it lies says nothing of why.
            in_midfield = len(moving) > 3 and beyond_m(moving[-1], pitch) < -SPOT_TOLERANCE_M
            _stop(state, time_s if dead else state.rest.time_s, FREE_KICK if in_midfield else UNKNOWN)


def _attempted(state: FlowState, attempt: Attempt) -> Iterator[Crossing]:
    if is_dead(state) or (attempt.goal_chance < RAISED_CHANCE and attempt.wide_chance < 1 - TOLERATED_DOUBT):
        return
    if attempt.goal_chance + attempt.wide_chance > 1 - TOLERATED_DOUBT:
        _stop(state, attempt.time_s, football.RESTART_KIND_GOAL_KICK)
    line_m, earlier = abs(attempt.place.x_m), (ball for ball in state.trail if ball.time_s < attempt.time_s - 0.1)
    approach = [ball for ball in earlier if abs(ball.x_m) < line_m - 1 and abs(ball.y_m) < 30]
    over_m = math.copysign(line_m + 2 * BALL_RADIUS_M, attempt.place.x_m)
    crossing = BallSample(attempt.time_s, over_m, attempt.place.y_m, attempt.place.z_m, attempt.error_m)
    yield Crossing(attempt.time_s, [*approach, crossing], None, attempt)


def _stop(state: FlowState, time_s: float, due: Kind) -> None:
    state.stoppages.append(Stoppage(time_s, due))
    state.spot, state.said_dead = None, False


def _went_out(state: FlowState, crossing: Crossing, pitch: Pitch) -> Crossing:
    """A goal kick stands for any restart after the ball crosses a goal line."""
    ball = crossing.path[-1]
    over_touchline = abs(ball.y_m) - pitch.width_m / 2 > abs(ball.x_m) - pitch.length_m / 2
    _stop(state, crossing.time_s, football.RESTART_KIND_THROW_IN if over_touchline else football.RESTART_KIND_GOAL_KICK)
    return crossing


def _seen_to_leave(trail: Trail, pitch: Pitch) -> bool:
    was_well_inside = any(beyond_m(ball, pitch) < -SPOT_TOLERANCE_M / 2 for ball in trail)
    is_well_over = beyond_m(trail[-1], pitch) > OUT_DEVIATIONS * math.hypot(trail[-1].error_m, FILMED_LINE_ERROR_M)
    return was_well_inside and is_well_over and trail[-1].time_s - _last_inside_s(trail, pitch) >= SEEN_OUT_S


def _is_out(trail: Trail, pitch: Pitch) -> bool:
    """One camera can put a ball that strikes the frame well over the line, so at the goal it must also stay there."""
    ball = trail[-1]
    if (over_m := beyond_m(ball, pitch)) <= OUT_DEVIATIONS * ball.error_m or not _came_from_pitch(trail, pitch):
        return False
    at_goal = abs(ball.y_m) < sizes_of(pitch).goal_width_m / 2 + REBOUND_M
    return not at_goal or over_m > REBOUND_M or ball.time_s - _last_inside_s(trail, pitch) > REBOUND_S


def _came_from_pitch(trail: Trail, pitch: Pitch) -> bool:
    return any(beyond_m(ball, pitch) < 0 for ball in trail)


def _last_inside_s(trail: Trail, pitch: Pitch) -> float:
    return next(ball.time_s for ball in reversed(trail) if beyond_m(ball, pitch) < 0)


def _stopped_at_line(trail: Trail, pitch: Pitch) -> Crossing | None:
    """Play stopped with the ball at a line that it was heading for, or just after someone stopped it there."""
    if not _came_from_pitch(trail, pitch):
        return None
    last_second = (ball for ball in trail if ball.time_s >= trail[-1].time_s - 1.0)
    furthest = max(last_second, key=lambda ball: beyond_m(ball, pitch))
    path = [ball for ball in trail if ball.time_s <= furthest.time_s]
    first = next(ball for ball in path if ball.time_s >= furthest.time_s - 0.6)
    if first is furthest or (beyond_m(furthest, pitch) < 0 and beyond_m(trail[-1], pitch) < -AT_THE_LINE_M):
        return None
    outward_mps = (beyond_m(furthest, pitch) - beyond_m(first, pitch)) / (furthest.time_s - first.time_s)
    return Crossing(furthest.time_s, path, outward_mps) if outward_mps > HEADING_OUT_MPS else None
