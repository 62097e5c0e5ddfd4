"""Matches each call with what was seen then. Only sure evidence that fits no other way makes one wrong."""

from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import dataclass

import numpy as np
from scipy.optimize import linear_sum_assignment

from touchline.shared.archive import rulings
from touchline.shared.archive.replay import Replay
from touchline.shared.archive.windows import Archive
from touchline.shared.football.pitch import Team, team_name
from touchline.shared.report.audit.calls import Call
from touchline.shared.report.words import clock, kind_of
from touchline.v1 import decision_pb2 as decision
from touchline.v1 import football_pb2 as football
from touchline.v1.archive_pb2 import PassRuling
from touchline.v1.review_pb2 import Finding

RIGHT = "right"
WRONG = "wrong"
TOO_CLOSE = "too close"
NOT_SEEN = "not seen"
MISSED = "missed"
WITHIN_S = 6.0
"""How far a written time may be from the moment that it means."""
AGAINST_S = {RIGHT: 0.0, TOO_CLOSE: WITHIN_S, NOT_SEEN: WITHIN_S, WRONG: 2 * WITHIN_S}
"""Added to that distance, so that a call is read in the official's favour."""
LONGEST_WAIT_S = 60.0
"""For a restart or a review, whose time may be the one that was written down."""
CLOSE_CALL_M = 2.0
WELL_SEEN_SHARE = 0.8
_RESTARTS = {
    "throw-in": football.RESTART_KIND_THROW_IN,
    "corner": football.RESTART_KIND_CORNER_KICK,
    "goal kick": football.RESTART_KIND_GOAL_KICK,
}
_OFFENCES = (decision.KIND_OFFSIDE, decision.KIND_HANDBALL, decision.KIND_FOUL, decision.KIND_PENALTY_KICK)


@dataclass(frozen=True)
class _Evidence:
    time_s: float
    until_s: float
    made: decision.Decision | None = None
    ruling: PassRuling | None = None
    """For a pass that has no decision."""

    def away_s(self, call: Call) -> float:
        return max(self.time_s - call.until_s, call.from_s - self.until_s, 0.0)


def _evidence(
    decisions: Sequence[decision.Decision], passes: Sequence[PassRuling], archive: Archive
) -> Iterator[_Evidence]:
    for made in (made for made in decisions if not made.dismissed):
        until_s = max(made.time_s, made.situation.offside.involvement.time_s)
        if made.situation.HasField("ball_out"):
            stoppages = Replay(archive, made.time_s, made.time_s + LONGEST_WAIT_S).stoppages
            restarts = (one for one in stoppages if one.is_over and abs(one.start_s - made.time_s) < 2)
            until_s = max([until_s, *(one.end_s for one in restarts)])
        yield _Evidence(made.time_s, until_s, made)
    yield from (_Evidence(one.time_s, one.received_s, ruling=one) for one in passes if not one.has_decision)


def _unsure(made: decision.Decision) -> str:
    """Whether it was seen well, and still could not be called."""
    interval = made.margin_interval
    close = made.HasField("margin_m") and interval.low_m <= 0 <= interval.high_m < interval.low_m + CLOSE_CALL_M
    return TOO_CLOSE if close or (made.questions and made.kind != decision.KIND_OFFSIDE) else NOT_SEEN


def _by_verdict(made: decision.Decision, agreeing: decision.Verdict.ValueType) -> str:
    return (
        _unsure(made) if made.verdict == decision.VERDICT_UNDETERMINED else RIGHT if made.verdict == agreeing else WRONG
    )


def _fits(called: Team, seen: Team) -> bool:
    return not (called and seen) or called == seen


def _restart_finding(call: Call, made: decision.Decision) -> str | None:
    out, pitch = made.situation.ball_out.path[-1], made.situation.pitch
    over_touchline = abs(out.y_m) - pitch.width_m / 2 > abs(out.x_m) - pitch.length_m / 2
    if over_touchline != (call.typed.call == "throw-in"):
        return None
    if made.verdict != decision.VERDICT_CONFIRMED or any("from the restart" in line for line in made.assumed):
        # The restart that followed is the official's own call, and cannot be evidence for it.
        return _unsure(made) if made.situation.ball_out.last_touch_track else NOT_SEEN
    if made.restart.kind != _RESTARTS[call.typed.call] or not _fits(call.team, made.restart.team):
        return WRONG
    return RIGHT if call.team or not over_touchline else NOT_SEEN


def _penalty_finding(call: Call, made: decision.Decision) -> str | None:
    if call.team and made.team == call.team:
        return None
    if made.verdict != decision.VERDICT_OFFENCE:
        return _unsure(made) if made.verdict == decision.VERDICT_UNDETERMINED else NOT_SEEN
    if not made.restart.kind:
        return TOO_CLOSE
    return RIGHT if made.restart.kind == football.RESTART_KIND_PENALTY_KICK else WRONG


