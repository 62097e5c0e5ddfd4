"""The services as separate processes on a real Redis."""

import json
import os
import signal
from http.client import HTTPConnection
from pathlib import Path

import grpc
import pytest

from tests.clips import numbered_clip
from tests.commands import SAMPLE, SAMPLE_MATCH, decisions_in, refusal, touchline
from tests.feeds import feed, through_ball, written
from tests.situations import offside
from tests.stack import free_ports, up, wait_for
from tests.test_actions import TIMES_S, joints_px, moving
from tests.test_pictures import portrait
from touchline.cli.match_file import load_setup
from touchline.services.decision.evaluate import evaluate
from touchline.shared import settings
from touchline.shared.client import Client, is_serving, open_channel
from touchline.v1 import api_pb2 as api
from touchline.v1 import pictures_pb2 as messages
from touchline.v1 import pictures_pb2_grpc as calls
from touchline.v1.api_pb2_grpc import MatchServiceStub
from touchline.v1.decision_pb2 import EvaluateRequest
from touchline.v1.decision_pb2_grpc import DecisionServiceStub


class Stack:
    def __init__(self, port, process):
        self.port, self.process, self.api = port, process, f"127.0.0.1:{port}"

    def children(self):
        pids = Path(f"/proc/{self.process.pid}/task/{self.process.pid}/children").read_text().split()
        return {int(pid): Path(f"/proc/{pid}/cmdline").read_text().replace("\0", " ") for pid in pids}

    def metrics(self, service):
        connection = HTTPConnection("127.0.0.1", settings.metrics_port(service, self.port))
        connection.request("GET", "/metrics")
        lines = connection.getresponse().read().decode().splitlines()
        return {line.rpartition(" ")[0]: float(line.rpartition(" ")[2]) for line in lines if not line.startswith("#")}

    def submit(self, *arguments):
        done = touchline("submit", *arguments, "--api", self.api)
        assert done.returncode == 0, done.stderr
        return done.stdout.strip()

    def watch(self, match_id):
        done = touchline("watch", match_id, "--json", "--api", self.api)
        assert done.returncode == 0, done.stderr
        return list({made["id"]: made for made in map(json.loads, done.stdout.splitlines())}.values())


@pytest.fixture(scope="module")
def stack(tmp_path_factory):
    port = free_ports()
    with up(tmp_path_factory.mktemp("store"), port) as process:
        yield Stack(port, process)


@pytest.fixture
def channel(stack):
    with open_channel(stack.api) as opened:
        yield opened


def test_the_services_decide_as_analyse_does(stack, sample_run):
    assert stack.watch(stack.submit(SAMPLE, "--match", SAMPLE_MATCH)) == decisions_in(sample_run[0])
    assert stack.metrics("decision")['touchline_decisions_total{kind="KIND_OFFSIDE",verdict="VERDICT_OFFENCE"}'] >= 1


def test_a_feed_through_the_services_decides_as_analyse_does(stack, tmp_path):
    goal = feed((0, "h8"), (1, "h8"), (2.4, "h9"), (3.4, (54, 2.5, 1)), end_s=30)
    path = written(tmp_path, goal + through_ball(start_s=900, period=2, mirror=-1))
    assert touchline("analyse", "--tracking", path, "--out", tmp_path).returncode == 0
    assert len(decisions_in(tmp_path)) == 3
    assert stack.watch(stack.submit("--tracking", path)) == decisions_in(tmp_path)


def test_a_providers_files_through_the_services(stack, data):
    files = [data / "tracking" / "sportec" / name for name in ("info.xml", "positions.xml")]
    (made,) = stack.watch(stack.submit("--provider", "sportec", "--tracking", *files))
    assert made["restart"]["kind"] == "RESTART_KIND_THROW_IN"


def test_a_bad_feed_fails_its_match_and_names_the_line(stack, tmp_path):
    match_id = stack.submit("--tracking", written(tmp_path, ["0,1,7,player,home,left,0,"]))
    assert "feed.csv, line 2: x_m" in refusal(touchline("watch", match_id, "--api", stack.api))


def test_killing_workers_mid_match_loses_nothing(stack, sample_run):
    frames = 'touchline_frames_total{camera="0"}'
    before = stack.metrics("detection").get(frames, 0)
    match_id = stack.submit(SAMPLE, "--match", SAMPLE_MATCH)
    wait_for(lambda: stack.metrics("detection").get(frames, 0) > before + 55)
    for pid, command in stack.children().items():
        if any(f"serve {service}" in command for service in ("detection", "tracking", "decision")):
            os.kill(pid, signal.SIGKILL)
    assert stack.watch(match_id) == decisions_in(sample_run[0])


