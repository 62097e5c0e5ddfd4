"""Handball on rendered incidents (simulated): near and far, from the pixels alone."""

import multiprocessing
import tempfile
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from benchmarks import runs
from simulator import film, incidents, near_film
from touchline.cli.model_set import Models
from touchline.shared.limits import SMALLEST_HANDBALL_PX
from touchline.v1.decision_pb2 import KIND_HANDBALL, VERDICT_NO_OFFENCE, VERDICT_OFFENCE, Decision
from touchline.v1.football_pb2 import BODY_PART_ARM
from touchline.v1.situation_pb2 import ANSWER_YES

# Seeds below this were used while the pipeline was being tuned.
FIRST_SEED = 1001
INCIDENTS = 105
TOO_FAR = 7
HEIGHTS_PX = (100, 320)
TOO_FAR_PX = 65
FIRST_S = 0.3
SAME_S = 0.15


@dataclass(frozen=True)
class Judged:
    kind: str
    height_px: float
    decisions: list[Decision]

    @property
    def call(self) -> Decision | None:
        return next(
            (made for made in self.decisions if abs(made.time_s + FIRST_S - incidents.CONTACT_S) < SAME_S), None
        )

    @property
    def route(self) -> str | None:
        """None when it was not decided."""
        if self.call is None or self.call.verdict not in (VERDICT_OFFENCE, VERDICT_NO_OFFENCE):
            return None
        meant = self.call.situation.handball.deliberate.answer == ANSWER_YES
        return "none" if self.call.verdict == VERDICT_NO_OFFENCE else "deliberate" if meant else "enlarged"

    @property
    def true_route(self) -> str:
        return self.kind if self.kind in ("deliberate", "enlarged") else "none"


def render(seed: int, path: Path, height_px: float | None = None, speed: float = 1.0) -> tuple[str, float]:
    rng, kind = np.random.default_rng(seed), incidents.KINDS[seed % len(incidents.KINDS)]
    drawn_px = float(np.exp(rng.uniform(*np.log(HEIGHTS_PX))))
    incident, shot, view = incidents.script(rng, kind, height_px or drawn_px)
    shoot = film.Shoot(
        view, int(rng.choice([25, 30, 50])), (), rng.uniform(0.4, 0.9), rng.uniform(1, 3), int(rng.integers(18, 26))
    )
    span_s = FIRST_S, incidents.CONTACT_S + incidents.AFTER_S
    near_film.record(path, rng, shoot, near_film.cast(rng, incident, shot, view), shot.at, span_s, speed)
    return kind, height_px or drawn_px


def _contact_f1(judged: list[Judged]) -> float:
    said = sum(made.situation.handball.part == BODY_PART_ARM for one in judged for made in one.decisions)
    true = [one for one in judged if one.kind in incidents.ON_THE_ARM]
    found = sum(bool(one.call and one.call.situation.handball.part == BODY_PART_ARM) for one in true)
    return round(2 * found / max(said + len(true), 1), 3)


def score(every: list[Judged]) -> dict[str, object]:
    judged, far = ([one for one in every if (one.height_px < SMALLEST_HANDBALL_PX) == small] for small in (False, True))
    decided, on_arm = [one for one in judged if one.route], sum(one.kind in incidents.ON_THE_ARM for one in judged)
    wrong = [
        made
        for one in every
        for made in one.decisions
        if made.verdict == VERDICT_OFFENCE and (made is not one.call or one.true_route == "none")
    ]
    figures: dict[str, object] = {
        "incidents": len(judged),
        "F1 for arm contact, an abstention counting as a miss": _contact_f1(judged),
        "the same for a baseline that always says arm": round(2 * on_arm / max(on_arm + len(judged), 1), 3),
        "the same under 180 px, and over": [
            _contact_f1([one for one in judged if (one.height_px > 180) == near]) for near in (False, True)
        ],
        "right route, of those decided": f"{sum(one.route == one.true_route for one in decided)} of {len(decided)}",
        "offences called that were none": len(wrong),
        f"decided, of those {TOO_FAR_PX} px tall": f"{sum(bool(one.route) for one in far)} of {len(far)}",
    }
    for kind in incidents.KINDS:
        figures[kind] = dict(
            Counter(one.route or ("undetermined" if one.call else "no decision") for one in judged if one.kind == kind)
        )
    return figures


_models = cache(Models)


def _judge(seed: int, height_px: float | None) -> tuple[str, float, list[bytes]]:
    with tempfile.TemporaryDirectory() as name:
        video = [Path(name) / "incident.mp4"]
        kind, height_px = render(seed, video[0], height_px)
        with runs.analysed(video, _models()) as analysis:
            handballs = [made.SerializeToString() for made in analysis.decisions if made.kind == KIND_HANDBALL]
    return kind, height_px, handballs


def run(quick: bool) -> dict[str, object]:
    heights_px = [None] * 7 if quick else [None] * INCIDENTS + [TOO_FAR_PX] * TOO_FAR
    with ProcessPoolExecutor(2, mp_context=multiprocessing.get_context("spawn")) as pool:
        results = pool.map(_judge, range(FIRST_SEED, FIRST_SEED + len(heights_px)), heights_px)
        return score(
            [Judged(kind, height_px, list(map(Decision.FromString, made))) for kind, height_px, made in results]
        )
