"""Which way the people in one picture face."""

import numpy as np

from touchline.services.orientation.stage import Model
from touchline.shared.geometry import bearings
from touchline.shared.vision import pictures, thumbnails
from touchline.v1 import pictures_pb2 as messages


def answer(model: Model, request: messages.EstimateFacingRequest) -> messages.EstimateFacingResponse:
    picture = pictures.opened(request.picture)
    people = pictures.people_in(picture, request.people)
    beliefs = model.beliefs(np.array([thumbnails.cut(picture, box) for box in people]))
    answer = messages.EstimateFacingResponse(people=pictures.as_boxes(people))
    for direction_deg, error_deg in np.transpose(bearings.best_deg(beliefs)).round(1):
        answer.facings.add(direction_deg=direction_deg, error_deg=error_deg)
    return answer
