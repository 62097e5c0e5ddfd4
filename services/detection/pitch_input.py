"""What the pitch net is shown: the picture small, with its thin bright lines picked out before they vanish."""

import cv2
import numpy as np

from touchline.shared.arrays import Picture
from touchline.shared.vision.ridges import ridges

WORKING_SIZE = (640, 360)
INPUT_SIZE = (320, 192)
LINE_STRIDE = 4
PLACE_STRIDE = 16
PLACE_UNIT_M = np.array([30.0, 20.0])


def net_input(working: Picture) -> Picture:
    """Four channels at `INPUT_SIZE`, from a picture at `WORKING_SIZE`."""
    lines = cv2.dilate(ridges(working, 7), np.ones((2, 2), np.uint8))
    lines = cv2.LUT(lines, np.minimum(np.sqrt(np.arange(256) / 90) * 255, 255).astype(np.uint8))
    return np.asarray(cv2.resize(np.dstack([working, lines]), INPUT_SIZE, interpolation=cv2.INTER_LINEAR), np.uint8)
