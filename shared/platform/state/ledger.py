"""What Redis holds about each match: its state, its sources and its progress."""

import hashlib
import time
from collections.abc import Iterator, Sequence
from typing import Any

import redis

from touchline.shared.feeds.providers import STREAM
from touchline.shared.platform.state import outbox
from touchline.shared.platform.state.streams import GROUP, LIVE, PREFIX, STAGES, stream_key
from touchline.v1 import api_pb2 as api
from touchline.v1.pipeline_pb2 import Source
from touchline.v1.setup_pb2 import MatchSetup

MATCHES, UNFINISHED, ENDED, REQUESTS, CHANGES, OFF = (
    f"{PREFIX}:{name}" for name in ("matches", "unfinished", "ended", "requests", "changes", "off")
)
PARTS = ("", ":problems", ":blind", ":decisions", ":history", ":order", ":uncorrected", ":corrections", ":jobs")
# A worker that was busy as the match was deleted may write one more file.
PURGE_AGAIN_S = 120

LUA = f"""
local function running(key) return redis.call('HGET', key, 'state') == '{api.MATCH_STATE_RUNNING}' end
local function note(key, text, most)
  redis.call('RPUSH', key, text)
  redis.call('LTRIM', key, -most, -1)
end
local function finish(key, id, state)
  for _, field in ipairs(redis.call('HKEYS', key)) do
    local kind = field:match('^(%a+):')
    if kind == 'inbox' or kind == 'memory' or kind == 'live' then redis.call('HDEL', key, field) end
  end
  redis.call('HSET', key, 'state', state)
  redis.call('SREM', '{UNFINISHED}', id)
  redis.call('ZADD', '{ENDED}', redis.call('TIME')[1], id)
end
"""
"""Functions for the scripts of this module and of `steps`."""

_CREATE = f"""#!lua
local earlier = redis.call('HGET', '{REQUESTS}', ARGV[3])
if earlier then return earlier end
if redis.call('SCARD', '{UNFINISHED}') >= tonumber(ARGV[5]) then return false end
redis.call('HSET', '{REQUESTS}', ARGV[3], ARGV[1])
redis.call('HSET', KEYS[1], 'state', {api.MATCH_STATE_CREATED}, 'setup', ARGV[2], 'request', ARGV[3])
redis.call('HSET', KEYS[1], 'created_s', ARGV[4], 'edits', 0, 'asked', ARGV[6])
redis.call('ZADD', '{MATCHES}', ARGV[4], ARGV[1])
redis.call('ZADD', '{ENDED}', ARGV[4], ARGV[1])
redis.call('SADD', '{UNFINISHED}', ARGV[1])
return ARGV[1]
"""

_EDIT = f"""#!lua
if redis.call('HGET', KEYS[1], 'state') ~= '{api.MATCH_STATE_CREATED}' then return false end
local before = redis.call('HGET', KEYS[1], ARGV[1]) or ''
redis.call('HSET', KEYS[1], unpack(ARGV))
redis.call('HINCRBY', KEYS[1], 'edits', 1)
return before
"""

_START = f"""#!lua
if redis.call('HGET', KEYS[1], 'state') ~= '{api.MATCH_STATE_CREATED}' then return 1 end
if redis.call('HGET', KEYS[1], 'edits') ~= ARGV[2] then return 0 end
redis.call('HSET', KEYS[1], 'state', {api.MATCH_STATE_RUNNING}, 'setup', ARGV[3])
redis.call('ZREM', '{ENDED}', ARGV[1])
if ARGV[4] ~= '' then redis.call('ZADD', KEYS[2], 0, ARGV[4]) end
for camera = 0, tonumber(ARGV[5]) - 1 do
  redis.call('XADD', KEYS[3], '*', 'match', ARGV[1], 'sequence', camera, 'payload', '')
end
redis.call('PUBLISH', '{CHANGES}', ARGV[1])
return 1
"""

_STOP = f"""#!lua flags=allow-oom
{LUA}
if redis.call('SISMEMBER', '{UNFINISHED}', ARGV[1]) == 0 then return end
if ARGV[3] ~= '' then note(KEYS[1] .. ':problems', ARGV[3], 100) end
finish(KEYS[1], ARGV[1], ARGV[2])
redis.call('PUBLISH', '{CHANGES}', ARGV[1])
"""

