"""Feeds watchers. One subscription wakes them all, and those of one match share each reading of it."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from touchline.services.api.backend import Backend, no_match
from touchline.shared.errors import LimitError
from touchline.shared.platform.checks import require
from touchline.shared.platform.serving.calls import UnavailableError
from touchline.shared.platform.state.ledger import CHANGES
from touchline.shared.platform.workers.worker import Running
from touchline.v1 import api_pb2 as api

HEARTBEAT_S = 1.5
FRESH_S = 0.5
PAGE = 100
_UNFINISHED = (api.MATCH_STATE_CREATED, api.MATCH_STATE_RUNNING)


@dataclass
class _Watched:
    changed: threading.Condition = field(default_factory=threading.Condition)
    reading: threading.Lock = field(default_factory=threading.Lock)
    watchers: int = 0
    changes: int = 0
    read_at: tuple[int, float] = (-1, 0.0)
    match: api.Match | None = None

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
        self._turn = threading.Lock()

    def listen(self) -> None:
        """Until the service stops. A change that is missed here shows at the next heartbeat."""
        with self._backend.ledger.client.pubsub(ignore_subscribe_messages=True) as changes:

            def step() -> None:
                if (message := changes.get_message(timeout=0.25)) and (
                    watched := self._watched.get(message["data"].decode())
                ):
                    watched.wake()

            self._running.while_redis_allows(step, lambda: changes.subscribe(CHANGES))
        for watched in list(self._watched.values()):
            watched.wake()

    @contextmanager
    def _joined(self, match_id: str) -> Iterator[_Watched]:
        with self._turn:
            if sum(watched.watchers for watched in self._watched.values()) >= self._most:
                raise LimitError(f"{self._most} watches are open, which is the limit.")
            watched = self._watched.setdefault(match_id, _Watched())
            watched.watchers, watched.read_at = watched.watchers + 1, (-1, 0.0)
        try:
            yield watched
        finally:
            with self._turn:
                watched.watchers -= 1
                if not watched.watchers:
                    del self._watched[match_id]

    def _read(self, match_id: str, watched: _Watched, changes: int) -> api.Match:
        with watched.reading:
            if watched.read_at[0] < changes or time.monotonic() - watched.read_at[1] > FRESH_S:
                watched.match = self._backend.ledger.progress(match_id)
                watched.read_at = changes, time.monotonic()
            if watched.match is None:
                raise no_match(match_id)
            return watched.match

    def watch(
        self, request: api.WatchDecisionsRequest, is_active: Callable[[], bool]
    ) -> Iterator[api.WatchDecisionsResponse]:
        match, cursor = self._backend.match(request.match_id), request.cursor
        require(0 <= cursor <= match.cursor, "cursor", f"must be from 0 to {match.cursor}")
        with self._joined(match.id) as watched:
            while is_active():
                if self._running.stop.is_set():
                    raise UnavailableError("This copy of the API is stopping. Watch again from the cursor.")
                # The match is read first, so that its progress is never reported ahead of its decisions.
                match = self._read(match.id, watched, changes := watched.changes)
                while cursor < match.cursor:
                    if not (decisions := self._backend.log.after(match.id, cursor, min(PAGE, match.cursor - cursor))):
                        raise no_match(match.id)
                    for decision in decisions:
                        cursor += 1
                        yield api.WatchDecisionsResponse(decision=decision, cursor=cursor)
                yield api.WatchDecisionsResponse(cursor=cursor, match=match)
                if match.state not in _UNFINISHED and not request.stay_open:
                    return
                watched.wait(changes)
