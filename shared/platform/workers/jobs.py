"""Jobs on Celery.

Whoever needs a job's result asks for it until it is there, so a job that dies with its worker or with Redis needs no
redelivery. A lock keeps one job from running twice at once.
"""

import ssl
import threading
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

import redis
from celery import Celery
from kombu.exceptions import OperationalError
from redis.connection import UnixDomainSocketConnection, parse_url
from redis.exceptions import LockError

from touchline.errors import NotFoundError
from touchline.shared.platform.outages import is_outage
from touchline.shared.platform.serving.logs import log
from touchline.shared.platform.state.keys import key_of
from touchline.shared.platform.state.streams import PREFIX
from touchline.shared.platform.workers.worker import Running, beating

QUEUES = ("ingest", "jobs")
TASK = "touchline.job"
AWAITED = 0
EXPECTED = 6
"""Priorities: someone is waiting for the one, and may soon want the other."""
MOST_STARTS = 10
FAILURE_STANDS_S = 60
LOOK_S = 0.5
RETRY_S = 2


def queue_key(queue: str) -> str:
    return f"{PREFIX}:celery:{queue}"


def celery_on(url: str) -> Celery:
    """Celery spells a socket's URL in its own way, and checks no certificate unless it is told to."""
    given: dict[str, Any] = parse_url(url)  # type: ignore[no-untyped-call]
    app = Celery("touchline", set_as_current=False)
    app.conf.update(
        broker_url=url.partition("?")[0],
        task_ignore_result=True,
        task_publish_retry=False,
        worker_prefetch_multiplier=1,
        worker_enable_remote_control=False,
        broker_connection_max_retries=None,
        broker_connection_retry_on_startup=True,
        broker_transport_options={"global_keyprefix": queue_key("")},
    )
    if given.get("connection_class") is UnixDomainSocketConnection:
        address = url.partition("?")[0].replace("unix", "redis+socket", 1)
        app.conf.broker_url = f"{address}?virtual_host={given.get('db', 0)}"
        app.conf.broker_password = given.get("password")
    if url.startswith("rediss:"):
        named = {name: value for name, value in given.items() if name.startswith("ssl_")}
        app.conf.broker_use_ssl = {"ssl_cert_reqs": ssl.CERT_REQUIRED, "ssl_check_hostname": True} | named
    return app


@dataclass(frozen=True)
class Order:
    kind: str
    match_id: str
    detail: str = ""

    def key(self, what: str) -> str:
        """Each of these expires."""
        return key_of(self.match_id, f":{what}:{self.kind}:{self.detail}")


@dataclass(frozen=True)
class Orders:
    """The side of those who need jobs done."""

    client: redis.Redis
    app: Celery
    patience_s: float

    def ask(self, order: Order, priority: int = AWAITED) -> None:
        """It does nothing while the job runs, or if it was asked for a moment ago."""
        if self.client.exists(*map(order.key, ("running", "failed", "paused"))):
            return
        if self.client.set(order.key(f"asked{priority}"), 1, nx=True, px=round(1000 * self.patience_s)):
            self.client.delete(order.key("cancelled"))
            queue = "ingest" if order.kind == "cut" else "jobs"
            try:
                self.app.send_task(TASK, (order.kind, order.match_id, order.detail), queue=queue, priority=priority)
            except OperationalError as error:
                raise redis.ConnectionError("Celery cannot send") from error

    def cancel(self, order: Order) -> None:
        self.client.set(order.key("cancelled"), 1, ex=FAILURE_STANDS_S)

    def state(self, order: Order) -> tuple[float, str]:
        """How far the job has come, and why it has just failed."""
        found: Any = self.client.mget(order.key("progress"), order.key("failed"))
        return float(found[0] or 0), (found[1] or b"").decode()


class CancelledError(Exception):
    """The job is no longer wanted, or its service is stopping."""


@dataclass
class Job:
    order: Order
    running: Running
    _looked_s: float = field(default=0.0)

    def pause(self, seconds: float) -> None:
        """It is no use to ask for this job again before then."""
        self.running.ledger.client.set(self.order.key("paused"), 1, px=round(1000 * seconds))

    def progress(self, share: float = 0.0) -> None:
        """Also where a job is cancelled."""
        if self.running.stop.is_set():
            raise CancelledError
        if time.monotonic() - self._looked_s > LOOK_S:
            self._looked_s, client = time.monotonic(), self.running.ledger.client
            if client.exists(self.order.key("cancelled")) or not client.exists(key_of(self.order.match_id)):
                raise CancelledError
            with suppress(redis.OutOfMemoryError):
                client.set(self.order.key("progress"), round(share, 2), ex=FAILURE_STANDS_S)


@dataclass(frozen=True)
class Jobs:
    """The side of a service that does them."""

    queue: str
    app: Celery
    running: Running
    tasks: Mapping[str, Callable[[Job], None]]
    threads: int
    give_up: Callable[[Order, str], None] = lambda order, cause: None

    def run(self, now_and_then: Callable[[], None]) -> None:
        """Until the service stops."""

        def job(kind: str, match_id: str, detail: str) -> None:
            with suppress(redis.RedisError, LockError):
                self._alone(Order(kind, match_id, detail))

        self.app.task(name=TASK, shared=False)(job)
        self.app.conf.task_default_queue = self.queue
        # The pool's threads look each task up in the default app.
        self.app.set_default()
        quiet = {"without_gossip": True, "without_mingle": True, "without_heartbeat": True}
        worker = self.app.WorkController(pool_cls="threads", concurrency=self.threads, use_eventloop=False, **quiet)
        (consumer := threading.Thread(target=worker.start, daemon=True)).start()

        def step() -> None:
            if not consumer.is_alive():
                raise RuntimeError("Celery's worker has stopped")
            now_and_then()

        try:
            self.running.while_redis_allows(step)
        finally:
            if worker.pool:
                worker.pool.stop()

    def _alone(self, order: Order) -> None:
        client, patience_s = self.running.ledger.client, self.running.abandoned_after_s
        lock = client.lock(order.key("running"), patience_s, blocking=False, thread_local=False)
        with lock, beating(patience_s / 6, lock.reacquire):
            self._attempt(Job(order, self.running))
            client.delete(*map(order.key, ("starts", "progress", f"asked{AWAITED}", f"asked{EXPECTED}")))

    def _attempt(self, job: Job) -> None:
        order = job.order
        client, metrics, about = self.running.ledger.client, self.running.metrics, {"match": order.match_id}
        try:
            job.progress()
            starts: Any = client.incr(order.key("starts"))
            client.expire(order.key("starts"), 10 * FAILURE_STANDS_S)
            metrics.retries.inc(starts > 1)
            if starts > MOST_STARTS:
                raise RuntimeError("its workers keep dying")
            with metrics.seconds.time():
                self.tasks[order.kind](job)
        except (CancelledError, NotFoundError):
            return
        except Exception as error:
            if is_outage(error):
                log.warning("a job is waiting: %s", error, extra=about)
                job.pause(RETRY_S)
            elif client.exists(key_of(order.match_id)):
                log.exception("a job failed", extra=about)
                metrics.failures.inc()
                self.give_up(order, cause := f"{type(error).__name__}: {error}")
                client.set(order.key("failed"), cause, ex=FAILURE_STANDS_S)
