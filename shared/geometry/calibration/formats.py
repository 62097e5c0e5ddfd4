"""Finds the pitch when its format may not be the one that was assumed."""

from collections.abc import Sequence
from copy import copy

from touchline.shared.football.formats import EXTENT_ERRORS_M, NAMES, USUAL_EXTENTS_M, team_size
from touchline.shared.geometry.calibration.panning import PLAINLY_BETTER, Followed, Shot
from touchline.v1 import setup_pb2
from touchline.v1.football_pb2 import Pitch
from touchline.v1.pipeline_pb2 import Frame


def may_be_other(given: Pitch) -> bool:
    """Whether nobody has said anything of its size."""
    named = {field.name for field, _ in given.ListFields()}
    return bool(given.length_error_m and given.width_error_m) and not named & {"a_side", *NAMES}


def in_best_format(
    frames: Sequence[Frame], source: setup_pb2.Camera, pitch: Pitch, reference: int, followed: Followed
) -> tuple[Followed, Pitch]:
    """`followed` is the fit to `pitch`. The frames keep the poses of whichever fit is returned."""
    best, kept = (followed, pitch), frames
    for a_side in (a_side for a_side in USUAL_EXTENTS_M if a_side != team_size(pitch)):
        other, copies = copy(pitch), list(map(copy, frames))
        other.a_side, (other.length_m, other.width_m) = a_side, USUAL_EXTENTS_M[a_side]
        other.length_error_m, other.width_error_m = EXTENT_ERRORS_M
        tried = Shot(copies, source, other).follow(reference)
        if tried.is_good and tried.merit > best[0].merit * (PLAINLY_BETTER if a_side < team_size(best[1]) else 1):
            best, kept = (tried, other), copies
    for frame, fitted in zip(frames, kept, strict=True):
        frame.CopyFrom(fitted)
    return best
