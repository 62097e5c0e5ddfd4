"""A jointed footballer who stands, runs and kicks."""

from enum import IntEnum

import numpy as np

from simulator.view import Floats

REFERENCE_HEIGHT_M = 1.8
THIGH_M = 0.44
SHIN_M = 0.43
FOOT_M = 0.17


class Joint(IntEnum):
    HEAD = 0
    NECK = 1
    PELVIS = 2
    LEFT_SHOULDER = 3
    LEFT_ELBOW = 4
    LEFT_WRIST = 5
    LEFT_HIP = 6
    LEFT_KNEE = 7
    LEFT_ANKLE = 8
    LEFT_TOE = 9
    RIGHT_SHOULDER = 10
    RIGHT_ELBOW = 11
    RIGHT_WRIST = 12
    RIGHT_HIP = 13
    RIGHT_KNEE = 14
    RIGHT_ANKLE = 15
    RIGHT_TOE = 16


RIGHT_SIDE = Joint.RIGHT_SHOULDER - Joint.LEFT_SHOULDER
_LIMB_RADII_M = (0.065, 0.045, 0.04, 0.095, 0.065, 0.045, 0.04)
RADII_M = np.array((0.105, 0.06, 0.14, *_LIMB_RADII_M, *_LIMB_RADII_M))
ARMS = (Joint.LEFT_ELBOW, Joint.LEFT_WRIST, Joint.RIGHT_ELBOW, Joint.RIGHT_WRIST)


def front_m(joints: Floats, direction: int) -> float:
    """How far the body reaches along `direction` of x, arms left out (Law 11.1)."""
    return float(np.delete(direction * joints[:, 0] + RADII_M, ARMS).max())


def _hanging(angle: float, length_m: float) -> Floats:
    """A bone that hangs straight down, swung forward by `angle` radians."""
    return np.array([np.sin(angle) * length_m, 0.0, -np.cos(angle) * length_m])


def stride(phase: float, speed_mps: float, kick: float | None = None) -> Floats:
    """Joints of a body at the origin that faces +x.

    `kick` runs from -1 (backswing) through 0 (contact) to 1 (follow-through) for the right leg.
    """
    effort = min(speed_mps / 7.0, 1.0) ** 0.6
    lean = 0.04 + 0.22 * effort
    up = np.array([np.sin(lean), 0.0, np.cos(lean)])
    joints = np.zeros((len(Joint), 3))
    joints[Joint.NECK] = 0.56 * up
    joints[Joint.HEAD] = joints[Joint.NECK] + (0.03, 0.0, 0.18)
    for first, side, turn in ((0, 1.0, phase), (RIGHT_SIDE, -1.0, phase + np.pi)):
        thigh = effort * (0.2 + 0.62 * np.sin(turn))
        bend = 0.1 + effort * (0.3 + 1.25 * max(0.0, np.cos(turn + 0.5)) ** 1.5)
        if kick is not None:
            blend = min(1.0, 2 * (1 - abs(kick)))
            swing = (0.3 + 0.9 * kick, 0.3 + 1.8 * max(0.0, -kick)) if side < 0 else (0.12, 0.3)
            thigh, bend = thigh + blend * (swing[0] - thigh), bend + blend * (swing[1] - bend)
        hip = np.array([0.0, 0.09 * side, -0.03])
        knee = hip + _hanging(thigh, THIGH_M) + (0.0, 0.02 * side, 0.0)
        ankle = knee + _hanging(thigh - bend, SHIN_M)
        toe = ankle + _hanging(thigh - bend + 1.45, FOOT_M)
        shoulder = 0.49 * up + (0.0, 0.18 * side, 0.0)
        arm = -0.1 - 0.7 * effort * np.sin(turn)
        elbow = shoulder + _hanging(arm, 0.28) + (0.0, 0.07 * side, 0.0)
        wrist = elbow + _hanging(arm + 0.3 + 1.2 * effort, 0.29)
        start = Joint.LEFT_SHOULDER + first
        joints[start : start + RIGHT_SIDE] = shoulder, elbow, wrist, hip, knee, ankle, toe
    joints[:, 2] += 0.05 * effort * np.sin(phase) ** 2 - (joints[:, 2] - RADII_M).min()
    return joints


def placed(joints: Floats, at_m: Floats, facing_rad: float, height_m: float) -> Floats:
    cos, sin = np.cos(facing_rad), np.sin(facing_rad)
    turn = np.array([[cos, sin, 0.0], [-sin, cos, 0.0], [0.0, 0.0, 1.0]])
    moved: Floats = joints @ turn * (height_m / REFERENCE_HEIGHT_M) + (at_m[0], at_m[1], 0.0)
    return moved


def mirrored(joints: Floats) -> Floats:
    """The same motion by the other side of the body."""
    left = np.arange(Joint.LEFT_SHOULDER, Joint.RIGHT_SHOULDER)
    return np.asarray(joints[..., [Joint.HEAD, Joint.NECK, Joint.PELVIS, *(left + RIGHT_SIDE), *left], :] * (1, -1, 1))


def facing_rad(joints: Floats) -> float:
    """Where the chest points, anticlockwise from +x."""
    left = joints[Joint.LEFT_SHOULDER] - joints[Joint.RIGHT_SHOULDER]
    return float(np.arctan2(-left[0], left[1]))
