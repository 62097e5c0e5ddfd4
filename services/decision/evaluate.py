"""The decision service's one function: facts in, decision out."""

from collections.abc import Callable
from dataclasses import replace
from typing import Protocol

from touchline.services.decision import checks, words
from touchline.services.decision.ball_out import BallOutRule
from touchline.services.decision.foul import FoulRule
from touchline.services.decision.handball import HandballRule
from touchline.services.decision.inquiry import Inquiry, Outcome, explore
from touchline.services.decision.offside import OffsideRule
from touchline.services.decision.penalty_kick import PenaltyKickRule
from touchline.shared.football.formats import USUAL_EXTENTS_M, team_size
from touchline.shared.football.pitch import EDITIONS
from touchline.shared.limits import FORMAT_VERSION
from touchline.v1.decision_pb2 import (
    KIND_FOUL,
    KIND_GOAL,
    KIND_HANDBALL,
    KIND_OFFSIDE,
    KIND_OUT_OF_PLAY,
    KIND_PENALTY_KICK,
    SANCTION_UNSPECIFIED,
    VERDICT_CONFIRMED,
    VERDICT_NO_OFFENCE,
    VERDICT_OFFENCE,
    VERDICT_UNDETERMINED,
    Decision,
)
from touchline.v1.situation_pb2 import Situation


class Rule(Protocol):
    def describe(self, made: Decision) -> None:
        """Fills in what was measured, which is the same whatever the verdict."""

    def seen(self) -> str:
        """What an undetermined decision leads with."""

    def __call__(self, ask: Inquiry) -> Outcome: ...


RULES: dict[str, Callable[[Situation], Rule]] = {
    "offside": OffsideRule,
    "ball_out": BallOutRule,
    "handball": HandballRule,
    "penalty_kick": PenaltyKickRule,
    "foul": FoulRule,
}
_OVERRULED = {
    KIND_OFFSIDE: ("No offside", "Offside"),
    KIND_HANDBALL: ("No handball", "Handball"),
    KIND_PENALTY_KICK: ("No offence at the penalty kick", "An offence at the penalty kick"),
    KIND_GOAL: ("No goal", "Goal"),
    KIND_OUT_OF_PLAY: ("The ball stayed in play", "The ball was out"),
    KIND_FOUL: ("No foul", "Foul"),
}


def evaluate(given: Situation) -> Decision:
    made = Decision(format_version=FORMAT_VERSION, time_s=given.time_s, situation=given, assumed=given.assumptions)
    situation = made.situation
    made.clock, made.edition = situation.clock, situation.edition or EDITIONS[-1]
    situation.edition = made.edition
    if not (situation.pitch.length_m or situation.pitch.width_m):
        situation.pitch.length_m, situation.pitch.width_m = USUAL_EXTENTS_M.get(
            team_size(situation.pitch), USUAL_EXTENTS_M[11]
        )
    checks.check(situation)
    rule, say = RULES[situation.WhichOneof("incident") or ""](situation), words.Wording(situation)
    rule.describe(made)
    findings = explore(rule)
    # A possible goal is filed as one, so that whoever reviews goals sees it.
    outcome = max(findings.outcomes, key=lambda outcome: outcome.kind == KIND_GOAL)
    made.kind, made.law = outcome.kind, outcome.law
    made.judged.extend(findings.judged)
    if situation.HasField("overruled"):
        _overrule(made, rule, findings.outcomes, say)
    elif len(findings.outcomes) == 1 and not situation.doubts:
        _conclude(made, outcome)
    else:
        made.causes.extend(_each_once([*situation.doubts, *(unknown.text for unknown in findings.unknowns)]))
        for unknown in (unknown for unknown in findings.unknowns if unknown.field):
            made.questions.add(field=unknown.field, text=unknown.text)
        if (
            outcome.finding
            and not situation.doubts
            and all(one.finding == outcome.finding for one in findings.outcomes)
        ):
            _leave_open(made, findings.outcomes, say)
        else:
            made.verdict, made.law = VERDICT_UNDETERMINED, outcome.law.partition(".")[0]
            first = situation.doubts[0] if situation.doubts else findings.unknowns[0].brief or findings.unknowns[0].text
            went_in = all(one.kind == KIND_GOAL for one in findings.outcomes)
            made.sentence = f"{'The ball went into the goal.' if went_in else rule.seen()} {first}"
    return made


def _each_once(causes: list[str]) -> list[str]:
    """Two touches by one defender raise the same question, and a question may quote a doubt."""
    unique = list(dict.fromkeys(causes))
    return [cause for cause in unique if not any(cause in other for other in unique if other != cause)]


def _conclude(made: Decision, outcome: Outcome) -> None:
    made.verdict, made.sentence, made.sanction = outcome.verdict, outcome.sentence, outcome.sanction
    made.team, made.track = outcome.about or (made.team, made.track)
    made.other_cards.extend(outcome.other_cards)
    if outcome.restart:
        made.restart.CopyFrom(outcome.restart)


def _leave_open(made: Decision, outcomes: list[Outcome], say: words.Wording) -> None:
    """Every way that the unknowns could fall gives this verdict, but not the same restart and card."""
    first = outcomes[0]
    restart_known = all(outcome.restart == first.restart for outcome in outcomes)
    card_known = all(outcome.sanction == first.sanction for outcome in outcomes)
    made.verdict, made.sanction = first.verdict, first.sanction if card_known else SANCTION_UNSPECIFIED
    made.team, made.track = first.about or (made.team, made.track)
    if restart_known and first.restart:
        made.restart.CopyFrom(first.restart)
    restart = (
        "The restart is undetermined." if not restart_known else say.restart(first.restart) if first.restart else ""
    )
    card = words.sanction(made.sanction) if card_known else "The card is undetermined."
    made.sentence = " ".join(filter(None, (first.finding, restart, card)))


def _overrule(made: Decision, rule: Rule, outcomes: list[Outcome], say: words.Wording) -> None:
    """The restart and the card are those of the ways in which the official's verdict could have come about."""
    kind, overruled = made.kind, made.situation.overruled
    verdict = (
        (VERDICT_CONFIRMED if kind in (KIND_GOAL, KIND_OUT_OF_PLAY) else VERDICT_OFFENCE)
        if overruled.given
        else VERDICT_NO_OFFENCE
    )

    def fitting(options: list[Outcome]) -> list[Outcome]:
        return [
            one
            for one in options
            if (
                (one.kind, one.verdict) == (kind, verdict)
                if overruled.given
                else kind != KIND_GOAL and one.verdict == verdict
            )
        ]

    ways = fitting(outcomes) or (fitting(explore(rule, doubting=True).outcomes) if overruled.given else [])
    finding = f"{_OVERRULED[kind][overruled.given]}, as the official rules."
    ways = [replace(way, finding=finding) for way in ways] or [Outcome(kind, verdict, made.law, "", finding=finding)]
    _leave_open(made, ways, say)
    made.judged.append(f"An official overruled the verdict: {overruled.reason}")
