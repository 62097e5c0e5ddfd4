"""The first driver: every stage in this process, with no server."""

import math
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import CancelledError
from contextlib import closing
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from touchline.cli.model_set import Models
from touchline.services.coordinator import stage as coordinator
from touchline.services.coordinator.state import CoordinatorState
from touchline.services.decision.evaluate import evaluate
from touchline.services.detection import stage as detection
from touchline.services.pose import stage as pose
from touchline.services.tracking import feed_stage
from touchline.services.tracking import stage as tracking
from touchline.services.tracking.state import FeedState, TrackingState
from touchline.shared.archive.analysis import Analysis
from touchline.shared.archive.windows import Archive
from touchline.shared.packing import packed, unpacked
from touchline.shared.platform.settings import BRANCHES
from touchline.shared.platform.threads import ahead, release_memory
from touchline.v1.archive_pb2 import Window
from touchline.v1.pipeline_pb2 import Checkpoint, Detections, Scene, Segment
from touchline.v1.setup_pb2 import MatchSetup

AHEAD = 6
WINDOWS_PER_RELEASE = 4
CHECKPOINT_S = 2.0


@dataclass(frozen=True)
class Progress:
    pieces: int
    """Of the input, that are done."""
    tracking: bytes
    """Its state after them."""


Tracked = Scene | Progress
OnProgress = Callable[[Analysis, Progress, CoordinatorState], None]


def _with_progress(by_piece: Iterable[Iterable[Scene]], state: object, done: int) -> Iterator[Tracked]:
    packed_s = -math.inf
    for pieces, scenes in enumerate(by_piece, done + 1):
        yield from scenes
        if time.monotonic() - packed_s >= CHECKPOINT_S:
            yield Progress(pieces, packed(state))
            packed_s = time.monotonic()


def _tracked(setup: MatchSetup, found: Iterable[Detections], start: Checkpoint) -> Iterator[Tracked]:
    state = unpacked(TrackingState, start.tracking)
    return _with_progress((tracking.step(setup, state, detections) for detections in found), state, start.pieces)


def _tracked_feed(setup: MatchSetup, windows: Iterable[Window], start: Checkpoint) -> Iterator[Tracked]:
    state = unpacked(FeedState, start.tracking)

    def scenes_of(window: Window) -> list[Scene]:
        feed_stage.step(setup, state, window)
        return [Scene(window=window)]

    return _with_progress(map(scenes_of, islice(windows, start.pieces, None)), state, start.pieces)


def _with_bodies(setup: MatchSetup, models: Models, tracked: Iterable[Tracked]) -> Iterator[Tracked]:
    for one in tracked:
        if isinstance(one, Scene):
            pose.process(models.pose, setup, one)
            for answer in [models.branch(name)(setup, one) for name in BRANCHES]:
                one.MergeFrom(answer)
        yield one


def _judged(analysis: Analysis, tracked: Iterable[Tracked], start: Checkpoint, on_progress: OnProgress) -> Analysis:
    setup, state = analysis.setup, unpacked(CoordinatorState, start.coordinator)
    analysis.archive.begin(setup)
    analysis.revisions += start.revisions
    for one in tracked:
        if isinstance(one, Progress):
            on_progress(analysis, one, state)
            continue
        analysis.revisions += coordinator.step(setup, state, one, analysis.archive, evaluate)
        if setup.cameras and one.window.index % WINDOWS_PER_RELEASE == 0:
            release_memory()
    analysis.archive = analysis.archive.as_last_known(setup) or analysis.archive
    return analysis


def analyse_video(
    setup: MatchSetup,
    segments: Sequence[Segment],
    models: Models,
    folder: Path,
    on_frame: Callable[[], object] = lambda: None,
    start: Checkpoint | None = None,
    on_progress: OnProgress = lambda *_: None,
) -> Analysis:
    """Each stage has a thread, and works on the next second while the stage after it is busy."""
    analysis, stopped, start = (
        Analysis(setup, Archive(folder), segments, keeps_stills=True),
        threading.Event(),
        start or Checkpoint(),
    )
    analysis.archive.put_segments(segments)

    def check_wanted() -> None:
        if stopped.is_set():
            raise CancelledError

    def count_frame() -> None:
        check_wanted()
        on_frame()

    detected = (
        detection.process(models.detection, setup, segment, count_frame, check_wanted)
        for segment in segments[start.pieces :]
    )
    with (
        closing(models.detection.decoder),
        closing(models.pose.frames),
        closing(ahead(detected, AHEAD)) as found,
        closing(ahead(_tracked(setup, found, start), AHEAD)) as tracked,
        closing(ahead(_with_bodies(setup, models, tracked), AHEAD, stopped.set)) as complete,
    ):
        return _judged(analysis, complete, start, on_progress)


def analyse_detections(setup: MatchSetup, found: Iterable[Detections], folder: Path) -> Analysis:
    """For simulated detections, which have no pixels to look closer at."""
    return _judged(
        Analysis(setup, Archive(folder), []), _tracked(setup, found, Checkpoint()), Checkpoint(), lambda *_: None
    )


def analyse_feed(
    setup: MatchSetup,
    windows: Iterable[Window],
    folder: Path,
    start: Checkpoint | None = None,
    on_progress: OnProgress = lambda *_: None,
) -> Analysis:
    start = start or Checkpoint()
    tracked = _tracked_feed(setup, windows, start)
    return _judged(Analysis(setup, Archive(folder), []), tracked, start, on_progress)
