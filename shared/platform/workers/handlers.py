"""The second driver: the same stages as `analyse` runs, wrapped to take their input from streams."""

import time
from collections.abc import Callable
from dataclasses import dataclass

from touchline.shared.packing import StaleStateError
from touchline.shared.platform.state.keys import RUN_STEPS
from touchline.shared.platform.state.matches import Matches
from touchline.shared.platform.state.steps import Step, Steps, Turn
from touchline.shared.platform.state.store import Files
from touchline.shared.platform.state.streams import Work, WorkQueue
from touchline.shared.platform.workers.worker import UnwantedError
from touchline.v1.api_pb2 import MATCH_STATE_FAILED, MATCH_STATE_RUNNING
from touchline.v1.record_pb2 import Record

LOOK_S = 0.5


def wanted(matches: Matches, match_id: str, sequence: int) -> Record:
    """The record of the match that some work belongs to, unless nobody needs that work any more."""
    record = matches.ledger.record(match_id)
    if record is None or record.match.state != MATCH_STATE_RUNNING or record.run != sequence // RUN_STEPS:
        raise UnwantedError
    return record


def files_for(matches: Matches, work: Work) -> Files:
    return matches.files(wanted(matches, work.match_id, work.sequence))


@dataclass
class StillWanted:
    """Long work calls this often, and so ends soon after its match does."""

    matches: Matches
    work: Work
    _looked_s: float = 0.0

    def __call__(self) -> None:
        if time.monotonic() - self._looked_s > LOOK_S:
            self._looked_s = time.monotonic()
            wanted(self.matches, self.work.match_id, self.work.sequence)


class Ordered:
    """Files each input under its sequence number, and steps for as long as the next one is there."""

    def __init__(self, stage: str, matches: Matches, step: Callable[[Record, Turn], Step]) -> None:
        self._stage, self._matches, self._steps, self._step = stage, matches, Steps(matches.ledger.client), step

    def handle(self, queue: WorkQueue, work: Work) -> None:
        turn = self._steps.next_turn(self._stage, work.match_id, work)
        while turn:
            try:
                step = self._step(wanted(self._matches, turn.match_id, turn.cursor), turn)
            except StaleStateError:
                self._steps.rewind(self._stage, turn)
                break
            if self._steps.commit(self._stage, turn, step):
                step.once_committed()
            turn = self._steps.next_turn(self._stage, work.match_id)
        # Only now: if this worker had died above, the redelivery would have set another to the inbox.
        queue.finish(work)

    def give_up(self, queue: WorkQueue, work: Work, cause: str) -> None:
        """The stages make a gap of an error themselves, so this is left for work that kills its workers."""
        self._matches.stop(work.match_id, MATCH_STATE_FAILED, f"{self._stage.capitalize()} failed: {cause}")
        queue.finish(work)
