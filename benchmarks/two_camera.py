"""Real footage from two fixed cameras, with its landmarks as their authors clicked them."""

import csv
import json
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

import numpy as np

from benchmarks import data

# Model-labelled by stepping through the frames, on the left camera's clock. Blue has every touch.
# One at the very start is left out.
TOUCHES_S = (0.9, 1.92, 3.96, 5.7, 7.09)
SAME_TOUCH_S = 0.2
SAME_PLACE_M = 0.6


def inputs(out: Path, sides: tuple[str, ...] = ("left", "right")) -> tuple[list[Path], Path]:
    """The videos, and a match file for them that is written into `out`."""
    folder = data.folder("two-camera")
    cameras = [f"[[camera]]\nlandmarks = {json.dumps(str(folder / f'{side}-landmarks.csv'))}\n" for side in sides]
    (out / "match.toml").write_text('[home]\nshirt = "blue"\n' + "".join(cameras), encoding="utf-8")
    return [folder / f"{side}.mp4" for side in sides], out / "match.toml"


def run(quick: bool) -> dict[str, object]:
    with tempfile.TemporaryDirectory() as name:
        out = Path(name)
        videos, match = inputs(out, ("left", "right")[: 1 if quick else 2])
        command = [sys.executable, "-m", "touchline.cli", "analyse", "--match", str(match), "--out", name]
        subprocess.run([*command, *map(str, videos)], check=True, capture_output=True)
        tracks, touches = (
            list(csv.DictReader((out / file).read_text(encoding="utf-8").splitlines()))
            for file in ("tracks.csv", "touches.csv")
        )
    frames: dict[str, dict[str, dict[str, str]]] = defaultdict(dict)
    for row in tracks:
        if row["kind"] in ("player", "keeper") and row["x_m"]:
            frames[row["time_s"]][row["track"]] = row
    teams = [
        [(float(row["x_m"]), float(row["y_m"])) for row in frame.values() if row["team"] == team]
        for frame in frames.values()
        for team in ("home", "away")
    ]
    ball = [row for row in tracks if row["kind"] == "ball" and row["seen"] == "1"]
    found_s = np.array([float(touch["time_s"]) for touch in touches if touch["team"] == "home"])
    found = sum(bool((np.abs(found_s - time_s) < SAME_TOUCH_S).any()) for time_s in TOUCHES_S)
    return {
        "players placed in the median frame": int(np.median([len(frame) for frame in frames.values()])),
        "home and away in the median frame": [
            int(np.median([len(team) for team in teams[side::2]])) for side in (0, 1)
        ],
        "most in one team in any frame": max(len(team) for team in teams),
        f"frames with two team-mates within {SAME_PLACE_M} m": sum(_doubled(np.array(team)) for team in teams),
        "player tracks": len({track for frame in frames.values() for track in frame}),
        "share of frames with the ball seen": round(len({row["time_s"] for row in ball}) / len(frames), 2),
        "sightings of a ball off the pitch, where the spares lie": sum(
            abs(float(row["y_m"] or 0)) > 34 for row in ball
        ),
        "labelled touches found": f"{found} of {len(TOUCHES_S)}",
        "other touches reported": len(touches) - found,
    }


def _doubled(places: np.typing.NDArray[np.float64]) -> bool:
    return len(places) > 1 and bool(
        (np.linalg.norm(places[:, None] - places, axis=-1) < SAME_PLACE_M).sum() > len(places)
    )
