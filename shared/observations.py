"""What detection saw in one frame, as calibration and tracking work with it."""

from dataclasses import dataclass

import numpy as np

from touchline.shared.arrays import Floats, rows
from touchline.shared.geometry.calibration.clicks import OnLines
from touchline.shared.geometry.calibration.sightings import PitchSighting
from touchline.shared.geometry.motion import Motion
from touchline.v1 import pipeline_pb2 as wire


@dataclass(frozen=True)
class FittedPose:
    """A rotation vector and the logarithm of the focal length."""

    values: Floats
    errors: Floats


@dataclass(eq=False)
class Frame:
    """What was not looked for, or is no longer needed, is None."""

    number: int = 0
    time_s: float = 0.0
    motion: Motion | None = None
    """To the next frame. None before a cut."""
    balls: Floats | None = None
    people: Floats | None = None
    """Both are boxes with scores."""
    kits: Floats | None = None
    pitch: PitchSighting | None = None
    clicks: OnLines | None = None
    """Someone's clicks on another frame, carried to this one."""
    thumbnails: wire.Thumbnails | None = None
    pose: FittedPose | None = None
    """Left by the last fit of the camera, for the next to start from."""

    @staticmethod
    def of(message: wire.Frame) -> "Frame":
        frame = Frame(message.number, message.time_s)
        if message.motion:
            matrix, middle_px, spread_px = np.split(np.array(message.motion, float), [6, 8])
            frame.motion = Motion(np.append(matrix, (0, 0, 1)).reshape(3, 3), middle_px, spread_px)
        if not message.ball_skipped:
            frame.balls = rows(message.balls, 5)
        if message.searched:
            frame.people, frame.kits = rows(message.people, 5), rows(message.kits, 6)
        if message.paint or message.places:
            frame.pitch = PitchSighting.of(message)
        if message.clicks:
            frame.clicks = OnLines.from_rows(rows(message.clicks, 4))
        if message.HasField("thumbnails"):
            frame.thumbnails = message.thumbnails
        return frame
