"""The coordinator stage: windows in, decisions out.

Each window is archived as it was observed, and then judged. What is learnt within seconds revises decisions as the
match goes on. When it ends, the same judging runs again over the archive with hindsight.
"""

from dataclasses import replace

from touchline.services.coordinator import record
from touchline.services.coordinator.ball_out.crossings import may_settle
from touchline.services.coordinator.handball import handballs
from touchline.services.coordinator.match import facing, flow, passes, replays, revisions
from touchline.services.coordinator.match.judge import REVISABLE_S, Evaluate, Judge, ball_id
from touchline.services.coordinator.penalty import penalty_facts
from touchline.services.coordinator.state import CoordinatorState, Member
from touchline.shared.archive.events import Stoppage
from touchline.shared.archive.failures import log_failure, mark_gap
from touchline.shared.archive.seconds import Second
from touchline.shared.archive.windows import Archive
from touchline.shared.platform.outages import is_outage
from touchline.v1 import football_pb2 as football
from touchline.v1.archive_pb2 import PassRuling, PassRulings
from touchline.v1.decision_pb2 import Decision
from touchline.v1.pipeline_pb2 import Scene
from touchline.v1.setup_pb2 import MatchSetup

REMEMBERED_S = REVISABLE_S + 2 * passes.LONGEST_PASS_S
KICK_OFF_WITHIN_S = 180.0
"""After a goal, with its celebration and its review."""
STOPPAGES_KEPT = 4


def step(
    setup: MatchSetup, state: CoordinatorState, scene: Scene, archive: Archive, evaluate: Evaluate
) -> list[Decision]:
    """Updates `state`, and archives the window. Doing it twice from the same state does no harm."""
    window = scene.window
    made, rulings = _judged_or_gap(setup, state, Second.of(window), archive, evaluate, scene)
    if window.last and setup.cameras and _hindsight_differs(archive, known := archive.with_hindsight(setup)):
        decisions, rulings = judge_archive(setup, known, evaluate)
        made += revisions.reconcile(state, decisions, setup.edition)
    if rulings.rulings or rulings.replays or rulings.complete:
        archive.put_rulings(window.index, rulings)
    return made


def judge_archive(setup: MatchSetup, archive: Archive, evaluate: Evaluate) -> tuple[list[Decision], PassRulings]:
    """The last word on each incident and each pass: a pure function of the archive's windows and the set-up."""
    state, decisions, whole = CoordinatorState(), dict[str, Decision](), PassRulings(complete=True)
    latest: dict[str, PassRuling] = {}
    for second in archive.seconds():
        made, rulings = _judged_or_gap(setup, state, second, archive, evaluate)
        decisions |= {one.id: one for one in made}
        latest |= {ruling.id: ruling for ruling in rulings.rulings}
        whole.replays.extend(rulings.replays)
    whole.rulings.extend(latest.values())
    return [one for one in decisions.values() if not one.withdrawn], whole


def _judged_or_gap(
    setup: MatchSetup,
    state: CoordinatorState,
    second: Second,
    archive: Archive,
    evaluate: Evaluate,
    scene: Scene | None = None,
) -> tuple[list[Decision], PassRulings]:
    """A window that comes in a scene is new, and is archived. After an error, judging begins afresh."""
    judge = Judge(second.setup_of(setup), state, archive, evaluate, second.span.end_s)
    try:
        if second.after_cut and state.penalty and (before := archive.second(second.index - 1)):
            # Television often cuts away before the ball has come to rest.
            replace(judge, setup=before.setup_of(setup), now_s=second.span.start_s).penalty(state.penalty)
        _begin(state, second, archive)
        crossed, stoppages = _follow_play(judge.setup, state, second)
        if scene:
            second = _completed(setup, state, scene, replace(second, stoppages=stoppages))
            archive.put(scene.window, second)
        return ([], PassRulings()) if second.is_interval else _judged(judge, second, crossed, stoppages)
    except Exception as error:
        if is_outage(error):
            raise
        log_failure("Judging", error)
        if scene:
            mark_gap(scene.window, "Judging", error)
            archive.put(scene.window)
    state.forget(second.period, state.open, state.closed)
    return judge.made, PassRulings(rulings=judge.ruled)


def _hindsight_differs(observed: Archive, known: Archive) -> bool:
    return any(one != other for one, other in zip(observed.windows(), known.windows(), strict=True))


