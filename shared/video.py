"""Opens video files, and decodes a segment into upright frames with their true times."""

import heapq
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import av
import numpy as np
from av.container import InputContainer
from av.stream import Disposition

from touchline.shared.arrays import Picture
from touchline.shared.errors import InputError
from touchline.v1.pipeline_pb2 import Segment

# Playlists are left out: they make FFmpeg open other files and addresses.
_CONTAINERS = "mov,matroska,avi,mpegts,mpeg,flv,asf,ogg,mxf,ivf,nut,dv,yuv4mpegpipe"
MOST_PIXELS = 8192 * 4320


@dataclass(frozen=True)
class VideoFrame:
    number: int
    time_s: float
    decoded: av.VideoFrame

    def picture(self) -> Picture:
        return _upright(self.decoded)


def _upright(frame: av.VideoFrame) -> Picture:
    pixels = frame.to_ndarray(format="bgr24")
    return np.ascontiguousarray(np.rot90(pixels, round(frame.rotation / 90)), np.uint8)


def open_video(path: Path) -> tuple[InputContainer, av.VideoStream]:
    if not path.is_file():
        raise InputError(f"{path} is a folder, not a video." if path.is_dir() else f"{path} does not exist.")
    if path.stat().st_size == 0:
        raise InputError(f"{path} is empty.")
    try:
        container = av.open(str(path.resolve()), options={"format_whitelist": _CONTAINERS}, metadata_errors="replace")
    except PermissionError as error:
        raise InputError(f"Cannot read {path}: permission denied.") from error
    except av.FFmpegError as error:
        raise InputError(f"{path} cannot be read: it is not a video, or it was cut short before its index.") from error
    for stream in container.streams.video:
        if not stream.disposition & Disposition.attached_pic:
            return container, stream
    container.close()
    raise InputError(f"{path} has no video stream.")


def picture_size(path: Path) -> tuple[int, int]:
    """The width and height of the upright picture."""
    container, stream = open_video(path)
    with container:
        if stream.codec_context is None:
            raise InputError(f"{path} uses a video codec that FFmpeg cannot decode.")
        if stream.width * stream.height > MOST_PIXELS:
            raise InputError(f"{path} is {stream.width} x {stream.height}, and the limit is 8192 x 4320.")
        try:
            height, width = _upright(next(container.decode(stream))).shape[:2]
        except (StopIteration, av.FFmpegError) as error:
            raise InputError(f"{path} has no frame that can be decoded: it is damaged or cut short.") from error
    return width, height


def _lacks_presentation_times(packet: av.Packet) -> bool:  # type: ignore[type-arg]
    """AVI stores none, and FFmpeg works them out for older codecs only. Decoding times are then the same set."""
    stream = packet.stream
    return stream.container.format.name == "avi" and stream.type == "video" and stream.name in ("h264", "hevc")


def stamp_of(packet: av.Packet) -> int | None:  # type: ignore[type-arg]
    return packet.dts if _lacks_presentation_times(packet) or packet.pts is None else packet.pts


def _packets_from(segment: Segment) -> Iterator[av.Packet]:  # type: ignore[type-arg]
    """Some containers seek loosely, so this seeks ever earlier until the segment's keyframe is still ahead."""
    for early_s in (0, 2, 20, None):
        container, stream = open_video(Path(segment.path))
        with container:
            stream.thread_type = "AUTO"
            assert stream.time_base is not None
            if early_s is not None and segment.first_frame > 0:
                container.seek(segment.keyframe_pts - int(early_s / stream.time_base), stream=stream)
            packets = container.demux(stream)
            for packet in packets:
                stamp = stamp_of(packet)
                if packet.is_keyframe and stamp is not None and stamp >= segment.keyframe_pts:
                    if stamp > segment.keyframe_pts:
                        break
                    yield packet
                    yield from packets
                    return


def decode(segment: Segment) -> Iterator[VideoFrame]:
    """Decoding runs on past the next keyframe, so the frames that an open GOP shows before it are kept."""
    number, waiting = segment.first_frame, list[int]()
    for packet in _packets_from(segment):
        if _lacks_presentation_times(packet) and packet.dts is not None:
            heapq.heappush(waiting, packet.dts)
        for frame in packet.decode():
            assert isinstance(frame, av.VideoFrame) and packet.stream.time_base is not None
            stamp = heapq.heappop(waiting) if waiting else frame.pts
            if stamp is None or stamp < segment.start_pts:
                continue
            if stamp >= segment.end_pts:
                return
            since_s = float((stamp - segment.origin_pts) * packet.stream.time_base)
            yield VideoFrame(number, round(since_s + segment.offset_s, 6), frame)
            number += 1
            if number == segment.first_frame + segment.frames:
                return
