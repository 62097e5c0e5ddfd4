"""What every part of the API works on."""

import re
from dataclasses import dataclass

from touchline.shared.errors import NotFoundError, NotReadyError
from touchline.shared.platform.checks import require
from touchline.shared.platform.state.decision_log import DecisionLog
from touchline.shared.platform.state.ledger import Ledger
from touchline.shared.platform.state.store import Store
from touchline.v1.api_pb2 import MATCH_STATE_CREATED, Match

LONGEST_REQUEST_ID = 200


@dataclass(frozen=True)
class Backend:
    ledger: Ledger
    log: DecisionLog
    store: Store

    def match(self, match_id: str) -> Match:
        if (match := self.ledger.match(match_id) if is_id(match_id) else None) is None:
            raise no_match(match_id)
        return match

    def unstarted(self, match_id: str) -> Match:
        if (match := self.match(match_id)).state != MATCH_STATE_CREATED:
            raise NotReadyError("The match has already started, or was cancelled.")
        return match

    def analysed(self, match_id: str) -> Match:
        """One whose archive has been begun."""
        match = self.match(match_id)
        if self.ledger.counters(match_id, "cursor:coordinator") == [0]:
            raise NotReadyError("None of the match has been analysed.")
        return match


def is_id(match_id: str) -> bool:
    """Ids name keys and folders, so only those of our own making get any further."""
    return bool(re.fullmatch("[0-9a-f]{16}", match_id))


def no_match(match_id: str) -> NotFoundError:
    return NotFoundError(f"There is no match {match_id[:40]!r}.")


def page_size(asked: int, most: int) -> int:
    require(asked >= 0, "page_size", "is negative")
    return min(asked or most, most)


def check_request_id(request_id: str) -> None:
    require(len(request_id) <= LONGEST_REQUEST_ID, "request_id", f"is over {LONGEST_REQUEST_ID} characters")
