"""Fits a camera to someone's clicks on one frame: points of the pitch, or anywhere on its straight lines."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import product

import numpy as np

from touchline.errors import InputError
from touchline.shared.arrays import Flags, Floats, Ints
from touchline.shared.geometry.calibration import paint, stands
from touchline.shared.geometry.calibration.fit import Fit
from touchline.shared.geometry.calibration.framing import Framing
from touchline.shared.geometry.calibration.model import LINES, model_of
from touchline.shared.geometry.calibration.paint import Bundle, Evidence, Solution
from touchline.shared.geometry.calibration.sightings import PitchSighting
from touchline.shared.geometry.calibration.stands import Stand
from touchline.shared.geometry.camera import on_grass
from touchline.v1 import setup_pb2
from touchline.v1.football_pb2 import Pitch

AGREE_PX = 7.0
"""In a picture 1280 wide."""
SPARE_NUMBERS = 10
"""A wrong click is named only if the others give this many numbers, which is three more than the camera needs."""
ROUGH_TO_FINE_PX = (400.0, 200.0, 100.0, *paint.COARSE_TO_FINE_PX[:7], 8.0, 8.0, 8.0)
FURTHEST_OUTSIDE_M = 15.0
_TYPICAL_STANDS = [
    np.array([x * 0.6, y * 0.7, z]) for x, y in product((-1, 0, 1), repeat=2) if x or y for z in (3.0, 15.0)
]
"""In the pitch's length and width, and metres up."""


@dataclass(frozen=True)
class OnLines:
    """Each pixel lies on a line of one x, or of one y. A clicked point is on one of each."""

    pixels: Floats
    axes: Ints
    values_m: Floats

    @staticmethod
    def of(clicks: Sequence[setup_pb2.Click]) -> "OnLines":
        rows = [
            (click.u_px, click.v_px, axis, getattr(click, name))
            for click in clicks
            for axis, name in enumerate(("x_m", "y_m"))
            if click.HasField(name)  # type: ignore[arg-type]
        ]
        return OnLines.from_rows(np.array(rows, float).reshape(-1, 4))

    @staticmethod
    def from_rows(rows: Floats) -> "OnLines":
        return OnLines(rows[:, :2], rows[:, 2].astype(np.int64), rows[:, 3])

    def rows(self) -> Floats:
        return np.column_stack([self.pixels, self.axes, self.values_m])

    def lines_m(self) -> Floats:
        """Two points of each."""
        ends_m, own = np.zeros((len(self.axes), 2, 3)), np.arange(len(self.axes))
        ends_m[own, :, self.axes], ends_m[own, 1, 1 - self.axes] = self.values_m[:, None], 10.0
        return ends_m

    def places_m(self) -> Floats:
        """Rough, for a first guess. A click on a line is put at the middle of the others' values across it."""
        middles_m = [self.values_m[self.axes == axis].mean() if axis in self.axes else 0.0 for axis in (0, 1)]
        places_m = np.tile(middles_m, (len(self.axes), 1))
        for row, (axis, value_m) in enumerate(zip(self.axes, self.values_m, strict=True)):
            places_m[(self.pixels == self.pixels[row]).all(1), axis] = value_m
        return places_m


def _evidence(on_lines: OnLines, framing: Framing) -> Evidence:
    count, none = len(on_lines.axes), np.zeros(0, np.int64)
    seen = replace(PitchSighting.empty(), paint_px=framing.centred(on_lines.pixels), markings=LINES + np.arange(count))
    no_links = np.zeros((0, 2))
    return Evidence(
        np.zeros(count, np.int64),
        none,
        seen,
        none,
        no_links,
        no_links,
        framing.half_diagonal_px,
        clicked_lines=on_lines.lines_m(),
    )


