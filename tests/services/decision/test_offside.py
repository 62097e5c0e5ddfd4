import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.situations import AWAY, HOME, NO, UNKNOWN, YES, offside
from touchline.errors import InputError
from touchline.services.decision.evaluate import evaluate
from touchline.shared.football.pitch import opponents_of
from touchline.v1 import football_pb2 as football
from touchline.v1.decision_pb2 import SANCTION_YELLOW_CARD, VERDICT_NO_OFFENCE, VERDICT_OFFENCE, VERDICT_UNDETERMINED
from touchline.v1.situation_pb2 import Body

OFFSIDE, ONSIDE, OPEN = VERDICT_OFFENCE, VERDICT_NO_OFFENCE, VERDICT_UNDETERMINED


def limbs(x_m, **parts):
    named = {"trunk": x_m, **parts}
    return {"x_m": x_m, "parts": [{"part": f"BODY_PART_{part.upper()}", "x_m": x} for part, x in named.items()]}


def opponent(deliberate, save=NO):
    return [{"track": "d0", "deliberate_play": deliberate, "save": save}]


def untouched(interfered):
    return {"without_touch": True, "interfered": interfered}


CASES = {
    "beyond the ball and the second-last opponent": (offside(), OFFSIDE),
    "level with the second-last opponent": (offside(30), ONSIDE),
    "level with the last two": (offside(50, defenders=(50,)), ONSIDE),
    "past every defender but behind the ball": (offside(40, ball=41), ONSIDE),
    "level with the ball's leading edge": (offside(40.1, ball=40), ONSIDE),
    "past every defender in their own half": (offside(-1, defenders=(-5,), ball=-20), ONSIDE),
    "only on the halfway line": (offside(0.05, defenders=(-5,), ball=-20), ONSIDE),
    "feet in their own half and head over the line": (offside(limbs(-0.1, head=0.2), (-5,), ball=-20), OFFSIDE),
    "only the arm is ahead": (offside(limbs(29.9, arm=30.5)), ONSIDE),
    "only a defender's arm is level": (offside(30.2, defenders=(limbs(30, arm=30.6),)), OFFSIDE),
    "the shoulder is ahead": (offside(limbs(29.9, shoulder=30.1)), OFFSIDE),
    "the keeper is out and one defender is back": (offside(45, defenders=(50, 30), keeper=40), OFFSIDE),
    "the keeper is out and two defenders are back": (offside(45, defenders=(50, 46), keeper=40), ONSIDE),
    "a defender's trailing heel": (offside(30.3, defenders=(limbs(30, foot=30.4),)), ONSIDE),
    "a defender by the far corner flag": (offside(45, defenders=(30, {"x_m": 52, "y_m": 33})), ONSIDE),
    "the referee is deepest": (offside(others=[Body(track="r", role=football.ROLE_OFFICIAL, x_m=40)]), OFFSIDE),
    "onside at the touch and beyond the line on receipt": (offside(29, involvement={"place": {"x_m": 45}}), ONSIDE),
    "the pass goes backwards": (offside(involvement={"place": {"x_m": 5}}), OFFSIDE),
    "collecting their own pass": (offside(passer="9"), ONSIDE),
    "from a throw-in": (offside(from_restart=football.RESTART_KIND_THROW_IN), ONSIDE),
    "from a goal kick": (offside(from_restart=football.RESTART_KIND_GOAL_KICK), ONSIDE),
    "from a corner that glances off an opponent": (
        offside(from_restart=football.RESTART_KIND_CORNER_KICK, opponent_touches=opponent(NO)),
        ONSIDE,
    ),
    "from a free kick": (offside(from_restart=football.RESTART_KIND_DIRECT_FREE_KICK), OFFSIDE),
    "from a penalty's rebound": (offside(from_restart=football.RESTART_KIND_PENALTY_KICK), OFFSIDE),
    "taking no part": (offside(involvement=untouched(NO)), ONSIDE),
    "interfering without a touch": (offside(involvement=untouched(YES)), OFFSIDE),
    "perhaps interfering": (offside(involvement=untouched(UNKNOWN)), OPEN),
    "perhaps interfering, but onside": (offside(29, involvement=untouched(UNKNOWN)), ONSIDE),
    "off a deflection": (offside(opponent_touches=opponent(NO)), OFFSIDE),
    "off a deliberate save": (offside(opponent_touches=opponent(YES, save=YES)), OFFSIDE),
    "off a save, deliberate or not": (offside(opponent_touches=opponent(UNKNOWN, save=YES)), OFFSIDE),
    "off an opponent's deliberate play": (offside(opponent_touches=opponent(YES)), ONSIDE),
    "a defender who stepped off over the goal line": (offside(52, defenders=(56, 30), keeper=52.2), ONSIDE),
    "a defender off for treatment": (offside(45, defenders=({"x_m": 56, "excused": YES}, 30)), OFFSIDE),
    "a defender who may be off for treatment": (offside(45, defenders=({"x_m": 56, "excused": UNKNOWN}, 30)), OPEN),
    "coming back over the goal line, with two opponents on it": (offside(55, defenders=(52.5,), keeper=52.5), ONSIDE),
    "coming back over the goal line, with one opponent on it": (offside(55, keeper=52.5), OFFSIDE),
    "standing still in the goal": (offside(53, involvement=untouched(NO)), ONSIDE),
    "interfering before an opponent's deliberate play": (
        offside(involvement={**untouched(YES), "time_s": 1}, opponent_touches=[{**opponent(YES)[0], "time_s": 2}]),
        OFFSIDE,
    ),
    "fouled when already going for the ball": (offside(involvement={"fouled_first": NO}), OFFSIDE),
    "the keeper is unseen": (offside(keeper=None, keeper_unseen=True), OFFSIDE),
    "an unseen opponent could be back": (offside(opponents_unseen=1), OPEN),
    "an unseen opponent cannot upset onside": (offside(29, opponents_unseen=3), ONSIDE),
    "one unseen opponent cannot make two": (offside(51, opponents_unseen=1), OFFSIDE),
    "someone of unknown team is back": (offside(others=[Body(track="x", x_m=35)]), OPEN),
    "too close for the measurement": (offside(30.2, error_m=0.2), OPEN),
    "a contested touch": (offside(contested=["It may have been the defender."]), OPEN),
    "a contested touch, but onside": (offside(29, contested=["It may have been the defender."]), ONSIDE),
}


