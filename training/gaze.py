"""Fits the three numbers that turn the face mesh's angles into the head's: `python -m training.gaze DATA`."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

import cv2
import numpy as np

from simulator.sprites import Picture
from touchline.services.gaze.faces import Faces
from touchline.shared.platform.settings import default_models

FITTED_ON = (1, 2, 3)
HELD_OUT = (4, 5, 6)
WITHIN_DEG = 45


def head_poses(folder: Path, people: tuple[int, ...]) -> Iterator[tuple[Picture, int, int]]:
    """Each picture, with its pan towards the picture's right and its tilt upwards."""
    for path in sorted(folder.glob("person*.jpg")):
        tilt_deg, pan_deg = map(int, re.findall(r"[+-]\d+", path.stem))
        if int(path.stem[6:8]) in people:
            yield np.asarray(cv2.imread(str(path)), np.uint8), -pan_deg, tilt_deg


if __name__ == "__main__":
    faces = Faces(default_models())
    pan, tilt, true_pan, true_tilt = np.transpose(
        [
            (*found[0].mesh_angles_deg, *truth)
            for picture, *truth in head_poses(Path(sys.argv[1]) / "head-pose", FITTED_ON)
            if max(map(abs, truth)) <= WITHIN_DEG and (found := faces.find(picture))
        ]
    )
    gain, offset_deg = np.polyfit(tilt, true_tilt, 1)
    print(f"PAN_GAIN, TILT_GAIN, TILT_OFFSET_DEG = {pan @ true_pan / (pan @ pan):.2f}, {gain:.2f}, {offset_deg:.1f}")
