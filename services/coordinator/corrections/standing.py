"""Which of the things that officials have said still count for a decision."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from touchline.services.coordinator.match.naming import people_in
from touchline.shared.archive.windows import Archive
from touchline.v1.correction_pb2 import Correction, Fact, TeamOf
from touchline.v1.decision_pb2 import Decision

RECENT = 20
"""A revision carries this many of the latest corrections, whether or not they still count."""
OF_A_TRACK = ("team", "name")
"""These hold for every decision that the track is in."""
OF_THE_VERDICT = ("dismiss", "overrule", "note", "reviewed", "undo")


def kind_of(fact: Fact) -> str:
    return fact.WhichOneof("fact") or ""


def subject(fact: Fact) -> str:
    """Two facts with the same subject say different things about one thing."""
    if kind_of(fact) in ("dismiss", "overrule"):
        return "verdict"
    track = fact.team.track or fact.name.track or fact.point.track
    return f"{kind_of(fact)} {track or fact.ruling.field or fact.note or fact.undo or ''}".strip()


def in_force(corrections: Sequence[Correction]) -> list[Correction]:
    """An undo that has itself been undone undoes nothing."""
    undone, kept = set[int](), []
    for one in reversed(corrections):
        if one.number not in undone:
            undone.update(fact.undo for fact in one.facts)
            kept.append(one)
    return kept[::-1]


def stated_teams(corrections: Sequence[Correction]) -> list[TeamOf]:
    return [fact.team for one in in_force(corrections) for fact in one.facts if fact.HasField("team")]


def bearing_on(base: Decision, corrections: Sequence[Correction]) -> list[Correction]:
    """Its own, any that gave a team or a name to someone in it, and any that undid one of those."""
    tracks, found = set(people_in(base.situation)), dict[int, Correction]()
    for fact in (fact for one in corrections if one.decision_id == base.id for fact in one.facts):
        tracks.update(filter(None, (fact.player, fact.passer, fact.opponent)))
    for one in corrections:
        if one.decision_id == base.id or any(
            (fact.team.track or fact.name.track) in tracks or fact.undo in found for fact in one.facts
        ):
            found[one.number] = one
    return list(found.values())


@dataclass(frozen=True)
class Said:
    facts: list[Fact]
    notes: list[str]
    corrections: list[Correction]
    """Those that the facts come from, and the latest."""

    def last(self, kind: str) -> Fact | None:
        return next((fact for fact in self.facts if kind_of(fact) == kind), None)


def _frame_s(archive: Archive, time_s: float) -> float:
    second = archive.second_at(time_s)
    times_s = second.times_s if second and len(second.times_s) else np.array([time_s])
    return float(times_s[np.abs(times_s - time_s).argmin()])


def said_of(base: Decision, corrections: Sequence[Correction], archive: Archive) -> Said:
    """A point counts while the moment is in its frame. Touchline's own frame gives Touchline's own moment."""
    own_s = _frame_s(archive, base.time_s) if base.sentence else None
    frame_s, latest, notes = own_s, dict[tuple[str, float | None], tuple[Fact, Correction]](), []
    for one in in_force(corrections):
        facts = [fact for fact in one.facts if one.decision_id == base.id or kind_of(fact) in OF_A_TRACK]
        frame_s = next((_frame_s(archive, fact.time_s) for fact in facts if fact.HasField("time_s")), frame_s)
        notes += [f"{one.author}: {fact.note}" for fact in facts if fact.note]
        latest |= {(subject(fact), frame_s if fact.HasField("point") else None): (fact, one) for fact in facts}
    if frame_s == own_s:
        latest.pop(("time_s", None), None)
    counted = [pair for (_, placed_s), pair in latest.items() if placed_s in (None, frame_s)]
    numbers = {one.number for one in (*(one for _, one in counted), *corrections[-RECENT:])}
    return Said([fact for fact, _ in counted], notes, [one for one in corrections if one.number in numbers])
