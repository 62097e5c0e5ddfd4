"""Reads positions at any moment out of a stretch of the archive."""

import math
from dataclasses import dataclass
from functools import cached_property
from itertools import starmap
from typing import Protocol

import numpy as np

from touchline.shared.archive.events import Stoppage, Touch
from touchline.shared.archive.looks import CloseLook
from touchline.shared.archive.seconds import Second
from touchline.shared.archive.tracks import Track
from touchline.shared.arrays import Floats
from touchline.shared.football.pitch import HIGHEST_HEADER_M
from touchline.shared.limits import WINDOW_S

# A position is interpolated between samples no further than this from the moment.
NEAREST_SAMPLE_S = 0.25
SPEED_OVER_S = 0.2
COURSE_OVER_S = 0.5
"""The same for someone out of view, whose first and last boxes the picture's edge has cut."""
RUNS_ON_S = 2.3
"""Measured on the DFL minutes, for players near the ball: their velocity fades with this time constant."""
WANDER_MPS = 1.8
"""Measured there too: one standard deviation of how a runner strays from that course, up to 3 s."""
SHOWN_WITHIN_S = 0.1
"""A frame or two."""


@dataclass(frozen=True)
class Position:
    x_m: float
    y_m: float
    x_error_m: float
    reach_m: float
    x_speed_mps: float
    seen: bool
    away_s: float
    """How far from the moment asked for the nearest sample is."""
    camera_weights: dict[int, float]
    error_m: float = 0.0
    """Along its worst direction."""

    @property
    def present(self) -> bool:
        return self.away_s <= NEAREST_SAMPLE_S

    @property
    def wander_m(self) -> float:
        """One standard deviation more, for having been out of view."""
        return 0.0 if self.present else WANDER_MPS * self.away_s


@dataclass(frozen=True)
class BallPath:
    times_s: Floats
    points_m: Floats

    def __len__(self) -> int:
        return len(self.times_s)

    @property
    def places_m(self) -> Floats:
        """On the grass."""
        return self.points_m[:, :2]

    @property
    def heights_m(self) -> Floats:
        return self.points_m[:, 2]

    @property
    def velocity_mps(self) -> Floats:
        """From its first point to its last. NaN with fewer than two."""
        if len(self) < 2:
            return np.full(3, np.nan)
        return np.asarray((self.points_m[-1] - self.points_m[0]) / np.ptp(self.times_s))


class Seconds(Protocol):
    def second(self, index: int) -> Second | None: ...


@dataclass(frozen=True)
class OneSecond:
    """The archive of a single picture."""

    only: Second

    def second(self, index: int) -> Second | None:
        return self.only if index == self.only.index else None


def _samples(second: Second, track: Track) -> Floats:
    """Rows: the time, x, y, the errors along x and at worst, the reach, and whether seen."""
    assert track.path is not None and track.reaches_m is not None
    path = track.path
    return np.array([second.times_s, *path.places_m.T, path.x_errors_m, path.errors_m, track.reaches_m, track.seen])


def _velocity_mps(times_s: Floats, xs_m: Floats, ys_m: Floats, time_s: float, either_side_s: float) -> Floats:
    ends_s = max(time_s - either_side_s, times_s[0]), min(time_s + either_side_s, times_s[-1])
    from_m, to_m = np.transpose([np.interp(ends_s, times_s, row) for row in (xs_m, ys_m)])
    return np.asarray((to_m - from_m) / max(ends_s[1] - ends_s[0], 1e-3))


