"""Learns a user's own action labels from one folder of clips for each."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from touchline.cli.training import actions
from touchline.errors import InputError
from touchline.services.action.classifier import LabelSet
from touchline.services.action.features import features
from touchline.shared.arrays import Floats, Ints
from touchline.shared.vision.skeleton import COCO_JOINTS, px_per_m

NONE = "none"
FEWEST_CLIPS = 3
HELD_OUT_SHARE = 0.25
EXAMPLES_EACH = 600
WINDOW_S = (0.5, 4.0)


@dataclass(frozen=True)
class Clip:
    label: str
    times_s: Floats
    joints_px: Floats


def _window(rng: np.random.Generator, clip: Clip, window_s: float) -> Floats:
    length_s = min(window_s * rng.uniform(0.8, 1.2), np.ptp(clip.times_s) * rng.uniform(0.85, 1))
    start_s = clip.times_s[0] + rng.uniform(0, np.ptp(clip.times_s) - length_s)
    return np.asarray(np.linspace(start_s, start_s + length_s, 24), float)


def _sampled(clip: Clip, times_s: Floats) -> Floats:
    flat = clip.joints_px[:, :COCO_JOINTS].reshape(len(clip.times_s), -1)
    return np.column_stack([np.interp(times_s, clip.times_s, column) for column in flat.T]).reshape(-1, COCO_JOINTS, 2)


def _trained(clips: Sequence[Clip], names: list[str], window_s: float, steps: int) -> actions.ActionNet:
    rng, examples, classes = np.random.default_rng(0), [], []
    for index, name in enumerate(names):
        own = [clip for clip in clips if clip.label == name]
        for _ in range(EXAMPLES_EACH):
            made_up = name == NONE and (not own or rng.random() < 0.5)
            clip = clips[int(rng.integers(len(clips)))] if made_up else own[rng.integers(len(own))]
            times_s = _window(rng, clip, window_s)
            joints = _sampled(clip, times_s) / px_per_m(clip.joints_px[0]) * (rng.uniform(0.7, 1.3), 1)
            examples.append(
                features(*actions.shaken(rng, actions.scrambled(rng, joints) if made_up else joints, times_s, 0.02))
            )
            classes.append(index)
    return actions.train(np.array(examples), np.array(classes), len(names), steps)


def learn(clips: Sequence[Clip], folder: Path, steps: int) -> tuple[list[str], Ints]:
    """Saves a model that has not seen a quarter of each class's clips. Returns the names, and for each true one how
    many of those clips got each answer."""
    labels = sorted({clip.label for clip in clips} - {NONE})
    names, rng, held_out = [*labels, NONE], np.random.default_rng(0), set[int]()
    for name in names:
        own = [index for index, clip in enumerate(clips) if clip.label == name]
        if len(own) < FEWEST_CLIPS and name != NONE:
            raise InputError(
                f"{name} has {len(own)} clip(s) in which a person's limbs show, and {FEWEST_CLIPS} are needed."
            )
        held_out.update(rng.permutation(own)[: round(HELD_OUT_SHARE * len(own))].tolist())
    window_s = float(np.clip(np.median([np.ptp(clip.times_s) for clip in clips]), *WINDOW_S))
    label_set = LabelSet(labels=labels, window_s=round(window_s, 2))
    net = _trained([clip for index, clip in enumerate(clips) if index not in held_out], names, window_s, steps)
    confusion = np.zeros((len(names), len(names)), np.int64)
    for clip in (clips[index] for index in held_out):
        windows = [_window(rng, clip, window_s) for _ in range(8)]
        chances = actions.predict(
            net, np.array([features(_sampled(clip, times_s), times_s) for times_s in windows])
        ).mean(0)
        confusion[names.index(clip.label), chances.argmax() if chances.max() >= label_set.threshold else -1] += 1
    actions.save(net, label_set, folder)
    return names, confusion
