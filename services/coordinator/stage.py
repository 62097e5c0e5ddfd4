"""The coordinator stage: windows in, decisions out. Later knowledge of teams or ends makes new revisions."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from touchline.services.coordinator import crossings, facts, flow, interference, passes, revisions
from touchline.shared.archive import Archive
from touchline.v1 import decision_pb2 as decision
from touchline.v1 import football_pb2 as football
from touchline.v1.archive_pb2 import Stoppage, Touch, Window
from touchline.v1.pipeline_pb2 import CoordinatorState, Member
from touchline.v1.setup_pb2 import MatchSetup
from touchline.v1.situation_pb2 import Situation

Evaluate = Callable[[Situation], decision.Decision]

REVISABLE_S = 10.0
REMEMBERED_S = REVISABLE_S + 2 * passes.LONGEST_PASS_S


def step(
    setup: MatchSetup, state: CoordinatorState, window: Window, archive: Archive, evaluate: Evaluate
) -> list[decision.Decision]:
    """Updates `state`, and archives the window. Doing it twice from the same state does no harm."""
    now_s = window.span.end_s
    if window.period != state.period:
        state.CopyFrom(CoordinatorState(period=window.period))
    if window.after_cut:
        for field in ("touches", "flow", "unsettled"):
            state.ClearField(field)
    revise_from_s = now_s - REVISABLE_S if _learn(state, window) else now_s
    del state.touches[: sum(touch.time_s < now_s - REMEMBERED_S for touch in state.touches)]
    for index, entry in reversed(list(enumerate(state.open))):
        if entry.time_s < now_s - REMEMBERED_S and not (
            state.HasField("unsettled") and entry.id == _ball_id(state.unsettled)
        ):
            del state.open[index]
    del state.flow.stoppages[:-4]
    first_new, before = len(state.touches), [stoppage.SerializeToString() for stoppage in state.flow.stoppages]
    state.touches.extend(window.touches)
    crossed = list(flow.follow(state.flow, window, setup.pitch))
    window.stoppages.extend(stoppage for stoppage in state.flow.stoppages if stoppage.SerializeToString() not in before)
    archive.put(window)

    # A stoppage is only recognised some time after it began.
    revise_from_s = min([revise_from_s, *(s.start_s for s in window.stoppages if not s.HasField("end_s"))])
    judge, made = _Judge(setup, state, archive, evaluate), []
    for index, touch in enumerate(state.touches):
        if index >= first_new or touch.time_s > revise_from_s:
            made += judge.offsides(touch.time_s, judge.involvements(index))
    for stoppage in window.stoppages:
        if state.HasField("unsettled") and stoppage.HasField("end_s"):
            made += judge.settle(stoppage)
    for crossing in crossed:
        made += judge.ball_out(crossing)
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

    def ball_out(self, crossing: flow.Crossing) -> list[decision.Decision]:
        result, made = self.evaluate(crossings.ball_out_situation(self.setup, self.archive, self.state, crossing)), []
        shots = [touch for touch in self.state.touches if 0 < crossing.time_s - touch.time_s < passes.LONGEST_PASS_S]
        if result.kind == decision.KIND_GOAL and shots:
            goal = Touch(
                time_s=crossing.time_s, place=football.Point(x_m=crossing.path[-1, 1], y_m=crossing.path[-1, 2])
            )
            made = self.offsides(crossing.time_s, interference.suspects(self.archive, shots[-1], goal, self.roster))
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
