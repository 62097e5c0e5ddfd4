"""The geometry of bodies: outlines, patches, directions, and limbs on the pitch."""

from dataclasses import replace

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.gaze import eye_turns_deg
from simulator import body
from simulator.view import View
from tests.bodies import pose_of
from tests.staged import setup_for
from touchline.services.coordinator.match import facing
from touchline.services.coordinator.offside import limbs
from touchline.services.coordinator.record import bearings_in
from touchline.services.pose import sequences
from touchline.services.pose.hands import forearm_px
from touchline.shared.archive.seconds import Second
from touchline.shared.geometry import bearings
from touchline.shared.geometry.camera import Camera
from touchline.shared.vision import outlines
from touchline.shared.vision.patches import Patch
from touchline.shared.vision.skeleton import LEFT, MIRRORED, Joint, Pose
from touchline.v1.football_pb2 import BODY_PART_ARM
from touchline.v1.pipeline_pb2 import Scene
from touchline.v1.situation_pb2 import Body

seeds, angles = st.integers(0, 10**6), st.floats(0, 360)
VIEW = View((15.0, -55.0, 18.0), (22.0, -5.0, 0.0), 2300)
SETUP = setup_for(VIEW)
CAMERA = Camera.of(SETUP.cameras[0])


@given(seeds)
def test_the_separating_axis_test_agrees_with_clipping(seed):
    rng = np.random.default_rng(seed)
    a, b = (cv2.convexHull((rng.normal(0, 10, (7, 2)) + rng.normal(0, 12, 2)).astype(np.float32))[:, 0] for _ in "ab")
    assert (outlines.gap_px(a, b) < 0) == (cv2.intersectConvexConvex(a, b)[0] > 0)
    assert outlines.gap_px(a, b) == outlines.gap_px(b, a)


@given(seeds)
def test_a_patch_maps_what_it_cut_back_to_where_it_was(seed):
    rng, picture = np.random.default_rng(seed), np.zeros((400, 400, 3), np.uint8)
    patch, spot = Patch(rng.uniform(180, 220, 2), rng.uniform(90, 300), rng.uniform(-3, 3)), rng.integers(190, 210, 2)
    picture[spot[1] - 3 : spot[1] + 3, spot[0] - 3 : spot[0] + 3] = 255
    cut = patch.cut(picture, 64)[..., 0].astype(float)
    middle = (np.indices(cut.shape)[::-1] * cut).sum((1, 2)) / cut.sum() + 0.5
    assert patch.to_picture(middle / 64) == pytest.approx(spot, abs=0.35)


@given(angles, angles)
def test_a_soft_label_turns_and_reads_back_across_the_ring(angle_deg, by_deg):
    found_deg, error_deg = bearings.best_deg(bearings.turned(bearings.around(angle_deg, 12.0), by_deg))
    assert abs(bearings.apart_deg(found_deg, angle_deg + by_deg)) < 0.5
    assert 11 < error_deg < 15


def runner(facing_deg, at_m=(28.0, 0.0), phase=1.0):
    return body.placed(body.stride(phase, 6.0), np.array(at_m), np.radians(facing_deg), 1.8)


@given(angles, st.floats(8, 40))
def test_facing_is_compensated_for_where_the_camera_looks_from(facing_deg, x_m):
    joints = runner(facing_deg, (x_m, 0))
    pose = pose_of(joints, replace(VIEW, target_m=tuple(joints[2])))
    turn_deg = bearings.picture_to_pitch_deg(CAMERA, VIEW.project(joints[2])[0])
    assert abs(bearings.apart_deg(pose.facing_deg + turn_deg, facing_deg)) < 3


def front(joints, direction, pose=None):
    made = Body(x_m=joints[2, 0], y_m=joints[2, 1], reach_m=0.4, error_m=0.1)
    limbs.add_parts(made, pose or pose_of(joints, VIEW), CAMERA, direction)
    return max(direction * part.x_m for part in made.parts), made


@given(angles, st.floats(0, 6.3), st.floats(5, 45), st.sampled_from([-1, 1]))
def test_the_foremost_part_is_found_at_its_own_height(facing_deg, phase, x_m, direction):
    joints = runner(facing_deg, (x_m, 5), phase)
    front_m, made = front(joints, direction)
    assert front_m == pytest.approx(body.front_m(joints, direction), abs=0.12)
    assert BODY_PART_ARM not in {part.part for part in made.parts}


