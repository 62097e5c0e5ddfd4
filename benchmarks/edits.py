"""Writes edited copies of a real clip."""

import os
from collections.abc import Callable
from fractions import Fraction
from pathlib import Path

import av
import cv2
import numpy as np

from touchline.shared.archive.analysis import Analysis
from touchline.shared.arrays import Floats, Picture, rows
from touchline.shared.vision.video import VideoFrame, open_video, pixel_aspect_of

Edit = Callable[[Picture, float], Picture]


def boxes_at(analysis: Analysis, time_s: float) -> dict[str, Floats]:
    window, found = analysis.archive.window(int(time_s)), {}
    if window and window.times_s:
        sample = int(np.abs(np.array(window.times_s) - time_s).argmin())
        for track in (*window.people, window.ball):
            for seen in (seen for seen in track.boxes if sample in seen.samples):
                found[track.id] = rows(seen.edges_px, 4)[list(seen.samples).index(sample)]
    return found


def keep(picture: Picture, since_kick_s: float, name: str) -> None:
    if (folder := os.environ.get("TOUCHLINE_KEEP")) and 0 <= since_kick_s < 0.04:
        cv2.imwrite(str(Path(folder) / f"{name}.png"), picture)


def write_edited(source: Path, path: Path, edit: Edit, span_s: tuple[float, float]) -> Path:
    """The copy's times begin at the first frame of the span. `edit` is given the original's."""
    container, stream = open_video(source)
    with container, av.open(str(path), "w") as output:
        encoder = output.add_stream("libx264", options={"preset": "veryfast", "crf": "20", "g": "50", "threads": "1"})
        assert isinstance(encoder, av.VideoStream)
        encoder.time_base = encoder.cctx.time_base = Fraction(1, 1000)
        origin_s = start_s = None
        for frame in container.decode(stream):
            assert frame.time is not None
            origin_s = frame.time if origin_s is None else origin_s
            if (time_s := frame.time - origin_s) > span_s[1]:
                break
            if time_s >= span_s[0]:
                picture = edit(VideoFrame(0, time_s, frame, pixel_aspect_of(stream)).picture(), time_s)
                picture = np.ascontiguousarray(picture[: len(picture) // 2 * 2, : picture.shape[1] // 2 * 2])
                if start_s is None:
                    start_s, (encoder.cctx.height, encoder.cctx.width) = time_s, picture.shape[:2]
                written = av.VideoFrame.from_ndarray(picture, format="bgr24")
                written.pts, written.time_base = round(1000 * (time_s - start_s)), Fraction(1, 1000)
                output.mux(encoder.encode(written))
        output.mux(encoder.encode())
    return path
