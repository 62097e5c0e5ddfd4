"""Measures how the whole picture moves from one frame to the next, and notices cuts and wipes."""

from collections import deque

import cv2
import numpy as np

from touchline.shared.arrays import Floats, Picture

WIDTH_PX = 480
FEATURES_IN_BAND, BANDS = 30, 4
FEWEST_AGREEING = 10
FRESH_FEATURES_EVERY = 8
# A wipe or a dissolve changes little from frame to frame, so pictures this far apart are compared.
COMPARED_OVER_S = 0.16
CHANGED_LEVEL, CUT_SHARE = 22, 0.3
THUMBNAIL_SHRINK = 8
REPEAT_LEVEL, MOST_REPEATS = 14, 2


class MotionMeter:
    """Lives for one segment."""

    def __init__(self) -> None:
        self._grey: Picture | None = None
        self._features = np.zeros((0, 2), np.float32)
        self._step = np.eye(3)
        self._age = self._repeats = 0
        self._people = np.zeros((0, 4))
        self._recent: deque[tuple[float, Picture, Floats]] = deque()

    @property
    def repeated(self) -> bool:
        """The last frame repeats the one before, as when a rate was raised. Many repeats are a still scene."""
        return 0 < self._repeats <= MOST_REPEATS

    def avoid(self, people: Floats, picture: Picture) -> None:
        """Players have the best corners in the picture, and all run the same way."""
        self._people = people[:, :4] * WIDTH_PX / picture.shape[1]
        self._age = FRESH_FEATURES_EVERY

    def measure(self, picture: Picture, time_s: float) -> Floats | None:
        """The motion from the frame before, as `Frame.motion` holds it. None at a cut, and for the first frame."""
        scale = picture.shape[1] / WIDTH_PX
        height = max(THUMBNAIL_SHRINK, round(picture.shape[0] / scale))
        small = cv2.resize(cv2.resize(picture, (2 * WIDTH_PX, 2 * height)), (WIDTH_PX, height))
        before, self._grey = self._grey, np.asarray(cv2.cvtColor(small, cv2.COLOR_BGR2GRAY), np.uint8)
        share = 1 / THUMBNAIL_SHRINK
        thumbnail = np.asarray(cv2.resize(small, None, fx=share, fy=share, interpolation=cv2.INTER_AREA), np.uint8)
        same = before is not None and cv2.norm(before, self._grey, cv2.NORM_INF) < REPEAT_LEVEL
        self._repeats = (self._repeats + 1) * same
        support = np.array([WIDTH_PX / 2, height / 2, WIDTH_PX / 4, height / 4])
        if before is not None and len(agreeing := self._follow(before, self._grey)):
            support = np.append(agreeing.mean(0), agreeing.std(0).clip(8))
        if self._is_cut(thumbnail, time_s) or before is None:
            self._step, self._features = np.eye(3), self._features[:0]
            return None
        return np.append(self._step[:2] * (1, 1, scale), support * scale)

    def _follow(self, before: Picture, now: Picture) -> Floats:
        """Updates the step and returns the features that agree with it. With too few, the last step is kept."""
        self._age += 1
        if self._age >= FRESH_FEATURES_EVERY or len(self._features) < 2 * FEWEST_AGREEING:
            self._features, self._age = _features(before, self._people), 0
        if len(self._features) < FEWEST_AGREEING:
            return np.zeros((0, 2))
        guess = (self._features @ self._step[:2, :2].T + self._step[:2, 2]).astype(np.float32)
        moved, found, _ = cv2.calcOpticalFlowPyrLK(
            before, now, self._features, guess, winSize=(15, 15), maxLevel=2, flags=cv2.OPTFLOW_USE_INITIAL_FLOW
        )
        start, self._features = self._features[found.ravel() > 0], np.asarray(moved[found.ravel() > 0], np.float32)
        if len(start) < FEWEST_AGREEING:
            return np.zeros((0, 2))
        # Captions stand still, and players and advertising boards move, but most of the picture is the ground.
        tolerance_px = 0.25 + 0.06 * float(np.median(np.linalg.norm(self._features - start, axis=1)))
        step, agree = cv2.estimateAffinePartial2D(start, self._features, ransacReprojThreshold=tolerance_px)
        if step is None or agree.sum() < FEWEST_AGREEING:
            return np.zeros((0, 2))
        self._step = np.vstack([step, (0, 0, 1)])
        return np.asarray(start[agree.ravel() > 0], float)

    def _is_cut(self, thumbnail: Picture, time_s: float) -> bool:
        self._recent = deque((at_s, old, self._step @ moved) for at_s, old, moved in self._recent)
        while len(self._recent) > 1 and time_s - self._recent[0][0] > COMPARED_OVER_S + 1e-3:
            self._recent.popleft()
        cut = False
        if self._recent:
            _, old, moved = self._recent[0]
            matrix = moved[:2] * (1, 1, 1 / THUMBNAIL_SHRINK)
            expected = cv2.warpAffine(
                old, matrix, thumbnail.shape[1::-1], thumbnail.copy(), borderMode=cv2.BORDER_TRANSPARENT
            )
            cut = bool((cv2.absdiff(expected, thumbnail).max(-1) > CHANGED_LEVEL).mean() > CUT_SHARE)
        if cut:
            self._recent.clear()
        self._recent.append((time_s, thumbnail, np.eye(3)))
        return cut


def _features(grey: Picture, people: Floats) -> np.typing.NDArray[np.float32]:
    """The same number from each band of the picture, so that the crowd does not outvote the grass."""
    found, height = [np.zeros((0, 2), np.float32)], len(grey) // BANDS
    free = np.full_like(grey, 255)
    for left, top, right, bottom in (people + np.array([-7, -7, 7, 7])).clip(0).astype(int):
        free[top:bottom, left:right] = 0
    for top in range(0, BANDS * height, max(height, 1)):
        band = np.s_[top : top + height]
        corners = cv2.goodFeaturesToTrack(grey[band], FEATURES_IN_BAND, 0.01, 20, mask=free[band], blockSize=5)
        if corners is not None:
            found.append(np.asarray(corners.reshape(-1, 2) + np.array([0, top]), np.float32))
    return np.concatenate(found)
