"""The decision service on gRPC."""

import grpc

from touchline.services.decision.evaluate import evaluate
from touchline.shared.platform.serving.service import Service, Work
from touchline.v1.decision_pb2 import EvaluateRequest, EvaluateResponse
from touchline.v1.decision_pb2_grpc import DecisionServiceServicer, add_DecisionServiceServicer_to_server


class DecisionServicer(DecisionServiceServicer):
    def Evaluate(self, request: EvaluateRequest, context: grpc.ServicerContext) -> EvaluateResponse:
        return EvaluateResponse(decision=evaluate(request.situation))


def register(server: grpc.Server) -> None:
    add_DecisionServiceServicer_to_server(DecisionServicer(), server)


def start(service: Service) -> Work:
    def wait() -> None:
        service.running.set_ready(True)
        service.running.stop.wait()

    register(service.server)
    return wait
