"""Gives each incident's decisions their id and revision, and lets only changes through."""

import hashlib

from touchline.shared.limits import FORMAT_VERSION
from touchline.v1 import decision_pb2 as decision
from touchline.v1.pipeline_pb2 import CoordinatorState, OpenDecision


def publish(state: CoordinatorState, incident: str, result: decision.Decision) -> list[decision.Decision]:
    content = hashlib.sha256(f"{result.verdict} {result.team} {result.sentence}".encode()).hexdigest()[:16]
    entry = next((entry for entry in state.open if entry.id == incident), None) or state.open.add(id=incident)
    if entry.content == content:
        return []
    entry.revision, entry.content = entry.revision + 1, content
    entry.time_s, entry.team, entry.track = result.time_s, result.team, result.track
    entry.kind, entry.verdict = result.kind, result.verdict
    result.id, result.revision = incident, entry.revision
    return [result]


def withdrawal(entry: OpenDecision, edition: str) -> decision.Decision:
    return decision.Decision(
        format_version=FORMAT_VERSION,
        time_s=entry.time_s,
        kind=entry.kind,
        verdict=decision.VERDICT_NO_OFFENCE,
        team=entry.team,
        track=entry.track,
        law="Law 12" if entry.kind == decision.KIND_HANDBALL else "Law 11",
        edition=edition,
        withdrawn=True,
        sentence="Withdrawn: with the teams, the ends and the state of play better known, there was nothing to check.",
    )
