"""Scripts penalty kicks across the cases of Law 14, and kicks that are not penalties. The goal is at +x."""

from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np

from simulator import body, film, ground, near_film
from simulator.play import BALL_RADIUS_M, Kick
from simulator.raycast import unit
from simulator.view import Floats, View

LINE_M = ground.HALF_LENGTH_M
KICK_S = 1.4
# Each case, and what Law 14 makes of it.
PENALTIES = {
    "goal": "goal",
    "saved": "play on",
    "wide": "play on",
    "keeper off the line, saved": "retake",
    "keeper off the line, goal": "goal",
    "attacker early and first to the rebound": "free kick",
    "defender early and first to the rebound": "retake",
    "both early, goal": "goal",
    "both early, saved": "play on",
    "kicker again off the post": "free kick",
}
OTHERS = ("free kick", "goal kick", "shot")
ATTACK = 0
DEFENCE = 1
KEEPER = 3
REFEREE = 4


@dataclass(frozen=True)
class Person:
    kit: int
    times_s: tuple[float, ...]
    places_m: Floats
    watches_m: Floats
    kicks_s: tuple[float, ...] = ()
    dive: float = 0.0
    """Towards +y or -y."""

    def at(self, time_s: float) -> Floats:
        return np.array([np.interp(time_s, self.times_s, column) for column in self.places_m.T])

    def joints(self, time_s: float) -> Floats:
        velocity = (self.at(time_s + 0.02) - self.at(time_s - 0.1)) / 0.12
        speed_mps = 0.0 if self.kit == KEEPER else float(np.hypot(*velocity))
        swing = next(((time_s - at_s) / 0.22 for at_s in self.kicks_s if abs(time_s - at_s) < 0.22), None)
        joints = body.stride(time_s * 9 + self.places_m[0, 1], speed_mps, swing)
        if self.dive:
            roll = self.dive * 1.25 * float(np.clip((time_s - KICK_S - 0.03) / 0.45, 0, 1))
            joints = (joints - joints[body.Joint.PELVIS]) @ np.array(
                [[1, 0, 0], [0, np.cos(roll), np.sin(roll)], [0, -np.sin(roll), np.cos(roll)]]
            )
            joints[:, 2] += 0.05 - joints[:, 2].min()
        ahead = velocity if speed_mps > 0.5 else self.watches_m - self.at(time_s)
        return body.placed(joints, self.at(time_s), float(np.arctan2(ahead[1], ahead[0])), 1.8)


@dataclass(frozen=True)
class SetPiece:
    people: list[Person]
    kicks: list[Kick]
    duration_s: float

    def ball(self, time_s: float) -> Floats:
        kick = next((kick for kick in self.kicks if time_s < kick.end_s), self.kicks[-1])
        return kick.at(min(time_s, kick.end_s))


def _ball(*points: tuple[float, Floats | tuple[float, ...]]) -> list[Kick]:
    placed = [(time_s, np.append(point, BALL_RADIUS_M)[:3]) for time_s, point in points]
    return [
        Kick(a_s, b_s, a, b, lofted=max(a[2], b[2]) > 0.2 and b_s - a_s < 0.8)
        for (a_s, a), (b_s, b) in pairwise(placed)
    ]


def _going(
    kit: int, watches_m: Floats, *route: tuple[float, Floats | tuple[float, float]], kicks_s: tuple[float, ...] = ()
) -> Person:
    return Person(
        kit, tuple(time_s for time_s, _ in route), np.array([place for _, place in route], float), watches_m, kicks_s
    )


def _kicker(rng: np.random.Generator, spot: Floats, target: Floats, *then: tuple[float, Floats]) -> Person:
    run = unit(unit(target[:2] - spot) + rng.normal(0, 0.3, 2))
    route = (
        (rng.uniform(0.1, 0.4), spot - run * rng.uniform(3.5, 5)),
        (KICK_S, spot - 0.5 * run),
        (KICK_S + 0.4, spot + 0.3 * run),
    )
    return _going(ATTACK, target[:2], *route, *then, kicks_s=(KICK_S, *(time_s for time_s, _ in then[:1])))


