"""Refines the arms in a close-up: the hands from their landmarks, and the forearms' widths from the body's mask."""

from pathlib import Path

import cv2
import numpy as np

from touchline.shared.arrays import Floats, Picture
from touchline.shared.vision import landmark_models
from touchline.shared.vision.nets import Net
from touchline.shared.vision.outlines import FOREARM_M, capsule
from touchline.shared.vision.patches import Patch
from touchline.shared.vision.skeleton import Joint, Pose

SIZE = 224
# A hand is then about 20 px long. The model finds no smaller ones.
CLOSE_UP_PX_PER_M = 110.0
PATCH_M = 0.4
FINGER_M = 0.012
FURTHEST_WRIST_M = 0.09


class Hands:
    def __init__(self, folder: Path) -> None:
        self._net = Net(folder / landmark_models.HAND, (0, 1))

    def outline(self, picture: Picture, pose: Pose, side: int) -> Floats | None:
        wrist, knuckles = pose.points_px[[Joint.WRIST + side, Joint.KNUCKLES + side]]
        patch = Patch.standing_on(knuckles, knuckles - pose.points_px[Joint.ELBOW + side], PATCH_M * pose.px_per_m)
        raw, presence = self._net(patch.tensor(picture, SIZE))
        points = patch.to_picture(raw.reshape(-1, 3)[:, :2] / SIZE)
        if presence.item() < 0.7 or np.hypot(*(points[0] - wrist)) > FURTHEST_WRIST_M * pose.px_per_m:
            return None
        flesh = np.vstack([capsule(point, point, FINGER_M * pose.px_per_m) for point in points])
        return np.asarray(cv2.convexHull(flesh.astype(np.float32))[:, 0], float)


def forearm_px(mask: Floats, patch: Patch, pose: Pose, side: int) -> float:
    """Its half-width, or zero where the mask does not show it free on both sides."""
    elbow, wrist = pose.points_px[[Joint.ELBOW + side, Joint.WRIST + side]]
    along, usual_px = wrist - elbow, FOREARM_M * pose.px_per_m
    across = np.array([-along[1], along[0]]) / max(float(np.hypot(*along)), 1.0)
    steps_px = np.linspace(-3, 3, 31) * usual_px
    columns, rows = (
        (patch.to_shares((elbow + wrist) / 2 + steps_px[:, None] * across) * len(mask))
        .astype(int)
        .clip(0, len(mask) - 1)
        .T
    )
    covered = mask[rows, columns] > 0.5
    half_px = float(covered.sum() * (steps_px[1] - steps_px[0]) / 2)
    return half_px if not (covered[0] or covered[-1]) and 0.5 < half_px / usual_px < 2 else 0.0
