"""What the picture gives calibration: points on the painted lines, and its own motion."""

from collections.abc import Sequence
from dataclasses import dataclass, fields, replace

import numpy as np

from touchline.shared.arrays import Floats, Ints, rows, store
from touchline.v1.pipeline_pb2 import Frame


@dataclass(frozen=True)
class PitchSighting:
    paint_px: Floats
    markings: Ints
    """For each point of paint, the number of the marking that it seems to lie on."""
    places_px: Floats
    places_m: Floats
    """Roughly where on the pitch each of those pixels is."""

    @staticmethod
    def empty() -> "PitchSighting":
        return PitchSighting(np.zeros((0, 2)), np.zeros(0, np.int64), np.zeros((0, 2)), np.zeros((0, 2)))

    @staticmethod
    def of(frame: Frame) -> "PitchSighting":
        paint, places = rows(frame.paint, 3), rows(frame.places, 4)
        return PitchSighting(paint[:, :2], paint[:, 2].astype(np.int64), places[:, :2], places[:, 2:])

    @staticmethod
    def joined(parts: Sequence["PitchSighting"]) -> "PitchSighting":
        return PitchSighting(*(np.concatenate([getattr(part, one.name) for part in parts]) for one in fields(parts[0])))

    def write_to(self, frame: Frame) -> Frame:
        store(frame.paint, np.column_stack([self.paint_px, self.markings]))
        store(frame.places, np.hstack([self.places_px, self.places_m]))
        return frame

    def mapped(self, zoom: float, shift_px: Floats) -> "PitchSighting":
        return replace(self, paint_px=self.paint_px * zoom + shift_px, places_px=self.places_px * zoom + shift_px)
