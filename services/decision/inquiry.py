"""Lets a rule be written in plain yes and no while some of its answers are unknown.

The rule is run for every way that the unknown answers could fall. If all ways end alike, that is the decision.
Otherwise it is undetermined, and the unknowns that made a difference are its causes.
"""

from collections.abc import Callable
from dataclasses import dataclass, field

from google.protobuf.message import Message

from touchline.shared.football.pitch import Team
from touchline.v1 import decision_pb2 as decision
from touchline.v1.situation_pb2 import ANSWER_UNSPECIFIED, ANSWER_YES, Judgement

DEVIATIONS_95 = 1.96
"""Either way, these hold 95% of a normal distribution."""


@dataclass(frozen=True)
class Outcome:
    kind: decision.Kind.ValueType
    verdict: decision.Verdict.ValueType
    law: str = field(compare=False)
    sentence: str = field(compare=False)
    restart: decision.Restart | None = None
    sanction: decision.Sanction.ValueType = decision.SANCTION_UNSPECIFIED
    about: tuple[Team, str] | None = None
    """The team and the track, when they are not those that the situation began with."""
    finding: str = field(default="", compare=False)
    """Set where the verdict may stand although the restart or the card is open: the sentence without them."""
    other_cards: tuple[decision.Card, ...] = ()
    result: str = ""
    """What else tells two outcomes apart, such as a goal from a miss in a shoot-out, which has no restart."""


@dataclass(frozen=True)
class Unknown:
    text: str
    field: str = ""
    """Empty for a measurement that was too coarse; otherwise the path of a judgement."""
    brief: str = ""
    """As the sentence says it, where that is shorter."""


class _Fork(Exception):
    def __init__(self, unknown: Unknown) -> None:
        self.unknown = unknown


class Inquiry:
    def __init__(self, supposed: dict[Unknown, bool], judged: dict[str, str], doubting: bool) -> None:
        self._supposed, self._judged, self._doubting = supposed, judged, doubting

    def measured(self, answer: bool | None, cause: str, brief: str = "") -> bool:
        """`cause` says why the answer is None, when it is."""
        return self._suppose(Unknown(cause, brief=brief)) if answer is None else answer

    def decisive(self, answer: bool | None, cause: str, brief: str = "") -> bool:
        """The measurement that an official means to set aside when they overrule the verdict."""
        return self.measured(None if self._doubting else answer, cause, brief)

    def judged(self, judgement: Judgement, path: str, question: str) -> bool:
        if judgement.answer == ANSWER_UNSPECIFIED or (self._doubting and not judgement.by_person):
            return self._suppose(Unknown(f"{judgement.reason} {question}".strip(), path, question))
        answer = "Yes" if judgement.answer == ANSWER_YES else "No"
        source = "set by a person" if judgement.by_person else "proposed"
        self._judged[path] = f"{question} {answer} ({source}). {judgement.reason}".strip()
        return judgement.answer == ANSWER_YES

    def judged_if_arising(self, facts: Message, path: str, question: str) -> bool:
        """No, without asking, when the last field of `path` is left out of `facts`."""
        name = path.rpartition(".")[2]
        return facts.HasField(name) and self.judged(getattr(facts, name), path, question)

    def beyond(self, margin_m: float, error_m: float, what: str, decisive: bool = False) -> bool:
        """Whether a measured margin is above zero, if its 95% interval says so."""
        half_m = DEVIATIONS_95 * error_m
        answer = True if margin_m - half_m > 0 else False if margin_m + half_m <= 0 else None
        cause = f"{what} by {margin_m:+.2f} m, give or take {half_m:.2f} m."
        brief = f"Whether {what[0].lower()}{what[1:]} is too close to call."
        return (self.decisive if decisive else self.measured)(answer, cause, brief)

    def _suppose(self, unknown: Unknown) -> bool:
        if unknown not in self._supposed:
            raise _Fork(unknown)
        return self._supposed[unknown]


@dataclass(frozen=True)
class Findings:
    outcomes: list[Outcome]
    """Each different way that it could end."""
    unknowns: list[Unknown]
    judged: list[str]


def record_margin(made: decision.Decision, margin_m: float, error_m: float) -> None:
    made.margin_m = round(margin_m, 3)
    made.margin_interval.low_m = round(margin_m - DEVIATIONS_95 * error_m, 3)
    made.margin_interval.high_m = round(margin_m + DEVIATIONS_95 * error_m, 3)


def explore(rule: Callable[[Inquiry], Outcome], doubting: bool = False) -> Findings:
    """`doubting` leaves open all that the verdict rests on, apart from what people have said."""
    judged: dict[str, str] = {}

    def branch(supposed: dict[Unknown, bool]) -> tuple[list[Outcome], list[Unknown]]:
        try:
            return [rule(Inquiry(supposed, judged, doubting))], []
        except _Fork as fork:
            unknown = fork.unknown
        (yes, yes_unknowns), (no, no_unknowns) = (branch({**supposed, unknown: answer}) for answer in (True, False))
        outcomes = yes + [outcome for outcome in no if outcome not in yes]
        matters = len(outcomes) != len(yes) or len(outcomes) != len(no) or yes_unknowns != no_unknowns
        return outcomes, list(dict.fromkeys([unknown] * matters + yes_unknowns + no_unknowns))

    outcomes, unknowns = branch({})
    return Findings(outcomes, unknowns, list(judged.values()))
