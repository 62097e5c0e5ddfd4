"""Ball out, goals, handball and penalty kicks. Home attacks the right-hand goal.

An outcome is written as its verdict, then any restart with its team, then any sanction.
"""

import pytest
from google.protobuf.message import Message
from hypothesis import given
from hypothesis import strategies as st

from tests.situations import AWAY, HOME, NO, UNKNOWN, YES, offside
from touchline.services.decision.evaluate import evaluate
from touchline.shared.football.pitch import opponents_of, other_end, team_name
from touchline.v1 import decision_pb2 as decision
from touchline.v1 import football_pb2 as football
from touchline.v1.situation_pb2 import Situation

OLD = "2025/26"
OWN_AREA, MIDFIELD, THEIR_AREA = {"x_m": -45}, {"x_m": -20}, {"x_m": 45}


def outcome(situation):
    made = evaluate(situation)
    words = [decision.Verdict.Name(made.verdict)]
    words += [football.RestartKind.Name(made.restart.kind), team_name(made.restart.team)] if made.restart.kind else []
    words += [decision.Sanction.Name(made.sanction)] if made.sanction else []
    text = " ".join(filter(None, words))
    for prefix in ("VERDICT_", "RESTART_KIND_", "SANCTION_", "_CARD", "_FREE_KICK"):
        text = text.replace(prefix, "")
    return text.lower()


def ball(*path, last=HOME, restart=None, **facts):
    points = [dict(zip(("x_m", "y_m", "z_m"), point, strict=False)) for point in path]
    facts |= {"from_restart": f"RESTART_KIND_{restart.upper()}"} if restart else {}
    return Situation(ball_out={"path": points, "last_touch_team": last, "home_attacks": football.END_RIGHT, **facts})


def hand(place=MIDFIELD, edition="", sequel=None, received=None, **facts):
    usual = {"team": HOME, "track": "5", "attacks": football.END_RIGHT, "place": place, "part": football.BODY_PART_ARM}
    usual |= {"deliberate": NO, "unnatural": NO, "denied_goal": NO, "stopped_promising_attack": NO}
    usual |= {"sequel": f"SEQUEL_{sequel.upper()}"} if sequel else {}
    usual |= {"keeper_received": f"KEEPER_RECEIVED_{received.upper()}"} if received else {}
    return Situation(edition=edition, handball=usual | facts)


def keeper(place=OWN_AREA, **facts):
    return hand(place, role=football.ROLE_KEEPER, deliberate=YES, **facts)


def kick(result, offence=None, edition="", **facts):
    usual = {
        "team": HOME,
        "track": "9",
        "keeper": "1",
        "attacks": football.END_RIGHT,
        "result": f"KICK_RESULT_{result.upper()}",
    }
    usual |= {"kicker_offence": f"KICKER_OFFENCE_{offence.upper()}"} if offence else {}
    return Situation(edition=edition, penalty_kick=usual | facts)


def dead(situation):
    situation.ball_dead = True
    return situation


