"""Decodes a segment into frames with their true times."""

import heapq
import threading
from collections.abc import Callable, Generator, Iterator
from contextlib import closing, suppress
from copy import copy
from dataclasses import dataclass
from itertools import dropwhile, islice
from pathlib import Path

import av

from touchline.errors import InputError
from touchline.shared.limits import LONGEST_VIDEO_S
from touchline.shared.platform.threads import for_one_stage
from touchline.shared.vision.video import (
    MOST_PIXELS,
    VideoFrame,
    lacks_presentation_times,
    open_video,
    pixel_aspect_of,
    stamp_of,
)
from touchline.v1.pipeline_pb2 import Segment

EARLIER_S = (0, 3, 20)
"""Some containers seek loosely, and with intra-refresh a keyframe needs those before it."""
MOST_OPEN = 4
HALF_FRAME_S = 0.008
"""A time that is written down may be this much after its frame's."""


@dataclass(frozen=True)
class _Stamped:
    stamp: int
    tick_s: float
    decoded: av.VideoFrame
    pixel_aspect: float


def _frames_from(segment: Segment, earlier_s: float | None, threads: int = 1) -> Generator[_Stamped, None, None]:
    """To the end of the file. With no `earlier_s`, from its start."""
    container, stream = open_video(segment.path)
    with container:
        stream.cctx.thread_type, stream.cctx.thread_count = "AUTO", threads
        stream.cctx.options = {"max_pixels": str(MOST_PIXELS)}
        if segment.keyframe_byte:
            container.seek(segment.keyframe_byte - 1, unsupported_byte_offset=True)
        elif earlier_s is not None and segment.keyframe_pts > segment.origin_pts:
            container.seek(segment.keyframe_pts - int(earlier_s / stream.time_base), stream=stream)
        waiting: list[int] = []
        for packet in dropwhile(
            lambda packet: not packet.is_keyframe or stamp_of(packet) is None, container.demux(stream)
        ):
            if lacks_presentation_times(packet) and packet.dts is not None:
                heapq.heappush(waiting, packet.dts)
            for frame in packet.decode():
                if (stamp := heapq.heappop(waiting) if waiting else frame.pts) is not None:
                    yield _Stamped(stamp, float(stream.time_base), frame, pixel_aspect_of(stream))


@dataclass
class _Cursor:
    frames: Generator[_Stamped, None, None]
    next: _Stamped | None

    @staticmethod
    def before(segment: Segment, threads: int) -> "_Cursor":
        for earlier_s in EARLIER_S:
            frames = _frames_from(segment, earlier_s, threads)
            if (first := next(frames, None)) and first.stamp <= segment.start_pts:
                return _Cursor(frames, first)
            frames.close()
        frames = _frames_from(segment, 0 if first else None, threads)
        return _Cursor(frames, next(frames, None))

    def reaches(self, segment: Segment) -> bool:
        """With no more work than a seek would take."""
        return self.next is not None and segment.keyframe_pts <= self.next.stamp <= segment.start_pts


class Decoder:
    """It goes on from where it stopped in each file, which changes only how long a segment takes."""

    def __init__(self, threads: int = 0) -> None:
        """By default it leaves cores for the other stages."""
        self._threads = threads or for_one_stage()
        self._cursors: dict[tuple[str, float], _Cursor] = {}
        self._turn = threading.Lock()

    def close(self) -> None:
        with self._turn:
            self._cursors.clear()

    def decode(
        self, segment: Segment, one_more: bool = False, on_frame: Callable[[], object] = lambda: None
    ) -> Generator[VideoFrame, None, None]:
        """`on_frame` is called for each frame before the segment that has to be decoded to reach it."""
        if not segment.path:
            return
        key, end = (segment.path, segment.offset_s), segment.first_frame + segment.frames
        with self._turn:
            cursor = self._cursors.pop(key, None)
        cursor, number = (
            cursor if cursor and cursor.reaches(segment) else _Cursor.before(segment, self._threads),
            segment.first_frame,
        )
        try:
            while cursor.next and cursor.next.stamp < segment.end_pts and number < end:
                if cursor.next.stamp < segment.start_pts:
                    on_frame()
                else:
                    yield _timed(segment, number, cursor.next)
                    number += 1
                cursor.next = _next_or_none(cursor) if number == end else next(cursor.frames, None)
            if one_more and segment.HasField("following"):
                yield from islice(self.decode(segment.following), 1)
            elif one_more and cursor.next and cursor.next.stamp >= segment.end_pts:
                yield _timed(segment, number, cursor.next)
        except av.FFmpegError:
            cursor.next = None
            raise
        finally:
            with self._turn:
                self._cursors = dict([*self._cursors.items(), (key, cursor)][-MOST_OPEN:])


def _next_or_none(cursor: _Cursor) -> _Stamped | None:
    """Damage just after a segment is the next one's to report."""
    try:
        return next(cursor.frames, None)
    except av.FFmpegError:
        return None


def _timed(segment: Segment, number: int, frame: _Stamped) -> VideoFrame:
    since_s = (frame.stamp - segment.origin_pts) * frame.tick_s
    return VideoFrame(number, round(since_s + segment.offset_s, 6), frame.decoded, frame.pixel_aspect)


def from_keyframe(segment: Segment, number: int) -> Segment:
    """The rest of the segment, from the last keyframe up to the frame with that number."""
    rest = copy(segment)
    del rest.keyframes[:]
    for keyframe in (one for one in segment.keyframes if segment.first_frame + one.after_frames <= number):
        rest.keyframe_pts, rest.start_pts, rest.keyframe_byte = keyframe.pts, keyframe.pts, keyframe.byte
        rest.first_frame = segment.first_frame + keyframe.after_frames
        rest.frames = segment.frames - keyframe.after_frames
    return rest


def decode(segment: Segment) -> Iterator[VideoFrame]:
    return Decoder().decode(segment)


def frame_at(path: Path | str, time_s: float) -> VideoFrame:
    """The first that is not over by that time of the file's own."""
    whole = Segment(path=str(path if isinstance(path, str) else path.resolve()))
    open_video(path)[0].close()
    with closing(_frames_from(whole, None)) as frames:
        first = next(frames, None)
    if first and 0 <= time_s <= LONGEST_VIDEO_S:
        whole.origin_pts, whole.frames, whole.end_pts = first.stamp, 1, 2**62
        whole.keyframe_pts = whole.start_pts = first.stamp + round(max(time_s - HALF_FRAME_S, 0) / first.tick_s)
        with suppress(av.FFmpegError, StopIteration):
            return next(decode(whole))
    raise InputError(f"The video has no frame at {time_s:g} s.")
