"""Finds, in a run of touches, each time that a player receives the ball from a team-mate."""

from collections.abc import Sequence
from dataclasses import dataclass

from touchline.services.coordinator.state import Member, Roster
from touchline.shared.archive.events import Stoppage, Touch
from touchline.shared.football.pitch import Team
from touchline.v1.football_pb2 import RESTART_KIND_UNSPECIFIED, ROLE_OFFICIAL, RestartKind

LONGEST_PASS_S = 8.0
# With more touches than this the opponents had the ball, which ends the phase.
MOST_OPPONENT_TOUCHES = 2
RESTART_WITHIN_S = 1.0
RESTART_WITHIN_M = 2.5


@dataclass(frozen=True)
class Pass:
    team: Team
    played: Touch
    opponent_touches: list[Touch]
    received: Touch
    without_touch: str = ""
    """When the player did not touch the ball: why they may have been involved all the same."""

    @property
    def ball_lost(self) -> bool:
        """It was out of sight on the way for long enough to hide a touch."""
        return any(touch.after_loss for touch in (*self.opponent_touches, self.received))


def _is_restart(stoppage: Stoppage, touch: Touch) -> bool:
    if stoppage.place is None:
        return False
    is_there = touch.place.metres_from(stoppage.place) < RESTART_WITHIN_M
    return is_there and abs(touch.time_s - stoppage.end_s) < RESTART_WITHIN_S


def restart_of(stoppages: Sequence[Stoppage], touch: Touch) -> RestartKind.ValueType:
    return next((stoppage.restart for stoppage in stoppages if _is_restart(stoppage, touch)), RESTART_KIND_UNSPECIFIED)


def dead_between(stoppages: Sequence[Stoppage], touch: Touch, until_s: float) -> bool:
    """Whether the ball was dead at any time after that touch."""
    return any(
        stoppage.start_s < until_s and not _is_restart(stoppage, touch) and stoppage.end_s > touch.time_s
        for stoppage in stoppages
    )


def pass_ending_at(touches: Sequence[Touch], index: int, roster: Roster) -> Pass | None:
    """A player of unknown team is taken for a team-mate, so that a possible offside is not passed over."""
    received, between = touches[index], list[Touch]()
    receiver = roster.get(received.track, Member())
    if receiver.role == ROLE_OFFICIAL:
        return None
    for played in reversed(touches[:index]):
        passer = roster.get(played.track, Member())
        if played.track == received.track or received.time_s - played.time_s > LONGEST_PASS_S:
            return None
        # Law 11.2: a rebound off an official keeps the freeze.
        if passer.role == ROLE_OFFICIAL:
            continue
        if passer.team and receiver.team and passer.team != receiver.team:
            between.insert(0, played)
            if len(between) > MOST_OPPONENT_TOUCHES:
                return None
            continue
        team = receiver.team or passer.team
        return Pass(team, played, between, received) if team else None
    return None
