"""One detection replica held to one core against two, and what one real 1080p camera costs."""

import os
import signal
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

from benchmarks import joined
from benchmarks.stack import Stack, metrics_at, up, wait_for
from touchline.runtime.outbox import Outbox
from touchline.shared.settings import SERVICES
from touchline.v1.setup_pb2 import Camera, MatchSetup

FPS, CPU = 25, "process_cpu_seconds_total"


def _analyse(stack: Stack, video: Path, replicas: int) -> tuple[float, dict[str, float], str]:
    """The seconds until the match has ended, each service's processor seconds, and the match's id."""
    with ExitStack() as held, stack.client() as client:
        cores = sorted(os.sched_getaffinity(0))[:replicas]
        ports = [held.enter_context(stack.replica("detection", before=["taskset", "-c", core]))[1] for core in cores]

        def used_s() -> dict[str, float]:
            others = {name: stack.metrics(name)[CPU] for name in SERVICES if name != "detection"}
            return others | {"detection": sum(metrics_at(port + 1)[CPU] for port in ports)}

        before_s, match_id = used_s(), client.upload(client.create(MatchSetup(cameras=[Camera()])).id, 0, video).id
        started_s = time.monotonic()
        client.wait(client.start(match_id).id)
        took_s = time.monotonic() - started_s
        wait_for(lambda: not Outbox(stack.redis()).count("jobs"))
        return took_s, {name: spent_s - before_s[name] for name, spent_s in used_s().items()}, match_id


def run(quick: bool) -> dict[str, object]:
    seconds = 6 if quick else 30
    with tempfile.TemporaryDirectory() as name, up(folder := Path(name)) as stack:
        video = joined.write_video(folder / "match.mp4", seconds, (1920, 1080), FPS)
        os.kill(stack.pid("detection"), signal.SIGSTOP)
        sent_before = stack.redis().info("stats")["total_net_input_bytes"]
        one_s, spent_s, match_id = _analyse(stack, video, 1)
        sent_bytes = stack.redis().info("stats")["total_net_input_bytes"] - sent_before
        two_s, _, _ = _analyse(stack, video, 2)
        own = folder / "store" / "matches" / match_id
        stored = {
            part: sum(path.stat().st_size for path in (own / part).iterdir())
            for part in ("uploads", "archive", "evidence")
            if (own / part).exists()
        }
    return {
        "frames a second with one replica, and with two": [
            round(seconds * FPS / took_s, 1) for took_s in (one_s, two_s)
        ],
        "two against one": round(one_s / two_s, 2),
        "cores for one camera in real time": round(sum(spent_s.values()) / seconds, 2),
        "of which": {name: round(own_s / seconds, 2) for name, own_s in spent_s.items()},
        "kB a second into Redis": round(sent_bytes / seconds / 1000),
        "kB a second into the store": {part: round(size / seconds / 1000) for part, size in stored.items()},
    }
