"""Runs Redis and every service as child processes on one machine, and restarts any that dies."""

import os
import secrets
import shutil
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

from touchline.runtime.store import Store
from touchline.shared import settings
from touchline.shared.client import is_serving
from touchline.shared.errors import InputError

STARTUP_S, SHUTDOWN_S = 120.0, 10.0


class Supervisor:
    def __init__(self, store: Path, host: str, port: int, options: list[str]) -> None:
        if shutil.which("redis-server") is None:
            raise InputError("redis-server is not on PATH. Install Debian's or conda-forge's `redis-server` package.")
        Store(store)
        self._store, self._host, self._port, self._password = store.resolve(), host, port, secrets.token_hex(16)
        self._options = options
        self._children: dict[str, subprocess.Popen[bytes]] = {}

    def _host_of(self, service: str) -> str:
        """Only the API is offered to other machines."""
        return self._host if service == "api" else "127.0.0.1"

    def _start(self, name: str) -> None:
        # The password stays out of command lines, which every user of the machine can read.
        if name == "redis":
            folder = self._store / "redis"
            folder.mkdir(mode=0o700, exist_ok=True)
            child = subprocess.Popen(["redis-server", "-"], stdin=subprocess.PIPE, cwd=folder, process_group=0)
            assert child.stdin is not None
            with child.stdin as configuration:
                configuration.write(
                    f"bind 127.0.0.1\nport {settings.redis_port(self._port)}\nrequirepass {self._password}\n"
                    'appendonly yes\nsave ""\nmaxmemory-policy noeviction\nlogfile redis.log\n'.encode()
                )
        else:
            command = [
                sys.executable,
                "-P",
                "-m",
                "touchline.cli",
                "serve",
                name,
                "--store",
                str(self._store),
                *self._options,
            ]
            command += ["--host", self._host_of(name), "--port", str(settings.grpc_port(name, self._port))]
            command += ["--metrics-port", str(settings.metrics_port(name, self._port))]
            command += ["--peers", f"127.0.0.1:{self._port}"]
            url = f"redis://:{self._password}@127.0.0.1:{settings.redis_port(self._port)}"
            child = subprocess.Popen(command, env={**os.environ, "TOUCHLINE_REDIS": url}, process_group=0)
        self._children[name] = child

    def _ready(self, service: str) -> bool:
        host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(self._host_of(service), self._host_of(service))
        return is_serving(settings.address(host, settings.grpc_port(service, self._port)))

    def _dead(self) -> list[str]:
        return [name for name, child in self._children.items() if child.poll() is not None]

    def run(self, on_ready: Callable[[], None]) -> None:
        """Until interrupted."""
        try:
            for name in ("redis", *settings.SERVICES):
                self._start(name)
            deadline, ready = time.monotonic() + STARTUP_S, False
            while not ready:
                time.sleep(0.3)
                ready = all(map(self._ready, settings.SERVICES))
                if self._dead() or time.monotonic() > deadline:
                    ports = f"{self._port} to {settings.redis_port(self._port)}"
                    raise InputError(f"{', '.join(self._dead()) or 'A service'} did not start. Are ports {ports} free?")
            on_ready()
            while True:
                time.sleep(1.0)
                for name in self._dead():
                    print(
                        f"{name} stopped with status {self._children[name].returncode}; restarting it.", file=sys.stderr
                    )
                    self._start(name)
        finally:
            self._stop([child for name, child in self._children.items() if name != "redis"])
            self._stop([child for name, child in self._children.items() if name == "redis"])

    @staticmethod
    def _stop(children: list[subprocess.Popen[bytes]]) -> None:
        deadline = time.monotonic() + SHUTDOWN_S
        for child in children:
            child.terminate()
        for child in children:
            try:
                child.wait(max(0.0, deadline - time.monotonic()))
            except (subprocess.TimeoutExpired, KeyboardInterrupt):
                child.kill()
                child.wait()
