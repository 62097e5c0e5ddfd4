"""The empty ground: mown grass, Law 1's markings, goals, boards and a crowd."""

from dataclasses import dataclass
from itertools import pairwise

import cv2
import numpy as np

from simulator.sprites import Picture
from simulator.view import Floats, View

HALF_LENGTH_M = 52.5
HALF_WIDTH_M = 34.0
_RUN_OFF_M = 5.0
_LINE_M = 0.12


def _arc(x: float, radius: float, start_deg: float, end_deg: float) -> Floats:
    angles = np.radians(np.linspace(start_deg, end_deg, 80))
    return np.column_stack([x + radius * np.cos(angles), radius * np.sin(angles)])


@dataclass(frozen=True)
class Field:
    """Law 1's sizes, unless others are given."""

    half_length_m: float = HALF_LENGTH_M
    half_width_m: float = HALF_WIDTH_M
    areas_m: tuple[tuple[float, float], ...] = ((16.5, 20.16), (5.5, 9.16))
    """The depth and half the width of the penalty area, and of any goal area."""
    mark_m: float = 11.0
    radius_m: float = 9.15
    goal_m: tuple[float, float] = (3.72, 2.5)
    """Half its width, and its height, to the middle of the frame."""


STADIUM = Field()


def markings(field: Field = STADIUM) -> list[Floats]:
    length, width = field.half_length_m, field.half_width_m
    spread_deg = np.degrees(np.arccos((field.areas_m[0][0] - field.mark_m) / field.radius_m))
    half = [
        np.array([(0, -width), (length, -width), (length, width), (0, width), (0, -width)]),
        *(np.array([(length, -y), (length - x, -y), (length - x, y), (length, y)]) for x, y in field.areas_m),
        _arc(0, field.radius_m, -90, 90),
        _arc(length - field.mark_m, field.radius_m, 180 - spread_deg, 180 + spread_deg),
        _arc(length - field.mark_m, 0.06, 0, 360),
    ]
    return half + [line * (-1, 1) for line in half]


def landmarks() -> Floats:
    """The places where markings meet, which a user would click."""
    length, width = HALF_LENGTH_M, HALF_WIDTH_M
    quarter = [(length, width), (length, 20.16), (length - 16.5, 20.16), (length, 9.16), (length - 5.5, 9.16)]
    quarter += [(length, 3.66), (length - 16.5, 7.31), (length - 11, 0), (0, width), (0, 9.15), (9.15, 0), (0, 0)]
    mirrored = {(x * sx + 0.0, y * sy + 0.0, 0.0) for x, y in quarter for sx in (1, -1) for sy in (1, -1)}
    return np.array(sorted(mirrored))


def _blotches(rng: np.random.Generator, view: View, cell_px: int, channels: int) -> Floats:
    coarse = rng.standard_normal((view.height // cell_px + 2, view.width // cell_px + 2, channels), np.float32)
    return np.atleast_3d(cv2.resize(coarse, (view.width, view.height), interpolation=cv2.INTER_CUBIC))


def _paint(view: View, field: Field) -> Floats:
    """How much of each pixel is covered by a line or a goal's frame."""
    zoom = 3
    cover = np.zeros((view.height * zoom, view.width * zoom), np.uint8)

    def fill(quads_m: Floats) -> None:
        pixels, _ = view.project(quads_m)
        for quad in pixels[(np.abs(pixels) < 2 * view.width).all((1, 2))]:
            cv2.fillConvexPoly(cover, ((quad * zoom - 0.5) * 8).round().astype(np.int32), 255, cv2.LINE_8, 3)

    def strip(a: Floats, b: Floats, across: Floats) -> None:
        points = np.linspace(a, b, int(np.linalg.norm(b - a)) + 2)
        fill(np.stack([points[:-1] + across, points[1:] + across, points[1:] - across, points[:-1] - across], 1))

    for line in markings(field):
        for a, b in pairwise(np.column_stack([line, np.zeros(len(line))])):
            across = np.cross(b - a, (0.0, 0.0, 1.0))
            strip(a, b, across / np.linalg.norm(across) * _LINE_M * 0.4)
    post, bar = field.goal_m
    for x in (-field.half_length_m, field.half_length_m):
        frame = np.array([(x, -post, 0), (x, -post, bar), (x, post, bar), (x, post, 0)])
        for a, b in pairwise(frame):
            for across in np.eye(3) * _LINE_M / 2:
                strip(a, b, across)
    return np.asarray(
        np.atleast_3d(cv2.resize(cover, (view.width, view.height), interpolation=cv2.INTER_AREA)) / 255, float
    )


def render(view: View, rng: np.random.Generator, field: Field = STADIUM) -> Picture:
    grid = np.stack(np.meshgrid(np.arange(view.width) + 0.5, np.arange(view.height) + 0.5), -1)
    rays = view.rays(grid)
    reach = view.position_m[2] / np.maximum(-rays[..., 2], 1e-4)
    x, y = (view.position_m[axis] + rays[..., axis] * reach for axis in (0, 1))
    outside_m = np.maximum(np.abs(x) - field.half_length_m, np.abs(y) - field.half_width_m)[..., None] - _RUN_OFF_M

    green = rng.uniform(95, 150)
    grass = np.array([green * rng.uniform(0.3, 0.62), green, green * rng.uniform(0.55, 0.88)])
    mown = np.tanh(6 * np.sin(x * np.pi / rng.uniform(4, 7)))[..., None] * rng.uniform(0.01, 0.07)
    wear = 0.025 * _blotches(rng, view, 90, 1) + 0.015 * _blotches(rng, view, 9, 3) + 0.03 * _blotches(rng, view, 2, 1)
    boards = rng.uniform(30, 220, (16, 3))[((x + y) // 9 % 16).astype(int)] + 35 * _blotches(rng, view, 8, 1)
    crowd = rng.uniform(50, 120) + 38 * _blotches(rng, view, 5, 1) + 16 * _blotches(rng, view, 6, 3)
    picture = np.where(outside_m < 0, grass * (1 + mown + wear), np.where(outside_m < 4, boards, crowd))
    picture += (rng.uniform(195, 240) - picture) * _paint(view, field) * rng.uniform(0.7, 0.95)
    return np.asarray(picture.clip(0, 255), np.uint8)
