"""A frame's colours as an ordinary screen shows them, whatever matrix and dynamic range it was stored with."""

from functools import cache

import av
import cv2
import numpy as np

from touchline.shared.arrays import Picture

_PQ = 16
_HLG = 18
_BT709 = 1
_UNSPECIFIED = 2
SMPTE_170M = 6
"""These are H.273's numbers. The last is the matrix with which FFmpeg encodes a picture, so our files say so."""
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


def as_bgr(frame: av.VideoFrame) -> Picture:
    is_hd = frame.width > LARGEST_SD_PX[0] or frame.height > LARGEST_SD_PX[1]
    if frame.colorspace == _UNSPECIFIED and is_hd and not frame.format.name.startswith("yuvj"):
        frame.colorspace = _BT709
    pixels = np.asarray(frame.to_ndarray(format="bgr24", threads=1), np.uint8)
    if not is_hdr(frame):
        return pixels
    light = cv2.max(cv2.transform(cv2.LUT(pixels, _to_light(frame.color_trc)), _BT2020_TO_BT709), (0.0,) * 4)
    return np.asarray(cv2.LUT(cv2.convertScaleAbs(cv2.sqrt(light), alpha=255), _to_screen()), np.uint8)
