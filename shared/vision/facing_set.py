"""A training set for orientation on disk: crops, and a table of which way each faces."""

import csv
from collections.abc import Iterable
from pathlib import Path

import cv2
import numpy as np

from touchline.errors import InputError
from touchline.shared.arrays import Floats, Picture
from touchline.shared.limits import FORMAT_VERSION
from touchline.shared.platform import tables
from touchline.shared.vision import thumbnails

COLUMNS = ("picture", "direction_deg", "wearer", "version")
FEWEST = 50


def write(folder: Path, examples: Iterable[tuple[Picture, float, int]]) -> int:
    """Each is a thumbnail, its direction in the picture, and a number for its wearer. Returns how many there were."""
    (folder / "crops").mkdir(parents=True, exist_ok=True)
    rows = []
    for index, (picture, direction_deg, wearer) in enumerate(examples):
        (folder / "crops" / f"{index}.png").write_bytes(cv2.imencode(".png", picture)[1].tobytes())
        rows.append((f"crops/{index}.png", round(direction_deg % 360, 1), wearer, FORMAT_VERSION))
    with (folder / "labels.csv").open("w", newline="", encoding="utf-8") as file:
        csv.writer(file, lineterminator="\n").writerows([COLUMNS, *rows])
    return len(rows)


def read(folder: Path) -> tuple[Picture, Floats, list[str]]:
    path, pictures, angles_deg, wearers = folder / "labels.csv", [], [], []
    for line, (name, direction, wearer, version) in tables.named_rows(path, COLUMNS):
        if tables.number_in(path, line, "version", version) > FORMAT_VERSION:
            raise InputError(f"{path} was written by a newer Touchline. Upgrade to open it.")
        picture = (
            cv2.imdecode(np.fromfile(folder / name, np.uint8), cv2.IMREAD_COLOR) if (folder / name).is_file() else None
        )
        if picture is None or picture.shape[:2] != (thumbnails.HEIGHT, thumbnails.WIDTH):
            raise InputError(
                f"{path}, line {line}: {name} is not a picture of {thumbnails.WIDTH} x {thumbnails.HEIGHT}."
            )
        pictures.append(picture)
        angles_deg.append(tables.number_in(path, line, "direction_deg", direction))
        wearers.append(wearer)
    if len(pictures) < FEWEST:
        raise InputError(f"{path} has {len(pictures)} crops, and {FEWEST} are needed.")
    return np.array(pictures), np.array(angles_deg), wearers
