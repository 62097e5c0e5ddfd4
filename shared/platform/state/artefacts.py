"""The files that jobs make for clients, and how far each has come."""

import time
from typing import Any

from touchline.shared.platform.state.ledger import Ledger, key_of
from touchline.shared.platform.state.outbox import Outbox
from touchline.shared.platform.state.store import Store
from touchline.shared.platform.storage import Place
from touchline.v1.review_pb2 import Artefact

FAILURE_STANDS_S = 60.0


def folder(store: Store, match_id: str) -> Place:
    return store.of(match_id) / "evidence"


def record_failure(ledger: Ledger, match_id: str, kind: str, detail: str, problem: str) -> None:
    ledger.client.hset(key_of(match_id, ":jobs"), f"failed:{kind}:{detail}", f"{time.time()} {problem}")


def awaited(ledger: Ledger, match_id: str, kind: str, detail: str, name: str) -> Artefact:
    """Asks for one that is not there yet, unless it has just failed."""
    found: Any = ledger.client.hmget(
        key_of(match_id, ":jobs"), [f"progress:{kind}:{detail}", f"failed:{kind}:{detail}"]
    )
    failed_s, _, problem = (found[1] or b"0").decode().partition(" ")
    if time.time() - float(failed_s) < FAILURE_STANDS_S:
        return Artefact(name=name, problem=problem)
    Outbox(ledger.client).want(match_id, kind, detail)
    return Artefact(name=name, progress=float(found[0] or 0))
