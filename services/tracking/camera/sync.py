"""Checks the cameras' clocks against each other, from the people whom two of them show at once."""

from copy import copy

import numpy as np

from touchline.services.tracking.camera.views import View
from touchline.services.tracking.people import tracklets
from touchline.services.tracking.people.traces import Trace, trace_of
from touchline.services.tracking.state import CameraState, TrackingState
from touchline.shared.geometry.calibration.panning import Shot
from touchline.shared.geometry.camera import Camera
from touchline.shared.observations import Frame
from touchline.v1.setup_pb2 import MatchSetup

MEASURED_OVER_S = 6.0
LARGEST_LAG_S = 1.0
FEWEST_SHARED = 4
# A lag is applied only if it brings the cameras this much closer together than the given offset does.
CLEAR_GAIN = 0.65
SAME_PERSON_M = 2.0


def opening_view(setup: MatchSetup, index: int, frames: list[Frame]) -> View | None:
    """None when the camera has no landmarks and no pitch is found in its first shot."""
    source, none = setup.cameras[index], np.zeros(0, int)
    if given := Camera.of(source):
        return View(index, given, frames, none, none)
    # Copies, since following a shot leaves poses in its frames.
    frames = [copy(frame) for frame in frames[: next((n + 1 for n, f in enumerate(frames) if not f.motion), None)]]
    if not frames:
        return None
    followed = Shot(frames, source, setup.pitch).follow(len(frames) // 2)
    return View(index, followed.camera, frames, none, none, followed.warps) if followed.camera else None


def _traces(view: View) -> list[Trace]:
    scratch = CameraState()
    tracklets.follow(TrackingState(), scratch, view.frames, view.camera if view.warps is None else None)
    return [trace for t in scratch.tracklets if tracklets.confirmed(t) and (trace := trace_of(view, t))]


def lag_s(reference: View, view: View) -> float | None:
    """What to add to `view`'s times to match the reference, in whole frames.

    Zero when the evidence for a lag is weak. None when the two do not show the same people in the same places.
    """
    frames = view.frames
    if len(frames) < 2:
        return None
    frame_s = float(np.median(np.diff([frame.time_s for frame in frames])))
    steps = round(LARGEST_LAG_S / max(frame_s, 0.01))
    lags_s = np.arange(-steps, steps + 1) * max(frame_s, 0.01)
    theirs, misses = _traces(reference), []
    for mine in _traces(view):
        assert mine.placed is not None
        best = np.full(len(lags_s), SAME_PERSON_M)
        # A camera is sure of bearings and unsure of distances, so a miss along its line of sight counts less.
        precision = np.linalg.inv(mine.placed.covariances + np.eye(2) * 0.15**2)
        precision /= np.linalg.eigvalsh(precision)[:, 1, None, None]
        for other in theirs:
            assert other.placed is not None
            both = other.covers(mine.times_s - LARGEST_LAG_S) & other.covers(mine.times_s + LARGEST_LAG_S)
            if both.sum() >= 5:
                there = other.at((mine.times_s[both] + lags_s[:, None]).ravel(), other.placed.points_m)
                apart = there.reshape(len(lags_s), -1, 2) - mine.placed.points_m[both]
                best = np.minimum(
                    best, np.median(np.einsum("lni,nij,lnj->ln", apart, precision[both], apart), 1) ** 0.5
                )
        if best.min() < SAME_PERSON_M / 2:
            misses.append(best)
    if len(misses) < FEWEST_SHARED:
        return None
    miss_m = np.mean(misses, axis=0)
    return round(float(lags_s[miss_m.argmin()]), 6) if miss_m.min() < CLEAR_GAIN * miss_m[steps] else 0.0
