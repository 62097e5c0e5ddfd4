"""Lifts a piece of the ball's path into three dimensions: rolling on the grass, or flying under gravity."""

from dataclasses import dataclass

import numpy as np
from scipy.linalg import block_diag
from scipy.spatial.transform import Rotation

from touchline.services.tracking.ball.ball_pieces import Piece
from touchline.services.tracking.ball.bounces import KEPT_PACE, PACE_ERROR
from touchline.shared.arrays import Floats
from touchline.shared.football.pitch import BALL_RADIUS_M, GRAVITY_MPS2, HIGHEST_HEADER_M
from touchline.shared.geometry.camera import Camera

ROLLING_MPS2 = 1.5
"""About how much grass slows a rolling ball."""
DRAG_PER_M = 0.012
"""Times the speed squared, for a drag coefficient of 0.22 and the ball of Law 2."""
SWERVE_PER_M = np.array([0.006, 0.006, 0.004])
"""The same for one standard deviation of what spin adds, along x, y and z."""
SURELY_ROLLING_S = 0.4
"""A fast ball that is seen for less could be at any height, since gravity has not yet shown."""
LOFTED_MPS = 6.0
# Flight has more freedom than rolling, so it must fit this much better (in chi-squared) to be believed.
FLIGHT_PRICE = 8.0
FASTEST_MPS = 20.0
LONGEST_FLIGHT_S = 3.0
NEAREST_SHARE = 0.2
"""Of the distance to the grass behind the ball."""
VEER_SHARES = np.array([0.1, 0.06, 0.12])
"""Of its speed: one standard deviation of how an untouched ball's velocity changes between two pieces, along its way,
across it and upwards. A judgement, which allows for late frames and for a skim off the grass."""
LEAST_VEER_MPS = 0.7
LEAST_SLIP_M = 0.2
"""Both are added, since a slow ball's pieces are no better fitted than a fast one's."""
BROKEN_COURSE_MISFIT = 13.0
"""Chi-squared's 99% for the four numbers that a picture can contradict. Beyond it, the ball met something."""


@dataclass(frozen=True)
class Anchor:
    """Where the ball is known to have been: at a player, or on the grass."""

    time_s: float
    point_m: Floats
    error_m: Floats


@dataclass(frozen=True)
class Course:
    """The place and the velocity with which the piece before hands the ball on, if nothing touched it."""

    time_s: float
    mean: Floats
    covariance: Floats


def _state_at(since_s: float) -> Floats:
    """From a motion's nine terms to a place and a velocity."""
    return np.asarray(np.kron([[1, since_s, since_s**2], [0, 1, 2 * since_s]], np.eye(3)), float)


@dataclass(frozen=True)
class Motion:
    start_s: float
    terms: Floats
    """Rows: the position at `start_s`, the velocity, and half the acceleration."""
    covariance: Floats
    misfit: float
    flying: bool

    def at(self, times_s: Floats) -> tuple[Floats, Floats]:
        """Positions, and one standard deviation of each coordinate."""
        powers = (times_s[:, None] - self.start_s) ** np.arange(3)
        variances = np.einsum("ni,ikjk,nj->nk", powers, self.covariance.reshape(3, 3, 3, 3), powers)
        points = powers @ self.terms
        points[:, 2] = np.maximum(points[:, 2], BALL_RADIUS_M)
        return points, np.sqrt(variances.clip(0))

    def course_at(self, time_s: float, may_bounce: bool) -> Course:
        """Grass takes some pace off a ball and sends it up, but does not turn it."""
        to_state = _state_at(time_s - self.start_s)
        to_state[3:5] *= KEPT_PACE if may_bounce else 1
        mean = to_state @ self.terms.ravel()
        errors_mps = LEAST_VEER_MPS + VEER_SHARES * np.linalg.norm(mean[3:])
        if may_bounce:
            errors_mps += (PACE_ERROR / 2 * np.linalg.norm(mean[3:]), 0, FASTEST_MPS)
        axes = Rotation.from_euler("z", np.arctan2(mean[4], mean[3])).as_matrix()
        noise = block_diag(LEAST_SLIP_M**2 * np.eye(3), axes * errors_mps**2 @ axes.T)
        return Course(time_s, mean, to_state @ self.covariance @ to_state.T + noise)


def out_of_reach_until_s(motion: Motion | None, from_s: float) -> float:
    """How long after `from_s` the ball surely stays too high to be played, seen or not."""
    if motion is None or not motion.flying:
        return from_s
    times_s = from_s + np.arange(0, LONGEST_FLIGHT_S, 0.05)
    points, errors = motion.at(times_s)
    low = np.flatnonzero(points[:, 2] - errors[:, 2] / 2 < HIGHEST_HEADER_M)
    return float(times_s[low[0] if len(low) else -1])


