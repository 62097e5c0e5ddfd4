"""Explains each change in the ball's path: a player touched it, it bounced, or nothing happened."""

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from touchline.services.tracking.ball.ball_flight import Anchor, Motion, lift
from touchline.services.tracking.ball.ball_pieces import Piece, bend
from touchline.services.tracking.people.traces import Trace
from touchline.shared.arrays import Floats
from touchline.shared.football.pitch import BALL_RADIUS_M, GRAVITY_MPS2, PLAYER_HEIGHT_M
from touchline.shared.geometry import boxes
from touchline.shared.geometry.camera import Camera
from touchline.shared.limits import HIDES_A_TOUCH_S
from touchline.v1 import football_pb2 as football
from touchline.v1.archive_pb2 import Touch

LEAST_CHANGE_MPS = 1.3
LEAST_PACE_SHARE = 0.33
LEAST_TURN_RAD = 0.2
LEAST_CHANGE_DEVIATIONS = 3.0
REACH_M = 0.5
_REACHES = np.array([[0.9, 1.4], [REACH_M, 0.35], [0.3, 0.2]])
"""At two heights: the easy reach to either side, and one standard deviation more. A leg stretches; a head does not."""
OUT_OF_SIGHT_S = 0.12
"""Someone who was not seen within about this long of a touch is less likely to have made it."""
FAST_MPS = 6.0
WORST_COST = 6.0
"""Costs are squared misses in standard deviations."""
WORST_COST_IF_SENT_BACK = 16.0
RIVAL_COST = 6.0
"""Someone who fits this much worse is a twentieth as likely."""
LAST_BOUNCE_MPS = 2.2
"""After a bounce as gentle as this, the ball seems to roll."""
LIVELIEST_BOUNCE = 0.95
"""Of its falling speed, grass gives back about 0.65. A ball that rises faster than it fell was played."""
# A piece is carried on for this long to find the player at whom the ball vanished or appeared.
CARRIED_ON_S = 0.2
CARRIED_BACK_S = 0.4
"""A kick is often hidden by the kicker, and the ball is blurred just after it."""
BEST_TIMING_S = 0.012
GLIMPSE_S = 0.3
BRIEF_S = 0.15
PLAIN_SCORE = 0.95
ABOVE_BOX_M = 0.15
"""A box rises with whoever jumps or reaches up, so a ball that is further above it has cleared them."""
TURNED_UNSEEN_S = 1.0
FOOT_M = 0.45
_PARTS = ((FOOT_M, football.BODY_PART_FOOT), (0.95, football.BODY_PART_LEG), (1.5, football.BODY_PART_TRUNK))


@dataclass(frozen=True)
class Play:
    """One camera's account of the ball."""

    pieces: list[Piece]
    motions: list[Motion | None]
    touches: list[Touch]
    breaks_s: list[float]
    """Times at which the ball vanished and came back somewhere that its path does not explain."""


@dataclass(frozen=True)
class _Height:
    """What the path says about the ball's height at a change."""

    z_m: float = 0.3
    error_m: float = 0.9
    falling_mps: float | None = None
    """Known for a ball in flight."""


@dataclass(frozen=True)
class _Contact:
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


def explain(pieces: list[Piece], camera: Camera | None, traces: list[Trace], span_s: tuple[float, float]) -> Play:
    """`span_s` is the time that was looked at: a piece that runs to its edge has no change there.

    A faint piece may be the ball in the net, so it is kept, but no touch rests on it.
    """
    plain = _explained([piece for piece in pieces if not piece.is_faint], camera, traces, span_s)
    motions = iter(plain.motions)
    lifted = [(lift(piece, camera, []) if camera else None) if piece.is_faint else next(motions) for piece in pieces]
    return replace(plain, pieces=pieces, motions=lifted)


