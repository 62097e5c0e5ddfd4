"""Measures how the whole picture moves from one frame to the next."""

from statistics import median
from typing import NamedTuple

import cv2
import numpy as np

from touchline.services.detection.cuts import THUMBNAIL_SHRINK, CutDetector
from touchline.shared.arrays import Flags, Floats, Picture
from touchline.shared.geometry import boxes
from touchline.shared.geometry.motion import Motion
from touchline.shared.vision.planes import Planes

Points = np.typing.NDArray[np.float32]

WIDTH_PX = 480
CELLS = (6, 4)
"""Across and down. Each gives a few features, so that neither the crowd nor a caption outvotes the grass."""
FEATURES_IN_CELL = 5
FAINTEST_CORNER = 2e-5
STILL_PX = 0.15
FLOW_UNTIL = (cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 12, 0.03)
"""Steps, and pixels. Each feature starts from the last frame's motion, so it is nearly there."""
FEWEST_AGREEING = 10
PLAIN_SHARE = 0.8
"""When this many of the features agree, no caption has outvoted the ground."""
GUESSED_RIGHT_SHARE = 0.2
"""When fewer agree, the last frame's motion was no guide to this one's."""
FRESH_FEATURES_EVERY = 8
REPEAT_LEVEL = 14
REPEAT_SHARE = 0.06
"""A frame is a repeat if it changes this few pixels by that much, of as many as the last new frame did."""
MOST_REPEATS = 2


class MotionMeter:
    """Lives for one segment."""

    def __init__(self) -> None:
        self._grey: Picture | None = None
        self._features = np.zeros((0, 2), np.float32)
        self._step = np.eye(3)
        self._age = self._repeats = self._changed = 0
        self._people = np.zeros((0, 4))
        self._cuts = CutDetector()

    @property
    def repeated(self) -> bool:
        """The last frame repeats the one before, as when a rate was raised. Many repeats are a still scene."""
        return 0 < self._repeats <= MOST_REPEATS

    def avoid(self, people: Floats, width_px: int) -> None:
        """Players have the best corners in the picture, and all run the same way."""
        self._people = boxes.edges(people) * WIDTH_PX / width_px
        self._age = FRESH_FEATURES_EVERY

    def measure(self, picture: Planes, time_s: float) -> Motion | None:
        """From the frame before. None at a cut, and for the first frame."""
        scale = picture.size[0] / WIDTH_PX
        height, before = max(THUMBNAIL_SHRINK, round(picture.size[1] / scale)), self._grey
        small, self._grey = picture.colour_and_grey(np.eye(2, 3) * scale, (WIDTH_PX, height))
        changed = 0 if before is None else int(np.count_nonzero(cv2.absdiff(before, self._grey) >= REPEAT_LEVEL))
        same = before is not None and changed <= REPEAT_SHARE * self._changed
        self._repeats = (self._repeats + 1) * same
        self._changed = self._changed if self.repeated else changed
        middle_px, spread_px = np.array([WIDTH_PX, height]) / 2, np.array([WIDTH_PX, height]) / 4
        if self.repeated:
            return Motion(np.eye(3), middle_px * scale, spread_px * scale)
        if before is not None and len(agreeing := self._follow(before, self._grey)):
            middle_px, spread_px = agreeing.mean(0), agreeing.std(0).clip(8)
        self._people = Motion(self._step, middle_px, spread_px).moved_boxes(self._people)
        if self._cuts.is_cut(small, self._grey, time_s, self._step, self._people) or before is None:
            self._step, self._features, self._people = np.eye(3), self._features[:0], self._people[:0]
            return None
        enlarge = np.diag([scale, scale, 1])
        return Motion(enlarge @ self._step @ np.linalg.inv(enlarge), middle_px * scale, spread_px * scale)

    def _follow(self, before: Picture, now: Picture) -> Floats:
        """Updates the step and returns the features that agree with it. With too few, the last step is kept."""
        self._age += 1
        if self._age >= FRESH_FEATURES_EVERY or len(self._features) < 2 * FEWEST_AGREEING:
            self._features, self._age = _features(before, self._people), 0
        if len(self._features) < FEWEST_AGREEING:
            return np.zeros((0, 2))
        flow = _flow(before, now, self._features, self._step)
        if len(flow.agreeing) < GUESSED_RIGHT_SHARE * len(self._features):
            # A pan can stop dead, as it does in a portrait crop that follows the ball.
            flow = max(flow, _flow(before, now, self._features, np.eye(3)), key=lambda one: len(one.agreeing))
        self._features = flow.features
        if len(flow.agreeing) < FEWEST_AGREEING:
            return np.zeros((0, 2))
        self._step = flow.step
        return flow.agreeing


