"""Fifty real tracking feeds streamed at 25 Hz, with ten watchers on each.

The senders and the watchers share the machine, so they are coroutines: a thread for each would take a whole core.
"""

import asyncio
import tempfile
import time
from collections.abc import AsyncIterator
from pathlib import Path
from typing import Any

import grpc
import numpy as np

from benchmarks import data
from benchmarks.stack import Stack, up
from benchmarks.streamed import frames_of
from touchline.services.coordinator.offside.facts import REPORTED_WITHIN_M
from touchline.shared.platform.settings import SERVICES
from touchline.v1.api_pb2 import StreamFramesRequest, TrackingFrame, WatchDecisionsRequest
from touchline.v1.api_pb2_grpc import MatchServiceStub
from touchline.v1.decision_pb2 import KIND_OFFSIDE, Decision
from touchline.v1.setup_pb2 import Feed, MatchSetup

FEEDS = 50
WATCHERS_EACH = 10
HZ = 25
Delay = tuple[bool, float]
"""Whether an incident is an offside, and the time from its involvement or its crossing to its arrival."""


async def _paced(match_id: str, frames: list[TrackingFrame], zero_s: float) -> AsyncIterator[StreamFramesRequest]:
    for frame in frames:
        await asyncio.sleep(zero_s + frame.time_s - time.monotonic())
        yield StreamFramesRequest(match_id=match_id, frames=[frame])
    yield StreamFramesRequest(end=True)


def is_timed(made: Decision) -> bool:
    """A pass that is far from offside gets its decision only when a goal follows, however much later that is."""
    in_build_up = made.kind == KIND_OFFSIDE and made.margin_interval.high_m <= -REPORTED_WITHIN_M
    return made.revision == 1 and not in_build_up


def delay_of(made: Decision, zero_s: float) -> Delay:
    involved_s = max(made.time_s, made.situation.offside.involvement.time_s)
    return made.kind == KIND_OFFSIDE, time.monotonic() - zero_s - involved_s


async def _delays(stub: Any, match_id: str, zero_s: float) -> list[Delay]:
    responses = stub.WatchDecisions(WatchDecisionsRequest(match_id=match_id))
    return [delay_of(one.decision, zero_s) async for one in responses if is_timed(one.decision)]


async def _play(address: str, match_id: str, frames: list[TrackingFrame], start_s: float, watchers: int) -> list[Delay]:
    async with grpc.aio.insecure_channel(address) as channel:
        stub, zero_s = MatchServiceStub(channel), start_s - frames[0].time_s
        watching = asyncio.gather(*(_delays(stub, match_id, zero_s) for _ in range(watchers)))
        async for _ in stub.StreamFrames(_paced(match_id, frames, zero_s)):
            pass
        return [delay for own in await watching for delay in own]


def streamed(stack: Stack, feeds: list[list[TrackingFrame]], watchers: int) -> dict[str, object]:
    """Their starts are spread over a second."""
    with stack.client() as client:
        match_ids = [client.submit(MatchSetup(feed=Feed(provider="stream"))) for _ in feeds]

    async def play_all() -> list[list[Delay]]:
        starts_s = time.monotonic() + 2 + np.arange(len(feeds)) / len(feeds)
        plays = zip(match_ids, feeds, starts_s, strict=True)
        return await asyncio.gather(*(_play(stack.api, *one, watchers) for one in plays))

    return spread([delay for own in asyncio.run(play_all()) for delay in own], watchers)


def spread(delays: list[Delay], watchers: int = 1) -> dict[str, object]:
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


def run(quick: bool) -> dict[str, object]:
    every, length = list(frames_of(data.folder("tracking") / "4min-25hz.csv.gz")), HZ * (20 if quick else 60)
    feeds = [every[first : first + length] for first in np.linspace(0, len(every) - length, FEEDS).astype(int)]
    with tempfile.TemporaryDirectory() as folder, up(Path(folder)) as stack:

        def cpu_s() -> float:
            return sum(stack.metrics(service)["process_cpu_seconds_total"] for service in SERVICES)

        before_s, figures = cpu_s(), streamed(stack, feeds, WATCHERS_EACH)
        return {"cores used by the services": round((cpu_s() - before_s) / (length / HZ), 2)} | figures
