"""Nothing is lost or doubled when services die, stall or run out of room."""

import json
import os
import random
import re
import resource
import signal
import time

import pytest

from benchmarks.stack import wait_for
from tests.calls import Code, feed_setup, refused, revisions
from tests.chaos import DRAIN, KILL, LOSE, OTHERS, PAUSE, chaos_on, feed_plays, video_play
from tests.clips import numbered_clip
from tests.commands import ROOT, touchline
from tests.feeds import analysed, through_ball, written
from tests.servers import prometheus
from touchline.cli.match_file import load_setup
from touchline.shared.platform import settings
from touchline.shared.platform.state.streams import STAGES
from touchline.v1.api_pb2 import MATCH_STATE_FINISHED, MATCH_STATE_RUNNING
from touchline.v1.review_pb2 import GetEvidenceRequest


def test_killing_and_pausing_every_kind_of_worker_and_redis_changes_no_decision(stack, tmp_path):
    video, (from_file, streamed) = video_play(), feed_plays(tmp_path / "feed", random.Random(1))
    with chaos_on(stack, ("detection", "tracking", "coordinator"), tmp_path) as chaos:
        for how in (PAUSE, KILL):
            struck = chaos.round(
                video,
                [(service, how, 0.4 * index * (service in OTHERS)) for index, service in enumerate((*OTHERS, *STAGES))],
            )
            assert {"redis", "ingest", "detection", "tracking", "coordinator"} <= {service for service, _, _ in struck}
        assert chaos.round(from_file, [("ingest", KILL, 0.05), ("coordinator", DRAIN, 0)])
        assert chaos.round(streamed, [("api", KILL, 0.1), ("tracking", PAUSE, 0)])
        assert chaos.round(from_file, [("redis", LOSE, 0.05)])
    wait_for(stack.serving)


def test_sigterm_finishes_the_work_in_hand(stack, client, tmp_path):
    video, queue = numbered_clip(tmp_path / "long.mp4", 100, options={"g": "100", "sc_threshold": "0"}), stack.redis()
    os.kill(stack.pid("detection"), signal.SIGSTOP)
    try:
        with stack.replica("detection") as (process, _):
            match_id = client.submit(load_setup(None, [video]), [video])
            wait_for(lambda: queue.xpending("touchline:v1:work:detection", "workers")["pending"])
            process.terminate()
            assert process.wait(60) == 0
        assert client.wait(match_id).state == MATCH_STATE_FINISHED
    finally:
        os.kill(stack.pid("detection"), signal.SIGCONT)


def test_a_full_disk_is_backpressure(stack, client, tmp_path):
    """A limit on the size of files makes every write fail, as a full disk does."""
    path, most = written(tmp_path, through_ball()), resource.RLIM_INFINITY
    for service in ("api", "ingest", "coordinator"):
        resource.prlimit(pid := stack.pid(service), resource.RLIMIT_FSIZE, (100, most))
        try:
            if service == "api":
                with refused(Code.RESOURCE_EXHAUSTED, "The store is full"):
                    client.submit(feed_setup(), [path])
                continue
            match_id = client.submit(analysed(path).setup, [path])
            time.sleep(2)
            assert (client.match(match_id).state, client.match(match_id).analysed_s) == (MATCH_STATE_RUNNING, 0)
        finally:
            resource.prlimit(pid, resource.RLIMIT_FSIZE, (most, most))
        assert revisions(client.watch(match_id)) == analysed(path).revisions


def test_a_full_redis_is_backpressure(stack, client, tmp_path):
    path, server = (
        written(tmp_path, [row for lap in range(20) for row in through_ball(start_s=10 * lap)]),
        stack.redis(),
    )
    match_id, usual = client.submit(analysed(path).setup, [path]), server.config_get("maxmemory")["maxmemory"]
    wait_for(lambda: server.hget(f"touchline:index:match:{match_id}", "sent:ingest"))
    server.config_set("maxmemory", 1)
    try:
        with refused(Code.RESOURCE_EXHAUSTED, "Redis is full"):
            client.create(feed_setup())
        time.sleep(2)
        assert client.match(match_id).state == MATCH_STATE_RUNNING
    finally:
        server.config_set("maxmemory", usual)
    assert revisions(client.watch(match_id)) == analysed(path).revisions


@pytest.fixture(scope="module")
def query(stack, tmp_path_factory):
    ports = [settings.metrics_port(service, stack.port) for service in settings.SERVICES]
    with prometheus(tmp_path_factory.mktemp("prometheus"), ports, ROOT / "deploy" / "prometheus" / "alerts.yml") as run:
        wait_for(lambda: len(run("up == 1")) == len(ports))
        yield run


def test_every_metric_that_the_dashboard_and_the_alerts_name_exists(query):
    dashboard = json.loads((ROOT / "deploy" / "grafana" / "dashboards" / "touchline.json").read_text())
    expressions = [target["expr"] for panel in dashboard["panels"] for target in panel.get("targets", ())]
    named = set(
        re.findall(
            r"\b(?:touchline|process)_\w+",
            " ".join(expressions) + (ROOT / "deploy" / "prometheus" / "alerts.yml").read_text(),
        )
    )
    assert len(named) > 15 and [name for name in named if not query(name)] == []
    assert [expression for expression in expressions if query(expression) is None] == []
    labels = {label for series in query('{__name__=~"touchline_.*"}') for label in series["metric"]}
    assert labels == {"__name__", "instance", "job", "service", "stage", "kind", "verdict", "le"}


def test_a_match_goes_on_without_a_branch_that_is_off_or_down_and_is_revised_when_it_is_back(
    stack, client, query, tmp_path
):
    video, alert = numbered_clip(tmp_path / "clip.mp4", 50), 'ALERTS{alertname="TouchlineStageDown", stage="gaze"}'

    def analysed():
        return client.wait(client.submit(load_setup(None, [video]), [video])).id

    def lacked(match_id):
        return list(client.review.GetEvidence(GetEvidenceRequest(match_id=match_id)).windows[0].lacked)

    os.kill(stack.pid("gaze"), signal.SIGSTOP)
    try:
        assert touchline("branch", "gaze", "off", "--api", stack.api).stdout == "Off: gaze.\n"
        while_off = analysed()
        touchline("branch", "gaze", "on", "--api", stack.api)
        while_down = analysed()
        assert (lacked(while_off), lacked(while_down)) == (["gaze"], ["gaze"])
        wait_for(lambda: query(alert))
    finally:
        os.kill(stack.pid("gaze"), signal.SIGCONT)
    wait_for(lambda: not lacked(while_down))


def test_each_line_of_the_log_is_json(stack):
    os.kill(stack.pid("redis"), signal.SIGKILL)
    wait_for(lambda: "waiting for Redis" in stack.log.read_text())
    wait_for(stack.serving)
    lines = [json.loads(line) for line in stack.log.read_text().splitlines()[-5:]]
    assert all({"time", "level", "service", "message"} <= line.keys() for line in lines)
