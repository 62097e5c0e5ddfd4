"""The orientation service: scenes come from pose, and which way each player faces goes to the coordinator."""

from dataclasses import dataclass
from functools import partial

from grpc import ServicerContext

from touchline.services.orientation import picture, stage
from touchline.shared.platform.serving.service import Service, Work
from touchline.v1 import pictures_pb2_grpc as rpc
from touchline.v1.pictures_pb2 import EstimateFacingRequest, EstimateFacingResponse


@dataclass
class _Servicer(rpc.OrientationServiceServicer):
    models: stage.Model

    def EstimateFacing(self, request: EstimateFacingRequest, context: ServicerContext) -> EstimateFacingResponse:
        return picture.answer(self.models, request)


def start(service: Service) -> Work:
    models = stage.Model(service.settings.orientation_weights)
    rpc.add_OrientationServiceServicer_to_server(_Servicer(models), service.server)
    return service.branch(partial(stage.process, models))
