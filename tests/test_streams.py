"""The guarantees of the streams, on a real Redis."""

import threading

import pytest

from tests.clips import numbered_clip
from tests.commands import refusal, touchline
from tests.stack import free_ports, redis_server, wait_for
from touchline.cli.match_file import load_setup
from touchline.runtime import handlers
from touchline.runtime.ledger import Ledger, Step
from touchline.runtime.metrics import Metrics
from touchline.runtime.store import Store
from touchline.runtime.streams import WorkQueue, stream_key
from touchline.runtime.worker import Worker
from touchline.services.detection.pitch import PitchFinder
from touchline.services.detection.stage import Models
from touchline.v1.pipeline_pb2 import Detections


@pytest.fixture
def client(tmp_path):
    with redis_server(tmp_path, "--appendonly", "yes") as (connected, _):
        Ledger(connected).create("m")
        Ledger(connected).start("m")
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
    wins = [Ledger(client).commit("tracking", "m", 0, Step(outputs=[name], to="coordinator")) for name in (b"a", b"b")]
    assert (wins, payloads(client, "coordinator")) == ([True, False], [b"a"])


@pytest.fixture
def store(tmp_path):
    made, video = Store(tmp_path / "store"), numbered_clip(tmp_path / "clip.mp4", 25 * 12)
    made.archive("m").begin(load_setup(None, [video]))
    video.replace(made.upload("m", 0))
    return made


def test_ingest_waits_for_tracking_and_any_worker_resumes_it(client, store):
    worker = queue(client, "ingest")
    for _ in range(2):
        handlers.Ingest(Ledger(client), store).handle(worker, worker.take())
    assert len(payloads(client, "detection")) == handlers.MOST_OPEN_SEGMENTS
    for cursor in range(5):
        Ledger(client).commit("tracking", "m", cursor, Step())
    handlers.Ingest(Ledger(client), store).handle(worker, worker.take())
    assert len(set(payloads(client, "detection"))) == len(payloads(client, "detection")) == 12


def test_a_segment_that_keeps_failing_becomes_a_gap(client, store):
    class Broken:
        def detect(self, picture):
            raise RuntimeError("broken")

    ingest, stop, metrics = queue(client, "ingest"), threading.Event(), Metrics("detection")
    handlers.Ingest(Ledger(client), store).handle(ingest, ingest.take())
    worker = Worker("detection", client, metrics, lambda ready: None, stop)
    thread = threading.Thread(
        target=worker.run, args=[handlers.Detection(store, Models(Broken(), PitchFinder()), metrics)]
    )
    thread.start()
    try:
        gap = Detections.FromString(wait_for(lambda: payloads(client, "tracking"))[0])
    finally:
        stop.set()
        thread.join()
    assert (len(gap.frames), gap.span.end_s) == (0, 1)
    assert "Detection failed" in gap.damage


def test_a_redis_that_could_lose_work_is_refused(tmp_path):
    with redis_server(tmp_path) as (_, url):
        port = free_ports(2)
        done = touchline(
            "serve", "tracking", "--redis", url, "--store", tmp_path, "--port", port, "--metrics-port", port + 1
        )
    assert "appendonly yes" in refusal(done)
