from touchline.services.tracking.ball.possession import attributed
from touchline.shared.archive.events import Touch
from touchline.v1.football_pb2 import TEAM_AWAY, TEAM_HOME

TEAMS = {"7": TEAM_HOME, "9": TEAM_HOME, "4": TEAM_AWAY}


def players(duel_odds):
    touches = [Touch(0, "7"), Touch(1, "4", rivals={"7": duel_odds}), Touch(2, "9")]
    return [(touch.track, list(touch.rivals)) for touch in attributed(touches, TEAMS)]


def test_an_even_duel_goes_to_whoever_had_the_ball_and_whose_team_keeps_it():
    assert players(0.8) == [("7", []), ("7", ["4"]), ("9", [])]


def test_a_plain_touch_by_an_opponent_stays_theirs():
    assert players(0.05)[1] == ("4", ["7"])


def test_the_referee_beside_the_ball_is_neither_its_player_nor_a_rival():
    (touch,) = attributed([Touch(0, "1", rivals={"9": 0.9})], TEAMS, officials={"1"})
    assert (touch.track, touch.rivals) == ("9", {})
