"""The Redis streams between the services. Each write that must happen once is one Lua script.

A script cannot roll back, so each checks first and writes last. Running any of them twice does no harm,
which matters because a client that loses a reply sends the command again.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import redis
from redis.backoff import NoBackoff
from redis.retry import Retry

from touchline.shared.errors import InputError
from touchline.shared.limits import FORMAT_VERSION

PREFIX = f"touchline:v{FORMAT_VERSION}"
GROUP = "workers"
WAIT_MS = 500

_PASS_ON = """
if redis.call('XACK', KEYS[1], ARGV[1], ARGV[2]) == 0 then return 0 end
redis.call('XDEL', KEYS[1], ARGV[2])
for i = 2, #KEYS do
  redis.call('XADD', KEYS[i], '*', 'match', ARGV[3], 'sequence', ARGV[4], 'part', ARGV[5], 'payload', ARGV[4 + i])
end
return 1
"""


def connect(url: str) -> redis.Redis:
    try:
        return redis.Redis.from_url(url, retry=Retry(NoBackoff(), 1), socket_timeout=10, max_connections=256)
    except ValueError as error:
        raise InputError("--redis must be a URL such as redis://127.0.0.1:6379.") from error


def check_durable(client: redis.Redis) -> None:
    """Work would be lost silently on a Redis that evicts keys or keeps no log."""
    facts: Any = client.info()
    if facts["maxmemory_policy"] != "noeviction" or not facts["aof_enabled"]:
        raise InputError("Redis must run with `appendonly yes` and `maxmemory-policy noeviction`.")


def stream_key(service: str) -> str:
    """The stream that holds that service's work."""
    return f"{PREFIX}:work:{service}"


@dataclass(frozen=True)
class Work:
    entry: bytes
    match_id: str
    sequence: int
    payload: bytes
    deliveries: int
    part: str = ""
    """The service that sent it, where a step joins the answers of several."""


class WorkQueue:
    """One worker's end of a service's stream. Entries are deleted when done, so its length is the backlog."""

    def __init__(self, client: redis.Redis, service: str, worker: str, abandoned_after_s: float) -> None:
        self._client, self._key, self._worker = client, stream_key(service), worker
        self._abandoned_ms = round(abandoned_after_s * 1000)
        self._pass_on = client.register_script(_PASS_ON)

    def join(self) -> None:
        try:
            self._client.xgroup_create(self._key, GROUP, "0", mkstream=True)
        except redis.ResponseError as error:
            if "BUSYGROUP" not in str(error):
                raise

    def take(self) -> Work | None:
        """Work that a dead worker left comes first."""
        claimed: Any = self._client.xautoclaim(self._key, GROUP, self._worker, self._abandoned_ms, count=1)
        entries, deliveries = claimed[1], 1
        if entries:
            pending: Any = self._client.xpending_range(self._key, GROUP, entries[0][0], entries[0][0], 1)
            deliveries = pending[0]["times_delivered"] if pending else 1
        else:
            fresh: Any = self._client.xreadgroup(GROUP, self._worker, {self._key: ">"}, count=1, block=WAIT_MS)
            entries = fresh[0][1] if fresh else []
        if not entries:
            return None
        entry, fields = entries[0]
        return Work(
            entry,
            fields[b"match"].decode(),
            int(fields[b"sequence"]),
            fields[b"payload"],
            deliveries,
            fields.get(b"part", b"").decode(),
        )

    def hold(self, work: Work) -> None:
        """Tells the others that this work is slow, not abandoned."""
        self._client.xclaim(self._key, GROUP, self._worker, 0, [work.entry], justid=True)

    def finish(self, work: Work, outputs: Mapping[str, bytes] | None = None, part: str = "") -> None:
        """Of all the workers that did this work, only the first to finish passes on its output for each service."""
        outputs = outputs or {}
        keys = [self._key, *map(stream_key, outputs)]
        self._pass_on(keys, [GROUP, work.entry, work.match_id, work.sequence, part, *outputs.values()])

    def backlog(self) -> int:
        length: Any = self._client.xlen(self._key)
        return int(length)
