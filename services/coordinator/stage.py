"""The coordinator stage: windows in, decisions out. Later knowledge of teams or ends makes new revisions."""

import hashlib
from collections.abc import Callable

from touchline.services.coordinator import facts, passes
from touchline.shared.archive import Archive
from touchline.shared.limits import FORMAT_VERSION
from touchline.v1 import decision_pb2 as decision
from touchline.v1.archive_pb2 import Window
from touchline.v1.pipeline_pb2 import CoordinatorState, Member, OpenDecision
from touchline.v1.setup_pb2 import MatchSetup
from touchline.v1.situation_pb2 import Situation

Evaluate = Callable[[Situation], decision.Decision]

# A player who cannot have been within this distance of offside gets no decision.
REPORTED_WITHIN_M = 2.0
REVISABLE_S = 10.0


def step(
    setup: MatchSetup, state: CoordinatorState, window: Window, archive: Archive, evaluate: Evaluate
) -> list[decision.Decision]:
    """Updates `state`, and archives the window. Doing it twice from the same state does no harm."""
    archive.put(window)
    now_s = window.span.end_s
    if window.period != state.period:
        state.CopyFrom(CoordinatorState(period=window.period))
    learnt = _learn(state, window)
    del state.touches[: sum(touch.time_s < now_s - REVISABLE_S - passes.LONGEST_PASS_S for touch in state.touches)]
    del state.open[: sum(entry.time_s < now_s - REVISABLE_S - 2 * passes.LONGEST_PASS_S for entry in state.open)]
    first_new = len(state.touches)
    state.touches.extend(window.touches)
    roster, made = {member.track: member for member in state.roster}, []
    for index, touch in enumerate(state.touches):
        if index < first_new and not (learnt and touch.time_s > now_s - REVISABLE_S):
            continue
        situation = None
        if move := passes.pass_ending_at(state.touches, index, roster):
            situation = facts.offside_situation(setup, archive, move, roster, state.home_attacks)
        result = evaluate(situation) if situation else None
        if result and result.margin_interval.high_m < -REPORTED_WITHIN_M:
            result = None
        made += _publish(setup, state, f"offside-{round(touch.time_s * 1000)}", result)
    return made


def _learn(state: CoordinatorState, window: Window) -> bool:
    """Takes in the window's teams, roles and ends. True if they differ from what was believed."""
    roster = {
        m.track: m for m in state.roster if m.seen_s > window.span.end_s - REVISABLE_S - 2 * passes.LONGEST_PASS_S
    }
    changed = False
    for track in window.people:
        before = roster.get(track.id)
        changed |= before is not None and (before.team, before.role) != (track.team, track.role)
        roster[track.id] = Member(track=track.id, team=track.team, role=track.role, seen_s=window.span.end_s)
    state.ClearField("roster")
    state.roster.extend(roster.values())
    changed |= window.home_attacks != state.home_attacks
    # Ends that were known and now are not have been swapped or lost, and earlier decisions stand.
    lost = bool(state.home_attacks) and not window.home_attacks
    state.home_attacks = window.home_attacks
    return changed and not lost


def _publish(
    setup: MatchSetup, state: CoordinatorState, incident: str, result: decision.Decision | None
) -> list[decision.Decision]:
    """The decision as its next revision, if it says anything new."""
    entry = next((entry for entry in state.open if entry.id == incident), None)
    if result is None:
        if entry is None:
            return []
        result = _withdrawal(setup, entry)
    content = hashlib.sha256(f"{result.verdict} {result.team} {result.sentence}".encode()).hexdigest()[:16]
    entry = entry or state.open.add(id=incident)
    if entry.content == content:
        return []
    entry.revision, entry.content = entry.revision + 1, content
    entry.time_s, entry.team, entry.track = result.time_s, result.team, result.track
    result.id, result.revision = incident, entry.revision
    return [result]


def _withdrawal(setup: MatchSetup, entry: OpenDecision) -> decision.Decision:
    return decision.Decision(
        format_version=FORMAT_VERSION,
        time_s=entry.time_s,
        kind=decision.KIND_OFFSIDE,
        verdict=decision.VERDICT_NO_OFFENCE,
        team=entry.team,
        track=entry.track,
        law="Law 11.1",
        edition=setup.edition,
        withdrawn=True,
        sentence="No offside: with the teams and ends better known, there was nothing to check.",
    )
