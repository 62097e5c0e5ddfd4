"""Keeps the output folder safe: a run's files replace the earlier ones only once all of them are written."""

import shutil
import tempfile
from pathlib import Path
from types import TracebackType
from typing import Self

from touchline.shared.archive.analysis import Analysis
from touchline.shared.errors import InputError
from touchline.shared.report import overview, words

NAMES = (
    "decisions.jsonl",
    "decisions.csv",
    "passes.csv",
    "tracks.csv",
    "facing.csv",
    "touches.csv",
    "stoppages.csv",
    "report.html",
    "annotated.mp4",
    "archive",
)


class Results:
    def __init__(self, out: Path, inputs: list[Path]) -> None:
        self._out = out
        for source in inputs:
            if any(source.resolve() == (out / name).resolve() for name in NAMES):
                raise InputError(f"{source} would be replaced by this run's results. Choose another --out.")
        archive = out / "archive"
        if archive.exists() and not (archive / "setup.pb").exists():
            raise InputError(f"{archive} is not Touchline's, and would be replaced. Choose another --out.")

    def __enter__(self) -> Self:
        try:
            self._out.mkdir(parents=True, exist_ok=True)
            self.staging = Path(tempfile.mkdtemp(dir=self._out, prefix=".unfinished-"))
        except OSError as error:
            raise InputError(f"Cannot write to the folder {self._out}: {error.strerror}.") from error
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        shutil.rmtree(self.staging, ignore_errors=True)

    def publish(self, complete: bool) -> Path:
        """An incomplete result never displaces an earlier one: it goes into a new folder beside it."""
        target = self._out
        if not complete and any((target / name).exists() for name in NAMES):
            target = Path(tempfile.mkdtemp(dir=self._out, prefix="incomplete-"))
        (self.staging / "earlier").mkdir()
        for name in NAMES:
            fresh = self.staging / name
            if fresh.is_dir() and (target / name).exists():
                (target / name).replace(self.staging / "earlier" / name)
            if fresh.exists():
                fresh.replace(target / name)
        return target


def summarise(analysis: Analysis, surveyed: overview.Overview) -> str:
    notes, decisions = overview.notes(analysis.setup, surveyed), analysis.decisions
    counted = f"{len(decisions) or 'No'} decision{'s' * (len(decisions) != 1)}"
    lines = [overview.headline(surveyed, analysis.passes), *(f"  {note}" for note in notes), "", counted]
    return "\n".join([*lines, *map(words.summary_line, decisions)])
