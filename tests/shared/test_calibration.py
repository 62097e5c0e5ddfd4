from pathlib import Path

import cv2
import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from simulator import ground
from simulator.view import View
from tests.commands import SAMPLE_LANDMARKS
from touchline.errors import InputError
from touchline.shared.geometry.calibration import landmarks, lens
from touchline.shared.geometry.calibration.fit import fit_camera
from touchline.v1.football_pb2 import Pitch

PITCH = Pitch(length_m=105, width_m=68)
VIEW = View((10, -55, 15), (25, -5, 0), 1400, k1=-0.1)


def clicked(view, rng=None, points=None):
    points = ground.landmarks()[view.shows(ground.landmarks())] if points is None else np.array(points, float)
    pixels = view.project(points)[0] + (rng.normal(0, 1, (len(points), 2)) if rng else 0)
    return landmarks.Landmarks(Path("marks.csv"), points[:, :2], pixels, [f"line {n + 2}" for n in range(len(points))])


def fitted(marks):
    return fit_camera(marks, 1920, 1080, PITCH)


@settings(max_examples=25)
@given(st.floats(-30, 30), st.floats(8, 30), st.floats(-30, 30), st.floats(900, 2000), st.floats(-0.15, 0))
def test_the_camera_is_recovered_well_enough_to_place_heads(x, height, target, focal, k1):
    view = View((x, -60, height), (target, 0, 0), focal, k1=k1)
    assume(view.shows(ground.landmarks()).sum() >= 12)
    # Past this, the simulator's lens folds back on itself inside the picture, as no real one does.
    assume(-k1 * (np.hypot(960, 540) / focal) ** 2 < 4 / 27)
    marks = clicked(view)
    fit = fitted(marks)
    heads = np.column_stack([marks.points_m, np.full(len(marks.labels), 1.8)])
    assert fit.used.all()
    assert np.abs(fit.camera.project(heads) - view.project(heads)[0]).max() < 3
    assert fit.camera.position_m == pytest.approx(view.position_m, abs=1.0)


@given(st.floats(0, 50), st.floats(-25, 30), st.floats(0, 5))
def test_a_point_comes_back_from_its_pixel(x, y, z):
    camera, point = test_a_point_comes_back_from_its_pixel.camera, np.array([x, y, z])
    assert camera.at_height(camera.project(point), z) == pytest.approx(point, abs=0.01)


test_a_point_comes_back_from_its_pixel.camera = fitted(clicked(VIEW)).camera


def test_a_wrong_click_is_named_and_left_out():
    marks = clicked(VIEW, np.random.default_rng(0))
    marks.pixels[5] += (60, -15)
    fit = fitted(marks)
    assert np.flatnonzero(~fit.used).tolist() == [5]
    assert any(marks.name(5) in note and "left out" in note for note in fit.notes)


def test_the_stated_error_covers_the_real_one():
    point, deviations = np.array([[30.0, 10.0, 0.0]]), []
    for seed in range(30):
        camera = fitted(clicked(VIEW, np.random.default_rng(seed))).camera
        miss = camera.at_height(VIEW.project(point)[0])[0, 0] - 30
        deviations.append(miss / np.linalg.norm(camera.ground_errors_m(point)[0, 0]))
    assert 0.3 < np.std(deviations) < 1.2


def test_four_landmarks_are_enough():
    view = View((10, -55, 15), (25, -5, 0), 1400)
    fit = fitted(clicked(view, points=[(0, 34, 0), (52.5, 34, 0), (36, -20.16, 0), (0, -9.15, 0)]))
    assert fit.camera.position_m == pytest.approx(view.position_m, abs=0.5)


@pytest.mark.parametrize(
    ("points", "cause"),
    [
        ([(0, 0, 0), (36, 20.16, 0), (47, 9.16, 0)], "at least 4"),
        ([(0, y, 0) for y in (-9.15, 0, 9.15, 20, 34)], "collinear"),
        ([(0, y, 0) for y in (-9.15, 0, 9.15, 34)] + [(36, 0, 0)], "collinear"),
    ],
)
def test_landmarks_that_fix_no_camera_are_refused(points, cause):
    with pytest.raises(InputError, match=cause):
        fitted(clicked(VIEW, points=points))


