"""Reads CSV files as spreadsheets save them: any common separator, letter case, empty rows, a title on top."""

import codecs
import csv
import io
import math
import re
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from gzip import GzipFile
from pathlib import Path
from typing import BinaryIO, TextIO

import charset_normalizer

from touchline.errors import InputError

SEPARATORS = ",;\t|"
HEADER_WITHIN_LINES = 50
LONGEST_LINE = 10_000
STRETCH_BYTES = 1 << 16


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
        f"Save it as a CSV file with the columns {', '.join(required)}."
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


def rows_in(
    name: str, text: TextIO, columns: Sequence[str], optional: Sequence[str] = ()
) -> Iterator[tuple[int, list[str]]]:
    lines = lines_of(name, text)
    header = find_header(name, lines, columns)
    places = [header.columns.get(column) for column in (*columns, *optional)]
    for line, cells in records(name, lines, header):
        yield line, ["" if place is None else cells[place].strip() for place in places]


def encoding_of(file: BinaryIO | GzipFile, name: str) -> str:
    """From the first stretch that is not ASCII. It leaves the file at its start."""
    stretches = iter(lambda: file.read(STRETCH_BYTES) + file.readline(LONGEST_LINE), b"")
    telling = b""
    # A packed file that is cut short is reported where its reader comes to the end.
    with suppress(EOFError, zlib.error):
        telling = next((stretch for stretch in stretches if not stretch.isascii()), b"")
    file.seek(0)
    if telling.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    found = charset_normalizer.from_bytes(telling, cp_isolation=["utf_8", "cp1252"], threshold=1).best()
    if found is None:
        raise InputError(f"{name} is not text in UTF-8 or in Windows's Western encoding. Save it as UTF-8.")
    return "cp1252" if found.encoding == "cp1252" else "utf-8-sig"


@contextmanager
def as_text(file: BinaryIO | GzipFile, name: str) -> Iterator[TextIO]:
    try:
        yield io.TextIOWrapper(file, encoding_of(file, name), newline="")
    except UnicodeError as error:
        raise InputError(f"{name} mixes encodings, or is not text. Save it as UTF-8.") from error


def text_of(content: bytes, name: str) -> str:
    with as_text(io.BytesIO(content), name) as text:
        return text.read()


def named_rows(path: Path, columns: Sequence[str], optional: Sequence[str] = ()) -> Iterator[tuple[int, list[str]]]:
    """The line number of each row, and its cells in those columns. An optional column that is absent is empty."""
    try:
        with path.open("rb") as file, as_text(file, str(path)) as text:
            yield from rows_in(str(path), text, columns, optional)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from error
