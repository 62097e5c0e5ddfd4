"""Turns what a stage remembers between steps into bytes and back: dataclasses that hold arrays and messages."""

from typing import Any, TypeVar

import msgspec
import numpy as np
from google.protobuf.message import Message

STATE_VERSION = b"state 4\n"
"""Changes with any stage's state. Nothing is migrated, since a match that is under way can be analysed again."""
State = TypeVar("State")


class StaleStateError(Exception):
    """Another release wrote it."""


def _plain(value: object) -> object:
    if isinstance(value, np.ndarray):
        return value.dtype.str, value.shape, value.tobytes()
    if isinstance(value, np.generic):
        return value.item()
    assert isinstance(value, Message)
    return value.SerializeToString()


def _typed(kind: Any, value: Any) -> object:
    if isinstance(value, bytes):
        return kind.FromString(value)
    dtype, shape, content = value
    return np.frombuffer(bytearray(content), dtype).reshape(shape)


def packed(state: object) -> bytes:
    return STATE_VERSION + msgspec.msgpack.encode(state, enc_hook=_plain)


def unpacked(kind: type[State], content: bytes) -> State:
    """No bytes are the state before the first step."""
    if not content:
        return kind()
    if not content.startswith(STATE_VERSION):
        raise StaleStateError
    return msgspec.msgpack.decode(content.removeprefix(STATE_VERSION), type=kind, dec_hook=_typed)
