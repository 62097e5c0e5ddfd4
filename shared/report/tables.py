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
from touchline.shared.football.pitch import team_name
from touchline.shared.platform.json_form import to_json
from touchline.shared.report.overview import Overview
from touchline.v1 import football_pb2 as football
from touchline.v1.archive_pb2 import Track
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
        tracks = [(track, *overview.roster[track.id]) for track in window.people]
        named = [(track, f"{_KINDS.get(role, 'player')},{team_name(team)},") for track, team, role in tracks]
        by_track = [
            _lines(track, starts, f"{_csv_cell(_as_text(track.id))},{kind_and_team}")
            for track, kind_and_team in [*named, (window.ball, "ball,,")]
        ]
        yield "".join(chain.from_iterable(zip(*by_track, strict=True)))


def _cells(form: str, count: int, *columns: Sequence[float]) -> list[str]:
    """For each of `count` samples, its values in that form, and nothing for NaN. One call formats them all."""
    values = chain.from_iterable(zip(*(column[:] or [math.nan] * count for column in columns), strict=True))
    return (f"{form}\n" * count % tuple(values)).replace("nan", "").splitlines()


def _lines(track: Track, starts: list[str], who: str) -> list[str]:
    """For each sample, the track's row from each camera. There may be none."""
    places = _cells("%.2f,%.2f,%.2f,%.2f,", len(starts), track.x_m, track.y_m, track.z_m, track.error_m)
    facings = [_degrees(angle_deg) for angle_deg in track.facing_deg] or [""] * len(starts)
    boxed = [""] * len(starts)
    for own in track.boxes:
        edges = _cells("%.1f,%.1f,%.1f,%.1f", len(own.samples), *(own.edges_px[side::4] for side in range(4)))
        for at, frame, seen, box in zip(own.samples, own.frames, own.seen, edges, strict=True):
            boxed[at] += f"{starts[at]}{who}{places[at]}{seen:d},{facings[at]},{own.camera},{frame},{box}\n"
    flags = ["1" if seen else "0" for seen in track.seen[:]] or ["0"] * len(starts)
    return [
        lines or ("" if place[0] == "," else f"{start}{who}{place}{seen},{facing},,,,,,\n")
        for lines, start, place, seen, facing in zip(boxed, starts, places, flags, facings, strict=True)
    ]
