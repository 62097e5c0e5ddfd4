"""The tracking service: detections, or a feed's windows, come in order, and scenes go to pose or to the coordinator."""

from touchline.services.tracking import feed_stage, picture, stage
from touchline.services.tracking.state import FeedState, TrackingState
from touchline.shared.packing import packed, unpacked
from touchline.shared.platform.serving import stills
from touchline.shared.platform.serving.service import Service, Work
from touchline.shared.platform.state.steps import Step, Turn
from touchline.shared.platform.workers.handlers import Ordered
from touchline.v1.archive_pb2 import Window
from touchline.v1.pipeline_pb2 import Detections, Scene
from touchline.v1.record_pb2 import Record


def start(service: Service) -> Work:
    def step(record: Record, turn: Turn) -> Step:
        setup = service.matches.files(record).setup
        if setup.cameras:
            state = unpacked(TrackingState, turn.memory)
            scenes = list(stage.step(setup, state, Detections.FromString(turn.payload)))
            return Step(packed(state), [scene.SerializeToString() for scene in scenes], "pose")
        feed, window = unpacked(FeedState, turn.memory), Window.FromString(turn.payload)
        feed_stage.step(setup, feed, window)
        return Step(packed(feed), [Scene(window=window).SerializeToString()])

    stills.offer(service.server, picture.advance)
    return service.worker(Ordered(service.name, service.matches, step))
