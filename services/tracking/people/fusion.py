"""Fuses one person's traces into a smooth path through the window, with its errors."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from touchline.services.tracking.camera.views import View
from touchline.services.tracking.people.identity import COASTING_S
from touchline.services.tracking.people.traces import OVERHANG_S, Placed, Trace
from touchline.services.tracking.state import Person
from touchline.shared.archive.tracks import Boxes, Path, Track, seen_in
from touchline.shared.arrays import Floats
from touchline.shared.geometry import kalman
from touchline.shared.geometry.camera import on_grass
from touchline.shared.limits import REACH_ERROR_M

AGILITY_MPS = 2.2
TOP_SPEED_MPS = 6.0
SMOOTHED_FROM_S = 1.0
# Part of a box's error stays the same from frame to frame, so smoothing does not remove it.
LASTING_ERROR_SHARE = 0.45
# How far a body reaches along x when its box cannot show that: standing, and more for each m/s along x.
STANDING_REACH_M = 0.2
REACH_PER_MPS = 0.04
# A box includes the arms, which do not count for offside.
BOX_REACH_SHARE = 0.88
# Someone hidden behind another player is carried on for this long, ever less surely.
HIDDEN_FOR_S = 2.0
HIDDEN_DRIFT_MPS = 1.3


def track_of(person: Person, traces: list[Trace], views: list[View], times_s: Floats) -> Track | None:
    """Also updates where the person was last seen. None if they are absent from the whole window."""
    shown = [own for view in views for own in _boxes_in(view, traces, times_s)]
    seen, total = seen_in(shown, times_s), sum(own.weight for own in shown)
    path, reaches_m = None, None
    if placed := [(t, t.placed) for t in traces if t.placed and t.times_s[-1] >= times_s[0] - SMOOTHED_FROM_S]:
        path, reaches_m = _smoothed(person, placed, views, times_s)
    elif person.place_m is not None and person.in_view and times_s[0] - person.seen_s < HIDDEN_FOR_S:
        path, reaches_m = _coasted(person, person.place_m, times_s), np.full(len(times_s), STANDING_REACH_M)
    if not shown and (path is None or np.isnan(path.places_m).all()):
        return None
    return Track(str(person.id), seen, [replace(own, weight=own.weight / total) for own in shown], path, reaches_m)


def _boxes_in(view: View, traces: list[Trace], times_s: Floats) -> Iterator[Boxes]:
    """Where two traces overlap in time, the first has those frames."""
    free = np.ones(len(view.samples), bool)
    for trace in (trace for trace in traces if trace.camera == view.index):
        covered = trace.covers(times_s[view.samples]) & free
        free &= ~covered
        if len(samples := view.samples[covered]):
            seen = np.abs(times_s[samples, None] - trace.times_s).min(1) <= OVERHANG_S
            precision = 1 / np.median(trace.placed.covariances[:, 0, 0]) if trace.placed else 1.0
            edges_px = view.steadied(times_s[samples], trace.boxes_at(times_s[samples]), back=True)
            yield Boxes(view.index, samples, view.numbers[covered], edges_px, seen, precision * len(samples))


def _coasted(person: Person, last_m: Floats, times_s: Floats) -> Path:
    away_s = np.where(times_s - person.seen_s < HIDDEN_FOR_S, times_s - person.seen_s, np.nan)
    errors_m = 0.3 + HIDDEN_DRIFT_MPS * away_s
    return Path(last_m + np.minimum(away_s, COASTING_S)[:, None] * person.velocity_mps, errors_m, errors_m)


def _smoothed(
    person: Person, traces: list[tuple[Trace, Placed]], views: list[View], times_s: Floats
) -> tuple[Path, Floats]:
    """Their path, and how far their body reaches along x."""
    when_s = np.concatenate([trace.times_s for trace, _ in traces])
    order = np.argsort(when_s, kind="stable")
    order = order[when_s[order] >= times_s[0] - SMOOTHED_FROM_S]
    points, noises, half_widths, side_on = (
        np.concatenate([getattr(placed, name) for _, placed in traces])[order]
        for name in ("points_m", "covariances", "half_widths_m", "side_on")
    )
    when_s = when_s[order]
    means, covariances = kalman.smooth(when_s, points, noises, AGILITY_MPS, TOP_SPEED_MPS)

    def at(values: Floats) -> Floats:
        return np.asarray(np.interp(times_s, when_s, values), float)

    last = max(int(np.searchsorted(when_s, times_s[-1], "right")) - 1, 0)
    person.place_m, person.velocity_mps = np.split(means[last], 2)
    person.seen_s = float(when_s[last])
    person.in_view = max(traces, key=lambda pair: pair[0].times_s[-1])[1].inside_picture

    after_s = (times_s - when_s[-1]).clip(0)
    present = (times_s >= when_s[0] - OVERHANG_S) & (after_s <= (HIDDEN_FOR_S if person.in_view else OVERHANG_S))
    places_m = (
        np.column_stack([at(means[:, 0]), at(means[:, 1])]) + np.minimum(after_s, COASTING_S)[:, None] * means[-1, 2:]
    )
    unseen_m = HIDDEN_DRIFT_MPS * (np.abs(times_s[:, None] - when_s).min(1) - OVERHANG_S / 2).clip(0)
    spread = covariances + LASTING_ERROR_SHARE**2 * np.median(noises, axis=0)
    side = at(side_on)
    usual_reach_m = STANDING_REACH_M + REACH_PER_MPS * np.abs(at(means[:, 2]))
    calibration = views[traces[0][0].camera].camera
    assert calibration is not None
    calibration_m = np.linalg.norm(calibration.ground_errors_m(on_grass(means[last : last + 1])), axis=-1).max()
    reaches_m = 0.7 * side * BOX_REACH_SHARE * at(half_widths) + (1 - 0.7 * side) * usual_reach_m
    x_errors_m = np.sqrt(at(spread[:, 0, 0]) + unseen_m**2 + REACH_ERROR_M**2 + calibration.misfit_m**2)
    errors_m = np.sqrt(at(np.linalg.eigvalsh(spread)[:, 1]) + unseen_m**2 + calibration_m**2)
    for values in (places_m, reaches_m, x_errors_m, errors_m):
        values[~present] = np.nan
    return Path(places_m, errors_m, x_errors_m), reaches_m
