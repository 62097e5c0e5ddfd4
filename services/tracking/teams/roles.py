"""Gives out teams and roles under the Laws' head counts."""

from collections.abc import Sequence

import numpy as np
from scipy.optimize import linear_sum_assignment

from touchline.services.tracking.state import Person
from touchline.services.tracking.teams.teams import AWAY, HOME, NEITHER, could_be_in_shade
from touchline.shared.arrays import Floats
from touchline.shared.football import pitch as law_1
from touchline.shared.football.formats import team_size
from touchline.shared.limits import WINDOW_S
from touchline.v1 import football_pb2 as football

LEAST_VOTE_SHARE = 0.6
SURE_VOTE_SHARE = 0.72
KEEPER_RANGE_M = 32.0
KEEPER_WIDTH_M = 22.0
# Whoever stays this far behind everyone else, in front of goal, is the keeper whatever they wear.
LONE_KEEPER_LEAD_M = 6.0
LONE_KEEPER_RANGE_M = 12.0
KNOWN_KEEPER_S = 2.0
"""Whoever has kept goal in a kit of their own for this long is the keeper wherever they go in that half."""
# Assistant referees stand on or just outside the touchline.
ASSISTANT_INSIDE_M = 1.0


def _share(person: Person, choice: int) -> float:
    return float(person.votes_s[choice] / max(person.votes_s.sum(), 1e-6))


def on_touchline(person: Person, pitch: football.Pitch) -> bool:
    return abs(person.mean_y_m) > pitch.width_m / 2 - ASSISTANT_INSIDE_M


def assign_teams(people: list[Person], hidden: set[int], pitch: football.Pitch) -> None:
    """No more outfield players than a side has, and those in plain sight first. Whoever is left over has no team."""
    slots = [HOME] * (team_size(pitch) - 1) + [AWAY] * (team_size(pitch) - 1)
    shares = np.reshape([(_share(person, HOME), _share(person, AWAY)) for person in people], (-1, 2))[:, slots]
    standing = np.array([0.1 * min(person.weight_s, 5) - 0.6 * (person.id in hidden) for person in people])
    merits = (shares + standing[:, None]) * (shares >= LEAST_VOTE_SHARE)
    for person in people:
        person.team, person.role = football.TEAM_UNSPECIFIED, football.ROLE_PLAYER
    for row, column in zip(*linear_sum_assignment(merits, maximize=True), strict=True):
        if _share(people[row], slots[column]) >= LEAST_VOTE_SHARE:
            people[row].team = football.TEAM_HOME if slots[column] == HOME else football.TEAM_AWAY


def assign_roles(
    people: list[Person], pitch: football.Pitch, home_attacks: law_1.End, out_of_view: Sequence[Person] = ()
) -> None:
    """Those in neither kit are a keeper at each end, a referee, an assistant on each side, or bystanders."""
    placed = [person for person in people if person.place_m is not None]
    for end in (football.END_LEFT, football.END_RIGHT):
        is_kept = any(one.role == football.ROLE_KEEPER and one.mean_x_m * law_1.towards(end) > 0 for one in out_of_view)
        if keeper := _keeper(placed, pitch, law_1.towards(end), is_kept):
            keeper.role, keeper.team = football.ROLE_KEEPER, law_1.defenders_at(law_1.towards(end), home_attacks)
    others = [p for p in people if p.role == football.ROLE_PLAYER and _share(p, NEITHER) >= LEAST_VOTE_SHARE]
    for side in (-1, 1):
        by_line = [p for p in others if p in placed and side * p.mean_y_m > 0 and on_touchline(p, pitch)]
        if by_line:
            min(by_line, key=lambda person: side * person.mean_y_m).role = football.ROLE_OFFICIAL
    for person in placed:
        outside_m = law_1.outside_m(pitch, np.array([person.mean_x_m, person.mean_y_m]))
        # An eleventh outfield player in one kit is a second sighting of one of the ten.
        surplus = max(_share(person, HOME), _share(person, AWAY)) >= LEAST_VOTE_SHARE
        # Photographers and their tripods live behind the goal line. A player is there only for a moment.
        behind_goal = abs(person.mean_x_m) > pitch.length_m / 2 + 0.3 and abs(person.mean_y_m) < pitch.width_m / 2 - 3
        if person.role == football.ROLE_PLAYER and (behind_goal or (not person.team and (outside_m > 0 or surplus))):
            person.role, person.team = football.ROLE_UNSPECIFIED, football.TEAM_UNSPECIFIED
    if inside := [person for person in others if person.role == football.ROLE_PLAYER]:
        max(inside, key=lambda person: (person.votes_s[NEITHER], -person.id)).role = football.ROLE_OFFICIAL


def mark_doubts(people: list[Person], pitch: football.Pitch, team_kits: Floats) -> None:
    """A defender in shadow can pass for a keeper or an official, which would move the offside line up by one player."""
    for person in people:
        if person.kit is None:
            continue
        if person.role == football.ROLE_PLAYER:
            person.doubtful = bool(person.team) and max(_share(person, HOME), _share(person, AWAY)) < SURE_VOTE_SHARE
            continue
        in_goal = np.hypot(pitch.length_m / 2 - abs(person.mean_x_m), person.mean_y_m) < LONE_KEEPER_RANGE_M
        at_post = (
            in_goal or person.kept_goal_s >= KNOWN_KEEPER_S
            if person.role == football.ROLE_KEEPER
            else on_touchline(person, pitch)
        )
        person.doubtful = not at_post and len(team_kits) > 0 and could_be_in_shade(person.kit, team_kits)
        if person.doubtful and person.role == football.ROLE_KEEPER:
            person.role, person.team = football.ROLE_PLAYER, football.TEAM_UNSPECIFIED
        if person.role == football.ROLE_KEEPER and in_goal and _share(person, NEITHER) >= LEAST_VOTE_SHARE:
            person.kept_goal_s += WINDOW_S


def _keeper(people: list[Person], pitch: football.Pitch, towards: int, is_kept: bool) -> Person | None:
    """Where the goal `is_kept` by someone who has just gone out of view, a player alone before it is no keeper."""

    def from_goal_m(person: Person) -> float:
        return pitch.length_m / 2 - towards * person.mean_x_m

    known = [person for person in people if person.kept_goal_s >= KNOWN_KEEPER_S and not person.team]
    if known := [person for person in known if from_goal_m(person) < pitch.length_m / 2]:
        return max(known, key=lambda person: person.kept_goal_s)
    ranked = sorted((person for person in people if from_goal_m(person) > -0.5), key=from_goal_m)
    central = [p for p in ranked if abs(p.mean_y_m) < KEEPER_WIDTH_M and from_goal_m(p) < KEEPER_RANGE_M]
    for person in central[:3]:
        # Players crowd past a keeper on the line, but not one who has come out.
        is_last = from_goal_m(person) < max(LONE_KEEPER_RANGE_M, from_goal_m(ranked[0]) + 2)
        if is_last and _share(person, NEITHER) >= 0.5:
            return person
    if central and central[0] is ranked[0] and len(ranked) > 1 and not is_kept:
        lead_m = from_goal_m(ranked[1]) - from_goal_m(ranked[0])
        if lead_m > LONE_KEEPER_LEAD_M and np.hypot(from_goal_m(ranked[0]), ranked[0].mean_y_m) < LONE_KEEPER_RANGE_M:
            return ranked[0]
    return None
