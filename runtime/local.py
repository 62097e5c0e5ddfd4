"""The first driver: every stage in this process, with no server."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import TypeVar

from touchline.runtime.models import Models
from touchline.services.coordinator import stage as coordinator
from touchline.services.decision.evaluate import evaluate
from touchline.services.detection import stage as detection
from touchline.services.pose import stage as pose
from touchline.services.tracking import feed_stage
from touchline.services.tracking import stage as tracking
from touchline.shared.analysis import Analysis
from touchline.shared.archive import Archive
from touchline.shared.settings import BRANCHES
from touchline.v1.archive_pb2 import Window
from touchline.v1.pipeline_pb2 import CoordinatorState, FeedState, Scene, Segment, TrackingState
from touchline.v1.setup_pb2 import MatchSetup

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
    analysis = Analysis(setup, Archive(folder), segments)
    analysis.archive.begin(setup)
    tracks, incidents = TrackingState(), CoordinatorState()
    for segment in segments:
        detections = detection.process(models.detection, setup, segment, on_frame)
        if detections.damage:
            analysis.problems.append(detections.damage)
        for scene in tracking.step(setup, tracks, detections):
            pose.process(models.pose, setup, scene)
            for answer in [models.branch(name)(setup, scene) for name in BRANCHES]:
                scene.MergeFrom(answer)
            analysis.revisions += coordinator.step(setup, incidents, scene, analysis.archive, evaluate)
        tracks, incidents = _compacted(tracks), _compacted(incidents)
    return analysis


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
