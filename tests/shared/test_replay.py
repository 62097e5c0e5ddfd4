import numpy as np
import pytest

from touchline.shared.archive.replay import OneSecond, Replay
from touchline.shared.archive.seconds import Second, Span
from touchline.shared.archive.tracks import Path, Track


def test_a_runner_who_comes_into_view_late_was_further_back_at_the_kick():
    times_s, errors_m = np.arange(25) / 25, np.full(25, 0.2)
    places_m = np.where(times_s[:, None] < 0.6, np.nan, (30, 5) + times_s[:, None] * (7, 0))
    runner = Track("9", times_s >= 0.6, [], Path(places_m, errors_m, errors_m), errors_m)
    at = Replay(OneSecond(Second(0, Span(0, 1), 1, times_s, people=[runner])), 0, 0).position("9", 0.0)
    assert not at.present and at.x_m == pytest.approx(30, abs=at.wander_m) and at.wander_m < 1.2
