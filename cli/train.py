"""`touchline train actions` and `touchline train orientation`."""

import importlib.util
import sys
from argparse import Namespace
from itertools import groupby
from pathlib import Path

import numpy as np

from touchline.cli import spotting
from touchline.cli.match_file import load_setup
from touchline.cli.model_set import Models
from touchline.cli.progress import progress
from touchline.errors import InputError, NotReadyError
from touchline.services.action.classifier import FEWEST_FRAMES
from touchline.services.ingest.segments import match_segments
from touchline.shared.vision import facing_set

MOST_CLASSES = 200
LONGEST_CLIP_S = 60.0


def _check(arguments: Namespace, made: str) -> None:
    if importlib.util.find_spec("torch") is None:
        raise InputError('Training needs PyTorch: install Touchline with its "torch" extra.')
    if not arguments.folder.is_dir():
        raise InputError(f"{arguments.folder} is not a folder.")
    if arguments.steps < 1:
        raise InputError("--steps must be 1 or more.")
    if (arguments.out / made).exists():
        raise InputError(f"{arguments.out} already holds a model. Choose another --out, or remove it.")


def _shown(folder: Path) -> list[Path]:
    return sorted(path for path in folder.iterdir() if not path.name.startswith((".", "__")))


def _main_person(video: Path, models: Models) -> spotting.Joints:
    """Whoever is largest for longest."""
    setup = load_setup(None, [video])
    segments = list(match_segments(setup, [video]))
    if segments[-1].span.end_s > LONGEST_CLIP_S:
        raise InputError(f"{video} is over {LONGEST_CLIP_S:g} s. Cut it to one action.")
    pieces = sorted(spotting.everyones_joints(setup, segments, models), key=lambda piece: piece.track)
    people = [spotting.joined(list(own)) for _, own in groupby(pieces, lambda piece: piece.track)]
    people = [person for person in people if len(person.times_s) >= FEWEST_FRAMES]
    if not people:
        raise InputError(f"{video} shows nobody whose limbs can be made out.")
    return max(people, key=lambda person: float((np.ptp(person.points_px, axis=1).max(1) ** 2).sum()))


def actions(arguments: Namespace) -> None:
    _check(arguments, "labels.json")
    from touchline.cli.training import clips

    classes = [path for path in _shown(arguments.folder) if path.is_dir() and path.resolve() != arguments.out.resolve()]
    if not 2 <= len(classes) <= MOST_CLASSES:
        raise InputError(
            f"{arguments.folder} must hold one folder of clips for each action, from 2 to {MOST_CLASSES} of them."
        )
    videos = [(folder.name, path) for folder in classes for path in _shown(folder) if path.is_file()]
    models, found = Models.named_by(arguments), []
    with progress("Finding joints", len(videos), " clips") as bar:
        for name, video in videos:
            try:
                person = _main_person(video, models)
                found.append(
                    clips.Clip(clips.NONE if name.lower() == clips.NONE else name, person.times_s, person.points_px)
                )
            except NotReadyError:
                raise
            except InputError as error:
                bar.write(f"Left out: {error}", sys.stderr)
            bar.update()
    if empty := {folder.name for folder in classes if folder.name.lower() != clips.NONE} - {
        clip.label for clip in found
    }:
        raise InputError(f"No clip of {min(empty)} could be used.")
    names, confusion = clips.learn(found, arguments.out, arguments.steps)
    width = max(map(len, names)) + 2
    print(
        f"Clips held out of training: {confusion.trace()} of {confusion.sum()} right. Rows are the truth, "
        "columns the answer."
    )
    for name, cells in (("", names), *zip(names, confusion.tolist(), strict=True)):
        print(f"{name:<{width}}" + "".join(f"{cell:>{width}}" for cell in cells))
    print(f"Use it with --action-weights {arguments.out}")


def orientation(arguments: Namespace) -> None:
    _check(arguments, "orientation.xml")
    from touchline.cli.training import orientation as learning

    pictures, angles_deg, players = facing_set.read(arguments.folder)
    before_deg, after_deg, count = learning.retrain(pictures, angles_deg, players, arguments.out, arguments.steps)
    print(
        f"Median error on {count} crops held out of training: {before_deg:.1f}° as shipped, {after_deg:.1f}° retrained."
    )
    print(f"Use it with --orientation-weights {arguments.out}")
