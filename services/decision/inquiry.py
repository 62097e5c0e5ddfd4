"""Lets a rule be written in plain yes and no while some of its answers are unknown.

The rule is run for every way that the unknown answers could fall. If all ways end alike, that is the decision.
Otherwise it is undetermined, and the unknowns that made a difference are its causes.
"""

from collections.abc import Callable
from dataclasses import dataclass, field

from touchline.v1 import decision_pb2 as decision
from touchline.v1.situation_pb2 import ANSWER_UNSPECIFIED, ANSWER_YES, Judgement


@dataclass(frozen=True)
class Outcome:
    kind: decision.Kind.ValueType
    verdict: decision.Verdict.ValueType
    law: str = field(compare=False)
    sentence: str = field(compare=False)
    restart: decision.Restart | None = None
    sanction: decision.Sanction.ValueType = decision.SANCTION_UNSPECIFIED


@dataclass(frozen=True)
class Unknown:
    text: str
    field: str = ""
    """Empty for a measurement that was too coarse; otherwise the path of a judgement."""


class _Fork(Exception):
    def __init__(self, unknown: Unknown) -> None:
        self.unknown = unknown


class Inquiry:
    def __init__(self, supposed: dict[Unknown, bool], judged: dict[str, str]) -> None:
        self._supposed, self._judged = supposed, judged

    def measured(self, answer: bool | None, cause: str) -> bool:
        """`cause` says why the answer is None, when it is."""
        return self._suppose(Unknown(cause)) if answer is None else answer

    def judged(self, judgement: Judgement, path: str, question: str) -> bool:
        if judgement.answer == ANSWER_UNSPECIFIED:
            return self._suppose(Unknown(question, path))
        answer = "Yes" if judgement.answer == ANSWER_YES else "No"
        source = "set by a person" if judgement.by_person else "proposed"
        self._judged[path] = f"{question} {answer} ({source}). {judgement.reason}".strip()
        return judgement.answer == ANSWER_YES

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


def explore(rule: Callable[[Inquiry], Outcome]) -> Findings:
    judged: dict[str, str] = {}

    def branch(supposed: dict[Unknown, bool]) -> tuple[list[Outcome], list[Unknown]]:
        try:
            return [rule(Inquiry(supposed, judged))], []
        except _Fork as fork:
            unknown = fork.unknown
        (yes, yes_unknowns), (no, no_unknowns) = (branch({**supposed, unknown: answer}) for answer in (True, False))
        outcomes = yes + [outcome for outcome in no if outcome not in yes]
        matters = len(outcomes) != len(yes) or len(outcomes) != len(no) or yes_unknowns != no_unknowns
        return outcomes, list(dict.fromkeys([unknown] * matters + yes_unknowns + no_unknowns))

    outcomes, unknowns = branch({})
    return Findings(outcomes, unknowns, list(judged.values()))
