"""The gaze service: scenes come from pose, and what each player could see goes to the coordinator."""

from dataclasses import dataclass

from grpc import ServicerContext

from touchline.services.gaze import picture, stage
from touchline.services.gaze.reading import Reader
from touchline.shared.platform.serving.service import Service, Work
from touchline.v1 import pictures_pb2_grpc as rpc
from touchline.v1.pictures_pb2 import EstimateGazeRequest, EstimateGazeResponse


@dataclass
class _Servicer(rpc.GazeServiceServicer):
    models: Reader

    def EstimateGaze(self, request: EstimateGazeRequest, context: ServicerContext) -> EstimateGazeResponse:
        return picture.answer(self.models, request)


def start(service: Service) -> Work:
    models = Reader(service.settings.models)
    rpc.add_GazeServiceServicer_to_server(_Servicer(models), service.server)
    return service.branch(lambda setup, scene: stage.process(models, scene))
