"""Reads calls.csv as people type it."""

import io
import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from touchline.errors import InputError
from touchline.shared.football.clock import period_span_s, seconds_in
from touchline.shared.football.pitch import Team
from touchline.shared.football.setups import has_shirts
from touchline.shared.platform import tables
from touchline.v1 import football_pb2 as football
from touchline.v1.review_pb2 import Finding, GetOverviewResponse
from touchline.v1.setup_pb2 import MatchSetup

COLUMNS = ("time", "call", "team", "official")
OPTIONAL = ("period", "note")
CALLS = ("offside", "goal", "no goal", "handball", "penalty", "foul", "throw-in", "corner", "goal kick")
LARGEST_FILE_BYTES = 1_000_000
MOST_CALLS = 2000
_SPELLINGS = {re.sub("[^a-z]", "", call): call for call in CALLS} | {
    "offsides": "offside",
    "disallowedgoal": "no goal",
    "goaldisallowed": "no goal",
    "hand": "handball",
    "penaltykick": "penalty",
    "throw": "throw-in",
    "cornerkick": "corner",
}
_MINUTE = re.compile(r"(\d{1,3}) ?(['\u2019\u2032]|min\.?)? ?(?:\+ ?(\d{1,2})(?::([0-5]\d))? ?['\u2019\u2032]?)?")
_PERIODS = {"first": 1, "second": 2, "et1": 3, "et2": 4}


@dataclass(frozen=True)
class Call:
    typed: Finding
    team: Team
    from_s: float
    until_s: float
    """In the recording. They differ for a call that is timed to the minute."""


@dataclass(frozen=True)
class _Clock:
    setup: MatchSetup
    kick_offs_s: Mapping[int, float]

    def span_s(self, time: str, period: int) -> tuple[float, float]:
        """Some people's 67th minute ends at 67:00, and others' begins there."""
        minute = _MINUTE.fullmatch(time.lower())
        if minute is None or not (minute[2] or minute[3] or period):
            at_s = self._in_recording_s(seconds_in(time), period) if period else seconds_in(time)
            return at_s, at_s
        whole_s, added_s = 60 * int(minute[1]), 60 * int(minute[3] or 0) + int(minute[4] or 0)
        period = period or next((one for one in range(1, 5) if whole_s <= period_span_s(self.setup, one)[1]), 4)
        at_s = self._in_recording_s(whole_s, period) + added_s if period in self.kick_offs_s or minute[3] else whole_s
        return (at_s, at_s) if minute[4] else (at_s - 60, at_s + 60)

    def _in_recording_s(self, shown_s: float, period: int) -> float:
        """A clock that starts again with each period shows less than the period's start."""
        if period not in self.kick_offs_s:
            raise ValueError(f"period {period}'s kick-off was not found. Give its start_s in the match file")
        start_s = period_span_s(self.setup, period)[0]
        return self.kick_offs_s[period] + (shown_s - start_s if shown_s >= start_s else shown_s)


def _period(cell: str) -> int:
    found = re.fullmatch(r"(?:h|p|half|period)? ?([1-4])(?:[.,]0|st|nd|rd|th|h)?(?: half)?|", cell.lower())
    if found is None and cell.lower().removesuffix(" half") not in _PERIODS:
        raise ValueError(f"period is {cell[:40]!r}, and must be from 1 to 4")
    return int(found[1] or 0) if found else _PERIODS[cell.lower().removesuffix(" half")]


def _teams(setup: MatchSetup, overview: GetOverviewResponse) -> dict[str, Team]:
    teams: dict[str, Team] = {}
    for team, side, given, kit in (
        (football.TEAM_HOME, "home", setup.home, overview.home_kit),
        (football.TEAM_AWAY, "away", setup.away, overview.away_kit),
    ):
        teams |= dict.fromkeys((kit.name, given.name.casefold() if has_shirts(setup) else "", side), team)
    return teams | {"": football.TEAM_UNSPECIFIED}


def _as_minutes(times: list[str], end_s: float) -> bool:
    """A spreadsheet takes 12:03 for hours and minutes, and saves 12:03:00."""
    saved = [time for time in times if re.fullmatch(r"\d+:\d\d:\d\d", time)]
    hours = (int(time.partition(":")[0]) + int(time[-5:-3]) / 60 for time in saved)
    return all(time.endswith(":00") for time in saved) and 3600 * max(hours, default=0) > end_s + 3600 * bool(
        end_s > 600
    )


def read_calls(content: bytes, name: str, setup: MatchSetup, overview: GetOverviewResponse, end_s: float) -> list[Call]:
    """`end_s` is where the recording ends."""
    if len(content) > LARGEST_FILE_BYTES:
        raise InputError(f"{name} is over 1 MB, which is the limit.")
    rows = list(tables.rows_in(name, io.StringIO(tables.text_of(content, name), newline=""), COLUMNS, OPTIONAL))
    if len(rows) > MOST_CALLS:
        raise InputError(f"{name} has more than {MOST_CALLS:,} calls, which is the limit.")
    kick_offs_s = {1: 0.0} | {number: one.start_s for number, one in enumerate(overview.periods, 1) if one.start_s}
    clock, teams, calls = _Clock(setup, kick_offs_s), _teams(setup, overview), []
    as_minutes = _as_minutes([cells[0] for _, cells in rows], end_s)
    for line, cells in rows:
        typed = Finding(**dict[str, Any](zip((*COLUMNS, *OPTIONAL), cells, strict=True)))
        try:
            if (call := _SPELLINGS.get(re.sub("[^a-z]", "", typed.call.lower()))) is None:
                raise ValueError(f"call is {typed.call[:40]!r}, and must be one of {', '.join(CALLS)}")
            if (team := teams.get(typed.team.casefold())) is None:
                raise ValueError(f"team is {typed.team[:40]!r}, and must be one of {', '.join(filter(None, teams))}")
            time = typed.time.removesuffix(":00") if as_minutes and typed.time.count(":") == 2 else typed.time
            from_s, until_s = clock.span_s(time, _period(typed.period))
        except ValueError as error:
            raise InputError(f"{name}, line {line}: {error}.") from None
        typed.call, typed.time_s = call, (from_s + until_s) / 2
        calls.append(Call(typed, team, from_s, until_s))
    return calls
