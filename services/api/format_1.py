"""Moves the matches of format 1, which Redis alone knew of, into the store. Their files stay as they are.

A match's first entry is written whole before its keys go, so a crash at any point loses nothing.
"""

import time
from typing import Any

import redis

from touchline.shared.feeds.providers import STREAM
from touchline.shared.platform.state.journal import Journal
from touchline.shared.platform.state.matches import end, start_again
from touchline.shared.platform.state.store import Store
from touchline.shared.platform.state.streams import LIVE, STAGES, stream_key
from touchline.v1 import api_pb2 as api
from touchline.v1.correction_pb2 import Correction
from touchline.v1.decision_pb2 import Decision
from touchline.v1.record_pb2 import Entry, Record, Source

PREFIX = "touchline:v1"
_PARTS = ("", ":problems", ":blind", ":decisions", ":history", ":order", ":uncorrected", ":corrections", ":jobs")
_SHARED = ("unfinished", "ended", "requests", "wanted:ingest", "wanted:jobs", "celery:ingest", "celery:jobs")


def migrate(client: Any, store: Store) -> None:
    for match_id in map(bytes.decode, client.zrange(f"{PREFIX}:matches", 0, -1)):
        key = f"{PREFIX}:match:{match_id}"
        if fields := client.hgetall(key):
            entry = _entry(client, key, _record(client, match_id, fields))
            if not (journal := Journal(store.of(match_id))).length():
                _keep_addresses(store, entry.record, fields)
                journal.append(0, entry)
        client.delete(*(key + part for part in _PARTS))
    if client.exists(f"{PREFIX}:matches") or client.exists(f"{PREFIX}:wanted:jobs"):
        for job in map(bytes.split, client.zrange(f"{PREFIX}:wanted:jobs", 0, -1)):
            if job[0] == b"purge":
                store.of(job[1].decode()).remove_folder()
        for key in map(stream_key, (LIVE, *STAGES)):
            client.xtrim(key, 0, approximate=False)
        client.delete(f"{PREFIX}:matches", *(f"{PREFIX}:{name}" for name in _SHARED))


def _record(client: Any, match_id: str, fields: dict[bytes, bytes]) -> Record:
    def number(name: str) -> float:
        return float(fields.get(name.encode(), 0))

    record = Record(request_id=fields[b"request"].decode(), asked=fields[b"asked"].decode(), changed_s=time.time())
    record.idle_s = client.zscore(f"{PREFIX}:ended", match_id) or time.time()
    match = record.match
    match.id, match.state = match_id, api.MatchState.ValueType(int(number("state")))
    match.setup.MergeFromString(fields[b"setup"])
    match.create_time.FromMilliseconds(round(1000 * number("created_s")))
    match.start_s, match.analysed_s, match.dropped_frames = (
        number("start_s"),
        number("analysed_s"),
        int(number("dropped_frames")),
    )
    if b"end_s" in fields:
        match.end_s = number("end_s")
    match.problems.extend(map(bytes.decode, client.lrange(f"{PREFIX}:match:{match_id}:problems", 0, -1)))
    for start_s, end_s in map(bytes.split, client.lrange(f"{PREFIX}:match:{match_id}:blind", 0, -1)):
        match.blind.add(start_s=float(start_s), end_s=float(end_s))
    for name in (name for name in fields if name.startswith(b"source:")):
        source = Source.FromString(fields[name])
        source.path = "/".join(source.path.split("/")[-2:])
        record.sources[int(name.removeprefix(b"source:"))].CopyFrom(source)
    match.inputs.extend(sorted(record.sources))
    match.live = match.setup.feed.provider == STREAM or any(not source.path for source in record.sources.values())
    if match.state == api.MATCH_STATE_RUNNING and match.live:
        end(record, api.MATCH_STATE_FINISHED)
        match.problems.append(f"The live input was cut off by an upgrade, after {match.analysed_s:.0f} s.")
    elif match.state == api.MATCH_STATE_RUNNING:
        start_again(record, analyse=True)
    return record


def _entry(client: redis.Redis, key: str, record: Record) -> Entry:
    reader: Any = client
    entry = Entry(record=record, corrections=map(Correction.FromString, reader.lrange(f"{key}:corrections", 0, -1)))
    uncorrected = reader.hgetall(f"{key}:uncorrected")
    for _, fields in reader.xrange(f"{key}:decisions"):
        made = Decision.FromString(fields[b"payload"])
        own = uncorrected.get(made.id.encode()) if made.corrections else None
        entry.revisions.add(decision=made, uncorrected=Decision.FromString(own) if own else None)
    entry.record.match.cursor = len(entry.revisions)
    return entry


def _keep_addresses(store: Store, record: Record, fields: dict[bytes, bytes]) -> None:
    for index in record.sources if record.match.state == api.MATCH_STATE_CREATED else ():
        if address := fields.get(f"live:{index}".encode()):
            (store.of(record.match.id) / f"addresses/{index}").write(address)
