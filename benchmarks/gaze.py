"""Head direction on real people who were not fitted on, and the eyes' turn on rendered eyes (simulated)."""

from collections import defaultdict

import cv2
import numpy as np

from benchmarks import data
from simulator.eyes import eye
from simulator.view import Floats
from touchline.services.gaze.eyes import Eyes
from touchline.services.gaze.faces import Faces
from touchline.shared.platform.settings import default_models
from training.gaze import HELD_OUT, WITHIN_DEG, head_poses

FACE_WIDTHS_PX = (60, 30, 20, 14)


def eye_turns_deg(count: int) -> tuple[Floats, Floats]:
    """The true turns, right and up, and the measured ones. Every other eye is read through the mirror."""
    rng, model = np.random.default_rng(0), Eyes(default_models())
    truths = rng.uniform((-30, -18), (30, 18), (count, 2))
    found = [model.turn_deg(*eye(rng, *truth), mirror=bool(index % 2)) for index, truth in enumerate(truths)]
    return truths[[turn is not None for turn in found]], np.array([turn for turn in found if turn is not None])


def run(quick: bool) -> dict[str, object]:
    truths, turns = eye_turns_deg(20 if quick else 200)
    figures: dict[str, object] = {
        "eyes: measured degrees for each true one, sideways and up": [
            round(np.polyfit(*pair, 1)[0].item(), 2) for pair in zip(truths.T, turns.T, strict=True)
        ],
        "eyes: mean error in degrees, sideways and up": np.abs(turns - truths).mean(0).round(1).tolist(),
    }
    faces, errors, answered, baseline = (
        Faces(default_models()),
        defaultdict[str, list[Floats]](list),
        defaultdict(list),
        [],
    )
    for picture, pan_deg, tilt_deg in head_poses(data.folder("head-pose"), HELD_OUT[: 1 if quick else None]):
        found = faces.find(picture)
        answered[f"at {max(abs(pan_deg), abs(tilt_deg)):2}°"].append(bool(found))
        if max(abs(pan_deg), abs(tilt_deg)) > WITHIN_DEG:
            continue
        baseline.append((abs(pan_deg), abs(tilt_deg)))
        sized = {"as given": found}
        for width_px in FACE_WIDTHS_PX if found else ():
            scale = width_px / found[0].width_px
            sized[f"at {width_px} px"] = faces.find(
                np.asarray(cv2.resize(picture, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA), np.uint8)
            )
        for name, seen in sized.items():
            answered[f"within {WITHIN_DEG}°, {name}"].append(bool(seen))
            errors[name] += [np.abs(np.subtract(face.angles_deg, (pan_deg, tilt_deg))) for face in seen[:1]]
    figures |= {
        f"head: mean error of pan and tilt, {name}": np.mean(own, 0).round(1).tolist()
        for name, own in errors.items()
        if own
    }
    figures["head: the same for a baseline that always faces the camera"] = np.mean(baseline, 0).round(1).tolist()
    return figures | {f"head: answered {name}": f"{sum(own)} of {len(own)}" for name, own in sorted(answered.items())}
