"""The painted lines, each with a number of its own. The pitch net names them by these numbers."""

import math
from dataclasses import dataclass

import numpy as np

from touchline.shared.arrays import Floats
from touchline.shared.football.formats import sizes_of
from touchline.v1.football_pb2 import Pitch

COUNT = 20
FRAME_PARTS = 6
"""The goals' posts and bars, which are numbered after the markings."""
POST_WIDTH_M = 0.12
"""Law 1.10."""


@dataclass(frozen=True)
class Marking:
    points_m: Floats
    """A polyline of (x, y): two points for a straight line, and none for one that this pitch lacks."""
    centre_x_m: float | None = None
    """Set for an arc, whose radius is the centre circle's."""


def markings(pitch: Pitch) -> list[Marking]:
    """The far and near touchlines, the halfway line and the circle; then eight on the right, and their mirrors."""
    end, side, sizes = pitch.length_m / 2, pitch.width_m / 2, sizes_of(pitch)
    lacking = Marking(np.zeros((0, 2)))

    def line(*ends: tuple[float, float]) -> Marking:
        return Marking(np.array(ends, float))

    def arc(x_m: float, spread_rad: float) -> Marking:
        angles = np.linspace(-spread_rad, spread_rad, max(round(16 * spread_rad), 2))
        return Marking(np.column_stack([-np.cos(angles), np.sin(angles)]) * sizes.circle_radius_m + (x_m, 0), x_m)

    def area(depth_m: float, width_m: float) -> list[Marking]:
        front, half = end - depth_m, width_m / 2
        lines = [line((front, -half), (front, half)), *(line((front, y), (end, y)) for y in (half, -half))]
        return lines if depth_m else [lacking] * 3

    inside_share = (sizes.penalty_area_depth_m - sizes.penalty_mark_m) / sizes.circle_radius_m
    right = [
        line((end, -side), (end, side)),
        *area(sizes.penalty_area_depth_m, sizes.penalty_area_width_m),
        *area(sizes.goal_area_depth_m, sizes.goal_area_width_m),
        arc(end - sizes.penalty_mark_m, np.arccos(inside_share)) if abs(inside_share) < 1 else lacking,
    ]
    left = [Marking(m.points_m * (-1, 1), None if m.centre_x_m is None else -m.centre_x_m) for m in right]
    middle = [line((-end, y), (end, y)) for y in (side, -side)] + [line((0, -side), (0, side)), arc(0, np.pi)]
    return middle + right + left


def goal_frames(pitch: Pitch) -> Floats:
    """The two ends, as (x, y, z), of the right-hand goal's far post, near post and bar; then of the left-hand one's."""
    sizes = sizes_of(pitch)
    half, top = (sizes.goal_width_m + POST_WIDTH_M) / 2, sizes.goal_height_m + POST_WIDTH_M / 2
    across_and_up = np.array([[(half, 0), (half, top)], [(-half, 0), (-half, top)], [(-half, top), (half, top)]])
    right = np.dstack([np.full((3, 2), pitch.length_m / 2), across_and_up])
    return np.concatenate([right, right * (-1, 1, 1)])


def dense(marking: Marking, step_m: float = 1.0) -> Floats:
    """Points along it, close enough together to follow a lens's bending."""
    if marking.centre_x_m is not None or not len(marking.points_m):
        return marking.points_m
    start, end = marking.points_m
    return np.asarray(np.linspace(start, end, int(np.linalg.norm(end - start) / step_m) + 2), float)


def landmarks(pitch: Pitch) -> list[dict[str, str | float]]:
    """The places that someone can click exactly, named as the main camera sees them."""
    end, side, sizes = pitch.length_m / 2, pitch.width_m / 2, sizes_of(pitch)
    radius_m = sizes.circle_radius_m
    arc_m = math.sqrt(max(radius_m**2 - (sizes.penalty_area_depth_m - sizes.penalty_mark_m) ** 2, 0))
    places = [("centre mark", 0.0, 0.0)]
    for depth, across in (("far", 1), ("near", -1)):
        places += [
            (f"{depth} end of the halfway line", 0, across * side),
            (f"{depth} edge of the centre circle", 0, across * radius_m),
        ]
    for hand, along in (("left", -1), ("right", 1)):
        places.append((f"{hand} penalty mark", along * (end - sizes.penalty_mark_m), 0))
        for depth, across in (("far", 1), ("near", -1)):
            own = [
                ("corner flag", 0.0, side),
                ("goal post", 0.0, sizes.goal_width_m / 2),
                ("end of the arc", sizes.penalty_area_depth_m, arc_m),
            ]
            for area, depth_m, width_m in (
                ("penalty area", sizes.penalty_area_depth_m, sizes.penalty_area_width_m),
                ("goal area", sizes.goal_area_depth_m, sizes.goal_area_width_m),
            ):
                if depth_m:
                    own.append((f"corner of the {area}", depth_m, width_m / 2))
                    own.append((f"side of the {area} at the goal line", 0.0, width_m / 2))
            places += [(f"{hand} {depth} {name}", along * (end - in_m), across * y_m) for name, in_m, y_m in own]
    return [{"name": name, "x_m": round(x_m, 3), "y_m": round(y_m, 3)} for name, x_m, y_m in places]


def straight_lines(pitch: Pitch) -> list[dict[str, str | float]]:
    """The lines that someone can click anywhere along, each with the one coordinate that it fixes."""
    end, side, sizes = pitch.length_m / 2, pitch.width_m / 2, sizes_of(pitch)
    lines: list[dict[str, str | float]] = [{"name": "halfway line", "x_m": 0.0}]
    for hand, depth, sign in (("left", "near", -1), ("right", "far", 1)):
        lines += [
            {"name": f"{hand} goal line", "x_m": sign * end},
            {"name": f"front of the {hand} penalty area", "x_m": sign * (end - sizes.penalty_area_depth_m)},
            {"name": f"{depth} touchline", "y_m": sign * side},
            {"name": f"{depth} side of either penalty area", "y_m": sign * sizes.penalty_area_width_m / 2},
        ]
    return [line | {"name": f"{line['name']}, {which} point"} for line in lines for which in ("one", "another")]
