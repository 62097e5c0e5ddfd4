"""Boxes of penalties, and of what looks like them, as a detector and a tracker would give them. Nothing is drawn."""

from dataclasses import dataclass, field

import numpy as np

from simulator.view import Floats, View
from touchline.shared.limits import BOX_STEP_S

KINDS = (
    "penalty",
    "penalty",
    "penalty",
    "penalty",
    "free kick",
    "free kick",
    "goal kick",
    "corner",
    "shot",
    "shot",
    "play",
    "kickabout",
)
SET_KICKS = ("penalty", "free kick", "goal kick", "corner")
TIMES_S = np.arange(-26, 15) * BOX_STEP_S
KICK_STEP = 26


@dataclass
class _Play:
    """The goal is at the origin, and the pitch lies towards +x. The first person plays the ball."""

    ball_m: Floats
    paths_m: list[Floats] = field(default_factory=list)
    lying: list[Floats] = field(default_factory=list)

    def add(self, path_m: Floats, lying: Floats | float = 0.0) -> None:
        self.paths_m.append(path_m)
        self.lying.append(lying + 0 * TIMES_S)


def _heading(angle: float) -> Floats:
    return np.array([np.cos(angle), np.sin(angle)])


def _moving(
    rng: np.random.Generator, at_m: Floats | tuple[float, float], speed_mps: float, surge_mps: Floats | None = None
) -> Floats:
    path = (
        at_m
        + TIMES_S[:, None] * speed_mps * _heading(rng.uniform(0, 6.3))
        + np.sin(TIMES_S[:, None] * 1.5 + rng.uniform(0, 6, 2)) * 0.2 * speed_mps
    )
    if surge_mps is not None:
        path = path + (TIMES_S - rng.uniform(-0.7, 0.3)).clip(0)[:, None] ** 1.5 * surge_mps
    return np.asarray(path)


def _kick(rng: np.random.Generator, spot_m: Floats, target_m: Floats, still: bool) -> _Play:
    aim = np.arctan2(*(target_m - spot_m)[::-1])
    run, speed_mps, start_s = (
        _heading(aim + rng.normal(0, 0.55)),
        rng.uniform(1.5, 5.5),
        -rng.uniform(0.7, 3) if still else -9,
    )
    along = speed_mps * (
        TIMES_S.clip(start_s, 0) + (0.25 if still else 0.7) * (1 - np.exp(-TIMES_S.clip(0) / (0.4 if still else 0.8)))
    )
    flown = TIMES_S.clip(0)[:, None] * rng.uniform(12, 30) * np.append(_heading(aim), rng.uniform(0, 0.22))
    rolling = (
        0
        if still
        else TIMES_S.clip(None, 0)[:, None]
        * np.append(run * speed_mps * rng.uniform(0.6, 1) if rng.random() < 0.6 else rng.normal(0, 5, 2), 0)
    )
    play = _Play(np.append(spot_m, 0.11) + flown + rolling)
    play.add(
        spot_m + run * (along[:, None] - 0.4) + rng.normal(0, 0.15, 2),
        0.25 * np.exp(-((TIMES_S / 0.25) ** 2)) * rng.random(),
    )
    return play


def _keeper(rng: np.random.Generator, play: _Play, off_line_m: float, dive_s: float) -> None:
    dive = ((TIMES_S - dive_s) / 0.55).clip(0, 1) * (rng.random() < 0.85) * rng.uniform(0.5, 1)
    path = _moving(rng, (off_line_m, rng.normal(0, 0.3 + 0.4 * off_line_m)), rng.exponential(0.12))
    play.add(path + dive[:, None] * (0.6, rng.choice([-2, 2])), dive)


def _penalty(rng: np.random.Generator) -> _Play:
    play = _kick(rng, np.array([rng.uniform(9, 11.3), 0]), np.array([0, rng.uniform(-3.8, 3.8)]), still=True)
    _keeper(rng, play, abs(rng.normal(0, 0.3)), rng.uniform(-0.25, 0.15))
    for place in (
        (rng.uniform(6, 15), rng.choice([-1, 1]) * rng.uniform(5, 12)),
        (0, rng.choice([-1, 1]) * rng.uniform(8, 21)),
    ):
        if rng.random() < 0.8:
            play.add(_moving(rng, place, rng.exponential(0.1)))
    if rng.random() < 0.5:
        for y_m in rng.choice([-1, 1], rng.integers(3, 15)) * rng.uniform(2, 17):
            y_m = y_m + rng.normal(0, 3.5)
            x_m = max(16.8, 11.3 + np.sqrt(max(84 - y_m**2, 0))) + rng.exponential(1.3)
            play.add(
                _moving(rng, (x_m, y_m), rng.exponential(0.25), -np.array([x_m - 6, y_m]) / 16 * rng.uniform(0, 3.5))
            )
    else:
        for _ in range(rng.integers(3)):
            play.add(
                _moving(rng, (rng.uniform(-1, 1), rng.choice([-1, 1]) * rng.uniform(9, 21)), rng.exponential(0.15))
            )
    return play


