"""Amateurs' grounds and cameras, and main-camera clips spoilt as theirs are: frames with players placed."""

import tempfile
from pathlib import Path

import cv2
import numpy as np

from benchmarks import data, runs
from benchmarks.edits import Edit, write_edited
from touchline.cli.model_set import Models
from touchline.shared.arrays import Picture
from touchline.shared.report.overview import survey
from touchline.v1.decision_pb2 import KIND_HANDBALL, KIND_PENALTY_KICK

MAIN_CLIPS = ("spain-northern-ireland", "city-wide-tactical", "benfica-braga-offside-4cm", "flamengo-sao-paulo-goal-1")
SPOILT_S = 4.0
DRY_GRASS = np.array([[0.75, 0.25, 0.0], [0.1, 0.75, 0.2], [0.0, 0.65, 0.55]])
"""From blue, green and red to the same. Green becomes straw, and white stays white."""


def _portrait(picture: Picture, time_s: float) -> Picture:
    half_px = len(picture) * 9 // 32
    return picture[:, picture.shape[1] // 2 - half_px : picture.shape[1] // 2 + half_px]


def _in_a_corner(picture: Picture, time_s: float) -> Picture:
    small = cv2.resize(picture, (1120, 630), interpolation=cv2.INTER_AREA)
    return np.asarray(cv2.copyMakeBorder(small, 90, 360, 40, 760, cv2.BORDER_CONSTANT, value=(244,) * 3), np.uint8)


SPOILT: dict[str, Edit] = {
    "cropped to portrait": _portrait,
    "in a corner of a screen": _in_a_corner,
    "on dry grass": lambda picture, time_s: np.asarray(cv2.transform(picture, DRY_GRASS), np.uint8),
}


def _placed(video: Path, models: Models) -> tuple[float, int]:
    """The share of frames, and how many handballs and penalty kicks were raised. No clip holds one."""
    with runs.analysed([video], models) as analysis:
        frames = survey(analysis.archive).sought[0]
        invented = sum(made.kind in (KIND_HANDBALL, KIND_PENALTY_KICK) for made in analysis.decisions)
    return frames["found"] / frames["frames"], invented


def run(quick: bool) -> dict[str, object]:
    models, figures = Models(), dict[str, object]()
    clips = [data.folder("clips") / "tactical-behind-goal.mp4", *sorted(data.folder("amateur").glob("*.mp4"))]
    for video in clips[: 1 if quick else None]:
        figures[video.stem] = "{:.0%} placed, {} invented".format(*_placed(video, models))
    with tempfile.TemporaryDirectory() as folder:
        for name, edit in SPOILT.items():
            sources = [data.folder("clips") / f"{clip}.mp4" for clip in MAIN_CLIPS[: 1 if quick else None]]
            copies = (write_edited(source, Path(folder) / "copy.mp4", edit, (0, SPOILT_S)) for source in sources)
            figures[f"main-camera clips {name}"] = [f"{_placed(copy, models)[0]:.0%}" for copy in copies]
    return figures
