"""The markings and the goals' frames, as they lie on a pitch of any length and width."""

from copy import copy
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

import numpy as np

from touchline.shared.arrays import Flags, Floats, Ints
from touchline.shared.football.formats import sizes_of
from touchline.shared.football.markings import COUNT, FRAME_PARTS, goal_frames, markings
from touchline.shared.geometry.camera import on_grass
from touchline.v1.football_pb2 import Pitch

LINES = COUNT + FRAME_PARTS
STEP_M = 1.0
FRAME_STEP_M = 0.6


@dataclass(frozen=True)
class Stretching:
    """Places that move in proportion to the pitch's length and width."""

    fixed_m: Floats
    per_size: Floats
    """Its last axis is for the length and the width."""

    @staticmethod
    def between(usual_m: Floats, longer_m: Floats, wider_m: Floats, size_m: Floats) -> "Stretching":
        """From where they are on a pitch of that size, on one a metre longer, and on one a metre wider."""
        per_size = np.stack([longer_m - usual_m, wider_m - usual_m], -1)
        return Stretching(usual_m - per_size @ size_m, per_size)

    def at(self, size_m: Floats) -> Floats:
        return self.fixed_m + self.per_size @ size_m


@dataclass(frozen=True)
class Model:
    ends: Stretching
    """Of each straight line. For an arc, both are its centre."""
    is_arc: Flags
    exists: Flags
    radius_m: float
    least_size_m: Floats
    """The length and width that its penalty areas take up."""
    steps: Stretching
    """The two ends of each short step along any line."""
    step_lines: Ints

    @property
    def runs_across(self) -> Flags:
        """Parallel to the goal lines, on the grass."""
        ends_m = self.ends.at(np.array([100.0, 60.0]))
        return np.asarray((ends_m[:, 0, 0] == ends_m[:, 1, 0]) & ~ends_m[:, :, 2].any(1) & ~self.is_arc & self.exists)


def _polylines(pitch: Pitch) -> list[Floats]:
    return [*(on_grass(marking.points_m) for marking in markings(pitch)), *goal_frames(pitch)]


def _ends(pitch: Pitch) -> Floats:
    centres = [marking.centre_x_m for marking in markings(pitch)] + [None] * FRAME_PARTS
    return np.array(
        [
            line if len(line) == 2 and x_m is None else np.full((2, 3), (x_m or 0.0, 0, 0))
            for line, x_m in zip(_polylines(pitch), centres, strict=True)
        ]
    )


def model_of(pitch: Pitch) -> Model:
    given = copy(pitch)
    given.length_m, given.width_m, given.length_error_m, given.width_error_m = 100, 60, 0, 0
    return _model_of(given.SerializeToString())


@lru_cache(16)
def _model_of(content: bytes) -> Model:
    pitches = [Pitch.FromString(content) for _ in range(3)]
    pitches[1].length_m += 1
    pitches[2].width_m += 1
    size_m, lines = np.array([pitches[0].length_m, pitches[0].width_m]), [_polylines(pitch) for pitch in pitches]
    steps, numbers = [], []
    for number, versions in enumerate(zip(*lines, strict=True)):
        for start, end in pairwise(np.stack(versions, 1)):
            count = int(np.linalg.norm(end[0] - start[0]) / (STEP_M if number < COUNT else FRAME_STEP_M)) + 2
            points = np.linspace(start, end, count)
            steps.append(np.stack([points[:-1], points[1:]], 2))
            numbers += [number] * (count - 1)
    usual, longer, wider = np.concatenate(steps).swapaxes(0, 1)
    sizes = sizes_of(pitches[0])
    return Model(
        Stretching.between(_ends(pitches[0]), _ends(pitches[1]), _ends(pitches[2]), size_m),
        np.array([marking.centre_x_m is not None for marking in markings(pitches[0])] + [False] * FRAME_PARTS),
        np.array([len(line) > 0 for line in lines[0]]),
        sizes.circle_radius_m,
        np.array([2 * sizes.penalty_area_depth_m, sizes.penalty_area_width_m]),
        Stretching.between(usual, longer, wider, size_m),
        np.array(numbers),
    )
