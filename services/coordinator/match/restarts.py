"""Follows a dead ball until it is put back into play, and tells which restart that was."""

import math
from typing import TypeAlias

from touchline.services.coordinator.state import BallSample, FlowState
from touchline.shared.archive.events import Place, Stoppage
from touchline.shared.football.formats import sizes_of
from touchline.shared.football.pitch import BALL_RADIUS_M
from touchline.v1 import football_pb2 as football
from touchline.v1.football_pb2 import Pitch

Kind: TypeAlias = football.RestartKind.ValueType
FREE_KICK = football.RESTART_KIND_DIRECT_FREE_KICK
UNKNOWN = football.RESTART_KIND_UNSPECIFIED

PLACED_S = 0.4
TAKEN_M = 2.5
TAKEN_MPS = 2.0
SPOT_TOLERANCE_M = 2.0
THROW_HEIGHT_M = 1.2
LIVELY_S = 12.0
"""A dead ball that runs about the pitch for this long was put back into play unseen."""


def beyond_m(ball: BallSample, pitch: Pitch) -> float:
    """How far the whole ball is over the nearest line."""
    return max(abs(ball.x_m) - pitch.length_m / 2, abs(ball.y_m) - pitch.width_m / 2) - BALL_RADIUS_M


def restart_at(place: Place | BallSample, pitch: Pitch) -> Kind:
    """The restart that is taken from there. Any place fits a free kick."""
    from_end_m, from_side_m = pitch.length_m / 2 - abs(place.x_m), pitch.width_m / 2 - abs(place.y_m)
    if math.hypot(from_end_m, from_side_m) < SPOT_TOLERANCE_M + 0.5:
        return football.RESTART_KIND_CORNER_KICK
    if abs(from_side_m) < SPOT_TOLERANCE_M:
        return football.RESTART_KIND_THROW_IN
    if math.hypot(from_end_m - sizes_of(pitch).penalty_mark_m, place.y_m) < 1.0:
        return football.RESTART_KIND_PENALTY_KICK
    if (
        0 < from_end_m < sizes_of(pitch).goal_area_depth_m + SPOT_TOLERANCE_M
        and abs(place.y_m) < sizes_of(pitch).goal_area_width_m / 2 + 1
    ):
        return football.RESTART_KIND_GOAL_KICK
    if math.hypot(place.x_m, place.y_m) < SPOT_TOLERANCE_M:
        return football.RESTART_KIND_KICK_OFF
    return FREE_KICK


def await_restart(state: FlowState, jumped: bool, dead: bool | None, pitch: Pitch) -> None:
    """A restart is the ball leaving, at pace, a spot where it was put down, held up, or first seen again."""
    ball, spot, stoppage = state.trail[-1], state.spot, state.stoppages[-1]
    at_touchline = -0.3 < abs(ball.y_m) - pitch.width_m / 2 < SPOT_TOLERANCE_M
    may_be_throw = stoppage.restart in (football.RESTART_KIND_THROW_IN, UNKNOWN)
    held_up = may_be_throw and at_touchline and not ball.z_m < THROW_HEIGHT_M
    state.said_dead |= bool(dead)
    if dead is False and state.said_dead:
        _restart(state, ball, pitch)
    elif jumped or held_up or ball.time_s - state.rest.time_s >= PLACED_S:
        stayed = spot is not None and ball.metres_from(spot) < SPOT_TOLERANCE_M
        state.spot_by_jump = jumped or held_up or (state.spot_by_jump and stayed)
        state.spot, state.lively_s = ball, None
    elif dead or beyond_m(ball, pitch) > 0:
        state.lively_s = None
    elif spot and _has_left(ball, spot) and _fits(state, spot, pitch):
        _restart(state, spot, pitch)
    elif state.lively_s is None:
        state.lively_s = ball.time_s
    elif ball.time_s - state.lively_s > LIVELY_S:
        state.stoppages[-1], state.lively_s = Stoppage(stoppage.start_s, UNKNOWN, ball.time_s), None


def _has_left(ball: BallSample, spot: BallSample) -> bool:
    return ball.metres_from(spot) > max(TAKEN_M, TAKEN_MPS * (ball.time_s - spot.time_s))


def _fits(state: FlowState, spot: BallSample, pitch: Pitch) -> bool:
    """A dead ball is also kicked back to the taker from wherever it lay, and that restarts nothing."""
    kind, due = restart_at(spot, pitch), state.stoppages[-1].restart
    if kind == FREE_KICK and beyond_m(spot, pitch) > 0:
        return False
    if state.spot_by_jump or due in (FREE_KICK, UNKNOWN):
        return True
    if kind == football.RESTART_KIND_THROW_IN:
        return due == kind and abs(state.trail[-1].y_m) < pitch.width_m / 2 - SPOT_TOLERANCE_M
    return kind != FREE_KICK


def _restart(state: FlowState, spot: BallSample, pitch: Pitch) -> None:
    """After a stoppage on the pitch, a kick from the goal area or beside a line is a free kick, with offside."""
    stoppage, kind = state.stoppages[-1], restart_at(spot, pitch)
    if stoppage.restart == FREE_KICK and kind != football.RESTART_KIND_PENALTY_KICK:
        kind = FREE_KICK
    elif stoppage.restart == football.RESTART_KIND_THROW_IN and kind == football.RESTART_KIND_CORNER_KICK:
        kind = football.RESTART_KIND_THROW_IN
    state.stoppages[-1] = Stoppage(
        stoppage.start_s, kind, max(spot.time_s, stoppage.start_s), Place(spot.x_m, spot.y_m)
    )
    state.lively_s = None
