"""Teams and roles under the Laws' head counts."""

import numpy as np
import pytest

from touchline.services.tracking.state import Person, TrackingState
from touchline.services.tracking.teams import roles, teams
from touchline.v1 import football_pb2 as football
from touchline.v1.setup_pb2 import MatchSetup

RED, WHITE, YELLOW = (40, 55, 35, 80, 0, 0), (85, 0, 0, 20, 0, 0), (80, -5, 70, 80, -5, 70)


def judged(*people, a_side=0, home_shirt=""):
    """Each is a kit and a place. Five of each team stand in midfield."""
    people = [*people, *((kit, x_m, 0) for kit in (RED, WHITE) for x_m in range(5))]
    seen = [
        Person(number, np.array(place_m), kit=np.array(kit, float), mean_x_m=place_m[0], mean_y_m=place_m[1])
        for number, (kit, *place_m) in enumerate(people)
    ]
    state, pitch = TrackingState(), football.Pitch(length_m=105, width_m=68, a_side=a_side)
    teams.learn_kits(state, seen, MatchSetup(home={"shirt": home_shirt}))
    for person in seen:
        teams.vote(person, person.kit, 1.0, state.team_kits)
    roles.assign_teams(seen, set(), pitch)
    roles.assign_roles(seen, pitch, football.END_RIGHT)
    return [(person.role, person.team) for person in seen]


@pytest.mark.parametrize(
    ("place_m", "role", "team"),
    [
        ((50, 1), football.ROLE_KEEPER, football.TEAM_AWAY),
        ((-50, 1), football.ROLE_KEEPER, football.TEAM_HOME),
        ((10, 5), football.ROLE_OFFICIAL, football.TEAM_UNSPECIFIED),
        ((30, 34.5), football.ROLE_OFFICIAL, football.TEAM_UNSPECIFIED),
        ((55, 10), football.ROLE_UNSPECIFIED, football.TEAM_UNSPECIFIED),
    ],
)
def test_a_third_kit_has_the_role_of_its_place(place_m, role, team):
    assert judged((YELLOW, *place_m))[0] == (role, team)


@pytest.mark.parametrize(("home_shirt", "red"), [("", football.TEAM_HOME), ("#ffffff", football.TEAM_AWAY)])
def test_the_darker_kit_is_home_unless_a_shirt_is_given(home_shirt, red):
    assert judged((RED, 9, 9), home_shirt=home_shirt)[0] == (football.ROLE_PLAYER, red)


@pytest.mark.parametrize(("a_side", "outfield"), [(11, 10), (7, 6)])
def test_a_team_has_no_more_outfield_players_than_its_format_allows(a_side, outfield):
    found = judged(*[(RED, x_m, 5) for x_m in range(7)], a_side=a_side)
    assert found.count((football.ROLE_PLAYER, football.TEAM_HOME)) == outfield


def after_wearing(*kits):
    """One second in each."""
    person = Person(1)
    for kit in kits:
        teams.vote(person, np.array(kit, float), 1.0, np.array([RED, WHITE], float))
    roles.assign_teams([person], set(), football.Pitch())
    return person.team


@pytest.mark.parametrize(("seconds", "team"), [(1, football.TEAM_HOME), (3, football.TEAM_AWAY)])
def test_a_track_that_passes_to_an_opponent_soon_has_their_team(seconds, team):
    assert after_wearing(*[RED] * 20, *[WHITE] * seconds) == team


def test_a_player_whose_kit_is_often_just_unlike_their_teams_keeps_that_team():
    dim_white = (50, 0, 0, 20, 0, 0)
    assert after_wearing(dim_white) == football.TEAM_UNSPECIFIED
    assert after_wearing(WHITE, dim_white, dim_white, WHITE) == football.TEAM_AWAY


@pytest.mark.parametrize(("keeper_x_m", "role"), [(50, football.ROLE_PLAYER), (-50, football.ROLE_KEEPER)])
def test_a_player_alone_before_a_goal_is_not_its_keeper_if_the_keeper_has_just_left_the_picture(keeper_x_m, role):
    people = [Person(x_m, np.array([x_m, 0.0]), mean_x_m=x_m, votes_s=np.array([5.0, 0, 0])) for x_m in (46, 30)]
    pitch = football.Pitch(length_m=105, width_m=68)
    roles.assign_teams(people, set(), pitch)
    roles.assign_roles(people, pitch, football.END_RIGHT, [Person(1, mean_x_m=keeper_x_m, role=football.ROLE_KEEPER)])
    assert people[0].role == role


def test_two_officials_who_were_seen_first_do_not_stay_a_team():
    def wearing(*kits):
        spread = np.random.default_rng(0).normal(0, 3, (len(kits), 6))
        return [Person(number, kit=kit + own) for number, (kit, own) in enumerate(zip(kits, spread, strict=True))]

    state = TrackingState(people=wearing(*[RED] * 8, YELLOW, YELLOW))
    teams.learn_kits(state, state.people, MatchSetup())
    teams.vote(official := state.people[-1], official.kit, 1.0, state.team_kits)
    teams.learn_kits(state, wearing(*[RED] * 8, YELLOW, YELLOW, *[WHITE] * 5), MatchSetup())
    assert state.team_kits[1] == pytest.approx(WHITE, abs=6) and not official.votes_s.any()


@pytest.mark.parametrize(("seconds", "role"), [(1, football.ROLE_OFFICIAL), (2, football.ROLE_KEEPER)])
def test_a_known_keeper_is_still_one_far_out_of_goal(seconds, role):
    keeper = Person(1, np.array([50.0, 0]), kit=np.array(YELLOW, float), mean_x_m=50, votes_s=np.array([0, 0, 1.0]))
    pitch = football.Pitch(length_m=105, width_m=68)
    for x_m in [50] * seconds + [15]:
        keeper.mean_x_m = x_m
        roles.assign_teams([keeper], set(), pitch)
        roles.assign_roles([keeper], pitch, football.END_RIGHT)
        roles.mark_doubts([keeper], pitch, np.array([RED, WHITE], float))
    assert keeper.role == role
