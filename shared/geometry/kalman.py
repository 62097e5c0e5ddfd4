"""Kalman's filter and smoother for points in a plane that move at a nearly constant velocity, many points at once.

A state is two coordinates, which are measured, and then their speeds. `agility` is how far a speed wanders in a second.
"""

import numpy as np

from touchline.shared.arrays import Floats

UNKNOWN_VARIANCE = 1e4


def _in_the_plane(along_one_axis: Floats) -> Floats:
    """Matrices over a position and a speed, whose last axis counts the points, as matrices over states."""
    return np.reshape(np.einsum("abn,ij->naibj", along_one_axis, np.eye(2)), (-1, 4, 4))


def predicted(means: Floats, covariances: Floats, steps_s: Floats, agility: Floats) -> tuple[Floats, Floats]:
    transitions = np.eye(4) + np.eye(4, k=2) * steps_s[:, None, None]
    drifts = _in_the_plane(agility**2 * np.array([[steps_s**3 / 3, steps_s**2 / 2], [steps_s**2 / 2, steps_s]]))
    return np.einsum("nij,nj->ni", transitions, means), transitions @ covariances @ transitions.mT + drifts


def updated(means: Floats, covariances: Floats, points: Floats, errors: Floats) -> tuple[Floats, Floats]:
    """`errors` are one standard deviation of each point, in either coordinate."""
    gains = covariances[:, :, :2] @ np.linalg.inv(covariances[:, :2, :2] + errors[:, None, None] ** 2 * np.eye(2))
    return means + np.einsum("nij,nj->ni", gains, points - means[:, :2]), covariances - gains @ covariances[:, :2]


def smooth(times_s: Floats, points: Floats, noises: Floats, agility: float, top_speed: float) -> tuple[Floats, Floats]:
    """The state at each measurement given all of them, and its position's covariance.

    It is Rauch, Tung and Striebel's answer, from one linear system. The times are few, so that is far quicker.
    """
    since_s, count = times_s - times_s[0], len(times_s)
    earlier, later = np.minimum.outer(since_s, since_s), np.maximum.outer(since_s, since_s)
    positions = UNKNOWN_VARIANCE + top_speed**2 * earlier * later + agility**2 * earlier**2 * (later / 2 - earlier / 6)
    speeds = top_speed**2 * since_s + agility**2 * earlier * (since_s - earlier / 2)
    measured, own = np.einsum("ab,ij->aibj", positions, np.eye(2)), np.arange(count)
    measured[own, :, own] += noises
    information = np.linalg.inv(measured.reshape(2 * count, 2 * count))
    pulls = (information @ (points - points[0]).ravel()).reshape(count, 2)
    means = np.hstack([points - np.einsum("nij,nj->ni", noises, pulls), speeds @ pulls])
    return means, noises - noises @ information.reshape(measured.shape)[own, :, own] @ noises
