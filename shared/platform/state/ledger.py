"""Redis's index of the matches: each one's latest record, its progress, and the sets that services look for work in."""

import json
import time
from collections.abc import Sequence
from copy import copy
from typing import Any

import redis

from touchline.shared.platform.state import keys
from touchline.shared.platform.state.keys import key_of
from touchline.shared.platform.state.streams import LIVE, NotRestoredError, stream_key
from touchline.v1 import api_pb2 as api
from touchline.v1.record_pb2 import Record

FEED_REACH_S = 7 * 86_400
MOST_PROBLEMS = 100
RUNNING = f"redis.call('HGET', KEYS[1], 'state') == '{api.MATCH_STATE_RUNNING}'"
"""A condition for scripts whose first key is a match's."""

_RESERVE = f"""#!lua
local match, request, group, most = unpack(ARGV)
local earlier = redis.call('HGET', '{keys.REQUESTS}', request)
if earlier then return earlier end
if redis.call('SCARD', '{keys.UNFINISHED}:' .. group) >= tonumber(most) then return false end
redis.call('HSET', '{keys.REQUESTS}', request, match)
redis.call('SADD', '{keys.UNFINISHED}:' .. group, match)
return match
"""
_INDEX = f"""#!lua flags=allow-oom
local key, new = KEYS[1], cjson.decode(ARGV[1])
local id, old = new.id, redis.call('HMGET', key, 'entries', 'started', 'cursor')
if tonumber(old[1] or 0) >= new.entries or not (old[1] or new.may_add) then return end
redis.call('HSET', key, 'entries', new.entries, 'record', ARGV[2], 'state', new.state, 'cursor', new.cursor)
redis.call('HSET', '{keys.FACETS}', id, new.facets)
redis.call('HSET', '{keys.REQUESTS}', new.request, id)
redis.call('ZADD', '{keys.MATCHES}', new.created_s, id)
for _, set in ipairs({{'{keys.UNFINISHED}', '{keys.UNFINISHED}:' .. new.group}}) do
  redis.call(new.unfinished and 'SADD' or 'SREM', set, id)
end
redis.call(new.running and new.live and 'SADD' or 'SREM', '{keys.LIVE_MATCHES}', id)
if new.running then redis.call('ZREM', '{keys.IDLE}', id) else redis.call('ZADD', '{keys.IDLE}', new.idle_s, id) end
if new.webhook then redis.call('SADD', '{keys.UNDELIVERED}', id) end

local starting = new.running and old[2] ~= new.first_step
if starting or (old[2] and not new.running) then
  for _, field in ipairs(redis.call('HKEYS', key)) do
    if field:find(':') then redis.call('HDEL', key, field) end
  end
  redis.call('DEL', key .. ':problems')
  redis.call('SREM', '{keys.UNCUT}', id)
  redis.call('SREM', '{keys.WAITING}', id)
end
if starting then
  redis.call('HSET', key, 'started', new.first_step)
  for count in ('stored:ingest sent:ingest cursor:tracking sent:tracking cursor:coordinator'):gmatch('%S+') do
    redis.call('HSET', key, count, new.first_step)
  end
  if new.judge_only then
    redis.call('XADD', '{stream_key("coordinator")}', '*', 'match', id, 'sequence', new.first_step, 'payload', '')
  else
    redis.call('SADD', '{keys.UNCUT}', id)
  end
  for camera = 0, new.cameras_to_read - 1 do
    redis.call('XADD', '{stream_key(LIVE)}', '*', 'match', id, 'sequence', camera, 'payload', '')
  end
end

if new.at_us > new.oldest_us then
  local seen = tonumber(old[3] or 0)
  local last = tonumber(redis.call('ZRANGE', '{keys.FEED}', -1, -1, 'WITHSCORES')[2] or 0)
  local place = string.format('%.0f', math.max(last, new.at_us) + 1 + new.cursor - seen)
  for _, feed in ipairs({{'{keys.FEED}', '{keys.FEED}:' .. new.group}}) do
    redis.call('ZADD', feed, place, id .. ' ' .. seen .. ' ' .. new.entries)
    redis.call('ZREMRANGEBYSCORE', feed, 0, string.format('%.0f', new.oldest_us))
  end
end
redis.call('PUBLISH', '{keys.CHANGES}', id)
"""
_FORGET = f"""#!lua flags=allow-oom
local id, request, group, now = unpack(ARGV)
redis.call('DEL', KEYS[1], KEYS[1] .. ':problems', KEYS[1] .. ':jobs')
redis.call('HDEL', '{keys.REQUESTS}', request)
redis.call('HDEL', '{keys.FACETS}', id)
for _, set in ipairs({{'{keys.MATCHES}', '{keys.IDLE}'}}) do redis.call('ZREM', set, id) end
for _, set in ipairs({{'{keys.UNFINISHED}', '{keys.UNFINISHED}:' .. group, '{keys.UNCUT}', '{keys.WAITING}',
                      '{keys.LIVE_MATCHES}', '{keys.UNDELIVERED}'}}) do
  redis.call('SREM', set, id)
end
redis.call('ZADD', '{keys.DELETED}', now, id)
redis.call('PUBLISH', '{keys.CHANGES}', id)
"""
_MARK = f"""#!lua flags=allow-oom
if not ({RUNNING}) then return end
if ARGV[1] ~= 'note' then return redis.call(ARGV[1], KEYS[1], ARGV[2], ARGV[3]) end
redis.call('RPUSH', KEYS[1] .. ':problems', ARGV[2])
redis.call('LTRIM', KEYS[1] .. ':problems', -{MOST_PROBLEMS}, -1)
"""


