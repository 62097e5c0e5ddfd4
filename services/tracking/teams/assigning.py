"""Adds a window's people to it: their paths, and what their kits and places say of the teams, roles and ends."""

from dataclasses import replace

import numpy as np

from touchline.services.tracking.camera.views import View
from touchline.services.tracking.findings import Findings
from touchline.services.tracking.people import fusion
from touchline.services.tracking.people.traces import Trace
from touchline.services.tracking.state import Person, TrackingState
from touchline.services.tracking.teams import ends, roles, teams
from touchline.shared.archive.knowledge import PLAIN_ODDS, stated_attacks, unless_contradicted
from touchline.shared.archive.seconds import Span
from touchline.shared.archive.tracks import Track
from touchline.shared.arrays import Floats
from touchline.shared.football.pitch import outside_m
from touchline.shared.limits import WINDOW_S
from touchline.v1 import football_pb2 as football
from touchline.v1.setup_pb2 import MatchSetup

# A track's mean position and kit follow about this much of its past.
MEMORY_S = 30.0


def add_people(
    second: Findings, setup: MatchSetup, state: TrackingState, views: list[View], groups: dict[int, list[Trace]]
) -> None:
    tracks = [
        (person, fusion.track_of(person, groups.get(person.id, []), views, second.times_s)) for person in state.people
    ]
    present = [(person, track) for person, track in tracks if track is not None]
    seen = [(person, track) for person, track in present if any(track.seen)]
    kits = [_observe(person, track, groups[person.id], second.span) for person, track in seen]
    on_pitch = [
        person for person, _ in seen if outside_m(setup.pitch, np.array([person.mean_x_m, person.mean_y_m])) < 0
    ]
    teams.learn_kits(state, [person for person in on_pitch if not roles.on_touchline(person, setup.pitch)], setup)
    if len(state.team_kits):
        for (person, _), (kit, weight_s) in zip(seen, kits, strict=True):
            teams.vote(person, kit, weight_s, state.team_kits)
    people = [person for person, _ in present]
    roles.assign_teams(
        people, hidden={person.id for person, track in present if not any(track.seen[-5:])}, pitch=setup.pitch
    )
    outfield = [person for person in on_pitch if person.place_m is not None]
    home_m, away_m = (
        np.array([person.place_m for person in outfield if person.team == team and not person.doubtful])
        for team in (football.TEAM_HOME, football.TEAM_AWAY)
    )
    evidence = ends.novelty(state.formations) * ends.from_formation(home_m, away_m, setup.pitch)
    state.formations += evidence != 0
    settle_ends(setup, state, second, evidence)
    roles.assign_roles(people, setup.pitch, state.home_attacks, [person for person, track in tracks if track is None])
    roles.mark_doubts(people, setup.pitch, state.team_kits)
    second.people = [
        replace(track, role=person.role, team=person.team, doubtful=person.doubtful)
        for person, track in present
        if person.role != football.ROLE_UNSPECIFIED
    ]


def settle_ends(setup: MatchSetup, state: TrackingState, second: Findings, evidence: float) -> None:
    """Given ends stand unless the players plainly say otherwise. Without them, a swap begins a new period."""
    second.ends_evidence += evidence
    state.ends_odds = ends.added(state.ends_odds, evidence)
    second.stated_attacks = stated_attacks(setup, second.period) if setup.periods else football.END_UNSPECIFIED
    if second.stated_attacks:
        state.home_attacks = unless_contradicted(second.stated_attacks, state.ends_odds)
        return
    state.home_attacks = ends.inferred(state.home_attacks, state.ends_odds)
    if setup.periods:
        return
    from_main_stand = not second.is_from_other_stand
    if abs(state.ends_odds) >= PLAIN_ODDS and state.home_attacks != state.last_known_attacks and from_main_stand:
        state.swaps += bool(state.last_known_attacks)
        state.last_known_attacks = state.home_attacks
    second.period = 1 + state.swaps


def _observe(person: Person, track: Track, traces: list[Trace], span: Span) -> tuple[Floats, float]:
    """Adds this window to the person's running means. Returns their kit in it, and the seconds behind that."""
    looks = [trace.kit(*span) for trace in traces]
    kit = np.average([kit for kit, _ in looks], axis=0, weights=[count for _, count in looks])
    weight_s = WINDOW_S * min(1.0, sum(count for _, count in looks) / 6)
    person.weight_s = min(person.weight_s + weight_s, MEMORY_S)
    share = weight_s / person.weight_s
    person.kit = kit if person.kit is None else person.kit * (1 - share) + kit * share
    person.votes_s *= 1 - weight_s / MEMORY_S
    if person.place_m is not None and track.path:
        x_m, y_m = np.nanmean(track.path.places_m, axis=0).tolist()
        person.mean_x_m += share * (x_m - person.mean_x_m)
        person.mean_y_m += share * (y_m - person.mean_y_m)
    return kit, weight_s
