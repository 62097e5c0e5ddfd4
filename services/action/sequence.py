"""What one sequence of skeletons shows."""

import numpy as np

from touchline.services.action.classifier import FEWEST_FRAMES
from touchline.services.action.stage import Models
from touchline.shared.platform.checks import require
from touchline.shared.vision.skeleton import COCO_JOINTS, JOINTS
from touchline.v1 import pictures_pb2 as messages

MOST_FRAMES = 600


def answer(models: Models, request: messages.ClassifyActionRequest) -> messages.ClassifyActionResponse:
    times_s = np.array(request.times_s)
    require(request.sport in ("", *models.by_sport), "sport", f"must be empty, {' or '.join(models.by_sport)}")
    require(
        FEWEST_FRAMES <= len(request.skeletons) <= MOST_FRAMES,
        "skeletons",
        f"must hold from {FEWEST_FRAMES} to {MOST_FRAMES} items",
    )
    ascending = len(times_s) == len(request.skeletons) and np.isfinite(times_s).all() and (np.diff(times_s) > 0).all()
    require(ascending, "times_s", "must hold one time for each skeleton, ascending")
    for index, skeleton in enumerate(request.skeletons):
        whole = len(skeleton.points_px) in (2 * COCO_JOINTS, 2 * JOINTS) and np.isfinite(skeleton.points_px).all()
        require(
            whole,
            f"skeletons.{index}.points_px",
            f"must hold a finite u and v for {COCO_JOINTS} or {JOINTS} joints",
        )
    joints = np.array([skeleton.points_px[: 2 * COCO_JOINTS] for skeleton in request.skeletons]).reshape(
        len(times_s), -1, 2
    )
    classifier = models.by_sport.get(request.sport, models.default)
    chances = classifier.probabilities(joints, times_s)
    label, probability = classifier.answer(chances)
    return messages.ClassifyActionResponse(
        label=label, probability=probability, probabilities=dict(zip(classifier.set.labels, chances, strict=False))
    )
