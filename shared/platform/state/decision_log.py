"""A match's decisions in Redis: every revision in order, and every correction. Nothing in it is ever overwritten."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

import redis

from touchline.shared.platform.state.ledger import CHANGES, key_of
from touchline.v1.correction_pb2 import Correction
from touchline.v1.decision_pb2 import Decision

LUA = """
local function publish(key, first)
  if not ARGV[first] then return true end
  local seen = (redis.call('HGET', key, 'sent:coordinator') or '0') .. ' ' .. redis.call('LLEN', key .. ':corrections')
  if seen ~= ARGV[first] then return false end
  for i = first + 1, #ARGV, 4 do
    local id, time, payload, uncorrected = unpack(ARGV, i, i + 3)
    local cursor = redis.call('HINCRBY', key, 'sent:coordinator', 1)
    redis.call('XADD', key .. ':decisions', '0-' .. cursor, 'payload', payload)
    redis.call('HSET', key .. ':history', id, (redis.call('HGET', key .. ':history', id) or '') .. ' ' .. cursor)
    if time == '' then redis.call('ZREM', key .. ':order', id) else redis.call('ZADD', key .. ':order', time, id) end
    if uncorrected ~= '' then redis.call('HSET', key .. ':uncorrected', id, uncorrected) end
  end
  return true
end
"""

_CORRECT = f"""#!lua
{LUA}
if redis.call('EXISTS', KEYS[1]) == 0 or not publish(KEYS[1], 3) then return 0 end
redis.call('RPUSH', KEYS[1] .. ':corrections', ARGV[2])
redis.call('PUBLISH', '{CHANGES}', ARGV[1])
return 1
"""


@dataclass
class Batch:
    """Revisions to add, provided that the log is still as it was when they were made."""

    read_at: str
    """The counts of revisions and of corrections then."""
    corrections: list[Correction]
    revisions: list[tuple[Decision, Decision | None]] = field(default_factory=list)
    """Each with Touchline's own last word, where officials have changed that."""

    def arguments(self) -> list[str | bytes | float]:
        flat: list[str | bytes | float] = [self.read_at]
        for made, uncorrected in self.revisions:
            flat += [made.id, "" if made.withdrawn else made.time_s, made.SerializeToString()]
            flat.append(uncorrected.SerializeToString() if uncorrected else b"")
        return flat


class DecisionLog:
    def __init__(self, client: redis.Redis) -> None:
        self._client, self._correct = client, client.register_script(_CORRECT)

    def batch(self, match_id: str) -> Batch:
        with self._client.pipeline() as together:
            together.hget(key_of(match_id), "sent:coordinator")
            together.lrange(key_of(match_id, ":corrections"), 0, -1)
            cursor, corrections = together.execute()
        return Batch(f"{int(cursor or 0)} {len(corrections)}", list(map(Correction.FromString, corrections)))

    def correct(self, match_id: str, correction: Correction, batch: Batch) -> bool:
        return bool(self._correct([key_of(match_id)], [match_id, correction.SerializeToString(), *batch.arguments()]))

    def after(self, match_id: str, cursor: int, most: int) -> list[Decision]:
        entries: Any = self._client.xrange(key_of(match_id, ":decisions"), f"0-{cursor + 1}", count=most)
        return [Decision.FromString(fields[b"payload"]) for _, fields in entries]

    def _at(self, match_id: str, cursors: Iterable[bytes]) -> list[Decision]:
        with self._client.pipeline(transaction=False) as together:
            for cursor in cursors:
                together.xrange(key_of(match_id, ":decisions"), b"0-" + cursor, b"0-" + cursor)
            return [Decision.FromString(entries[0][1][b"payload"]) for entries in together.execute() if entries]

    def history(self, match_id: str, decision_id: str) -> list[Decision]:
        cursors: Any = self._client.hget(key_of(match_id, ":history"), decision_id)
        return self._at(match_id, (cursors or b"").split())

    def latest(self, match_id: str, ids: Sequence[str]) -> dict[str, Decision]:
        histories: Any = self._client.hmget(key_of(match_id, ":history"), list(ids)) if ids else []
        return {made.id: made for made in self._at(match_id, (cursors.split()[-1] for cursors in histories if cursors))}

    def uncorrected(self, match_id: str, made: Decision) -> Decision:
        stored: Any = self._client.hget(key_of(match_id, ":uncorrected"), made.id) if made.corrections else None
        return Decision.FromString(stored) if stored else made

    def in_order(
        self, match_id: str, since_s: float = -float("inf"), until_s: float = float("inf"), most: int = -1
    ) -> list[tuple[str, float]]:
        """The ids and times of those that are not withdrawn."""
        found: Any = self._client.zrangebyscore(key_of(match_id, ":order"), since_s, until_s, 0, most, withscores=True)
        return [(decision_id.decode(), time_s) for decision_id, time_s in found]