def _explained(pieces: list[Piece], camera: Camera | None, traces: list[Trace], span_s: tuple[float, float]) -> Play:
    motions: list[Motion | None] = []
    contacts: list[_Contact] = []
    anchors: list[Anchor] = []
    joined, breaks_s = False, []
    for previous, piece, following in zip([None, *pieces], pieces, [*pieces[1:], None], strict=False):
        if not joined and piece.start_s - span_s[0] > CARRIED_ON_S:
            earliest_s = max(span_s[0], piece.start_s - CARRIED_BACK_S, previous.end_s if previous else -np.inf)
            height, turned = _height(piece, camera, [], 0), _turned_unseen(previous, piece)
            goes_on = following is not None and _runs_into(piece, following)
            if found := _at_loose_end(piece, (earliest_s, piece.start_s), camera, traces, height, turned, goes_on):
                contacts.append(found)
                anchors = [found.anchor] if found.anchor else []
        height, ending = _height(piece, camera, anchors, -1), None
        meeting = meeting_s(piece, following) if following else None
        joined = meeting is not None
        if following and not joined and following.start_s - piece.end_s > CARRIED_ON_S / 2:
            breaks_s.append((piece.end_s + following.start_s) / 2)
        if following and meeting is not None:
            ending, found = _at_meeting(piece, following, meeting, camera, traces, height)
        elif span_s[1] - piece.end_s > 2 * CARRIED_ON_S:
            latest_s = min(piece.end_s + CARRIED_ON_S, following.start_s if following else np.inf)
            came_on = previous is not None and _runs_into(previous, piece)
            found = _at_loose_end(piece, (piece.end_s, latest_s), camera, traces, height, is_part=came_on)
        else:
            found = None
        if found:
            contacts.append(found)
            ending = found.anchor
        motion = lift(piece, camera, [*anchors, ending] if ending else anchors) if camera else None
        motions.append(motion)
        if motion and meeting is not None and ending is None:
            points, errors = motion.at(np.array([meeting]))
            ending = Anchor(meeting, points[0], 2 * errors[0] + 0.2)
        # A ball that vanished at a player, and is soon seen again, came from about there.
        soon = found is not None and following is not None and following.start_s - found.touch.time_s < CARRIED_BACK_S
        anchors = [ending] if ending and joined else [_loosened(ending)] if ending and soon else []
    return Play(pieces, motions, [contact.touch for contact in contacts], breaks_s)


def _loosened(anchor: Anchor) -> Anchor:
    return Anchor(anchor.time_s, anchor.point_m, 3 * anchor.error_m)


def _height(piece: Piece, camera: Camera | None, anchors: list[Anchor], end: int) -> _Height:
    if camera is None or piece.end_s - piece.start_s < 0.2:
        return _Height()
    motion = lift(piece, camera, anchors)
    points, errors = motion.at(piece.chain.times_s[[end]])
    if not motion.flying:
        return _Height(BALL_RADIUS_M, 0.15)
    falling_mps = -(motion.terms[1, 2] + 2 * motion.terms[2, 2] * (piece.chain.times_s[end] - motion.start_s))
    return _Height(points[0, 2], float(np.hypot(errors[0, 2], 0.4)), falling_mps)


def meeting_s(before: Piece, after: Piece) -> float | None:
    """When the two pieces, carried on, come together. None if they never do."""
    gap_s = after.start_s - before.end_s
    if gap_s > HIDES_A_TOUCH_S:
        return None
    times_s = np.linspace(before.end_s - 0.03, after.start_s + 0.03, 61)
    misses_m = np.linalg.norm(before.at(times_s) - after.at(times_s), axis=1) / before.px_per_m
    return float(times_s[misses_m.argmin()]) if misses_m.min() < 0.3 + 1.2 * gap_s else None


def _runs_into(before: Piece, after: Piece) -> bool:
    """They are one path, which a frame that came late has broken."""
    if (time_s := meeting_s(before, after)) is None:
        return False
    return not _differ(before.velocity_mps(time_s)[0], after.velocity_mps(time_s)[0])


def _differ(coming: Floats, going: Floats) -> bool:
    """Frames come early and late, so a fast ball's pace is less sure than its direction."""
    speed_mps, change = max(float(np.hypot(*coming)), 1e-6), going - coming
    along_mps, across_mps = np.array([coming, coming[::-1] * (1, -1)]) @ change / speed_mps
    least_mps = np.maximum(LEAST_CHANGE_MPS, speed_mps * np.array([LEAST_PACE_SHARE, LEAST_TURN_RAD]))
    return bool(np.hypot(along_mps / least_mps[0], across_mps / least_mps[1]) >= 1)


def _falls(piece: Piece) -> bool:
    return bool(2 * piece.coefficients[2, 1] / piece.px_per_m > GRAVITY_MPS2 / 3)