def facet(*words: object) -> str:
    """One thing that a list can be filtered by, on a line of its own."""
    return f"\n{json.dumps(words)}\n"


def _facets(match: api.Match) -> str:
    """The last line is for searching."""
    setup = match.setup
    names = [setup.home.name, setup.away.name, *setup.feed.files, *setup.parts, *(one.name for one in setup.cameras)]
    text = " ".join(" ".join([*names, match.id, match.external_id, *match.labels.values()]).casefold().split())
    labels = [facet("label", *label) for label in match.labels.items()]
    own = facet("group", match.group), facet("state", match.state), facet("external_id", match.external_id)
    return "".join([*own, *labels, "\t", text])


def _request(record: Record) -> str:
    return json.dumps([record.match.group, record.request_id])


class Ledger:
    def __init__(self, client: redis.Redis) -> None:
        self.client = client
        self._reserve, self._index, self._forget, self._mark = map(
            client.register_script, (_RESERVE, _INDEX, _FORGET, _MARK)
        )

    def reserve(self, record: Record, most: int) -> str | None:
        """The id of the match that this request makes, or made before. None if the group has `most` unfinished."""
        made: Any = self._reserve([], [record.match.id, _request(record), record.match.group, most])
        return str(made.decode()) if made else None

    def index(self, entries: int, record: Record, may_add: bool = False, at_s: float = 0.0, batch: Any = None) -> None:
        """Brings Redis up to the journal's last entry, and sets a run going that has just been started."""
        match, now_s = record.match, time.time()
        reading = match.live and not record.ending and record.run == 0
        facts = {
            "id": match.id,
            "entries": entries,
            "may_add": may_add,
            "state": match.state,
            "running": match.state == api.MATCH_STATE_RUNNING,
            "unfinished": match.state in (api.MATCH_STATE_CREATED, api.MATCH_STATE_RUNNING),
            "live": reading,
            "cursor": match.cursor,
            "group": match.group,
            "request": _request(record),
            "facets": _facets(match),
            "created_s": str(match.create_time.ToMicroseconds() / 1e6),
            "idle_s": record.idle_s,
            "webhook": record.HasField("webhook"),
            "first_step": str(record.run * keys.RUN_STEPS),
            "judge_only": record.analysis < record.run,
            "cameras_to_read": len(match.setup.cameras) if match.live and record.run == 0 else 0,
            "at_us": round((at_s or now_s) * 1e6),
            "oldest_us": round((now_s - FEED_REACH_S) * 1e6),
        }
        self._index([key_of(match.id)], [json.dumps(facts), record.SerializeToString()], batch)

    def forget(self, record: Record) -> None:
        self._forget([key_of(record.match.id)], [record.match.id, _request(record), record.match.group, time.time()])

    def record(self, match_id: str) -> Record | None:
        content: Any = self.client.hget(key_of(match_id), "record")
        if content is None and not self.client.exists(keys.RESTORED):
            raise NotRestoredError
        return None if content is None else Record.FromString(content)

    def progress(self, record: Record) -> api.Match:
        """The record's match, as far as it has come since."""
        match = copy(record.match)
        if match.state != api.MATCH_STATE_RUNNING:
            return match
        # Not a transaction, which a full Redis would refuse.
        with self.client.pipeline(transaction=False) as together:
            together.hmget(key_of(match.id), ["progress:coordinator", "end_s:ingest", "dropped_frames:ingest"])
            together.lrange(key_of(match.id, ":problems"), 0, -1)
            (content, end_s, dropped), problems = together.execute()
        reached = api.Match.FromString(content or b"")
        if content and reached.analysed_s >= match.analysed_s:
            match.analysed_s, match.start_s = reached.analysed_s, reached.start_s
            match.ClearField("blind")
            match.blind.extend(reached.blind)
        if end_s:
            match.end_s = float(end_s)
        match.dropped_frames = max(match.dropped_frames, int(dropped or 0))
        noted = [*match.problems, *reached.problems, *(problem.decode() for problem in problems)]
        match.problems[:] = list(dict.fromkeys(noted))[-MOST_PROBLEMS:]
        return match

    def mark(self, match_id: str, field: str, value: float, command: str = "HSET") -> None:
        """Sets a field of a running match. `command` may also be HINCRBY."""
        self._mark([key_of(match_id)], [command, field, value])

    def note(self, match_id: str, problem: str) -> None:
        self._mark([key_of(match_id)], ["note", problem])

    def counters(self, match_id: str, *names: str) -> list[int]:
        """Such as "cursor:tracking", the inputs that it has stepped over, or "sent:tracking", its outputs."""
        values: Any = self.client.hmget(key_of(match_id), list(names))
        return [int(value or 0) for value in values]

    def is_running(self, match_id: str) -> bool:
        return self.counters(match_id, "state") == [api.MATCH_STATE_RUNNING]

    def members(self, key: str) -> list[str]:
        found: Any = self.client.smembers(key)
        return sorted(name.decode() for name in found)

    def before(self, key: str, time_s: float) -> list[str]:
        """Some of those in a set that is ordered by time."""
        found: Any = self.client.zrangebyscore(key, "-inf", time_s, 0, 100)
        return [match_id.decode() for match_id in found]

    def branches_off(self) -> Sequence[str]:
        return self.members(keys.OFF)

    def switch(self, branch: str, on: bool) -> None:
        (self.client.srem if on else self.client.sadd)(keys.OFF, branch)
