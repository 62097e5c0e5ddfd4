"""Sends stored pieces into the pipeline. Live matches go first, then new recordings, then the rest in turn."""

from dataclasses import dataclass, field

from touchline.shared.platform.state import keys
from touchline.shared.platform.state.intake import Backlog, has_room
from touchline.shared.platform.state.matches import Matches
from touchline.shared.platform.state.steps import Steps
from touchline.shared.platform.state.streams import STAGES, queued

SHORT_PIECES = 120
"""A recording goes ahead of the others for this long, which is all that a clip needs."""
MOST_QUEUED = 8
MOST_QUEUED_BESIDE_LIVE = 1
"""Work that no worker has taken yet, in any one stream. It is what a newcomer waits behind."""


@dataclass
class Turns:
    """Any number of copies may run, since a piece can be sent only once."""

    matches: Matches
    _served: dict[str, int] = field(default_factory=dict)

    def take(self) -> bool:
        """Whether anything was sent."""
        ledger = self.matches.ledger
        if not (waiting := ledger.members(keys.WAITING)) or not has_room(self.matches):
            return False
        live = ledger.members(keys.LIVE_MATCHES)
        free = (MOST_QUEUED_BESIDE_LIVE if live else MOST_QUEUED) - max(queued(ledger.client, STAGES))
        backlogs = {match_id: Backlog.of(ledger, match_id) for match_id in waiting}
        self._served = {match_id: self._served.get(match_id, 0) for match_id in waiting}

        def precedence(match_id: str) -> tuple[bool, bool, int]:
            is_long = backlogs[match_id].next_sequence % keys.RUN_STEPS >= SHORT_PIECES
            return match_id not in live, is_long, self._served[match_id]

        for match_id in sorted(waiting, key=precedence):
            if (free > 0 or match_id in live) and backlogs[match_id].has_room():
                self._served[match_id] = max(self._served.values()) + 1
                if self._send(match_id, backlogs[match_id], max(free, 1)):
                    return True
        return False

    def _send(self, match_id: str, backlog: Backlog, most: int) -> bool:
        record, steps, sent = self.matches.ledger.record(match_id), Steps(self.matches.ledger.client), False
        if record is None:
            return False
        for sequence in range(backlog.next_sequence, backlog.next_sequence + min(backlog.unsent, most, backlog.free)):
            if piece := self.matches.files(record).piece(sequence % keys.RUN_STEPS):
                sent |= steps.send(match_id, sequence, piece.stage, piece.payload)
        return sent
