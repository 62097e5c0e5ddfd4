"""The wording that several rules share."""

from touchline.shared.football.pitch import Team, team_name
from touchline.v1 import football_pb2 as football
from touchline.v1.decision_pb2 import (
    SANCTION_RED_CARD,
    SANCTION_UNSPECIFIED,
    SANCTION_WARNING,
    SANCTION_YELLOW_CARD,
    Restart,
    Sanction,
)


def metres(value_m: float) -> str:
    return f"{abs(value_m):.2f} m" if abs(value_m) < 0.095 else f"{abs(value_m):.1f} m"


def player(team: Team, track: str) -> str:
    return f"{team_name(team)} player {track}".strip()


def restart(awarded: Restart) -> str:
    name = football.RestartKind.Name(awarded.kind).removeprefix("RESTART_KIND_").replace("_", " ").capitalize()
    name = name.replace("Throw in", "Throw-in").replace("Kick off", "Kick-off")
    return f"{name} to the {team_name(awarded.team)} team." if awarded.team else f"{name}."


def sanction(given: Sanction.ValueType) -> str:
    return {SANCTION_WARNING: "Warning.", SANCTION_YELLOW_CARD: "Yellow card.", SANCTION_RED_CARD: "Red card."}.get(
        given, ""
    )


def sentence(finding: str, awarded: Restart | None, given: Sanction.ValueType = SANCTION_UNSPECIFIED) -> str:
    return f"{finding} {restart(awarded) if awarded else 'Play on.'} {sanction(given)}".strip()
