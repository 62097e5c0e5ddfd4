"""Checks that any message from outside holds sane values, and names the field when it does not."""

import math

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


def check_values(message: Message, path: str = "") -> None:
    """Every number is finite, every coordinate near a pitch, every enum known and every list of a sane length."""
    for field, content in message.ListFields():
        items = list(content) if field.is_repeated else [content]
        require(len(items) <= MOST_ITEMS, path + field.name, f"has more than {MOST_ITEMS} items")
        for index, item in enumerate(items):
            name = path + field.name + (f".{index}" if field.is_repeated else "")
            if isinstance(item, Message):
                check_values(item, name + ".")
            elif isinstance(item, float):
                require(math.isfinite(item), name, "is not a finite number")
                if field.name.endswith("_m"):
                    require(abs(item) <= FURTHEST_M, name, f"is {item:g}, which is off any pitch; the unit is metres")
                if field.name in ("error_m", "reach_m"):
                    require(item >= 0, name, "is negative")
            elif field.enum_type is not None:
                require(item in field.enum_type.values_by_number, name, "is not a known value")
