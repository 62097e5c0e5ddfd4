"""Numbers new revisions, and keeps officials' corrections in force over whatever Touchline decides later."""

from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from copy import copy
from dataclasses import dataclass
from functools import cached_property

from touchline.errors import InputError
from touchline.services.coordinator.corrections import review, standing
from touchline.services.coordinator.corrections.carrying import carried
from touchline.services.coordinator.match import revisions
from touchline.services.coordinator.match.judge import Evaluate
from touchline.shared.archive.windows import Archive
from touchline.shared.platform.state.journal import History
from touchline.v1 import decision_pb2 as decision
from touchline.v1.correction_pb2 import Correction
from touchline.v1.decision_pb2 import Decision
from touchline.v1.record_pb2 import Entry, Revision
from touchline.v1.setup_pb2 import MatchSetup

CHECK = "check-"
"""How the id of a decision that an official asked for begins."""
SAME_INCIDENT_S = 0.15
_RESTS_ON_EARLIER = (decision.KIND_GOAL, decision.KIND_HANDBALL, decision.KIND_FOUL, decision.KIND_PENALTY_KICK)


@dataclass
class Reviser:
    """Fills one entry of the journal."""

    history: History
    entry: Entry
    setup: MatchSetup
    archive_of: Callable[[int], Archive]
    """By analysis."""
    evaluate: Evaluate

    @cached_property
    def latest(self) -> dict[str, Revision]:
        return dict(self.history.latest)

    @property
    def archive(self) -> Archive:
        return self.archive_of(self.entry.record.analysis)

    @cached_property
    def corrections(self) -> list[Correction]:
        """With the tracks of the present analysis."""
        return [
            one
            if one.analysis == self.entry.record.analysis
            else carried(one, self.latest[one.decision_id].decision.time_s, self.archive_of(one.analysis), self.archive)
            for one in (*self.history.corrections, *self.entry.corrections)
        ]

    def own(self, decision_id: str) -> Decision:
        """Touchline's last word on it."""
        revision = self.latest[decision_id]
        return copy(revision.uncorrected if revision.HasField("uncorrected") else revision.decision)

    def _standing(self) -> list[Decision]:
        return sorted(
            (one.decision for one in self.latest.values() if not one.decision.withdrawn), key=lambda made: made.time_s
        )

    def _is_ruled_on(self, decision_id: str) -> bool:
        return any(one.decision_id == decision_id for one in self.corrections)

    def decide(self, base: Decision, only_if_changed: bool = False) -> Decision:
        """Adds `base` as the corrections leave it."""
        before, made = self.latest[base.id].decision if base.id in self.latest else None, base
        if base.withdrawn and before and self._is_ruled_on(base.id):
            # An incident that an official has ruled on is not taken back.
            return before
        if self.corrections and not base.withdrawn:
            made = review.corrected(self.setup, self.archive, base, self.corrections, self.evaluate, self._standing())
        if (
            before
            and made.reviewed
            and (made.verdict != before.verdict or not before.reviewed)
            and not self._just_reviewed(base.id)
        ):
            made.reviewed = False
        if only_if_changed and before and revisions.digest(made) == revisions.digest(before):
            return before
        made.revision = before.revision + 1 if before else 1
        self.latest[made.id] = self.entry.revisions.add(decision=made, uncorrected=None if made is base else base)
        return made

    def _just_reviewed(self, decision_id: str) -> bool:
        facts = (fact for one in self.entry.corrections if one.decision_id == decision_id for fact in one.facts)
        return any(fact.reviewed or fact.undo for fact in facts)

    def publish(self, decisions: Sequence[Decision]) -> None:
        """Touchline's own. One that the corrections no longer fit gives way to what the officials last saw."""
        for made in decisions:
            made = copy(made)
            made.id = self._id_of(made)
            if made.id in self.latest or not made.withdrawn:
                with suppress(InputError):
                    self.decide(made, only_if_changed=True)

    def _id_of(self, made: Decision) -> str:
        """A new analysis may time an incident a little otherwise. It is still the one that an official ruled on."""
        if made.id in self.latest or not self.entry.record.run:
            return made.id
        ruled_on = (self.own(one.decision_id) for one in self.corrections if not one.decision_id.startswith(CHECK))
        same = (one.id for one in ruled_on if one.kind == made.kind and abs(one.time_s - made.time_s) < SAME_INCIDENT_S)
        return next(same, made.id)

    def settle(self, decisions: Sequence[Decision]) -> None:
        """These are all of Touchline's own. Any other is withdrawn, and officials' checks are made again."""
        self.publish(decisions)
        kept: Collection[str] = {self._id_of(made) for made in decisions}
        for made in (made for made in self._standing() if made.id not in kept):
            gone = revisions.withdrawal(made, self.setup.edition)
            gone.id = made.id
            self.publish([self.own(made.id) if made.id.startswith(CHECK) else gone])

    def follow_on(self, changed: Decision) -> None:
        """Decides again whatever may rest on the newest correction."""
        newest = self.corrections[-1]
        of_a_track = any(standing.kind_of(fact) in (*standing.OF_A_TRACK, "undo") for fact in newest.facts)
        for made in (made for made in self._standing() if made.id != changed.id):
            follows = made.kind in _RESTS_ON_EARLIER and made.time_s >= changed.time_s - SAME_INCIDENT_S
            if follows or (of_a_track and newest in standing.bearing_on(made, self.corrections)):
                self.publish([self.own(made.id)])
