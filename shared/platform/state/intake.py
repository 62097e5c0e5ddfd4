"""How a match's input enters the pipeline. Each piece is stored before it is sent, so that it can be sent again."""

from collections.abc import Iterator
from dataclasses import dataclass

from touchline.shared.platform.state.ledger import Ledger
from touchline.shared.platform.state.matches import Matches
from touchline.shared.platform.state.steps import Steps
from touchline.shared.platform.state.streams import FULL_SHARE, used_share
from touchline.v1.record_pb2 import Piece, Record

MOST_OPEN_PIECES = 8
MOST_OPEN_WINDOWS = 60
WAIT_S = 0.02


@dataclass(frozen=True)
class Backlog:
    next_sequence: int
    unsent: int
    """Pieces that are in the store only."""
    untracked: int
    """Pieces that have been sent, and that tracking has not taken in."""
    unjudged: int
    """Windows that have left tracking, and that the coordinator has not taken in."""

    @staticmethod
    def of(ledger: Ledger, match_id: str) -> "Backlog":
        counts = "stored:ingest", "sent:ingest", "cursor:tracking", "sent:tracking", "cursor:coordinator"
        stored, sent, tracked, windows, judged = ledger.counters(match_id, *counts)
        return Backlog(sent, stored - sent, sent - tracked, windows - judged)

    @property
    def free(self) -> int:
        return MOST_OPEN_PIECES - self.untracked

    def has_room(self, most_open: int = MOST_OPEN_PIECES) -> bool:
        return self.untracked < most_open and self.unjudged < MOST_OPEN_WINDOWS


def has_room(matches: Matches) -> bool:
    """New work is held back early, so that the work under way can finish."""
    return used_share(matches.ledger.client) < FULL_SHARE and matches.store.has_room()


class LiveIntake:
    """One sender's end of a live match. Its cameras share one sequence."""

    def __init__(self, matches: Matches, record: Record) -> None:
        self._matches, self._id, self._files = matches, record.match.id, matches.files(record)
        self._steps, self._count = Steps(matches.ledger.client), len(self._files.pieces.names())
        self._steps.stored(self._id, 0, self._count)

    def earlier(self) -> Iterator[Piece]:
        """The latest first."""
        return filter(None, map(self._files.piece, reversed(range(self._count))))

    def has_room(self, most_open: int = MOST_OPEN_PIECES) -> bool:
        """While a match catches up after Redis was lost, its input waits in the store."""
        backlog = Backlog.of(self._matches.ledger, self._id)
        return (backlog.has_room(most_open) or backlog.unsent > 0) and has_room(self._matches)

    def add(self, stage: str, payload: bytes) -> Piece | None:
        """None if it was added. Otherwise another sender's piece, which took its place."""
        number, added = self._count, self._files.add_piece(self._count, stage, payload)
        self._count += 1
        if not added:
            return self._files.piece(number)
        self._steps.stored(self._id, 0, number + 1)
        self._steps.send(self._id, number, stage, payload)
        return None
