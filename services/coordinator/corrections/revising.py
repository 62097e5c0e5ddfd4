"""Numbers new revisions, and keeps officials' corrections in force over whatever Touchline decides later."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from touchline.services.coordinator.corrections import review
from touchline.services.coordinator.match.judge import Evaluate
from touchline.services.coordinator.stage import REMEMBERED_S
from touchline.shared.archive.windows import Archive
from touchline.shared.errors import InputError
from touchline.shared.platform.state.decision_log import Batch, DecisionLog
from touchline.v1.decision_pb2 import Decision
from touchline.v1.setup_pb2 import MatchSetup


@dataclass
class Reviser:
    """Fills one batch."""

    log: DecisionLog
    match_id: str
    setup: MatchSetup
    archive: Archive
    evaluate: Evaluate
    batch: Batch
    _made: dict[str, Decision] = field(default_factory=dict)

    def latest(self, ids: Sequence[str]) -> list[Decision]:
        known = self.log.latest(self.match_id, [name for name in ids if name not in self._made]) | self._made
        return [known[name] for name in ids if name in known]

    def decide(self, base: Decision, only_if_changed: bool = False) -> Decision:
        """Adds `base` as the corrections leave it."""
        corrections = {one.number: one for one in review.bearing_on(base, self.batch.corrections)}
        if self.batch.corrections:
            corrections |= {
                one.number: one for made in self.latest(base.situation.ball_out.build_up) for one in made.corrections
            }
        before, made = self.latest([base.id]), base
        if corrections and not base.withdrawn:
            made = review.corrected(
                self.setup,
                self.archive,
                base,
                [corrections[n] for n in sorted(corrections)],
                self.evaluate,
                self.latest,
            )
        elif any(one.decision_id == base.id for one in corrections.values()):
            # An incident that an official has ruled on is not taken back.
            return before[0]
        if only_if_changed and (made.sentence, made.team) == (before[0].sentence, before[0].team):
            return before[0]
        made.revision = before[0].revision + 1 if before else 1
        self.batch.revisions.append((made, None if made is base else base))
        self._made[made.id] = made
        return made

    def publish(self, decisions: Sequence[Decision]) -> None:
        """Touchline's own. One that the corrections no longer fit gives way to what the officials last saw."""
        for made in decisions:
            try:
                self.decide(made)
            except InputError:
                if not self.latest([made.id]):
                    self.batch.revisions.append((made, None))

    def follow_on(self, changed: Decision, whole_match: bool) -> None:
        """Decides again whatever rests on a correction: a goal after it or, for a team, anything in the match."""
        span_s = () if whole_match else (changed.time_s - REMEMBERED_S, changed.time_s + REMEMBERED_S)
        newest = self.batch.corrections[-1:]
        for made in self.latest([name for name, _ in self.log.in_order(self.match_id, *span_s) if name != changed.id]):
            if review.bearing_on(made, newest) or self._made.keys() & set(made.situation.ball_out.build_up):
                try:
                    self.decide(self.log.uncorrected(self.match_id, made), only_if_changed=True)
                except InputError:
                    continue
