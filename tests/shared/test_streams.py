"""The guarantees of the streams, on a real Redis."""

import threading
from contextlib import suppress

import pytest

from benchmarks.stack import free_ports, wait_for
from tests.clips import numbered_clip
from tests.commands import refusal, touchline
from tests.servers import redis_server
from touchline.cli.match_file import load_setup
from touchline.services.detection.stage import failed
from touchline.services.ingest.recordings import Recordings
from touchline.shared.platform.serving.metrics import Metrics
from touchline.shared.platform.state.backpressure import MOST_OPEN_SEGMENTS
from touchline.shared.platform.state.ledger import Ledger
from touchline.shared.platform.state.outbox import Outbox
from touchline.shared.platform.state.steps import Step, Steps
from touchline.shared.platform.state.store import Store
from touchline.shared.platform.state.streams import WorkQueue, stream_key
from touchline.shared.platform.workers import handlers
from touchline.shared.platform.workers.jobs import Job, NotYet
from touchline.shared.platform.workers.worker import Running, Worker
from touchline.v1.pipeline_pb2 import Detections, Source


@pytest.fixture
def client(tmp_path):
    with redis_server(tmp_path, "--appendonly", "yes") as (connected, _):
        ledger, video = Ledger(connected), numbered_clip(tmp_path / "clip.mp4", 25 * 12)
        ledger.create("m", setup := load_setup(None, [video]), "asked", 1)
        ledger.set_source("m", 0, Source(path=str(video)))
        assert ledger.start("m", 1, setup, recording=True, live_cameras=0)
        yield connected


def queue(client, service, worker="a", abandoned_after_s=60):
    joined = WorkQueue(client, service, worker, abandoned_after_s)
    joined.join()
    return joined


def send(client, service, sequence, payload):
    client.xadd(stream_key(service), {"match": "m", "sequence": sequence, "payload": payload})


def payloads(client, service):
    return [fields[b"payload"] for _, fields in client.xrange(stream_key(service))]


def test_work_that_two_workers_finish_is_passed_on_once(client):
    send(client, "detection", 0, b"in")
    slow, other = queue(client, "detection"), queue(client, "detection", "b", abandoned_after_s=0)
    first, second = slow.take(), other.take()
    other.finish(second, {"tracking": b"from b"})
    slow.finish(first, {"tracking": b"from a"})
    assert (second.deliveries, payloads(client, "tracking"), slow.backlog()) == (2, [b"from b"], 0)


def test_an_ordered_stage_steps_once_in_order_through_shuffles_and_repeats(client):
    for sequence in (2, 0, 0, 3, 1, 2):
        send(client, "tracking", sequence, str(sequence))
    stage = handlers.Ordered(
        "tracking", Ledger(client), lambda _, memory, item: Step(memory + item, [memory + item], "coordinator")
    )
    worker = queue(client, "tracking")
    while work := worker.take():
        stage.handle(worker, work)
    assert payloads(client, "coordinator") == [b"0", b"01", b"012", b"0123"]


def test_only_one_commit_wins_a_cursor(client):
    wins = [Steps(client).commit("tracking", "m", 0, Step(outputs=[name], to="coordinator")) for name in (b"a", b"b")]
    assert (wins, payloads(client, "coordinator")) == ([True, False], [b"a"])


@pytest.fixture
def store(tmp_path):
    return Store(tmp_path / "store")


def ingest(client, store):
    with suppress(NotYet):
        Recordings(Ledger(client), store)(Job("m", "", lambda *_: None, threading.Event()))


def test_ingest_waits_for_tracking_and_any_worker_resumes_it(client, store):
    ingest(client, store)
    assert len(payloads(client, "detection")) == MOST_OPEN_SEGMENTS
    for cursor in range(5):
        Steps(client).commit("tracking", "m", cursor, Step())
    ingest(client, store)
    assert len(set(payloads(client, "detection"))) == len(payloads(client, "detection")) == 12


def test_a_segment_that_keeps_failing_becomes_a_gap(client, store):
    def broken(setup, segment):
        raise RuntimeError("broken")

    ingest(client, store)
    running = Running(Ledger(client), Metrics("detection"))
    (
        thread := threading.Thread(
            target=Worker("detection", running).run, args=[handlers.Detection(store, broken, failed)]
        )
    ).start()
    try:
        gap = Detections.FromString(wait_for(lambda: payloads(client, "tracking"))[0])
    finally:
        running.stop.set()
        thread.join()
    assert (len(gap.frames), gap.span.end_s) == (0, 1)
    assert "Detection failed" in gap.damage


def test_a_job_comes_due_again_when_its_worker_is_silent_and_then_is_not_the_first_workers(client):
    outbox = Outbox(client)
    first = outbox.take("ingest", 50)
    second = wait_for(lambda: outbox.take("ingest", 60_000))
    assert (first.member, outbox.take("ingest", 50)) == (second.member, None)
    assert (outbox.put_off(first, 50), outbox.put_off(second, 50)) == (False, True)


def test_a_redis_that_could_lose_work_is_refused(tmp_path):
    with redis_server(tmp_path) as (_, url):
        port = free_ports()
        done = touchline(
            "serve", "tracking", "--redis", url, "--store", tmp_path, "--port", port, "--metrics-port", port + 1
        )
    assert "appendonly yes" in refusal(done)
