"""A full camera: where it stands, where it points, its lens, and how well these are known."""

from dataclasses import dataclass, field, replace
from functools import cached_property

import cv2
import numpy as np

from touchline.shared.arrays import Flags, Floats, rows
from touchline.shared.football.pitch import DEFAULT_LENGTH_M, DEFAULT_WIDTH_M
from touchline.v1 import setup_pb2

PARAMETERS = 12
ROTATION = slice(0, 3)
POSITION = slice(3, 6)
LENS = slice(6, 11)
CROWN = 11


def bars_of(camera: setup_pb2.Camera) -> tuple[int, int, int, int]:
    right = camera.right_bar_px if camera.HasField("right_bar_px") else camera.side_bars_px
    bottom = camera.bottom_bar_px if camera.HasField("bottom_bar_px") else camera.top_bars_px
    return camera.side_bars_px, camera.top_bars_px, right, bottom


@dataclass(frozen=True)
class Lens:
    """The division model: a pixel at radius r from the centre belongs at r / (1 + k1 r² + k2 r⁴).

    Radii are in half-diagonals of the picture. One or two terms describe even very wide lenses, and the step
    from pixel to ray, which is the common one, needs no iteration.
    """

    parameters: Floats
    """The logarithm of the focal length in pixels, the principal point (2), k1 and k2."""
    width: int
    height: int

    @property
    def focal_px(self) -> float:
        return float(np.exp(self.parameters[0]))

    @property
    def _unit_px(self) -> float:
        return float(np.hypot(self.width, self.height) / 2)

    def _stretch(self, radius2: Floats) -> Floats:
        stretch: Floats = 1 / np.maximum(1 + self.parameters[3] * radius2 + self.parameters[4] * radius2**2, 0.02)
        return stretch

    def to_plane(self, pixels: Floats) -> Floats:
        """Where each pixel's ray crosses the plane one unit in front of the camera."""
        offset = pixels - self.parameters[1:3]
        plane: Floats = offset * self._stretch((offset**2).sum(-1, keepdims=True) / self._unit_px**2) / self.focal_px
        return plane

    @cached_property
    def _table(self) -> tuple[Floats, Floats]:
        bent = np.linspace(0, 1.6, 3200)
        return np.maximum.accumulate(bent * self._stretch(bent**2)), bent

    def to_pixels(self, plane: Floats) -> Floats:
        straight = np.linalg.norm(plane, axis=-1, keepdims=True) * self.focal_px / self._unit_px + 1e-12
        pixels: Floats = plane * self.focal_px * np.interp(straight, *self._table) / straight + self.parameters[1:3]
        return pixels


@dataclass(frozen=True)
class Camera:
    parameters: Floats
    width: int
    height: int
    error_factor: Floats = field(default_factory=lambda: np.zeros((PARAMETERS, PARAMETERS)))
    misfit_m: float = 0.0
    bars_px: tuple[int, int, int, int] = (0, 0, 0, 0)
    """Left, top, right and bottom."""

    @staticmethod
    def of(camera: setup_pb2.Camera) -> "Camera | None":
        if not camera.HasField("calibration"):
            return None
        fitted = camera.calibration
        factor = rows(fitted.error_factor, PARAMETERS)
        bars_px = bars_of(camera)
        return Camera(np.array(fitted.parameters), camera.width, camera.height, factor, fitted.misfit_m, bars_px)

    def calibration(self) -> setup_pb2.Calibration:
        return setup_pb2.Calibration(
            parameters=self.parameters.tolist(), error_factor=self.error_factor.ravel().tolist(), misfit_m=self.misfit_m
        )

    @cached_property
    def lens(self) -> Lens:
        return Lens(self.parameters[LENS], self.width, self.height)

    @cached_property
    def rotation(self) -> Floats:
        return np.asarray(cv2.Rodrigues(self.parameters[ROTATION])[0], float)

    @property
    def position_m(self) -> Floats:
        return self.parameters[POSITION]

    def grass_m(self, points_m: Floats) -> Floats:
        """How far the grass lies above the corners. Pitches are domed to drain, and from a low camera a
        dome of 15 cm moves the centre mark by a metre."""
        across = np.maximum(1 - (points_m[..., :2] / (DEFAULT_LENGTH_M / 2, DEFAULT_WIDTH_M / 2)) ** 2, 0)
        height: Floats = self.parameters[CROWN] * across[..., 0] * across[..., 1]
        return height

    def depth_m(self, points_m: Floats) -> Floats:
        depth: Floats = (points_m - self.position_m) @ self.rotation[2]
        return depth

    def project(self, points_m: Floats) -> Floats:
        """Pixels of points (x, y, height above the grass). Points behind the camera land outside the picture."""
        relative = points_m - self.position_m
        relative[..., 2] += self.grass_m(points_m)
        local = relative @ self.rotation.T
        return self.lens.to_pixels(local[..., :2] / np.maximum(local[..., 2:], 1e-3))

    def shows(self, points_m: Floats) -> Flags:
        pixels = self.project(points_m)
        inside = ((pixels >= self.bars_px[:2]) & (pixels + self.bars_px[2:] <= (self.width, self.height))).all(-1)
        return np.asarray(inside & (self.depth_m(points_m) > 0))

    def rays(self, pixels: Floats) -> Floats:
        """Unit vectors from the camera through each pixel."""
        plane = self.lens.to_plane(pixels)
        rays = np.concatenate([plane, np.ones_like(plane[..., :1])], -1) @ self.rotation
        unit: Floats = rays / np.linalg.norm(rays, axis=-1, keepdims=True)
        return unit

    def at_height(self, pixels: Floats, z_m: float = 0.0) -> Floats:
        """The point at that height on each pixel's ray. Pixels above the horizon give a very distant point."""
        rays = self.rays(pixels)
        per_drop = rays / np.maximum(-rays[..., 2:], 1e-3)
        points: Floats = self.position_m + per_drop * (self.position_m[2] - z_m)
        for _ in range(4 if self.parameters[CROWN] else 0):
            points = self.position_m + per_drop * (self.position_m[2] - z_m - self.grass_m(points))[..., None]
        points[..., 2] = z_m
        return points

    def metres_per_pixel(self, pixels: Floats) -> Floats:
        """For each pixel, the 2 x 2 derivative of its point on the grass: rows x and y, columns u and v."""
        steps = [self.at_height(pixels + step) - self.at_height(pixels - step) for step in np.eye(2) / 2]
        return np.stack(steps, -1)[..., :2, :]

    @cached_property
    def _shaken(self) -> list["Camera | None"]:
        """One for each error of the calibration. None where there is no such error."""
        shaken = (replace(self, parameters=self.parameters + column) for column in self.error_factor.T)
        return [one if column.any() else None for one, column in zip(shaken, self.error_factor.T, strict=True)]

    def ground_errors_m(self, points_m: Floats) -> Floats:
        """How each point on the grass moves with one standard deviation of each error in the calibration.

        The shape is (points, 2, errors). Nearby points move together, so most of this cancels in a margin.
        """
        pixels = self.project(points_m)
        here = self.at_height(pixels)
        return np.stack([(one.at_height(pixels) if one else here) - here for one in self._shaken], -1)[..., :2, :]


def on_grass(points_m: Floats, z_m: float = 0.0) -> Floats:
    """(x, y) with a height added."""
    return np.concatenate([points_m[..., :2], np.full_like(points_m[..., :1], z_m, dtype=float)], -1)
