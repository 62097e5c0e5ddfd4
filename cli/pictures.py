"""`touchline detect`, `pose`, `orientation` and `gaze`: one model's answer, drawn on one picture."""

import sys
from argparse import Namespace
from pathlib import Path

import cv2
import numpy as np
from google.protobuf.message import Message

from touchline.cli.model_set import Models, OwnAnswers
from touchline.errors import InputError
from touchline.files import write_whole
from touchline.shared.platform.json_form import to_json
from touchline.shared.platform.serving.answers import Chained
from touchline.shared.report import bodies, drawing
from touchline.shared.vision import pictures
from touchline.shared.vision.skeleton import Pose
from touchline.v1 import pictures_pb2 as messages
from touchline.v1.bodies_pb2 import GazeLevel

LARGEST_FILE_BYTES = 100_000_000


class _Job:
    def __init__(self, arguments: Namespace, command: str) -> None:
        path: Path = arguments.picture
        self._out: Path = arguments.out or Path(f"{path.stem}-{command}.png")
        if not path.is_file() or path.stat().st_size > LARGEST_FILE_BYTES:
            raise InputError(f"{path} is over 100 MB." if path.is_file() else f"{path} is not a file.")
        if self._out.suffix.lower() not in (".png", ".jpg", ".jpeg") or self._out.resolve() == path.resolve():
            raise InputError("--out must be a .png or .jpg file, and not the picture itself.")
        self.content = path.read_bytes()
        self.picture = pictures.opened(self.content, str(path))
        self.answers = Chained(OwnAnswers(Models.named_by(arguments)))

    def finish(self, answer: Message) -> None:
        self._out.parent.mkdir(parents=True, exist_ok=True)
        write_whole(self._out, cv2.imencode(self._out.suffix, self.picture)[1].tobytes())
        print(to_json(answer))
        print(f"Drawn in {self._out}", file=sys.stderr)


def detect(arguments: Namespace) -> None:
    job = _Job(arguments, "detect")
    answer = job.answers.detect(messages.DetectRequest(picture=job.content))
    for found, colour in ((answer.people, drawing.PLAYER_COLOUR), (answer.balls, drawing.LINE_COLOUR)):
        for box in found:
            cv2.rectangle(
                job.picture, (round(box.left), round(box.top)), (round(box.right), round(box.bottom)), colour, 2
            )
            drawing.label(job.picture, f"{box.score:.2f}", ((box.left + box.right) / 2, box.top - 2), colour)
    job.finish(answer)


def pose(arguments: Namespace) -> None:
    job = _Job(arguments, "pose")
    answer = job.answers.pose(messages.EstimatePoseRequest(picture=job.content))
    for skeleton in (skeleton for skeleton in answer.skeletons if skeleton.points_px):
        bodies.draw_skeleton(job.picture, Pose.of(skeleton))
    job.finish(answer)


def orientation(arguments: Namespace) -> None:
    job = _Job(arguments, "orientation")
    answer = job.answers.orientation(messages.EstimateFacingRequest(picture=job.content))
    for box, facing in zip(answer.people, answer.facings, strict=True):
        feet, length_px = np.array([(box.left + box.right) / 2, box.bottom]), 0.8 * (box.bottom - box.top)
        bodies.draw_arrow(job.picture, feet, bodies.on_ground(facing.direction_deg) * length_px, drawing.PLAYER_COLOUR)
        drawing.label(
            job.picture,
            f"{facing.direction_deg:.0f} +/-{facing.error_deg:.0f}",
            (feet[0], box.top - 2),
            drawing.PLAYER_COLOUR,
        )
    job.finish(answer)


def gaze(arguments: Namespace) -> None:
    job = _Job(arguments, "gaze")
    answer = job.answers.gaze(messages.EstimateGazeRequest(picture=job.content))
    for found in (found for found in answer.gazes if found.level):
        size_px = max(found.face_px, job.picture.shape[1] / 80)
        bodies.draw_gaze(job.picture, found, 2 * size_px)
        level = GazeLevel.Name(found.level).removeprefix("GAZE_LEVEL_").lower()
        drawing.label(job.picture, level, (found.eyes_px[0], found.eyes_px[1] - 0.7 * size_px), (255, 255, 255))
    job.finish(answer)
