"""What each service is made of. Each imports its own parts only, so that it starts quickly and stays small."""

import os
import threading
from argparse import Namespace
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial
from typing import TYPE_CHECKING

import grpc

from touchline.runtime.serving.access import Tokens
from touchline.runtime.state.decision_log import DecisionLog
from touchline.runtime.state.steps import Step
from touchline.runtime.state.store import Store
from touchline.runtime.workers import handlers
from touchline.runtime.workers.worker import Handler, Running, Worker
from touchline.shared.channels import open_channel
from touchline.shared.settings import BRANCHES, peer
from touchline.v1 import decision_pb2_grpc
from touchline.v1.archive_pb2 import Window
from touchline.v1.decision_pb2 import Decision, EvaluateRequest
from touchline.v1.pipeline_pb2 import Detections, FeedState, Scene, TrackingState
from touchline.v1.situation_pb2 import Situation

if TYPE_CHECKING:
    from touchline.runtime.models import Models

EVALUATE_DEADLINE_S = 5.0
INGEST_THREADS, JOB_THREADS, JOB_NICENESS = 4, 2, 10

Work = Callable[[], object]
"""Runs until the service stops."""


@dataclass(frozen=True)
class Service:
    name: str
    settings: Namespace
    running: Running
    server: grpc.Server
    tokens: Tokens

    @cached_property
    def store(self) -> Store:
        return Store(self.settings.store)

    def channel_to(self, name: str) -> grpc.Channel:
        return open_channel(peer(self.settings.peers, name))

    def worker(self, handler: Handler) -> Work:
        return partial(Worker(self.name, self.running).run, handler)

    def beside(self, background: Work, work: Work) -> Work:
        def both() -> None:
            (thread := threading.Thread(target=background)).start()
            try:
                work()
            finally:
                self.running.stop.set()
                thread.join()

        return both

    def models(self) -> "Models":
        """Loads its own, and answers calls on one picture with them."""
        from touchline.runtime.models import Models
        from touchline.runtime.pictures import OwnAnswers
        from touchline.runtime.serving.picture_calls import REGISTER, PictureServicer

        (models := Models.named_by(self.settings)).check(self.name)
        REGISTER[self.name](PictureServicer(OwnAnswers(models)), self.server)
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
    from touchline.runtime.workers.jobs import Job, Jobs
    from touchline.runtime.workers.live import read_cameras
    from touchline.runtime.workers.recordings import Recordings
    from touchline.services.ingest.allowed_hosts import AllowedHosts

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

    process = partial(stage.process, service.models().detection, on_frame=service.running.metrics.frames.inc)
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

    handler = handlers.Pose(service.store, partial(stage.process, service.models().pose), stage.failed)
    return service.beside(partial(handlers.stand_in_for_branches, service.running), service.worker(handler))


def _branch(service: Service) -> Work:
    return service.worker(
        handlers.Branch(service.name, service.running.ledger, service.store, service.models().branch(service.name))
    )


def _coordinator(service: Service) -> Work:
    from touchline.runtime.workers.coordinating import Coordinating

    stub, running = decision_pb2_grpc.DecisionServiceStub(service.channel_to("decision")), service.running

    def evaluate(situation: Situation) -> Decision:
        return stub.Evaluate(EvaluateRequest(situation=situation), timeout=EVALUATE_DEADLINE_S).decision

    step = Coordinating(running, service.store, DecisionLog(running.ledger.client), evaluate).step
    return service.worker(handlers.Ordered(service.name, running.ledger, step))


def _jobs(service: Service) -> Work:
    from touchline.runtime.workers.evidence import Evidence
    from touchline.runtime.workers.jobs import Jobs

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
