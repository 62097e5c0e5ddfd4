"""Real shoot-out kicks whose keeper is on the line, with the keeper cut out and pasted further forward.

The keeper's box and the camera come from Touchline's own analysis of the untouched clip. Set TOUCHLINE_KEEP to a folder
to keep a picture of each edit at the kick.
"""

import math
import tempfile
from collections import Counter
from functools import partial
from pathlib import Path

import cv2
import numpy as np

from benchmarks import data, kicks, runs
from benchmarks.edits import boxes_at, keep, write_edited
from touchline.cli.model_set import Models
from touchline.shared.archive.analysis import Analysis
from touchline.shared.arrays import Picture
from touchline.shared.football.pitch import towards
from touchline.shared.geometry import boxes
from touchline.v1.decision_pb2 import Decision

STEPS_M = (0.3, 0.6, 1.2)
MOVED_FOR_S = (1.5, 0.2)
"""Before and after the strike."""
UNLIKE_BACKGROUND = 30


def _moved(analysis: Analysis, kick: Decision, step_m: float, picture: Picture, time_s: float) -> Picture:
    facts, second = kick.situation.penalty_kick, analysis.archive.second_at(time_s)
    box, camera = boxes_at(analysis, time_s).get(facts.keeper), second and second.camera_at(analysis.setup, 0, time_s)
    if box is None or not camera or not -MOVED_FOR_S[0] < time_s - kick.time_s < MOVED_FOR_S[1]:
        return picture
    standing_m, feet_px = camera.at_height(boxes.feet(box)), boxes.feet(box)
    shift_px = camera.project(standing_m - (towards(facts.attacks) * step_m, 0, 0)) - feet_px
    hole, (left, top, right, bottom) = np.zeros(picture.shape[:2], np.uint8), (box + np.array([-2, -2, 2, 2])).clip(0)
    hole[int(top) : int(bottom), int(left) : int(right)] = 1
    empty = cv2.inpaint(picture, hole, 3, cv2.INPAINT_TELEA)
    keeper = np.dstack([picture, (cv2.absdiff(picture, empty).max(2) > UNLIKE_BACKGROUND) * np.uint8(255)])
    keeper = np.asarray(cv2.warpAffine(keeper, np.column_stack([np.eye(2), shift_px]), picture.shape[1::-1]), np.uint8)
    picture = np.where(keeper[..., 3:] > 127, keeper[..., :3], empty)
    keep(picture, time_s - kick.time_s, f"{analysis.setup.cameras[0].name}-{step_m}m")
    return picture


def run(quick: bool) -> dict[str, object]:
    models, counts = Models(), Counter[tuple[float, str]]()
    for label in (label for label in kicks.labels(quick) if label["keeper"] == "on"):
        with runs.analysed([video := data.folder("penalties") / "kicks" / label["clip"]], models) as analysis:
            kick = kicks.nearest(analysis.decisions, label)
            for step_m in STEPS_M if kick and kick.HasField("margin_m") else ():
                assert kick is not None
                with tempfile.TemporaryDirectory() as folder:
                    edit = partial(_moved, analysis, kick, step_m)
                    edited = write_edited(video, Path(folder) / "edited.mp4", edit, (0, math.inf))
                    with runs.analysed([edited], models) as again:
                        found = kicks.nearest(again.decisions, label)
                counts[step_m, kicks.keeper_said(found) if found else ""] += 1
    return {
        f"moved {step_m} m: called off the line, on it, and neither": [
            counts[step_m, said] for said in ("off", "on", "")
        ]
        for step_m in STEPS_M
    }
