"""The coordinator stage: windows in, decisions out. Later knowledge of teams or ends makes new revisions."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from touchline.services.coordinator.ball_out import crossings
from touchline.services.coordinator.handball import handballs
from touchline.services.coordinator.match import facing, flow, passes, revisions
from touchline.services.coordinator.offside import facts, interference
from touchline.services.coordinator.penalty import penalties, penalty_facts
from touchline.shared.archive.windows import Archive
from touchline.v1 import decision_pb2 as decision
from touchline.v1 import football_pb2 as football
from touchline.v1.archive_pb2 import Stoppage, Touch, Window
from touchline.v1.pipeline_pb2 import ArmContact, CoordinatorState, Member, OpenDecision, Scene
from touchline.v1.setup_pb2 import MatchSetup
from touchline.v1.situation_pb2 import Situation

Evaluate = Callable[[Situation], decision.Decision]

REVISABLE_S = 10.0
REMEMBERED_S = REVISABLE_S + 2 * passes.LONGEST_PASS_S


def step(
    setup: MatchSetup, state: CoordinatorState, scene: Scene, archive: Archive, evaluate: Evaluate
) -> list[decision.Decision]:
    """Updates `state`, and archives the window. Doing it twice from the same state does no harm."""
    window, now_s = scene.window, scene.window.span.end_s
    if window.period != state.period:
        state.CopyFrom(CoordinatorState(period=window.period))
    if window.after_cut:
        for field in ("touches", "flow", "unsettled", "facings", "arm_contacts", "penalty"):
            state.ClearField(field)
    revise_from_s = now_s - REVISABLE_S if _learn(state, window) else now_s
    del state.touches[: sum(touch.time_s < now_s - REMEMBERED_S for touch in state.touches)]
    for index, entry in reversed(list(enumerate(state.open))):
        if entry.time_s < now_s - REMEMBERED_S and not (
            state.HasField("unsettled") and entry.id == _ball_id(state.unsettled)
        ):
            del state.open[index]
    del state.flow.stoppages[:-4]
    del state.arm_contacts[: sum(moment.time_s < now_s - REMEMBERED_S for moment in state.arm_contacts)]
    handballs.note_contacts(state, window)
    handballs.refine_touches(window)
    facing.fuse(setup, state, scene)
    first_new, before = len(state.touches), [stoppage.SerializeToString() for stoppage in state.flow.stoppages]
    state.touches.extend(window.touches)
    crossed = list(flow.follow(state.flow, window, setup.pitch))
    window.stoppages.extend(stoppage for stoppage in state.flow.stoppages if stoppage.SerializeToString() not in before)
    archive.put(window)

    # A stoppage is only recognised some time after it began.
    revise_from_s = min([revise_from_s, *(s.start_s for s in window.stoppages if not s.HasField("end_s"))])
    judge, made = _Judge(setup, state, archive, evaluate, now_s), []
    for index, touch in enumerate(state.touches):
        if index >= first_new or touch.time_s > revise_from_s:
            made += judge.offsides(touch.time_s, judge.involvements(index))
    for moment in state.arm_contacts:
        if moment.window == window.index or moment.time_s > revise_from_s:
            made += judge.handball(moment)
    judge.find_penalty(window)
    for stoppage in window.stoppages:
        if (
            stoppage.HasField("end_s")
            and stoppage.restart != football.RESTART_KIND_PENALTY_KICK
            and stoppage.start_s > state.awarded.time_s + 1
        ):
            state.ClearField("awarded")
        if state.HasField("unsettled") and stoppage.HasField("end_s"):
            made += judge.settle(stoppage)
    for crossing in crossed:
        made += judge.ball_out(crossing)
    if state.HasField("penalty") and (
        window.last or 0 <= now_s - state.penalty.time_s - penalty_facts.FLIGHT_S < penalty_facts.REBOUND_S
    ):
        made += judge.penalty()
    return made


def _ball_id(situation: Situation) -> str:
    return f"ball-{round(situation.time_s * 1000)}"


def _learn(state: CoordinatorState, window: Window) -> bool:
    """Takes in the window's teams, roles and ends. True if they differ from what was believed."""
    roster, changed = {member.track: member for member in state.roster}, window.home_attacks != state.home_attacks
    for track in window.people:
        member = roster.get(track.id) or state.roster.add(track=track.id, team=track.team, role=track.role)
        changed |= (member.team, member.role) != (track.team, track.role)
        member.team, member.role, member.seen_s = track.team, track.role, window.span.end_s
    for index in reversed(range(len(state.roster))):
        if state.roster[index].seen_s < window.span.end_s - REMEMBERED_S:
            del state.roster[index]
    # Ends that were known and now are not have been swapped or lost, and earlier decisions stand.
    lost = bool(state.home_attacks) and not window.home_attacks
    state.home_attacks = window.home_attacks
    return changed and not lost


