"""Law 14: goal, retake or free kick, by who offended and what became of the kick."""

from dataclasses import replace
from typing import TypeAlias

from touchline.services.decision import restarts, words
from touchline.services.decision.inquiry import DEVIATIONS_95, Inquiry, Outcome, record_margin
from touchline.shared.football.pitch import Team, end_attacked, opponents_of
from touchline.v1 import decision_pb2 as decision
from touchline.v1 import football_pb2 as football
from touchline.v1 import situation_pb2 as situations
from touchline.v1.decision_pb2 import SANCTION_UNSPECIFIED as NO_CARD
from touchline.v1.decision_pb2 import SANCTION_YELLOW_CARD as YELLOW

Card: TypeAlias = decision.Sanction.ValueType

# These end the kick whatever else happened.
ALWAYS_PUNISHED = {
    situations.KICKER_OFFENCE_PLAYED_AGAIN: ("The kicker played the ball again.", NO_CARD),
    situations.KICKER_OFFENCE_PLAYED_AGAIN_BY_HAND: ("The kicker handled the ball after the kick.", NO_CARD),
    situations.KICKER_OFFENCE_KICKED_BACKWARDS: ("The ball was kicked backwards.", NO_CARD),
    situations.KICKER_OFFENCE_FEINT: ("The kicker feinted after the run-up.", YELLOW),
    situations.KICKER_OFFENCE_NOT_THE_NAMED_KICKER: ("The kick was not taken by the named kicker.", YELLOW),
    situations.KICKER_OFFENCE_UNSPORTING: ("The kicker's behaviour was unsporting.", YELLOW),
}
_RESULTS = {
    situations.KICK_RESULT_GOAL: "put a penalty kick in",
    situations.KICK_RESULT_SAVED: "had a penalty kick saved",
    situations.KICK_RESULT_MISSED: "missed a penalty kick",
    situations.KICK_RESULT_NO_GOAL: "did not score from a penalty kick",
}


