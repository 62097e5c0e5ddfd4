"""Gives each incident's decisions their id and revision, and lets only changes through."""

import hashlib

from touchline.services.coordinator.match.bookings import booked_by
from touchline.services.coordinator.state import CoordinatorState, OpenDecision
from touchline.shared.limits import FORMAT_VERSION
from touchline.v1 import decision_pb2 as decision

_LAWS = {
    decision.KIND_OFFSIDE: "Law 11",
    decision.KIND_HANDBALL: "Law 12",
    decision.KIND_PENALTY_KICK: "Law 14",
    decision.KIND_GOAL: "Law 10",
    decision.KIND_OUT_OF_PLAY: "Law 9",
    decision.KIND_FOUL: "Law 12",
}


def digest(result: decision.Decision) -> str:
    return hashlib.sha256(
        f"{result.verdict} {result.team} {result.sentence} {result.causes} {result.clock} {result.withdrawn}".encode()
    ).hexdigest()[:16]


def publish(state: CoordinatorState, incident: str, result: decision.Decision) -> list[decision.Decision]:
    content = digest(result)
    entry = next((entry for entry in state.open if entry.id == incident), None)
    if entry is None:
        state.open.append(entry := OpenDecision(incident))
    if entry.content == content:
        return []
    entry.revision, entry.content = entry.revision + 1, content
    entry.time_s, entry.team, entry.track = result.time_s, result.team, result.track
    entry.kind, entry.verdict, entry.withdrawn = result.kind, result.verdict, result.withdrawn
    entry.booked = booked_by(result)
    result.id, result.revision = incident, entry.revision
    return [result]


def withdrawal(entry: OpenDecision | decision.Decision, edition: str) -> decision.Decision:
    return decision.Decision(
        format_version=FORMAT_VERSION,
        time_s=entry.time_s,
        kind=entry.kind,
        verdict=decision.VERDICT_NO_OFFENCE,
        team=entry.team,
        track=entry.track,
        law=_LAWS[entry.kind],
        edition=edition,
        withdrawn=True,
        sentence="Withdrawn: with the teams, the ends and the state of play better known, there was nothing to check.",
    )


def reconcile(state: CoordinatorState, decisions: list[decision.Decision], edition: str) -> list[decision.Decision]:
    """The revisions that take everything published so far to exactly these decisions."""
    state.open, state.closed = state.open + state.closed, []
    standing = {made.id for made in decisions}
    gone = [(entry.id, withdrawal(entry, edition)) for entry in state.open if entry.id not in standing]
    return [
        new for name, made in [*gone, *((made.id, made) for made in decisions)] for new in publish(state, name, made)
    ]