@pytest.mark.parametrize("name", CASES)
def test_law_11(name):
    situation, verdict = CASES[name]
    assert evaluate(situation).verdict == verdict


def test_the_free_kick_is_where_the_player_became_involved_even_in_their_own_half():
    made = evaluate(offside(1, defenders=(-2,), ball=-20, involvement={"place": {"x_m": -4, "y_m": 7}}))
    assert (made.restart.kind, made.restart.team) == (football.RESTART_KIND_INDIRECT_FREE_KICK, AWAY)
    assert (made.restart.place.x_m, made.restart.place.y_m, made.sanction) == (-4, 7, 0)
    assert (made.team, made.track, made.law, made.edition) == (HOME, "9", "Law 11.2", "2026/27")


@pytest.mark.parametrize(
    ("facts", "verdict", "kind", "team"),
    [
        ({"involvement": {"fouled_first": YES}}, ONSIDE, "DIRECT_FREE_KICK", HOME),
        ({"involvement": {"fouled_first": YES, "place": {"x_m": 45}}}, ONSIDE, "PENALTY_KICK", HOME),
        ({"involvement": {"moved_to_block": YES, "block_made_contact": NO}}, OFFSIDE, "INDIRECT_FREE_KICK", AWAY),
        ({"involvement": {"moved_to_block": YES, "block_made_contact": YES}}, OFFSIDE, "DIRECT_FREE_KICK", AWAY),
        ({"opponent_touches": [{"handball": YES, "save": NO, "place": {"x_m": 20}}]}, ONSIDE, "DIRECT_FREE_KICK", HOME),
        ({"opponent_touches": [{"handball": YES, "save": YES, "place": {"x_m": 50}}]}, ONSIDE, "PENALTY_KICK", HOME),
        (
            {"opponent_touches": [{"track": "1", "handball": YES, "save": YES, "place": {"x_m": 50}}]},
            OFFSIDE,
            "INDIRECT_FREE_KICK",
            AWAY,
        ),
    ],
)
def test_the_earlier_of_a_foul_and_an_offside_is_given(facts, verdict, kind, team):
    made = evaluate(offside(**facts))
    assert (made.verdict, made.restart.team) == (verdict, team)
    assert football.RestartKind.Name(made.restart.kind) == f"RESTART_KIND_{kind}"