def _at_meeting(
    before: Piece, after: Piece, time_s: float, camera: Camera | None, traces: list[Trace], height: _Height
) -> tuple[Anchor | None, _Contact | None]:
    (coming, coming_error), (going, going_error) = before.velocity_mps(time_s), after.velocity_mps(time_s)
    change_mps, error_mps = float(np.linalg.norm(going - coming)), float(np.hypot(coming_error, going_error))
    gap_s = after.start_s - before.end_s
    # A ball that also vanished needs to have turned less clearly.
    deviations = LEAST_CHANGE_DEVIATIONS - (gap_s > CARRIED_ON_S / 2)
    if change_mps < deviations * error_mps or not _differ(coming, going):
        return None, None
    pixel = bend(camera, (before.at(time_s) + after.at(time_s)) / 2)
    # A bounce turns a falling ball upwards, and takes a little of its pace.
    # One that was only glimpsed on its way down has not yet shown gravity, but its rebound has.
    glimpsed = before.end_s - before.start_s < GLIMPSE_S and coming[1] > max(2, going[1] + 3) and _falls(after)
    falling = (_falls(before) or glimpsed) and going[1] < coming[1] - 1
    keeps_going = abs(going[0] - 0.8 * coming[0]) < 0.25 * abs(coming[0]) + 0.5 + error_mps
    flies_on = after.end_s - after.start_s < GLIMPSE_S or _falls(after) or change_mps < LAST_BOUNCE_MPS
    rebound_mps = coming[1] - going[1] - 2 * error_mps
    too_lively = height.falling_mps is not None and rebound_mps > (1 + LIVELIEST_BOUNCE) * height.falling_mps + 1
    bounced = (
        falling and keeps_going and flies_on and not too_lively and height.z_m < BALL_RADIUS_M + 2 * height.error_m
    )
    error_s = float(
        np.hypot(BEST_TIMING_S + 0.1 * gap_s, (before.error_px / before.px_per_m + error_mps * gap_s) / change_mps)
    )
    # Grass cannot send a ball back, so then it is less a question of whether anyone played it than of who.
    sent_back = abs(going[0] - 0.8 * coming[0]) > FAST_MPS + 2 * error_mps
    worst = WORST_COST_IF_SENT_BACK if sent_back else WORST_COST
    moment_s, pixels = np.array([time_s]), pixel[None]
    contact = None if bounced else _by_player(moment_s, pixels, error_s, camera, traces, height, worst=worst)
    if contact is None and not falling and gap_s > CARRIED_ON_S / 2:
        # The ball was hidden as it turned, so where the pieces meet is less sure than where it vanished.
        contact = _at_loose_end(before, (before.end_s, after.start_s), camera, traces, height)
    if contact or camera is None or not falling:
        return None, contact
    return Anchor(time_s, camera.at_height(pixel, BALL_RADIUS_M), np.array([3.0, 3.0, 0.05 if bounced else 0.5])), None


def _turned_unseen(before: Piece | None, after: Piece) -> bool:
    """It came back faster than it went, or going the other way, so somebody played it."""
    if before is None or after.start_s - before.end_s > TURNED_UNSEEN_S:
        return False
    coming, going = before.velocity_mps(before.end_s)[0], after.velocity_mps(after.start_s)[0]
    return bool(np.hypot(*going) > np.hypot(*coming) + FAST_MPS or coming[0] * going[0] < -FAST_MPS)


def _at_loose_end(
    piece: Piece,
    span_s: tuple[float, float],
    camera: Camera | None,
    traces: list[Trace],
    height: _Height,
    turned: bool = False,
    is_part: bool = False,
) -> _Contact | None:
    """The ball vanished at a player, or came out from one. One that only lay beside them was not played.

    A brief piece may be a boot, unless it was plainly seen or `is_part` of a longer path.
    """
    start_s, end_s = span_s
    speed_mps, vanished = float(np.linalg.norm(piece.velocity_mps(start_s)[0])), start_s >= piece.end_s
    is_brief = piece.end_s - piece.start_s < BRIEF_S and not is_part and piece.chain.boxes[:, 4].min() < PLAIN_SCORE
    if speed_mps < (LEAST_CHANGE_MPS / 2 if vanished else LEAST_CHANGE_MPS) or is_brief:
        return None
    times_s = np.linspace(start_s, end_s, 11 if vanished else 21)
    error_s = min(0.3 / speed_mps, CARRIED_ON_S / 2) + BEST_TIMING_S
    unseen_s = np.abs(times_s - (piece.end_s if vanished else piece.start_s))
    contact = _by_player(times_s, bend(camera, piece.at(times_s)), error_s, camera, traces, height, unseen_s)
    # A fast ball is also lost, and found again, just by passing in front of someone.
    if contact and speed_mps > FAST_MPS and not turned:
        contact.touch.presumed = vanished
        return contact if contact.at_feet else None
    return contact


