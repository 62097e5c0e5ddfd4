"""Laws 9 and 10: whether the whole ball crossed a line, and what follows."""

import numpy as np

from touchline.services.decision import restarts, words
from touchline.services.decision.inquiry import DEVIATIONS_95, Inquiry, Outcome, record_margin
from touchline.shared.football import pitch as law_1
from touchline.shared.football.formats import sizes_of
from touchline.shared.football.pitch import ENDS_UNKNOWN, Team, opponents_of
from touchline.v1 import decision_pb2 as decision
from touchline.v1 import football_pb2 as football
from touchline.v1.situation_pb2 import Situation

NO_DIRECT_GOAL = (
    football.RESTART_KIND_THROW_IN,
    football.RESTART_KIND_INDIRECT_FREE_KICK,
    football.RESTART_KIND_DROPPED_BALL,
)


class BallOutRule:
    def __init__(self, situation: Situation) -> None:
        self.say = words.Wording(situation)
        self.pitch, self.facts, self.ball_dead = situation.pitch, situation.ball_out, situation.ball_dead
        path = np.array([(point.x_m, point.y_m, point.z_m) for point in self.facts.path])
        over_m = law_1.outside_m(self.pitch, path) - law_1.BALL_RADIUS_M
        self.margin_m = float(over_m.max())
        # A ball that curls back is out from where it first crossed.
        first = int(np.argmax(over_m > 0)) if self.margin_m > 0 else int(over_m.argmax())
        crossing = path[first]
        if first and over_m[first] > 0:
            crossing = crossing + (path[first - 1] - crossing) * over_m[first] / (over_m[first] - over_m[first - 1])
        self.crossing = football.Point(x_m=crossing[0], y_m=crossing[1], z_m=crossing[2])
        self.end = football.END_RIGHT if crossing[0] > 0 else football.END_LEFT

    def describe(self, made: decision.Decision) -> None:
        made.team, made.track = self.facts.last_touch_team, self.facts.last_touch_track
        record_margin(made, self.margin_m, self.facts.error_m)
        state = "wholly over the line by" if self.margin_m > 0 else "short of being wholly over the line by"
        where = f"({self.crossing.x_m:.1f}, {self.crossing.y_m:.1f})"
        made.measured.append(f"The ball was {state} {words.metres(self.margin_m)}, at {where}.")
        if made.team:
            made.measured.append(f"The last touch was by {self.say.player(made.team, made.track)}.")

    def seen(self) -> str:
        if abs(self.crossing.y_m) - self.pitch.width_m / 2 > abs(self.crossing.x_m) - self.pitch.length_m / 2:
            return "The ball reached the touchline."
        at_goal = abs(self.crossing.y_m) < sizes_of(self.pitch).goal_width_m / 2 + DEVIATIONS_95 * self.facts.error_m
        return "The ball came at the goal." if at_goal else "The ball reached the goal line."

    def __call__(self, ask: Inquiry) -> Outcome:
        facts, pitch = self.facts, self.pitch
        if self.ball_dead:
            return _in_play("The ball was already dead: the restart that was due stands.")
        if not self._crossed(ask):
            return self._dropped_ball(ask) or _in_play("The ball stayed in play.")
        past_goal_line_m = abs(self.crossing.x_m) - pitch.length_m / 2 - (abs(self.crossing.y_m) - pitch.width_m / 2)
        if not ask.beyond(past_goal_line_m, facts.error_m, "The ball left on the goal-line side of the corner"):
            throwers = opponents_of(self._last_touch(ask))
            return self._out("15", restarts.at(football.RESTART_KIND_THROW_IN, throwers, self.crossing, pitch))
        if not self._between_posts_and_bar(ask):
            return self._over_goal_line(self._attackers(ask), self._last_touch(ask), "The ball was out.")
        return self._dropped_ball(ask) or self._in_goal(ask)

    def _crossed(self, ask: Inquiry) -> bool:
        too_close = abs(self.margin_m) < DEVIATIONS_95 * self.facts.error_m
        if too_close and self.facts.HasField("crossed"):
            return ask.judged(self.facts.crossed, "ball_out.crossed", "Did the whole ball cross the line?")
        return ask.beyond(self.margin_m, self.facts.error_m, "The whole ball was over the line", decisive=True)

    def _attackers(self, ask: Inquiry) -> Team:
        """Of the goal at the end where the ball left."""
        known = None if self.facts.ends_unknown else self.facts.home_attacks == self.end
        return football.TEAM_HOME if ask.measured(known, ENDS_UNKNOWN) else football.TEAM_AWAY

    def _last_touch(self, ask: Inquiry) -> Team:
        known = self.facts.last_touch_team == football.TEAM_HOME if self.facts.last_touch_team else None
        home = ask.measured(known, "The ball was out, but who touched it last is not known.", "Who touched it last?")
        return football.TEAM_HOME if home else football.TEAM_AWAY

    def _between_posts_and_bar(self, ask: Inquiry) -> bool:
        facts = self.facts
        sizes = sizes_of(self.pitch)
        post_m, bar_m = sizes.goal_width_m / 2 - abs(self.crossing.y_m), sizes.goal_height_m - self.crossing.z_m
        nearest_m = min(post_m, 0.0 if facts.height_unknown else bar_m)
        if abs(nearest_m) <= DEVIATIONS_95 * facts.error_m and facts.HasField("inside_frame"):
            return ask.judged(facts.inside_frame, "ball_out.inside_frame", "Did it pass inside the goal's frame?")
        if not ask.beyond(post_m, facts.error_m, "The ball was inside the post", decisive=True):
            return False
        if facts.height_unknown:
            return ask.measured(None, "The ball's height is not known, so it may have gone over the bar.")
        return ask.beyond(bar_m, facts.error_m, "The ball was under the bar", decisive=True)

    def _dropped_ball(self, ask: Inquiry) -> Outcome | None:
        facts, question = self.facts, "Did the ball's hitting the official change the play?"
        if facts.HasField("off_official") and ask.judged(
            facts.official_changed_play, "ball_out.official_changed_play", question
        ):
            team = facts.would_have_had_ball or facts.last_touch_team
            restart = restarts.dropped_ball(ask, team, facts.home_attacks, facts.off_official, self.pitch)
            return self._out("9.1", restart, "The ball hit a match official.")
        return None

    def _over_goal_line(self, attackers: Team, last: Team, finding: str) -> Outcome:
        if last == attackers:
            return self._out("16", restarts.goal_kick(opponents_of(last), self.end, self.pitch), finding)
        return self._out("17", restarts.corner(attackers, self.end, self.crossing.y_m, self.pitch), finding)

    def _in_goal(self, ask: Inquiry) -> Outcome:
        facts, attackers = self.facts, self._attackers(ask)
        if facts.from_restart or facts.thrown_by_keeper:
            last = self._last_touch(ask)
            if last == attackers and (facts.from_restart in NO_DIRECT_GOAL or facts.thrown_by_keeper):
                return self._over_goal_line(attackers, last, "No goal: it cannot be scored directly from there.")
            if last != attackers and facts.from_restart:
                return self._over_goal_line(
                    attackers, last, "No goal: a team cannot score against itself from its own restart."
                )
        scorers = attackers, facts.last_touch_track if facts.last_touch_team == attackers else ""
        scorers = (football.TEAM_UNSPECIFIED, "") if facts.ends_unknown else scorers
        if ask.judged_if_arising(facts, "ball_out.scorers_offended", "Was there an offence in the build-up?"):
            sentence = "No goal: the scoring team offended first, and that offence's restart stands."
            return Outcome(decision.KIND_GOAL, decision.VERDICT_OFFENCE, "Law 10.1", sentence, about=scorers)
        restart = restarts.kick_off(opponents_of(attackers))
        sentence = self.say.sentence(f"Goal for {self.say.team(attackers)}.", restart)
        return Outcome(
            decision.KIND_GOAL,
            decision.VERDICT_CONFIRMED,
            "Law 10.1",
            sentence,
            restart,
            about=scorers,
            finding="Goal.",
        )

    def _out(self, law: str, restart: decision.Restart, finding: str = "The ball was out.") -> Outcome:
        sentence = self.say.sentence(finding, restart)
        return Outcome(decision.KIND_OUT_OF_PLAY, decision.VERDICT_CONFIRMED, f"Law {law}", sentence, restart)


def _in_play(sentence: str) -> Outcome:
    return Outcome(decision.KIND_OUT_OF_PLAY, decision.VERDICT_NO_OFFENCE, "Law 9.2", sentence)
