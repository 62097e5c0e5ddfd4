"""Weighs which way each team attacks. Evidence is in log-odds that home attacks the right-hand goal."""

from pathlib import Path

import numpy as np

from touchline.shared.archive.events import Attempt
from touchline.shared.archive.knowledge import PLAIN_ODDS, SURE_ODDS
from touchline.shared.arrays import Floats
from touchline.shared.football.pitch import End, Team, towards
from touchline.shared.logistic import Logistic
from touchline.v1 import football_pb2 as football

WEIGHTS = Path(__file__).parents[1] / "weights" / "ends.json"
MARKING_M = 4.0
"""Two opponents about this far apart are taken to be marking each other."""
FINAL_THIRD_M = 25.0
MOST_IN_ONE_VIEW = 6.0
"""However plain a formation, a mistaken kit could explain it."""
SHOT_ODDS = 2.0
"""About one ball in eight that comes at a goal was last touched by a defender."""
MOST_ODDS = 2 * PLAIN_ODDS
"""Evidence is capped, so that the teams lining up after half time overturn it before the kick-off."""


def formation(home_m: Floats, away_m: Floats, pitch: football.Pitch) -> dict[str, float]:
    """Of the outfield players in view. Each feature changes sign with a mirror, and with a swap of the teams."""
    places_m, sides = np.vstack([home_m, away_m]), np.repeat([-1.0, 1.0], [len(home_m), len(away_m)])
    middle_m = float(np.median(places_m[:, 0]))
    half, depth = np.sign(middle_m), min(abs(middle_m) / FINAL_THIRD_M, 1.5)
    by_depth = sides[np.argsort(-half * places_m[:, 0], kind="stable")] - sides.mean()
    ranks = 0.7 ** np.arange(len(by_depth))
    goal_m = np.array([half * pitch.length_m / 2, 0])
    marking = np.exp(-((home_m[:, None] - away_m) ** 2).sum(-1) / (2 * MARKING_M**2))
    home_range_m, away_range_m = (np.linalg.norm(team_m - goal_m, axis=1) for team_m in (home_m, away_m))
    goal_side = (marking * np.tanh((home_range_m[:, None] - away_range_m) / 1.5)).sum()
    enough = min(len(home_m), len(away_m), 5) / 5
    features = {
        "offset": enough * np.tanh((away_m[:, 0].mean() - home_m[:, 0].mean()) / 5),
        "deepest": half * ranks @ by_depth,
        "highest": -half * ranks @ by_depth[::-1],
        "marks from the goal side": half * goal_side / np.sqrt(1 + marking.sum()),
        "outnumbers": half * np.tanh(sides.sum() / 3),
    }
    return features | {f"{name}, near goal": depth * value for name, value in features.items()}


def from_formation(home_m: Floats, away_m: Floats, pitch: football.Pitch) -> float:
    if min(len(home_m), len(away_m)) < 2:
        return 0.0
    odds = Logistic.read(WEIGHTS).log_odds(formation(home_m, away_m, pitch))
    return float(np.clip(odds, -MOST_IN_ONE_VIEW, MOST_IN_ONE_VIEW))


def from_attempt(attempt: Attempt, shooter: Team) -> float:
    if not shooter:
        return 0.0
    return float(SHOT_ODDS * np.sign(attempt.place.x_m) * (1 if shooter == football.TEAM_HOME else -1))


def novelty(seconds_watched: int) -> float:
    """How much one more second's formation counts. The first counts whole; later, players stand as they did."""
    return float(0.2 + 0.8 * 0.55**seconds_watched)


def added(odds: float, evidence: float) -> float:
    return float(np.clip(odds + evidence, -MOST_ODDS, MOST_ODDS))


def inferred(believed: End, odds: float) -> End:
    """The end that home attacks. Once believed, it stands for as long as the evidence is on its side."""
    if abs(odds) >= SURE_ODDS:
        return football.END_RIGHT if odds > 0 else football.END_LEFT
    return believed if towards(believed) * odds > 0 else football.END_UNSPECIFIED
