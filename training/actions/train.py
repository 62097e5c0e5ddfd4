"""`python -m training.actions.train DATA SPORT runs/actions FOLDER`. It resumes from its checkpoint."""

import argparse
import os
from pathlib import Path

import numpy as np
import torch

from simulator.view import Floats
from touchline.cli.training import actions
from touchline.services.action.classifier import LabelSet
from touchline.services.action.features import features
from training.actions import authored, examples, volleyball_frames

SETS = {
    "football": LabelSet(
        labels=["stand", "walk", "run", "jump", "kick", "header", "throw-in", "catch", "dive or fall"], window_s=0.8
    ),
    "volleyball": LabelSet(labels=["serve", "spike", "block", "dig", "set"], window_s=1.4),
}
EACH = 4000
REAL_FRAMES = (10, 45)


def _football(rng: np.random.Generator, data: Path, labels: LabelSet) -> list[tuple[str, Floats]]:
    takes, found = examples.captured(data, held_out=False), []
    for label in [*labels.labels, examples.NONE] * EACH:
        author = label not in takes or (label in authored.motions() and rng.random() < 0.3)
        found.append((label, examples.football(rng, takes, label, labels.window_s, author)))
    return found


def _volleyball(rng: np.random.Generator, data: Path, labels: LabelSet) -> list[tuple[str, Floats]]:
    takes = examples.captured(data, held_out=False)
    found = [
        (label, examples.volleyball(rng, takes, label, labels.window_s))
        for label in [*labels.labels, examples.NONE] * EACH
    ]
    for label, joints in volleyball_frames.stretches(data, held_out=False) * (EACH // 8):
        count = int(rng.integers(*REAL_FRAMES))
        first, times_s = rng.integers(len(joints) - count), np.arange(count) / volleyball_frames.RATE_HZ
        found.append(
            (label, features(*actions.shaken(rng, joints[first : first + count], times_s, rng.uniform(0.005, 0.05))))
        )
    return found


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("sport", choices=SETS)
    parser.add_argument("run", type=Path)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--steps", type=int, default=5000)
    parser.add_argument("--threads", type=int, default=os.cpu_count())
    arguments = parser.parse_args()
    torch.set_num_threads(arguments.threads)
    chosen = SETS[arguments.sport]
    made = {"football": _football, "volleyball": _volleyball}[arguments.sport](
        np.random.default_rng(0), arguments.data, chosen
    )
    names = [*chosen.labels, examples.NONE]
    classes = np.array([names.index(label) for label, _ in made])
    net = actions.train(
        np.array([frames for _, frames in made]),
        classes,
        len(names),
        arguments.steps,
        arguments.run / f"{arguments.sport}.pt",
    )
    actions.save(net, chosen, arguments.folder / arguments.sport)
