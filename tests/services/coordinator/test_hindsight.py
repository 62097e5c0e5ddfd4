"""What a cut leads to, what is learnt late, and judging again. A scripted feed stands in for tracking's windows."""

import shutil

import numpy as np
import pytest

from tests import feeds
from tests.commands import SAMPLE_MATCH, decisions_in, refusal, table, touchline
from touchline.cli.match_file import load_setup
from touchline.services.coordinator import stage as coordinator
from touchline.services.coordinator.state import CoordinatorState
from touchline.services.decision.evaluate import evaluate
from touchline.services.ingest.feeds import open_feed
from touchline.services.tracking import feed_stage
from touchline.services.tracking.state import FeedState
from touchline.services.tracking.teams import ends
from touchline.shared.archive.analysis import Analysis
from touchline.shared.archive.knowledge import Knowledge
from touchline.shared.archive.windows import Archive
from touchline.shared.football.pitch import opponents_of
from touchline.shared.report.overview import notes, survey
from touchline.v1 import football_pb2 as football
from touchline.v1.archive_pb2 import Touch, Window
from touchline.v1.pipeline_pb2 import Scene
from touchline.v1.setup_pb2 import MatchSetup

OFFSIDE = "Offside: the home attacker was 3.0 m beyond the last defender. Indirect free kick to the away team."
GOAL = "Goal for the home team. Kick-off to the away team."
IN_THE_NET = (54, 2.5, 1)


def filmed(folder, rows, change, playback_speed=None):
    setup = load_setup(None, [])
    setup.feed.provider = "csv"
    setup.feed.files.append("feed.csv")
    windows = list(open_feed(setup, [feeds.written(folder, rows)]))
    setup.cameras.add(name="staged", width=960, height=540, playback_speed=playback_speed)
    analysis, tracks, state = Analysis(setup, Archive(folder / "archive"), []), FeedState(), CoordinatorState()
    analysis.archive.begin(setup)
    for window in windows:
        feed_stage.step(setup, tracks, window)
        change(window)
        analysis.revisions += coordinator.step(setup, state, Scene(window=window), analysis.archive, evaluate)
    return analysis


def cut_at(second, unplaced=None):
    def change(window):
        window.after_cut = window.index in (second, unplaced)
        if window.index == unplaced:
            window.ClearField("people")

    return change


def said(analysis):
    return [made.sentence for made in analysis.decisions]


def test_an_offside_still_undoes_a_goal_when_a_cut_shows_the_same_play(tmp_path):
    rows = feeds.feed((0, "h8"), (1, "h8"), (2.4, "h9"), (4.4, "h9"), (5.4, IN_THE_NET))
    assert said(filmed(tmp_path, rows, cut_at(4)))[1].startswith("No goal")


def test_an_offside_before_a_cut_to_other_play_leaves_a_goal_alone(tmp_path):
    elsewhere = {track: (x_m + 4, y_m - 3) for track, (x_m, y_m) in feeds.LINE_UP.items() if track != "a1"}
    goal = feeds.feed((0, "h10"), (1, "h10"), (2.2, IN_THE_NET), people=elsewhere, start_s=4)
    assert said(filmed(tmp_path, feeds.through_ball(end_s=4) + goal, cut_at(4))) == [OFFSIDE, GOAL]


def test_a_goal_just_after_an_offside_and_a_close_up_is_left_open(tmp_path):
    runs_on = {"h9": [(2.4, 33, 8), (5.4, 42, 6)]}
    rows = feeds.feed((0, "h8"), (1, "h8"), (2.4, "h9"), (5.4, "h9"), (6.4, IN_THE_NET), people=runs_on)
    goal = filmed(tmp_path, rows, cut_at(5, unplaced=4)).decisions[1]
    assert goal.sentence == "The ball went into the goal. Was there an offence in the build-up?"
    assert "came before a cut" in goal.causes[0]


def test_a_replay_is_marked_and_gives_no_second_offside(tmp_path):
    running = {track: [(1.2, *at), (4, at[0] + 6, at[1])] for track, at in feeds.LINE_UP.items() if track[1:] != "1"}
    rows = [row for start_s in (0, 4) for row in feeds.through_ball(people=running, start_s=start_s, end_s=4)]
    analysis = filmed(tmp_path, rows, cut_at(4))
    assert said(analysis) == [OFFSIDE]
    assert [one.cause for one in analysis.passes] == ["", "A likely replay of 1.0 s."]
    assert any("is a likely replay" in note for note in notes(analysis.setup, survey(analysis.archive)))


