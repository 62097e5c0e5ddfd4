"""Input waits while a match has too much that the next ordered stage has not consumed."""

from touchline.shared.platform.state.ledger import Ledger
from touchline.shared.platform.state.streams import FULL_SHARE, used_share

MOST_OPEN_SEGMENTS = 8
MOST_OPEN_WINDOWS = 60
WAIT_S = 0.02


def room(ledger: Ledger, match_id: str, most_open: int = MOST_OPEN_SEGMENTS) -> int:
    """How many more pieces of input the match can take now."""
    sent, tracked, windows, coordinated = ledger.counters(
        match_id, "sent:ingest", "cursor:tracking", "sent:tracking", "cursor:coordinator"
    )
    if windows - coordinated >= MOST_OPEN_WINDOWS or used_share(ledger.client) >= FULL_SHARE:
        return 0
    return most_open - (sent - tracked)
