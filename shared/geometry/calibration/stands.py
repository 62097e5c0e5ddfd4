"""What is believed of where a camera stands, of its lens and of the pitch's size, and first guesses at a pose."""

from dataclasses import dataclass

import cv2
import numpy as np
from scipy.spatial.transform import Rotation

from touchline.shared.arrays import Floats
from touchline.shared.geometry.camera import on_grass
from touchline.v1.football_pb2 import Pitch

NUMBERS = 6
POSITION = slice(0, 3)
K1 = 3
SIZE = slice(4, 6)
LEAST_SIZE_ERROR_M = 0.01
LOWEST_M = 1.0
FOCALS_PX = (450.0, 900.0, 1800.0, 3600.0)
"""From an action camera to a long lens, for a picture 1280 wide."""
FOCAL_RANGE_PX = (350.0, 20_000.0)
"""The longest fills the picture with a goal from the other end."""


@dataclass(frozen=True)
class Stand:
    """x, y and z, the lens term k1, and the pitch's length and width."""

    mean: Floats
    information: Floats

    @staticmethod
    def around(position_m: Floats, errors_m: Floats, k1: float, k1_error: float, pitch: Pitch) -> "Stand":
        size_errors_m = np.maximum([pitch.length_error_m, pitch.width_error_m], LEAST_SIZE_ERROR_M)
        errors = np.array([*errors_m, k1_error, *size_errors_m])
        return Stand(np.array([*position_m, k1, pitch.length_m, pitch.width_m]), np.diag(errors**-2))


def main_stand(pitch: Pitch) -> Stand:
    """Where a stadium's main camera is."""
    return Stand.around(np.array([0.0, -60.0, 18.0]), np.array([25.0, 18.0, 10.0]), 0.0, 0.03, pitch)


def anywhere(position_m: Floats, pitch: Pitch) -> Stand:
    """Centred on a first guess, and so wide that it only keeps the fit finite."""
    errors_m = np.array([15.0, 15.0, 3.0]) + 0.3 * position_m[2]
    return Stand.around(position_m, errors_m, 0.0, 0.08, pitch)


def guessed_positions(pixels: Floats, places_m: Floats) -> list[Floats]:
    """For each of several lenses, where a camera would stand that shows those places at those pixels."""
    found: list[Floats] = []
    for focal_px in FOCALS_PX if np.linalg.matrix_rank(places_m - places_m.mean(0), 0.5) == 2 else ():
        solved, turn, shift = cv2.solvePnP(
            on_grass(places_m), pixels / focal_px, np.eye(3), None, flags=cv2.SOLVEPNP_SQPNP
        )
        if solved and np.isfinite(turn).all():
            x_m, y_m, z_m = -cv2.Rodrigues(turn)[0].T @ shift.ravel()
            found.append(np.array([x_m, y_m, max(abs(z_m), 1.5 * LOWEST_M)]))
    return found


def aimed_pose(pixels: Floats, points_m: Floats, position_m: Floats) -> Floats:
    """Level, and turned and zoomed so that the points fall about right."""
    towards = points_m - position_m
    towards /= np.linalg.norm(towards, axis=1, keepdims=True)
    middle = towards.mean(0) / np.linalg.norm(towards.mean(0))
    focal_px = np.clip(pixels.std(0).sum() / max((towards @ _level(middle)[:2].T).std(0).sum(), 1e-3), *FOCAL_RANGE_PX)
    forward = middle - pixels.mean(0) / focal_px @ _level(middle)[:2]
    return np.append(Rotation.from_matrix(_level(forward / np.linalg.norm(forward))).as_rotvec(), np.log(focal_px))


def _level(forward: Floats) -> Floats:
    right = np.cross(forward, (0, 0, 1))
    right /= np.linalg.norm(right) + 1e-12
    return np.array([right, np.cross(forward, right), forward])
