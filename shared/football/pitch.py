"""The pitch and the ball as Laws 1 and 2 give them, and the two ends and teams."""

from typing import TypeAlias

import numpy as np

from touchline.shared.arrays import Floats
from touchline.shared.football.formats import sizes_of
from touchline.v1 import football_pb2 as football

DEFAULT_LENGTH_M = 105.0
DEFAULT_WIDTH_M = 68.0
"""Most stadiums' size, within what Law 1.4 allows for international matches."""
LINE_WIDTH_M = 0.12
"""The widest of Law 1.2."""
BALL_RADIUS_M = 0.11
"""From the circumference of Law 2.1."""
GRAVITY_MPS2 = 9.81
TEAM_SIZE = 11
"""Law 3.1."""
PLAYER_HEIGHT_M = 1.8
"""About the mean of men's professional football."""
HIGHEST_HEADER_M = 2.7
"""A judgement: that height, and a very good jump."""
EDITIONS = ("2025/26", "2026/27")
ENDS_UNKNOWN = "The direction of attack is not known; give it in the match file."
# Law 11.3: there is no offside straight from these.
EXEMPT_RESTARTS = {
    football.RESTART_KIND_GOAL_KICK: "goal kick",
    football.RESTART_KIND_THROW_IN: "throw-in",
    football.RESTART_KIND_CORNER_KICK: "corner kick",
}

Team: TypeAlias = football.Team.ValueType
End: TypeAlias = football.End.ValueType
Role: TypeAlias = football.Role.ValueType


def opponents_of(team: Team) -> Team:
    return {football.TEAM_HOME: football.TEAM_AWAY, football.TEAM_AWAY: football.TEAM_HOME}.get(team, team)


def other_end(end: End) -> End:
    return {football.END_LEFT: football.END_RIGHT, football.END_RIGHT: football.END_LEFT}.get(end, end)


def end_attacked(team: Team, home_attacks: End) -> End:
    return home_attacks if team == football.TEAM_HOME else other_end(home_attacks)


def defenders_at(x_m: float, home_attacks: End) -> Team:
    """The team whose goal is at that side of the halfway line, if the ends are known."""
    if not home_attacks:
        return football.TEAM_UNSPECIFIED
    return football.TEAM_AWAY if x_m * towards(home_attacks) > 0 else football.TEAM_HOME


def towards(end: End) -> int:
    """The sign of x at that end."""
    return 1 if end == football.END_RIGHT else -1


def team_name(team: Team) -> str:
    return {football.TEAM_HOME: "home", football.TEAM_AWAY: "away"}.get(team, "")


def outside_m(pitch: football.Pitch, points_m: Floats) -> Floats:
    """How far beyond the nearest boundary line each point is; negative on the pitch."""
    beyond: Floats = (np.abs(points_m[..., :2]) - (pitch.length_m / 2, pitch.width_m / 2)).max(-1)
    return beyond


def from_penalty_mark_m(pitch: football.Pitch, points_m: Floats) -> Floats:
    """How far each point is from the nearer mark."""
    return np.asarray(
        np.hypot(np.abs(points_m[..., 0]) - (pitch.length_m / 2 - sizes_of(pitch).penalty_mark_m), points_m[..., 1])
    )
