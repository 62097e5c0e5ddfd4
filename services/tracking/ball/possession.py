"""Says who made each touch in a duel, from who had the ball before it and who has it after."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np

from touchline.shared.archive.events import Touch
from touchline.shared.archive.tracks import Track
from touchline.shared.arrays import Floats
from touchline.shared.football.pitch import Team
from touchline.v1.football_pb2 import ROLE_OFFICIAL, ROLE_PLAYER, TEAM_UNSPECIFIED

# The odds that the next touch is by one given player, against its being by an opponent who is just as near the ball.
# They are assumed: most touches continue a dribble, and about four passes in five arrive.
SAME_PLAYER_ODDS = 5.0
TEAM_MATE_ODDS = 2.5
OFFICIAL_ODDS = 0.03
"""Also assumed. Officials keep out of the ball's way, but now and then a player is taken for one."""
TEAMLESS_ODDS = 0.4
"""Also assumed. An outfield track with no team is more often a second box on someone than a further player."""
LEAST_RIVAL_ODDS = 0.04


def _follows(before: Sequence[str], after: Sequence[str], teams: Mapping[str, Team]) -> Floats:
    def odds(first: str, second: str) -> float:
        if first == second:
            return SAME_PLAYER_ODDS
        if teams.get(first) and teams.get(second):
            return TEAM_MATE_ODDS if teams[first] == teams[second] else 1.0
        return math.sqrt(TEAM_MATE_ODDS)

    return np.array([[odds(first, second) for second in after] for first in before])


def _prior(person: Track) -> float:
    if person.role == ROLE_OFFICIAL and not person.doubtful:
        return OFFICIAL_ODDS
    return TEAMLESS_ODDS if person.role == ROLE_PLAYER and not person.team else 1.0


def attributed(
    touches: Sequence[Touch], people: Sequence[Track], shooters: Mapping[float, Mapping[Team, float]]
) -> Iterator[Touch]:
    """Forwards and backwards through the touches, in order of time. Each gets its likeliest player, and new rivals.

    `shooters` has, by the time of each touch that sent the ball at a goal, each team's odds of doing that.
    """
    teams, priors = {one.id: one.team for one in people}, {one.id: _prior(one) for one in people}

    def fit(touch: Touch) -> Floats:
        by_team, odds = shooters.get(touch.time_s, {}), {touch.track: 1.0, **touch.rivals}
        return np.array(
            [
                own * priors.get(name, 1) * by_team.get(teams.get(name, TEAM_UNSPECIFIED), 1)
                for name, own in odds.items()
            ]
        )

    players, fits = [[touch.track, *touch.rivals] for touch in touches], list(map(fit, touches))
    steps = [_follows(before, after, teams) for before, after in pairwise(players)]
    forwards, backwards = [fit.copy() for fit in fits], [np.ones(len(fit)) for fit in fits]
    for index, step in enumerate(steps):
        forwards[index + 1] *= forwards[index] / forwards[index].sum() @ step
    for index, step in reversed(list(enumerate(steps))):
        backwards[index] = step @ (fits[index + 1] * backwards[index + 1] / backwards[index + 1].sum())
    for touch, names, forward, backward in zip(touches, players, forwards, backwards, strict=True):
        odds = forward * backward / (forward * backward).max()
        track = names[int(odds.argmax())]
        rivals = {name: round(own, 3) for name, own in zip(names, odds.tolist(), strict=True) if own > LEAST_RIVAL_ODDS}
        del rivals[track]
        yield replace(touch, track=track, rivals=rivals)
