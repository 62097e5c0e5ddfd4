"""The jobs that are wanted, in Redis. Celery runs them, and this is what makes sure that none is lost.

Celery's own redelivery either loses a task that dies with its worker, or runs a slow one twice. Here a job stays until
it is done. Whoever runs it keeps putting off the time at which it is next due, so it comes due again if they die.
"""

from dataclasses import dataclass
from typing import Any

import redis

from touchline.shared.platform.state.streams import PREFIX

QUEUES = ("ingest", "jobs")

_NOW = "local clock = redis.call('TIME') local now = clock[1] * 1000 + math.floor(clock[2] / 1000)"
_TAKE = f"""#!lua flags=allow-oom
{_NOW}
local due = redis.call('ZRANGEBYSCORE', KEYS[1], '-inf', now, 'LIMIT', 0, 1)[1]
if not due then return false end
redis.call('ZADD', KEYS[1], now + ARGV[1], due)
return {{due, now + ARGV[1]}}
"""
_PUT_OFF = f"""#!lua flags=allow-oom
{_NOW}
if tonumber(redis.call('ZSCORE', KEYS[1], ARGV[1])) ~= tonumber(ARGV[2]) then return false end
redis.call('ZADD', KEYS[1], now + ARGV[3], ARGV[1])
return now + ARGV[3]
"""
_WANT = """#!lua
if tonumber(redis.call('ZSCORE', KEYS[1], ARGV[1]) or 1) == 1 then redis.call('ZADD', KEYS[1], 0, ARGV[1]) end
"""


def queue_of(kind: str) -> str:
    return "ingest" if kind == "ingest" else "jobs"


def key_of(kind: str) -> str:
    return f"{PREFIX}:wanted:{queue_of(kind)}"


def member(match_id: str, kind: str, detail: str = "") -> str:
    return f"{kind} {match_id} {detail}"


@dataclass
class Lease:
    member: str
    due_ms: int
    """Also the proof that it is still ours."""

    @property
    def key(self) -> str:
        return key_of(self.member.split(" ")[0])


class Outbox:
    def __init__(self, client: redis.Redis) -> None:
        self._client, self._take, self._put_off = (
            client,
            client.register_script(_TAKE),
            client.register_script(_PUT_OFF),
        )
        self._want = client.register_script(_WANT)

    def want(self, match_id: str, kind: str, detail: str = "") -> None:
        """Someone is waiting for it, so it goes before the jobs that were merely expected, which are due at 1."""
        self._want([key_of(kind)], [member(match_id, kind, detail)])

    def drop(self, match_id: str, kind: str, detail: str = "") -> None:
        self._client.zrem(key_of(kind), member(match_id, kind, detail))

    def take(self, queue: str, for_ms: int) -> Lease | None:
        found: Any = self._take([key_of(queue)], [for_ms])
        return Lease(found[0].decode(), int(found[1])) if found else None

    def put_off(self, lease: Lease, by_ms: int) -> bool:
        """False if the job was cancelled, or has been given to someone else."""
        due_ms: Any = self._put_off([lease.key], [lease.member, lease.due_ms, by_ms])
        lease.due_ms = int(due_ms or -1)
        return due_ms is not None

    def done(self, lease: Lease) -> None:
        self._client.zrem(lease.key, lease.member)

    def count(self, queue: str) -> int:
        wanted: Any = self._client.zcard(key_of(queue))
        return int(wanted)
