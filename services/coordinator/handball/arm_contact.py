"""Finds which part of which player the ball met, from the outlines at the moment when its path changed."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np
from scipy.special import ndtr

from touchline.shared.archive.looks import CloseLook
from touchline.shared.arrays import Floats
from touchline.shared.vision import outlines
from touchline.shared.vision.outlines import Limb
from touchline.v1.football_pb2 import BODY_PART_ARM

# From the ball's centre to its rim, on the side from which it was pushed.
_DEPTHS = np.linspace(0.1, 0.95, 6)
# What is left for a part that no outline shows, such as a limb that the model missed.
UNSEEN_WEIGHT = 0.03


@dataclass(frozen=True)
class Contact:
    look: CloseLook
    limb: Limb
    """The likeliest part."""
    arm: Limb
    """The likeliest part of an arm."""
    arm_look: CloseLook
    arm_share: float
    """The probability that it was an arm."""
    other_share: float
    """The probability that it was another part that is outlined."""
    arm_gap_m: float


def _contact_points(look: CloseLook) -> tuple[Floats, Floats]:
    """Where on the ball the body may have been, with weights. The push comes through that point."""
    ball, centre, radius_px = look.ball, look.ball.centre_px, outlines.ball_radius_px(look)
    if not ball.turned:
        ring = outlines.capsule(centre, centre, 0.7 * radius_px)[::2]
        return ring, np.full(len(ring), 1 / len(ring))
    push = ball.going_mps - ball.coming_mps
    weights = _DEPTHS**1.5
    return centre - push / np.hypot(*push) * radius_px * _DEPTHS[:, None], weights / weights.sum()


def _likelihoods(look: CloseLook, limbs: list[Limb]) -> Floats:
    """For each limb and each point, how surely the point is on it. A point on two is shared between them."""
    points, weights = _contact_points(look)
    inside_px = np.array(
        [
            [cv2.pointPolygonTest(limb.corners_px.astype(np.float32), point.tolist(), True) for point in points]
            for limb in limbs
        ]
    )
    errors_px = np.hypot([[limb.error_px] for limb in limbs], look.ball.error_px)
    return np.asarray(ndtr(inside_px / errors_px + 0.5) @ weights)


def find(looks: Sequence[CloseLook]) -> Contact | None:
    """`looks` are one camera's, of everyone at the ball. None if nobody's limbs were made out."""
    options: list[tuple[float, CloseLook, Limb]] = []
    for look in (look for look in looks if look.at_moment and not look.lacked):
        limbs = outlines.limbs(look.pose, look.outlines)
        options += zip(_likelihoods(look, limbs), [look] * len(limbs), limbs, strict=True)
    if not options:
        return None
    arms, others = (
        [option for option in options if (option[2].part == BODY_PART_ARM) == wanted] for wanted in (True, False)
    )
    (on_arm, arm_look, arm), (elsewhere, *_) = (max(group, key=lambda option: option[0]) for group in (arms, others))
    _, look, limb = max(options, key=lambda option: option[0])
    total = on_arm + elsewhere + UNSEEN_WEIGHT
    gap_m = outlines.gap_px(outlines.ball_outline(arm_look), arm.corners_px) / arm_look.pose.px_per_m
    return Contact(look, limb, arm, arm_look, on_arm / total, elsewhere / total, gap_m)
