"""The real volleyball frames, split by contiguous stretches."""

from pathlib import Path

import numpy as np

from simulator.view import Floats

LABELS = {"ATTACK": "spike", "BUMP": "dig", "SET": "set", "NONE": ""}
STRETCHES = 10
HELD_OUT = (2, 7)
GAP_FRAMES = 15
RATE_HZ = 30
# Their shoulders, elbows, wrists and hips, which are COCO's joints 5 to 12.
_COLUMNS = [0, 1, 2, 3, 4, 5, 12, 13]


def stretches(data: Path, held_out: bool) -> list[tuple[str, Floats]]:
    """Each class is cut into ten. Training leaves out two, and the frames on either side of them."""
    stored, found = np.load(data / "skeletons" / "volleyball.npz"), []
    for name, label in LABELS.items():
        frames = stored["joints"][stored["label"] == name]
        joints = np.full((len(frames), 17, 2), np.nan)
        joints[:, 5:13] = frames[:, _COLUMNS]
        for place, part in enumerate(np.array_split(joints, STRETCHES)):
            if (place in HELD_OUT) == held_out:
                found.append(
                    (
                        label,
                        part[GAP_FRAMES * (place - 1 in HELD_OUT) : len(part) - GAP_FRAMES * (place + 1 in HELD_OUT)],
                    )
                )
    return found
