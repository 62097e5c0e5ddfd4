"""Finds the pitch when its format may not be the one that was assumed."""

from collections.abc import Sequence
from copy import copy

import numpy as np

from touchline.shared.football.formats import EXTENT_ERRORS_M, NAMES, USUAL_EXTENTS_M, team_size
from touchline.shared.football.pitch import outside_m
from touchline.shared.geometry import boxes
from touchline.shared.geometry.calibration.panning import PLAINLY_BETTER, Followed, Shot
from touchline.shared.geometry.camera import on_grass
from touchline.shared.observations import Frame
from touchline.v1 import setup_pb2
from touchline.v1.football_pb2 import Pitch

TALLEST_USUAL_M = 2.0
"""Nine-a-side markings are nearly the adult ones at 72%. Taken for those, they make giants of the players."""
STRIDE_M = 0.7
"""Seen from above, a box also spans the ground that its player covers."""
GIANTS_MERIT = 0.5
SURE_SCORE = 0.5
FEWEST_PEOPLE = 4


def makes_giants(followed: Followed, frames: Sequence[Frame], reference: int, pitch: Pitch) -> bool:
    searched = {at: frame.people for at, frame in enumerate(frames) if frame.people is not None and len(frame.people)}
    if followed.camera is None or not searched:
        return False
    people = searched[min(searched, key=lambda index: abs(index - reference))]
    people = people[boxes.scores(people) > SURE_SCORE]
    feet_px = boxes.feet(people)
    places_m = followed.camera.at_height(feet_px)
    away = (places_m - followed.camera.position_m)[:, :2]
    heads_m = places_m[:, :2] + STRIDE_M * away / np.linalg.norm(away, axis=1, keepdims=True)
    tallest_px = feet_px[:, 1] - followed.camera.project(on_grass(heads_m, TALLEST_USUAL_M))[:, 1]
    is_giant = (boxes.heights(people) > tallest_px)[outside_m(pitch, places_m) < 0]
    return bool(len(is_giant) >= FEWEST_PEOPLE and is_giant.mean() > 0.5)


def may_be_other(given: Pitch) -> bool:
    """Whether nobody has said anything of its size."""
    named = {field.name for field, _ in given.ListFields()}
    return bool(given.length_error_m and given.width_error_m) and not named & {"a_side", *NAMES}


def in_best_format(
    frames: Sequence[Frame], source: setup_pb2.Camera, pitch: Pitch, reference: int, followed: Followed
) -> tuple[Followed, Pitch]:
    """`followed` is the fit to `pitch`. The frames keep the poses of whichever fit is returned."""

    def merit(fit: Followed, own: Pitch) -> float:
        return fit.merit * (GIANTS_MERIT if makes_giants(fit, frames, reference, own) else 1)

    best, kept = (followed, pitch), frames
    for a_side in (a_side for a_side in USUAL_EXTENTS_M if a_side != team_size(pitch)):
        other, copies = copy(pitch), list(map(copy, frames))
        other.a_side, (other.length_m, other.width_m) = a_side, USUAL_EXTENTS_M[a_side]
        other.length_error_m, other.width_error_m = EXTENT_ERRORS_M
        tried, lead = (
            Shot(copies, source, other).follow(reference),
            PLAINLY_BETTER if a_side < team_size(best[1]) else 1,
        )
        if tried.is_good and merit(tried, other) > lead * merit(*best):
            best, kept = (tried, other), copies
    for frame, fitted in zip(frames, kept, strict=True):
        frame.pitch, frame.pose = fitted.pitch, fitted.pose
    return best
