"""Law 11: a position is frozen at a team-mate's touch, and becomes an offence only with involvement."""

import numpy as np

from touchline.services.decision import words
from touchline.services.decision.inquiry import Inquiry, Outcome
from touchline.services.decision.position import Position, position
from touchline.shared.pitch import opponents_of, towards
from touchline.v1 import decision_pb2 as decision
from touchline.v1 import football_pb2 as football
from touchline.v1.situation_pb2 import Body, Offside, Situation

# Law 11.3
EXEMPT_RESTARTS = {
    football.RESTART_KIND_GOAL_KICK: "goal kick",
    football.RESTART_KIND_THROW_IN: "throw-in",
    football.RESTART_KIND_CORNER_KICK: "corner kick",
}


class OffsideRule:
    def __init__(self, situation: Situation) -> None:
        self.pitch, self.facts = situation.pitch, situation.offside
        self.player = next(body for body in self.facts.bodies if body.track == self.facts.player)
        self.position = position(self.facts, self.player)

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
        if facts.keeper_unseen:
            made.assumed.append("The defending keeper was not seen, and is assumed to be behind the line.")

    def __call__(self, ask: Inquiry) -> Outcome:
        facts, found = self.facts, self.position
        if facts.passer == facts.player:
            return _no_offence("11.1", "No offside: the player collected their own pass.")
        if facts.from_restart in EXEMPT_RESTARTS:
            return _no_offence("11.3", f"No offside straight from a {EXEMPT_RESTARTS[facts.from_restart]}.")
        if not _in_offside_position(ask, facts, found):
            margin = words.metres(found.line.margin_m)
            return _no_offence("11.1", f"Onside by {margin}." if found.line.margin_m < 0 else "Onside: level.")
        for index, touch in enumerate(facts.opponent_touches):
            path, who = f"offside.opponent_touches.{index}", words.player(opponents_of(facts.team), touch.track)
            deliberate = ask.judged(
                touch.deliberate_play, f"{path}.deliberate_play", f"Did {who} play the ball deliberately?"
            )
            if deliberate and not ask.judged(touch.save, f"{path}.save", f"Was the touch by {who} a save?"):
                return _no_offence("11.2", "No offside: the ball came from an opponent's deliberate play.")
        who = words.player(facts.team, facts.player)
        if facts.involvement.without_touch and not ask.judged(
            facts.involvement.interfered, "offside.involvement.interfered", f"Did {who} interfere with an opponent?"
        ):
            return _no_offence("11.2", f"No offside: {who} took no part in play.")
        if facts.contested and not ask.measured(None, " ".join(facts.contested)):
            return _no_offence("11.2", "No offside.")
        restart = _free_kick(facts, self.player, self.pitch)
        sentence = f"Offside: {who} by {words.metres(found.line.margin_m)}. {words.restart(restart)}"
        return Outcome(decision.KIND_OFFSIDE, decision.VERDICT_OFFENCE, "Law 11.2", sentence, restart)


def _no_offence(law: str, sentence: str) -> Outcome:
    return Outcome(decision.KIND_OFFSIDE, decision.VERDICT_NO_OFFENCE, f"Law {law}", sentence)


def _in_offside_position(ask: Inquiry, facts: Offside, found: Position) -> bool:
    """Level is onside. Unseen opponents can only move the line towards goal, so they never upset "onside"."""
    beyond = True if found.low_m > 0 else False if found.high_m <= 0 else None
    close = f"The margin of {found.line.margin_m:+.2f} m could be anything from {found.low_m:+.2f} to {found.high_m:+.2f} m."
    unseen = f"{facts.opponents_unseen} opponent(s) out of view could have been level or behind."
    return ask.measured(beyond, close) and ask.measured(None if found.unseen_could_matter else True, unseen)


def _free_kick(facts: Offside, player: Body, pitch: football.Pitch) -> decision.Restart:
    """Law 11.4: where the player became involved, even in their own half, or on the nearest boundary line."""
    at = facts.involvement.place if facts.involvement.HasField("place") else player
    limits = np.array([pitch.length_m, pitch.width_m]) / 2
    x_m, y_m = np.clip((at.x_m, at.y_m), -limits, limits)
    return decision.Restart(
        kind=football.RESTART_KIND_INDIRECT_FREE_KICK,
        team=opponents_of(facts.team),
        place=football.Point(x_m=x_m, y_m=y_m),
    )