class PenaltyKickRule:
    def __init__(self, situation: situations.Situation) -> None:
        self.say = words.Wording(situation)
        self.edition, self.pitch, self.facts = situation.edition, situation.pitch, situation.penalty_kick
        self.defenders = opponents_of(self.facts.team)
        self.retake = restarts.penalty_kick(self.facts.team, self.facts.attacks, self.pitch)

    def describe(self, made: decision.Decision) -> None:
        facts = self.facts
        made.team, made.track = facts.team, facts.track
        made.measured.extend(factor.text for factor in facts.factors)
        if facts.awarded_by:
            made.measured.append(f"This is the kick that decision {facts.awarded_by} awarded.")
        if facts.keeper_ahead_m or facts.error_m:
            record_margin(made, facts.keeper_ahead_m, facts.error_m)
            side = "in front of" if facts.keeper_ahead_m > 0 else "on or behind"
            made.measured.append(
                f"The keeper's rearmost foot was {words.metres(facts.keeper_ahead_m)} {side} the line."
            )

    def seen(self) -> str:
        taker = words.opening(self.say.player(self.facts.team, self.facts.track, "kicker"))
        return f"{taker} {_RESULTS.get(self.facts.result, 'took a penalty kick')}."

    def __call__(self, ask: Inquiry) -> Outcome:
        outcome = self._apply(ask)
        if outcome.restart and not (self.facts.team and self.facts.attacks):
            # Which team is which changes the restart and nothing else.
            known = ask.measured(None, "The kicker's team, or the goal that it attacks, is not known.")
            return replace(outcome, restart=outcome.restart if known else None)
        return outcome

    def _scored(self, ask: Inquiry) -> bool:
        result = self.facts.result
        return ask.measured(
            result == situations.KICK_RESULT_GOAL if result else None, "Whether the kick went in was not seen."
        )

    def _saved(self, ask: Inquiry) -> bool:
        result = self.facts.result
        known = result not in (situations.KICK_RESULT_UNSPECIFIED, situations.KICK_RESULT_NO_GOAL)
        return ask.measured(
            result == situations.KICK_RESULT_SAVED if known else None, "Whether the keeper stopped it was not seen."
        )

    def _apply(self, ask: Inquiry) -> Outcome:
        facts = self.facts
        if facts.kicker_offence == situations.KICKER_OFFENCE_UNSPORTING and self._equally_serious(ask):
            finding = "The kicker was unsporting, and a defender came in early. Retake."
            return self._offence(finding, self.retake, (facts.team, facts.track), YELLOW)
        if facts.kicker_offence in ALWAYS_PUNISHED:
            return self._against_kicker(*ALWAYS_PUNISHED[facts.kicker_offence])
        if facts.kicker_first_to_rebound and not self._saved(ask):
            return self._against_kicker(*ALWAYS_PUNISHED[situations.KICKER_OFFENCE_PLAYED_AGAIN])
        if facts.kicker_offence:
            return self._kicker_slipped(ask)
        if facts.outside_agent == situations.OUTSIDE_AGENT_ON_ITS_WAY and not (
            self._scored(ask)
            and ask.judged(facts.going_in_anyway, "penalty_kick.going_in_anyway", "Was it going in anyway?")
        ):
            return self._outcome(decision.VERDICT_NO_OFFENCE, "An outside agent touched the ball. Retake.", self.retake)
        attacker = facts.team, facts.attacker.track
        if self._scored(ask):
            if self._encroached(ask, "attacker"):
                return self._offence("An attacker came in early, with impact. Retake.", self.retake, attacker)
            return self._no_offence(ask)
        if self._keeper_offended(ask) and (
            self._saved(ask)
            or ask.judged(facts.kicker_affected, "penalty_kick.kicker_affected", "Was the kicker plainly affected?")
        ):
            return self._against_keeper("The keeper offended. Retake.")
        if self._encroached(ask, "defender"):
            defender = self.defenders, facts.defender.track
            return self._offence("A defender came in early, with impact. Retake.", self.retake, defender)
        if self._encroached(ask, "attacker"):
            return self._offence("An attacker came in early, with impact.", self._free_kick(), attacker)
        return self._no_offence(ask)

    def _equally_serious(self, ask: Inquiry) -> bool:
        """Law 14.2: when both teams offend it is retaken, unless one offence is the more serious."""
        question = "Was the kicker's offence more serious than the defender's?"
        both = self.facts.HasField("defender") and self._encroached(ask, "defender")
        return both and not ask.judged(self.facts.kicker_more_serious, "penalty_kick.kicker_more_serious", question)

    def _keeper_offended(self, ask: Inquiry) -> bool:
        facts = self.facts
        if ask.judged_if_arising(facts, "penalty_kick.keeper_misbehaved", "Did the keeper offend?"):
            return True
        if facts.keeper_unseen:
            return ask.measured(None, "The keeper's feet cannot be measured against the goal line in this view.")
        return ask.beyond(
            facts.keeper_ahead_m, facts.error_m, "Both of the keeper's feet were off the line", decisive=True
        )

    def _encroached(self, ask: Inquiry, side: str) -> bool:
        given = side in {field.name for field, _ in self.facts.ListFields()}
        question = f"Did the {side} who came in early have an impact?"
        if self.facts.others_unseen and not given and not self.facts.shoot_out:
            return ask.measured(None, "Whether anyone came in early cannot be seen in this view.")
        return given and ask.judged(getattr(self.facts, side).impact, f"penalty_kick.{side}.impact", question)

    def _kicker_slipped(self, ask: Inquiry) -> Outcome:
        """An accidental double touch, or another breach that is not punished outright."""
        double_touch = self.facts.kicker_offence == situations.KICKER_OFFENCE_ACCIDENTAL_DOUBLE_TOUCH
        finding = "The kicker touched the ball twice by accident." if double_touch else "The kicker offended."
        kicker = self.facts.team, self.facts.track
        if self.edition == "2025/26":
            if not double_touch and self._keeper_offended(ask):
                return self._against_kicker("The kicker and the keeper both offended.", YELLOW)
        elif self._keeper_offended(ask) if not self._scored(ask) else self._keeper_plainly_offended():
            both = self._offence(f"{finding} The keeper offended too. Retake.", self.retake, kicker)
            if self._scored(ask):
                return both
            card = decision.Card(team=self.defenders, track=self.facts.keeper, sanction=self._keepers_card)
            booked = "The keeper is cautioned." if card.sanction == YELLOW else "The keeper is warned."
            return replace(both, sentence=f"{both.sentence} {booked}", other_cards=(card,))
        if not double_touch and self.facts.HasField("defender") and self._encroached(ask, "defender"):
            return self._offence(f"{finding} A defender came in early too. Retake.", self.retake, kicker)
        # Law 10.3: in a shoot-out a kicker who is penalised has missed, wherever the ball went.
        if (double_touch or not self.facts.shoot_out) and self._scored(ask):
            return self._offence(f"{finding} Retake.", self.retake, kicker)
        return self._against_kicker(finding, NO_CARD, cautioned_in_shoot_out=not double_touch)

    def _keeper_plainly_offended(self) -> bool:
        """When the kick goes in, the keeper's feet matter only in a shoot-out, where it would otherwise be a miss."""
        facts = self.facts
        off_line = not facts.keeper_unseen and facts.keeper_ahead_m > DEVIATIONS_95 * facts.error_m
        return facts.shoot_out and (off_line or facts.keeper_misbehaved.answer == situations.ANSWER_YES)

    @property
    def _keepers_card(self) -> Card:
        """Law 14.2: for any retake that the keeper's offence causes."""
        return YELLOW if self.facts.keeper_already_warned else decision.SANCTION_WARNING

    def _with_score(self, finding: str, scored: bool) -> str:
        facts = self.facts
        if not (facts.shoot_out and facts.team and facts.HasField("home_goals")):
            return finding
        home = facts.home_goals + (scored and facts.team == football.TEAM_HOME)
        away = facts.away_goals + (scored and facts.team == football.TEAM_AWAY)
        if home == away:
            return f"{finding} The shoot-out stands at {home}-{away}."
        leaders = self.say.team(football.TEAM_HOME if home > away else football.TEAM_AWAY)
        return f"{finding} The shoot-out stands at {max(home, away)}-{min(home, away)} to {leaders}."

    def _free_kick(self, direct: bool = False) -> decision.Restart | None:
        """None when the kick was the last act: in a shoot-out, or after time."""
        kind = football.RESTART_KIND_DIRECT_FREE_KICK if direct else football.RESTART_KIND_INDIRECT_FREE_KICK
        over = self.facts.shoot_out or self.facts.time_up
        return None if over else restarts.at(kind, self.defenders, self.retake.place, self.pitch)

    def _against_kicker(self, finding: str, card: Card, cautioned_in_shoot_out: bool = True) -> Outcome:
        facts = self.facts
        card = YELLOW if facts.shoot_out and cautioned_in_shoot_out else card
        restart = self._free_kick(direct=facts.kicker_offence == situations.KICKER_OFFENCE_PLAYED_AGAIN_BY_HAND)
        return self._offence(finding, restart, (facts.team, facts.track), card)

    def _against_keeper(self, finding: str) -> Outcome:
        return self._offence(finding, self.retake, (self.defenders, self.facts.keeper), self._keepers_card)

    def _no_offence(self, ask: Inquiry) -> Outcome:
        facts, verdict = self.facts, decision.VERDICT_NO_OFFENCE
        if facts.shoot_out or facts.time_up:
            scored = self._scored(ask)
            return self._outcome(
                verdict, self._with_score("Goal." if scored else "No goal: the kick is over.", scored), None
            )
        if self._scored(ask):
            return self._outcome(verdict, "Goal.", restarts.kick_off(self.defenders))
        if facts.outside_agent == situations.OUTSIDE_AGENT_ON_THE_REBOUND:
            place = facts.outside_agent_place if facts.HasField("outside_agent_place") else self.retake.place
            home_attacks = end_attacked(facts.team, facts.attacks) if facts.team else football.END_UNSPECIFIED
            dropped = restarts.dropped_ball(ask, facts.would_have_had_ball, home_attacks, place, self.pitch)
            return self._outcome(verdict, "An outside agent touched the rebound.", dropped)
        if facts.rebound_scored:
            return self._outcome(verdict, "Goal from the rebound.", restarts.kick_off(self.defenders))
        return self._outcome(verdict, "No goal and no offence. Play on.", None)

    def _outcome(self, verdict: decision.Verdict.ValueType, finding: str, restart: decision.Restart | None) -> Outcome:
        sentence = self.say.sentence(finding, restart) if restart else finding
        return Outcome(
            decision.KIND_PENALTY_KICK,
            verdict,
            "Law 14",
            sentence,
            restart,
            finding=finding,
            result=finding if self.facts.shoot_out else "",
        )

    def _offence(
        self, finding: str, restart: decision.Restart | None, offender: tuple[Team, str], card: Card = NO_CARD
    ) -> Outcome:
        sentence = (
            self.say.sentence(finding, restart, card)
            if restart
            else f"{finding} The kick is a miss. {words.sanction(card)}"
        )
        return Outcome(
            decision.KIND_PENALTY_KICK,
            decision.VERDICT_OFFENCE,
            "Law 14",
            sentence.strip(),
            restart,
            card,
            offender,
            finding,
        )
