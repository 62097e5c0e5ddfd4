"""Where each restart is taken (Laws 8 and 13 to 17)."""

import math

from touchline.services.decision.inquiry import Inquiry
from touchline.shared.football import pitch as law_1
from touchline.shared.football.formats import sizes_of
from touchline.shared.football.pitch import End, Team, towards
from touchline.v1 import football_pb2 as football
from touchline.v1.decision_pb2 import Restart
from touchline.v1.football_pb2 import Pitch, Point


def at(kind: football.RestartKind.ValueType, team: Team, place: Point, pitch: Pitch) -> Restart:
    """A place off the pitch moves to the nearest boundary line."""
    x_m = max(-pitch.length_m / 2, min(pitch.length_m / 2, place.x_m))
    y_m = max(-pitch.width_m / 2, min(pitch.width_m / 2, place.y_m))
    return Restart(kind=kind, team=team, place=Point(x_m=round(x_m, 2), y_m=round(y_m, 2)))


def inside_area_m(place: Point, end: End, pitch: Pitch, depth_m: float, width_m: float) -> float:
    """How far inside the area at that end. Its lines belong to it, so a place on one is just inside."""
    return min(towards(end) * place.x_m - (pitch.length_m / 2 - depth_m), width_m / 2 - abs(place.y_m)) + 1e-6


def inside_penalty_area_m(place: Point, end: End, pitch: Pitch) -> float:
    sizes = sizes_of(pitch)
    return inside_area_m(place, end, pitch, sizes.penalty_area_depth_m, sizes.penalty_area_width_m)


def in_penalty_area(ask: Inquiry, place: Point, error_m: float, end: End, pitch: Pitch) -> bool:
    return ask.beyond(inside_penalty_area_m(place, end, pitch), error_m, "The contact was inside the penalty area")


def penalty_kick(team: Team, attacks: End, pitch: Pitch) -> Restart:
    mark = Point(x_m=towards(attacks) * (pitch.length_m / 2 - sizes_of(pitch).penalty_mark_m))
    return at(football.RESTART_KIND_PENALTY_KICK, team, mark, pitch)


def for_foul(ask: Inquiry, team: Team, attacks: End, place: Point, error_m: float, pitch: Pitch) -> Restart:
    """Law 14: a direct free kick in the offenders' own area is a penalty kick."""
    if in_penalty_area(ask, place, error_m, attacks, pitch):
        return penalty_kick(team, attacks, pitch)
    return at(football.RESTART_KIND_DIRECT_FREE_KICK, team, place, pitch)


def attacking_indirect(team: Team, attacks: End, place: Point, pitch: Pitch) -> Restart:
    """Law 13.2: inside the opponents' goal area it moves out to that area's line."""
    if inside_area_m(place, attacks, pitch, sizes_of(pitch).goal_area_depth_m, sizes_of(pitch).goal_area_width_m) > 0:
        place = Point(x_m=towards(attacks) * (pitch.length_m / 2 - sizes_of(pitch).goal_area_depth_m), y_m=place.y_m)
    return at(football.RESTART_KIND_INDIRECT_FREE_KICK, team, place, pitch)


def corner(team: Team, end: End, near_y_m: float, pitch: Pitch) -> Restart:
    flag = Point(x_m=towards(end) * pitch.length_m / 2, y_m=math.copysign(pitch.width_m / 2, near_y_m))
    return at(football.RESTART_KIND_CORNER_KICK, team, flag, pitch)


def goal_kick(team: Team, end: End, pitch: Pitch) -> Restart:
    """It may be taken anywhere in the goal area; this is the middle of its front line."""
    sizes = sizes_of(pitch)
    front = Point(x_m=towards(end) * (pitch.length_m / 2 - (sizes.goal_area_depth_m or sizes.penalty_area_depth_m)))
    return at(football.RESTART_KIND_GOAL_KICK, team, front, pitch)


def kick_off(team: Team) -> Restart:
    return Restart(kind=football.RESTART_KIND_KICK_OFF, team=team, place=Point())


def dropped_ball(ask: Inquiry, team: Team, home_attacks: End, place: Point, pitch: Pitch) -> Restart:
    """Law 8.2: in a penalty area it is dropped for that area's keeper, and elsewhere for `team`."""
    for side in (football.TEAM_HOME, football.TEAM_AWAY) if home_attacks else ():
        if in_penalty_area(ask, place, 0, law_1.other_end(law_1.end_attacked(side, home_attacks)), pitch):
            team = side
    return at(football.RESTART_KIND_DROPPED_BALL, team, place, pitch)
