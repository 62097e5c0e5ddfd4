"""The detection stage: one segment in, its people and possible balls out. It keeps nothing between segments."""

import math
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

import av
import numpy as np

from touchline.services.detection.ball import BallFollower
from touchline.services.detection.detector import Detector, Found, load_detector
from touchline.services.detection.kits import kit_colours
from touchline.services.detection.motion import MotionMeter
from touchline.services.detection.near_ball import NearBalls
from touchline.services.detection.pitch import PitchFinder
from touchline.services.detection.search import plan
from touchline.services.detection.watch import Watch
from touchline.shared.arrays import Floats, Picture, store
from touchline.shared.geometry.camera import Camera
from touchline.shared.platform.threads import ahead
from touchline.shared.vision import thumbnails
from touchline.shared.vision.video import VideoFrame, decode
from touchline.v1.pipeline_pb2 import Detections, Frame, Segment
from touchline.v1.setup_pb2 import MatchSetup

# People move smoothly enough to be interpolated between searches. The ball does not.
SEARCHES_PER_S = 7.5
# A camera with landmarks needs the painted lines only if it is moved.
SEARCHES_PER_PITCH_LOOK, SEARCHES_PER_SPARE_LOOK = 2, 6
LOWEST_PERSON_SCORE = 0.12
MOST_PEOPLE = 80
SEARCHES_PER_THUMBNAIL, THUMBNAIL_SCORE = 2, 0.3
MOST_WAITING, WAITING_PIXELS = 4, 10_000_000


@dataclass(frozen=True)
class Models:
    detector: Detector
    pitch: PitchFinder
    near_balls: NearBalls


def load_models(weights: Path | None = None, device: str = "cpu") -> Models:
    return Models(load_detector(weights, device), PitchFinder(), NearBalls())


@dataclass(frozen=True)
class _Seen:
    frame: VideoFrame
    picture: Picture
    motion: Floats | None
    """From the frame before. None where the picture begins afresh."""
    repeated: bool
    found: Found | None


def _pictures(setup: MatchSetup, segment: Segment) -> Iterator[tuple[VideoFrame, Picture]]:
    source = setup.cameras[segment.camera]
    # One frame past the end, to measure the motion into the next segment.
    for frame in decode(segment, one_more=True):
        yield frame, frame.picture((source.width, source.height))


def _people(found: Found) -> Floats:
    return np.asarray(found.people[found.people[:, 4] >= LOWEST_PERSON_SCORE][:MOST_PEOPLE])


def _searched(
    detector: Detector, setup: MatchSetup, segment: Segment, pictures: Iterable[tuple[VideoFrame, Picture]]
) -> Iterator[_Seen]:
    source = setup.cameras[segment.camera]
    camera, meter, last_slot, last_size = Camera.of(source), MotionMeter(), None, None
    tiles = plan(source.width, source.height, camera, setup.pitch, (source.side_bars_px, source.top_bars_px))
    for frame, picture in pictures:
        motion, size = meter.measure(picture, frame.time_s), (frame.decoded.width, frame.decoded.height)
        if motion is None or size != last_size:
            motion, last_slot, last_size = None, None, size
            watch = Watch(detector, tiles, camera)
        else:
            watch.pan(motion)
        slot, found = math.floor(frame.time_s * SEARCHES_PER_S + 0.01), None
        if slot != last_slot and not meter.repeated and not _past_end(segment, frame):
            last_slot, found = slot, watch.search(picture)
            meter.avoid(_people(found), picture)
        yield _Seen(frame, picture, motion, meter.repeated, found)


def _past_end(segment: Segment, frame: VideoFrame) -> bool:
    return frame.time_s >= segment.span.end_s - 1e-6


def _follow(
    models: Models, setup: MatchSetup, result: Detections, frames: Iterable[_Seen], on_frame: Callable[[], object]
) -> None:
    source = setup.cameras[result.camera]
    calibrated, bars_px = Camera.of(source) is not None, (source.side_bars_px, source.top_bars_px)
    near = None if calibrated else models.near_balls
    follower, searches = BallFollower(models.detector, near), 0
    for seen in frames:
        if seen.motion is None:
            follower, searches = BallFollower(models.detector, near), 0
        else:
            store(result.frames[-1].motion, seen.motion)
            follower.pan(seen.motion)
        if _past_end(result.segment, seen.frame):
            break
        out = result.frames.add(number=seen.frame.number, time_s=seen.frame.time_s, searched=seen.found is not None)
        # A repeated frame shows an earlier moment than its time says.
        if not seen.repeated:
            store(out.balls, follower.sightings(seen.picture, out.time_s, seen.found))
        if seen.found is not None:
            people = _people(seen.found)
            store(out.people, people)
            store(out.kits, kit_colours(seen.picture, people))
            if searches % (SEARCHES_PER_SPARE_LOOK if calibrated else SEARCHES_PER_PITCH_LOOK) == 0:
                models.pitch.record(out, seen.picture, people, bars_px)
            if searches % SEARCHES_PER_THUMBNAIL == 0:
                _add_thumbnails(out, seen.picture, people[people[:, 4] >= THUMBNAIL_SCORE])
            searches += 1
        on_frame()


def process(
    models: Models, setup: MatchSetup, segment: Segment, on_frame: Callable[[], object] = lambda: None
) -> Detections:
    """Decoding, searching and following the ball each have a thread."""
    source, result = setup.cameras[segment.camera], _empty(segment)
    waiting = int(np.clip(WAITING_PIXELS // (source.width * source.height), 1, MOST_WAITING))
    try:
        with (
            closing(ahead(_pictures(setup, segment), waiting)) as pictures,
            closing(ahead(_searched(models.detector, setup, segment, pictures), waiting)) as frames,
        ):
            _follow(models, setup, result, frames, on_frame)
    except av.FFmpegError:
        _mark_gap(result, f"{source.name} cannot be decoded")
    else:
        # A cut file's last frames may lack the frames that they refer to.
        if len(result.frames) < segment.frames - 2:
            _mark_gap(result, f"{source.name} has missing frames")
    return result


def _empty(segment: Segment) -> Detections:
    return Detections(
        camera=segment.camera, span=segment.span, last=segment.last, damage=segment.damage, segment=segment
    )


def _add_thumbnails(frame: Frame, picture: Picture, people: Floats) -> None:
    if len(people):
        frame.thumbnails.jpeg = thumbnails.pack(picture, people)
        store(frame.thumbnails.boxes_px, people[:, :4])


def _mark_gap(result: Detections, cause: str) -> None:
    result.damage = result.damage or f"{cause} between {result.span.start_s:.1f} and {result.span.end_s:.1f} s."


def failed(segment: Segment) -> Detections:
    """What stands in for a segment that keeps failing, so that the stages after it can go on."""
    result = _empty(segment)
    _mark_gap(result, f"Detection failed on camera {segment.camera}")
    return result
