"""Turns the incidents of one window into decisions, and every pass into a ruling."""

import math
from collections.abc import Callable, Iterator
from copy import copy
from dataclasses import dataclass, field

from touchline.services.coordinator.ball_out import crossings
from touchline.services.coordinator.handball import handballs
from touchline.services.coordinator.match import bookings, flow, naming, passes, restarts, revisions
from touchline.services.coordinator.offside import facts, interference
from touchline.services.coordinator.penalty import penalties, penalty_facts, shoot_outs
from touchline.services.coordinator.state import (
    ArmContact,
    CoordinatorState,
    Member,
    OpenDecision,
    PenaltyMoment,
    Roster,
)
from touchline.shared.archive import rulings
from touchline.shared.archive.events import Place, Stoppage, Touch
from touchline.shared.archive.seconds import Second
from touchline.shared.archive.windows import Archive
from touchline.shared.limits import SAME_ATTEMPT_S, TOLERATED_DOUBT, WINDOW_S
from touchline.v1 import decision_pb2 as decision
from touchline.v1 import football_pb2 as football
from touchline.v1.archive_pb2 import PassRuling
from touchline.v1.setup_pb2 import MatchSetup
from touchline.v1.situation_pb2 import Situation

Evaluate = Callable[[Situation], decision.Decision]

REVISABLE_S = 10.0


def ball_id(situation: Situation) -> str:
    return f"ball-{round(situation.time_s * 1000)}"


