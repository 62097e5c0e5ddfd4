"""What each service is made of. Each imports its own parts only, so that it starts quickly and stays small."""

import os
from functools import partial
from typing import TYPE_CHECKING

from touchline.shared.platform.serving.service import Service, Work
from touchline.shared.platform.settings import BRANCHES
from touchline.shared.platform.state.decision_log import DecisionLog
from touchline.shared.platform.state.steps import Step
from touchline.shared.platform.workers import handlers
from touchline.v1 import decision_pb2_grpc
from touchline.v1.archive_pb2 import Window
from touchline.v1.decision_pb2 import Decision, EvaluateRequest
from touchline.v1.pipeline_pb2 import Detections, FeedState, Scene, TrackingState
from touchline.v1.situation_pb2 import Situation

if TYPE_CHECKING:
    from touchline.cli.model_set import Models

EVALUATE_DEADLINE_S = 5.0
INGEST_THREADS = 4
JOB_THREADS = 2
JOB_NICENESS = 10


def _models(service: Service) -> "Models":
    """Loads its own, and answers calls on one picture with them."""
    from touchline.cli.answers import OwnAnswers
    from touchline.cli.model_set import Models
    from touchline.shared.platform.serving.picture_calls import REGISTER, PictureServicer

    (models := Models.named_by(service.settings)).check(service.name)
    REGISTER[service.name](PictureServicer(OwnAnswers(models)), service.server)
    return models


def wire(service: Service) -> Work:
    """Loads what it needs, and adds its calls to its server."""
    others = (_api, _decision, _ingest, _detection, _tracking, _pose, _coordinator, _jobs, _desk)
    return (
        _branch(service)
        if service.name in BRANCHES
        else {way.__name__: way for way in others}[f"_{service.name}"](service)
    )


def _api(service: Service) -> Work:
    from touchline.services.api.assembly import assemble

    _decision(service)
    return assemble(service)


def _decision(service: Service) -> Work:
    from touchline.services.decision.servicer import DecisionServicer

    def wait() -> None:
        service.running.set_ready(True)
        service.running.stop.wait()

    decision_pb2_grpc.add_DecisionServiceServicer_to_server(DecisionServicer(), service.server)
    return wait


def _ingest(service: Service) -> Work:
    from touchline.services.ingest.live import read_cameras
    from touchline.services.ingest.recordings import Recordings
    from touchline.shared.platform.cameras.allowed_hosts import AllowedHosts
    from touchline.shared.platform.workers.jobs import Job, Jobs

    def give_up(job: Job, kind: str, cause: str) -> None:
        running.ledger.fail(job.match_id, f"Ingest failed: {cause}")

    running, hosts = service.running, AllowedHosts(service.settings.camera_hosts)
    jobs = Jobs(
        "ingest",
        service.settings.redis,
        running,
        {"ingest": Recordings(running.ledger, service.store)},
        give_up,
        INGEST_THREADS,
    )
    return service.beside(partial(read_cameras, running, service.store, hosts), jobs.run)


def _detection(service: Service) -> Work:
    from touchline.services.detection import stage

    process = partial(stage.process, _models(service).detection, on_frame=service.running.metrics.frames.inc)
    return service.worker(handlers.Detection(service.store, process, stage.failed))


def _tracking(service: Service) -> Work:
    from touchline.services.tracking import feed_stage, stage

    def step(match_id: str, memory: bytes, payload: bytes) -> Step:
        setup, _ = service.store.opened(match_id)
        if setup.cameras:
            state, found = TrackingState.FromString(memory), Detections.FromString(payload)
            scenes = [scene.SerializeToString() for scene in stage.step(setup, state, found)]
            return Step(state.SerializeToString(), scenes, "pose", found.damage)
        feed_stage.step(setup, feed := FeedState.FromString(memory), window := Window.FromString(payload))
        return Step(feed.SerializeToString(), [Scene(window=window).SerializeToString()])

    return service.worker(handlers.Ordered(service.name, service.running.ledger, step))


def _pose(service: Service) -> Work:
    from touchline.services.pose import stage

    handler = handlers.Pose(service.store, partial(stage.process, _models(service).pose), stage.failed)
    return service.beside(partial(handlers.stand_in_for_branches, service.running), service.worker(handler))


def _branch(service: Service) -> Work:
    return service.worker(
        handlers.Branch(service.name, service.running.ledger, service.store, _models(service).branch(service.name))
    )


def _coordinator(service: Service) -> Work:
    from touchline.services.coordinator.worker import Coordinating

    stub, running = decision_pb2_grpc.DecisionServiceStub(service.channel_to("decision")), service.running

    def evaluate(situation: Situation) -> Decision:
        return stub.Evaluate(EvaluateRequest(situation=situation), timeout=EVALUATE_DEADLINE_S).decision

    step = Coordinating(running, service.store, DecisionLog(running.ledger.client), evaluate).step
    return service.worker(handlers.Ordered(service.name, running.ledger, step))


def _jobs(service: Service) -> Work:
    from touchline.services.jobs.evidence import Evidence
    from touchline.shared.platform.workers.jobs import Jobs

    # Where they share cores, decisions come before clips.
    os.nice(JOB_NICENESS)
    evidence = Evidence(service.running.ledger, service.store, service.settings.keep_days)
    tasks = {"clip": evidence.clip, "report": evidence.report, "purge": evidence.purge}
    return partial(
        Jobs("jobs", service.settings.redis, service.running, tasks, evidence.give_up, JOB_THREADS).run, evidence.sweep
    )


def _desk(service: Service) -> Work:
    from touchline.services.desk.server import listening

    return listening(service)