@pytest.mark.parametrize("service", settings.SERVICES)
def test_each_service_has_its_own_process_health_and_metrics(stack, service):
    wait_for(lambda: is_serving(f"127.0.0.1:{settings.grpc_port(service, stack.port)}"))
    assert sum(f"serve {service} " in command for command in stack.children().values()) == 1
    assert stack.metrics(service)[f'touchline_ready{{service="{service}"}}'] == 1


def test_everything_listens_on_loopback_only(stack):
    sockets = [
        line.split() for name in ("tcp", "tcp6") for line in Path(f"/proc/net/{name}").read_text().splitlines()[1:]
    ]
    listening = [row[1].split(":") for row in sockets if row[3] == "0A"]
    hosts = [host for host, port in listening if stack.port <= int(port, 16) <= settings.redis_port(stack.port)]
    assert len(hosts) == 2 * len(settings.SERVICES) + 1
    assert all(host.endswith("0100007F") for host in hosts)


def test_a_match_longer_than_the_backpressure_window_finishes(stack, channel, tmp_path):
    video = numbered_clip(tmp_path / "long.mp4", 25 * 20)
    *_, last = Client(channel).watch(Client(channel).submit(load_setup(None, [video]), [video]))
    assert (last.match.state, last.match.analysed_s) == (api.MATCH_STATE_FINISHED, 20)


def test_evaluate_answers_on_the_api(channel):
    stub = DecisionServiceStub(channel)
    assert stub.Evaluate(EvaluateRequest(situation=offside())).decision == evaluate(offside())
    with pytest.raises(grpc.RpcError, match="x_m") as refused:
        stub.Evaluate(EvaluateRequest(situation=offside(float("inf"))))
    assert refused.value.code() == grpc.StatusCode.INVALID_ARGUMENT


def test_each_model_answers_on_the_api_and_on_its_own_service(stack, channel, tmp_path):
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


def test_the_api_refuses_what_it_cannot_use(channel):
    stub, codes = MatchServiceStub(channel), grpc.StatusCode
    match_id = stub.CreateMatch(api.CreateMatchRequest(setup=load_setup(None, [SAMPLE]))).match.id

    def upload(**fields):
        return stub.UploadFile(iter([api.UploadFileRequest(match_id=match_id, chunk=b"junk", **fields)]))

    for call, code, cause in [
        (lambda: stub.CreateMatch(api.CreateMatchRequest()), codes.INVALID_ARGUMENT, "setup.cameras"),
        (lambda: stub.GetMatch(api.GetMatchRequest(match_id="../x")), codes.NOT_FOUND, "no match"),
        (lambda: upload(size_bytes=4), codes.INVALID_ARGUMENT, "The upload cannot be read"),
        (lambda: upload(size_bytes=9), codes.INVALID_ARGUMENT, "size_bytes"),
        (lambda: upload(size_bytes=4, index=1), codes.INVALID_ARGUMENT, "index"),
        (
            lambda: stub.StartMatch(api.StartMatchRequest(match_id=match_id)),
            codes.FAILED_PRECONDITION,
            "not been uploaded",
        ),
    ]:
        with pytest.raises(grpc.RpcError, match=cause) as refused:
            call()
        assert refused.value.code() == code


def test_a_second_service_on_a_taken_port_says_so(stack, tmp_path):
    assert "cannot listen" in refusal(touchline("serve", "decision", "--port", stack.port, "--store", tmp_path))


def test_up_keeps_its_matches_and_leaves_no_process_behind(tmp_path):
    port, video = free_ports(), numbered_clip(tmp_path / "clip.mp4", 10)
    with up(tmp_path / "store", port) as process:
        match_id, children = Stack(port, process).submit(video), Stack(port, process).children()
    assert len(children) == len(settings.SERVICES) + 1
    assert not any(Path(f"/proc/{pid}").exists() for pid in children)
    assert "not available" in refusal(touchline("watch", match_id, "--api", f"127.0.0.1:{port}"))
    with up(tmp_path / "store", port), open_channel(f"127.0.0.1:{port}") as channel:
        *_, last = Client(channel).watch(match_id)
    assert last.match.state == api.MATCH_STATE_FINISHED
