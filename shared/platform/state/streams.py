"""The Redis streams between the services. Each write that must happen once is one Lua script.

A script cannot roll back, so each checks first and writes last. Running any of them twice does no harm,
which matters because a client that loses a reply sends the command again. Scripts that only move work along are
allowed on a full Redis, since that is how it empties.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import redis
from redis.backoff import NoBackoff
from redis.retry import Retry

from touchline.errors import InputError
from touchline.shared.platform.settings import BRANCHES
from touchline.shared.platform.state.keys import RESTORED

PREFIX = "touchline:v1"
STAGES = ("detection", "tracking", "pose", *BRANCHES, "coordinator")
LIVE = "live"
"""The stream with one entry for each live camera, for as long as it is being read."""
OLDEST_REDIS = 7
"""The first whose scripts have flags."""
GROUP = "workers"
WAIT_MS = 500
GONE_MS = 3_600_000
# New work is held back from here on, so that the work under way has room to finish.
FULL_SHARE = 0.8

_PASS_ON = """#!lua flags=allow-oom
if redis.call('XACK', KEYS[1], ARGV[1], ARGV[2]) == 0 then return 0 end
redis.call('XDEL', KEYS[1], ARGV[2])
for i = 2, #KEYS do
  redis.call('XADD', KEYS[i], '*', 'match', ARGV[3], 'sequence', ARGV[4], 'part', ARGV[5], 'payload', ARGV[4 + i])
end
return 1
"""


class NotRestoredError(redis.BusyLoadingError):
    def __init__(self) -> None:
        super().__init__("the API has yet to bring Redis up to date with the store")


def _once_restored(connection: Any) -> None:
    """A Redis that has restarted may have lost its last writes, so nobody uses it until the API has checked."""
    connection.on_connect()
    connection.send_command("INFO", "server")
    run_id = re.search(rb"run_id:(\w*)|$", connection.read_response())
    connection.send_command("GET", RESTORED)
    if connection.read_response() != ((run_id and run_id[1]) or b""):
        raise NotRestoredError


def connect(url: str, restored: bool = True) -> redis.Redis:
    try:
        pool = redis.BlockingConnectionPool.from_url(
            url,
            retry=Retry(NoBackoff(), 1),
            socket_timeout=10,
            max_connections=128,
            redis_connect_func=_once_restored if restored else None,
        )
    except ValueError:
        raise InputError("--redis must be a URL such as redis://127.0.0.1:6379.") from None
    return redis.Redis(connection_pool=pool)


def check_usable(client: redis.Redis) -> None:
    """What would otherwise fail in the middle of a match."""
    facts: Any = client.info()
    if int(str(facts["redis_version"]).split(".")[0]) < OLDEST_REDIS:
        raise InputError(f"Redis {facts['redis_version']} is too old. Touchline needs {OLDEST_REDIS}.0 or later.")
    if facts.get("cluster_enabled"):
        raise InputError("Redis is in cluster mode, in which a script cannot use several keys. Use a single primary.")
    if facts.get("maxmemory_policy", "noeviction") != "noeviction":
        raise InputError("Redis must run with `maxmemory-policy noeviction`, or it would drop work under way.")
    if facts.get("loading"):
        raise redis.BusyLoadingError("Redis is loading its data")


def used_share(client: redis.Redis) -> float:
    """Zero when Redis has no limit."""
    facts: Any = client.info("memory")
    return float(facts["used_memory"] / facts["maxmemory"]) if facts["maxmemory"] else 0.0


def stream_key(service: str) -> str:
    """The stream that holds that service's work."""
    return f"{PREFIX}:work:{service}"


def queued(client: redis.Redis, stages: Sequence[str]) -> list[int]:
    """How much work no worker has taken yet, in each stage's stream."""
    with client.pipeline(transaction=False) as together:
        for key in map(stream_key, stages):
            together.xlen(key)
            together.xpending(key, GROUP)
        found = together.execute(raise_on_error=False)
    taken = (summary["pending"] if isinstance(summary, dict) else 0 for summary in found[1::2])
    return [length - count for length, count in zip(found[::2], taken, strict=True)]


def drop_work(client: redis.Redis, match_id: str) -> None:
    for key in map(stream_key, (LIVE, *STAGES)):
        page: Any = client.xrange(key, count=100)
        while page:
            if entries := [entry for entry, fields in page if fields[b"match"].decode() == match_id]:
                client.xdel(key, *entries)
                client.xack(key, GROUP, *entries)
            page = client.xrange(key, b"(" + page[-1][0], count=100)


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
        groups: Any = self._client.xinfo_groups(self._key) if self._client.exists(self._key) else []
        if not groups:
            try:
                self._client.xgroup_create(self._key, GROUP, "0", mkstream=True)
            except redis.ResponseError as error:
                if "BUSYGROUP" not in str(error):
                    raise
        consumers: Any = self._client.xinfo_consumers(self._key, GROUP)
        for gone in (one for one in consumers if not one["pending"] and one["idle"] > GONE_MS):
            self._client.xgroup_delconsumer(self._key, GROUP, gone["name"])

    def take(self, wait_ms: int | None = WAIT_MS) -> Work | None:
        """Work that a dead worker left comes first."""
        entries, deliveries = [], 1
        left: Any = self._client.xpending_range(self._key, GROUP, "-", "+", 1, idle=self._abandoned_ms)
        if left:
            claimed: Any = self._client.xclaim(
                self._key, GROUP, self._worker, self._abandoned_ms, [left[0]["message_id"]]
            )
            entries, deliveries = claimed, left[0]["times_delivered"] + 1
        if not entries:
            fresh: Any = self._client.xreadgroup(GROUP, self._worker, {self._key: ">"}, count=1, block=wait_ms)
            entries, deliveries = fresh[0][1] if fresh else [], 1
        if not entries:
            return None
        entry, fields = entries[0]
        match_id, part = fields[b"match"].decode(), fields.get(b"part", b"").decode()
        return Work(entry, match_id, int(fields[b"sequence"]), fields[b"payload"], deliveries, part)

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
