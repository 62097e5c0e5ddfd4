"""Fits one panning, tilting and zooming camera to the painted lines in several of its frames at once.

The frames share where the camera stands, its lens and the pitch's size. Each has its own pose: a rotation vector
and the logarithm of the focal length. The picture's own motion ties each pose to the next, which carries the fit
through frames with few lines.
"""

from dataclasses import dataclass, field, replace

import numpy as np
from scipy.spatial.transform import Rotation
from scipy.special import ndtri

from touchline.shared.arrays import Floats, Ints
from touchline.shared.football.formats import USUAL_EXTENTS_M
from touchline.shared.geometry.calibration.model import LINES, Model
from touchline.shared.geometry.calibration.sightings import PitchSighting
from touchline.shared.geometry.calibration.stands import K1, LOWEST_M, NUMBERS, POSITION, SIZE, Stand
from touchline.shared.geometry.camera import PARAMETERS, on_grass
from touchline.shared.platform.checks import LENGTHS_M, WIDTHS_M

# Errors in pixels are for a picture 1280 wide.
PAINT_ERROR_PX = 1.5
NEAR_LINE_PX = 15.0
"""A judgement: paint that is further from its line is something else."""
LINK_ERROR_PX = 0.5
LINK_ERROR_SHARE = 0.015
# Points along one line err together, so however many there are they count as about this many.
POINTS_PER_LINE = 6.0
PLACE_ERROR_WIDTHS = 0.06
INDEPENDENT_PLACES = 3.0
MOST_PINCUSHION = 0.04
PINCUSHION_ERROR = 0.01
"""Both are judgements of k1. Lenses hardly ever bend lines inwards: a fit that does has met a crowned pitch."""
ROOM_SHARE = 1.11
ROOM_ERROR_M = 0.1
"""Law 1.4's narrowest pitch is that much wider than its penalty area. A fit that is narrower has met a fence."""
ROLL_ERROR_RAD = 0.012
HAND_HELD_ROLL_RAD = 0.05
HAND_HELD_BELOW_M = 6.0
# Frames err together too: they show the same paint through the same lens.
ERROR_INFLATION = 2.5
COARSE_TO_FINE_PX = (60.0, 60.0, 30.0, 15.0, 15.0, 8.0, 8.0, 4.0, 4.0, 2.5, 2.5, 2.5)
USUAL_SIZE_M = USUAL_EXTENTS_M[11]
"""The pitch net gives its rough places as if the pitch had this size."""
FINE_PX = (8.0, 4.0, 2.5, 2.5)
SAME_SLOPES_RAD = 0.01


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
    clicked_lines: Floats = field(default_factory=lambda: np.zeros((0, 2, 3)))
    """Two points of each line that someone clicked on. They are numbered after the model's own."""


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
        return np.array([*pose[:3], *self.stand[:3], pose[3] + np.log(zoom), *centre_px, self.stand[K1], 0, 0])

    def is_near(self, other: "Solution") -> bool:
        """So near that the residuals' slopes are the same at both."""
        turned, moved_m = np.abs(self.poses - other.poses).max(), np.abs(self.stand - other.stand)[POSITION].max()
        return bool(turned < SAME_SLOPES_RAD and moved_m < SAME_SLOPES_RAD * np.linalg.norm(self.stand[POSITION]))

    @property
    def stand_covariance(self) -> Floats:
        assert self.information is not None
        covariance = np.linalg.inv(self.information)[-NUMBERS:, -NUMBERS:]
        return np.asarray((covariance + covariance.T) / 2)

    def error_factor(self, index: int, end: float) -> Floats:
        """`end` is 1 or -1 for a view of one goal, and 0 for one of the middle. What is unknown of the pitch's length
        moves that goal's lines and the camera together, which is no error in anything that is measured there."""
        assert self.information is not None
        own = [*range(4 * index, 4 * index + 4), *range(self.poses.size, self.poses.size + NUMBERS)]
        relative = np.eye(8, len(own))
        relative[4, 8] = -end / 2
        covariance = relative @ np.linalg.inv(self.information)[np.ix_(own, own)] @ relative.T
        factor = np.zeros((PARAMETERS, PARAMETERS))
        factor[[0, 1, 2, 6, 3, 4, 5, 9], :8] = np.linalg.cholesky((covariance + covariance.T) / 2) * ERROR_INFLATION
        return factor * self._roughness

    @property
    def _roughness(self) -> float:
        """How much further the paint lies from its lines than is usual: on a crowned pitch, or through a fisheye."""
        near_px = np.zeros(0) if self.misses_px is None else self.misses_px[self.misses_px < NEAR_LINE_PX]
        return max(1.0, float(np.median(near_px)) / ndtri(0.75) / PAINT_ERROR_PX) if len(near_px) else 1.0


