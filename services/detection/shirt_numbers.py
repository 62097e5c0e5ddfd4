"""Reads the number on each player's back. Tracking votes over many readings, so one need only be likely."""

from pathlib import Path

import numpy as np
from scipy.special import softmax

from touchline.shared.arrays import Floats, Ints, Picture
from touchline.shared.geometry import boxes
from touchline.shared.vision.nets import Net
from touchline.shared.vision.patches import Patch

SIZE_PX = 32
SMALLEST_PX = 45.0
"""A shorter player's digits are under 6 px tall."""
SIDE_HEIGHTS = 0.42
MIDDLE_HEIGHTS = 0.33
"""The back's middle, down from the top of the box."""
BATCH = 4
NONE = 10
"""Each digit's eleventh class."""


def back_of(box: Floats) -> Patch:
    tall_px = float(boxes.sizes(box)[1])
    return Patch(np.array([boxes.centres(box)[0], box[1] + MIDDLE_HEIGHTS * tall_px]), SIDE_HEIGHTS * tall_px)


class ShirtReader:
    def __init__(self) -> None:
        self._net = Net(Path(__file__).with_name("weights") / "shirts.xml")

    def read(self, picture: Picture, people: Floats) -> tuple[Ints, Floats]:
        """For each person, the likeliest number and its chance. The number is 0 where none shows."""
        wide_px, tall_px = boxes.sizes(people).T
        readable = np.flatnonzero((tall_px >= SMALLEST_PX) & (tall_px > 1.3 * wide_px))
        numbers, sureness = np.zeros(len(people), np.int64), np.zeros(len(people))
        for first in range(0, len(readable), BATCH):
            own = readable[first : first + BATCH]
            backs = np.array([back_of(people[index]).cut(picture, SIZE_PX) for index in np.resize(own, BATCH)])
            chances = softmax(self._net(backs.transpose(0, 3, 1, 2))[0].reshape(BATCH, 2, -1)[: len(own)], axis=2)
            tens, units = chances.argmax(2).T
            numbers[own] = np.where(units == NONE, 0, 10 * (tens % NONE) + units)
            sureness[own] = chances.max(2).prod(1)
        return numbers, sureness
