"""The people, the balls and the pitch in one picture."""

import numpy as np

from touchline.errors import InputError
from touchline.services.detection.kits import kit_colours
from touchline.services.detection.search import plan, search
from touchline.services.detection.stage import Models
from touchline.services.detection.still_ball import confirm
from touchline.shared.football.setups import completed
from touchline.shared.geometry import boxes
from touchline.shared.geometry.calibration.clicks import OnLines, fit_clicks
from touchline.shared.geometry.camera import bars_of
from touchline.shared.observations import Frame, Thumbnails
from touchline.shared.platform.checks import check_pitch
from touchline.shared.vision import pictures, thumbnails
from touchline.shared.vision.colour import hex_named
from touchline.shared.vision.video import camera_of
from touchline.v1 import pictures_pb2 as messages
from touchline.v1.football_pb2 import Pitch
from touchline.v1.setup_pb2 import MatchSetup, TeamSetup
from touchline.v1.still_pb2 import Still

LOWEST_SCORE = 0.35


def answer(models: Models, request: messages.DetectRequest) -> messages.DetectResponse:
    picture, detector = pictures.opened(request.picture), models.detector
    found = search(detector, picture, plan(picture.shape[1], picture.shape[0], None, Pitch()))
    people, balls = (
        rows[boxes.scores(rows) >= LOWEST_SCORE] for rows in (found.people, confirm(detector, picture, found))
    )
    answer = messages.DetectResponse(
        people=pictures.as_boxes(people[: pictures.MOST_PEOPLE]), balls=pictures.as_boxes(balls)
    )
    if request.HasField("pitch"):
        check_pitch(request.pitch, "pitch")
        if camera := models.pitch.camera_in(picture, people, request.pitch):
            answer.calibration.CopyFrom(camera.calibration())
    return answer


def advance(models: Models, still: Still) -> None:
    """Fills in the set-up and what the picture shows."""
    picture, request = pictures.opened(still.request.picture), still.request
    try:
        shirt = hex_named(request.attackers)
    except ValueError as error:
        raise InputError(f"attackers {error}.") from None
    setup = MatchSetup(pitch=request.pitch, cameras=[camera_of(picture)], home=TeamSetup(shirt=shirt))
    if request.clicks:
        setup.cameras[0].clicked.add(clicks=request.clicks)
    still.setup.CopyFrom(completed(setup))
    left, top, right, bottom = bars_of(source := setup.cameras[0])
    inside = picture[top : source.height - bottom, left : source.width - right]
    found = search(models.detector, inside, plan(inside.shape[1], len(inside), None, setup.pitch))
    people = found.people[boxes.scores(found.people) >= LOWEST_SCORE][: pictures.MOST_PEOPLE]
    people[:, :4] = boxes.edges(people).clip(0, inside.shape[1::-1] * 2)
    balls = confirm(models.detector, inside, found)
    seen = Frame(balls=balls[boxes.scores(balls) >= LOWEST_SCORE], people=people, kits=kit_colours(inside, people))
    seen.pitch = models.pitch.look(inside, people)
    if len(people):
        seen.thumbnails = Thumbnails(thumbnails.pack(inside, people), boxes.edges(people))
    if request.clicks:
        used = fit_clicks(source.clicked[0], source, setup.pitch, "clicks").used
        seen.clicks = OnLines.of([click for click, is_used in zip(request.clicks, used, strict=True) if is_used])
    still.frame.CopyFrom(seen.shifted(np.array([left, top], float)).message())
