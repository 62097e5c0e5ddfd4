"""The ingest service: uploads and live cameras come in, and pieces go to detection or, for a feed, to tracking."""

from contextlib import suppress
from functools import partial

from touchline.errors import NotFoundError
from touchline.services.ingest.live import read_cameras
from touchline.services.ingest.recordings import Cutting
from touchline.services.ingest.turns import Turns
from touchline.shared.platform.cameras.allowed_hosts import AllowedHosts
from touchline.shared.platform.serving.service import Service, Work
from touchline.shared.platform.state import keys
from touchline.shared.platform.state.intake import WAIT_S
from touchline.shared.platform.workers.jobs import Jobs, Order
from touchline.v1.api_pb2 import MATCH_STATE_FAILED

THREADS = 8


def start(service: Service) -> Work:
    running, matches, turns = service.running, service.matches, Turns(service.matches)

    def give_up(order: Order, cause: str) -> None:
        with suppress(NotFoundError):
            matches.stop(order.match_id, MATCH_STATE_FAILED, f"Ingest failed: {cause}")

    def now_and_then() -> None:
        for match_id in running.ledger.members(keys.UNCUT):
            service.orders.ask(Order("cut", match_id, str(*running.ledger.counters(match_id, "started"))))
        with suppress(OSError):
            if turns.take():
                return
        running.stop.wait(WAIT_S)

    jobs = Jobs("ingest", service.celery, running, {"cut": Cutting(matches).cut}, THREADS, give_up)
    cameras = partial(read_cameras, running, matches, AllowedHosts(service.settings.camera_hosts))
    return service.beside(cameras, partial(jobs.run, now_and_then))
