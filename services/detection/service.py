"""The detection service: segments come from ingest, and their detections go to tracking."""

from dataclasses import dataclass
from functools import partial

from grpc import ServicerContext

from touchline.services.detection import picture, stage
from touchline.shared.platform.serving import stills
from touchline.shared.platform.serving.service import Service, Work
from touchline.shared.platform.state import streams
from touchline.shared.platform.workers.handlers import StillWanted, files_for
from touchline.v1 import pictures_pb2_grpc as rpc
from touchline.v1.pictures_pb2 import DetectRequest, DetectResponse
from touchline.v1.pipeline_pb2 import Segment


@dataclass
class _Servicer(rpc.DetectionServiceServicer):
    models: stage.Models

    def Detect(self, request: DetectRequest, context: ServicerContext) -> DetectResponse:
        return picture.answer(self.models, request)


@dataclass(frozen=True)
class Segments:
    service: Service
    models: stage.Models

    def handle(self, queue: streams.WorkQueue, work: streams.Work) -> None:
        files = files_for(self.service.matches, work)
        segment, still_wanted = files.located(Segment.FromString(work.payload)), StillWanted(self.service.matches, work)
        found = stage.process(self.models, files.setup, segment, still_wanted, still_wanted)
        self.service.running.metrics.frames.inc(len(found.frames))
        queue.finish(work, {"tracking": found.SerializeToString()})

    def give_up(self, queue: streams.WorkQueue, work: streams.Work, cause: str) -> None:
        queue.finish(work, {"tracking": stage.failed(Segment.FromString(work.payload)).SerializeToString()})


def start(service: Service) -> Work:
    models = stage.load_models(service.settings.weights, service.settings.device)
    rpc.add_DetectionServiceServicer_to_server(_Servicer(models), service.server)
    stills.offer(service.server, partial(picture.advance, models))
    return service.worker(Segments(service, models), models.decoder.close)
