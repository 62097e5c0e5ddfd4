"""Finds touches in a feed: the ball changes its velocity with a player beside it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median

import numpy as np
from scipy.ndimage import maximum_filter1d

from touchline.services.tracking.ball.bounces import could_be_bounce
from touchline.shared.archive.events import Place, Touch
from touchline.shared.arrays import Flags, Floats, rows, table
from touchline.shared.limits import ball_jumped
from touchline.v1.archive_pb2 import Window

# Velocities are compared over this long before and after.
BASELINE_S = 0.12
APART_S = 0.16
# A fast ball slows and swerves more by itself, and its tracking is rougher.
LEAST_CHANGE_MPS = 1.2
CHANGE_PER_SPEED = 0.12
RUNNING_MPS = 6.0
REACH_M = 1.8
HIGHEST_M = 2.9
RIVAL_M = 0.25
# A feed's clocks for ball and players agree to about this.
TIMING_S = 0.03


@dataclass(frozen=True)
class Ball:
    times_s: Floats
    points_m: Floats
    followed: Flags
    """For each sample, whether the ball came to it from the one before by moving, rather than by a jump."""
    places: list[tuple[Window, int]]
    """For each sample but those of the look-ahead, its window and its index there."""


def ball_in(windows: Sequence[Window]) -> Ball:
    columns = [table(w.times_s, w.ball.x_m, w.ball.y_m, w.ball.z_m, w.ball.seen) for w in windows]
    places = [(window, index) for window in windows for index in range(len(window.times_s))]
    ahead = rows(windows[-1].ball_ahead, 4)
    every_s, x_m, y_m, z_m, seen = np.hstack([*columns, np.vstack([ahead.T, np.ones(len(ahead))])])
    kept = np.flatnonzero(seen)
    times_s, points_m = every_s[kept], np.column_stack([x_m, y_m, z_m])[kept]
    steps_s, steps_m = np.diff(times_s), np.linalg.norm(np.diff(points_m[:, :2], axis=0), axis=1)
    followed = ~np.array([True, *map(ball_jumped, steps_s.tolist(), steps_m.tolist())])
    return Ball(times_s, points_m, followed[: len(kept)], [places[index] for index in kept if index < len(places)])


def touches_in(ball: Ball, start_s: float, end_s: float) -> list[Touch]:
    times_s, count = ball.times_s, len(ball.times_s)
    if count < 3:
        return []
    step_s = median(np.diff(times_s).tolist())
    reach, here = max(1, round(BASELINE_S / step_s + 0.01)), np.arange(count)
    # Neither velocity is taken across a jump. A ball that appears is taken to have been at rest.
    starts = np.flatnonzero(~ball.followed)
    run = np.cumsum(~ball.followed) - 1
    earlier, later = (
        np.maximum(here - reach, starts[run]),
        np.minimum(here + reach, np.append(starts[1:], count)[run] - 1),
    )
    points = np.nan_to_num(ball.points_m)
    coming = (points - points[earlier]) / np.maximum(times_s - times_s[earlier], 1e-3)[:, None]
    going = (points[later] - points) / np.maximum(times_s[later] - times_s, 1e-3)[:, None]
    change = np.linalg.norm((going - coming)[:, :2], axis=1) * (later > here)
    needed = LEAST_CHANGE_MPS + CHANGE_PER_SPEED * np.linalg.norm(coming[:, :2], axis=1)
    peaks = (change > needed) & (change >= maximum_filter1d(change, 2 * round(APART_S / step_s) + 1))
    touches = []
    for index in np.flatnonzero(peaks & (times_s >= start_s) & (times_s < end_s) & (points[:, 2] < HIGHEST_M)):
        if _bounced(coming[index], going[index], points[index, 2]):
            continue
        before, after = coming[earlier[earlier[index]], :2], going[later[later[index]], :2]
        # Trackers snap a ball to a player whom it only passes. It then runs on as it did before.
        speed_mps = np.linalg.norm(before)
        if speed_mps > RUNNING_MPS and np.linalg.norm(after - 0.9 * before) < 0.2 * speed_mps:
            continue
        if touch := _nearest(ball, int(index), math.hypot(TIMING_S, step_s / 3)):
            touches.append(touch)
    return touches


def _bounced(coming: Floats, going: Floats, z_m: float) -> bool:
    lands = z_m < 0.5 and coming[2] < -1.5 and going[2] > 0.5
    return bool(lands and could_be_bounce(coming, going, 0.0))


def _nearest(ball: Ball, index: int, error_s: float) -> Touch | None:
    (window, sample), (x_m, y_m, _) = ball.places[index], ball.points_m[index].tolist()
    distances = [(math.hypot(track.x_m[sample] - x_m, track.y_m[sample] - y_m), track.id) for track in window.people]
    near = sorted(pair for pair in distances if pair[0] < REACH_M)
    if not near:
        return None
    nearest_m, track = near[0]
    return Touch(
        float(ball.times_s[index]),
        track,
        Place(*np.nan_to_num(ball.points_m[index]).tolist()),
        error_s,
        x_error_m=window.ball.x_error_m[sample],
        rivals={rival: 1.0 for distance_m, rival in near[1:] if distance_m < nearest_m + RIVAL_M},
    )
