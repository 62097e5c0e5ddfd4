"""Follows one person's joints through a few frames, checks them against the boxes and each other, and smooths them."""

from dataclasses import replace
from typing import Protocol

import numpy as np

from touchline.shared.arrays import Floats, Picture
from touchline.shared.geometry import boxes, kalman
from touchline.shared.vision.skeleton import JOINTS, MIRRORED, Joint, Pose

# Limbs change speed far more quickly than a body does.
LIMB_AGILITY_MPS = 9.0
LIMB_SPEED_MPS = 6.0
# Part of a joint's error is the model's idea of where the joint is, which no smoothing removes.
LASTING_ERROR_M = 0.025
# The flesh reaches about this far beyond the outermost joints, and above the eyes.
_FLESH_M = np.array([0.05, 0.13, 0.05, 0.02])


class PoseModel(Protocol):
    def find(self, picture: Picture, box: Floats, guide: Pose | None = None, thorough: bool = False) -> Pose | None: ...


def box_misfit_px(pose: Pose, box: Floats) -> float:
    """How far the joints stand out of the box, or leave part of it empty."""
    extent = np.append(pose.points_px.min(0), pose.points_px.max(0)) + _FLESH_M * (-1, -1, 1, 1) * pose.px_per_m
    return float(np.sqrt(np.mean((extent - box[:4]) ** 2)))


def doubt_px(pose: Pose, box: Floats) -> float:
    return float(pose.errors_px[Joint.SHOULDER :].mean()) + 0.25 * box_misfit_px(pose, box)


def followed(
    model: PoseModel, pictures: list[Picture], people: Floats, first: int, thorough: bool
) -> list[Pose | None]:
    """Each picture is a crop, and `people` has the person's box in it. Each frame guides the next, out from `first`."""
    poses: list[Pose | None] = [None] * len(pictures)
    for index in [*range(first, len(pictures)), *range(first - 1, -1, -1)]:
        last = index - 1 if index > first else index + 1
        guide = poses[last] if index != first and thorough else None
        if guide:
            guide = replace(
                guide, points_px=guide.points_px + boxes.centres(people[index]) - boxes.centres(people[last])
            )
        poses[index] = model.find(pictures[index], people[index], guide, thorough)
    return poses


def _same_sides(pose: Pose, like: Pose, shift_px: Floats) -> Pose:
    """Models swap left and right from one frame to the next, in the legs most of all."""
    order, legs = np.arange(JOINTS), np.r_[Joint.HIP : Joint.KNUCKLES, Joint.TOE : JOINTS]
    for group in (legs, np.setdiff1d(order, legs)):
        kept, swapped = (
            np.linalg.norm(pose.points_px[joints] - like.points_px[group] - shift_px, axis=1).sum()
            for joints in (group, np.array(MIRRORED)[group])
        )
        if swapped < 0.6 * kept:
            order[group] = np.array(MIRRORED)[group]
    return Pose(pose.points_px[order], pose.errors_px[order], pose.places_m[order])


def smoothed(poses: list[Pose], times_s: Floats, people: Floats, speed: float) -> list[Pose]:
    """A joint that its neighbours in time contradict, or a pose that does not fill its box, gets a wider error."""
    poses, centres = list(poses), boxes.centres(people)
    best = int(np.argmin([doubt_px(pose, box) for pose, box in zip(poses, people, strict=True)]))
    for index in [*range(best + 1, len(poses)), *range(best - 1, -1, -1)]:
        last = index - 1 if index > best else index + 1
        poses[index] = _same_sides(poses[index], poses[last], centres[index] - centres[last])
    scale = float(np.median([pose.px_per_m for pose in poses]))
    misfits_px = np.array([box_misfit_px(pose, box) for pose, box in zip(poses, people, strict=True)])
    points = np.array([pose.points_px for pose in poses]) - centres[:, None]
    errors = np.hypot([pose.errors_px for pose in poses], 0.4 * (misfits_px[:, None] - 0.08 * scale).clip(0))
    if len(poses) == 2:
        moved_px = np.linalg.norm(points[1] - points[0], axis=1) - LIMB_SPEED_MPS * scale * np.ptp(times_s) * speed
        errors = np.hypot(errors, moved_px.clip(0) / 2)
    elif len(poses) > 2:
        middling = np.median([points[:-2], points[1:-1], points[2:]], axis=0)
        errors[1:-1] = np.hypot(errors[1:-1], np.linalg.norm(points[1:-1] - middling, axis=-1))
        for joint in range(JOINTS):
            noises = errors[:, joint, None, None] ** 2 * np.eye(2)
            means, spreads = kalman.smooth(
                times_s * speed, points[:, joint], noises, LIMB_AGILITY_MPS * scale, LIMB_SPEED_MPS * scale
            )
            # Neighbouring frames make the same mistakes, so they confirm each other only in part.
            points[:, joint], errors[:, joint] = means[:, :2], (spreads[:, 0, 0] * errors[:, joint] ** 2) ** 0.25
    errors = np.hypot(errors, LASTING_ERROR_M * scale)
    return [Pose(p + c, e, pose.places_m) for p, c, e, pose in zip(points, centres, errors, poses, strict=True)]


def at_time(poses: list[Pose], times_s: Floats, time_s: float) -> Pose:
    weights = np.array([np.interp(time_s, times_s, row) for row in np.eye(len(poses))])
    points, errors, places = (
        np.tensordot(weights, [getattr(pose, name) for pose in poses], 1)
        for name in ("points_px", "errors_px", "places_m")
    )
    return Pose(points, errors, places)
