"""Measures what can be measured of a challenge that an official has marked. It never finds one, nor judges one."""

import math

import numpy as np

from touchline.services.coordinator.handball.chances import add_distant_stakes
from touchline.shared.archive.replay import Replay
from touchline.shared.arrays import Floats
from touchline.shared.football.pitch import towards
from touchline.v1 import football_pb2 as football
from touchline.v1.situation_pb2 import Foul, Situation

LEGS_REACH_M = 0.35
"""One standard deviation of a contact's place about the middle of the two players."""
BEFORE_S = (0.5, 0.1)
"""Speeds are measured between these times before it."""
SAME_CHALLENGE_S = 0.6


def _velocity_mps(replay: Replay, track: str, time_s: float) -> Floats | None:
    early, late = (replay.places(time_s - before_s).get(track) for before_s in BEFORE_S)
    return None if early is None or late is None else (late - early) / (BEFORE_S[0] - BEFORE_S[1])


def add_place(facts: Foul, replay: Replay, time_s: float) -> None:
    found = [at for track in (facts.track, facts.opponent) if (at := replay.position(track, time_s)) and at.present]
    if found:
        places_m = np.array([(at.x_m, at.y_m) for at in found])
        facts.place.x_m, facts.place.y_m = places_m.mean(0).round(2)
        apart_m = float(np.hypot(*np.ptp(places_m, axis=0))) if len(found) > 1 else 1.0
        facts.error_m = round(math.hypot(max(at.error_m for at in found), LEGS_REACH_M, apart_m / 4), 2)


def add_measures(situation: Situation, replay: Replay, playback_speed: float) -> None:
    facts, time_s = situation.foul, situation.time_s
    own, other = (_velocity_mps(replay, track, time_s) for track in (facts.track, facts.opponent))
    if own is not None and other is not None:
        own_mps, other_mps, closing_mps = (float(np.hypot(*one)) / playback_speed for one in (own, other, own - other))
        text = f"The challenger came at {own_mps:.1f} m/s and the opponent moved at {other_mps:.1f} m/s."
        facts.factors.add(name="speed_mps", value=round(own_mps, 1), text=text)
        facts.factors.add(name="closing_mps", value=round(closing_mps, 1), text=f"They met at {closing_mps:.1f} m/s.")
    _add_first_to_ball(facts, replay, time_s)
    if facts.team and facts.attacks and facts.HasField("place"):
        _add_cover(facts, situation.pitch, replay, time_s)


def _add_first_to_ball(facts: Foul, replay: Replay, time_s: float) -> None:
    duel = [
        touch
        for touch in replay.touches
        if abs(touch.time_s - time_s) < SAME_CHALLENGE_S and touch.track in (facts.track, facts.opponent)
    ]
    own = next((touch for touch in duel if touch.track == facts.track), None)
    if own is None:
        seen = "Only the opponent was seen to touch the ball." if duel else "Neither was seen to touch the ball."
        facts.factors.add(name="ball_first_s", text=seen)
        return
    lead_s = time_s - own.time_s
    first = (
        ""
        if len({touch.track for touch in duel}) < 2
        else f" The {'challenger' if duel[0] is own else 'opponent'} reached it first."
    )
    when = f"{abs(lead_s):.2f} s {'before' if lead_s > 0 else 'after'} the marked moment"
    facts.factors.add(
        name="ball_first_s", value=round(lead_s, 2), text=f"The challenger touched the ball {when}.{first}"
    )


def _add_cover(facts: Foul, pitch: football.Pitch, replay: Replay, time_s: float) -> None:
    back = -towards(facts.attacks)
    to_line_m = pitch.length_m / 2 - back * facts.place.x_m
    nearer = [
        replay.latest[track]
        for track, at in replay.places(time_s).items()
        if track != facts.track and back * (at[0] - facts.place.x_m) > 0
    ]
    covering = sum(track.team == facts.team and track.role != football.ROLE_KEEPER for track in nearer)
    text = f"It was {to_line_m:.0f} m from the goal line, with {covering} outfield defender(s) in view nearer to it."
    facts.factors.add(name="defenders_behind", value=covering, text=text)
    add_distant_stakes(facts, pitch, to_line_m, sum(track.team == facts.team for track in nearer))
