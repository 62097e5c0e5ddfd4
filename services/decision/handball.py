"""Law 12: the three ways in which a handball is an offence, the keeper's own rules, and the cards."""

from typing import TypeAlias

from touchline.services.decision import restarts, words
from touchline.services.decision.inquiry import Inquiry, Outcome
from touchline.shared.football.pitch import opponents_of, other_end
from touchline.v1 import decision_pb2 as decision
from touchline.v1 import football_pb2 as football
from touchline.v1 import situation_pb2 as situations
from touchline.v1.decision_pb2 import SANCTION_RED_CARD as RED
from touchline.v1.decision_pb2 import SANCTION_UNSPECIFIED as NO_CARD
from touchline.v1.decision_pb2 import SANCTION_YELLOW_CARD as YELLOW

Card: TypeAlias = decision.Sanction.ValueType

LONGEST_HOLD_S = 8.0
"""Law 12's limit on a keeper who controls the ball with the hands."""
OWN_TEAM_SCORED = (
    situations.SEQUEL_STRAIGHT_INTO_OPPONENTS_GOAL,
    situations.SEQUEL_SAME_PLAYER_SCORED,
    situations.SEQUEL_TEAM_MATE_SCORED,
    situations.SEQUEL_OPPONENTS_OWN_GOAL,
)
OPPONENTS_SCORED = (situations.SEQUEL_INTO_OWN_GOAL, situations.SEQUEL_ADVANTAGE_AND_GOAL)
PLAY_WENT_ON = (situations.SEQUEL_ADVANTAGE_WITHOUT_GOAL, situations.SEQUEL_QUICK_FREE_KICK)


