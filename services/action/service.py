"""The action service: scenes come from pose, and actions and penalty kicks go to the coordinator."""

from dataclasses import dataclass
from functools import partial

from grpc import ServicerContext

from touchline.services.action import sequence, stage
from touchline.shared.platform.serving.service import Service, Work
from touchline.v1 import pictures_pb2_grpc as rpc
from touchline.v1.pictures_pb2 import ClassifyActionRequest, ClassifyActionResponse


@dataclass
class _Servicer(rpc.ActionServiceServicer):
    models: stage.Models

    def ClassifyAction(self, request: ClassifyActionRequest, context: ServicerContext) -> ClassifyActionResponse:
        return sequence.answer(self.models, request)


def start(service: Service) -> Work:
    models = stage.load_models(service.settings.action_weights)
    rpc.add_ActionServiceServicer_to_server(_Servicer(models), service.server)
    return service.branch(partial(stage.process, models))
