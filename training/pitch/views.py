"""Training views of a pitch: real stills seen again through other zooms, and quickly drawn ones."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from simulator.sprites import Picture
from simulator.view import Floats, View
from touchline.services.detection.pitch_input import INPUT_SIZE, LINE_STRIDE, PLACE_STRIDE, WORKING_SIZE, net_input
from touchline.shared import markings
from touchline.v1.football_pb2 import Pitch
from training.detector.stills import HELD_OUT_MATCHES

WIDTH, HEIGHT = WORKING_SIZE
_LINES = [markings.dense(line, 2.0) for line in markings.markings(Pitch(length_m=105, width_m=68))]
Mapping = Callable[[Floats], Floats]


@dataclass(frozen=True)
class PitchStill:
    picture: Picture
    """At twice the working size."""
    points_m: Floats
    pixels: Floats
    homography: Floats


@dataclass(frozen=True)
class Example:
    net_input: Picture
    lines: Picture
    """0, or one more than the marking's number."""
    places_m: Floats
    """NaN off the pitch."""


def load(data: Path, held_out: bool) -> list[PitchStill]:
    """The stills whose labelled landmarks fix a homography well."""
    places = np.loadtxt(data / "stills" / "pitch-landmarks.csv", delimiter=",", skiprows=1)[:, 1:]
    stills = []
    for path in sorted(data.glob("stills/pitch*/images/*")):
        numbers = (path.parent.parent / "labels" / f"{path.stem}.txt").read_text(encoding="utf-8").split()
        if path.name.startswith(HELD_OUT_MATCHES) != held_out or len(numbers) < 101:
            continue
        labels = np.array(numbers[5:101], float).reshape(-1, 3)
        points, pixels = places[labels[:, 2] == 2], labels[labels[:, 2] == 2, :2] * (2 * WIDTH, 2 * HEIGHT)
        if len(points) < 5 or np.linalg.svd(points - points.mean(0))[1][1] < 8:
            continue
        homography, agree = cv2.findHomography(points, pixels, cv2.RANSAC, 8)
        if homography is not None and agree.sum() >= max(5, 0.75 * len(points)):
            picture = cv2.resize(
                np.asarray(cv2.imread(str(path))), (2 * WIDTH, 2 * HEIGHT), interpolation=cv2.INTER_CUBIC
            )
            facing = np.sign(homography[2] @ (*points.mean(0), 1))
            stills.append(
                PitchStill(np.asarray(picture, np.uint8), points, pixels, np.asarray(homography * facing, float))
            )
    return stills


def _through(homography: Floats) -> Mapping:
    def mapped(points: Floats) -> Floats:
        whole = points[..., :2] @ homography[:, :2].T + homography[:, 2]
        return np.where(whole[..., 2:] > 0, whole[..., :2] / whole[..., 2:], np.nan)

    return mapped


def _stroke(canvas: Picture, pixels: Floats, colour: tuple[float, ...], thickness: int, kind: int) -> None:
    pixels = pixels[(np.abs(pixels) < 4000).all(1)]
    cv2.polylines(canvas, [((pixels - 0.5) * 8).astype(np.int32)], False, colour, thickness, kind, 3)


def _grid(columns: int, rows: int) -> Floats:
    across, down = (np.arange(columns) + 0.5) * WIDTH / columns, (np.arange(rows) + 0.5) * HEIGHT / rows
    return np.stack(np.meshgrid(across, down), -1)


