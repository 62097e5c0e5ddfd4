"""Rendered grounds of other sizes and real amateurs' grounds, seen from any side with no set-up."""

from collections import Counter

import numpy as np
import pytest

from benchmarks import grounds, runs
from touchline.cli.match_file import load_setup
from touchline.cli.model_set import Models
from touchline.cli.offside import estimate
from touchline.shared.vision.decoding import frame_at
from touchline.v1.decision_pb2 import KIND_GOAL, VERDICT_CONFIRMED


@pytest.fixture(scope="module")
def models():
    return Models()


@pytest.mark.parametrize("seed", [0, 3, 4, 7], ids=lambda seed: f"{grounds.PLACES[seed % 4]} {seed}")
def test_forwards_are_measured_and_none_is_called_wrongly(models, seed):
    _, attack, view, request = grounds.scene(seed)
    grounds.score(estimate(models, request), attack, view, counts := Counter())
    assert counts["measured"] and not counts["wrong"]


@pytest.mark.parametrize("seed", [12, 24])
def test_nine_a_side_markings_are_told_from_adult_ones_by_the_players_size(models, seed):
    _, attack, view, request = grounds.scene(seed)
    grounds.score(estimate(models, request), attack, view, counts := Counter())
    assert counts["held"] == counts["measured"] > 0


def test_a_real_camera_at_head_height_is_placed(data, models):
    video = data / "amateur" / "tsinghua-shot-5.mp4"
    pitch, nobody = load_setup(None, [video]).pitch, np.zeros((0, 5))
    camera = models.detection.pitch.camera_in(frame_at(video, 2.0).picture(), nobody, pitch)
    assert 1 < camera.position_m[2] < 2.2


def test_a_real_goal_is_confirmed_through_a_fisheye_behind_the_net(data, models):
    with runs.analysed([data / "amateur" / "behind-goal-fixed-1.mp4"], models) as analysis:
        assert [(made.kind, made.verdict) for made in analysis.decisions] == [(KIND_GOAL, VERDICT_CONFIRMED)]
