"""The loop that every stream service runs: take work, hold it while it lasts, and outlive outages."""

import os
import secrets
import socket
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import Protocol

import redis

from touchline.shared.platform.outages import is_outage
from touchline.shared.platform.serving.logs import log
from touchline.shared.platform.serving.metrics import Metrics
from touchline.shared.platform.state.ledger import Ledger
from touchline.shared.platform.state.streams import Work, WorkQueue, check_usable

ABANDONED_AFTER_S = 6.0
PAUSE_S = 0.5
IDLE_S = 5.0
MOST_FAILURES = 3
# A worker's death is seldom the work's fault, so it earns far more tries than an error does.
MOST_DELIVERIES = 20


class UnwantedError(Exception):
    """The work's match has been cancelled, deleted or started again."""


class Handler(Protocol):
    def handle(self, queue: WorkQueue, work: Work) -> None:
        """Does the work and finishes it on the queue."""

    def give_up(self, queue: WorkQueue, work: Work, cause: str) -> None:
        """Finishes work that keeps failing, in a way that lets everything else go on."""


@dataclass(frozen=True)
class Running:
    """What every part of one running service shares."""

    ledger: Ledger
    metrics: Metrics
    stop: threading.Event = field(default_factory=threading.Event)
    set_ready: Callable[[bool], None] = lambda ready: None
    abandoned_after_s: float = ABANDONED_AFTER_S

    def queue(self, stream: str) -> WorkQueue:
        return WorkQueue(
            self.ledger.client,
            stream,
            f"{socket.gethostname()} {os.getpid()} {secrets.token_hex(4)}",
            self.abandoned_after_s,
        )

    def while_redis_allows(self, step: Callable[[], object], on_connect: Callable[[], None] = lambda: None) -> None:
        """Repeats `step` until the service stops, and waits out each time that Redis is away."""
        connected = warned = False
        while not self.stop.is_set():
            try:
                if not connected:
                    check_usable(self.ledger.client)
                    on_connect()
                    connected, warned = True, False
                self.set_ready(True)
                step()
            except redis.RedisError as error:
                if not warned:
                    log.warning("waiting for Redis: %s", error)
                connected, warned = False, True
                self.set_ready(False)
                self.stop.wait(PAUSE_S)


@contextmanager
def beating(every_s: float, beat: Callable[[], object]) -> Iterator[None]:
    """Calls `beat` from another thread while the block runs, if it runs for that long."""
    done = threading.Event()

    def loop() -> None:
        while not done.wait(every_s):
            with suppress(redis.RedisError):
                beat()

    thread = threading.Thread(target=loop, daemon=True)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


class Worker:
    def __init__(self, stream: str, running: Running) -> None:
        self._running, self._queue, self._worked_s = running, running.queue(stream), 0.0

    def run(self, handler: Handler, when_idle: Callable[[], None] = lambda: None) -> None:
        """`when_idle` lets go of open files, which may have been deleted."""

        def step() -> None:
            if work := self._queue.take():
                with beating(self._running.abandoned_after_s / 4, lambda: self._queue.hold(work)):
                    self._attempt(handler, work)
                self._worked_s = time.monotonic()
            elif time.monotonic() - self._worked_s > IDLE_S:
                when_idle()

        self._running.while_redis_allows(step, self._queue.join)

    def _attempt(self, handler: Handler, work: Work) -> None:
        running, about = self._running, {"match": work.match_id}
        failures, cause, waiting = 0, "its workers keep dying", False
        running.metrics.retries.inc(work.deliveries > 1)
        while failures < MOST_FAILURES and work.deliveries <= MOST_DELIVERIES:
            if not running.ledger.is_running(work.match_id):
                return self._queue.finish(work)
            try:
                with running.metrics.seconds.time():
                    return handler.handle(self._queue, work)
            except UnwantedError:
                return self._queue.finish(work)
            except Exception as error:
                running.metrics.retries.inc()
                if is_outage(error):
                    if not waiting:
                        log.warning("work is waiting: %s", str(error).partition("\n")[0], extra=about)
                    waiting = True
                    running.set_ready(False)
                    if running.stop.wait(PAUSE_S):
                        return None
                elif running.ledger.is_running(work.match_id):
                    log.exception("message %d failed", work.sequence, extra=about)
                    running.metrics.failures.inc()
                    failures, cause = failures + 1, f"{type(error).__name__}: {error}"
        running.metrics.given_up.inc()
        return handler.give_up(self._queue, work, cause)
