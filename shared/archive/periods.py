"""Finds a recording's kick-offs, and the warm-up and intervals before them, from where the teams stand."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from touchline.v1 import football_pb2 as football
from touchline.v1.archive_pb2 import Window
from touchline.v1.setup_pb2 import MatchSetup

FEWEST_EACH = 3
OVER_THE_LINE_M = 1.0
AT_THE_MARK_M = 3.0
MIXED_WITHIN_S = 10
"""After a kick-off, someone is in the other half by then."""
PLAY_GOES_ON_S = 120
"""A shorter recording is a clip, whose kick-off may follow a goal and says nothing of the clock."""
PLAYING_SHARE = 0.5
LULL_S = 60
"""A break goes back for as long as there was play in less than half of this time."""


@dataclass(frozen=True)
class Stance:
    """How the teams stand in one window."""

    time_s: float
    mixed: bool = False
    """Each team has someone on either side of an opponent, as in play."""
    home_side: int = 0
    """For a kick-off: the sign of x in the home team's half."""

    @staticmethod
    def of(window: Window) -> "Stance":
        seen = [
            track
            for track in window.people
            if track.x_m and track.role == football.ROLE_PLAYER and np.isfinite(track.x_m[-1])
        ]
        home_m, away_m = (
            np.array([(one.x_m[-1], one.y_m[-1]) for one in seen if one.team == team])
            for team in (football.TEAM_HOME, football.TEAM_AWAY)
        )
        if min(len(home_m), len(away_m)) < FEWEST_EACH:
            return Stance(window.span.end_s)
        side = int(np.sign(home_m[:, 0].mean() - away_m[:, 0].mean()))
        over = int((side * home_m[:, 0] < -OVER_THE_LINE_M).sum() + (side * away_m[:, 0] > OVER_THE_LINE_M).sum())
        at_mark = np.hypot(*np.vstack([home_m, away_m]).T).min() < AT_THE_MARK_M
        return Stance(window.span.end_s, mixed=over > 1, home_side=side if at_mark and not over else 0)


@dataclass(frozen=True)
class Period:
    break_from_s: float
    kick_off_s: float


def given_periods(setup: MatchSetup) -> list[Period]:
    """None for a single period from 0, which only says which way the teams attack."""
    if len(setup.periods) == 1 and not setup.periods[0].start_s:
        return []
    ends_s = [-np.inf, *(one.end_s if one.HasField("end_s") else np.inf for one in setup.periods)]
    return [Period(end_s, one.start_s) for end_s, one in zip(ends_s, setup.periods, strict=False)]


def found_periods(stances: Sequence[Stance]) -> list[Period]:
    """The first kick-off begins a period unless there was play before it. A later one does if the ends have changed."""
    mixed, periods, side = np.array([stance.mixed for stance in stances]), list[Period](), 0
    for index, stance in enumerate(stances):
        soon = stances[index + 1 : index + MIXED_WITHIN_S]
        if not stance.home_side or any(one.home_side for one in soon) or not any(one.mixed for one in soon):
            continue
        goes_on = mixed[index : index + PLAY_GOES_ON_S].sum() >= PLAYING_SHARE * PLAY_GOES_ON_S
        if stance.home_side != side and goes_on:
            since_s = _break_from_s(stances, index)
            if periods or mixed[:index].mean(dtype=float) < PLAYING_SHARE / 2 if index else True:
                periods.append(Period(float(since_s) if periods else -np.inf, stance.time_s))
            side = stance.home_side
    return periods


def _break_from_s(stances: Sequence[Stance], kick_off: int) -> float:
    for index in reversed(range(kick_off)):
        before = [stance.mixed for stance in stances[max(index - LULL_S, 0) : index + 1]]
        if before[-1] and np.mean(before) >= PLAYING_SHARE:
            return stances[index].time_s + MIXED_WITHIN_S
    return -np.inf


def add_period(window: Window, periods: Sequence[Period]) -> None:
    """Says which period the window is in, or comes before."""
    for number, period in enumerate(periods, 1):
        if window.span.start_s >= period.break_from_s or window.span.end_s > period.kick_off_s:
            window.period, window.kick_off_s = number, period.kick_off_s
            window.interval = window.span.end_s <= period.kick_off_s - 1