def _example(rng: np.random.Generator, picture: Picture, to_pixels: Mapping, to_grass: Mapping) -> Example:
    lines = np.zeros(INPUT_SIZE[::-1], np.uint8)
    for number, line in enumerate(_LINES):
        _stroke(lines, to_pixels(line) * INPUT_SIZE / WORKING_SIZE, (number + 1,), LINE_STRIDE, cv2.LINE_8)
    places = to_grass(_grid(INPUT_SIZE[0] // PLACE_STRIDE, INPUT_SIZE[1] // PLACE_STRIDE))
    places[~(np.abs(places) < (54, 35.5)).all(-1)] = np.nan
    saturation = rng.uniform(0.6, 1.5)
    mix = (np.eye(3) * saturation + (1 - saturation) / 3) * rng.normal(1, 0.1, (3, 1)) * rng.uniform(0.6, 1.3)
    picture = np.asarray(cv2.transform(picture, mix), np.uint8)
    for _ in range(rng.integers(3)):
        corner = rng.uniform(0, 1, 2) * (WIDTH, 40) + (0, rng.choice([0, 0, HEIGHT - 50]))
        left, top = corner.astype(int).tolist()
        cv2.rectangle(
            picture, (left, top), (left + int(rng.integers(40, 170)), top + 18), rng.uniform(0, 255, 3).tolist(), -1
        )
        cv2.putText(picture, "HOM 2-1 AWA", (left + 4, top + 14), cv2.FONT_HERSHEY_SIMPLEX, 0.5, (255, 255, 255))
    if rng.random() < 0.25:
        picture = np.asarray(cv2.blur(picture, (int(rng.choice([3, 5])), 1)), np.uint8)
    return Example(net_input(picture), lines[LINE_STRIDE // 2 :: LINE_STRIDE, LINE_STRIDE // 2 :: LINE_STRIDE], places)


def rezoomed(rng: np.random.Generator, still: PitchStill) -> Example:
    """Turning and zooming a camera is a homography, so the still's own labels carry over."""
    zoom, squash = np.exp(rng.uniform(0, 1.05)), np.exp(rng.normal(0, 0.12))
    half = np.array([WIDTH, HEIGHT * min(squash, zoom)]) / zoom
    centre = rng.uniform(half, 2 * np.array(WORKING_SIZE) - half + 1e-6)
    square = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)], float)
    corners = centre + half * (square + rng.normal(0, 0.03, (4, 2)))
    mirror = np.array([rng.choice([1.0, -1.0]), 1.0, 1.0])
    warp = cv2.getPerspectiveTransform(
        corners.astype(np.float32), ((square * mirror[:2] + 1) / 2 * WORKING_SIZE).astype(np.float32)
    )
    picture = cv2.warpPerspective(still.picture, warp, WORKING_SIZE, borderMode=cv2.BORDER_REPLICATE)
    homography = warp @ still.homography * mirror
    return _example(
        rng, np.asarray(picture, np.uint8), _through(homography), _through(np.asarray(np.linalg.inv(homography), float))
    )


def _any_view(rng: np.random.Generator) -> View:
    wide = rng.random() < 0.15
    along = rng.normal(0, 3) if rng.random() < 0.6 else rng.uniform(-50, 50)
    back = rng.uniform(38, 55) if wide else rng.uniform(42, 90)
    position = np.array(
        [along, -back, rng.uniform(5, 16) if wide else back * rng.uniform(0.16, 0.42 + 0.3 * (rng.random() < 0.2))]
    )
    target = np.array([rng.uniform(-46, 46), np.clip(rng.normal(0, 12), -26, 28), 0])
    span_m = np.exp(rng.uniform(np.log(22), np.log(75)))
    focal_px = rng.uniform(350, 620) if wide else max(WIDTH * float(np.linalg.norm(target - position)) / span_m, 450)
    return View(
        tuple(position), tuple(target), focal_px, WIDTH, HEIGHT, rng.uniform(-0.13, 0) * wide, rng.normal(0, 0.8)
    )


def drawn(rng: np.random.Generator, stills: list[PitchStill]) -> Example:
    view = _any_view(rng)

    def to_grass(pixels: Floats) -> Floats:
        rays = view.rays(pixels)
        return np.asarray(view.position_m[:2] + rays[..., :2] * view.position_m[2] / np.maximum(-rays[..., 2:], 1e-3))

    def to_pixels(points: Floats) -> Floats:
        return view.project(np.column_stack([points, np.zeros(len(points))])[:, :3])[0]

    places = cv2.resize(to_grass(_grid(80, 45)).astype(np.float32), (WIDTH // 2, HEIGHT // 2))
    x, y = places[..., 0], places[..., 1]
    outside = np.maximum(np.abs(x) - 52.5 - rng.uniform(2, 7), np.abs(y) - 34 - rng.uniform(2, 6))
    shade = 1 + np.tanh(5 * np.sin(x * np.pi / rng.uniform(3, 8))) * rng.uniform(0, 0.09)
    shade += np.tanh(5 * np.sin(y * np.pi / 5)) * rng.choice([0, 0, 0.04])
    shade *= 1 - rng.choice([0, 0, 0, 0.45]) * (x * rng.normal() + y * rng.normal() > rng.normal(0, 20))
    green = rng.uniform(80, 160)
    grass = shade[..., None] * np.array([rng.uniform(0.1, 0.65), 1, rng.uniform(0.5, 0.92)], np.float32) * green
    other = stills[rng.integers(len(stills))].picture
    left, tall = int(rng.integers(WIDTH)), int(rng.integers(60, 170))
    stand = cv2.resize(other[:tall, left : left + WIDTH], (WIDTH // 2, HEIGHT // 2))
    boards = cv2.addWeighted(np.roll(stand, 50, 0), 0.5, np.full_like(stand, rng.integers(0, 256, 3)), 0.7, 0)
    half = np.where(
        outside[..., None] < 0, grass.clip(0, 255).astype(np.uint8), np.where(outside[..., None] < 4, boards, stand)
    )
    picture = np.asarray(cv2.resize(half, WORKING_SIZE), np.uint8)

    painted, white = picture.copy(), (rng.uniform(190, 255),) * 3
    for line in _LINES:
        _stroke(painted, to_pixels(line), white, 1 + int(view.focal_px > 1300 and np.ptp(line[:, 0]) == 0), cv2.LINE_AA)
    strength = rng.uniform(0.15, 0.9)
    cv2.addWeighted(painted, strength, picture, 1 - strength, 0, picture)
    for side in (-1, 1):
        for back_m in (0, 2):
            frame = np.array([(0, -3.66, 0), (0, -3.66, 2.44), (0, 3.66, 2.44), (0, 3.66, 0)]) + np.array(
                [side * (52.5 + back_m), 0, 0]
            )
            _stroke(picture, view.project(frame)[0], (235 - 40 * back_m,) * 3, 1, cv2.LINE_AA)
    kits = rng.choice([30, 130, 240], (2, 3)).tolist()
    for place in rng.normal(view.target_m[:2], (14, 15), (22, 2)):
        (foot, head), _ = view.project(np.array([(*place, 0), (*place, 1.7)]))
        if np.isfinite([foot, head]).all():
            width = int(np.clip((foot[1] - head[1]) / 4.5, 1, 30))
            _stroke(
                picture, np.array([foot + rng.normal(0, width / 2, 2), head]), kits[rng.integers(2)], width, cv2.LINE_8
            )
    grain = np.empty_like(picture[..., 0])
    cv2.randn(grain, 8, rng.uniform(0.5, 3))  # type: ignore[call-overload]
    return _example(rng, picture + np.minimum(255 - picture, grain[..., None]), to_pixels, to_grass)
