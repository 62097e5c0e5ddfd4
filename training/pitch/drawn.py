"""Quickly drawn views of a pitch, in a stadium or a park."""

from itertools import pairwise

import cv2
import numpy as np

from simulator.sprites import Picture
from simulator.view import Floats, View
from touchline.shared.football import markings
from touchline.v1.football_pb2 import Pitch
from training.pitch import cameras
from training.pitch.views import HEIGHT, WIDTH, PitchView

AMATEUR_SHARE = 0.55
MOWN_CONTRAST = 0.11
"""The most by which mowing lightens or darkens the grass, in the labelled stills."""
_LETTERS = list("ABCDEFHIKLMNOPRSTUVW aeilnorst")


def stroke(canvas: Picture, pixels: Floats, colour: tuple[float, ...], thickness: int, kind: int = cv2.LINE_AA) -> None:
    shown = (np.abs(pixels) < 4000).all(1)
    runs = np.split(pixels[shown], np.flatnonzero(np.diff(np.flatnonzero(shown)) > 1) + 1)
    cv2.polylines(canvas, [((run - 0.5) * 8).astype(np.int32) for run in runs], False, colour, thickness, kind, 3)


def grid(columns: int, rows: int) -> Floats:
    across, down = (np.arange(columns) + 0.5) * WIDTH / columns, (np.arange(rows) + 0.5) * HEIGHT / rows
    return np.stack(np.meshgrid(across, down), -1)


def _to_grass(view: View, pixels: Floats) -> Floats:
    rays = view.rays(pixels)
    return np.asarray(view.position_m[:2] + rays[..., :2] * view.position_m[2] / np.maximum(-rays[..., 2:], 1e-3))


def _to_pixels(view: View, points_m: Floats, z_m: float = 0.0) -> Floats:
    return view.project(np.column_stack([points_m, np.full(len(points_m), z_m)]))[0]


