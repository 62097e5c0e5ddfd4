"""Mirrored, rescaled, re-encoded and trimmed copies of real clips: each pass keeps its verdict, or gets none."""

import tempfile
from collections import Counter
from pathlib import Path

import cv2
import numpy as np

from benchmarks import data, runs
from benchmarks.edits import Edit, write_edited
from touchline.cli.model_set import Models
from touchline.shared.archive.rulings import OFFSIDE, ONSIDE
from touchline.shared.arrays import Picture
from touchline.v1.archive_pb2 import PassRuling

CLIPS = (
    ("broadcast", "liverpool-benfica-1", 5.9),
    ("clips", "spain-northern-ireland", 5.0),
    ("clips", "city-wide-tactical", 7.0),
    ("clips", "benfica-braga-offside-4cm", 7.6),
    ("clips", "flamengo-sao-paulo-goal-1", 7.0),
)
SAME_PASS_S = 0.25


def _sized(picture: Picture, width: int) -> Picture:
    size = width, round(width * len(picture) / picture.shape[1])
    return np.asarray(cv2.resize(picture, size, interpolation=cv2.INTER_AREA), np.uint8)


def _on_a_phone(picture: Picture, time_s: float) -> Picture:
    small = _sized(picture, 1080)
    bar = (1920 - len(small)) // 2
    return np.asarray(cv2.copyMakeBorder(small, bar, bar, 0, 0, cv2.BORDER_CONSTANT), np.uint8)


COPIES: dict[str, tuple[Edit, float]] = {
    "mirrored at 640 px": (lambda picture, time_s: _sized(picture[:, ::-1].copy(), 640), 0.0),
    "between a phone's bars": (_on_a_phone, 0.0),
    "trimmed": (lambda picture, time_s: picture, 0.45),
}
"""Each edit, and the seconds that it cuts from the start."""


def _passes(video: Path, models: Models) -> list[PassRuling]:
    with runs.analysed([video], models) as analysis:
        return analysis.passes


def run(quick: bool) -> dict[str, object]:
    models, counts = Models(), Counter[str]()
    with tempfile.TemporaryDirectory() as folder:
        for group, name, length_s in CLIPS[: 1 if quick else None]:
            source, copy = data.folder(group) / f"{name}.mp4", Path(folder) / "copy.mp4"
            plain = _passes(write_edited(source, copy, lambda picture, time_s: picture, (0, length_s)), models)
            for edit, start_s in list(COPIES.values())[: 2 if quick else None]:
                found = _passes(write_edited(source, copy, edit, (start_s, length_s)), models)
                for one in (one for one in plain if one.verdict in (ONSIDE, OFFSIDE) and one.time_s > start_s):
                    said = {other.verdict for other in found if abs(other.time_s + start_s - one.time_s) < SAME_PASS_S}
                    opposite = ONSIDE if one.verdict == OFFSIDE else OFFSIDE
                    counts["opposite" if opposite in said else "same" if one.verdict in said else "none"] += 1
    return {
        "verdicts of the re-encoded clips that a copy repeats": f"{counts['same']} of {counts.total()}",
        "that it abstains on, or misses": counts["none"],
        "that it reverses": counts["opposite"],
    }
