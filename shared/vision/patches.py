"""Cuts a turned square out of a picture, and maps what is found in it back."""

from dataclasses import dataclass

import cv2
import numpy as np

from touchline.shared.arrays import Floats, Picture


@dataclass(frozen=True)
class Patch:
    centre: Floats
    side_px: float
    turn_rad: float = 0.0
    """Clockwise, from the picture's right to the patch's right."""

    @staticmethod
    def standing_on(centre: Floats, up: Floats, side_px: float) -> "Patch":
        return Patch(centre, side_px, float(np.arctan2(up[0], -up[1])))

    @property
    def axes(self) -> Floats:
        """Rows: the patch's right and its down, as directions in the picture."""
        cos, sin = np.cos(self.turn_rad), np.sin(self.turn_rad)
        return np.array([[cos, sin], [-sin, cos]])

    def to_picture(self, shares: Floats) -> Floats:
        """From 0 to 1 across and down the patch."""
        return np.asarray((shares - 0.5) * self.side_px @ self.axes + self.centre)

    def to_shares(self, pixels: Floats) -> Floats:
        return np.asarray((pixels - self.centre) @ self.axes.T / self.side_px + 0.5)

    def cut(self, picture: Picture, size: int) -> Picture:
        # Sampling alone would skip pixels when the patch is much larger than its copy.
        drawn = size * int(np.clip(self.side_px // (1.5 * size) + 1, 1, 4))
        steps = self.axes.T * self.side_px / drawn
        matrix = np.column_stack([steps, self.to_picture(np.full(2, 0.5 / drawn)) - 0.5])
        way = cv2.WARP_INVERSE_MAP | (cv2.INTER_CUBIC if self.side_px < size / 2 else cv2.INTER_LINEAR)
        cut = cv2.warpAffine(picture, matrix, (drawn, drawn), flags=way)
        return np.asarray(cv2.resize(cut, (size, size), interpolation=cv2.INTER_AREA), np.uint8)

    def tensor(self, picture: Picture, size: int) -> Floats:
        """One RGB picture from 0 to 1, as the MediaPipe models take it."""
        return np.asarray(self.cut(picture, size)[None, ..., ::-1] / np.float32(255))
