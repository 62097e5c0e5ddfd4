"""What every part of the API works on."""

import re
from dataclasses import dataclass

from touchline.errors import NotReadyError
from touchline.shared.platform.checks import require
from touchline.shared.platform.serving.access import CALLER
from touchline.shared.platform.state.ledger import Ledger
from touchline.shared.platform.state.matches import Matches, no_match
from touchline.shared.platform.state.store import Files, setup_of
from touchline.shared.platform.workers.jobs import Orders
from touchline.v1.api_pb2 import MATCH_STATE_CREATED, Match
from touchline.v1.record_pb2 import Record

LONGEST_REQUEST_ID = 200


@dataclass(frozen=True)
class Backend:
    matches: Matches
    orders: Orders

    @property
    def ledger(self) -> Ledger:
        return self.matches.ledger

    def record(self, match_id: str) -> Record:
        """Every call that names a match comes through here. To the caller, another group's does not exist."""
        record = self.ledger.record(match_id) if is_id(match_id) else None
        if record is None or not CALLER.get().reaches(record.match.group):
            raise no_match(match_id)
        return record

    def shown(self, record: Record) -> Match:
        match = self.ledger.progress(record)
        match.setup.CopyFrom(setup_of(record))
        return match

    def match(self, match_id: str) -> Match:
        return self.shown(self.record(match_id))

    def analysed(self, match_id: str) -> tuple[Match, Files]:
        """One whose archive has been begun."""
        files = self.matches.files(record := self.record(match_id))
        if not (files.archive.place / "setup.pb").exists():
            raise NotReadyError("None of the match has been analysed.")
        return self.shown(record), files


def check_unstarted(record: Record) -> None:
    if record.match.state != MATCH_STATE_CREATED:
        raise NotReadyError("The match has already started, or was cancelled.")


def is_id(match_id: str) -> bool:
    """Ids name keys and folders, so only those of our own making get any further."""
    return bool(re.fullmatch("[0-9a-f]{16}", match_id))


def page_size(asked: int, most: int) -> int:
    require(asked >= 0, "page_size", "is negative")
    return min(asked or most, most)


def check_request_id(request_id: str) -> None:
    require(len(request_id) <= LONGEST_REQUEST_ID, "request_id", f"is over {LONGEST_REQUEST_ID} characters")
