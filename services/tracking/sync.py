"""Checks the cameras' clocks against each other, from the people whom two of them show at once."""

import numpy as np

from touchline.services.tracking import tracklets
from touchline.services.tracking.traces import Trace, trace_of
from touchline.services.tracking.views import View
from touchline.shared.camera import Camera
from touchline.v1.pipeline_pb2 import Frame, TrackingState

MEASURED_OVER_S = 6.0
LARGEST_LAG_S = 1.0
FEWEST_SHARED = 3
# A lag is applied only if it brings the cameras this much closer together than the given offset does.
CLEAR_GAIN = 0.65
SAME_PERSON_M = 2.0


def _traces(frames: list[Frame], camera: Camera) -> list[Trace]:
    scratch = TrackingState()
    tracklets.follow(scratch, scratch.cameras.add(), frames, camera)
    view = View(0, camera, frames, np.zeros(0, int), np.zeros(0, int))
    return [trace for t in scratch.cameras[0].tracklets if tracklets.confirmed(t) and (trace := trace_of(view, t))]


def lag_s(reference: Camera, reference_frames: list[Frame], camera: Camera, frames: list[Frame]) -> float:
    """What to add to `frames`' times to match the reference, in whole frames. Zero when the evidence is weak."""
    if len(frames) < 2:
        return 0.0
    frame_s = float(np.median(np.diff([frame.time_s for frame in frames])))
    steps = round(LARGEST_LAG_S / max(frame_s, 0.01))
    lags_s = np.arange(-steps, steps + 1) * max(frame_s, 0.01)
    theirs, misses = _traces(reference_frames, reference), []
    for mine in _traces(frames, camera):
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
        return 0.0
    miss_m = np.mean(misses, axis=0)
    return round(float(lags_s[miss_m.argmin()]), 6) if miss_m.min() < CLEAR_GAIN * miss_m[steps] else 0.0
