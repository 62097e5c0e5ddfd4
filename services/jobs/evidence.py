"""The jobs that make a match's clips, pictures, reports, audits and exports."""

import math
import re
import tempfile
import zipfile
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from touchline.errors import InputError
from touchline.files import write_whole
from touchline.shared.archive.analysis import Analysis
from touchline.shared.platform.state import artefacts
from touchline.shared.platform.state.matches import Matches
from touchline.shared.platform.state.store import Files
from touchline.shared.platform.storage import Place
from touchline.shared.platform.workers.jobs import Job
from touchline.shared.report import clips, exports, incidents, overview
from touchline.shared.report.audit.pages import write_audit
from touchline.shared.report.evidence import Stills
from touchline.shared.report.folder import write_results
from touchline.shared.report.summaries import summary_of
from touchline.v1.api_pb2 import MATCH_STATE_RUNNING
from touchline.v1.review_pb2 import Clip, GetAuditResponse

PIECE_BYTES = 1 << 20
KEPT = 3
"""Of a match's reports, and likewise its exports and audits. Someone may still be downloading the one before."""
CLIPS_SHARE = 0.7
"""Of a report's work."""


def _put(place: Place, path: Path) -> None:
    with path.open("rb") as file:
        place.upload(iter(partial(file.read, PIECE_BYTES), b""), path.stat().st_size)


def _zip(folder: Path, path: Path) -> None:
    with zipfile.ZipFile(path, "w", compresslevel=1) as bundle:
        for file in sorted(file for file in folder.rglob("*") if file.is_file()):
            packing = zipfile.ZIP_STORED if file.suffix in (".mp4", ".jpg") else zipfile.ZIP_DEFLATED
            bundle.write(file, file.relative_to(folder), packing)


def _clip(files: Files, camera: int, second: int, progress: Callable[[float], None]) -> Clip:
    """The list of its frames is written last, and says that the clip is whole."""
    name = f"clip{camera}_{second}"
    if (listed := (files.evidence / f"{name}.pb").read()) is not None:
        return Clip.FromString(listed)
    window = files.archive.window(second)
    segments = files.segments(camera, range(second - clips.BEFORE_S - 1, second + clips.AFTER_S + 2))
    with tempfile.TemporaryDirectory() as scratch:
        path, lag_s = Path(scratch) / "clip.mp4", window.camera_lags_s[camera] if window else 0.0
        made = clips.write_clip(path, files.setup.cameras[camera], segments, second, lag_s, progress)
        if made.frames:
            _put(files.evidence / f"{name}.mp4", path)
    (files.evidence / f"{name}.pb").write(made.SerializeToString())
    return made


@dataclass(frozen=True)
class Evidence:
    matches: Matches

    @property
    def tasks(self) -> dict[str, Callable[[Job], None]]:
        makers = {"report": self._report, "export": self._export, "audit": self._audit, "incident": self._incident}
        return {"clip": self.clip, "overview": self.overview} | {
            kind: partial(self._file, maker) for kind, maker in makers.items()
        }

    def _is_whole(self, match_id: str, second: int) -> bool:
        match = self.matches.ledger.progress(self.matches.record(match_id))
        return match.state != MATCH_STATE_RUNNING or match.analysed_s >= second + clips.AFTER_S

    def clip(self, job: Job) -> None:
        camera, second = map(int, job.order.detail.split("_"))
        if self._is_whole(job.order.match_id, second):
            _clip(self.matches.opened(job.order.match_id), camera, second, job.progress)

    def overview(self, job: Job) -> None:
        history = self.matches.history(job.order.match_id)
        summary_of(self.matches.files(history.record), history)

    def _file(self, maker: Callable[[Job, Files, Path], None], job: Job) -> None:
        """The job's detail is the file's name."""
        files, name = self.matches.opened(job.order.match_id), job.order.detail
        if (files.evidence / name).exists():
            return
        with tempfile.TemporaryDirectory() as scratch:
            maker(job, files, path := Path(scratch) / name)
            job.progress(1)
            _put(files.evidence / name, path)
        stages = {
            tuple(map(int, found.groups())): other
            for other in files.evidence.names()
            if (found := re.match(rf"{job.order.kind}(\d+)_(-?\d+)", other))
        }
        for stage in sorted(stages)[:-KEPT]:
            (files.evidence / stages[stage]).remove()

    def _analysis(self, job: Job, files: Files) -> Analysis:
        """As it was at the cursor that the file's name begins with."""
        history, cursor = self.matches.history(job.order.match_id), int(re.findall(r"\d+", job.order.detail)[0])
        problems = list(self.matches.ledger.progress(history.record).problems)
        return Analysis(files.setup, files.known(), files.segments(), list(history.revisions[:cursor]), problems)

    def _report(self, job: Job, files: Files, path: Path) -> None:
        analysis, links = self._analysis(job, files), dict[str, list[str]]()
        (folder := path.with_name("results")).mkdir()
        for count, made in enumerate(decisions := analysis.decisions):
            second, progress = (
                math.floor(made.time_s),
                partial(lambda share, _: job.progress(share), CLIPS_SHARE * count / len(decisions)),
            )
            for camera in range(len(files.setup.cameras)) if self._is_whole(job.order.match_id, second) else ():
                if _clip(files, camera, second, progress).frames:
                    links.setdefault(made.id, []).append(inside := f"clips/camera{camera}_{second}.mp4")
                    write_whole(folder / inside, (files.evidence / f"clip{camera}_{second}.mp4").read() or b"")
        surveyed = overview.survey(analysis.archive)
        write_results(
            folder, analysis, surveyed, links, lambda share: job.progress(CLIPS_SHARE + (1 - CLIPS_SHARE) * share)
        )
        _zip(folder, path)

    def _export(self, job: Job, files: Files, path: Path) -> None:
        analysis, form = self._analysis(job, files), artefacts.EXPORT.findall(path.name)[0][2]
        write_whole(path, exports.exported(analysis, overview.survey(analysis.archive), form))

    def _audit(self, job: Job, files: Files, path: Path) -> None:
        """The API has left its findings beside where the file goes."""
        analysis, asked = self._analysis(job, files), (files.evidence / f"findings_{path.stem}.pb").read()
        (folder := path.with_name("audit")).mkdir()
        found = GetAuditResponse.FromString(asked or b"").findings
        write_audit(folder, analysis, overview.survey(analysis.archive), found, job.progress)
        _zip(folder, path)

    def _incident(self, job: Job, files: Files, path: Path) -> None:
        history, archive = self.matches.history(job.order.match_id), files.known()
        made = history.revisions[int(artefacts.INCIDENT.findall(path.name)[0][0]) - 1]
        seconds = range(math.floor(made.time_s) - clips.AFTER_S, math.floor(made.time_s) + clips.AFTER_S + 1)
        segments = [one for camera in range(len(files.setup.cameras)) for one in files.segments(camera, seconds)]
        analysis = Analysis(files.setup, archive, segments)
        surveyed = overview.survey(archive, filter(None, map(archive.window, seconds)))
        still = Stills(analysis, surveyed).of(made)
        if path.suffix == ".jpg":
            path.write_bytes(incidents.picture_file(analysis, surveyed, made, still))
        elif still is None:
            raise InputError("There is no video at that moment.")
        else:
            incidents.write_clip(path, analysis, made, still)
