"""Beliefs about a direction, as a probability for each of a ring of bins."""

import numpy as np

from touchline.shared.arrays import Floats
from touchline.shared.geometry.camera import Camera

BINS = 24
CENTRES_DEG = np.arange(BINS) * 360 / BINS
NEAR_PEAK_DEG = 50.0


def apart_deg(a: Floats | float, b: Floats | float) -> Floats:
    """From -180 to 180."""
    return np.asarray((a - b + 180) % 360 - 180)


def around(angles_deg: Floats | float, error_deg: Floats | float) -> Floats:
    """The cyclic soft label: the last bin is as near to the first as the second is."""
    weights = np.exp(
        -((apart_deg(CENTRES_DEG, np.asarray(angles_deg)[..., None]) / np.asarray(error_deg)[..., None]) ** 2) / 2
    )
    return np.asarray(weights / weights.sum(-1, keepdims=True))


def turned(belief: Floats, by_deg: float) -> Floats:
    return np.asarray(np.interp(CENTRES_DEG - by_deg, CENTRES_DEG, belief, period=360))


def best_deg(beliefs: Floats) -> tuple[Floats, Floats]:
    """The middle of the highest peak, and one standard deviation about it with every other peak counted."""
    broad = beliefs @ around(CENTRES_DEG, 15.0)
    peaks_deg = CENTRES_DEG[broad.argmax(-1)]
    offsets_deg = apart_deg(CENTRES_DEG, peaks_deg[..., None])
    near = beliefs * (np.abs(offsets_deg) < NEAR_PEAK_DEG)
    angles_deg = (peaks_deg + (near * offsets_deg).sum(-1) / near.sum(-1)) % 360
    return angles_deg, np.sqrt((beliefs * apart_deg(CENTRES_DEG, angles_deg[..., None]) ** 2).sum(-1) / beliefs.sum(-1))


def picture_to_pitch_deg(camera: Camera, pixel: Floats) -> float:
    """What to add to a direction in the picture. Someone at its edge is seen from aside, and so looks turned."""
    ray = camera.rays(pixel)
    return float(np.degrees(np.arctan2(ray[1], ray[0])) - 90)