_DELETE = f"""#!lua flags=allow-oom
local request = redis.call('HGET', KEYS[2], 'request')
if not request then return end
redis.call('DEL', unpack(KEYS, 2))
redis.call('HDEL', '{REQUESTS}', request)
redis.call('ZADD', KEYS[1], 0, ARGV[2], (redis.call('TIME')[1] + ARGV[4]) * 1000, ARGV[3])
redis.call('ZREM', '{MATCHES}', ARGV[1])
redis.call('ZREM', '{ENDED}', ARGV[1])
redis.call('SREM', '{UNFINISHED}', ARGV[1])
redis.call('PUBLISH', '{CHANGES}', ARGV[1])
"""

_MARK = f"""#!lua flags=allow-oom
{LUA}
if not running(KEYS[1]) then return end
if ARGV[1] == 'note' then return note(KEYS[1] .. ':problems', ARGV[2], 100) end
redis.call(ARGV[1], KEYS[1], ARGV[2], ARGV[3])
"""


def key_of(match_id: str, part: str = "") -> str:
    return f"{PREFIX}:match:{match_id}{part}"


def digest(setup: MatchSetup) -> str:
    """The field "asked" has this of the set-up that a match was made with."""
    return hashlib.sha256(setup.SerializeToString(deterministic=True)).hexdigest()


