"""Tries the other plausible readings of a pass. A doubt prevents "onside" only if one of them is offside."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np
from scipy.special import ndtr

from touchline.services.coordinator.match.passes import Pass
from touchline.services.coordinator.state import BallSample, Member, Roster
from touchline.shared.archive.replay import Replay
from touchline.shared.arrays import Floats
from touchline.shared.football.pitch import HIGHEST_HEADER_M, opponents_of
from touchline.shared.limits import HIDES_A_TOUCH_S, TOLERATED_DOUBT
from touchline.v1.football_pb2 import ROLE_OFFICIAL, ROLE_PLAYER

STEP_S = 0.2
LEVEL_M = 0.3
"""Centres are compared here, so anyone this near the line may be beyond it."""
PLAINLY_BEYOND_M = 1.2
REACH_M = 1.5
FLICK_M = 1.0
UNSEEN_BALL_MPS = 20.0
"""A ball that went faster than this, turned at a player and came on again would have been seen to."""


def _lead_m(
    track: str, ball_x_m: float, places: dict[str, Floats], move: Pass, roster: Roster, direction: int
) -> float:
    """How far beyond the line, with the keeper taken to be behind it. Someone out of view was not on the pass."""
    if track not in places:
        return -np.inf
    members = ((roster.get(other, Member()), at) for other, at in places.items())
    depths_m = [
        direction * at[0] for one, at in members if one.team == opponents_of(move.team) and one.role == ROLE_PLAYER
    ]
    return float(direction * places[track][0] - max(0.0, direction * ball_x_m, *depths_m))


def other_receivers(move: Pass, replay: Replay, roster: Roster, direction: int) -> list[str]:
    """Those who may have had the ball instead, and with whom there would have been no offence.

    An opponent as close as that is being challenged for the ball, which is involvement too (Law 11.2).
    """
    at_kick, ball_x_m = replay.places(move.played.time_s), move.played.place.x_m
    plain_m = min(_lead_m(move.received.track, ball_x_m, at_kick, move, roster, direction), PLAINLY_BEYOND_M)

    def is_offside_too(rival: str) -> bool:
        is_mate = rival != move.played.track and roster.get(rival, Member()).team == move.team
        return is_mate and _lead_m(rival, ball_x_m, at_kick, move, roster, direction) >= max(plain_m, LEVEL_M)

    rivals = (rival for rival in move.received.rivals if roster.get(rival, Member()).team != opponents_of(move.team))
    return [rival for rival in rivals if not is_offside_too(rival)]


def _unseen_spells(move: Pass, replay: Replay) -> Iterator[tuple[BallSample, BallSample]]:
    """The ball at either end of each."""
    path = replay.ball(move.played.time_s, move.received.time_s, seen_only=True)
    kick, reception = (BallSample(one.time_s, one.place.x_m, one.place.y_m) for one in (move.played, move.received))
    samples = [kick, *map(BallSample, path.times_s, *path.places_m.T), reception]
    return ((before, after) for before, after in pairwise(samples) if after.time_s - before.time_s > HIDES_A_TOUCH_S)


def _could_reach(touch: BallSample, spell: tuple[BallSample, BallSample]) -> bool:
    return all(touch.metres_from(end) - UNSEEN_BALL_MPS * abs(touch.time_s - end.time_s) < REACH_M for end in spell)


def _hidden_touch(move: Pass, replay: Replay, roster: Roster, direction: int) -> str:
    for before, after in _unseen_spells(move, replay):
        for time_s in np.arange(before.time_s + STEP_S, after.time_s - STEP_S / 2, STEP_S).tolist():
            if (replay.ball(time_s - 0.03, time_s + 0.03).heights_m > HIGHEST_HEADER_M).any():
                continue
            places = replay.places(time_s)
            for track, (x_m, y_m) in places.items():
                member = roster.get(track, Member())
                if (
                    track != move.received.track
                    and member.team != opponents_of(move.team)
                    and member.role != ROLE_OFFICIAL
                    and _could_reach(BallSample(time_s, x_m, y_m), (before, after))
                    and _lead_m(move.received.track, x_m, places, move, roster, direction) > -LEVEL_M
                ):
                    return f"The ball was out of sight at {time_s:.1f} s, and a touch then may have been offside."
    return ""


def _offside_receivers(move: Pass, at_kick: dict[str, Floats], roster: Roster, direction: int) -> dict[str, float]:
    """For each team-mate, the chance that it was they who received the ball, and that they were offside."""
    odds = move.received.rivals
    mates = (one for one in odds if one != move.played.track and roster.get(one, Member()).team == move.team)
    leads_m = {mate: _lead_m(mate, move.played.place.x_m, at_kick, move, roster, direction) for mate in mates}
    return {mate: odds[mate] / (1 + sum(odds.values())) * ndtr(lead_m / LEVEL_M) for mate, lead_m in leads_m.items()}


def offside_if(move: Pass, replay: Replay, roster: Roster, direction: int) -> list[str]:
    reasons, at_kick = [], replay.places(move.played.time_s)
    if move.ball_lost and (reason := _hidden_touch(move, replay, roster, direction)):
        reasons.append(reason)
    chances = _offside_receivers(move, at_kick, roster, direction)
    if sum(chances.values()) > TOLERATED_DOUBT:
        rival = max(chances, key=chances.__getitem__)
        reasons.append(f"A team-mate (track {rival}) may have received the ball instead, and may have been offside.")
    # One camera can miss a flick or a first touch that hardly turns the ball.
    filmed = replay.seconds[0].is_filmed
    passed = replay.near_ball(move.played.time_s + STEP_S, move.received.time_s, FLICK_M) if filmed else set()
    for track in sorted(passed - {move.played.track, move.received.track, *move.received.rivals}):
        is_mate = roster.get(track, Member()).team == move.team
        if is_mate and _lead_m(track, move.played.place.x_m, at_kick, move, roster, direction) > -LEVEL_M:
            reasons.append(
                f"The ball passed a team-mate (track {track}), who may have touched it, and may have been offside."
            )
    return reasons
