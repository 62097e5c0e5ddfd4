"""Whoever sends the ball at a goal nearly always attacks it. That bears on the ends, and on who shot in a duel."""

import math
from collections.abc import Sequence

from scipy.special import expit

from touchline.shared.archive.events import Attempt, Touch
from touchline.shared.archive.tracks import Track
from touchline.shared.football.pitch import Team
from touchline.v1.football_pb2 import ROLE_PLAYER, TEAM_AWAY, TEAM_HOME

ATTACKERS_SHARE = 0.88
"""A judgement: about one ball in eight that comes at a goal was last touched by an outfield defender."""
LONGEST_SHOT_S = 2.0
"""A judgement: a shot from 35 m arrives within this."""


def shot_of(attempt: Attempt, touches: Sequence[Touch], people: Sequence[Track]) -> Touch | None:
    """The last touch before it, other than by a keeper or by someone with no team, who may be one."""
    outfield = {one.id for one in people if one.role == ROLE_PLAYER and one.team}
    before = (one for one in touches if 0 < attempt.time_s - one.time_s < LONGEST_SHOT_S and one.track in outfield)
    return max(before, key=lambda touch: touch.time_s, default=None)


def team_odds(attempt: Attempt, ends_odds: float) -> dict[Team, float]:
    """That a player of each team made the shot, against one whose team is not known."""
    home_attacks = expit(math.copysign(1, attempt.place.x_m) * ends_odds)
    by_home = home_attacks * ATTACKERS_SHARE + (1 - home_attacks) * (1 - ATTACKERS_SHARE)
    return {TEAM_HOME: 2 * by_home, TEAM_AWAY: 2 * (1 - by_home)}


def ends_evidence(attempt: Attempt, shot: Touch, people: Sequence[Track]) -> float:
    """Log-odds that home attacks the right-hand goal. `shot` must not yet have been weighed by the ends."""
    teams = {one.id: one.team for one in people if one.role == ROLE_PLAYER and not one.doubtful}

    def likelihood(ends_odds: float) -> float:
        by_team = team_odds(attempt, ends_odds)
        players = {shot.track: 1.0, **shot.rivals}.items()
        return sum(odds * (by_team.get(teams[track], 1) if track in teams else 1) for track, odds in players)

    return math.log(likelihood(math.inf) / likelihood(-math.inf))
