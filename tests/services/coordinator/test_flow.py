"""The flow of a match, on scripted feeds."""

import pytest

from benchmarks import feed_flow, feed_touches
from tests.feeds import analysed, feed, through_ball, written
from touchline.shared.archive.replay import Replay
from touchline.shared.report.overview import headline, notes, survey
from touchline.v1 import football_pb2 as football
from touchline.v1.decision_pb2 import VERDICT_OFFENCE, VERDICT_UNDETERMINED
from touchline.v1.situation_pb2 import Answer

OFFSIDE = "Offside: home player h9 was 3.0 m beyond the last defender. Indirect free kick to the away team."
ONSIDE = "Onside: home player h9 was 1.5 m behind the last defender."


@pytest.fixture
def play(tmp_path):
    return lambda rows: analysed(written(tmp_path, rows))


def said(analysis):
    return [made.sentence for made in analysis.decisions]


def restarts(analysis):
    stoppages = survey(analysis.archive).stoppages.values()
    return [
        football.RestartKind.Name(s.restart).removeprefix("RESTART_KIND_") for s in stoppages if s.HasField("end_s")
    ]


def test_a_through_ball_to_an_offside_player(play):
    (made,) = play(through_ball()).decisions
    assert (made.sentence, made.time_s, made.restart.place.x_m) == (OFFSIDE, 1.0, 33)
    assert made.margin_interval.high_m - made.margin_interval.low_m > 1


def test_an_offside_player_who_takes_no_part_commits_no_offence(play):
    assert said(play(feed((0, "h8"), (1, "h8"), (2.4, "h10")))) == []


def test_a_further_touch_by_a_team_mate_freezes_the_positions_afresh(play):
    steps_back = {"h9": [(1.2, 33, 8), (2.2, 28.5, 8)]}
    assert said(play(feed((0, "h8"), (1, "h8"), (2.4, "h10"), (3.8, "h9"), people=steps_back))) == [ONSIDE]


def test_the_ends_follow_the_periods(play):
    analysis = play(through_ball() + through_ball(start_s=900, period=2, mirror=-1))
    assert said(analysis) == [OFFSIDE, OFFSIDE]
    assert survey(analysis.archive).ends == {1: football.END_RIGHT, 2: football.END_LEFT}


def test_ends_that_the_players_contradict_are_reported_and_not_used(tmp_path):
    (tmp_path / "match.toml").write_text('[[period]]\nhome_attacks = "left"\n')
    analysis = analysed(written(tmp_path, through_ball()), tmp_path / "match.toml")
    assert said(analysis) == [OFFSIDE]
    assert "the players show otherwise" in notes(analysis.setup, survey(analysis.archive))[0]


@pytest.mark.parametrize(
    ("out", "taker", "spot", "restart", "sentence"),
    [
        ([(1, "a4"), (2, (20, 36))], "h7", (20, 34.2, 2), "THROW_IN", "Throw-in to the home team."),
        ([(1, "a4"), (2, (54, 20))], "h7", (52.2, 33.7), "CORNER_KICK", "Corner kick to the home team."),
        ([(1, "a11"), (3, (-54, 15))], "h1", (-47.5, 3), "GOAL_KICK", "Goal kick to the home team."),
    ],
)
def test_there_is_no_offside_straight_from_these_restarts(play, out, taker, spot, restart, sentence):
    ball = [(0, out[0][1]), *out, (3.5, None), (8, spot), (9, spot), (12, "h9")]
    analysis = play(feed(*ball, people={taker: spot[:2], "h9": (52.3, 8) if "CORNER" in restart else (33, 8)}))
    assert said(analysis)[0] == f"The ball was out. {sentence}"
    assert said(analysis)[1].startswith("No offside straight from")
    assert restarts(analysis) == [restart]


def test_a_flick_after_a_throw_in_is_judged_normally(play):
    spot = (12, 34.2, 2)
    ball = [(0, "a4"), (1, "a4"), (2, (12, 36)), (2.5, None), (8, spot), (9, spot), (11, "h8"), (12.4, "h9")]
    assert said(play(feed(*ball, people={"h7": spot[:2]})))[1:] == [OFFSIDE]


def test_a_free_kick_is_judged_normally(play):
    analysis = play(feed((0, "h6"), (1, "h8"), (7, "h8"), (8.4, "h9")))
    assert (said(analysis), restarts(analysis)) == ([OFFSIDE], ["DIRECT_FREE_KICK"])


def test_a_free_kick_beside_the_touchline_is_no_throw_in(play):
    analysis = play(
        feed(
            (0, "h6"), (1, "h8"), (5, "h8"), (5.1, None), (9, "h7"), (12, "h7"), (13.6, "h9"), people={"h7": (10, 32.8)}
        )
    )
    assert said(analysis)[-1] == OFFSIDE


