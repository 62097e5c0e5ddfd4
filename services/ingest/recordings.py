"""Cuts a match's uploads into pieces in the store. The same files always give the same pieces, so it can be redone."""

import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path
from shutil import copyfileobj

from touchline.errors import InputError
from touchline.services.ingest.feeds import open_feed
from touchline.services.ingest.segments import match_segments
from touchline.services.ingest.turns import SHORT_PIECES
from touchline.shared.platform.state import keys
from touchline.shared.platform.state.intake import WAIT_S
from touchline.shared.platform.state.matches import Matches
from touchline.shared.platform.state.steps import Steps
from touchline.shared.platform.state.store import Files, setup_of, with_its_others
from touchline.shared.platform.storage import Place
from touchline.shared.platform.workers.handlers import wanted
from touchline.shared.platform.workers.jobs import CancelledError, Job
from touchline.shared.platform.workers.worker import UnwantedError
from touchline.v1.api_pb2 import MATCH_STATE_FAILED
from touchline.v1.archive_pb2 import Window
from touchline.v1.pipeline_pb2 import Segment
from touchline.v1.record_pb2 import Record

_CUT = f"""#!lua flags=allow-oom
if redis.call('HGET', KEYS[1], 'started') == ARGV[2] then redis.call('SREM', '{keys.UNCUT}', ARGV[1]) end
"""


@dataclass
class Cutting:
    matches: Matches
    _short_s: float = field(default=0.0)
    """When a recording that has just begun was last worked on. The long ones stand back for it."""

    def cut(self, job: Job) -> None:
        """Its detail is the first step of the run."""
        match_id, client = job.order.match_id, self.matches.ledger.client
        try:
            record = wanted(self.matches, match_id, int(job.order.detail))
            if record.match.live:
                Steps(client).stored(match_id, record.run, len(self.matches.files(record).pieces.names()))
            else:
                self._cut_uploads(job, record)
        except InputError as error:
            job.progress()
            self.matches.stop(match_id, MATCH_STATE_FAILED, str(error))
        except UnwantedError:
            raise CancelledError from None
        client.eval(_CUT, 1, keys.key_of(match_id), match_id, job.order.detail)

    def _cut_uploads(self, job: Job, record: Record) -> None:
        files, steps, match_id = self.matches.files(record), Steps(self.matches.ledger.client), record.match.id
        uploads = [files.video(record.sources[index].path) for index in sorted(record.sources)]
        pieces: Iterator[Segment | Window] = (
            _segments(files, uploads) if files.setup.cameras else self._windows(record, uploads)
        )
        for number, piece in enumerate(pieces):
            job.progress()
            wanted(self.matches, match_id, int(job.order.detail))
            files.add_piece(number, "detection" if files.setup.cameras else "tracking", piece.SerializeToString())
            if piece.last:
                self.matches.ledger.mark(match_id, "end_s:ingest", piece.span.end_s)
            steps.stored(match_id, record.run, number + 1)
            self._give_way(number)

    def _give_way(self, number: int) -> None:
        if number < SHORT_PIECES:
            self._short_s = time.monotonic()
        elif time.monotonic() - self._short_s < 10 * WAIT_S:
            time.sleep(5 * WAIT_S)

    def _windows(self, record: Record, uploads: list[Place]) -> Iterator[Window]:
        with ExitStack() as held:
            paths, setup = [upload.path or _downloaded(upload, held) for upload in uploads], setup_of(record)
            windows = open_feed(setup, paths)
            # A provider's files give the pitch's size.
            if setup != record.match.setup:
                self.matches.change(record.match.id, lambda _, entry: entry.record.match.setup.CopyFrom(setup))
            yield from windows


def _segments(files: Files, uploads: list[Place]) -> Iterator[Segment]:
    for segment in match_segments(files.setup, [upload.url for upload in uploads]):
        for named in with_its_others(segment):
            named.path = named.path.removeprefix(f"{files.folder.url}/")
        files.file_segment(segment)
        yield segment


def _downloaded(upload: Place, held: ExitStack) -> Path:
    path = Path(held.enter_context(tempfile.TemporaryDirectory())) / "upload"
    with upload.open() as stored, path.open("wb") as local:
        copyfileobj(stored, local)
    return path
