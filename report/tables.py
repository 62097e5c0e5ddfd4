"""Writes decisions.jsonl, tracks.csv and touches.csv."""

import csv
from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np

from touchline.report.overview import Overview
from touchline.shared.archive import Archive
from touchline.shared.arrays import rows
from touchline.shared.json_form import to_json
from touchline.shared.pitch import team_name
from touchline.v1 import football_pb2 as football
from touchline.v1.archive_pb2 import Track, Window
from touchline.v1.decision_pb2 import Decision

TRACK_COLUMNS = "time_s,period,track,kind,team,x_m,y_m,z_m,error_m,seen,facing_deg,camera,frame,left,top,right,bottom"
_KINDS = {football.ROLE_KEEPER: "keeper", football.ROLE_OFFICIAL: "official"}


def write_decisions(path: Path, decisions: Iterable[Decision]) -> None:
    path.write_text("".join(to_json(decision) + "\n" for decision in decisions), encoding="utf-8")


def write_touches(path: Path, archive: Archive, overview: Overview) -> None:
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.writer(file, lineterminator="\n")
        writer.writerow(["time_s", "track", "team", "body_part"])
        for touch in (touch for window in archive.windows() for touch in window.touches):
            team, _ = overview.roster.get(touch.track, (football.TEAM_UNSPECIFIED, None))
            part = football.BodyPart.Name(touch.body_part).removeprefix("BODY_PART_").lower() if touch.body_part else ""
            writer.writerow([f"{touch.time_s:.3f}", touch.track, team_name(team), part])


def write_tracks(path: Path, archive: Archive, overview: Overview) -> None:
    with path.open("w", newline="", encoding="utf-8") as file:
        file.write(TRACK_COLUMNS + "\n")
        for window in archive.windows():
            starts = [f"{time_s:.3f},{window.period}," for time_s in window.times_s]
            by_sample: list[list[str]] = [[] for _ in starts]
            for track in [*window.people, window.ball]:
                team, role = overview.roster.get(track.id, (football.TEAM_UNSPECIFIED, football.ROLE_UNSPECIFIED))
                kind = "ball" if track.id == window.ball.id else _KINDS.get(role, "player")
                who = f"{track.id},{kind},{team_name(team)},"
                for sample, rest in _rows(window, track):
                    by_sample[sample].append(starts[sample] + who + rest)
            file.writelines(line for lines in by_sample for line in lines)


def _rows(window: Window, track: Track) -> Iterator[tuple[int, str]]:
    """Each row's sample, and its cells from x_m on."""
    blank = [np.nan] * len(window.times_s)
    fields = zip(*(field or blank for field in (track.x_m, track.y_m, track.z_m, track.error_m)), strict=True)
    places = [("%.2f,%.2f,%.2f,%.2f," % place).replace("nan", "") for place in fields]  # noqa: UP031
    boxed: set[int] = set()
    for boxes in track.boxes:
        boxed.update(boxes.samples)
        for sample, frame, seen, edges in zip(
            boxes.samples, boxes.frames, boxes.seen, rows(boxes.edges_px, 4), strict=True
        ):
            yield (
                sample,
                f"{places[sample]}{seen:d},,{boxes.camera},{frame},{','.join(f'{edge:.1f}' for edge in edges)}\n",
            )
    for sample, (place, seen) in enumerate(zip(places, track.seen, strict=False)):
        if sample not in boxed and place[0] != ",":
            yield sample, f"{place}{seen:d},,,,,,,\n"
