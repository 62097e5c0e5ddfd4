"""Pitches of every size, and the places from which people film them."""

import numpy as np

from simulator.view import Floats, View
from touchline.shared.football import formats
from touchline.v1.football_pb2 import Pitch
from training.pitch.views import HEIGHT, USUAL_PITCH, WIDTH

Aim = tuple[Floats, Floats, float]
"""Where the camera stands, what it points at, and its focal length in pixels."""


def any_pitch(rng: np.random.Generator, amateur: bool) -> Pitch:
    draw = rng.random()
    if draw < (0.25 if amateur else 0.8):
        return USUAL_PITCH
    if draw < 0.72 or not amateur:
        length_m = rng.uniform(82, 120)
        return Pitch(length_m=length_m, width_m=np.clip(length_m * rng.uniform(0.55, 0.72), 46, 80))
    a_side = int(rng.choice([9, 9, 7]))
    length_m, width_m = formats.USUAL_EXTENTS_M[a_side] * rng.uniform(0.88, 1.12, 2)
    return Pitch(length_m=length_m, width_m=width_m, a_side=a_side)


def _spanning(position: Floats, target: Floats, span_m: float) -> Aim:
    return position, target, WIDTH * float(np.linalg.norm(target - position)) / span_m


def _anywhere_on(rng: np.random.Generator, end_m: float, side_m: float) -> Floats:
    return np.array([rng.uniform(-0.92, 0.92) * end_m, np.clip(rng.normal(2, 12), 8 - side_m, side_m - 4), 0])


def _main_stand(rng: np.random.Generator, end_m: float, side_m: float) -> Aim:
    along_m = rng.normal(0, 3) if rng.random() < 0.65 else rng.uniform(-end_m, end_m)
    back_m = side_m + rng.uniform(8, 56)
    position = np.array([along_m, -back_m, back_m * rng.uniform(0.13, 0.42 + 0.3 * (rng.random() < 0.2))])
    if rng.random() < 0.2:
        before_goal = np.array([rng.choice([-1, 1]) * (end_m - rng.uniform(3, 12)), rng.normal(0, 3), 0])
        return _spanning(position, before_goal, rng.uniform(18, 40))
    position, target, focal_px = _spanning(position, _anywhere_on(rng, end_m, side_m), 20 * 4 ** rng.random())
    return position, target, max(focal_px, 450)


def _touchline(rng: np.random.Generator, end_m: float, side_m: float) -> Aim:
    """A hand, a tripod, a mast or a low stand, anywhere from corner to corner."""
    along_m = rng.normal(0, 4) if rng.random() < 0.5 else rng.uniform(-1.1, 1.1) * end_m
    position = np.array([along_m, -side_m - 16 ** rng.random(), 1.5 * 10 ** rng.random()])
    return position, _anywhere_on(rng, end_m, side_m), 300 * 3.5 ** rng.random()


def _behind_goal(rng: np.random.Generator, end_m: float, side_m: float) -> Aim:
    back_m = 2.5 * 18 ** rng.random()
    across_m = rng.normal(0, 2) if rng.random() < 0.5 else rng.uniform(-side_m, side_m / 2)
    position = np.array([end_m + back_m, across_m, 2 + (back_m + 4) * rng.uniform(0.05, 1.0)])
    target = np.array([end_m - 3 * 16 ** rng.random(), rng.normal(0, 6), 0])
    return position, target, (260 + 7 * back_m) * 2.5 ** rng.random()


def _behind_kicker(rng: np.random.Generator, end_m: float, side_m: float) -> Aim:
    """Every view along the pitch is taken to look to the left."""
    away_m = 15 * 7 ** rng.random()
    position = np.array([away_m - end_m, rng.normal(0, 2), 1.2 + away_m * rng.uniform(0, 0.2)])
    return _spanning(position, np.array([rng.uniform(0, 9) - end_m, rng.normal(0, 1), 0]), 9 * 4 ** rng.random())


def any_view(rng: np.random.Generator, pitch: Pitch, amateur: bool) -> View:
    places = (_main_stand, _touchline, _behind_goal, _behind_kicker)
    place = places[rng.choice(len(places), p=(0.08, 0.68, 0.21, 0.03) if amateur else (0.68, 0.06, 0.1, 0.16))]
    position, target, focal_px = place(rng, pitch.length_m / 2, pitch.width_m / 2)
    k1 = rng.uniform(-0.16, 0) * (focal_px < 620 and rng.random() < 0.5)
    return View(tuple(position), tuple(target), focal_px, WIDTH, HEIGHT, k1, rng.normal(0, 0.8))
