"""Carries corrections over to a new analysis of the same video, in which the tracks have other ids."""

from copy import copy

import numpy as np

from touchline.shared.archive.replay import Replay, sightings_in
from touchline.shared.archive.windows import Archive
from touchline.shared.geometry import boxes
from touchline.v1.correction_pb2 import Correction

SAME_PERSON_OVERLAP = 0.5
AROUND_S = 2.0


def _same_person(track: str, before: Replay, now: Archive) -> str:
    """Someone who was placed by hand, or is a feed's, has no box and keeps their id."""
    seen_in = [(window, seen) for window, one in before.people.get(track, []) for seen in one.boxes]
    for window, seen in seen_in:
        frame = seen.frames[0]
        again = now.window(window.index)
        if found := sightings_in(again, seen.camera, frame) if again else []:
            overlaps = boxes.overlaps(np.array([seen.edges_px[:4]]), np.array([box for _, _, box in found]))[0]
            if overlaps.max() > SAME_PERSON_OVERLAP:
                return found[int(overlaps.argmax())][0]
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
