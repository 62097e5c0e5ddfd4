"""The two fitted models of where players stand, on play that they were not fitted to: are their chances true?"""

import gzip
import json
from itertools import pairwise

import numpy as np
from scipy.special import expit

from benchmarks import data
from simulator.following import Tracking
from touchline.services.coordinator.offside import unseen
from touchline.services.tracking.teams import ends
from touchline.shared.archive.knowledge import SURE_ODDS
from touchline.shared.limits import TOLERATED_DOUBT
from touchline.shared.logistic import Logistic
from training import formations
from training.pitch.views import USUAL_PITCH


def _ends(quick: bool) -> dict[str, object]:
    lines = gzip.decompress((data.folder("freeze-frames") / "world-cup-2022.jsonl.gz").read_bytes()).splitlines()
    frames = [json.loads(line) for line in lines[:: 10 if quick else 1]]
    teams = [(np.array(frame["attackers"]), np.array(frame["defenders"])) for frame in frames]
    teams = [pair for pair in teams if min(map(len, pair)) >= 2]
    odds = np.array([ends.from_formation(home_m, away_m, USUAL_PITCH) for home_m, away_m in teams])
    by_means = np.mean([away_m[:, 0].mean() > home_m[:, 0].mean() for home_m, away_m in teams])
    sure = odds[np.abs(odds) >= SURE_ODDS]
    return {
        "World Cup freeze frames with the right ends, from one picture": f"{np.mean(odds > 0):.1%} of {len(odds)}",
        "the same by the teams' mean positions": f"{by_means:.1%}",
        "right, of those said to be 97.5% sure": f"{np.mean(sure > 0):.1%} of {len(sure)}",
    }


def _unseen(quick: bool) -> dict[str, object]:
    tracking, start_s = Tracking.read(data.folder("tracking") / "20min-12hz.csv.gz"), formations.FITTED_UNTIL_S
    span_s = start_s, start_s + (120 if quick else 600)
    examples = list(formations.unseen_examples(tracking, np.random.default_rng(1), span_s))
    chances = expit([Logistic.read(unseen.WEIGHTS).log_odds(features) for features, _ in examples])
    hidden = np.array([answer for _, answer in examples])
    figures: dict[str, object] = {
        "views in which an unseen defender was deeper": f"{hidden.mean():.1%} of {len(hidden)}"
    }
    for low, high in pairwise((0, TOLERATED_DOUBT, 0.1, 0.4, 1)):
        said = hidden[(chances >= low) & (chances < high)]
        figures[f"the same where it said {low:.1%} to {high:.1%}"] = (
            f"{said.sum() / max(len(said), 1):.1%} of {len(said)}"
        )
    return figures


def run(quick: bool) -> dict[str, object]:
    return _ends(quick) | _unseen(quick)
