"""The guarantees of the streams and of the journal, on a real Redis."""

import ssl
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
import trustme
from kombu.exceptions import OperationalError

from benchmarks.stack import free_ports, wait_for
from tests.clips import numbered_clip
from tests.commands import refusal, touchline
from tests.servers import redis_server
from touchline.cli.match_file import load_setup
from touchline.services.ingest.recordings import Cutting
from touchline.services.ingest.turns import Turns
from touchline.shared.platform.serving.metrics import Metrics
from touchline.shared.platform.state.intake import MOST_OPEN_PIECES
from touchline.shared.platform.state.ledger import Ledger
from touchline.shared.platform.state.matches import Matches
from touchline.shared.platform.state.steps import Step, Steps, Turn
from touchline.shared.platform.state.store import Store
from touchline.shared.platform.state.streams import WorkQueue, connect, stream_key
from touchline.shared.platform.workers import handlers
from touchline.shared.platform.workers.jobs import Job, Order, celery_on
from touchline.shared.platform.workers.worker import Running, Worker
from touchline.v1.api_pb2 import MATCH_STATE_RUNNING, Match
from touchline.v1.record_pb2 import Record


@pytest.fixture
def client(tmp_path):
    with redis_server(tmp_path) as (connected, _):
        yield connected


def started(matches, match_id, seconds=12):
    (uploads := matches.store.of(match_id).path / "uploads").mkdir(parents=True)
    setup = load_setup(None, [numbered_clip(uploads / "0.mp4", 25 * seconds)])
    matches.create(Record(match=Match(id=match_id, setup=setup), sources={0: {"path": "uploads/0.mp4"}}))
    matches.change(match_id, lambda _, entry: setattr(entry.record.match, "state", MATCH_STATE_RUNNING))


@pytest.fixture
def matches(client, tmp_path):
    started(opened := Matches(Ledger(client), Store(tmp_path / "store")), "m", seconds=36)
    return opened


def queue(client, service, worker="a", abandoned_after_s=60):
    joined = WorkQueue(client, service, worker, abandoned_after_s)
    joined.join()
    return joined


def send(client, service, sequence, payload):
    client.xadd(stream_key(service), {"match": "m", "sequence": sequence, "payload": payload})


def sent(client, service, field=b"payload"):
    return [fields[field] for _, fields in client.xrange(stream_key(service))]


def test_work_that_two_workers_finish_is_passed_on_once(client):
    send(client, "detection", 0, b"in")
    slow, other = queue(client, "detection"), queue(client, "detection", "b", abandoned_after_s=0)
    first, second = slow.take(), other.take()
    other.finish(second, {"tracking": b"from b"})
    slow.finish(first, {"tracking": b"from a"})
    assert (second.deliveries, sent(client, "tracking"), slow.backlog()) == (2, [b"from b"], 0)


def test_an_ordered_stage_steps_once_in_order_through_shuffles_and_repeats(client, matches):
    for sequence in (2, 0, 0, 3, 1, 2):
        send(client, "tracking", sequence, str(sequence))
    stage = handlers.Ordered("tracking", matches, lambda _, turn: Step(both := turn.memory + turn.payload, [both]))
    worker = queue(client, "tracking")
    while work := worker.take():
        stage.handle(worker, work)
    assert sent(client, "coordinator") == [b"0", b"01", b"012", b"0123"]


@pytest.mark.usefixtures("matches")
def test_only_one_commit_wins_a_cursor(client):
    wins = [Steps(client).commit("tracking", Turn("m", 0, b"", b""), Step(outputs=[name])) for name in (b"a", b"b")]
    assert (wins, sent(client, "coordinator")) == ([True, False], [b"a"])


def test_writers_that_race_each_get_their_change_into_the_journal(client, matches):
    def label(name):
        own = Matches(Ledger(client), matches.store)
        own.change("m", lambda _, entry: entry.record.match.labels.update({name: "set"}))

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(label, "abcdefgh"))
    assert sorted(matches.record("m").match.labels) == list("abcdefgh")


def cut(matches, match_id="m"):
    Cutting(matches).cut(Job(Order("cut", match_id, "0"), Running(matches.ledger, Metrics("ingest"))))


def send_all(matches):
    turns = Turns(matches)
    while turns.take():
        pass


def test_ingest_waits_for_tracking_and_any_worker_resumes_it(client, matches):
    cut(matches)
    send_all(matches)
    assert len(sent(client, "detection")) == MOST_OPEN_PIECES
    detection = queue(client, "detection")
    for cursor in range(5):
        detection.take()
        Steps(client).commit("tracking", Turn("m", cursor, b"", b""), Step())
    cut(matches)
    send_all(matches)
    assert sent(client, "detection", b"sequence") == [str(number).encode() for number in range(12)]


def test_recordings_take_turns(client, matches):
    started(matches, "n")
    for match_id in "mn":
        cut(matches, match_id)
    turns, detection = Turns(matches), queue(client, "detection")
    turns.take()
    while work := detection.take(wait_ms=None):
        if work.sequence == 0:
            turns.take()
            assert sent(client, "detection", b"match")[-1] == b"n"
            break
    assert work.match_id == "m"


def test_work_that_keeps_failing_is_given_up_with_its_cause(client, matches):
    class Broken:
        def handle(self, queue, work):
            raise RuntimeError("broken")

        def give_up(self, queue, work, cause):
            queue.finish(work, {"tracking": cause.encode()})

    send(client, "detection", 0, b"in")
    running = Running(matches.ledger, Metrics("detection"))
    (thread := threading.Thread(target=Worker("detection", running).run, args=[Broken()])).start()
    try:
        assert wait_for(lambda: sent(client, "tracking")) == [b"RuntimeError: broken"]
    finally:
        running.stop.set()
        thread.join()


@pytest.mark.parametrize(
    ("options", "cause"),
    [(("--cluster-enabled", "yes"), "cluster mode"), (("--maxmemory-policy", "allkeys-lru"), "noeviction")],
)
def test_a_redis_that_would_fail_in_the_middle_of_a_match_is_refused(tmp_path, options, cause):
    with redis_server(tmp_path, *options) as (_, url):
        port = free_ports()
        ports = ["--port", port, "--metrics-port", port + 1, "--inner-port", port + 2]
        assert cause in refusal(touchline("serve", "api", "--redis", url, "--store", tmp_path, *ports))


def test_redis_on_a_socket_serves_the_streams_and_celery(tmp_path_factory):
    path = (folder := tmp_path_factory.mktemp("s")) / "r"
    with redis_server(folder, "--unixsocket", path) as (client, _):
        assert connect(f"unix://{path}", restored=False).ping()
        celery_on(f"unix://{path}").send_task("any", queue="jobs")
        assert client.llen("touchline:v1:celery:jobs") == 1


def test_celery_checks_the_certificate_of_redis(tmp_path):
    authority, port = trustme.CA(), free_ports()
    authority.cert_pem.write_to_path(ca := tmp_path / "ca.pem")
    authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(pem := tmp_path / "server.pem")
    tls = ["--tls-port", port, "--tls-cert-file", pem, "--tls-key-file", pem, "--tls-auth-clients", "no"]
    with redis_server(tmp_path, *tls) as (client, _):
        with pytest.raises((OperationalError, ssl.SSLError), match="CERTIFICATE_VERIFY_FAILED"):
            celery_on(f"rediss://127.0.0.1:{port}").connection_for_write().ensure_connection(max_retries=0)
        celery_on(f"rediss://127.0.0.1:{port}?ssl_ca_certs={ca}").send_task("any", queue="jobs")
        assert client.llen("touchline:v1:celery:jobs") == 1
