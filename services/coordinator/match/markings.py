"""Notices children on adults' markings. Their game is then marked across those, in lines that were not fitted."""

from collections.abc import Iterator

import numpy as np

from touchline.shared.archive.replay import Replay
from touchline.shared.arrays import Floats
from touchline.shared.football.formats import ADULT, USUAL_SIZES, may_be_other, sizes_of
from touchline.shared.geometry import boxes
from touchline.shared.geometry.camera import on_grass
from touchline.v1.football_pb2 import ROLE_PLAYER
from touchline.v1.setup_pb2 import MatchSetup

FEWEST_BOXES = 6
"""A judgement: among fewer, those who stoop may be the most."""


def _heights_m(setup: MatchSetup, replay: Replay) -> Iterator[Floats]:
    """Of the outfield players as each second begins, where the first camera found the pitch by itself."""
    for second in (second for second in replay.seconds if second.camera_paths and len(second.times_s)):
        outfield = (track for track in second.people if track.team and track.role == ROLE_PLAYER)
        shown = [own.edges_px[0] for track in outfield for own in track.boxes if not (own.camera or own.samples[0])]
        if shown and (camera := second.camera_at(setup, 0, second.times_s[0])):
            feet_px = boxes.feet(np.array(shown))
            adult_px = feet_px - camera.project(on_grass(camera.at_height(feet_px), ADULT.player_height_m))
            yield ADULT.player_height_m * boxes.heights(np.array(shown)) / np.maximum(adult_px[:, 1], 1)


def doubts(setup: MatchSetup, replay: Replay) -> list[str]:
    """None where someone has said what the pitch is, or has clicked on it."""
    if not may_be_other(setup.pitch) or sizes_of(setup.pitch) != ADULT or any(one.clicked for one in setup.cameras):
        return []
    heights_m = np.concatenate([np.zeros(0), *_heights_m(setup, replay)])
    if len(heights_m) < FEWEST_BOXES or np.median(heights_m) >= USUAL_SIZES[9].player_height_m:
        return []
    return [
        f"The players are about {np.median(heights_m):.1f} m tall, so these adult markings may not be their game's. "
        "Click its landmarks, or give a_side = 11 if they are."
    ]
