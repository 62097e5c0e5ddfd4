"""Runs Touchline as a user does, and reads what it writes."""

import csv
import json
import subprocess
from pathlib import Path

from benchmarks.stack import TOUCHLINE

ROOT = Path(__file__).parent.parent
SAMPLE = ROOT / "samples" / "rendered.mp4"
SAMPLE_MATCH = ROOT / "samples" / "rendered.toml"
SAMPLE_LANDMARKS = ROOT / "samples" / "rendered-landmarks.csv"


def touchline(*arguments, **options):
    return subprocess.run([TOUCHLINE, *map(str, arguments)], capture_output=True, text=True, timeout=600, **options)


def decisions_in(out):
    return [json.loads(line) for line in (out / "decisions.jsonl").read_text().splitlines()]


def table(path):
    with path.open(newline="") as file:
        return list(csv.DictReader(file))


def refusal(done):
    """The one message of a run that failed cleanly."""
    assert done.returncode == 1, done.stderr
    assert "Traceback" not in done.stderr
    (message,) = [line for line in done.stderr.splitlines() if line.startswith("touchline: ")]
    return message
