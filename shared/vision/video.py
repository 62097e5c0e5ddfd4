"""Opens video files, and decodes a segment into upright frames with their true times."""

import heapq
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

import av
import cv2
import numpy as np
from av.container import InputContainer
from av.stream import Disposition

from touchline.shared.arrays import Picture
from touchline.shared.errors import InputError
from touchline.shared.platform.storage import S3, place_at
from touchline.shared.platform.threads import for_one_stage
from touchline.shared.vision.bars import bars_px
from touchline.v1.pipeline_pb2 import Segment
from touchline.v1.setup_pb2 import Camera

# Playlists are left out: they make FFmpeg open other files and addresses.
_CONTAINERS = "mov,matroska,avi,mpegts,mpeg,flv,asf,ogg,mxf,ivf,nut,dv,yuv4mpegpipe"
MOST_PIXELS = 8192 * 4320


@dataclass(frozen=True)
class VideoFrame:
    number: int
    time_s: float
    decoded: av.VideoFrame
    pixel_aspect: float = 1.0

    def picture(self, size: tuple[int, int] | None = None) -> Picture:
        """As a player shows it: upright, with square pixels, and one field of an interlaced frame."""
        if size:
            picture = self.picture()
            return picture if picture.shape[1::-1] == size else np.asarray(cv2.resize(picture, size), np.uint8)
        pixels: cv2.typing.MatLike = self.decoded.to_ndarray(format="bgr24", threads=1)
        size = (round(pixels.shape[1] * self.pixel_aspect), pixels.shape[0])
        if self.decoded.interlaced_frame or size[0] != pixels.shape[1]:
            pixels = cv2.resize(pixels[:: 1 + self.decoded.interlaced_frame], size)
        return np.ascontiguousarray(np.rot90(pixels, round(self.decoded.rotation / 90)), np.uint8)


def pixel_aspect_of(stream: av.VideoStream) -> float:
    return min(max(float(stream.sample_aspect_ratio or 1), 0.25), 4.0)


def open_video(path: Path | str) -> tuple[InputContainer, av.VideoStream]:
    """Text is a URL in the store, where a missing file is no fault of the user's."""
    if isinstance(path, str):
        source: str | BinaryIO = place_at(path).open() if path.startswith(S3) else str(Path(path).resolve(strict=True))
    elif not path.is_file():
        raise InputError(f"{path} is a folder, not a video." if path.is_dir() else f"{path} does not exist.")
    elif path.stat().st_size == 0:
        raise InputError(f"{path} is empty.")
    else:
        source = str(path.resolve())
    try:
        container = av.open(source, "r", options={"format_whitelist": _CONTAINERS}, metadata_errors="replace")
    except PermissionError as error:
        raise InputError(f"Cannot read {path}: permission denied.") from error
    except av.FFmpegError as error:
        raise InputError(f"{path} cannot be read: it is not a video, or it was cut short before its index.") from error
    for stream in container.streams.video:
        if not stream.disposition & Disposition.attached_pic:
            return container, stream
    container.close()
    raise InputError(f"{path} has no video stream.")


def first_picture(path: Path | str) -> Picture:
    container, stream = open_video(path)
    with container:
        if stream.codec_context is None:
            raise InputError(f"{path} uses a video codec that FFmpeg cannot decode.")
        if stream.width * stream.height > MOST_PIXELS:
            raise InputError(f"{path} is {stream.width} x {stream.height}, and the limit is 8192 x 4320.")
        try:
            return VideoFrame(0, 0.0, next(container.decode(stream)), pixel_aspect_of(stream)).picture()
        except (StopIteration, av.FFmpegError) as error:
            raise InputError(f"{path} has no frame that can be decoded: it is damaged or cut short.") from error


def camera_of(picture: Picture) -> Camera:
    """What a first picture says of its camera."""
    left, top, right, bottom = bars_px(picture)
    size = Camera(width=picture.shape[1], height=len(picture), side_bars_px=left, top_bars_px=top)
    size.right_bar_px, size.bottom_bar_px = right, bottom
    return size


def _lacks_presentation_times(packet: av.Packet) -> bool:  # type: ignore[type-arg]
    """AVI stores none, and FFmpeg works them out for older codecs only. Decoding times are then the same set."""
    stream = packet.stream
    return stream.container.format.name == "avi" and stream.type == "video" and stream.name in ("h264", "hevc")


def stamp_of(packet: av.Packet) -> int | None:  # type: ignore[type-arg]
    return packet.dts if _lacks_presentation_times(packet) or packet.pts is None else packet.pts


def _packets_from(segment: Segment) -> Iterator[av.Packet]:  # type: ignore[type-arg]
    """Some containers seek loosely, so this seeks ever earlier until the segment's keyframe is still ahead."""
    for early_s in (0, 2, 20, None) if segment.path else ():
        container, stream = open_video(segment.path)
        with container:
            stream.thread_type, stream.thread_count = "AUTO", for_one_stage()
            stream.codec_context.options = {"max_pixels": str(MOST_PIXELS)}
            assert stream.time_base is not None
            if early_s is not None and segment.keyframe_pts > segment.origin_pts:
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


def decode(segment: Segment, one_more: bool = False) -> Iterator[VideoFrame]:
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
            past_end = stamp >= segment.end_pts
            if past_end and not one_more:
                return
            since_s = float((stamp - segment.origin_pts) * packet.stream.time_base)
            yield VideoFrame(number, round(since_s + segment.offset_s, 6), frame, pixel_aspect_of(packet.stream))
            number += 1
            if past_end or number == segment.first_frame + segment.frames + one_more:
                return
