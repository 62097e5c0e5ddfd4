"""Runs the outbox's jobs on Celery."""

import threading
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

import redis
from celery import Celery

from touchline.shared.platform.serving.logs import log
from touchline.shared.platform.state.ledger import key_of
from touchline.shared.platform.state.outbox import Lease, Outbox
from touchline.shared.platform.state.streams import PREFIX
from touchline.shared.platform.workers.worker import Running, beating, is_outage

POLL_S = 0.05
RETRY_MS = 2000
MOST_STARTS = 10

_REPORT = """#!lua flags=allow-oom
if redis.call('EXISTS', KEYS[1]) == 1 then return redis.call(ARGV[1], KEYS[2], unpack(ARGV, 2)) end
return 0
"""


class CancelledError(Exception):
    """The job is no longer wanted, or no longer this worker's."""


class NotYet(Exception):
    """The job has done what it can for now."""

    def __init__(self, again_ms: int) -> None:
        self.again_ms = again_ms


@dataclass
class Job:
    match_id: str
    detail: str
    _report: Callable[..., Any]
    stopping: threading.Event
    lost: threading.Event = field(default_factory=threading.Event)
    _share: float = 0.0

    def progress(self, share: float = 0.0) -> None:
        """Also where a job is cancelled, or put back when the service stops."""
        if self.lost.is_set():
            raise CancelledError
        if self.stopping.is_set():
            raise NotYet(0)
        if share > self._share + 0.05:
            self._share = share
            self._report("HSET", "progress", round(share, 2))


Task = Callable[[Job], None]
GiveUp = Callable[[Job, str, str], None]


class Jobs:
    def __init__(
        self, queue: str, redis_url: str, running: Running, tasks: Mapping[str, Task], give_up: GiveUp, threads: int
    ) -> None:
        self._queue, self._running, self._tasks, self._give_up, self._threads = queue, running, tasks, give_up, threads
        self._outbox, self._report = Outbox(running.ledger.client), running.ledger.client.register_script(_REPORT)
        self._lease_ms = round(1000 * running.abandoned_after_s)
        self._app = Celery("touchline", broker=redis_url, set_as_current=False)
        self._app.conf.update(
            task_default_queue=queue,
            task_ignore_result=True,
            task_publish_retry=False,
            worker_prefetch_multiplier=1,
            worker_enable_remote_control=False,
            broker_connection_max_retries=None,
            broker_connection_retry_on_startup=True,
            broker_transport_options={"global_keyprefix": f"{PREFIX}:celery:", "visibility_timeout": 60},
        )

        def job(member: str, due_ms: int) -> None:
            self._run(Lease(member, due_ms))

        self._task = self._app.task(name="touchline.job", shared=False)(job)

    def run(self, now_and_then: Callable[[], None] = lambda: None) -> None:
        """Until the service stops."""
        # The pool's threads look each task up in the default app.
        self._app.set_default()
        worker = self._app.WorkController(
            pool_cls="threads",
            concurrency=self._threads,
            use_eventloop=False,
            without_gossip=True,
            without_mingle=True,
            without_heartbeat=True,
        )
        (consumer := threading.Thread(target=worker.start, daemon=True)).start()

        def step() -> None:
            if not consumer.is_alive():
                raise RuntimeError("Celery's worker has stopped")
            now_and_then()
            self._dispatch()

        try:
            self._running.while_redis_allows(step)
        finally:
            # Each job in hand sees that the service is stopping, and puts itself back.
            if worker.pool:
                worker.pool.stop()

    def _dispatch(self) -> None:
        """Celery's own queue is kept short, so that urgent jobs overtake and none waits out its lease there."""
        if self._running.ledger.client.llen(f"{PREFIX}:celery:{self._queue}") or not (
            lease := self._outbox.take(self._queue, self._lease_ms)
        ):
            self._running.stop.wait(POLL_S)
            return
        try:
            self._task.delay(lease.member, lease.due_ms)
        except Exception as error:
            raise redis.ConnectionError(f"Celery cannot send: {type(error).__name__}") from None

    def _run(self, lease: Lease) -> None:
        (kind, match_id, detail), metrics = lease.member.split(" "), self._running.metrics

        def report(command: str, name: str, *value: float) -> Any:
            return self._report(
                [key_of(match_id), key_of(match_id, ":jobs")], [command, f"{name}:{kind}:{detail}", *value]
            )

        def renew() -> None:
            if not self._outbox.put_off(lease, self._lease_ms):
                job.lost.set()

        job = Job(match_id, detail, report, self._running.stop)
        try:
            if not self._outbox.put_off(lease, self._lease_ms):
                return
            starts = report("HINCRBY", "starts", 1)
            metrics.retries.inc(starts > 1)
            if starts > MOST_STARTS:
                raise RuntimeError("its workers keep dying")
            with beating(self._running.abandoned_after_s / 6, renew), metrics.seconds.time():
                self._tasks[kind](job)
        except NotYet as wait:
            report("HDEL", "starts")
            self._outbox.put_off(lease, wait.again_ms)
            return
        except CancelledError:
            report("HDEL", "starts")
            return
        except Exception as error:
            if is_outage(error):
                log.warning("a job is waiting: %s", error, extra={"match": match_id})
                self._outbox.put_off(lease, RETRY_MS)
                report("HDEL", "starts")
                return
            if self._running.ledger.counters(match_id, "state") != [0]:
                log.exception("a job failed", extra={"match": match_id})
                metrics.failures.inc()
                self._give_up(job, kind, f"{type(error).__name__}: {error}")
        self._outbox.done(lease)
        for name in ("starts", "progress"):
            report("HDEL", name)
