"""Runs one service: its gRPC server with health, its metrics, and its work."""

import gc
import importlib
import signal
import threading
from argparse import Namespace
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import grpc
from grpc_health.v1 import health, health_pb2, health_pb2_grpc
from prometheus_client import start_http_server

from touchline.errors import InputError
from touchline.shared.platform.serving import logs
from touchline.shared.platform.serving.access import Tokens, checked_tokens, renewals
from touchline.shared.platform.serving.calls import Guard
from touchline.shared.platform.serving.metrics import Metrics
from touchline.shared.platform.serving.service import Service
from touchline.shared.platform.settings import PUBLIC, address
from touchline.shared.platform.state import streams
from touchline.shared.platform.state.ledger import Ledger
from touchline.shared.platform.workers.worker import Running

SHORT_CALLS = 256
FULL_GROUPS = 8
"""How many groups can be at their limits of watches and streams at once."""
GRACE_S = 2.0
_OPTIONS = [
    # With port reuse on, a second copy would share the port silently and take half of the calls.
    ("grpc.so_reuseport", 0),
    # Clients look the address up again now and then, and so find new replicas. Calls under way go on.
    ("grpc.max_connection_age_ms", 300_000),
    # A watcher that has vanished gives up its place.
    ("grpc.keepalive_time_ms", 30_000),
    ("grpc.http2.min_ping_interval_without_data_ms", 5000),
]
# A picture as large as the API takes travels on with what has been found in it.
_INNER_OPTIONS = [("grpc.max_receive_message_length", 16 << 20)]


def serve(service: str, settings: Namespace) -> None:
    """Returns after SIGTERM or Ctrl-C, once the work in hand is done. `settings` are the options of `serve`."""
    logs.start(service)
    stop, metrics, checker, was_ready = threading.Event(), Metrics(service), health.HealthServicer(), [True]
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda *_: stop.set())

    def set_ready(ready: bool) -> None:
        if ready != was_ready[0]:
            was_ready[0] = ready
            checker.set(
                "", health_pb2.HealthCheckResponse.SERVING if ready else health_pb2.HealthCheckResponse.NOT_SERVING
            )
            metrics.up.set(ready)

    set_ready(False)
    checker.set("alive", health_pb2.HealthCheckResponse.SERVING)
    tokens = (
        checked_tokens(settings, *[settings.inner_host] * (service == "api")) if service in PUBLIC else Tokens(None)
    )
    most_calls = SHORT_CALLS + FULL_GROUPS * int(settings.most_watchers + settings.most_matches) * (service == "api")
    server = grpc.server(
        ThreadPoolExecutor(most_calls),
        interceptors=[Guard(tokens, metrics)],
        options=_OPTIONS + _INNER_OPTIONS * (service not in PUBLIC),
        maximum_concurrent_rpcs=most_calls,
    )
    health_pb2_grpc.add_HealthServicer_to_server(checker, server)
    running = Running(Ledger(streams.connect(settings.redis)), metrics, stop, set_ready, settings.takeover_s)
    work = importlib.import_module(f"touchline.services.{service}.service").start(
        Service(service, settings, running, server, tokens)
    )
    if service == "api":
        # Evaluate keeps nothing, so the API's process answers it too and saves its callers a hop.
        importlib.import_module("touchline.services.decision.service").register(server)
    _listen(service, settings, server, metrics)
    # A full collection would otherwise walk every library that was loaded, and hold each call up while it does.
    gc.freeze()
    server.start()
    try:
        work()
    finally:
        stop.set()
        checker.enter_graceful_shutdown()
        server.stop(GRACE_S).wait()


def _credentials(certificate: Path, key: Path) -> grpc.ServerCredentials:
    def current() -> grpc.ServerCertificateConfiguration:
        return grpc.ssl_server_certificate_configuration([(key.read_bytes(), certificate.read_bytes())])

    renewed = renewals(certificate, key)
    return grpc.dynamic_ssl_server_credentials(current(), lambda: current() if renewed() else None)  # type: ignore[arg-type,return-value]


def _listen(service: str, settings: Namespace, server: grpc.Server, metrics: Metrics) -> None:
    where = address(settings.host, settings.port)
    try:
        if service == "api" and settings.tls_cert:
            server.add_secure_port(where, _credentials(settings.tls_cert, settings.tls_key))
        elif service != "desk":
            server.add_insecure_port(where)
        if service in PUBLIC:
            server.add_insecure_port(where := address(settings.inner_host, settings.inner_port))
        where = address(settings.inner_host, settings.metrics_port)
        start_http_server(settings.metrics_port, settings.inner_host, metrics.registry)
    except (RuntimeError, OSError) as error:
        raise InputError(f"The {service} service cannot listen on {where}. Is the port in use?") from error
