"""The first driver: every stage in this process, with no server."""

import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import CancelledError
from contextlib import closing
from pathlib import Path
from typing import TypeVar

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
from touchline.v1.pipeline_pb2 import CoordinatorState, Detections, FeedState, Scene, Segment, TrackingState
from touchline.v1.setup_pb2 import MatchSetup

AHEAD = 2
WINDOWS_PER_RELEASE = 4
State = TypeVar("State", TrackingState, FeedState, CoordinatorState)


def _compacted(state: State) -> State:
    """Protobuf never frees what is deleted from a living message, so a long match would fill memory."""
    return type(state).FromString(state.SerializeToString())


def analyse_video(
    setup: MatchSetup,
    segments: Sequence[Segment],
    models: Models,
    folder: Path,
    on_frame: Callable[[], object] = lambda: None,
) -> Analysis:
    """Each stage has a thread, and works on the next second while the stage after it is busy."""
    analysis, incidents = Analysis(setup, Archive(folder), segments, keeps_stills=True), CoordinatorState()
    analysis.archive.begin(setup)
    stopped = threading.Event()

    def count_frame() -> None:
        if stopped.is_set():
            raise CancelledError
        on_frame()

    detected = (detection.process(models.detection, setup, segment, count_frame) for segment in segments)
    with (
        closing(ahead(detected, AHEAD)) as found,
        closing(ahead(_tracked(analysis, found), AHEAD)) as scenes,
        closing(ahead(_with_bodies(setup, models, scenes), AHEAD, stopped.set)) as complete,
    ):
        for scene in complete:
            analysis.revisions += coordinator.step(setup, incidents, scene, analysis.archive, evaluate)
            incidents = _compacted(incidents)
            if scene.window.index % WINDOWS_PER_RELEASE == 0:
                release_memory()
    analysis.archive.put_segments(segments, analysis.problems)
    analysis.archive = analysis.archive.with_hindsight(setup)
    return analysis


def analyse_detections(setup: MatchSetup, found: Iterable[Detections], folder: Path) -> Analysis:
    """For simulated detections, which have no pixels to look closer at."""
    analysis, incidents = Analysis(setup, Archive(folder), []), CoordinatorState()
    analysis.archive.begin(setup)
    for scene in _tracked(analysis, found):
        analysis.revisions += coordinator.step(setup, incidents, scene, analysis.archive, evaluate)
        incidents = _compacted(incidents)
    analysis.archive = analysis.archive.with_hindsight(setup)
    return analysis


def _tracked(analysis: Analysis, found: Iterable[Detections]) -> Iterator[Scene]:
    tracks = TrackingState()
    for detections in found:
        if detections.damage:
            analysis.problems.append(detections.damage)
        yield from tracking.step(analysis.setup, tracks, detections)
        tracks = _compacted(tracks)


def _with_bodies(setup: MatchSetup, models: Models, scenes: Iterable[Scene]) -> Iterator[Scene]:
    for scene in scenes:
        pose.process(models.pose, setup, scene)
        for answer in [models.branch(name)(setup, scene) for name in BRANCHES]:
            scene.MergeFrom(answer)
        yield scene


def analyse_feed(
    setup: MatchSetup, windows: Iterable[Window], folder: Path, on_window: Callable[[], object] = lambda: None
) -> Analysis:
    analysis = Analysis(setup, Archive(folder), [])
    analysis.archive.begin(setup)
    tracks, incidents = FeedState(), CoordinatorState()
    for window in windows:
        feed_stage.step(setup, tracks, window)
        analysis.revisions += coordinator.step(setup, incidents, Scene(window=window), analysis.archive, evaluate)
        tracks, incidents = _compacted(tracks), _compacted(incidents)
        on_window()
    return analysis
