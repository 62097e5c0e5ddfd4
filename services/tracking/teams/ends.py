"""Weighs which way each team attacks. Evidence is in log-odds that home attacks the right-hand goal."""

import math
from pathlib import Path

import numpy as np

from touchline.shared.archive.events import Touch
from touchline.shared.archive.knowledge import PLAIN_ODDS, SURE_ODDS
from touchline.shared.arrays import Floats
from touchline.shared.football.pitch import End, Team, towards
from touchline.shared.logistic import Logistic
from touchline.v1 import football_pb2 as football

WEIGHTS = Path(__file__).parents[1] / "weights" / "ends.json"
GAINS = WEIGHTS.with_name("gains.json")
LONG_BALL_M = 20.0
"""It only scales a feature, whose weight is fitted."""
LONGEST_GAIN_S = 5.0
"""A judgement: two touches that are further apart have had others between them."""
MARKING_M = 4.0
"""Two opponents about this far apart are taken to be marking each other."""
FINAL_THIRD_M = 25.0
MOST_IN_ONE_VIEW = 6.0
"""However plain a formation, a mistaken kit could explain it."""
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


def gain(gained_m: float, team: Team) -> dict[str, float]:
    """Of the ball's way along x from one of that team's touches to the next touch, whoever's that is."""
    return {"gained": math.tanh(gained_m / LONG_BALL_M) * (1 if team == football.TEAM_HOME else -1)}


def from_gain(played: Touch, met: Touch, team: Team) -> float:
    """Passes, dribbles and clearances all go forwards more often than back."""
    if not (team and played.is_placed and met.is_placed) or met.time_s - played.time_s > LONGEST_GAIN_S:
        return 0.0
    return Logistic.read(GAINS).log_odds(gain(met.place.x_m - played.place.x_m, team))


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
