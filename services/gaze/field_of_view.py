"""Whether a ball was in someone's field of view, when one camera cannot say how far away from it the ball was."""

import numpy as np
from scipy.special import ndtri

from touchline.shared.archive.looks import Passage
from touchline.shared.arrays import Floats
from touchline.shared.geometry import bearings
from touchline.v1.bodies_pb2 import Gaze

# 155 by 135 degrees.
HALF_WIDTH_DEG = 77.5
UP_DEG = 60.0
DOWN_DEG = 75.0
UNKNOWN_RANGES_M = np.array([6.0, 15.0, 40.0])
FASTEST_APPROACH_MPS = 25.0
ARMS_LENGTH_M = 0.35
_SPREAD = ndtri((np.arange(9) + 0.5) / 9)


def share_in_view(gaze: Gaze, ball: Passage, ball_px: Floats, before_s: float, px_per_m: float) -> float:
    """Over the errors of the gaze and of the ball's depth, which comes from how its size changed."""
    right_m, down_m = (ball_px - gaze.eyes_px) / px_per_m
    ranges_m = np.array([ball.range_m]) if ball.range_m else UNKNOWN_RANGES_M
    nearing_mps = np.outer(ranges_m, ball.growth_per_s + ball.growth_error_per_s * _SPREAD).ravel()
    away_m = (
        nearing_mps.clip(-FASTEST_APPROACH_MPS, FASTEST_APPROACH_MPS)[:, None] * before_s
        + ARMS_LENGTH_M * _SPREAD[1::3]
    ).ravel()
    aside_deg = bearings.apart_deg(
        np.degrees(np.arctan2(away_m, right_m))[:, None], gaze.direction_deg + gaze.error_deg * _SPREAD
    )
    above_deg = np.degrees(np.arctan2(-down_m, np.hypot(away_m, right_m)))[:, None] - gaze.elevation_deg
    return float(np.mean((np.abs(aside_deg) < HALF_WIDTH_DEG) & (above_deg < UP_DEG) & (above_deg > -DOWN_DEG)))
