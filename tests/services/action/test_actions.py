"""Actions from skeletons, and a user's own labels."""

import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from simulator import body, film, near_film
from simulator.view import View
from tests.bodies import pose_of
from tests.commands import refusal, touchline
from touchline.services.action.classifier import WEIGHTS, Classifier
from touchline.services.action.features import features
from touchline.shared.vision.skeleton import MIRRORED

TIMES_S = np.arange(20) / 25
VIEW = View((3.0, -20.0, 4.0), (0, 0, 0.9), 1500, 480, 270)


def moving(speed_mps, facing_rad=0.0):
    heading = np.array([np.cos(facing_rad), np.sin(facing_rad)])
    return lambda time_s: body.placed(
        body.stride(time_s * (5.5 + 0.9 * speed_mps), speed_mps), heading * speed_mps * (time_s - 0.45), facing_rad, 1.8
    )


def joints_px(motion):
    return np.array([pose_of(motion(time_s), VIEW).points_px for time_s in TIMES_S])


@given(st.floats(0.2, 20), st.floats(-500, 500), st.floats(0, 1000))
def test_features_ignore_size_place_side_and_clock(scale, shift_px, start_s):
    joints = joints_px(moving(5))
    other = joints[:, MIRRORED] * (-scale, scale) + shift_px
    assert features(other, TIMES_S + start_s) == pytest.approx(features(joints, TIMES_S), abs=1e-4)


def test_frames_are_picked_where_the_body_changes():
    joints = joints_px(lambda time_s: moving(5)(max(time_s, 0.56)))
    picked_s = features(joints, TIMES_S)[:, 53] / 2
    assert (picked_s - picked_s[0] > 0.55).sum() >= 8


@pytest.mark.parametrize(
    ("sport", "speed_mps", "label"), [("football", 0, "stand"), ("football", 5.5, "run"), ("volleyball", 5.5, "")]
)
def test_motions_that_training_never_saw(sport, speed_mps, label):
    classifier = Classifier(WEIGHTS / sport)
    assert classifier.answer(classifier.probabilities(joints_px(moving(speed_mps)), TIMES_S))[0] == label


def test_a_user_trains_their_own_labels_and_lists_them(tmp_path):
    rng = np.random.default_rng(0)
    for label, speed_mps in (("Sprint é", 5.0), ("wait", 0.0)):
        (tmp_path / "clips" / label).mkdir(parents=True)
        (tmp_path / "clips" / label / "Thumbs.db").write_text("not a video")
        for take in range(4):
            figure = near_film.dressed(rng, moving(speed_mps, rng.normal(0, 0.4)), film.WARDROBES[take % 3][0])
            near_film.record(
                tmp_path / "clips" / label / f"{take}.mp4",
                rng,
                film.Shoot(VIEW, 15, ()),
                [figure],
                lambda _: np.array([9.0, 9, 0]),
                (0, 0.9),
            )
    done = touchline("train", "actions", "clips", "--steps", 80, cwd=tmp_path)
    assert "2 of 2 right" in done.stdout and "Left out" in done.stderr, done.stdout + done.stderr
    listed = touchline("actions", "clips/Sprint é/0.mp4", "--action-weights", "actions-model", "--json", cwd=tmp_path)
    assert [json.loads(line)["label"] for line in listed.stdout.splitlines()] == ["Sprint é"]
    assert "already holds a model" in refusal(touchline("train", "actions", "clips", cwd=tmp_path))


def test_a_real_serve(data):
    done = touchline("actions", data / "close-up" / "volleyball-serve.mp4", "--sport", "Volleyball")
    assert [line.split()[-2] for line in done.stdout.splitlines()] == ["serve"], done.stderr
