"""Frames a second and peak memory of the whole `analyse` command on one 1080p camera, start-up included."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path

import av

from benchmarks import data

SAMPLES = Path(__file__).parent.parent / "samples"


def timed(arguments: Sequence[str | Path]) -> tuple[float, float]:
    """The seconds and the peak megabytes of one run of `analyse`."""
    with tempfile.TemporaryDirectory() as out:
        command = [sys.executable, "-m", "touchline.cli", "analyse", *map(str, arguments), "--out", out]
        started = time.perf_counter()
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        if status:
            raise subprocess.CalledProcessError(status, command)
        return time.perf_counter() - started, usage.ru_maxrss / 1024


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
