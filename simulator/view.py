"""The rendering camera: a pinhole behind a lens with Brown's radial distortion."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]


@dataclass(frozen=True)
class View:
    position_m: tuple[float, float, float]
    target_m: tuple[float, float, float]
    focal_px: float
    width: int = 1920
    height: int = 1080
    k1: float = 0.0
    roll_deg: float = 0.0

    @cached_property
    def rotation(self) -> Floats:
        """Rows are the picture's right, its down, and the optical axis."""
        forward = np.subtract(self.target_m, self.position_m, dtype=float)
        forward /= np.linalg.norm(forward)
        right = np.cross(forward, (0.0, 0.0, 1.0))
        right /= np.linalg.norm(right)
        down = np.cross(forward, right)
        cos, sin = np.cos(np.radians(self.roll_deg)), np.sin(np.radians(self.roll_deg))
        return np.array([cos * right + sin * down, cos * down - sin * right, forward])

    def project(self, points_m: Floats) -> tuple[Floats, Floats]:
        """Pixels and depths. Points behind the camera or past the lens's rim have NaN pixels."""
        local = (points_m - self.position_m) @ self.rotation.T
        depth = local[..., 2]
        flat = local[..., :2] / np.maximum(depth, 1e-6)[..., None]
        radius2 = (flat**2).sum(-1, keepdims=True)
        pixels = flat * (1 + self.k1 * radius2) * self.focal_px + (self.width / 2, self.height / 2)
        pixels[(depth < 0.5) | (1 + 3 * self.k1 * radius2[..., 0] < 0.1)] = np.nan
        return pixels, depth

    def rays(self, pixels: Floats) -> Floats:
        bent = (pixels - (self.width / 2, self.height / 2)) / self.focal_px
        radius = np.hypot(bent[..., 0], bent[..., 1]) + 1e-12
        straight = np.linspace(0, np.sqrt(-1 / (3 * self.k1)) if self.k1 < -0.02 else 3.0, 4000)
        flat = bent * (np.interp(radius, straight * (1 + self.k1 * straight**2), straight) / radius)[..., None]
        rays: Floats = np.concatenate([flat, np.ones_like(flat[..., :1])], -1) @ self.rotation
        return rays

    def shows(self, points_m: Floats, border_px: float = 0.0) -> NDArray[np.bool_]:
        pixels, _ = self.project(points_m)
        corner = (self.width - border_px, self.height - border_px)
        return np.asarray(((pixels >= border_px) & (pixels < corner)).all(-1))
