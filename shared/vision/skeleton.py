"""A person's joints in one picture. The first 17 are COCO's."""

from dataclasses import dataclass
from enum import IntEnum

import numpy as np

from touchline.shared.arrays import Floats, rows
from touchline.v1 import bodies_pb2


class Joint(IntEnum):
    """Each right joint follows its left one, so `joint + RIGHT` changes side."""

    NOSE = 0
    EYE = 1
    EAR = 3
    SHOULDER = 5
    ELBOW = 7
    WRIST = 9
    HIP = 11
    KNEE = 13
    ANKLE = 15
    KNUCKLES = 17
    TOE = 19
    HEEL = 21


LEFT = 0
RIGHT = 1
JOINTS = 23
COCO_JOINTS = 17
MIRRORED = [0, *(joint + 1 - side for joint in range(1, JOINTS, 2) for side in (LEFT, RIGHT))]
_CHAINS = (
    (Joint.SHOULDER, Joint.ELBOW, Joint.WRIST, Joint.KNUCKLES),
    (Joint.SHOULDER, Joint.HIP, Joint.KNEE, Joint.ANKLE, Joint.HEEL, Joint.TOE),
    (Joint.EAR, Joint.EYE),
)
BONES = [
    *((chain[i] + side, chain[i + 1] + side) for chain in _CHAINS for i in range(len(chain) - 1) for side in (0, 1)),
    *((joint, joint + RIGHT) for joint in (Joint.SHOULDER, Joint.HIP, Joint.EYE)),
]
# Between the joints of someone 1.8 m tall.
_LENGTHS_M = {(Joint.SHOULDER, Joint.HIP): 0.52, (Joint.HIP, Joint.KNEE): 0.44, (Joint.KNEE, Joint.ANKLE): 0.43}


@dataclass(frozen=True)
class Pose:
    points_px: Floats
    errors_px: Floats
    """One standard deviation for each joint."""
    places_m: Floats
    """Right, down and away from the middle of the hips. The depths are rough, and zero when a model gives none."""

    @staticmethod
    def of(skeleton: bodies_pb2.Skeleton) -> "Pose":
        return Pose(rows(skeleton.points_px, 2), np.array(skeleton.errors_px), rows(skeleton.places_m, 3))

    def skeleton(self) -> bodies_pb2.Skeleton:
        return bodies_pb2.Skeleton(
            points_px=self.points_px.ravel().tolist(),
            errors_px=self.errors_px.tolist(),
            places_m=self.places_m.ravel().tolist(),
        )

    def middle_px(self, joint: Joint) -> Floats:
        return np.asarray(self.points_px[joint : joint + 2].mean(0))

    @property
    def px_per_m(self) -> float:
        return px_per_m(self.points_px)

    @property
    def facing_deg(self) -> float | None:
        """Where the chest points: 0 is the picture's right, and 90 straight away from the camera."""
        both = np.array([Joint.SHOULDER, Joint.HIP])
        left = (self.places_m[both] - self.places_m[both + RIGHT]).sum(0)
        return float(np.degrees(np.arctan2(-left[0], left[2])) % 360) if self.places_m[:, 2].any() else None


def px_per_m(points_px: Floats) -> float:
    """From the bones that look longest, since the others point at the camera."""
    scales = [
        np.hypot(*(points_px[a + side] - points_px[b + side])) / length_m
        for (a, b), length_m in _LENGTHS_M.items()
        for side in (LEFT, RIGHT)
    ]
    return max(float(np.mean(sorted(scales)[-4:])), 1.0)
