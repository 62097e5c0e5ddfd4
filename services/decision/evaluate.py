"""The decision service's one function: facts in, decision out."""

from collections.abc import Callable
from typing import Protocol

from touchline.services.decision import checks, words
from touchline.services.decision.ball_out import BallOutRule
from touchline.services.decision.handball import HandballRule
from touchline.services.decision.inquiry import Inquiry, Outcome, explore
from touchline.services.decision.offside import OffsideRule
from touchline.services.decision.penalty_kick import PenaltyKickRule
from touchline.shared.football.pitch import DEFAULT_LENGTH_M, DEFAULT_WIDTH_M, EDITIONS
from touchline.shared.limits import FORMAT_VERSION
from touchline.v1.decision_pb2 import KIND_GOAL, SANCTION_UNSPECIFIED, VERDICT_UNDETERMINED, Decision
from touchline.v1.situation_pb2 import Situation


class Rule(Protocol):
    def describe(self, made: Decision) -> None:
        """Fills in what was measured, which is the same whatever the verdict."""

    def __call__(self, ask: Inquiry) -> Outcome: ...


RULES: dict[str, Callable[[Situation], Rule]] = {
    "offside": OffsideRule,
    "ball_out": BallOutRule,
    "handball": HandballRule,
    "penalty_kick": PenaltyKickRule,
}


def evaluate(given: Situation) -> Decision:
    made = Decision(format_version=FORMAT_VERSION, time_s=given.time_s, situation=given, assumed=given.assumptions)
    situation = made.situation
    made.edition = situation.edition = situation.edition or EDITIONS[-1]
    if not situation.HasField("pitch"):
        situation.pitch.length_m, situation.pitch.width_m = DEFAULT_LENGTH_M, DEFAULT_WIDTH_M
    checks.check(situation)
    rule = RULES[situation.WhichOneof("incident") or ""](situation)
    rule.describe(made)
    findings = explore(rule)
    # A possible goal is filed as one, so that whoever reviews goals sees it.
    outcome = max(findings.outcomes, key=lambda outcome: outcome.kind == KIND_GOAL)
    made.kind, made.law = outcome.kind, outcome.law
    made.judged.extend(findings.judged)
    if len(findings.outcomes) == 1 and not situation.doubts:
        made.verdict, made.sentence, made.sanction = outcome.verdict, outcome.sentence, outcome.sanction
        made.team, made.track = outcome.about or (made.team, made.track)
        if outcome.restart:
            made.restart.CopyFrom(outcome.restart)
        return made
    made.causes.extend([*situation.doubts, *(unknown.text for unknown in findings.unknowns)])
    for unknown in findings.unknowns:
        if unknown.field:
            made.questions.add(field=unknown.field, text=unknown.text)
    if (
        outcome.finding
        and not situation.doubts
        and all(other.finding == outcome.finding for other in findings.outcomes)
    ):
        _leave_open(made, findings.outcomes)
    else:
        made.verdict, made.law = VERDICT_UNDETERMINED, outcome.law.partition(".")[0]
        made.sentence = f"Undetermined. {' '.join(made.causes)}"
    return made


def _leave_open(made: Decision, outcomes: list[Outcome]) -> None:
    """Every way that the unknowns could fall gives this verdict, but not the same restart and card."""
    first = outcomes[0]
    restart_known = all(outcome.restart == first.restart for outcome in outcomes)
    card_known = all(outcome.sanction == first.sanction for outcome in outcomes)
    made.verdict, made.sanction = first.verdict, first.sanction if card_known else SANCTION_UNSPECIFIED
    made.team, made.track = first.about or (made.team, made.track)
    if restart_known and first.restart:
        made.restart.CopyFrom(first.restart)
    restart = words.restart(first.restart) if restart_known and first.restart else "The restart is undetermined."
    card = words.sanction(made.sanction) if card_known else "The card is undetermined."
    made.sentence = f"{first.finding} {restart} {card}".strip()
