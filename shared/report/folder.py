"""Writes every result of a match into one folder."""

from collections.abc import Callable, Mapping, Sequence
from itertools import count
from pathlib import Path

from touchline.shared.archive.analysis import Analysis
from touchline.shared.report import page, tables
from touchline.shared.report.overview import Overview


def write_results(
    folder: Path,
    analysis: Analysis,
    overview: Overview,
    clips: Mapping[str, Sequence[str]] | None = None,
    progress: Callable[[float], None] = lambda share: None,
) -> None:
    """`clips` has, for a decision's id, the paths of its clips from the folder."""
    decisions, drawn = analysis.decisions, count()
    tables.write_decisions(folder / "decisions.jsonl", decisions)
    (folder / "decisions.csv").write_text(tables.decisions_csv(decisions, analysis.setup), encoding="utf-8")
    tables.write_passes(folder / "passes.csv", analysis.passes)
    tables.write_tracks(folder / "tracks.csv", analysis.archive, overview)
    if analysis.setup.cameras:
        tables.write_facing(folder / "facing.csv", analysis.archive)
    tables.write_touches(folder / "touches.csv", analysis.archive, overview)
    tables.write_stoppages(folder / "stoppages.csv", overview)
    page.write_report(
        folder / "report.html", analysis, overview, clips or {}, lambda: progress(next(drawn) / len(decisions))
    )
