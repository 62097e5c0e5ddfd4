"""The questions that can be asked of one picture, whoever answers them."""

from dataclasses import dataclass
from typing import Protocol

from touchline.v1 import pictures_pb2 as messages


class Answers(Protocol):
    def detect(self, request: messages.DetectRequest) -> messages.DetectResponse: ...
    def pose(self, request: messages.EstimatePoseRequest) -> messages.EstimatePoseResponse: ...
    def orientation(self, request: messages.EstimateFacingRequest) -> messages.EstimateFacingResponse: ...
    def gaze(self, request: messages.EstimateGazeRequest) -> messages.EstimateGazeResponse: ...
    def action(self, request: messages.ClassifyActionRequest) -> messages.ClassifyActionResponse: ...


@dataclass(frozen=True)
class Chained:
    """Fills in what a request leaves out by asking the services that come before."""

    answers: Answers

    def detect(self, request: messages.DetectRequest) -> messages.DetectResponse:
        return self.answers.detect(request)

    def action(self, request: messages.ClassifyActionRequest) -> messages.ClassifyActionResponse:
        return self.answers.action(request)

    def _people(self, picture: bytes, given: list[messages.Box]) -> list[messages.Box]:
        return given or list(self.detect(messages.DetectRequest(picture=picture)).people)

    def pose(self, request: messages.EstimatePoseRequest) -> messages.EstimatePoseResponse:
        people = self._people(request.picture, list(request.people))
        asked = messages.EstimatePoseRequest(picture=request.picture, people=people)
        return self.answers.pose(asked) if people else messages.EstimatePoseResponse()

    def orientation(self, request: messages.EstimateFacingRequest) -> messages.EstimateFacingResponse:
        people = self._people(request.picture, list(request.people))
        asked = messages.EstimateFacingRequest(picture=request.picture, people=people)
        return self.answers.orientation(asked) if people else messages.EstimateFacingResponse()

    def gaze(self, request: messages.EstimateGazeRequest) -> messages.EstimateGazeResponse:
        skeletons = request.skeletons or self.pose(messages.EstimatePoseRequest(picture=request.picture)).skeletons
        return self.answers.gaze(messages.EstimateGazeRequest(picture=request.picture, skeletons=skeletons))
