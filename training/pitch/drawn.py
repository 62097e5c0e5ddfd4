"""Quickly drawn views of a pitch, from anywhere beside it or behind its right-hand goal."""

from itertools import pairwise

import cv2
import numpy as np

from simulator.sprites import Picture
from simulator.view import Floats, View
from touchline.shared.football import markings
from touchline.v1.football_pb2 import Pitch
from training.pitch.views import HEIGHT, USUAL_PITCH, WIDTH, PitchView

_LETTERS = list("ABCDEFHIKLMNOPRSTUVW aeilnorst")


def stroke(canvas: Picture, pixels: Floats, colour: tuple[float, ...], thickness: int, kind: int = cv2.LINE_AA) -> None:
    pixels = pixels[(np.abs(pixels) < 4000).all(1)]
    cv2.polylines(canvas, [((pixels - 0.5) * 8).astype(np.int32)], False, colour, thickness, kind, 3)


def grid(columns: int, rows: int) -> Floats:
    across, down = (np.arange(columns) + 0.5) * WIDTH / columns, (np.arange(rows) + 0.5) * HEIGHT / rows
    return np.stack(np.meshgrid(across, down), -1)


def _any_view(rng: np.random.Generator, pitch: Pitch) -> View:
    end_m, side_m, draw = pitch.length_m / 2, pitch.width_m / 2, rng.random()
    target = np.array([rng.uniform(-0.92, 0.92) * end_m, np.clip(rng.normal(2, 12), 8 - side_m, side_m - 4), 0])
    along_m = rng.normal(0, 3) if rng.random() < 0.65 else rng.uniform(-end_m, end_m)
    if draw < 0.07:
        back_m = rng.uniform(6, 45)
        position = np.array([end_m + back_m, rng.uniform(-30, 15), 3 + back_m * rng.uniform(0.2, 1.0)])
        target = np.array([rng.uniform(0, end_m - 8), rng.normal(0, 8), 0])
    elif draw < 0.19:
        position = np.array([along_m, -side_m - rng.uniform(4, 20), rng.uniform(4, 16)])
    else:
        back_m = side_m + rng.uniform(8, 56)
        position = np.array([along_m, -back_m, back_m * rng.uniform(0.13, 0.42 + 0.3 * (rng.random() < 0.2))])
    span_m = np.exp(rng.uniform(np.log(20), np.log(80)))
    focal_px = max(WIDTH * float(np.linalg.norm(target - position)) / span_m, 450)
    if draw < 0.15:
        focal_px = rng.uniform(350, 800)
    k1 = rng.uniform(-0.13, 0) * (focal_px < 620)
    return View(tuple(position), tuple(target), focal_px, WIDTH, HEIGHT, k1, rng.normal(0, 0.8))


def _to_grass(view: View, pixels: Floats) -> Floats:
    rays = view.rays(pixels)
    return np.asarray(view.position_m[:2] + rays[..., :2] * view.position_m[2] / np.maximum(-rays[..., 2:], 1e-3))


def _to_pixels(view: View, points_m: Floats, z_m: float = 0.0) -> Floats:
    return view.project(np.column_stack([points_m, np.full(len(points_m), z_m)]))[0]


