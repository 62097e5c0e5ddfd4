"""Says who made each touch in a duel, from who had the ball before it and who has it after."""

import math
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np

from touchline.shared.archive.events import Touch
from touchline.shared.arrays import Floats
from touchline.shared.football.pitch import Team

# The odds that the next touch is by one given player, against its being by an opponent who is just as near the ball.
# They are assumed: most touches continue a dribble, and about four passes in five arrive.
SAME_PLAYER_ODDS = 5.0
TEAM_MATE_ODDS = 2.5
OFFICIAL_ODDS = 0.03
"""Also assumed. Officials keep out of the ball's way, but now and then a player is taken for one."""
LEAST_RIVAL_ODDS = 0.04


def _follows(before: Sequence[str], after: Sequence[str], teams: Mapping[str, Team]) -> Floats:
    def odds(first: str, second: str) -> float:
        if first == second:
            return SAME_PLAYER_ODDS
        if teams.get(first) and teams.get(second):
            return TEAM_MATE_ODDS if teams[first] == teams[second] else 1.0
        return math.sqrt(TEAM_MATE_ODDS)

    return np.array([[odds(first, second) for second in after] for first in before])


def attributed(touches: Sequence[Touch], teams: Mapping[str, Team], officials: Collection[str] = ()) -> Iterator[Touch]:
    """Forwards and backwards through the touches, in order of time. Each gets its likeliest player, and new rivals."""
    players = [[touch.track, *touch.rivals] for touch in touches]
    priors = ([OFFICIAL_ODDS if name in officials else 1.0 for name in names] for names in players)
    fits = [np.array([1.0, *touch.rivals.values()]) * prior for touch, prior in zip(touches, priors, strict=True)]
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
