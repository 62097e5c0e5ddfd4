"""Reads wearables' positions and headings onto the pitch, and matches them with the video's tracks."""

import unicodedata
from collections import Counter, defaultdict
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
from scipy.optimize import linear_sum_assignment

from touchline.errors import InputError
from touchline.shared.arrays import Floats
from touchline.shared.geometry import bearings
from touchline.shared.platform import tables
from touchline.v1.archive_pb2 import Window
from touchline.v1.football_pb2 import Pitch

SENSOR_COLUMNS = ("time_s", "player", "latitude", "longitude", "heading")
CORNERS = {"near left": (-1, -1), "near right": (1, -1), "far right": (1, 1), "far left": (-1, 1)}
METRES_PER_DEGREE = 111_200.0
WORST_SIDE_SHARE = 0.2
SAME_PLAYER_M = 2.5
CLEAR_OF_RIVAL_M = 0.7
LONGEST_STEP_S = 0.5
MOST_WEARERS = 60


@dataclass(frozen=True)
class Ground:
    origin_deg: Floats
    homography: Floats
    """From metres east and north of the origin to the pitch."""

    def to_pitch(self, degrees: Floats, ahead_m: Floats | float = 0.0) -> Floats:
        return np.asarray(
            cv2.perspectiveTransform((_east_north_m(degrees, self.origin_deg) + ahead_m)[None], self.homography)[0],
            float,
        )


def _east_north_m(degrees: Floats, origin_deg: Floats) -> Floats:
    north, east = bearings.apart_deg(degrees, origin_deg).T
    return np.column_stack([east * np.cos(np.radians(origin_deg[0])) * METRES_PER_DEGREE, north * METRES_PER_DEGREE])


def _place_deg(path: Path, line: int, latitude: str, longitude: str) -> tuple[float, float]:
    place = tables.number_in(path, line, "latitude", latitude), tables.number_in(path, line, "longitude", longitude)
    if abs(place[0]) > 90 or abs(place[1]) > 180:
        raise InputError(f"{path}, line {line}: latitude and longitude must be in decimal degrees.")
    return place


def read_corners(path: Path, pitch: Pitch) -> Ground:
    given = [
        (" ".join(name.lower().replace("-", " ").replace("_", " ").split()), _place_deg(path, line, *place))
        for line, (name, *place) in tables.named_rows(path, ("corner", "latitude", "longitude"))
    ]
    if sorted(name for name, _ in given) != sorted(CORNERS):
        raise InputError(f"{path} must have one row for each corner as the camera sees it: {', '.join(CORNERS)}.")
    degrees = np.array([dict(given)[name] for name in CORNERS])
    on_earth_m, on_pitch_m = (
        _east_north_m(degrees, degrees[0]),
        np.array(list(CORNERS.values())) * (pitch.length_m / 2, pitch.width_m / 2),
    )
    sides_m, true_m = (np.linalg.norm(np.roll(points, -1, 0) - points, axis=1) for points in (on_earth_m, on_pitch_m))
    if (np.abs(sides_m / true_m - 1) > WORST_SIDE_SHARE).any() or cv2.contourArea(
        on_earth_m.astype(np.float32), True
    ) < 0:
        raise InputError(
            f"The corners in {path} make sides of {', '.join(f'{side:.0f}' for side in sides_m)} m, which is "
            "not this pitch seen from its near side. "
            "Are two corners swapped, or latitude and longitude?"
        )
    return Ground(
        degrees[0],
        np.asarray(cv2.getPerspectiveTransform(on_earth_m.astype(np.float32), on_pitch_m.astype(np.float32)), float),
    )


def read_sensors(path: Path, ground: Ground, offset_s: float) -> list[Floats]:
    """For each wearer, rows of the video's time, x, y, and the cosine and sine of the facing."""
    readings = defaultdict(list)
    for line, (time_s, player, latitude, longitude, heading) in tables.named_rows(path, SENSOR_COLUMNS):
        # A sensor that has lost its satellites leaves these empty.
        if latitude and longitude and heading:
            when_s, turn_deg = (
                tables.number_in(path, line, "time_s", time_s),
                tables.number_in(path, line, "heading", heading),
            )
            if not player:
                raise InputError(f"{path}, line {line}: player is empty.")
            readings[unicodedata.normalize("NFKC", player).casefold()].append(
                (when_s + offset_s, *_place_deg(path, line, latitude, longitude), turn_deg)
            )
            if len(readings) > MOST_WEARERS:
                raise InputError(f"{path} names more than {MOST_WEARERS} players, which is the limit.")
    if not readings:
        raise InputError(f"{path} has no readings.")
    wearers = []
    for player in sorted(readings):
        table = np.array(sorted(readings[player]))
        here_m, turns = ground.to_pitch(table[:, 1:3]), np.radians(table[:, 3])
        # A heading is clockwise from north.
        ahead = ground.to_pitch(table[:, 1:3], np.column_stack([np.sin(turns), np.cos(turns)])) - here_m
        wearers.append(np.column_stack([table[:, 0], here_m, ahead]))
    return wearers


def reading_at(wearer: Floats, times_s: Floats) -> Floats:
    """x, y and the facing in degrees; NaN where the sensor has no reading near that time."""
    first, last = np.searchsorted(wearer[:, 0], (times_s[0], times_s[-1]))
    near = wearer[max(first - 1, 0) : last + 1]
    x_m, y_m, cos, sin = (np.interp(times_s, near[:, 0], column) for column in near[:, 1:].T)
    silent = np.abs(times_s[:, None] - near[:, 0]).min(1) > LONGEST_STEP_S / 2
    return np.where(silent[:, None], np.nan, np.column_stack([x_m, y_m, np.degrees(np.arctan2(sin, cos))]))


def matched(window: Window, wearers: list[Floats]) -> dict[str, int]:
    """Which wearer each track is. Where two people are too close to tell apart, neither is used."""
    tracks = [track for track in window.people if track.x_m]
    if not tracks:
        return {}
    worn = np.array([reading_at(wearer, np.array(window.times_s))[:, :2] for wearer in wearers])
    apart_m = np.linalg.norm(
        np.array([np.transpose([track.x_m, track.y_m]) for track in tracks])[:, None] - worn, axis=-1
    )
    both = np.isfinite(apart_m).sum(-1)
    costs = np.where(both > len(window.times_s) / 2, np.nansum(apart_m, -1) / both.clip(1), 1e3)
    pairs = [
        (int(row), int(column))
        for row, column in zip(*linear_sum_assignment(costs.clip(0, 2 * SAME_PLAYER_M)), strict=True)
    ]
    rivals = Counter(
        column for _, column in pairs for cost in costs[:, column] if cost < costs[:, column].min() + CLEAR_OF_RIVAL_M
    )
    return {
        tracks[row].id: column
        for row, column in pairs
        if costs[row, column] == costs[:, column].min() < SAME_PLAYER_M and rivals[column] == 1
    }
