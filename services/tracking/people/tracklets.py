"""The first layer: follows boxes through one camera's picture. It needs no pitch."""

from collections.abc import Iterable
from statistics import median

import numpy as np
from scipy.optimize import linear_sum_assignment

from touchline.services.tracking.state import CameraState, Sightings, TrackingState, Tracklet
from touchline.services.tracking.teams.teams import kit_distances
from touchline.shared.arrays import Flags, Floats
from touchline.shared.geometry import boxes, kalman
from touchline.shared.geometry.camera import Camera, on_grass
from touchline.shared.observations import Frame

# Motion is in the person's own height, so that near and far players are treated alike.
AGILITY_HEIGHTS_PER_S = 1.5
FIRST_SPEED_HEIGHTS_PER_S = 2.5
BOX_ERROR_HEIGHTS = 0.07
STRONG_SCORE = 0.35
LOST_AFTER_S = 1.0
UNPROVEN_LOST_AFTER_S = 0.3
FEWEST_SIGHTINGS = 3
RECENT_SIGHTINGS = 5
WORST_COST = 11.0
WEAK_BOX_COST = 3.0
"""A weak box may continue a tracklet, but not take one from a strong box, nor start one."""
KIT_CHANGE_LAB = 8.0
# Raised arms and a long stride towards the camera make a box this tall.
TALLEST_BOX_M = 2.6


def confirmed(tracklet: Tracklet) -> bool:
    return tracklet.person > 0 or bool((tracklet.sightings.scores >= STRONG_SCORE).sum() >= FEWEST_SIGHTINGS)


def follow(state: TrackingState, camera: CameraState, frames: Iterable[Frame], calibrated: Camera | None) -> None:
    for frame in frames:
        if frame.people is not None and frame.kits is not None:
            _update(state, camera, _sightings(frame.people, frame.kits, frame.time_s, calibrated), frame.time_s)
        if calibrated is None:
            _move_with_picture(camera, frame)


def forget_before(camera: CameraState, time_s: float) -> None:
    for tracklet in camera.tracklets:
        tracklet.sightings = tracklet.sightings[tracklet.sightings.times_s >= time_s]
    camera.tracklets = [tracklet for tracklet in camera.tracklets if len(tracklet.sightings.times_s)]


def _single_people(people: Floats, calibrated: Camera | None) -> Flags:
    """False for a box that is too tall for where it stands, or that only surrounds two better ones."""
    inside, scores = boxes.intersections(people, people) > 0.75 * boxes.sizes(people).prod(1), boxes.scores(people)
    single: Flags = (inside & (scores > scores[:, None])).sum(1) < 2
    if calibrated is not None:
        feet = boxes.feet(people)
        tallest_px = feet[:, 1] - calibrated.project(on_grass(calibrated.at_height(feet), TALLEST_BOX_M))[:, 1]
        single &= (boxes.heights(people) < tallest_px + 2) | (feet[:, 1] > calibrated.height - 2)
    return single


def _sightings(people: Floats, kits: Floats, time_s: float, calibrated: Camera | None) -> Sightings:
    single = _single_people(people, calibrated)
    edges, scores = boxes.edges(people[single]), boxes.scores(people[single])
    covered = boxes.intersections(edges, edges) * (scores >= STRONG_SCORE) * (1 - np.eye(len(edges)))
    clear = covered.sum(1) < 0.15 * boxes.sizes(edges).prod(1)
    return Sightings(np.full(len(edges), time_s), edges, scores, clear, kits[single])


def _move_with_picture(camera: CameraState, frame: Frame) -> None:
    """A pan carries every box with it. After a cut, no tracklet is anywhere."""
    for tracklet in camera.tracklets:
        if frame.motion:
            tracklet.mean[:2] = frame.motion.moved(tracklet.mean[:2])
        else:
            tracklet.is_cut_off = True


def _is_live(tracklet: Tracklet, time_s: float) -> bool:
    seen_s = tracklet.sightings.times_s
    patience_s = LOST_AFTER_S if len(seen_s) >= FEWEST_SIGHTINGS else UNPROVEN_LOST_AFTER_S
    return not tracklet.is_cut_off and bool(time_s - seen_s[-1] <= patience_s)


def _costs(live: list[Tracklet], tall_px: Floats, means: Floats, covariances: Floats, found: Sightings) -> Floats:
    """Of each box being each tracklet's next, by its place, its size and its kit."""
    noises = (BOX_ERROR_HEIGHTS * tall_px[:, None]) ** 2
    # The ground is foreshortened, so people move less up and down the picture than across it.
    spreads = noises + covariances[:, 0, :1] * (1.0, 0.4)
    motion = ((boxes.centres(found.boxes) - means[:, None, :2]) ** 2 / spreads[:, None]).sum(2) / 2
    motion += np.log(spreads[:, :1] / noises) / 2
    size = np.minimum((np.log(boxes.heights(found.boxes) / tall_px[:, None]) / 0.16) ** 2 / 2, 8)
    kit = (kit_distances(np.reshape([one.kit for one in live], (-1, 6)), found.kits) / KIT_CHANGE_LAB) ** 2 / 2
    weak = WEAK_BOX_COST * (found.scores < STRONG_SCORE)
    return np.asarray(motion + size + np.minimum(kit, np.where(found.clear, 12, 5)) + weak)


def _update(state: TrackingState, camera: CameraState, found: Sightings, time_s: float) -> None:
    live = [tracklet for tracklet in camera.tracklets if _is_live(tracklet, time_s)]
    tall_px = np.array([median(boxes.heights(one.sightings.boxes[-RECENT_SIGHTINGS:]).tolist()) for one in live])
    means, covariances = kalman.predicted(
        np.reshape([one.mean for one in live], (-1, 4)),
        np.reshape([one.covariance for one in live], (-1, 4, 4)),
        time_s - np.array([one.sightings.times_s[-1] for one in live]),
        AGILITY_HEIGHTS_PER_S * tall_px,
    )
    costs = _costs(live, tall_px, means, covariances, found)
    pairs = np.array(linear_sum_assignment(np.minimum(costs, WORST_COST)))
    followed, choices = pairs[:, costs[tuple(pairs)] < WORST_COST]
    centres, errors_px = boxes.centres(found.boxes), BOX_ERROR_HEIGHTS * tall_px
    filtered = kalman.updated(means[followed], covariances[followed], centres[choices], errors_px[followed])
    for index, choice, mean, covariance in zip(followed, choices, *filtered, strict=True):
        _extend(live[index], found[choice : choice + 1], mean, covariance)
    for choice in np.setdiff1d(np.flatnonzero(found.scores >= STRONG_SCORE), choices):
        state.last_tracklet += 1
        spread = np.repeat([BOX_ERROR_HEIGHTS, FIRST_SPEED_HEIGHTS_PER_S], 2) * boxes.heights(found.boxes[choice])
        at_rest, first = np.append(centres[choice], (0, 0)), found[choice : choice + 1]
        camera.tracklets.append(Tracklet(state.last_tracklet, first, found.kits[choice], at_rest, np.diag(spread**2)))


def _extend(tracklet: Tracklet, sighting: Sightings, mean: Floats, covariance: Floats) -> None:
    tracklet.sightings += sighting
    tracklet.mean, tracklet.covariance = mean, covariance
    share = max(0.2, 1 / len(tracklet.sightings.times_s)) if sighting.clear[0] else 0.03
    tracklet.kit = tracklet.kit * (1 - share) + sighting.kits[0] * share
