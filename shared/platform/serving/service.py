"""What a service is handed when its process starts."""

from argparse import Namespace
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cached_property, partial
from typing import TYPE_CHECKING

import grpc

from touchline.channels import open_channel
from touchline.shared.platform.serving.access import Tokens
from touchline.shared.platform.settings import peer
from touchline.shared.platform.state.matches import Matches
from touchline.shared.platform.state.store import Store
from touchline.shared.platform.workers.branches import Branch
from touchline.shared.platform.workers.worker import Handler, Running, Worker
from touchline.v1.pipeline_pb2 import Scene
from touchline.v1.setup_pb2 import MatchSetup

if TYPE_CHECKING:
    from celery import Celery

    from touchline.shared.platform.workers.jobs import Orders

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
    def matches(self) -> Matches:
        return Matches(self.running.ledger, Store(self.settings.store))

    @cached_property
    def celery(self) -> "Celery":
        from touchline.shared.platform.workers.jobs import celery_on

        return celery_on(self.settings.redis)

    @cached_property
    def orders(self) -> "Orders":
        from touchline.shared.platform.workers.jobs import Orders

        return Orders(self.running.ledger.client, self.celery, self.running.abandoned_after_s)

    def channel_to(self, name: str) -> grpc.Channel:
        return open_channel(peer(self.settings.peers, name))

    def worker(self, handler: Handler, when_idle: Callable[[], None] = lambda: None) -> Work:
        return partial(Worker(self.name, self.running).run, handler, when_idle)

    def branch(self, process: Callable[[MatchSetup, Scene], Scene]) -> Work:
        branch = Branch(self.name, self.matches, process)
        return self.beside(partial(branch.keep_up, self.running), self.worker(branch))

    def beside(self, background: Work, work: Work) -> Work:
        def both() -> None:
            """If either ends, so does the other, and the service with its error."""
            with ThreadPoolExecutor(1) as thread:
                other = thread.submit(background)
                other.add_done_callback(lambda _: self.running.stop.set())
                try:
                    work()
                finally:
                    self.running.stop.set()
            other.result()

        return both
