"""Gathers a feed's frames into windows, mends what can safely be mended, and refuses the rest."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain
from typing import Any

import numpy as np

from touchline.errors import InputError
from touchline.shared.arrays import Floats, store
from touchline.shared.feeds.frames import FeedFrame, Who
from touchline.shared.football.formats import team_size
from touchline.shared.football.pitch import outside_m, team_name
from touchline.shared.limits import BALL_TRACK, FORMAT_VERSION, LONGEST_FRAME_S, LONGEST_VIDEO_S, WINDOW_S
from touchline.v1 import football_pb2 as football
from touchline.v1.archive_pb2 import Track, Window

# One standard deviation for optical tracking; more for a position that the provider only inferred.
PERSON_ERROR_M = 0.2
BALL_ERROR_M = 0.15
INFERRED_ERROR_M = 2.0
# A feed has no limbs. A body reaches about this far from its centre, give or take.
REACH_M = 0.25
REACH_ERROR_M = 0.15
# Providers code a missing object as some point far away, or under the grass.
NOWHERE_M = 25.0
UNDERGROUND_M = -0.5
HIGHEST_M = 60.0
BREAK_S = 10.0
# A touch at the end of a window shows in the ball's path within this time.
LOOK_AHEAD_S = 0.5
LATEST_TIME_S = 2e9
MOST_FRAMES_PER_S = 500
MOST_TRACKS = 500
CHECKED_SAMPLES = 5000

_ABSENT = (math.nan,) * 4 + (0.0,)


class UnitsError(InputError):
    """A fault of the whole feed, so that nothing of it can be trusted."""


@dataclass
class _Tally:
    """Counts for the faults that only show over many rows."""

    first: str = ""
    frames: int = 0
    slow_steps: int = 0
    samples: int = 0
    off_pitch: int = 0
    widest_m: float = 0.0
    crowded_frames: int = 0
    crowded_since_s: float | None = None
    crowded: str = ""

    def check(self, pitch: football.Pitch, ended: bool) -> None:
        if (ended or self.frames > 100) and self.slow_steps > max(self.frames / 2, 1):
            raise UnitsError(f"{self.first}: frames are over {LONGEST_FRAME_S:g} s apart. Is time_s in seconds?")
        if ended and self.crowded_frames > self.frames / 2:
            raise UnitsError(self.crowded)
        if ended and not self.samples:
            raise UnitsError(f"{self.first}: no player has a position, so there is nothing to judge.")
        if (ended or self.samples > CHECKED_SAMPLES) and self.off_pitch > 0.3 * self.samples:
            raise UnitsError(
                f"{self.first}: x_m and y_m put {self.off_pitch / self.samples:.0%} of the players off a "
                f"{pitch.length_m:g} x {pitch.width_m:g} m pitch. They must be metres from the centre mark, "
                "not centimetres, and not from a corner."
            )
        if (ended or self.samples > CHECKED_SAMPLES) and self.widest_m <= 1.5:
            raise UnitsError(
                f"{self.first}: every x_m and y_m is within {self.widest_m:g} of zero. They must be metres."
            )


class Gatherer:
    """Takes frames one at a time. A window is given out as soon as the frames just after it have come.

    Windows with no frames are left out; the next one carries the gap.
    """

    def __init__(self, pitch: football.Pitch, before: Window | None = None) -> None:
        """`before` is the last window that an earlier gatherer gave out."""
        self._pitch, self._tally, self._notes = pitch, _Tally(), list[str]()
        self._last_s = before.times_s[-1] if before and before.times_s else None
        self._kick_offs_s = {before.period: before.kick_off_s} if before and before.HasField("kick_off_s") else {}
        self._waiting: list[FeedFrame] = []
        self._previous: FeedFrame | None = None
        self._shift_s, self._first_s = 0.0, math.nan

    def add(self, frame: FeedFrame) -> list[Window]:
        if not self._is_next(frame):
            return []
        self._waiting.append(frame)
        if (
            len(self._waiting) > MOST_FRAMES_PER_S
            and frame.time_s - self._waiting[-MOST_FRAMES_PER_S - 1].time_s < 0.99
        ):
            raise InputError(f"{frame.where}: over {MOST_FRAMES_PER_S} frames in a second. Is time_s in seconds?")
        windows = []
        while frame.time_s >= (math.floor(self._waiting[0].time_s / WINDOW_S) + 1) * WINDOW_S + LOOK_AHEAD_S:
            windows.append(self._window())
        return windows

    def finish(self) -> list[Window]:
        windows = []
        while self._waiting:
            windows.append(self._window())
        if windows:
            self._tally.check(self._pitch, ended=True)
            windows[-1].last = True
        return windows

    def _is_next(self, frame: FeedFrame) -> bool:
        """False for a repeat. A clock that starts again with each period is made to run on."""
        previous = self._previous
        if previous and frame.period > previous.period and frame.time_s + self._shift_s <= previous.time_s:
            self._shift_s = math.ceil(previous.time_s + BREAK_S - frame.time_s)
            self._notes.append(
                f"The clock starts again in period {frame.period}, so {self._shift_s:g} s were added to its times."
            )
            self._kick_offs_s[frame.period] = self._shift_s
        frame.time_s = round(frame.time_s + self._shift_s, 6)
        if previous and frame.period > previous.period:
            self._kick_offs_s.setdefault(frame.period, frame.time_s)
        if previous and (frame.time_s < previous.time_s or frame.period < previous.period):
            column = "period" if frame.period < previous.period else "time_s"
            raise InputError(
                f"{frame.where}: {column} runs backwards after {previous.time_s - self._shift_s:g} s. Sort by time."
            )
        self._first_s = self._first_s if previous else frame.time_s
        if frame.time_s - self._first_s > LONGEST_VIDEO_S or abs(frame.time_s) > LATEST_TIME_S:
            hours = LONGEST_VIDEO_S // 3600
            raise InputError(
                f"{frame.where}: time_s is {frame.time_s:g}, past the limit of {hours} hours. Is it in seconds?"
            )
        if previous is None or frame.time_s > previous.time_s:
            self._previous = frame
        return self._previous is frame

    def _window(self) -> Window:
        index, tally = math.floor(self._waiting[0].time_s / WINDOW_S), self._tally
        inside = [frame for frame in self._waiting if frame.time_s < (index + 1) * WINDOW_S]
        del self._waiting[: len(inside)]
        window = Window(format_version=FORMAT_VERSION, index=index, period=inside[-1].period, notes=self._notes)
        window.span.start_s, window.span.end_s = index * WINDOW_S, (index + 1) * WINDOW_S
        window.times_s.extend(frame.time_s for frame in inside)
        window.stated_attacks = inside[-1].home_attacks
        if window.period in self._kick_offs_s:
            window.kick_off_s = self._kick_offs_s[window.period]
        if inside[0].dead is not None:
            window.dead.extend(bool(frame.dead) for frame in inside)
        if inside[0].period != window.period:
            window.period_start_s = next(frame.time_s for frame in inside if frame.period == window.period)
        edges_s = [*([] if self._last_s is None else [self._last_s]), *window.times_s]
        for step in np.flatnonzero(np.diff(edges_s) > LONGEST_FRAME_S):
            window.gaps.add(start_s=edges_s[step], end_s=edges_s[step + 1])
        tally.first, tally.frames = tally.first or inside[0].where, tally.frames + len(inside)
        tally.slow_steps += len(window.gaps)
        _add_people(window, inside, self._pitch, tally)
        _add_ball(window, inside, self._pitch)
        tally.check(self._pitch, ended=False)
        if ahead := [frame for frame in self._waiting if frame.time_s < window.span.end_s + LOOK_AHEAD_S]:
            _add_ball(later := Window(), ahead, self._pitch)
            table = np.transpose([[frame.time_s for frame in ahead], later.ball.x_m, later.ball.y_m, later.ball.z_m])
            store(window.ball_ahead, table[np.array(later.ball.seen)])
        self._last_s, self._notes = inside[-1].time_s, []
        return window


def windows_of(frames: Iterable[FeedFrame], pitch: football.Pitch, name: str) -> Iterator[Window]:
    """A fault after the first window ends the feed there, and the last window says why."""
    gatherer, held, problems = Gatherer(pitch), list[Window](), []
    try:
        for frame in frames:
            held += gatherer.add(frame)
            while len(held) > 1:
                yield held.pop(0)
    except InputError as error:
        if not held or isinstance(error, UnitsError):
            raise
        problems.append(f"{error} Nothing from there on was analysed.")
    try:
        held += gatherer.finish()
    except InputError as error:
        if not held or isinstance(error, UnitsError):
            raise
        problems = problems or [f"{error} Nothing from there on was analysed."]
    if not held:
        raise InputError(f"{name} has no rows.")
    held[-1].last = True
    held[-1].problems.extend(problems)
    yield from held


def _errors_m(samples: Floats, usual_error_m: float) -> Floats:
    x_m, _, _, given_m, seen = np.moveaxis(samples, -1, 0)
    errors_m = np.fmax(given_m, np.where(np.isnan(given_m) & (seen == 0), INFERRED_ERROR_M, usual_error_m))
    return np.where(np.isnan(x_m), np.nan, errors_m)


def _columns(samples: Floats, errors_m: Floats, x_errors_m: Floats) -> dict[str, Any]:
    """By the name of a track's field. Every track's are made at once, which is most of the time that a feed takes."""
    x_m, y_m, _, _, seen = np.moveaxis(samples, -1, 0)
    columns = {
        "x_m": x_m,
        "y_m": y_m,
        "error_m": errors_m,
        "x_error_m": x_errors_m,
        "seen": (seen > 0) & np.isfinite(errors_m),
    }
    return {name: values.tolist() for name, values in columns.items()}


def _add_people(window: Window, frames: list[FeedFrame], pitch: football.Pitch, tally: _Tally) -> None:
    who: dict[str, Who] = {}
    for frame in frames:
        who.update(frame.who)
    if len(who) > MOST_TRACKS:
        raise InputError(f"{frames[0].where}: over {MOST_TRACKS} tracks in a second. A player must keep one track id.")
    given = chain.from_iterable([frame.people.get(track, _ABSENT) for track in who for frame in frames])
    samples = np.fromiter(given, float).reshape(-1, len(frames), len(_ABSENT))
    beyond_m = outside_m(pitch, samples)
    tally.samples += int((~np.isnan(beyond_m)).sum())
    tally.off_pitch += int((beyond_m > 3).sum())
    tally.widest_m = max(tally.widest_m, float(np.nan_to_num(np.abs(samples[..., :2])).max(initial=0)))
    at_origin = (samples[..., :2] == 0).all(-1)
    samples[~(beyond_m < NOWHERE_M) | (at_origin & (at_origin.sum(0) > 1)), :2] = np.nan
    teams = np.array([team for _, team in who.values()], int)
    on_pitch = (beyond_m < 0) & np.isfinite(samples[..., 0])
    sizes = {team: on_pitch[teams == team].sum(0) for team in (football.TEAM_HOME, football.TEAM_AWAY)}
    _check_sizes(window, frames, sizes, team_size(pitch), tally)
    # Substitutes who warm up beside the pitch are no part of a full team.
    full_teams = [team for team, size in sizes.items() if size.min() >= team_size(pitch)]
    is_absent, has_played = np.isnan(samples[..., 0]).all(1), on_pitch.any(1)
    errors_m = _errors_m(samples, PERSON_ERROR_M)
    columns = _columns(samples, errors_m, np.hypot(errors_m, REACH_ERROR_M))
    for row, (track, (role, team)) in enumerate(who.items()):
        if not is_absent[row] and (has_played[row] or team not in full_teams):
            own = {name: values[row] for name, values in columns.items()}
            number = frames[-1].numbers.get(track, 0)
            window.people.add(id=track, role=role, team=team, number=number, reach_m=[REACH_M] * len(frames), **own)


def _check_sizes(
    window: Window, frames: list[FeedFrame], sizes: dict[football.Team.ValueType, Floats], a_side: int, tally: _Tally
) -> None:
    team = max(sizes, key=lambda team: sizes[team].max())
    crowded = np.flatnonzero(sizes[team] > a_side)
    if len(crowded) == 0:
        tally.crowded_since_s = None
        return
    first = frames[crowded[0]]
    if tally.crowded_since_s is None:
        count = sizes[team][crowded[0]]
        tally.crowded_since_s = first.time_s
        tally.crowded = (
            f"{first.where}: the {team_name(team)} team has {count} players on the pitch, and {a_side} is the most."
        )
        window.notes.append(
            f"From {first.time_s:.0f} s the {team_name(team)} team had {count} players, and nothing was judged."
        )
    tally.crowded_frames += len(crowded)
    window.gaps.add(start_s=first.time_s, end_s=frames[crowded[-1]].time_s + 0.05)


def _add_ball(window: Window, frames: list[FeedFrame], pitch: football.Pitch) -> None:
    samples = np.array([frame.ball or _ABSENT for frame in frames], float)
    nowhere = ~(outside_m(pitch, samples) < NOWHERE_M) | (samples[:, 2] < UNDERGROUND_M)
    # Exactly zero is the commonest code for a missing ball. A real kick-off loses nothing by it.
    samples[nowhere | (samples[:, :2] == 0).all(1), :3] = np.nan
    if (samples[:, 2] > HIGHEST_M).any():
        raise InputError(
            f"{frames[int(np.nanargmax(samples[:, 2]))].where}: z_m is {np.nanmax(samples[:, 2]):g}. It must be metres."
        )
    errors_m = _errors_m(samples, BALL_ERROR_M)
    window.ball.CopyFrom(Track(id=BALL_TRACK, z_m=samples[:, 2].tolist(), **_columns(samples, errors_m, errors_m)))
