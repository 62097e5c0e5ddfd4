"""Finds, in a run of touches, each time that a player receives the ball from a team-mate."""

from collections.abc import Sequence
from dataclasses import dataclass

from touchline.shared.pitch import Team
from touchline.v1.archive_pb2 import Touch
from touchline.v1.football_pb2 import ROLE_OFFICIAL
from touchline.v1.pipeline_pb2 import Member

Roster = dict[str, Member]

LONGEST_PASS_S = 8.0
# With more touches than this the opponents had the ball, which ends the phase.
MOST_OPPONENT_TOUCHES = 2


@dataclass(frozen=True)
class Pass:
    team: Team
    played: Touch
    opponent_touches: list[Touch]
    received: Touch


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
