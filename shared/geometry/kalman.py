"""The one place that makes Kalman filters: a point in a plane, moving at a nearly constant velocity."""

import numpy as np
from filterpy.kalman import KalmanFilter

from touchline.shared.arrays import Floats


def moving_point(mean: Floats, covariance: Floats) -> KalmanFilter:
    """The state is two coordinates, then their speeds. The coordinates are what is measured."""
    point = KalmanFilter(dim_x=4, dim_z=2)
    point.x, point.P, point.H = mean, covariance, np.eye(2, 4)
    return point


def transition(step_s: float) -> Floats:
    return np.eye(4) + np.eye(4, k=2) * step_s


def drift(step_s: float, agility: float) -> Floats:
    """The process noise when the speed wanders by `agility` in a second."""
    position, both, speed = agility**2 * step_s**3 / 3, agility**2 * step_s**2 / 2, agility**2 * step_s
    return np.array([[position, 0, both, 0], [0, position, 0, both], [both, 0, speed, 0], [0, both, 0, speed]])


def smooth(times_s: Floats, points: Floats, noises: Floats, agility: float, top_speed: float) -> tuple[Floats, Floats]:
    """The state and its covariance at each measurement, given all of them (Rauch, Tung and Striebel)."""
    steps = np.diff(times_s, prepend=times_s[0])
    transitions, drifts = [transition(step) for step in steps], [drift(step, agility) for step in steps]
    point = moving_point(np.append(points[0], (0.0, 0.0)), np.diag([1e4, 1e4, top_speed**2, top_speed**2]))
    means, covariances, _, _ = point.batch_filter(points, Fs=transitions, Qs=drifts, Rs=noises)
    means, covariances, _, _ = point.rts_smoother(means, covariances, Fs=transitions, Qs=drifts)
    return means, covariances
