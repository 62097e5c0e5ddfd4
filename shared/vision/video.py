"""Opens video files, and turns their frames into upright pictures."""

from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

import av
import cv2
import numpy as np
from av.container import InputContainer
from av.stream import Disposition
from av.video.plane import VideoPlane

from touchline.errors import InputError
from touchline.shared.arrays import Floats, Picture
from touchline.shared.platform.storage import S3, place_at
from touchline.shared.vision.bars import bars_px
from touchline.shared.vision.planes import Plane, Planes
from touchline.shared.vision.transfer import as_bgr, is_hdr, planes_to_bgr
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
        pixels: cv2.typing.MatLike = as_bgr(self.decoded)
        size = (round(pixels.shape[1] * self.pixel_aspect), pixels.shape[0])
        if self.decoded.interlaced_frame or size[0] != pixels.shape[1]:
            pixels = cv2.resize(pixels[:: 1 + self.decoded.interlaced_frame], size)
        return np.ascontiguousarray(_upright(np.asarray(pixels, np.uint8), self.decoded))

    def planes(self, size: tuple[int, int]) -> Planes:
        """The same picture, in the decoder's own memory wherever that needs no more than turning upright."""
        frame, to_bgr = self.decoded, planes_to_bgr(self.decoded)
        if to_bgr is not None and self.pixel_aspect == 1 and not frame.interlaced_frame:
            luma, *chromas = (Plane(_upright(_levels(plane), frame)) for plane in frame.planes)
            if luma.levels.shape[::-1] == size:
                return Planes(luma, tuple(chromas), 0.5, to_bgr)
        return Planes.of(self.picture(size))

    @property
    def is_plain(self) -> bool:
        """Whether its planes can be encoded again as they are."""
        frame = self.decoded
        return not (frame.interlaced_frame or is_hdr(frame) or _display_matrix(frame) is not None)


def _display_matrix(frame: av.VideoFrame) -> Floats | None:
    """Rows: where the picture's right and its down are shown. It may mirror as well as turn."""
    stored = frame.side_data.get("DISPLAYMATRIX")
    return None if stored is None else np.frombuffer(bytes(stored), np.int32).reshape(3, 3)[:2, :2].astype(float)


def _levels(plane: VideoPlane) -> Picture:
    return np.asarray(memoryview(plane), np.uint8).reshape(-1, plane.line_size)[: plane.height, : plane.width]


def _upright(pixels: Picture, frame: av.VideoFrame) -> Picture:
    if (matrix := _display_matrix(frame)) is None:
        return pixels
    if abs(matrix[0, 1]) > abs(matrix[0, 0]):
        pixels, matrix = np.asarray(cv2.transpose(pixels), np.uint8), matrix[::-1]
    for axis in np.flatnonzero(matrix.diagonal()[::-1] < 0):
        pixels = np.asarray(cv2.flip(pixels, int(axis)), np.uint8)
    return pixels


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
        container = av.open(source, "r", options={"format_whitelist": _CONTAINERS})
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
        if stream.cctx is None:
            raise InputError(f"{path} uses a video codec that FFmpeg cannot decode.")
        if stream.cctx.width * stream.cctx.height > MOST_PIXELS:
            raise InputError(f"{path} is {stream.cctx.width} x {stream.cctx.height}, and the limit is 8192 x 4320.")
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


def lacks_presentation_times(packet: av.Packet) -> bool:  # type: ignore[type-arg]
    """AVI stores none, and FFmpeg works them out for older codecs only. Decoding times are then the same set."""
    stream = packet.stream
    assert stream is not None
    return stream.container.format.name == "avi" and stream.type == "video" and stream.name in ("h264", "hevc")


def stamp_of(packet: av.Packet) -> int | None:  # type: ignore[type-arg]
    return packet.dts if lacks_presentation_times(packet) or packet.pts is None else packet.pts
