"""Players whose facing is known: rendered motion capture, and real crops that our pose net labelled."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path

import cv2
import numpy as np

from simulator import body
from simulator.sprites import Look, Picture, Sprite
from simulator.view import Floats
from touchline.services.pose.athletes import AthletePose
from touchline.shared.geometry import bearings, boxes
from touchline.shared.vision import thumbnails
from training import figures
from training.degrade import degraded
from training.detector.stills import PERSON, Still
from training.pose.people import box_around

AGREE_DEG = 30.0
SMALLEST_LABELLED_PX = 38
PHOTOGRAPHED_PX = 80


@dataclass(frozen=True)
class Real:
    picture: Picture
    box: Floats
    facing_deg: float


def rendered(rng: np.random.Generator, poses: Floats, look: Look | None = None) -> tuple[Sprite, float]:
    joints = body.placed(figures.varied(rng, poses[rng.integers(len(poses))]), np.zeros(2), rng.uniform(0, 6.3), 1.8)
    height_px = np.exp(rng.uniform(np.log(32), np.log(85)))
    return figures.solid_player(rng, joints, height_px, rng.uniform(2, 32), look), np.degrees(body.facing_rad(joints))


def _labelled(model: AthletePose, picture: Picture, box: Floats) -> Real | None:
    """Only someone for whom the pose net gives the same answer in a mirror."""
    side = int(1.7 * boxes.sizes(box).max())
    cut = np.asarray(cv2.getRectSubPix(picture, (side, side), boxes.centres(box).tolist()), np.uint8)
    own = box - np.tile(boxes.centres(box) - side / 2, 2)
    direct_deg, mirror_deg = (model.find(one, own).facing_deg or 0.0 for one in (cut, cut[:, ::-1].copy()))
    apart_deg = float(bearings.apart_deg(180 - mirror_deg, direct_deg))
    return Real(cut, own, direct_deg + apart_deg / 2) if abs(apart_deg) < AGREE_DEG else None


def labelled(stills: list[Still], photographs: Iterable[tuple[Path, Floats]]) -> list[Real]:
    """The footballers in the stills, and those athletes in the photographs who are upright."""
    model, found = AthletePose(), []
    for still in stills:
        large = (still.classes == PERSON) & (boxes.sizes(still.boxes)[:, 1] >= SMALLEST_LABELLED_PX)
        found += [_labelled(model, still.picture, box) for box in still.boxes[large]]
    for path, joints_px in photographs:
        wide_px, tall_px = boxes.sizes(box := box_around(joints_px))
        if tall_px > 1.2 * wide_px and joints_px[-1, 1] < box[1] + 0.2 * tall_px:
            zoom = PHOTOGRAPHED_PX / tall_px
            small = cv2.resize(np.asarray(cv2.imread(str(path))), None, fx=zoom, fy=zoom, interpolation=cv2.INTER_AREA)
            found.append(_labelled(model, np.asarray(small, np.uint8), box * zoom))
    return [one for one in found if one]


def on_ground(
    rng: np.random.Generator, stills: list[Still], sprite: Sprite, other: Sprite | None
) -> tuple[Picture, Floats]:
    """On an empty piece of a real frame, perhaps with someone else behind."""
    side = int(1.5 * max(sprite.bgra.shape[:2]))
    for _ in range(5):
        still = stills[rng.integers(len(stills))]
        top, left = (int(rng.integers(size - side)) for size in still.picture.shape[:2])
        if not boxes.intersections(np.array([[left, top, left + side, top + side]], float), still.boxes).any():
            break
    picture, box = still.picture[top : top + side, left : left + side].copy(), np.array(sprite.box)
    shift = (side / 2 - boxes.centres(box)).round().astype(int)
    for figure, aside in ((other, rng.normal(0, (0.22, 0.08)) * side), (sprite, np.zeros(2))):
        if figure:
            replace(
                figure, left=figure.left + shift[0] + int(aside[0]), top=figure.top + shift[1] + int(aside[1])
            ).paste_on(picture)
    return np.asarray(cv2.GaussianBlur(picture, (3, 3), rng.uniform(0.3, 0.9)), np.uint8), box + np.tile(shift, 2)


def thumbnail(rng: np.random.Generator, picture: Picture, box: Floats) -> Picture:
    """As detection would cut it from a spoilt video."""
    return thumbnails.cut(degraded(rng, picture), box + rng.normal(0, 0.025, 4) * (box[3] - box[1]))
