"""Films the rendered sample again: through a moving camera, with cuts, or in another format."""

from fractions import Fraction

import av
import cv2
import numpy as np

from tests.commands import SAMPLE


def refilm(
    path,
    change=lambda picture, time_s: picture,
    fps=25,
    codec="libx264",
    pix_fmt="yuv420p",
    options=None,
    **stream_settings,
):
    """`change` may return None to drop a frame."""
    with av.open(str(SAMPLE)) as source, av.open(str(path), "w") as output:
        stream = None
        for frame in source.decode(video=0):
            picture = change(frame.to_ndarray(format="bgr24"), frame.time)
            if picture is None:
                continue
            if stream is None:
                stream = output.add_stream(
                    codec, rate=fps, options={"preset": "ultrafast", "crf": "17", **(options or {})}
                )
                stream.cctx.height, stream.cctx.width, stream.cctx.pix_fmt = *picture.shape[:2], pix_fmt
                stream.set_display_rotation(stream_settings.get("rotation", 0))
                stream.cctx.sample_aspect_ratio = stream_settings.get("pixel_aspect", Fraction(1))
            for repeat in range(fps // 25):
                out = av.VideoFrame.from_ndarray(np.ascontiguousarray(picture), format="bgr24")
                out.pts, out.time_base = round(frame.time * fps) + repeat, Fraction(1, fps)
                output.mux(stream.encode(out))
        output.mux(stream.encode())
    return path


def turning(pan_deg, tilt_deg, zoom):
    """The homography from the sample's picture to what its camera would have seen, turned and zoomed."""

    def lens(focal_px):
        return np.array([[focal_px, 0, 960], [0, focal_px, 540], [0, 0, 1]])

    return lens(1650 * zoom) @ cv2.Rodrigues(np.radians([tilt_deg, -pan_deg, 0.0]))[0] @ np.linalg.inv(lens(1650))


def turned(picture, pan_deg, tilt_deg=0.0, zoom=1.0):
    return cv2.warpPerspective(picture, turning(pan_deg, tilt_deg, zoom), (1920, 1080), borderMode=cv2.BORDER_REFLECT)


def sized(width, height):
    return lambda picture, time_s: cv2.resize(picture, (width, height), interpolation=cv2.INTER_AREA)