def test_an_outstretched_arm_moves_no_line_and_a_doubtful_leg_widens_the_interval():
    joints = runner(0)
    front_m, made = front(joints, 1)
    pointing = joints.copy()
    pointing[[body.Joint.LEFT_ELBOW, body.Joint.LEFT_WRIST], 0] += (0.6, 1.2)
    assert front(pointing, 1)[0] == front_m
    doubtful = pose_of(joints, VIEW)
    doubtful.errors_px[Joint.TOE : Joint.TOE + 2] *= 12
    assert front(joints, 1, doubtful)[1].error_m > 3 * made.error_m


def test_the_arm_begins_below_the_armpit():
    joints = body.placed(body.stride(0, 0), np.array([22.0, -5]), -np.pi / 2, 1.8)
    pose = pose_of(joints, replace(VIEW, position_m=(22.0, -30.0, 1.5), focal_px=5000))
    parts = {limb.name: limb.corners_px[:, 1] for limb in outlines.limbs(pose)}
    below_shoulder_m = (parts["left upper arm"].min() - pose.points_px[Joint.SHOULDER, 1]) / pose.px_per_m
    assert 0.09 < below_shoulder_m < 0.15
    assert parts["left shoulder"].max() == pytest.approx(parts["left upper arm"].min(), abs=0.04 * pose.px_per_m)


def test_a_mask_gives_a_free_forearm_its_width():
    pose, patch, mask = (
        pose_of(runner(0), replace(VIEW, focal_px=12000, target_m=(28, 0, 1))),
        Patch(np.array([960, 540]), 512),
        np.zeros((256, 256)),
    )
    ends = (patch.to_shares(pose.points_px[[Joint.ELBOW, Joint.WRIST]]) * 256).round().astype(int).tolist()
    assert forearm_px(cv2.line(mask, *ends, 1, 10), patch, pose, LEFT) == pytest.approx(11, abs=2)
    assert forearm_px(mask + 1, patch, pose, LEFT) == 0


def test_smoothing_mends_swapped_sides_and_doubts_a_stray_joint():
    times_s = np.arange(7) / 25
    truth = [pose_of(runner(0, phase=1 + time_s), VIEW) for time_s in times_s]
    read = [Pose(pose.points_px.copy(), pose.errors_px, pose.places_m) for pose in truth]
    read[5] = Pose(read[5].points_px[MIRRORED], read[5].errors_px, read[5].places_m)
    read[3].points_px[Joint.WRIST] += 25
    people = np.array([[*pose.points_px.min(0) - 3, *pose.points_px.max(0) + 3] for pose in truth])
    smooth = sequences.smoothed(read, times_s, people, 1.0)
    assert max(np.abs(a.points_px - b.points_px).max() for a, b in zip(smooth, truth, strict=True)) < 4
    assert smooth[3].errors_px[Joint.WRIST] > 2 * smooth[3].errors_px[Joint.ELBOW]


def fused(speed_mps, *crops_deg):
    scene, times_s = Scene(), np.arange(25) / 25
    scene.window.span.end_s = 1
    scene.window.times_s.extend(times_s)
    scene.window.people.add(id="1", x_m=times_s * 0, y_m=times_s * speed_mps)
    for place, crop_deg in enumerate(crops_deg):
        scene.bearings.add(track="1", time_s=(place + 0.5) / len(crops_deg), belief=bearings.around(crop_deg, 15.0))
    found = facing.fused(SETUP, Second.of(scene.window), bearings_in(scene), {})["1"]
    return found.angles_deg[12], found.errors_deg[12]


def test_facing_is_fused_from_crops_and_running():
    assert fused(0, 200, 205, 20, 195, 200)[0] == pytest.approx(200, abs=12)
    assert fused(7)[0] == pytest.approx(90, abs=5)
    assert fused(2, 270, 270, 270, 270)[0] == pytest.approx(270, abs=5)
    assert fused(0)[1] > 80 > 35 > fused(0, 10, 10, 10, 10)[1]


def test_the_iris_turns_the_right_way_by_about_the_right_amount_on_rendered_eyes():
    truths, turns = eye_turns_deg(24)
    assert len(turns) > 20
    for true_deg, found_deg in zip(truths.T, turns.T, strict=True):
        scale, offset_deg = np.polyfit(true_deg, found_deg, 1)
        assert 0.7 < scale < 1.3 and abs(offset_deg) < 3
