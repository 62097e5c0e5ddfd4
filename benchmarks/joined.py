"""The real broadcast clips, joined into one long video."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import count, islice
from pathlib import Path

import av

from benchmarks import data


def _frames(fps: int) -> Iterator[av.VideoFrame]:
    for clip in sorted(data.folder("broadcast").glob("*.mp4")):
        with av.open(str(clip)) as source:
            taken = 0
            for frame in source.decode(video=0):
                if frame.time is not None and frame.time >= taken / fps - 0.02:
                    taken += 1
                    yield frame


def write_video(path: Path, seconds: int, size: tuple[int, int], fps: int) -> Path:
    """H.264 with a keyframe each second. The clips are encoded once, and then repeated."""
    lap, tick = path.with_suffix(".lap.mp4"), Fraction(1, fps)
    with av.open(str(lap), "w") as output:
        options = {"preset": "veryfast", "crf": "22", "g": str(fps), "sc_threshold": "0"}
        stream = output.add_stream("libx264", fps, options=options)
        assert isinstance(stream, av.VideoStream)
        stream.cctx.width, stream.cctx.height = size
        for number, frame in enumerate(islice(_frames(fps), seconds * fps)):
            frame = frame.reformat(*size, format="yuv420p")
            frame.pts, frame.time_base, frame.pict_type = number, tick, av.video.frame.PictureType.NONE
            output.mux(stream.encode(frame))
        output.mux(stream.encode())
    return repeated(lap, path, seconds)


def repeated(lap: Path, path: Path, seconds: int) -> Path:
    """The whole seconds of `lap`, over and over."""
    with av.open(str(path), "w") as output:
        for laps in count():
            with av.open(str(lap)) as source:
                stream = source.streams.video[0]
                assert stream.duration and stream.time_base
                copy = output.streams.video[0] if laps else output.add_stream_from_template(stream)
                lap_s = int(stream.duration * stream.time_base)
                shift = int(laps * lap_s / stream.time_base)
                for packet in source.demux(stream):
                    if packet.pts is None or packet.dts is None or packet.pts * stream.time_base >= lap_s:
                        break
                    packet.pts, packet.dts, packet.stream = packet.pts + shift, packet.dts + shift, copy
                    if packet.pts * stream.time_base >= seconds:
                        return path
                    output.mux(packet)
    return path
