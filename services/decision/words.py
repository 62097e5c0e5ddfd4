"""The wording that several rules share."""

from touchline.shared.pitch import Team, team_name
from touchline.v1 import football_pb2 as football
from touchline.v1.decision_pb2 import Restart


def metres(value_m: float) -> str:
    return f"{abs(value_m):.2f} m" if abs(value_m) < 0.095 else f"{abs(value_m):.1f} m"


def player(team: Team, track: str) -> str:
    return f"{team_name(team)} player {track}".strip()


def restart(awarded: Restart) -> str:
    name = football.RestartKind.Name(awarded.kind).removeprefix("RESTART_KIND_").replace("_", " ").capitalize()
    name = name.replace("Throw in", "Throw-in").replace("Kick off", "Kick-off")
    return f"{name} to the {team_name(awarded.team)} team." if awarded.team else f"{name}."
