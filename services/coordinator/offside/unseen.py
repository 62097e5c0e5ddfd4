"""Accounts for the opponents who are not in view when the ball is played."""

from collections.abc import Callable
from pathlib import Path

import numpy as np
from scipy.special import expit, ndtr

from touchline.services.coordinator.state import Member
from touchline.shared.archive.replay import Position
from touchline.shared.arrays import Flags, Floats
from touchline.shared.football.formats import team_size
from touchline.shared.football.pitch import opponents_of, towards
from touchline.shared.geometry.camera import on_grass
from touchline.shared.limits import TOLERATED_DOUBT
from touchline.shared.logistic import Logistic
from touchline.v1.football_pb2 import ROLE_KEEPER, Pitch
from touchline.v1.situation_pb2 import Offside

Shows = Callable[[Floats], Flags]

WEIGHTS = Path(__file__).parents[1] / "weights" / "unseen.json"
SPRINT_MPS = 9.0
MOST_MISSING = 4
"""Law 3.1."""
CELL_M = 2.0
DEEPER_STEPS_M = (0.7, 2.0, 4.0, 8.0, 14.0, 22.0, 32.0)
# Roughly how a defence lies about its deepest player in view. The fit corrects what this gets wrong.
BEYOND_LINE_M = 3.0
UPFIELD_M = 25.0
ACROSS_M = 14.0
JUST_LEFT_S = 1.5
"""Someone who has been out of view for longer is as well accounted for by the fit."""


def hiding_places(shows: Shows, pitch: Pitch, defenders_m: Floats, front_m: float, direction: int) -> dict[str, float]:
    """Features for the chance that an outfield opponent who is not among `defenders_m` is level with the player."""
    depths_m = direction * defenders_m[:, 0]
    line_m = depths_m.max(initial=0.0) if len(depths_m) else front_m
    centre_m = 0.6 * defenders_m[:, 1].mean() if len(depths_m) else 0.0
    along_m = front_m + np.arange(CELL_M / 2 - 60, pitch.length_m / 2 - front_m + CELL_M, CELL_M)
    across_m = np.arange(CELL_M / 2 - pitch.width_m / 2, pitch.width_m / 2, CELL_M)
    along_m, across_m = (grid.ravel() for grid in np.meshgrid(along_m, across_m))
    density = np.exp(np.minimum((line_m - along_m) / BEYOND_LINE_M, (along_m - line_m) / UPFIELD_M))
    density *= np.exp(-(((across_m - centre_m) / ACROSS_M) ** 2) / 2)
    hidden = density * ~shows(on_grass(np.column_stack([direction * along_m, across_m]), 0.5))
    missing, lead_m = max(team_size(pitch) - 1 - len(depths_m), 1), max(front_m - line_m, 0.0)
    # A little is always hidden, behind another player or from the detector.
    hidden += 0.01 * density
    return {
        "constant": 1.0,
        "expected there": float(np.log(missing * hidden[along_m > front_m].sum() / hidden.sum() + 1e-4)),
        "missing": float(np.log(missing)),
        "lead": float(np.log1p(lead_m)),
        "defenders by the line": float(np.log1p((depths_m > line_m - 4).sum())),
    }


def _ran_back(seen: Position, front_m: float, direction: int) -> float:
    """The chance that someone who was seen shortly before or after was level with the player at the touch."""
    return float(ndtr((direction * seen.x_m + seen.reach_m - front_m) / (seen.x_error_m + seen.wander_m)))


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
    size = team_size(pitch)
    # No single picture holds both keepers, so a feed that has them covers the pitch and lists everyone.
    whole_pitch = sum(body.role == ROLE_KEEPER and not body.inferred for body in facts.bodies) == 2
    if listed is not None and whole_pitch and team_size(pitch) - MOST_MISSING <= len(listed) < team_size(pitch):
        size = len(listed)
        notes.append(
            f"The feed covers the pitch and has {size} opponents, so they are taken to be playing with {size}."
        )
    facts.keeper_unseen = len(opponents) < size and not any(body.role == ROLE_KEEPER for body in opponents)
    missing = size - len(opponents) - facts.keeper_unseen
    if shows is None:
        missing -= sum(not body.team and body.track not in (facts.passer, facts.player) for body in facts.bodies)
    if missing <= 0:
        return notes
    if shows is None:
        too_far = min(missing, sum(direction * at.x_m + 1 + SPRINT_MPS * at.away_s < front_m for at in absent))
        facts.opponents_unseen = missing - too_far
        if too_far:
            notes.append(f"{too_far} opponent(s) out of view could not have run to the line since they were seen.")
        return notes
    defenders_m = np.array([(body.x_m, body.y_m) for body in opponents if body.role != ROLE_KEEPER]).reshape(-1, 2)

    def chance_beyond(depth_m: float) -> float:
        return float(
            expit(Logistic.read(WEIGHTS).log_odds(hiding_places(shows, pitch, defenders_m, depth_m, direction)))
        )

    line_m = (direction * defenders_m[:, 0]).max(initial=0.0)
    if front_m < max(line_m, direction * facts.ball.x_m):
        # The player is onside whoever was unseen, but may be so by more than the picture shows.
        depths_m = [line_m + step_m for step_m in DEEPER_STEPS_M if line_m + step_m < pitch.length_m / 2]
        deepest_m = next((at_m for at_m in depths_m if chance_beyond(at_m) < TOLERATED_DOUBT), pitch.length_m / 2)
        if deepest_m > line_m + DEEPER_STEPS_M[0]:
            facts.unseen_up_to_x_m = round(direction * deepest_m, 2)
            notes.append(
                f"{missing} opponent(s) were not seen, and one may have been up to {deepest_m - line_m:.0f} m deeper."
            )
        return notes
    chance = max(
        [chance_beyond(front_m), *(_ran_back(at, front_m, direction) for at in absent if at.away_s < JUST_LEFT_S)]
    )
    if chance > TOLERATED_DOUBT:
        facts.opponents_unseen = missing
    return [f"{missing} opponent(s) were not seen. The chance that one was level or behind is {chance:.1%}."]
