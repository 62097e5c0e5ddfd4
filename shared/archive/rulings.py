"""A pass's answer in one word, as it follows from its decision."""

from touchline.v1 import decision_pb2 as decision
from touchline.v1.archive_pb2 import PassRuling

ONSIDE = "onside"
OFFSIDE = "offside"
EXEMPT = "exempt"
UNDETERMINED = "undetermined"


def ruled(ruling: PassRuling, made: decision.Decision) -> PassRuling:
    """Fills in the ruling's answer, and returns it."""
    ruling.cause = ""
    if made.HasField("margin_m"):
        ruling.margin_m = made.margin_m
        ruling.margin_interval.CopyFrom(made.margin_interval)
    if made.verdict == decision.VERDICT_UNDETERMINED:
        ruling.verdict, ruling.cause = UNDETERMINED, " ".join(made.causes)
    elif made.verdict == decision.VERDICT_OFFENCE:
        ruling.verdict = OFFSIDE
    elif made.sentence.startswith("Onside") or (made.situation.HasField("overruled") and not made.dismissed):
        ruling.verdict = ONSIDE
    else:
        ruling.verdict, ruling.cause = EXEMPT, made.sentence
    return ruling
