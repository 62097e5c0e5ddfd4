"""Law 12's challenges. Home challenges, and attacks the right-hand goal."""

import pytest

from tests.services.decision.test_laws import MIDFIELD, OWN_AREA, outcome
from tests.situations import HOME, NO, YES
from touchline.services.decision.evaluate import evaluate
from touchline.v1.football_pb2 import END_RIGHT
from touchline.v1.situation_pb2 import Situation

JUDGEMENTS = ("reckless", "excessive_force", "denied_goal", "stopped_promising_attack", "for_the_ball", "dangerous")


def foul(place=MIDFIELD, **facts):
    usual = {"team": HOME, "track": "5", "opponent": "9", "attacks": END_RIGHT, "contact": YES, "careless": YES}
    return Situation(foul=usual | dict.fromkeys(JUDGEMENTS, NO) | {"place": place} | facts)


CASES = {
    "fair": (foul(careless=NO), "no_offence"),
    "careless": (foul(), "offence direct away"),
    "careless in their own area": (foul(OWN_AREA), "offence penalty_kick away"),
    "reckless": (foul(reckless=YES), "offence direct away yellow"),
    "reckless, by someone who has been cautioned": (
        foul(reckless=YES, already_cautioned=True),
        "offence direct away red",
    ),
    "excessive force": (foul(excessive_force=YES), "offence direct away red"),
    "holding that goes on into the area": (foul(held_into_area=YES), "offence penalty_kick away"),
    "dangerous play in the area": (foul(OWN_AREA, contact=NO, dangerous=YES), "offence indirect away"),
    "pretending": (foul(pretended=YES), "offence indirect home yellow"),
    "stopping an attack": (foul(stopped_promising_attack=YES), "offence direct away yellow"),
    "the same for a penalty, going for the ball": (
        foul(OWN_AREA, stopped_promising_attack=YES, for_the_ball=YES),
        "offence penalty_kick away",
    ),
    "denying a goal": (foul(denied_goal=YES, for_the_ball=YES), "offence direct away red"),
    "the same for a penalty": (foul(OWN_AREA, denied_goal=YES), "offence penalty_kick away red"),
    "the same, going for the ball": (
        foul(OWN_AREA, denied_goal=YES, for_the_ball=YES),
        "offence penalty_kick away yellow",
    ),
    "on the edge of the area": (foul({"x_m": -36.1}, error_m=0.3), "offence"),
}


@pytest.mark.parametrize("name", CASES)
def test_fouls(name):
    situation, expected = CASES[name]
    assert outcome(situation) == expected


def test_no_foul_is_called_unless_someone_judges_it():
    made = evaluate(
        Situation(foul={"team": HOME, "track": "5", "opponent": "9", "place": OWN_AREA, "attacks": END_RIGHT})
    )
    assert (outcome(made.situation), made.sentence.count("?")) == ("undetermined", 1)
