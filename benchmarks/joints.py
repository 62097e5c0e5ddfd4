"""Joints and facing of real footballers, shrunk to 50, 80 and 120 px: KTH's and Panse's, neither trained on."""

import json
from collections.abc import Iterator
from dataclasses import dataclass

import cv2
import numpy as np
from scipy.io import loadmat

from benchmarks import data
from touchline.services.orientation.stage import Model
from touchline.services.pose.athletes import AthletePose
from touchline.services.pose.blaze import BlazePose
from touchline.services.pose.sequences import PoseModel
from touchline.shared.arrays import Floats, Picture
from touchline.shared.football.pitch import PLAYER_HEIGHT_M
from touchline.shared.geometry import bearings, boxes
from touchline.shared.platform.settings import default_models
from touchline.shared.vision import thumbnails
from touchline.shared.vision.skeleton import JOINTS, MIRRORED, RIGHT, Joint, px_per_m

HEIGHTS_PX = (50, 80, 120)
_LEG = (Joint.HIP, Joint.KNEE, Joint.ANKLE)
_ARM = (Joint.SHOULDER, Joint.ELBOW, Joint.WRIST)
KTH_ORDER = [*(j + RIGHT for j in _LEG[::-1]), *_LEG, *(j + RIGHT for j in _ARM[::-1]), *_ARM]
PANSE_ORDER = [Joint.SHOULDER, *_LEG, *(j + RIGHT for j in _LEG[::-1]), Joint.SHOULDER + RIGHT]
COUNTING = [joint + side for joint in (Joint.SHOULDER, *_LEG) for side in (0, RIGHT)]
"""The labelled joints that count for offside."""
SHOULDERS_AND_HIPS_M = 0.36 + 0.2
"""Their two breadths together, between the joints."""


@dataclass(frozen=True)
class Footballer:
    picture: Picture
    points_px: Floats
    """NaN where there is no label."""
    box: Floats

    def shrunk(self, height_px: int) -> "Footballer":
        zoom = height_px / boxes.sizes(self.box).max()
        way = cv2.INTER_AREA if zoom < 1 else cv2.INTER_CUBIC
        picture = np.asarray(cv2.resize(self.picture, None, fx=zoom, fy=zoom, interpolation=way), np.uint8)
        return Footballer(picture, self.points_px * zoom, self.box * zoom)


def _footballer(picture: Picture, labelled_px: Floats, order: list[int], others_px: Floats) -> Footballer:
    points_px = np.full((JOINTS, 2), np.nan)
    points_px[order] = labelled_px
    low, high = (extreme(np.vstack([labelled_px, others_px]), axis=0) for extreme in (np.min, np.max))
    box = np.append(low, high) + (high - low).max() * np.array([-0.04, -0.02, 0.04, 0.04])
    side = int(2 * boxes.sizes(box).max())
    corner_px = boxes.centres(box) - side / 2
    cut = np.asarray(cv2.getRectSubPix(picture, (side, side), (boxes.centres(box) - 0.5).tolist()), np.uint8)
    return Footballer(cut, points_px - corner_px, box - np.tile(corner_px, 2))


def _kth(every: int) -> Iterator[Footballer]:
    folder = data.folder("bodies/kth")
    # Despite its name this array is of pixels. The other has left and right as the picture has them, not the player.
    sided_px = loadmat(folder / "labels.mat")["ptsAll3D"].transpose(2, 0, 1)
    labelled = zip(sorted(folder.glob("*.jpg")), sided_px, strict=True)
    for path, points_px in [pair for pair in labelled if not pair[0].stem.endswith("_m")][::every]:
        yield _footballer(np.asarray(cv2.imread(str(path)), np.uint8), points_px[:12], KTH_ORDER, points_px[12:])


def _panse(every: int) -> Iterator[Footballer]:
    folder = data.folder("bodies/panse")
    stills = json.loads((folder / "final_data.json").read_text(encoding="utf-8"))
    for still in [one for one in stills if isinstance(one["Pose"], dict)][::every]:
        picture = cv2.imread(str(folder / still["Image_ID"]))
        for person in (person for team in still["Pose"].values() for person in team if picture is not None):
            points_px = np.array([(point["x"], point["y"]) for point in person["geometry"]], float)
            if len(points_px) == 9 and np.ptp(points_px[:, 1]) > 30:
                yield _footballer(np.asarray(picture, np.uint8), points_px[1:], PANSE_ORDER, points_px[:1])


