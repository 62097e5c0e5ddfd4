"""Gathers a live source's packets into segments, each a small file that can be decoded alone."""

import io
import time
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

import av
from av.container import InputContainer

from touchline.shared.arrays import Picture
from touchline.shared.platform.cameras.live_sources import CameraError
from touchline.shared.vision.video import MOST_PIXELS, VideoFrame, pixel_aspect_of
from touchline.v1.pipeline_pb2 import Segment

LONGEST_GOP_S = 20.0
MOST_PACKETS = 2400
LARGEST_BYTES = 200_000_000
# A source's clock that jumps by more than this has started again.
JUMP_S = 5.0
# Sources often send a keyframe a hair under each second.
SHORTEST_SEGMENT_S = 1.0
SLACK_S = 0.05
UNSTAMPED = "mpjpeg"
MILLISECOND = Fraction(1, 1000)


@dataclass(frozen=True)
class Piece:
    content: bytes
    segment: Segment
    """With the file's stamps and its count of frames; and its span, in the source's own seconds."""


def first_picture(container: InputContainer, stream: av.VideoStream) -> Picture:
    if stream.cctx.width * stream.cctx.height > MOST_PIXELS:
        raise CameraError(
            f"The camera's picture is {stream.cctx.width} x {stream.cctx.height}, and the limit is 8192 x 4320."
        )
    for count, packet in enumerate(container.demux(stream)):
        for frame in packet.decode() if packet.is_keyframe or count else ():
            return VideoFrame(0, 0.0, frame, pixel_aspect_of(stream)).picture()
        if count > MOST_PACKETS:
            break
    raise CameraError("The camera sends no picture that can be decoded.")


def _tick(stream: av.VideoStream) -> Fraction:
    is_stamped = stream.container.format.name != UNSTAMPED and stream.time_base
    return Fraction(stream.time_base.num, stream.time_base.den) if is_stamped else MILLISECOND


def _timed(container: InputContainer, stream: av.VideoStream) -> "Iterator[av.Packet[av.VideoStream]]":
    """Motion JPEG has no stamps, and FFmpeg would invent 25 a second. Its frames are timed as they arrive."""
    stamp = 0
    for packet in container.demux(stream):
        if container.format.name == UNSTAMPED:
            packet.pts = stamp = max(round(time.monotonic() / MILLISECOND), stamp + 1)
        yield packet


def _piece(stream: av.VideoStream, packets: "list[av.Packet[av.VideoStream]]") -> Piece:
    """The last packet is the next segment's keyframe. It is there so that the motion into it can be measured."""
    tick, stamps, buffer = _tick(stream), [packet.pts or 0 for packet in packets], io.BytesIO()
    start_ms, end_ms = (round(stamp * tick * 1000) for stamp in (0, stamps[-1] - stamps[0]))
    with av.open(buffer, "w", "matroska") as file:
        copy = file.add_stream_from_template(stream)
        copy.time_base = MILLISECOND
        for order, packet in enumerate(packets):
            # Only the order of decoding is kept: sources leave its times out, or repeat them.
            own = av.Packet(bytes(packet))
            own.stream, own.time_base, own.is_keyframe = copy, tick, packet.is_keyframe
            own.pts, own.dts = stamps[order] - stamps[0], min(stamp - stamps[0] for stamp in stamps[order:])
            if own.pts >= 0:
                file.mux(own)
    segment = Segment(
        live=True, start_pts=start_ms, end_pts=end_ms, frames=sum(stamps[0] <= stamp < stamps[-1] for stamp in stamps)
    )
    segment.span.start_s, segment.span.end_s = (float(stamps[place] * tick) for place in (0, -1))
    return Piece(buffer.getvalue(), segment)


def pieces(container: InputContainer, stream: av.VideoStream) -> Iterator[Piece | None]:
    """None after each packet that ends no segment, so that the caller has a turn. Ends when the source does."""
    tick = _tick(stream)
    packets: list[av.Packet[av.VideoStream]] = []
    size_bytes = 0
    for packet in _timed(container, stream):
        if packet.pts is None or not packet.size or not (packets or packet.is_keyframe):
            yield None
            continue
        if packets and abs(packet.pts - (packets[-1].pts or 0)) * tick > JUMP_S:
            return
        packets.append(packet)
        size_bytes, length_s = size_bytes + packet.size, (packet.pts - (packets[0].pts or 0)) * tick
        if packet.is_keyframe and length_s >= SHORTEST_SEGMENT_S - SLACK_S:
            yield _piece(stream, packets)
            packets, size_bytes = [packet], packet.size
        elif length_s > LONGEST_GOP_S or len(packets) > MOST_PACKETS or size_bytes > LARGEST_BYTES:
            raise CameraError(
                f"The camera must send a keyframe at least every {LONGEST_GOP_S:g} s and 200 MB; each second is best."
            )
        else:
            yield None
