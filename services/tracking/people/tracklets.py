"""The first layer: follows boxes through one camera's picture. It needs no pitch."""

from collections.abc import Iterable
from statistics import median

import numpy as np
from scipy.optimize import linear_sum_assignment

from touchline.services.tracking.teams.teams import kit_distances
from touchline.shared.arrays import Flags, Floats, rows, store
from touchline.shared.geometry import boxes, kalman
from touchline.shared.geometry.camera import Camera, on_grass
from touchline.v1.pipeline_pb2 import CameraState, Frame, TrackingState, Tracklet

SCORE = 4
TIME = 5
CLEAR = 6
KIT = slice(7, 13)
COLUMNS = 13

# Motion is in the person's own height, so that near and far players are treated alike.
AGILITY_HEIGHTS_PER_S = 1.5
FIRST_SPEED_HEIGHTS_PER_S = 2.5
BOX_ERROR_HEIGHTS = 0.07
STRONG_SCORE = 0.35
LOST_AFTER_S = 1.0
FEWEST_SIGHTINGS = 3
RECENT_SIGHTINGS = 5
WORST_COST = 11.0
KIT_CHANGE_LAB = 8.0
# Raised arms and a long stride towards the camera make a box this tall.
TALLEST_BOX_M = 2.6


def sightings(tracklet: Tracklet) -> Floats:
    return rows(tracklet.sightings, COLUMNS)


def confirmed(tracklet: Tracklet) -> bool:
    return tracklet.person > 0 or (sightings(tracklet)[:, SCORE] >= STRONG_SCORE).sum() >= FEWEST_SIGHTINGS


def _height_px(tracklet: Tracklet) -> float:
    recent = rows(tracklet.sightings[-RECENT_SIGHTINGS * COLUMNS :], COLUMNS)
    return float(median(boxes.sizes(recent)[:, 1].tolist()))


def _single_people(people: Floats, calibrated: Camera | None) -> Flags:
    """False for a box that is too tall for where it stands, or that only surrounds two better ones."""
    inside = boxes.intersections(people, people) > 0.75 * boxes.sizes(people).prod(1)
    single: Flags = (inside & (people[:, SCORE] > people[:, SCORE, None])).sum(1) < 2
    if calibrated is not None:
        feet = np.column_stack([boxes.centres(people)[:, 0], people[:, 3]])
        tallest_px = feet[:, 1] - calibrated.project(on_grass(calibrated.at_height(feet), TALLEST_BOX_M))[:, 1]
        single &= (boxes.sizes(people)[:, 1] < tallest_px + 2) | (feet[:, 1] > calibrated.height - 2)
    return single


def _detections(frame: Frame, calibrated: Camera | None) -> Floats:
    people, kits = rows(frame.people, 5), rows(frame.kits, 6)
    single = _single_people(people, calibrated)
    people, kits = people[single], kits[single]
    covered = boxes.intersections(people, people) * (people[:, SCORE] >= STRONG_SCORE) * (1 - np.eye(len(people)))
    clear = covered.sum(1) < 0.15 * boxes.sizes(people).prod(1)
    return np.column_stack([people, np.full(len(people), frame.time_s), clear, kits])


def follow(state: TrackingState, camera: CameraState, frames: Iterable[Frame], calibrated: Camera | None) -> None:
    for frame in frames:
        if frame.searched:
            _update(state, camera, _detections(frame, calibrated), frame.time_s)
        if calibrated is None:
            _move_with_picture(camera, frame)


def last_seen_s(tracklet: Tracklet) -> float:
    return tracklet.sightings[TIME - COLUMNS]


def _move_with_picture(camera: CameraState, frame: Frame) -> None:
    """A pan carries every box with it. After a cut, no tracklet is anywhere."""
    for tracklet in camera.tracklets:
        if not frame.motion:
            tracklet.ClearField("filter_covariance")
        else:
            (a, b, du, c, d, dv), (u, v) = frame.motion[:6], tracklet.filter_mean[:2]
            tracklet.filter_mean[:2] = [a * u + b * v + du, c * u + d * v + dv]