def _begin(state: CoordinatorState, second: Second, archive: Archive) -> None:
    """Forgets what can no longer bear on this window."""
    if second.period != state.period:
        state.forget(second.period, [], state.closed + state.open)
    if second.after_cut:
        state.forget_shot()
        replays.follow_cut(state, second, archive)
    now_s, since_s = second.span.end_s, second.span.end_s - REMEMBERED_S
    if state.unsettled and state.unsettled.time_s < now_s - KICK_OFF_WITHIN_S:
        state.unsettled = None
    state.touches = [touch for touch in state.touches if touch.time_s >= since_s]
    state.arm_contacts = [moment for moment in state.arm_contacts if moment.time_s >= since_s]
    state.rulings = {name: ruling for name, ruling in state.rulings.items() if ruling.time_s >= since_s}
    state.goals = [goal for goal in state.goals if goal.time_s >= now_s - REVISABLE_S]
    for index, entry in reversed(list(enumerate(state.open))):
        if entry.time_s < since_s and not (state.unsettled and entry.id == ball_id(state.unsettled)):
            state.closed.append(state.open.pop(index))
    del state.flow.stoppages[:-STOPPAGES_KEPT]


def _follow_play(
    setup: MatchSetup, state: CoordinatorState, second: Second
) -> tuple[list[flow.Crossing], list[Stoppage]]:
    """Each time that the ball left the pitch in the window, and the stoppages that began or ended in it."""
    before = list(state.flow.stoppages)
    crossed = list(flow.follow(state.flow, second, setup.pitch))
    return crossed, [stoppage for stoppage in state.flow.stoppages if stoppage not in before]


def _completed(setup: MatchSetup, state: CoordinatorState, scene: Scene, second: Second) -> Second:
    """Adds to a new window what only the coordinator can know, since it alone has every branch's answer."""
    facings = facing.fused(setup, second, record.bearings_in(scene), state.facings)
    state.facings = {track: one.belief for track, one in facings.items()}
    second = replace(second, touches=handballs.refined(second.touches, second.looks))
    record.put_facings(scene.window, facings)
    record.put_events(scene.window, second)
    return second


def _judged(
    judge: Judge, second: Second, crossed: list[flow.Crossing], stoppages: list[Stoppage]
) -> tuple[list[Decision], PassRulings]:
    state, now_s, first_new = judge.state, second.span.end_s, len(judge.state.touches)
    learnt = _learn(state, second)
    # A stoppage is only recognised some time after it began.
    began_s = [stoppage.start_s for stoppage in stoppages if not stoppage.is_over]
    revise_from_s = min([now_s - REVISABLE_S if learnt else now_s, *began_s])
    state.touches += second.touches
    if judge.setup.cameras:
        replays.watch(state, second, state.touches[first_new:])
    for index, touch in enumerate(state.touches):
        if index >= first_new or touch.time_s > revise_from_s:
            judge.touch(index)
    rulings = PassRulings()
    if state.repeat:
        rulings.replays.append(second.span.message())
    else:
        _other_incidents(judge, second, crossed, stoppages, revise_from_s)
    if learnt or judge.made:
        judge.revise_goals()
    rulings.rulings.extend(judge.ruled)
    return judge.made, rulings


def _other_incidents(
    judge: Judge, second: Second, crossed: list[flow.Crossing], stoppages: list[Stoppage], revise_from_s: float
) -> None:
    state = judge.state
    handballs.note_contacts(state, second)
    for moment in state.arm_contacts:
        if moment.window == second.index or moment.time_s > revise_from_s:
            judge.handball(moment)
    judge.find_penalty(second)
    for stoppage in (stoppage for stoppage in stoppages if stoppage.is_over):
        is_penalty = stoppage.restart == football.RESTART_KIND_PENALTY_KICK
        if state.awarded and not is_penalty and stoppage.start_s > state.awarded.time_s + 1:
            state.awarded = None
        if state.unsettled and may_settle(judge.setup, state.unsettled, stoppage):
            judge.settle(state.unsettled, stoppage)
    for crossing in crossed:
        judge.ball_out(crossing)
    if kick := state.penalty:
        since_flight_s = second.span.end_s - kick.time_s - penalty_facts.FLIGHT_S
        if second.is_last or 0 <= since_flight_s < penalty_facts.REBOUND_S:
            judge.penalty(kick)


def _learn(state: CoordinatorState, second: Second) -> bool:
    """Takes in the window's teams, roles and ends. True if they differ from what was believed."""
    changed, now_s = second.home_attacks != state.home_attacks, second.span.end_s
    for track in second.people:
        member = Member(track.id, track.team, track.role, track.doubtful, track.number, now_s)
        before, state.roster[track.id] = state.roster.get(track.id, member), member
        changed |= (before.team, before.role, before.doubtful) != (member.team, member.role, member.doubtful)
    state.roster = {track: one for track, one in state.roster.items() if one.seen_s >= now_s - REMEMBERED_S}
    # Ends that were known and now are not have been swapped or lost, and earlier decisions stand.
    lost = bool(state.home_attacks) and not second.home_attacks
    state.home_attacks = second.home_attacks
    return changed and not lost
