"""The pixels that calibration works in: from the middle of the picture inside its bars, as if that were 1280 wide."""

from dataclasses import dataclass

import numpy as np

from touchline.shared.arrays import Floats
from touchline.shared.geometry.calibration.paint import Solution
from touchline.shared.geometry.camera import Camera, bars_of
from touchline.v1 import setup_pb2

MISFIT_M = 0.08
"""Lines are not painted, nor lenses made, exactly as the model has them."""


@dataclass(frozen=True)
class Framing:
    source: setup_pb2.Camera
    shown_px: Floats
    centre_px: Floats
    zoom: float

    @staticmethod
    def of(source: setup_pb2.Camera) -> "Framing":
        bars_px = np.reshape(bars_of(source), (2, 2))
        shown_px = np.array([source.width, source.height]) - bars_px.sum(0)
        return Framing(source, shown_px, bars_px[0] + shown_px / 2, float((shown_px / (1280, 720)).max()))

    @property
    def matrix(self) -> Floats:
        """From the picture's own pixels."""
        return np.vstack([np.column_stack([np.eye(2), -self.centre_px]) / self.zoom, (0, 0, 1)])

    @property
    def half_diagonal_px(self) -> float:
        return float(np.hypot(self.source.width, self.source.height)) / 2 / self.zoom

    def centred(self, pixels: Floats) -> Floats:
        return (pixels - self.centre_px) / self.zoom

    def camera(self, solution: Solution, index: int) -> Camera:
        parameters, source = solution.parameters(index, self.centre_px, self.zoom), self.source
        return Camera(parameters, source.width, source.height, misfit_m=MISFIT_M, bars_px=bars_of(source))
