"""Decodes the frames that close looks ask for, carrying on from where the last window stopped."""

from collections import OrderedDict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field

import av

from touchline.shared.video import VideoFrame, decode
from touchline.v1.pipeline_pb2 import Segment

MOST_OPEN = 4
# One window's looks may begin before the last one's ended.
KEPT_FRAMES, KEPT_PIXELS = 20, 45_000_000


@dataclass
class _Cursor:
    frames: Iterator[VideoFrame]
    next_number: int
    recent: OrderedDict[int, VideoFrame] = field(default_factory=OrderedDict)


class Frames:
    """What it holds between calls changes only how long they take."""

    def __init__(self) -> None:
        self._open: OrderedDict[tuple[str, int], _Cursor] = OrderedDict()

    def read(self, segment: Segment, numbers: list[int]) -> Iterator[VideoFrame]:
        """`numbers` ascend. Frames that cannot be decoded are left out: detection has reported them."""
        # Moving on to a later segment ends all use of this camera's earlier ones but the last.
        for stale in [key for key in self._open if key[0] == segment.path and key[1] < segment.first_frame][:-1]:
            del self._open[stale]
        key = segment.path, segment.first_frame
        cursor = self._open.pop(key, None)
        if cursor is None or (numbers[0] < cursor.next_number and numbers[0] not in cursor.recent):
            cursor = _Cursor(decode(segment), segment.first_frame)
        for number in numbers:
            with suppress(av.FFmpegError):
                while cursor.next_number <= number and (frame := next(cursor.frames, None)):
                    cursor.recent[frame.number], cursor.next_number = frame, frame.number + 1
                    if len(cursor.recent) > min(
                        KEPT_FRAMES, KEPT_PIXELS / (frame.decoded.width * frame.decoded.height)
                    ):
                        cursor.recent.popitem(last=False)
            if number in cursor.recent:
                yield cursor.recent[number]
        self._open[key] = cursor
        while len(self._open) > MOST_OPEN:
            self._open.popitem(last=False)