def penalty(rng: np.random.Generator, case: str) -> SetPiece:
    mark, side = np.array([LINE_M - 11, 0.0]), int(rng.choice([-1, 1]))
    ahead_m = rng.uniform(0.7, 1.4) if "off the line" in case else rng.uniform(-0.25, 0.05)
    saved, arrives_s = "saved" in case or "rebound" in case, KICK_S + rng.uniform(0.5, 0.65)
    aim_m = side * (
        rng.uniform(5, 6.5)
        if case == "wide"
        else 3.72
        if "post" in case
        else rng.uniform(1.2, 2)
        if saved
        else rng.uniform(1.5, 2.8)
    )
    target = np.array([LINE_M - ahead_m - 0.55 if saved else LINE_M - 0.2, aim_m, rng.uniform(0.25, 0.7)])
    rebound, again_s = (
        np.array([LINE_M - rng.uniform(6.5, 8), aim_m * (0.4 if "post" in case else 1.5)]),
        arrives_s + 0.85,
    )
    path: list[tuple[float, Floats | tuple[float, ...]]] = [(0, mark), (KICK_S, mark), (arrives_s, target)]
    if saved or "post" in case:
        path.append((again_s, rebound))
        played = "rebound" in case or "post" in case
        path.append((again_s + 1, rebound + np.array([-3.0, side * 9.0] if played else (rebound - target[:2]) * 0.9)))
    else:
        onward = (target[:2] - mark) / (target[0] - mark[0])
        path += [
            (arrives_s + 0.13, np.append(target[:2] + 2.2 * onward, 0.6 * target[2])),
            (arrives_s + 0.4, target[:2] + 2.0 * onward),
            (arrives_s + 1.5, target[:2] + 1.2 * onward),
        ]
    to_rebound = (again_s, rebound - np.array([0.5, 0]))
    people = [_kicker(rng, mark, target, *([to_rebound] if "post" in case else []))]
    dives = side if saved else -side
    keeper = (
        (KICK_S - 0.45, (LINE_M + min(-ahead_m, 0.25) * (ahead_m < 0.3), 0)),
        (KICK_S - 0.05, (LINE_M - ahead_m, 0)),
        (KICK_S + 0.05, (LINE_M - ahead_m, 0)),
        (arrives_s, (LINE_M - ahead_m - 0.3, dives * 1.1)),
    )
    people += [replace(_going(KEEPER, mark, *keeper), dive=dives), _going(REFEREE, mark, (0, (LINE_M - 9, 11.0)))]
    for place, y_m in enumerate(np.array([-11.5, -8.5, -5, 5, 8.5, 11.5]) * side + rng.normal(0, 0.4, 6)):
        kit = (ATTACK, DEFENCE)[place % 2]
        start = np.array([LINE_M - max(16.5, 11 + np.sqrt(max(84 - y_m**2, 0))) - rng.uniform(1.1, 2), y_m])
        inward = unit(mark + np.array([4, 0]) - start)
        early = start + inward * rng.uniform(3.3, 4)
        if (place, kit) in ((4, ATTACK), (5, DEFENCE)) and case.startswith(("attacker", "defender")[kit]):
            people.append(_going(kit, mark, (KICK_S - 0.8, start), (KICK_S, early), to_rebound, kicks_s=(again_s,)))
        elif "both" in case and place < 2:
            people.append(_going(kit, mark, (KICK_S - 0.8, start), (KICK_S, early), (KICK_S + 1.5, early + inward)))
        else:
            people.append(_going(kit, mark, (KICK_S + 0.1, start), (KICK_S + 1.6, start + inward * rng.uniform(1, 3))))
    return SetPiece(people, _ball(*path), again_s + 0.7)


def other(rng: np.random.Generator, kind: str) -> SetPiece:
    goal = np.array([LINE_M, rng.uniform(-3, 3)])
    if kind == "goal kick":
        spot = np.array([LINE_M - 5.3, rng.uniform(-6, 6)])
        target = spot + np.array([-14, rng.normal(0, 4)])
    else:
        spot, target = (
            goal
            - rng.uniform(*((18, 25) if kind == "free kick" else (9, 17))) * unit(np.array([1, rng.normal(0, 0.3)])),
            goal,
        )
    people = [_kicker(rng, spot, target)]
    if kind != "goal kick":
        people.append(
            replace(
                _going(KEEPER, spot, (KICK_S, (LINE_M - rng.uniform(0.3, 2), 0)), (KICK_S + 0.7, (LINE_M - 1, 1))),
                dive=1,
            )
        )
    ahead = unit(target - spot)
    for place in range(4 * (kind == "free kick")):
        people.append(_going(DEFENCE, spot, (0, spot + 9.15 * ahead + (place - 1.5) * 0.6 * ahead[::-1] * (1, -1))))
    for place in range(6):
        at = np.array([LINE_M - rng.uniform(*((14, 30) if kind == "goal kick" else (6, 19))), rng.uniform(-13, 13)])
        drift = rng.normal((2.5, 0), 1.5) if kind == "shot" else rng.normal(0, 0.35, 2)
        people.append(_going(place % 2, spot, (0, at - 1.4 * drift), (2.5, at + drift)))
    start = spot - ahead * 3.2 * (kind == "shot")
    return SetPiece(people, _ball((0, start), (KICK_S, spot), (KICK_S + 0.75, np.append(target, 1.5))), KICK_S + 0.75)


def from_the_stand(rng: np.random.Generator, width: int = 1280) -> View:
    """Somewhere between the goal line and 25 m out, with the area's whole depth in view."""
    position = (LINE_M - rng.uniform(4, 25), -rng.uniform(42, 55), rng.uniform(9, 17))
    view = View(position, (LINE_M - 10, -1.0, 0.0), 2.0 * width, width, width * 9 // 16)
    wanted = np.array(
        [
            (x, y, z)
            for x, y in ((LINE_M + 2.5, -7), (LINE_M + 2.5, 7), (LINE_M - 22, -14), (LINE_M - 22, 14))
            for z in (0, 2.5)
        ],
        float,
    )
    while not view.shows(wanted, 10).all() or view.shows(ground.landmarks(), 5).sum() < 8:
        view = replace(view, focal_px=view.focal_px * 0.97)
    return view


def cast(rng: np.random.Generator, piece: SetPiece) -> list[near_film.Figure]:
    wardrobe = film.WARDROBES[rng.integers(len(film.WARDROBES))]
    return [near_film.dressed(rng, person.joints, wardrobe[person.kit]) for person in piece.people]
