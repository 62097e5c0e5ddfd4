"""Fuses each player's facing over time, from their crops, their joints and the way they run."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from touchline.shared.archive.seconds import Second
from touchline.shared.arrays import Floats
from touchline.shared.geometry import bearings
from touchline.shared.vision.skeleton import Joint
from touchline.v1.setup_pb2 import MatchSetup

STEPS = 8
TURN_DEG_IN_ROOT_S = 75.0
POSE_ERROR_DEG = 30.0
RUNNING_ERROR_DEG = 30.0
# The share of each kind of evidence that is taken to be plain wrong.
WRONG_CROP = 0.05
WRONG_POSE = 0.3
# People shuffle in any direction, but sprint forwards.
SHUFFLE_MPS = 1.0
SPRINT_MPS = 5.0
# Crops a quarter of a second apart share their mistakes.
CROP_WEIGHT = 0.7
LEAST_ERROR_DEG = 10.0
_FLAT = np.full(bearings.BINS, 1 / bearings.BINS)


class Bearing(NamedTuple):
    """What one crop says of someone's facing."""

    track: str
    time_s: float
    belief: Floats


@dataclass(frozen=True)
class Facing:
    angles_deg: Floats
    errors_deg: Floats
    """Both for each of the window's samples, and NaN where the player is not placed."""
    belief: Floats
    """Over the bins, as the window ends."""


def fused(setup: MatchSetup, second: Second, crops: list[Bearing], carried: Mapping[str, Floats]) -> dict[str, Facing]:
    """By track. `carried` has the beliefs with which the second before ended."""
    facings: dict[str, Facing] = {}
    if not setup.cameras or len(second.times_s) == 0:
        return facings
    steps_s = np.linspace(*second.span, STEPS + 1)[1:]
    turning = bearings.around(bearings.CENTRES_DEG, TURN_DEG_IN_ROOT_S * np.sqrt(steps_s[1] - steps_s[0]))
    seen = [one._replace(belief=_doubted(one.belief, WRONG_CROP) ** CROP_WEIGHT) for one in crops]
    seen += _from_joints(setup, second)
    for track in second.people:
        if track.path is None or not (placed := np.isfinite(track.path.places_m[:, 0])).any():
            continue
        evidence = _from_motion(second.times_s[placed], track.path.places_m[placed], steps_s)
        for one in (one for one in seen if one.track == track.id):
            evidence[np.abs(steps_s - one.time_s).argmin()] *= one.belief
        beliefs = _smoothed(carried.get(track.id, _FLAT), evidence, turning)
        at_samples = np.column_stack([np.interp(second.times_s, steps_s, column) for column in beliefs.T])
        angles_deg, errors_deg = bearings.best_deg(at_samples)
        absent = np.where(placed, 0, np.nan)
        facings[track.id] = Facing(angles_deg + absent, np.hypot(errors_deg, LEAST_ERROR_DEG) + absent, beliefs[-1])
    return facings


def _doubted(belief: Floats, wrong_share: Floats | float) -> Floats:
    return np.asarray(belief * (1 - wrong_share) + _FLAT * wrong_share)


def _from_joints(setup: MatchSetup, second: Second) -> Iterator[Bearing]:
    for look in second.looks:
        pose, camera = look.at_moment, second.camera_at(setup, look.camera, look.time_s)
        if camera and pose and pose.facing_deg is not None:
            facing_deg = pose.facing_deg + bearings.picture_to_pitch_deg(camera, pose.middle_px(Joint.HIP))
            yield Bearing(look.track, look.time_s, _doubted(bearings.around(facing_deg, POSE_ERROR_DEG), WRONG_POSE))


def _from_motion(times_s: Floats, places_m: Floats, steps_s: Floats) -> Floats:
    ends_s = np.clip(steps_s + np.array([[-0.2], [0.2]]), times_s[0], times_s[-1])
    x_mps, y_mps = (
        np.diff(np.interp(ends_s, times_s, row), axis=0)[0] / np.ptp(ends_s, axis=0).clip(0.1) for row in places_m.T
    )
    sureness = np.interp(np.hypot(x_mps, y_mps), (SHUFFLE_MPS, SPRINT_MPS), (0, 0.95))
    # The steps share one velocity's error, so together they count about twice.
    running = _doubted(bearings.around(np.degrees(np.arctan2(y_mps, x_mps)), RUNNING_ERROR_DEG), 1 - sureness[:, None])
    return np.asarray(running ** (2 / STEPS))


def _smoothed(belief: Floats, evidence: Floats, turning: Floats) -> Floats:
    """Forwards and backwards through a chain whose state is the bin."""
    beliefs, later = np.empty_like(evidence), np.ones(bearings.BINS)
    for step, seen in enumerate(evidence):
        belief = belief @ turning * seen
        beliefs[step] = belief = belief / belief.sum()
    for step in reversed(range(len(evidence))):
        beliefs[step] *= later
        later = turning @ (later * evidence[step])
        later /= later.sum()
    return np.asarray(beliefs / beliefs.sum(1, keepdims=True))
