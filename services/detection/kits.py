"""Measures the colours of each person's shirt and shorts."""

import cv2
import numpy as np

from touchline.shared.arrays import Floats, Picture
from touchline.shared.geometry import boxes

# Each box is resampled to this grid. Rows and columns below are in it.
_GRID = (12, 24)
_SHIRT = np.s_[5:11, 2:10]
_SHORTS = np.s_[12:16, 2:10]
# A pixel this far from the background's colour counts fully as the person's.
_DISTINCT_LAB = 25.0
_LEGS = np.s_[15:]
USUAL_GROUND_LEVEL = 115.0
SHADE_SHARE = 0.7
"""The rest of the ground's brightness is its mowing and its wear."""


def _evening_gains(patches: Picture) -> Floats:
    """What makes the ground by each person's legs as bright as usual, so that a kit is alike in sun and shade."""
    ground = np.median(patches[:, _LEGS, [0, -1]].reshape(len(patches), -1, 3), axis=1) @ (0.11, 0.59, 0.3)
    return np.asarray((USUAL_GROUND_LEVEL / (ground + 1)).clip(0.6, 2.0) ** SHADE_SHARE)


def kit_colours(picture: Picture, people: Floats) -> Floats:
    """CIELAB of the shirt, then of the shorts, for each box."""
    if len(people) == 0:
        return np.zeros((0, 6))
    patches = []
    for left, top, right, bottom in boxes.edges(people):
        patch = picture[int(top) : int(np.ceil(bottom)), int(left) : int(np.ceil(right))]
        patches.append(cv2.resize(patch, _GRID, interpolation=cv2.INTER_AREA))
    lit = np.array(patches, np.float32) * _evening_gains(np.array(patches))[:, None, None, None]
    lab = cv2.cvtColor(np.concatenate(lit).clip(0, 255).astype(np.float32) / 255, cv2.COLOR_BGR2Lab)
    lab = lab.reshape(len(people), _GRID[1], _GRID[0], 3)
    # The sides of a box are mostly what lies behind the person. Measuring that, instead of looking for
    # green, keeps green kits and brown pitches working.
    behind = np.median(lab[:, :, [0, -1]].reshape(len(people), -1, 3), axis=1)[:, None, None]
    weights = np.minimum(np.linalg.norm((lab - behind) * (0.6, 1, 1), axis=-1) / _DISTINCT_LAB, 1) ** 3 + 0.01
    weights *= np.hanning(_GRID[0])
    parts = [(lab[:, rows, columns], weights[:, rows, columns, None]) for rows, columns in (_SHIRT, _SHORTS)]
    return np.hstack([(colours * weight).sum((1, 2)) / weight.sum((1, 2)) for colours, weight in parts]).astype(float)
