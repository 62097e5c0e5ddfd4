"""One model's answer for one picture, from the command line; and where the models come from."""

import json
import zipfile

import cv2
import numpy as np
import pytest

from simulator import body, figures
from simulator.sprites import Kit, Look
from simulator.view import View
from tests.commands import refusal, touchline
from touchline.errors import InputError
from touchline.shared.geometry.bearings import apart_deg
from touchline.shared.vision import landmark_models
from touchline.shared.vision.skeleton import Joint

FACING_DEG = 310


def portrait(path):
    """A rendered runner. Returns the true pixels of their joints."""
    joints = body.placed(body.stride(1.0, 4.0), np.zeros(2), np.radians(FACING_DEG), 1.8)
    pixels, depths = View((0, -25, 3), (0, 0, 0.9), 2800, 640, 360).project(joints)
    picture = np.full((360, 640, 3), (60, 130, 80), np.uint8)
    figures.player(
        pixels, depths, 112, Look(Kit((40, 35, 200), (235, 235, 235), (40, 35, 200))), figures.Style()
    ).paste_on(picture)
    cv2.imwrite(str(path), picture)
    return pixels


def answer(command, path, *options):
    done = touchline(command, path, *options, cwd=path.parent)
    assert done.returncode == 0, done.stderr
    assert (cv2.imread(str(path.with_name(f"{path.stem}-{command}.png"))) != cv2.imread(str(path))).any()
    return json.loads(done.stdout)


def test_each_command_draws_its_answer(tmp_path):
    truth = portrait(path := tmp_path / "runner.jpg")
    (box,) = answer("detect", path)["people"]
    assert box["bottom"] == pytest.approx(truth[:, 1].max(), abs=12)
    points = np.reshape(answer("pose", path)["skeletons"][0]["points_px"], (-1, 2))
    assert points[Joint.KNEE] == pytest.approx(truth[body.Joint.LEFT_KNEE], abs=8)
    assert abs(apart_deg(answer("orientation", path)["facings"][0]["direction_deg"], FACING_DEG)) < 25
    (gaze,) = answer("gaze", path)["gazes"]
    assert gaze["level"] == "GAZE_LEVEL_BODY" and abs(apart_deg(gaze["direction_deg"], FACING_DEG)) < 30


@pytest.mark.parametrize(("scale", "level"), [(1.5, "GAZE_LEVEL_EYES"), (0.4, "GAZE_LEVEL_HEAD")])
def test_gaze_reaches_the_level_that_a_real_face_allows(data, tmp_path, scale, level):
    face = cv2.imread(str(next((data / "head-pose").glob("person04*[0-9]+0+15.jpg"))))
    cv2.imwrite(str(path := tmp_path / "face.png"), cv2.resize(face, None, fx=scale, fy=scale))
    (gaze,) = [gaze for gaze in answer("gaze", path)["gazes"] if "face_px" in gaze]
    assert gaze["level"] == level and 235 < gaze["direction_deg"] < 272


def test_what_is_no_picture_and_what_would_be_overwritten_is_refused(tmp_path):
    (tmp_path / "notes.png").write_text("not a picture")
    cv2.imwrite(str(tmp_path / "huge.png"), np.zeros((9000, 9000), np.uint8))
    for name in ("notes.png", "huge.png"):
        assert "is not a JPEG, PNG, HEIC, WebP or AVIF picture" in refusal(touchline("detect", tmp_path / name))
    assert "not the picture itself" in refusal(touchline("pose", tmp_path / "huge.png", "--out", tmp_path / "huge.png"))


def test_pose_needs_no_download(tmp_path):
    truth = portrait(path := tmp_path / "runner.png")
    points = np.reshape(answer("pose", path, "--models", tmp_path)["skeletons"][0]["points_px"], (-1, 2))
    assert points[Joint.SHOULDER] == pytest.approx(truth[body.Joint.LEFT_SHOULDER], abs=10)


def test_a_wheel_with_another_checksum_is_not_unpacked(tmp_path):
    with zipfile.ZipFile(tmp_path / "other.whl", "w") as wheel:
        wheel.writestr(f"mediapipe/{landmark_models.POSE}", "something else")
    with pytest.raises(InputError, match="SHA-256"):
        landmark_models.unpack(tmp_path / "other.whl", tmp_path / "models")
    assert not (tmp_path / "models").exists()


def test_offside_says_what_a_picture_with_no_lines_lacks(tmp_path):
    portrait(tmp_path / "runner.webp")
    assert "It needs two across" in refusal(touchline("offside", tmp_path / "runner.webp", "--out", tmp_path))
