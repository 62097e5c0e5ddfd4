"""The loop that every stream service runs: take work, hold it while it lasts, and outlive outages."""

import logging
import secrets
import socket
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Protocol

import grpc
import redis

from touchline.runtime.metrics import Metrics
from touchline.runtime.streams import Work, WorkQueue, check_durable

ABANDONED_AFTER_S = 6.0
PAUSE_S = 0.5
MOST_FAILURES = 3
# A worker's death is seldom the work's fault, so it earns far more tries than an error does.
MOST_DELIVERIES = 20

_log = logging.getLogger("touchline")


class Handler(Protocol):
    def handle(self, queue: WorkQueue, work: Work) -> None:
        """Does the work and finishes it on the queue."""

    def give_up(self, queue: WorkQueue, work: Work, cause: str) -> None:
        """Finishes work that keeps failing, in a way that lets everything else go on."""


def _is_outage(error: Exception) -> bool:
    if isinstance(error, grpc.RpcError):
        return error.code() in (
            grpc.StatusCode.UNAVAILABLE,
            grpc.StatusCode.DEADLINE_EXCEEDED,
            grpc.StatusCode.CANCELLED,
        )
    # A full disk may be freed, but a deleted file will not come back.
    return isinstance(error, redis.RedisError | OSError) and not isinstance(error, FileNotFoundError)


@contextmanager
def _held(queue: WorkQueue, work: Work) -> Iterator[None]:
    done = threading.Event()

    def beat() -> None:
        while not done.wait(ABANDONED_AFTER_S / 4):
            with suppress(redis.RedisError):
                queue.hold(work)

    threading.Thread(target=beat, daemon=True).start()
    try:
        yield
    finally:
        done.set()


class Worker:
    def __init__(
        self,
        service: str,
        client: redis.Redis,
        metrics: Metrics,
        set_ready: Callable[[bool], None],
        stop: threading.Event,
    ) -> None:
        self._service, self._client, self._metrics, self._set_ready, self._stop = (
            service,
            client,
            metrics,
            set_ready,
            stop,
        )
        self._queue = WorkQueue(client, service, f"{socket.gethostname()}-{secrets.token_hex(4)}", ABANDONED_AFTER_S)

    def run(self, handler: Handler) -> None:
        joined = warned = False
        while not self._stop.is_set():
            try:
                if not joined:
                    check_durable(self._client)
                    self._queue.join()
                    joined, warned = True, False
                self._set_ready(True)
                self._metrics.backlog.labels(self._service).set(self._queue.backlog())
                if work := self._queue.take():
                    with _held(self._queue, work):
                        self._attempt(handler, work)
            except redis.RedisError as error:
                if not warned:
                    _log.warning("waiting for Redis: %s", error)
                joined, warned = False, True
                self._set_ready(False)
                self._stop.wait(PAUSE_S)

    def _attempt(self, handler: Handler, work: Work) -> None:
        failures, cause = 0, "its workers keep dying"
        while failures < MOST_FAILURES and work.deliveries <= MOST_DELIVERIES:
            try:
                with self._metrics.seconds.time():
                    return handler.handle(self._queue, work)
            except Exception as error:
                if _is_outage(error):
                    _log.warning("match %s is waiting: %s", work.match_id, str(error).partition("\n")[0])
                    self._set_ready(False)
                    if self._stop.wait(2 * PAUSE_S):
                        return None
                else:
                    _log.exception("match %s, message %d failed", work.match_id, work.sequence)
                    self._metrics.failures.inc()
                    failures, cause = failures + 1, f"{type(error).__name__}: {error}"
        return handler.give_up(self._queue, work, cause)
