"""Penalty kicks: from a feed's positions, from boxes alone, and from pixels."""

from types import SimpleNamespace

import numpy as np
import pytest

from benchmarks import penalties
from simulator.view import View
from tests import feeds
from tests.commands import decisions_in, touchline
from tests.services.coordinator.test_handball import judged
from tests.views import camera_of
from touchline.services.action import kicks
from touchline.services.coordinator.penalty import penalty_facts
from touchline.services.coordinator.state import PenaltyMoment
from touchline.shared.archive.events import Touch
from touchline.shared.archive.replay import BallPath
from touchline.shared.vision.skeleton import JOINTS, Pose
from touchline.v1 import decision_pb2 as decision
from touchline.v1.football_pb2 import END_RIGHT, Pitch
from touchline.v1.situation_pb2 import KICK_RESULT_SAVED, KICK_RESULT_UNSPECIFIED, PenaltyKick
from training.kicks import scenes

MARK, REBOUND = (41.5, 0), (45, 4)
WAITING = {f"h{n}": (31, 3 * n - 20) for n in (6, 7, 8, 10, 11)} | {f"a{n}": (31.5, 7 * n - 26) for n in range(2, 6)}
SET_UP = WAITING | {"h9": [(0, 37, 1), (2, 37, 1), (3, 41.2, 0)], "a1": (52.4, 0)}
IN, SAVED = [(3.5, (53.5, 2, 1))], [(3.5, (52, 0.8, 0.5)), (4.6, REBOUND)]
OFF_LINE = {"a1": [(2.5, 52.4, 0), (2.9, 51, 0), (3.5, 51.5, 0.5)]}


def early(track):
    return {track: [(2, 34, 9), (3, 39, 8), (4.6, 44.8, 4)]}


def kicked(folder, flight, people=None, end_s=8):
    rows = feeds.feed((0, MARK), (3, MARK), *flight, people=SET_UP | (people or {}), end_s=end_s)
    return feeds.analysed(feeds.written(folder, rows)).decisions


@pytest.mark.parametrize(
    ("flight", "people", "words"),
    [
        (IN, {}, "Goal. Kick-off to the away team."),
        (IN, OFF_LINE, "Goal. Kick-off"),
        ([(3.5, (53.5, 6, 1))], {}, "No goal and no offence"),
        (SAVED, {"a1": (52.9, 0.3)}, "No goal and no offence"),
        (SAVED, OFF_LINE, "The keeper offended. Retake. Penalty kick to the home team. Warning."),
        (SAVED, {"a1": (52.1, 0.3)}, "keeper's feet were off the line is too close to call"),
        (
            [*SAVED, (5.5, (40, 15))],
            {"a1": (52.9, 0.3)} | early("h10"),
            "Did the attacker who came in early have an impact?",
        ),
        (
            [*SAVED, (5.5, (40, 15))],
            {"a1": (52.9, 0.3)} | early("a4"),
            "Did the defender who came in early have an impact?",
        ),
        (IN, {"h10": (38, 9), "a4": (38, -9)}, "Goal. Kick-off"),
        (
            [(3.5, (52.3, 3.7, 1)), (4.6, REBOUND), (5.5, (40, 15))],
            {"h9": [(2, 37, 1), (3, 41.2, 0), (4.6, 44.8, 4)]},
            "played the ball again",
        ),
        ([(4.5, (34, 3))], {}, "kicked backwards"),
    ],
)
def test_law_14_from_a_feed(tmp_path, flight, people, words):
    (made,) = [made for made in kicked(tmp_path, flight, people) if made.kind == decision.KIND_PENALTY_KICK]
    assert words in made.sentence
    assert made.time_s == pytest.approx(3, abs=0.05)


@pytest.mark.parametrize(("rests_m", "result"), [(52.2, KICK_RESULT_SAVED), (54.0, KICK_RESULT_UNSPECIFIED)])
def test_a_touch_by_the_keeper_is_no_save_if_the_ball_is_last_seen_in_the_net(rests_m, result):
    path = BallPath(np.linspace(0.1, 1.5, 8), np.linspace((43, 1, 0), (rests_m, 1, 0), 8))
    facts, replay = PenaltyKick(keeper="1", attacks=END_RIGHT), SimpleNamespace(ball=lambda *_, **__: path)
    kick = PenaltyMoment("9", 0.0, 0.02)
    penalty_facts._add_result(facts, Pitch(length_m=105), replay, kick, [Touch(track="1", time_s=0.7)], [])
    assert facts.result == result


def test_a_shot_from_the_mark_in_open_play_is_no_penalty(tmp_path):
    crowded = {"h10": (45, 5), "a3": (44, -3), "a4": (47, 2), "a5": (43, 6)}
    assert decision.KIND_PENALTY_KICK not in [made.kind for made in kicked(tmp_path, IN, crowded)]


