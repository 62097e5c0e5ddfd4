"""Tells from where everyone stands what a cut leads to: the same play going on, a replay, or other play."""

import math

import numpy as np
from scipy.optimize import linear_sum_assignment

from touchline.services.coordinator.state import CoordinatorState, Freeze, Repeat
from touchline.shared.archive.events import Touch
from touchline.shared.archive.seconds import Second
from touchline.shared.archive.windows import Archive
from touchline.shared.arrays import Floats
from touchline.shared.football.pitch import Team
from touchline.v1 import football_pb2 as football

REPLAYED_WITHIN_S = 90.0
LONGEST_REPLAY_S = 15.0
"""A shot that goes on for longer is judged again, so a mistake here cannot silence a match."""
SAME_BALL_M = 3.0
SAME_PLAYER_M = 1.6
"""Two cameras' fits put one player about half of this apart."""
FEWEST_PLAYERS = 6
SAME_SHARE = 0.7


def _freeze(second: Second, time_s: float, ball_m: tuple[float, float] = (0, 0)) -> Freeze:
    """Outside the second, everyone is taken to run on as they did."""
    places_m: dict[Team, list[Floats]] = {football.TEAM_HOME: [], football.TEAM_AWAY: []}
    times_s, at = second.times_s, second.sample_at(time_s)
    for track in second.people:
        is_outfield = track.team and track.role == football.ROLE_PLAYER
        if track.path and is_outfield and track.seen[at] and (place_m := track.place_at(at)) is not None:
            known = np.flatnonzero(np.isfinite(track.path.places_m[:, 0]))[[0, -1]]
            velocity_mps = np.diff(track.path.places_m[known], axis=0)[0] / max(np.ptp(times_s[known]), 0.2)
            places_m[track.team].append(place_m + velocity_mps * (time_s - times_s[at]))
    home_m, away_m = (np.reshape(own, (-1, 2)) for own in places_m.values())
    return Freeze(time_s, np.array(ball_m), home_m, away_m)


def _paired_m(first_m: Floats, second_m: Floats) -> Floats:
    apart_m = np.linalg.norm(first_m[:, None] - second_m, axis=-1)
    return np.asarray(apart_m[linear_sum_assignment(np.minimum(apart_m, 2 * SAME_PLAYER_M))])


def _same_moment(now: Freeze, earlier: Freeze) -> bool:
    """A camera on the far side shows the pitch turned round."""
    turn = math.copysign(1, now.ball_m @ earlier.ball_m)
    return math.dist(turn * now.ball_m, earlier.ball_m) <= SAME_BALL_M and _stand_alike(now, earlier, turn)


def _stand_alike(now: Freeze, earlier: Freeze, turn: float = 1.0) -> bool:
    teams = ((now.home_m, earlier.home_m), (now.away_m, earlier.away_m))
    apart_m = np.concatenate([_paired_m(turn * mine, theirs) for mine, theirs in teams])
    same = int((apart_m < SAME_PLAYER_M).sum())
    return same >= max(FEWEST_PLAYERS, SAME_SHARE * len(apart_m))


def follow_cut(state: CoordinatorState, second: Second, archive: Archive) -> None:
    """Play begins afresh at a cut, unless everyone is where they were running to just before it."""
    before = archive.second(second.index - 1)
    both_placed = before and all(any(track.path for track in one.people) for one in (before, second))
    if before and both_placed and _stand_alike(_freeze(second, second.times_s[0]), _freeze(before, second.times_s[0])):
        return
    state.play_s, state.play_unsure = second.span.start_s, not both_placed


def watch(state: CoordinatorState, second: Second, touches: list[Touch]) -> None:
    """Sets `state.repeat` while the shot is a likely replay."""
    now_s = second.span.end_s
    del state.freezes[: sum(freeze.time_s < now_s - REPLAYED_WITHIN_S for freeze in state.freezes)]
    if state.repeat and now_s - state.repeat.time_s > LONGEST_REPLAY_S:
        state.repeat = None
    for touch in (touch for touch in touches if touch.is_placed and not state.repeat):
        now = _freeze(second, touch.time_s, (touch.place.x_m, touch.place.y_m))
        other_shots = (freeze for freeze in state.freezes if freeze.time_s < state.play_s)
        if earlier := next((freeze for freeze in other_shots if _same_moment(now, freeze)), None):
            state.repeat = Repeat(touch.time_s, earlier.time_s)
        else:
            state.freezes.append(now)
    # A goal is always replayed, and from other stands than the main one.
    just_scored = now_s - REPLAYED_WITHIN_S < state.last_goal_s < state.play_s
    if just_scored and not state.repeat and second.is_from_other_stand:
        state.repeat = Repeat(second.span.start_s, state.last_goal_s)
