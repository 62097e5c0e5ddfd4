"""The people, the balls and the pitch in one picture."""

from touchline.services.detection.search import plan, search
from touchline.services.detection.stage import Models
from touchline.services.detection.still_ball import confirm
from touchline.shared.platform.checks import check_pitch
from touchline.shared.vision import pictures
from touchline.v1 import pictures_pb2 as messages
from touchline.v1.football_pb2 import Pitch

LOWEST_SCORE = 0.35


def answer(models: Models, request: messages.DetectRequest) -> messages.DetectResponse:
    picture, detector = pictures.opened(request.picture), models.detector
    found = search(detector, picture, plan(picture.shape[1], picture.shape[0], None, Pitch()))
    people, balls = (rows[rows[:, 4] >= LOWEST_SCORE] for rows in (found.people, confirm(detector, picture, found)))
    answer = messages.DetectResponse(
        people=pictures.as_boxes(people[: pictures.MOST_PEOPLE]), balls=pictures.as_boxes(balls)
    )
    if request.HasField("pitch"):
        check_pitch(request.pitch, "pitch")
        if camera := models.pitch.camera_in(picture, people, request.pitch):
            answer.calibration.CopyFrom(camera.calibration())
    return answer
