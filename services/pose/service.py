"""The pose service: scenes come from tracking, and go on with their joints to the branches and the coordinator."""

from dataclasses import dataclass
from functools import partial

from grpc import ServicerContext

from touchline.services.pose import picture, stage
from touchline.shared.platform.serving import stills
from touchline.shared.platform.serving.service import Service, Work
from touchline.shared.platform.settings import BRANCHES
from touchline.shared.platform.state import streams
from touchline.shared.platform.workers.branches import stand_in
from touchline.shared.platform.workers.handlers import files_for
from touchline.v1 import pictures_pb2_grpc as rpc
from touchline.v1.pictures_pb2 import EstimatePoseRequest, EstimatePoseResponse
from touchline.v1.pipeline_pb2 import Scene


@dataclass
class _Servicer(rpc.PoseServiceServicer):
    models: stage.Models

    def EstimatePose(self, request: EstimatePoseRequest, context: ServicerContext) -> EstimatePoseResponse:
        return picture.answer(self.models, request)


@dataclass(frozen=True)
class Scenes:
    service: Service
    models: stage.Models

    def handle(self, queue: streams.WorkQueue, work: streams.Work) -> None:
        files, scene = files_for(self.service.matches, work), Scene.FromString(work.payload)
        for segment in scene.segments:
            segment.CopyFrom(files.located(segment))
        stage.process(self.models, files.setup, scene)
        _pass_on(queue, work, scene)

    def give_up(self, queue: streams.WorkQueue, work: streams.Work, cause: str) -> None:
        stage.failed(scene := Scene.FromString(work.payload))
        _pass_on(queue, work, scene)


def _pass_on(queue: streams.WorkQueue, work: streams.Work, scene: Scene) -> None:
    outputs = dict.fromkeys(BRANCHES, scene.SerializeToString())
    queue.finish(work, {**outputs, "coordinator": Scene(window=scene.window).SerializeToString()}, "pose")


def start(service: Service) -> Work:
    models = stage.load_models(service.settings.models, service.settings.pose_weights, service.settings.outline_weights)
    rpc.add_PoseServiceServicer_to_server(_Servicer(models), service.server)
    stills.offer(service.server, partial(picture.advance, models))
    return service.beside(
        partial(stand_in, service.running, service.matches),
        service.worker(Scenes(service, models), models.frames.close),
    )
