"""Follows the ball in and out of play: over a line, stopped on the pitch, and every restart."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np

from touchline.shared.arrays import Floats, rows, store
from touchline.shared.football import pitch as law_1
from touchline.shared.football.formats import sizes_of
from touchline.shared.limits import SAME_ATTEMPT_S, TOLERATED_DOUBT, ball_jumped
from touchline.v1 import football_pb2 as football
from touchline.v1.archive_pb2 import Attempt, Stoppage, Window
from touchline.v1.football_pb2 import Pitch, Point
from touchline.v1.pipeline_pb2 import FlowState

Kind: TypeAlias = football.RestartKind.ValueType
FREE_KICK = football.RESTART_KIND_DIRECT_FREE_KICK
UNKNOWN = football.RESTART_KIND_UNSPECIFIED

TRAIL_S = 4.0
OUT_DEVIATIONS = 2.2
REBOUND_M = 1.3
REBOUND_S = 0.25
# A ball in play never lies this still for this long.
AT_REST_M = 0.2
STOPPED_S = 2.0
PLACED_S = 0.4
# Many feeds stop following the ball just as it reaches the line.
AT_THE_LINE_M = 0.7
HEADING_OUT_MPS = 0.3
TAKEN_M = 2.5
TAKEN_MPS = 2.0
SPOT_TOLERANCE_M = 2.0
THROW_HEIGHT_M = 1.2
# A dead ball that runs about the pitch for this long was put back into play unseen.
LIVELY_S = 12.0
QUICKEST_RESTART_S = 2.5
"""A ball that is back on the pitch sooner than this was only hidden."""
RAISED_CHANCE = 0.2
"""An attempt is an incident if it is at least this likely to be a goal."""
SEEN_OUT_S = 0.2
"""One camera must see the ball beyond a line for this long, since a single sighting may be a boot or a spare ball."""


@dataclass(frozen=True)
class Crossing:
    """The ball went over a line, or went dead at one."""

    time_s: float
    path: Floats
    """Rows of time, x, y, z and error."""
    outward_mps: float | None
    """Its speed towards the line, when it was not followed clearly over."""
    attempt: Attempt | None = None
    """What a camera made of it, if it was at the goal."""


def restart_at(place: Point, pitch: Pitch) -> Kind:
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


def is_dead(state: FlowState) -> bool:
    return bool(state.stoppages) and not state.stoppages[-1].HasField("end_s")


def follow(state: FlowState, window: Window, pitch: Pitch) -> Iterator[Crossing]:
    """Updates the stoppages, and yields each time that the ball left the pitch."""
    ball, trail = window.ball, rows(state.trail, 5).tolist()
    if any(gap.end_s - gap.start_s > STOPPED_S for gap in window.gaps):
        trail, state.rest_s = [], window.span.end_s
    filmed, attempts = bool(window.camera_lags_s), list(window.attempts)
    state.attempt_s = max([state.attempt_s, *(attempt.time_s for attempt in attempts)])
    said_dead: list[bool | None] = list(window.dead) or [None] * len(window.times_s)
    for sample in zip(window.times_s, ball.x_m, ball.y_m, ball.z_m, ball.error_m, ball.seen, said_dead, strict=False):
        time_s, x_m, y_m, _, error_m, seen, dead = sample
        if attempts and attempts[0].time_s <= time_s + 0.05:
            yield from _attempted(state, attempts.pop(0), trail)
        placed, jumped = seen and not math.isnan(x_m), False
        if placed:
            step_s = time_s - trail[-1][0] if trail else math.inf
            jumped = not trail or ball_jumped(step_s, math.dist((x_m, y_m), trail[-1][1:3]))
            stayed_away = jumped and step_s > QUICKEST_RESTART_S and not filmed
            if stayed_away and not is_dead(state) and (stop := _stopped_at_line(trail, pitch)):
                _stop(state, stop.time_s, _due(stop.path[-1], pitch))
                yield stop
            trail = [] if jumped else trail
            trail.append(list(sample[:5]))
            if jumped or math.hypot(x_m - state.rest.x_m, y_m - state.rest.y_m) > AT_REST_M:
                state.rest.x_m, state.rest.y_m, state.rest_s = x_m, y_m, time_s
        if is_dead(state):
            if placed:
                _await_restart(state, trail, jumped, dead, pitch)
        elif filmed and state.attempt_s and abs(time_s - state.attempt_s) < SAME_ATTEMPT_S:
            trail = trail[-1:]
        elif (
            placed and _is_out(trail, OUT_DEVIATIONS * error_m, pitch) and (not filmed or _seen_to_leave(trail, pitch))
        ):
            _stop(state, _last_inside_s(trail, pitch), _due(np.array(trail[-1]), pitch))
            yield Crossing(state.stoppages[-1].start_s, np.array(trail), None)
        elif dead or (trail and time_s - state.rest_s >= STOPPED_S):
            moving = [row for row in trail if dead or row[0] <= state.rest_s + 0.1]
            stop = None if filmed else _stopped_at_line(moving, pitch)
            if stop:
                _stop(state, stop.time_s, _due(stop.path[-1], pitch))
                yield stop
            # A ball that is merely out of sight is no sign of a stoppage.
            elif dead or placed:
                # With no trail behind it, the ball was dead already, and where it lies says nothing of why.
                in_midfield = len(moving) > 3 and _beyond_m(moving[-1], pitch) < -SPOT_TOLERANCE_M
                _stop(state, time_s if dead else state.rest_s, FREE_KICK if in_midfield else UNKNOWN)
                if placed:
                    _await_restart(state, trail, jumped, dead, pitch)
    for attempt in attempts:
        yield from _attempted(state, attempt, trail)
    store(state.trail, [row for row in trail if row[0] > window.span.end_s - TRAIL_S] or trail[-1:])


def _attempted(state: FlowState, attempt: Attempt, trail: list[list[float]]) -> Iterator[Crossing]:
    if is_dead(state) or (attempt.goal_chance < RAISED_CHANCE and attempt.wide_chance < 1 - TOLERATED_DOUBT):
        return
    if attempt.goal_chance + attempt.wide_chance > 1 - TOLERATED_DOUBT:
        _stop(state, attempt.time_s, football.RESTART_KIND_GOAL_KICK)
    line_m = abs(attempt.place.x_m)
    approach = [row for row in trail if row[0] < attempt.time_s - 0.1 and abs(row[1]) < line_m - 1 and abs(row[2]) < 30]
    over_m = math.copysign(line_m + 2 * law_1.BALL_RADIUS_M, attempt.place.x_m)
    crossing = [attempt.time_s, over_m, attempt.place.y_m, attempt.place.z_m, attempt.error_m]
    yield Crossing(attempt.time_s, np.array([*approach, crossing]), None, attempt)


def _seen_to_leave(trail: list[list[float]], pitch: Pitch) -> bool:
    was_well_inside = any(_beyond_m(row, pitch) < -SPOT_TOLERANCE_M / 2 for row in trail)
    return was_well_inside and trail[-1][0] - _last_inside_s(trail, pitch) >= SEEN_OUT_S


def _stop(state: FlowState, time_s: float, due: Kind) -> None:
    state.stoppages.add(start_s=time_s, restart=due)
    state.ClearField("spot")
    state.said_dead = False


def _due(row: Floats, pitch: Pitch) -> Kind:
    """A goal kick stands for any restart after the ball crosses a goal line."""
    over_touchline = abs(row[2]) - pitch.width_m / 2 > abs(row[1]) - pitch.length_m / 2
    return football.RESTART_KIND_THROW_IN if over_touchline else football.RESTART_KIND_GOAL_KICK


def _beyond_m(row: list[float], pitch: Pitch) -> float:
    """How far the whole ball is over the nearest line."""
    return max(abs(row[1]) - pitch.length_m / 2, abs(row[2]) - pitch.width_m / 2) - law_1.BALL_RADIUS_M


def _is_out(trail: list[list[float]], doubt_m: float, pitch: Pitch) -> bool:
    """One camera can put a ball that strikes the frame well over the line, so at the goal it must also stay there."""
    beyond_m = _beyond_m(trail[-1], pitch)
    if beyond_m <= doubt_m or not _came_from_pitch(trail, pitch):
        return False
    at_goal = abs(trail[-1][2]) < sizes_of(pitch).goal_width_m / 2 + REBOUND_M
    return not at_goal or beyond_m > REBOUND_M or trail[-1][0] - _last_inside_s(trail, pitch) > REBOUND_S


def _came_from_pitch(trail: list[list[float]], pitch: Pitch) -> bool:
    return any(_beyond_m(row, pitch) < 0 for row in trail)


def _last_inside_s(trail: list[list[float]], pitch: Pitch) -> float:
    return next(row[0] for row in reversed(trail) if _beyond_m(row, pitch) < 0)


def _stopped_at_line(trail: list[list[float]], pitch: Pitch) -> Crossing | None:
    """Play stopped with the ball at a line that it was heading for, or just after someone stopped it there."""
    last_second = [index for index, row in enumerate(trail) if row[0] >= trail[-1][0] - 1.0]
    if not last_second or not _came_from_pitch(trail, pitch):
        return None
    furthest_m = max(_beyond_m(trail[index], pitch) for index in last_second)
    end = next(index for index in last_second if _beyond_m(trail[index], pitch) == furthest_m)
    recent = [row for row in trail[: end + 1] if row[0] >= trail[end][0] - 0.6]
    if len(recent) < 2 or (furthest_m < 0 and _beyond_m(trail[-1], pitch) < -AT_THE_LINE_M):
        return None
    outward_mps = (furthest_m - _beyond_m(recent[0], pitch)) / (recent[-1][0] - recent[0][0])
    return Crossing(trail[end][0], np.array(trail[: end + 1]), outward_mps) if outward_mps > HEADING_OUT_MPS else None


def _await_restart(state: FlowState, trail: list[list[float]], jumped: bool, dead: bool | None, pitch: Pitch) -> None:
    """A restart is the ball leaving, at pace, a spot where it was put down, held up, or first seen again."""
    (time_s, x_m, y_m, z_m, _), stoppage = trail[-1], state.stoppages[-1]
    here = Point(x_m=x_m, y_m=y_m)
    due_throw = stoppage.restart in (football.RESTART_KIND_THROW_IN, UNKNOWN)
    held_up = due_throw and -0.3 < abs(y_m) - pitch.width_m / 2 < SPOT_TOLERANCE_M and not z_m < THROW_HEIGHT_M
    from_spot_m = math.hypot(x_m - state.spot.x_m, y_m - state.spot.y_m) if state.HasField("spot") else math.nan
    state.said_dead |= bool(dead)
    if dead is False and state.said_dead:
        _restart(state, stoppage, time_s, here, pitch)
    elif jumped or held_up or time_s - state.rest_s >= PLACED_S:
        state.spot_by_jump = jumped or held_up or (state.spot_by_jump and from_spot_m < SPOT_TOLERANCE_M)
        state.spot.CopyFrom(here)
        state.spot_s = time_s
        state.ClearField("lively_s")
    elif dead or _beyond_m(trail[-1], pitch) > 0:
        state.ClearField("lively_s")
    elif from_spot_m > max(TAKEN_M, TAKEN_MPS * (time_s - state.spot_s)) and _fits(state, stoppage, y_m, pitch):
        _restart(state, stoppage, state.spot_s, state.spot, pitch)
    elif not state.HasField("lively_s"):
        state.lively_s = time_s
    elif time_s - state.lively_s > LIVELY_S:
        stoppage.end_s, stoppage.restart = time_s, UNKNOWN
        state.ClearField("lively_s")


def _fits(state: FlowState, stoppage: Stoppage, y_m: float, pitch: Pitch) -> bool:
    """A dead ball is also kicked back to the taker from wherever it lay, and that restarts nothing."""
    kind = restart_at(state.spot, pitch)
    if kind == FREE_KICK and _beyond_m([0, state.spot.x_m, state.spot.y_m], pitch) > 0:
        return False
    if state.spot_by_jump or stoppage.restart in (FREE_KICK, UNKNOWN):
        return True
    if kind == football.RESTART_KIND_THROW_IN:
        return stoppage.restart == kind and abs(y_m) < pitch.width_m / 2 - SPOT_TOLERANCE_M
    return kind != FREE_KICK


def _restart(state: FlowState, stoppage: Stoppage, time_s: float, place: Point, pitch: Pitch) -> None:
    """After a stoppage on the pitch, a kick from the goal area or beside a line is a free kick, with offside."""
    kind = restart_at(place, pitch)
    if stoppage.restart == FREE_KICK and kind != football.RESTART_KIND_PENALTY_KICK:
        kind = FREE_KICK
    elif stoppage.restart == football.RESTART_KIND_THROW_IN and kind == football.RESTART_KIND_CORNER_KICK:
        kind = football.RESTART_KIND_THROW_IN
    stoppage.end_s, stoppage.restart = max(time_s, stoppage.start_s), kind
    stoppage.place.CopyFrom(place)
    state.ClearField("lively_s")
