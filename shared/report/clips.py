"""Cuts a few seconds of one camera into a clip that a browser can step through frame by frame."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from fractions import Fraction
from pathlib import Path

import av

from touchline.shared.vision.decoding import Decoder
from touchline.v1.pipeline_pb2 import Segment
from touchline.v1.review_pb2 import Clip
from touchline.v1.setup_pb2 import Camera

BEFORE_S = 2
AFTER_S = 4
"""Around the whole second in which a moment falls."""
WIDEST_PX = 1920
KEYFRAME_EVERY = 10
_TICK = Fraction(1, 90_000)


def write_clip(
    path: Path,
    source: Camera,
    segments: Sequence[Segment],
    second: int,
    lag_s: float,
    progress: Callable[[float], None],
) -> Clip:
    """Returns each frame's time and number. With no frames in that time, no file is left."""
    clip, start_s, scale = Clip(), second - BEFORE_S - lag_s, min(1.0, WIDEST_PX / max(source.width, source.height))
    size = round(source.width * scale / 2) * 2, round(source.height * scale / 2) * 2
    with av.open(str(path), "w", "mp4", options={"movflags": "faststart"}) as output:
        stream = output.add_stream("libx264", options={"preset": "ultrafast", "crf": "24", "g": str(KEYFRAME_EVERY)})
        assert isinstance(stream, av.VideoStream)
        (stream.cctx.width, stream.cctx.height), stream.cctx.pix_fmt, stream.cctx.time_base = size, "yuv420p", _TICK
        decoder = Decoder()
        for segment in segments:
            # Damage has been reported by the analysis.
            with suppress(av.FFmpegError):
                for frame in decoder.decode(segment):
                    progress((frame.time_s - start_s) / (BEFORE_S + AFTER_S))
                    if frame.time_s >= start_s + BEFORE_S + AFTER_S:
                        break
                    if frame.time_s >= start_s:
                        shown = (
                            frame.decoded
                            if frame.is_plain
                            else av.VideoFrame.from_ndarray(frame.picture(), format="bgr24")
                        )
                        shown = shown.reformat(*size, format="yuv420p")
                        clip.times_s.append(round(frame.time_s + lag_s, 6))
                        clip.frames.append(frame.number)
                        shown.pts, shown.time_base = round((clip.times_s[-1] - clip.times_s[0]) / _TICK), _TICK
                        shown.pict_type = av.video.frame.PictureType.NONE
                        output.mux(stream.encode(shown))
        if clip.frames:
            output.mux(stream.encode())
    return clip
