"""`touchline up` and `touchline serve`."""

import os
from argparse import Namespace
from contextlib import suppress

from touchline.errors import InputError
from touchline.shared.platform import settings


def up(arguments: Namespace) -> None:
    if os.name != "posix":
        raise InputError("`touchline up` needs Linux or macOS. On Windows, run it in WSL or with Docker Compose.")
    from touchline.cli.serving.supervisor import Supervisor

    def announce() -> None:
        api, desk = (
            settings.address(arguments.host, settings.public_port(name, arguments.port)) for name in settings.PUBLIC
        )
        first, last = (
            settings.metrics_port(name, arguments.port) for name in (settings.SERVICES[0], settings.SERVICES[-1])
        )
        print(
            f"Review desk  http{'s' * bool(arguments.tls_cert)}://{desk}\ngRPC API     {api}\nMetrics      "
            f"127.0.0.1, ports {first} to {last}"
        )
        print(f"Touchline is up, and keeps its data in {arguments.store}. Ctrl-C stops it.", flush=True)

    with suppress(KeyboardInterrupt):
        Supervisor(arguments).run(announce)


def serve(arguments: Namespace) -> None:
    from touchline.cli.serving.serve import serve

    name = arguments.service
    arguments.port = arguments.port or (settings.public_port if name in settings.PUBLIC else settings.grpc_port)(name)
    arguments.inner_port = arguments.inner_port or settings.grpc_port(name)
    arguments.metrics_port = arguments.metrics_port or settings.metrics_port(name)
    serve(name, arguments)
