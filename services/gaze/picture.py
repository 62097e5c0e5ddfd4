"""Where the people in one picture look."""

import math
from dataclasses import replace

import numpy as np

from touchline.errors import NotReadyError
from touchline.services.gaze.reading import Reader
from touchline.shared.platform.checks import require
from touchline.shared.vision import heads, pictures
from touchline.shared.vision.landmark_models import HOW_TO_GET
from touchline.shared.vision.skeleton import JOINTS, Pose
from touchline.v1 import pictures_pb2 as messages
from touchline.v1.bodies_pb2 import Skeleton


def answer(reader: Reader, request: messages.EstimateGazeRequest) -> messages.EstimateGazeResponse:
    picture, answer = pictures.opened(request.picture), messages.EstimateGazeResponse()
    require(len(request.skeletons) <= pictures.MOST_PEOPLE, "skeletons", f"has more than {pictures.MOST_PEOPLE} items")
    if not reader.sees_faces and not request.skeletons:
        raise NotReadyError(f"The face models are missing. {HOW_TO_GET}")
    for index, skeleton in enumerate(request.skeletons):
        pose = checked_pose(skeleton, f"skeletons.{index}") if skeleton.points_px else None
        patch = heads.patch_of(pose) if pose else None
        answer.gazes.append(
            reader.of_person(pose, (patch.cut(picture, heads.size_of(patch)), patch) if patch else None)
        )
    for gaze in reader.of_faces(picture):
        if not any(other.face_px and math.dist(gaze.eyes_px, other.eyes_px) < gaze.face_px for other in answer.gazes):
            answer.gazes.append(gaze)
    return answer


def checked_pose(skeleton: Skeleton, field: str) -> Pose:
    require(len(skeleton.points_px) == 2 * JOINTS, f"{field}.points_px", f"must hold u and v for {JOINTS} joints")
    require(
        len(skeleton.places_m) in (0, 3 * JOINTS),
        f"{field}.places_m",
        f"must be empty, or hold 3 numbers for {JOINTS} joints",
    )
    require(
        (np.abs([*skeleton.points_px, *skeleton.places_m]) < 1e5).all(),
        field,
        "has a number that is not finite, or is far outside any picture",
    )
    pose = Pose.of(skeleton)
    return pose if skeleton.places_m else replace(pose, places_m=np.zeros((JOINTS, 3)))
