"""The ball's path and its touches in one picture, from sightings made by hand. A player is 72 px, and the ball 9."""

import numpy as np
import pytest

from touchline.services.tracking.ball.ball_chain import Chain, chain_of
from touchline.services.tracking.ball.ball_pieces import split
from touchline.services.tracking.ball.contacts import explain
from touchline.services.tracking.ball.touchers import Surroundings
from touchline.services.tracking.camera.views import View
from touchline.services.tracking.people.traces import Trace
from touchline.services.tracking.state import Sightings, Tracklet
from touchline.shared.observations import Frame
from touchline.v1.football_pb2 import Pitch

TIMES_S = np.arange(50) / 25
PX_PER_M = 40


def balls(u, v, score=0.99):
    u, v, score = np.broadcast_arrays(u, v, score)
    return np.column_stack([u - 4.5, v - 4.5, u + 4.5, v + 4.5, score])


def chosen(*candidates, pan_px=0):
    frames = [Frame(time_s=time_s, balls=np.array(own)) for time_s, *own in zip(TIMES_S, *candidates, strict=True)]
    warps = np.array([[[1, 0, pan_px * time_s], [0, 1, 0], [0, 0, 1]] for time_s in TIMES_S])
    return chain_of(View(0, None, frames, np.arange(50), np.arange(50), warps), [], Pitch())


def standing(person, u, v):
    edges = np.tile([u - 12.0, v - 72, u + 12, v], (50, 1))
    seen = Sightings(TIMES_S, edges, np.ones(50), np.ones(50, bool), np.zeros((50, 6)))
    return Trace(0, Tracklet(person, seen, np.zeros(6), np.zeros(4), np.eye(4), person=person), seen, None)


def touches(times_s, sightings, *players):
    play = explain(split(Chain(times_s, sightings), None), Surroundings(None, list(players)), (0, 2))
    return [(touch.track, round(touch.time_s, 1), touch.presumed) for touch in play.touches]


def test_a_plain_ball_beats_a_likely_one_that_is_seen_more_often():
    ball = balls(100 + 90 * TIMES_S, 300, np.where(np.arange(50) % 3, 0.99, 0.05))
    assert set(chosen(ball, balls(900 + 90 * TIMES_S, 100, 0.85)).centres[:, 1]) == {300}


def test_a_logo_that_a_pan_carries_over_the_grass_is_no_ball():
    assert len(chosen(balls(np.full(50, 900), 60), pan_px=200).times_s) == 0
    assert len(chosen(balls(900 - 60 * TIMES_S, 60), pan_px=200).times_s) == 50


@pytest.mark.parametrize(("score", "expected"), [(0.99, [("7", 1.0, False)]), (0.4, [])])
def test_a_few_faint_sightings_do_not_make_a_touch(score, expected):
    coming, going = balls(20 * PX_PER_M * TIMES_S[:26], 260), balls(800, 260 + 240 * TIMES_S[1:5], score)
    found = touches(TIMES_S[:30], np.vstack([coming, going]), standing(7, 800, 300))
    assert found[:1] == expected


@pytest.mark.parametrize(("pace", "turn", "is_touch"), [(1.2, 0, False), (1, 0.35, True), (0.4, 0, True)])
def test_a_fast_ball_that_only_seems_to_gain_pace_beside_someone_was_not_played(pace, turn, is_touch):
    along_px = 15 * PX_PER_M * (TIMES_S - 1)
    after_px = along_px.clip(0)
    path = balls(700 + along_px + (pace - 1) * after_px, 296 + turn * after_px)
    assert bool(touches(TIMES_S, path, standing(7, 700, 300))) == is_touch


@pytest.mark.parametrize(("above_m", "is_header"), [(0.1, True), (0.7, False)])
def test_a_ball_that_turns_well_above_someones_box_was_not_theirs(above_m, is_header):
    path = balls(700 + 2.5 * PX_PER_M * np.abs(TIMES_S - 1), 228 - above_m * PX_PER_M)
    assert bool(touches(TIMES_S, path, standing(7, 700, 300))) == is_header


def test_a_kick_is_found_although_a_late_frame_breaks_the_start_of_its_flight():
    times_s = TIMES_S[27:]
    path = balls(700 + 13 * PX_PER_M * (times_s - 1) - 9 * (times_s > 1.21), 296, 0.9)
    assert touches(times_s, path, standing(7, 700, 300)) == [("7", 1.0, False)]


@pytest.mark.parametrize(("keepers", "is_sure"), [((), False), ((7,), True)])
def test_a_ball_that_turns_within_the_goals_outline_is_surely_played_only_by_a_keeper(keepers, is_sure):
    class Outline:
        def outlines(self, pixels):
            return pixels[:, 0] > 650

    path = balls(700 - 400 * np.abs(TIMES_S - 1), 295)
    around = Surroundings(None, [standing(7, 700, 300)], [Outline()], keepers)
    (touch,) = explain(split(Chain(TIMES_S, path), None), around, (0, 2)).touches
    assert touch.presumed != is_sure
