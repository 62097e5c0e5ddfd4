"""How the whole picture moves from one frame to the next."""

from dataclasses import dataclass

import numpy as np

from touchline.shared.arrays import Floats


@dataclass(frozen=True)
class Motion:
    matrix: Floats
    """3 x 3, from the earlier frame's pixels to the later one's."""
    middle_px: Floats
    spread_px: Floats
    """Of the features that showed it."""

    def moved(self, points_px: Floats) -> Floats:
        return np.asarray(points_px @ self.matrix[:2, :2].T + self.matrix[:2, 2])

    def moved_boxes(self, rows: Floats) -> Floats:
        """Columns after the four edges are kept."""
        return np.column_stack([self.moved(rows[:, :4].reshape(-1, 2)).reshape(-1, 4), rows[:, 4:]])

    def shifted(self, corner_px: Floats) -> "Motion":
        """In a larger picture, in which this one begins at that corner."""
        matrix = self.matrix.copy()
        matrix[:2, 2] = self.moved(-corner_px) + corner_px
        return Motion(matrix, self.middle_px + corner_px, self.spread_px)
