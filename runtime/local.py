"""The first driver: every stage in this process, with no server."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

from touchline.runtime.models import Models
from touchline.services.coordinator import stage as coordinator
from touchline.services.decision.evaluate import evaluate
from touchline.services.detection import stage as detection
from touchline.services.pose import stage as pose
from touchline.services.tracking import feed_stage
from touchline.services.tracking import stage as tracking
from touchline.shared.archive import Archive
from touchline.shared.settings import BRANCHES
from touchline.v1.archive_pb2 import Window
from touchline.v1.decision_pb2 import Decision
from touchline.v1.pipeline_pb2 import CoordinatorState, FeedState, Scene, Segment, TrackingState
from touchline.v1.setup_pb2 import MatchSetup

State = TypeVar("State", TrackingState, FeedState, CoordinatorState)


@dataclass
class Analysis:
    setup: MatchSetup
    archive: Archive
    segments: Sequence[Segment]
    revisions: list[Decision] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)

    @property
    def decisions(self) -> list[Decision]:
        """The latest revision of each, in order of time."""
        latest = {made.id: made for made in self.revisions}.values()
        return sorted((made for made in latest if not made.withdrawn), key=lambda made: made.time_s)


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
    for raw in windows:
        for window in feed_stage.step(setup, tracks, raw):
            analysis.revisions += coordinator.step(setup, incidents, Scene(window=window), analysis.archive, evaluate)
        tracks, incidents = _compacted(tracks), _compacted(incidents)
        on_window()
    return analysis
