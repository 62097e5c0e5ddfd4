"""Actions from skeletons: football (simulated cameras), real volleyball frames, UTD-MHAD, and the time for one."""

import multiprocessing
import os
import time
from concurrent.futures import ProcessPoolExecutor

import numpy as np

from benchmarks import data
from simulator.view import Floats
from touchline.cli import spotting
from touchline.cli.match_file import load_setup
from touchline.cli.model_set import Models
from touchline.cli.training import actions
from touchline.services.action.classifier import WEIGHTS, Classifier
from touchline.services.action.features import features
from touchline.services.ingest.segments import match_segments
from touchline.shared.vision.nets import Net
from training.actions import examples, volleyball_frames

# COCO's joints among UTD-MHAD's, whose one head joint stands for all five.
UTD_JOINTS = [0] * 5 + [4, 8, 5, 9, 6, 10, 12, 16, 13, 17, 14, 18]
UTD_HZ = 30
VOLLEYBALL_FRAMES = 30


def _right(sport: str, made: list[tuple[str, Floats]]) -> str:
    classifier, net = Classifier(WEIGHTS / sport), Net(WEIGHTS / sport / "actions.xml")
    chances = [np.exp(net(frames[None])[0][0]) for _, frames in made]
    right = [classifier.answer(own / own.sum())[0] == label for own, (label, _) in zip(chances, made, strict=True)]
    labels = np.array([label for label, _ in made])
    each = {str(label) or "none": round(float(np.mean(right, where=labels == label)), 2) for label in np.unique(labels)}
    commonest = np.unique(labels, return_counts=True)[1].max() / len(labels)
    return f"{np.mean(right):.1%} of {len(right)} (the commonest label: {commonest:.0%}); {each}"


def _utd_mhad(steps: int) -> str:
    """The same features and net, trained afresh on the odd subjects."""
    stored, rng = np.load(data.folder("skeletons") / "utd-mhad.npz"), np.random.default_rng(0)
    sets: list[list[tuple[int, Floats]]] = [[], []]
    for name in stored.files:
        action, subject, _ = (int(part.lstrip("ast")) for part in name.split("_"))
        joints = stored[name][:, UTD_JOINTS].astype(float) * (1, -1, 1)
        times_s = np.arange(len(joints)) / UTD_HZ
        sets[subject % 2] += [(action - 1, features(joints, times_s))]
        for _ in range(steps // 80 * (subject % 2)):
            first, last = rng.integers(0, len(joints) // 8 + 1, 2)
            kept = np.sort(
                rng.choice(np.arange(first, len(joints) - last), int(0.7 * (len(joints) - first - last)), replace=False)
            )
            skew = np.eye(3) + rng.normal(0, 0.09, (3, 3))
            shaken = joints[kept] @ skew + rng.normal(0, 0.02, (17, 3)) + rng.normal(0, 0.01, (len(kept), 17, 3))
            sets[1].append((action - 1, features(shaken, times_s[kept] * rng.uniform(0.7, 1.4))))
    (truth, tested), (classes, trained) = (
        (np.array([c for c, _ in own]), np.array([f for _, f in own])) for own in sets
    )
    answers = actions.predict(actions.train(trained, classes, 27, steps), tested).argmax(1)
    return f"{np.mean(answers == truth):.1%} of {len(truth)} (the commonest label: 4%)"


def _one_sequence_ms() -> float:
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    classifier, joints, times_s = (
        Classifier(WEIGHTS / "football"),
        np.random.default_rng(0).random((24, 17, 2)),
        np.arange(24) / 30,
    )
    classifier.probabilities(joints, times_s)
    started_s = time.perf_counter()
    for _ in range(1000):
        classifier.probabilities(joints, times_s)
    return round(time.perf_counter() - started_s, 2)


def run(quick: bool) -> dict[str, object]:
    rng, root, each, models = (
        np.random.default_rng(1000),
        data.folder("skeletons").parent,
        20 if quick else 200,
        Models(),
    )
    takes, football, volleyball = (
        examples.captured(root, held_out=True),
        *(models.action.by_sport[name] for name in ("football", "volleyball")),
    )
    authored = [label for label in football.set.labels if label not in takes]
    real = [
        (
            label,
            features(
                joints[first : first + VOLLEYBALL_FRAMES], np.arange(VOLLEYBALL_FRAMES) / volleyball_frames.RATE_HZ
            ),
        )
        for label, joints in volleyball_frames.stretches(root, held_out=True)
        for first in range(0, len(joints) - VOLLEYBALL_FRAMES, 5)
    ]
    video = [data.folder("close-up") / "volleyball-serve.mp4"]
    setup = load_setup(None, video)
    served = spotting.spot(spotting.everyones_joints(setup, list(match_segments(setup, video)), models), volleyball)
    with ProcessPoolExecutor(1, mp_context=multiprocessing.get_context("spawn")) as pool:
        milliseconds = pool.submit(_one_sequence_ms).result()
    return {
        "football, held-out takes and actor": _right(
            "football",
            [
                (label, examples.football(rng, takes, label, football.set.window_s, author=False))
                for label in list(takes) * each
            ],
        ),
        "football, authored motion": _right(
            "football",
            [
                (label, examples.football(rng, takes, label, football.set.window_s, author=True))
                for label in authored * each
            ],
        ),
        "volleyball, real held-out stretches": _right("volleyball", real),
        "volleyball, authored motion": _right(
            "volleyball",
            [
                (label, examples.volleyball(rng, takes, label, volleyball.set.window_s))
                for label in volleyball.set.labels * each
            ],
        ),
        "volleyball-serve.mp4": [(one.track, one.label, round(one.probability, 2)) for one in served],
        "UTD-MHAD, even subjects": _utd_mhad(200 if quick else 2500),
        "milliseconds for one sequence on one core": milliseconds,
    }