def _ground(rng: np.random.Generator, view: View, pitch: Pitch, run_off_m: Floats, crowd: Picture) -> Picture:
    """Mown or dry grass, perhaps a track around it, and the stands."""
    places = cv2.resize(_to_grass(view, grid(80, 45)).astype(np.float32), (WIDTH // 2, HEIGHT // 2))
    x, y = places[..., 0], places[..., 1]
    shade = 1 + np.tanh(5 * np.sin(x * np.float32(np.pi / rng.uniform(3, 8)))) * rng.uniform(0, 0.11)
    shade += np.tanh(5 * np.sin(y * np.float32(np.pi / rng.uniform(2, 6)))) * float(rng.choice([0, 0, 0.03, 0.07]))
    shade += cv2.resize(rng.normal(0, rng.uniform(0, 0.07), (30, 12)).astype(np.float32), x.shape[::-1])
    tint = np.array([rng.uniform(0.1, 0.75), 1, rng.uniform(0.4, 0.95 + 0.2 * (rng.random() < 0.15))])
    picture = cv2.merge([cv2.convertScaleAbs(shade, alpha=level) for level in tint * rng.uniform(70, 170)])
    beyond_x, beyond_y = np.abs(x) - pitch.length_m / 2, np.abs(y) - pitch.width_m / 2
    if rng.random() < 0.25:
        picture[np.maximum(beyond_x, beyond_y) > rng.uniform(0.7, 3)] = rng.uniform(30, 170, 3)
    left = int(rng.integers(crowd.shape[1] // 2))
    stands = cv2.resize(crowd[:, left : left + crowd.shape[1] // 2], (WIDTH, HEIGHT // 2))
    outside = np.maximum(beyond_x - run_off_m[0], beyond_y - run_off_m[1]) > 0
    picture = cv2.resize(picture, (WIDTH, HEIGHT))
    cv2.copyTo(np.vstack([stands, stands[::-1]]), cv2.resize(outside.astype(np.uint8), (WIDTH, HEIGHT)), picture)
    return np.asarray(picture, np.uint8)


def _add_boards(rng: np.random.Generator, picture: Picture, view: View, corner_m: Floats) -> None:
    """Lettered boards along the far side and both ends, whose edges look much like touchlines."""
    face = np.full((20, 900, 3), rng.uniform(0, 255, 3), np.uint8)
    ink = (250, 250, 250) if rng.random() < 0.6 else rng.uniform(0, 255, 3).tolist()
    cv2.putText(face, "".join(rng.choice(_LETTERS, 90)), (0, 16), cv2.FONT_HERSHEY_SIMPLEX, 0.6, ink, 2)
    face[-2:] = face[-2:] if rng.random() < 0.6 else 235
    corners = corner_m * np.array([(-1, -1), (-1, 1), (1, 1), (1, -1)])
    for start, end in pairwise(corners):
        for first, last in pairwise(np.linspace(start, end, 4)):
            quad = np.vstack([_to_pixels(view, np.array([first, last]), z_m) for z_m in (1.0, 0.0)])
            if (np.abs(quad) < 2500).all() and quad[2:, 1].min() < 0.6 * HEIGHT:
                low = quad.min(0).clip(0, (WIDTH, HEIGHT)).astype(int)
                high = quad.max(0).clip(0, (WIDTH, HEIGHT)).astype(int)
                if (high > low).all():
                    source = np.array([(0, 0), (900, 0), (0, 20), (900, 20)], np.float32)
                    warp = cv2.getPerspectiveTransform(source, (quad - low).astype(np.float32))
                    part = picture[low[1] : high[1], low[0] : high[0]]
                    part[:] = cv2.warpPerspective(face, warp, part.shape[1::-1], part.copy(), 1, cv2.BORDER_TRANSPARENT)


def _add_paint(rng: np.random.Generator, picture: Picture, view: View, pitch: Pitch) -> Picture:
    """The markings, worn in places, with technical areas and sometimes the lines of other games."""
    painted, white = picture.copy(), (rng.uniform(190, 255),) * 3
    if rng.random() < 0.15:
        colour = white if rng.random() < 0.35 else rng.uniform(30, 255, 3).tolist()
        for _ in range(rng.integers(2, 7)):
            (left, right), (near, far) = rng.uniform(-48, 48, 2), rng.uniform(-31, 31, 2)
            box = np.array([(left, near), (right, near), (right, far), (left, far), (left, near)])
            stroke(painted, _to_pixels(view, np.concatenate(np.linspace(box[:-1], box[1:], 12, axis=1))), colour, 1)
    for line in markings.markings(pitch):
        thick = view.focal_px > 1300 and (np.ptp(line.points_m[:, 0]) == 0 or view.focal_px > 2500)
        stroke(painted, _to_pixels(view, markings.dense(line, 2.0)), white, 1 + int(thick))
    for side in (-1, 1):
        technical = np.array([(5, -4), (5, -1), (15, -1), (15, -4)]) * (side, 1) - (0, pitch.width_m / 2)
        stroke(painted, _to_pixels(view, technical), white, 1)
    strength = (rng.uniform(0.15, 0.9) + rng.normal(0, rng.uniform(0, 0.2), (9, 16))).clip(0.03, 1)
    share = cv2.resize(strength.astype(np.float32), (WIDTH, HEIGHT))
    return np.asarray(cv2.blendLinear(painted, picture, share, 1 - share), np.uint8)


def _add_goals_and_people(rng: np.random.Generator, picture: Picture, view: View, pitch: Pitch) -> None:
    frame = np.array([(0, -3.66, 0), (0, -3.66, 2.44), (0, 3.66, 2.44), (0, 3.66, 0)])
    for side in (-1, 1):
        for back_m, level in ((2, 190), (1, 170), (0, 240)):
            pixels = view.project(frame + np.array([side * (pitch.length_m / 2 + back_m), 0, 0]))[0]
            stroke(picture, pixels, (level,) * 3, 1 + int(back_m == 0 and view.focal_px > 1100))
    kits, places = rng.choice([30, 130, 240], (2, 3)).tolist(), rng.normal(view.target_m[:2], (12, 15), (22, 2))
    for foot, head in zip(_to_pixels(view, places), _to_pixels(view, places, 1.7), strict=True):
        if np.isfinite([foot, head]).all():
            width = int(np.clip((foot[1] - head[1]) / 4.5, 1, 30))
            body = np.array([foot + rng.normal(0, width / 2, 2), head])
            stroke(picture, body, kits[rng.integers(2)], width, cv2.LINE_8)


def drawn(rng: np.random.Generator, crowds: list[Picture]) -> PitchView:
    pitch = USUAL_PITCH if rng.random() < 0.75 else Pitch(length_m=rng.uniform(90, 110), width_m=rng.uniform(55, 72))
    view, run_off_m = _any_view(rng, pitch), rng.uniform((2, 1.5), (8, 7))
    picture = _ground(rng, view, pitch, run_off_m, crowds[rng.integers(len(crowds))])
    if rng.random() < 0.85:
        _add_boards(rng, picture, view, np.array([pitch.length_m, pitch.width_m]) / 2 + run_off_m)
    picture = _add_paint(rng, picture, view, pitch)
    _add_goals_and_people(rng, picture, view, pitch)
    grain = np.empty_like(picture[..., 0])
    cv2.randn(grain, 8, rng.uniform(0.5, 3))  # type: ignore[call-overload]
    picture = np.asarray(cv2.add(picture, cv2.merge([grain] * 3)), np.uint8)
    return PitchView(picture, lambda points: _to_pixels(view, points), lambda pixels: _to_grass(view, pixels), pitch)
