"""Turns a point that an official placed, in a picture or on the plan, into a place on the pitch."""

import numpy as np

from touchline.errors import NotReadyError
from touchline.shared.archive.replay import Replay
from touchline.shared.arrays import Floats
from touchline.shared.football.pitch import outside_m
from touchline.shared.geometry.camera import Camera
from touchline.shared.platform.checks import require
from touchline.v1.correction_pb2 import BodyPoint
from touchline.v1.setup_pb2 import MatchSetup

FURTHEST_OUTSIDE_M = 15.0
CLICK_ERROR_PX = 1.5
PLAN_ERROR_M = 0.1


def camera_of(setup: MatchSetup, replay: Replay, point: BodyPoint, time_s: float) -> Camera:
    require(0 <= point.pixel.camera < len(setup.cameras), "point.pixel.camera", "is not one of the match's cameras")
    second = replay.holding(time_s)
    camera = second.camera_at(setup, point.pixel.camera, time_s) if second else None
    if camera is None:
        raise NotReadyError(
            "That camera is not calibrated at this moment, so a point in its picture has no place. Place it "
            "on the pitch instead."
        )
    return camera


def pixel_of(point: BodyPoint) -> Floats:
    return np.array([point.pixel.u_px, point.pixel.v_px])


def on_grass_m(
    setup: MatchSetup, replay: Replay, point: BodyPoint, time_s: float, z_m: float = 0.0
) -> tuple[float, float]:
    place = np.array([point.place.x_m, point.place.y_m])
    if point.HasField("pixel"):
        place = camera_of(setup, replay, point, time_s).at_height(pixel_of(point), z_m)[:2]
    require(outside_m(setup.pitch, place) < FURTHEST_OUTSIDE_M, "point", "is far off the pitch")
    return float(place[0]), float(place[1])


def error_m(setup: MatchSetup, replay: Replay, point: BodyPoint, time_s: float) -> float:
    """One standard deviation along x, for a point on the grass."""
    if not point.HasField("pixel"):
        return PLAN_ERROR_M
    return float(
        CLICK_ERROR_PX * np.linalg.norm(camera_of(setup, replay, point, time_s).metres_per_pixel(pixel_of(point))[0])
    )


def beside_m(
    setup: MatchSetup, replay: Replay, point: BodyPoint, time_s: float, standing_m: Floats
) -> tuple[float, float]:
    """The x of a part at any height of someone who stands there, and one standard deviation of what that assumes."""
    if not point.HasField("pixel"):
        return point.place.x_m, PLAN_ERROR_M
    camera = camera_of(setup, replay, point, time_s)
    ray, ahead = camera.rays(pixel_of(point)), standing_m - camera.position_m[:2]
    range_m = float(ahead @ ahead / max(float(ray[:2] @ ahead), 1e-3))
    placed = camera.position_m + ray * range_m
    require(
        np.hypot(*(placed[:2] - standing_m)) < 3 and -1.5 < placed[2] < 4,
        "point",
        f"is too far from track {point.track} to be a part of them",
    )
    return float(placed[0]), float(np.hypot(CLICK_ERROR_PX * range_m / camera.lens.focal_px, 0.2 * ray[0]))
