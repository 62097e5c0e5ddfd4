"""Views from close to a goal: a phone held on the grass, and a wide lens on a mast behind the net."""

from dataclasses import dataclass, replace

import cv2
import numpy as np

from simulator.sprites import Picture
from simulator.view import Floats, View
from touchline.shared.football import markings
from training.pitch import cameras
from training.pitch.drawn import drawn_from, stroke
from training.pitch.views import HEIGHT, WIDTH, PitchView

LAID_CONTRAST = 0.3
"""Artificial grass is laid in two greens, which differ far more than mown stripes do."""
MAST_SHARE = 0.35
WIDEST_RAY_RAD = 1.5
"""From the optical axis: just short of a right angle."""


@dataclass(frozen=True)
class Fisheye(View):
    """Equidistant: a pixel's distance from the middle is in proportion to its ray's angle."""

    def project(self, points_m: Floats) -> tuple[Floats, Floats]:
        local = (points_m - self.position_m) @ self.rotation.T
        aside = np.hypot(local[..., 0], local[..., 1]) + 1e-9
        angles = np.arctan2(aside, local[..., 2])
        pixels = local[..., :2] * (self.focal_px * angles / aside)[..., None] + (self.width / 2, self.height / 2)
        pixels[angles > WIDEST_RAY_RAD] = np.nan
        return pixels, np.linalg.norm(local, axis=-1)

    def rays(self, pixels: Floats) -> Floats:
        bent = (pixels - (self.width / 2, self.height / 2)) / self.focal_px
        angles = np.linalg.norm(bent, axis=-1, keepdims=True) + 1e-9
        rays: Floats = np.concatenate([bent * np.sin(angles) / angles, np.cos(angles)], -1) @ self.rotation
        return rays


def _on_the_grass(rng: np.random.Generator, end_m: float, side_m: float) -> View:
    """At head height, on the near side of either goal, looking across its mouth."""
    hand = rng.choice([-1, 1])
    position = np.array([end_m - rng.uniform(-2, 22), -rng.uniform(7, side_m + 4), 1.1 * 2.3 ** rng.random()])
    target = np.array([end_m - rng.uniform(-1, 13), rng.normal(1, 3), 0])
    target[2] = position[2] + np.linalg.norm(target - position) * rng.normal(-0.04, 0.06)
    position[0], target[0] = hand * position[0], hand * target[0]
    return View(tuple(position), tuple(target), 330 * 2.6 ** rng.random(), WIDTH, HEIGHT, 0, rng.normal(0, 1.2))


def _on_a_mast(rng: np.random.Generator, end_m: float) -> View:
    position = (end_m + rng.uniform(1.5, 8), rng.normal(0, rng.choice([0.5, 4])), rng.uniform(3, 9))
    target = (end_m - 1.5 * 9 ** rng.random(), rng.normal(0, 1.5), 0)
    lens = Fisheye if rng.random() < 0.7 else View
    return lens(position, target, 270 * 2 ** rng.random(), WIDTH, HEIGHT, 0, rng.normal(0, 1.5))


def _add_mesh(rng: np.random.Generator, picture: Picture, view: View, frame_m: Floats) -> None:
    """The strands of a net, which from close by are a mass of thin white lines."""
    (line_m, half_m, top_m), depth_m, gap_m = frame_m[0, 1], rng.uniform(1.2, 2.5), rng.uniform(0.1, 0.25)
    back_m, roof = np.sign(line_m) * depth_m, rng.choice([0.4, 1])
    bar, ridge, foot = (line_m, 0, top_m), (line_m + roof * back_m, 0, top_m - 0.15), (line_m + back_m, 0, 0)
    profile = np.concatenate([np.linspace(bar, ridge, int(roof * depth_m / gap_m) + 2), np.linspace(ridge, foot, 14)])
    pixels = view.project(profile + np.arange(-half_m, half_m, gap_m)[:, None, None] * (0, 1, 0))[0]
    netted, share = picture.copy(), rng.uniform(0.2, 0.75)
    for strand in (*pixels, *pixels.swapaxes(0, 1)):
        stroke(netted, strand, (225,) * 3, 1)
    cv2.addWeighted(netted, share, picture, 1 - share, 0, picture)


def _add_clutter(rng: np.random.Generator, picture: Picture) -> None:
    """Bags on the grass, and a maker's mark in outline."""
    for middle in rng.uniform((0, HEIGHT / 2), (WIDTH, HEIGHT), (rng.integers(6), 2)).astype(int).tolist():
        cv2.ellipse(picture, middle, rng.integers(2, (16, 8)).tolist(), 0, 0, 360, rng.uniform(0, 230, 3).tolist(), -1)
    if rng.random() < 0.3:
        corner = rng.choice([0, 1], 2) * (WIDTH - 100, HEIGHT - 90) + rng.integers(5, 25, 2)
        cv2.rectangle(picture, corner.tolist(), (corner + rng.integers(30, 70, 2)).tolist(), (235,) * 3, 2)


def _textured(rng: np.random.Generator, picture: Picture) -> Picture:
    """Near grass shows its blades."""
    blades = cv2.resize(rng.normal(0, rng.uniform(0, 12), (HEIGHT // 2, WIDTH // 3)), (WIDTH, HEIGHT))
    nearness = np.linspace(rng.uniform(-1, 1), 1, HEIGHT).clip(0)[:, None]
    return np.asarray(
        cv2.add(picture, cv2.merge([(blades * nearness).astype(np.int16)] * 3), dtype=cv2.CV_8U), np.uint8
    )


def drawn_near(rng: np.random.Generator, crowds: list[Picture]) -> PitchView:
    pitch = cameras.any_pitch(rng, amateur=True)
    end_m, side_m, from_mast = pitch.length_m / 2, pitch.width_m / 2, rng.random() < MAST_SHARE
    view = _on_a_mast(rng, end_m) if from_mast else _on_the_grass(rng, end_m, side_m)
    trees = cv2.convertScaleAbs(
        cv2.transform(crowds[rng.integers(len(crowds))], np.diag(rng.uniform(0.2, (0.6, 1, 1))))
    )
    shown = drawn_from(rng, view, pitch, True, [np.asarray(trees, np.uint8)], LAID_CONTRAST)
    if from_mast:
        _add_mesh(rng, shown.picture, view, markings.goal_frames(pitch))
    _add_clutter(rng, shown.picture)
    return replace(shown, picture=_textured(rng, shown.picture))
