"""Handballs and penalty kicks in real footage: those that are there, and any that are called and are not."""

import tempfile
from collections import Counter
from pathlib import Path

import numpy as np

from benchmarks import data, runs, two_camera
from simulator.view import Floats
from touchline.cli.model_set import Models
from touchline.services.action import kicks
from touchline.shared.limits import BOX_STEP_S, PENALTY_THRESHOLD
from touchline.v1.decision_pb2 import KIND_HANDBALL, KIND_PENALTY_KICK, VERDICT_OFFENCE, Decision

KICKS_2D_HZ = 30
KICKS_2D_ASPECT = 16 / 9


def _decisions(videos: list[Path], models: Models, match: Path | None = None) -> list[Decision]:
    with runs.analysed(videos, models, match) as analysis:
        return analysis.decisions


def _on_steps(rows: Floats, frames: Floats) -> Floats:
    edges = np.full((len(frames), 4), np.nan)
    for step, frame in enumerate(frames):
        if len(near := rows[np.abs(rows[:, 0] - frame) < 1.5]):
            edges[step] = near[near[:, 2].argmax(), 3:] * (KICKS_2D_ASPECT, 1, KICKS_2D_ASPECT, 1)
    return edges


def _kicks_2d(recogniser: kicks.Recogniser) -> Floats:
    """For each clip, the highest probabilities of a set kick and of a penalty."""
    stored, best = np.load(data.folder("penalties") / "kicks-2d.npz"), []
    for rows in (stored[name].astype(float) for name in stored.files if name.endswith("boxes")):
        frames = np.arange(1, rows[:, 0].max(), KICKS_2D_HZ * BOX_STEP_S)
        people, ball = (_on_steps(rows[rows[:, 1] == is_person], frames) for is_person in (1, 0))
        best.append(
            recogniser.probabilities(people[None], ball, kicks.guesses_in(people[None], range(len(frames)))).max(
                0, initial=0
            )
        )
    return np.array(best)


def run(quick: bool) -> dict[str, object]:
    models, close_ups = Models(), data.folder("close-up")
    blocked = _decisions([close_ups / "blocked-shot.mp4"], models)
    handballs = [made for made in blocked if made.kind == KIND_HANDBALL]
    clips = sorted((data.folder("penalties") / "shoot-out").glob("*.mp4"))[: 3 if quick else None]
    found = sum(any(made.kind == KIND_PENALTY_KICK for made in _decisions([clip], models)) for clip in clips)
    set_kicks, penalties = (_kicks_2d(models.action.kicks) >= PENALTY_THRESHOLD).T
    figures: dict[str, object] = {
        "blocked-shot.mp4: handball decisions": [
            (made.time_s, made.situation.handball.limb, made.sentence) for made in handballs
        ],
        "shoot-out kicks recognised": f"{found} of {len(clips)}",
        "kicks-2d.npz: taken for a set kick, and for a penalty": (
            f"{set_kicks.sum()} and {penalties.sum()} of {len(penalties)}"
        ),
    }
    others = {"close-up": [path for path in sorted(close_ups.glob("*.mp4")) if path.stem != "blocked-shot"]}
    others |= {} if quick else {"broadcast": sorted(data.folder("broadcast").glob("*.mp4"))}
    made_in = {
        name: [made for video in videos for made in _decisions([video], models)] for name, videos in others.items()
    }
    made_in["close-up"] += [made for made in blocked if made not in handballs]
    if not quick:
        with tempfile.TemporaryDirectory() as folder:
            videos, match = two_camera.inputs(Path(folder))
            made_in["two-camera"] = _decisions(videos, models, match)
    for name, decisions in made_in.items():
        counts = Counter((made.kind, made.verdict == VERDICT_OFFENCE) for made in decisions)
        figures[f"{name}: other handball offences, other handball decisions, penalty kicks"] = [
            counts[KIND_HANDBALL, True],
            counts[KIND_HANDBALL, False],
            counts[KIND_PENALTY_KICK, True] + counts[KIND_PENALTY_KICK, False],
        ]
    return figures
