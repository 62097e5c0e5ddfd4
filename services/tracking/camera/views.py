"""One camera's share of a window.

A moving camera's frames are all mapped onto one of them, the reference. Everything after that sees a camera that
stands still.
"""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np

from touchline.shared.arrays import Floats, Ints
from touchline.shared.football.pitch import PLAYER_HEIGHT_M
from touchline.shared.geometry import boxes
from touchline.shared.geometry.camera import Camera
from touchline.shared.observations import Frame


def _stays(frame: Frame) -> bool:
    return frame.motion is not None and np.array_equal(frame.motion.matrix, np.eye(3))


@dataclass(frozen=True)
class View:
    index: int
    camera: Camera | None
    frames: list[Frame]
    """One shot, from some seconds before the window to the end of the look-ahead."""
    samples: Ints
    """For each frame inside the window, its index into the window's times."""
    numbers: Ints
    warps: Floats | None = None
    """For each frame, the homography to the reference. None for a camera that stands still."""
    player_height_m: float = PLAYER_HEIGHT_M

    @cached_property
    def times_s(self) -> Floats:
        return np.array([frame.time_s for frame in self.frames])

    def shown_s(self, times_s: Floats) -> Floats:
        """The moment that each of those frames shows. A repeated frame shows an earlier one than its own."""
        repeats = [now.balls is None and _stays(before) for before, now in pairwise(self.frames)]
        fresh_s = self.times_s[~np.array([False, *repeats])]
        return np.asarray(fresh_s[(np.searchsorted(fresh_s, times_s + 1e-6) - 1).clip(0)])

    def steadied(self, times_s: Floats, edges: Floats, back: bool = False) -> Floats:
        """Boxes of those frames as the reference shows them, or `back` again. Further columns are kept."""
        if self.warps is None or len(edges) == 0:
            return edges
        warps = self.warps[np.searchsorted(self.times_s, times_s - 1e-6).clip(0, len(self.warps) - 1)]
        warps = np.linalg.inv(warps) if back else warps
        moved = np.einsum("nij,nj->ni", warps, np.column_stack([boxes.centres(edges), np.ones(len(edges))]))
        depths = np.maximum(moved[:, 2:], 0.05)
        centres = moved[:, :2] / depths
        stretch = (warps[:, [0, 1], [0, 1]] - centres * warps[:, 2, :2]) / depths
        halves = boxes.sizes(edges) * np.abs(stretch) / 2
        return np.column_stack([centres - halves, centres + halves, edges[:, 4:]])
