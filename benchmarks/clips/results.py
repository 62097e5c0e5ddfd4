"""Reads an output folder as a user's own program would."""

import csv
import json
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from touchline.shared.archive.windows import Archive
from touchline.shared.arrays import Floats
from touchline.shared.report.overview import survey
from touchline.v1.football_pb2 import END_LEFT, END_RIGHT, END_UNSPECIFIED

Row = dict[str, str]
EDGES = ("left", "top", "right", "bottom")


def _table(path: Path) -> list[Row]:
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def box_of(row: Row) -> Floats:
    return np.array([float(row[edge]) for edge in EDGES])


def holds(row: Row, pixel: tuple[float, float]) -> bool:
    box = box_of(row)
    return bool((box[:2] <= pixel).all() and (box[2:] >= pixel).all())


@dataclass(frozen=True)
class Results:
    frames: dict[float, list[Row]]
    """The rows of `tracks.csv` that have a box, by time."""
    touches: list[Row]
    passes: list[Row]
    decisions: list[dict[str, Any]]
    cuts_s: list[float]
    home_attacks: str
    """left, right, or empty."""

    @staticmethod
    def read(out: Path, archive: Archive) -> "Results":
        frames = defaultdict(list)
        for row in _table(out / "tracks.csv"):
            if row["left"]:
                frames[float(row["time_s"])].append(row)
        lines = (out / "decisions.jsonl").read_text(encoding="utf-8").splitlines()
        overview = survey(archive)
        return Results(
            dict(frames),
            _table(out / "touches.csv"),
            _table(out / "passes.csv"),
            [json.loads(line) for line in lines],
            overview.cuts_s,
            {END_LEFT: "left", END_RIGHT: "right"}.get(overview.ends.get(1, END_UNSPECIFIED), ""),
        )

    def rows_at(self, time_s: float) -> list[Row]:
        """The frame nearest to that time, if there is one within a tenth of a second."""
        nearest_s = min(self.frames, key=lambda frame_s: abs(frame_s - time_s), default=np.inf)
        return self.frames[nearest_s] if abs(nearest_s - time_s) < 0.1 else []

    def people_at(self, time_s: float, pixel: tuple[float, float] | None = None) -> list[Row]:
        people = [row for row in self.rows_at(time_s) if row["kind"] != "ball"]
        return people if pixel is None else [row for row in people if holds(row, pixel)]
