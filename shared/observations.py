"""What detection saw in one frame, and the message that carries it to tracking."""

from dataclasses import dataclass, field, replace

import numpy as np

from touchline.shared.arrays import Floats, Ints, rows, store
from touchline.shared.geometry.calibration.clicks import OnLines
from touchline.shared.geometry.calibration.sightings import PitchSighting
from touchline.shared.geometry.motion import Motion
from touchline.v1 import pipeline_pb2 as wire


@dataclass(frozen=True)
class FittedPose:
    """A rotation vector and the logarithm of the focal length."""

    values: Floats
    errors: Floats


@dataclass(frozen=True)
class Thumbnails:
    """Small pictures of people, side by side."""

    jpeg: bytes
    boxes: Floats
    numbers: Ints = field(default_factory=lambda: np.zeros(0, np.int64))
    """For each, the likeliest number on the shirt, which is 0 for none."""
    number_chances: Floats = field(default_factory=lambda: np.zeros(0))
    """Both are empty where the shirts were not read."""

    @staticmethod
    def of(message: wire.Thumbnails) -> "Thumbnails":
        numbers, chances = np.array(message.numbers, np.int64), np.array(message.number_chances)
        return Thumbnails(message.jpeg, rows(message.boxes_px, 4), numbers, chances)

    def message(self, camera: int = 0, frame: int = 0) -> wire.Thumbnails:
        message = wire.Thumbnails(jpeg=self.jpeg, camera=camera, frame=frame, numbers=self.numbers.tolist())
        store(message.boxes_px, self.boxes)
        store(message.number_chances, self.number_chances)
        return message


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
    thumbnails: Thumbnails | None = None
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
            frame.thumbnails = Thumbnails.of(message.thumbnails)
        return frame

    def message(self) -> wire.Frame:
        message = wire.Frame(number=self.number, time_s=self.time_s, searched=self.people is not None)
        message.ball_skipped = self.balls is None
        if self.motion:
            store(message.motion, [*self.motion.matrix[:2].ravel(), *self.motion.middle_px, *self.motion.spread_px])
        for cells, found in ((message.balls, self.balls), (message.people, self.people), (message.kits, self.kits)):
            store(cells, [] if found is None else found)
        if self.pitch:
            self.pitch.write_to(message)
        if self.clicks:
            store(message.clicks, self.clicks.rows())
        if self.thumbnails:
            message.thumbnails.CopyFrom(self.thumbnails.message())
        return message

    def shifted(self, corner_px: Floats) -> "Frame":
        """From the picture inside its bars, which begins at that corner, to the whole one. Clicks are there already."""
        shift = np.array([*corner_px, *corner_px, 0])
        return replace(
            self,
            motion=self.motion and self.motion.shifted(corner_px),
            balls=None if self.balls is None else self.balls + shift,
            people=None if self.people is None else self.people + shift,
            pitch=self.pitch and self.pitch.mapped(1.0, corner_px),
            thumbnails=self.thumbnails and replace(self.thumbnails, boxes=self.thumbnails.boxes + shift[:4]),
        )
