"""Law 11: a position is frozen at a team-mate's touch, and becomes an offence only with involvement."""

from touchline.services.decision import restarts, words
from touchline.services.decision.inquiry import Inquiry, Outcome
from touchline.services.decision.position import Position, position
from touchline.shared.football.pitch import EXEMPT_RESTARTS, opponents_of, towards
from touchline.v1 import decision_pb2 as decision
from touchline.v1 import football_pb2 as football
from touchline.v1.situation_pb2 import Offside, Situation

WIDEST_CLOSE_CALL_M = 3.0
"""A wider interval says that the view was poor, not that the call was close."""


class OffsideRule:
    def __init__(self, situation: Situation) -> None:
        self.pitch, self.facts, self.ball_dead = situation.pitch, situation.offside, situation.ball_dead
        self.player = next(body for body in self.facts.bodies if body.track == self.facts.player)
        self.position = position(self.facts, self.player, self.pitch)

    def describe(self, made: decision.Decision) -> None:
        """Fills in what was measured, which is the same whatever the verdict."""
        facts, found, direction = self.facts, self.position, towards(self.facts.attacks)
        made.team, made.track, made.margin_m = facts.team, facts.player, round(found.line.margin_m, 3)
        made.margin_interval.low_m, made.margin_interval.high_m = round(found.low_m, 3), round(found.high_m, 3)
        made.offside_line.player_x_m = round(direction * found.front_m, 3)
        made.offside_line.line_x_m = round(direction * (found.front_m - found.line.margin_m), 3)
        made.offside_line.track = found.line.track
        setter = found.line.name + (f" (player {found.line.track})" if found.line.track else "")
        made.measured.append(
            f"At the touch by {words.player(facts.team, facts.passer)}, {words.player(facts.team, facts.player)} was "
            f"{words.metres(found.line.margin_m)} {'beyond' if found.line.margin_m > 0 else 'short of'} {setter}; "
            f"95% interval {found.low_m:+.2f} to {found.high_m:+.2f} m."
        )
        if facts.involvement.time_s and not facts.involvement.without_touch:
            made.measured.append(f"They touched the ball at {facts.involvement.time_s:.2f} s.")
        for body in facts.bodies:
            if body.left_on_purpose and body.team == opponents_of(facts.team):
                made.other_cards.add(team=body.team, track=body.track, sanction=decision.SANCTION_YELLOW_CARD)
        if facts.keeper_unseen:
            made.assumed.append("The defending keeper was not seen, and is assumed to be behind the line.")

    def __call__(self, ask: Inquiry) -> Outcome:
        facts, found = self.facts, self.position
        if self.ball_dead:
            return _no_offence("11.2", "No offside: the ball was not in play.")
        if facts.passer == facts.player:
            return _no_offence("11.1", "No offside: the player collected their own pass.")
        if facts.from_restart in EXEMPT_RESTARTS:
            return _no_offence("11.3", f"No offside straight from a {EXEMPT_RESTARTS[facts.from_restart]}.")
        if not _in_offside_position(ask, facts, found):
            if facts.offside_if and ask.measured(None, " ".join(facts.offside_if)):
                return Outcome(decision.KIND_OFFSIDE, decision.VERDICT_OFFENCE, "Law 11.2", "Offside.")
            margin = words.metres(found.line.margin_m)
            return _no_offence("11.1", f"Onside by {margin}." if found.line.margin_m < 0 else "Onside: level.")
        return self._ended_by_opponent(ask) or self._involvement(ask)

    def _ended_by_opponent(self, ask: Inquiry) -> Outcome | None:
        """Law 11.2: deliberate play ends the freeze. A deflection does not, and nor does a save of any kind."""
        facts = self.facts
        for index, touch in enumerate(facts.opponent_touches):
            if 0 < facts.involvement.time_s < touch.time_s:
                break
            path, who = f"offside.opponent_touches.{index}", words.player(opponents_of(facts.team), touch.track)
            handled = ask.judged_if_arising(touch, f"{path}.handball", f"Did {who} handle the ball deliberately?")
            played = handled or ask.judged(
                touch.deliberate_play, f"{path}.deliberate_play", f"Did {who} play the ball deliberately?"
            )
            if not played or ask.judged(touch.save, f"{path}.save", f"Was the touch by {who} a save?"):
                continue
            if handled:
                return self._foul(ask, f"No offside: handball by {who}.", touch.place)
            return _no_offence("11.2", "No offside: the ball came from an opponent's deliberate play.")
        return None

    def _involvement(self, ask: Inquiry) -> Outcome:
        facts, involvement, path = self.facts, self.facts.involvement, "offside.involvement"
        who, defenders = words.player(facts.team, facts.player), opponents_of(facts.team)
        place = (
            involvement.place
            if involvement.HasField("place")
            else football.Point(x_m=self.player.x_m, y_m=self.player.y_m)
        )
        if ask.judged_if_arising(involvement, f"{path}.fouled_first", f"Was {who} fouled before going for the ball?"):
            return self._foul(ask, f"No offside: {who} was fouled first.", place)
        if ask.judged_if_arising(involvement, f"{path}.moved_to_block", f"Did {who} move to block an opponent?"):
            restart = restarts.at(football.RESTART_KIND_DIRECT_FREE_KICK, defenders, place, self.pitch)
            sentence = f"A foul by {who}, for blocking, rather than offside. {words.restart(restart)}"
            return Outcome(decision.KIND_OFFSIDE, decision.VERDICT_OFFENCE, "Law 12.1", sentence, restart)
        question = f"Did {who} interfere with an opponent?"
        if involvement.without_touch and not ask.judged(involvement.interfered, f"{path}.interfered", question):
            return _no_offence("11.2", f"No offside: {who} took no part in play.")
        if facts.contested and not ask.measured(None, " ".join(facts.contested)):
            return _no_offence("11.2", "No offside.")
        # Law 11.4: where the player became involved, even in their own half.
        restart = restarts.at(football.RESTART_KIND_INDIRECT_FREE_KICK, defenders, place, self.pitch)
        sentence = f"Offside: {who} by {self._margin()}. {words.restart(restart)}"
        return Outcome(decision.KIND_OFFSIDE, decision.VERDICT_OFFENCE, "Law 11.2", sentence, restart)

    def _margin(self) -> str:
        if teamless := self.position.teamless:
            return f"at least {words.metres(teamless.margin_m)}, since player {teamless.track} has no team"
        return words.metres(self.position.line.margin_m)

    def _foul(self, ask: Inquiry, sentence: str, place: football.Point) -> Outcome:
        restart = restarts.for_foul(ask, self.facts.team, self.facts.attacks, place, 0.0, self.pitch)
        sentence = f"{sentence} {words.restart(restart)}"
        return Outcome(decision.KIND_OFFSIDE, decision.VERDICT_NO_OFFENCE, "Law 11.2", sentence, restart)


def _no_offence(law: str, sentence: str) -> Outcome:
    return Outcome(decision.KIND_OFFSIDE, decision.VERDICT_NO_OFFENCE, f"Law {law}", sentence)


def _in_offside_position(ask: Inquiry, facts: Offside, found: Position) -> bool:
    """Level is onside. Unseen opponents can only move the line towards goal, so they never upset "onside"."""
    beyond = True if found.low_m > 0 else False if found.high_m <= 0 else None
    close = f"The margin of {found.line.margin_m:+.2f} m could be from {found.low_m:+.2f} to {found.high_m:+.2f} m."
    if found.teamless:
        close = f"Player {found.teamless.track} has no team, and as an opponent would set the line. {close}"
    elif found.high_m - found.low_m < WIDEST_CLOSE_CALL_M:
        close = f"{close} Too close to call."
    unseen = f"{facts.opponents_unseen} opponent(s) out of view could have been level or behind."
    return ask.measured(beyond, close) and ask.measured(None if found.unseen_could_matter else True, unseen)
