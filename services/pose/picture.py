"""The joints of the people in one picture."""

import numpy as np

from touchline.errors import NotReadyError
from touchline.services.pose import sequences
from touchline.services.pose.stage import NO_MODEL, Models
from touchline.shared.vision import pictures
from touchline.v1 import pictures_pb2 as messages
from touchline.v1.bodies_pb2 import Skeleton


def answer(models: Models, request: messages.EstimatePoseRequest) -> messages.EstimatePoseResponse:
    picture, model = pictures.opened(request.picture), models.body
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
