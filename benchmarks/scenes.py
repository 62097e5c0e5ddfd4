"""Offside calls on rendered scenes (simulated), from the pixels and clicked landmarks alone."""

import multiprocessing
import tempfile
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from benchmarks import runs
from simulator import film, play
from touchline.cli.model_set import Models
from touchline.v1.decision_pb2 import VERDICT_NO_OFFENCE, VERDICT_OFFENCE, Decision

# Seeds below this were used while the pipeline was being tuned.
FIRST_SEED = 1000
SCENES = 60
CLEAR_MARGIN_M = 0.5
SAME_PASS_S = 0.25


@dataclass(frozen=True)
class Scene:
    truth: play.Pass
    decisions: list[Decision]

    @property
    def call(self) -> Decision | None:
        return next((made for made in self.decisions if abs(made.time_s - self.truth.time_s) < SAME_PASS_S), None)

    @property
    def verdict(self) -> int | None:
        return self.call.verdict if self.call else None

    @property
    def right_verdict(self) -> int:
        return VERDICT_OFFENCE if self.truth.margin_m > 0 else VERDICT_NO_OFFENCE

    @property
    def wrong_calls(self) -> int:
        """Includes an offence called at any other moment, since a scene has one pass."""
        wrong = self.verdict in (VERDICT_OFFENCE, VERDICT_NO_OFFENCE) and self.verdict != self.right_verdict
        return wrong + sum(made.verdict == VERDICT_OFFENCE for made in self.decisions if made is not self.call)


def render(seed: int, folder: Path) -> play.Pass:
    """Writes scene.mp4 and match.toml. Odd seeds are offside."""
    rng = np.random.default_rng(seed)
    attack = play.script(rng, [rng.uniform(0.1, 3.0) * (1 if seed % 2 else -1)], lofted=bool(rng.random() < 0.3))
    view = film.frame_the_play(rng, attack)
    kits = film.WARDROBES[rng.integers(len(film.WARDROBES))]
    kits = (kits[1], kits[0], *kits[2:]) if rng.random() < 0.5 else kits
    shoot = film.Shoot(
        view, int(rng.choice([25, 30])), kits, rng.uniform(0.4, 0.9), rng.uniform(1, 3), int(rng.integers(18, 26))
    )
    film.film(folder / "scene.mp4", attack, shoot, rng)
    film.write_landmarks(folder / "landmarks.csv", view, rng, wrong_click=bool(rng.random() < 0.25))
    (folder / "match.toml").write_text('[[camera]]\nlandmarks = "landmarks.csv"\n', encoding="utf-8")
    return attack.passes[0]


def score(scenes: list[Scene]) -> dict[str, object]:
    clear = [scene for scene in scenes if abs(scene.truth.margin_m) > CLEAR_MARGIN_M]
    offside = sum(scene.truth.margin_m > 0 for scene in clear)
    caught = sum(scene.truth.margin_m > 0 and scene.verdict == VERDICT_OFFENCE for scene in clear)
    called = sum(made.verdict == VERDICT_OFFENCE for scene in clear for made in scene.decisions)
    measured = [(s.truth.margin_m, s.call) for s in scenes if s.call and s.call.HasField("margin_m")]
    held = sum(call.margin_interval.low_m <= truth_m <= call.margin_interval.high_m for truth_m, call in measured)
    due = [scene for scene in scenes if scene.truth.margin_m > -2]
    right = sum(scene.verdict == scene.right_verdict for scene in due)
    return {
        "scenes": len(scenes),
        f"offside F1, margins over {CLEAR_MARGIN_M} m": round(2 * caught / max(offside + called, 1), 3),
        "the same for a baseline that always flags": round(2 * offside / max(offside + len(clear), 1), 3),
        "confident calls that were wrong": sum(scene.wrong_calls for scene in scenes),
        "decided rightly, of the passes within 2 m or beyond": f"{right} of {len(due)}",
        "no decision written, of those": sum(scene.call is None for scene in due),
        "interval holds the truth": f"{held} of {len(measured)}",
        "median error of the margin, m": round(float(np.median([abs(call.margin_m - m) for m, call in measured])), 2),
        "median half-interval, m": round(
            float(np.median([call.margin_interval.high_m - call.margin_interval.low_m for _, call in measured])) / 2, 2
        ),
    }


def _judge(seed: int) -> tuple[play.Pass, list[bytes]]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        truth = render(seed, folder)
        with runs.analysed([folder / "scene.mp4"], Models(), folder / "match.toml") as analysis:
            return truth, [made.SerializeToString() for made in analysis.decisions]


def run(quick: bool) -> dict[str, object]:
    with ProcessPoolExecutor(2, mp_context=multiprocessing.get_context("spawn")) as pool:
        judged = pool.map(_judge, range(FIRST_SEED, FIRST_SEED + (4 if quick else SCENES)))
        return score([Scene(truth, [Decision.FromString(made) for made in decisions]) for truth, decisions in judged])
