"""`touchline up` and `touchline serve`."""

from argparse import Namespace
from contextlib import suppress

from touchline.runtime import serve as serving
from touchline.runtime.models import Models
from touchline.runtime.supervisor import Supervisor
from touchline.shared import settings


def up(arguments: Namespace) -> None:
    def announce() -> None:
        for service in settings.SERVICES:
            grpc_port, metrics_port = (
                settings.grpc_port(service, arguments.port),
                settings.metrics_port(service, arguments.port),
            )
            print(f"  {service:<12} gRPC port {grpc_port}, metrics port {metrics_port}")
        api = settings.address(arguments.host, arguments.port)
        print(f"Touchline is up on {api}, and keeps its data in {arguments.store}. Ctrl-C stops it.", flush=True)

    given = {name: getattr(arguments, name) for name in settings.MODEL_SETTINGS}
    options = [f"--{name.replace('_', '-')}={value}" for name, value in given.items() if value is not None]
    with suppress(KeyboardInterrupt):
        Supervisor(arguments.store, arguments.host, arguments.port, options).run(announce)


def serve(arguments: Namespace) -> None:
    serving.serve(
        arguments.service,
        serving.Settings(
            host=arguments.host,
            port=arguments.port or settings.grpc_port(arguments.service),
            metrics_port=arguments.metrics_port or settings.metrics_port(arguments.service),
            redis_url=arguments.redis,
            peers=arguments.peers,
            store=arguments.store,
            models=Models.named_by(arguments),
        ),
    )
