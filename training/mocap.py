"""Motion capture as the simulator's 17 joints: metres, z up, for a body 1.8 m tall."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from simulator.body import Joint
from simulator.view import Floats

RATE_HZ = 30
HELD_OUT_ACTOR = "tr"
_CMU = ["Head", "Neck", "Hips"]
_CMU += [
    side + name for side in ("Left", "Right") for name in ("Arm", "ForeArm", "Hand", "UpLeg", "Leg", "Foot", "ToeEnd")
]
_HDM = ["upperneck", "lowerneck", "root"]
_HDM += [
    side + name for side in "lr" for name in ("clavicle", "humerus", "radius", "hipjoint", "femur", "tibia", "toes")
]
_LEG_M = 0.87


@dataclass(frozen=True)
class Take:
    motion: str
    joints: Floats
    """Frames at `RATE_HZ`."""


def _standardised(raw: Floats) -> Floats:
    joints = raw[..., [2, 0, 1]].astype(float)
    leg = joints[0, Joint.LEFT_HIP : Joint.LEFT_TOE]
    joints *= _LEG_M / np.linalg.norm(np.diff(leg, axis=0), axis=1).sum()
    shoulders = joints[:, [Joint.LEFT_SHOULDER, Joint.RIGHT_SHOULDER]].mean(1)
    up = joints[:, Joint.HEAD] - shoulders
    up /= np.linalg.norm(up, axis=1, keepdims=True)
    joints[:, Joint.NECK], joints[:, Joint.HEAD] = shoulders + 0.07 * up, shoulders + 0.215 * up
    joints[..., 2] += 0.04 - np.percentile(joints[..., 2].min(1), 10)
    return joints


def takes(data: Path, held_out: bool) -> list[Take]:
    """CMU's own test takes are held out, and one of HDM05's five actors."""
    found = []
    for file, names, every in (("cmu", _CMU, 2), ("hdm05", _HDM, 1)):
        stored = np.load(data / "skeletons" / f"{file}.npz")
        columns = [list(stored["joint_names"]).index(name) for name in names]
        for name in stored.files:
            owner, *motion = name.split("_")
            if len(motion) > 1 and (owner in ("test", HELD_OUT_ACTOR)) == held_out:
                found.append(Take("_".join(motion[:-1]), _standardised(stored[name][::every, columns])))
    return found


def poses(data: Path, held_out: bool = False) -> Floats:
    """Single frames with the pelvis at the origin, in about the mix that a match shows."""
    weights = {"running": 12, "soccer": 3, "walking": 3, "jogLeftCircle4StepsRstart": 2, "basketball": 2}
    rare = ("basketball_signal", "squat1Reps", "lieDownFloor", "depositFloorR", "elbowToKnee1RepsLelbowStart")
    frames = [
        np.tile(
            take.joints[:: 12 if take.motion in rare else 1 if take.motion in weights else 4],
            (weights.get(take.motion, 1), 1, 1),
        )
        for take in takes(data, held_out)
    ]
    joints = np.concatenate(frames)
    return np.asarray(joints - joints[:, Joint.PELVIS, None])
