"""Cuts recordings into segments at their keyframes, without decoding them."""

import heapq
from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import dataclass
from itertools import groupby, pairwise
from pathlib import Path

import av

from touchline.errors import InputError
from touchline.shared.limits import LONGEST_VIDEO_S
from touchline.shared.vision.video import first_picture, open_video, stamp_of
from touchline.v1.pipeline_pb2 import Keyframe, Segment
from touchline.v1.setup_pb2 import Camera, MatchSetup

# Containers round their stated length, so only a clear shortfall counts as a truncation.
SHORTFALL_S = 0.5
SHORTEST_SEGMENT_S = 2.9
"""Detection begins afresh in each, with a thorough search. Three keyframes a second apart make one."""
LONGEST_SEGMENT_S = 12.0
"""Keyframes that are further apart are shared by several segments, so that no worker is held for long."""
LARGEST_LEAP_S = 600.0
"""A transport stream whose stamps leap on by more was joined from two recordings."""
SAME_SHAPE = 0.02


def match_segments(setup: MatchSetup, videos: Sequence[Path | str]) -> Iterator[Segment]:
    """Every camera's segments in order of their start. The same files always give the same sequence."""
    if setup.parts:
        for name, path in zip(setup.parts[1:], videos[1:], strict=True):
            _check_shape(setup, name, path)
        return _with_clicked(setup.cameras[0], _joined(setup, 0, list(zip(setup.parts, videos, strict=True))))
    cameras = [_joined(setup, index, [(setup.cameras[index].name, path)]) for index, path in enumerate(videos)]
    return heapq.merge(
        *map(_with_clicked, setup.cameras, cameras), key=lambda segment: (segment.span.start_s, segment.camera)
    )


def _with_clicked(camera: Camera, segments: Iterator[Segment]) -> Iterator[Segment]:
    if not camera.clicked:
        yield from segments
        return
    whole, holders = list(segments), []
    for frame in camera.clicked:
        holder = next((one for one in whole if frame.time_s + camera.offset_s < one.span.end_s), None)
        if holder is None:
            raise InputError(f"{camera.name} has clicks at {frame.time_s:g} s, which is after its end.")
        holders.append(copy(holder))
        holders[-1].ClearField("following")
    for segment in whole:
        segment.clicked.extend(holders)
        yield segment


def _check_shape(setup: MatchSetup, name: str, path: Path | str) -> None:
    (height, width), camera = first_picture(path).shape[:2], setup.cameras[0]
    if abs(width * camera.height / (height * camera.width) - 1) > SAME_SHAPE:
        raise InputError(
            f"{name} is {width} x {height}, and the first part {camera.width} x {camera.height}. Are they one camera's?"
        )


@dataclass(frozen=True)
class _Packet:
    stretch: int
    """Counts the times that the file's stamps have started again."""
    stamp: int
    is_keyframe: bool
    is_shown: bool
    byte: int


class _Scan:
    """Yields the video's packets from its first keyframe on; then knows of any damage."""

    def __init__(self, path: Path | str, name: str) -> None:
        self.container, self.stream = open_video(path)
        self.tick_s, self.name, self.damage = float(self.stream.time_base), name, ""
        self.frame_ticks = max(1, round(1 / float(self.stream.guessed_rate or 25) / self.tick_s))
        self.can_restart = self.container.format.name in ("mpegts", "mpeg")

    def _stated_end_s(self) -> float:
        if self.stream.duration is not None:
            return ((self.stream.start_time or 0) + self.stream.duration) * self.tick_s
        return (self.container.duration or 0) / av.time_base

    def __iter__(self) -> Iterator[_Packet]:
        end_s, latest, stretch = 0.0, None, 0
        with self.container:
            stated_s = self._stated_end_s()
            try:
                for packet in self.container.demux():
                    stamp, is_video = stamp_of(packet), packet.stream_index == self.stream.index
                    if stamp is None or not packet.time_base:
                        continue
                    if is_video or self.stream.duration is None:
                        end_s = max(end_s, float((stamp + (packet.duration or 0)) * packet.time_base))
                    if not is_video or (latest is None and not packet.is_keyframe):
                        continue
                    if packet.is_keyframe and latest is not None and self._restarts(stamp, latest):
                        if not self.can_restart:
                            self.damage = f"{self.name}: its timestamps run backwards after {end_s:.1f} s."
                            return
                        stretch, latest = stretch + 1, stamp
                    if packet.is_keyframe or self.can_restart:
                        latest = stamp if latest is None else max(latest, stamp)
                    yield _Packet(stretch, stamp, packet.is_keyframe, not packet.is_discard, packet.pos or 0)
            except av.FFmpegError:
                self.damage = f"{self.name} is damaged after {end_s:.1f} s."
        if not (self.damage or stretch) and stated_s - end_s > SHORTFALL_S:
            self.damage = f"{self.name} is truncated: it stops at {end_s:.1f} s of {stated_s:.1f} s."

    def _restarts(self, stamp: int, latest: int) -> bool:
        return stamp <= latest or (self.can_restart and (stamp - latest) * self.tick_s > LARGEST_LEAP_S)


