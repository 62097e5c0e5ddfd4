"""Tells a shoot-out from a kick in play, and keeps its score (Law 10.3)."""

from collections.abc import Iterable

import numpy as np

from touchline.services.coordinator.penalty.penalties import inside_m
from touchline.services.coordinator.state import CoordinatorState, ShootOutKick
from touchline.shared.arrays import Floats
from touchline.shared.football.pitch import towards
from touchline.v1 import football_pb2 as football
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
    return any(0 < time_s - kick.time_s < NEXT_KICK_WITHIN_S for kick in state.shoot_out.values())


def keep_score(state: CoordinatorState, situation: Situation, kick_id: str) -> None:
    """The score is given only while every kick's team and result is known."""
    facts, earlier = situation.penalty_kick, [kick for name, kick in state.shoot_out.items() if name != kick_id]
    if all(kick.team and kick.scored is not None for kick in earlier):
        scorers = [kick.team for kick in earlier if kick.scored]
        facts.home_goals, facts.away_goals = scorers.count(football.TEAM_HOME), scorers.count(football.TEAM_AWAY)
        situation.assumptions.append(f"The shoot-out's score is that of the {len(earlier) + 1} kick(s) that were seen.")
    scored = facts.result == KICK_RESULT_GOAL if facts.result else None
    state.shoot_out[kick_id] = ShootOutKick(situation.time_s, facts.team, scored)
