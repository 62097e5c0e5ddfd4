"""The detection stage: one segment in, its people and possible balls out. It keeps nothing between segments."""

import math
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass, field, replace
from pathlib import Path

import av
import numpy as np
from cachetools import LRUCache

from touchline.services.detection import clicked, messages
from touchline.services.detection.ball import BallFollower
from touchline.services.detection.ball_check import BallCheck
from touchline.services.detection.ball_net import BallNet, Triplet
from touchline.services.detection.detector import Detector, Found, load_detector
from touchline.services.detection.kits import kit_colours
from touchline.services.detection.motion import MotionMeter
from touchline.services.detection.near_ball import NearBalls, near_size_px
from touchline.services.detection.pitch import PitchFinder
from touchline.services.detection.search import Tile, plan
from touchline.services.detection.search_schedule import SearchSchedule
from touchline.services.detection.shirt_numbers import ShirtReader
from touchline.shared.arrays import Floats, Picture
from touchline.shared.geometry import boxes
from touchline.shared.geometry.camera import Camera, bars_of
from touchline.shared.geometry.motion import Motion
from touchline.shared.observations import Frame, Thumbnails
from touchline.shared.platform.threads import ahead
from touchline.shared.vision import thumbnails
from touchline.shared.vision.decoding import Decoder
from touchline.shared.vision.planes import Planes
from touchline.shared.vision.video import VideoFrame
from touchline.v1.pipeline_pb2 import Detections, Segment
from touchline.v1.setup_pb2 import MatchSetup

SEARCHES_PER_S = 7.5
"""People move smoothly enough to be interpolated between searches. At 5 a second their strides blur who is deepest."""
SHORTEST_BALL_STEP_S = 0.028
"""Of 50 or 60 frames a second, every other one is enough for a small ball."""
SEARCHES_PER_PITCH_LOOK = 4
SEARCHES_PER_SPARE_LOOK = 6
"""A camera with landmarks needs the painted lines only if it is moved."""
LOWEST_PERSON_SCORE = 0.12
MOST_PEOPLE = 80
SEARCHES_PER_THUMBNAIL = 2
THUMBNAIL_SCORE = 0.3
MOST_WAITING = 6
MOST_REFERENCES = 64
WAITING_PIXELS = 13_000_000


@dataclass(frozen=True)
class Models:
    detector: Detector
    pitch: PitchFinder
    balls: BallNet
    ball_check: BallCheck
    near_balls: NearBalls
    shirts: ShirtReader
    decoder: Decoder = field(default_factory=Decoder)
    references: "LRUCache[bytes, clicked.Reference | None]" = field(default_factory=lambda: LRUCache(MOST_REFERENCES))

    def clicked_frames(self, setup: MatchSetup, segment: Segment) -> list[clicked.Reference]:
        found = []
        for frame, holder in zip(setup.cameras[segment.camera].clicked, segment.clicked, strict=False):
            if (key := frame.SerializeToString() + holder.SerializeToString()) not in self.references:
                self.references[key] = clicked.Reference.of(setup, holder, frame)
            found.append(self.references[key])
        return [reference for reference in found if reference]


def load_models(weights: Path | None = None, device: str = "cpu") -> Models:
    return Models(load_detector(weights, device), PitchFinder(), BallNet(), BallCheck(), NearBalls(), ShirtReader())


@dataclass(frozen=True)
class _Rig:
    camera: Camera | None
    size: tuple[int, int]
    area: Tile
    """The picture inside its bars, which is all that is looked at."""
    tiles: list[Tile]

    @staticmethod
    def of(setup: MatchSetup, index: int) -> "_Rig":
        source = setup.cameras[index]
        camera = Camera.of(source)
        left, top, right, bottom = (0, 0, 0, 0) if camera else bars_of(source)
        area = Tile(left, top, source.width - right, source.height - bottom, 1.0)
        return _Rig(camera, (source.width, source.height), area, plan(*area.size_px, camera, setup.pitch))

    @property
    def corner_px(self) -> Floats:
        return np.array([self.area.left, self.area.top], float)


@dataclass(frozen=True)
class _Search:
    picture: Picture
    """Only the frames that are searched for people are converted whole."""
    found: Found


@dataclass(frozen=True)
class _Seen:
    frame: VideoFrame
    planes: Planes
    motion: Motion | None
    """From the frame before. None where the picture begins afresh."""
    for_ball: bool
    search: _Search | None


def _pictures(rig: _Rig, segment: Segment, frames: Iterable[VideoFrame]) -> Iterator[tuple[VideoFrame, Planes]]:
    for frame in frames:
        yield frame, frame.planes(rig.size).inside(rig.area.left, rig.area.top, rig.area.right, rig.area.bottom)
        if _past_end(segment, frame):
            return


def _people(found: Found) -> Floats:
    return np.asarray(found.people[boxes.scores(found.people) >= LOWEST_PERSON_SCORE][:MOST_PEOPLE])


def _past_end(segment: Segment, frame: VideoFrame) -> bool:
    return frame.time_s >= segment.span.end_s - 1e-6


