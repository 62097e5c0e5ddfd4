"""One service's Prometheus metrics."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector


class Metrics:
    def __init__(self, service: str) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.up = Gauge("touchline_ready", "1 while the service can work", ["service"], registry=registry).labels(
            service
        )
        self.seconds = Histogram(
            "touchline_work_seconds", "Time for one unit of work or one call", ["service"], registry=registry
        ).labels(service)
        self.failures = Counter(
            "touchline_failures", "Units of work or calls that failed", ["service"], registry=registry
        ).labels(service)
        self.backlog = Gauge("touchline_backlog", "Work waiting or under way", ["stream"], registry=registry)
        self.frames = Counter(
            "touchline_frames", "Video frames analysed, by camera number", ["camera"], registry=registry
        )
        self.decisions = Counter("touchline_decisions", "Decisions evaluated", ["kind", "verdict"], registry=registry)
