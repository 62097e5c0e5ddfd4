"""The decision service on gRPC."""

import grpc

from touchline.services.decision.evaluate import evaluate
from touchline.v1.decision_pb2 import EvaluateRequest, EvaluateResponse
from touchline.v1.decision_pb2_grpc import DecisionServiceServicer


class DecisionServicer(DecisionServiceServicer):
    def Evaluate(self, request: EvaluateRequest, context: grpc.ServicerContext) -> EvaluateResponse:
        return EvaluateResponse(decision=evaluate(request.situation))
