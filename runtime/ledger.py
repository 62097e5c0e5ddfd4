"""What Redis holds about each match: its state, each ordered stage's cursor and inbox, and its decisions."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import redis

from touchline.runtime.streams import PREFIX, Work, stream_key
from touchline.shared.settings import BRANCHES
from touchline.v1 import api_pb2 as api
from touchline.v1.decision_pb2 import Decision

# Protobuf messages that are laid end to end read as one, so a step's input is its parts in this order.
JOINED = {"coordinator": ("pose", *BRANCHES)}

_START = """
if redis.call('HGET', KEYS[1], 'state') ~= ARGV[2] then return 0 end
redis.call('XADD', KEYS[2], '*', 'match', ARGV[1], 'sequence', 0, 'payload', '')
redis.call('HSET', KEYS[1], 'state', ARGV[3])
"""

_FILE = """
if redis.call('HGET', KEYS[1], 'state') == ARGV[4]
    and tonumber(ARGV[2]) >= tonumber(redis.call('HGET', KEYS[1], 'cursor:' .. ARGV[1]) or 0) then
  redis.call('HSET', KEYS[1], 'inbox:' .. ARGV[1] .. ':' .. ARGV[2] .. ARGV[5], ARGV[3])
end
"""

_NEXT = """
local cursor = redis.call('HGET', KEYS[1], 'cursor:' .. ARGV[1]) or '0'
local payload = redis.call('HGET', KEYS[1], 'inbox:' .. ARGV[1] .. ':' .. cursor)
if not payload then
  if #ARGV == 1 then return false end
  payload = ''
  for i = 2, #ARGV do
    local part = redis.call('HGET', KEYS[1], 'inbox:' .. ARGV[1] .. ':' .. cursor .. ARGV[i])
    if not part then return false end
    payload = payload .. part
  end
end
return {cursor, redis.call('HGET', KEYS[1], 'memory:' .. ARGV[1]) or '', payload}
"""

_COMMIT = """
local match, stage, cursor, memory, analysed, state, problem, parts = unpack(ARGV, 1, 8)
if (redis.call('HGET', KEYS[1], 'cursor:' .. stage) or '0') ~= cursor then return 0 end
for i = 9, #ARGV do
  local sent = redis.call('HINCRBY', KEYS[1], 'sent:' .. stage, 1)
  if stage == 'coordinator' then
    redis.call('XADD', KEYS[2], '0-' .. sent, 'payload', ARGV[i])
  else
    redis.call('XADD', KEYS[2], '*', 'match', match, 'sequence', sent - 1, 'payload', ARGV[i])
  end
end
redis.call('HSET', KEYS[1], 'cursor:' .. stage, cursor + 1, 'memory:' .. stage, memory)
redis.call('HDEL', KEYS[1], 'inbox:' .. stage .. ':' .. cursor)
for part in string.gmatch(parts, '%S+') do redis.call('HDEL', KEYS[1], 'inbox:' .. stage .. ':' .. cursor .. part) end
if analysed ~= '' then redis.call('HSET', KEYS[1], 'analysed_s', analysed) end
if state ~= '' then redis.call('HSET', KEYS[1], 'state', state) end
if problem ~= '' then redis.call('RPUSH', KEYS[3], problem) end
return 1
"""


@dataclass(frozen=True)
class Step:
    """What one step of an ordered stage leaves behind."""

    memory: bytes = b""
    outputs: Sequence[bytes] = field(default_factory=list)
    to: str | None = None
    """The service that takes the outputs. None when they are decisions."""
    problem: str = ""
    analysed_s: float | None = None
    finished: bool = False


class Ledger:
    def __init__(self, client: redis.Redis) -> None:
        self._client = client
        self._start, self._file, self._next, self._commit = map(client.register_script, (_START, _FILE, _NEXT, _COMMIT))

    @staticmethod
    def _key(match_id: str, part: str = "") -> str:
        return f"{PREFIX}:match:{match_id}{part}"

    def create(self, match_id: str) -> None:
        self._client.hsetnx(self._key(match_id), "state", str(api.MATCH_STATE_CREATED))

    def start(self, match_id: str) -> None:
        keys = [self._key(match_id), stream_key("ingest")]
        self._start(keys, [match_id, api.MATCH_STATE_CREATED, api.MATCH_STATE_RUNNING])

    def fail(self, match_id: str, problem: str) -> None:
        with self._client.pipeline() as together:
            together.rpush(self._key(match_id, ":problems"), problem)
            together.hset(self._key(match_id), "state", str(api.MATCH_STATE_FAILED))
            together.execute()

    def match(self, match_id: str) -> api.Match | None:
        with self._client.pipeline() as together:
            together.hmget(self._key(match_id), ["state", "analysed_s"])
            together.lrange(self._key(match_id, ":problems"), 0, 99)
            (state, analysed_s), problems = together.execute()
        if state is None:
            return None
        return api.Match(
            id=match_id,
            state=api.MatchState.ValueType(int(state)),
            analysed_s=float(analysed_s or 0),
            problems=dict.fromkeys(problem.decode() for problem in problems),
        )

    def decisions(self, match_id: str, cursor: int, most: int) -> list[Decision]:
        entries: Any = self._client.xrange(self._key(match_id, ":decisions"), f"0-{cursor + 1}", count=most)
        return [Decision.FromString(fields[b"payload"]) for _, fields in entries]

    def counters(self, match_id: str, *names: str) -> list[int]:
        """Such as "cursor:tracking", the inputs that it has stepped over, or "sent:tracking", its outputs."""
        values: Any = self._client.hmget(self._key(match_id), list(names))
        return [int(value or 0) for value in values]

    def file(self, stage: str, work: Work) -> None:
        self._file([self._key(work.match_id)], [stage, work.sequence, work.payload, api.MATCH_STATE_RUNNING, work.part])

    def next_input(self, stage: str, match_id: str) -> tuple[int, bytes, bytes] | None:
        """The cursor, the stage's memory and the input at the cursor, once that has arrived."""
        found: Any = self._next([self._key(match_id)], [stage, *JOINED.get(stage, ())])
        return (int(found[0]), found[1], found[2]) if found else None

    def commit(self, stage: str, match_id: str, cursor: int, step: Step) -> bool:
        """Compare-and-set on the cursor. False when another worker took this step first."""
        out = stream_key(step.to) if step.to else self._key(match_id, ":decisions")
        analysed = "" if step.analysed_s is None else step.analysed_s
        state = api.MATCH_STATE_FINISHED if step.finished else ""
        keys = [self._key(match_id), out, self._key(match_id, ":problems")]
        return bool(
            self._commit(
                keys,
                [
                    match_id,
                    stage,
                    cursor,
                    step.memory,
                    analysed,
                    state,
                    step.problem,
                    " ".join(JOINED.get(stage, ())),
                    *step.outputs,
                ],
            )
        )
