"""Runs Redis and every service as child processes on one machine, and restarts any that dies."""

import fcntl
import os
import secrets
import shutil
import signal
import socket
import subprocess
import sys
import time
from argparse import Namespace
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import IO

import redis

from touchline.errors import InputError
from touchline.shared.platform import settings
from touchline.shared.platform.cameras.allowed_hosts import AllowedHosts
from touchline.shared.platform.serving import logs
from touchline.shared.platform.serving.access import checked_tokens
from touchline.shared.platform.serving.probes import is_serving
from touchline.shared.platform.storage import place_at

STARTUP_S = 180.0
SHUTDOWN_S = 20.0
LOCK_WAIT_S = 5.0
LOOK_S = 0.2
RESTART_EVERY_S = 2.0
REDIS_MEMORY = "2gb"
FORMAT_1_FILES = "appendonlydir"
_INSTALLERS = {
    "brew": "brew install redis",
    "apt-get": "sudo apt-get install redis-server",
    "dnf": "sudo dnf install redis",
    "pacman": "sudo pacman -S redis",
    "apk": "sudo apk add redis",
    "zypper": "sudo zypper install redis",
    "micromamba": "micromamba install -c conda-forge redis-server",
    "conda": "conda install -c conda-forge redis-server",
}
# Every child is in the warden's process group. Its input closes when we die, however that happens.
_WARDEN = "trap '' TERM INT HUP; read line; kill -TERM 0; kill -CONT 0; sleep 3; kill -KILL 0"


def _redis_installer() -> str:
    found = (command for program, command in _INSTALLERS.items() if shutil.which(program))
    return next(found, _INSTALLERS["conda"])


