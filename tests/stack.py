"""Starts real servers on loopback for tests."""

import socket
import subprocess
import time
from contextlib import ExitStack, contextmanager

import redis

from tests.commands import TOUCHLINE
from touchline.shared.settings import SERVICES

STACK_PORTS = 2 * len(SERVICES) + 1


def free_ports(count=STACK_PORTS):
    """The first of a run of free ports, below those that the system gives to outgoing connections."""
    for first in range(21000, 32000, 50):
        try:
            with ExitStack() as held:
                for port in range(first, first + count):
                    held.enter_context(socket.socket()).bind(("127.0.0.1", port))
        except OSError:
            continue
        return first
    raise AssertionError("no free ports")


def wait_for(condition, seconds=90):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "timed out"
        time.sleep(0.05)
    return result


@contextmanager
def running(command, **options):
    with subprocess.Popen(list(map(str, command)), **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def up(store, port):
    with running([TOUCHLINE, "up", "--store", store, "--port", port], stdout=subprocess.PIPE, text=True) as process:
        assert any("is up" in line for line in process.stdout)
        yield process


@contextmanager
def redis_server(folder, *options):
    port = free_ports(1)
    command = ["redis-server", "--bind", "127.0.0.1", "--port", port, "--dir", folder, "--save", "", *options]
    with running(command, stdout=subprocess.DEVNULL):

        def answers():
            with socket.socket() as probe:
                return probe.connect_ex(("127.0.0.1", port)) == 0

        wait_for(answers)
        yield redis.Redis("127.0.0.1", port), f"redis://127.0.0.1:{port}"
