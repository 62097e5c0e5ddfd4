"""Accounts for the opponents who are not in view when the ball is played."""

from dataclasses import dataclass

import numpy as np

from touchline.shared.camera import Camera, on_grass
from touchline.shared.pitch import TEAM_SIZE
from touchline.shared.replay import Position
from touchline.v1.football_pb2 import Pitch

SPRINT_MPS = 9.0
# A defender who plays someone onside is nearly always within a few metres of the line.
STRIP_DEPTH_M, STRIP_SHOWN_SHARE = 5.0, 0.9


@dataclass(frozen=True)
class Unseen:
    count: int
    """How many cannot be ruled out."""
    assumptions: list[str]


def strip_shown(cameras: list[Camera], pitch: Pitch, front_m: float, direction: int) -> float:
    """The share of the pitch's width that the cameras show from the player to some metres behind."""
    along = direction * np.minimum(front_m + np.linspace(0, STRIP_DEPTH_M, 4), pitch.length_m / 2)
    strip = np.stack(np.meshgrid(along, np.linspace(-pitch.width_m / 2, pitch.width_m / 2, 41)), -1)
    shown = np.zeros(strip.shape[:2], bool)
    for camera in cameras:
        shown |= camera.shows(on_grass(strip, 0.5))
    return float(shown.mean())


def account(
    in_view: int, absent: list[Position], cameras: list[Camera], pitch: Pitch, front_m: float, direction: int
) -> Unseen:
    """`in_view` counts outfield opponents; `absent` are those seen shortly before or after."""
    missing = TEAM_SIZE - 1 - in_view
    if missing <= 0:
        return Unseen(0, [])
    shown = strip_shown(cameras, pitch, front_m, direction)
    if shown >= STRIP_SHOWN_SHARE:
        reason = f"the picture shows {shown:.0%} of the pitch's width for {STRIP_DEPTH_M:g} m behind the player"
        return Unseen(0, [f"{missing} opponent(s) not seen are assumed to be upfield, since {reason}."])
    too_far = min(missing, sum(direction * seen.x_m + 1 + SPRINT_MPS * seen.away_s < front_m for seen in absent))
    notes = [f"{too_far} opponent(s) out of view could not have run to the line since they were seen."] * (too_far > 0)
    return Unseen(missing - too_far, notes)