def _update(state: TrackingState, camera: CameraState, found: Floats, time_s: float) -> None:
    live = [t for t in camera.tracklets if t.filter_covariance and time_s - last_seen_s(t) <= _patience_s(t)]
    centres, heights = boxes.centres(found), boxes.sizes(found)[:, 1]
    steps_s, tall_px = time_s - np.array([last_seen_s(t) for t in live]), np.array([_height_px(t) for t in live])
    means, covariances = kalman.predicted(
        np.reshape([np.array(t.filter_mean) for t in live], (-1, 4)),
        np.reshape([np.array(t.filter_covariance) for t in live], (-1, 4, 4)),
        steps_s,
        AGILITY_HEIGHTS_PER_S * tall_px,
    )
    errors_px = BOX_ERROR_HEIGHTS * tall_px
    # The ground is foreshortened, so people move less up and down the picture than across it.
    spreads = errors_px[:, None] ** 2 + covariances[:, 0, :1] * (1.0, 0.4)
    motion = ((centres - means[:, None, :2]) ** 2 / spreads[:, None]).sum(2) / 2
    motion += np.log(spreads[:, :1] / errors_px[:, None] ** 2) / 2
    size = np.minimum((np.log(heights / tall_px[:, None]) / 0.16) ** 2 / 2, 8)
    kit = (kit_distances(np.reshape([np.array(t.kit) for t in live], (-1, 6)), found[:, KIT]) / KIT_CHANGE_LAB) ** 2 / 2
    costs = motion + size + np.minimum(kit, np.where(found[:, CLEAR], 12, 5))
    # A weak box may continue a tracklet, but not take one from a strong box, nor start one.
    costs += 3.0 * (found[:, SCORE] < STRONG_SCORE)
    unclaimed = found[:, SCORE] >= STRONG_SCORE
    pairs = np.array(linear_sum_assignment(np.minimum(costs, WORST_COST)))
    followed, choices = pairs[:, costs[tuple(pairs)] < WORST_COST]
    filtered = kalman.updated(means[followed], covariances[followed], centres[choices], errors_px[followed])
    for index, mean, covariance, sighting in zip(followed, *filtered, found[choices], strict=True):
        _record(live[index], mean, covariance, sighting)
    unclaimed[choices] = False
    for choice in np.flatnonzero(unclaimed):
        state.last_tracklet += 1
        spread = np.repeat([BOX_ERROR_HEIGHTS, FIRST_SPEED_HEIGHTS_PER_S], 2) * heights[choice]
        tracklet = camera.tracklets.add(id=state.last_tracklet, kit=found[choice, KIT].tolist())
        _record(tracklet, np.append(centres[choice], (0, 0)), np.diag(spread**2), found[choice])


def _patience_s(tracklet: Tracklet) -> float:
    return LOST_AFTER_S if len(tracklet.sightings) >= FEWEST_SIGHTINGS * COLUMNS else 0.3


def _record(tracklet: Tracklet, mean: Floats, covariance: Floats, sighting: Floats) -> None:
    store(tracklet.filter_mean, mean)
    store(tracklet.filter_covariance, covariance)
    tracklet.sightings.extend(sighting.tolist())
    share = max(0.2, COLUMNS / len(tracklet.sightings)) if sighting[CLEAR] else 0.03
    store(tracklet.kit, np.array(tracklet.kit) * (1 - share) + sighting[KIT] * share)


def forget_before(camera: CameraState, time_s: float) -> None:
    for index in reversed(range(len(camera.tracklets))):
        kept = sightings(camera.tracklets[index])
        store(camera.tracklets[index].sightings, kept[kept[:, TIME] >= time_s])
        if not camera.tracklets[index].sightings:
            del camera.tracklets[index]
