"""Array types, and the step between arrays and protobuf's flat repeated fields."""

from collections.abc import MutableSequence, Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Flags = NDArray[np.bool_]
Picture = NDArray[np.uint8]
"""Rows, columns, then blue, green and red."""


def rows(field: Sequence[float], width: int) -> Floats:
    return np.array(field[:], float).reshape(-1, width)


def table(*fields: Sequence[float]) -> Floats:
    """A row for each. A slice of a repeated field is a list, which NumPy reads in half the time."""
    return np.array([field[:] for field in fields], float)


def store(field: MutableSequence[float], values: ArrayLike) -> None:
    field[:] = np.ravel(values).tolist()
