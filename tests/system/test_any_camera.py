"""Video with no set-up: moving cameras, cuts, and files as people have them."""

import json
from fractions import Fraction

import cv2
import numpy as np
import pytest

from benchmarks import broadcast, pitch_stills
from tests.clips import numbered_clip
from tests.commands import ROOT, SAMPLE, SAMPLE_LANDMARKS, SAMPLE_MATCH, decisions_in, refusal, table, touchline
from tests.refilm import refilm, sized, turned, turning

TRUTH = json.loads((ROOT / "samples" / "rendered-truth.json").read_text())["passes"]


def analysed(video, out, *options):
    done = touchline("analyse", video, *options, "--out", out)
    assert done.returncode == 0, done.stderr
    return done.stdout


def assert_the_samples_calls(out):
    decisions = decisions_in(out)
    assert [made["verdict"] for made in decisions] == ["VERDICT_NO_OFFENCE", "VERDICT_OFFENCE"]
    for made, truth in zip(decisions, TRUTH, strict=True):
        assert made["time_s"] == pytest.approx(truth["time_s"], abs=0.06)
        assert made["margin_interval"]["low_m"] < truth["margin_m"] < made["margin_interval"]["high_m"]


def test_a_fixed_camera_needs_no_landmarks(tmp_path):
    assert "is a fixed camera. The pitch was found in 100%" in analysed(SAMPLE, tmp_path)
    assert_the_samples_calls(tmp_path)


def test_a_panning_and_zooming_camera_is_followed(tmp_path):
    video = refilm(
        tmp_path / "pan.mp4", lambda picture, time_s: turned(picture, 2.2 * time_s - 6, 0, 1.12 + 0.015 * time_s)
    )
    assert "is a moving camera" in analysed(video, tmp_path, "--video")
    assert_the_samples_calls(tmp_path)


def test_six_clicks_on_a_middle_frame_carry_a_panning_camera_both_ways(tmp_path):
    def pan_deg(time_s):
        return 2.2 * time_s - 6

    video = refilm(tmp_path / "pan.mp4", lambda picture, time_s: turned(picture, pan_deg(time_s), 0, 1.12))
    marks = np.loadtxt(SAMPLE_LANDMARKS, delimiter=",", skiprows=1)[[2, 4, 6, 9, 11, 18]]
    marks[:, 2:] = cv2.perspectiveTransform(marks[None, :, 2:], turning(pan_deg(2.4), 0, 1.12))[0]
    np.savetxt(tmp_path / "clicks.csv", marks, "%.2f", ",", header="x_m,y_m,u_px,v_px", comments="")
    (tmp_path / "match.toml").write_text('[[camera]]\n[[camera.frame]]\ntime_s = 2.4\nlandmarks = "clicks.csv"\n')
    analysed(video, tmp_path / "out", "--match", tmp_path / "match.toml")
    assert_the_samples_calls(tmp_path / "out")


def test_a_bumped_camera_is_noticed_and_followed(tmp_path):
    video = refilm(
        tmp_path / "bump.mp4", lambda picture, time_s: turned(picture, 0.8, 0.4) if time_s > 2.6 else picture
    )
    assert "moved, was cut or changed its frame size at 2.6 s" in analysed(video, tmp_path, "--match", SAMPLE_MATCH)
    assert_the_samples_calls(tmp_path)


def test_a_change_of_frame_size_is_noticed(tmp_path):
    first = refilm(tmp_path / "a.ts", lambda picture, time_s: picture if time_s < 2.9 else None)
    second = refilm(tmp_path / "b.ts", lambda picture, time_s: sized(1280, 720)(picture, 0) if time_s > 2.9 else None)
    (tmp_path / "both.ts").write_bytes(first.read_bytes() + second.read_bytes())
    assert "changed its frame size at 2.9 s" in analysed(tmp_path / "both.ts", tmp_path, "--match", SAMPLE_MATCH)
    assert_the_samples_calls(tmp_path)


def test_landmarks_are_used_again_after_a_flash(tmp_path):
    video = refilm(
        tmp_path / "flash.mp4", lambda picture, time_s: picture // 2 + 127 if 0.1 < time_s < 0.15 else picture
    )
    assert "From 1 s flash.mp4 fits its landmarks again" in analysed(video, tmp_path, "--match", SAMPLE_MATCH)
    assert_the_samples_calls(tmp_path)


def test_a_second_camera_is_matched_and_timed_with_no_landmarks_and_a_stranger_left_out(tmp_path):
    late = refilm(tmp_path / "late.mp4", lambda picture, time_s: turned(picture, -3, 0, 1.1) if time_s > 0.3 else None)
    done = touchline("analyse", SAMPLE, late, numbered_clip(tmp_path / "wall.mp4"), "--out", tmp_path)
    summary = done.stdout
    assert float(summary.split("show an offset_s of ")[1][:4]) == pytest.approx(0.32, abs=0.041)
    assert "wall.mp4 was left out" in refusal(done) and "--parts" in refusal(done)
    assert_the_samples_calls(tmp_path)
    rows = [row for row in table(tmp_path / "tracks.csv") if row["time_s"] == "2.000" and row["team"]]
    assert {row["camera"] for row in rows} >= {"0", "1"}
    assert len({row["track"] for row in rows}) == 21


def test_a_camera_that_stands_still_is_not_said_to_have_moved(sample_run):
    assert "moved" not in sample_run[1]