def _free_kick(rng: np.random.Generator) -> _Play:
    spot = rng.uniform(18, 40) * _heading(rng.normal(0, 0.5))
    play, ahead = (
        _kick(rng, spot, np.array([rng.uniform(0, 8), rng.uniform(-5, 5)]), still=True),
        -spot / np.linalg.norm(spot),
    )
    _keeper(rng, play, rng.uniform(0.3, 3), rng.uniform(0.3, 1.5))
    for place in range(rng.integers(2, 6)):
        play.add(_moving(rng, spot + 9.15 * ahead + (place - 1.5) * 0.55 * ahead[::-1] * (1, -1), 0.05))
    for _ in range(rng.integers(4, 14)):
        play.add(
            _moving(
                rng, (rng.uniform(9, 19), rng.normal(0, 8)), rng.exponential(0.4), np.array([-rng.uniform(0, 3), 0])
            )
        )
    if rng.random() < 0.5:
        play.add(_moving(rng, spot + rng.normal(0, 2, 2), 0.1))
    return play


def _far_kick(rng: np.random.Generator, spot_m: Floats, crowd_m: Floats, spread_m: float) -> _Play:
    play = _kick(rng, spot_m, crowd_m + rng.normal(0, 6, 2), still=True)
    for _ in range(rng.integers(5, 20)):
        play.add(_moving(rng, crowd_m + rng.normal(0, spread_m, 2), rng.exponential(1.0), rng.normal(0, 0.7, 2)))
    for _ in range(rng.integers(3)):
        play.add(_moving(rng, spot_m + rng.uniform(6, 20) * _heading(rng.uniform(-1.7, 1.7)), rng.exponential(0.7)))
    return play


def _open_play(rng: np.random.Generator, kind: str) -> _Play:
    shot = kind == "shot"
    spot = rng.uniform(7, 28) * _heading(rng.normal(0, 0.5)) if shot else rng.uniform((8, -28), (70, 28))
    play = _kick(rng, spot, np.array([0, rng.uniform(-4, 4)]) if shot else spot + rng.normal(0, 9, 2), still=False)
    if kind != "kickabout":
        _keeper(rng, play, rng.uniform(0.5, 5), rng.uniform(0, 0.5) if shot else 9)
    drift = TIMES_S[:, None] * rng.normal((-1.5 * shot, 0), 1.3)
    for _ in range(rng.integers(0, 5) if kind == "kickabout" else rng.integers(2, 19)):
        play.add(
            _moving(rng, spot + rng.normal(0, rng.choice([3, 8, 14]), 2), rng.exponential(1.3))
            + drift * (kind != "kickabout")
        )
    return play


def _script(rng: np.random.Generator, kind: str) -> _Play:
    if kind == "goal kick":
        return _far_kick(
            rng, np.array([5.3, rng.uniform(-9, 9)]), np.array([rng.uniform(30, 55), rng.normal(0, 10)]), 11
        )
    if kind == "corner":
        return _far_kick(rng, np.array([0.5, rng.choice([-33.5, 33.5])]), np.array([8.0, 0]), 4.5)
    return _penalty(rng) if kind == "penalty" else _free_kick(rng) if kind == "free kick" else _open_play(rng, kind)


def _view(rng: np.random.Generator, spot_m: Floats, ahead_m: Floats) -> View:
    """From the stand, from behind the kicker or the goal, or a phone held nearby."""
    target = spot_m + (ahead_m - spot_m) * rng.uniform(0.1, 0.7) + rng.normal(0, 1, 2)
    behind = np.arctan2(*(spot_m - ahead_m)[::-1])
    angle = rng.choice([behind + rng.normal(0, 0.15), behind + rng.normal(0, 0.9), rng.uniform(0, 6.3)])
    range_m = np.exp(rng.uniform(np.log(13), np.log(75)))
    height_m = 1.5 + range_m * rng.uniform(0, 0.36) * (rng.random() < 0.8)
    return View(
        tuple(np.append(target + range_m * _heading(angle), height_m)),
        (target[0], target[1], 1.0),
        1280 * range_m / np.exp(rng.uniform(np.log(14), np.log(60))),
        1280,
        720,
    )


