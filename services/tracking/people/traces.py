"""A tracklet placed on the pitch: where the person stood at each sighting, and how well that is known."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from touchline.services.tracking.camera.views import View
from touchline.services.tracking.state import Sightings, Tracklet
from touchline.shared.arrays import Flags, Floats
from touchline.shared.geometry import boxes
from touchline.shared.geometry.camera import Camera, on_grass

# One standard deviation of a box's centre across the picture, and of its lower edge.
EDGE_ERROR_PX = 0.7
ACROSS_ERROR_HEIGHTS = 0.025
BOTTOM_ERROR_HEIGHTS = 0.02
# The box ends at the nearest foot; the body's centre is a little beyond it.
BEYOND_NEAR_FOOT_M = 0.12
OVERHANG_S = 0.16
"""Searches are about this far apart, so someone may be in view for this long before the first and after the last."""


@dataclass(frozen=True)
class Placed:
    points_m: Floats
    covariances: Floats
    heights_m: Floats
    half_widths_m: Floats
    side_on: Floats
    """1 where x runs straight across the picture, so that the box's width is the body's extent in x; 0 end on."""
    inside_picture: bool


@dataclass(frozen=True)
class Trace:
    camera: int
    tracklet: Tracklet
    sightings: Sightings
    """As the view's reference frame shows them."""
    placed: Placed | None

    @property
    def times_s(self) -> Floats:
        return self.sightings.times_s

    @cached_property
    def height_px(self) -> float:
        return float(np.median(boxes.heights(self.sightings.boxes)))

    @cached_property
    def length_px(self) -> float:
        """From head to foot, even if they are lying down."""
        return float(np.median(boxes.sizes(self.sightings.boxes).max(1)))

    def covers(self, times_s: Floats) -> Flags:
        return np.asarray((times_s >= self.times_s[0] - OVERHANG_S) & (times_s <= self.times_s[-1] + OVERHANG_S))

    def at(self, times_s: Floats, values: Floats) -> Floats:
        """`values`, which has a row for each sighting, at other times."""
        return np.column_stack([np.interp(times_s, self.times_s, column) for column in values.T])

    def boxes_at(self, times_s: Floats) -> Floats:
        overhang_s = (times_s - self.times_s[-1]).clip(0)[:, None]
        moved: Floats = self.at(times_s, self.sightings.boxes) + overhang_s * np.tile(self.tracklet.mean[2:], 2)
        return moved

    def kit(self, start_s: float, end_s: float) -> tuple[Floats, float]:
        """The kit in that time, from sightings that nobody overlaps, and how many there were."""
        clear = self.sightings.kits[(self.times_s >= start_s) & (self.times_s < end_s) & self.sightings.clear]
        return (np.median(clear, axis=0), len(clear)) if len(clear) else (self.tracklet.kit, 0.5)


def trace_of(view: View, tracklet: Tracklet) -> Trace | None:
    """The part of it that lies in the view's shot, if any."""
    if not view.frames:
        return None
    seen_s = tracklet.sightings.times_s
    raw = tracklet.sightings[(seen_s >= view.times_s[0]) & (seen_s <= view.times_s[-1])]
    if len(raw.times_s) == 0:
        return None
    steady = view.steadied(raw.times_s, raw.boxes)
    placed = place(view.camera, steady, raw.boxes, raw.clear, view.player_height_m) if view.camera else None
    return Trace(view.index, tracklet, replace(raw, boxes=steady), placed)


def place(camera: Camera, steady: Floats, raw: Floats, clear: Flags, player_height_m: float) -> Placed:
    """`raw` are the same boxes in their own frames, where the picture's edges cut them."""
    (wide_px, tall_px), feet = boxes.sizes(steady).T, boxes.feet(steady)
    left_px, _, right_px, bottom_px = camera.bars_px
    rooms_px = np.column_stack(
        [raw[:, 0] - left_px, camera.width - right_px - raw[:, 2], camera.height - bottom_px - raw[:, 3]]
    )
    cut_below = rooms_px[:, 2] < 2
    if cut_below.any():
        under_head = camera.at_height(feet - tall_px[:, None] * (0, 1), player_height_m)
        feet[cut_below, 1] = np.maximum(camera.project(on_grass(under_head))[:, 1], feet[:, 1])[cut_below]
    rough = camera.at_height(feet)
    upright_px = camera.project(on_grass(rough, player_height_m)) - feet
    # Away from the picture's middle people lean, which moves the box's centre off their feet.
    feet[:, 0] -= upright_px[:, 0] / 2
    points = camera.at_height(feet)[:, :2]
    away = points - camera.position_m[:2]
    away /= np.linalg.norm(away, axis=1, keepdims=True)

    expected_px = np.maximum(-upright_px[:, 1], 1.0)
    heights_m = tall_px / expected_px * player_height_m
    # A box that is shorter than its neighbours in time has hidden feet, so its lower edge says little.
    short_px = (0.92 * np.median(heights_m) - heights_m).clip(0) / player_height_m * expected_px
    cut_aside = rooms_px[:, :2].min(1) < 2
    errors_px = np.column_stack([ACROSS_ERROR_HEIGHTS + 0.15 * cut_aside, BOTTOM_ERROR_HEIGHTS + 0.1 * cut_below])
    errors_px = np.hypot(errors_px * expected_px[:, None] * (2 - clear[:, None]), EDGE_ERROR_PX)
    errors_px[:, 1] += 2 * short_px
    per_pixel = camera.metres_per_pixel(feet)
    spread = per_pixel * errors_px[:, None, :]
    across_m = np.abs(per_pixel[:, 0, 0] * away[:, 1] - per_pixel[:, 1, 0] * away[:, 0])
    return Placed(
        points + away * BEYOND_NEAR_FOOT_M,
        spread @ spread.transpose(0, 2, 1),
        heights_m,
        (wide_px - 0.4 * np.abs(upright_px[:, 0])).clip(1) * across_m / 2,
        away[:, 1] ** 2,
        bool((rooms_px[-1] * (1, 1, 2)).min() > 0.5 * tall_px[-1]),
    )
