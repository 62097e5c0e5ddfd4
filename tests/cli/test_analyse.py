"""`touchline analyse` as a user runs it."""

import json
import os
import shutil
import signal
import subprocess
import time

import av
import pytest

from benchmarks import two_camera
from tests.clips import numbered_clip, remux, sound_only
from tests.commands import (
    ROOT,
    SAMPLE,
    SAMPLE_LANDMARKS,
    SAMPLE_MATCH,
    TOUCHLINE,
    decisions_in,
    refusal,
    table,
    touchline,
)
from tests.feeds import through_ball, written
from touchline.cli import library
from touchline.services.coordinator.match import flow

TRUTH = json.loads((ROOT / "samples" / "rendered-truth.json").read_text())["passes"]


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_the_sample_has_an_onside_and_an_offside_pass(sample_run):
    out, summary = sample_run
    onside, offside = decisions = decisions_in(out)
    assert (onside["verdict"], offside["verdict"]) == ("VERDICT_NO_OFFENCE", "VERDICT_OFFENCE")
    assert (offside["team"], offside["restart"]["team"]) == ("TEAM_HOME", "TEAM_AWAY")
    for made, truth in zip(decisions, TRUTH, strict=True):
        assert made["time_s"] == pytest.approx(truth["time_s"], abs=0.04)
        assert made["margin_interval"]["low_m"] < truth["margin_m"] < made["margin_interval"]["high_m"]
        assert made["sentence"] in summary


def test_the_tables_hold_the_touches_and_every_frame(sample_run):
    touches, tracks = (table(sample_run[0] / name) for name in ("touches.csv", "tracks.csv"))
    expected = [move[key] for move in TRUTH for key in ("time_s", "received_s")]
    assert [float(touch["time_s"]) for touch in touches] == pytest.approx(expected, abs=0.05)
    assert {(touch["team"], touch["body_part"]) for touch in touches} == {("home", "foot")}
    assert {row["kind"] for row in tracks} == {"player", "keeper", "official", "ball"}
    assert {int(row["frame"]) for row in tracks if row["frame"]} == set(range(120))
    assert not any(value.lower() in ("nan", "inf") for row in tracks for value in row.values())


def test_the_annotated_video_has_every_frame(sample_run):
    with av.open(str(sample_run[0] / "annotated.mp4")) as video:
        assert [frame.time for frame in video.decode(video=0)] == pytest.approx([n / 25 for n in range(120)])


def test_the_report_shows_each_decision_offline(sample_run, browser):
    page, requests = browser.new_page(offline=True), []
    page.on("request", lambda request: requests.append(request.url))
    page.goto((sample_run[0] / "report.html").as_uri())
    page.get_by_role("link", name="0:03.2").first.click()
    assert page.locator("article:target h2").inner_text().startswith("Offside: the Rendered Reds attacker")
    assert page.locator("article img").evaluate_all("all => all.map(image => image.naturalWidth)") == [1920, 1920]
    assert page.locator("article svg").count() == 2
    assert all(url.startswith(("file:", "data:")) for url in requests)


def test_users_text_stays_text_in_the_report(tmp_path, browser):
    (tmp_path / "match.toml").write_text('[home]\nname = "<b id=mine>{{ 1 + 1 }}</b>"\n')
    video = numbered_clip(tmp_path / "<i id=mine>.mp4", 5)
    assert touchline("analyse", video, "--match", tmp_path / "match.toml", "--out", tmp_path).returncode == 0
    page = browser.new_page()
    page.goto((tmp_path / "report.html").as_uri())
    assert page.locator("h1").inner_text() == "<b id=mine>{{ 1 + 1 }}</b> v Away"
    assert page.locator("#mine").count() == 0


