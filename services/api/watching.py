"""Feeds watchers. One subscription wakes them all, and those of one match share each reading of it."""

import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from touchline.errors import LimitError
from touchline.services.api.backend import Backend
from touchline.shared.platform.checks import require
from touchline.shared.platform.serving.access import CALLER
from touchline.shared.platform.serving.calls import UnavailableError
from touchline.shared.platform.state import keys
from touchline.shared.platform.state.journal import History
from touchline.shared.platform.state.ledger import FEED_REACH_S
from touchline.shared.platform.workers.worker import Running
from touchline.v1 import api_pb2 as api

HEARTBEAT_S = 1.5
FRESH_S = 0.5
PAGE = 100
EVERY_MATCH = ""
CLOCKS_APART_S = 3600.0
"""A quiet watcher's cursor moves on, so that it never grows too old, but stays this far behind the clock."""
_UNFINISHED = (api.MATCH_STATE_CREATED, api.MATCH_STATE_RUNNING)


@dataclass
class _Watched:
    changed: threading.Condition = field(default_factory=threading.Condition)
    reading: threading.Lock = field(default_factory=threading.Lock)
    watchers: int = 0
    changes: int = 0
    read_at: tuple[int, float] = (-1, 0.0)
    match: api.Match | None = None
    history: History = field(default_factory=History)

    def wake(self) -> None:
        with self.changed:
            self.changes += 1
            self.changed.notify_all()

    def wait(self, seen: int) -> None:
        with self.changed:
            self.changed.wait_for(lambda: self.changes != seen, HEARTBEAT_S)


class Watches:
    def __init__(self, backend: Backend, running: Running, most: int) -> None:
        self._backend, self._running, self._most = backend, running, most
        self._watched: dict[str, _Watched] = {}
        self._open, self._turn = Counter[str](), threading.Lock()

    def listen(self) -> None:
        """Until the service stops. A change that is missed here shows at the next heartbeat."""
        with self._backend.ledger.client.pubsub(ignore_subscribe_messages=True) as changes:

            def step() -> None:
                if message := changes.get_message(timeout=0.25):
                    for watched in filter(None, map(self._watched.get, (message["data"].decode(), EVERY_MATCH))):
                        watched.wake()

            self._running.while_redis_allows(step, lambda: changes.subscribe(keys.CHANGES))
        for watched in list(self._watched.values()):
            watched.wake()

    @contextmanager
    def _joined(self, match_id: str) -> Iterator[_Watched]:
        group = CALLER.get().group
        with self._turn:
            if self._open[group] >= self._most:
                raise LimitError(f"{self._most} watches are open, which is the limit.")
            self._open[group] += 1
            watched = self._watched.setdefault(match_id, _Watched())
            watched.watchers, watched.read_at = watched.watchers + 1, (-1, 0.0)
        try:
            yield watched
        finally:
            with self._turn:
                self._open[group] -= 1
                watched.watchers -= 1
                if not watched.watchers:
                    del self._watched[match_id]

    def _read(self, match_id: str, watched: _Watched, changes: int) -> tuple[api.Match, History]:
        """The progress is read first, so that it is never reported ahead of its decisions."""
        with watched.reading:
            if watched.read_at[0] < changes or time.monotonic() - watched.read_at[1] > FRESH_S:
                watched.match = self._backend.ledger.progress(self._backend.matches.record(match_id))
                watched.match.ClearField("setup")
                watched.history = self._backend.matches.history(match_id)
                watched.match.cursor = len(watched.history.revisions)
                watched.read_at = changes, time.monotonic()
            assert watched.match is not None
            return watched.match, watched.history

    def _turns(self, watched: _Watched, is_active: Callable[[], bool]) -> Iterator[int]:
        """Once at first, and then after each change or heartbeat."""
        while is_active():
            if self._running.stop.is_set():
                raise UnavailableError("This copy of the API is stopping. Watch again from the cursor.")
            yield (changes := watched.changes)
            watched.wait(changes)

    def watch(
        self, request: api.WatchDecisionsRequest, is_active: Callable[[], bool]
    ) -> Iterator[api.WatchDecisionsResponse]:
        match_id, cursor = self._backend.record(request.match_id).match.id, request.cursor
        count = len(self._backend.matches.journal(match_id).history().revisions)
        require(0 <= cursor <= count, "cursor", f"must be from 0 to {count}")
        with self._joined(match_id) as watched:
            for changes in self._turns(watched, is_active):
                match, history = self._read(match_id, watched, changes)
                for decision in history.revisions[cursor:]:
                    cursor += 1
                    yield api.WatchDecisionsResponse(decision=decision, cursor=cursor)
                yield api.WatchDecisionsResponse(cursor=cursor, match=match)
                if match.state not in _UNFINISHED and not request.stay_open:
                    return

    def watch_all(
        self, request: api.WatchMatchesRequest, is_active: Callable[[], bool]
    ) -> Iterator[api.WatchMatchesResponse]:
        cursor, group, beat_s = request.cursor, CALLER.get().group, 0.0
        reachable = cursor == 0 or cursor > 1e6 * (time.time() - FEED_REACH_S)
        require(reachable, "cursor", "is over 7 days old. List the matches, and watch from 0")
        with self._joined(EVERY_MATCH) as watched:
            for _ in self._turns(watched, is_active):
                asked_us = round(1e6 * (time.time() - CLOCKS_APART_S))
                for response in self._after(f"{keys.FEED}:{group}" if group else keys.FEED, cursor):
                    cursor = response.cursor
                    yield response
                cursor = max(cursor, asked_us)
                if time.monotonic() - beat_s > HEARTBEAT_S / 4:
                    beat_s = time.monotonic()
                    yield api.WatchMatchesResponse(cursor=cursor)

    def _after(self, feed: str, cursor: int) -> Iterator[api.WatchMatchesResponse]:
        """An item's place is that of its match. Its revisions have the places just before."""
        client: Any = self._backend.ledger.client
        while items := client.zrangebyscore(
            feed, f"({cursor}", "+inf", 0, PAGE, withscores=True, score_cast_func=float
        ):
            for item, place in items:
                match_id, seen, entries = item.decode().split()
                journal = self._backend.matches.journal(match_id)
                if self._backend.ledger.record(match_id) and (entry := journal.entry(int(entries) - 1)):
                    match = entry.record.match
                    match.ClearField("setup")
                    decisions = journal.history(int(entries)).revisions[int(seen) : match.cursor]
                    for at, decision in enumerate(decisions, int(place) - len(decisions)):
                        if at > cursor:
                            yield api.WatchMatchesResponse(cursor=at, match_id=match_id, decision=decision)
                    yield api.WatchMatchesResponse(cursor=int(place), match_id=match_id, match=match)
                cursor = int(place)
