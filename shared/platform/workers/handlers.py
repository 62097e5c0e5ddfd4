"""The second driver: the same stages as `local`, wrapped to take their input from streams."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

import redis

from touchline.shared.platform.settings import BRANCHES
from touchline.shared.platform.state.ledger import Ledger
from touchline.shared.platform.state.steps import Step, Steps
from touchline.shared.platform.state.store import Store
from touchline.shared.platform.state.streams import Work, WorkQueue
from touchline.shared.platform.workers.worker import PAUSE_S, Running
from touchline.v1.archive_pb2 import Window
from touchline.v1.pipeline_pb2 import Detections, Scene, Segment
from touchline.v1.setup_pb2 import MatchSetup


@dataclass(frozen=True)
class Detection:
    store: Store
    process: Callable[[MatchSetup, Segment], Detections]
    failed: Callable[[Segment], Detections]

    def handle(self, queue: WorkQueue, work: Work) -> None:
        found = self.process(self.store.opened(work.match_id)[0], Segment.FromString(work.payload))
        queue.finish(work, {"tracking": found.SerializeToString()})

    def give_up(self, queue: WorkQueue, work: Work, cause: str) -> None:
        queue.finish(work, {"tracking": self.failed(Segment.FromString(work.payload)).SerializeToString()})


@dataclass(frozen=True)
class Pose:
    store: Store
    process: Callable[[MatchSetup, Scene], None]
    failed: Callable[[Scene], None]

    def handle(self, queue: WorkQueue, work: Work) -> None:
        self.process(self.store.opened(work.match_id)[0], scene := Scene.FromString(work.payload))
        self._pass_on(queue, work, scene)

    def give_up(self, queue: WorkQueue, work: Work, cause: str) -> None:
        self.failed(scene := Scene.FromString(work.payload))
        self._pass_on(queue, work, scene)

    @staticmethod
    def _pass_on(queue: WorkQueue, work: Work, scene: Scene) -> None:
        outputs = dict.fromkeys(BRANCHES, scene.SerializeToString())
        queue.finish(work, {**outputs, "coordinator": Scene(window=scene.window).SerializeToString()}, "pose")


def _answer_nothing(branch: str, queue: WorkQueue, work: Work) -> None:
    queue.finish(work, {"coordinator": Scene(window=Window(lacked=[branch])).SerializeToString()}, branch)


@dataclass(frozen=True)
class Branch:
    """It always answers, if only to say that it failed, so the coordinator's join needs no clock."""

    name: str
    ledger: Ledger
    store: Store
    process: Callable[[MatchSetup, Scene], Scene]

    def handle(self, queue: WorkQueue, work: Work) -> None:
        if self.name in self.ledger.branches_off():
            return _answer_nothing(self.name, queue, work)
        answer = self.process(self.store.opened(work.match_id)[0], Scene.FromString(work.payload))
        return queue.finish(work, {"coordinator": answer.SerializeToString()}, self.name)

    def give_up(self, queue: WorkQueue, work: Work, cause: str) -> None:
        _answer_nothing(self.name, queue, work)


def stand_in_for_branches(running: Running) -> None:
    """Answers for any branch that an operator has switched off, since its own service may be down."""
    queues = {branch: running.queue(branch) for branch in BRANCHES}
    pause_s = PAUSE_S
    while not running.stop.wait(pause_s):
        with suppress(redis.RedisError):
            off = running.ledger.branches_off()
            pause_s = 0.05 if off else PAUSE_S
            for branch in off:
                queues[branch].join()
                while work := queues[branch].take(wait_ms=None):
                    _answer_nothing(branch, queues[branch], work)


class Ordered:
    """Files each input under its sequence number, and steps for as long as the next one is there."""

    def __init__(self, stage: str, ledger: Ledger, step: Callable[[str, bytes, bytes], Step]) -> None:
        self._stage, self._ledger, self._steps, self._step = stage, ledger, Steps(ledger.client), step

    def handle(self, queue: WorkQueue, work: Work) -> None:
        waiting = self._steps.next_input(self._stage, work.match_id, work)
        while waiting:
            cursor, memory, payload = waiting
            step = self._step(work.match_id, memory, payload)
            if self._steps.commit(self._stage, work.match_id, cursor, step):
                step.once_committed()
            waiting = self._steps.next_input(self._stage, work.match_id)
        # Only now: if this worker had died above, the redelivery would have set another to the inbox.
        queue.finish(work)

    def give_up(self, queue: WorkQueue, work: Work, cause: str) -> None:
        self._ledger.fail(work.match_id, f"{self._stage.capitalize()} failed: {cause}")
        queue.finish(work)
