"""The real broadcast clips, joined into one long video."""

from fractions import Fraction
from itertools import count
from pathlib import Path

import av

from benchmarks import data


def write_video(path: Path, seconds: int, size: tuple[int, int], fps: int) -> Path:
    """With a keyframe each second. The clips are encoded once, and then repeated."""
    clips, lap = sorted(data.folder("broadcast").glob("*.mp4")), path.with_suffix(".lap.mp4")
    with av.open(str(lap), "w") as output:
        stream = output.add_stream(
            "libx264", fps, options={"preset": "ultrafast", "crf": "22", "g": str(fps), "sc_threshold": "0"}
        )
        assert isinstance(stream, av.VideoStream)
        (stream.width, stream.height), written = size, 0
        for clip in clips:
            with av.open(str(clip)) as source:
                first = written
                for frame in source.decode(video=0):
                    if frame.time >= (written - first) / fps - 0.02 and written < seconds * fps:
                        frame = frame.reformat(*size, format="yuv420p")
                        frame.pts, frame.time_base, frame.pict_type = (
                            written,
                            Fraction(1, fps),
                            av.video.frame.PictureType.NONE,
                        )
                        output.mux(stream.encode(frame))
                        written += 1
            if written == seconds * fps:
                break
        output.mux(stream.encode())
    with av.open(str(path), "w") as output:
        for laps in count():
            with av.open(str(lap)) as source:
                copy = output.streams.video[0] if laps else output.add_stream_from_template(source.streams.video[0])
                for packet in (packet for packet in source.demux(video=0) if packet.size):
                    packet.pts = packet.dts = (packet.pts or 0) + laps * (source.streams.video[0].duration or 0)
                    if packet.pts * packet.time_base >= seconds:
                        return path
                    packet.stream = copy
                    output.mux(packet)
    return path