@pytest.mark.parametrize("wipe_s", [0.001, 0.3])
def test_no_decision_spans_a_cut_or_a_wipe_and_the_teams_stay_the_same(tmp_path, wipe_s):
    def other_shot(picture, time_s):
        edge = int(np.clip((time_s - 3.5) / wipe_s, 0, 1) * 1920)
        return np.hstack([(0.7 * turned(picture, -3, -7, 1.35)[:, :edge]).astype(np.uint8), picture[:, edge:]])

    assert "The picture is cut" in analysed(refilm(tmp_path / "cut.mp4", other_shot), tmp_path)
    assert [made["verdict"] for made in decisions_in(tmp_path)] == ["VERDICT_NO_OFFENCE"]
    tracks = [row for row in table(tmp_path / "tracks.csv") if row["kind"] == "player" and row["team"]]
    before, after = ([row for row in tracks if row["frame"] == frame] for frame in ("70", "110"))
    assert {row["track"] for row in before}.isdisjoint(row["track"] for row in after)

    def furthest_back(rows):
        return min(
            (row for row in rows if row["x_m"]),
            key=lambda row: abs(float(row["x_m"]) - 28) + abs(float(row["y_m"]) + 20),
        )

    assert furthest_back(before)["team"] == furthest_back(after)["team"]


def test_with_no_pitch_in_view_people_are_tracked_and_nobody_is_placed(tmp_path):
    video = refilm(tmp_path / "close.mp4", lambda picture, time_s: picture[440:700, 640:1100])
    assert "No pitch was found" in analysed(video, tmp_path)
    tracks = table(tmp_path / "tracks.csv")
    assert sum(row["frame"] == "30" and row["kind"] != "ball" for row in tracks) >= 4
    assert ({row["x_m"] for row in tracks}, decisions_in(tmp_path)) == ({""}, [])


def uneven(picture, time_s):
    return None if round(time_s * 25) % 7 == 3 else picture


def reds_in_green(picture, time_s):
    red = picture[..., 2] > picture[..., 1].astype(int) + 15
    picture[red] = picture[red][:, [0, 2, 1]] * (1.6, 0.75, 0.5)
    return picture


def half_in_shadow(picture, time_s):
    picture[:, :900] = picture[:, :900] * (0.66, 0.6, 0.56)
    return picture


def in_a_window(picture, time_s):
    return cv2.copyMakeBorder(sized(1440, 810)(picture, 0), 130, 140, 60, 420, cv2.BORDER_CONSTANT, value=(244,) * 3)


FORMATS = {
    "on its side.mov": {"change": lambda picture, time_s: np.rot90(picture, -1), "rotation": 90},
    "10-bit é.mkv": {"codec": "libx265", "pix_fmt": "yuv420p10le", "options": {"x265-params": "log-level=none"}},
    "odd size.mkv": {"change": sized(1281, 721), "pix_fmt": "yuv444p"},
    "bars.mp4": {
        "change": lambda picture, time_s: cv2.copyMakeBorder(picture, 180, 180, 320, 320, cv2.BORDER_CONSTANT)
    },
    "screen recording.mp4": {"change": in_a_window, "fps": 50},
    "interlaced.ts": {"change": sized(1440, 1080), "pixel_aspect": Fraction(4, 3), "options": {"x264-params": "tff=1"}},
    "uneven.mp4": {"change": uneven},
    "green kit.mp4": {"change": reds_in_green},
    "half in shadow.mp4": {"change": half_in_shadow},
    "4K.mp4": {"change": sized(3840, 2160)},
    "small.avi": {"change": sized(960, 540)},
}


@pytest.mark.parametrize("name", FORMATS)
def test_files_as_people_have_them_give_the_same_calls(tmp_path, name):
    analysed(refilm(tmp_path / name, **FORMATS[name]), tmp_path)
    assert_the_samples_calls(tmp_path)


@pytest.mark.parametrize("options", [(), ("--match", SAMPLE_MATCH)])
def test_check_maps_what_the_rig_can_call(tmp_path, sample_run, options):
    done = touchline("check", SAMPLE, *options, "--out", tmp_path)
    usual_m = float(done.stdout.split("from a margin of ")[1].split()[0])
    interval = decisions_in(sample_run[0])[0]["margin_interval"]
    assert usual_m == pytest.approx((interval["high_m"] - interval["low_m"]) / 2, abs=0.2)
    assert "out of view" in done.stdout
    assert cv2.imread(str(tmp_path / "camera0.png")).shape[1] == 1920
    # The map is as long as the pitch, which may have been measured.
    assert cv2.imread(str(tmp_path / "margins.png")).shape[1] == pytest.approx(1360, abs=12)


def test_check_says_when_it_finds_no_pitch(tmp_path):
    assert "No pitch" in refusal(touchline("check", numbered_clip(tmp_path / "wall.mp4"), "--out", tmp_path))


@pytest.fixture(scope="module")
def figures(data):
    return broadcast.run(quick=True)


def test_the_ends_of_a_real_broadcast_clip_are_found(figures):
    assert figures["clips with the right goal under attack"] == "1 of 1"


def test_a_real_broadcast_clip(figures):
    found, frames = figures["labelled frames with the pitch found"].split(" of ")
    assert found == frames
    assert figures["median angle to the labelled parallels, degrees"] < 1.5
    assert figures["outfield players in the right team"] >= 0.96


@pytest.mark.usefixtures("data")
def test_stills_of_other_matches_are_calibrated():
    assert pitch_stills.run(quick=False)["median landmark error, m, with a pitch not found as a miss"] < 0.5
