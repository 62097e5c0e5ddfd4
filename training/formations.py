"""Fits the three small models of how teams play: `python -m training.formations DATA`.

One tells the ends from a formation, and one gives the chance that an unseen defender plays an attacker onside.
Both see real tracking data through a following camera. The second leaves the last ten minutes for the benchmarks.
The third tells the ends from which way each team sends the ball.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

import numpy as np
from scipy.optimize import minimize
from scipy.signal import find_peaks
from scipy.special import expit, log_expit

from simulator.following import AWAY, HOME, Operator, Tracking
from simulator.view import View
from touchline.services.coordinator.offside import unseen
from touchline.services.tracking.teams import ends
from touchline.shared.arrays import Flags, Floats
from touchline.shared.football.pitch import Team
from touchline.shared.geometry.camera import on_grass
from touchline.shared.logistic import Logistic
from touchline.v1.football_pb2 import TEAM_AWAY, TEAM_HOME
from training.pitch.views import USUAL_PITCH

FITTED_UNTIL_S = 600.0
OPERATORS = 12
MISSED_SHARE = 0.015
"""Of the players in view, those whom tracking does not have."""
MISTAKEN_SHARE = 0.02
"""Those whom it puts in the wrong team."""
CAUGHT_OUT_SHARE = 0.12
"""Views with the last defenders taken away. The ends matter most just when attackers have got behind a defence."""
PLAYED_WITHIN_M = 1.5
LEAST_KICK_MPS = 2.5
COURSE_FRAMES = 3
"""A quarter of a second, over which the ball's course is taken."""
SPELL_S = 15.0
"""One touch's gain is much like the next one's, so they are summed over about the length of a clip."""
Example = tuple[dict[str, float], bool]


def views(
    tracking: Tracking, rng: np.random.Generator, span_s: tuple[float, float]
) -> Iterator[tuple[View, Floats, Flags]]:
    """About once a second for each operator: the view, everyone's place, and which outfield players were seen."""
    frames = np.flatnonzero((tracking.times_s >= span_s[0]) & (tracking.times_s < span_s[1]))
    for first in range(OPERATORS):
        operator = Operator.any(rng, tracking)
        for frame in frames[first::OPERATORS]:
            view, places_m = operator.view_of(operator.targets_m[frame]), tracking.people_m[frame]
            found = view.shows(on_grass(places_m, 0.5)) & (rng.random(len(places_m)) > MISSED_SHARE)
            yield view, places_m, found & ~tracking.keepers


def ends_examples(tracking: Tracking, rng: np.random.Generator, span_s: tuple[float, float]) -> Iterator[Example]:
    for view, places_m, seen in views(tracking, rng, span_s):
        if rng.random() < CAUGHT_OUT_SHARE:
            defending = int(np.sign(view.target_m[0]))
            defenders = np.flatnonzero(seen & (tracking.sides == defending))
            seen[defenders[np.argsort(-defending * places_m[defenders, 0])[: rng.integers(1, 5)]]] = False
        sides = tracking.sides * np.where(rng.random(len(seen)) < MISTAKEN_SHARE, -1, 1)
        home_m, away_m = (rng.normal(places_m[seen & (sides == side)], (0.3, 0.6)) for side in (HOME, AWAY))
        if min(len(home_m), len(away_m)) >= 2:
            yield ends.formation(home_m, away_m, USUAL_PITCH), True


def unseen_examples(tracking: Tracking, rng: np.random.Generator, span_s: tuple[float, float]) -> Iterator[Example]:
    """An attacker is imagined in view, a little beyond the deepest defender who is seen."""
    for view, places_m, seen in views(tracking, rng, span_s):
        for side in (HOME, AWAY):
            defence = (tracking.sides == side) & ~tracking.keepers & np.isfinite(places_m[:, 0])
            depths_m = side * places_m[:, 0]
            if not 0 < (defence & seen).sum() < defence.sum():
                continue
            front_m = depths_m[defence & seen].max() + rng.uniform(0.3, 1.5) ** 2 * rng.choice([1, 3])
            attacker_m = np.array([side * front_m, rng.normal(view.target_m[1], 12), 0.5])
            if max(0, side * view.target_m[0]) < front_m < USUAL_PITCH.length_m / 2 and view.shows(attacker_m):
                features = unseen.hiding_places(view.shows, USUAL_PITCH, places_m[defence & seen], front_m, side)
                yield features, bool(depths_m[defence].max() >= front_m)


def _touches(tracking: Tracking) -> Iterator[tuple[float, float, Team]]:
    """The time, the ball's x and the team, each time that the ball changes its course beside a player."""
    ball_m, steps = tracking.ball_m[:, :2], COURSE_FRAMES
    going_mps = (ball_m[steps:] - ball_m[:-steps]) / (tracking.times_s[steps:] - tracking.times_s[:-steps])[:, None]
    changes_mps = np.nan_to_num(np.linalg.norm(going_mps[steps:] - going_mps[:-steps], axis=1))
    for frame in steps + find_peaks(changes_mps, LEAST_KICK_MPS, distance=steps)[0]:
        away_m = np.nan_to_num(np.linalg.norm(tracking.people_m[frame] - ball_m[frame], axis=1), nan=np.inf)
        if away_m.min() < PLAYED_WITHIN_M:
            team = TEAM_HOME if tracking.sides[away_m.argmin()] == HOME else TEAM_AWAY
            yield tracking.times_s[frame], ball_m[frame, 0], team


def gain_examples(tracking: Tracking) -> Iterator[Example]:
    spells: defaultdict[int, float] = defaultdict(float)
    for (played_s, from_m, team), (met_s, to_m, _) in pairwise(_touches(tracking)):
        if met_s - played_s <= ends.LONGEST_GAIN_S:
            spells[int(played_s // SPELL_S)] += ends.gain(to_m - from_m, team)["gained"]
    return (({"gained": gained}, True) for gained in spells.values())


def fitted(examples: list[Example], shrinkage: float) -> Logistic:
    names, rows = list(examples[0][0]), np.array([list(features.values()) for features, _ in examples])
    rows *= np.where([answer for _, answer in examples], 1, -1)[:, None]

    def loss(weights: Floats) -> tuple[float, Floats]:
        odds = rows @ weights
        slopes = 2 * shrinkage * weights - expit(-odds) @ rows / len(rows)
        return shrinkage * weights @ weights - log_expit(odds).mean(), slopes

    return Logistic(dict(zip(names, minimize(loss, np.zeros(len(names)), jac=True).x.round(3).tolist(), strict=True)))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    match = Tracking.read(parser.parse_args().data / "tracking" / "20min-12hz.csv.gz")
    fitted(list(ends_examples(match, np.random.default_rng(0), (0, np.inf))), 0.002).write(ends.WEIGHTS)
    fitted(list(unseen_examples(match, np.random.default_rng(0), (0, FITTED_UNTIL_S))), 1e-5).write(unseen.WEIGHTS)
    fitted(list(gain_examples(match)), 0.01).write(ends.GAINS)