IN_GOAL, IN_OWN_GOAL = (53, 0, 1), (-53, 0, 1)
GOAL, PLAY_ON = "confirmed kick_off away", "no_offence"
BALL_CASES = {
    "still overhanging the line": (ball((0, 34.1)), PLAY_ON),
    "curling out and back": (ball((0, 33), (5, 34.5, 3), (10, 33)), "confirmed throw_in away"),
    "over a touchline off the other team": (ball((0, -34.2), last=AWAY), "confirmed throw_in home"),
    "wide off an attacker": (ball((53, 10)), "confirmed goal_kick away"),
    "wide off a defender": (ball((53, 10), last=AWAY), "confirmed corner_kick home"),
    "over the bar": (ball((53, 0, 2.6)), "confirmed goal_kick away"),
    "in the goal": (ball(IN_GOAL), GOAL),
    "an own goal": (ball(IN_GOAL, last=AWAY), GOAL),
    "in the goal off nobody known": (ball(IN_GOAL, last=0), GOAL),
    "wide of the post at the line and behind the net later": (
        ball((50, 6), (52.7, 4), (55, 2)),
        "confirmed goal_kick away",
    ),
    "in the goal after the scorers offended": (ball(IN_GOAL, scorers_offended=YES), "offence"),
    "back off the post": (ball((50, 3), (52.4, 3.6, 1), (48, 2)), PLAY_ON),
    "off an official, changing play": (
        ball((0, 0), off_official={}, official_changed_play=YES),
        "confirmed dropped_ball home",
    ),
    "off an official, changing nothing": (ball((0, 0), off_official={}, official_changed_play=NO), PLAY_ON),
    "in off an official": (
        ball(IN_GOAL, off_official=THEIR_AREA, official_changed_play=YES),
        "confirmed dropped_ball away",
    ),
    **{
        f"straight in from a {r}": (ball(IN_GOAL, restart=r), "confirmed goal_kick away")
        for r in ("throw_in", "indirect_free_kick", "dropped_ball")
    },
    "straight in from a keeper's throw": (ball(IN_GOAL, thrown_by_keeper=True), "confirmed goal_kick away"),
    **{
        f"straight into their own goal from a {r}": (ball(IN_OWN_GOAL, restart=r), "confirmed corner_kick away")
        for r in (
            "direct_free_kick",
            "indirect_free_kick",
            "throw_in",
            "goal_kick",
            "corner_kick",
            "kick_off",
            "dropped_ball",
        )
    },
    **{
        f"straight in from a {r}": (ball(IN_GOAL, restart=r), GOAL)
        for r in ("kick_off", "goal_kick", "corner_kick", "direct_free_kick", "penalty_kick")
    },
    "held on the line by a keeper standing behind it": (ball((52.55, 0, 1), last=AWAY), PLAY_ON),
    "after the ends are swapped": (ball(IN_GOAL, home_attacks=football.END_LEFT), "confirmed kick_off home"),
    "too close to the line to measure": (ball((0, 34.2), error_m=0.2), "undetermined"),
    "too close to measure, but judged out": (ball((0, 34.2), error_m=0.2, crossed=YES), "confirmed throw_in away"),
    "out off nobody known": (ball((0, 35), last=0), "undetermined"),
    "on target with no height": (ball(IN_GOAL, height_unknown=True), "undetermined"),
    "over the line while dead": (dead(ball(IN_GOAL)), PLAY_ON),
    "offside while dead": (dead(offside()), PLAY_ON),
}

