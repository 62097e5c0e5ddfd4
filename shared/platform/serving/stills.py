"""The call by which the API takes one picture through the services that judge offside in it."""

from collections.abc import Callable
from dataclasses import dataclass

import grpc

from touchline.v1.still_pb2 import AdvanceStillRequest, AdvanceStillResponse, Still
from touchline.v1.still_pb2_grpc import StillServiceServicer, add_StillServiceServicer_to_server

ORDER = ("detection", "tracking", "pose", "coordinator")


@dataclass
class _Servicer(StillServiceServicer):
    advance: Callable[[Still], None]

    def AdvanceStill(self, request: AdvanceStillRequest, context: grpc.ServicerContext) -> AdvanceStillResponse:
        self.advance(request.still)
        return AdvanceStillResponse(still=request.still)


def offer(server: grpc.Server, advance: Callable[[Still], None]) -> None:
    add_StillServiceServicer_to_server(_Servicer(advance), server)
