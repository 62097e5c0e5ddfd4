"""The wording that several rules share."""

from dataclasses import dataclass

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
from touchline.v1.situation_pb2 import Situation

_CARDS = {SANCTION_WARNING: "Warning.", SANCTION_YELLOW_CARD: "Yellow card.", SANCTION_RED_CARD: "Red card."}


def metres(value_m: float) -> str:
    return f"{abs(value_m):.2f} m" if abs(value_m) < 0.095 else f"{abs(value_m):.1f} m"


def opening(text: str) -> str:
    return text[:1].upper() + text[1:]


def sanction(given: Sanction.ValueType) -> str:
    return _CARDS.get(given, "")


@dataclass(frozen=True)
class Wording:
    """What one situation's teams and players are called."""

    situation: Situation

    def _name_and_kit(self, team: Team) -> tuple[str, str]:
        names = self.situation.names
        by_team = {football.TEAM_HOME: (names.home, names.home_kit), football.TEAM_AWAY: (names.away, names.away_kit)}
        return by_team.get(team, ("", ""))

    def team(self, team: Team) -> str:
        name, kit = self._name_and_kit(team)
        return name or (f"the team in {kit}" if kit else f"the {team_name(team)} team")

    def player(self, team: Team, track: str, role: str = "player") -> str:
        """A track's id is said only where the caller chose it, since it would be taken for a shirt's number."""
        if not self.situation.HasField("names"):
            return f"{team_name(team)} player {track}".strip()
        (name, kit), shirt = self._name_and_kit(team), self.situation.names.players.get(track)
        if shirt:
            return f"{name or kit or team_name(team) or 'number'} {shirt}"
        return (
            f"the {role} in {kit}"
            if kit and not name
            else " ".join(filter(None, ("the", name or team_name(team), role)))
        )

    def restart(self, awarded: Restart) -> str:
        name = football.RestartKind.Name(awarded.kind).removeprefix("RESTART_KIND_").replace("_", " ").capitalize()
        name = name.replace("Throw in", "Throw-in").replace("Kick off", "Kick-off")
        return f"{name} to {self.team(awarded.team)}." if awarded.team else f"{name}."

    def sentence(self, finding: str, awarded: Restart | None, given: Sanction.ValueType = SANCTION_UNSPECIFIED) -> str:
        return f"{finding} {self.restart(awarded) if awarded else 'Play on.'} {sanction(given)}".strip()