class Supervisor:
    def __init__(self, given: Namespace) -> None:
        """`given` holds the options of `up`."""
        if shutil.which("redis-server") is None:
            raise InputError(f"redis-server is not on PATH. Install it with `{_redis_installer()}`, and try again.")
        checked_tokens(given)
        AllowedHosts(given.camera_hosts)
        AllowedHosts(given.webhook_hosts, "webhook")
        if not 0 < given.port <= 65536 - settings.PORTS:
            raise InputError(f"--port must be from 1 to {65536 - settings.PORTS}.")
        store = place_at(given.store)
        if not store.path and not given.redis_folder:
            raise InputError("With a store in S3, give --redis-folder for Redis's own files.")
        if store.path:
            store.path.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._given, self._folder = given, given.redis_folder or Path(store.url) / "redis"
        self._password = secrets.token_hex(16)
        self._children: dict[str, subprocess.Popen[bytes]] = {}
        self._started_s: dict[str, float] = {}

    def _command(self, name: str) -> list[str]:
        given, port = vars(self._given), self._given.port
        options = {
            key: given[key]
            for key in (*settings.SERVER_SETTINGS, *settings.MODEL_SETTINGS)
            if given[key] not in (None, False)
        }
        options |= {
            "inner_host": "127.0.0.1",
            "metrics_port": settings.metrics_port(name, port),
            "peers": f"127.0.0.1:{port}",
        }
        if name in settings.PUBLIC:
            options |= {"port": settings.public_port(name, port), "inner_port": settings.grpc_port(name, port)}
        else:
            options |= {"host": "127.0.0.1", "port": settings.grpc_port(name, port)}
        return [
            sys.executable,
            "-P",
            "-m",
            "touchline.cli",
            "serve",
            name,
            *(f"--{key.replace('_', '-')}" + f"={value}" * (value is not True) for key, value in options.items()),
        ]

    def _start(self, name: str, lock: IO[bytes]) -> None:
        """The password stays out of command lines, which every user of the machine can read."""
        living = [child for child in self._children.values() if child.returncode is None]
        group, port = os.getpgid(living[0].pid) if living else 0, settings.redis_port(self._given.port)
        if name == "warden":
            child = subprocess.Popen(
                ["sh", "-c", _WARDEN],
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                process_group=group,
            )
        elif name == "redis":
            self._drop_damaged_snapshot()
            child = subprocess.Popen(
                ["redis-server", "-"],
                stdout=subprocess.DEVNULL,
                stdin=subprocess.PIPE,
                cwd=self._folder,
                process_group=group,
                pass_fds=[lock.fileno()],
            )
            assert child.stdin is not None
            with child.stdin as configuration:
                configuration.write(self._redis_configuration(port).encode())
        else:
            environment = {**os.environ, "TOUCHLINE_REDIS": f"redis://:{self._password}@127.0.0.1:{port}"}
            child = subprocess.Popen(
                self._command(name),
                stdin=subprocess.DEVNULL,
                env=environment,
                process_group=group,
                pass_fds=[lock.fileno()],
            )
        self._children[name], self._started_s[name] = child, time.monotonic()

    def _redis_configuration(self, port: int) -> str:
        """Snapshots only spare a restart some work, so a full disk must not stop Redis. Format 1 kept its matches in
        the append-only file, which is read until the API has moved them into the store."""
        options = {
            "bind": "127.0.0.1",
            "port": port,
            "requirepass": self._password,
            "appendonly": "yes" if (self._folder / FORMAT_1_FILES).exists() else "no",
            "save": "10 1",
            "stop-writes-on-bgsave-error": "no",
            "shutdown-on-sigterm": "force",
            "maxmemory": REDIS_MEMORY,
            "maxmemory-policy": "noeviction",
            "logfile": "redis.log",
        }
        return "".join(f"{name} {value}\n" for name, value in options.items())

    def _drop_damaged_snapshot(self) -> None:
        snapshot = self._folder / "dump.rdb"
        if snapshot.exists() and subprocess.run(["redis-check-rdb", snapshot], capture_output=True).returncode:
            snapshot.unlink()

    def _retire_format_1(self) -> None:
        """The services are ready only once the API has moved its matches."""
        if (files := self._folder / FORMAT_1_FILES).exists():
            with redis.Redis("127.0.0.1", settings.redis_port(self._given.port), password=self._password) as server:
                server.config_set("appendonly", "no")
            shutil.rmtree(files.replace(files.with_name(f"moved-{secrets.token_hex(4)}")))

    def _take(self, lock: IO[bytes]) -> None:
        """Two Redis servers on one folder would ruin it. The children hold the lock too, until the last has gone."""
        deadline = time.monotonic() + LOCK_WAIT_S
        while time.monotonic() < deadline:
            with suppress(BlockingIOError):
                return fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            time.sleep(LOOK_S)
        raise InputError(f"Another `touchline up` is using {self._folder}. Stop it, or choose another --store.")

    def _check_ports(self) -> None:
        for port in range(self._given.port, self._given.port + settings.PORTS):
            try:
                socket.create_server(("127.0.0.1", port)).close()
            except OSError as error:
                raise InputError(
                    f"Port {port} is in use, and {settings.PORTS} in a row are needed. Choose another --port."
                ) from error

    def _dead(self) -> list[str]:
        return [name for name, child in self._children.items() if child.poll() is not None]

    def _await_ready(self) -> None:
        deadline = time.monotonic() + STARTUP_S
        for name in settings.SERVICES:
            while not is_serving(f"127.0.0.1:{settings.grpc_port(name, self._given.port)}"):
                if self._dead() or time.monotonic() > deadline:
                    raise InputError(
                        f"{', '.join(self._dead()) or name} did not start. The lines above, or "
                        f"{self._folder / 'redis.log'}, say why."
                    )
                time.sleep(LOOK_S)

    def run(self, on_ready: Callable[[], None]) -> None:
        """Until interrupted."""
        logs.start("up")
        self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with (self._folder / "lock").open("wb") as lock:
            self._take(lock)
            self._check_ports()
            try:
                for name in ("warden", "redis", *settings.SERVICES):
                    self._start(name, lock)
                self._await_ready()
                self._retire_format_1()
                on_ready()
                while True:
                    time.sleep(LOOK_S)
                    for name in (
                        name for name in self._dead() if time.monotonic() - self._started_s[name] > RESTART_EVERY_S
                    ):
                        logs.log.warning(
                            "%s stopped with status %d; restarting it", name, self._children[name].returncode
                        )
                        self._start(name, lock)
            finally:
                self._stop(signal.SIGTERM, *settings.SERVICES)
                self._stop(signal.SIGTERM, "redis")
                self._stop(signal.SIGKILL, "warden")

    def _stop(self, how: signal.Signals, *names: str) -> None:
        deadline, children = (
            time.monotonic() + SHUTDOWN_S,
            [self._children[name] for name in names if name in self._children],
        )
        for child in children:
            child.send_signal(how)
            child.send_signal(signal.SIGCONT)
        for child in children:
            try:
                child.wait(max(0.0, deadline - time.monotonic()))
            except (subprocess.TimeoutExpired, KeyboardInterrupt):
                logs.log.warning("%s did not stop in time, and is killed", " ".join(map(str, child.args[4:6])))  # type: ignore[index]
                deadline = 0.0
                child.kill()
                child.wait()
