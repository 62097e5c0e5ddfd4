"""A goal as one camera sees it."""

from dataclasses import dataclass

import cv2
import numpy as np

from touchline.shared.arrays import Flags, Floats
from touchline.shared.football.formats import sizes_of
from touchline.shared.geometry.camera import Camera
from touchline.v1.football_pb2 import Pitch

NET_DEPTH_M = 2.4


@dataclass(frozen=True)
class Goal:
    camera: Camera
    line_m: float
    """The goal line's x."""
    width_m: float
    height_m: float

    def depth_m(self, points_m: Floats) -> Floats:
        return np.asarray(np.sign(self.line_m) * points_m[..., 0] - abs(self.line_m))

    def outlines(self, pixels: Floats) -> Flags:
        """Whether each pixel lies within the frame and the net, as the camera sees them."""
        back_m, side_m = self.line_m + np.sign(self.line_m) * NET_DEPTH_M, self.width_m / 2 + 0.3
        corners_m = np.stack(np.meshgrid([self.line_m, back_m], [-side_m, side_m], [-0.2, self.height_m + 0.2]), -1)
        if not (self.camera.depth_m(corners_m) > 1).all():
            return np.zeros(len(pixels), bool)
        hull = cv2.convexHull(self.camera.project(corners_m.reshape(-1, 3)).astype(np.float32))
        return np.array([cv2.pointPolygonTest(hull, pixel, False) >= 0 for pixel in pixels.tolist()], bool)


def goals_of(camera: Camera, pitch: Pitch) -> list[Goal]:
    sizes = sizes_of(pitch)
    return [Goal(camera, side * pitch.length_m / 2, sizes.goal_width_m, sizes.goal_height_m) for side in (-1, 1)]
