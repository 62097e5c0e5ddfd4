"""A lofted ball as a main camera sees it."""

import numpy as np
import pytest

from simulator.view import View
from tests.views import camera_of
from touchline.services.tracking.ball.ball_chain import Chain
from touchline.services.tracking.ball.ball_flight import Anchor, lift
from touchline.services.tracking.ball.ball_pieces import split

CAMERA = camera_of(View((0, -60, 18), (40, 0, 0), 4000))
KICK = Anchor(0, np.array([30.0, -8, 0.1]), np.array([0.3, 0.3, 0.1]))


def flight(span_s, turn_mps=0.0):
    """It may be turned along the pitch at 1 s."""
    times_s = np.arange(*span_s, 0.04)[:, None]
    points_m = (
        KICK.point_m + times_s * (9, 6, 8) - times_s**2 * (0.6, 0.4, 5) + (times_s - 1).clip(0) * (turn_mps, 0, 0)
    )
    centres = CAMERA.project(points_m)
    chain = Chain(times_s[:, 0], np.column_stack([centres - 5, centres + 5, np.full(len(times_s), 0.99)]))
    return split(chain, CAMERA)[0], points_m[-1]


def ending(turn_mps, handed_on):
    first, (second, truth_m) = flight((0, 1))[0], flight((1.04, 1.3), turn_mps)
    course = lift(first, CAMERA, [KICK]).course_at(1.0, may_bounce=False)
    points_m, errors_m = lift(second, CAMERA, [], course if handed_on else None).at(second.chain.times_s[-1:])
    return np.linalg.norm(points_m[0] - truth_m), np.linalg.norm(errors_m[0])


def test_a_glimpse_of_a_flight_has_its_depth_from_the_course_that_it_came_on():
    (miss_m, error_m), (_, error_alone_m) = ending(0, True), ending(0, False)
    assert miss_m < error_m < error_alone_m / 2


def test_a_ball_that_was_turned_is_not_held_to_its_course():
    assert ending(-16, True) == pytest.approx(ending(-16, False))