class _Flow(NamedTuple):
    features: Points
    """In the later frame."""
    step: Floats
    agreeing: Floats


def _flow(before: Picture, now: Picture, features: Points, likely_step: Floats) -> _Flow:
    guess = (features @ likely_step[:2, :2].T + likely_step[:2, 2]).astype(np.float32)
    ends, found, _ = cv2.calcOpticalFlowPyrLK(
        before,
        now,
        features,
        guess,
        winSize=(15, 15),
        maxLevel=2,
        criteria=FLOW_UNTIL,
        flags=cv2.OPTFLOW_USE_INITIAL_FLOW,
    )
    start, moved = features[found.ravel() > 0], np.asarray(ends[found.ravel() > 0], np.float32)
    if len(start) < FEWEST_AGREEING:
        return _Flow(moved, np.eye(3), np.zeros((0, 2)))
    options = [_consensus(start, moved, np.ones(len(start), bool))]
    moving = np.linalg.norm(moved - start, axis=1) > STILL_PX
    if FEWEST_AGREEING <= moving.sum() < len(start) and len(options[0][1]) < PLAIN_SHARE * len(start):
        options.append(_consensus(start, moved, moving))
    # Captions stand still, and players and advertising boards move, but the ground fills most of the picture.
    return _Flow(moved, *max(options, key=lambda option: _spread(option[1], now.shape)))


def _consensus(start: Points, moved: Points, among: Flags) -> tuple[Floats, Floats]:
    """The step that most of those features agree on, and where they are."""
    start, moved = start[among], moved[among]
    tolerance_px = 0.25 + 0.06 * median(np.hypot(*(moved - start).T).tolist())
    step, agree = cv2.estimateAffinePartial2D(
        start, moved, ransacReprojThreshold=tolerance_px, maxIters=200, refineIters=2
    )
    if step is None:
        return np.eye(3), np.zeros((0, 2))
    return np.vstack([step, (0, 0, 1)]), np.asarray(start[agree.ravel() > 0], float)


def _spread(points: Floats, shape: tuple[int, ...]) -> float:
    """How many cells have any of the points. Captions keep to the top and the bottom, which count half."""
    cells = set(map(tuple, (points / shape[::-1] * CELLS).astype(int).tolist()))
    return sum(1 if 0 < row < CELLS[1] - 1 else 0.5 for _, row in cells)


def _features(grey: Picture, people: Floats) -> Points:
    corners = cv2.cornerMinEigenVal(grey, 5)
    for left, top, right, bottom in (people + np.array([-7, -7, 7, 7])).clip(0).astype(int):
        corners[top:bottom, left:right] = 0
    rows, columns = np.nonzero(
        (corners == cv2.dilate(corners, np.ones((13, 13), np.uint8))) & (corners > FAINTEST_CORNER)
    )
    cells = columns * CELLS[0] // grey.shape[1] + CELLS[0] * (rows * CELLS[1] // len(grey))
    order = np.lexsort((-corners[rows, columns], cells))
    best = order[np.arange(len(order)) - np.searchsorted(cells[order], cells[order]) < FEATURES_IN_CELL]
    return np.column_stack([columns[best], rows[best]]).astype(np.float32)
