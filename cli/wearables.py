"""`touchline wearables`: a training set for orientation, from a video and the headings that sensors recorded."""

import math
from argparse import Namespace
from collections.abc import Iterator

import numpy as np

from touchline.cli.match_file import load_setup
from touchline.cli.model_set import Models
from touchline.cli.progress import progress
from touchline.cli.training import wearables
from touchline.errors import InputError
from touchline.services.detection import stage as detection
from touchline.services.ingest.segments import match_segments
from touchline.services.orientation.stage import tracked
from touchline.services.tracking import stage as tracking
from touchline.services.tracking.state import TrackingState
from touchline.shared.arrays import Picture
from touchline.shared.vision import facing_set


def run(arguments: Namespace) -> None:
    if arguments.out.exists() and any(arguments.out.iterdir()):
        raise InputError(f"{arguments.out} is not empty. Choose another --out.")
    if not math.isfinite(arguments.offset_s):
        raise InputError("--offset-s must be a number of seconds.")
    setup, models = load_setup(arguments.match, arguments.videos), Models.named_by(arguments)
    wearers = wearables.read_sensors(
        arguments.sensors, wearables.read_corners(arguments.corners, setup.pitch), arguments.offset_s
    )
    segments = list(match_segments(setup, arguments.videos))

    def examples() -> Iterator[tuple[Picture, float, int]]:
        state, found = TrackingState(), False
        with progress("Analysing", sum(segment.frames for segment in segments)) as bar:
            for segment in segments:
                for scene in tracking.step(
                    setup, state, detection.process(models.detection, setup, segment, bar.update)
                ):
                    worn_by = wearables.matched(scene.window, wearers)
                    for track, time_s, picture, turn_deg in (one for one in tracked(setup, scene) if one[0] in worn_by):
                        facing_deg = wearables.reading_at(wearers[worn_by[track]], np.array([time_s]))[0, 2]
                        if math.isfinite(facing_deg):
                            found = True
                            yield picture, facing_deg - turn_deg, worn_by[track]
        if not found:
            raise InputError(
                "No sensor follows any track. Check --offset-s, the corners, and that `touchline check` "
                "finds the pitch."
            )

    print(
        f"{facing_set.write(arguments.out, examples())} crops are in {arguments.out}. Next: touchline train "
        f"orientation {arguments.out} --out MODEL"
    )