def test_a_defender_who_leaves_the_pitch_on_purpose_is_cautioned():
    (card,) = evaluate(offside(defenders=({"x_m": 54, "left_on_purpose": True},))).other_cards
    assert (card.team, card.track, card.sanction) == (AWAY, "d0", SANCTION_YELLOW_CARD)


def test_an_open_judgement_is_asked_and_gives_no_restart():
    made = evaluate(offside(opponent_touches=opponent(UNKNOWN)))
    assert [question.field for question in made.questions] == ["offside.opponent_touches.0.deliberate_play"]
    assert made.verdict == OPEN
    assert not made.HasField("restart")


def test_errors_that_both_players_share_cancel():
    def half_interval(defender_shift_m):
        moved = offside({"x_m": 31, "shared_errors_m": [0.5]}, ({"x_m": 30, "shared_errors_m": [defender_shift_m]},))
        return evaluate(moved).margin_interval.high_m - 1

    assert half_interval(0.5) == pytest.approx(0)
    assert half_interval(-0.5) == pytest.approx(1.96)


def test_a_doubt_stops_even_a_clear_call():
    situation = offside(20)
    situation.doubts.append("The ball was lost.")
    assert evaluate(situation).sentence == "Home player 9 was 10.0 m behind the last defender. The ball was lost."


@pytest.mark.parametrize(
    ("situation", "field"),
    [
        (offside(float("nan")), "offside.bodies.0.x_m"),
        (offside(3100), "metres"),
        (offside(defenders=range(11)), "12 players in the away team"),
        (offside(error_m=-1), "error_m"),
        (offside(attacks=0), "offside.attacks"),
        (offside(team=AWAY), "offside.team"),
    ],
)
def test_impossible_facts_are_refused_by_field(situation, field):
    with pytest.raises(InputError, match=field):
        evaluate(situation)


places = st.floats(-50, 50).map(lambda x: round(x, 2))
scenes = st.builds(offside, places, st.lists(places, max_size=10), places, places, st.sampled_from([0, 0.1, 1]))


def essence(made):
    return made.verdict, made.margin_m, made.margin_interval


@given(scenes)
def test_mirroring_the_pitch_changes_nothing(situation):
    before = evaluate(situation)
    situation.offside.attacks = football.END_LEFT
    for body in [*situation.offside.bodies, situation.offside.ball]:
        body.x_m *= -1
    after = evaluate(situation)
    assert essence(after) == essence(before)
    assert after.restart.place.x_m == -before.restart.place.x_m


@given(scenes)
def test_swapping_the_teams_changes_nothing(situation):
    before = evaluate(situation)
    for holder in [situation.offside, *situation.offside.bodies]:
        holder.team = opponents_of(holder.team)
    after = evaluate(situation)
    assert essence(after) == essence(before)
    assert after.restart.team == opponents_of(before.restart.team)


@given(scenes, st.randoms())
def test_reordering_the_players_changes_nothing(situation, random):
    before = evaluate(situation)
    situation.offside.bodies.sort(key=lambda _: random.random())
    after = evaluate(situation)
    assert (essence(after), after.sentence, after.offside_line) == (
        essence(before),
        before.sentence,
        before.offside_line,
    )


@given(scenes)
def test_a_confident_verdict_has_its_whole_interval_on_one_side(situation):
    made = evaluate(situation)
    interval = made.margin_interval
    assert interval.low_m <= made.margin_m <= interval.high_m
    assert {OFFSIDE: interval.low_m >= 0, ONSIDE: interval.high_m <= 0, OPEN: interval.low_m <= 0 <= interval.high_m}[
        made.verdict
    ]


@pytest.mark.parametrize(
    ("x_m", "words"),
    [
        (30.2, "at least 0.8 m beyond the last defender, even if player 4"),
        (33.0, "onside if player 4, who has no team, is"),
    ],
)
def test_a_player_with_no_team_who_would_set_the_line_is_named(x_m, words):
    assert words in evaluate(offside(defenders=(), others=[Body(track="4", x_m=x_m)])).sentence


def test_another_reading_that_is_offside_stands_in_the_way_of_onside():
    made = evaluate(offside(25, offside_if=["Someone else may have received it."]))
    assert made.questions[0].field == "offside.pass_as_shown" and "Someone else may have received it." in made.causes[0]
