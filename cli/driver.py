"""The first driver: every stage in this process, with no server."""

import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import CancelledError
from contextlib import closing
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from touchline.cli.model_set import Models
from touchline.services.coordinator import stage as coordinator
from touchline.services.decision.evaluate import evaluate
from touchline.services.detection import stage as detection
from touchline.services.pose import stage as pose
from touchline.services.tracking import feed_stage
from touchline.services.tracking import stage as tracking
from touchline.shared.archive.analysis import Analysis
from touchline.shared.archive.windows import Archive
from touchline.shared.platform.settings import BRANCHES
from touchline.shared.platform.threads import ahead, release_memory
from touchline.v1.archive_pb2 import Window
from touchline.v1.pipeline_pb2 import Checkpoint, CoordinatorState, Detections, FeedState, Scene, Segment, TrackingState
from touchline.v1.setup_pb2 import MatchSetup

AHEAD = 2
WINDOWS_PER_RELEASE = 4
OnStep = Callable[[Analysis, int, bytes, bytes], None]
"""Takes how many pieces are done, and tracking's and the coordinator's states after them."""


@dataclass(frozen=True)
class _Tracked:
    """What one piece of input gave. States travel serialised, since protobuf frees nothing from a living message."""

    scenes: list[Scene]
    state: bytes


def _tracked(setup: MatchSetup, found: Iterable[Detections], memory: bytes) -> Iterator[_Tracked]:
    for detections in found:
        scenes = tracking.step(setup, state := TrackingState.FromString(memory), detections)
        yield _Tracked(scenes, memory := state.SerializeToString())


def _tracked_feed(setup: MatchSetup, windows: Iterable[Window], memory: bytes) -> Iterator[_Tracked]:
    for window in windows:
        feed_stage.step(setup, state := FeedState.FromString(memory), window)
        yield _Tracked([Scene(window=window)], memory := state.SerializeToString())


def _with_bodies(setup: MatchSetup, models: Models, tracked: Iterable[_Tracked]) -> Iterator[_Tracked]:
    for one in tracked:
        for scene in one.scenes:
            pose.process(models.pose, setup, scene)
            for answer in [models.branch(name)(setup, scene) for name in BRANCHES]:
                scene.MergeFrom(answer)
        yield one


def _judged(analysis: Analysis, tracked: Iterable[_Tracked], start: Checkpoint, on_step: OnStep) -> Analysis:
    setup, memory = analysis.setup, start.coordinator
    analysis.archive.begin(setup)
    analysis.revisions += start.revisions
    for done, one in enumerate(tracked, start.pieces + 1):
        for scene in one.scenes:
            analysis.revisions += coordinator.step(
                setup, state := CoordinatorState.FromString(memory), scene, analysis.archive, evaluate
            )
            memory = state.SerializeToString()
            if setup.cameras and scene.window.index % WINDOWS_PER_RELEASE == 0:
                release_memory()
        on_step(analysis, done, one.state, memory)
    analysis.archive = analysis.archive.as_last_known(setup) or analysis.archive
    return analysis


def analyse_video(
    setup: MatchSetup,
    segments: Sequence[Segment],
    models: Models,
    folder: Path,
    on_frame: Callable[[], object] = lambda: None,
    start: Checkpoint | None = None,
    on_step: OnStep = lambda *_: None,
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
        closing(ahead(_tracked(setup, found, start.tracking), AHEAD)) as tracked,
        closing(ahead(_with_bodies(setup, models, tracked), AHEAD, stopped.set)) as complete,
    ):
        return _judged(analysis, complete, start, on_step)


def analyse_detections(setup: MatchSetup, found: Iterable[Detections], folder: Path) -> Analysis:
    """For simulated detections, which have no pixels to look closer at."""
    return _judged(Analysis(setup, Archive(folder), []), _tracked(setup, found, b""), Checkpoint(), lambda *_: None)


def analyse_feed(
    setup: MatchSetup,
    windows: Iterable[Window],
    folder: Path,
    start: Checkpoint | None = None,
    on_step: OnStep = lambda *_: None,
) -> Analysis:
    start = start or Checkpoint()
    tracked = _tracked_feed(setup, islice(windows, start.pieces, None), start.tracking)
    return _judged(Analysis(setup, Archive(folder), []), tracked, start, on_step)
