"""The parts of a body as convex outlines in a picture, and the separating-axis test between outlines."""

from dataclasses import dataclass

import cv2
import numpy as np

from touchline.shared.archive.looks import CloseLook, Outlines
from touchline.shared.arrays import Floats
from touchline.shared.football.pitch import BALL_RADIUS_M
from touchline.shared.vision.skeleton import LEFT, RIGHT, Joint, Pose
from touchline.v1 import football_pb2 as football

# Half-widths.
UPPER_ARM_M = 0.05
FOREARM_M = 0.04
HAND_M = 0.04
SHOULDER_M = 0.06
THIGH_M = 0.085
SHIN_M = 0.055
FOOT_M = 0.045
HEAD_M = 0.105
# The trunk stands this far out from its joints sideways, and is at least this thick from any side.
FLANK_M = 0.015
TRUNK_M = 0.115
# Law 12.1: the arm begins level with the lower edge of the armpit, this far from the shoulder joint to the elbow.
ARMPIT_SHARE = 0.42
FINGERS_M = 0.07
_CIRCLE = np.column_stack([np.cos(np.arange(16) * np.pi / 8), np.sin(np.arange(16) * np.pi / 8)])


@dataclass(frozen=True)
class Limb:
    part: football.BodyPart.ValueType
    name: str
    corners_px: Floats
    error_px: float
    side: int = LEFT


def _hull(points: Floats) -> Floats:
    return np.asarray(cv2.convexHull(points.astype(np.float32))[:, 0], float)


def capsule(start: Floats, end: Floats, radius_px: float) -> Floats:
    return _hull(np.vstack([start + _CIRCLE * radius_px, end + _CIRCLE * radius_px]))


def gap_px(a: Floats, b: Floats) -> float:
    """The widest gap along any edge's normal. Negative when no axis separates them: the depth of their overlap."""
    edges = np.vstack([np.roll(shape, 1, 0) - shape for shape in (a, b)])
    lengths = np.hypot(*edges.T)
    axes = (edges[lengths > 1e-9] / lengths[lengths > 1e-9, None])[:, ::-1] * (1, -1)
    on_a, on_b = a @ axes.T, b @ axes.T
    return float(np.maximum(on_a.min(0) - on_b.max(0), on_b.min(0) - on_a.max(0)).max())


def _beyond(outline: Floats, point: Floats, direction: Floats) -> Floats:
    """The outline, cut square across `direction` at `point`."""
    behind = ((point - outline) @ direction).clip(0)
    return _hull(outline + behind[:, None] * direction / max(float(direction @ direction), 1e-9))


def limbs(pose: Pose, found_by_models: Outlines | None = None) -> list[Limb]:
    """From the joints and the usual widths. `found_by_models` may hold truer hands and widths."""
    truer = found_by_models or Outlines()
    at, errors, scale = pose.points_px, pose.errors_px, pose.px_per_m
    shoulders, hips, ears = (pose.middle_px(joint) for joint in (Joint.SHOULDER, Joint.HIP, Joint.EAR))
    down = (hips - shoulders) / max(float(np.hypot(*(hips - shoulders))), 1.0)
    flanks = [
        capsule(
            shoulders + 0.75 * (at[Joint.SHOULDER + s] - shoulders),
            hips + 1.3 * (at[Joint.HIP + s] - hips),
            FLANK_M * scale,
        )
        for s in (LEFT, RIGHT)
    ]
    trunk = _hull(np.vstack([*flanks, capsule(shoulders + down * 0.08 * scale, hips, TRUNK_M * scale)]))
    found = [
        Limb(football.BODY_PART_TRUNK, "trunk", trunk, float(errors[[5, 6, 11, 12]].mean())),
        Limb(
            football.BODY_PART_HEAD,
            "head",
            capsule(ears, ears - down * 0.02 * scale, HEAD_M * scale),
            errors[Joint.NOSE],
        ),
    ]
    for side, word in ((LEFT, "left"), (RIGHT, "right")):
        shoulder, elbow, wrist, hip, knee, ankle, knuckles, toe, heel = at[Joint.SHOULDER + side :: 2]
        armpit, reach = shoulder + ARMPIT_SHARE * (elbow - shoulder), knuckles - wrist
        forearm_px = (truer.forearms_px[side] if truer.forearms_px else 0) or FOREARM_M * scale
        hand = capsule(
            wrist, knuckles + reach / max(float(np.hypot(*reach)), 0.06 * scale) * FINGERS_M * scale, HAND_M * scale
        )
        outlined = truer.hands[side] if truer.hands else None
        shapes = (
            (
                football.BODY_PART_SHOULDER,
                "shoulder",
                _beyond(capsule(shoulder, armpit, SHOULDER_M * scale), armpit, shoulder - elbow),
                Joint.SHOULDER,
            ),
            (
                football.BODY_PART_ARM,
                "upper arm",
                _beyond(capsule(armpit, elbow, UPPER_ARM_M * scale), armpit, elbow - shoulder),
                Joint.ELBOW,
            ),
            (football.BODY_PART_ARM, "forearm", capsule(elbow, wrist, forearm_px), Joint.WRIST),
            (
                football.BODY_PART_ARM,
                "hand",
                hand if outlined is None else outlined,
                Joint.KNUCKLES if outlined is None else Joint.WRIST,
            ),
            (football.BODY_PART_LEG, "thigh", capsule(hip, knee, THIGH_M * scale), Joint.KNEE),
            (football.BODY_PART_LEG, "shin", capsule(knee, ankle, SHIN_M * scale), Joint.ANKLE),
            (football.BODY_PART_FOOT, "foot", capsule(heel, toe, FOOT_M * scale), Joint.TOE),
        )
        found += [
            Limb(part, f"{word} {name}", shape, errors[joint + side], side) for part, name, shape, joint in shapes
        ]
    return found


def ball_radius_px(look: CloseLook) -> float:
    """A box around a ball that lies against a body is often too large, and the body says how large it can be."""
    most_px = 1.15 * BALL_RADIUS_M * look.at_moment.px_per_m if look.at_moment else np.inf
    return min(look.ball.radius_px, most_px)


def ball_outline(look: CloseLook) -> Floats:
    centre, outlined = look.ball.centre_px, look.outlines.ball
    return capsule(centre, centre, ball_radius_px(look)) if outlined is None else outlined