@pytest.fixture
def earlier(sample_run, tmp_path):
    return shutil.copytree(sample_run[0], tmp_path / "out")


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda path: None, "does not exist"),
        (lambda path: path.touch(), "is empty"),
        (lambda path: path.write_text("not a video"), "not a video"),
        (lambda path: path.write_bytes(SAMPLE.read_bytes()[:300_000]), "cut short"),
        (sound_only, "no video stream"),
    ],
)
def test_a_bad_video_gives_one_message_and_loses_nothing(tmp_path, earlier, make, cause):
    make(tmp_path / "clip.mp4")
    before = contents(earlier)
    assert cause in refusal(touchline("analyse", tmp_path / "clip.mp4", "--out", earlier))
    assert contents(earlier) == before


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[pitch\n", "not valid TOML"),
        ("[pitch]\nlenght_m = 100\n", "lenght_m: is not a known key"),
        ("[pitch]\nlength_m = 10500\n", "length_m"),
        ("[pitch]\nlength_m = 68\nwidth_m = 90\n", "longer than it is wide"),
        ("[camera]\n", "[[camera]]"),
        ("[[camera]]\n[[camera]]\n", "2 [[camera]] tables for 1"),
        ('[[camera]]\nlandmarks = "absent.csv"\n', "absent.csv"),
        ('[[camera]]\nlandmarks = "three.csv"\n', "at least 4"),
        ('[[period]]\nhome_attacks = "left"\n', "which team"),
    ],
)
def test_a_bad_match_file_gives_one_message(tmp_path, text, cause):
    (tmp_path / "three.csv").write_text("\n".join(SAMPLE_LANDMARKS.read_text().splitlines()[:4]))
    (tmp_path / "match.toml").write_text(text)
    assert cause in refusal(touchline("analyse", SAMPLE, "--match", tmp_path / "match.toml", "--out", tmp_path / "out"))
    assert not (tmp_path / "out").exists()


def test_decisions_before_a_truncation_are_kept_beside_the_earlier_result(tmp_path, earlier):
    video = remux(SAMPLE, tmp_path / "cut.mp4", options={"movflags": "faststart"})
    with av.open(str(video)) as whole:
        cut_at = next(packet.pos for packet in whole.demux(video=0) if packet.dts * packet.time_base > 3.4)
    video.write_bytes(video.read_bytes()[: cut_at + 40])
    before = contents(earlier)
    assert "truncated" in refusal(touchline("analyse", video, "--match", SAMPLE_MATCH, "--out", earlier))
    (partial,) = earlier.glob("incomplete-*")
    assert [made["verdict"] for made in decisions_in(partial)] == ["VERDICT_NO_OFFENCE"]
    assert before.items() <= contents(earlier).items()


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGKILL])
def test_an_interrupted_run_keeps_its_work_and_the_same_command_goes_on_from_there(tmp_path, how):
    rows = [row for lap in range(60) for row in through_ball(start_s=10 * lap, end_s=6)]
    command = ["analyse", "--tracking", written(tmp_path, rows), "--out", out := tmp_path / "out"]
    assert touchline(*command).returncode == 0
    before = contents(out)
    with subprocess.Popen([TOUCHLINE, *command], stderr=subprocess.DEVNULL) as run:
        while run.poll() is None and not (out / "unfinished" / "checkpoint.pb").exists():
            time.sleep(0.005)
        os.kill(run.pid, how)
    assert run.returncode != 0 and before.items() < contents(out).items()
    assert touchline(*command).returncode == 0
    assert contents(out) == before


def test_only_what_touchline_wrote_is_replaced_and_nothing_stale_is_left(earlier, tmp_path):
    command = ["analyse", "--tracking", written(tmp_path, through_ball()), "--out"]
    (tmp_path / "touches.csv").write_text("mine")
    assert "touches.csv is not Touchline's" in refusal(touchline(*command, tmp_path))
    assert (tmp_path / "touches.csv").read_text() == "mine"
    (earlier / "notes.txt").write_text("mine")
    assert touchline(*command, earlier).returncode == 0
    assert [(earlier / name).exists() for name in ("notes.txt", "facing.csv", "annotated.mp4")] == [True, False, False]


def test_a_step_that_fails_is_a_gap_and_the_rest_is_judged(tmp_path, monkeypatch):
    def follow(state, window, pitch, follow=flow.follow):
        if window.index == 5:
            raise RuntimeError("broken")
        return follow(state, window, pitch)

    monkeypatch.setattr(flow, "follow", follow)
    match = library.analyse(tracking=written(tmp_path, through_ball(end_s=7) + through_ball(start_s=10)))
    assert [row.time_s for row in match.decisions] == [1, 11] and "broken" in match.problems[0]


def test_a_folder_of_the_users_called_archive_is_not_replaced(tmp_path):
    (tmp_path / "archive").mkdir()
    (tmp_path / "archive" / "season.txt").write_text("mine")
    assert "not Touchline's" in refusal(touchline("analyse", SAMPLE, "--out", tmp_path))
    assert (tmp_path / "archive" / "season.txt").read_text() == "mine"


@pytest.mark.usefixtures("data")
def test_real_footage_from_two_cameras():
    figures = two_camera.run(quick=False)
    assert figures["players placed in the median frame"] >= 21
    assert figures["most in one team in any frame"] <= 11
    assert figures["player tracks"] <= 26
    assert figures["share of frames with the ball seen"] > 0.65
    assert figures["sightings of a ball off the pitch, where the spares lie"] == 0