def _boxes(rng: np.random.Generator, view: View, paths_m: Floats, lying: Floats) -> Floats:
    feet, depths_m = view.project(np.dstack([paths_m, 0 * lying]))
    heights_m = rng.normal(1.78, 0.08, (len(paths_m), 1)) * (1 - 0.55 * lying)
    tall = np.abs(feet[..., 1] - view.project(np.dstack([paths_m, heights_m]))[0][..., 1]) + 1
    speeds = np.linalg.norm(np.gradient(paths_m, BOX_STEP_S, axis=1), axis=-1).clip(0, 5)
    stride = 0.1 * speeds * rng.random(lying.shape) * rng.random((len(lying), 1))
    wide = (
        view.focal_px
        / depths_m.clip(1)
        * (rng.uniform(0.5, 0.85, (len(lying), 1)) + stride + lying * rng.uniform(0.3, 1.3))
    )
    edges = np.dstack([feet[..., 0] - wide / 2, feet[..., 1] - tall, feet[..., 0] + wide / 2, feet[..., 1]])
    jitter = rng.normal(0, 1, (len(edges), len(TIMES_S) + 1, 4))
    edges += (jitter[:, 1:] + jitter[:, :-1]) * (rng.uniform(0.005, 0.025) * tall + 0.3)[..., None]
    edges[~view.shows(np.dstack([paths_m, 0 * lying + 0.9])) | (tall < 9)] = np.nan
    return np.asarray(edges)


def scene(rng: np.random.Generator, kind: str) -> tuple[Floats, Floats]:
    """People's boxes, the kicker's first, and the ball's. People may be missed, and the clip may be cut short."""
    play = _script(rng, kind)
    spot = play.ball_m[KICK_STEP, :2]
    flight = play.ball_m[-1, :2] - spot
    view = _view(rng, spot, spot + 11 * flight / np.linalg.norm(flight))
    # Stewards, photographers and false boxes.
    for _ in range(rng.choice([0, 0, 1, 3, 6, 12])):
        play.add(_moving(rng, (-rng.uniform(2, 16), rng.normal(0, 14)), rng.exponential(0.15)), rng.choice([0, 0.4]))
    people = _boxes(rng, view, np.array(play.paths_m), np.array(play.lying))
    for row in people[1:]:
        if rng.random() < 0.3:
            first = rng.integers(len(TIMES_S))
            row[first : first + rng.integers(2, 30)] = np.nan
    centres, depths_m = view.project(play.ball_m)
    radii = (view.focal_px * 0.11 / depths_m.clip(1))[:, None] + 1
    ball = np.hstack([centres - radii, centres + radii]) + rng.normal(0, 0.4, (len(TIMES_S), 4))
    first_s, last_s = rng.choice([-9, -rng.uniform(0.2, 2)]), rng.choice([-0.05, 0.0, 0.15, 0.45, 9])
    ball[~view.shows(play.ball_m) | (first_s > TIMES_S) | (last_s < TIMES_S) | (rng.random() < 0.3)] = np.nan
    # A letter on a board may be taken for the ball, and so may the mark once the ball has left it.
    mistake = rng.random()
    if mistake < 0.15:
        false = np.tile(rng.uniform(0, (1280, 400)), 2) + np.array([-4, -4, 4, 4])
        ball[rng.choice([9, rng.uniform(-1, 0.3)]) > TIMES_S] = false
    elif mistake < 0.3:
        ball[KICK_STEP:] = ball[KICK_STEP - 1]
    if rng.random() < 0.45:
        unfilmed = (-rng.uniform(0.25, 1.2) > TIMES_S) | (rng.uniform(0.05, 0.7) < TIMES_S)
        people[:, unfilmed], ball[unfilmed] = np.nan, np.nan
    # What is left of the camera's movement once it has been taken out.
    creep = np.tile(rng.normal(0, 2.5, 2), 2) * TIMES_S[:, None]
    # A camera that travels makes what is near it grow and sink faster than what is far.
    rate, horizon_px = rng.normal(0, 0.15) * (rng.random() < 0.3), np.nanmin(np.append(people[..., 3], 360))

    def travelled(edges: Floats) -> Floats:
        growth = np.exp(rate * TIMES_S[:, None].clip(-1, 1) * ((edges[..., 3:] - horizon_px) / 300).clip(0, 1))
        centre = np.array([640, horizon_px] * 2)
        return np.asarray(centre + (edges - centre) * growth + creep)

    return travelled(people), travelled(ball)