def _stretch(scan: _Scan, packets: Iterator[_Packet]) -> Iterator[Segment]:
    """With stamps and counts of frames only."""
    keyframes: list[_Packet] = []
    passed_over: list[_Packet] = []
    shown: list[int] = []

    def cut(end: int) -> Iterator[Segment]:
        keyframe = keyframes.pop(0)
        inside = sorted(stamp for stamp in shown if keyframe.stamp <= stamp < end)
        shown[:] = [stamp for stamp in shown if stamp >= end]
        if not inside:
            raise InputError(f"{scan.name} has no frames with timestamps.")
        length_s = (end - inside[0]) * scan.tick_s
        count = min(int(2 * length_s / LONGEST_SEGMENT_S), len(inside)) if length_s > LONGEST_SEGMENT_S else 1
        stamps, edges = [*inside, end], [len(inside) * share // count for share in range(count + 1)]
        for first, last in pairwise(edges):
            yield Segment(
                keyframe_pts=keyframe.stamp,
                start_pts=stamps[first],
                end_pts=stamps[last],
                frames=last - first,
                keyframe_byte=keyframe.byte + 1,
                keyframes=[
                    Keyframe(after_frames=inside.index(one.stamp) - first, pts=one.stamp, byte=one.byte + 1)
                    for one in passed_over
                    if stamps[first] < one.stamp < stamps[last]
                ],
            )
        passed_over[:] = [one for one in passed_over if one.stamp >= end]

    for packet in packets:
        if packet.is_keyframe and not shown:
            keyframes[:] = [packet]
        elif (
            packet.is_keyframe
            and packet.is_shown
            and (packet.stamp - max(keyframes[-1].stamp, min(shown))) * scan.tick_s >= SHORTEST_SEGMENT_S
        ):
            keyframes.append(packet)
            # An open GOP's first frames come after its keyframe in the file, so a segment waits for one more.
            if len(keyframes) == 3:
                yield from cut(keyframes[1].stamp)
        elif packet.is_keyframe and packet.is_shown:
            passed_over.append(packet)
        if packet.is_shown:
            shown.append(packet.stamp)
    if len(keyframes) == 2:
        yield from cut(keyframes[1].stamp)
    yield from cut(max(shown, default=0) + scan.frame_ticks)


def _stretches(name: str, path: Path | str) -> Iterator[tuple[float, list[Segment]]]:
    """Each run of stamps in one file: the length of its tick, and its segments."""
    scan = _Scan(path, name)
    found = [list(_stretch(scan, packets)) for _, packets in groupby(scan, lambda packet: packet.stretch)]
    if not found:
        raise InputError(f"{name} has no frames with timestamps.")
    found[-1][-1].damage = scan.damage
    for number, segments in enumerate(found):
        segments[0].note = f"{name}: its timestamps jump, and what follows was joined on." if number else ""
        for segment in segments:
            segment.path, segment.origin_pts = (
                path if isinstance(path, str) else str(path.resolve()),
                segments[0].start_pts,
            )
            segment.keyframe_byte *= len(found) > 1
            for keyframe in segment.keyframes:
                keyframe.byte *= len(found) > 1
        yield scan.tick_s, segments


def _joined(setup: MatchSetup, camera: int, parts: list[tuple[str, Path | str]]) -> Iterator[Segment]:
    """Each part, and each run of stamps within one, begins where the last one ended."""
    offset_s, first_frame, held = setup.cameras[camera].offset_s, 0, None
    for tick_s, segments in (stretch for part in parts for stretch in _stretches(*part)):
        for segment in segments:
            segment.camera, segment.first_frame, segment.offset_s = camera, first_frame, offset_s
            segment.span.start_s = round(offset_s + (segment.start_pts - segment.origin_pts) * tick_s, 6)
            segment.span.end_s = round(offset_s + (segment.end_pts - segment.origin_pts) * tick_s, 6)
            if segment.span.end_s - setup.cameras[camera].offset_s > LONGEST_VIDEO_S:
                raise InputError(
                    f"{parts[0][0]} runs for more than {LONGEST_VIDEO_S // 3600} hours, which is the limit."
                )
            if held and segment is segments[0]:
                held.following.CopyFrom(segment)
            if held:
                yield held
            held, first_frame = segment, first_frame + segment.frames
        offset_s = segments[-1].span.end_s
    assert held is not None
    held.last = True
    yield held
