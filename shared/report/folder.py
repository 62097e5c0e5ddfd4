"""Writes every result of a match into one folder."""

import re
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from touchline.files import write_whole
from touchline.shared.archive.analysis import Analysis
from touchline.shared.report import incidents, page, tables
from touchline.shared.report.evidence import Still, Stills
from touchline.shared.report.overview import Overview
from touchline.shared.report.rows import DecisionRow, PassRow, TouchRow
from touchline.v1.decision_pb2 import Decision


def file_name(made: Decision) -> str:
    """An id may hold a feed's own word for a player."""
    return "incidents/" + re.sub(r"[^A-Za-z0-9-]", "_", made.id)


def touch_rows(overview: Overview) -> list[TouchRow]:
    return [TouchRow.of(touch, overview.team_of(touch.track)) for touch in overview.touches]


def write_results(
    folder: Path,
    analysis: Analysis,
    overview: Overview,
    clips: Mapping[str, Sequence[str]] | None = None,
    progress: Callable[[float], None] = lambda share: None,
) -> None:
    """`clips` has, for a decision's id, the paths of its clips from the folder."""
    decisions, stills = analysis.decisions, Stills(analysis, overview)
    tables.write_decisions(folder / "decisions.jsonl", decisions)
    files = {
        "decisions": tables.rows_csv(DecisionRow, (DecisionRow.of(made, analysis.setup) for made in decisions)),
        "passes": tables.rows_csv(PassRow, map(PassRow.of, analysis.passes)),
        "tracks": tables.tracks_csv(analysis.archive, overview),
        "touches": tables.rows_csv(TouchRow, touch_rows(overview)),
        "stoppages": tables.stoppages_csv(overview),
    }
    if analysis.setup.cameras:
        files["facing"] = tables.facing_csv(analysis.archive)
    for name, lines in files.items():
        tables.write_csv(folder / f"{name}.csv", lines)

    def still_of(made: Decision) -> Still | None:
        progress(decisions.index(made) / len(decisions))
        still = stills.of(made)
        write_whole(folder / f"{file_name(made)}.jpg", incidents.picture_file(analysis, overview, made, still))
        return still

    page.write_report(folder / "report.html", analysis, overview, clips or {}, still_of)


def write_clips(folder: Path, analysis: Analysis, overview: Overview) -> dict[str, list[str]]:
    """One for each decision that has video. Returns what `write_results` takes."""
    stills, written = Stills(analysis, overview), {}
    (folder / "incidents").mkdir(exist_ok=True)
    for made in analysis.decisions:
        if still := stills.of(made):
            incidents.write_clip(folder / (name := f"{file_name(made)}.mp4"), analysis, made, still)
            written[made.id] = [name]
    return written
