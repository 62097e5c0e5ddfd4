"""A user's own Ultralytics models: one for pose, and one that outlines hands and the ball."""

from pathlib import Path
from typing import Any

import cv2
import numpy as np

from touchline.errors import InputError
from touchline.shared.arrays import Floats, Picture
from touchline.shared.geometry import boxes
from touchline.shared.vision.offline import quiet_ultralytics
from touchline.shared.vision.patches import Patch
from touchline.shared.vision.skeleton import COCO_JOINTS, JOINTS, Joint, Pose

SIZE = 320
LOWEST_SCORE = 0.25


def _load(path: Path, task: str) -> Any:
    if not path.is_file():
        raise InputError(f"The weights file {path} does not exist.")
    if path.suffix.lower() != ".pt":
        raise InputError(f"{path} is not a .pt file. Your own pose or outline model is read only in that form.")
    quiet_ultralytics()
    try:
        from ultralytics import YOLO
    except ImportError as error:
        raise InputError('Your own pose or outline model needs Touchline\'s "torch" extra.') from error
    try:
        model = YOLO(path.resolve())
    except Exception as error:
        raise InputError(f"{path} cannot be loaded as an Ultralytics model.") from error
    if model.task != task:
        raise InputError(f"{path} is a {model.task} model, and a {task} model is needed.")
    return model


def _predict(model: Any, picture: Picture, box: Floats) -> tuple[Patch, Any]:
    patch = Patch(boxes.centres(box), 1.5 * float(boxes.sizes(box).max()))
    return patch, model.predict(patch.cut(picture, SIZE), imgsz=SIZE, conf=LOWEST_SCORE, device="cpu", verbose=False)[0]


class OwnPose:
    def __init__(self, path: Path) -> None:
        self._model = _load(path, "pose")
        if self._model.model.kpt_shape[0] != COCO_JOINTS:
            raise InputError(f"{path} must give COCO's {COCO_JOINTS} joints.")

    def find(self, picture: Picture, box: Floats, guide: Pose | None = None, thorough: bool = False) -> Pose | None:
        patch, result = _predict(self._model, picture, box)
        found = patch.to_picture(result.boxes.xyxy.numpy().reshape(-1, 2) / SIZE).reshape(-1, 4)
        overlaps = boxes.overlaps(found, box[None])[:, 0]
        if not (overlaps > 0.3).any():
            return None
        joints = result.keypoints.data.numpy()[overlaps.argmax()].astype(float)
        return from_coco(
            patch.to_picture(joints[:, :2] / SIZE),
            joints[:, 2] if joints.shape[1] > 2 else np.full(COCO_JOINTS, 0.7),
            patch.side_px,
        )


def from_coco(points_px: Floats, sureness: Floats, side_px: float) -> Pose:
    """The knuckles are put beyond the wrists, and the feet at the ankles, with errors to match."""
    wrists, ankles = np.s_[Joint.WRIST : Joint.WRIST + 2], np.s_[Joint.ANKLE : Joint.ANKLE + 2]
    knuckles = points_px[wrists] + 0.3 * (points_px[wrists] - points_px[Joint.ELBOW : Joint.ELBOW + 2])
    points = np.vstack([points_px, knuckles, points_px[ankles], points_px[ankles]])
    errors = side_px * (0.01 + 0.05 * (1 - sureness) ** 2)
    errors = np.concatenate([errors, errors[wrists] + 0.01 * side_px, np.tile(errors[ankles] + 0.03 * side_px, 2)])
    return Pose(points, errors, np.zeros((JOINTS, 3)))


class OwnOutlines:
    def __init__(self, path: Path) -> None:
        self._model = _load(path, "segment")
        self._names = {index: name.lower() for index, name in self._model.names.items()}
        if not any("hand" in name for name in self._names.values()):
            raise InputError(f"{path} has no class called hand.")

    def find(self, picture: Picture, box: Floats) -> tuple[list[Floats], list[Floats]]:
        """The convex outlines of the hands and of the balls around one person."""
        patch, result = _predict(self._model, picture, box)
        shapes = [
            (self._names[int(kind)], patch.to_picture(cv2.convexHull(corners)[:, 0] / SIZE))
            for kind, corners in zip(result.boxes.cls, result.masks.xy if result.masks else [], strict=True)
            if len(corners) > 2
        ]
        return [shape for name, shape in shapes if "hand" in name], [shape for name, shape in shapes if "ball" in name]
