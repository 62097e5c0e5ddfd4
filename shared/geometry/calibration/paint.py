"""Fits one panning, tilting and zooming camera to the painted lines in several of its frames at once.

The frames share where the camera stands and its lens. Each has its own pose: a rotation vector and the logarithm
of the focal length. The picture's own motion ties each pose to the next, which carries the fit through frames
with few lines.
"""

from dataclasses import dataclass, replace

import numpy as np
from scipy.spatial.transform import Rotation

from touchline.shared.arrays import Floats, Ints
from touchline.shared.football.markings import COUNT, markings
from touchline.shared.football.pitch import CIRCLE_RADIUS_M
from touchline.shared.geometry.calibration.sightings import PitchSighting
from touchline.shared.geometry.camera import PARAMETERS, on_grass
from touchline.v1.football_pb2 import Pitch

# Errors in pixels are for a picture 1280 wide.
PAINT_ERROR_PX = 1.5
LINK_ERROR_PX = 0.5
LINK_ERROR_SHARE = 0.015
# Points along one line err together, so however many there are they count as about this many.
POINTS_PER_LINE = 6.0
PLACE_ERROR_WIDTHS = 0.06
INDEPENDENT_PLACES = 3.0
ROLL_ERROR_RAD = 0.012
# Frames err together too: they show the same paint through the same lens.
ERROR_INFLATION = 2.5
COARSE_TO_FINE_PX = (60.0, 60.0, 30.0, 15.0, 15.0, 8.0, 8.0, 4.0, 4.0, 2.5, 2.5, 2.5)
FINE_PX = (8.0, 4.0, 2.5, 2.5)


@dataclass(frozen=True)
class Stand:
    """Where the camera stands: x, y and z, and its lens term k1."""

    mean: Floats
    information: Floats


USUAL_STAND = Stand(np.array([0.0, -60.0, 18.0, 0.0]), np.diag(np.array([25.0, 18.0, 10.0, 0.03]) ** -2))
BEHIND_GOAL = Stand(np.array([75.0, 0.0, 18.0, 0.0]), np.diag(np.array([18.0, 18.0, 12.0, 0.03]) ** -2))
"""The pitch net takes any goal that it is behind for the right-hand one."""


@dataclass(frozen=True)
class Anchor:
    """What earlier paint said of one frame's pose, with a standard deviation for each of its four numbers."""

    frame: int
    pose: Floats
    errors: Floats


@dataclass(frozen=True)
class Evidence:
    """Pixels are from the picture's middle, as if it were 1280 wide. Each `_frames` says which frame a row is in."""

    paint_frames: Ints
    place_frames: Ints
    seen: PitchSighting
    link_frames: Ints
    links_px: Floats
    linked_px: Floats
    """Where each of `links_px` is in the next frame."""
    half_diagonal_px: float
    anchor: Anchor | None = None


@dataclass(frozen=True)
class Solution:
    poses: Floats
    stand: Floats
    information: Floats | None = None
    """Over every pose and then the stand."""
    misses_px: Floats | None = None

    def parameters(self, index: int, centre_px: Floats, zoom: float) -> Floats:
        """As `Camera` has them, for a picture `zoom` times the size of the evidence's."""
        pose = self.poses[index]
        return np.array([*pose[:3], *self.stand[:3], pose[3] + np.log(zoom), *centre_px, self.stand[3], 0, 0])

    def error_factor(self, index: int) -> Floats:
        assert self.information is not None
        own = [*range(4 * index, 4 * index + 4), *range(self.poses.size, self.poses.size + 4)]
        covariance, factor = np.linalg.inv(self.information)[np.ix_(own, own)], np.zeros((PARAMETERS, PARAMETERS))
        factor[[0, 1, 2, 6, 3, 4, 5, 9], :8] = np.linalg.cholesky((covariance + covariance.T) / 2) * ERROR_INFLATION
        return factor


def _conics(pitch: Pitch) -> tuple[Floats, Floats]:
    """For each marking: a matrix Q and a vector L, so that Q g + L is its tangent at the ground point g."""
    quadratic, linear = np.zeros((COUNT, 3, 3)), np.zeros((COUNT, 3))
    for index, marking in enumerate(markings(pitch)):
        if (x_m := marking.centre_x_m) is None:
            linear[index] = np.cross(*np.column_stack([marking.points_m, np.ones(2)]))
        else:
            quadratic[index] = np.array([[1, 0, -x_m], [0, 1, 0], [-x_m, 0, x_m**2 - CIRCLE_RADIUS_M**2]])
    return quadratic, linear


