"""Runs one service: its gRPC server with health, its metrics, and its work."""

import logging
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import grpc
import redis
from grpc_health.v1 import health, health_pb2, health_pb2_grpc
from prometheus_client import start_http_server

from touchline.runtime import handlers, streams
from touchline.runtime.ledger import Ledger
from touchline.runtime.metrics import Metrics
from touchline.runtime.models import Models
from touchline.runtime.picture_calls import REGISTER, PeerAnswers, PictureServicer
from touchline.runtime.pictures import Chained, OwnAnswers
from touchline.runtime.store import Store
from touchline.runtime.worker import Handler, Worker
from touchline.services.api.servicer import MatchServicer
from touchline.services.decision.servicer import DecisionServicer
from touchline.shared.client import open_channel
from touchline.shared.errors import InputError
from touchline.shared.settings import BRANCHES, address, peer
from touchline.v1 import api_pb2_grpc, decision_pb2_grpc
from touchline.v1.decision_pb2 import EvaluateRequest

MOST_CALLS = 128
EVALUATE_DEADLINE_S = 5.0
GRACE_S = 1.0


@dataclass(frozen=True)
class Settings:
    host: str
    port: int
    metrics_port: int
    redis_url: str
    peers: str
    store: Path
    models: Models


def serve(service: str, settings: Settings) -> None:
    """Returns after SIGTERM or Ctrl-C, once the work in hand is done."""
    logging.basicConfig(level=logging.INFO, format=f"%(asctime)s {service} %(levelname)s %(message)s")
    stop, metrics, checker = threading.Event(), Metrics(service), health.HealthServicer()
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda *_: stop.set())

    def set_ready(ready: bool) -> None:
        checker.set("", health_pb2.HealthCheckResponse.SERVING if ready else health_pb2.HealthCheckResponse.NOT_SERVING)
        metrics.up.set(ready)

    set_ready(False)
    # With port reuse on, a second copy would share the port silently and take half of the calls.
    server = grpc.server(
        ThreadPoolExecutor(MOST_CALLS), options=[("grpc.so_reuseport", 0)], maximum_concurrent_rpcs=MOST_CALLS
    )
    health_pb2_grpc.add_HealthServicer_to_server(checker, server)
    client = streams.connect(settings.redis_url)
    if service in ("api", "decision"):
        decision_pb2_grpc.add_DecisionServiceServicer_to_server(DecisionServicer(metrics), server)
    if service in REGISTER:
        settings.models.check(service)
        REGISTER[service](PictureServicer(OwnAnswers(settings.models), metrics), server)
    if service == "api":
        peers = PeerAnswers(lambda name: open_channel(peer(settings.peers, name)))
        for register in REGISTER.values():
            register(PictureServicer(Chained(peers), metrics), server)
        api_pb2_grpc.add_MatchServiceServicer_to_server(
            MatchServicer(Ledger(client), Store(settings.store), metrics), server
        )
    try:
        server.add_insecure_port(address(settings.host, settings.port))
        start_http_server(settings.metrics_port, settings.host, metrics.registry)
    except (RuntimeError, OSError) as error:
        ports = f"{settings.port} and {settings.metrics_port}"
        raise InputError(
            f"The {service} service cannot listen on {settings.host}, ports {ports}. Is one in use?"
        ) from error
    server.start()
    try:
        if service == "decision":
            set_ready(True)
            stop.wait()
        elif service == "api":
            _watch_redis(client, set_ready, stop)
        else:
            Worker(service, client, metrics, set_ready, stop).run(_handler(service, settings, Ledger(client), metrics))
    finally:
        checker.enter_graceful_shutdown()
        server.stop(GRACE_S).wait()


def _watch_redis(client: redis.Redis, set_ready: Callable[[bool], None], stop: threading.Event) -> None:
    while not stop.is_set():
        try:
            streams.check_durable(client)
            set_ready(True)
        except redis.RedisError:
            set_ready(False)
        stop.wait(1.0)


def _handler(service: str, settings: Settings, ledger: Ledger, metrics: Metrics) -> Handler:
    store = Store(settings.store)
    if service == "ingest":
        return handlers.Ingest(ledger, store)
    if service == "detection":
        return handlers.Detection(store, settings.models.detection, metrics)
    if service == "pose":
        return handlers.Pose(store, settings.models.pose)
    if service in BRANCHES:
        return handlers.Branch(service, store, settings.models.branch(service))
    if service == "tracking":
        return handlers.tracking_handler(ledger, store)
    stub = decision_pb2_grpc.DecisionServiceStub(open_channel(peer(settings.peers, "decision")))
    return handlers.coordinator_handler(
        ledger,
        store,
        lambda facts: stub.Evaluate(EvaluateRequest(situation=facts), timeout=EVALUATE_DEADLINE_S).decision,
    )
