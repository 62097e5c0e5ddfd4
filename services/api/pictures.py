"""The calls on one picture, on gRPC: as the API passes them on."""

from collections.abc import Callable

import grpc

from touchline.shared.platform.serving import stills
from touchline.shared.platform.serving.answers import Answers
from touchline.v1 import pictures_pb2 as messages
from touchline.v1 import pictures_pb2_grpc as rpc
from touchline.v1.still_pb2 import AdvanceStillRequest, Still
from touchline.v1.still_pb2_grpc import StillServiceStub

DEADLINE_S = 30.0


class PictureServicer(
    rpc.DetectionServiceServicer,
    rpc.PoseServiceServicer,
    rpc.OrientationServiceServicer,
    rpc.GazeServiceServicer,
    rpc.ActionServiceServicer,
):
    def __init__(self, answers: Answers) -> None:
        self._answers = answers

    def register(self, server: grpc.Server) -> None:
        rpc.add_DetectionServiceServicer_to_server(self, server)
        rpc.add_PoseServiceServicer_to_server(self, server)
        rpc.add_OrientationServiceServicer_to_server(self, server)
        rpc.add_GazeServiceServicer_to_server(self, server)
        rpc.add_ActionServiceServicer_to_server(self, server)

    def Detect(self, request: messages.DetectRequest, context: grpc.ServicerContext) -> messages.DetectResponse:
        return self._answers.detect(request)

    def EstimatePose(
        self, request: messages.EstimatePoseRequest, context: grpc.ServicerContext
    ) -> messages.EstimatePoseResponse:
        return self._answers.pose(request)

    def EstimateFacing(
        self, request: messages.EstimateFacingRequest, context: grpc.ServicerContext
    ) -> messages.EstimateFacingResponse:
        return self._answers.orientation(request)

    def EstimateGaze(
        self, request: messages.EstimateGazeRequest, context: grpc.ServicerContext
    ) -> messages.EstimateGazeResponse:
        return self._answers.gaze(request)

    def ClassifyAction(
        self, request: messages.ClassifyActionRequest, context: grpc.ServicerContext
    ) -> messages.ClassifyActionResponse:
        return self._answers.action(request)


class PeerAnswers:
    def __init__(self, channel_to: Callable[[str], grpc.Channel]) -> None:
        self._detection, self._pose = (
            rpc.DetectionServiceStub(channel_to("detection")),
            rpc.PoseServiceStub(channel_to("pose")),
        )
        self._orientation, self._gaze = (
            rpc.OrientationServiceStub(channel_to("orientation")),
            rpc.GazeServiceStub(channel_to("gaze")),
        )
        self._action = rpc.ActionServiceStub(channel_to("action"))

    def action(self, request: messages.ClassifyActionRequest) -> messages.ClassifyActionResponse:
        return self._action.ClassifyAction(request, timeout=DEADLINE_S)

    def detect(self, request: messages.DetectRequest) -> messages.DetectResponse:
        return self._detection.Detect(request, timeout=DEADLINE_S)

    def pose(self, request: messages.EstimatePoseRequest) -> messages.EstimatePoseResponse:
        return self._pose.EstimatePose(request, timeout=DEADLINE_S)

    def orientation(self, request: messages.EstimateFacingRequest) -> messages.EstimateFacingResponse:
        return self._orientation.EstimateFacing(request, timeout=DEADLINE_S)

    def gaze(self, request: messages.EstimateGazeRequest) -> messages.EstimateGazeResponse:
        return self._gaze.EstimateGaze(request, timeout=DEADLINE_S)


class OffsideServicer(rpc.OffsideServiceServicer):
    def __init__(self, channel_to: Callable[[str], grpc.Channel]) -> None:
        self._stages = [StillServiceStub(channel_to(name)) for name in stills.ORDER]

    def EstimateOffside(
        self, request: messages.EstimateOffsideRequest, context: grpc.ServicerContext
    ) -> messages.EstimateOffsideResponse:
        still = Still(request=request)
        for stage in self._stages:
            still = stage.AdvanceStill(AdvanceStillRequest(still=still), timeout=DEADLINE_S).still
        return still.response