@dataclass
class _Judge:
    setup: MatchSetup
    state: CoordinatorState
    archive: Archive
    evaluate: Evaluate
    now_s: float

    @property
    def roster(self) -> dict[str, Member]:
        return {member.track: member for member in self.state.roster}

    def involvements(self, index: int) -> Iterator[passes.Pass]:
        touches, roster = self.state.touches, self.roster
        if move := passes.pass_ending_at(touches, index, roster):
            yield move
        if index and touches[index].time_s - touches[index - 1].time_s < passes.LONGEST_PASS_S:
            yield from interference.suspects(self.archive, touches[index - 1], touches[index], roster)

    def offsides(self, time_s: float, moves: Iterator[passes.Pass]) -> list[decision.Decision]:
        """Decides everyone who became involved at that time, and withdraws what no longer applies."""
        incident, results = f"offside-{round(time_s * 1000)}", {}
        for move in moves:
            if passes.dead_between(self.state.flow.stoppages, move.played, move.received.time_s):
                continue
            if situation := facts.offside_situation(self.setup, self.archive, move, self.state):
                result = self.evaluate(situation)
                if result.margin_interval.high_m > (0 if move.without_touch else -facts.REPORTED_WITHIN_M):
                    results[f"{incident}-{move.received.track}" if move.without_touch else incident] = result
        for entry in self.state.open:
            if entry.id not in results and f"{entry.id}-".startswith(f"{incident}-"):
                results[entry.id] = revisions.withdrawal(entry, self.setup.edition)
        return [made for name, result in results.items() for made in revisions.publish(self.state, name, result)]

    def handball(self, moment: ArmContact) -> list[decision.Decision]:
        incident = f"handball-{round(moment.time_s * 1000)}"
        if situation := handballs.situation_of(self.setup, self.archive, self.state, moment):
            result = self.evaluate(situation)
            # That a keeper may or may not have used a hand in their own area is no news.
            if situation.handball.part or result.verdict != decision.VERDICT_NO_OFFENCE:
                if result.restart.kind == football.RESTART_KIND_PENALTY_KICK:
                    self.state.awarded.CopyFrom(
                        OpenDecision(id=incident, time_s=result.time_s, team=result.restart.team)
                    )
                return revisions.publish(self.state, incident, result)
        earlier = [revisions.withdrawal(entry, self.setup.edition) for entry in self.state.open if entry.id == incident]
        return [made for result in earlier for made in revisions.publish(self.state, incident, result)]

    def find_penalty(self, window: Window) -> None:
        state = self.state
        if state.HasField("penalty") and self.now_s - state.penalty.time_s > REVISABLE_S:
            state.ClearField("penalty")
        for moment in penalties.found_in(window, self.archive, self.setup.pitch, self.roster, list(state.touches)):
            if state.HasField("penalty") and moment.time_s - state.penalty.time_s < penalties.SAME_KICK_S:
                # The recogniser may be a window early. The touch, or its likelier guess, is the truer moment.
                if not state.penalty.HasField("probability") or (
                    moment.HasField("probability") and moment.probability <= state.penalty.probability
                ):
                    continue
                moment.id, moment.awarded_by = state.penalty.id, state.penalty.awarded_by
            elif state.awarded.team == self.roster.get(moment.track, Member()).team:
                moment.awarded_by = state.awarded.id
            moment.id = moment.id or f"penalty-{round(moment.time_s * 1000)}"
            state.penalty.CopyFrom(moment)
            state.ClearField("awarded")

    def penalty(self) -> list[decision.Decision]:
        result = self.evaluate(
            penalty_facts.situation_of(self.setup, self.archive, self.state, self.state.penalty, self.now_s)
        )
        return revisions.publish(self.state, self.state.penalty.id, result)

    def ball_out(self, crossing: flow.Crossing) -> list[decision.Decision]:
        result, made = self.evaluate(crossings.ball_out_situation(self.setup, self.archive, self.state, crossing)), []
        shots = [touch for touch in self.state.touches if 0 < crossing.time_s - touch.time_s < passes.LONGEST_PASS_S]
        kick = self.state.penalty
        if (
            self.state.HasField("penalty")
            and 0 < crossing.time_s - kick.time_s < penalty_facts.REBOUND_S
            and not kick.HasField("left_s")
        ):
            kick.left_s = crossing.time_s
            # Only where the ball went counts here, not who may have offended before.
            result.situation.ball_out.ClearField("scorers_offended")
            flight = self.evaluate(result.situation)
            if flight.kind != decision.KIND_GOAL or flight.verdict == decision.VERDICT_CONFIRMED:
                kick.scored = flight.kind == decision.KIND_GOAL
            made += self.penalty()
            result = self.evaluate(crossings.ball_out_situation(self.setup, self.archive, self.state, crossing))
        if result.kind == decision.KIND_GOAL and shots:
            goal = Touch(
                time_s=crossing.time_s, place=football.Point(x_m=crossing.path[-1, 1], y_m=crossing.path[-1, 2])
            )
            made += self.offsides(crossing.time_s, interference.suspects(self.archive, shots[-1], goal, self.roster))
            for moment in self.state.arm_contacts:
                if 0 < crossing.time_s - moment.time_s < passes.LONGEST_PASS_S and not moment.HasField("goal_s"):
                    moment.goal_s = crossing.time_s
                    moment.goal_end = football.END_RIGHT if goal.place.x_m > 0 else football.END_LEFT
                    made += self.handball(moment)
            result = self.evaluate(crossings.ball_out_situation(self.setup, self.archive, self.state, crossing))
        if result.verdict == decision.VERDICT_NO_OFFENCE:
            return made
        if result.verdict == decision.VERDICT_UNDETERMINED:
            self.state.unsettled.CopyFrom(result.situation)
        return made + revisions.publish(self.state, _ball_id(result.situation), result)

    def settle(self, stoppage: Stoppage) -> list[decision.Decision]:
        crossings.settle(self.state.unsettled, stoppage, self.archive, self.roster)
        result = self.evaluate(self.state.unsettled)
        self.state.ClearField("unsettled")
        return revisions.publish(self.state, _ball_id(result.situation), result)
