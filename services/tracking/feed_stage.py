"""The tracking stage for a feed, which has identities already: it adds the touches and the ends."""

import math
from dataclasses import replace

import numpy as np

from touchline.services.tracking.ball import feed_touches
from touchline.services.tracking.state import FeedState
from touchline.services.tracking.teams import ends
from touchline.shared.archive.failures import mark_failed
from touchline.shared.archive.knowledge import SURE_ODDS, stated_attacks
from touchline.shared.archive.periods import given_periods
from touchline.v1 import football_pb2 as football
from touchline.v1.archive_pb2 import Window
from touchline.v1.setup_pb2 import MatchSetup

# A keeper this far into one half, or this far from the other keeper, settles the ends at once.
KEEPER_DEPTH_M = 20.0
FULL_TEAM = 9


def step(setup: MatchSetup, state: FeedState, window: Window) -> None:
    """Updates `state`, and fills in the window."""
    try:
        _step(setup, state, window)
    except Exception as error:
        mark_failed(window, "Tracking", error)
        vars(state).update(vars(FeedState()))


def _step(setup: MatchSetup, state: FeedState, window: Window) -> None:
    if window.period <= len(periods := given_periods(setup)):
        window.kick_off_s = periods[window.period - 1].kick_off_s
        whistled = (
            setup.periods[window.period - 1].HasField("end_s")
            and window.span.start_s > setup.periods[window.period - 1].end_s
        )
        window.interval = whistled or window.span.end_s <= window.kick_off_s - 1
    if state.before.period != window.period:
        state.ends_odds, state.home_attacks = 0.0, football.END_UNSPECIFIED
    _add_ends(setup, state, window)
    ball = feed_touches.ball_in([state.before, window])
    window.ClearField("ball_ahead")
    losses_s = ball.times_s[~ball.followed & (ball.times_s >= window.span.start_s)]
    for touch in feed_touches.touches_in(ball, window.span.start_s, window.span.end_s):
        last_s = state.last_touch_s
        if touch.time_s - last_s > feed_touches.APART_S:
            lost_before = state.ball_lost_s > last_s
            after_loss = lost_before or bool(((losses_s > last_s) & (losses_s <= touch.time_s)).any())
            window.touches.append(replace(touch, after_loss=after_loss).message())
            state.last_touch_s = touch.time_s
    for loss_s in losses_s[losses_s < window.span.end_s]:
        state.ball_lost_s = loss_s
    state.before = Window(period=window.period, times_s=window.times_s, ball=window.ball)


def _add_ends(setup: MatchSetup, state: FeedState, window: Window) -> None:
    """The players' positions decide. What the file says stands only until they have."""
    placed = [(track, track.x_m[-1]) for track in window.people if track.team and not math.isnan(track.x_m[-1])]
    outfield = [track for track, _ in placed if track.role != football.ROLE_KEEPER]
    home_m, away_m = (
        np.array([(track.x_m[-1], track.y_m[-1]) for track in outfield if track.team == team])
        for team in (football.TEAM_HOME, football.TEAM_AWAY)
    )
    keepers = [(track.team, x_m) for track, x_m in placed if track.role == football.ROLE_KEEPER]
    if not keepers and min(len(home_m), len(away_m)) > FULL_TEAM:
        # A feed that names no keepers has them as the two players furthest apart.
        for track, x_m in (min(placed, key=lambda pair: pair[1]), max(placed, key=lambda pair: pair[1])):
            keepers.append((track.team, x_m))
            track.role = football.ROLE_KEEPER if abs(x_m) > KEEPER_DEPTH_M else track.role
    apart_m = sum(x_m if team == football.TEAM_AWAY else -x_m for team, x_m in keepers)
    if abs(apart_m) > KEEPER_DEPTH_M:
        evidence = math.copysign(SURE_ODDS * len(keepers), apart_m)
    else:
        evidence = ends.novelty(1) * ends.from_formation(home_m, away_m, setup.pitch)
    state.ends_odds = ends.added(state.ends_odds, evidence)
    state.home_attacks = ends.inferred(state.home_attacks, state.ends_odds)
    window.stated_attacks = stated_attacks(setup, window.period) or window.stated_attacks
    window.home_attacks = state.home_attacks or window.stated_attacks
