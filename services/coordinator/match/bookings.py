"""What earlier decisions mean for a later one: a second caution, a keeper's second offence, and a shoot-out's score."""

from collections.abc import Iterable

from touchline.shared.football.pitch import Team, opponents_of
from touchline.v1 import decision_pb2 as decision
from touchline.v1 import football_pb2 as football
from touchline.v1.situation_pb2 import KICK_RESULT_GOAL, Situation


def _person(situation: Situation, team: Team, track: str) -> str:
    """A shirt follows someone across tracks."""
    shirt = situation.names.players.get(track, "").partition(" ")[0]
    return f"{team} {shirt}" if shirt.isdecimal() else f"{team} track {track}"


def _keeper(situation: Situation, team: Team) -> str:
    """Law 10.3: warnings from the match are not carried into a shoot-out."""
    return f"warned {team} {situation.penalty_kick.shoot_out}"


def booked_by(made: decision.Decision) -> list[str]:
    cards = [decision.Card(team=made.team, track=made.track, sanction=made.sanction), *made.other_cards]
    booked = [
        _person(made.situation, card.team, card.track)
        for card in cards
        if card.sanction == decision.SANCTION_YELLOW_CARD
    ]
    booked += [_keeper(made.situation, card.team) for card in cards if card.sanction == decision.SANCTION_WARNING]
    kick = made.situation.penalty_kick
    if (
        kick.shoot_out
        and kick.result == KICK_RESULT_GOAL
        and made.verdict == decision.VERDICT_NO_OFFENCE
        and not made.dismissed
    ):
        booked.append(f"scored {kick.team}")
    if kick.shoot_out and made.verdict == decision.VERDICT_UNDETERMINED:
        booked.append("unsettled")
    return booked


def add_bookings(situation: Situation, earlier: Iterable[str]) -> Situation:
    booked, handball, foul, kick = list(earlier), situation.handball, situation.foul, situation.penalty_kick
    if situation.HasField("handball"):
        handball.already_cautioned = _person(situation, handball.team, handball.track) in booked
    if situation.HasField("foul"):
        foul.already_cautioned = _person(situation, foul.team, foul.track) in booked
        foul.opponent_already_cautioned = _person(situation, opponents_of(foul.team), foul.opponent) in booked
    if situation.HasField("penalty_kick"):
        kick.keeper_already_warned = _keeper(situation, opponents_of(kick.team)) in booked
        kick.ClearField("home_goals")
        kick.ClearField("away_goals")
    if kick.shoot_out and not {"unsettled", f"scored {football.TEAM_UNSPECIFIED}"} & set(booked):
        kick.home_goals = booked.count(f"scored {football.TEAM_HOME}")
        kick.away_goals = booked.count(f"scored {football.TEAM_AWAY}")
    return situation
