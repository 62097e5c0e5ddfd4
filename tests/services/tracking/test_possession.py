import numpy as np
import pytest

from touchline.services.tracking.ball.possession import attributed
from touchline.services.tracking.teams import shooters
from touchline.shared.archive.events import Attempt, Place, Touch
from touchline.shared.archive.tracks import Track
from touchline.v1.football_pb2 import ROLE_KEEPER, ROLE_OFFICIAL, ROLE_PLAYER, TEAM_AWAY, TEAM_HOME

PEOPLE = [
    Track(track, np.ones(1, bool), [], role=role, team=team)
    for track, role, team in [
        ("7", ROLE_PLAYER, TEAM_HOME),
        ("9", ROLE_PLAYER, TEAM_HOME),
        ("4", ROLE_PLAYER, TEAM_AWAY),
        ("1", ROLE_OFFICIAL, 0),
        ("30", ROLE_KEEPER, TEAM_AWAY),
    ]
]
AT_RIGHT_GOAL = Attempt(1.0, Place(52.5, 0), 0.3, 0.9, 0.05, "")


def players(duel_odds):
    touches = [Touch(0, "7"), Touch(1, "4", rivals={"7": duel_odds}), Touch(2, "9")]
    return [(touch.track, list(touch.rivals)) for touch in attributed(touches, PEOPLE, {})]


def test_an_even_duel_goes_to_whoever_had_the_ball_and_whose_team_keeps_it():
    assert players(0.8) == [("7", []), ("7", ["4"]), ("9", [])]


def test_a_plain_touch_by_an_opponent_stays_theirs():
    assert players(0.05)[1] == ("4", ["7"])


def test_the_referee_beside_the_ball_is_neither_its_player_nor_a_rival():
    (touch,) = attributed([Touch(0, "1", rivals={"9": 0.9})], PEOPLE, {})
    assert (touch.track, touch.rivals) == ("9", {})


@pytest.mark.parametrize(("ends_odds", "shooter"), [(6, "9"), (0, "4"), (-6, "4")])
def test_a_shot_out_of_a_duel_is_the_attackers(ends_odds, shooter):
    odds = {0.4: shooters.team_odds(AT_RIGHT_GOAL, ends_odds)}
    (touch,) = attributed([Touch(0.4, "4", rivals={"9": 0.5})], PEOPLE, odds)
    assert touch.track == shooter


def test_a_shot_tells_the_ends_through_a_keepers_touch_but_not_out_of_an_even_duel():
    shot = shooters.shot_of(AT_RIGHT_GOAL, [Touch(0.4, "9"), Touch(0.9, "30")], PEOPLE)
    assert shooters.ends_evidence(AT_RIGHT_GOAL, shot, PEOPLE) == pytest.approx(2, abs=0.05)
    assert shooters.ends_evidence(AT_RIGHT_GOAL, Touch(0.4, "9", rivals={"4": 1.0}), PEOPLE) == pytest.approx(0)
