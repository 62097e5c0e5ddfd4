"""All that is known of a match that has been analysed, which is what a report is made from."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from touchline.shared.archive.rulings import ruled
from touchline.shared.archive.windows import Archive
from touchline.v1.archive_pb2 import PassRuling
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
    keeps_stills: bool = False
    """The report's frames go into the archive too, so that judging again decodes only those that have changed."""

    @property
    def decisions(self) -> list[Decision]:
        """The latest revision of each, in order of time."""
        latest = {made.id: made for made in self.revisions}.values()
        return sorted((made for made in latest if not made.withdrawn), key=lambda made: made.time_s)

    @property
    def passes(self) -> list[PassRuling]:
        """Where an official has corrected a pass's decision, its ruling follows."""
        return following(list(self.archive.rulings().rulings), self.decisions)


def following(rulings: list[PassRuling], decisions: Iterable[Decision]) -> list[PassRuling]:
    corrected = {made.id: made for made in decisions if made.corrections}
    for ruling in rulings:
        if made := corrected.get(ruling.id):
            ruling.time_s, ruling.team = made.time_s, made.team
            ruling.passer, ruling.receiver = made.situation.offside.passer, made.situation.offside.player
            ruled(ruling, made)
    return rulings
