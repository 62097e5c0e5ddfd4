"""Reads positions at any moment out of a stretch of the archive."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import Protocol

import numpy as np

from touchline.shared.arrays import Floats, rows, table
from touchline.shared.football.formats import on_pitch
from touchline.shared.football.pitch import HIGHEST_HEADER_M
from touchline.shared.geometry.camera import PARAMETERS, Camera, bars_of
from touchline.shared.limits import WINDOW_S
from touchline.v1.archive_pb2 import Track, Window
from touchline.v1.bodies_pb2 import CloseLook
from touchline.v1.setup_pb2 import MatchSetup

# A position is interpolated between samples no further than this from the moment.
NEAREST_SAMPLE_S = 0.25
SPEED_OVER_S = 0.2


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


def setup_in(setup: MatchSetup, window: Window | None) -> MatchSetup:
    """With the pitch's size as it had been measured by then, which is the one that the window's places are on."""
    return on_pitch(setup, window.pitch if window and window.HasField("pitch") else None)


def camera_at(setup: MatchSetup, window: Window, index: int, time_s: float) -> Camera | None:
    """As it stood and pointed in the frame nearest to that time. None if it was not calibrated then."""
    source = setup.cameras[index]
    for path in window.camera_paths:
        if path.camera == index:
            if not path.parameters:
                return None
            parameters = rows(path.parameters, PARAMETERS)[np.abs(np.array(path.times_s) - time_s).argmin()]
            factor = rows(path.middle.error_factor, PARAMETERS)
            return Camera(parameters, source.width, source.height, factor, path.middle.misfit_m, bars_of(source))
    return Camera.of(source)


def sightings_in(window: Window, camera: int, frame: int) -> list[tuple[str, float, Floats]]:
    """Everyone in one frame: their track, its time and their box."""
    found = []
    for track in window.people:
        for boxes in (boxes for boxes in track.boxes if boxes.camera == camera and frame in boxes.frames):
            place = list(boxes.frames).index(frame)
            found.append(
                (track.id, window.times_s[boxes.samples[place]], np.array(boxes.edges_px[4 * place : 4 * place + 4]))
            )
    return found


class Windows(Protocol):
    def window(self, index: int) -> Window | None: ...


@dataclass(frozen=True)
class OneWindow:
    """The archive of a single picture."""

    only: Window

    def window(self, index: int) -> Window | None:
        return self.only if index == self.only.index else None


class Replay:
    def __init__(self, archive: Windows, start_s: float, end_s: float) -> None:
        indices = range(math.floor(start_s / WINDOW_S), math.floor(end_s / WINDOW_S) + 1)
        windows = [window for index in indices if (window := archive.window(index))]
        # What came before a cut is another scene.
        self.windows = windows[max((place for place, window in enumerate(windows) if window.after_cut), default=0) :]

    @cached_property
    def people(self) -> dict[str, list[tuple[Window, Track]]]:
        people: dict[str, list[tuple[Window, Track]]] = {}
        for window in self.windows:
            for track in window.people:
                people.setdefault(track.id, []).append((window, track))
        return people

    def look(self, track_id: str, time_s: float) -> CloseLook | None:
        """The close look that has that person's joints at that moment."""
        looks = (look for window in self.windows for look in window.looks if look.skeleton.points_px)
        return next((look for look in looks if look.track == track_id and look.time_s == time_s), None)

    def action(self, track_id: str, time_s: float) -> str:
        """What that person was doing at that touch. Empty if it was none of the labels, or was not looked at."""
        found = ((window.looks[action.look], action.label) for window in self.windows for action in window.actions)
        return next((label for look, label in found if look.track == track_id and look.time_s == time_s), "")

    def lacked(self, since_s: float) -> list[str]:
        """A sentence for each service that gave no answer from then on."""
        services = (service for window in self.windows if window.span.end_s > since_s for service in window.lacked)
        return [
            f"The {service} service gave no answer, so its evidence is missing." for service in dict.fromkeys(services)
        ]

    def blind_s(self, start_s: float, end_s: float) -> float:
        """How much of that time is missing from the input."""
        gaps = (gap for window in self.windows for gap in window.gaps)
        return sum(max(0.0, min(gap.end_s, end_s) - max(gap.start_s, start_s)) for gap in gaps)

    def cameras_at(self, time_s: float) -> set[int]:
        """The cameras that show anybody at that moment."""
        return {
            boxes.camera
            for window in self.windows
            if window.span.start_s <= time_s < window.span.end_s
            for track in window.people
            for boxes in track.boxes
            if window.times_s[boxes.samples[0]] - 0.1 <= time_s <= window.times_s[boxes.samples[-1]] + 0.1
        }

    def position(self, track_id: str, time_s: float) -> Position | None:
        """Where the person was then or, if absent, at the nearest time in this stretch."""
        parts = [(window, track) for window, track in self.people.get(track_id, []) if track.x_m]
        parts.sort(key=lambda part: abs(part[0].span.start_s + WINDOW_S / 2 - time_s))
        parts = sorted(parts[:2], key=lambda part: part[0].index)
        tables = [table(w.times_s, t.x_m, t.y_m, t.x_error_m, t.reach_m, t.seen, t.error_m) for w, t in parts]
        samples = np.concatenate([np.zeros((7, 0)), *tables], axis=1)
        times_s, xs_m, ys_m, x_errors_m, reaches_m, seen, errors_m = samples[:, np.isfinite(samples).all(0)]
        if len(times_s) == 0:
            return None
        nearest = int(np.abs(times_s - time_s).argmin())
        away_s = abs(float(times_s[nearest]) - time_s)
        at_s = time_s if away_s <= NEAREST_SAMPLE_S else float(times_s[nearest])
        x_m, y_m, error_m, reach_m = (
            float(np.interp(at_s, times_s, row)) for row in (xs_m, ys_m, x_errors_m, reaches_m)
        )
        from_s, to_s = max(at_s - SPEED_OVER_S / 2, times_s[0]), min(at_s + SPEED_OVER_S / 2, times_s[-1])
        from_m, to_m = np.interp((from_s, to_s), times_s, xs_m)
        speed_mps = float((to_m - from_m) / max(to_s - from_s, 1e-3))
        track = min(parts, key=lambda part: abs(part[0].span.start_s + WINDOW_S / 2 - at_s))[1]
        weights: dict[int, float] = {}
        for boxes in track.boxes:
            weights[boxes.camera] = weights.get(boxes.camera, 0.0) + boxes.weight
        return Position(x_m, y_m, error_m, reach_m, speed_mps, bool(seen[nearest]), away_s, weights, errors_m[nearest])

    def places(self, time_s: float) -> dict[str, Floats]:
        """Everyone's (x, y) in the sample nearest to that moment."""
        for window in self.windows:
            if window.span.start_s <= time_s < window.span.end_s and window.times_s:
                at = int(np.abs(np.array(window.times_s) - time_s).argmin())
                placed = [track for track in window.people if track.x_m and not math.isnan(track.x_m[at])]
                return {track.id: np.array([track.x_m[at], track.y_m[at]]) for track in placed}
        return {}

    def near_ball(self, start_s: float, end_s: float, within_m: float) -> set[str]:
        """Everyone who came that near the ball in that time, while it was low enough to reach."""
        near = set()
        for window in (window for window in self.windows if window.ball.x_m):
            times_s, x_m, y_m, z_m = table(window.times_s, window.ball.x_m, window.ball.y_m, window.ball.z_m)
            when = (times_s >= start_s) & (times_s <= end_s) & ~(z_m > HIGHEST_HEADER_M)
            for track in (track for track in window.people if track.x_m):
                if (np.hypot(track.x_m - x_m, track.y_m - y_m)[when] < within_m).any():
                    near.add(track.id)
        return near

    def ball(self, start_s: float, end_s: float, seen_only: bool = False) -> BallPath:
        """Wherever it is placed. A height that is not known is zero."""
        parts = [table(w.times_s, w.ball.x_m, w.ball.y_m, w.ball.z_m, w.ball.seen) for w in self.windows if w.ball.x_m]
        times_s, x_m, y_m, z_m, seen = np.hstack([np.zeros((5, 0)), *parts])
        kept = np.isfinite(x_m) & (times_s >= start_s) & (times_s <= end_s) & (seen >= seen_only)
        return BallPath(times_s[kept], np.nan_to_num(np.column_stack([x_m, y_m, z_m])[kept]))
