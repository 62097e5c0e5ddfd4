"""The decision service on gRPC."""

import grpc

from touchline.runtime.calls import answering
from touchline.runtime.metrics import Metrics
from touchline.services.decision.evaluate import evaluate
from touchline.v1.decision_pb2 import EvaluateRequest, EvaluateResponse, Kind, Verdict
from touchline.v1.decision_pb2_grpc import DecisionServiceServicer


class DecisionServicer(DecisionServiceServicer):
    def __init__(self, metrics: Metrics) -> None:
        self._metrics = metrics

    def Evaluate(self, request: EvaluateRequest, context: grpc.ServicerContext) -> EvaluateResponse:
        with answering(context, self._metrics):
            decision = evaluate(request.situation)
        self._metrics.decisions.labels(Kind.Name(decision.kind), Verdict.Name(decision.verdict)).inc()
        return EvaluateResponse(decision=decision)
