"""The ball net: three frames in, a heat map of the middle one's balls out, as in TrackNet.

The outer frames are first moved onto the middle one, so that only what moves against the ground differs.
"""

from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
from scipy.special import expit

from touchline.services.detection.search import Tile
from touchline.shared.arrays import Floats, Picture
from touchline.shared.geometry import boxes
from touchline.shared.vision.nets import Compiled, engine
from touchline.shared.vision.planes import Planes

WEIGHTS = Path(__file__).with_name("weights") / "ball.xml"
STRIDE_PX = 4
SIDE_STEP_PX = 16
"""The net halves a picture four times, so each side must be a multiple of this."""
USUAL_BALL_PX = 6.5
"""The diameter that the net knows best. It was trained on 3 to 15 px."""
LOWEST_SCORE = 0.06
"""Below this, the held-out stills give more false balls than tracking can use."""
MOST_BALLS = 8
LARGEST_CROP_PX = 288
"""Crops come in a few sizes, each compiled once. Whole pictures share one net of free size."""


@dataclass(frozen=True)
class Triplet:
    """A frame and its neighbours, with the matrices from its pixels to theirs."""

    before: Planes
    now: Planes
    after: Planes
    to_before: Floats
    to_after: Floats


def net_input(picture: Picture, grey: Picture, grey_before: Picture, grey_after: Picture) -> Picture:
    """Blue, green and red; then how much brighter each other frame is, about a level of 128."""
    changes = [cv2.addWeighted(other, 1, grey, -1, 128) for other in (grey_before, grey_after)]
    return np.asarray(cv2.merge([picture, *changes]), np.uint8)


def balls_in(cells: Floats) -> Floats:
    """Boxes and scores, best first. Each cell has a logit, the centre's offset and the log of the diameter."""
    logits = np.ascontiguousarray(cells[..., 0])
    is_peak = (logits == cv2.dilate(logits, np.ones((3, 3), np.uint8))) & (logits > np.log(LOWEST_SCORE))
    rows, columns = np.nonzero(is_peak)
    best = np.argsort(-logits[rows, columns], kind="stable")[:MOST_BALLS]
    peaks = cells[rows[best], columns[best]].astype(float)
    centres = (np.column_stack([columns[best], rows[best]]) + 0.5 + peaks[:, 1:3]) * STRIDE_PX
    radii = USUAL_BALL_PX / 2 * np.exp(peaks[:, 3:])
    return np.column_stack([centres - radii, centres + radii, expit(peaks[:, 0])])


class BallNet:
    def __init__(self, path: Path = WEIGHTS) -> None:
        self._model = engine().read_model(path)
        self._compiled: dict[tuple[int, int], Compiled] = {}

    def _for_size(self, height: int, width: int) -> Compiled:
        from openvino import Layout, Type, preprocess

        size = (height, width) if height == width <= LARGEST_CROP_PX else (-1, -1)
        if size not in self._compiled:
            model = self._model.clone()
            model.reshape([1, 5, *size])
            steps = preprocess.PrePostProcessor(model)
            steps.input().tensor().set_element_type(Type.u8).set_layout(Layout("NHWC"))
            steps.input().model().set_layout(Layout("NCHW"))
            self._compiled[size] = Compiled(steps.build())
        return self._compiled[size]

    def balls_in(self, shown: Picture) -> Floats:
        with self._for_size(*shown.shape[:2]).outputs(shown[None]) as outputs:
            return balls_in(outputs[0][0])

    def look(self, frames: Triplet, tile: Tile) -> Floats:
        """Boxes and scores in the whole picture's pixels, best first."""
        width, height = (-(-side // SIDE_STEP_PX) * SIDE_STEP_PX for side in tile.size_px)
        to_picture = np.array([[1 / tile.zoom, 0, tile.left], [0, 1 / tile.zoom, tile.top], [0, 0, 1]])
        before = frames.before.grey(frames.to_before @ to_picture, (width, height))
        after = frames.after.grey(frames.to_after @ to_picture, (width, height))
        balls = self.balls_in(net_input(*frames.now.colour_and_grey(to_picture, (width, height)), before, after))
        balls[:, :4] = boxes.edges(balls) / tile.zoom + (tile.left, tile.top) * 2
        return np.asarray(balls[(boxes.centres(balls) < (tile.right, tile.bottom)).all(1)])
