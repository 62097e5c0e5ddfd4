"""Writes decisions.jsonl and the CSV files."""

import csv
import io
import math
from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np

from touchline.shared.archive.windows import Archive
from touchline.shared.arrays import rows
from touchline.shared.football.pitch import team_name
from touchline.shared.limits import FORMAT_VERSION
from touchline.shared.platform.json_form import to_json
from touchline.shared.report.overview import Overview
from touchline.shared.report.words import kind_of, verdict_of
from touchline.v1 import football_pb2 as football
from touchline.v1.archive_pb2 import PassRuling, Track, Window
from touchline.v1.decision_pb2 import Decision, Sanction
from touchline.v1.setup_pb2 import MatchSetup

TRACK_COLUMNS = "time_s,period,track,kind,team,x_m,y_m,z_m,error_m,seen,facing_deg,camera,frame,left,top,right,bottom"
DECISION_COLUMNS = (
    "id,revision,time_s,kind,verdict,team,team_name,track,margin_m,low_m,high_m,restart,restart_team,sanction,law,"
    "sentence,corrected_by,version"
)
PASS_COLUMNS = "time_s,received_s,team,passer,receiver,margin_m,low_m,high_m,verdict,cause,decision"
_KINDS = {football.ROLE_KEEPER: "keeper", football.ROLE_OFFICIAL: "official"}


def write_decisions(path: Path, decisions: Iterable[Decision]) -> None:
    path.write_text("".join(to_json(decision) + "\n" for decision in decisions), encoding="utf-8")


def decisions_csv(decisions: Iterable[Decision], setup: MatchSetup) -> str:
    names = {football.TEAM_HOME: setup.home.name, football.TEAM_AWAY: setup.away.name}
    writer = csv.writer(text := io.StringIO(), lineterminator="\n")
    writer.writerow(DECISION_COLUMNS.split(","))
    for made in decisions:
        margins_m = (
            (made.margin_m, made.margin_interval.low_m, made.margin_interval.high_m)
            if made.HasField("margin_m")
            else ("",) * 3
        )
        restart = football.RestartKind.Name(made.restart.kind).removeprefix("RESTART_KIND_").lower() * bool(
            made.restart.kind
        )
        sanction = Sanction.Name(made.sanction).removeprefix("SANCTION_").lower() * bool(made.sanction)
        who = [team_name(made.team), _as_text(names.get(made.team, "")), _as_text(made.track)]
        said = [
            made.law,
            _as_text(made.sentence),
            _as_text("; ".join(dict.fromkeys(one.author for one in made.corrections))),
        ]
        writer.writerow(
            [
                _as_text(made.id),
                made.revision,
                made.time_s,
                kind_of(made),
                verdict_of(made),
                *who,
                *margins_m,
                restart,
                team_name(made.restart.team),
                sanction,
                *said,
                FORMAT_VERSION,
            ]
        )
    return text.getvalue()


def write_passes(path: Path, passes: Iterable[PassRuling]) -> None:
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.writer(file, lineterminator="\n")
        writer.writerow(PASS_COLUMNS.split(","))
        for one in passes:
            margins_m = one.margin_m, one.margin_interval.low_m, one.margin_interval.high_m
            writer.writerow(
                [
                    f"{one.time_s:.3f}",
                    f"{one.received_s:.3f}",
                    team_name(one.team),
                    _as_text(one.passer),
                    _as_text(one.receiver),
                    *(margins_m if one.HasField("margin_m") else ("", "", "")),
                    one.verdict,
                    _as_text(one.cause),
                    one.id if one.has_decision else "",
                ]
            )


def write_touches(path: Path, archive: Archive, overview: Overview) -> None:
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.writer(file, lineterminator="\n")
        writer.writerow(["time_s", "track", "team", "body_part"])
        for touch in (touch for window in archive.windows() for touch in window.touches):
            team, _ = overview.roster.get(touch.track, (football.TEAM_UNSPECIFIED, None))
            part = football.BodyPart.Name(touch.body_part).removeprefix("BODY_PART_").lower() if touch.body_part else ""
            writer.writerow([f"{touch.time_s:.3f}", _as_text(touch.track), team_name(team), part])


def write_facing(path: Path, archive: Archive) -> None:
    with path.open("w", newline="", encoding="utf-8") as file:
        file.write("time_s,track,facing_deg,error_deg\n")
        for window in archive.windows():
            for sample, time_s in enumerate(window.times_s):
                for track in window.people:
                    if track.facing_deg and not math.isnan(track.facing_deg[sample]):
                        file.write(
                            f"{time_s:.3f},{track.id},{_degrees(track.facing_deg[sample])},{track.facing_error_deg[sample]:.0f}\n"
                        )


def _degrees(angle_deg: float) -> str:
    return "" if math.isnan(angle_deg) else str(round(angle_deg) % 360)


def write_stoppages(path: Path, overview: Overview) -> None:
    lines = ["start_s,end_s,restart\n"]
    for stoppage in overview.stoppages.values():
        ended = stoppage.HasField("end_s")
        restart = football.RestartKind.Name(stoppage.restart).removeprefix("RESTART_KIND_").lower()
        restart = "free_kick" if restart.endswith("free_kick") else restart * (ended and bool(stoppage.restart))
        lines.append(f"{stoppage.start_s:.3f},{f'{stoppage.end_s:.3f}' * ended},{restart}\n")
    path.write_text("".join(lines), encoding="utf-8")


def _as_text(cell: str) -> str:
    """A name, or a feed's own track id, must not become a formula in a spreadsheet."""
    return "'" + cell if cell.lstrip().startswith(("=", "+", "-", "@")) and not cell[1:].isdigit() else cell


def _csv_cell(cell: str) -> str:
    return '"' + cell.replace('"', '""') + '"' if set(cell) & set(',"\r\n') else cell


def write_tracks(path: Path, archive: Archive, overview: Overview) -> None:
    with path.open("w", newline="", encoding="utf-8") as file:
        file.write(TRACK_COLUMNS + "\n")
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
            file.write("".join(line for lines in by_sample for line in lines))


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
