"""What each model says about one picture: the same answers for the gRPC calls and for the commands."""

import math
from dataclasses import dataclass, replace

import numpy as np

from touchline.cli.model_set import Models
from touchline.services.action.classifier import FEWEST_FRAMES
from touchline.services.detection.search import plan, search
from touchline.services.detection.still_ball import confirm
from touchline.services.pose import sequences
from touchline.services.pose.stage import NO_MODEL
from touchline.shared.errors import NotReadyError
from touchline.shared.geometry import bearings
from touchline.shared.platform.checks import check_pitch, require
from touchline.shared.vision import heads, pictures, thumbnails
from touchline.shared.vision.skeleton import COCO_JOINTS, JOINTS, Pose
from touchline.v1 import pictures_pb2 as messages
from touchline.v1.bodies_pb2 import Skeleton
from touchline.v1.football_pb2 import Pitch

LOWEST_SCORE = 0.35
MOST_FRAMES = 600


@dataclass(frozen=True)
class OwnAnswers:
    """From the models in this process. Each uses only its own service's."""

    models: Models

    def detect(self, request: messages.DetectRequest) -> messages.DetectResponse:
        picture, detector = pictures.opened(request.picture), self.models.detection.detector
        found = search(detector, picture, plan(picture.shape[1], picture.shape[0], None, Pitch()))
        people, balls = (rows[rows[:, 4] >= LOWEST_SCORE] for rows in (found.people, confirm(detector, picture, found)))
        answer = messages.DetectResponse(
            people=pictures.as_boxes(people[: pictures.MOST_PEOPLE]), balls=pictures.as_boxes(balls)
        )
        if request.HasField("pitch"):
            check_pitch(request.pitch, "pitch")
            if camera := self.models.detection.pitch.camera_in(picture, people, request.pitch):
                answer.calibration.CopyFrom(camera.calibration())
        return answer

    def pose(self, request: messages.EstimatePoseRequest) -> messages.EstimatePoseResponse:
        picture, model = pictures.opened(request.picture), self.models.pose.body
        people = pictures.people_in(picture, request.people)
        if model is None:
            raise NotReadyError(NO_MODEL)
        answer = messages.EstimatePoseResponse(people=pictures.as_boxes(people))
        for box in people[:, :4]:
            found = model.find(picture, box, thorough=len(people) <= 8)
            answer.skeletons.append(
                sequences.smoothed([found], np.zeros(1), box[None], 1.0)[0].skeleton() if found else Skeleton()
            )
        return answer

    def orientation(self, request: messages.EstimateFacingRequest) -> messages.EstimateFacingResponse:
        picture = pictures.opened(request.picture)
        people = pictures.people_in(picture, request.people)
        beliefs = self.models.orientation.beliefs(np.array([thumbnails.cut(picture, box) for box in people]))
        answer = messages.EstimateFacingResponse(people=pictures.as_boxes(people))
        for direction_deg, error_deg in np.transpose(bearings.best_deg(beliefs)).round(1):
            answer.facings.add(direction_deg=direction_deg, error_deg=error_deg)
        return answer

    def gaze(self, request: messages.EstimateGazeRequest) -> messages.EstimateGazeResponse:
        picture, reader, answer = pictures.opened(request.picture), self.models.gaze, messages.EstimateGazeResponse()
        require(
            len(request.skeletons) <= pictures.MOST_PEOPLE, "skeletons", f"has more than {pictures.MOST_PEOPLE} items"
        )
        if not reader.sees_faces and not request.skeletons:
            raise NotReadyError(NO_MODEL)
        for index, skeleton in enumerate(request.skeletons):
            pose = checked_pose(skeleton, f"skeletons.{index}") if skeleton.points_px else None
            patch = heads.patch_of(pose) if pose else None
            answer.gazes.append(
                reader.of_person(pose, (patch.cut(picture, heads.size_of(patch)), patch) if patch else None)
            )
        for gaze in reader.of_faces(picture):
            if not any(
                other.face_px and math.dist(gaze.eyes_px, other.eyes_px) < gaze.face_px for other in answer.gazes
            ):
                answer.gazes.append(gaze)
        return answer

    def action(self, request: messages.ClassifyActionRequest) -> messages.ClassifyActionResponse:
        models, times_s = self.models.action, np.array(request.times_s)
        require(request.sport in ("", *models.by_sport), "sport", f"must be empty, {' or '.join(models.by_sport)}")
        require(
            FEWEST_FRAMES <= len(request.skeletons) <= MOST_FRAMES,
            "skeletons",
            f"must hold from {FEWEST_FRAMES} to {MOST_FRAMES} items",
        )
        ascending = (
            len(times_s) == len(request.skeletons) and np.isfinite(times_s).all() and (np.diff(times_s) > 0).all()
        )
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
