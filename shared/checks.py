"""Checks that any message from outside holds sane values, and names the field when it does not."""

import math

from google.protobuf.message import Message

from touchline.shared.errors import InputError

MOST_ITEMS = 200
FURTHEST_M = 150.0


def require(condition: object, field: str, problem: str) -> None:
    if not condition:
        raise InputError(f"{field} {problem}.")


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
