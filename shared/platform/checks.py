"""Checks that any message from outside holds sane values, and names the field when it does not."""

import math
import sys
from functools import cache
from typing import Any

from google.protobuf.message import Message

from touchline.errors import InputError
from touchline.shared.football.formats import USUAL_SIZES, sizes_of, team_size
from touchline.v1.football_pb2 import Pitch

MOST_ITEMS = 200
FURTHEST_M = 150.0
LENGTHS_M = (40, 130)
WIDTHS_M = (25, 100)


def require(condition: object, field: str, problem: str) -> None:
    if not condition:
        raise InputError(f"{field} {problem}.")


def check_pitch(pitch: Pitch, field: str) -> None:
    require(
        LENGTHS_M[0] <= pitch.length_m <= LENGTHS_M[1], f"{field}.length_m", "must be from {} to {}".format(*LENGTHS_M)
    )
    require(WIDTHS_M[0] <= pitch.width_m <= WIDTHS_M[1], f"{field}.width_m", "must be from {} to {}".format(*WIDTHS_M))
    require(pitch.length_m > pitch.width_m, field, "must be longer than it is wide")
    check_sizes(pitch, field)


def check_sizes(pitch: Pitch, field: str) -> None:
    require(team_size(pitch) in USUAL_SIZES, f"{field}.a_side", "must be 11, 9 or 7")
    sizes = sizes_of(pitch)
    limits_m = {
        "penalty_area_depth_m": (3, pitch.length_m / 2),
        "penalty_area_width_m": (sizes.goal_width_m, pitch.width_m),
        "goal_area_depth_m": (0, sizes.penalty_area_depth_m),
        "goal_area_width_m": (0, sizes.penalty_area_width_m),
        "penalty_mark_m": (3, 15),
        "circle_radius_m": (1, 15),
        "goal_width_m": (1, 10),
        "goal_height_m": (0.5, 3),
        "player_height_m": (0.9, 2.1),
    }
    for name, (low_m, high_m) in limits_m.items():
        require(low_m <= getattr(sizes, name) <= high_m, f"{field}.{name}", f"must be from {low_m:g} to {high_m:g}")
    require(0 <= pitch.offside_from_m < pitch.length_m / 2, f"{field}.offside_from_m", "must lie within one half")


@cache
def _rule(field: Any) -> tuple[bool, bool, float, float]:
    """Whether the field is a list, whether it holds messages, and the range of its numbers, which is NaN for text."""
    low, high = -sys.float_info.max, sys.float_info.max
    if field.enum_type:
        # Our enums count from zero, with no holes.
        low, high = 0, len(field.enum_type.values) - 1
    elif field.type not in (field.TYPE_DOUBLE, field.TYPE_FLOAT):
        low = high = math.nan
    elif field.name.endswith("_m"):
        low, high = (
            0 if field.name in ("error_m", "reach_m", "length_error_m", "width_error_m") else -FURTHEST_M,
            FURTHEST_M,
        )
    return field.is_repeated, bool(field.message_type) and not field.message_type.GetOptions().map_entry, low, high


def _why(value: float, high: float) -> str:
    if isinstance(value, int):
        return "is not a known value"
    if not math.isfinite(value):
        return "is not a finite number"
    return "is negative" if abs(value) <= high else f"is {value:g}, which is off any pitch; the unit is metres"


def _fault(message: Message) -> str:
    """The path to the first bad value, from a leading full stop, and what is wrong with it. Empty if there is none."""
    for field, content in message.ListFields():
        repeated, nested, low, high = _rule(field)
        if not repeated:
            if nested and (fault := _fault(content)):
                return f".{field.name}{fault}"
            if low < high and not low <= content <= high:
                return f".{field.name} {_why(content, high)}"
        elif len(content) > MOST_ITEMS:
            return f".{field.name} has more than {MOST_ITEMS} items"
        # A list of small numbers is passed at once, since none is longer than the whole.
        elif nested or (low < high and not math.hypot(*content[:]) <= min(-low, high)):
            for index, item in enumerate(content):
                if fault := _fault(item) if nested else "" if low <= item <= high else f" {_why(item, high)}":
                    return f".{field.name}.{index}{fault}"
    return ""


def check_values(message: Message, path: str = "") -> None:
    """Every number is finite, every coordinate near a pitch, every enum known and every list of a sane length."""
    if fault := _fault(message):
        raise InputError(f"{path}{fault[1:]}.")
