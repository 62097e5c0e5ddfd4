"""The progress bar of the commands that take a while."""

import sys
from collections.abc import Iterable, Iterator
from typing import Never, TypeVar

from tqdm import tqdm

Item = TypeVar("Item")


def progress(description: str, total: int | None, unit: str = " frames") -> "tqdm[Never]":
    # A log file gets a line now and then instead of a moving bar.
    pause_s = 0.1 if sys.stderr.isatty() else 10.0
    return tqdm(desc=description, total=total, unit=unit, leave=False, mininterval=pause_s, maxinterval=30)


def counted(items: Iterable[Item], bar: "tqdm[Never]") -> Iterator[Item]:
    for item in items:
        bar.update()
        yield item
