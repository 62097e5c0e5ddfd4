"""What a service is handed when its process starts."""

import threading
from argparse import Namespace
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial

import grpc

from touchline.shared.platform.channels import open_channel
from touchline.shared.platform.serving.access import Tokens
from touchline.shared.platform.settings import peer
from touchline.shared.platform.state.store import Store
from touchline.shared.platform.workers.worker import Handler, Running, Worker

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
