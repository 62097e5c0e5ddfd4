"""Detection's edge: what it found in each frame, and the messages that carry it to tracking."""

from dataclasses import dataclass

import numpy as np

from touchline.shared.arrays import Floats, store
from touchline.shared.geometry import boxes
from touchline.shared.geometry.calibration.clicks import OnLines
from touchline.shared.geometry.calibration.sightings import PitchSighting
from touchline.shared.geometry.motion import Motion
from touchline.v1.pipeline_pb2 import Detections, Frame, Segment


@dataclass(frozen=True)
class Sightings:
    """One frame's, in the pixels of the picture inside its bars. What was not looked for is None."""

    number: int
    time_s: float
    motion: Motion | None
    """From the frame before."""
    balls: Floats | None = None
    people: Floats | None = None
    kits: Floats | None = None
    pitch: PitchSighting | None = None
    clicks: OnLines | None = None
    """These alone are in the whole picture's pixels."""
    thumbnails: bytes | None = None
    thumbnail_boxes: Floats | None = None
    shirts: Floats | None = None
    """For each thumbnail, the likeliest number on the shirt and its chance."""


def empty(segment: Segment) -> Detections:
    return Detections(
        camera=segment.camera, span=segment.span, last=segment.last, damage=segment.damage, segment=segment
    )


def mark_gap(result: Detections, cause: str) -> None:
    result.damage = result.damage or f"{cause} between {result.span.start_s:.1f} and {result.span.end_s:.1f} s."


def set_motion(before: Frame, motion: Motion, corner_px: Floats) -> None:
    turn, shift_px = motion.matrix[:2, :2], motion.moved(-corner_px) + corner_px
    store(before.motion, [*np.column_stack([turn, shift_px]).ravel(), *motion.middle_px + corner_px, *motion.spread_px])


def add_frame(result: Detections, sightings: Sightings, corner_px: Floats) -> None:
    """`corner_px` is where the picture begins inside its bars."""
    frame = result.frames.add(number=sightings.number, time_s=sightings.time_s, searched=sightings.people is not None)
    frame.ball_skipped = sightings.balls is None
    shift = np.array([*corner_px, *corner_px, 0])
    for field, found in ((frame.balls, sightings.balls), (frame.people, sightings.people)):
        if found is not None:
            store(field, found + shift)
    if sightings.kits is not None:
        store(frame.kits, sightings.kits)
    if sightings.pitch:
        sightings.pitch.mapped(1.0, corner_px).write_to(frame)
    if sightings.clicks:
        store(frame.clicks, sightings.clicks.rows())
    if sightings.thumbnails and sightings.thumbnail_boxes is not None:
        frame.thumbnails.jpeg = sightings.thumbnails
        store(frame.thumbnails.boxes_px, boxes.edges(sightings.thumbnail_boxes + shift))
    if sightings.shirts is not None:
        frame.thumbnails.numbers.extend(sightings.shirts[:, 0].astype(int).tolist())
        store(frame.thumbnails.number_chances, sightings.shirts[:, 1].round(3))
