"""Ingests an uploaded recording in slices. Any worker resumes from the match's own count of what was sent."""

import tempfile
import time
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from shutil import copyfileobj

from touchline.services.ingest.feeds import open_feed
from touchline.services.ingest.segments import match_segments
from touchline.shared.archive.windows import Archive
from touchline.shared.errors import InputError
from touchline.shared.limits import FORMAT_VERSION
from touchline.shared.platform.state.backpressure import WAIT_S, room
from touchline.shared.platform.state.ledger import Ledger
from touchline.shared.platform.state.steps import Steps
from touchline.shared.platform.state.store import Store
from touchline.shared.platform.storage import Folder, place_at
from touchline.shared.platform.workers.jobs import Job, NotYet
from touchline.v1.pipeline_pb2 import Segment, Segments
from touchline.v1.setup_pb2 import MatchSetup

SLICE_S = 1.0
AGAIN_MS = 50


class Recordings:
    def __init__(self, ledger: Ledger, store: Store) -> None:
        self._ledger, self._steps, self._store = ledger, Steps(ledger.client), store
        self._pieces: Callable[[str], Segments] = lru_cache(64)(
            lambda match_id: Segments.FromString((store.of(match_id) / "pieces.pb").read() or b"")
        )

    def __call__(self, job: Job) -> None:
        match_id, until_s = job.match_id, time.monotonic() + SLICE_S
        if not self._ledger.is_running(match_id):
            return
        if not (self._store.of(match_id) / "pieces.pb").exists():
            try:
                self._cut(job)
            except InputError as error:
                return self._ledger.fail(match_id, str(error))
        pieces = self._pieces(match_id).segments
        self._ledger.mark(match_id, "end_s", max(piece.span.end_s for piece in pieces))
        while time.monotonic() < until_s and self._ledger.is_running(match_id):
            (sent,), free = self._ledger.counters(match_id, "sent:ingest"), room(self._ledger, match_id)
            job.progress(sent / len(pieces))
            if sent == len(pieces):
                return None
            for index in range(sent, min(len(pieces), sent + free)):
                self._send(match_id, index, pieces[index])
            time.sleep(WAIT_S * (free <= 0))
        raise NotYet(AGAIN_MS)

    def _send(self, match_id: str, index: int, piece: Segment) -> None:
        service, payload = "detection", piece.SerializeToString()
        if piece.path:
            self._store.file_segment(match_id, piece)
        else:
            service, payload = (
                "tracking",
                (self._store.of(match_id) / "feed" / f"window{piece.first_frame}.pb").read() or b"",
            )
        self._steps.send(match_id, service, payload, "piece", str(index or ""), str(index + 1))

    def _cut(self, job: Job) -> None:
        """Reads the files through once. A feed's windows are stored, and each is listed as a piece with no path."""
        match = self._ledger.match(job.match_id)
        assert match is not None
        setup, pieces = match.setup, Segments(format_version=FORMAT_VERSION)
        urls = [source.path for source in self._ledger.sources(match.id, len(match.inputs)) if source]
        if setup.cameras:
            for segment in match_segments(setup, urls):
                job.progress()
                pieces.segments.append(segment)
        else:
            self._cut_feed(job, setup, urls, pieces)
            # A provider's files give the pitch's size.
            self._ledger.mark(match.id, "setup", setup.SerializeToString())
        self._store.archive(match.id).begin(setup)
        (self._store.of(match.id) / "pieces.pb").write([pieces.SerializeToString()])

    def _cut_feed(self, job: Job, setup: MatchSetup, urls: list[str], pieces: Segments) -> None:
        with tempfile.TemporaryDirectory() as scratch:
            paths, feed = list[Path](), Archive(self._store.of(job.match_id) / "feed")
            for place in map(place_at, urls):
                paths.append(place.path if isinstance(place, Folder) else Path(scratch) / str(len(paths)))
                if not isinstance(place, Folder):
                    with place.open() as stored, paths[-1].open("wb") as local:
                        copyfileobj(stored, local)
            for window in open_feed(setup, paths):
                job.progress()
                feed.put(window)
                pieces.segments.add(first_frame=window.index, span=window.span)