class Replay:
    def __init__(self, archive: Seconds, start_s: float, end_s: float) -> None:
        indices = range(math.floor(start_s / WINDOW_S), math.floor(end_s / WINDOW_S) + 1)
        seconds = [second for index in indices if (second := archive.second(index))]
        # What came before a cut is another scene.
        self.seconds = seconds[max((place for place, second in enumerate(seconds) if second.after_cut), default=0) :]

    @cached_property
    def people(self) -> dict[str, list[tuple[Second, Track]]]:
        people: dict[str, list[tuple[Second, Track]]] = {}
        for second in self.seconds:
            for track in second.people:
                people.setdefault(track.id, []).append((second, track))
        return people

    @cached_property
    def latest(self) -> dict[str, Track]:
        """The last word on everyone's team and role."""
        return {track.id: track for second in self.seconds for track in second.people}

    @property
    def touches(self) -> list[Touch]:
        return [touch for second in self.seconds for touch in second.touches]

    @property
    def stoppages(self) -> list[Stoppage]:
        return [stoppage for second in self.seconds for stoppage in second.stoppages]

    @property
    def looks(self) -> list[CloseLook]:
        return [look for second in self.seconds for look in second.looks]

    def holding(self, time_s: float) -> Second | None:
        return next((second for second in self.seconds if second.span.holds(time_s)), None)

    def nearest(self, time_s: float) -> Second:
        return min(self.seconds, key=lambda second: abs(second.span.middle_s - time_s))

    def _looks_at(self, track_id: str, time_s: float) -> list[CloseLook]:
        return [look for look in self.looks if look.track == track_id and look.time_s == time_s]

    def look(self, track_id: str, time_s: float) -> CloseLook | None:
        """The close look that has that person's joints at that moment."""
        return next((look for look in self._looks_at(track_id, time_s) if look.at_moment), None)

    def action(self, track_id: str, time_s: float) -> str:
        """What that person was doing at that touch. Empty if it was none of the labels, or was not looked at."""
        return next((look.action for look in self._looks_at(track_id, time_s) if look.action), "")

    def lacked(self, since_s: float) -> list[str]:
        """A sentence for each service that gave no answer from then on."""
        services = (service for second in self.seconds if second.span.end_s > since_s for service in second.lacked)
        return [
            f"The {service} service gave no answer, so its evidence is missing." for service in dict.fromkeys(services)
        ]

    def blind_s(self, start_s: float, end_s: float) -> float:
        """How much of that time is missing from the input."""
        gaps = (gap for second in self.seconds for gap in second.gaps)
        return sum(max(0.0, min(gap.end_s, end_s) - max(gap.start_s, start_s)) for gap in gaps)

    def cameras_at(self, time_s: float) -> set[int]:
        """The cameras that show anybody at that moment."""
        if (second := self.holding(time_s)) is None:
            return set()
        spans_s = ((own.camera, second.times_s[own.samples]) for track in second.people for own in track.boxes)
        return {
            camera for camera, own_s in spans_s if own_s[0] - SHOWN_WITHIN_S <= time_s <= own_s[-1] + SHOWN_WITHIN_S
        }

    def position(self, track_id: str, time_s: float) -> Position | None:
        """Where the person was then or, if absent, where the course that they were nearest seen on puts them."""
        parts = [(second, track) for second, track in self.people.get(track_id, []) if track.path]
        parts.sort(key=lambda part: abs(part[0].span.middle_s - time_s))
        parts = sorted(parts[:2], key=lambda part: part[0].index)
        samples = np.hstack([np.zeros((7, 0)), *starmap(_samples, parts)])
        times_s, xs_m, ys_m, x_errors_m, errors_m, reaches_m, seen = samples[:, np.isfinite(samples).all(0)]
        if len(times_s) == 0:
            return None
        nearest = int(np.abs(times_s - time_s).argmin())
        away_s = abs(float(times_s[nearest]) - time_s)
        at_s = time_s if away_s <= NEAREST_SAMPLE_S else float(times_s[nearest])
        x_m, y_m, error_m, reach_m = (
            float(np.interp(at_s, times_s, row)) for row in (xs_m, ys_m, x_errors_m, reaches_m)
        )
        velocity_mps = _velocity_mps(times_s, xs_m, ys_m, at_s, SPEED_OVER_S / 2 if at_s == time_s else COURSE_OVER_S)
        runs_on_s = math.copysign(RUNS_ON_S * math.expm1(-abs(time_s - at_s) / RUNS_ON_S), time_s - at_s)
        x_m, y_m = (np.array([x_m, y_m]) + runs_on_s * velocity_mps).tolist()
        speed_mps = float(velocity_mps[0])
        _, track = min(parts, key=lambda part: abs(part[0].span.middle_s - at_s))
        weights: dict[int, float] = {}
        for boxes in track.boxes:
            weights[boxes.camera] = weights.get(boxes.camera, 0.0) + boxes.weight
        return Position(x_m, y_m, error_m, reach_m, speed_mps, bool(seen[nearest]), away_s, weights, errors_m[nearest])

    def places(self, time_s: float) -> dict[str, Floats]:
        """Everyone's (x, y) in the sample nearest to that moment."""
        if (second := self.holding(time_s)) is None or len(second.times_s) == 0:
            return {}
        sample = second.sample_at(time_s)
        return {track.id: place_m for track in second.people if (place_m := track.place_at(sample)) is not None}

    def near_ball(self, start_s: float, end_s: float, within_m: float) -> set[str]:
        """Everyone who came that near the ball in that time, while it was low enough to reach."""
        near = set()
        for second in self.seconds:
            if second.ball is None or second.ball.path is None:
                continue
            ball_m = second.ball.path.places_m
            when = (second.times_s >= start_s) & (second.times_s <= end_s) & ~(ball_m[:, 2] > HIGHEST_HEADER_M)
            for track in second.people:
                if track.path and (np.hypot(*(track.path.places_m - ball_m[:, :2]).T)[when] < within_m).any():
                    near.add(track.id)
        return near

    def ball(self, start_s: float, end_s: float, seen_only: bool = False) -> BallPath:
        """Wherever it is placed. A height that is not known is zero."""
        balls = ((second.times_s, second.ball) for second in self.seconds if second.ball)
        parts = [np.array([times_s, *ball.path.places_m.T, ball.seen]) for times_s, ball in balls if ball.path]
        times_s, x_m, y_m, z_m, seen = np.hstack([np.zeros((5, 0)), *parts])
        kept = np.isfinite(x_m) & (times_s >= start_s) & (times_s <= end_s) & (seen >= seen_only)
        return BallPath(times_s[kept], np.nan_to_num(np.column_stack([x_m, y_m, z_m])[kept]))
