"""Draws lit, painted capsules and ellipsoids into a sprite, with a depth for every pixel."""

from collections.abc import Callable

import cv2
import numpy as np
from numpy.typing import NDArray

from simulator.sprites import Sprite
from simulator.view import Floats

Points = NDArray[np.float32]
Paint = Callable[[Points], Points]
"""From points on a shape, in its own axes, to blue, green and red."""


def unit(vector: Floats) -> Floats:
    return np.asarray(vector / (np.sqrt(vector @ vector) + 1e-9))


def cross(a: Floats, b: Floats) -> Floats:
    return np.array([a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]])


def frame(up: Floats, left: Floats) -> Floats:
    """Columns: forward, left and up. `up` is kept exactly."""
    up = unit(up)
    forward = unit(cross(left + 1e-4, up))
    return np.column_stack([forward, cross(up, forward), up])


class Scene:
    """Points are metres: right, down and away from the camera, seen from afar."""

    def __init__(self, low_px: Floats, high_px: Floats, px_per_m: float, light: Floats, ambient: float) -> None:
        self.origin = np.floor(low_px).astype(int) - 1
        self.size = np.ceil(high_px).astype(int) + 1 - self.origin
        self.zoom = 3 if px_per_m < 25 else 2 if px_per_m < 110 else 1
        self._scale, self._light, self._ambient = px_per_m * self.zoom, unit(light), ambient
        shape = tuple(self.size[::-1] * self.zoom)
        self._depth, self._colour = np.full(shape, np.inf, np.float32), np.zeros((*shape, 4), np.uint8)

    def capsule(self, start: Floats, axes: Floats, length: float, taper: float, paint: Paint) -> None:
        """In its own `axes` it has radius 1 at the origin, and radius `taper` at `length` along the third."""
        ends = np.array([start, start + axes[:, 2] * length])[:, :2] * self._scale - self.origin * self.zoom
        reach = np.sqrt((axes[:2] ** 2).sum(1)) * max(1.0, taper) * self._scale
        left, top = np.maximum(ends.min(0) - reach, 0).astype(int)
        right, bottom = np.minimum(ends.max(0) + reach + 1, self._depth.shape[::-1]).astype(int)
        if right <= left or bottom <= top:
            return
        # In these axes the shape is round and the rays still run along the third.
        inverse = np.asarray(np.linalg.inv(axes), float)
        turn = frame(inverse[:, 2], inverse[:, 1]).T
        skew, (ax, ay, az) = (turn @ inverse).tolist(), (turn[:, 2] * length).tolist()
        u = (np.arange(left, right, dtype=np.float32) + np.float32(0.5 - ends[0, 0])) / float(self._scale)
        v = (np.arange(top, bottom, dtype=np.float32) + np.float32(0.5 - ends[0, 1]))[:, None] / float(self._scale)
        x, y = skew[0][0] * u + skew[0][1] * v, skew[1][0] * u + skew[1][1] * v
        flat = (ax * ax + ay * ay) ** 0.5 + 1e-6
        along = (x * ax + y * ay) / flat
        chord = np.sqrt(np.maximum(min(1.0, taper) ** 2 - (x * x + y * y - along * along), 0))
        share = ((along - chord * (az / (length + 1e-6))) / flat).clip(0, 1)
        x, y, radius = x - share * ax, y - share * ay, 1 + share * float(taper - 1)
        height2 = radius * radius - x * x - y * y
        height = np.sqrt(np.maximum(height2, 0))
        depth = (share * az - height - skew[2][0] * u - skew[2][1] * v) / skew[2][2] + float(start[2])
        hit = (height2 > 0) & (depth < self._depth[top:bottom, left:right])
        points = np.column_stack([x[hit], y[hit], -height[hit]]) @ turn.astype(np.float32)
        normals = points @ inverse.astype(np.float32)
        lit = (normals @ self._light.astype(np.float32)) / np.sqrt(np.einsum("ij,ij->i", normals, normals) + 1e-9)
        points[:, 2] += share[hit] * float(length)
        shade = self._ambient + (1.1 - self._ambient) * (0.25 + 0.75 * lit).clip(0)
        self._depth[top:bottom, left:right][hit] = depth[hit]
        self._colour[top:bottom, left:right, :3][hit] = (paint(points) * shade[:, None]).clip(0, 255)

    def sprite(self) -> Sprite:
        covered = np.isfinite(self._depth)
        self._colour[..., 3] = covered * np.uint8(255)
        left, top, width, height = np.array(cv2.boundingRect(covered.view(np.uint8))) / self.zoom
        size, (x, y) = self.size.tolist(), self.origin.tolist()
        if self.zoom > 1:
            small = cv2.resize(self._colour, size, interpolation=cv2.INTER_AREA)
        else:
            small = cv2.GaussianBlur(self._colour, (3, 3), 0.5)
        depth_m = cv2.resize(cv2.erode(np.minimum(self._depth, 1e6), np.ones((3, 3))), size, None, 0, 0, 0)
        box = (x + left, y + top, x + left + width, y + top + height)
        return Sprite(np.asarray(small, np.uint8), x, y, box, np.asarray(depth_m, np.float32))