FREE_KICK, PENALTY, GOAL_STANDS = "offence direct away", "offence penalty_kick away", "no_offence kick_off away"
STRAIGHT_IN = "straight_into_opponents_goal"
HANDBALL_CASES = {
    "while the ball is dead": (dead(hand(OWN_AREA, deliberate=YES)), PLAY_ON),
    "in off the shoulder": (hand(THEIR_AREA, part=football.BODY_PART_SHOULDER, sequel=STRAIGHT_IN), GOAL_STANDS),
    "arm or shoulder is not known": (hand(part=0, deliberate=YES), "undetermined"),
    "arm or shoulder is not known, and it was natural": (hand(part=0), PLAY_ON),
    "deliberate": (hand(deliberate=YES), FREE_KICK),
    "an unnatural arm": (hand(unnatural=YES), FREE_KICK),
    "natural, in the area, stopping a goal": (hand(OWN_AREA, denied_goal=YES), PLAY_ON),
    "a raised arm, with nothing judged": (hand(deliberate=UNKNOWN, unnatural=UNKNOWN), "undetermined"),
    "accidentally straight in": (hand(THEIR_AREA, sequel=STRAIGHT_IN), FREE_KICK),
    "straight in off a keeper's arm": (keeper(sequel=STRAIGHT_IN), "no_offence goal_kick away"),
    "accidental, and they score at once": (
        hand(THEIR_AREA, sequel="same_player_scored", scored_at_once=YES),
        FREE_KICK,
    ),
    "accidental, and they score later": (hand(THEIR_AREA, sequel="same_player_scored", scored_at_once=NO), GOAL_STANDS),
    "accidental, and a team-mate scores": (hand(THEIR_AREA, sequel="team_mate_scored"), GOAL_STANDS),
    "an accidental own goal": (hand(OWN_AREA, sequel="into_own_goal"), "no_offence kick_off home"),
    "a keeper in their area": (keeper(), PLAY_ON),
    "a keeper on the area's line": (keeper({"x_m": -36}), PLAY_ON),
    "a keeper outside their area": (keeper({"x_m": -35.9}), FREE_KICK),
    "a keeper in the other area": (keeper(THEIR_AREA), FREE_KICK),
    "a back pass": (keeper(received="team_mates_kick", meant_for_keeper=YES, denied_goal=YES), "offence indirect away"),
    "a team-mate's miskick": (keeper(received="team_mates_kick", meant_for_keeper=NO), PLAY_ON),
    "a team-mate's throw-in": (keeper(received="team_mates_throw_in"), "offence indirect away"),
    "a back pass after trying to clear": (keeper(received="team_mates_throw_in", tried_to_clear=YES), PLAY_ON),
    "handling again after release": (keeper(received="after_releasing_it"), "offence indirect away"),
    "a keeper's second touch": (keeper(received="own_restart"), "offence indirect away"),
    "a keeper's second touch denying a goal": (
        keeper(received="own_restart", denied_goal=YES),
        "offence indirect away red",
    ),
    "held for eight seconds": (keeper(held_s=8), PLAY_ON),
    "held for longer": (keeper(held_s=8.5), "offence corner_kick away"),
    "on their own area's line": (hand({"x_m": -40, "y_m": 20.16}, deliberate=YES), PENALTY),
    "too near the area's line to measure": (hand({"x_m": -36.1}, deliberate=YES, error_m=0.2), "offence"),
    "an attacker in the other area": (hand(THEIR_AREA, deliberate=YES), FREE_KICK),
    **{
        f"{way} in {where}, {stopped}": (hand(place, **{way: YES, stopped: YES}), expected)
        for way, where, place, stopped, expected in [
            ("deliberate", "midfield", MIDFIELD, "stopped_promising_attack", f"{FREE_KICK} yellow"),
            ("deliberate", "midfield", MIDFIELD, "denied_goal", f"{FREE_KICK} red"),
            ("deliberate", "the area", OWN_AREA, "stopped_promising_attack", f"{PENALTY} yellow"),
            ("deliberate", "the area", OWN_AREA, "denied_goal", f"{PENALTY} red"),
            ("unnatural", "midfield", MIDFIELD, "stopped_promising_attack", f"{FREE_KICK} yellow"),
            ("unnatural", "midfield", MIDFIELD, "denied_goal", f"{FREE_KICK} red"),
            ("unnatural", "the area", OWN_AREA, "stopped_promising_attack", PENALTY),
            ("unnatural", "the area", OWN_AREA, "denied_goal", f"{PENALTY} yellow"),
        ]
    },
    "scoring with the hand": (hand(THEIR_AREA, deliberate=YES, sequel=STRAIGHT_IN), f"{FREE_KICK} yellow"),
    "trying to": (hand(THEIR_AREA, deliberate=YES, tried_to_score=YES), f"{FREE_KICK} yellow"),
    "failing to keep it out": (hand(OWN_AREA, deliberate=YES, sequel="into_own_goal"), "offence kick_off home"),
    "failing to keep it out in 2025/26": (
        hand(OWN_AREA, OLD, "into_own_goal", deliberate=YES),
        "offence kick_off home yellow",
    ),
    "a goal from the advantage": (
        hand(deliberate=YES, denied_goal=YES, sequel="advantage_and_goal"),
        "offence kick_off home",
    ),
    "a goal from the advantage in 2025/26": (
        hand(MIDFIELD, OLD, "advantage_and_goal", deliberate=YES, denied_goal=YES),
        "offence kick_off home yellow",
    ),
    "a chance denied, and advantage": (
        hand(deliberate=YES, denied_goal=YES, sequel="advantage_without_goal"),
        "offence yellow",
    ),
    "a chance denied, and a quick kick": (
        hand(deliberate=YES, denied_goal=YES, sequel="quick_free_kick"),
        f"{FREE_KICK} yellow",
    ),
    "an attack stopped, and advantage": (
        hand(deliberate=YES, stopped_promising_attack=YES, sequel="advantage_without_goal"),
        "offence",
    ),
    "a second caution": (
        hand(deliberate=YES, stopped_promising_attack=YES, already_cautioned=True),
        f"{FREE_KICK} red",
    ),
    "intent is open but changes nothing": (hand(deliberate=UNKNOWN, unnatural=YES), FREE_KICK),
    "intent is open and changes the card": (
        hand(OWN_AREA, deliberate=UNKNOWN, unnatural=YES, denied_goal=YES),
        "offence penalty_kick away",
    ),
}