class HandballRule:
    def __init__(self, situation: situations.Situation) -> None:
        self.say = words.Wording(situation)
        self.situation, self.pitch, self.facts = situation, situation.pitch, situation.handball
        self.who = self.say.player(self.facts.team, self.facts.track)
        self.opponents, self.own_end = opponents_of(self.facts.team), other_end(self.facts.attacks)
        part = football.BodyPart.Name(self.facts.part).removeprefix("BODY_PART_").lower() if self.facts.part else "body"
        self.limb = self.facts.limb or part
        self.placed = bool(self.facts.team and self.facts.attacks and self.facts.HasField("place"))

    def describe(self, made: decision.Decision) -> None:
        facts = self.facts
        made.team, made.track = facts.team, facts.track
        where = f" at ({facts.place.x_m:.1f}, {facts.place.y_m:.1f})" if facts.HasField("place") else ""
        made.measured.append(f"The ball met the {self.limb} of {self.who}{where}.")
        made.measured.extend(factor.text for factor in facts.factors)

    def seen(self) -> str:
        return f"The ball met the {self.limb} of {self.who}."

    def __call__(self, ask: Inquiry) -> Outcome:
        facts = self.facts
        if self.situation.ball_dead:
            return Outcome(
                decision.KIND_HANDBALL, decision.VERDICT_NO_OFFENCE, "Law 12", "No handball: the ball was not in play."
            )
        on_arm = facts.part == football.BODY_PART_ARM if facts.part else None
        if not ask.decisive(on_arm, "Whether the ball met the arm, below the armpit's lower edge, is not known."):
            return self._no_offence(f"No handball: the ball met the {self.limb}, not the arm.")
        if ask.judged_if_arising(
            facts, "handball.allowed", "Was it a throw-in, a dead ball, or a keeper in their own area?"
        ):
            return self._no_offence("No handball: the player was allowed to handle the ball.")
        scored_directly = facts.sequel == situations.SEQUEL_STRAIGHT_INTO_OPPONENTS_GOAL
        if facts.role == football.ROLE_KEEPER and self._in_own_area(ask):
            return self._keepers_goal() if scored_directly else self._keeper(ask)
        deliberate = ask.judged(facts.deliberate, "handball.deliberate", "Was it deliberate?")
        if deliberate or ask.judged(
            facts.unnatural, "handball.unnatural", "Did the arm make the body unnaturally bigger?"
        ):
            return self._handled(ask, deliberate)
        if scored_directly or (
            facts.sequel == situations.SEQUEL_SAME_PLAYER_SCORED
            and ask.judged(facts.scored_at_once, "handball.scored_at_once", "Did they score at once?")
        ):
            return self._goal_off_arm(NO_CARD)
        return self._no_offence("No handball: it was accidental, and the arm was in a natural place.")

    def _in_own_area(self, ask: Inquiry) -> bool:
        if not self.placed:
            return ask.measured(None, "Where on the pitch it happened, or which goal the player defends, is not known.")
        return restarts.in_penalty_area(ask, self.facts.place, self.facts.error_m, self.own_end, self.pitch)

    def _keepers_goal(self) -> Outcome:
        """Law 10.1: no goal, and no offence either, since the keeper was allowed to handle the ball."""
        restart = restarts.goal_kick(self.opponents, self.facts.attacks, self.pitch)
        sentence = self.say.sentence("No goal: the ball went straight in from the keeper's hand or arm.", restart)
        return Outcome(decision.KIND_HANDBALL, decision.VERDICT_NO_OFFENCE, "Law 10.1", sentence, restart)

    def _goal_off_arm(self, card: Card) -> Outcome:
        restart = restarts.at(football.RESTART_KIND_DIRECT_FREE_KICK, self.opponents, self.facts.place, self.pitch)
        return self._offence(f"No goal: the ball came off the arm of {self.who}.", restart, card)

    def _handled(self, ask: Inquiry, deliberate: bool) -> Outcome:
        facts, by = self.facts, f"by {self.who}" + f", with the {self.limb}" * bool(self.facts.limb)
        # The finding names only a route that was answered, not one that is being supposed.
        meant = facts.deliberate.answer == situations.ANSWER_YES
        finding = f"Deliberate handball {by}." if meant else f"Handball {by}: the arm made the body unnaturally bigger."
        if facts.sequel in OPPONENTS_SCORED:
            # Since 2026/27 there is no card when the goal is scored after all.
            carded = self.situation.edition == "2025/26" and deliberate
            carded = carded and (facts.sequel == situations.SEQUEL_INTO_OWN_GOAL or self._denied_goal(ask))
            return self._offence(
                f"{finding} The goal stands.", restarts.kick_off(facts.team), YELLOW if carded else NO_CARD
            )
        restart = restarts.at(football.RESTART_KIND_DIRECT_FREE_KICK, self.opponents, facts.place, self.pitch)
        if self._in_own_area(ask):
            restart = restarts.penalty_kick(self.opponents, self.own_end, self.pitch)
        if facts.sequel in OWN_TEAM_SCORED:
            to_score = deliberate and facts.sequel in OWN_TEAM_SCORED[:2]
            return self._offence(f"No goal. {finding}", restart, YELLOW if to_score else NO_CARD)
        if deliberate and ask.judged_if_arising(facts, "handball.tried_to_score", "Was it an attempt to score?"):
            return self._offence(finding, restart, YELLOW)
        if facts.sequel in PLAY_WENT_ON:
            advantage = facts.sequel == situations.SEQUEL_ADVANTAGE_WITHOUT_GOAL
            return self._offence(finding, None if advantage else restart, YELLOW if self._denied_goal(ask) else NO_CARD)
        lighter = not deliberate and restart.kind == football.RESTART_KIND_PENALTY_KICK
        return self._offence(finding, restart, self._card(ask, lighter))

    def _denied_goal(self, ask: Inquiry) -> bool:
        return ask.judged(self.facts.denied_goal, "handball.denied_goal", "Did it deny a goal or an obvious chance?")

    def _card(self, ask: Inquiry, lighter: bool) -> Card:
        """Law 12.3. A penalty kick for a handball that was not deliberate earns one step less."""
        if self._denied_goal(ask):
            return YELLOW if lighter else RED
        path, question = "handball.stopped_promising_attack", "Did it stop a promising attack?"
        return YELLOW if not lighter and ask.judged(self.facts.stopped_promising_attack, path, question) else NO_CARD

    def _keeper(self, ask: Inquiry) -> Outcome:
        """Law 12.2: in their own area a keeper gives away an indirect free kick at most, never a penalty."""
        facts, received = self.facts, self.facts.keeper_received
        indirect = restarts.attacking_indirect(self.opponents, self.own_end, facts.place, self.pitch)
        if received == situations.KEEPER_RECEIVED_OWN_RESTART:
            return self._offence("The keeper touched the ball twice.", indirect, self._card(ask, lighter=False), "12.2")
        if received == situations.KEEPER_RECEIVED_AFTER_RELEASING_IT:
            return self._offence("The keeper handled the ball again after releasing it.", indirect, NO_CARD, "12.2")
        from_team_mate = received == situations.KEEPER_RECEIVED_TEAM_MATES_THROW_IN or (
            received == situations.KEEPER_RECEIVED_TEAM_MATES_KICK
            and ask.judged(facts.meant_for_keeper, "handball.meant_for_keeper", "Was the kick meant for the keeper?")
        )
        if from_team_mate and not ask.judged_if_arising(
            facts, "handball.tried_to_clear", "Had the keeper tried to clear it?"
        ):
            return self._offence("The keeper handled a team-mate's pass.", indirect, NO_CARD, "12.2")
        if facts.held_s > LONGEST_HOLD_S:
            corner = restarts.corner(self.opponents, self.own_end, facts.place.y_m, self.pitch)
            return self._offence(f"The keeper held the ball for {facts.held_s:.1f} s.", corner, NO_CARD, "12.3")
        return self._no_offence("No handball: the keeper was in their own area.")

    def _offence(self, finding: str, restart: decision.Restart | None, card: Card, law: str = "12.1") -> Outcome:
        sentence = self.say.sentence(finding, restart, card)
        if card == YELLOW and self.facts.already_cautioned:
            sentence, card = self.say.sentence(f"{finding} It is their second caution.", restart, RED), RED
        return Outcome(
            decision.KIND_HANDBALL, decision.VERDICT_OFFENCE, f"Law {law}", sentence, restart, card, finding=finding
        )

    def _no_offence(self, finding: str) -> Outcome:
        restart = None
        if self.facts.sequel in OWN_TEAM_SCORED + OPPONENTS_SCORED:
            conceded = self.opponents if self.facts.sequel in OWN_TEAM_SCORED else self.facts.team
            finding, restart = f"{finding} The goal stands.", restarts.kick_off(conceded)
        sentence = self.say.sentence(finding, restart)
        return Outcome(decision.KIND_HANDBALL, decision.VERDICT_NO_OFFENCE, "Law 12.1", sentence, restart)
