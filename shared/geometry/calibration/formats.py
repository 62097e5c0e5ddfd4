"""Finds the pitch when its format may not be the one that was assumed."""

from collections.abc import Sequence
from copy import copy

from touchline.shared.football.formats import EXTENT_ERRORS_M, USUAL_EXTENTS_M, team_size
from touchline.shared.geometry.calibration import statures
from touchline.shared.geometry.calibration.panning import PLAINLY_BETTER, Followed, Shot
from touchline.shared.observations import Frame
from touchline.v1 import setup_pb2
from touchline.v1.football_pb2 import Pitch

GIANTS_MERIT = 0.5
FEWEST_PEOPLE = 4


def makes_giants(followed: Followed, frames: Sequence[Frame], reference: int, pitch: Pitch) -> bool:
    """Nine-a-side markings are nearly the adult ones at 72%. Taken for those, they make giants of the players."""
    searched = {at: frame.people for at, frame in enumerate(frames) if frame.people is not None and len(frame.people)}
    if followed.camera is None or not searched:
        return False
    people = searched[min(searched, key=lambda index: abs(index - reference))]
    is_giant = statures.of_tallest(followed.camera, people, pitch) > 1
    return bool(len(is_giant) >= FEWEST_PEOPLE and is_giant.mean() > 0.5)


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