SCORED, RETAKE, INDIRECT = "no_offence kick_off away", "offence penalty_kick home", "offence indirect away"
IMPACT, HARMLESS, OFF_LINE = {"impact": YES}, {"impact": NO}, {"keeper_ahead_m": 0.3}
# The facts, then the outcome if the kick goes in and if it is saved.
PENALTY_TABLE = {
    "nobody offends": ({}, SCORED, PLAY_ON),
    "an attacker is early with impact": ({"attacker": IMPACT}, RETAKE, INDIRECT),
    "a defender is early with impact": ({"defender": IMPACT}, SCORED, RETAKE),
    "both are early without impact": ({"attacker": HARMLESS, "defender": HARMLESS}, SCORED, PLAY_ON),
    "both have impact": ({"attacker": IMPACT, "defender": IMPACT}, RETAKE, RETAKE),
    "only the defender has impact": ({"attacker": HARMLESS, "defender": IMPACT}, SCORED, RETAKE),
    "only the attacker has impact": ({"attacker": IMPACT, "defender": HARMLESS}, RETAKE, INDIRECT),
    "a defender's impact is open": ({"defender": {}}, SCORED, "undetermined"),
    "the keeper is off the line": (OFF_LINE, SCORED, f"{RETAKE} warning"),
    "the keeper is off the line again": (OFF_LINE | {"keeper_already_warned": True}, SCORED, f"{RETAKE} yellow"),
    "the keeper shakes the bar": ({"keeper_misbehaved": YES}, SCORED, f"{RETAKE} warning"),
    "the keeper's foot is too close to call": ({"keeper_ahead_m": 0.05, "error_m": 0.1}, SCORED, "undetermined"),
    "keeper and kicker": (OFF_LINE | {"offence": "other"}, RETAKE, RETAKE),
    "keeper and kicker in 2025/26": (OFF_LINE | {"offence": "other", "edition": OLD}, *[f"{INDIRECT} yellow"] * 2),
    "an accidental double touch": ({"offence": "accidental_double_touch"}, RETAKE, INDIRECT),
    "a double touch and the keeper": (OFF_LINE | {"offence": "accidental_double_touch"}, RETAKE, RETAKE),
    "a double touch and the keeper in 2025/26": (
        OFF_LINE | {"offence": "accidental_double_touch", "edition": OLD},
        RETAKE,
        INDIRECT,
    ),
    "played again": ({"offence": "played_again"}, INDIRECT, INDIRECT),
    "played again by hand": ({"offence": "played_again_by_hand"}, FREE_KICK, FREE_KICK),
    "kicked backwards": ({"offence": "kicked_backwards"}, INDIRECT, INDIRECT),
    **{
        name: (OFF_LINE | {"offence": name}, *[f"{INDIRECT} yellow"] * 2)
        for name in ("feint", "not_the_named_kicker", "unsporting")
    },
    "an outside agent on its way": (
        {"outside_agent": "OUTSIDE_AGENT_ON_ITS_WAY", "going_in_anyway": NO},
        *["no_offence penalty_kick home"] * 2,
    ),
    "an outside agent on its way in": (
        {"outside_agent": "OUTSIDE_AGENT_ON_ITS_WAY", "going_in_anyway": YES},
        SCORED,
        "no_offence penalty_kick home",
    ),
    "an outside agent on the rebound": (
        {"outside_agent": "OUTSIDE_AGENT_ON_THE_REBOUND"},
        SCORED,
        "no_offence dropped_ball away",
    ),
    "the rebound is put in": ({"rebound_scored": True}, SCORED, SCORED),
    "the rebound is put in by an early attacker": ({"rebound_scored": True, "attacker": IMPACT}, RETAKE, INDIRECT),
    "the rebound is put in after time": ({"rebound_scored": True, "time_up": True}, PLAY_ON, PLAY_ON),
    "another offence by the kicker in a shoot-out": ({"offence": "other", "shoot_out": True}, *["offence yellow"] * 2),
    "the kicker and an early defender": ({"offence": "other", "defender": IMPACT}, RETAKE, RETAKE),
    "a double touch in a shoot-out": ({"offence": "accidental_double_touch", "shoot_out": True}, RETAKE, "offence"),
    "a penalised kicker in a shoot-out": ({"offence": "kicked_backwards", "shoot_out": True}, *["offence yellow"] * 2),
}
PENALTY_CASES = {
    **{
        f"{name}, {result}": (kick(result, **row[0]), row[i])
        for name, row in PENALTY_TABLE.items()
        for i, result in ((1, "goal"), (2, "saved"))
    },
    "the keeper is off the line and it goes wide": (kick("missed", kicker_affected=NO, **OFF_LINE), PLAY_ON),
    "the keeper puts the kicker off": (kick("missed", kicker_affected=YES, **OFF_LINE), f"{RETAKE} warning"),
}
CASES = {
    f"{group}: {name}": case
    for group, cases in (("ball", BALL_CASES), ("handball", HANDBALL_CASES), ("penalty", PENALTY_CASES))
    for name, case in cases.items()
}


