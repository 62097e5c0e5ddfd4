"""One installation under load: a short or a live feed beside long recordings, and a store of many matches."""

import tempfile
import time
from pathlib import Path

from benchmarks import data, feed_speed, live_feeds
from benchmarks.stack import up
from benchmarks.streamed import frames_of
from touchline.client import Client
from touchline.shared.platform.state.journal import Journal
from touchline.shared.platform.state.store import Store
from touchline.v1.api_pb2 import MATCH_STATE_FINISHED, ListMatchesRequest, Match
from touchline.v1.record_pb2 import Entry, Record
from touchline.v1.setup_pb2 import Feed, MatchSetup

RECORDED = MatchSetup(feed=Feed(provider="csv", files=["tracks.csv"]))
LONG_FEEDS = 4


def _finishing_s(client: Client, path: Path) -> float:
    """The middle of three."""
    times_s = []
    for _ in range(3):
        started_s = time.perf_counter()
        client.wait(client.submit(RECORDED, [path]))
        times_s.append(time.perf_counter() - started_s)
    return round(sorted(times_s)[1], 2)


def _beside_long_feeds(folder: Path, quick: bool) -> dict[str, object]:
    feed_speed.write_feed(short := folder / "short.csv", 0.5)
    feed_speed.write_feed(long := folder / "long.csv", 10 if quick else 90)
    frames = list(frames_of(data.folder("tracking") / "4min-25hz.csv.gz"))
    with up(folder) as stack, stack.client() as client:
        alone_s, long_ids = _finishing_s(client, short), [client.submit(RECORDED, [long]) for _ in range(LONG_FEEDS)]
        time.sleep(5)
        figures: dict[str, object] = {"a 30 s feed alone, and beside them, s": (alone_s, _finishing_s(client, short))}
        live = live_feeds.streamed(stack, [frames[: live_feeds.HZ * (10 if quick else 90)]], watchers=1)
        figures |= {f"a live feed beside them, {name}": one for name, one in live.items()}
        running = sum(client.match(one).state != MATCH_STATE_FINISHED for one in long_ids)
    return figures | {"long feeds that were still running at the end": running}


def _many_matches(folder: Path, count: int) -> dict[str, object]:
    store = Store(folder / "store")
    for number in range(count):
        match = Match(
            id=f"{number:016x}", state=MATCH_STATE_FINISHED, setup=RECORDED, labels={"round": str(number % 400)}
        )
        match.create_time.FromSeconds(number + 1)
        Journal(store.of(match.id)).append(0, Entry(record=Record(match=match, request_id=match.id)))
    started_s = time.perf_counter()
    with up(folder) as stack, stack.client() as client:
        ready_s, request = time.perf_counter() - started_s, ListMatchesRequest(labels={"round": "7"})
        client.match(f"{0:016x}")
        started_s = time.perf_counter()
        found = len(client.matches.ListMatches(request).matches)
        page_ms = 1000 * (time.perf_counter() - started_s)
    return {
        f"with {count} matches and an empty Redis, every service is ready in, s": round(ready_s, 1),
        f"a filtered page of {found} takes, ms": round(page_ms),
    }


def run(quick: bool) -> dict[str, object]:
    with tempfile.TemporaryDirectory() as first, tempfile.TemporaryDirectory() as second:
        return _beside_long_feeds(Path(first), quick) | _many_matches(Path(second), 500 if quick else 10_000)
