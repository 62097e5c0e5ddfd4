"""What is known of a match with hindsight: which way the teams attack in each window, and which of them is home.

It is estimated once, from the whole archive and the set-up. Decisions and reports read windows through it.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from touchline.shared.archive.periods import Period, Stance, add_period, found_periods, given_periods
from touchline.shared.arrays import Floats
from touchline.shared.football.pitch import End, Role, Team, defenders_at, opponents_of, other_end, towards
from touchline.shared.limits import FORMAT_VERSION
from touchline.shared.vision.colour import lab_of, shirt_distance
from touchline.v1 import football_pb2 as football
from touchline.v1.archive_pb2 import Window
from touchline.v1.correction_pb2 import TeamOf
from touchline.v1.setup_pb2 import MatchSetup

SURE_ODDS = 3.7
"""Log-odds of 97.5%."""
PLAIN_ODDS = 9.0
"""Enough to doubt what an official has stated, or to believe that the teams have changed ends."""
SWAP_IN_A_SECOND = 1e-7
SWAP_AT_A_CUT = 1e-3
"""Half time, in a recording that leaves the interval out."""
REVERSE_ANGLE = 0.1
"""The share of a broadcast's other cameras that stand on the far side, and so mirror the ends."""


def period_at(setup: MatchSetup, time_s: float) -> int:
    """Counts from 1."""
    return max(1, sum(period.start_s <= time_s for period in setup.periods))


def _across(odds: float, swap: float) -> float:
    """What is left of the log-odds after a chance that the ends were swapped."""
    kept, swapped = np.log1p(-swap), np.log(swap)
    return float(np.logaddexp(odds + kept, swapped) - np.logaddexp(odds + swapped, kept))


def _smoothed(evidence: Floats, swaps: Floats) -> Floats:
    """Forwards and backwards through a chain of two states. `swaps` is the chance of one just before each window."""
    before, after = np.zeros(len(evidence)), np.zeros(len(evidence))
    for index in range(1, len(evidence)):
        before[index] = _across(before[index - 1] + evidence[index - 1], swaps[index])
        after[-index - 1] = _across(after[-index] + evidence[-index], swaps[-index])
    return before + evidence + after


@dataclass(frozen=True)
class _Observed:
    index: int
    evidence: float
    after_cut: bool
    other_stand: bool


def _odds(seen: list[_Observed]) -> Floats:
    """A shot from another stand says nothing about the main camera's ends, but learns from them."""
    evidence = np.array([one.evidence for one in seen])
    after_cut, other = (np.array([getattr(one, name) for one in seen], bool) for name in ("after_cut", "other_stand"))
    odds = _smoothed(np.where(other, 0, evidence), np.where(after_cut, SWAP_AT_A_CUT, SWAP_IN_A_SECOND))
    shots = np.cumsum(after_cut)
    own = np.bincount(shots, evidence * other)
    for place in np.flatnonzero(other):
        odds[place] = _across(odds[place], REVERSE_ANGLE) + own[shots[place]]
    return odds


def _swaps_teams(setup: MatchSetup, shirts: tuple[str, str]) -> bool:
    """Whether the shirts that the set-up names fit the kits better the other way round."""

    def mismatch(order: tuple[str, ...]) -> float:
        given = zip(order, (setup.home.shirt, setup.away.shirt), strict=True)
        return sum(shirt_distance(lab_of(seen), lab_of(named)) for seen, named in given if seen and named)

    return mismatch(shirts[::-1]) < mismatch(shirts)


@dataclass(frozen=True)
class Knowledge:
    odds: dict[int, float]
    """By window: the log-odds that home attacks the right-hand goal."""
    teams_swapped: bool
    periods: list[Period]
    numbers: dict[str, int]
    """By track, as last read."""
    stated: dict[str, tuple[int, int]]
    """The team and the role that officials have given a track."""
    kit_words: tuple[str, str] = ("", "")
    """As they were last described, before any swap."""
    format_version: int = FORMAT_VERSION

    @staticmethod
    def of(setup: MatchSetup, windows: Iterable[Window], stated: Sequence[TeamOf] = ()) -> "Knowledge":
        seen, shirts, stances, numbers = [], ("", ""), [], dict[str, int]()
        kit_words = ("", "")
        for window in windows if setup.cameras else ():
            kit_words = (window.home_kit, window.away_kit) if window.home_kit else kit_words
            stances.append(Stance.of(window))
            numbers |= {track.id: track.number for track in window.people if track.number or track.id in numbers}
            shirts = (window.home_shirt, window.away_shirt) if window.home_shirt else shirts
            if window.HasField("ends_evidence"):
                other_stand = any(path.other_stand for path in window.camera_paths[:1])
                seen.append(_Observed(window.index, window.ends_evidence, window.after_cut, other_stand))
        swapped = _swaps_teams(setup, shirts)
        odds = _odds(seen) * (-1 if swapped else 1)
        by_window = {one.index: float(value) for one, value in zip(seen, odds, strict=True)}
        periods = given_periods(setup) or found_periods(stances)
        by_track: dict[str, tuple[int, int]] = {one.track: (one.team, one.role) for one in stated}
        return Knowledge(by_window, swapped, periods, numbers, by_track, kit_words)

    def applied(self, setup: MatchSetup, window: Window) -> Window:
        """Changes the window to what is known now, and returns it."""
        if all(self.kit_words):
            window.home_kit, window.away_kit = self.kit_words
        if self.teams_swapped:
            window.home_attacks = other_end(window.home_attacks)
            window.home_shirt, window.away_shirt = window.away_shirt, window.home_shirt
            window.home_kit, window.away_kit = window.away_kit, window.home_kit
            for track in window.people:
                track.team = opponents_of(track.team)
        if setup.cameras:
            self._add_ends(setup, window)
        for track in window.people if self.stated or self.numbers else ():
            track.number = self.numbers.get(track.id, track.number)
            if track.id in self.stated:
                team, role = self.stated[track.id]
                one = TeamOf(team=Team(team), role=Role(role))
                track.team, track.role, track.doubtful = one.team, role_with(one, track.role), False
        return window

    def _add_ends(self, setup: MatchSetup, window: Window) -> None:
        before, odds = window.home_attacks, self.odds.get(window.index)
        window.ClearField("kick_off_s")
        window.interval = False
        add_period(window, self.periods)
        if setup.periods:
            window.period = period_at(setup, window.span.start_s)
        window.stated_attacks = stated_attacks(setup, window.period)
        if window.stated_attacks:
            window.home_attacks = unless_contradicted(window.stated_attacks, odds or 0.0)
        elif odds is not None:
            likelier = football.END_RIGHT if odds > 0 else football.END_LEFT
            window.home_attacks = likelier if abs(odds) >= SURE_ODDS else football.END_UNSPECIFIED
        for track in window.people if window.home_attacks != before else ():
            if track.role == football.ROLE_KEEPER and np.isfinite(track.x_m).any():
                track.team = defenders_at(float(np.nanmean(track.x_m)), window.home_attacks)


def stated_attacks(setup: MatchSetup, period: int) -> End:
    return setup.periods[period - 1].home_attacks if period <= len(setup.periods) else football.END_UNSPECIFIED


def role_with(stated: TeamOf, seen: Role) -> Role:
    """Someone with no team is an official, and someone who has been given one is not."""
    if not stated.team:
        return football.ROLE_OFFICIAL
    return stated.role or (football.ROLE_PLAYER if seen == football.ROLE_OFFICIAL else seen)


def unless_contradicted(stated: End, odds: float) -> End:
    return football.END_UNSPECIFIED if towards(stated) * odds <= -PLAIN_ODDS else stated
