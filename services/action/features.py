"""Turns 17 joints over time into the net's input: a few frames, the same at any size and from either side."""

import numpy as np

from touchline.shared.arrays import Floats
from touchline.shared.vision.skeleton import COCO_JOINTS, MIRRORED, Joint

FRAMES = 12
_UPPER_BODY = np.s_[5:13]
_HIPS = np.s_[11:13]
_SHOULDERS = np.s_[5:7]
WIDTH = 3 * COCO_JOINTS + 3 + 16
# Every bone but the arms': two flanks, two thighs and two shins.
_BONES = np.array([(5, 11), (6, 12), (11, 13), (12, 14), (13, 15), (14, 16)])
# Time counts for this much in picking frames, so that a pause is not passed over.
TIME_SHARE = 0.4


def _picked(points: Floats, times_s: Floats) -> tuple[Floats, Floats]:
    """Frames at equal steps of change, so that the quick part of an action gets the most of them."""
    change = np.append(0, np.nan_to_num(np.abs(np.diff(points, axis=0))).sum((1, 2)).cumsum())
    progress = (1 - TIME_SHARE) * change / max(change[-1], 1e-9) + TIME_SHARE * (times_s - times_s[0]) / np.ptp(times_s)
    places = np.interp(np.linspace(0, progress[-1], FRAMES), progress, np.arange(len(points)))
    before = np.minimum(places.astype(int), len(points) - 2)
    share = places - before
    mixed = points[before] * (1 - share[:, None, None]) + points[before + 1] * share[:, None, None]
    return mixed, np.interp(places, np.arange(len(points)), times_s)


def _turned_to_front(points: Floats) -> Floats:
    """Points with a depth are turned about the upright. Without one, they are mirrored to look right."""
    if points[..., 2].any():
        left = np.nansum(
            points[:, [Joint.SHOULDER, Joint.HIP]] - points[:, [Joint.SHOULDER + 1, Joint.HIP + 1]], (0, 1)
        )
        cos, sin = left[[0, 2]] / max(float(np.hypot(left[0], left[2])), 1e-9)
        return np.asarray(points @ np.array([[cos, 0, -sin], [0, 1, 0], [sin, 0, cos]]))
    ahead = np.nansum(points[:, Joint.NOSE, 0] - points[:, _SHOULDERS, 0].mean(1))
    return np.asarray(points[:, MIRRORED[:COCO_JOINTS]] * (-1, 1, 1)) if ahead < 0 else points


def features(joints: Floats, times_s: Floats) -> Floats:
    """`joints` is (frames, 17, 2 or 3): right, down and perhaps away, in any unit, from a camera that stands still.

    A joint may be NaN. Without legs a body's size cannot be told, and only the shape of its upper half is given.
    """
    points = np.zeros((len(joints), COCO_JOINTS, 3))
    points[..., : joints.shape[2]] = joints[:, :COCO_JOINTS]
    points, times_s = _picked(_turned_to_front(points), times_s)
    upper = points[:, _UPPER_BODY, :2]
    shape = (upper - upper.min(1, keepdims=True)) / np.maximum(np.ptp(upper, axis=1, keepdims=True), 1e-9) * 2 - 1
    bones = np.linalg.norm(points[:, _BONES[:, 0]] - points[:, _BONES[:, 1]], axis=-1)
    size = np.maximum(np.sort(bones, axis=1)[:, -4:].mean(), 1e-9)
    hips = points[:, _HIPS].mean(1)
    body = (points - hips[:, None]).reshape(FRAMES, -1) / size
    travel = np.arcsinh((hips[:, :2] - hips[0, :2]) / size * (0.7, 2))
    timing = (times_s - times_s.mean())[:, None] * 2
    return np.asarray(np.nan_to_num(np.hstack([body, travel, timing, shape.reshape(FRAMES, -1)])).clip(-6, 6))
