"""Real athletes from Leeds Sports Pose, cut out by Google's body model: diving, jumping, side-on and in dark kits."""

from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from simulator.sprites import Picture, Sprite
from simulator.view import Floats
from touchline.services.pose.blaze import SIZE, BlazePose
from touchline.shared.geometry import boxes
from touchline.shared.vision.patches import Patch
from training.detector import extras
from training.pose.people import box_around, labelled

PATCH_SIZES = 1.4
LEAST_OVERLAP = 0.78
"""Between the outline's box and the labelled joints'. With less, a limb is missing or a neighbour is included."""
KEPT_PX = 140


def _cut_out(teacher: BlazePose, picture: Picture, joints_px: Floats) -> Picture | None:
    box = box_around(joints_px)
    patch = Patch(boxes.centres(box), PATCH_SIZES * boxes.sizes(box).max())
    opacity = ((teacher.mask(picture, patch) - 0.3) / 0.4).clip(0, 1)
    left, top, width, height = cv2.boundingRect((opacity > 0.5).astype(np.uint8))
    outlined = patch.to_picture(np.array([(left, top), (left + width, top + height)]) / SIZE).reshape(1, 4)
    columns, rows = (patch.to_shares(joints_px[np.isfinite(joints_px[:, 0])]) * SIZE).astype(int).T
    holds_joints = cv2.dilate(opacity, np.ones((7, 7), np.uint8))[rows, columns].min() > 0.5
    if not holds_joints or boxes.overlaps(outlined, box[None])[0, 0] < LEAST_OVERLAP:
        return None
    bgra = np.dstack([patch.cut(picture, SIZE) * opacity[..., None], 255 * opacity]).astype(np.uint8)
    shrink = KEPT_PX / max(width, height)
    trimmed = bgra[top : top + height, left : left + width]
    return np.asarray(cv2.resize(trimmed, None, fx=shrink, fy=shrink, interpolation=cv2.INTER_AREA), np.uint8)


def cut_outs(data: Path, teacher: BlazePose, most: int) -> list[Picture]:
    found: list[Picture] = []
    for path, joints_px in labelled(data):
        if (bgra := _cut_out(teacher, np.asarray(cv2.imread(str(path)), np.uint8), joints_px)) is not None:
            found.append(bgra)
        if len(found) == most:
            break
    return found


@dataclass
class Athletes:
    cut_outs: list[Picture]
    diving_share: float = 0.0

    def sprite(self, rng: np.random.Generator, length_px: float) -> Sprite:
        """Its longer side has about that length."""
        bgra = self.cut_outs[rng.integers(len(self.cut_outs))]
        if rng.random() < self.diving_share:
            bgra = _turned(bgra, rng.choice([-1, 1]) * rng.uniform(45, 100))
        return extras.real_person(rng, [bgra], max(length_px * len(bgra) / KEPT_PX, 6))


def _turned(bgra: Picture, angle_deg: float) -> Picture:
    height, width = bgra.shape[:2]
    matrix = cv2.getRotationMatrix2D((width / 2, height / 2), angle_deg, 1)
    matrix[:, 2] += KEPT_PX - np.array([width, height]) / 2
    turned = np.asarray(cv2.warpAffine(bgra, matrix, (2 * KEPT_PX, 2 * KEPT_PX)), np.uint8)
    left, top, width, height = cv2.boundingRect((turned[..., 3] > 127).astype(np.uint8))
    return turned[top : top + height, left : left + width]