def test_a_goal_is_decided_again_when_the_offside_before_it_is_withdrawn(tmp_path):
    def passer_turns_out_to_be_a_defender(window):
        for track in window.people:
            if track.id in ("h8", "a11") and window.index >= 5:
                track.team = opponents_of(track.team)

    rows = feeds.feed((0, "h8"), (1, "h8"), (2.4, "h9"), (3.4, IN_THE_NET), end_s=7)
    analysis = filmed(tmp_path, rows, passer_turns_out_to_be_a_defender)
    assert any(made.sentence.startswith("No goal") for made in analysis.revisions)
    assert said(analysis) == [GOAL]


def test_ends_that_are_learnt_much_later_reach_back_to_the_start(tmp_path):
    def unknown_for_half_a_minute(window):
        window.ends_evidence = 2.0 * (window.index > 30)
        window.home_attacks = window.home_attacks if window.index > 33 else football.END_UNSPECIFIED

    first, second = filmed(tmp_path, feeds.through_ball(end_s=40), unknown_for_half_a_minute).revisions
    assert first.sentence.endswith("Which goal were they attacking?")
    assert (second.id, second.revision, second.sentence) == (first.id, 2, OFFSIDE)


@pytest.mark.parametrize(("part", "verdicts"), [(football.BODY_PART_FOOT, ["onside"]), (football.BODY_PART_TRUNK, [])])
def test_a_keepers_kick_is_a_pass_even_when_the_ends_and_so_their_team_are_unknown(tmp_path, part, verdicts):
    def change(window):
        window.home_attacks = football.END_UNSPECIFIED
        for track in (track for track in window.people if track.role == football.ROLE_KEEPER):
            track.team = football.TEAM_UNSPECIFIED
        for touch in window.touches:
            touch.body_part = part

    analysis = filmed(tmp_path, feeds.feed((0, "h1"), (1, "h1"), (3, "h3")), change)
    assert [one.verdict for one in analysis.passes] == verdicts


def test_a_tracks_last_second_does_not_rename_the_rest_of_it(tmp_path):
    def change(window):
        for track in (track for track in window.people if track.id == "h3" and window.last):
            track.team = football.TEAM_AWAY

    assert survey(filmed(tmp_path, feeds.through_ball(), change).archive).team_of("h3") == football.TEAM_HOME


def test_a_deflection_in_slow_motion_is_still_a_deflection(tmp_path):
    rows = feeds.feed((0, "h8"), (1, "h8"), (2.2, "a7"), (6.2, "h9"), people={"a7": (16, -4)})
    assert "deliberate play" in said(filmed(tmp_path, rows, lambda window: None))[0]
    assert said(filmed(tmp_path, rows, lambda window: None, playback_speed=0.25)) == [OFFSIDE]


def known_ends(evidence, cuts=(), other_stand=()):
    windows = [Window(index=n, period=1, ends_evidence=odds, after_cut=n in cuts) for n, odds in enumerate(evidence)]
    for window in windows:
        window.camera_paths.add(other_stand=window.index in other_stand)
    knowledge = Knowledge.of(setup := MatchSetup(cameras=[{}]), windows)
    return "".join("?<>"[knowledge.applied(setup, window).home_attacks] for window in windows)


def test_one_misleading_attack_does_not_turn_the_ends_but_a_second_half_does():
    assert known_ends([1] * 10 + [-1.5] * 3 + [1] * 10) == ">" * 23
    assert known_ends([2] * 10 + [-2] * 10, cuts=[10]) == ">" * 10 + "<" * 10
    assert known_ends([0.5] * 3) == "???"


def test_a_shot_from_another_stand_may_be_a_reverse_angle():
    assert known_ends([3] * 4 + [0, 0] + [-4, -4], cuts=[4, 6], other_stand=range(4, 8)) == ">>>>??<<"


@pytest.mark.parametrize("seed", range(20))
def test_a_mirror_or_a_swap_of_the_teams_reverses_the_evidence_for_the_ends(seed):
    rng, pitch = np.random.default_rng(seed), football.Pitch(length_m=105, width_m=68)
    home_m, away_m = (rng.normal((rng.uniform(-40, 40), 0), 12, (rng.integers(2, 11), 2)) for _ in range(2))
    odds = ends.from_formation(home_m, away_m, pitch)
    assert ends.from_formation(away_m, home_m, pitch) == pytest.approx(-odds)
    assert ends.from_formation(home_m * (-1, 1), away_m * (-1, 1), pitch) == pytest.approx(-odds)


@pytest.fixture
def analysed(sample_run, tmp_path):
    return shutil.copytree(sample_run[0], tmp_path / "out")