def lift(piece: Piece, camera: Camera, anchors: list[Anchor], course: Course | None = None) -> Motion:
    """One piece says little of its depth. The course that it came on says much more, unless the two disagree."""
    alone = _rolling_or_flying(piece, camera, anchors, None)
    if course is None:
        return alone
    carried_on = _rolling_or_flying(piece, camera, anchors, course)
    return carried_on if carried_on.misfit < alone.misfit + BROKEN_COURSE_MISFIT else alone


def _rolling_or_flying(piece: Piece, camera: Camera, anchors: list[Anchor], course: Course | None) -> Motion:
    rolling, flying = (_fit(piece, camera, anchors, course, flying) for flying in (False, True))
    glimpsed = piece.end_s - piece.start_s < SURELY_ROLLING_S and np.linalg.norm(rolling.terms[1]) > LOFTED_MPS
    price = -FLIGHT_PRICE if glimpsed else FLIGHT_PRICE
    return flying if flying.misfit + price < rolling.misfit else rolling


def _prior(flying: bool, velocity_mps: Floats) -> tuple[Floats, Floats]:
    """The usual position, velocity and half acceleration, and their spread."""
    if not flying:
        usual = np.array([[0, 0, BALL_RADIUS_M], [0, 0, 0], [0, 0, 0]])
        return usual, np.array([[60, 60, 0.03], [FASTEST_MPS, FASTEST_MPS, 0.02], [ROLLING_MPS2 / 2] * 2 + [0.01]])
    speed_mps = min(float(np.linalg.norm(velocity_mps)), 1.6 * FASTEST_MPS)
    drag_mps2 = DRAG_PER_M * speed_mps**2 * velocity_mps / max(float(np.linalg.norm(velocity_mps)), 1e-6)
    usual = np.array([[0, 0, 0.8], [0, 0, 0], (-drag_mps2 - (0, 0, GRAVITY_MPS2)) / 2])
    swerve_mps2 = np.array([1.5, 1.5, 0.8]) + SWERVE_PER_M * speed_mps**2
    return usual, np.array([[60, 60, 3], [FASTEST_MPS] * 3, swerve_mps2 / 2])


def _fit(piece: Piece, camera: Camera, anchors: list[Anchor], course: Course | None, flying: bool) -> Motion:
    """Least squares on the nine terms. Each sighting says that the ball lies on a ray: two linear equations."""
    powers = (piece.chain.times_s[:, None] - piece.start_s) ** np.arange(3)
    plane = camera.lens.to_plane(piece.chain.centres)
    grounded = camera.at_height(piece.chain.centres, BALL_RADIUS_M)
    # The ball's own size gives a first distance when the ray meets the grass far away, or never.
    depths_m = np.minimum(camera.depth_m(grounded), 2 * camera.lens.focal_px / piece.px_per_m).clip(3)
    points = camera.position_m + (grounded - camera.position_m) * (depths_m / camera.depth_m(grounded).clip(3))[:, None]

    known, targets, velocity_mps, nearest_m = [], [], np.zeros(3), NEAREST_SHARE * depths_m.min()
    for anchor in anchors:
        known.append(np.kron((anchor.time_s - piece.start_s) ** np.arange(3), np.diag(1 / anchor.error_m)))
        targets.append(anchor.point_m / anchor.error_m)
    if course:
        whitening = np.linalg.inv(np.linalg.cholesky(course.covariance))
        known.append(whitening @ _state_at(course.time_s - piece.start_s))
        targets.append(whitening @ course.mean)

    for _ in range(4):
        # Linearised about the last estimate, so that a path nearer the camera gains nothing by being nearer.
        depths_m = camera.depth_m(points).clip(3)[:, None]
        local = (points - camera.position_m + camera.grass_m(points)[:, None] * (0, 0, 1)) @ camera.rotation.T
        predicted = local[:, :2] / depths_m
        scale = camera.lens.focal_px / piece.error_px
        normals = (camera.rotation[None, :2] - predicted[:, :, None] * camera.rotation[2]) / depths_m[..., None] * scale
        usual, spread = _prior(flying, velocity_mps)
        sighted = (powers[:, None, :, None] * normals[:, :, None, :]).reshape(-1, 9)
        design = np.vstack([sighted, np.diag(1 / spread.ravel()), *known])
        wanted = ((plane - predicted) * scale + np.einsum("nij,nj->ni", normals, points)).ravel()
        wanted = np.concatenate([wanted, (usual / spread).ravel(), *targets])
        covariance = np.linalg.inv(design.T @ design)
        terms = covariance @ design.T @ wanted
        points, velocity_mps = powers @ terms.reshape(3, 3), terms[3:6] + terms[6:] * (piece.end_s - piece.start_s)
    underground = ((BALL_RADIUS_M - 0.2 - points[:, 2].min()).clip(0) / 0.2) ** 2
    misfit = float(((design @ terms - wanted) ** 2).sum() + underground)
    # The camera's own place lies on every ray, and a fit that finds no flight slides towards it.
    if flying and camera.depth_m(points).min() < nearest_m:
        misfit = np.inf
    return Motion(piece.start_s, terms.reshape(3, 3), covariance, misfit, flying)
