"""Law 11: a position is frozen at a team-mate's touch, and becomes an offence only with involvement."""

from collections.abc import Sequence
from dataclasses import replace

from touchline.services.decision import restarts, words
from touchline.services.decision.inquiry import Inquiry, Outcome
from touchline.services.decision.position import position
from touchline.shared.football.pitch import ENDS_UNKNOWN, EXEMPT_RESTARTS, opponents_of, towards
from touchline.v1 import decision_pb2 as decision
from touchline.v1 import football_pb2 as football
from touchline.v1.situation_pb2 import Judgement, OpponentTouch, Situation

WIDEST_CLOSE_CALL_M = 2.0
"""A wider interval says that the view was poor, not that the call was close."""


class OffsideRule:
    def __init__(self, situation: Situation) -> None:
        self.say = words.Wording(situation)
        self.pitch, self.facts, self.ball_dead = situation.pitch, situation.offside, situation.ball_dead
        self.player = next(body for body in self.facts.bodies if body.track == self.facts.player)
        self.who = self.say.player(self.facts.team, self.facts.player, "attacker")
        self.position = position(self.facts, self.player, self.pitch)

    def describe(self, made: decision.Decision) -> None:
        """Fills in what was measured, which is the same whatever the verdict."""
        facts, found, direction = self.facts, self.position, towards(self.facts.attacks)
        made.team, made.track, made.margin_m = facts.team, facts.player, round(found.line.margin_m, 3)
        made.margin_interval.low_m, made.margin_interval.high_m = round(found.low_m, 3), round(found.high_m, 3)
        made.offside_line.player_x_m = round(direction * found.front_m, 3)
        made.offside_line.line_x_m = round(direction * (found.front_m - found.line.margin_m), 3)
        made.offside_line.track = found.line.track
        moment = (
            "At that moment"
            if facts.position_only
            else f"At the touch by {self.say.player(facts.team, facts.passer, 'passer')}"
        )
        made.measured.append(
            f"{moment}, {self.who} was "
            f"{words.metres(found.line.margin_m)} {'beyond' if found.line.margin_m > 0 else 'short of'} "
            f"{found.line.name}; 95% interval {found.low_m:+.2f} to {found.high_m:+.2f} m."
        )
        if facts.involvement.time_s and not (facts.involvement.without_touch or facts.position_only):
            made.measured.append(f"They touched the ball at {facts.involvement.time_s:.2f} s.")
        for body in facts.bodies:
            if body.left_on_purpose and body.team == opponents_of(facts.team):
                made.other_cards.add(team=body.team, track=body.track, sanction=decision.SANCTION_YELLOW_CARD)
        if facts.keeper_unseen:
            made.assumed.append("The defending keeper was not seen, and is assumed to be behind the line.")

    @property
    def _line(self) -> str:
        """With the keeper behind them, the second-last opponent is what everyone calls the last defender."""
        line, direction = self.position.line, towards(self.facts.attacks)
        keepers = [
            body for body in self.facts.bodies if body.role == football.ROLE_KEEPER and body.team != self.facts.team
        ]
        line_m = self.position.front_m - line.margin_m
        keeper_is_last = self.facts.keeper_unseen or any(
            body.track != line.track and direction * body.x_m > line_m for body in keepers
        )
        return "the last defender" if line.track and keeper_is_last else line.name

    def _standing(self) -> str:
        """Such as "Benfica 9 was 0.8 m beyond the last defender"."""
        found = self.position
        if found.teamless and found.teamless.margin_m > 0:
            margin = f"at least {words.metres(found.teamless.margin_m)} beyond {self._line}"
            return f"{self.who} was {margin}, even if {self._teamless}, who has no team, is an opponent"
        if found.teamless and found.line.margin_m > 0:
            return f"{self.who} was onside if {self._teamless}, who has no team, is an opponent"
        if found.low_m <= 0 <= found.high_m and self._is_close:
            within_m = max(-found.low_m, found.high_m)
            return f"{self.who} was level with {self._line}" + (
                f", to within {words.metres(within_m)}" if within_m else ""
            )
        about = "about " if found.low_m <= 0 < found.high_m else ""
        side = "beyond" if found.line.margin_m > 0 else "behind"
        return f"{self.who} was {about}{words.metres(found.line.margin_m)} {side} {self._line}"

    @property
    def _is_close(self) -> bool:
        return self.position.high_m - self.position.low_m < WIDEST_CLOSE_CALL_M and not self.position.teamless

    def seen(self) -> str:
        return f"{words.opening(self._standing())}."

    def __call__(self, ask: Inquiry) -> Outcome:
        facts = self.facts
        if self.pitch.no_offside:
            return _no_offence("11", "No offside: this game is played without it.")
        if self.ball_dead:
            return _no_offence("11.2", "No offside: the ball was not in play.")
        if facts.passer == facts.player:
            return _no_offence("11.1", "No offside: the player collected their own pass.")
        if facts.from_restart in EXEMPT_RESTARTS:
            return _no_offence("11.3", f"No offside straight from a {EXEMPT_RESTARTS[facts.from_restart]}.")
        if self._in_offside_position(ask):
            return self._ended_by_opponent(ask) or self._involvement(ask)
        if facts.offside_if and not self._as_shown(ask, facts.offside_if) and ask.measured(None, facts.offside_if[0]):
            return Outcome(decision.KIND_OFFSIDE, decision.VERDICT_OFFENCE, "Law 11.2", "Offside.")
        if self.position.high_m > 0 or self.position.line.margin_m > 0:
            return _no_offence("11.1", f"Onside: an opponent out of view kept {self.who} on.")
        return _no_offence("11.1", f"Onside: {self._standing()}.")

    def _in_offside_position(self, ask: Inquiry) -> bool:
        """Level is onside. Unseen opponents can only move the line towards goal, so they never upset "onside"."""
        found, path = self.position, "offside.unseen_was_level"
        beyond = True if found.low_m > 0 else False if found.high_m <= 0 else None
        cause = f"The margin of {found.line.margin_m:+.2f} m could be from {found.low_m:+.2f} to {found.high_m:+.2f} m."
        brief = "Too close to call." if self._is_close else "This view cannot settle it."
        if found.teamless:
            cause = f"{words.opening(self._teamless)} has no team, and as an opponent would set the line. {cause}"
            brief = "Which team are they on?"
        elif self._is_close:
            cause = f"{cause} Too close to call."
        if not ask.decisive(beyond, cause, brief):
            return False
        unseen = Judgement(
            reason=f"{self.facts.opponents_unseen} opponent(s) out of view could have been level or behind."
        )
        unseen.MergeFrom(self.facts.unseen_was_level)
        return not (
            found.unseen_could_matter and ask.judged(unseen, path, "Was a defender out of view level or behind?")
        )

    @property
    def _teamless(self) -> str:
        track = self.position.teamless.track if self.position.teamless else ""
        return self.say.player(football.TEAM_UNSPECIFIED, track, "deeper player")

    def _as_shown(self, ask: Inquiry, doubts: Sequence[str]) -> bool:
        judgement = Judgement(reason=" ".join(doubts))
        judgement.MergeFrom(self.facts.pass_as_shown)
        return ask.judged(
            judgement, "offside.pass_as_shown", "Did the pass go straight from a team-mate to this player?"
        )

    def _ended_by_opponent(self, ask: Inquiry) -> Outcome | None:
        """Law 11.2: deliberate play ends the freeze. A deflection does not, and nor does a save."""
        facts = self.facts
        for index, touch in enumerate(facts.opponent_touches):
            if 0 < facts.involvement.time_s < touch.time_s:
                break
            path, who = (
                f"offside.opponent_touches.{index}",
                self.say.player(opponents_of(facts.team), touch.track, "defender"),
            )
            handled = ask.judged_if_arising(touch, f"{path}.handball", f"Did {who} handle the ball deliberately?")
            if handled and not self._is_keeper_at_home(ask, touch):
                return self._handled(ask, touch, path, who)
            played = handled or ask.judged(
                touch.deliberate_play, f"{path}.deliberate_play", f"Did {who} play the ball deliberately?"
            )
            if played and not ask.judged(touch.save, f"{path}.save", f"Was the touch by {who} a save?"):
                return _no_offence("11.2", "No offside: the ball came from an opponent's deliberate play.")
        return None

    def _is_keeper_at_home(self, ask: Inquiry, touch: OpponentTouch) -> bool:
        is_keeper = any(body.track == touch.track and body.role == football.ROLE_KEEPER for body in self.facts.bodies)
        return is_keeper and restarts.in_penalty_area(ask, touch.place, 0, self.facts.attacks, self.pitch)

    def _handled(self, ask: Inquiry, touch: OpponentTouch, path: str, who: str) -> Outcome:
        """Only a keeper saves with the hands. Anyone else who stops a goal that way is sent off (Law 12.3)."""
        finding = f"No offside: handball by {who}."
        outcome = replace(self._foul(ask, finding, touch.place), finding=finding)
        if not ask.judged(touch.save, f"{path}.save", f"Did {who} stop a ball that was going in?"):
            return outcome
        card = decision.Card(team=opponents_of(self.facts.team), track=touch.track, sanction=decision.SANCTION_RED_CARD)
        return replace(outcome, sentence=f"{outcome.sentence} Red card.", other_cards=(card,))

    def _involvement(self, ask: Inquiry) -> Outcome:
        facts, involvement, path = self.facts, self.facts.involvement, "offside.involvement"
        place = (
            involvement.place
            if involvement.HasField("place")
            else football.Point(x_m=self.player.x_m, y_m=self.player.y_m)
        )
        if ask.judged_if_arising(
            involvement, f"{path}.fouled_first", f"Was {self.who} fouled before going for the ball?"
        ):
            return self._foul(ask, f"No offside: {self.who} was fouled first.", place)
        if ask.judged_if_arising(involvement, f"{path}.moved_to_block", f"Did {self.who} move to block an opponent?"):
            contact = ask.judged_if_arising(involvement, f"{path}.block_made_contact", "Was there contact?")
            kind = football.RESTART_KIND_DIRECT_FREE_KICK if contact else football.RESTART_KIND_INDIRECT_FREE_KICK
            return self._offence(
                f"A foul by {self.who}, for blocking, rather than offside.", kind, place, "12.1" if contact else "12.2"
            )
        if involvement.without_touch and not ask.judged(
            involvement.interfered, f"{path}.interfered", "Did they interfere with an opponent?"
        ):
            return _no_offence("11.2", f"No offside: {self.who} took no part in play.")
        if ENDS_UNKNOWN in facts.contested and not ask.decisive(None, ENDS_UNKNOWN, "Which goal were they attacking?"):
            return _no_offence("11.2", "No offside.")
        if (contested := [doubt for doubt in facts.contested if doubt != ENDS_UNKNOWN]) and not self._as_shown(
            ask, contested
        ):
            return _no_offence("11.2", "No offside: the pass was not as it seemed.")
        if facts.position_only:
            sentence = f"Offside position: {self._standing()}. Only the position is judged."
            return Outcome(decision.KIND_OFFSIDE, decision.VERDICT_OFFENCE, "Law 11.1", sentence)
        # Law 11.4: where the player became involved, even in their own half.
        return self._offence(f"Offside: {self._standing()}.", football.RESTART_KIND_INDIRECT_FREE_KICK, place, "11.2")

    def _offence(self, finding: str, kind: football.RestartKind.ValueType, place: football.Point, law: str) -> Outcome:
        restart = restarts.at(kind, opponents_of(self.facts.team), place, self.pitch)
        return Outcome(
            decision.KIND_OFFSIDE, decision.VERDICT_OFFENCE, f"Law {law}", self.say.sentence(finding, restart), restart
        )

    def _foul(self, ask: Inquiry, finding: str, place: football.Point) -> Outcome:
        restart = restarts.for_foul(ask, self.facts.team, self.facts.attacks, place, 0.0, self.pitch)
        return Outcome(
            decision.KIND_OFFSIDE, decision.VERDICT_NO_OFFENCE, "Law 11.2", self.say.sentence(finding, restart), restart
        )


def _no_offence(law: str, sentence: str) -> Outcome:
    return Outcome(decision.KIND_OFFSIDE, decision.VERDICT_NO_OFFENCE, f"Law {law}", sentence)
