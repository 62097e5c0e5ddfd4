"""Boxes as rows of left, top, right and bottom. A detector's have a score after those."""

import numpy as np

from touchline.shared.arrays import Floats


def sizes(boxes: Floats) -> Floats:
    return boxes[..., 2:4] - boxes[..., :2]


def centres(boxes: Floats) -> Floats:
    return (boxes[..., :2] + boxes[..., 2:4]) / 2


def heights(boxes: Floats) -> Floats:
    return boxes[..., 3] - boxes[..., 1]


def feet(boxes: Floats) -> Floats:
    """The middle of the lower edge."""
    return np.stack([centres(boxes)[..., 0], boxes[..., 3]], -1)


def edges(scored: Floats) -> Floats:
    return scored[..., :4]


def scores(scored: Floats) -> Floats:
    return scored[..., 4]


def intersections(a: Floats, b: Floats) -> Floats:
    wide, tall = (np.minimum(a[:, i + 2, None], b[:, i + 2]) - np.maximum(a[:, i, None], b[:, i]) for i in (0, 1))
    areas: Floats = np.maximum(wide, 0) * np.maximum(tall, 0)
    return areas


def overlaps(a: Floats, b: Floats) -> Floats:
    """Intersection over union of every pair."""
    shared = intersections(a, b)
    ratios: Floats = shared / np.maximum(sizes(a).prod(-1)[:, None] + sizes(b).prod(-1) - shared, 1e-9)
    return ratios
