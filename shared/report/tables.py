"""Writes decisions.jsonl and the CSV files."""

import codecs
import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import fields
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from touchline.files import write_whole
from touchline.shared.archive.windows import Archive
from touchline.shared.arrays import rows
from touchline.shared.football.pitch import team_name
from touchline.shared.platform.json_form import to_json
from touchline.shared.report.overview import Overview
from touchline.v1 import football_pb2 as football
from touchline.v1.archive_pb2 import Track, Window
from touchline.v1.decision_pb2 import Decision

TRACK_COLUMNS = "time_s,period,track,kind,team,x_m,y_m,z_m,error_m,seen,facing_deg,camera,frame,left,top,right,bottom"
if TYPE_CHECKING:
    from _typeshed import DataclassInstance

_KINDS = {football.ROLE_KEEPER: "keeper", football.ROLE_OFFICIAL: "official"}


def write_decisions(path: Path, decisions: Iterable[Decision]) -> None:
    path.write_text("".join(to_json(decision) + "\n" for decision in decisions), encoding="utf-8")


def write_csv(path: Path, lines: Iterable[str]) -> None:
    """Excel shows accents rightly only after a byte-order mark, so a file that has any begins with one."""
    is_ascii = True
    with path.open("w", newline="", encoding="utf-8") as file:
        for line in lines:
            is_ascii &= line.isascii()
            file.write(line)
    if not is_ascii:
        with path.open("rb") as file:
            write_whole(marked := path.with_suffix(".marked"), chain([codecs.BOM_UTF8], file))
        marked.replace(path)


def csv_lines(columns: Sequence[str], records: Iterable[Iterable[object]]) -> Iterator[str]:
    for record in chain([columns], records):
        yield (
            ",".join(
                _csv_cell(_as_text(cell)) if isinstance(cell, str) else "" if cell is None else str(cell)
                for cell in record
            )
            + "\n"
        )


def rows_csv(kind: "type[DataclassInstance]", records: "Iterable[DataclassInstance]") -> Iterator[str]:
    return csv_lines([column.name for column in fields(kind)], (vars(record).values() for record in records))


def facing_csv(archive: Archive) -> Iterator[str]:
    yield "time_s,track,facing_deg,error_deg\n"
    for window in archive.windows():
        for sample, time_s in enumerate(window.times_s):
            for track in window.people:
                if track.facing_deg and not math.isnan(track.facing_deg[sample]):
                    facing_deg, error_deg = track.facing_deg[sample], track.facing_error_deg[sample]
                    yield f"{time_s:.3f},{track.id},{_degrees(facing_deg)},{error_deg:.0f}\n"


def _degrees(angle_deg: float) -> str:
    return "" if math.isnan(angle_deg) else str(round(angle_deg) % 360)


def stoppages_csv(overview: Overview) -> Iterator[str]:
    yield "start_s,end_s,restart\n"
    for stoppage in overview.stoppages.values():
        ended = stoppage.HasField("end_s")
        restart = football.RestartKind.Name(stoppage.restart).removeprefix("RESTART_KIND_").lower()
        restart = "free_kick" if restart.endswith("free_kick") else restart * (ended and bool(stoppage.restart))
        yield f"{stoppage.start_s:.3f},{f'{stoppage.end_s:.3f}' * ended},{restart}\n"


def _as_text(cell: str) -> str:
    """A name, or a feed's own track id, must not become a formula in a spreadsheet."""
    return "'" + cell if cell.lstrip().startswith(("=", "+", "-", "@")) and not cell[1:].isdigit() else cell


def _csv_cell(cell: str) -> str:
    return '"' + cell.replace('"', '""') + '"' if set(cell) & set(',"\r\n') else cell


def tracks_csv(archive: Archive, overview: Overview) -> Iterator[str]:
    yield TRACK_COLUMNS + "\n"
    for window in archive.windows():
        began_s = window.period_start_s if window.HasField("period_start_s") else -np.inf
        starts = [f"{time_s:.3f},{window.period - (time_s < began_s)}," for time_s in window.times_s]
        by_sample: list[list[str]] = [[] for _ in starts]
        tracks = [(track, *overview.roster[track.id]) for track in window.people]
        named = [(track, f"{_KINDS.get(role, 'player')},{team_name(team)},") for track, team, role in tracks]
        for track, kind_and_team in [*named, (window.ball, "ball,,")]:
            who = f"{_csv_cell(_as_text(track.id))},{kind_and_team}"
            for sample, rest in _rows(window, track):
                by_sample[sample].append(starts[sample] + who + rest)
        yield "".join(line for lines in by_sample for line in lines)


def _rows(window: Window, track: Track) -> Iterator[tuple[int, str]]:
    """Each row's sample, and its cells from x_m on."""
    blank = [np.nan] * len(window.times_s)
    fields = zip(*(field or blank for field in (track.x_m, track.y_m, track.z_m, track.error_m)), strict=True)
    places = [("%.2f,%.2f,%.2f,%.2f," % place).replace("nan", "") for place in fields]  # noqa: UP031
    facings = [_degrees(angle_deg) for angle_deg in track.facing_deg] or [""] * len(blank)
    boxed: set[int] = set()
    for boxes in track.boxes:
        boxed.update(boxes.samples)
        for sample, frame, seen, edges in zip(
            boxes.samples, boxes.frames, boxes.seen, rows(boxes.edges_px, 4), strict=True
        ):
            box = ",".join(f"{edge:.1f}" for edge in edges)
            yield sample, f"{places[sample]}{seen:d},{facings[sample]},{boxes.camera},{frame},{box}\n"
    for sample, (place, seen) in enumerate(zip(places, track.seen, strict=False)):
        if sample not in boxed and place[0] != ",":
            yield sample, f"{place}{seen:d},{facings[sample]},,,,,,\n"
