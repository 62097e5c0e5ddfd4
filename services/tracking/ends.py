"""Works out which way each team attacks: a team stands nearer its own goal than its opponents do."""

import numpy as np

from touchline.shared.arrays import Floats
from touchline.shared.pitch import End
from touchline.v1 import football_pb2 as football
from touchline.v1.setup_pb2 import MatchSetup

USUAL_OFFSET_M = 3.0
SURE_S = 1.5
# Evidence is capped, so that the teams lining up after half time overturn it before the kick-off.
MOST_EVIDENCE_S = 8.0


def weigh(evidence_s: float, home_x_m: Floats, away_x_m: Floats, duration_s: float) -> float:
    if min(len(home_x_m), len(away_x_m)) < 2:
        return evidence_s
    offsets_m = [away_x_m.mean() - home_x_m.mean(), away_x_m.min() - home_x_m.min(), away_x_m.max() - home_x_m.max()]
    weights = np.array([0.8, 0.2, 0.2]) * min(1.0, (len(home_x_m) + len(away_x_m)) / 10)
    gained_s = weights @ np.clip(np.array(offsets_m) / USUAL_OFFSET_M, -1, 1) * duration_s
    return float(np.clip(evidence_s + gained_s, -MOST_EVIDENCE_S, MOST_EVIDENCE_S))


def period_at(setup: MatchSetup, time_s: float) -> int:
    """Counts from 1."""
    return max(1, sum(period.start_s <= time_s for period in setup.periods))


def home_attacks(setup: MatchSetup, period: int, evidence_s: float) -> tuple[End, End]:
    """The end that can be relied on, if any, and the likelier end."""
    if period <= len(setup.periods):
        return setup.periods[period - 1].home_attacks, setup.periods[period - 1].home_attacks
    likelier = football.END_RIGHT if evidence_s >= 0 else football.END_LEFT
    return (likelier if abs(evidence_s) >= SURE_S else football.END_UNSPECIFIED), likelier
