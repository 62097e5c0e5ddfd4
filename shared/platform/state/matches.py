"""Makes, changes and deletes matches. Each change is in the store before Redis, or anyone else, hears of it."""

import threading
import time
from collections.abc import Callable
from copy import copy
from typing import TypeVar

from cachetools import LRUCache

from touchline.errors import NotFoundError
from touchline.shared.platform.state.journal import History, Journal
from touchline.shared.platform.state.ledger import Ledger
from touchline.shared.platform.state.store import Files, Store
from touchline.shared.platform.state.streams import drop_work
from touchline.v1 import api_pb2 as api
from touchline.v1.record_pb2 import Entry, Record

MOST_OPEN = 256
Kept = TypeVar("Kept")
Change = Callable[[History, Entry], None]
"""Fills in the next entry, whose record begins as the last one. It is called again if someone else comes between."""


def no_match(match_id: str) -> NotFoundError:
    return NotFoundError(f"There is no match {match_id[:40]!r}.")


def end(record: Record, state: api.MatchState.ValueType) -> None:
    record.match.state, record.idle_s = state, time.time()


def start_again(record: Record, analyse: bool) -> None:
    """Judges the archive again or, with `analyse`, makes another. An analysis under way is begun afresh."""
    unfinished = record.match.state == api.MATCH_STATE_RUNNING and record.analysis == record.run
    record.run += 1
    record.match.state = api.MATCH_STATE_RUNNING
    if analyse or unfinished:
        record.analysis = record.run
        for name in ("analysed_s", "blind", "problems"):
            record.match.ClearField(name)


class Matches:
    def __init__(self, ledger: Ledger, store: Store) -> None:
        self.ledger, self.store = ledger, store
        self._journals: LRUCache[object, Journal] = LRUCache(MOST_OPEN)
        self._files: LRUCache[object, Files] = LRUCache(MOST_OPEN)
        self._turn = threading.Lock()

    def _kept(self, cache: "LRUCache[object, Kept]", key: object, make: Callable[[], Kept]) -> Kept:
        with self._turn:
            return cache[key] if key in cache else cache.setdefault(key, make())

    def journal(self, match_id: str) -> Journal:
        return self._kept(self._journals, match_id, lambda: Journal(self.store.of(match_id)))

    def history(self, match_id: str) -> History:
        """At least as far as Redis has heard."""
        return self.journal(match_id).history(*self.ledger.counters(match_id, "entries"))

    def record(self, match_id: str) -> Record:
        if (record := self.ledger.record(match_id)) is None:
            raise no_match(match_id)
        return record

    def files(self, record: Record) -> Files:
        key = record.match.id, record.run, record.match.setup.SerializeToString(), len(record.sources)
        return self._kept(self._files, key, lambda: Files.of(self.store, record, record.analysis))

    def opened(self, match_id: str) -> Files:
        return self.files(self.record(match_id))

    def create(self, record: Record) -> Record:
        """Returns the first record of the match, which is another if this is a repeat."""
        record.match.state, record.idle_s, record.changed_s = api.MATCH_STATE_CREATED, time.time(), time.time()
        record.match.create_time.GetCurrentTime()
        journal = self.journal(record.match.id)
        try:
            journal.append(0, Entry(record=record))
        except OSError:
            if self.ledger.record(record.match.id) is None:
                self.ledger.forget(record)
            raise
        history = journal.history()
        self.ledger.index(history.entries, history.record, may_add=True)
        return history.record

    def change(self, match_id: str, change: Change) -> History:
        """An entry that changes nothing is not written."""
        journal = self.journal(match_id)
        while True:
            self.record(match_id)
            history = journal.history()
            if not history.entries:
                raise no_match(match_id)
            entry = Entry(record=history.record)
            entry.record.match.CopyFrom(self.ledger.progress(history.record))
            unchanged = copy(entry)
            change(history, entry)
            if entry == unchanged:
                break
            entry.record.match.cursor = len(history.revisions) + len(entry.revisions)
            entry.record.changed_s = time.time()
            if journal.append(history.entries, entry):
                history = history.with_entries([entry])
                break
        if history.record.match.state not in (api.MATCH_STATE_CREATED, api.MATCH_STATE_RUNNING):
            # A camera's address may hold a password.
            (self.store.of(match_id) / "addresses").remove_folder()
        self.ledger.index(history.entries, history.record)
        return history

    def begin_clock(self, match_id: str, began_s: float) -> float:
        """When a live match's time was 0. The first to say decides."""

        def begun(history: History, entry: Entry) -> None:
            entry.record.began_s = entry.record.began_s or began_s

        return self.record(match_id).began_s or self.change(match_id, begun).record.began_s

    def stop(self, match_id: str, state: api.MatchState.ValueType, problem: str = "") -> None:
        """A match that has ended stays as it is."""

        def stopped(history: History, entry: Entry) -> None:
            if entry.record.match.state in (api.MATCH_STATE_CREATED, api.MATCH_STATE_RUNNING):
                end(entry.record, state)
                entry.record.match.problems.extend(filter(None, [problem]))

        self.change(match_id, stopped)
        drop_work(self.ledger.client, match_id)

    def delete(self, match_id: str) -> None:
        if record := self.ledger.record(match_id):
            self.journal(match_id).void()
            self.ledger.forget(record)
            drop_work(self.ledger.client, match_id)
            self.store.of(match_id).remove_folder()
