"""Law 12: a challenge that an official has marked. Whether it is a foul, and how bad, is always theirs to say."""

from typing import TypeAlias

from touchline.services.decision import restarts, words
from touchline.services.decision.inquiry import Inquiry, Outcome, record_margin
from touchline.shared.football.pitch import Team, opponents_of, other_end
from touchline.v1 import decision_pb2 as decision
from touchline.v1 import football_pb2 as football
from touchline.v1 import situation_pb2 as situations
from touchline.v1.decision_pb2 import SANCTION_RED_CARD as RED
from touchline.v1.decision_pb2 import SANCTION_UNSPECIFIED as NO_CARD
from touchline.v1.decision_pb2 import SANCTION_YELLOW_CARD as YELLOW

Card: TypeAlias = decision.Sanction.ValueType


class FoulRule:
    def __init__(self, situation: situations.Situation) -> None:
        self.say, self.situation, self.pitch, self.facts = (
            words.Wording(situation),
            situation,
            situation.pitch,
            situation.foul,
        )
        self.fouled, self.own_end = opponents_of(self.facts.team), other_end(self.facts.attacks)
        self.who = self.say.player(self.facts.team, self.facts.track)
        self.whom = self.say.player(self.fouled, self.facts.opponent, "player" if self.fouled else "opponent")

    def describe(self, made: decision.Decision) -> None:
        facts = self.facts
        made.team, made.track = facts.team, facts.track
        if facts.HasField("place"):
            made.measured.append(f"The challenge was at ({facts.place.x_m:.1f}, {facts.place.y_m:.1f}).")
        if self._placed:
            inside_m = restarts.inside_penalty_area_m(facts.place, self.own_end, self.pitch)
            record_margin(made, inside_m, facts.error_m)
            side = "inside" if inside_m > 0 else "outside"
            made.measured.append(f"That is {words.metres(inside_m)} {side} the player's own penalty area.")
        made.measured.extend(factor.text for factor in facts.factors)

    @property
    def _placed(self) -> bool:
        return bool(self.facts.team and self.facts.attacks and self.facts.HasField("place"))

    def seen(self) -> str:
        return f"{words.opening(self.who)} challenged {self.whom}."

    def __call__(self, ask: Inquiry) -> Outcome:
        facts = self.facts
        if ask.judged_if_arising(facts, "foul.pretended", f"Did {self.whom} pretend to have been fouled?"):
            return self._pretended()
        contact = ask.judged(facts.contact, "foul.contact", "Was there contact?")
        severity = self._severity(ask, contact)
        if severity is None:
            return Outcome(decision.KIND_FOUL, decision.VERDICT_NO_OFFENCE, "Law 12", "No foul. Play on.")
        finding = f"Foul by {self.who} on {self.whom}." if contact else f"Dangerous play or impeding by {self.who}."
        if self.situation.ball_dead:
            return self._offence(f"{finding} The ball was dead, so the restart stands.", None, severity)
        restart = self._restart(ask, contact)
        card = max(severity, self._tactical_card(ask, restart)) if severity != RED else RED
        if facts.sequel == situations.SEQUEL_ADVANTAGE_AND_GOAL:
            return self._offence(f"{finding} The goal stands.", restarts.kick_off(facts.team), card)
        if facts.sequel == situations.SEQUEL_ADVANTAGE_WITHOUT_GOAL:
            return self._offence(f"{finding} Advantage was played.", None, card)
        return self._offence(finding, restart, card)

    def _severity(self, ask: Inquiry, contact: bool) -> Card | None:
        """Law 12.1 and 12.2: the card that the challenge itself earns, or None if it was fair."""
        facts = self.facts
        if not contact:
            return (
                NO_CARD
                if ask.judged(facts.dangerous, "foul.dangerous", "Was it dangerous play, or impeding?")
                else None
            )
        worse = situations.ANSWER_YES in (
            facts.reckless.answer,
            facts.excessive_force.answer,
            facts.held_into_area.answer,
        )
        if not worse and not ask.judged(
            facts.careless, "foul.careless", "Was it careless, or was it holding or impeding?"
        ):
            return None
        not_reckless = facts.reckless.answer == situations.ANSWER_NO and not facts.excessive_force.answer
        if not not_reckless and ask.judged(
            facts.excessive_force, "foul.excessive_force", "Did it use excessive force?"
        ):
            return RED
        return YELLOW if ask.judged(facts.reckless, "foul.reckless", "Was it reckless?") else NO_CARD

    def _restart(self, ask: Inquiry, contact: bool) -> decision.Restart | None:
        facts = self.facts
        if not self._placed:
            return self._unplaced(ask)
        if not contact:
            return restarts.attacking_indirect(self.fouled, self.own_end, facts.place, self.pitch)
        if ask.judged_if_arising(facts, "foul.held_into_area", "Did holding go on into the penalty area?"):
            return restarts.penalty_kick(self.fouled, self.own_end, self.pitch)
        return restarts.for_foul(ask, self.fouled, self.own_end, facts.place, facts.error_m, self.pitch)

    def _unplaced(self, ask: Inquiry) -> decision.Restart:
        """Either could follow, so the restart is left open."""
        inside = ask.measured(None, "Where on the pitch it happened, or which goal the player defends, is not known.")
        kind = football.RESTART_KIND_PENALTY_KICK if inside else football.RESTART_KIND_DIRECT_FREE_KICK
        return decision.Restart(kind=kind, team=self.fouled)

    def _tactical_card(self, ask: Inquiry, restart: decision.Restart | None) -> Card:
        """Law 12.3. It is a step less after an advantage, a quick free kick, or a penalty for playing the ball."""
        facts = self.facts
        if facts.sequel == situations.SEQUEL_ADVANTAGE_AND_GOAL and self.situation.edition != "2025/26":
            return NO_CARD
        denied = ask.judged(facts.denied_goal, "foul.denied_goal", "Did it deny a goal or an obvious chance?")
        if not denied and not ask.judged(
            facts.stopped_promising_attack, "foul.stopped_promising_attack", "Did it stop a promising attack?"
        ):
            return NO_CARD
        is_penalty = restart is not None and restart.kind == football.RESTART_KIND_PENALTY_KICK
        lighter = bool(facts.sequel) or (
            is_penalty and ask.judged(facts.for_the_ball, "foul.for_the_ball", "Was it a challenge for the ball?")
        )
        if denied:
            return YELLOW if lighter else RED
        return NO_CARD if lighter else YELLOW

    def _pretended(self) -> Outcome:
        facts = self.facts
        restart = (
            restarts.attacking_indirect(facts.team, facts.attacks, facts.place, self.pitch)
            if self._placed
            else decision.Restart(kind=football.RESTART_KIND_INDIRECT_FREE_KICK, team=facts.team)
        )
        finding = f"No foul: {self.whom} pretended to have been fouled."
        return self._offence(finding, restart, YELLOW, (self.fouled, facts.opponent))

    def _offence(
        self, finding: str, restart: decision.Restart | None, card: Card, about: tuple[Team, str] | None = None
    ) -> Outcome:
        said, cautioned = finding, self.facts.opponent_already_cautioned if about else self.facts.already_cautioned
        if card == YELLOW and cautioned:
            said, card = f"{finding} It is their second caution.", RED
        sentence = " ".join(filter(None, (said, restart and self.say.restart(restart), words.sanction(card))))
        return Outcome(decision.KIND_FOUL, decision.VERDICT_OFFENCE, "Law 12", sentence, restart, card, about, finding)
