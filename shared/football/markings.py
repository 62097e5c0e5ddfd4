"""The painted lines, each with a number of its own. The pitch net names them by these numbers."""

import math
from dataclasses import dataclass

import numpy as np

from touchline.shared.arrays import Floats
from touchline.shared.football import pitch as law_1
from touchline.v1.football_pb2 import Pitch

COUNT = 20


@dataclass(frozen=True)
class Marking:
    points_m: Floats
    """A polyline of (x, y): two points for a straight line."""
    centre_x_m: float | None = None
    """Set for an arc, whose radius is the centre circle's."""


def markings(pitch: Pitch) -> list[Marking]:
    """The far and near touchlines, the halfway line and the circle; then eight on the right, and their mirrors."""
    end, side = pitch.length_m / 2, pitch.width_m / 2

    def line(*ends: tuple[float, float]) -> Marking:
        return Marking(np.array(ends, float))

    def arc(x_m: float, spread_rad: float) -> Marking:
        angles = np.linspace(-spread_rad, spread_rad, round(16 * spread_rad))
        return Marking(np.column_stack([-np.cos(angles), np.sin(angles)]) * law_1.CIRCLE_RADIUS_M + (x_m, 0), x_m)

    right = [line((end, -side), (end, side))]
    for depth_m, width_m in (
        (law_1.PENALTY_AREA_DEPTH_M, law_1.PENALTY_AREA_WIDTH_M),
        (law_1.GOAL_AREA_DEPTH_M, law_1.GOAL_AREA_WIDTH_M),
    ):
        front, half = end - depth_m, width_m / 2
        right += [line((front, -half), (front, half)), *(line((front, y), (end, y)) for y in (half, -half))]
    outside_area = np.arccos((law_1.PENALTY_AREA_DEPTH_M - law_1.PENALTY_MARK_M) / law_1.CIRCLE_RADIUS_M)
    right.append(arc(end - law_1.PENALTY_MARK_M, outside_area))
    left = [Marking(m.points_m * (-1, 1), None if m.centre_x_m is None else -m.centre_x_m) for m in right]
    middle = [line((-end, y), (end, y)) for y in (side, -side)] + [line((0, -side), (0, side)), arc(0, np.pi)]
    return middle + right + left


def dense(marking: Marking, step_m: float = 1.0) -> Floats:
    """Points along it, close enough together to follow a lens's bending."""
    if marking.centre_x_m is not None:
        return marking.points_m
    start, end = marking.points_m
    return np.asarray(np.linspace(start, end, int(np.linalg.norm(end - start) / step_m) + 2), float)


def landmarks(pitch: Pitch) -> list[dict[str, str | float]]:
    """The places that someone can click exactly, named as the main camera sees them."""
    end, side, radius_m = pitch.length_m / 2, pitch.width_m / 2, law_1.CIRCLE_RADIUS_M
    arc_m = math.sqrt(radius_m**2 - (law_1.PENALTY_AREA_DEPTH_M - law_1.PENALTY_MARK_M) ** 2)
    places = [("centre mark", 0.0, 0.0)]
    for depth, across in (("far", 1), ("near", -1)):
        places += [
            (f"{depth} end of the halfway line", 0, across * side),
            (f"{depth} edge of the centre circle", 0, across * radius_m),
        ]
    for hand, along in (("left", -1), ("right", 1)):
        places.append((f"{hand} penalty mark", along * (end - law_1.PENALTY_MARK_M), 0))
        for depth, across in (("far", 1), ("near", -1)):
            own = [
                ("corner flag", 0.0, side),
                ("goal post", 0.0, law_1.GOAL_WIDTH_M / 2),
                ("end of the arc", law_1.PENALTY_AREA_DEPTH_M, arc_m),
            ]
            for area, depth_m, width_m in (
                ("penalty area", law_1.PENALTY_AREA_DEPTH_M, law_1.PENALTY_AREA_WIDTH_M),
                ("goal area", law_1.GOAL_AREA_DEPTH_M, law_1.GOAL_AREA_WIDTH_M),
            ):
                own += [
                    (f"corner of the {area}", depth_m, width_m / 2),
                    (f"side of the {area} at the goal line", 0.0, width_m / 2),
                ]
            places += [(f"{hand} {depth} {name}", along * (end - in_m), across * y_m) for name, in_m, y_m in own]
    return [{"name": name, "x_m": round(x_m, 3), "y_m": round(y_m, 3)} for name, x_m, y_m in places]
