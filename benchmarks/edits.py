"""Writes edited copies of a real clip."""

from collections.abc import Callable
from fractions import Fraction
from pathlib import Path

import av
import numpy as np

from touchline.shared.arrays import Picture
from touchline.shared.vision.video import VideoFrame, open_video, pixel_aspect_of

Edit = Callable[[Picture, float], Picture]


def write_edited(source: Path, path: Path, edit: Edit, span_s: tuple[float, float]) -> Path:
    """The copy's times begin at the first frame of the span. `edit` is given the original's."""
    container, stream = open_video(source)
    with container, av.open(str(path), "w") as output:
        encoder = output.add_stream("libx264", options={"preset": "veryfast", "crf": "20", "g": "50", "threads": "1"})
        assert isinstance(encoder, av.VideoStream)
        encoder.time_base = encoder.codec_context.time_base = Fraction(1, 1000)
        origin_s = start_s = None
        for frame in container.decode(stream):
            origin_s = frame.time if origin_s is None else origin_s
            if (time_s := frame.time - origin_s) > span_s[1]:
                break
            if time_s >= span_s[0]:
                picture = edit(VideoFrame(0, time_s, frame, pixel_aspect_of(stream)).picture(), time_s)
                picture = np.ascontiguousarray(picture[: len(picture) // 2 * 2, : picture.shape[1] // 2 * 2])
                if start_s is None:
                    start_s, (encoder.height, encoder.width) = time_s, picture.shape[:2]
                written = av.VideoFrame.from_ndarray(picture, format="bgr24")
                written.pts, written.time_base = round(1000 * (time_s - start_s)), Fraction(1, 1000)
                output.mux(encoder.encode(written))
        output.mux(encoder.encode())
    return path