def test_nothing_is_called_while_the_ball_is_dead(play):
    ball = [(0, "h7"), (1, "h7"), (2, (10, 36)), (4, "h8"), (5.4, "h9"), (6.8, "h10")]
    assert said(play(feed(*ball))) == ["The ball was out. Throw-in to the away team."]


def test_a_spare_ball_that_appears_off_the_pitch_restarts_nothing(play):
    ball = [(0, "h10"), (1, "h10"), (3, (54, -15)), (3.5, None), (5, (57, -6)), (7, (49, -5))]
    assert restarts(play(feed(*ball))) == []


def test_the_freeze_survives_a_save(play):
    (made,) = play(feed((0, "h10"), (1, "h10"), (2.1, "a1"), (3.5, "h9"))).decisions
    assert (made.sentence, made.time_s) == (OFFSIDE, 1.0)


@pytest.mark.parametrize("rebound", [(52.4, 3.7, 1), "r1"])
def test_the_freeze_survives_a_rebound_off_the_post_or_the_referee(play, rebound):
    assert said(play(feed((0, "h10"), (1, "h10"), (2.2, rebound), (3.6, "h9"), people={"r1": (38, -8)}))) == [OFFSIDE]


def test_a_deflection_keeps_the_freeze_and_a_controlled_pass_ends_it(play):
    close = {"a7": (14, -2)}
    assert said(play(feed((0, "h8"), (1, "h8"), (1.24, "a7"), (2.6, "h9"), people=close))) == [OFFSIDE]
    controlled = play(feed((0, "h8"), (1, "h8"), (3, "a3"), (4, "a3"), (5, "h9")))
    assert said(controlled) == ["No offside: the ball came from an opponent's deliberate play."]


def test_a_doubtful_deflection_is_asked_about(play):
    (made,) = play(feed((0, "h8"), (1, "h8"), (1.6, "a7"), (2.6, "h9"), people={"a7": (20, -4)})).decisions
    assert [question.field for question in made.questions] == ["offside.opponent_touches.0.deliberate_play"]


def test_a_challenge_without_a_touch_is_put_up_for_review(play):
    (made,) = play(feed((0, "h8"), (1, "h8"), (2.4, "a4"), people={"a4": [(1, 30, 12), (2.4, 33, 9.2)]})).decisions
    assert (made.verdict, made.track) == (VERDICT_UNDETERMINED, "h9")
    assert [question.field for question in made.questions] == ["offside.involvement.interfered"]


def test_a_goal_and_its_kick_off(play):
    ball = [(0, "h10"), (1, "h10"), (2.2, (54, 2.5, 1)), (3, None), (9, (0.1, 0)), (10, (0.1, 0)), (11, "a7")]
    analysis = play(feed(*ball))
    assert (said(analysis), restarts(analysis)) == (
        ["Goal for the home team. Kick-off to the away team."],
        ["KICK_OFF"],
    )


def test_a_goal_after_an_offside_is_not_confirmed(play):
    offside, goal = play(feed((0, "h8"), (1, "h8"), (2.4, "h9"), (3.4, (54, 2.5, 1)))).decisions
    assert (offside.sentence, goal.verdict) == (OFFSIDE, VERDICT_OFFENCE)
    assert goal.sentence.startswith("No goal")


def test_a_goal_waits_on_someone_in_the_keepers_line_of_sight(play):
    shot = feed((0, "h10"), (1, "h10"), (2.2, (54, 2.5, 1)), people={"h9": (40, -4.8)})
    assert [made.verdict for made in play(shot).decisions] == [VERDICT_UNDETERMINED] * 2


def test_an_unseen_last_touch_is_settled_by_the_restart_in_a_revision(play):
    spot = (12, 34.2, 2)
    ball = [(0, "h7"), (1, "h7"), (2, (12, 36)), (2.5, None), (8, spot), (9, spot), (11, "h8")]
    first, second = play(feed(*ball, people={"a9": (10.8, 29), "h6": [(3, -5, 20), (7, 12, 34.2)]})).revisions
    assert (first.verdict, first.id, second.revision) == (VERDICT_UNDETERMINED, second.id, 2)
    assert second.restart.team == football.TEAM_HOME
    assert "taken from the restart" in second.assumed[0]


def test_a_team_of_ten_is_judged_and_the_assumption_stated(play):
    (made,) = play(through_ball(people={"a11": None})).decisions
    assert made.sentence == OFFSIDE
    assert "playing with 10" in made.assumed[0]


def test_a_substitute_counts_only_once_on_the_pitch(play):
    waiting = {"a12": (45, 36.5)}
    replaced = {"a12": (45, 20), "a11": None}
    assert said(play(through_ball(people=waiting) + through_ball(people=replaced, start_s=60))) == [OFFSIDE]


@pytest.mark.parametrize(("receiver", "sentence"), [((33, 8), "Was a defender out of view level"), ((28.5, 8), ONSIDE)])
def test_with_opponents_out_of_view_onside_stands_and_offside_does_not(play, receiver, sentence):
    (made,) = play(through_ball(people={"h1": None, "a2": None, "h9": receiver})).decisions
    assert sentence in made.sentence


