"""Finds attackers who may have interfered with an opponent without touching the ball (Law 11.2)."""

from collections.abc import Iterator

import numpy as np

from touchline.services.coordinator.match.passes import Pass
from touchline.services.coordinator.state import Member, Roster
from touchline.shared.archive.events import Place, Touch
from touchline.shared.archive.replay import Replay
from touchline.shared.archive.windows import Archive
from touchline.shared.football.pitch import opponents_of
from touchline.v1.football_pb2 import ROLE_KEEPER

CHALLENGE_M = 1.5
SHOT_MPS = 12.0
SIGHT_LINE_M = 0.7


def suspects(archive: Archive, played: Touch, met: Touch, roster: Roster) -> Iterator[Pass]:
    """`met` is where an opponent next reached the ball or, with no track, where it entered the goal."""
    team = roster.get(played.track, Member()).team
    if not team or not met.is_placed or (met.track and roster.get(met.track, Member()).team != opponents_of(team)):
        return
    replay = Replay(archive, played.time_s, met.time_s)
    start, end = (np.array([touch.place.x_m, touch.place.y_m]) for touch in (played, met))
    at_goal = not met.track or roster[met.track].role == ROLE_KEEPER
    is_shot = at_goal and np.linalg.norm(end - start) > SHOT_MPS * (met.time_s - played.time_s)
    at_kick, at_end = replay.places(played.time_s), replay.places(met.time_s)
    keepers = [at for track, at in at_kick.items() if roster[track].role == ROLE_KEEPER and roster[track].team != team]
    for track, place in at_end.items():
        if track == played.track or roster[track].team != team:
            continue
        reason = ""
        if met.track and (away_m := np.linalg.norm(place - end)) < CHALLENGE_M:
            reason = f"They were {away_m:.1f} m from the ball when an opponent played it."
        elif is_shot and keepers and track in at_kick:
            sight, offset = keepers[0] - start, at_kick[track] - start
            along = offset @ sight / max(sight @ sight, 1e-6)
            if 0 < along < 1 and np.linalg.norm(offset - along * sight) < SIGHT_LINE_M:
                reason = "They stood between the keeper and the ball at the shot."
        if reason:
            involved = Touch(time_s=met.time_s, track=track, place=Place(*place.tolist()), after_loss=met.after_loss)
            yield Pass(team, played, [], involved, reason)
