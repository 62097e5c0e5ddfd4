"""Draws one eye from the front: a turning eyeball behind fixed lids."""

import cv2
import numpy as np

from simulator.sprites import Picture
from simulator.view import Floats

SIZE = 160
PX_PER_MM = 2.2
# An adult's, in millimetres. The iris lies a little inside the ball's surface.
OPENING_MM = 28.0
IRIS_MM = 5.9
PUPIL_MM = 2.0
IRIS_FROM_CENTRE_MM = 10.5
RESTING_RISE_MM = 1.5


def eye(rng: np.random.Generator, right_deg: float, up_deg: float) -> tuple[Picture, Floats]:
    """The picture, and the eye's two corners in it."""
    down_mm, across_mm = (np.indices((SIZE, SIZE)) + 0.5 - SIZE / 2) / PX_PER_MM
    arch = (1 - (across_mm / (OPENING_MM / 2)) ** 2).clip(-1)
    upper_mm, lower_mm = -arch * (rng.uniform(5.5, 7) + 0.08 * up_deg), arch * rng.uniform(3.8, 4.8)
    skin = np.array([130, 160, 210]) * rng.uniform(0.5, 1.1)
    picture = skin * (1 - 0.25 * np.exp(-((across_mm / 19) ** 2) - ((down_mm + 2) / 11) ** 2))[..., None]
    picture[np.abs(down_mm + 17 + 3 * arch) < 2.2 * (arch > -0.9)] = (35, 40, 55)
    picture[(np.abs(down_mm - 1.6 * upper_mm + 1) < 0.4) & (arch > 0)] *= 0.7
    right, up = np.radians([right_deg, up_deg])
    from_pupil_mm = np.hypot(
        (across_mm - IRIS_FROM_CENTRE_MM * np.sin(right)) / np.cos(right),
        (down_mm + RESTING_RISE_MM + IRIS_FROM_CENTRE_MM * np.sin(up)) / np.cos(up),
    )
    iris = ((45, 65, 100), (140, 115, 80), (60, 100, 85))[rng.integers(3)]
    ball = np.array([(15, 15, 15), iris, (30, 30, 35), (205, 210, 220)])[
        np.digitize(from_pupil_mm, (PUPIL_MM, IRIS_MM - 0.6, IRIS_MM))
    ]
    opened = (down_mm > upper_mm) & (down_mm < lower_mm)
    picture[opened] = (ball * (0.55 + 0.45 * arch * ((down_mm - upper_mm) / 2.5).clip(0, 1))[..., None])[opened]
    picture[(np.abs(down_mm - upper_mm + 0.3) < 0.7) & (arch > 0)] = (25, 25, 30)
    noisy = cv2.GaussianBlur(picture, (0, 0), 1.2) + rng.normal(0, 2, picture.shape)
    return noisy.clip(0, 255).astype(np.uint8), np.array([(-1, 0), (1, 0)]) * OPENING_MM / 2 * PX_PER_MM + SIZE / 2
