"""Recognises a likely replay: after a cut, everyone stands just as they did at an earlier touch."""

import math

import numpy as np
from scipy.optimize import linear_sum_assignment

from touchline.shared.arrays import Floats, rows, store
from touchline.v1 import football_pb2 as football
from touchline.v1.archive_pb2 import Touch, Window
from touchline.v1.pipeline_pb2 import CoordinatorState, Freeze, Repeat

REPLAYED_WITHIN_S = 90.0
LONGEST_REPLAY_S = 15.0
"""A shot that goes on for longer is judged again, so a mistake here cannot silence a match."""
SAME_BALL_M = 3.0
SAME_PLAYER_M = 1.6
"""Two cameras' fits put one player about half of this apart."""
FEWEST_PLAYERS = 6
SAME_SHARE = 0.7


def _freeze(window: Window, touch: Touch) -> Freeze:
    freeze, at = (
        Freeze(time_s=touch.time_s, ball=touch.place),
        int(np.abs(np.array(window.times_s) - touch.time_s).argmin()),
    )
    placed = [track for track in window.people if track.x_m and track.seen[at] and math.isfinite(track.x_m[at])]
    for team, field in ((football.TEAM_HOME, freeze.home_m), (football.TEAM_AWAY, freeze.away_m)):
        store(field, [(t.x_m[at], t.y_m[at]) for t in placed if t.team == team and t.role == football.ROLE_PLAYER])
    return freeze


def _paired_m(first_m: Floats, second_m: Floats) -> Floats:
    apart_m = np.linalg.norm(first_m[:, None] - second_m, axis=-1)
    return np.asarray(apart_m[linear_sum_assignment(np.minimum(apart_m, 2 * SAME_PLAYER_M))])


def _same_moment(now: Freeze, earlier: Freeze) -> bool:
    """A camera on the far side shows the pitch turned round."""
    turn = math.copysign(1, now.ball.x_m * earlier.ball.x_m + now.ball.y_m * earlier.ball.y_m)
    if math.hypot(turn * now.ball.x_m - earlier.ball.x_m, turn * now.ball.y_m - earlier.ball.y_m) > SAME_BALL_M:
        return False
    teams = ((now.home_m, earlier.home_m), (now.away_m, earlier.away_m))
    apart_m = np.concatenate([_paired_m(turn * rows(mine, 2), rows(theirs, 2)) for mine, theirs in teams])
    same = int((apart_m < SAME_PLAYER_M).sum())
    return same >= max(FEWEST_PLAYERS, SAME_SHARE * len(apart_m))


def watch(state: CoordinatorState, window: Window) -> None:
    """Sets `state.repeat` while the shot is a likely replay."""
    now_s = window.span.end_s
    del state.freezes[: sum(freeze.time_s < now_s - REPLAYED_WITHIN_S for freeze in state.freezes)]
    if state.HasField("repeat") and now_s - state.repeat.time_s > LONGEST_REPLAY_S:
        state.ClearField("repeat")
    for touch in (touch for touch in window.touches if touch.HasField("place") and not state.HasField("repeat")):
        now = _freeze(window, touch)
        other_shots = (freeze for freeze in state.freezes if state.HasField("shot_s") and freeze.time_s < state.shot_s)
        if earlier := next((freeze for freeze in other_shots if _same_moment(now, freeze)), None):
            state.repeat.CopyFrom(Repeat(time_s=touch.time_s, of_s=earlier.time_s))
        else:
            state.freezes.append(now)
    # A goal is always replayed, and from other stands than the main one.
    just_scored = state.HasField("last_goal_s") and now_s - state.last_goal_s < REPLAYED_WITHIN_S
    if just_scored and not state.HasField("repeat") and any(path.other_stand for path in window.camera_paths[:1]):
        state.repeat.CopyFrom(Repeat(time_s=window.span.start_s, of_s=state.last_goal_s))
