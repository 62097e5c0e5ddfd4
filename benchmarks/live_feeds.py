"""Fifty real tracking feeds streamed at 25 Hz, with ten watchers on each. The senders share the machine."""

import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import numpy as np

from benchmarks import data
from benchmarks.stack import up
from benchmarks.streamed import frames_of
from touchline.client import Client
from touchline.shared.platform.settings import SERVICES
from touchline.v1.api_pb2 import TrackingFrame
from touchline.v1.decision_pb2 import KIND_OFFSIDE
from touchline.v1.setup_pb2 import Feed, MatchSetup

FEEDS = 50
WATCHERS_EACH = 10
HZ = 25


def paced(frames: list[TrackingFrame], zero_s: float) -> Iterator[TrackingFrame]:
    for frame in frames:
        time.sleep(max(zero_s + frame.time_s - time.monotonic(), 0))
        yield frame


def delays_s(client: Client, match_id: str, zero_s: float) -> list[tuple[bool, float]]:
    """For each incident, whether it is an offside, and the time from its involvement or its crossing to its arrival."""
    return [
        (
            made.kind == KIND_OFFSIDE,
            time.monotonic() - zero_s - max(made.time_s, made.situation.offside.involvement.time_s),
        )
        for response in client.watch(match_id)
        if (made := response.decision).revision == 1
    ]


def run(quick: bool) -> dict[str, object]:
    every, length = list(frames_of(data.folder("tracking") / "4min-25hz.csv.gz")), HZ * (20 if quick else 60)
    with (
        tempfile.TemporaryDirectory() as folder,
        up(Path(folder)) as stack,
        ExitStack() as held,
        ThreadPoolExecutor(FEEDS * (WATCHERS_EACH + 1)) as pool,
    ):

        def cpu_s() -> float:
            return sum(stack.metrics(service)["process_cpu_seconds_total"] for service in SERVICES)

        sending, watching, started_s, before_s = [], [], time.monotonic() + 3, cpu_s()
        for index, first in enumerate(np.linspace(0, len(every) - length, FEEDS).astype(int)):
            client, frames = held.enter_context(stack.client()), every[first : first + length]
            match_id, zero_s = (
                client.submit(MatchSetup(feed=Feed(provider="stream"))),
                started_s + index / FEEDS - frames[0].time_s,
            )
            watching += [pool.submit(delays_s, client, match_id, zero_s) for _ in range(WATCHERS_EACH)]
            sending.append(pool.submit(client.stream, match_id, paced(frames, zero_s)))
        for one in sending:
            one.result()
        delays = [delay for one in watching for delay in one.result()]
        cores = (cpu_s() - before_s) / (length / HZ)
    return {"cores used by the services": round(cores, 2)} | spread(delays, WATCHERS_EACH)


def spread(delays: list[tuple[bool, float]], watchers: int = 1) -> dict[str, object]:
    figures: dict[str, object] = {}
    for name, own_s in (
        ("offside", [delay_s for is_offside, delay_s in delays if is_offside]),
        ("all", [delay_s for _, delay_s in delays]),
    ):
        figures[f"{name}: decisions, and their median, p95 and worst delay in s"] = (
            len(own_s) // watchers,
            np.percentile(own_s or [np.nan], (50, 95, 100)).round(2).tolist(),
        )
    return figures