def _ground(
    rng: np.random.Generator, view: View, pitch: Pitch, run_off_m: Floats, crowd: Picture, contrast: float
) -> Picture:
    """Mown or dry grass, perhaps a track around it, and the stands."""
    places = cv2.resize(_to_grass(view, grid(80, 45)).astype(np.float32), (WIDTH // 2, HEIGHT // 2))
    x, y = places[..., 0], places[..., 1]
    shade = 1 + np.tanh(5 * np.sin(x * np.float32(np.pi / rng.uniform(3, 8)))) * rng.uniform(0, contrast)
    shade += np.tanh(5 * np.sin(y * np.float32(np.pi / rng.uniform(2, 6)))) * float(rng.choice([0, 0, 0.03, 0.07]))
    shade += cv2.resize(rng.normal(0, rng.uniform(0, 0.07), (30, 12)).astype(np.float32), x.shape[::-1])
    tint = np.array([rng.uniform(0.1, 0.75), 1, rng.uniform(0.4, 0.95 + 0.3 * (rng.random() < 0.2))])
    picture = cv2.merge([cv2.convertScaleAbs(shade, alpha=level) for level in tint * rng.uniform(55, 180)])
    beyond_x, beyond_y = np.abs(x) - pitch.length_m / 2, np.abs(y) - pitch.width_m / 2
    if rng.random() < 0.25:
        picture[np.maximum(beyond_x, beyond_y) > rng.uniform(0.7, 3)] = rng.uniform(30, 170, 3)
    left = int(rng.integers(crowd.shape[1] // 2))
    stands = cv2.resize(crowd[:, left : left + crowd.shape[1] // 2], (WIDTH, HEIGHT // 2))
    outside = np.maximum(beyond_x - run_off_m[0], beyond_y - run_off_m[1]) > 0
    picture = cv2.resize(picture, (WIDTH, HEIGHT))
    cv2.copyTo(np.vstack([stands, stands[::-1]]), cv2.resize(outside.astype(np.uint8), (WIDTH, HEIGHT)), picture)
    return np.asarray(picture, np.uint8)


def _add_skyline(rng: np.random.Generator, picture: Picture, view: View) -> None:
    """Sky over trees or roofs, with lamp posts and a fence in front."""
    ahead = (np.array(view.target_m) - view.position_m) * (1, 1, 0)
    horizon = view.project(view.position_m + 1e3 * ahead[None])[0][0, 1]
    if not horizon > 0:
        return
    outline = np.interp(np.arange(WIDTH), np.linspace(0, WIDTH, 40), rng.gamma(2, rng.uniform(3, 20), 40))
    picture[np.arange(HEIGHT)[:, None] < horizon - outline] = rng.uniform((0, -25, -50), 0) + rng.uniform(170, 250)
    for u in rng.uniform(0, WIDTH, rng.integers(8)):
        post = np.array([(u, horizon + rng.uniform(0, 12)), (u, horizon - rng.uniform(10, 120))])
        stroke(picture, post, (rng.uniform(30, 220),) * 3, 1)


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


def _paint_line(canvas: Picture, view: View, points_m: Floats, colour: tuple[float, ...], width_m: float) -> None:
    """A hair's breadth where it is far, and a strip where it is near."""
    if len(points_m) < 2:
        return
    stroke(canvas, _to_pixels(view, points_m), colour, 1)
    along = np.gradient(points_m, axis=0)
    aside = along[:, ::-1] * (1, -1) / np.linalg.norm(along, axis=1, keepdims=True).clip(1e-6) * width_m / 2
    left, right = _to_pixels(view, points_m + aside), _to_pixels(view, points_m - aside)
    quads = np.stack([left[:-1], left[1:], right[1:], right[:-1]], 1)
    wide = (np.abs(quads - (WIDTH / 2, HEIGHT / 2)) < 900).all((1, 2)) & (np.hypot(*(left - right).T)[1:] > 1.5)
    cv2.fillPoly(canvas, list(((quads[wide] - 0.5) * 8).astype(np.int32)), colour, cv2.LINE_8, 3)


def _add_other_games(rng: np.random.Generator, painted: Picture, view: View, pitch: Pitch) -> None:
    """Smaller pitches across or inside this one, in a colour or in white."""
    for _ in range(rng.integers(1, 3)):
        colour = (230,) * 3 if rng.random() < 0.25 else tuple(rng.permutation([40, rng.uniform(40, 230), 230]).tolist())
        other = Pitch(length_m=pitch.width_m * rng.uniform(0.8, 1), width_m=pitch.length_m * rng.uniform(0.3, 0.45))
        other.a_side, across = int(rng.choice([7, 9])), rng.random() < 0.75
        for side in (-1, 1) if across else (rng.normal(0, 0.3),):
            for line in (line for line in markings.markings(other) if rng.random() < 0.6):
                points_m = markings.dense(line, 3.0)[:, :: -1 if across else 1] + (side * pitch.length_m / 4, 0)
                _paint_line(painted, view, points_m, colour, 0.08)


def _add_paint(rng: np.random.Generator, picture: Picture, view: View, pitch: Pitch, amateur: bool) -> Picture:
    """The markings, worn in places, with technical areas and sometimes the lines of other games."""
    painted, white, width_m = picture.copy(), (rng.uniform(190, 255),) * 3, rng.uniform(0.08, 0.14)
    if rng.random() < (0.4 if amateur else 0.04):
        _add_other_games(rng, painted, view, pitch)
    for line in markings.markings(pitch):
        _paint_line(painted, view, markings.dense(line, 1.5), white, width_m)
    for side in () if amateur else (-1, 1):
        technical = np.array([(5, -4), (5, -1), (15, -1), (15, -4)]) * (side, 1) - (0, pitch.width_m / 2)
        stroke(painted, _to_pixels(view, technical), white, 1)
    strength = (rng.uniform(0.15, 0.9) + rng.normal(0, rng.uniform(0, 0.2), (9, 16))).clip(0.03, 1)
    share = cv2.resize(strength.astype(np.float32), (WIDTH, HEIGHT))
    return np.asarray(cv2.blendLinear(painted, picture, share, 1 - share), np.uint8)


def _add_goal(rng: np.random.Generator, picture: Picture, view: View, frame_m: Floats, back_m: Floats) -> None:
    """`frame_m` are the posts and the bar, and `back_m` leads from them to the back of the net."""
    outline = np.concatenate(
        [np.linspace(frame_m[0, 0], frame_m[0, 1], 4), np.linspace(frame_m[2, 1], frame_m[2, 0], 9), frame_m[1, ::-1]]
    )
    pixels, depths_m = view.project(outline)
    behind = view.project(outline + back_m * (1 - rng.choice([0, 0.6]) * outline[:, 2:] / outline[:, 2].max()))[0]
    if not (np.abs(pixels - (WIDTH / 2, HEIGHT / 2)) < WIDTH).any():
        return
    netted, share = picture.copy(), rng.uniform(0.1, 0.6)
    for strand in (
        *np.linspace(pixels, behind, 6),
        *np.stack([pixels, behind], 1),
        *np.stack([behind[:7], behind[:7:-1]], 1),
    ):
        stroke(netted, strand, (225,) * 3, 1)
    cv2.addWeighted(netted, share, picture, 1 - share, 0, picture)
    thickness = int(np.clip(0.12 * view.focal_px / max(depths_m.mean(), 1), 1, 9))
    stroke(picture, pixels, (rng.uniform(200, 255),) * 3, thickness)


def _add_goals(rng: np.random.Generator, picture: Picture, view: View, pitch: Pitch, amateur: bool) -> None:
    frames_m = markings.goal_frames(pitch)
    for _ in range(rng.integers(4) * amateur):
        spare_m = frames_m[:3, :, [1, 0, 2]] * (0.6, 0, 0.8)
        place_m = (rng.uniform(-0.7, 0.7) * pitch.length_m, pitch.width_m / 2 + rng.uniform(1, 25), 0)
        _add_goal(rng, picture, view, spare_m + place_m, np.array([0, 1.5, 0]))
    for side, frame_m in ((1, frames_m[:3]), (-1, frames_m[3:])):
        _add_goal(rng, picture, view, frame_m, np.array([side * rng.uniform(1.5, 2.5), 0, 0]))


def _add_people(rng: np.random.Generator, picture: Picture, view: View, pitch: Pitch, amateur: bool) -> None:
    kits, places = rng.choice([30, 130, 240], (2, 3)).tolist(), rng.normal(view.target_m[:2], (12, 15), (22, 2))
    spectators = rng.normal((0, pitch.width_m / 2 + 2), (pitch.length_m / 4, 0.6), (rng.integers(40) * amateur, 2))
    places = np.vstack([spectators, places[: rng.choice([3, 22, 22])]])
    for foot, head in zip(_to_pixels(view, places), _to_pixels(view, places, 1.7), strict=True):
        if np.isfinite([foot, head]).all():
            width = int(np.clip((foot[1] - head[1]) / 4.5, 1, 30))
            body = np.array([foot + rng.normal(0, width / 2, 2), head])
            stroke(picture, body, kits[rng.integers(2)], width, cv2.LINE_8)


def drawn(rng: np.random.Generator, crowds: list[Picture]) -> PitchView:
    amateur = bool(rng.random() < AMATEUR_SHARE)
    pitch = cameras.any_pitch(rng, amateur)
    return drawn_from(rng, cameras.any_view(rng, pitch, amateur), pitch, amateur, crowds)


def drawn_from(
    rng: np.random.Generator,
    view: View,
    pitch: Pitch,
    amateur: bool,
    crowds: list[Picture],
    contrast: float = MOWN_CONTRAST,
) -> PitchView:
    run_off_m = rng.uniform((2, 1.5), (8, 7)) * (rng.choice([1, 3, 15]) if amateur else 1)
    picture = _ground(rng, view, pitch, run_off_m, crowds[rng.integers(len(crowds))], contrast)
    if amateur:
        _add_skyline(rng, picture, view)
    if rng.random() < (0.15 if amateur else 0.9):
        _add_boards(rng, picture, view, np.array([pitch.length_m, pitch.width_m]) / 2 + run_off_m)
    picture = _add_paint(rng, picture, view, pitch, amateur)
    _add_goals(rng, picture, view, pitch, amateur)
    _add_people(rng, picture, view, pitch, amateur)
    grain = np.empty_like(picture[..., 0])
    cv2.randn(grain, 8, rng.uniform(0.5, 3))  # type: ignore[call-overload]
    picture = np.asarray(cv2.add(picture, cv2.merge([grain] * 3)), np.uint8)
    return PitchView(picture, lambda points: view.project(points)[0], lambda pixels: _to_grass(view, pixels), pitch)
