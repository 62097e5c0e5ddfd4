"""Splits the ball's path in one picture into smooth pieces. Kicks and bounces lie between them."""

from dataclasses import dataclass

import numpy as np
from scipy.special import logit

from touchline.services.tracking.ball.ball_chain import LONGEST_LINK_S, Chain
from touchline.shared.arrays import Floats
from touchline.shared.football.pitch import BALL_RADIUS_M
from touchline.shared.geometry.camera import Camera

CENTRE_ERROR_PX = 0.5
CENTRE_ERROR_DIAMETERS = 0.09
# Gravity and perspective bend a free ball's path by about this much; a kick bends it far more.
FREE_ACCELERATION_MPS2 = 7.0
PIECE_COST = 28.0
SKIP_COST = 14.0
FAINT_ODDS = 4.0
"""Three sightings that score 0.8 add up to these log-odds."""
GAP_COST_PER_S = 25.0
FREE_GAP_S = 0.2
FEWEST_SIGHTINGS = 3
FAST_DIAMETERS_PER_S = 20.0
WORST_JITTER_S = 0.02


@dataclass(frozen=True)
class Piece:
    """A parabola in time through the picture, with the lens's bending taken out."""

    chain: Chain
    coefficients: Floats
    """Rows: the position at `start_s`, the velocity, and half the acceleration."""
    covariance: Floats
    px_per_m: float
    error_px: float

    @property
    def start_s(self) -> float:
        return float(self.chain.times_s[0])

    @property
    def end_s(self) -> float:
        return float(self.chain.times_s[-1])

    @property
    def is_faint(self) -> bool:
        """A few doubtful sightings lie on some parabola wherever they are."""
        return bool(len(self.chain.scores) * logit(np.median(self.chain.scores).clip(0.6, 0.99)) < FAINT_ODDS)

    def at(self, times_s: Floats | float) -> Floats:
        return np.asarray(np.asarray(times_s - self.start_s)[..., None] ** np.arange(3) @ self.coefficients)

    def velocity_mps(self, time_s: float) -> tuple[Floats, float]:
        """Across and down the picture, and one standard deviation of either."""
        slope = np.array([0.0, 1.0, 2 * (time_s - self.start_s)]) / self.px_per_m
        return slope @ self.coefficients, float(np.sqrt(slope @ self.covariance @ slope))


def straighten(camera: Camera | None, pixels: Floats) -> Floats:
    return pixels if camera is None else camera.lens.to_plane(pixels) * camera.lens.focal_px


def bend(camera: Camera | None, straight: Floats) -> Floats:
    return straight if camera is None else camera.lens.to_pixels(straight / camera.lens.focal_px)


def _jitter_px(chain: Chain) -> Floats:
    """How far each sighting is moved by its frame's time being untrue, as it is where the frame rate was changed.

    The error in time is measured from how unevenly the fast sightings are spaced along their path.
    """
    times_s, centres = chain.times_s, chain.centres
    if len(times_s) < 3:
        return np.zeros(len(times_s))
    steps, spans_s = centres[2:] - centres[:-2], times_s[2:] - times_s[:-2]
    speeds = np.hypot(*steps.T) / spans_s
    shares = ((centres[1:-1] - centres[:-2]) * steps).sum(1) / np.maximum((steps**2).sum(1), 1e-6)
    late_s = shares * spans_s - np.diff(times_s)[:-1]
    fast = (speeds > FAST_DIAMETERS_PER_S * chain.sizes_px[1:-1]) & (spans_s < 0.15)
    jitter_s = min(np.percentile(np.abs(late_s[fast]), 60), WORST_JITTER_S) if fast.sum() > 5 else 0.0
    return np.asarray(np.pad(speeds, 1, "edge") * jitter_s)


def split(chain: Chain, camera: Camera | None) -> list[Piece]:
    """The cheapest partition, where each piece costs its misfit plus a fixed price."""
    times_s, points, count = chain.times_s, straighten(camera, chain.centres), len(chain.times_s)
    errors_px = np.hypot(np.hypot(CENTRE_ERROR_PX, CENTRE_ERROR_DIAMETERS * chain.sizes_px), _jitter_px(chain))
    px_per_m = chain.sizes_px / (2 * BALL_RADIUS_M)
    best = np.append(0.0, np.full(count, np.inf))
    breaks = np.append(np.flatnonzero(np.diff(times_s) > LONGEST_LINK_S) + 1, count)
    origin, fitted = np.zeros(count + 1, int), {}
    gap_costs = GAP_COST_PER_S * np.cumsum((np.diff(times_s, prepend=times_s[:1]) - FREE_GAP_S).clip(0))
    for first in range(count):
        if best[first] + SKIP_COST < best[first + 1]:
            best[first + 1], origin[first + 1] = best[first] + SKIP_COST, first
        stop = breaks[np.searchsorted(breaks, first, "right")]
        if stop - first < FEWEST_SIGHTINGS:
            continue
        weights = 1 / errors_px[first:stop, None]
        design = (times_s[first:stop, None] - times_s[first]) ** np.arange(3) * weights
        offsets = (points[first:stop] - points[first]) * weights
        normal = np.cumsum(design[:, :, None] * design[:, None], 0)[FEWEST_SIGHTINGS - 1 :]
        normal[:, 2, 2] += (2 / (FREE_ACCELERATION_MPS2 * px_per_m[first])) ** 2
        right = np.cumsum(design[:, :, None] * offsets[:, None], 0)[FEWEST_SIGHTINGS - 1 :]
        solved = np.linalg.solve(normal, right)
        misfit = np.cumsum((offsets**2).sum(1))[FEWEST_SIGHTINGS - 1 :] - (solved * right).sum((1, 2))
        stops = np.arange(first + FEWEST_SIGHTINGS, stop + 1)
        misfit += gap_costs[stops - 1] - gap_costs[first]
        better = best[first] + misfit + PIECE_COST < best[stops]
        best[stops[better]], origin[stops[better]] = (best[first] + misfit + PIECE_COST)[better], first
        fitted[first] = solved, normal
    pieces, stop = [], count
    while stop:
        first = origin[stop]
        if stop - first >= FEWEST_SIGHTINGS:
            solved, normal = (values[stop - first - FEWEST_SIGHTINGS] for values in fitted[first])
            solved[0] += points[first]
            part = Chain(times_s[first:stop], chain.boxes[first:stop])
            scale, error_px = (float(np.median(values[first:stop])) for values in (px_per_m, errors_px))
            pieces.append(Piece(part, solved, np.linalg.inv(normal), scale, error_px))
        stop = first
    return pieces[::-1]
