"""Law 14 on rendered penalties, and rendered kicks that are none (simulated), from pixels and landmarks alone."""

import multiprocessing
import tempfile
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from pathlib import Path

import numpy as np

from benchmarks import runs
from simulator import film, near_film, set_pieces
from touchline.cli.model_set import Models
from touchline.v1 import football_pb2 as football
from touchline.v1.decision_pb2 import KIND_PENALTY_KICK, VERDICT_UNDETERMINED, Decision
from touchline.v1.situation_pb2 import KICK_RESULT_GOAL

# Seeds below this were used while the pipeline was being tuned.
FIRST_SEED = 1020
PENALTIES = 30
OTHERS = 21
_RESTARTS = {football.RESTART_KIND_PENALTY_KICK: "retake", football.RESTART_KIND_INDIRECT_FREE_KICK: "free kick"}
_models = cache(Models)


def render(seed: int, case: str, folder: Path) -> None:
    """Writes kick.mp4, and match.toml with its landmarks."""
    rng = np.random.default_rng(seed)
    piece = (set_pieces.penalty if case in set_pieces.PENALTIES else set_pieces.other)(rng, case)
    shoot = film.Shoot(
        set_pieces.from_the_stand(rng), 25, (), rng.uniform(0.4, 0.8), rng.uniform(1, 3), int(rng.integers(18, 25))
    )
    near_film.record(folder / "kick.mp4", rng, shoot, set_pieces.cast(rng, piece), piece.ball, (0, piece.duration_s))
    film.write_landmarks(folder / "landmarks.csv", shoot.view, rng)
    (folder / "match.toml").write_text('[[camera]]\nlandmarks = "landmarks.csv"\n', encoding="utf-8")


def outcome_of(decisions: list[Decision]) -> str:
    made = next((made for made in decisions if made.kind == KIND_PENALTY_KICK), None)
    if made is None or made.verdict == VERDICT_UNDETERMINED:
        return "undetermined" if made else "no penalty"
    scored = made.situation.penalty_kick.result == KICK_RESULT_GOAL
    return _RESTARTS.get(made.restart.kind, "undetermined" if made.causes else "goal" if scored else "play on")


def _judge(seed: int, case: str, landmarks: bool) -> str:
    with tempfile.TemporaryDirectory() as name:
        folder, video = Path(name), [Path(name) / "kick.mp4"]
        render(seed, case, folder)
        with runs.analysed(video, _models(), folder / "match.toml" if landmarks else None) as analysis:
            return outcome_of(analysis.decisions)


def run(quick: bool) -> dict[str, object]:
    cases = (list(set_pieces.PENALTIES) * PENALTIES)[: 3 if quick else PENALTIES]
    others = (list(set_pieces.OTHERS) * OTHERS)[: 3 if quick else OTHERS]
    with ProcessPoolExecutor(2, mp_context=multiprocessing.get_context("spawn")) as pool:
        seeds = range(FIRST_SEED, FIRST_SEED + len(cases) + len(others))
        outcomes = list(pool.map(_judge, seeds, cases + others, [True] * len(cases) + [False] * len(others)))
    decided = [
        (case, got) for case, got in zip(cases, outcomes, strict=False) if got not in ("undetermined", "no penalty")
    ]
    return {
        "penalties recognised": f"{sum(got != 'no penalty' for got in outcomes[: len(cases)])} of {len(cases)}",
        "decided": f"{len(decided)} of {len(cases)}",
        "right, of those decided": (
            f"{sum(set_pieces.PENALTIES[case] == got for case, got in decided)} of {len(decided)}"
        ),
        "the same for a baseline that always says goal": sum(
            set_pieces.PENALTIES[case] == "goal" for case, _ in decided
        ),
        "wrong": [(case, got) for case, got in decided if set_pieces.PENALTIES[case] != got],
        "free kicks, goal kicks and shots taken for penalties, with no landmarks": (
            f"{sum(got != 'no penalty' for got in outcomes[len(cases) :])} of {len(others)}"
        ),
    }
