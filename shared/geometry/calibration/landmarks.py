"""Reads a landmarks CSV: places on the pitch, and the pixels at which they were clicked."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from touchline.shared.arrays import Floats
from touchline.shared.errors import InputError
from touchline.shared.platform import tables

COLUMNS = ("x_m", "y_m", "u_px", "v_px")
MOST_LANDMARKS = 2000


@dataclass(frozen=True)
class Landmarks:
    source: Path
    points_m: Floats
    pixels: Floats
    lines: list[int]
    labels: Sequence[str] = ()
    """What to call each, when they come from no file."""

    def name(self, index: int | np.intp) -> str:
        x, y = self.points_m[index]
        return f"{self.labels[int(index)] if self.labels else f'line {self.lines[index]}'} ({x:g}, {y:g})"


def read(path: Path) -> Landmarks:
    values, numbers = [], []
    try:
        with path.open(encoding="utf-8-sig", errors="replace", newline="") as text:
            lines = tables.lines_of(str(path), text)
            header = tables.find_header(str(path), lines, COLUMNS)
            for line, cells in tables.records(str(path), lines, header):
                row = [cells[header.columns[column]].strip() for column in COLUMNS]
                # A template lists every landmark, and those out of view are left without a pixel.
                if row[2] or row[3]:
                    values.append([tables.number_in(path, line, *pair) for pair in zip(COLUMNS, row, strict=True)])
                    numbers.append(line)
                if len(values) > MOST_LANDMARKS:
                    raise InputError(f"{path} has more than {MOST_LANDMARKS} landmarks, which is the limit.")
    except OSError as error:
        raise InputError(f"Cannot read the landmarks in {path}: {error.strerror}.") from error
    # Sorting makes the fit independent of the rows' order, and a row given twice is one click.
    table, first = np.unique(np.array(values).reshape(-1, 4), axis=0, return_index=True)
    return Landmarks(path, table[:, :2], table[:, 2:], [numbers[index] for index in first])