class Bundle:
    def __init__(self, evidence: Evidence, model: Model, stand: Stand) -> None:
        self._seen, self._stand, self._whitening = evidence, stand.mean, np.linalg.cholesky(stand.information).T
        kinds, self._model = evidence.seen.markings, model
        self._groups = groups = evidence.paint_frames * (LINES + len(evidence.clicked_lines)) + kinds
        self._curved = np.flatnonzero(np.isin(kinds, np.flatnonzero(model.is_arc)))
        self._pixels = np.ascontiguousarray(evidence.seen.paint_px.T)
        self._radii = (self._pixels**2).sum(0) / evidence.half_diagonal_px**2
        weights = np.minimum(1, POINTS_PER_LINE / np.bincount(groups, minlength=1)[groups]) ** 0.5
        # A click that is carried to several frames is still one click.
        self._paint_weights = (
            weights / np.where(kinds >= LINES, max(len(np.unique(evidence.paint_frames[kinds >= LINES])), 1), 1) ** 0.5
        )
        self._places = on_grass(evidence.seen.places_m)
        travel_px = np.linalg.norm(evidence.linked_px - evidence.links_px, axis=1, keepdims=True)
        self._link_errors_px = LINK_ERROR_PX + LINK_ERROR_SHARE * travel_px
        self._anchor = evidence.anchor or Anchor(0, np.zeros(4), np.full(4, np.inf))
        self._roll_error_rad = HAND_HELD_ROLL_RAD if stand.mean[2] < HAND_HELD_BELOW_M else ROLL_ERROR_RAD
        self._planes: tuple[Floats, Floats, Floats] | None = None

    def _straight(self, pixels: Floats, k1: float) -> Floats:
        bent = 1 + k1 * (pixels[:, :1] ** 2 + pixels[:, 1:] ** 2) / self._seen.half_diagonal_px**2
        return np.asarray(pixels / np.maximum(bent, 0.2))

    def _planes_through(self, stand: Floats) -> tuple[Floats, Floats]:
        """For each straight line, the normal of the plane that holds it and the camera. And every line's first end."""
        if self._planes is None or self._planes[0] is not stand:
            ends_m = np.concatenate([self._model.ends.at(stand[SIZE]), self._seen.clicked_lines]) - stand[POSITION]
            first, second = ends_m[:, 0], ends_m[:, 1]
            normals = first[:, [1, 2, 0]] * second[:, [2, 0, 1]] - first[:, [2, 0, 1]] * second[:, [1, 2, 0]]
            self._planes = stand, normals, first
        return self._planes[1:]

    def _off_lines_px(self, to_ray: Floats, stand: Floats) -> Floats:
        """How far each point of paint is from its marking's tangent in the picture."""
        (u, v), curved = self._pixels / np.maximum(1 + stand[K1] * self._radii, 0.2), self._curved
        normals, centres_m = self._planes_through(stand)
        lines = (normals @ to_ray).reshape(-1, 3).T.take(self._groups, axis=1)
        if len(curved):
            # A ray r meets the circle about c where |r_xy c_z - c_xy r_z| = radius |r_z|.
            own, centres_m = to_ray[self._seen.paint_frames[curved]], centres_m[self._seen.seen.markings[curved]]
            offsets = centres_m[:, 2:, None] * own[:, :2] - centres_m[:, :2, None] * own[:, 2:]
            pixels = np.column_stack([u[curved], v[curved], np.ones(len(curved))])[..., None]
            tangents = offsets.transpose(0, 2, 1) @ (offsets @ pixels)
            tangents -= self._model.radius_m**2 * own[:, 2, :, None] * (own[:, 2:] @ pixels)
            lines[:, curved] = tangents[..., 0].T
        away: Floats = (lines[0] * u + lines[1] * v + lines[2]) / (np.sqrt(lines[0] ** 2 + lines[1] ** 2) + 1e-12)
        away[curved] /= 2
        return away

    def _residuals(self, poses: Floats, stand: Floats) -> list[Floats]:
        """Paint and places in pixels; links, roll, the anchor and the stand in standard deviations."""
        seen, k1 = self._seen, stand[K1]
        placed, linked = seen.place_frames, seen.link_frames
        rotations, focals = Rotation.from_rotvec(poses[:, :3]).as_matrix(), np.exp(poses[:, 3])
        to_ray = rotations.transpose(0, 2, 1) / np.column_stack([focals, focals, np.ones(len(poses))])[:, None]
        paint = self._off_lines_px(to_ray, stand)

        def shown(frames: Ints, rays: Floats, pixels: Floats) -> Floats:
            local = np.einsum("nij,nj->ni", rotations.take(frames, axis=0), rays)
            ahead = np.maximum(local[:, 2], 0.05 * np.sqrt(np.einsum("ni,ni->n", local, local)))[:, None]
            return np.asarray(local[:, :2] / ahead * focals[frames, None] - self._straight(pixels, k1))

        places = shown(
            placed, self._places * (*stand[SIZE], 1) / (*USUAL_SIZE_M, 1) - stand[POSITION], seen.seen.places_px
        )
        rays = np.einsum("nij,nj->ni", to_ray[linked, :, :2], self._straight(seen.links_px, k1))
        rays += to_ray[linked, :, 2]
        links = shown(linked + 1, rays, seen.linked_px) / self._link_errors_px
        roll = rotations[:, 0, 2] / (self._roll_error_rad * len(poses) ** 0.5)
        anchored = (poses[self._anchor.frame] - self._anchor.pose) / self._anchor.errors
        pinched = max(k1 - max(self._stand[K1], MOST_PINCUSHION), 0) / PINCUSHION_ERROR
        snug_m = np.minimum(ROOM_SHARE * self._model.least_size_m, self._stand[SIZE])
        cramped = (snug_m - stand[SIZE]).clip(0) / ROOM_ERROR_M
        stood = np.concatenate([self._whitening @ (stand - self._stand), [pinched], cramped])
        return [paint, places.ravel(), links.ravel(), roll, anchored, stood]

    def _weights(self, parts: list[Floats], tolerance_px: float) -> Floats:
        """Cauchy's, so that what is not a line, or is another line, fades out as the tolerance narrows."""
        paint = self._paint_weights / max(PAINT_ERROR_PX, tolerance_px / 2) / np.hypot(1, parts[0] / tolerance_px)
        place_px = PLACE_ERROR_WIDTHS * 1280
        places = (INDEPENDENT_PLACES / max(len(parts[1]) / 2, 1)) ** 0.5 / np.hypot(place_px, parts[1] / 2)
        # The picture's motion may have followed a caption, so at first the paint has the say.
        links = 1 / np.hypot(max(1.0, tolerance_px / 2.5), parts[2] / 2)
        return np.concatenate([paint, places, links, np.ones(sum(map(len, parts[3:])))])

    def _jacobian(self, at: Solution, flat: Floats) -> Floats:
        """A residual depends on one frame or on two neighbours, so every other frame can be nudged at once."""
        count, step = len(at.poses), 1e-6
        seen = self._seen
        in_pairs = (np.repeat(frames, 2) for frames in (seen.place_frames, seen.link_frames))
        owners = np.concatenate([seen.paint_frames, *in_pairs, np.arange(count), np.full(4, self._anchor.frame)])
        jacobian, rows = np.zeros((len(flat), 4 * count + NUMBERS)), np.arange(len(owners))
        for axis in range(4):
            for parity in range(min(count, 2)):
                poses = at.poses.copy()
                poses[parity::2, axis] += step
                slopes = (np.concatenate(self._residuals(poses, at.stand)) - flat)[rows] / step
                frames = np.minimum(owners + (owners % 2 != parity), count - 1)
                jacobian[rows, 4 * frames + axis] += slopes
        for axis in range(NUMBERS):
            stand = at.stand + np.eye(NUMBERS)[axis] * step
            jacobian[:, 4 * count + axis] = (np.concatenate(self._residuals(at.poses, stand)) - flat) / step
        return jacobian

    def refine(self, at: Solution, tolerances_px: tuple[float, ...]) -> Solution:
        """One damped Gauss-Newton step for each tolerance."""
        parts, sloped = self._residuals(at.poses, at.stand), None
        for tolerance_px in tolerances_px:
            flat, weights = np.concatenate(parts), self._weights(parts, tolerance_px)
            if sloped is None or not at.is_near(sloped):
                sloped, slopes = at, self._jacobian(at, flat)
            jacobian = slopes * weights[:, None]
            information = jacobian.T @ jacobian + np.diag(
                np.append(np.full(at.poses.size, 1.0), np.full(NUMBERS, 1e-6))
            )
            step = -np.linalg.solve(information, jacobian.T @ (flat * weights))
            for share in (1.0, 0.4, 0.1):
                tried = Solution(at.poses + share * step[:-NUMBERS].reshape(-1, 4), at.stand + share * step[-NUMBERS:])
                tried_parts = self._residuals(tried.poses, tried.stand)
                is_better = np.sum((np.concatenate(tried_parts) * weights) ** 2) < np.sum((flat * weights) ** 2)
                if is_better and _is_possible(tried.stand, self._model):
                    at, parts = tried, tried_parts
                    break
            at = replace(at, information=information)
        return replace(at, misses_px=np.abs(parts[0]))


def _is_possible(stand: Floats, model: Model) -> bool:
    (length_m, width_m), has_room = stand[SIZE], (stand[SIZE] > model.least_size_m).all()
    return bool(has_room and stand[2] > LOWEST_M and 0.9 * WIDTHS_M[0] < width_m < length_m < 1.1 * LENGTHS_M[1])
