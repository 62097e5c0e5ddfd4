"""The second driver: the same stages as `local`, wrapped to take their input from streams."""

import time
from collections.abc import Callable
from copy import copy
from functools import lru_cache, partial

from google.protobuf.message import Message

from touchline.runtime.ledger import Ledger, Step
from touchline.runtime.metrics import Metrics
from touchline.runtime.store import Store
from touchline.runtime.streams import Work, WorkQueue
from touchline.services.coordinator import stage as coordinator
from touchline.services.detection import stage as detection
from touchline.services.ingest.feeds import open_feed
from touchline.services.ingest.segments import match_segments
from touchline.services.pose import stage as pose
from touchline.services.tracking import feed_stage
from touchline.services.tracking import stage as tracking
from touchline.shared.errors import InputError
from touchline.shared.settings import BRANCHES
from touchline.v1.api_pb2 import MATCH_STATE_RUNNING
from touchline.v1.archive_pb2 import Window
from touchline.v1.pipeline_pb2 import CoordinatorState, Detections, FeedState, Scene, Segment, TrackingState
from touchline.v1.setup_pb2 import MatchSetup

# Backpressure: ingest waits while a match has this much that the next ordered stage has not consumed.
MOST_OPEN_SEGMENTS, MOST_OPEN_WINDOWS = 8, 60


class Ingest:
    """Sends what the match has room for, then goes to the back of the queue. Any worker resumes from the cursor."""

    def __init__(self, ledger: Ledger, store: Store) -> None:
        self._ledger, self._store = ledger, store
        self._cut = lru_cache(64)(self._read)

    def _read(self, match_id: str) -> tuple[str, list[Callable[[], Message | None]]]:
        """The service that takes the match's pieces, and a way to get each."""
        setup, files = self._store.archive(match_id).setup(), self._store.uploads(match_id)
        if setup.cameras:
            return "detection", [partial(copy, segment) for segment in match_segments(setup, files)]
        feed, windows, indices = self._store.feed(match_id), open_feed(setup, files), []
        for archive in (feed, self._store.archive(match_id)):
            archive.begin(setup)
        for window in windows:
            feed.put(window)
            indices.append(window.index)
        return "tracking", [partial(feed.window, index) for index in indices]

    def handle(self, queue: WorkQueue, work: Work) -> None:
        try:
            service, segments = self._cut(work.match_id)
        except InputError as error:
            self._ledger.fail(work.match_id, str(error))
            queue.finish(work)
            return
        match = self._ledger.match(work.match_id)
        sent, tracked, windows, coordinated = self._ledger.counters(
            work.match_id, "cursor:ingest", "cursor:tracking", "sent:tracking", "cursor:coordinator"
        )
        if sent == len(segments) or match is None or match.state != MATCH_STATE_RUNNING:
            queue.finish(work)
            return
        until = min(len(segments), tracked + MOST_OPEN_SEGMENTS) if windows - coordinated < MOST_OPEN_WINDOWS else sent
        for index in range(sent, until):
            piece = segments[index]()
            assert piece is not None
            self._ledger.commit("ingest", work.match_id, index, Step(outputs=[piece.SerializeToString()], to=service))
        if until <= sent:
            time.sleep(0.05 / max(queue.backlog(), 1))
        queue.finish(work, {"ingest": b""})

    def give_up(self, queue: WorkQueue, work: Work, cause: str) -> None:
        self._ledger.fail(work.match_id, f"Ingest failed: {cause}")
        queue.finish(work)


class Detection:
    def __init__(self, store: Store, models: detection.Models, metrics: Metrics) -> None:
        self._store, self._models, self._metrics = store, models, metrics

    def handle(self, queue: WorkQueue, work: Work) -> None:
        setup, segment = self._store.archive(work.match_id).setup(), Segment.FromString(work.payload)
        found = detection.process(self._models, setup, segment, self._metrics.frames.labels(segment.camera).inc)
        queue.finish(work, {"tracking": found.SerializeToString()})

    def give_up(self, queue: WorkQueue, work: Work, cause: str) -> None:
        gap = detection.failed(Segment.FromString(work.payload))
        queue.finish(work, {"tracking": gap.SerializeToString()})


