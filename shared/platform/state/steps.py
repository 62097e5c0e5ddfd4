"""The ordered part of a match in Redis: what ingest has sent, and each ordered stage's inbox, memory and cursor."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import redis

from touchline.shared.platform.settings import BRANCHES
from touchline.shared.platform.state import decision_log, outbox
from touchline.shared.platform.state.decision_log import Batch
from touchline.shared.platform.state.ledger import CHANGES, LUA, key_of
from touchline.shared.platform.state.streams import Work, stream_key
from touchline.v1.api_pb2 import MATCH_STATE_FINISHED
from touchline.v1.football_pb2 import Span

# Protobuf messages that are laid end to end read as one, so a step's input is its parts in this order.
JOINED = {"coordinator": ("pose", *BRANCHES)}

_SEND = f"""#!lua flags=allow-oom
{LUA}
if not running(KEYS[1]) then return 0 end
local mark = redis.call('HGET', KEYS[1], ARGV[2]) or ''
if mark ~= ARGV[3] then return mark == ARGV[4] and 1 or 0 end
local sent = redis.call('HINCRBY', KEYS[1], 'sent:ingest', 1)
redis.call('XADD', KEYS[2], '*', 'match', ARGV[1], 'sequence', sent - 1, 'payload', ARGV[5])
redis.call('HSET', KEYS[1], ARGV[2], ARGV[4])
return 1
"""

_NEXT = f"""#!lua flags=allow-oom
{LUA}
if not running(KEYS[1]) then return false end
local inbox = 'inbox:' .. ARGV[1] .. ':'
local cursor = redis.call('HGET', KEYS[1], 'cursor:' .. ARGV[1]) or '0'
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
{LUA}{decision_log.LUA}
local match, stage, cursor, memory, analysed, last, problem, parts, blind, jobs, count = unpack(ARGV, 1, 11)
if not running(KEYS[1]) or (redis.call('HGET', KEYS[1], 'cursor:' .. stage) or '0') ~= cursor then return 0 end
if not publish(KEYS[1], 12 + count) then return 0 end
for i = 12, 11 + count do
  local sent = redis.call('HINCRBY', KEYS[1], 'sent:' .. stage, 1)
  redis.call('XADD', KEYS[2], '*', 'match', match, 'sequence', sent - 1, 'payload', ARGV[i])
end
redis.call('HSET', KEYS[1], 'cursor:' .. stage, cursor + 1, 'memory:' .. stage, memory)
redis.call('HDEL', KEYS[1], 'inbox:' .. stage .. ':' .. cursor)
for part in parts:gmatch('%S+') do redis.call('HDEL', KEYS[1], 'inbox:' .. stage .. ':' .. cursor .. part) end
for job in jobs:gmatch('[^,]+') do redis.call('ZADD', KEYS[3], 'NX', 1, job) end
for from, to in blind:gmatch('(%S+) (%S+)') do
  local earlier, till = (redis.call('LINDEX', KEYS[1] .. ':blind', -1) or ''):match('(%S+) (%S+)')
  if earlier and tonumber(from) <= tonumber(till) then
    redis.call('RPOP', KEYS[1] .. ':blind')
    from, to = earlier, math.max(tonumber(to), tonumber(till))
  end
  note(KEYS[1] .. ':blind', from .. ' ' .. to, 200)
end
if problem ~= '' then note(KEYS[1] .. ':problems', problem, 100) end
if last ~= '' then finish(KEYS[1], match, {MATCH_STATE_FINISHED}) end
if analysed ~= '' then
  redis.call('HSET', KEYS[1], 'analysed_s', analysed)
  redis.call('PUBLISH', '{CHANGES}', match)
end
return 1
"""


@dataclass(frozen=True)
class Step:
    """What one step of an ordered stage leaves behind."""

    memory: bytes = b""
    outputs: Sequence[bytes] = ()
    to: str = "coordinator"
    problem: str = ""
    decisions: Batch | None = None
    analysed_s: float | None = None
    blind: Sequence[Span] = ()
    jobs: Sequence[str] = ()
    """Members of the outbox."""
    finished: bool = False
    once_committed: Callable[[], None] = lambda: None


class Steps:
    def __init__(self, client: redis.Redis) -> None:
        self._send, self._next, self._commit = map(client.register_script, (_SEND, _NEXT, _COMMIT))

    def send(self, match_id: str, service: str, payload: bytes, field: str, before: str, after: str) -> bool:
        """Gives a piece of input the next sequence number, and moves `field` on. False if it was not at `before`,
        because someone else is sending, or if the match is no longer running."""
        return bool(self._send([key_of(match_id), stream_key(service)], [match_id, field, before, after, payload]))

    def next_input(self, stage: str, match_id: str, arrived: Work | None = None) -> tuple[int, bytes, bytes] | None:
        """Files what has `arrived`. Returns the cursor, the stage's memory and the next input, if that is there."""
        filed = (str(arrived.sequence), arrived.part, arrived.payload) if arrived else ("", "", b"")
        found: Any = self._next([key_of(match_id)], [stage, *filed, *JOINED.get(stage, ())])
        return (int(found[0]), found[1], found[2]) if found else None

    def commit(self, stage: str, match_id: str, cursor: int, step: Step) -> bool:
        """Compare-and-set on the cursor. False when another worker took the step, or a correction came between."""
        analysed, blind = (
            "" if step.analysed_s is None else step.analysed_s,
            " ".join(f"{s.start_s:.3f} {s.end_s:.3f}" for s in step.blind),
        )
        head: list[Any] = [match_id, stage, cursor, step.memory, analysed, "last" * step.finished, step.problem]
        head += [" ".join(JOINED.get(stage, ())), blind, ",".join(step.jobs), len(step.outputs)]
        keys = [key_of(match_id), stream_key(step.to), outbox.key_of("clip")]
        return bool(self._commit(keys, [*head, *step.outputs, *(step.decisions.arguments() if step.decisions else ())]))
