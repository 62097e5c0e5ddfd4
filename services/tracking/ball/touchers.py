"""Finds who touched the ball, and who else may have, from where everyone was in the picture."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from touchline.services.tracking.ball.ball_flight import Anchor
from touchline.services.tracking.ball.goals import Goal
from touchline.services.tracking.people.traces import Trace
from touchline.shared.archive.events import Place, Touch
from touchline.shared.arrays import Floats
from touchline.shared.football.pitch import BALL_RADIUS_M, PLAYER_HEIGHT_M
from touchline.shared.geometry import boxes
from touchline.shared.geometry.camera import Camera
from touchline.v1 import football_pb2 as football

REACH_M = 0.5
_REACHES = np.array([[0.9, 1.4], [REACH_M, 0.35], [0.3, 0.2]])
"""At two heights: the easy reach to either side, and one standard deviation more. A leg stretches; a head does not."""
OUT_OF_SIGHT_S = 0.12
"""Someone who was not seen within about this long of a touch is less likely to have made it."""
WORST_COST = 6.0
"""Costs are squared misses in standard deviations."""
DOUBTFUL_SHARE = 0.5
"""Of the worst cost. Whoever fits worse than that may only have been near the ball in the picture."""
RIVAL_COST = 6.0
"""Someone who fits this much worse is a twentieth as likely."""
LIVELIEST_BOUNCE = 0.95
"""Of its falling speed, grass gives back about 0.65. A ball that rises faster than it fell was played."""
ABOVE_BOX_M = 0.15
"""A box rises with whoever jumps or reaches up, so a ball that is further above it has cleared them."""
FOOT_M = 0.45
_PARTS = ((FOOT_M, football.BODY_PART_FOOT), (0.95, football.BODY_PART_LEG), (1.5, football.BODY_PART_TRUNK))


@dataclass(frozen=True)
class Surroundings:
    """What the ball can meet, as one camera shows it."""

    camera: Camera | None
    traces: list[Trace]
    goals: Sequence[Goal] = ()
    keepers: Collection[int] = ()

    def may_be_net(self, pixel: Floats, trace: Trace) -> bool:
        """A ball that turns within a goal's outline has more often met the net or the frame than an outfield player."""
        return trace.tracklet.person not in self.keepers and any(goal.outlines(pixel[None])[0] for goal in self.goals)


@dataclass(frozen=True)
class Height:
    """What the path says about the ball's height at a change."""

    z_m: float = 0.3
    error_m: float = 0.9
    falling_mps: float | None = None
    """Known for a ball in flight."""

    def allows_bounce(self, rebound_mps: float) -> bool:
        too_lively = self.falling_mps is not None and rebound_mps > (1 + LIVELIEST_BOUNCE) * self.falling_mps + 1
        return not too_lively and self.z_m < BALL_RADIUS_M + 2 * self.error_m


@dataclass(frozen=True)
class Contact:
    touch: Touch
    anchor: Anchor | None
    at_feet: bool
    """As the picture shows it, whatever the path says of the ball's height."""


class _Option(NamedTuple):
    cost: float
    trace: Trace
    moment: int
    z_m: float
    shown_m: float
    """How far above the player's feet the picture shows the ball."""


def _option(
    trace: Trace, times_s: Floats, pixels: Floats, height: Height, slack_m: float, moment_costs: Floats | float
) -> _Option:
    """At whichever of those moments this player fits best."""
    person, px_per_m = trace.boxes_at(times_s), trace.height_px / PLAYER_HEIGHT_M
    across_m, up_m = ((boxes.feet(person) - pixels) / px_per_m).T
    wide_m, tall_m = boxes.sizes(person).T / px_per_m
    # Someone who dives or lunges reaches as far as their box does.
    aside_m = (np.abs(across_m) - (wide_m / 2 - REACH_M).clip(0)).clip(0)
    reach_m, stretch_m = (np.interp(up_m - slack_m, _REACHES[0], row) for row in _REACHES[1:])
    costs = moment_costs + ((aside_m - reach_m).clip(0) / stretch_m) ** 2 + 0.5 * aside_m**2
    costs += ((times_s - times_s.clip(*trace.times_s[[0, -1]])) / OUT_OF_SIGHT_S) ** 2
    # One camera's height for a flight is now and then far out, so a large miss is not ruinous.
    high_miss = ((np.abs(up_m - height.z_m) - slack_m).clip(0) / height.error_m) ** 2
    costs += high_miss if height.falling_mps is None else 1.8 * np.log1p(high_miss / 1.8)
    costs += 1.2 * (up_m > FOOT_M + slack_m)
    below_m, above_m = -slack_m - up_m, up_m - tall_m - BALL_RADIUS_M - ABOVE_BOX_M
    costs += ((below_m.clip(0) + above_m.clip(0)) / 0.15) ** 2
    best = int(costs.argmin())
    z_m = 0.0 if height.error_m < 0.2 else float(np.clip(height.z_m, up_m[best] - slack_m, up_m[best] + slack_m))
    return _Option(float(costs[best]), trace, best, max(z_m, BALL_RADIUS_M), float(up_m[best]))


def by_player(
    times_s: Floats,
    pixels: Floats,
    error_s: float,
    around: Surroundings,
    height: Height,
    moment_costs: Floats | float = 0.0,
    worst: float = WORST_COST,
) -> Contact | None:
    """The player, and the one among `times_s`, that best explain a ball at `pixels`."""
    camera = around.camera
    steepness = 0.3 if camera is None else float(-camera.rays(pixels[0])[2])
    # A ball within reach behind or before the feet looks higher or lower than it is.
    slack_m = 0.1 + 0.8 * steepness
    present = (trace for trace in around.traces if trace.times_s[0] - 0.3 <= times_s[0] <= trace.times_s[-1] + 0.3)
    options = [_option(trace, times_s, pixels, height, slack_m, moment_costs) for trace in present]
    options.sort(key=lambda option: option.cost)
    if not options:
        return None
    cost, trace, best, z_m, shown_m = options[0]
    at_goal, is_doubtful = around.may_be_net(pixels[best], trace), cost > DOUBTFUL_SHARE * worst
    if cost > worst or (at_goal and is_doubtful):
        return None
    rivals = {str(other.trace.tracklet.person): np.exp((cost - other.cost) / 2) for other in options[::-1]}
    rivals = {track: odds for track, odds in sorted(rivals.items()) if odds > np.exp(-RIVAL_COST / 2)}
    rivals.pop(str(trace.tracklet.person))
    touch = Touch(
        time_s=float(times_s[best]),
        error_s=error_s,
        track=str(trace.tracklet.person),
        body_part=next((part for below_m, part in _PARTS if z_m < below_m), football.BODY_PART_HEAD),
        rivals={track: round(float(odds), 3) for track, odds in rivals.items()},
        presumed=at_goal or is_doubtful,
    )
    at_feet = min(z_m, shown_m) < FOOT_M
    if camera is None or trace.placed is None:
        return Contact(touch, None, at_feet)
    # The ball is where its ray passes the player.
    ray, standing = camera.rays(pixels[best]), trace.at(times_s[[best]], trace.placed.points_m)[0]
    point = camera.position_m + ray * ((standing - camera.position_m[:2]) @ ray[:2]) / (ray[:2] @ ray[:2])
    point[2] = z_m
    touch = replace(touch, place=Place(*point.tolist()), x_error_m=float(np.hypot(0.05, 0.5 * abs(ray[0]))))
    return Contact(touch, Anchor(touch.time_s, point, np.array([0.7, 0.7, 0.3])), at_feet)
