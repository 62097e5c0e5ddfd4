"""The joints of the people in one picture."""

import numpy as np

from touchline.services.pose import sequences
from touchline.services.pose.stage import Models
from touchline.shared.geometry import boxes
from touchline.shared.limits import SMALLEST_POSED_PX
from touchline.shared.vision import pictures
from touchline.v1 import pictures_pb2 as messages
from touchline.v1.bodies_pb2 import PURPOSE_ARM, PURPOSE_LINE, Skeleton
from touchline.v1.still_pb2 import Still


def answer(models: Models, request: messages.EstimatePoseRequest) -> messages.EstimatePoseResponse:
    picture = pictures.opened(request.picture)
    people = pictures.people_in(picture, request.people)
    answer = messages.EstimatePoseResponse(people=pictures.as_boxes(people))
    for box in people[:, :4]:
        found = models.body_for(boxes.sizes(box).max(), PURPOSE_ARM).find(picture, box, thorough=len(people) <= 8)
        answer.skeletons.append(
            sequences.smoothed([found], np.zeros(1), box[None], 1.0)[0].skeleton() if found else Skeleton()
        )
    return answer


def advance(models: Models, still: Still) -> None:
    """Gives everyone who is large enough a close look."""
    picture = pictures.opened(still.request.picture)
    for track in (track for track in still.window.people if track.boxes):
        box = np.array(track.boxes[0].edges_px)
        if boxes.sizes(box).max() >= SMALLEST_POSED_PX and (found := models.body.find(picture, box)):
            (pose,) = sequences.smoothed([found], np.zeros(1), box[None], 1.0)
            still.window.looks.add(track=track.id, purpose=PURPOSE_LINE, skeleton=pose.skeleton())