class Ledger:
    def __init__(self, client: redis.Redis) -> None:
        self.client = client
        self._create, self._edit, self._start, self._stop, self._delete, self._mark = map(
            client.register_script, (_CREATE, _EDIT, _START, _STOP, _DELETE, _MARK)
        )

    def create(self, match_id: str, setup: MatchSetup, request: str, most: int) -> str | None:
        """Returns the id of the match that this `request` made, now or before. None if `most` are unfinished."""
        made: Any = self._create(
            [key_of(match_id)], [match_id, setup.SerializeToString(), request, time.time(), most, digest(setup)]
        )
        return str(made.decode()) if made else None

    def set_setup(self, match_id: str, setup: MatchSetup) -> bool:
        """False, as for the next one, once the match has started."""
        return self._edit([key_of(match_id)], ["setup", setup.SerializeToString()]) is not None

    def set_source(self, match_id: str, index: int, source: Source) -> Source | None:
        """Returns the one that it replaces. A live address is kept apart, and goes when the match ends."""
        public = Source(path=source.path, seen=source.seen)
        fields = [f"source:{index}", public.SerializeToString(), f"live:{index}", source.live_url]
        before: Any = self._edit([key_of(match_id)], fields)  # type: ignore[arg-type]
        return None if before is None else Source.FromString(before)

    def sources(self, match_id: str, count: int) -> list[Source | None]:
        stored: Any = (
            self.client.hmget(key_of(match_id), [f"source:{index}" for index in range(count)]) if count else []
        )
        return [None if content is None else Source.FromString(content) for content in stored]

    def start(self, match_id: str, edits: int, setup: MatchSetup, recording: bool, live_cameras: int) -> bool:
        """False if the set-up or a source has changed since `edits` was read."""
        keys = [key_of(match_id), outbox.key_of("ingest"), stream_key(LIVE)]
        job = outbox.member(match_id, "ingest") if recording else ""
        return bool(self._start(keys, [match_id, edits, setup.SerializeToString(), job, live_cameras]))

    def fail(self, match_id: str, problem: str) -> None:
        self._stop([key_of(match_id)], [match_id, api.MATCH_STATE_FAILED, problem])

    def cancel(self, match_id: str) -> None:
        self._stop([key_of(match_id)], [match_id, api.MATCH_STATE_CANCELLED, ""])

    def mark(self, match_id: str, field: str, value: float | bytes, command: str = "HSET") -> None:
        """Sets a field of a running match. `command` may also be HSETNX or HINCRBY."""
        self._mark([key_of(match_id)], [command, field, value])

    def note(self, match_id: str, problem: str) -> None:
        self._mark([key_of(match_id)], ["note", problem])

    def fields(self, match_id: str, *names: str) -> list[str]:
        values: Any = self.client.hmget(key_of(match_id), list(names))
        return [(value or b"").decode() for value in values]

    def counters(self, match_id: str, *names: str) -> list[int]:
        """Such as "cursor:tracking", the inputs that it has stepped over, or "sent:tracking", its outputs."""
        return [int(value or 0) for value in self.fields(match_id, *names)]

    def is_running(self, match_id: str) -> bool:
        return self.counters(match_id, "state") == [api.MATCH_STATE_RUNNING]

    def progress(self, match_id: str) -> api.Match | None:
        # Not a transaction, which a full Redis would refuse.
        with self.client.pipeline(transaction=False) as together:
            together.hmget(
                key_of(match_id),
                ["state", "analysed_s", "end_s", "dropped_frames", "sent:coordinator", "created_s", "start_s"],
            )
            together.lrange(key_of(match_id, ":problems"), 0, -1)
            together.lrange(key_of(match_id, ":blind"), 0, -1)
            (state, analysed_s, end_s, dropped, cursor, created_s, first_s), problems, blind = together.execute()
        if state is None:
            return None
        match = api.Match(
            id=match_id, analysed_s=float(analysed_s or 0), end_s=end_s and float(end_s), cursor=int(cursor or 0)
        )
        match.state, match.dropped_frames = api.MatchState.ValueType(int(state)), int(dropped or 0)
        match.start_s = float(first_s or 0)
        match.problems.extend(dict.fromkeys(problem.decode() for problem in problems))
        match.create_time.FromMilliseconds(round(1000 * float(created_s)))
        for start_s, stop_s in (map(float, span.split()) for span in blind):
            match.blind.add(start_s=start_s, end_s=stop_s)
        return match

    def given_setup(self, match_id: str) -> MatchSetup:
        stored: Any = self.client.hget(key_of(match_id), "setup")
        return MatchSetup.FromString(stored or b"")

    def match(self, match_id: str) -> api.Match | None:
        """With its set-up, in which each camera has the size that its input showed."""
        setup: Any = self.client.hget(key_of(match_id), "setup")
        if setup is None or (match := self.progress(match_id)) is None:
            return None
        match.setup.MergeFromString(setup)
        cameras, match.live = match.setup.cameras, match.setup.feed.provider == STREAM
        for index, source in enumerate(self.sources(match_id, len(cameras) or len(match.setup.feed.files))):
            if source:
                match.inputs.append(index)
                match.live |= not source.path
            if source and cameras:
                cameras[index].MergeFrom(source.seen)
        return match

    def newest(self, before_s: float, most: int) -> list[tuple[str, float]]:
        found: Any = self.client.zrevrangebyscore(MATCHES, f"({before_s}", "-inf", 0, most, withscores=True)
        return [(match_id.decode(), created_s) for match_id, created_s in found]

    def idle_since(self, time_s: float) -> list[str]:
        """Those that ended before then, or were made before then and never started."""
        found: Any = self.client.zrangebyscore(ENDED, "-inf", time_s, 0, 100)
        return [match_id.decode() for match_id in found]

    def delete(self, match_id: str) -> None:
        """Its files go by a job, so that they go even if this process dies now."""
        keys = [outbox.key_of("purge"), *(key_of(match_id, part) for part in PARTS)]
        self._delete(keys, [match_id, *(outbox.member(match_id, "purge", turn) for turn in "01"), PURGE_AGAIN_S])
        for key in map(stream_key, (LIVE, *STAGES)):
            if entries := list(self._entries_of(key, match_id)):
                self.client.xdel(key, *entries)
                self.client.xack(key, GROUP, *entries)

    def _entries_of(self, key: str, match_id: str) -> Iterator[bytes]:
        page: Any = self.client.xrange(key, count=100)
        while page:
            yield from (entry for entry, fields in page if fields[b"match"].decode() == match_id)
            page = self.client.xrange(key, b"(" + page[-1][0], count=100)

    def branches_off(self) -> Sequence[str]:
        off: Any = self.client.smembers(OFF)
        return sorted(name.decode() for name in off)

    def switch(self, branch: str, on: bool) -> None:
        (self.client.srem if on else self.client.sadd)(OFF, branch)
