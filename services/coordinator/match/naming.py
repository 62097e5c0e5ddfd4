"""Puts into a situation what a sentence needs: the teams' and players' names, and the match clock."""

from collections.abc import Mapping

from touchline.services.coordinator.state import Member
from touchline.shared.archive.seconds import Second
from touchline.shared.football.clock import match_clock
from touchline.shared.football.pitch import Team, opponents_of
from touchline.shared.football.setups import has_shirts
from touchline.v1 import football_pb2 as football
from touchline.v1.setup_pb2 import MatchSetup
from touchline.v1.situation_pb2 import Situation


def people_in(situation: Situation) -> dict[str, Team]:
    """Everyone whom it is about, by track."""
    kick, foul, out = situation.penalty_kick, situation.foul, situation.ball_out
    named = {
        situation.handball.track: situation.handball.team,
        out.last_touch_track: out.last_touch_team,
        kick.track: kick.team,
        kick.keeper: opponents_of(kick.team),
        foul.track: foul.team,
        foul.opponent: opponents_of(foul.team),
    }
    return {track: team for track, team in named.items() if track} | {
        body.track: body.team for body in situation.offside.bodies
    }


def shirt_of(setup: MatchSetup, team: Team, number: int, name: str = "") -> str:
    """Such as "9" or "9 Silva"."""
    line_up = {football.TEAM_HOME: setup.home.players, football.TEAM_AWAY: setup.away.players}.get(team, ())
    name = name or next((player.name for player in line_up if player.number == number and has_shirts(setup)), "")
    return f"{number or ''} {name}".strip()


def add_names(
    situation: Situation, setup: MatchSetup, second: Second | None, roster: Mapping[str, Member]
) -> Situation:
    """`second` is the one that holds its moment."""
    names = situation.names
    names.Clear()
    names.home_kit, names.away_kit = second.kit_words if second else ("", "")
    if has_shirts(setup):
        names.home, names.away = setup.home.name, setup.away.name
    for track, team in people_in(situation).items():
        if track in roster and roster[track].number:
            names.players[track] = shirt_of(setup, team, roster[track].number)
        elif not setup.cameras and not track.isdecimal():
            # A feed's own word for a player is all that its user knows them by, and is no shirt's number.
            names.players[track] = f"player {track}"
    situation.clock = ""
    if second and second.kick_off_s is not None and not second.is_interval:
        situation.clock = match_clock(setup, second.period, situation.time_s - second.kick_off_s)
    return situation
