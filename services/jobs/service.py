"""The jobs service: it makes the files that clients ask for, posts to webhooks, and deletes what has expired."""

import os
import time
from contextlib import suppress
from functools import partial

from touchline.services.jobs.deliveries import Deliveries
from touchline.services.jobs.evidence import Evidence
from touchline.shared.platform.cameras.allowed_hosts import AllowedHosts
from touchline.shared.platform.serving.service import Service, Work
from touchline.shared.platform.state import keys
from touchline.shared.platform.workers.jobs import Jobs, Order

THREADS = 4
NICENESS = 10
LOOK_S = 0.25
DAY_S = 86_400
PURGE_AGAIN_S = 120
"""A worker that was busy as a match was deleted may write one more file."""


def _sweep(service: Service) -> None:
    ledger, keep_days = service.running.ledger, service.settings.keep_days
    for match_id in ledger.members(keys.UNDELIVERED):
        service.orders.ask(Order("webhook", match_id))
    with suppress(OSError):
        for match_id in ledger.before(keys.IDLE, time.time() - keep_days * DAY_S) if keep_days else ():
            service.matches.delete(match_id)
        for match_id in ledger.before(keys.DELETED, time.time() - PURGE_AGAIN_S):
            if not service.matches.journal(match_id).length():
                service.matches.store.of(match_id).remove_folder()
            ledger.client.zrem(keys.DELETED, match_id)
    service.running.stop.wait(LOOK_S)


def start(service: Service) -> Work:
    # Where they share cores, decisions come before clips.
    os.nice(NICENESS)
    deliveries = Deliveries(service.matches, AllowedHosts(service.settings.webhook_hosts, "webhook"))
    tasks = {**Evidence(service.matches).tasks, "webhook": deliveries.deliver}
    return partial(Jobs("jobs", service.celery, service.running, tasks, THREADS).run, partial(_sweep, service))
