"""Cameras from exact paint, where the net's rough places or names mislead."""

from dataclasses import replace

import numpy as np
import pytest

from simulator.view import View
from tests.views import camera_of
from touchline.shared.geometry.calibration import statures
from touchline.shared.geometry.calibration.model import model_of
from touchline.shared.geometry.calibration.panning import Shot
from touchline.shared.geometry.calibration.sightings import PitchSighting
from touchline.shared.geometry.calibration.stands import SIZE, main_stand
from touchline.shared.geometry.motion import Motion
from touchline.shared.observations import Frame
from touchline.v1.football_pb2 import Pitch
from touchline.v1.setup_pb2 import Camera

PITCH = Pitch(length_m=105, width_m=68)


def people_in(camera, *places_m):
    feet, heads = (camera.project(np.array([(*place, z_m) for place in places_m])) for z_m in (0.0, 1.8))
    return np.column_stack([heads[:, 0] - 9, heads[:, 1], feet[:, 0] + 9, feet[:, 1], np.ones(len(feet))])


def sighting_by(camera):
    model, rng = model_of(PITCH), np.random.default_rng(0)
    ends_m = model.steps.at(np.array([105.0, 68.0]))
    points_m, names = np.linspace(ends_m[:, 0], ends_m[:, 1], 5).reshape(-1, 3), np.tile(model.step_lines, 5)
    shown, places_px = camera.shows(points_m), rng.uniform((0, 400), (1280, 720), (20, 2))
    return PitchSighting(camera.project(points_m[shown]), names[shown], places_px, rng.normal((-42, 0), 4, (20, 2)))


@pytest.mark.parametrize(("position_m", "focal_px"), [((60, 1, 15), 14000), ((5, -1, 6), 6000)])
def test_a_long_lens_behind_the_taker_is_found_from_the_posts(position_m, focal_px):
    true = camera_of(View(position_m, (-46, 0, 0), focal_px, 1280, 720))
    frame = Frame(pitch=sighting_by(true), people=people_in(true, (-52.4, 0), (-41, 1)))
    found = Shot([frame], Camera(width=1280, height=720), PITCH).follow(0).camera
    keeper_m = np.array([[-52.2, 1, 0]])
    assert found.at_height(true.project(keeper_m)) == pytest.approx(keeper_m, abs=0.1)


@pytest.mark.parametrize(("height_m", "is_absurd"), [(15, False), (3, True), (40, True)])
def test_a_camera_that_makes_dolls_or_giants_of_everyone_is_absurd(height_m, is_absurd):
    true, fitted = (camera_of(View((60, 0, z_m), (-46, 0, 0), 14000, 1280, 720)) for z_m in (15, height_m))
    people = people_in(true, (-46, 0), (-45, 1))
    people[:, 1] = people[:, 3] - (people[:, 3] - people[:, 1]) * height_m / 15
    assert statures.are_absurd(fitted, people, PITCH) == is_absurd


def seen_from_the_stand():
    true = camera_of(View((0, -60, 18), (42, 5, 0), 2000, 1280, 720))
    seen = sighting_by(true)
    return true, replace(seen, places_m=true.at_height(seen.places_px)[:, :2])


def test_frames_in_which_the_net_took_one_end_for_the_other_are_renamed_by_one_in_which_it_did_not():
    true, seen = seen_from_the_stand()
    is_right_end = (seen.markings >= 4) & (seen.markings < 12)
    mistaken = replace(seen, markings=seen.markings + 8 * is_right_end, places_m=seen.places_m * (-1, 1))
    still = Motion(np.eye(3), np.array([640.0, 360]), np.array([300.0, 150]))
    frames = [Frame(pitch=one, motion=still) for one in (seen, *[mistaken] * 4)]
    found = Shot(frames, Camera(width=1280, height=720), PITCH).follow(3).camera
    assert found.position_m == pytest.approx(true.position_m, abs=1)


def test_a_fence_that_is_taken_for_the_touchline_leaves_room_for_the_penalty_area():
    true, seen = seen_from_the_stand()
    paint_px, is_touchline = seen.paint_px.copy(), seen.markings == 0
    paint_px[is_touchline] = true.project(true.at_height(paint_px[is_touchline]) * (1, 19 / 34, 1))
    unknown = Pitch(length_m=105, width_m=44, length_error_m=10, width_error_m=7)
    shot = Shot([Frame(pitch=replace(seen, paint_px=paint_px))], Camera(width=1280, height=720), unknown)
    assert shot._alone(0, main_stand(unknown)).solution.stand[SIZE][1] > 40.32