@pytest.mark.parametrize("options", [(), ("--match", SAMPLE_MATCH)])
def test_judging_again_changes_nothing(analysed, sample_run, options):
    done = touchline("judge", analysed, *options)
    assert done.returncode == 0, done.stderr
    for name in ("passes.csv", "tracks.csv", "touches.csv", "decisions.csv"):
        assert table(analysed / name) == table(sample_run[0] / name)
    assert (analysed / "report.html").read_text().count("data:image/jpeg") == 2


def test_judging_again_with_the_other_kit_as_home_swaps_the_teams(analysed, sample_run, tmp_path):
    (tmp_path / "match.toml").write_text(
        '[home]\nshirt = "blue"\n[away]\nshirt = "red"\n[[period]]\nhome_attacks = "left"'
    )
    assert touchline("judge", analysed, "--match", tmp_path / "match.toml").returncode == 0
    before, after = decisions_in(sample_run[0])[1], decisions_in(analysed)[1]
    assert (after["verdict"], after["team"], after["margin_m"]) == ("VERDICT_OFFENCE", "TEAM_AWAY", before["margin_m"])
    assert after["revision"] == before["revision"] + 1
    assert {row["team"] for row in table(analysed / "passes.csv")} == {"away"}


def test_judging_again_refuses_what_would_need_measuring_again(analysed, tmp_path):
    (tmp_path / "match.toml").write_text("[pitch]\nlength_m = 100\n")
    assert "[pitch] differs" in refusal(touchline("judge", analysed, "--match", tmp_path / "match.toml"))
    assert "holds no archive" in refusal(touchline("judge", tmp_path))


@pytest.mark.parametrize(
    ("rival_x_m", "odds", "verdict"), [(33, 0.05, "undetermined"), (30, 0.05, "onside"), (30, 0.5, "undetermined")]
)
def test_another_receiver_prevents_onside_by_the_chance_that_it_was_they_and_offside(
    tmp_path, rival_x_m, odds, verdict
):
    def change(window):
        for touch in (touch for touch in window.touches if touch.track == "h10"):
            touch.rivals.append("h9")
            touch.rival_odds.append(odds)

    rows = feeds.feed((0, "h8"), (1, "h8"), (2.4, "h10"), people={"h9": (rival_x_m, 8)})
    assert [one.verdict for one in filmed(tmp_path, rows, change).passes] == [verdict]


@pytest.mark.parametrize(("rival_x_m", "verdict"), [(33.0, "offside"), (29.0, "undetermined")])
def test_a_doubt_between_two_receivers_matters_only_if_one_was_onside(tmp_path, rival_x_m, verdict):
    def change(window):
        for touch in (touch for touch in window.touches if touch.track == "h9"):
            touch.rivals.append("h10")

    analysis = filmed(tmp_path, feeds.through_ball(people=feeds.LINE_UP | {"h10": (rival_x_m, 20)}), change)
    assert [one.verdict for one in analysis.passes] == [verdict]


@pytest.mark.parametrize(
    ("track", "doubt", "cause"),
    [
        ("h9", {"presumed": True}, "may not have touched the ball"),
        ("h8", {"rivals": ["a7"], "rival_odds": [0.5]}, "may have come from another player"),
        ("h8", {"rivals": ["a7"], "rival_odds": [0.05]}, ""),
    ],
)
def test_a_doubtful_touch_leaves_an_offside_open(tmp_path, track, doubt, cause):
    def change(window):
        for touch in (touch for touch in window.touches if touch.track == track):
            touch.MergeFrom(Touch(**doubt))

    (ruling,) = filmed(tmp_path, feeds.through_ball(), change).passes
    assert ruling.verdict == ("undetermined" if cause else "offside")
    assert cause in ruling.cause


def test_a_penalty_kick_is_kept_when_a_cut_follows_at_once(tmp_path):
    waiting = {track: (30, at[1]) for track, at in feeds.LINE_UP.items() if track[1:] != "1"}
    people = waiting | {"a1": (52.4, 0), "h9": [(0, 37, 0), (1.8, 37, 0), (2.8, 41.3, 0), (3.2, 42, 0)]}
    rows = feeds.feed((0, (41.5, 0)), (2.8, (41.5, 0)), (3.4, IN_THE_NET), people=people, end_s=6)
    assert [made.id for made in filmed(tmp_path, rows, cut_at(4)).decisions if "penalty" in made.id] == ["penalty-2800"]


@pytest.mark.parametrize(("y_m", "is_out"), [(34.6, False), (36.0, True)])
def test_one_camera_raises_a_ball_out_only_when_it_is_well_over_the_line(tmp_path, y_m, is_out):
    rows = feeds.feed((0, "h7"), (1, "h7"), (2, (14, y_m)), (3.5, (20, y_m)), end_s=3.5)
    assert bool(filmed(tmp_path, rows, lambda window: window.camera_lags_s.append(0)).decisions) == is_out
