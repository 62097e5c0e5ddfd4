"""The labelled stills of a pitch, seen again through other turns and zooms."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from simulator.sprites import Picture
from simulator.view import Floats
from touchline.services.detection.pitch_input import WORKING_SIZE
from touchline.v1.football_pb2 import Pitch
from training.detector.stills import HELD_OUT_MATCHES

WIDTH, HEIGHT = WORKING_SIZE
USUAL_PITCH = Pitch(length_m=105, width_m=68)
Mapping = Callable[[Floats], Floats]


@dataclass(frozen=True)
class PitchStill:
    picture: Picture
    """At twice the working size."""
    points_m: Floats
    pixels: Floats
    homography: Floats


@dataclass(frozen=True)
class PitchView:
    """A picture at the working size, and where the pitch lies in it."""

    picture: Picture
    to_pixels: Mapping
    """From (x, y, z)."""
    to_grass: Mapping
    pitch: Pitch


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


def _through(matrix: Floats) -> Mapping:
    def mapped(points: Floats) -> Floats:
        whole = points @ matrix[:, :-1].T + matrix[:, -1]
        return np.where(whole[..., 2:] > 0, whole[..., :2] / whole[..., 2:], np.nan)

    return mapped


def _projection(homography: Floats) -> Floats:
    """The 3 x 4 matrix of a level camera with square pixels, which also places what stands above the grass."""
    centred = np.array([[1, 0, -WIDTH], [0, 1, -HEIGHT], [0, 0, 1]]) @ homography
    focals_px = np.geomspace(600, 12_000, 300)
    axes = centred[None, :, :2] / np.column_stack([focals_px, focals_px, np.ones(300)])[..., None]
    lengths = np.linalg.svd(axes, compute_uv=False)
    best = int((lengths[:, 0] / lengths[:, 1]).argmin())
    up = np.cross(*axes[best].T) / lengths[best].mean()
    lens = np.array([[focals_px[best], 0, WIDTH], [0, focals_px[best], HEIGHT], [0, 0, 1]])
    return np.insert(homography, 2, lens @ up, axis=1)


def rezoomed(rng: np.random.Generator, still: PitchStill) -> PitchView:
    """Turning and zooming a camera is a homography, so the still's own labels carry over."""
    zoom, squash = np.exp(rng.uniform(0, 1.05)), np.exp(rng.normal(0, 0.14))
    half = np.array([WIDTH, HEIGHT * min(squash, zoom)]) / zoom
    centre = rng.uniform(half, 2 * np.array(WORKING_SIZE) - half + 1e-6)
    square = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)], float)
    corners = centre + half * (square + rng.normal(0, 0.035, (4, 2)))
    mirror = np.array([rng.choice([1.0, -1.0]), 1.0, 1.0])
    warp = cv2.getPerspectiveTransform(
        corners.astype(np.float32), ((square * mirror[:2] + 1) / 2 * WORKING_SIZE).astype(np.float32)
    )
    picture = cv2.warpPerspective(still.picture, warp, WORKING_SIZE, borderMode=cv2.BORDER_REPLICATE)
    projection = warp @ _projection(still.homography) * np.append(mirror, 1)
    to_grass = _through(np.asarray(np.linalg.inv(projection[:, [0, 1, 3]]), float))
    return PitchView(np.asarray(picture, np.uint8), _through(projection), to_grass, USUAL_PITCH)
