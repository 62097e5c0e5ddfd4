"""Shots as a main camera sees them, with their flights given."""

import numpy as np
import pytest

from simulator.view import View
from tests.views import camera_of
from touchline.services.tracking.ball.attempts import attempts_in
from touchline.services.tracking.ball.ball_chain import Chain
from touchline.services.tracking.ball.ball_flight import Motion
from touchline.services.tracking.ball.ball_pieces import split
from touchline.services.tracking.ball.contacts import Play
from touchline.v1.football_pb2 import Pitch

CAMERA = camera_of(View((0, -60, 18), (45, 0, 0), 4000))


def rolled(span_s, from_m, to_m, fitted_m=None):
    """`fitted_m` are the ends of a fit that has gone wrong."""
    times_s = np.arange(*span_s, 0.04)
    centres = CAMERA.project(np.linspace((*from_m, 0.11), (*to_m, 0.11), len(times_s)))
    (piece,) = split(Chain(times_s, np.column_stack([centres - 5, centres + 5, np.full(len(times_s), 0.99)])), CAMERA)
    start_m, end_m = np.array(fitted_m or (from_m, to_m))
    terms = np.array([(*start_m, 0.11), (*(end_m - start_m) / np.ptp(times_s), 0), (0, 0, 0)])
    return piece, Motion(times_s[0], terms, np.eye(9) * 1e-3, 0.0, flying=False)


def attempts(*paths):
    pieces, motions = map(list, zip(*paths, strict=True))
    return list(attempts_in(Play(pieces, motions, [], []), CAMERA, [], Pitch(length_m=105, width_m=68)))


def test_a_ball_that_falls_about_in_the_net_is_no_second_shot():
    shot = rolled((0, 0.8), (40, 0), (54.3, 1))
    rebound = rolled((0.9, 1.5), (54.3, 1), (53.5, 1.5), fitted_m=((48, -6), (54, 1)))
    (attempt,) = attempts(shot, rebound)
    assert attempt.time_s == pytest.approx(0.68, abs=0.05) and attempt.goal_chance > 0.975


def test_a_shot_that_is_deflected_wide_is_judged_by_its_last_piece():
    (attempt,) = attempts(rolled((0, 0.6), (38, 0), (48, 0)), rolled((0.6, 1.2), (48, 0), (56, -10)))
    assert attempt.wide_chance > 0.9
