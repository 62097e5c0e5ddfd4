"""The small pictures of people that detection passes on, packed side by side in one JPEG."""

import cv2
import numpy as np

from touchline.shared.arrays import Floats, Picture
from touchline.shared.geometry import boxes

WIDTH = 48
HEIGHT = 64
MARGIN = 1.1


def cut(picture: Picture, box: Floats) -> Picture:
    wide, tall = boxes.sizes(box)
    tall_px = MARGIN * max(tall, 0.8 * wide, 4.0)
    size = round(tall_px * WIDTH / HEIGHT), round(tall_px)
    part = cv2.getRectSubPix(picture, size, (boxes.centres(box) - 0.5).tolist())
    way = cv2.INTER_AREA if tall_px > 1.5 * HEIGHT else cv2.INTER_LINEAR
    return np.asarray(cv2.resize(part, (WIDTH, HEIGHT), interpolation=way), np.uint8)


def pack(picture: Picture, people: Floats) -> bytes:
    return cv2.imencode(".jpg", np.hstack([cut(picture, box) for box in people]), [cv2.IMWRITE_JPEG_QUALITY, 88])[
        1
    ].tobytes()


def unpack(packed: bytes) -> Picture:
    """One picture for each person."""
    strip = np.asarray(cv2.imdecode(np.frombuffer(packed, np.uint8), cv2.IMREAD_COLOR), np.uint8)
    return strip.reshape(HEIGHT, -1, WIDTH, 3).swapaxes(0, 1)
