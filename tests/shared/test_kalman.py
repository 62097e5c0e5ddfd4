"""Our batched filter and smoother against filterpy's, one point at a time."""

import numpy as np
import pytest
from filterpy.common import Q_continuous_white_noise
from filterpy.kalman import KalmanFilter

from touchline.shared.geometry import kalman


@pytest.mark.parametrize("seed", range(5))
def test_they_give_filterpys_answers(seed):
    rng, agility, top_speed = np.random.default_rng(seed), 2.2, 6.0
    times_s, points, errors = np.sort(rng.uniform(0, 3, 12)), rng.normal(30, 2, (12, 2)), rng.uniform(0.1, 1, 12)
    steps_s, noises = np.diff(times_s, prepend=times_s[0]), errors[:, None, None] ** 2 * np.eye(2)
    moves = [np.eye(4) + np.eye(4, k=2) * step_s for step_s in steps_s]
    drifts = [np.kron(Q_continuous_white_noise(2, step_s, agility**2), np.eye(2)) for step_s in steps_s]
    theirs = KalmanFilter(dim_x=4, dim_z=2)
    theirs.x, theirs.P, theirs.H = np.append(points[0], (0, 0)), np.diag([1e4, 1e4, 36, 36]), np.eye(2, 4)
    means, covariances, _, _ = theirs.batch_filter(points, Fs=moves, Qs=drifts, Rs=noises)

    predicted = kalman.predicted(means[:-1], covariances[:-1], steps_s[1:], np.full(11, agility))
    ours = kalman.updated(*predicted, points[1:], errors[1:])
    assert ours[0] == pytest.approx(means[1:])
    assert ours[1] == pytest.approx(covariances[1:])

    means, covariances, _, _ = theirs.rts_smoother(means, covariances, Fs=moves, Qs=drifts)
    ours = kalman.smooth(times_s, points, noises, agility, top_speed)
    assert ours[0] == pytest.approx(means, abs=1e-6)
    assert ours[1] == pytest.approx(covariances[:, :2, :2], abs=1e-6)