@pytest.mark.parametrize(("lost", "verdict"), [("a11", VERDICT_OFFENCE), ("a2", VERDICT_UNDETERMINED)])
def test_an_opponent_just_lost_is_ruled_out_only_if_too_far_away(play, lost, verdict):
    rows = [row for row in through_ball() if f",{lost}," not in row or float(row.split(",")[0]) < 0.1]
    assert [made.verdict for made in play(rows).decisions] == [verdict]


@pytest.mark.usefixtures("data")
def test_real_passes_are_found():
    figures = feed_touches.run(quick=False)
    found, passes = map(int, figures["passes found within 0.12 s with the right player"].split(" of "))
    false, changes = map(int, figures["changes of player that are false"].split(" of "))
    assert (found >= 0.9 * passes, false <= 0.1 * changes) == (True, True)


@pytest.mark.usefixtures("data")
def test_twenty_real_minutes_are_followed():
    figures = feed_flow.run(quick=False)
    assert len(figures["offences, at"]) <= 1
    assert "0 wrong" in figures["restarts, as the ball goes out"]
    assert int(figures["restarts, once the next is seen"].split()[0]) >= 13
    assert figures["share of time with in play or dead right"] >= 0.93


@pytest.mark.parametrize(
    ("action", "answer"), [("", "ANSWER_UNSPECIFIED"), ("kick", "ANSWER_YES"), ("dive or fall", "ANSWER_NO")]
)
def test_a_set_kick_argues_for_deliberate_play_and_a_lunge_against(tmp_path, monkeypatch, action, answer):
    monkeypatch.setattr(Replay, "action", lambda self, track, time_s: action)
    (made,) = analysed(written(tmp_path, feed((0, "h8"), (1, "h8"), (2, "a3"), (3, "h9")))).decisions
    assert Answer.Name(made.situation.offside.opponent_touches[0].deliberate_play.answer) == answer


def test_every_pass_has_its_answer_although_few_have_a_decision(play):
    analysis = play(feed((0, "h2"), (1, "h2"), (3.4, "h8"), (4.8, "h10"), (6.2, "h9")))
    answers = [
        (one.passer, one.receiver, one.verdict, round(one.margin_m), one.has_decision) for one in analysis.passes
    ]
    assert answers == [
        ("h2", "h8", "onside", -20, False),
        ("h8", "h10", "onside", -5, False),
        ("h10", "h9", "offside", 3, True),
    ]
    assert "3 passes judged, 0 not" in headline(survey(analysis.archive), analysis.passes)


def test_every_pass_in_the_build_up_to_a_goal_has_a_decision(play):
    onside, goal = play(feed((0, "h8"), (1, "h8"), (2.4, "h10"), (3.6, (54, 2.5, 1)))).decisions
    assert (onside.sentence, goal.situation.ball_out.build_up) == (
        "Onside: home player h10 was 5.0 m behind the last defender.",
        [onside.id],
    )
    assert goal.sentence.startswith("Goal for the home team.")


@pytest.mark.parametrize(("runs_to_m", "verdict"), [(26, "onside"), (36, "undetermined")])
def test_a_ball_out_of_sight_stops_onside_only_if_a_hidden_touch_could_have_been_offside(play, runs_to_m, verdict):
    ball = [
        (0, "h8"),
        (1, "h8"),
        (1.3, (12, -2)),
        (1.4, None),
        (2.9, (runs_to_m - 4, -10)),
        (3.4, "h10"),
        (4.4, (20, -25)),
    ]
    rows = feed(*ball, people={"h10": [(1, 25, -12), (2, runs_to_m, -12)]})
    assert play(rows).passes[0].verdict == verdict


def test_a_free_kick_past_the_keepers_hand_is_a_goal(play):
    shot = feed((0, "h8"), (1, "h10"), (7, "h10"), (8.2, (54, 0.5, 1)), people={"a1": (51, 1)})
    assert said(play(shot))[-1] == "Goal for the home team. Kick-off to the away team."


def test_a_ball_hidden_for_a_moment_just_inside_the_line_is_not_out(play):
    ball = [(0, "h7"), (1, "h7"), (2, (14, 33.6)), (2.1, None), (3.2, (15, 33.5)), (3.6, "h6"), (5.6, "h9")]
    assert said(play(feed(*ball, people={"h6": (16, 33.4)}))) == [OFFSIDE]


@pytest.mark.parametrize("rests_s", [1.9, 2.0, 2.04, 2.2])
def test_a_goal_is_seen_however_long_the_ball_lay_still_before_the_shot(play, rests_s):
    shot = feed((0, "h10"), (rests_s, "h10"), (rests_s + 1.2, (54, 2.5, 1)))
    assert said(play(shot)) == ["Goal for the home team. Kick-off to the away team."]
