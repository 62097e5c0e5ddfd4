"""Places a player's joints on the pitch, and finds the foremost part that may score (Law 11.1)."""

import math

import numpy as np

from touchline.shared.arrays import Floats
from touchline.shared.geometry.camera import Camera
from touchline.shared.limits import REACH_ERROR_M
from touchline.shared.vision import outlines
from touchline.shared.vision.skeleton import Joint, Pose
from touchline.v1 import football_pb2 as football
from touchline.v1.situation_pb2 import Body

# Each joint that may score, its part, and the flesh around it. Elbows, wrists and knuckles count for nobody.
_SCORING = (
    (Joint.EAR, football.BODY_PART_HEAD, 0.07),
    (Joint.SHOULDER, football.BODY_PART_SHOULDER, outlines.SHOULDER_M + 0.01),
    (Joint.HIP, football.BODY_PART_TRUNK, 0.1),
    (Joint.KNEE, football.BODY_PART_LEG, 0.065),
    (Joint.HEEL, football.BODY_PART_FOOT, 0.02),
    (Joint.TOE, football.BODY_PART_FOOT, 0.02),
)
# The model overstates depths, and is unsure of them.
DEPTH_SHARE = 0.6
DEPTH_ERROR_M = 0.12
# Limbs that put the front further than this from where the box did are doubted by the excess.
AGREES_WITH_BOX_M = 0.15


def on_pitch(pose: Pose, camera: Camera, standing_m: Floats) -> Floats:
    """Each joint lies on its own ray, about as far from the camera as the player stands. So a head or a raised
    foot is placed at its height, and not on the grass behind it."""
    rays = camera.rays(pose.points_px)
    ahead = (standing_m - camera.position_m[:2]) / np.hypot(*(standing_m - camera.position_m[:2]))
    ranges_m = (standing_m - camera.position_m[:2]) @ ahead / (rays[:, :2] @ ahead)
    depths_m = DEPTH_SHARE * pose.places_m[:, 2] / np.maximum(rays[:, :2] @ ahead, 0.5)
    return np.asarray(
        camera.position_m + rays * (ranges_m + depths_m - depths_m[Joint.ANKLE : Joint.ANKLE + 2].mean() / 2)[:, None]
    )


def add_parts(body: Body, pose: Pose, camera: Camera, direction: int) -> None:
    joints = np.array([joint + side for joint, _, _ in _SCORING for side in (0, 1)])
    placed = on_pitch(pose, camera, np.array([body.x_m, body.y_m]))[joints]
    fronts_m = direction * placed[:, 0] + np.repeat([flesh_m for _, _, flesh_m in _SCORING], 2)
    end_on = abs(float(camera.rays(pose.middle_px(Joint.HIP))[0]))
    errors_m = np.hypot(pose.errors_px[joints] / pose.px_per_m * math.sqrt(1 - end_on**2), DEPTH_ERROR_M * end_on)
    # A doubtful limb may be the foremost although it was seen behind.
    front_m = fronts_m.max()
    error_m = max((fronts_m + 2 * errors_m).max() - front_m, front_m - (fronts_m - 2 * errors_m).max()) / 2
    odd_m = max(abs(front_m - direction * body.x_m - body.reach_m) - AGREES_WITH_BOX_M, 0.0)
    standing_m = math.sqrt(max(body.error_m**2 - REACH_ERROR_M**2, 0))
    body.error_m = round(math.hypot(standing_m, error_m, odd_m / 1.5), 3)
    parts = np.repeat([part for _, part, _ in _SCORING], 2)
    for part in dict.fromkeys(part for _, part, _ in _SCORING):
        body.parts.add(part=part, x_m=round(direction * fronts_m[parts == part].max(), 3))