def test_mirrored_landmarks_are_refused():
    marks = clicked(VIEW)
    marks.points_m[:, 1] *= -1
    with pytest.raises(InputError, match="mirrored"):
        fitted(marks)


def test_shuffled_landmarks_are_refused():
    marks = clicked(VIEW)
    np.random.default_rng(0).shuffle(marks.pixels)
    with pytest.raises(InputError, match="no camera fits"):
        fitted(marks)


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.replace(",", ";").replace(".", ","),
        lambda text: text.replace(",", "\t").upper(),
        lambda text: "\ufeffMain stand, left\r\n\r\n" + text.replace("\n", "\r\n,,,\r\n"),
        lambda text: text.replace("x_m,y_m,u_px,v_px", '"X (m)", "Y (m)", "U (px)", "V (px)"') + "-52.5,34,,\n",
    ],
)
def test_landmarks_as_spreadsheets_save_them_read_the_same(tmp_path, saved):
    (tmp_path / "marks.csv").write_text(saved(SAMPLE_LANDMARKS.read_text()), encoding="utf-8")
    read, clean = landmarks.read(tmp_path / "marks.csv"), landmarks.read(SAMPLE_LANDMARKS)
    assert (read.points_m.tolist(), read.pixels.tolist()) == (clean.points_m.tolist(), clean.pixels.tolist())


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("x_m,y_m,u_px\n1,2,3\n", "column v_px"),
        ("x_m,y_m,u_px,v_px\n1,2,3,4\n1,2,nan,4\n", "line 3: u_px"),
        ("x_m,y_m,u_px,v_px\n1,5,2,5,3,4\n", "decimal mark"),
    ],
)
def test_a_bad_landmarks_file_names_the_place(tmp_path, text, cause):
    (tmp_path / "marks.csv").write_text(text)
    with pytest.raises(InputError, match=cause):
        landmarks.read(tmp_path / "marks.csv")


def test_checkerboard_pictures_give_the_lens(tmp_path):
    rng = np.random.default_rng(0)
    grid = np.stack(np.meshgrid(np.arange(960) + 0.5, np.arange(540) + 0.5), -1)
    for index in range(8):
        view = View(
            (*rng.uniform(-5, 5, 1), rng.uniform(-8, -4), 13), (*rng.uniform(-3, 3, 1), 0, 0), 700, 960, 540, -0.15
        )
        rays = view.rays(grid)
        x, y = (view.position_m[axis] - rays[..., axis] / rays[..., 2] * 13 for axis in (0, 1))
        shade = np.tanh(12 * np.sin(np.pi * x)) * np.tanh(12 * np.sin(np.pi * y))
        cv2.imwrite(
            str(tmp_path / f"{index}.png"),
            (128 + 100 * np.where((abs(x) < 4) & (abs(y) < 3), shade, 1)).astype(np.uint8),
        )
    (tmp_path / "notes.txt").write_text("not a picture")
    belief = lens.from_checkerboard(tmp_path, 1920, 1080)
    assert np.exp(belief.mean[0]) == pytest.approx(1400, rel=0.02)
    assert belief.mean[3] == pytest.approx(-0.15 * (1101 / 1400) ** 2, abs=0.02)


def test_the_two_camera_rigs_wrong_clicks_are_found(data):
    marks = landmarks.read(data / "two-camera" / "right-landmarks.csv")
    belief = lens.from_checkerboard(data / "two-camera" / "right-checkerboard", 3072, 1728)
    fit = fit_camera(marks, 3072, 1728, PITCH, belief)
    assert {"line 12", "line 25"} <= {line for line, used in zip(marks.labels, fit.used, strict=True) if not used}
    assert np.median(fit.misses_m) < 0.3


def test_two_of_six_landmarks_swapped_are_called_a_disagreement():
    marks = clicked(
        VIEW, points=[(0, 0, 0), (0, 34, 0), (36, -20.16, 0), (36, 20.16, 0), (52.5, -9.16, 0), (52.5, 34, 0)]
    )
    marks.pixels[[2, 3]] = marks.pixels[[3, 2]]
    with pytest.raises(InputError, match="disagree"):
        fitted(marks)