def _finding(call: Call, seen: _Evidence) -> str | None:
    """None if the two have nothing to do with each other."""
    name, made = call.typed.call, seen.made
    if made is None:
        assert seen.ruling is not None
        finding = {rulings.UNDETERMINED: NOT_SEEN, rulings.OFFSIDE: RIGHT}.get(seen.ruling.verdict, WRONG)
        return finding if name == "offside" and _fits(call.team, seen.ruling.team) else None
    if name in _RESTARTS:
        return _restart_finding(call, made) if made.situation.HasField("ball_out") else None
    if name == "penalty":
        return _penalty_finding(call, made) if made.kind in (decision.KIND_HANDBALL, decision.KIND_FOUL) else None
    if kind_of(made) != name.removeprefix("no ") or not _fits(call.team, made.team):
        return None
    if name == "no goal":
        return {RIGHT: WRONG, WRONG: RIGHT}.get(finding := _by_verdict(made, decision.VERDICT_CONFIRMED), finding)
    return _by_verdict(made, decision.VERDICT_CONFIRMED if name == "goal" else decision.VERDICT_OFFENCE)


def _well_seen(call: Call, archive: Archive) -> bool:
    """Otherwise the call may be about a touch that Touchline missed."""
    windows = [
        window
        for index in range(int(call.from_s - WITHIN_S / 2), int(call.until_s) + 1)
        if (window := archive.window(index))
    ]
    followed = [seen for window in windows for seen in window.ball.seen or [False] * len(window.times_s)]
    return (
        bool(followed)
        and sum(followed) / len(followed) >= WELL_SEEN_SHARE
        and not any(window.gaps for window in windows)
    )


def _described(call: Call, finding: str, seen: _Evidence) -> Finding:
    found = copy(call.typed)
    found.finding, found.time_s = finding, seen.time_s
    if seen.made:
        found.decision, found.reason = seen.made.id, seen.made.sentence
    elif seen.ruling:
        found.reason = (
            seen.ruling.cause or f"The pass then was {seen.ruling.verdict} by {abs(seen.ruling.margin_m):.1f} m."
        )
    return found


def findings(
    calls: Sequence[Call], decisions: Sequence[decision.Decision], passes: Sequence[PassRuling], archive: Archive
) -> list[Finding]:
    """Each kind of call uses each piece of evidence once."""
    evidence = list(_evidence(decisions, passes, archive))
    found = [Finding(finding=NOT_SEEN, reason="Nothing that fits this call was seen then.") for _ in calls]
    for name in {call.typed.call for call in calls}:
        own = [index for index, call in enumerate(calls) if call.typed.call == name]
        for row, finding, seen in _matched([calls[index] for index in own], evidence):
            call = calls[own[row]]
            if (
                finding == WRONG
                and (call.until_s > call.from_s or name == "offside")
                and not _alone(call, seen, evidence, archive)
            ):
                continue
            found[own[row]] = _described(call, finding, seen)
    for call, one in zip(calls, found, strict=True):
        if not one.call:
            one.MergeFrom(call.typed)
    return [*found, *_missed(decisions, found)]


def _alone(call: Call, seen: _Evidence, evidence: Sequence[_Evidence], archive: Archive) -> bool:
    """A time to the minute must leave no doubt about which incident it means."""
    others = [
        one
        for one in evidence
        if one is not seen and one.away_s(call) == 0 and _finding(call, one) not in (None, WRONG)
    ]
    return not others and _well_seen(call, archive)


def _matched(calls: Sequence[Call], evidence: Sequence[_Evidence]) -> Iterator[tuple[int, str, _Evidence]]:
    costs, unmatched = np.full((len(calls), len(evidence)), np.inf), 10 * WITHIN_S
    for row, call in enumerate(calls):
        for column, seen in enumerate(evidence):
            if seen.away_s(call) <= WITHIN_S and (finding := _finding(call, seen)):
                costs[row, column] = seen.away_s(call) + AGAINST_S[finding]
    for row, column in zip(*linear_sum_assignment(np.minimum(costs, unmatched)), strict=True):
        if np.isfinite(costs[row, column]):
            yield row, _finding(calls[row], evidence[column]) or NOT_SEEN, evidence[column]


def _missed(decisions: Sequence[decision.Decision], found: Sequence[Finding]) -> Iterator[Finding]:
    called = {one.decision for one in found}
    called |= {
        name
        for made in decisions
        for name in made.situation.ball_out.build_up
        if any(one.decision == made.id and one.call == "no goal" for one in found)
    }
    for made in decisions:
        if made.kind in _OFFENCES and made.verdict == decision.VERDICT_OFFENCE and made.id not in called:
            call = "penalty" if made.kind == decision.KIND_PENALTY_KICK else kind_of(made)
            yield Finding(
                time=clock(made.time_s),
                call=call,
                team=team_name(made.team),
                finding=MISSED,
                decision=made.id,
                reason=made.sentence,
                time_s=made.time_s,
            )