class Bundle:
    def __init__(self, evidence: Evidence, pitch: Pitch, stand: Stand) -> None:
        self._seen, self._stand, self._whitening = evidence, stand.mean, np.linalg.cholesky(stand.information).T
        kinds, (self._quadratic, self._linear) = evidence.seen.markings, _conics(pitch)
        self._groups = groups = evidence.paint_frames * COUNT + kinds
        self._curved = np.flatnonzero(self._quadratic[kinds, 0, 0])
        self._pixels = np.ascontiguousarray(evidence.seen.paint_px.T)
        self._radii = (self._pixels**2).sum(0) / evidence.half_diagonal_px**2
        self._paint_weights = np.minimum(1, POINTS_PER_LINE / np.bincount(groups, minlength=1)[groups]) ** 0.5
        self._places_m = on_grass(evidence.seen.places_m)
        travel_px = np.linalg.norm(evidence.linked_px - evidence.links_px, axis=1, keepdims=True)
        self._link_errors_px = LINK_ERROR_PX + LINK_ERROR_SHARE * travel_px
        self._anchor = evidence.anchor or Anchor(0, np.zeros(4), np.full(4, np.inf))

    def _straight(self, pixels: Floats, k1: float) -> Floats:
        bent = 1 + k1 * (pixels[:, :1] ** 2 + pixels[:, 1:] ** 2) / self._seen.half_diagonal_px**2
        return np.asarray(pixels / np.maximum(bent, 0.2))

    def _off_lines_px(self, to_ground: Floats, k1: float) -> Floats:
        """How far each point of paint is from its marking's tangent in the picture."""
        (u, v), curved = self._pixels / np.maximum(1 + k1 * self._radii, 0.2), self._curved
        lines = (self._linear @ to_ground).reshape(-1, 3).T.take(self._groups, axis=1)
        if len(curved):
            conics = to_ground.transpose(0, 2, 1)[:, None] @ self._quadratic @ to_ground[:, None]
            own = conics.reshape(-1, 3, 3).T.take(self._groups[curved], axis=2)
            lines[:, curved] = own[0] * u[curved] + own[1] * v[curved] + own[2]
        away: Floats = (lines[0] * u + lines[1] * v + lines[2]) / (np.sqrt(lines[0] ** 2 + lines[1] ** 2) + 1e-12)
        away[curved] /= 2
        return away

    def _residuals(self, poses: Floats, stand: Floats) -> list[Floats]:
        """Paint and places in pixels; links, roll, the anchor and the stand in standard deviations."""
        seen, (x_m, y_m, z_m, k1) = self._seen, stand
        placed, linked = seen.place_frames, seen.link_frames
        rotations, focals = Rotation.from_rotvec(poses[:, :3]).as_matrix(), np.exp(poses[:, 3])
        to_ray = rotations.transpose(0, 2, 1) / np.column_stack([focals, focals, np.ones(len(poses))])[:, None]
        to_ground = np.array([[-z_m, 0, x_m], [0, -z_m, y_m], [0, 0, 1]]) @ to_ray
        paint = self._off_lines_px(to_ground, k1)

        def shown(frames: Ints, rays: Floats, pixels: Floats) -> Floats:
            local = np.einsum("nij,nj->ni", rotations.take(frames, axis=0), rays)
            ahead = np.maximum(local[:, 2], 0.05 * np.sqrt(np.einsum("ni,ni->n", local, local)))[:, None]
            return np.asarray(local[:, :2] / ahead * focals[frames, None] - self._straight(pixels, k1))

        places = shown(placed, self._places_m - stand[:3], seen.seen.places_px)
        rays = np.einsum("nij,nj->ni", to_ray[linked, :, :2], self._straight(seen.links_px, k1))
        rays += to_ray[linked, :, 2]
        links = shown(linked + 1, rays, seen.linked_px) / self._link_errors_px
        roll = rotations[:, 0, 2] / (ROLL_ERROR_RAD * len(poses) ** 0.5)
        anchored = (poses[self._anchor.frame] - self._anchor.pose) / self._anchor.errors
        return [paint, places.ravel(), links.ravel(), roll, anchored, self._whitening @ (stand - self._stand)]

    def _weights(self, parts: list[Floats], tolerance_px: float) -> Floats:
        """Cauchy's, so that what is not a line, or is another line, fades out as the tolerance narrows."""
        paint = self._paint_weights / max(PAINT_ERROR_PX, tolerance_px / 2) / np.hypot(1, parts[0] / tolerance_px)
        place_px = PLACE_ERROR_WIDTHS * 1280
        places = (INDEPENDENT_PLACES / max(len(parts[1]) / 2, 1)) ** 0.5 / np.hypot(place_px, parts[1] / 2)
        # The picture's motion may have followed a caption, so at first the paint has the say.
        links = 1 / np.hypot(max(1.0, tolerance_px / 2.5), parts[2] / 2)
        return np.concatenate([paint, places, links, np.ones(len(parts[3]) + 8)])

    def _jacobian(self, at: Solution, flat: Floats) -> Floats:
        """A residual depends on one frame or on two neighbours, so every other frame can be nudged at once."""
        count, step = len(at.poses), 1e-6
        seen = self._seen
        in_pairs = (np.repeat(frames, 2) for frames in (seen.place_frames, seen.link_frames))
        owners = np.concatenate([seen.paint_frames, *in_pairs, np.arange(count), np.full(4, self._anchor.frame)])
        jacobian, rows = np.zeros((len(flat), 4 * count + 4)), np.arange(len(owners))
        for axis in range(4):
            for parity in range(min(count, 2)):
                poses = at.poses.copy()
                poses[parity::2, axis] += step
                slopes = (np.concatenate(self._residuals(poses, at.stand)) - flat)[rows] / step
                frames = np.minimum(owners + (owners % 2 != parity), count - 1)
                jacobian[rows, 4 * frames + axis] += slopes
            stand = at.stand + np.eye(4)[axis] * step
            jacobian[:, 4 * count + axis] = (np.concatenate(self._residuals(at.poses, stand)) - flat) / step
        return jacobian

    def refine(self, at: Solution, tolerances_px: tuple[float, ...]) -> Solution:
        """One damped Gauss-Newton step for each tolerance."""
        parts = self._residuals(at.poses, at.stand)
        for tolerance_px in tolerances_px:
            flat, weights = np.concatenate(parts), self._weights(parts, tolerance_px)
            jacobian = self._jacobian(at, flat) * weights[:, None]
            information = jacobian.T @ jacobian + np.diag(np.append(np.full(at.poses.size, 1.0), np.full(4, 1e-6)))
            step = -np.linalg.solve(information, jacobian.T @ (flat * weights))
            for share in (1.0, 0.4, 0.1):
                tried = Solution(at.poses + share * step[:-4].reshape(-1, 4), at.stand + share * step[-4:])
                tried_parts = self._residuals(tried.poses, tried.stand)
                if tried.stand[2] > 1 and np.sum((np.concatenate(tried_parts) * weights) ** 2) < np.sum(
                    (flat * weights) ** 2
                ):
                    at, parts = tried, tried_parts
                    break
            at = replace(at, information=information)
        return replace(at, misses_px=np.abs(parts[0]))


def aimed_pose(seen: PitchSighting, stand: Floats) -> Floats:
    """A first pose: level, and turned and zoomed so that the rough places fall about right."""
    towards = on_grass(seen.places_m) - stand[:3]
    towards /= np.linalg.norm(towards, axis=1, keepdims=True)
    middle = towards.mean(0) / np.linalg.norm(towards.mean(0))
    focal_px = np.clip(
        seen.places_px.std(0).sum() / max((towards @ _level(middle)[:2].T).std(0).sum(), 1e-3), 500, 8000
    )
    forward = middle - seen.places_px.mean(0) / focal_px @ _level(middle)[:2]
    return np.append(Rotation.from_matrix(_level(forward / np.linalg.norm(forward))).as_rotvec(), np.log(focal_px))


def _level(forward: Floats) -> Floats:
    right = np.cross(forward, (0, 0, 1))
    right /= np.linalg.norm(right)
    return np.array([right, np.cross(forward, right), forward])