@pytest.mark.parametrize("name", CASES)
def test_the_laws(name):
    situation, expected = CASES[name]
    assert outcome(situation) == expected


@pytest.mark.parametrize(
    ("situation", "place"),
    [
        (ball((0, 33.11), (10, 35.11), (20, 30)), (5, 34)),
        (ball((53, -10), last=AWAY), (52.5, -34)),
        (hand(OWN_AREA, deliberate=YES), (-41.5, 0)),
        (keeper({"x_m": -51, "y_m": 2}, received="after_releasing_it"), (-47, 2)),
    ],
)
def test_restarts_are_taken_where_the_laws_say(situation, place):
    restart = evaluate(situation).restart
    assert (restart.place.x_m, restart.place.y_m) == place


def test_a_decision_is_about_the_offender():
    saved, own_goal = evaluate(kick("saved", **OFF_LINE)), evaluate(ball(IN_GOAL, last=AWAY))
    assert (saved.team, saved.track, own_goal.team, own_goal.kind) == (AWAY, "1", HOME, decision.KIND_GOAL)


def test_an_offence_stands_while_its_restart_or_card_is_open():
    near_line, open_card = hand({"x_m": -36.1}, deliberate=YES, error_m=0.2), hand(deliberate=YES, denied_goal=UNKNOWN)
    assert evaluate(near_line).sentence.endswith("The restart is undetermined.")
    assert evaluate(open_card).sentence.endswith("Direct free kick to the away team. The card is undetermined.")
    assert outcome(hand(None, deliberate=YES)) == "offence"


def test_only_the_questions_that_matter_are_asked():
    made = evaluate(hand(OWN_AREA, unnatural=UNKNOWN, stopped_promising_attack=UNKNOWN))
    assert [question.field for question in made.questions] == ["handball.unnatural"]


def changed(message, change):
    for field, value in message.ListFields():
        for item in value if field.is_repeated else [value]:
            if isinstance(item, Message):
                changed(item, change)
            elif not field.is_repeated:
                setattr(message, field.name, change(field, value))
    return message


def enum_of(field):
    return field.enum_type.name if field.enum_type else ""


def mirror(field, value):
    return -value if field.name == "x_m" else other_end(value) if enum_of(field) == "End" else value


def swap(field, value):
    return (
        other_end(value) if field.name == "home_attacks" else opponents_of(value) if enum_of(field) == "Team" else value
    )


@pytest.mark.parametrize("change", [mirror, swap])
def test_mirroring_the_pitch_or_swapping_the_teams_changes_no_case(change):
    for situation, _ in CASES.values():
        before, after = (
            evaluate(situation),
            evaluate(changed(Situation.FromString(situation.SerializeToString()), change)),
        )
        assert (after.verdict, after.sanction, after.restart) == (
            before.verdict,
            before.sanction,
            changed(before.restart, change),
        )


answers = st.sampled_from([YES, NO, UNKNOWN])


@given(st.sampled_from([OWN_AREA, MIDFIELD]), answers, answers, answers, answers)
def test_a_decided_handball_stands_however_the_open_questions_fall(place, deliberate, unnatural, denied, stopped):
    given = {
        "deliberate": deliberate,
        "unnatural": unnatural,
        "denied_goal": denied,
        "stopped_promising_attack": stopped,
    }
    made = evaluate(hand(place, **given))
    settled = {
        outcome(hand(place, **{name: a if a.answer else fill for name, a in given.items()})) for fill in (YES, NO)
    }
    if made.causes:
        assert made.questions
        assert made.verdict == decision.VERDICT_UNDETERMINED or all(one.startswith("offence") for one in settled)
        assert all(not given[question.field.removeprefix("handball.")].answer for question in made.questions)
    else:
        assert settled == {outcome(hand(place, **given))}


def test_the_keeper_is_warned_for_a_retake_that_the_kicker_shares():
    made = evaluate(kick("saved", offence="other", **OFF_LINE))
    assert [(card.track, card.sanction) for card in made.other_cards] == [("1", decision.SANCTION_WARNING)]


def test_a_shoot_out_keeps_its_score():
    made = evaluate(kick("goal", shoot_out=True, home_goals=2, away_goals=2))
    assert made.sentence == "Goal. The shoot-out stands at 3-2 to the home team."
