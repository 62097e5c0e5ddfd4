"""The services as separate processes on a real Redis, from a shell."""

import json
import os
import signal
import zipfile
from pathlib import Path

import grpc
import pytest

from benchmarks.stack import up, wait_for
from tests.cli.test_pictures import portrait
from tests.clips import numbered_clip
from tests.commands import SAMPLE, SAMPLE_MATCH, decisions_in, refusal, touchline
from tests.feeds import feed, through_ball, written
from tests.services.action.test_actions import TIMES_S, joints_px, moving
from touchline.channels import open_channel
from touchline.cli.match_file import load_setup
from touchline.shared.platform import settings
from touchline.v1 import api_pb2 as api
from touchline.v1 import pictures_pb2 as messages
from touchline.v1 import pictures_pb2_grpc as calls


def said(stack, *arguments):
    done = touchline(*arguments, "--api", stack.api)
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


def watched(stack, match_id):
    return list(
        {made["id"]: made for made in map(json.loads, said(stack, "watch", match_id, "--json").splitlines())}.values()
    )


def test_the_services_decide_and_report_as_analyse_does(stack, sample_run, tmp_path):
    match_id = said(stack, "submit", SAMPLE, "--match", SAMPLE_MATCH)
    assert watched(stack, match_id) == decisions_in(sample_run[0])
    assert f"{match_id}  " in said(stack, "matches")
    with zipfile.ZipFile(said(stack, "report", match_id, "--out", tmp_path / "report.zip")) as report:
        for name in ("decisions.jsonl", "decisions.csv", "tracks.csv", "touches.csv"):
            assert report.read(name) == (sample_run[0] / name).read_bytes()
        clips = [name for name in report.namelist() if name.endswith(".mp4")]
        assert len(clips) == 2 and all(name.encode() in report.read("report.html") for name in clips)
    said(stack, "delete", match_id)
    wait_for(lambda: not (stack.store / "matches" / match_id).exists())
    assert not stack.redis().keys(f"*{match_id}*")
    assert "no match" in refusal(touchline("delete", match_id, "--api", stack.api))


def test_a_feed_through_the_services_decides_as_analyse_does(stack, tmp_path):
    goal = feed((0, "h8"), (1, "h8"), (2.4, "h9"), (3.4, (54, 2.5, 1)), end_s=30)
    path = written(tmp_path, goal + through_ball(start_s=900, period=2, mirror=-1))
    assert touchline("analyse", "--tracking", path, "--out", tmp_path).returncode == 0
    assert len(decisions_in(tmp_path)) == 3
    assert watched(stack, said(stack, "submit", "--tracking", path)) == decisions_in(tmp_path)


def test_a_providers_files_through_the_services(stack, data):
    files = [data / "tracking" / "sportec" / name for name in ("info.xml", "positions.xml")]
    (made,) = watched(stack, said(stack, "submit", "--provider", "sportec", "--tracking", *files))
    assert made["restart"]["kind"] == "RESTART_KIND_THROW_IN"


def test_a_bad_feed_is_refused_with_its_line(stack, tmp_path):
    path = written(tmp_path, ["0,1,7,player,home,left,0,"])
    assert "feed.csv, line 2: x_m" in refusal(touchline("submit", "--tracking", path, "--api", stack.api))


def test_everything_listens_on_loopback_only(stack):
    sockets = [
        line.split() for name in ("tcp", "tcp6") for line in Path(f"/proc/net/{name}").read_text().splitlines()[1:]
    ]
    listening = [row[1].split(":") for row in sockets if row[3] == "0A"]
    hosts = [host for host, port in listening if stack.port <= int(port, 16) < stack.port + settings.PORTS]
    assert len(hosts) == settings.PORTS
    assert all(host.endswith("0100007F") for host in hosts)


def test_each_model_answers_on_the_api_and_on_its_own_service(stack, client, tmp_path):
    channel = client.channel
    portrait(tmp_path / "runner.png")
    picture = (tmp_path / "runner.png").read_bytes()
    (box,) = calls.DetectionServiceStub(channel).Detect(messages.DetectRequest(picture=picture)).people
    posed = calls.PoseServiceStub(channel).EstimatePose(messages.EstimatePoseRequest(picture=picture))
    with open_channel(f"127.0.0.1:{settings.grpc_port('pose', stack.port)}") as own:
        assert (
            calls.PoseServiceStub(own).EstimatePose(messages.EstimatePoseRequest(picture=picture, people=[box]))
            == posed
        )
    (facing,) = (
        calls.OrientationServiceStub(channel).EstimateFacing(messages.EstimateFacingRequest(picture=picture)).facings
    )
    (gaze,) = calls.GazeServiceStub(channel).EstimateGaze(messages.EstimateGazeRequest(picture=picture)).gazes
    assert facing.direction_deg == pytest.approx(gaze.direction_deg, abs=40)
    still = messages.ClassifyActionRequest(
        skeletons=[{"points_px": frame.ravel()} for frame in joints_px(moving(0))], times_s=TIMES_S
    )
    assert calls.ActionServiceStub(channel).ClassifyAction(still).label == "stand"
    with pytest.raises(grpc.RpcError, match="picture is not a JPEG") as refused:
        calls.GazeServiceStub(channel).EstimateGaze(messages.EstimateGazeRequest(picture=b"junk"))
    assert refused.value.code() == grpc.StatusCode.INVALID_ARGUMENT


def test_a_second_service_on_a_taken_port_says_so(stack, tmp_path):
    assert "cannot listen" in refusal(touchline("serve", "decision", "--port", stack.port, "--store", tmp_path))


def test_each_service_has_its_own_process_health_and_metrics(stack):
    wait_for(stack.serving)
    assert set(stack.children()) == {*settings.SERVICES, "redis", "warden"}
    assert all(stack.metrics(service)[f'touchline_ready{{service="{service}"}}'] == 1 for service in settings.SERVICES)


def test_a_match_longer_than_the_backpressure_window_finishes(client, tmp_path):
    video = numbered_clip(tmp_path / "long.mp4", 25 * 12)
    match = client.wait(client.submit(load_setup(None, [video]), [video]))
    assert (match.state, match.analysed_s, match.end_s) == (api.MATCH_STATE_FINISHED, 12, 12)


def test_a_second_up_on_one_store_is_refused(stack):
    assert "Another `touchline up`" in refusal(touchline("up", "--store", stack.store))


def alive(pid):
    stat = Path(f"/proc/{pid}/stat")
    return stat.exists() and stat.read_text().split()[2] != "Z"


def test_up_leaves_no_process_behind_however_it_ends_and_keeps_its_matches(tmp_path):
    with up(tmp_path) as first:
        match_id, children = said(first, "submit", "--tracking", written(tmp_path, through_ball())), first.children()
        os.kill(first.process.pid, signal.SIGKILL)
        wait_for(lambda: not any(map(alive, children.values())), 20)
    assert "not available" in refusal(touchline("watch", match_id, "--api", first.api))
    with up(tmp_path, port=first.port) as second:
        assert [made["verdict"] for made in watched(second, match_id)] == ["VERDICT_OFFENCE"]
        children = second.children()
    assert not any(map(alive, children.values()))