def _errors_m(found_px: Floats, person: Footballer, sided: bool) -> tuple[float, float]:
    """The mean over the labelled joints, and that of the foremost one to the right."""
    readings = [found_px] if sided else [found_px, found_px[MIRRORED]]
    apart_px = np.min([np.linalg.norm(one - person.points_px, axis=1) for one in readings], axis=0)
    foremost_px = abs(found_px[COUNTING, 0].max() - person.points_px[COUNTING, 0].max())
    per_m = boxes.sizes(person.box).max() / PLAYER_HEIGHT_M
    return float(np.nanmean(apart_px) / per_m), float(foremost_px / per_m)


def _joint_errors(people: list[Footballer], models: dict[str, PoseModel], sided: bool) -> str:
    """Where a model finds nobody, it is given the baseline's answer: the mean pose, stretched to the box."""
    shares = np.mean([(one.points_px - one.box[:2]) / boxes.sizes(one.box) for one in people], axis=0)
    errors_m: dict[str, list[tuple[float, float]]] = {name: [] for name in (*models, "the mean pose")}
    for person in people:
        usual_px = person.box[:2] + shares * boxes.sizes(person.box)
        for name, own in errors_m.items():
            pose = models[name].find(person.picture, person.box) if name in models else None
            own.append(_errors_m(pose.points_px if pose else usual_px, person, sided))
    return "; ".join(
        f"{name} {np.mean(own, axis=0)[0]:.3f}, {np.median(own, axis=0)[1]:.3f}" for name, own in errors_m.items()
    )


def _labelled_facing_deg(person: Footballer) -> Floats:
    """Breadth shows how far a body is turned, but not to which side: so there are two directions."""
    both = np.array([Joint.SHOULDER, Joint.HIP])
    left_px = (person.points_px[both, 0] - person.points_px[both + RIGHT, 0]).sum()
    away_deg = np.degrees(np.arcsin(np.clip(-left_px / px_per_m(person.points_px) / SHOULDERS_AND_HIPS_M, -1, 1)))
    return np.array([away_deg, 180 - away_deg])


def _facing(people: list[Footballer], found_deg: Floats) -> str:
    true_deg = np.array([_labelled_facing_deg(person) for person in people])
    errors_deg = np.abs(bearings.apart_deg(found_deg[:, None], true_deg)).min(1)
    plain = np.abs(true_deg[:, 0]) > 20
    right = np.sign(np.sin(np.radians(found_deg))) == np.sign(true_deg[:, 0])
    return f"{right[plain].mean():.1%} of {plain.sum()}, {np.median(errors_deg):.1f}°"


def run(quick: bool) -> dict[str, object]:
    models: dict[str, PoseModel] = {"ours": AthletePose(), "BlazePose": BlazePose(default_models())}
    kth, panse = list(_kth(200 if quick else 12)), list(_panse(100 if quick else 12))
    figures: dict[str, object] = {"in each line": "mean error of a joint, median error of the foremost one, in metres"}
    for name, people in (("KTH", kth), ("Panse", panse)):
        for height_px in HEIGHTS_PX:
            small = [person.shrunk(height_px) for person in people]
            figures[f"{len(people)} of {name}'s at {height_px} px"] = _joint_errors(small, models, sided=name == "KTH")
    figures["in each line below"] = (
        "front or back right where the body is over 20° from side-on, median error of facing"
    )
    for height_px in HEIGHTS_PX:
        small = [person.shrunk(height_px) for person in kth]
        beliefs = Model().beliefs(np.array([thumbnails.cut(one.picture, one.box) for one in small]))
        by_pose = [(pose := models["ours"].find(one.picture, one.box)) and pose.facing_deg for one in small]
        figures[f"KTH at {height_px} px, by the orientation net"] = _facing(small, bearings.best_deg(beliefs)[0])
        figures[f"KTH at {height_px} px, by our pose net"] = _facing(small, np.array(by_pose, float))
    return figures | {"always facing the camera": _facing(kth, np.full(len(kth), 270.0))}
