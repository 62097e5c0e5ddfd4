"""What tracking finds in one second of a match. `messages.py` turns it into what is sent on."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from touchline.shared.archive.seconds import Second
from touchline.shared.archive.tracks import Track
from touchline.shared.arrays import Floats
from touchline.shared.football.pitch import End
from touchline.shared.geometry import boxes
from touchline.shared.observations import Thumbnails
from touchline.v1 import football_pb2 as football
from touchline.v1.pipeline_pb2 import Segment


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
class Findings(Second):
    """Each step of the stage adds what it returns."""

    cuts_s: list[float] = field(default_factory=list)
    numbers: dict[str, int] = field(default_factory=dict)
    ends_evidence: float = 0.0
    stated_attacks: End = football.END_UNSPECIFIED
    segments: list[Segment] = field(default_factory=list)
    """Those that hold the frames of the close looks."""
    sequences: list[BoxSequences] = field(default_factory=list)
    strips: list[Strip] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)
