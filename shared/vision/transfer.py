"""A frame's colours as an ordinary screen shows them, whatever matrix and dynamic range it was stored with."""

from functools import cache

import av
import cv2
import numpy as np
from av.video.reformatter import ColorRange

from touchline.shared.arrays import Floats, Picture

_PQ = 16
_HLG = 18
_BT709 = 1
_UNSPECIFIED = 2
_BT470 = 5
SMPTE_170M = 6
"""These are H.273's numbers. The last is the matrix with which FFmpeg encodes a picture, so our files say so."""
_SHARES = {_BT709: (0.2126, 0.0722), _BT470: (0.299, 0.114), SMPTE_170M: (0.299, 0.114)}
"""Of red and of blue in brightness."""
_BT2020_TO_BT709 = np.array([[1.1187, -0.1006, -0.0182], [-0.0083, 1.1329, -0.1246], [-0.0728, -0.5876, 1.6605]])
"""In linear light, from and to blue, green and red (BT.2087)."""
WHITE_NITS = 203.0
WHITE_IN_HLG = 0.265
"""BT.2408's white shirt, on the screen and in the scene's light."""
HEADROOM = 4.0
"""Light up to this many times white is rolled off, from the knee on."""
KNEE = 0.7
LARGEST_SD_PX = (1279, 576)
"""Players take an untagged picture that is any larger for BT.709."""


def is_hdr(frame: av.VideoFrame) -> bool:
    return frame.color_trc in (_PQ, _HLG)


@cache
def _to_light(transfer: int) -> np.typing.NDArray[np.float32]:
    """For each of 256 codes, the light as a share of the headroom (BT.2100)."""
    code = np.linspace(0, 1, 256)
    if transfer == _HLG:
        scene = np.where(code <= 0.5, code**2 / 3, (np.exp((code - 0.55991073) / 0.17883277) + 0.28466892) / 12)
        light = (scene / WHITE_IN_HLG) ** 1.2
    else:
        root = code ** (1 / 78.84375)
        light = ((root - 0.8359375).clip(0) / (18.8515625 - 18.6875 * root)) ** (1 / 0.1593017578125) * 1e4 / WHITE_NITS
    return np.asarray(light / HEADROOM, np.float32)


@cache
def _to_screen() -> Picture:
    """From the square root of the light's share, in 256 steps."""
    light = np.linspace(0, 1, 256) ** 2 * HEADROOM
    rolled = np.where(light < KNEE, light, KNEE + (1 - KNEE) * np.tanh((light - KNEE) / (1 - KNEE)))
    return np.asarray((255 * rolled ** (1 / 2.4)).round(), np.uint8)


def _levels_to_bgr(red_share: float, blue_share: float, is_full_range: bool) -> Floats:
    """3 x 4, from the levels of Y, Cb and Cr and a one. The shares are of brightness (H.273)."""
    to_blue, to_red = np.array([(1, 2 - 2 * blue_share, 0), (1, 0, 2 - 2 * red_share)])
    to_green = ((1, 0, 0) - blue_share * to_blue - red_share * to_red) / (1 - red_share - blue_share)
    matrix = np.array([to_blue, to_green, to_red]) * (1 if is_full_range else 255 / np.array([219, 224, 224]))
    return np.column_stack([matrix, -matrix @ (0 if is_full_range else 16, 128, 128)])


FULL_RANGE_BT601 = _levels_to_bgr(*_SHARES[SMPTE_170M], is_full_range=True)


def _colour_space(frame: av.VideoFrame) -> int:
    is_hd = frame.width > LARGEST_SD_PX[0] or frame.height > LARGEST_SD_PX[1]
    if frame.colorspace != _UNSPECIFIED:
        return frame.colorspace
    return _BT709 if is_hd and not frame.format.name.startswith("yuvj") else SMPTE_170M


def planes_to_bgr(frame: av.VideoFrame) -> Floats | None:
    """For the usual frame, whose colours are three planes of bytes and one matrix away from the screen's."""
    shares = _SHARES.get(_colour_space(frame))
    if shares is None or is_hdr(frame) or frame.format.name not in ("yuv420p", "yuvj420p"):
        return None
    return _levels_to_bgr(*shares, frame.color_range == ColorRange.JPEG or frame.format.name == "yuvj420p")


def as_bgr(frame: av.VideoFrame) -> Picture:
    frame.colorspace = _colour_space(frame)
    pixels = np.asarray(frame.to_ndarray(format="bgr24", threads=1), np.uint8)
    if not is_hdr(frame):
        return pixels
    light = cv2.max(cv2.transform(cv2.LUT(pixels, _to_light(frame.color_trc)), _BT2020_TO_BT709), (0.0,) * 4)
    return np.asarray(cv2.LUT(cv2.convertScaleAbs(cv2.sqrt(light), alpha=255), _to_screen()), np.uint8)