@dataclass
class Judge:
    setup: MatchSetup
    state: CoordinatorState
    archive: Archive
    evaluate: Evaluate
    now_s: float
    made: list[decision.Decision] = field(default_factory=list)
    ruled: list[PassRuling] = field(default_factory=list)
    """Only what differs from before, in both."""

    @property
    def roster(self) -> Roster:
        return self.state.roster

    def _decided(self, situation: Situation) -> decision.Decision:
        second = self.archive.second_at(min(situation.time_s, self.now_s - WINDOW_S / 2))
        naming.add_names(situation, self.setup, second, self.roster)
        earlier = (
            entry
            for entry in (*self.state.closed, *self.state.open)
            if entry.time_s < situation.time_s - SAME_ATTEMPT_S
        )
        carded = not (situation.HasField("offside") or situation.HasField("ball_out"))
        return self.evaluate(
            bookings.add_bookings(situation, (one for entry in earlier for one in entry.booked))
            if carded
            else situation
        )

    def _publish(self, incident: str, result: decision.Decision) -> None:
        self.made += revisions.publish(self.state, incident, result)

    def _withdraw(self, entry: OpenDecision) -> None:
        self._publish(entry.id, revisions.withdrawal(entry, self.setup.edition))

    def _rule(self, ruling: PassRuling) -> None:
        earlier = self.state.rulings.get(ruling.id)
        if earlier != ruling and (earlier or ruling.verdict):
            self.state.rulings[ruling.id] = ruling
            self.ruled.append(ruling)

    def _involvements(self, index: int) -> Iterator[passes.Pass]:
        touches, roster = self.state.touches, self.roster
        if move := passes.pass_ending_at(touches, index, roster):
            yield move
        if index and touches[index].time_s - touches[index - 1].time_s < passes.LONGEST_PASS_S:
            yield from interference.suspects(self.archive, touches[index - 1], touches[index], roster)

    def touch(self, index: int) -> None:
        self._offsides(self.state.touches[index].time_s, self._involvements(index))

    def _led_to_goal(self, move: passes.Pass) -> bool:
        return any(
            move.team == crossings.attackers(goal.ball_out)
            and crossings.attack_began_s(goal, self.state) < move.played.time_s < goal.time_s
            for goal in self.state.goals
        )

    def _offsides(self, time_s: float, moves: Iterator[passes.Pass]) -> None:
        """Decides everyone who became involved at that time, and withdraws what no longer applies."""
        incident, results = f"offside-{round(time_s * 1000)}", {}
        ruling = PassRuling(id=incident, received_s=round(time_s, 3))
        for move in moves:
            if self.setup.pitch.no_offside or passes.dead_between(
                self.state.flow.stoppages, move.played, move.received.time_s
            ):
                continue
            result = self._offside(move, PassRuling() if move.without_touch else ruling)
            if result is None or self.state.repeat:
                continue
            if move.without_touch:
                if result.margin_interval.high_m > 0:
                    results[f"{incident}-{move.received.track}"] = result
            elif result.margin_interval.high_m > -facts.REPORTED_WITHIN_M or self._led_to_goal(move):
                results[incident], ruling.has_decision = result, True
        if self.state.repeat and ruling.verdict:
            ruling.cause = f"A likely replay of {self.state.repeat.of_s:.1f} s. {ruling.cause}".strip()
        self._rule(ruling)
        for entry in self.state.open:
            if entry.id not in results and f"{entry.id}-".startswith(f"{incident}-"):
                self._withdraw(entry)
        for name, result in results.items():
            self._publish(name, result)

    def _offside(self, move: passes.Pass, ruling: PassRuling) -> decision.Decision | None:
        """Also fills in the ruling."""
        ruling.time_s, ruling.team = round(move.played.time_s, 3), move.team
        ruling.passer, ruling.receiver = move.played.track, move.received.track
        try:
            situation = facts.offside_situation(self.setup, self.archive, move, self.state)
        except facts.NotMeasuredError as error:
            ruling.verdict, ruling.cause = rulings.UNDETERMINED, str(error)
            return None
        if situation is None:
            return None
        result = self._decided(situation)
        rulings.ruled(ruling, result)
        return result

    def handball(self, moment: ArmContact) -> None:
        incident = f"handball-{round(moment.time_s * 1000)}"
        if situation := handballs.situation_of(self.setup, self.archive, self.state, moment):
            result = self._decided(situation)
            if handballs.is_incident(result):
                if result.restart.kind == football.RESTART_KIND_PENALTY_KICK:
                    self.state.awarded = OpenDecision(incident, time_s=result.time_s, team=result.restart.team)
                self._publish(incident, result)
                return
        for entry in self.state.open:
            if entry.id == incident:
                self._withdraw(entry)

    def find_penalty(self, second: Second) -> None:
        state = self.state
        if state.penalty and self.now_s - state.penalty.time_s > REVISABLE_S:
            state.penalty = None
        for moment in penalties.found_in(second, self.archive, self.setup.pitch, self.roster, state.touches):
            if (known := state.penalty) and moment.time_s - known.time_s < penalties.SAME_KICK_S:
                # The recogniser may be a window early. The touch, or its likelier guess, is the truer moment.
                if (moment.probability or math.inf) <= (known.probability or math.inf):
                    continue
                moment.id, moment.awarded_by = known.id, known.awarded_by
            elif state.awarded and state.awarded.team == self.roster.get(moment.track, Member()).team:
                moment.awarded_by = state.awarded.id
            moment.id = moment.id or f"penalty-{round(moment.time_s * 1000)}"
            state.penalty, state.awarded = moment, None

    def penalty(self, kick: PenaltyMoment) -> None:
        situation = penalty_facts.situation_of(self.setup, self.archive, self.state, kick, self.now_s)
        if is_shoot_out := situation.penalty_kick.shoot_out:
            shoot_outs.keep_score(self.state, situation, kick.id)
        self._publish(kick.id, result := self._decided(situation))
        if is_shoot_out and result.verdict == decision.VERDICT_OFFENCE:
            # After an offence the kick is a miss, or is taken again.
            self.state.shoot_out[kick.id].scored = False

    def ball_out(self, crossing: flow.Crossing) -> None:
        # A ball that runs on behind the line is seen to come at the goal again, which settles nothing.
        just_raised = any(abs(crossing.time_s - goal.time_s) < SAME_ATTEMPT_S for goal in self.state.goals)
        if just_raised and crossing.attempt and crossing.attempt.goal_chance < 1 - TOLERATED_DOUBT:
            return
        situation = crossings.ball_out_situation(self.setup, self.archive, self.state, crossing)
        self._end_penalty(situation)
        if any(0 < crossing.time_s - kick.time_s < REVISABLE_S for kick in self.state.shoot_out.values()):
            # The kick's own decision says what became of it, and no restart follows.
            return
        if self._decided(situation).kind == decision.KIND_GOAL:
            self.state.goals.append(copy(situation))
            self.state.last_goal_s = crossing.time_s
            self._check_build_up(crossing)
        crossings.add_build_up(situation, self.state)
        result = self._decided(situation)
        if result.verdict == decision.VERDICT_UNDETERMINED:
            self.state.unsettled = copy(result.situation)
        if result.verdict != decision.VERDICT_NO_OFFENCE:
            self._publish(ball_id(situation), result)

    def _end_penalty(self, crossed: Situation) -> None:
        kick = self.state.penalty
        if kick is None or kick.left_s is not None or not 0 < crossed.time_s - kick.time_s < penalty_facts.REBOUND_S:
            return
        kick.left_s = crossed.time_s
        # Only where the ball went counts here, not who may have offended before.
        crossed.ball_out.ClearField("scorers_offended")
        flight = self._decided(crossed)
        if flight.kind != decision.KIND_GOAL or flight.verdict == decision.VERDICT_CONFIRMED:
            kick.scored = flight.kind == decision.KIND_GOAL
        self.penalty(kick)

    def _check_build_up(self, crossing: flow.Crossing) -> None:
        """Every pass of the attack gets a decision, and so does anyone who stood in the keeper's way."""
        began_s = crossings.attack_began_s(self.state.goals[-1], self.state)
        attack = [index for index, touch in enumerate(self.state.touches) if began_s < touch.time_s < crossing.time_s]
        for index in attack:
            self.touch(index)
        ball = crossing.path[-1]
        goal = Touch(time_s=crossing.time_s, place=Place(ball.x_m, ball.y_m))
        if attack and crossing.time_s - (shot := self.state.touches[attack[-1]]).time_s < passes.LONGEST_PASS_S:
            self._offsides(crossing.time_s, interference.suspects(self.archive, shot, goal, self.roster))
        for moment in self.state.arm_contacts:
            if 0 < crossing.time_s - moment.time_s < passes.LONGEST_PASS_S and moment.goal_s is None:
                moment.goal_s = crossing.time_s
                moment.goal_end = football.END_RIGHT if goal.place.x_m > 0 else football.END_LEFT
                self.handball(moment)

    def revise_goals(self) -> None:
        """A goal rests on its build-up and on the ends."""
        for goal in self.state.goals:
            if self.state.home_attacks:
                goal.ball_out.home_attacks, goal.ball_out.ends_unknown = self.state.home_attacks, False
            crossings.add_build_up(goal, self.state)
            self._publish(ball_id(goal), result := self._decided(goal))
            if self.state.unsettled and self.state.unsettled.time_s == goal.time_s:
                self.state.unsettled = copy(result.situation)

    def settle(self, unsettled: Situation, stoppage: Stoppage) -> None:
        """After a cut, the restart that is seen need not be the next one. Only a kick-off is believed then."""
        is_next = self.state.play_s < unsettled.time_s
        if not is_next and stoppage.restart != football.RESTART_KIND_KICK_OFF:
            return
        if is_next and stoppage.start_s > unsettled.time_s + restarts.LIVELY_S:
            self.state.unsettled = None
            return
        crossings.settle(unsettled, stoppage, self.archive, self.roster)
        self._publish(ball_id(unsettled), self._decided(unsettled))
        for goal in self.state.goals:
            if goal.time_s == unsettled.time_s:
                goal.CopyFrom(unsettled)
        self.state.unsettled = None