def test_a_kick_is_linked_to_the_handball_that_awarded_it(tmp_path):
    people = SET_UP | {"a3": [(4, 45, 2), (8, 31.5, -5)], "h9": [(11, 37, 1), (12, 41.2, 0)], "h8": (25, 0)}
    ball = (
        (0, "h8"),
        (1, "h8"),
        (2.4, (45, 2, 1.2)),
        (3.4, (40, 12)),
        (6, (40, 12)),
        (8, MARK),
        (12, MARK),
        (12.5, (53.5, 2, 1)),
    )
    made = {
        made.kind: made for made in judged(tmp_path, feeds.feed(*ball, people=people, end_s=16), "a3", "deliberate")
    }
    assert made[decision.KIND_PENALTY_KICK].situation.penalty_kick.awarded_by == made[decision.KIND_HANDBALL].id


def test_the_recogniser_tells_penalties_from_other_kicks_by_boxes_alone():
    rng, recogniser, called = np.random.default_rng(1000), kicks.Recogniser(), {}
    for kind in ["penalty", "free kick", "goal kick", "shot"] * 40:
        people, ball = scenes.scene(rng, kind)
        guesses = kicks.guesses_in(people, range(scenes.KICK_STEP - 2, scenes.KICK_STEP + 3))
        if kind != "penalty" or np.isfinite(people[:2, scenes.KICK_STEP]).all():
            called.setdefault(kind == "penalty", []).append(
                recogniser.probabilities(people, ball, guesses)[:, 1].max(initial=0) > 0.5
            )
    assert np.mean(called[True]) > 0.8 and np.mean(called[False]) < 0.05


def test_a_rendered_keeper_off_the_line_gets_a_retake(tmp_path):
    penalties.render(3, "keeper off the line, saved", tmp_path)
    assert (
        touchline("analyse", tmp_path / "kick.mp4", "--match", tmp_path / "match.toml", "--out", tmp_path).returncode
        == 0
    )
    (made,) = [made for made in decisions_in(tmp_path) if made["kind"] == "KIND_PENALTY_KICK"]
    assert made["sentence"].startswith("The keeper offended. Retake.")
    assert 0 < made["margin_interval"]["low_m"] < made["margin_interval"]["high_m"] < 1.8


def test_a_real_kick_with_no_pitch_says_what_the_view_cannot_decide_and_obeys_the_threshold(data, tmp_path):
    video = data / "penalties" / "shoot-out" / "02.mp4"
    assert touchline("analyse", video, "--out", tmp_path).returncode == 0
    (made,) = decisions_in(tmp_path)
    assert (made["kind"], made["verdict"]) == ("KIND_PENALTY_KICK", "VERDICT_UNDETERMINED")
    assert all(cause in " ".join(made["causes"]) for cause in ("feet cannot be measured", "early cannot be seen"))
    (tmp_path / "match.toml").write_text("[penalties]\nthreshold = 1\n")
    assert touchline("analyse", video, "--match", tmp_path / "match.toml", "--out", tmp_path).returncode == 0
    assert decisions_in(tmp_path) == []


def test_a_shoot_out_is_told_from_a_kick_in_play_and_keeps_its_score(tmp_path):
    in_the_circle = {track: (0, index - 10) for index, track in enumerate(feeds.LINE_UP)}
    rows = []
    for turn, (kicker, keeper, flight) in enumerate([("h9", "a1", IN), ("a9", "h1", SAVED), ("h8", "a1", IN)]):
        people = in_the_circle | {kicker: SET_UP["h9"], keeper: (52.9, 0.3)}
        rows += feeds.feed((0, MARK), (3, MARK), *flight, people=people, start_s=40 * turn, end_s=8)
    assert [made.sentence for made in feeds.analysed(feeds.written(tmp_path, rows)).decisions] == [
        "Goal. The shoot-out stands at 1-0 to the home team.",
        "No goal: the kick is over. The shoot-out stands at 1-0 to the home team.",
        "Goal. The shoot-out stands at 2-0 to the home team.",
    ]


def test_unsure_feet_in_a_low_view_stay_under_the_keeper():
    camera = camera_of(View((28, 0, 1.8), (52.5, 0, 1), 1900))
    points_px = np.tile(camera.project(np.array([52.4, 0, 0.12])), (JOINTS, 1))
    pose = Pose(points_px, np.full(JOINTS, 3.5), np.zeros((JOINTS, 3)))
    rear_m, error_m = penalty_facts._rear_foot_m(pose, camera, 1, 52.4, 0.3)
    assert abs(rear_m - 52.4) < min(0.5, 2 * error_m)
