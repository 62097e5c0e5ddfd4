"""Works out which way each team attacks from where its outfield players stand."""

import numpy as np

from touchline.shared.arrays import Floats
from touchline.shared.football.pitch import End, towards
from touchline.v1 import football_pb2 as football
from touchline.v1.setup_pb2 import MatchSetup

USUAL_OFFSET_M = 3.0
# How much the nearest player to the goal counts, then the next, and so on.
DEEPEST_WEIGHTS = np.array([1, 1, 1, 0.8, 0.6, 0.4])
ENOUGH_PLAYERS = 14
SURE_S, PLAIN_S = 1.5, 6.0
# Evidence is capped, so that the teams lining up after half time overturn it before the kick-off.
MOST_EVIDENCE_S = 12.0


def weigh(evidence_s: float, home_x_m: Floats, away_x_m: Floats, duration_s: float) -> float:
    """A team stands nearer its own goal than its opponents do, and has most of the players nearest to it."""
    if min(len(home_x_m), len(away_x_m)) < 2:
        return evidence_s
    x_m = np.concatenate([home_x_m, away_x_m])
    half = np.sign(np.median(x_m))
    away = np.repeat([-1.0, 1.0], [len(home_x_m), len(away_x_m)])[np.argsort(-half * x_m, kind="stable")]
    weights = DEEPEST_WEIGHTS[: len(x_m)]
    deepest = half * np.average(away[: len(weights)], weights=weights)
    offset = np.clip((away_x_m.mean() - home_x_m.mean()) / USUAL_OFFSET_M, -1, 1)
    gained_s = (0.55 * offset + 1.2 * deepest) * min(1.0, len(x_m) / ENOUGH_PLAYERS) * duration_s
    return float(np.clip(evidence_s + gained_s, -MOST_EVIDENCE_S, MOST_EVIDENCE_S))


def inferred(believed: End, evidence_s: float) -> End:
    """The end that home attacks. Once believed, it stands for as long as the evidence is on its side."""
    if abs(evidence_s) >= SURE_S:
        return football.END_RIGHT if evidence_s > 0 else football.END_LEFT
    return believed if towards(believed) * evidence_s > 0 else football.END_UNSPECIFIED


def period_at(setup: MatchSetup, time_s: float) -> int:
    """Counts from 1."""
    return max(1, sum(period.start_s <= time_s for period in setup.periods))
