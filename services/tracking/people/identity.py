"""The second layer: decides which tracklets, in which cameras, are the same person."""

from collections import defaultdict
from itertools import combinations

import numpy as np
from scipy.optimize import linear_sum_assignment

from touchline.services.tracking.people.traces import Trace
from touchline.services.tracking.state import Person, TrackingState
from touchline.services.tracking.teams.teams import kit_distances
from touchline.shared.arrays import Floats
from touchline.shared.football.pitch import outside_m
from touchline.v1.football_pb2 import Pitch

# Two cameras' calibrations and clocks disagree by about this much.
BETWEEN_CAMERAS_M = 0.45
KIT_BETWEEN_VIEWS_LAB = 7.5
JOIN_COST = 8.0
MERGE_COST = 4.0
SPLIT_COST = 12.0
NEVER = 1e3
# Further out than this, someone new is a bystander. Assistant referees and throwers stand within it.
FURTHEST_NEWCOMER_M = 2.0
HUMAN_HEIGHTS_M = (0.9, 2.6)
SURE_SCORE = 0.5
REMEMBERED_S = 20.0
COASTING_S = 0.7


def by_person(traces: list[Trace]) -> dict[int, list[Trace]]:
    groups: dict[int, list[Trace]] = defaultdict(list)
    for trace in traces:
        if trace.tracklet.person:
            groups[trace.tracklet.person].append(trace)
    return dict(groups)


def _kit_cost(a: Floats, b: Floats) -> float:
    return float(kit_distances(a[None], b[None])[0, 0] / KIT_BETWEEN_VIEWS_LAB) ** 2 / 2


def _together_cost(a: Trace, b: Trace, since_s: float) -> float | None:
    """How badly two traces disagree while both are in view. None if they never are."""
    both = (a.times_s >= max(b.times_s[0], since_s)) & (a.times_s <= b.times_s[-1])
    if a.camera == b.camera:
        # A tracklet often ends a sighting or two after its successor begins.
        return NEVER if np.isin(a.times_s[both], b.times_s).sum() > 2 else None
    if a.placed is None or b.placed is None or both.sum() < 2:
        return None
    apart = a.placed.points_m[both] - b.at(a.times_s[both], b.placed.points_m)
    spread = a.placed.covariances[both] + b.at(a.times_s[both], b.placed.covariances.reshape(-1, 4)).reshape(-1, 2, 2)
    squared = np.einsum("ni,nij,nj->n", apart, np.linalg.inv(spread + np.eye(2) * BETWEEN_CAMERAS_M**2), apart)
    return float(np.median(squared)) / 2 + _kit_cost(a.tracklet.kit, b.tracklet.kit)


def _return_cost(trace: Trace, person: Person, own: list[Trace]) -> float:
    """How unlikely it is that the person, last seen earlier, has come back as this trace."""
    if trace.placed is None:
        return NEVER
    last_s, last_m = person.seen_s, person.place_m
    for other in own:
        if other.placed is not None and (other.times_s[-1] > last_s or person.place_m is None):
            last_s, last_m = other.times_s[-1], other.placed.points_m[-1]
    if last_m is None:
        return NEVER
    first = min(int(np.searchsorted(trace.times_s, last_s)), len(trace.times_s) - 1)
    away_s = abs(trace.times_s[first] - last_s)
    apart = trace.placed.points_m[first] - last_m - person.velocity_mps * min(away_s, COASTING_S)
    wander_m = 0.6 + 1.5 * away_s
    spread = 2 * trace.placed.covariances[first] + np.eye(2) * wander_m**2
    kit_cost = _kit_cost(trace.tracklet.kit, own[0].tracklet.kit if person.kit is None else person.kit)
    return float(apart @ np.linalg.solve(spread, apart) / 2 + np.log(wander_m / 0.6) + kit_cost)


def _cost(trace: Trace, person: Person, own: list[Trace], since_s: float) -> float:
    together = [cost for other in own if (cost := _together_cost(trace, other, since_s)) is not None]
    return max(together) if together else _return_cost(trace, person, own)


def _may_be_new(trace: Trace, pitch: Pitch) -> bool:
    if trace.placed is None:
        return True
    human = HUMAN_HEIGHTS_M[0] < np.median(trace.placed.heights_m) < HUMAN_HEIGHTS_M[1]
    return bool(human and np.median(outside_m(pitch, trace.placed.points_m)) < FURTHEST_NEWCOMER_M)


def _stands_alone(trace: Trace) -> bool:
    """A weak box that always overlaps someone is usually a part of them, or two people taken for one."""
    return bool(trace.sightings.clear.sum() >= 2 or np.median(trace.sightings.scores) > SURE_SCORE)


def join(state: TrackingState, traces: list[Trace], pitch: Pitch, start_s: float, end_s: float) -> None:
    """Gives each trace that is in view during the window to a person, new or known, or leaves it out."""
    for group in by_person(traces).values():
        for older, newer in combinations(sorted(group, key=lambda trace: trace.tracklet.id), 2):
            if older.tracklet.person and (_together_cost(older, newer, start_s) or 0) > SPLIT_COST:
                newer.tracklet.person = 0
    for camera in sorted({trace.camera for trace in traces}):
        waiting = [t for t in traces if t.camera == camera and t.times_s[0] < end_s and t.times_s[-1] >= start_s]
        waiting = [trace for trace in waiting if not trace.tracklet.person and _may_be_new(trace, pitch)]
        # Traces that begin later in the window may continue ones that began in it.
        for half in (False, True):
            batch = [trace for trace in waiting if (trace.times_s[0] > (start_s + end_s) / 2) == half]
            _assign(state, batch, by_person(traces), start_s)
    _merge(state, traces, start_s)
    in_view = by_person(traces)
    state.people = [person for person in state.people if person.id in in_view or _remembered(person, start_s)]


def _remembered(person: Person, now_s: float) -> bool:
    return person.place_m is not None and now_s - person.seen_s < REMEMBERED_S


def _assign(state: TrackingState, batch: list[Trace], groups: dict[int, list[Trace]], since_s: float) -> None:
    people = [person for person in state.people if person.place_m is not None or person.id in groups]
    costs = np.array([[_cost(trace, p, groups.get(p.id, []), since_s) for p in people] for trace in batch])
    costs = costs.reshape(len(batch), len(people))
    for row, column in zip(*linear_sum_assignment(np.minimum(costs, JOIN_COST)), strict=True):
        if costs[row, column] < JOIN_COST:
            batch[row].tracklet.person = people[column].id
    for trace in batch:
        if not trace.tracklet.person and _stands_alone(trace):
            state.last_person += 1
            trace.tracklet.person = state.last_person
            state.people.append(Person(state.last_person))


def _merge(state: TrackingState, traces: list[Trace], since_s: float) -> None:
    """Two people whom different cameras keep showing in one place are one person."""
    groups = by_person([trace for trace in traces if trace.times_s[-1] >= since_s])
    pairs = []
    for older, newer in combinations(sorted(groups), 2):
        if {trace.camera for trace in groups[older]}.isdisjoint(trace.camera for trace in groups[newer]):
            costs = [_together_cost(a, b, since_s) for a in groups[older] for b in groups[newer]]
            pairs.append((max((cost for cost in costs if cost is not None), default=NEVER), older, newer))
    merged: set[int] = set()
    for cost, older, newer in sorted(pairs):
        if cost < MERGE_COST and merged.isdisjoint((older, newer)):
            merged.update((older, newer))
            for trace in by_person(traces)[newer]:
                trace.tracklet.person = older
            state.people = [person for person in state.people if person.id != newer]