def solved(on_lines: OnLines, framing: Framing, pitch: Pitch, near: Solution | None = None) -> tuple[Solution, Stand]:
    """The best of several starts, or the one from `near`."""
    evidence, places_m, tries = _evidence(on_lines, framing), on_lines.places_m(), []
    typical_m = [place * (pitch.length_m, pitch.width_m, 1) for place in _TYPICAL_STANDS]
    positions_m = (
        [near.stand[stands.POSITION]]
        if near
        else [*stands.guessed_positions(evidence.seen.paint_px, places_m), *typical_m]
    )
    for position_m in positions_m:
        prior = Stand.around(position_m, np.array([60.0, 60.0, 20.0]), 0.0, 0.15, pitch)
        pose = near.poses[0] if near else stands.aimed_pose(evidence.seen.paint_px, on_grass(places_m), position_m)
        fitted = Bundle(evidence, model_of(pitch), prior).refine(Solution(pose[None], prior.mean), ROUGH_TO_FINE_PX)
        tries.append((_cost(fitted, on_lines, framing, pitch), fitted, prior))
        if tries[-1][0] < len(on_lines.axes) * (AGREE_PX / 4) ** 2:
            break
    return min(tries, key=lambda tried: tried[0])[1:]


def _cost(fitted: Solution, on_lines: OnLines, framing: Framing, pitch: Pitch) -> float:
    """A line also runs on behind the camera and beyond the pitch, where nobody clicks."""
    assert fitted.misses_px is not None
    camera = framing.camera(fitted, 0)
    beyond_m = np.abs(camera.at_height(on_lines.pixels)[:, :2]) - (pitch.length_m / 2, pitch.width_m / 2)
    astray = (beyond_m.max(1) > FURTHEST_OUTSIDE_M) | (camera.rotation[1, 2] > 0)
    return float((np.where(astray, 3 * AGREE_PX, fitted.misses_px.clip(0, 3 * AGREE_PX)) ** 2).sum())


def _agrees(fitted: Solution, on_lines: OnLines, framing: Framing, pitch: Pitch) -> bool:
    assert fitted.misses_px is not None
    return bool(
        fitted.misses_px.max() < AGREE_PX
        and _cost(fitted, on_lines, framing, pitch) < (3 * AGREE_PX) ** 2 + len(fitted.misses_px) * AGREE_PX**2 / 4
    )


def believed(clicks: Sequence[setup_pb2.Click], framing: Framing, pitch: Pitch, name: str) -> tuple[Solution, Flags]:
    """The camera, and which clicks it rests on. One is left out only if it alone explains a disagreement."""
    whole, _ = solved(on_lines := OnLines.of(clicks), framing, pitch)
    if _agrees(whole, on_lines, framing, pitch):
        return whole, np.ones(len(clicks), bool)
    mended = []
    for index in range(len(clicks)):
        rest = OnLines.of([*clicks[:index], *clicks[index + 1 :]])
        if len(rest.axes) >= SPARE_NUMBERS and _agrees(
            fitted := solved(rest, framing, pitch, whole)[0], rest, framing, pitch
        ):
            mended.append((fitted, np.arange(len(clicks)) != index))
    if len(mended) != 1:
        raise InputError(
            f"{name}: the landmarks disagree, and which is wrong cannot be told. Check that each names the right place "
            f"on a {pitch.length_m:g} x {pitch.width_m:g} m pitch, with x to the right and y away from the main camera."
        )
    return mended[0]


def fit_clicks(frame: setup_pb2.ClickedFrame, source: setup_pb2.Camera, pitch: Pitch, name: str) -> Fit:
    framing, clicks = Framing.of(source), list(frame.clicks)
    on_lines = OnLines.of(clicks)
    if min(len(np.unique(on_lines.values_m[on_lines.axes == axis])) for axis in (0, 1)) < 2:
        raise InputError(f"{name}: the clicks must lie on at least two lines across the pitch, and two along it.")
    solution, used = believed(clicks, framing, pitch, name)
    camera = replace(framing.camera(solution, 0), error_factor=solution.error_factor(0, 0))
    misses_m = np.array([_miss_m(camera.at_height(np.array([click.u_px, click.v_px])), click) for click in clicks])
    notes = [f"{name}: {used.sum()} clicks at {frame.time_s:g} s fit, with the camera {camera.position_m[2]:.1f} m up."]
    notes += [
        f"{name}: {clicks[index].name or f'click {index + 1}'} is {misses_m[index]:.1f} m off and was left out."
        for index in np.flatnonzero(~used)
    ]
    return Fit(camera, used, misses_m, notes)


def _miss_m(place_m: Floats, click: setup_pb2.Click) -> float:
    return float(
        np.hypot((place_m[0] - click.x_m) * click.HasField("x_m"), (place_m[1] - click.y_m) * click.HasField("y_m"))
    )
