"""`touchline actions`: who did what, and when."""

import json
from argparse import Namespace
from dataclasses import asdict

from touchline.cli import spotting
from touchline.cli.inputs import with_speed
from touchline.cli.match_file import load_setup
from touchline.cli.model_set import Models
from touchline.cli.progress import progress
from touchline.errors import InputError
from touchline.services.ingest.segments import match_segments
from touchline.shared.report.words import clock


def run(arguments: Namespace) -> None:
    setup, models = (
        with_speed(load_setup(None, [arguments.video]), arguments.playback_speed),
        Models.named_by(arguments),
    )
    if arguments.sport and arguments.sport not in models.action.by_sport:
        raise InputError(
            f"--sport must be {' or '.join(models.action.by_sport)}. For your own labels, give --action-weights."
        )
    classifier = models.action.by_sport[arguments.sport] if arguments.sport else models.action.default
    segments = list(match_segments(setup, [arguments.video]))
    with progress("Analysing", sum(segment.frames for segment in segments)) as bar:
        joints = spotting.everyones_joints(setup, segments, models, bar.update)
        found = spotting.spot(joints, classifier, arguments.playback_speed or 1.0)
    for one in found:
        if arguments.json:
            print(
                json.dumps(
                    {
                        name: round(value, 3) if isinstance(value, float) else value
                        for name, value in asdict(one).items()
                    }
                )
            )
        else:
            print(
                f"{clock(one.start_s)} to {clock(one.end_s)}  player {one.track:<4} {one.label} ({one.probability:.2f})"
            )
    if not found and not arguments.json:
        print(f"Nobody was seen to do any of these: {', '.join(classifier.set.labels)}.")
    if segments[-1].damage:
        raise InputError(segments[-1].damage)
