"""The detection stage: one segment in, its people and possible balls out. It keeps nothing between segments."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import av
import cv2
import numpy as np

from touchline.services.detection.ball import BallFollower
from touchline.services.detection.detector import Detector, load_detector
from touchline.services.detection.kits import kit_colours
from touchline.services.detection.motion import MotionMeter
from touchline.services.detection.near_ball import NearBalls
from touchline.services.detection.pitch import PitchFinder
from touchline.services.detection.search import plan, search
from touchline.shared import thumbnails
from touchline.shared.arrays import Floats, Picture, store
from touchline.shared.camera import Camera
from touchline.shared.video import decode
from touchline.v1.pipeline_pb2 import Detections, Frame, Segment
from touchline.v1.setup_pb2 import MatchSetup

# People move smoothly enough to be interpolated between searches. The ball does not.
SEARCHES_PER_S = 7.5
# A camera with landmarks needs the painted lines only if it is moved.
SEARCHES_PER_PITCH_LOOK, SEARCHES_PER_SPARE_LOOK = 2, 6
LOWEST_PERSON_SCORE = 0.12
MOST_PEOPLE = 80
SEARCHES_PER_THUMBNAIL, THUMBNAIL_SCORE = 2, 0.3


@dataclass(frozen=True)
class Models:
    detector: Detector
    pitch: PitchFinder
    near_balls: NearBalls


def load_models(weights: Path | None = None, device: str = "cpu") -> Models:
    return Models(load_detector(weights, device), PitchFinder(), NearBalls())


def process(
    models: Models, setup: MatchSetup, segment: Segment, on_frame: Callable[[], object] = lambda: None
) -> Detections:
    source = setup.cameras[segment.camera]
    camera, bars_px = Camera.of(source), (source.side_bars_px, source.top_bars_px)
    tiles = plan(source.width, source.height, camera, setup.pitch, bars_px)
    result, near = _empty(segment), None if camera else models.near_balls
    follower, meter, last_slot, searches, last_shape = BallFollower(models.detector, near), MotionMeter(), None, 0, None
    try:
        # One frame past the end, to measure the motion into the next segment.
        for frame in decode(segment, one_more=True):
            picture = frame.picture()
            resized, last_shape = last_shape not in (None, picture.shape), picture.shape
            if picture.shape[:2] != (source.height, source.width):
                picture = np.asarray(cv2.resize(picture, (source.width, source.height)), np.uint8)
            motion = meter.measure(picture, frame.time_s)
            if motion is not None and not resized:
                store(result.frames[-1].motion, motion)
                follower.pan(motion)
            elif result.frames:
                follower, last_slot, searches = BallFollower(models.detector, near), None, 0
            if frame.time_s >= segment.span.end_s - 1e-6:
                break
            slot = math.floor(frame.time_s * SEARCHES_PER_S + 0.01)
            out, found = result.frames.add(number=frame.number, time_s=frame.time_s), None
            # A repeated frame shows an earlier moment than its time says.
            if not meter.repeated:
                found = search(models.detector, picture, tiles, camera) if slot != last_slot else None
                last_slot, out.searched = slot, found is not None
                store(out.balls, follower.sightings(picture, frame.time_s, found))
            if found is not None:
                people = found.people[found.people[:, 4] >= LOWEST_PERSON_SCORE][:MOST_PEOPLE]
                meter.avoid(people, picture)
                store(out.people, people)
                store(out.kits, kit_colours(picture, people))
                if searches % (SEARCHES_PER_PITCH_LOOK if camera is None else SEARCHES_PER_SPARE_LOOK) == 0:
                    models.pitch.record(out, picture, people, bars_px)
                if searches % SEARCHES_PER_THUMBNAIL == 0:
                    _add_thumbnails(out, picture, people[people[:, 4] >= THUMBNAIL_SCORE])
                searches += 1
            on_frame()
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
