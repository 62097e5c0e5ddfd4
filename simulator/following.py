"""Real tracking data, and a camera that follows its ball as a broadcast's does."""

import csv
import gzip
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy.ndimage import gaussian_filter1d

from simulator.view import Floats, View

HOME = -1
AWAY = 1


@dataclass(frozen=True)
class Tracking:
    """Home attacks the right-hand goal. Arrays have a row for each time, and NaN where someone is absent."""

    times_s: Floats
    people_m: Floats
    ball_m: Floats
    tracks: list[str]
    sides: NDArray[np.int64]
    keepers: NDArray[np.bool_]

    @staticmethod
    def read(path: Path) -> "Tracking":
        with gzip.open(path, "rt", encoding="utf-8") as file:
            rows = [row for row in csv.DictReader(file) if row["kind"] != "official" and row["x_m"]]
        times_s, frames = np.unique([float(row["time_s"]) for row in rows], return_inverse=True)
        people = {row["track"]: row for row in rows if row["kind"] != "ball"}
        columns = {track: column for column, track in enumerate(people)}
        places_m = np.full((len(times_s), len(people) + 1, 3), np.nan)
        for frame, row in zip(frames, rows, strict=True):
            places_m[frame, columns.get(row["track"], -1)] = row["x_m"], row["y_m"], row["z_m"] or 0
        sides = np.array([HOME if row["team"] == "home" else AWAY for row in people.values()])
        keepers = np.array([row["kind"] == "keeper" for row in people.values()])
        return Tracking(times_s, places_m[:, :-1, :2], places_m[:, -1], list(people), sides, keepers)


@dataclass(frozen=True)
class Operator:
    """Where a camera stands, and how its operator frames the play."""

    position_m: tuple[float, float, float]
    span_m: float
    """How much of the pitch's length the picture takes in at the ball."""
    targets_m: Floats

    @staticmethod
    def any(rng: np.random.Generator, tracking: Tracking) -> "Operator":
        back_m = rng.uniform(55, 90)
        known = np.isfinite(tracking.ball_m[:, 0])
        ball_m = np.column_stack(
            [np.interp(tracking.times_s, tracking.times_s[known], axis) for axis in tracking.ball_m[known, :2].T]
        )
        play_m = 0.75 * ball_m + 0.25 * np.nanmean(tracking.people_m, axis=1)
        steady_m = gaussian_filter1d(play_m, rng.uniform(0.5, 1.0) / np.median(np.diff(tracking.times_s)), axis=0)
        position_m = (rng.normal(0, 1), -back_m, back_m * rng.uniform(0.2, 0.36))
        return Operator(position_m, rng.uniform(32, 62), steady_m * (1, 0.8))

    def view_of(self, aim_m: Floats, width: int = 1280, height: int = 720) -> View:
        target_m = (aim_m[0], aim_m[1], 0.0)
        focal_px = width * float(np.linalg.norm(np.subtract(target_m, self.position_m))) / self.span_m
        return View(self.position_m, target_m, focal_px, width, height)
