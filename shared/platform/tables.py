"""Reads CSV files as spreadsheets save them: any common separator, letter case, empty rows, a title on top."""

import csv
import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TextIO

from touchline.shared.errors import InputError

SEPARATORS = ",;\t|"
HEADER_WITHIN_LINES = 50
LONGEST_LINE = 10_000


@dataclass(frozen=True)
class Header:
    separator: str
    columns: dict[str, int]
    width: int
    line: int


def lines_of(name: str, text: TextIO) -> Iterator[str]:
    while line := text.readline(LONGEST_LINE):
        if len(line) == LONGEST_LINE:
            raise InputError(f"{name} has a line of more than {LONGEST_LINE:,} characters. Is it a CSV file?")
        yield line


def _name(cell: str) -> str:
    return re.sub(r"[\W_]+", "_", cell.lower()).strip("_")


def find_header(name: str, lines: Iterator[str], required: Sequence[str]) -> Header:
    """Consumes lines up to and including the first that names every required column."""
    missing = list(required)
    for number, line in zip(range(1, HEADER_WITHIN_LINES + 1), lines, strict=False):
        for separator in SEPARATORS:
            names = [_name(cell) for cell in line.split(separator)]
            absent = [column for column in required if column not in names]
            if not absent:
                if twice := [column for column in required if names.count(column) > 1]:
                    raise InputError(f"{name}, line {number}: there are two columns called {twice[0]}.")
                return Header(separator, {column: i for i, column in enumerate(names)}, len(names), number)
            missing = min(missing, absent, key=len)
    raise InputError(
        f"{name} has no header row with the column{'s' * (len(missing) > 1)} {', '.join(missing)}. "
        f"Save it as a UTF-8 CSV file with the columns {', '.join(required)}."
    )


def records(name: str, lines: Iterator[str], header: Header) -> Iterator[tuple[int, list[str]]]:
    """The line number and cells of each row that is not empty, padded to the header's width."""
    reader = csv.reader(lines, delimiter=header.separator, skipinitialspace=True)
    try:
        for cells in reader:
            if not (cells and cells[0].strip()) and not "".join(cells).strip():
                continue
            line = header.line + reader.line_num
            if len(cells) != header.width:
                if "".join(cells[header.width :]).strip():
                    raise InputError(
                        f"{name}, line {line}: {len(cells)} values under {header.width} headings. "
                        "Are commas both the separator and the decimal mark?"
                    )
                cells += [""] * (header.width - len(cells))
            yield line, cells
    except csv.Error as error:
        raise InputError(f"{name}, line {header.line + reader.line_num}: {error}.") from error


def number(cell: str) -> float:
    """A finite number with a decimal point or comma. Raises ValueError for anything else."""
    value = float(cell.replace(",", ".").replace("\N{MINUS SIGN}", "-"))
    if not math.isfinite(value):
        raise ValueError(cell)
    return value


def number_in(path: Path, line: int, column: str, cell: str) -> float:
    try:
        return number(cell)
    except ValueError:
        raise InputError(f"{path}, line {line}: {column} is {cell[:40]!r}, which is not a number.") from None


def named_rows(path: Path, columns: Sequence[str]) -> Iterator[tuple[int, list[str]]]:
    """The line number of each row, and its cells in those columns."""
    try:
        with path.open(encoding="utf-8-sig", newline="") as file:
            lines = lines_of(str(path), file)
            header = find_header(str(path), lines, columns)
            for line, cells in records(str(path), lines, header):
                yield line, [cells[header.columns[column]].strip() for column in columns]
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        raise InputError(f"{path} is not UTF-8 text. Save it as a UTF-8 CSV file.") from error