class Pose:
    def __init__(self, store: Store, models: pose.Models) -> None:
        self._store, self._models = store, models

    def handle(self, queue: WorkQueue, work: Work) -> None:
        scene = Scene.FromString(work.payload)
        pose.process(self._models, self._store.archive(work.match_id).setup(), scene)
        self._pass_on(queue, work, scene)

    def give_up(self, queue: WorkQueue, work: Work, cause: str) -> None:
        scene = Scene.FromString(work.payload)
        pose.failed(scene)
        self._pass_on(queue, work, scene)

    @staticmethod
    def _pass_on(queue: WorkQueue, work: Work, scene: Scene) -> None:
        outputs = dict.fromkeys(BRANCHES, scene.SerializeToString())
        queue.finish(work, {**outputs, "coordinator": Scene(window=scene.window).SerializeToString()}, "pose")


class Branch:
    """It always answers, if only to say that it failed, so the coordinator's join needs no clock."""

    def __init__(self, name: str, store: Store, process: Callable[[MatchSetup, Scene], Scene]) -> None:
        self._name, self._store, self._process = name, store, process

    def handle(self, queue: WorkQueue, work: Work) -> None:
        answer = self._process(self._store.archive(work.match_id).setup(), Scene.FromString(work.payload))
        queue.finish(work, {"coordinator": answer.SerializeToString()}, self._name)

    def give_up(self, queue: WorkQueue, work: Work, cause: str) -> None:
        queue.finish(work, {"coordinator": Scene(window=Window(lacked=[self._name])).SerializeToString()}, self._name)


class Ordered:
    """Files each input under its sequence number, and steps for as long as the next one is there."""

    def __init__(self, stage: str, ledger: Ledger, step: Callable[[str, bytes, bytes], Step]) -> None:
        self._stage, self._ledger, self._step = stage, ledger, step

    def handle(self, queue: WorkQueue, work: Work) -> None:
        self._ledger.file(self._stage, work)
        while waiting := self._ledger.next_input(self._stage, work.match_id):
            cursor, memory, payload = waiting
            self._ledger.commit(self._stage, work.match_id, cursor, self._step(work.match_id, memory, payload))
        # Only now: if this worker had died above, the redelivery would have set another to the inbox.
        queue.finish(work)

    def give_up(self, queue: WorkQueue, work: Work, cause: str) -> None:
        self._ledger.fail(work.match_id, f"{self._stage.capitalize()} failed: {cause}")
        queue.finish(work)


def tracking_handler(ledger: Ledger, store: Store) -> Ordered:
    def step(match_id: str, memory: bytes, payload: bytes) -> Step:
        setup = store.archive(match_id).setup()
        if setup.cameras:
            state, found = TrackingState.FromString(memory), Detections.FromString(payload)
            outputs = [scene.SerializeToString() for scene in tracking.step(setup, state, found)]
            return Step(state.SerializeToString(), outputs, "pose", found.damage)
        feed = FeedState.FromString(memory)
        windows = feed_stage.step(setup, feed, Window.FromString(payload))
        return Step(feed.SerializeToString(), [Scene(window=w).SerializeToString() for w in windows], "coordinator")

    return Ordered("tracking", ledger, step)


def coordinator_handler(ledger: Ledger, store: Store, evaluate: coordinator.Evaluate) -> Ordered:
    def step(match_id: str, memory: bytes, payload: bytes) -> Step:
        state, scene, archive = CoordinatorState.FromString(memory), Scene.FromString(payload), store.archive(match_id)
        decisions = coordinator.step(archive.setup(), state, scene, archive, evaluate)
        outputs = [decision.SerializeToString() for decision in decisions]
        return Step(state.SerializeToString(), outputs, analysed_s=scene.window.span.end_s, finished=scene.window.last)

    return Ordered("coordinator", ledger, step)
