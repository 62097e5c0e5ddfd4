"""All that is known of a match that has been analysed, which is what a report is made from."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from touchline.shared.archive.windows import Archive
from touchline.v1.decision_pb2 import Decision
from touchline.v1.pipeline_pb2 import Segment
from touchline.v1.setup_pb2 import MatchSetup


@dataclass
class Analysis:
    setup: MatchSetup
    archive: Archive
    segments: Sequence[Segment]
    revisions: list[Decision] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)

    @property
    def decisions(self) -> list[Decision]:
        """The latest revision of each, in order of time."""
        latest = {made.id: made for made in self.revisions}.values()
        return sorted((made for made in latest if not made.withdrawn), key=lambda made: made.time_s)
