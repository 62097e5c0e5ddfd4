"""Cuts recordings into segments at their keyframes, without decoding them."""

import heapq
from collections.abc import Iterator, Sequence
from pathlib import Path

import av

from touchline.shared.errors import InputError
from touchline.shared.limits import LONGEST_VIDEO_S, SHORTEST_SEGMENT_S
from touchline.shared.vision.video import open_video, stamp_of
from touchline.v1.football_pb2 import Span
from touchline.v1.pipeline_pb2 import Segment
from touchline.v1.setup_pb2 import MatchSetup

# Containers round their stated length, so only a clear shortfall counts as a truncation.
SHORTFALL_S = 0.5


def match_segments(setup: MatchSetup, videos: Sequence[Path | str]) -> Iterator[Segment]:
    """Every camera's segments in order of their start. The same files always give the same sequence."""
    cameras = [_segments(path, index, setup) for index, path in enumerate(videos)]
    return heapq.merge(*cameras, key=lambda segment: (segment.span.start_s, segment.camera))


class _Scan:
    """Yields the stamp of each packet and whether it is a keyframe or shown; then knows of any damage."""

    def __init__(self, path: Path | str, name: str) -> None:
        self.container, self.stream = open_video(path)
        assert self.stream.time_base is not None
        self.tick_s, self.name, self.damage = float(self.stream.time_base), name, ""
        self.frame_ticks = max(1, round(1 / float(self.stream.guessed_rate or 25) / self.tick_s))

    def _stated_end_s(self) -> float:
        if self.stream.duration is not None:
            return ((self.stream.start_time or 0) + self.stream.duration) * self.tick_s
        return (self.container.duration or 0) / av.time_base

    def __iter__(self) -> Iterator[tuple[int, bool, bool]]:
        end_s, keyframe = 0.0, None
        with self.container:
            stated_s = self._stated_end_s()
            try:
                for packet in self.container.demux():
                    stamp = stamp_of(packet)
                    if stamp is None or packet.stream.time_base is None:
                        continue
                    is_video = packet.stream.index == self.stream.index
                    if is_video or self.stream.duration is None:
                        end_s = max(end_s, float((stamp + (packet.duration or 0)) * packet.stream.time_base))
                    if not is_video:
                        continue
                    if packet.is_keyframe:
                        if keyframe is not None and stamp <= keyframe:
                            self.damage = f"{self.name}: its timestamps run backwards after {end_s:.1f} s."
                            return
                        keyframe = stamp
                    if keyframe is not None:
                        yield stamp, packet.is_keyframe, not packet.is_discard
            except av.FFmpegError:
                self.damage = f"{self.name} is damaged after {end_s:.1f} s."
        if not self.damage and stated_s - end_s > SHORTFALL_S:
            self.damage = f"{self.name} is truncated: it stops at {end_s:.1f} s of {stated_s:.1f} s."


def _segments(path: Path | str, camera: int, setup: MatchSetup) -> Iterator[Segment]:
    name, offset_s = setup.cameras[camera].name, setup.cameras[camera].offset_s
    scan = _Scan(path, name)
    keyframes: list[int] = []
    shown: list[int] = []
    origin, first_frame = None, 0

    def cut(end: int) -> Segment:
        nonlocal origin, first_frame, shown
        inside = [stamp for stamp in shown if keyframes[0] <= stamp < end]
        if not inside:
            raise InputError(f"{name} has no frames with timestamps.")
        shown = [stamp for stamp in shown if stamp >= end]
        origin = min(inside) if origin is None else origin
        start = max(origin, keyframes[0])
        start_s, end_s = ((stamp - origin) * scan.tick_s for stamp in (start, end))
        if end_s > LONGEST_VIDEO_S:
            raise InputError(f"{name} runs for more than {LONGEST_VIDEO_S // 3600} hours, which is the limit.")
        first_frame += len(inside)
        return Segment(
            camera=camera,
            path=path if isinstance(path, str) else str(path.resolve()),
            keyframe_pts=keyframes.pop(0),
            start_pts=start,
            end_pts=end,
            origin_pts=origin,
            first_frame=first_frame - len(inside),
            frames=len(inside),
            span=Span(start_s=round(start_s + offset_s, 6), end_s=round(end_s + offset_s, 6)),
            offset_s=offset_s,
        )

    for stamp, is_keyframe, is_shown in scan:
        if is_keyframe and not shown:
            keyframes = [stamp]
        elif is_keyframe and is_shown and (stamp - max(keyframes[-1], min(shown))) * scan.tick_s >= SHORTEST_SEGMENT_S:
            keyframes.append(stamp)
            # An open GOP's first frames come after its keyframe in the file, so a segment waits for one more.
            if len(keyframes) == 3:
                yield cut(keyframes[1])
        if is_shown:
            shown.append(stamp)
    if len(keyframes) == 2:
        yield cut(keyframes[1])
    last = cut(max(shown, default=0) + scan.frame_ticks)
    last.last, last.damage = True, scan.damage
    yield last
