"""One detection replica held to one core against two, and what one real 1080p camera costs."""

import os
import signal
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from benchmarks import joined
from benchmarks.stack import Stack, metrics_at, up, wait_for
from touchline.shared.platform.settings import SERVICES
from touchline.shared.platform.state.intake import MOST_OPEN_PIECES
from touchline.shared.platform.state.streams import stream_key
from touchline.v1.setup_pb2 import Camera, MatchSetup

FPS = 25
CPU = "process_cpu_seconds_total"
MATCHES = 3


@contextmanager
def _paused(stack: Stack, service: str) -> Iterator[None]:
    os.kill(stack.pid(service), signal.SIGSTOP)
    try:
        yield
    finally:
        os.kill(stack.pid(service), signal.SIGCONT)


@contextmanager
def _replicas(stack: Stack, count: int) -> Iterator[list[int]]:
    """Each is held to a core of its own. Gives their metrics' ports."""
    with ExitStack() as held:
        cores = sorted(os.sched_getaffinity(0))[:count]
        yield [held.enter_context(stack.replica("detection", before=["taskset", "-c", core]))[1] + 1 for core in cores]


def _detected_per_s(stack: Stack, video: Path, count: int, seconds: int) -> float:
    """Tracking is paused, to leave detection the cores. A first, untimed match lets the replicas compile their nets."""
    with _paused(stack, "tracking"), _replicas(stack, count), stack.client() as client:
        ids = [client.upload(client.create(MatchSetup(cameras=[Camera()])).id, 0, video).id for _ in range(MATCHES + 1)]
        server = stack.redis()
        client.start(ids[0])
        wait_for(lambda: server.xlen(stream_key("tracking")) == seconds, 600)
        started_s = time.monotonic()
        for match_id in ids[1:]:
            client.start(match_id)
        wait_for(lambda: server.xlen(stream_key("tracking")) == len(ids) * seconds, 600)
        took_s = time.monotonic() - started_s
        for match_id in ids:
            client.delete(match_id)
    return MATCHES * seconds * FPS / took_s


def _cost(stack: Stack, video: Path, seconds: int) -> dict[str, object]:
    with _replicas(stack, 2) as ports, stack.client() as client:

        def used() -> dict[str, float]:
            spent = {name: stack.metrics(name)[CPU] for name in SERVICES if name != "detection"}
            sent_bytes = stack.redis().info("stats")["total_net_input_bytes"]
            return spent | {"detection": sum(metrics_at(port)[CPU] for port in ports), "sent": sent_bytes}

        before, match_id = used(), client.wait(client.submit(MatchSetup(cameras=[Camera()]), [video])).id
        wait_for(stack.jobs_done, 600)
        rates = {name: (total - before[name]) / seconds for name, total in used().items()}
    folders, sent = (Path(stack.store) / "matches" / match_id).glob("[uae]*"), rates.pop("sent")
    stored = {folder.name: sum(path.stat().st_size for path in folder.iterdir()) for folder in folders}
    return {
        "cores for one camera in real time": round(sum(rates.values()), 2),
        "of which": {name: round(cores, 2) for name, cores in rates.items()},
        "kB a second into Redis": round(sent / 1000),
        "kB a second into the store": {name: round(size / seconds / 1000) for name, size in stored.items()},
    }


def run(quick: bool) -> dict[str, object]:
    short_s, long_s = (2, 6) if quick else (MOST_OPEN_PIECES, 30)
    with tempfile.TemporaryDirectory() as name, up(folder := Path(name)) as stack, _paused(stack, "detection"):
        short, long = (joined.write_video(folder / f"{s}.mp4", s, (1920, 1080), FPS) for s in (short_s, long_s))
        one, two = (_detected_per_s(stack, short, count, short_s) for count in (1, 2))
        return {
            "frames a second detected by one replica, and by two": [round(one, 1), round(two, 1)],
            "two against one": round(two / one, 2),
        } | _cost(stack, long, long_s)
