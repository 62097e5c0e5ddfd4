"""Carries corrections over to a new analysis of the same video, in which the tracks have other ids."""

from copy import copy

import numpy as np

from touchline.shared.archive.replay import Replay
from touchline.shared.archive.windows import Archive
from touchline.shared.geometry import boxes
from touchline.v1.correction_pb2 import Correction

SAME_PERSON_OVERLAP = 0.5
AROUND_S = 2.0


def _same_person(track: str, before: Replay, now: Archive) -> str:
    """Someone who was placed by hand, or is a feed's, has no box and keeps their id."""
    seen_in = [(second, seen) for second, one in before.people.get(track, []) for seen in one.boxes]
    for second, seen in seen_in:
        again = now.second(second.index)
        if found := again.sightings_in(seen.camera, seen.frames[0]) if again else []:
            overlaps = boxes.overlaps(seen.edges_px[:1], np.array([one.box for one in found]))[0]
            if overlaps.max() > SAME_PERSON_OVERLAP:
                return found[int(overlaps.argmax())].track
    return f"lost {track}" if seen_in else track


def carried(correction: Correction, time_s: float, before: Archive, now: Archive) -> Correction:
    moved, replay = copy(correction), Replay(before, time_s - AROUND_S / 2, time_s + AROUND_S / 2)
    for fact in moved.facts:
        kind = fact.WhichOneof("fact") or ""
        if kind in ("player", "passer", "opponent"):
            setattr(fact, kind, _same_person(getattr(fact, kind), replay, now))
        elif kind in ("team", "name", "point"):
            getattr(fact, kind).track = _same_person(getattr(fact, kind).track, replay, now)
    return moved
