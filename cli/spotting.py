"""Lists who did what and when in a video: detection, tracking, pose and action, with no pitch needed."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from touchline.cli.model_set import Models
from touchline.services.action.classifier import FEWEST_FRAMES, Classifier
from touchline.services.action.stage import joints_of
from touchline.services.detection import stage as detection
from touchline.services.pose import stage as pose
from touchline.services.tracking import stage as tracking
from touchline.services.tracking.state import TrackingState
from touchline.shared.archive.looks import CloseLook
from touchline.shared.arrays import Floats
from touchline.v1.pipeline_pb2 import Segment
from touchline.v1.setup_pb2 import MatchSetup

STEP_S = 0.125
LEAST_SHARE = 0.7


@dataclass(frozen=True)
class Joints:
    """One person's, in one second or so."""

    track: str
    times_s: Floats
    points_px: Floats


@dataclass(frozen=True)
class Spotted:
    start_s: float
    end_s: float
    track: str
    label: str
    probability: float


def everyones_joints(
    setup: MatchSetup, segments: Sequence[Segment], models: Models, on_frame: Callable[[], object] = lambda: None
) -> Iterator[Joints]:
    state = TrackingState(looks_at_everyone=True)
    for segment in segments:
        for scene in tracking.step(setup, state, detection.process(models.detection, setup, segment, on_frame)):
            pose.process(models.pose, setup, scene)
            for look in (look for look in map(CloseLook.of, scene.window.looks) if not look.lacked):
                points_px, times_s = joints_of(look)
                yield Joints(look.track, times_s, points_px)


def joined(pieces: Sequence[Joints]) -> Joints:
    """Each piece is steadied to its own second, so each is moved to go on from the last."""
    points, times_s = pieces[0].points_px, pieces[0].times_s
    for piece in pieces[1:]:
        shift = np.median(points[-1] - piece.points_px[0], axis=0)
        fresh = piece.times_s > times_s[-1]
        points, times_s = (
            np.concatenate([points, piece.points_px[fresh] + shift]),
            np.append(times_s, piece.times_s[fresh]),
        )
    return Joints(pieces[0].track, times_s, points)


def spot(pieces: Iterator[Joints], classifier: Classifier, speed: float = 1.0) -> list[Spotted]:
    """A window slides over each person's joints. Of answers that overlap, the likeliest label stands."""
    window_s, found = classifier.set.window_s / speed, list[Spotted]()
    recent: dict[str, deque[Joints]] = {}
    latest: dict[str, int] = {}
    for piece in pieces:
        recent = {track: kept for track, kept in recent.items() if kept[-1].times_s[-1] > piece.times_s[0] - 1.5}
        recent.setdefault(piece.track, deque(maxlen=int(window_s) + 2)).append(piece)
        whole = joined(list(recent[piece.track]))
        for end_s in np.arange(piece.times_s[-1], piece.times_s[0], -STEP_S)[::-1]:
            inside = (whole.times_s > end_s - window_s) & (whole.times_s <= end_s)
            times_s = whole.times_s[inside]
            if len(times_s) < FEWEST_FRAMES or np.ptp(times_s) < LEAST_SHARE * window_s:
                continue
            label, probability = classifier.answer(classifier.probabilities(whole.points_px[inside], times_s * speed))
            if label:
                _record(found, latest, Spotted(times_s[0], times_s[-1], piece.track, label, probability))
    return sorted(found, key=lambda one: (one.start_s, one.track))


def _record(found: list[Spotted], latest: dict[str, int], new: Spotted) -> None:
    last = found[latest[new.track]] if new.track in latest else None
    if last and last.label == new.label and new.start_s <= last.end_s:
        found[latest[new.track]] = replace(last, end_s=new.end_s, probability=max(last.probability, new.probability))
    elif (
        last is None
        or last.end_s - new.start_s < (new.end_s - new.start_s) / 2
        or last.end_s - last.start_s > 2 * (new.end_s - new.start_s)
    ):
        latest[new.track] = len(found)
        found.append(new)
    elif new.probability > last.probability:
        found[latest[new.track]] = new
