"""Writes annotated.mp4: every camera, one above the other, with tracks and decisions drawn on."""

import heapq
import math
from collections.abc import Callable, Iterator
from contextlib import suppress
from fractions import Fraction
from itertools import groupby
from pathlib import Path

import av
import cv2
import numpy as np

from touchline.shared.archive.analysis import Analysis
from touchline.shared.arrays import Picture
from touchline.shared.limits import WINDOW_S
from touchline.shared.report import drawing
from touchline.shared.report.overview import Overview
from touchline.shared.vision.decoding import Decoder
from touchline.shared.vision.transfer import SMPTE_170M

WIDEST_PX = 1920
SHOWN_FOR_S = 2.0
_TICK = Fraction(1, 1000)


def _drawn(analysis: Analysis, overview: Overview, index: int) -> Iterator[tuple[int, int, Picture]]:
    """Milliseconds of match time, the camera, and its picture."""
    window, decisions, decoder = None, analysis.decisions, Decoder()
    size = analysis.setup.cameras[index].width, analysis.setup.cameras[index].height
    for segment in (segment for segment in analysis.segments if segment.camera == index):
        # Damage has been reported by the analysis.
        with suppress(av.FFmpegError):
            for frame in decoder.decode(segment):
                picture, time_s = frame.picture(size), round(frame.time_s + overview.camera_lags_s[index], 6)
                if window is None or time_s >= window.span.end_s:
                    window = analysis.archive.window(math.floor(time_s / WINDOW_S))
                second = analysis.archive.second_at(time_s)
                camera = second.camera_at(analysis.setup, index, time_s) if second else None
                for decision in [d for d in decisions if -0.02 <= time_s - d.time_s < SHOWN_FOR_S][-1:]:
                    if camera and decision.HasField("offside_line"):
                        drawing.draw_offside(picture, camera, decision)
                    drawing.label(
                        picture, decision.sentence[:110], (picture.shape[1] / 2, len(picture) - 8), (255,) * 3, 1.5
                    )
                if window:
                    drawing.draw_tracks(picture, window, index, frame.number, overview)
                yield round(time_s / _TICK), index, picture


def write_video(path: Path, analysis: Analysis, overview: Overview, on_frame: Callable[[], object]) -> None:
    sources = analysis.setup.cameras
    width = min(WIDEST_PX, max(source.width for source in sources)) // 2 * 2
    tops = np.cumsum([0, *(round(source.height * width / source.width / 2) * 2 for source in sources)]).tolist()
    canvas = np.zeros((tops[-1], width, 3), np.uint8)
    frames = heapq.merge(*(_drawn(analysis, overview, index) for index in range(len(sources))), key=lambda f: f[:2])
    with av.open(str(path.resolve()), "w", format="mp4") as output:
        stream = output.add_stream("libx264", options={"preset": "veryfast", "crf": "23"})
        assert isinstance(stream, av.VideoStream)
        stream.cctx.width, stream.cctx.height, stream.cctx.pix_fmt = width, tops[-1], "yuv420p"
        stream.cctx.time_base, stream.cctx.colorspace = _TICK, SMPTE_170M
        origin = round(
            min(s.offset_s + lag_s for s, lag_s in zip(sources, overview.camera_lags_s, strict=True)) / _TICK
        )
        for stamp, simultaneous in groupby(frames, key=lambda frame: frame[0]):
            for _, index, picture in simultaneous:
                size = (width, tops[index + 1] - tops[index])
                canvas[tops[index] : tops[index + 1]] = cv2.resize(picture, size, interpolation=cv2.INTER_AREA)
                on_frame()
            frame = av.VideoFrame.from_ndarray(canvas, format="bgr24")
            frame.pts, frame.time_base = stamp - origin, _TICK
            output.mux(stream.encode(frame))
        output.mux(stream.encode())
