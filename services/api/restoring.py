"""Brings a Redis that is new, emptied or restarted up to date with the store."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any

import redis
from redis.exceptions import LockError

from touchline.services.api import format_1
from touchline.shared.platform.serving.logs import log
from touchline.shared.platform.state import keys, streams
from touchline.shared.platform.state.journal import Journal
from touchline.shared.platform.state.ledger import Ledger
from touchline.shared.platform.state.store import Store
from touchline.shared.platform.workers.worker import beating
from touchline.v1.api_pb2 import MATCH_STATE_RUNNING
from touchline.v1.record_pb2 import Record

LOOK_S = 0.25
LOCK_S = 5.0
READERS = 16
SURELY_SHOWN_AFTER_S = 60.0
"""A watcher of all matches may have been sent an entry up to this long after it was written."""


def keep_restored(url: str, store: Store, stop: threading.Event) -> None:
    """Until the service stops."""
    client = streams.connect(url, restored=False)
    while not stop.is_set():
        try:
            streams.check_usable(client)
            facts: Any = client.info("server")
            if client.get(keys.RESTORED) != (run_id := str(facts.get("run_id", "")).encode()):
                lock = client.lock(f"{keys.RESTORED}:lock", LOCK_S, blocking=False, thread_local=False)
                with suppress(LockError), lock, beating(LOCK_S / 5, lock.reacquire):
                    restore(Ledger(client), store)
                    lock.reacquire()
                    client.set(keys.RESTORED, run_id)
        except OSError as error:
            log.warning("waiting for the store: %s", error)
            stop.wait(LOCK_S)
        except redis.RedisError:
            pass
        stop.wait(LOOK_S)


def _latest(store: Store, match_id: str) -> tuple[int, Record] | None:
    journal = Journal(store.of(match_id))
    entry = journal.entry(length - 1) if (length := journal.length()) else None
    return (length, entry.record) if entry else None


def restore(ledger: Ledger, store: Store) -> None:
    """Work under way that Redis still has goes on. A running match that it has lost begins again, and publishes
    nothing until it is past what the store has."""
    format_1.migrate(ledger.client, store)
    names = (store.root / "matches").names()
    with ThreadPoolExecutor(1 if store.root.path else READERS) as pool:
        found = sorted(
            filter(None, pool.map(lambda name: _latest(store, name), names)), key=lambda one: one[1].changed_s
        )
    indexed: Any = ledger.client.zrange(keys.MATCHES, 0, -1)
    for match_id in {name.decode() for name in indexed} - {record.match.id for _, record in found}:
        if gone := ledger.record(match_id):
            ledger.forget(gone)
    with ledger.client.pipeline(transaction=False) as batch:
        for entries, record in found:
            ledger.index(entries, record, may_add=True, at_s=record.changed_s + SURELY_SHOWN_AFTER_S, batch=batch)
            if record.match.state == MATCH_STATE_RUNNING and record.match.live:
                batch.sadd(keys.UNCUT, record.match.id)
        batch.execute()
