"""Orientation, gaze and action as services. No match waits for one that is down: it answers when it is back."""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import redis

from touchline.errors import NotFoundError
from touchline.shared.platform.outages import is_outage
from touchline.shared.platform.serving.logs import log
from touchline.shared.platform.settings import BRANCHES
from touchline.shared.platform.state import keys
from touchline.shared.platform.state.journal import History
from touchline.shared.platform.state.matches import Matches, start_again
from touchline.shared.platform.state.streams import LIVE, Work, WorkQueue, stream_key
from touchline.shared.platform.workers.handlers import files_for
from touchline.shared.platform.workers.worker import PAUSE_S, Running, UnwantedError, beating
from touchline.v1.api_pb2 import MATCH_STATE_FINISHED, MATCH_STATE_RUNNING
from touchline.v1.archive_pb2 import Window
from touchline.v1.pipeline_pb2 import Scene
from touchline.v1.record_pb2 import Entry
from touchline.v1.setup_pb2 import MatchSetup

DOWN_AFTER_S = 30.0
"""Long enough for a restart, which then changes no decision."""
DOWN_AFTER_LIVE_S = 2.0
"""While a live camera is being read, whose video would otherwise be dropped."""


def _answer_nothing(branch: str, queue: WorkQueue, work: Work) -> None:
    queue.finish(work, {"coordinator": Scene(window=Window(lacked=[branch])).SerializeToString()}, branch)


@dataclass(frozen=True)
class Branch:
    """It always answers, if only to say that it failed, so the coordinator's join needs no clock."""

    name: str
    matches: Matches
    process: Callable[[MatchSetup, Scene], Scene]

    def handle(self, queue: WorkQueue, work: Work) -> None:
        if self.name in self.matches.ledger.branches_off():
            return _answer_nothing(self.name, queue, work)
        answer = self.process(files_for(self.matches, work).setup, Scene.FromString(work.payload))
        return queue.finish(work, {"coordinator": answer.SerializeToString()}, self.name)

    def give_up(self, queue: WorkQueue, work: Work, cause: str) -> None:
        _answer_nothing(self.name, queue, work)

    def keep_up(self, running: Running) -> None:
        """Shows that the branch is alive, and answers what it missed. Until the service stops."""
        ledger, late = running.ledger, f"{keys.LATE}:{self.name}"
        with beating(PAUSE_S, lambda: ledger.client.hset(keys.HEARD, self.name, str(time.time()))):
            while not running.stop.wait(PAUSE_S):
                with suppress(redis.RedisError, OSError):
                    for match_id in ledger.members(late):
                        with suppress(NotFoundError):
                            if not self._catch_up(match_id):
                                continue
                        ledger.client.srem(late, match_id)

    def _catch_up(self, match_id: str) -> bool:
        """False while the match runs. It is judged again once it has finished."""
        record = self.matches.record(match_id)
        files = self.matches.files(record)
        for name in (name for name in files.late.names() if name.startswith(f"asked_{self.name}")):
            if content := (files.late / name).read():
                try:
                    answer = self.process(files.setup, Scene.FromString(content))
                    (files.late / name.replace("asked", "answered")).write(answer.SerializeToString())
                except Exception as error:
                    if is_outage(error):
                        raise
                    log.exception("late work failed", extra={"match": match_id})
            (files.late / name).remove()
        if record.match.state == MATCH_STATE_RUNNING:
            return False
        self.matches.change(match_id, _judge_again)
        return True


def _judge_again(history: History, entry: Entry) -> None:
    if entry.record.match.state == MATCH_STATE_FINISHED:
        start_again(entry.record, analyse=False)


def _down(running: Running, since_s: float) -> list[str]:
    heard: Any = running.ledger.client.hmget(keys.HEARD, BRANCHES)
    patience_s = DOWN_AFTER_LIVE_S if running.ledger.client.xlen(stream_key(LIVE)) else DOWN_AFTER_S
    silent_s = (time.time() - max(float(time_s or 0), since_s) for time_s in heard)
    return [branch for branch, own_s in zip(BRANCHES, silent_s, strict=True) if own_s > patience_s]


def _put_aside(matches: Matches, branch: str, work: Work) -> None:
    with suppress(UnwantedError):
        index = Scene.FromString(work.payload).window.index
        (files_for(matches, work).late / f"asked_{branch}_{index}.pb").write(work.payload)
        matches.ledger.client.sadd(f"{keys.LATE}:{branch}", work.match_id)


def stand_in(running: Running, matches: Matches) -> None:
    """Answers for any branch that is down, or that an operator has switched off. Until the service stops."""
    queues = {branch: running.queue(branch) for branch in BRANCHES}
    pause_s, since_s = PAUSE_S, time.time()
    while not running.stop.wait(pause_s):
        try:
            off, down = running.ledger.branches_off(), _down(running, since_s)
            pause_s = 0.05 if off or down else PAUSE_S
            for branch in {*off, *down}:
                queues[branch].join()
                while work := queues[branch].take(wait_ms=None):
                    if branch not in off:
                        _put_aside(matches, branch, work)
                    _answer_nothing(branch, queues[branch], work)
        except (redis.RedisError, OSError):
            since_s = time.time()
