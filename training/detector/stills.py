"""The labelled stills, split by match."""

from dataclasses import dataclass, field
from pathlib import Path
from xml.etree import ElementTree

import cv2
import numpy as np
from numpy.typing import NDArray

from simulator.sprites import Picture
from simulator.view import Floats

PERSON = 0
BALL = 1
HELD_OUT_MATCHES = ("121364", "a9f16c", "c01561")
WIDTH = 1920
HEIGHT = 1080


@dataclass(frozen=True)
class Still:
    """The wide sets are at 1080p; those that were squeezed into squares are stretched back."""

    picture: Picture
    boxes: Floats
    classes: NDArray[np.int64]
    outlines: list[Floats]
    people_labelled: bool
    goals: Floats = field(default_factory=lambda: np.zeros((0, 4)))


def load(data: Path, folder: str, held_out: bool) -> list[Still]:
    stills = []
    for path in sorted((data / "stills" / folder / "images").iterdir()):
        if path.name.startswith(HELD_OUT_MATCHES) != held_out:
            continue
        labels = (path.parent.parent / "labels" / f"{path.stem}.txt").read_text(encoding="utf-8")
        rows = [np.array(line.split(), float) for line in labels.splitlines() if line.strip()]
        outlines = [_outline(row[1:]) * (WIDTH, HEIGHT) for row in rows]
        picture = np.asarray(cv2.imread(str(path)))
        stills.append(
            Still(
                np.asarray(cv2.resize(picture, (WIDTH, HEIGHT), interpolation=cv2.INTER_CUBIC), np.uint8),
                np.array([(*outline.min(0), *outline.max(0)) for outline in outlines]).reshape(-1, 4),
                np.array([BALL if row[0] == 0 else PERSON for row in rows], np.int64),
                outlines,
                people_labelled=folder != "ball",
            )
        )
    return stills


def near_balls(data: Path) -> list[Still]:
    """Close views of nets, boards and crowds, with the ball and the goal labelled."""
    found = []
    for path in sorted((data / "stills" / "near-balls" / "annotations").glob("scene*.xml")):
        picture = np.asarray(cv2.imread(str(path.parent.parent / "images" / f"{path.stem}.png")), np.uint8)
        balls, goals = _boxes_named(path, "ball"), _boxes_named(path, "goal post")
        found.append(Still(picture, balls, np.full(len(balls), BALL), [], people_labelled=False, goals=goals))
    return found


def _boxes_named(path: Path, name: str) -> Floats:
    labels = [label for label in ElementTree.parse(path).iter("object") if label.findtext("name") == name]
    edges = [[label.findtext(f"bndbox/{edge}") for edge in ("xmin", "ymin", "xmax", "ymax")] for label in labels]
    return np.array(edges, float).reshape(-1, 4)


def _outline(numbers: Floats) -> Floats:
    """A YOLO label is a centre and a size, or a polygon."""
    if len(numbers) == 4:
        return np.array([numbers[:2] - numbers[2:] / 2, numbers[:2] + numbers[2:] / 2])
    return numbers.reshape(-1, 2)
