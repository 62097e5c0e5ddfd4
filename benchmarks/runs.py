"""Runs `analyse`: in this process for its results, or as a command for its time and memory."""

import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from touchline.cli.driver import analyse_video
from touchline.cli.match_file import load_setup
from touchline.cli.model_set import Models
from touchline.services.ingest.segments import match_segments
from touchline.shared.archive.analysis import Analysis

# A child inherits its parent's peak memory, so a small process in between starts and measures it.
_MEASURE = """
import resource, subprocess, sys, time
started = time.perf_counter()
subprocess.run(sys.argv[1:], check=True, capture_output=True)
print(time.perf_counter() - started, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024)
"""


@contextmanager
def analysed(videos: list[Path], models: Models, match: Path | None = None) -> Iterator[Analysis]:
    setup = load_setup(match, videos)
    with tempfile.TemporaryDirectory() as folder:
        yield analyse_video(setup, list(match_segments(setup, videos)), models, Path(folder))


def timed(arguments: Sequence[str | Path]) -> tuple[float, float]:
    """The seconds and the peak megabytes of one run of `analyse`, on Linux."""
    with tempfile.TemporaryDirectory() as out:
        command = [sys.executable, "-m", "touchline.cli", "analyse", *map(str, arguments), "--out", out]
        seconds, megabytes = subprocess.check_output([sys.executable, "-c", _MEASURE, *command]).split()
    return float(seconds), float(megabytes)