def _by_player(
    times_s: Floats,
    pixels: Floats,
    error_s: float,
    camera: Camera | None,
    traces: list[Trace],
    height: _Height,
    unseen_s: Floats | float = 0.0,
    worst: float = WORST_COST,
) -> _Contact | None:
    """The player, and the one among `times_s`, that best explain a ball at `pixels`."""
    steepness = 0.3 if camera is None else float(-camera.rays(pixels[0])[2])
    options = []
    for trace in traces:
        if not trace.times_s[0] - 0.3 <= times_s[0] <= trace.times_s[-1] + 0.3:
            continue
        person = trace.boxes_at(times_s)
        px_per_m = float(np.median(boxes.sizes(trace.sightings)[:, 1])) / PLAYER_HEIGHT_M
        aside_m = np.abs(pixels[:, 0] - boxes.centres(person)[:, 0]) / px_per_m
        # Someone who dives or lunges reaches as far as their box does.
        aside_m = (aside_m - (boxes.sizes(person)[:, 0] / 2 / px_per_m - REACH_M).clip(0)).clip(0)
        up_m = (person[:, 3] - pixels[:, 1]) / px_per_m
        # A ball within reach behind or before the feet looks higher or lower than it is.
        slack_m = 0.1 + 0.8 * steepness
        reach_m, stretch_m = (np.interp(up_m - slack_m, _REACHES[0], row) for row in _REACHES[1:])
        costs = ((aside_m - reach_m).clip(0) / stretch_m) ** 2 + 0.5 * aside_m**2
        costs += ((times_s - times_s.clip(*trace.times_s[[0, -1]])) / OUT_OF_SIGHT_S) ** 2
        # One camera's height for a flight is now and then far out, so a large miss is not ruinous.
        high_miss = ((np.abs(up_m - height.z_m) - slack_m).clip(0) / height.error_m) ** 2
        costs += (high_miss if height.falling_mps is None else 1.8 * np.log1p(high_miss / 1.8)) + 1.2 * (
            up_m > FOOT_M + slack_m
        )
        above_m = (person[:, 1] - pixels[:, 1]) / px_per_m - BALL_RADIUS_M - ABOVE_BOX_M
        costs += (((-slack_m - up_m).clip(0) + above_m.clip(0)) / 0.15) ** 2
        costs += (unseen_s / CARRIED_BACK_S) ** 2
        best = int(costs.argmin())
        z_m = (
            BALL_RADIUS_M
            if height.error_m < 0.2
            else float(np.clip(height.z_m, up_m[best] - slack_m, up_m[best] + slack_m))
        )
        options.append(_Option(float(costs[best]), trace, best, max(z_m, BALL_RADIUS_M), float(up_m[best])))
    options.sort(key=lambda option: option.cost)
    if not options or options[0].cost > worst:
        return None
    cost, trace, best, z_m, shown_m = options[0]
    at_feet = min(z_m, shown_m) < FOOT_M
    rivals = {str(other.trace.tracklet.person): np.exp((cost - other.cost) / 2) for other in options[::-1]}
    rivals = {track: odds for track, odds in sorted(rivals.items()) if odds > np.exp(-RIVAL_COST / 2)}
    rivals.pop(str(trace.tracklet.person))
    touch = Touch(
        time_s=float(times_s[best]),
        error_s=error_s,
        track=str(trace.tracklet.person),
        body_part=next((part for below_m, part in _PARTS if z_m < below_m), football.BODY_PART_HEAD),
        rivals=rivals,
        rival_odds=np.round(list(rivals.values()), 3).tolist(),
    )
    if camera is None or trace.placed is None:
        return _Contact(touch, None, at_feet)
    # The ball is where its ray passes the player.
    ray, standing = camera.rays(pixels[best]), trace.at(times_s[[best]], trace.placed.points_m)[0]
    point = camera.position_m + ray * ((standing - camera.position_m[:2]) @ ray[:2]) / (ray[:2] @ ray[:2])
    point[2] = z_m
    touch.place.x_m, touch.place.y_m, touch.place.z_m = point
    touch.x_error_m = float(np.hypot(0.05, 0.5 * abs(ray[0])))
    return _Contact(touch, Anchor(touch.time_s, point, np.array([0.7, 0.7, 0.3])), at_feet)
