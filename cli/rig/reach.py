"""The smallest offside margin that a rig can call at each spot on the pitch."""

from dataclasses import dataclass

import numpy as np

from touchline.services.decision.inquiry import DEVIATIONS_95
from touchline.services.tracking.ball.contacts import BEST_TIMING_S
from touchline.services.tracking.people.traces import place
from touchline.shared.arrays import Floats
from touchline.shared.football.formats import sizes_of
from touchline.shared.football.pitch import BALL_RADIUS_M
from touchline.shared.geometry.camera import Camera, on_grass
from touchline.shared.limits import REACH_ERROR_M
from touchline.v1.football_pb2 import Pitch

CELL_M = 2.5
# The case that is mapped: a defender this far across the pitch, and the two passing each other at this speed.
ACROSS_M = 15.0
CLOSING_MPS = 5.0
# The share of one sighting's error that is left after smoothing a track.
SMOOTHED_SHARE = 0.8
SMALLEST_BALL_PX = 3.5


@dataclass(frozen=True)
class Reach:
    points_m: Floats
    margins_m: Floats
    """Infinite where no camera shows the spot, or where the ball is too small to see."""
    ball_px: Floats
    """Zero where no camera shows the spot."""
    errors_m: dict[str, Floats]
    """One standard deviation from each source."""


def _errors_m(camera: Camera, points_m: Floats, player_height_m: float) -> tuple[Floats, Floats]:
    """Of one player's x from the pixels, and of the difference between two players' from the calibration."""
    feet, heads = (camera.project(on_grass(points_m, z_m)) for z_m in (0, player_height_m))
    tall_px, across_px = np.abs(feet[:, 1] - heads[:, 1]), (feet[:, 0] + heads[:, 0]) / 2
    edges = np.column_stack([across_px - tall_px / 6, feet[:, 1] - tall_px, across_px + tall_px / 6, feet[:, 1]])
    placed = place(camera, edges, edges, np.ones(len(edges), bool), player_height_m)
    pixels_m = SMOOTHED_SHARE * np.sqrt(placed.covariances[:, 0, 0])
    others_m = points_m - np.where(points_m[:, 1:] > 0, 1, -1) * (0, ACROSS_M)
    apart = camera.ground_errors_m(on_grass(points_m)) - camera.ground_errors_m(on_grass(others_m))
    return pixels_m, np.hypot(np.linalg.norm(apart[:, 0], axis=1), 2**0.5 * camera.misfit_m)


def reach_of(cameras: list[Camera], pitch: Pitch) -> Reach:
    """At each spot, the best camera's. The errors are the ones that tracking itself would give."""
    sides = [np.arange(CELL_M / 2 - size / 2, size / 2, CELL_M) for size in (pitch.length_m, pitch.width_m)]
    points_m = np.stack(np.meshgrid(*sides), -1).reshape(-1, 2)
    best, ball_px = np.full((2, len(points_m)), np.inf), np.zeros(len(points_m))
    for camera in cameras:
        inside = np.flatnonzero(camera.shows(on_grass(points_m)))
        if len(inside):
            errors = np.array(_errors_m(camera, points_m[inside], sizes_of(pitch).player_height_m)) * [[2**0.5], [1]]
            better = np.hypot(*errors) < np.hypot(*best[:, inside])
            best[:, inside[better]] = errors[:, better]
            size_px = camera.lens.focal_px * 2 * BALL_RADIUS_M / camera.depth_m(on_grass(points_m[inside]))
            ball_px[inside] = np.maximum(ball_px[inside], size_px)
    errors_m = {"pixels": best[0], "calibration": best[1]}
    errors_m["limbs"] = np.full(len(points_m), 2**0.5 * REACH_ERROR_M)
    errors_m["timing"] = np.full(len(points_m), 1.5 * BEST_TIMING_S * CLOSING_MPS)
    margins_m = DEVIATIONS_95 * np.linalg.norm(list(errors_m.values()), axis=0)
    return Reach(points_m, np.where(ball_px >= SMALLEST_BALL_PX, margins_m, np.inf), ball_px, errors_m)


def advice(reach: Reach, cameras: list[Camera]) -> list[str]:
    lines, shown = [], reach.ball_px > 0
    if shown.mean() < 0.95:
        lines.append(f"{1 - shown.mean():.0%} of the pitch is out of view. Widen the view, pan, or add a camera.")
    if small := (reach.ball_px[shown] < SMALLEST_BALL_PX).mean() if shown.any() else 0:
        lines.append(
            f"The ball is too small to see over {small:.0%} of the view. Film at a higher resolution, or zoom in."
        )
    callable_ = np.isfinite(reach.margins_m)
    if not callable_.any():
        return lines
    worst = callable_ & (reach.margins_m >= np.percentile(reach.margins_m[callable_], 75))
    cause = max(reach.errors_m, key=lambda name: float(np.median(reach.errors_m[name][worst])))
    height_m = max(camera.position_m[2] for camera in cameras)
    remedy = {
        "pixels": f"Distance along the line of sight is the largest error. Raise the camera from its {height_m:.0f} m, "
        "move it to a touchline, level with the play, or film at a higher resolution.",
        "calibration": "The calibration is the largest error. Click more landmarks, out to the picture's edges, "
        "and add checkerboard pictures.",
    }
    return [
        *lines,
        remedy.get(cause, "The rig is not the limit: what remains is where the limbs are, and the moment of the pass."),
    ]
