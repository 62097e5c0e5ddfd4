"""Checks that any message from outside holds sane values, and names the field when it does not."""

import math
import sys
from collections.abc import Callable
from functools import cache
from typing import Any

from google.protobuf.message import Message

from touchline.shared.errors import InputError
from touchline.v1.football_pb2 import Pitch

MOST_ITEMS = 200
FURTHEST_M = 150.0
LENGTHS_M, WIDTHS_M = (40, 130), (25, 100)


def require(condition: object, field: str, problem: str) -> None:
    if not condition:
        raise InputError(f"{field} {problem}.")


def check_pitch(pitch: Pitch, field: str) -> None:
    require(
        LENGTHS_M[0] <= pitch.length_m <= LENGTHS_M[1], f"{field}.length_m", "must be from {} to {}".format(*LENGTHS_M)
    )
    require(WIDTHS_M[0] <= pitch.width_m <= WIDTHS_M[1], f"{field}.width_m", "must be from {} to {}".format(*WIDTHS_M))
    require(pitch.length_m > pitch.width_m, field, "must be longer than it is wide")


@cache
def _rule(field: Any) -> tuple[bool, Callable[[Any], str] | None]:
    """Whether the field is a list, and what says the fault of one of its values, if it has one."""

    def of_number(value: float) -> str:
        if low <= value <= high:
            return ""
        if not math.isfinite(value):
            return " is not a finite number"
        return " is negative" if abs(value) <= high else f" is {value:g}, which is off any pitch; the unit is metres"

    def of_enum(value: int) -> str:
        return "" if value in known else " is not a known value"

    high = FURTHEST_M if field.name.endswith("_m") else sys.float_info.max
    low, known = (
        0.0 if field.name in ("error_m", "reach_m") else -high,
        set(field.enum_type.values_by_number if field.enum_type else ()),
    )
    ways: dict[int, Callable[[Any], str]] = {
        field.TYPE_MESSAGE: _fault,
        field.TYPE_DOUBLE: of_number,
        field.TYPE_FLOAT: of_number,
        field.TYPE_ENUM: of_enum,
    }
    return field.is_repeated, ways.get(field.type)


def _fault(message: Message) -> str:
    """The path to the first bad value, from a leading full stop, and what is wrong with it. Empty if there is none."""
    for field, content in message.ListFields():
        repeated, fault_of = _rule(field)
        if repeated and len(content) > MOST_ITEMS:
            return f".{field.name} has more than {MOST_ITEMS} items"
        if fault_of and not repeated and (fault := fault_of(content)):
            return f".{field.name}{fault}"
        if fault_of and repeated and any(map(fault_of, content[:])):
            return next(f".{field.name}.{index}{fault}" for index, fault in enumerate(map(fault_of, content)) if fault)
    return ""


def check_values(message: Message, path: str = "") -> None:
    """Every number is finite, every coordinate near a pitch, every enum known and every list of a sane length."""
    if fault := _fault(message):
        raise InputError(f"{path}{fault[1:]}.")
