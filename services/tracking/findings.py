"""What tracking finds in one second of a match. `messages.py` turns it into what is sent on."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from touchline.shared.arrays import Flags, Floats, Ints
from touchline.shared.football.pitch import End, Role, Team
from touchline.shared.geometry import boxes
from touchline.shared.geometry.camera import Camera
from touchline.shared.observations import Thumbnails
from touchline.v1 import football_pb2 as football
from touchline.v1.bodies_pb2 import Purpose
from touchline.v1.pipeline_pb2 import Segment


class Span(NamedTuple):
    start_s: float
    end_s: float

    def holds(self, time_s: float) -> bool:
        return self.start_s <= time_s < self.end_s


@dataclass(frozen=True)
class CameraPath:
    """Of a camera that is calibrated from its own picture."""

    index: int
    times_s: Floats
    moving: bool
    other_stand: bool
    """The shot is not from where most of the match has been filmed."""
    middle: Camera | None
    parameters: Floats | None
    """For each time. Both are None where no pitch was found."""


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


@dataclass(frozen=True)
class Touch:
    time_s: float
    track: str
    error_s: float = 0.0
    body_part: football.BodyPart.ValueType = football.BODY_PART_UNSPECIFIED
    place_m: Floats | None = None
    x_error_m: float = 0.0
    rivals: dict[str, float] = field(default_factory=dict)
    """Others who may have made it, with their odds against the player named."""
    after_loss: bool = False
    """The ball was out of sight since the touch before, for long enough to hide another."""
    presumed: bool = False
    """They may not have touched it: a fast ball only vanished at them, it was at the goal, or they fit it poorly."""


@dataclass(frozen=True)
class Attempt:
    """The ball came at a goal."""

    time_s: float
    place_m: Floats
    """Where it reached the goal line, or would have."""
    error_m: float
    goal_chance: float
    wide_chance: float
    seen: str
    """What became of it, in a sentence."""


@dataclass(frozen=True)
class Passage:
    """The ball's way to and from a person, in one camera. bodies.proto describes each field."""

    path_px: Floats
    centre_px: Floats
    radius_px: float
    error_px: float
    followed_s: float
    from_touch: bool
    turned: bool
    going_mps: Floats | None
    coming_mps: Floats | None = None
    fall_mps2: float = 0.0
    fall_error_mps2: float = 0.0
    growth_per_s: float = 0.0
    growth_error_per_s: float = 0.0
    range_m: float = 0.0


@dataclass(frozen=True)
class CloseLook:
    """A request for one person's joints, with a row for each frame."""

    track: str
    camera: int
    purpose: Purpose.ValueType
    time_s: float
    frames: Ints
    times_s: Floats
    boxes_px: Floats
    pans_px: Floats
    """What takes the camera's own movement out, when added to a point near the person."""
    ball: Passage | None = None
    kit_shared: bool = False
    """Someone else in view wears the same kit, so this is no keeper."""


@dataclass(frozen=True)
class BoxSequences:
    camera: int
    start_s: float
    tracks: list[str]
    kickers: list[str]
    people_px: Floats
    ball_px: Floats


@dataclass(frozen=True)
class Strip:
    """One frame's thumbnails."""

    camera: int
    frame: int
    thumbnails: Thumbnails

    def overlaps(self, people: list[Track]) -> Iterator[tuple[Track, Floats]]:
        """Everyone in that frame, with how much their box overlaps each thumbnail's."""
        for track in people:
            for own in (own for own in track.boxes if own.camera == self.camera):
                for edges in own.edges_px[own.frames == self.frame]:
                    yield track, boxes.overlaps(edges[None], self.thumbnails.boxes)[0]


@dataclass
class Second:
    """Each step of the stage adds what it returns."""

    index: int
    span: Span
    period: int
    times_s: Floats = field(default_factory=lambda: np.zeros(0))
    """At which any camera has a frame."""
    after_cut: bool = False
    cuts_s: list[float] = field(default_factory=list)
    gaps: list[Span] = field(default_factory=list)
    camera_paths: list[CameraPath] = field(default_factory=list)
    pitch: football.Pitch | None = None
    """As it has been measured so far. None when it was given."""
    people: list[Track] = field(default_factory=list)
    numbers: dict[str, int] = field(default_factory=dict)
    kit_words: tuple[str, str] = ("", "")
    ends_evidence: float = 0.0
    stated_attacks: End = football.END_UNSPECIFIED
    ball: Track | None = None
    touches: list[Touch] = field(default_factory=list)
    attempts: list[Attempt] = field(default_factory=list)
    looks: list[CloseLook] = field(default_factory=list)
    segments: list[Segment] = field(default_factory=list)
    """Those that hold the frames of the close looks."""
    sequences: list[BoxSequences] = field(default_factory=list)
    strips: list[Strip] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)

    def sample_at(self, time_s: float) -> int:
        return int(np.abs(self.times_s - time_s).argmin())
