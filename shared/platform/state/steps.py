"""The ordered part of a match in Redis: what ingest has sent, and each ordered stage's inbox, memory and cursor."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import redis

from touchline.shared.platform.settings import BRANCHES
from touchline.shared.platform.state import keys
from touchline.shared.platform.state.keys import key_of
from touchline.shared.platform.state.ledger import RUNNING
from touchline.shared.platform.state.streams import Work, stream_key

# Protobuf messages that are laid end to end read as one, so a step's input is its parts in this order.
JOINED = {"coordinator": ("pose", *BRANCHES)}

_STORED = f"""#!lua flags=allow-oom
local match, first, count = unpack(ARGV)
if not ({RUNNING}) or redis.call('HGET', KEYS[1], 'started') ~= first then return end
local stored = math.max(redis.call('HGET', KEYS[1], 'stored:ingest'), first + count)
redis.call('HSET', KEYS[1], 'stored:ingest', stored)
if stored > tonumber(redis.call('HGET', KEYS[1], 'sent:ingest')) then redis.call('SADD', '{keys.WAITING}', match) end
"""
_SEND = f"""#!lua flags=allow-oom
local match, sequence, payload = unpack(ARGV)
if not ({RUNNING}) or redis.call('HGET', KEYS[1], 'sent:ingest') ~= sequence then return 0 end
redis.call('XADD', KEYS[2], '*', 'match', match, 'sequence', sequence, 'payload', payload)
local sent = redis.call('HINCRBY', KEYS[1], 'sent:ingest', 1)
if sent >= tonumber(redis.call('HGET', KEYS[1], 'stored:ingest')) then redis.call('SREM', '{keys.WAITING}', match) end
return 1
"""
_NEXT = f"""#!lua flags=allow-oom
if not ({RUNNING}) then return false end
local inbox = 'inbox:' .. ARGV[1] .. ':'
local cursor = redis.call('HGET', KEYS[1], 'cursor:' .. ARGV[1])
if ARGV[2] ~= '' and tonumber(ARGV[2]) >= tonumber(cursor) then
  redis.call('HSET', KEYS[1], inbox .. ARGV[2] .. ARGV[3], ARGV[4])
end
local payload = redis.call('HGET', KEYS[1], inbox .. cursor)
if not payload then
  if #ARGV == 4 then return false end
  payload = ''
  for i = 5, #ARGV do
    local part = redis.call('HGET', KEYS[1], inbox .. cursor .. ARGV[i])
    if not part then return false end
    payload = payload .. part
  end
end
return {{cursor, redis.call('HGET', KEYS[1], 'memory:' .. ARGV[1]) or '', payload}}
"""
_COMMIT = f"""#!lua flags=allow-oom
local match, stage, cursor, memory, progress, parts = unpack(ARGV, 1, 6)
if not ({RUNNING}) or redis.call('HGET', KEYS[1], 'cursor:' .. stage) ~= cursor then return 0 end
for i = 7, #ARGV do
  local sent = redis.call('HINCRBY', KEYS[1], 'sent:' .. stage, 1)
  redis.call('XADD', KEYS[2], '*', 'match', match, 'sequence', sent - 1, 'payload', ARGV[i])
end
redis.call('HSET', KEYS[1], 'cursor:' .. stage, cursor + 1, 'memory:' .. stage, memory)
redis.call('HDEL', KEYS[1], 'inbox:' .. stage .. ':' .. cursor)
for part in parts:gmatch('%S+') do redis.call('HDEL', KEYS[1], 'inbox:' .. stage .. ':' .. cursor .. part) end
if progress ~= '' then
  redis.call('HSET', KEYS[1], 'progress:' .. stage, progress)
  redis.call('PUBLISH', '{keys.CHANGES}', match)
end
return 1
"""
_REWIND = f"""#!lua flags=allow-oom
local match, stage, cursor = unpack(ARGV)
if not ({RUNNING}) or redis.call('HGET', KEYS[1], 'cursor:' .. stage) ~= cursor then return end
for _, field in ipairs(redis.call('HKEYS', KEYS[1])) do
  if field:find('^inbox:') or field:find('^memory:') then redis.call('HDEL', KEYS[1], field) end
end
for count in ('sent:ingest cursor:tracking sent:tracking cursor:coordinator'):gmatch('%S+') do
  redis.call('HSET', KEYS[1], count, redis.call('HGET', KEYS[1], 'started'))
end
redis.call('SADD', '{keys.WAITING}', match)
"""


@dataclass(frozen=True)
class Turn:
    """What one step of an ordered stage begins with."""

    match_id: str
    cursor: int
    memory: bytes
    payload: bytes


@dataclass(frozen=True)
class Step:
    """What it leaves behind."""

    memory: bytes = b""
    outputs: Sequence[bytes] = ()
    to: str = "coordinator"
    progress: bytes = b""
    once_committed: Callable[[], None] = lambda: None


class Steps:
    def __init__(self, client: redis.Redis) -> None:
        self._stored, self._send, self._next, self._commit, self._rewind = map(
            client.register_script, (_STORED, _SEND, _NEXT, _COMMIT, _REWIND)
        )

    def stored(self, match_id: str, run: int, count: int) -> None:
        """The store has at least that many pieces of the match's input."""
        self._stored([key_of(match_id)], [match_id, run * keys.RUN_STEPS, count])

    def send(self, match_id: str, sequence: int, stage: str, payload: bytes) -> bool:
        """False if that piece is not the next, or if the match is no longer running."""
        return bool(self._send([key_of(match_id), stream_key(stage)], [match_id, sequence, payload]))

    def next_turn(self, stage: str, match_id: str, arrived: Work | None = None) -> Turn | None:
        """Files what has `arrived`. None while the stage's next input is not there."""
        filed = (str(arrived.sequence), arrived.part, arrived.payload) if arrived else ("", "", b"")
        found: Any = self._next([key_of(match_id)], [stage, *filed, *JOINED.get(stage, ())])
        return Turn(match_id, int(found[0]), found[1], found[2]) if found else None

    def commit(self, stage: str, turn: Turn, step: Step) -> bool:
        """Compare-and-set on the cursor. False when another worker took the step."""
        head: list[Any] = [turn.match_id, stage, turn.cursor, step.memory, step.progress]
        parts = " ".join(JOINED.get(stage, ()))
        return bool(self._commit([key_of(turn.match_id), stream_key(step.to)], [*head, parts, *step.outputs]))

    def rewind(self, stage: str, turn: Turn) -> None:
        """Has the match's input sent again from its start. What was published is not published twice."""
        self._rewind([key_of(turn.match_id)], [turn.match_id, stage, turn.cursor])
