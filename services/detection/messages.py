"""Detection's edge: one segment's frames as the message that goes to tracking."""

from collections.abc import Iterable

from touchline.shared.observations import Frame
from touchline.v1.pipeline_pb2 import Detections, Segment


def detections_of(segment: Segment, frames: Iterable[Frame], failure: str) -> Detections:
    """`failure` says why frames are missing, if they are."""
    span = segment.span
    return Detections(
        camera=segment.camera,
        span=span,
        last=segment.last,
        segment=segment,
        frames=(frame.message() for frame in frames),
        damage=segment.damage or (failure and f"{failure} between {span.start_s:.1f} and {span.end_s:.1f} s."),
    )
