import cv2
import numpy as np
import pytest

from touchline.services.detection.motion import MotionMeter
from touchline.shared.vision.planes import Planes


def measured(steps_px):
    """How far the picture is found to move at each of those steps of a pan. None is a cut."""
    noise = np.random.default_rng(0).normal(110, 250, (360, 1400, 3)).astype(np.float32)
    scene, meter = cv2.GaussianBlur(noise, (0, 0), 3).clip(0, 255).astype(np.uint8), MotionMeter()
    lefts = np.cumsum([300, *steps_px])
    motions = [meter.measure(Planes.of(scene[:, left : left + 480]), index / 25) for index, left in enumerate(lefts)]
    return [motion and -motion.matrix[0, 2] for motion in motions[1:]]


@pytest.mark.parametrize("then_px", [-4, 0, 5])
def test_a_fast_pan_that_stops_dead_is_no_cut(then_px):
    steps_px = [8, 16, 24, 32, 40, 48, 48, 48, then_px, then_px]
    assert measured(steps_px) == pytest.approx(steps_px, abs=0.5)
