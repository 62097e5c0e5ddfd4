"""Scores a fitted camera by how much of the model's lines have paint under them.

Stray points, such as the edge of a board or of a caption, cost a right fit nothing. A wrong fit draws lines across
bare grass, and that is what it loses by.
"""

from dataclasses import dataclass

import numpy as np

from touchline.shared.arrays import Flags, Floats, Ints
from touchline.shared.geometry.calibration.model import LINES, Model
from touchline.shared.geometry.camera import Camera

PAINT_WITHIN_PX = 26.0
"""In a picture 1280 wide. Points of paint come about every 18 px along a line."""
SHORTEST_LINE_PX = 45.0
RENAMED_WITHIN_PX = 12.0


@dataclass(frozen=True)
class Coverage:
    """For each frame and each marking, its length in the picture."""

    drawn_px: Floats
    painted_px: Floats

    @property
    def share(self) -> float:
        """Long lines count by the root of their length, so that one touchline cannot outvote a whole penalty area."""
        weights = np.sqrt(self.drawn_px)
        return float((weights * self.painted_px / np.maximum(self.drawn_px, 1)).sum() / max(weights.sum(), 1e-6))

    @property
    def lines(self) -> Flags:
        """Which markings were plainly seen."""
        return np.asarray((self.painted_px > np.maximum(SHORTEST_LINE_PX, 0.4 * self.drawn_px)).any(0))

    @property
    def merit(self) -> float:
        """For choosing between fits of the same frames."""
        return float(np.sqrt(self.painted_px).sum()) * self.share


class ModelLines:
    def __init__(self, model: Model, size_m: Floats) -> None:
        self._steps_m, self._numbers = model.steps.at(size_m), model.step_lines

    def covered(self, camera: Camera, paint_px: Floats, names: Ints, zoom: float) -> tuple[Floats, Floats]:
        """Of one frame, with the paint that lies on its marking: each marking's drawn and painted length."""
        shown = camera.shows(self._steps_m.mean(1))
        ends_px, numbers = camera.project(self._steps_m[shown]) / zoom, self._numbers[shown]
        lengths_px = np.linalg.norm(ends_px[:, 1] - ends_px[:, 0], axis=1)
        away_px = np.linalg.norm(ends_px.mean(1)[:, None] - paint_px / zoom, axis=2)
        painted = ((away_px < PAINT_WITHIN_PX + lengths_px[:, None] / 2) & (numbers[:, None] == names)).any(1)
        own = numbers[:, None] == np.arange(LINES)
        return lengths_px @ own, (lengths_px * painted) @ own

    def named(self, camera: Camera, paint_px: Floats, names: Ints, zoom: float) -> Ints:
        """Paint that lies on one of this camera's lines and far from its own takes that line's name."""
        shown = camera.shows(self._steps_m.mean(1))
        if not shown.any():
            return names
        (starts_px, ends_px), numbers = camera.project(self._steps_m[shown]).swapaxes(0, 1), self._numbers[shown]
        steps_px, offsets_px = ends_px - starts_px, paint_px[:, None] - starts_px
        along = ((offsets_px * steps_px).sum(-1) / np.maximum((steps_px**2).sum(-1), 1e-6)).clip(0, 1)
        away_px = np.linalg.norm(offsets_px - along[..., None] * steps_px, axis=-1) / zoom
        from_own_px = np.where(numbers == names[:, None], away_px, np.inf).min(1)
        misnamed = (away_px.min(1) < RENAMED_WITHIN_PX) & (from_own_px > 3 * RENAMED_WITHIN_PX)
        return np.where(misnamed, numbers[away_px.argmin(1)], names)
