"""The progress bar of the commands that take a while."""

import sys
from typing import Never

from tqdm import tqdm


def progress(description: str, total: int | None, unit: str = " frames") -> "tqdm[Never]":
    # A log file gets a line now and then instead of a moving bar.
    pause_s = 0.1 if sys.stderr.isatty() else 10.0
    return tqdm(desc=description, total=total, unit=unit, leave=False, mininterval=pause_s, maxinterval=30)
