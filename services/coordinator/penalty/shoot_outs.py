"""Tells a shoot-out from a kick in play, and keeps its score (Law 10.3)."""

from collections.abc import Iterable

import numpy as np

from touchline.services.coordinator.penalty.penalties import inside_m
from touchline.shared.arrays import Floats
from touchline.shared.football.pitch import towards
from touchline.v1 import football_pb2 as football
from touchline.v1.pipeline_pb2 import CoordinatorState, ShootOutKick
from touchline.v1.situation_pb2 import KICK_RESULT_GOAL, PenaltyKick, Situation

WAITING_WITHIN_M = 6.0
"""At a kick in play, the others wait this near to the area. In a shoot-out they are in the centre circle."""
MOST_BYSTANDERS = 2
"""The referee, and the other keeper."""
NEXT_KICK_WITHIN_S = 150.0


def nobody_waits(facts: PenaltyKick, pitch: football.Pitch, others_m: Iterable[Floats]) -> bool:
    waiting = inside_m(pitch, np.reshape(list(others_m), (-1, 2)), towards(facts.attacks)) > -WAITING_WITHIN_M
    return not facts.others_unseen and int(waiting.sum()) <= MOST_BYSTANDERS


def goes_on(state: CoordinatorState, time_s: float) -> bool:
    return any(0 < time_s - kick.time_s < NEXT_KICK_WITHIN_S for kick in state.shoot_out)


def keep_score(state: CoordinatorState, situation: Situation, kick_id: str) -> None:
    """The score is given only while every kick's team and result is known."""
    facts, earlier = situation.penalty_kick, [kick for kick in state.shoot_out if kick.id != kick_id]
    if all(kick.team and kick.HasField("scored") for kick in earlier):
        facts.home_goals = sum(kick.scored and kick.team == football.TEAM_HOME for kick in earlier)
        facts.away_goals = sum(kick.scored and kick.team == football.TEAM_AWAY for kick in earlier)
        situation.assumptions.append(f"The shoot-out's score is that of the {len(earlier) + 1} kick(s) that were seen.")
    own = next((kick for kick in state.shoot_out if kick.id == kick_id), None) or state.shoot_out.add()
    scored = facts.result == KICK_RESULT_GOAL if facts.result else None
    own.CopyFrom(ShootOutKick(id=kick_id, time_s=situation.time_s, team=facts.team, scored=scored))


def strike_out(state: CoordinatorState, kick_id: str) -> None:
    """After an offence the kick is a miss, or is taken again."""
    for kick in (kick for kick in state.shoot_out if kick.id == kick_id):
        kick.scored = False
