"""People whose joints are known: Leeds Sports Pose's photographs, and rendered motion capture."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
from scipy.io import loadmat

from simulator import body
from simulator.raycast import unit
from simulator.sprites import Sprite
from touchline.services.pose.blaze import BlazePose
from touchline.shared.arrays import Floats, Picture
from touchline.shared.vision.skeleton import JOINTS, LEFT, RIGHT, Joint
from training import figures

NECK = JOINTS
CROWN = JOINTS + 1
POINTS = JOINTS + 2
"""The photographs' labels have the neck and the top of the head too. Learning them helps to find the face."""
LSP_ORDER = [
    *(joint + RIGHT for joint in (Joint.ANKLE, Joint.KNEE, Joint.HIP)),
    *(Joint.HIP, Joint.KNEE, Joint.ANKLE),
    *(joint + RIGHT for joint in (Joint.WRIST, Joint.ELBOW, Joint.SHOULDER)),
    *(Joint.SHOULDER, Joint.ELBOW, Joint.WRIST, NECK, CROWN),
]
FEWEST_LABELLED = 12
TEACHER_AGREES = 0.045
"""In the body's size. Where the teacher is this near a labelled joint, its joints beyond that one are believed."""
KEPT_SIZE_PX = 130
DIVING_SHARE = 0.12


@dataclass(frozen=True)
class Person:
    points_px: Floats
    """NaN where unknown."""
    depths_m: Floats
    box: Floats
    picture: Picture | Sprite


def box_around(points_px: Floats) -> Floats:
    """Where a detector would put it: the flesh, hands and feet reach beyond the labelled joints."""
    low, high = np.nanmin(points_px, 0), np.nanmax(points_px, 0)
    return np.asarray(np.append(low, high) + (high - low).max() * np.array([-0.035, -0.01, 0.035, 0.03]))


def labelled(data: Path) -> Iterator[tuple[Path, Floats]]:
    first = loadmat(data / "bodies/lsp/joints.mat")["joints"].transpose(2, 1, 0)
    for number, joints in enumerate(first, 1):
        yield data / f"bodies/lsp/images/im{number:04}.jpg", joints[:, :2]
    more = loadmat(data / "bodies/lsp-extended/joints.mat")["joints"].transpose(2, 0, 1)
    for number, joints in enumerate(more, 1):
        if joints[:, 2].sum() >= FEWEST_LABELLED:
            yield data / f"bodies/lsp-extended/images/im{number:05}.jpg", np.where(joints[:, 2:], joints[:, :2], np.nan)


def _taught(teacher: BlazePose, picture: Picture, points_px: Floats) -> tuple[Floats, Floats]:
    """Adds the face, hands, feet and depths, which the labels lack, wherever the teacher agrees with the labels."""
    box, points_px, depths_m = box_around(points_px), points_px.copy(), np.full(POINTS, np.nan)
    pose = teacher.find(picture, box)
    if pose is None:
        return points_px, depths_m
    near_px = TEACHER_AGREES * (box[2:] - box[:2]).max()
    agrees = np.linalg.norm(pose.points_px - points_px[:JOINTS], axis=1) < near_px
    for side in (LEFT, RIGHT):
        for beyond, joint in ((Joint.KNUCKLES, Joint.WRIST), (Joint.TOE, Joint.ANKLE), (Joint.HEEL, Joint.ANKLE)):
            if agrees[joint + side]:
                points_px[beyond + side] = pose.points_px[beyond + side]
    if np.linalg.norm(pose.middle_px(Joint.EAR) - points_px[[NECK, CROWN]].mean(0)) < 1.3 * near_px:
        points_px[: Joint.SHOULDER] = pose.points_px[: Joint.SHOULDER]
    if agrees.sum() >= 9 and agrees[Joint.SHOULDER : Joint.ELBOW].all():
        depths_m[:JOINTS] = pose.places_m[:, 2]
    return points_px, depths_m


def photographed(data: Path, teacher: BlazePose) -> list[Person]:
    people = []
    for path, joints in labelled(data):
        picture, points_px = np.asarray(cv2.imread(str(path)), np.uint8), np.full((POINTS, 2), np.nan)
        points_px[LSP_ORDER] = joints
        points_px, depths_m = _taught(teacher, picture, points_px)
        box = box_around(points_px)
        shrink = min(1.0, KEPT_SIZE_PX / (box[2:] - box[:2]).max())
        small = np.asarray(cv2.resize(picture, None, fx=shrink, fy=shrink, interpolation=cv2.INTER_AREA), np.uint8)
        people.append(Person(points_px * shrink, depths_m, box * shrink, small))
    return people


def _points_m(figure: figures.Figure) -> Floats:
    """From the simulator's joints to the net's, with the face where the renderer draws it."""
    at, points = figure.joints_m, np.zeros((POINTS, 3))
    head, up = at[body.Joint.HEAD], unit(at[body.Joint.HEAD] - at[body.Joint.NECK])
    left = unit(np.cross(up, figure.nod))
    forward = np.cross(left, up)
    points[[Joint.NOSE, NECK, CROWN]] = head + 0.11 * forward - 0.02 * up, at[body.Joint.NECK], head + 0.12 * up
    for side, first, aside in ((LEFT, body.Joint.LEFT_SHOULDER, left), (RIGHT, body.Joint.RIGHT_SHOULDER, -left)):
        shoulder, elbow, wrist, hip, knee, ankle, toe = at[first : first + body.RIGHT_SIDE]
        own = {
            Joint.EYE: head + 0.09 * forward + 0.03 * aside + 0.01 * up,
            Joint.EAR: head + 0.08 * aside,
            Joint.SHOULDER: shoulder,
            Joint.ELBOW: elbow,
            Joint.WRIST: wrist,
            Joint.KNUCKLES: wrist + 0.09 * unit(wrist - elbow),
            Joint.HIP: hip,
            Joint.KNEE: knee,
            Joint.ANKLE: ankle,
            Joint.TOE: toe,
            Joint.HEEL: ankle - 0.2 * (toe - ankle) + 0.03 * unit(ankle - knee),
        }
        points[np.array(list(own)) + side] = list(own.values())
    return points


def rendered(rng: np.random.Generator, poses: Floats) -> Person:
    joints = figures.varied(rng, poses[rng.integers(len(poses))])
    if rng.random() < DIVING_SHARE:
        joints = joints @ cv2.Rodrigues(np.append(rng.normal(0, 0.8, 2), 0))[0]
    joints = body.placed(joints, np.zeros(2), rng.uniform(0, 2 * np.pi), body.REFERENCE_HEIGHT_M)
    figure = figures.solid_figure(rng, joints, rng.uniform(70, 105), rng.uniform(0, 32))
    points_m = _points_m(figure)
    depths_m = points_m[:, 2] - points_m[Joint.HIP : Joint.HIP + 2, 2].mean()
    return Person(points_m[:, :2] * figure.px_per_m, depths_m, np.array(figure.sprite.box), figure.sprite)
