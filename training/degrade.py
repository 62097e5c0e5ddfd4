"""Spoils a training picture."""

import cv2
import numpy as np

from simulator.sprites import Picture


def degraded(rng: np.random.Generator, picture: Picture) -> Picture:
    """What other cameras, lights and encoders do to a picture."""
    saturation = rng.uniform(0.55, 1.6)
    mix = (np.eye(3) * saturation + (1 - saturation) / 3) * rng.normal(1, 0.07, (3, 1)) * rng.uniform(0.7, 1.35)
    if rng.random() < 0.3:
        mix = mix[::-1]
    out = cv2.transform(picture, np.column_stack([mix, np.full(3, rng.normal(0, 12))]))
    draw = rng.random()
    if draw < 0.2:
        out = cv2.GaussianBlur(out, (0, 0), rng.uniform(0.4, 1.1))
    elif draw < 0.35:
        out = cv2.blur(out, (int(rng.choice([3, 5])), 1))
    elif draw < 0.6:
        amount = rng.uniform(0.4, 1.8)
        out = cv2.addWeighted(out, 1 + amount, cv2.GaussianBlur(out, (0, 0), 1.2), -amount, 0)
    if rng.random() < 0.3:
        out = (out + rng.standard_normal(out.shape, np.float32) * rng.uniform(1, 7)).clip(0, 255).astype(np.uint8)
    if rng.random() < 0.4:
        _, encoded = cv2.imencode(".jpg", out, [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(35, 90))])
        out = np.asarray(cv2.imdecode(encoded, cv2.IMREAD_COLOR))
    return np.asarray(out, np.uint8)
