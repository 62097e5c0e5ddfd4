"""Reads Touchline's own tracks.csv, plain or gzipped, one frame at a time."""

import gzip
import math
import re
import zlib
from collections.abc import Iterator
from operator import itemgetter
from pathlib import Path
from typing import BinaryIO

from touchline.errors import InputError
from touchline.shared.feeds.frames import FeedFrame, Sample, Who
from touchline.shared.limits import LONGEST_ID, MOST_IN_FRAME
from touchline.shared.platform import tables
from touchline.v1 import football_pb2 as football

REQUIRED = ("time_s", "period", "track", "kind", "team", "x_m", "y_m", "z_m")
# Two cameras' rows for one track carry the same fused position.
SAME_PLACE_M = 2.0
_MISSING = {"", "nan", "na", "n/a", "#n/a", "null", "none", "-"}
_ROLES = {
    "player": football.ROLE_PLAYER,
    "keeper": football.ROLE_KEEPER,
    "goalkeeper": football.ROLE_KEEPER,
    "official": football.ROLE_OFFICIAL,
    "referee": football.ROLE_OFFICIAL,
    "ball": football.ROLE_UNSPECIFIED,
}
_TEAMS = {"home": football.TEAM_HOME, "away": football.TEAM_AWAY} | dict.fromkeys(_MISSING, football.TEAM_UNSPECIFIED)


def read_frames(path: Path, name: str) -> Iterator[FeedFrame]:
    with path.open("rb") as file:
        yield from frames_in(file, name)


def frames_in(file: BinaryIO, name: str) -> Iterator[FeedFrame]:
    try:
        with tables.as_text(gzip.GzipFile(fileobj=file) if name.lower().endswith(".gz") else file, name) as text:
            lines = tables.lines_of(name, text)
            header = tables.find_header(name, lines, REQUIRED)
            yield from _frames(name, header, tables.records(name, lines, header))
    except (EOFError, zlib.error, gzip.BadGzipFile) as error:
        raise InputError(f"{name} is not a whole gzip file: it is damaged or cut short.") from error


def _number(column: str, cell: str) -> float:
    if cell.strip().lower() in _MISSING:
        return math.nan
    try:
        return tables.number(cell)
    except ValueError:
        raise ValueError(f"{column} is {cell[:40]!r}, which is not a number") from None


def _who(kind: str, team: str) -> Who:
    role, side = _ROLES.get(kind.strip().lower()), _TEAMS.get(team.strip().lower())
    if role is None:
        raise ValueError(f"kind is {kind[:40]!r}, and must be player, keeper, official or ball")
    if role in (football.ROLE_UNSPECIFIED, football.ROLE_OFFICIAL):
        return role, football.TEAM_UNSPECIFIED
    if side is None:
        raise ValueError(f"team is {team[:40]!r}, and must be home, away or empty")
    return role, side


def _track_id(cell: str) -> str:
    """A data frame with an empty cell saves its whole numbers as 6.0."""
    return re.sub(r"^(\d+)[.,]0+$", r"\1", cell.strip())


def _moment(time: str, period: str) -> tuple[float, int]:
    time_s, number = _number("time_s", time), _number("period", period)
    if math.isnan(time_s):
        raise ValueError("time_s is empty")
    if not (math.isnan(number) or number in range(1, 10)):
        raise ValueError(f"period is {period[:40]!r}, and must be a whole number from 1 to 9")
    return time_s, 1 if math.isnan(number) else int(number)


def _frames(name: str, header: tables.Header, records: Iterator[tuple[int, list[str]]]) -> Iterator[FeedFrame]:
    pick = itemgetter(*(header.columns[column] for column in REQUIRED))
    error_at, seen_at = header.columns.get("error_m"), header.columns.get("seen")
    frame, last_time, last_period = None, None, None
    known: dict[tuple[str, str], Who] = {}
    ids: dict[str, str] = {}
    for line, cells in records:
        time, period, track, kind, team, x, y, z = pick(cells)
        try:
            if frame is None or time != last_time or period != last_period:
                moment, last_time, last_period = _moment(time, period), time, period
                if frame is None or moment != (frame.time_s, frame.period):
                    if frame:
                        yield frame
                    frame = FeedFrame(f"{name}, line {line}", *moment, {}, {})
            who = known.get((kind, team)) or known.setdefault((kind, team), _who(kind, team))
            try:
                x_m, y_m = float(x), float(y)
            except ValueError:
                x_m, y_m = _number("x_m", x), _number("y_m", y)
            z_m = _number("z_m", z) if z else math.nan
            error_m = math.nan if error_at is None else _number("error_m", cells[error_at])
            seen = seen_at is None or cells[seen_at].strip().lower() not in ("0", "0.0", "false", "no")
            _add(frame, ids.get(track) or ids.setdefault(track, _track_id(track)), who, (x_m, y_m, z_m, error_m, seen))
        except ValueError as error:
            raise InputError(f"{name}, line {line}: {error}.") from None
    if frame:
        yield frame


def _add(frame: FeedFrame, track: str, who: Who, sample: Sample) -> None:
    is_ball = who[0] == football.ROLE_UNSPECIFIED
    if before := frame.ball if is_ball else frame.people.get(track):
        if math.dist(before[:2], sample[:2]) > SAME_PLACE_M or (not is_ball and frame.who[track] != who):
            subject = "the ball" if is_ball else f"track {track}"
            raise ValueError(
                f"{subject} is given twice at {frame.time_s:g} s, differently. Each needs an id of its own"
            )
        if math.isnan(sample[0]) or (before[4] >= sample[4] and not math.isnan(before[0])):
            return
    if is_ball:
        frame.ball = sample
    elif not 0 < len(track) <= LONGEST_ID:
        raise ValueError(f"track must be from 1 to {LONGEST_ID} characters")
    elif len(frame.people) >= MOST_IN_FRAME:
        raise ValueError(f"there are more than {MOST_IN_FRAME} people at one time, which is the limit")
    else:
        frame.people[track], frame.who[track] = sample, who
