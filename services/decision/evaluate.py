"""The decision service's one function: facts in, decision out."""

from touchline.services.decision import checks
from touchline.services.decision.inquiry import explore
from touchline.services.decision.offside import OffsideRule
from touchline.shared.limits import FORMAT_VERSION
from touchline.shared.pitch import DEFAULT_LENGTH_M, DEFAULT_WIDTH_M, EDITIONS
from touchline.v1.decision_pb2 import VERDICT_UNDETERMINED, Decision
from touchline.v1.situation_pb2 import Situation


def evaluate(given: Situation) -> Decision:
    made = Decision(format_version=FORMAT_VERSION, time_s=given.time_s, situation=given, assumed=given.assumptions)
    situation = made.situation
    made.edition = situation.edition = situation.edition or EDITIONS[-1]
    if not situation.HasField("pitch"):
        situation.pitch.length_m, situation.pitch.width_m = DEFAULT_LENGTH_M, DEFAULT_WIDTH_M
    checks.check(situation)
    rule = OffsideRule(situation)
    rule.describe(made)
    findings = explore(rule)
    outcome = findings.outcomes[-1]
    made.kind, made.law = outcome.kind, outcome.law
    made.judged.extend(findings.judged)
    if len(findings.outcomes) == 1 and not situation.doubts:
        made.verdict, made.sentence, made.sanction = outcome.verdict, outcome.sentence, outcome.sanction
        if outcome.restart:
            made.restart.CopyFrom(outcome.restart)
        return made
    made.verdict, made.law = VERDICT_UNDETERMINED, outcome.law.partition(".")[0]
    made.causes.extend([*situation.doubts, *(unknown.text for unknown in findings.unknowns)])
    for unknown in findings.unknowns:
        if unknown.field:
            made.questions.add(field=unknown.field, text=unknown.text)
    made.sentence = f"Undetermined. {' '.join(made.causes)}"
    return made
