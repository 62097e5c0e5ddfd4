"""Where the people, the ball and the cameras were in one second, with the messages that the archive keeps it in."""

import math
from dataclasses import dataclass

import numpy as np

from touchline.shared.arrays import Flags, Floats, Ints, rows, store, table
from touchline.shared.football.pitch import Role, Team
from touchline.shared.geometry.camera import PARAMETERS
from touchline.v1 import archive_pb2 as archived
from touchline.v1 import football_pb2 as football
from touchline.v1.setup_pb2 import Calibration


@dataclass(frozen=True)
class Boxes:
    """Where one camera shows a person or the ball, with a row for each frame."""

    camera: int
    samples: Ints
    """Indices into the second's times."""
    frames: Ints
    edges_px: Floats
    seen: Flags
    weight: float = 0.0
    """How much this camera counts in the fused position."""

    @staticmethod
    def of(message: archived.Boxes) -> "Boxes":
        samples, frames = np.array([message.samples[:], message.frames[:]], np.int64)
        seen = np.array(message.seen[:], bool)
        return Boxes(message.camera, samples, frames, rows(message.edges_px, 4), seen, message.weight)

    def message(self) -> archived.Boxes:
        return archived.Boxes(
            camera=self.camera,
            samples=self.samples.tolist(),
            frames=self.frames.tolist(),
            edges_px=self.edges_px.ravel().tolist(),
            seen=self.seen.tolist(),
            weight=self.weight,
        )


def seen_in(shown: list[Boxes], times_s: Floats) -> Flags:
    """For each of the second's times, whether any camera saw it."""
    seen = np.zeros(len(times_s), bool)
    for own in shown:
        seen[own.samples] |= own.seen
    return seen


@dataclass(frozen=True)
class Path:
    """On the pitch, with a row for each of the second's times. NaN where absent."""

    places_m: Floats
    """x and y, and for the ball z."""
    errors_m: Floats
    """One standard deviation along the worst direction."""
    x_errors_m: Floats


@dataclass(frozen=True)
class Track:
    id: str
    seen: Flags
    boxes: list[Boxes]
    path: Path | None = None
    reaches_m: Floats | None = None
    """How far a person's body reaches from its centre along x."""
    role: Role = football.ROLE_UNSPECIFIED
    team: Team = football.TEAM_UNSPECIFIED
    doubtful: bool = False
    """The kit leaves real doubt about the team or the role."""
    number: int = 0
    """On the shirt. Zero while it is not known."""

    @staticmethod
    def of(message: archived.Track) -> "Track":
        path = None
        if message.x_m:
            axes = filter(None, (message.x_m, message.y_m, message.z_m))
            path = Path(table(*axes).T, np.array(message.error_m[:]), np.array(message.x_error_m[:]))
        return Track(
            id=message.id,
            seen=np.array(message.seen[:], bool),
            boxes=list(map(Boxes.of, message.boxes)),
            path=path,
            reaches_m=np.array(message.reach_m[:]) if message.reach_m else None,
            role=message.role,
            team=message.team,
            doubtful=message.doubtful,
            number=message.number,
        )

    def message(self) -> archived.Track:
        message = archived.Track(id=self.id, role=self.role, team=self.team, doubtful=self.doubtful, number=self.number)
        message.seen.extend(self.seen.tolist())
        message.boxes.extend(own.message() for own in self.boxes)
        if self.path:
            for field, column in zip((message.x_m, message.y_m, message.z_m), self.path.places_m.T, strict=False):
                store(field, column)
            store(message.error_m, self.path.errors_m)
            store(message.x_error_m, self.path.x_errors_m)
        if self.reaches_m is not None:
            store(message.reach_m, self.reaches_m)
        return message

    def place_at(self, sample: int) -> Floats | None:
        """On the grass."""
        is_placed = self.path and not math.isnan(self.path.places_m[sample, 0])
        return self.path.places_m[sample, :2] if self.path and is_placed else None


@dataclass(frozen=True)
class CameraPath:
    """Of a camera that is calibrated from its own picture."""

    index: int
    times_s: Floats
    moving: bool
    other_stand: bool
    """The shot is not from where most of the match has been filmed."""
    middle: Calibration | None
    """In the middle of the second. Its error stands for all of it."""
    parameters: Floats | None
    """For each time. Both are None where no pitch was found."""

    @staticmethod
    def of(message: archived.CameraPath) -> "CameraPath":
        return CameraPath(
            index=message.camera,
            times_s=np.array(message.times_s[:]),
            moving=message.moving,
            other_stand=message.other_stand,
            middle=message.middle if message.parameters else None,
            parameters=rows(message.parameters, PARAMETERS) if message.parameters else None,
        )

    def message(self) -> archived.CameraPath:
        return archived.CameraPath(
            camera=self.index,
            times_s=self.times_s.tolist(),
            moving=self.moving,
            other_stand=self.other_stand,
            middle=self.middle,
            parameters=None if self.parameters is None else self.parameters.ravel().tolist(),
        )