def _searched(
    detector: Detector, rig: _Rig, segment: Segment, pictures: Iterable[tuple[VideoFrame, Planes]]
) -> Iterator[_Seen]:
    meter, last_slot, last_size, ball_s, is_close_up = MotionMeter(), None, None, -math.inf, False
    for frame, planes in pictures:
        motion, size = meter.measure(planes, frame.time_s), (frame.decoded.width, frame.decoded.height)
        if motion is None or size != last_size:
            motion, last_slot, last_size, ball_s = None, None, size, -math.inf
            schedule = SearchSchedule(detector, rig.tiles, rig.camera)
        else:
            schedule.pan(motion)
        # A repeated frame shows an earlier moment than its time says.
        for_ball = not meter.repeated and (is_close_up or frame.time_s - ball_s >= SHORTEST_BALL_STEP_S)
        ball_s = frame.time_s if for_ball else ball_s
        slot, search = math.floor(frame.time_s * SEARCHES_PER_S + 0.01), None
        if for_ball and slot != last_slot and not _past_end(segment, frame):
            picture = frame.picture(rig.size)[rig.area.top : rig.area.bottom, rig.area.left : rig.area.right]
            last_slot, search = slot, _Search(picture, schedule.search(picture))
            meter.avoid(_people(search.found), planes.size[0])
            is_close_up = near_size_px(planes.size, search.found.people) > 0
        yield _Seen(frame, planes, motion, for_ball, search)


def _with_neighbours(frames: Iterable[_Seen]) -> Iterator[tuple[_Seen, Triplet | None]]:
    """Each frame waits for the next that is looked at for the ball. A shot's first and last have one neighbour."""
    before: tuple[Planes, Floats] | None = None
    waiting: list[_Seen] = []

    def released(after: tuple[Planes, Floats] | None) -> Iterator[tuple[_Seen, Triplet | None]]:
        for seen in waiting:
            own = seen.planes, np.eye(3)
            earlier, later = before or after or own, after or before or own
            yield seen, Triplet(earlier[0], seen.planes, later[0], earlier[1], later[1]) if seen.for_ball else None

    to_now = np.eye(3)
    for seen in frames:
        if seen.motion is None:
            yield from released(None)
            before, waiting, to_now = None, [], np.eye(3)
        else:
            to_now = seen.motion.matrix @ to_now
            if seen.for_ball:
                yield from released((seen.planes, to_now))
                before, waiting, to_now = (waiting[0].planes, np.linalg.inv(to_now).astype(float)), [], np.eye(3)
        waiting.append(seen)
    yield from released(None)


def _thumbnails(models: Models, picture: Picture, people: Floats) -> Thumbnails | None:
    if len(people) == 0:
        return None
    numbers, chances = models.shirts.read(picture, people)
    return Thumbnails(thumbnails.pack(picture, people), boxes.edges(people), numbers, chances.round(3))


def _observed(
    models: Models, rig: _Rig, segment: Segment, frames: Iterable[_Seen], references: list[clicked.Reference]
) -> Iterator[Frame]:
    """In the pixels of the picture inside its bars. Each frame waits for its motion into the next."""
    near, searches, frame = None if rig.camera else models.near_balls, 0, None
    for seen, triplet in _with_neighbours(frames):
        if frame:
            yield replace(frame, motion=seen.motion)
        if _past_end(segment, seen.frame):
            return
        if seen.motion is None:
            follower, searches = BallFollower(models.balls, models.ball_check, near, rig.tiles), 0
        else:
            follower.pan(seen.motion)
        frame = Frame(seen.frame.number, seen.frame.time_s)
        if triplet:
            frame.balls = follower.sightings(triplet, frame.time_s, seen.search.found if seen.search else None)
        if seen.search:
            picture, people = seen.search.picture, _people(seen.search.found)
            frame.people = people
            frame.kits = kit_colours(picture, people)
            if searches % (SEARCHES_PER_SPARE_LOOK if rig.camera else SEARCHES_PER_PITCH_LOOK) == 0:
                frame.pitch = models.pitch.look(picture, people)
                frame.clicks = clicked.carried(references, picture, rig.corner_px) if references else None
            if searches % SEARCHES_PER_THUMBNAIL == 0:
                frame.thumbnails = _thumbnails(models, picture, people[boxes.scores(people) >= THUMBNAIL_SCORE])
            searches += 1
    if frame:
        yield frame


def process(
    models: Models,
    setup: MatchSetup,
    segment: Segment,
    on_frame: Callable[[], object] = lambda: None,
    on_skipped: Callable[[], object] = lambda: None,
) -> Detections:
    """Decoding, searching and following the ball each have a thread."""
    rig, name, observed = _Rig.of(setup, segment.camera), setup.cameras[segment.camera].name, []
    waiting = int(np.clip(WAITING_PIXELS // math.prod(rig.size), 1, MOST_WAITING))
    # One frame past the end, to measure the motion into the next segment.
    decoded = models.decoder.decode(segment, one_more=True, on_frame=on_skipped)
    try:
        with (
            closing(ahead(_pictures(rig, segment, decoded), waiting)) as pictures,
            closing(ahead(_searched(models.detector, rig, segment, pictures), waiting)) as frames,
        ):
            for frame in _observed(models, rig, segment, frames, models.clicked_frames(setup, segment)):
                observed.append(frame.shifted(rig.corner_px))
                on_frame()
    except av.FFmpegError:
        return messages.detections_of(segment, observed, f"{name} cannot be decoded")
    # A cut file's last frames may lack the frames that they refer to.
    is_short = len(observed) < segment.frames - 2
    return messages.detections_of(segment, observed, f"{name} has missing frames" if is_short else "")


def failed(segment: Segment) -> Detections:
    """What stands in for a segment that keeps failing, so that the stages after it can go on."""
    return messages.detections_of(segment, [], f"Detection failed on camera {segment.camera}")
