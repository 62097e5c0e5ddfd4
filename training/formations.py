"""Fits the two small models of where players stand: `python -m training.formations DATA`.

One tells the ends from a formation, and one gives the chance that an unseen defender plays an attacker onside.
Both see real tracking data through a following camera. The second leaves the last ten minutes for the benchmarks.
"""

import argparse
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit, log_expit

from simulator.following import AWAY, HOME, Operator, Tracking
from simulator.view import View
from touchline.services.coordinator.offside import unseen
from touchline.services.tracking.teams import ends
from touchline.shared.arrays import Flags, Floats
from touchline.shared.geometry.camera import on_grass
from touchline.shared.logistic import Logistic
from training.pitch.views import USUAL_PITCH

FITTED_UNTIL_S = 600.0
OPERATORS = 12
MISSED_SHARE = 0.015
"""Of the players in view, those whom tracking does not have."""
MISTAKEN_SHARE = 0.02
"""Those whom it puts in the wrong team."""
CAUGHT_OUT_SHARE = 0.12
"""Views with the last defenders taken away. The ends matter most just when attackers have got behind a defence."""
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
