"""Sequences of joints with their labels: motion capture and authored motion, seen by cameras placed by chance."""

from collections import defaultdict
from pathlib import Path

import cv2
import numpy as np

from simulator import body
from simulator.body import Joint
from simulator.view import Floats, View
from touchline.cli.training.actions import shaken
from touchline.services.action.features import features
from training import mocap
from training.actions import authored

NONE = ""
# Where in a window the action's moment falls, as in the close look at a touch.
MOMENT_SHARE = (0.45, 0.8)
_CAPTURED = {
    "walk": ("walking",),
    "run": ("running", "jogLeftCircle4StepsRstart"),
    "jump": ("jumping", "hopBothLegs1hops"),
    "kick": ("soccer", "kickLFront1Reps"),
    NONE: ("squat1Reps", "depositFloorR", "elbowToKnee1RepsLelbowStart", "rotateArmsBothBackward1Reps", "grabHighR"),
}
_LIMBS = [Joint.LEFT_SHOULDER + step + side for step in range(6) for side in (0, body.RIGHT_SIDE)]
_FACE_M = np.array([(0.1, 0, -0.02), (0.08, 0.03, 0.02), (0.08, -0.03, 0.02), (0, 0.075, 0), (0, -0.075, 0)])
_ANKLES = [Joint.LEFT_ANKLE, Joint.RIGHT_ANKLE]


def _moments(label: str, joints: Floats) -> Floats:
    """The frames of a take at which it shows the label."""
    frames = np.arange(len(joints))
    if label == "kick":
        lifted = joints[:, _ANKLES, 2].max(1)
        speeds = np.linalg.norm(np.gradient(joints[:, _ANKLES], axis=0), axis=-1).max(1)
        rising = np.flatnonzero((frames <= lifted.argmax()) & (frames > lifted.argmax() - 10))
        return np.asarray(rising[[speeds[rising].argmax()]])
    if label == "jump":
        heights = joints[:, _ANKLES, 2].min(1)
        peaks = [frame for frame in frames[5:-5] if heights[frame] == heights[frame - 5 : frame + 6].max()]
        return np.array([frame for frame in peaks if heights[frame] > np.percentile(heights, 10) + 0.1])
    return np.asarray(frames[int(0.45 * len(frames)) : int(0.7 * len(frames))])


def captured(data: Path, held_out: bool) -> dict[str, list[tuple[Floats, Floats]]]:
    """For each label, takes and their moments. Standing is cut from where a take's actor is still and upright."""
    found = defaultdict(list)
    for take in mocap.takes(data, held_out):
        for label in (label for label, motions in _CAPTURED.items() if take.motion in motions):
            if len(moments := _moments(label, take.joints)):
                found[label].append((take.joints, moments))
        moved_m = np.linalg.norm(take.joints[24:] - take.joints[:-24], axis=-1).max(1)
        heights_m = take.joints[:-24, :, 2]
        hanging = (heights_m[:, [Joint.LEFT_WRIST, Joint.RIGHT_WRIST]].max(1) < 1.15) & (
            heights_m[:, Joint.HEAD] > 1.45
        )
        if len(still := np.flatnonzero((moved_m < 0.12) & hanging)):
            found["stand"].append((take.joints, np.asarray(still + 15, float)))
    return dict(found)


def window_s(rng: np.random.Generator, usual_s: float) -> Floats:
    """Times about the action's moment, at 30 Hz."""
    length_s = usual_s * rng.uniform(0.8, 1.25)
    return np.arange(0, length_s, 1 / mocap.RATE_HZ) - length_s * rng.uniform(*MOMENT_SHARE)


def from_take(
    rng: np.random.Generator, takes: list[tuple[Floats, Floats]], times_s: Floats, pace: float = 1.0
) -> Floats:
    joints, moments = takes[rng.integers(len(takes))]
    frames = times_s * pace * mocap.RATE_HZ + rng.choice(moments)
    frames -= max(frames[-1] - len(joints) + 1, 0) + min(frames[0], 0)
    return np.asarray(joints[frames.round().astype(int).clip(0, len(joints) - 1)])


def with_an_arm_out(rng: np.random.Generator, joints: Floats) -> Floats:
    """One arm that is held or flung out does not change what the rest of the body is doing."""
    shoulder, joints = rng.choice([Joint.LEFT_SHOULDER, Joint.RIGHT_SHOULDER]), joints.copy()
    turn, shares = rng.normal(0, 1.0, 3), np.linspace(rng.choice([-0.5, 1]), 1.3, len(joints)).clip(0, 1)
    for frame, share in zip(joints, shares, strict=True):
        frame[shoulder + 1 : shoulder + 3] = (frame[shoulder + 1 : shoulder + 3] - frame[shoulder]) @ cv2.Rodrigues(
            turn * share
        )[0] + frame[shoulder]
    return joints


def filmed(rng: np.random.Generator, joints: Floats, times_s: Floats, legs: bool = True) -> Floats:
    """The features that a camera anywhere around, and a pose model with its errors, would give."""
    up = joints[:, Joint.HEAD] - joints[:, Joint.NECK]
    ahead = np.cross(joints[:, Joint.LEFT_SHOULDER] - joints[:, Joint.RIGHT_SHOULDER], up)
    axes = np.stack([ahead, np.cross(up, ahead), up], 1)
    face = joints[:, None, Joint.HEAD] + _FACE_M @ (axes / np.linalg.norm(axes, axis=2, keepdims=True))
    round_rad, down_rad, range_m, middle = (
        rng.uniform(0, 2 * np.pi),
        np.radians(rng.uniform(0, 32)),
        rng.uniform(7, 60),
        joints.mean((0, 1)),
    )
    position = middle + range_m * np.array(
        [np.cos(round_rad) * np.cos(down_rad), np.sin(round_rad) * np.cos(down_rad), np.sin(down_rad)]
    )
    points_m, _ = View(tuple(position), tuple(middle), range_m, 0, 0).project(np.hstack([face, joints[:, _LIMBS]]))
    points_m, times_s = shaken(rng, points_m, times_s, rng.uniform(0.008, 0.035))
    if not legs:
        points_m[:, [*range(5), *range(13, 17)]] = np.nan
    return features(points_m, times_s)


def football(
    rng: np.random.Generator, takes: dict[str, list[tuple[Floats, Floats]]], label: str, usual_s: float, author: bool
) -> Floats:
    times_s = window_s(rng, usual_s)
    if author:
        joints = authored.perform(rng, label, times_s)
    else:
        joints = from_take(
            rng, takes[label], times_s, rng.uniform(*{"run": (1.0, 1.35), "kick": (0.9, 1.5)}.get(label, (0.9, 1.15)))
        )
    # A larger or smaller version of the same movement.
    joints = joints + (joints - joints.mean(0)) * rng.uniform(-0.1, 0.15)
    if label in ("stand", "walk", "run", "jump") and rng.random() < 0.3:
        joints = with_an_arm_out(rng, joints)
    return filmed(rng, joints, times_s)


def volleyball(
    rng: np.random.Generator, takes: dict[str, list[tuple[Floats, Floats]]], label: str, usual_s: float
) -> Floats:
    times_s = window_s(rng, usual_s)
    if label == NONE:
        joints = (
            from_take(rng, takes[rng.choice(list(takes))], times_s)
            if rng.random() < 0.8
            else authored.perform(rng, "stand", times_s)
        )
    else:
        joints = authored.perform(rng, label, times_s)
    return filmed(rng, joints, times_s, legs=label in ("serve", "block") or rng.random() < 0.8)
