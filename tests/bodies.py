"""Joints and close looks as a perfect pose model would give them, so that tests need no rendering."""

import numpy as np

from simulator import body, figures, incidents
from simulator.raycast import frame, unit
from touchline.shared.vision.skeleton import JOINTS, Pose
from touchline.v1.bodies_pb2 import PURPOSE_ARM, CloseLook

FACE_M = np.array([(0.1, 0, -0.02), (0.08, 0.03, 0.02), (0.08, -0.03, 0.02), (0, 0.075, 0), (0, -0.075, 0)])


def pose_of(joints, view, error_m=0.03):
    left, right = joints[3:10], joints[10:17]
    face = joints[0] + FACE_M @ frame(joints[0] - joints[1], left[0] - right[0]).T
    extras = [[side[2] + unit(side[2] - side[1]) * figures.HAND_M / 2, side[6], side[5]] for side in (left, right)]
    limbs = np.stack([np.vstack([left[:6], extras[0]]), np.vstack([right[:6], extras[1]])], 1).reshape(-1, 3)
    points = np.vstack([face, limbs])
    pixels, depths = view.project(points)
    errors_px = np.full(JOINTS, error_m * view.focal_px / depths.mean())
    return Pose(pixels, errors_px, (points - joints[body.Joint.PELVIS]) @ view.rotation.T)


def look_at(kind, track, time_s, seed=1, height_px=200, slowed=1, camera=0):
    """A scripted incident whose contact is at `time_s`."""
    incident, shot, view = incidents.script(np.random.default_rng(seed), kind, height_px)
    look = CloseLook(track=track, camera=camera, purpose=PURPOSE_ARM, time_s=time_s, kit_shared=True)
    look.skeleton.CopyFrom(pose_of(incident.joints(incidents.CONTACT_S), view).skeleton())
    for number, since_s in enumerate(np.arange(-0.5, 0.1, 0.06)):
        pose = pose_of(incident.joints(incidents.CONTACT_S + since_s), view)
        look.frames.append(number)
        look.times_s.append(time_s + since_s * slowed)
        look.skeletons.append(pose.skeleton())
        look.boxes_px.extend([*pose.points_px.min(0) - 10, *pose.points_px.max(0) + 10])
        look.pans_px.extend([0, 0])
        look.ball.path_px.extend(view.project(shot.at(incidents.CONTACT_S + since_s))[0])
    (before, centre, after), depths = view.project(
        np.array([shot.at(incidents.CONTACT_S + s) for s in (-0.01, 0, 0.01)])
    )
    ball, px_per_m = look.ball, view.focal_px / depths[1]
    ball.centre_px.extend(centre)
    ball.coming_mps.extend((centre - before) / 0.01 / px_per_m / slowed)
    ball.going_mps.extend((after - centre) / 0.01 / px_per_m / slowed)
    ball.radius_px, ball.error_px, ball.turned, ball.range_m = 0.11 * px_per_m, 1, kind != "near miss", depths[1]
    ball.followed_s, ball.from_touch = (incidents.CONTACT_S - shot.struck_s) * slowed, True
    ball.fall_mps2, ball.fall_error_mps2 = 9.81 / slowed**2, 1
    ball.growth_per_s, ball.growth_error_per_s = np.log(depths[0] / depths[1]) / 0.01 / slowed, 0.02 / slowed
    return look
