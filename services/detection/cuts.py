"""Notices cuts, wipes and dissolves. Fast movement in a close-up, a flash and a caption are none of these.

Each test compares a change with the changes just before it, since a cut is sudden and movement is not.
The levels are read off broadcast clips and close-ups with known cuts.
"""

from collections import deque
from dataclasses import dataclass

import cv2
import numpy as np

from touchline.shared.arrays import Floats, Picture
from touchline.shared.geometry import boxes

RECENT_S = 0.3
GRADUAL_OVER_S = 0.2
"""A wipe or a dissolve changes little from frame to frame, so pictures this far apart are compared."""
NEW_COLOURS_SHARE = 0.12
"""Of the colour histogram, in one frame. Cuts move 0.2 or more, and the fastest close-ups 0.12."""
NEW_TEXTURE_SHARE = 0.35
"""Of the fine detail that the picture's motion does not explain. Wide shots stay below this."""
ALL_NEW_TEXTURE_SHARE = 0.55
SUDDEN_RATIO = 2.0
WIPED_COLOURS_SHARE = 0.4
WIPED_AREA_SHARE = 0.3
STEADY_AREA_SHARE = 0.06
CHANGED_LEVEL = 22
THUMBNAIL_SHRINK = 8
VANISHED_DETAIL_SHARE = 0.5
"""A box that keeps less of its detail from one frame to the next has lost its player."""
VANISHED_PEOPLE_SHARE = 0.35
"""Keepers and bystanders stay where they were, and some boxes are of things that never move."""
FEWEST_PEOPLE = 5


@dataclass(frozen=True)
class _Change:
    colours: float
    texture: float
    area: float
    """The share of the picture that differs from `GRADUAL_OVER_S` ago."""


@dataclass
class _Frame:
    time_s: float
    histogram: Floats
    detail: Floats
    thumbnail: Floats
    to_now: Floats
    change: _Change | None = None


def _summary(small: Picture, grey: Picture, time_s: float) -> _Frame:
    counts = cv2.calcHist([np.ascontiguousarray(small[::4, ::4])], [0, 1, 2], None, [6] * 3, [0, 256] * 3).ravel()
    half = cv2.pyrDown(grey).astype(np.float32)
    detail = np.clip(half - cv2.blur(half, (7, 7)), -8, 8)
    shrunk = cv2.resize(small, None, fx=1 / THUMBNAIL_SHRINK, fy=1 / THUMBNAIL_SHRINK, interpolation=cv2.INTER_AREA)
    # Evened, so that a change of exposure is no change.
    thumbnail = shrunk.astype(np.float32) * np.float32(110 / (shrunk.mean() + 1))
    return _Frame(time_s, np.asarray(counts / counts.sum()), np.asarray(detail), np.asarray(thumbnail), np.eye(3))


def _carried(old: Floats, now: Floats, to_now: Floats, shrink: int) -> Floats:
    """Where the old picture does not reach, it is taken to agree with the new."""
    matrix = to_now[:2] * (1, 1, 1 / shrink)
    return np.asarray(cv2.warpAffine(old, matrix, now.shape[1::-1], now.copy(), borderMode=cv2.BORDER_TRANSPARENT))


def _new_colours(old: _Frame, now: _Frame) -> float:
    return float(np.abs(now.histogram - old.histogram).sum() / 2)


def _people_vanished(before: Floats, now: Floats, people: Floats) -> bool:
    """The only sign of a jump in time under one camera."""
    edges = (boxes.edges(people) / 2 + (0, 0, 1, 1)).clip(0, now.shape[::-1] * 2).astype(int).tolist()
    parts = [np.s_[top:bottom, left:right] for left, top, right, bottom in edges if right > left and bottom > top]
    kept = sorted(cv2.norm(now[part]) / (cv2.norm(before[part]) + 1) for part in parts)
    return len(kept) >= FEWEST_PEOPLE and kept[round(VANISHED_PEOPLE_SHARE * (len(kept) - 1))] < VANISHED_DETAIL_SHARE


class CutDetector:
    def __init__(self) -> None:
        self._recent: deque[_Frame] = deque()

    def is_cut(self, small: Picture, grey: Picture, time_s: float, step: Floats, people: Floats) -> bool:
        """`step` is the motion from the frame before, and `people` are boxes, both in `small`'s pixels."""
        now = _summary(small, grey, time_s)
        for frame in self._recent:
            frame.to_now = step @ frame.to_now
        while len(self._recent) > 1 and time_s - self._recent[0].time_s > RECENT_S + GRADUAL_OVER_S:
            self._recent.popleft()
        cut = bool(self._recent) and self._differs(now, people)
        if cut:
            self._recent.clear()
            now.change = None
        self._recent.append(now)
        return cut

    def _differs(self, now: _Frame, people: Floats) -> bool:
        last = self._recent[-1]
        older = next((frame for frame in self._recent if now.time_s - frame.time_s <= GRADUAL_OVER_S + 1e-3), last)
        expected = _carried(last.detail, now.detail, last.to_now, 2)
        unexplained = cv2.norm(expected, now.detail, cv2.NORM_L1)
        changed = np.abs(_carried(older.thumbnail, now.thumbnail, older.to_now, THUMBNAIL_SHRINK) - now.thumbnail)
        now.change = change = _Change(
            _new_colours(last, now),
            unexplained / (cv2.norm(expected, cv2.NORM_L1) + cv2.norm(now.detail, cv2.NORM_L1) + 1),
            float((changed.max(-1) > CHANGED_LEVEL).mean()),
        )
        recent = [frame.change for frame in self._recent if frame.change and now.time_s - frame.time_s <= RECENT_S]
        earlier = [frame.change for frame in self._recent if frame.change and frame.time_s <= older.time_s]
        usual_colours = max((one.colours for one in recent), default=0.0)
        usual_texture = max((one.texture for one in recent), default=1.0)
        was_steady = max((one.area for one in earlier), default=1.0) < STEADY_AREA_SHARE
        if change.texture > max(ALL_NEW_TEXTURE_SHARE, SUDDEN_RATIO * usual_texture):
            return True
        if change.texture > NEW_TEXTURE_SHARE and change.colours > max(NEW_COLOURS_SHARE, SUDDEN_RATIO * usual_colours):
            return True
        if change.area > WIPED_AREA_SHARE and (was_steady or _new_colours(older, now) > WIPED_COLOURS_SHARE):
            return True
        return _people_vanished(expected, now.detail, people)
