"""The jobs that make a match's clips and reports, and that remove its files."""

import math
import re
import tempfile
import time
import zipfile
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from touchline.shared.archive.analysis import Analysis
from touchline.shared.platform.state import artefacts
from touchline.shared.platform.state.decision_log import DecisionLog
from touchline.shared.platform.state.ledger import Ledger
from touchline.shared.platform.state.store import Store
from touchline.shared.platform.storage import Place
from touchline.shared.platform.workers.jobs import Job, NotYet
from touchline.shared.report import clips, overview
from touchline.shared.report.folder import write_results
from touchline.v1.api_pb2 import MATCH_STATE_RUNNING
from touchline.v1.review_pb2 import Clip

PIECE_BYTES = 1 << 20
WAIT_MS = 300
SWEEP_EVERY_S = 2.0
DAY_S = 86_400
# Someone may still be downloading the one before.
REPORTS_KEPT = 3


def _put(place: Place, path: Path) -> None:
    with path.open("rb") as file:
        place.write(iter(partial(file.read, PIECE_BYTES), b""))


@dataclass
class Evidence:
    ledger: Ledger
    store: Store
    keep_days: float
    _swept_s: float = 0.0

    def clip(self, job: Job) -> None:
        match = self.ledger.progress(job.match_id)
        if (
            match
            and match.state == MATCH_STATE_RUNNING
            and match.analysed_s < int(job.detail.split("_")[1]) + clips.AFTER_S
        ):
            raise NotYet(WAIT_MS)
        if match:
            self._clip(job.match_id, job.detail, job.progress)

    def _clip(self, match_id: str, detail: str, progress: Callable[[float], None]) -> Clip:
        """The list of its frames is written last, and says that the clip is whole."""
        folder, (camera, second) = artefacts.folder(self.store, match_id), map(int, detail.split("_"))
        if (listed := (folder / f"clip{detail}.pb").read()) is not None:
            return Clip.FromString(listed)
        setup, archive = self.store.opened(match_id)
        window = archive.window(second)
        names = (f"{camera}_{each}.pb" for each in range(second - clips.BEFORE_S - 1, second + clips.AFTER_S + 2))
        with tempfile.TemporaryDirectory() as scratch:
            path, lag_s = Path(scratch) / "clip.mp4", window.camera_lags_s[camera] if window else 0.0
            made = clips.write_clip(
                path, setup.cameras[camera], self.store.segments(match_id, names), second, lag_s, progress
            )
            if made.frames:
                _put(folder / f"clip{detail}.mp4", path)
        (folder / f"clip{detail}.pb").write([made.SerializeToString()])
        return made

    def report(self, job: Job) -> None:
        """Its detail is the cursor of the last revision that it holds, then the second that had been analysed."""
        match, folder = self.ledger.progress(job.match_id), artefacts.folder(self.store, job.match_id)
        if match is None:
            return
        (setup, archive), cursor = self.store.opened(match.id), int(job.detail.split("_")[0])
        archive = archive.with_hindsight(setup)
        revisions = DecisionLog(self.ledger.client).after(match.id, 0, cursor) if cursor else []
        analysis = Analysis(setup, archive, self.store.segments(match.id), revisions, list(match.problems))
        with (
            tempfile.TemporaryDirectory() as name,
            zipfile.ZipFile(path := Path(name) / "report.zip", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as bundle,
        ):
            links: dict[str, list[str]] = {}
            for count, made in enumerate(analysis.decisions):
                for detail in (f"{camera}_{math.floor(made.time_s)}" for camera in range(len(setup.cameras))):
                    progress = partial(lambda share, _: job.progress(share), 0.7 * count / len(analysis.decisions))
                    if match.state == MATCH_STATE_RUNNING and match.analysed_s < made.time_s + clips.AFTER_S:
                        continue
                    if self._clip(match.id, detail, progress).frames:
                        links.setdefault(made.id, []).append(inside := f"clips/camera{detail}.mp4")
                        if inside not in bundle.NameToInfo:
                            bundle.writestr(inside, (folder / f"clip{detail}.mp4").read() or b"", zipfile.ZIP_STORED)
            (results := Path(name) / "results").mkdir()
            write_results(
                results, analysis, overview.survey(archive), links, lambda share: job.progress(0.7 + 0.3 * share)
            )
            for file in sorted(results.iterdir()):
                bundle.write(file, file.name)
            bundle.close()
            job.progress()
            _put(folder / f"report{job.detail}.zip", path)
        reports = sorted(
            (name for name in folder.names() if name.startswith("report")),
            key=lambda name: [*map(int, re.findall(r"-?\d+", name))],
        )
        for earlier in reports[:-REPORTS_KEPT]:
            (folder / earlier).remove()

    def purge(self, job: Job) -> None:
        self.store.of(job.match_id).remove()

    def give_up(self, job: Job, kind: str, cause: str) -> None:
        artefacts.record_failure(self.ledger, job.match_id, kind, job.detail, f"The {kind} could not be made: {cause}")

    def sweep(self) -> None:
        """Deletes the matches whose retention has run out."""
        if self.keep_days and time.monotonic() - self._swept_s > SWEEP_EVERY_S:
            self._swept_s = time.monotonic()
            for match_id in self.ledger.idle_since(time.time() - self.keep_days * DAY_S):
                self.ledger.delete(match_id)
