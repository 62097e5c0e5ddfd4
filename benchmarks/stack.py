"""Starts the real services on loopback, for benchmarks and tests, and looks inside them."""

import os
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from http.client import HTTPConnection
from itertools import cycle
from pathlib import Path
from typing import Any, TypeVar

import redis

from touchline.client import Client
from touchline.shared.platform import settings
from touchline.shared.platform.serving.probes import is_serving

TOUCHLINE = str(Path(sys.executable).with_name("touchline"))
BLOCK = 40
# Each test process has a range of its own, below the ports of outgoing connections, and uses no block twice running.
_FIRST = 21_000 + 2000 * (int(os.environ.get("PYTEST_XDIST_WORKER", "gw4")[2:]) % 5)
_BLOCKS = cycle(range(_FIRST, _FIRST + 2000, BLOCK))

Result = TypeVar("Result")


def free_ports() -> int:
    """The first of a block of free ports."""
    for _ in range(50):
        first = next(_BLOCKS)
        with suppress(OSError), ExitStack() as held:
            for port in range(first, first + BLOCK):
                held.enter_context(socket.socket()).bind(("127.0.0.1", port))
            return first
    raise OSError("no free ports")


def wait_for(condition: Callable[[], Result | None], seconds: float = 90) -> Result:
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError
        time.sleep(0.05)
    return result


def listens(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def running(command: Sequence[object], **options: Any) -> Iterator["subprocess.Popen[Any]"]:
    with subprocess.Popen(list(map(str, command)), **options) as process:
        try:
            yield process
        finally:
            process.terminate()
            try:
                process.wait(45)
            except subprocess.TimeoutExpired:
                process.kill()


def metrics_at(port: int) -> dict[str, float]:
    connection = HTTPConnection("127.0.0.1", port)
    connection.request("GET", "/metrics")
    lines = connection.getresponse().read().decode().splitlines()
    connection.close()
    return {line.rpartition(" ")[0]: float(line.rpartition(" ")[2]) for line in lines if not line.startswith("#")}


@dataclass(frozen=True)
class Stack:
    store: Path | str
    port: int
    process: "subprocess.Popen[Any]"
    log: Path
    options: Sequence[object]

    @property
    def api(self) -> str:
        return f"127.0.0.1:{self.port}"

    @property
    def desk(self) -> str:
        return f"http://127.0.0.1:{settings.public_port('desk', self.port)}"

    def client(self) -> Client:
        return Client(self.api)

    def children(self) -> dict[str, int]:
        """The process id of each service, of Redis and of the warden."""
        found = {}
        for pid in Path(f"/proc/{self.process.pid}/task/{self.process.pid}/children").read_text().split():
            with suppress(OSError, IndexError):
                words = Path(f"/proc/{pid}/cmdline").read_text().replace("\0", " ").split()
                found["warden" if words[0] == "sh" else "redis" if "redis" in words[0] else words[5]] = int(pid)
        return found

    def pid(self, name: str) -> int:
        return wait_for(lambda: self.children().get(name))

    def serving(self, *services: str) -> bool:
        return all(
            is_serving(f"127.0.0.1:{settings.grpc_port(name, self.port)}") for name in services or settings.SERVICES
        )

    def metrics(self, service: str) -> dict[str, float]:
        return metrics_at(settings.metrics_port(service, self.port))

    @property
    def redis_url(self) -> str:
        variables = Path(f"/proc/{self.pid('desk')}/environ").read_text().split("\0")
        return next(line.partition("=")[2] for line in variables if line.startswith("TOUCHLINE_REDIS="))

    def redis(self) -> Any:
        return redis.Redis.from_url(self.redis_url)

    def jobs_done(self) -> bool:
        return not any(self.redis().keys(f"touchline:index:match:*:{state}*") for state in ("asked", "running"))

    @contextmanager
    def replica(
        self, service: str, *options: object, before: Sequence[object] = ()
    ) -> Iterator[tuple["subprocess.Popen[Any]", int]]:
        """One more copy of a service. Gives its process and its port; its metrics are on the next."""
        port = free_ports()
        command = [
            *before,
            TOUCHLINE,
            "serve",
            service,
            "--store",
            self.store,
            "--peers",
            self.api,
            *self.options,
            *options,
        ]
        command += ["--port", port, "--metrics-port", port + 1, "--inner-port", port + 2]
        with (
            self.log.open("a") as log,
            running(command, env={**os.environ, "TOUCHLINE_REDIS": self.redis_url}, stderr=log) as process,
        ):
            wait_for(lambda: is_serving(f"127.0.0.1:{port + 2 * (service in settings.PUBLIC)}"))
            yield process, port


@contextmanager
def up(
    folder: Path,
    *options: object,
    port: int = 0,
    store: str = "",
    env: Mapping[str, str] | None = None,
    before: Sequence[object] = (),
) -> Iterator[Stack]:
    """`folder` is for the store and the log."""
    port, place, path = port or free_ports(), store or folder / "store", folder / "log"
    command = [*before, TOUCHLINE, "up", "--store", place, "--port", port, *options]
    with (
        path.open("a") as log,
        running(command, stdout=subprocess.PIPE, stderr=log, text=True, env={**os.environ, **(env or {})}) as process,
    ):
        if not any("is up" in line for line in process.stdout or ()):
            raise OSError(path.read_text()[-3000:])
        yield Stack(place, port, process, path, options)
