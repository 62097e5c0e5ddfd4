"""Prometheus metrics. No label holds a match's or a player's id."""

import time
from collections.abc import Iterator
from typing import Any

import redis
from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector, disable_created_metrics
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector

from touchline.shared.platform.settings import BRANCHES
from touchline.shared.platform.state import keys, streams
from touchline.shared.platform.state.ledger import Ledger
from touchline.v1.decision_pb2 import Kind, Verdict

WORK_BUCKETS_S = (0.001, 0.005, 0.025, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30)
DELAY_BUCKETS_S = (0.5, 1, 1.5, 2, 3, 4, 6, 10, 20, 60)
ERROR_BUCKETS_M = (0.05, 0.1, 0.2, 0.3, 0.5, 1, 2, 5)


class Metrics:
    """One service's own."""

    def __init__(self, service: str) -> None:
        disable_created_metrics()  # type: ignore[no-untyped-call]
        self.registry = CollectorRegistry()
        ProcessCollector(registry=self.registry)

        def of_service(kind: Any, name: str, summary: str, **more: Any) -> Any:
            return kind(f"touchline_{name}", summary, ["service"], registry=self.registry, **more).labels(service)

        self.up: Gauge = of_service(Gauge, "ready", "1 while the service can work")
        self.seconds: Histogram = of_service(
            Histogram, "work_seconds", "Time for one unit of work or one call", buckets=WORK_BUCKETS_S
        )
        self.failures: Counter = of_service(Counter, "failures", "Units of work or calls that failed")
        self.retries: Counter = of_service(Counter, "retries", "Units of work that were tried again, or taken over")
        self.given_up: Counter = of_service(Counter, "given_up", "Units of work that kept failing and were set aside")
        self.frames: Counter = of_service(Counter, "frames", "Video frames analysed")
        self.dropped: Counter = of_service(
            Counter, "dropped_frames", "Live frames thrown away because the services were behind"
        )
        self.reconnects: Counter = of_service(
            Counter, "camera_reconnects", "Times that a live camera stalled or dropped"
        )
        self.samples: Counter = of_service(Counter, "samples", "Moments tracked")
        self.ball_seen: Counter = of_service(Counter, "ball_seen_samples", "Moments in which the ball was seen")
        self.delay: Histogram = of_service(
            Histogram, "decision_delay_seconds", "From live involvement to its decision", buckets=DELAY_BUCKETS_S
        )
        self.calibration: Histogram = of_service(
            Histogram, "calibration_error_metres", "On the grass mid-picture, each second", buckets=ERROR_BUCKETS_M
        )
        self.decisions = Counter(
            "touchline_decisions", "Revisions published", ["kind", "verdict"], registry=self.registry
        )
        for kind in Kind.keys()[1:] if service == "coordinator" else ():
            for verdict in Verdict.keys()[1:]:
                self.decisions.labels(kind, verdict)


class Backlogs(Collector):
    """Read from Redis at each scrape, by the API, so that a service that is down still has its backlog shown."""

    def __init__(self, client: redis.Redis) -> None:
        self._client = client

    def collect(self) -> Iterator[GaugeMetricFamily]:
        try:
            yield from list(self._read())
        except redis.RedisError:
            return

    def _read(self) -> Iterator[GaugeMetricFamily]:
        client: Any = self._client
        backlog = GaugeMetricFamily("touchline_backlog", "Work waiting or under way", labels=["stage"])
        oldest = GaugeMetricFamily("touchline_oldest_entry_seconds", "The age of the oldest of it", labels=["stage"])
        for stage in streams.STAGES:
            first = client.xrange(streams.stream_key(stage), count=1)
            backlog.add_metric([stage], client.xlen(streams.stream_key(stage)))
            oldest.add_metric([stage], max(time.time() - int(first[0][0].split(b"-")[0]) / 1000, 0) if first else 0)
        backlog.add_metric(["ingest"], client.scard(keys.UNCUT))
        backlog.add_metric(["jobs"], client.llen(f"{streams.PREFIX}:celery:jobs"))
        switched, off = (
            GaugeMetricFamily("touchline_branch_off", "1 while it is switched off", labels=["stage"]),
            Ledger(client).branches_off(),
        )
        for branch in BRANCHES:
            switched.add_metric([branch], branch in off)
        yield from (backlog, oldest, switched)
        yield GaugeMetricFamily("touchline_matches", "Matches that have not ended", client.scard(keys.UNFINISHED))
        yield GaugeMetricFamily(
            "touchline_live_cameras", "Cameras being read", client.xlen(streams.stream_key(streams.LIVE))
        )
        yield GaugeMetricFamily(
            "touchline_redis_used_ratio", "Of its maxmemory; 0 with no limit", streams.used_share(client)
        )
