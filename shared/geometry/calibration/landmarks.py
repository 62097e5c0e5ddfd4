"""Reads a landmarks CSV: places on the pitch, and the pixels at which they were clicked."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from touchline.errors import InputError
from touchline.shared.arrays import Floats
from touchline.shared.platform import tables
from touchline.v1.setup_pb2 import Click

COLUMNS = ("x_m", "y_m", "u_px", "v_px")
MOST_LANDMARKS = 2000


@dataclass(frozen=True)
class Landmarks:
    source: Path
    points_m: Floats
    pixels: Floats
    labels: Sequence[str]
    """What to call each, such as "line 4"."""

    def name(self, index: int | np.intp) -> str:
        x, y = self.points_m[index]
        return f"{self.labels[int(index)]} ({x:g}, {y:g})"


def read_clicks(path: Path) -> list[Click]:
    """A row with only one of x and y is a click anywhere on the line that has it."""
    clicks = []
    for line, cells in tables.named_rows(path, COLUMNS):
        # A template lists every landmark, and those out of view are left without a pixel.
        if cells[2] or cells[3]:
            needed = COLUMNS if not (cells[0] or cells[1]) else COLUMNS[2:]
            given = ((column, cell) for column, cell in zip(COLUMNS, cells, strict=True) if cell or column in needed)
            clicks.append(Click(name=f"line {line}", **{one[0]: tables.number_in(path, line, *one) for one in given}))
        if len(clicks) > MOST_LANDMARKS:
            raise InputError(f"{path} has more than {MOST_LANDMARKS} landmarks, which is the limit.")
    return clicks


def read(path: Path) -> Landmarks:
    clicks = read_clicks(path)
    for click in (click for click in clicks if not (click.HasField("x_m") and click.HasField("y_m"))):
        raise InputError(f"{path}, {click.name}: it needs both x_m and y_m. Clicks on lines go in a [[camera.frame]].")
    # Sorting makes the fit independent of the rows' order, and a row given twice is one click.
    rows = np.array([(click.x_m, click.y_m, click.u_px, click.v_px) for click in clicks]).reshape(-1, 4)
    table, first = np.unique(rows, axis=0, return_index=True)
    return Landmarks(path, table[:, :2], table[:, 2:], [clicks[index].name for index in first])
