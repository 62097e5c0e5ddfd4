"""Accounts for the opponents who are not in view when the ball is played."""

from collections.abc import Callable

import numpy as np

from touchline.shared.archive.replay import Position
from touchline.shared.arrays import Flags, Floats
from touchline.shared.football.pitch import TEAM_SIZE, opponents_of, towards
from touchline.shared.geometry.camera import on_grass
from touchline.v1.football_pb2 import ROLE_KEEPER, Pitch
from touchline.v1.pipeline_pb2 import Member
from touchline.v1.situation_pb2 import Offside

Shows = Callable[[Floats], Flags]

SPRINT_MPS = 9.0
# A defender who plays someone onside is nearly always within a few metres of the line, and seldom out wide.
# In real tracking data, hiding a fifth of the width hid a clearly deeper defender in 5 of 802 views.
STRIP_DEPTH_M, STRIP_SHOWN_SHARE = 5.0, 0.8
FEWEST_IN_TEAM = 7


def strip_shown(shows: Shows, pitch: Pitch, front_m: float, direction: int) -> float:
    """The share of the pitch's width that is in view from the player to some metres behind."""
    along = direction * np.minimum(front_m + np.linspace(0, STRIP_DEPTH_M, 4), pitch.length_m / 2)
    strip = np.stack(np.meshgrid(along, np.linspace(-pitch.width_m / 2, pitch.width_m / 2, 41)), -1)
    return float(shows(on_grass(strip, 0.5)).mean())


def account(
    facts: Offside, pitch: Pitch, absent: list[Position], shows: Shows | None, listed: list[Member] | None
) -> list[str]:
    """Sets `keeper_unseen` and `opponents_unseen`, and returns what it assumed.

    `absent` are outfield opponents seen shortly before or after. `listed` are those whom a feed has had lately.
    """
    direction, notes = towards(facts.attacks), []
    player = next(body for body in facts.bodies if body.track == facts.player)
    front_m = direction * player.x_m + player.reach_m
    opponents = [body for body in facts.bodies if body.team == opponents_of(facts.team)]
    unknown = sum(not body.team and body.track not in (facts.passer, facts.player) for body in facts.bodies)
    size = TEAM_SIZE
    # No single picture holds both keepers, so a feed that has them covers the pitch and lists everyone.
    whole_pitch = sum(body.role == ROLE_KEEPER and not body.inferred for body in facts.bodies) == 2
    if listed is not None and whole_pitch and FEWEST_IN_TEAM <= len(listed) < TEAM_SIZE:
        size = len(listed)
        notes.append(
            f"The feed covers the pitch and has {size} opponents, so they are taken to be playing with {size}."
        )
    facts.keeper_unseen = len(opponents) < size and not any(body.role == ROLE_KEEPER for body in opponents)
    missing = size - len(opponents) - unknown - facts.keeper_unseen
    if missing <= 0:
        return notes
    shown = strip_shown(shows, pitch, front_m, direction) if shows else 0.0
    if shown >= STRIP_SHOWN_SHARE:
        reason = f"the picture shows {shown:.0%} of the pitch's width for {STRIP_DEPTH_M:g} m behind the player"
        return [*notes, f"{missing} opponent(s) not seen are assumed to be upfield, since {reason}."]
    too_far = min(missing, sum(direction * seen.x_m + 1 + SPRINT_MPS * seen.away_s < front_m for seen in absent))
    facts.opponents_unseen = missing - too_far
    return notes + [f"{too_far} opponent(s) out of view could not have run to the line since they were seen."] * (
        too_far > 0
    )
