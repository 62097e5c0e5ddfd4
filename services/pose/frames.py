"""Decodes the frames that close looks ask for, carrying on from where the last window stopped."""

from collections import OrderedDict
from collections.abc import Generator, Iterator
from contextlib import suppress
from copy import copy
from dataclasses import dataclass, field

import av

from touchline.shared.vision.decoding import Decoder, from_keyframe
from touchline.shared.vision.video import VideoFrame
from touchline.v1.pipeline_pb2 import Segment

MOST_OPEN = 4
# One window's looks may begin before the last one's ended.
KEPT_FRAMES = 20
KEPT_PIXELS = 45_000_000


@dataclass
class _Cursor:
    segment: Segment
    frames: Generator[VideoFrame, None, None]
    next_number: int
    recent: OrderedDict[int, VideoFrame] = field(default_factory=OrderedDict)

    def reaches(self, segment: Segment, number: int) -> bool:
        """With no more work than starting from the frame's own keyframe would take."""
        ahead = from_keyframe(segment, number).first_frame <= self.next_number <= number
        return segment == self.segment and (ahead or number in self.recent)


class Frames:
    """It keeps one place in each file. What it holds between calls changes only how long they take."""

    def __init__(self) -> None:
        self._open: OrderedDict[str, _Cursor] = OrderedDict()
        self._decoder = Decoder()

    def close(self) -> None:
        self._open.clear()
        self._decoder.close()

    def read(self, segment: Segment, numbers: list[int]) -> Iterator[VideoFrame]:
        """`numbers` ascend. Frames that cannot be decoded are left out: detection has reported them."""
        cursor = self._open.pop(segment.path, None)
        for number in numbers:
            if cursor is None or not cursor.reaches(segment, number):
                if cursor:
                    cursor.frames.close()
                rest = from_keyframe(segment, number)
                cursor = _Cursor(copy(segment), self._decoder.decode(rest), rest.first_frame)
            with suppress(av.FFmpegError):
                while cursor.next_number <= number and (frame := next(cursor.frames, None)):
                    cursor.recent[frame.number], cursor.next_number = frame, frame.number + 1
                    pixels = frame.decoded.width * frame.decoded.height
                    if len(cursor.recent) > min(KEPT_FRAMES, KEPT_PIXELS / pixels):
                        cursor.recent.popitem(last=False)
            if number in cursor.recent:
                yield cursor.recent[number]
        if cursor:
            self._open[segment.path] = cursor
        while len(self._open) > MOST_OPEN:
            self._open.popitem(last=False)
