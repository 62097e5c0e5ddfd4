"""Frames a second and peak memory of the whole `analyse` command on one 1080p camera, start-up included."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

import av

from benchmarks import data

SAMPLES = Path(__file__).parent.parent / "samples"


# A child inherits its parent's peak memory, so a small process in between starts and measures it.
_MEASURE = """
import resource, subprocess, sys, time
started = time.perf_counter()
subprocess.run(sys.argv[1:], check=True, capture_output=True)
print(time.perf_counter() - started, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024)
"""


def timed(arguments: Sequence[str | Path]) -> tuple[float, float]:
    """The seconds and the peak megabytes of one run of `analyse`, on Linux."""
    with tempfile.TemporaryDirectory() as out:
        command = [sys.executable, "-m", "touchline.cli", "analyse", *map(str, arguments), "--out", out]
        seconds, megabytes = subprocess.check_output([sys.executable, "-c", _MEASURE, *command]).split()
    return float(seconds), float(megabytes)


def run(quick: bool) -> dict[str, object]:
    jobs: dict[str, list[str | Path]] = {
        "rendered sample, calibrated": [SAMPLES / "rendered.mp4", "--match", SAMPLES / "rendered.toml"]
    }
    if not quick:
        jobs["real broadcast clip"] = [data.folder("broadcast") / "liverpool-benfica-2.mp4"]
    figures: dict[str, object] = {"cores": os.cpu_count()}
    for name, arguments in jobs.items():
        with av.open(str(arguments[0])) as video:
            frames = sum(1 for _ in video.decode(video=0))
        seconds, megabytes = timed(arguments)
        figures[name] = f"{frames / seconds:.1f} frames a second, {megabytes:.0f} MB"
    return figures
