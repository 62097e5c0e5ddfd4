"""Makes small videos in which each frame's brightness is its number."""

from fractions import Fraction

import av
import numpy as np


def numbered_clip(path, frames=75, stamps_ms=None, codec="libx264", options=None, rotation=0, container_options=None):
    with av.open(str(path), "w", options=container_options or {}) as output:
        stream = output.add_stream(codec, rate=25, options=options or {"g": "25", "sc_threshold": "0"})
        stream.cctx.width, stream.cctx.height, stream.cctx.pix_fmt = 128, 64, "yuv420p"
        if stamps_ms:
            stream.cctx.time_base = Fraction(1, 1000)
        if rotation:
            stream.set_display_rotation(rotation)
        for number in range(len(stamps_ms) if stamps_ms else frames):
            picture = np.zeros((64, 128, 3), np.uint8)
            for bit in range(8):
                picture[:32, bit * 16 : bit * 16 + 16] = 255 * (number >> bit & 1)
            picture[32:, :64] = (0, 0, 255)
            frame = av.VideoFrame.from_ndarray(picture, format="bgr24")
            if stamps_ms:
                frame.pts, frame.time_base = stamps_ms[number], Fraction(1, 1000)
            output.mux(stream.encode(frame))
        output.mux(stream.encode())
    return path


def number_on(picture):
    return sum(int(picture[16, bit * 16 + 8, 1] > 128) << bit for bit in range(8))


def remux(source, target, shift_s=0.0, options=None):
    """A negative shift in an MP4 hides the first frames behind an edit list, as a copy-cut does."""
    with av.open(str(source)) as original, av.open(str(target), "w", options=options or {}) as output:
        stream = output.add_stream_from_template(original.streams.video[0])
        for packet in original.demux(video=0):
            if packet.dts is not None:
                ticks = round(shift_s / packet.time_base)
                packet.pts, packet.dts, packet.stream = packet.pts + ticks, packet.dts + ticks, stream
                output.mux(packet)
    return target


def sound_only(path):
    with av.open(str(path), "w") as output:
        stream = output.add_stream("aac", rate=8000)
        silence = av.AudioFrame.from_ndarray(np.zeros((1, 8000), np.float32), format="fltp", layout="mono")
        silence.sample_rate = 8000
        output.mux(stream.encode(silence))
        output.mux(stream.encode())
    return path
