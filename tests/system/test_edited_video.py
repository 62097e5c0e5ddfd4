"""Video that a broadcaster or an app has edited: cuts, wipes, replays and copies."""

import numpy as np
import pytest

from benchmarks import copies, runs
from benchmarks.edits import write_edited
from simulator import film
from simulator.view import View
from tests.commands import SAMPLE
from tests.staged import with_a_shot
from touchline.cli.model_set import Models
from touchline.shared.report.overview import survey
from touchline.shared.vision.video import open_video
from touchline.v1.decision_pb2 import KIND_GOAL, KIND_OFFSIDE, VERDICT_OFFENCE


@pytest.fixture(scope="module")
def models():
    return Models()


def pictures_of(video):
    container, stream = open_video(video)
    with container:
        return [frame.to_ndarray(format="bgr24") for frame in container.decode(stream)]


def test_an_offside_goal_is_followed_across_a_cut_to_a_closer_camera(tmp_path, models):
    play = with_a_shot((54.2, 2, 0.11), (53.6, 1.4, 0.11), margin_m=1.5)
    ahead, cut_s = play.direction, play.kicks[-2].start_s - 0.3
    views = {
        "wide": View((22 * ahead, -58, 21), (25 * ahead, -10, 0), 1100, 1280, 720),
        "close": View((30 * ahead, -52, 17), (40 * ahead, 0, 0), 1530, 1280, 720),
    }
    for name, view in views.items():
        film.film(tmp_path / f"{name}.mp4", play, film.Shoot(view, 25, film.WARDROBES[0]), np.random.default_rng(0))
    close = pictures_of(tmp_path / "close.mp4")
    edited = write_edited(
        tmp_path / "wide.mp4",
        tmp_path / "edited.mp4",
        lambda picture, time_s: picture if time_s < cut_s else close[round(25 * time_s)],
        (0, play.duration_s),
    )
    with runs.analysed([edited], models) as analysis:
        assert survey(analysis.archive).cuts_s == [pytest.approx(cut_s, abs=0.05)]
        assert [(made.kind, made.verdict) for made in analysis.decisions] == [
            (KIND_OFFSIDE, VERDICT_OFFENCE),
            (KIND_GOAL, VERDICT_OFFENCE),
        ]


def test_the_same_play_shown_twice_is_one_offside(tmp_path, models):
    second_pass = pictures_of(SAMPLE)[60:]
    twice = write_edited(SAMPLE, tmp_path / "twice.mp4", lambda _, time_s: second_pass[round(25 * time_s) % 60], (0, 5))
    with runs.analysed([twice], models) as analysis:
        assert survey(analysis.archive).cuts_s == [pytest.approx(2.4, abs=0.05)]
        assert [made.verdict for made in analysis.decisions] == [VERDICT_OFFENCE]
        assert "A likely replay" in analysis.passes[-1].cause


def test_a_close_up_that_ends_in_a_wipe_has_one_cut(data, models):
    with runs.analysed([data / "close-up" / "challenge.mp4"], models) as analysis:
        assert len(survey(analysis.archive).cuts_s) == 1


@pytest.mark.usefixtures("data")
def test_copies_of_a_real_clip_give_its_verdicts():
    figures = copies.run(quick=True)
    repeated, verdicts = map(int, figures["verdicts of the re-encoded clips that a copy repeats"].split(" of "))
    assert repeated == verdicts > 0
