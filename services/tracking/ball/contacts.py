"""Explains each change in the ball's path: a player touched it, it bounced, or nothing happened."""

from dataclasses import dataclass, replace

import numpy as np

from touchline.services.tracking.ball import bounces
from touchline.services.tracking.ball.ball_flight import Anchor, Course, Motion, lift
from touchline.services.tracking.ball.ball_pieces import Piece, bend
from touchline.services.tracking.ball.touchers import WORST_COST, Contact, Height, Surroundings, by_player
from touchline.shared.archive.events import Touch
from touchline.shared.arrays import Floats
from touchline.shared.football.pitch import BALL_RADIUS_M, GRAVITY_MPS2
from touchline.shared.geometry.camera import Camera
from touchline.shared.limits import HIDES_A_TOUCH_S

LEAST_CHANGE_MPS = 1.3
LEAST_PACE_SHARE = 0.33
LEAST_TURN_RAD = 0.2
LEAST_CHANGE_DEVIATIONS = 3.0
FAST_MPS = 6.0
WORST_COST_IF_SENT_BACK = 16.0
PACE_SLACK_MPS = 0.5
LAST_BOUNCE_MPS = 2.2
"""After a bounce as gentle as this, the ball seems to roll."""
# A piece is carried on for this long to find the player at whom the ball vanished or appeared.
CARRIED_ON_S = 0.2
CARRIED_BACK_S = 0.4
"""A kick is often hidden by the kicker, and the ball is blurred just after it."""
BEST_TIMING_S = 0.012
GLIMPSE_S = 0.3
BRIEF_S = 0.15
PLAIN_SCORE = 0.95
TURNED_UNSEEN_S = 1.0


@dataclass(frozen=True)
class Play:
    """One camera's account of the ball."""

    pieces: list[Piece]
    motions: list[Motion | None]
    touches: list[Touch]
    breaks_s: list[float]
    """Times at which the ball vanished and came back somewhere that its path does not explain."""


def explain(pieces: list[Piece], around: Surroundings, span_s: tuple[float, float]) -> Play:
    """`span_s` is the time that was looked at: a piece that runs to its edge has no change there.

    A faint piece may be the ball in the net, so it is kept, but no touch rests on it.
    """
    plain = _explained([piece for piece in pieces if not piece.is_faint], around, span_s)
    motions, camera = iter(plain.motions), around.camera
    lifted = [(lift(piece, camera, []) if camera else None) if piece.is_faint else next(motions) for piece in pieces]
    return replace(plain, pieces=pieces, motions=lifted)


def _explained(pieces: list[Piece], around: Surroundings, span_s: tuple[float, float]) -> Play:
    motions: list[Motion | None] = []
    contacts: list[Contact] = []
    anchors: list[Anchor] = []
    course: Course | None = None
    camera, joined, breaks_s = around.camera, False, []
    for previous, piece, following in zip([None, *pieces], pieces, [*pieces[1:], None], strict=False):
        if not joined and piece.start_s - span_s[0] > CARRIED_ON_S:
            earliest_s = max(span_s[0], piece.start_s - CARRIED_BACK_S, previous.end_s if previous else -np.inf)
            height, turned = _height(piece, camera, [], 0), _turned_unseen(previous, piece)
            goes_on = following is not None and _runs_into(piece, following)
            if found := _at_loose_end(piece, (earliest_s, piece.start_s), around, height, turned, goes_on):
                contacts.append(found)
                anchors = [found.anchor] if found.anchor else []
        height, ending = _height(piece, camera, anchors, -1, course), None
        meeting = meeting_s(piece, following) if following else None
        joined = meeting is not None
        if following and not joined and following.start_s - piece.end_s > CARRIED_ON_S / 2:
            breaks_s.append((piece.end_s + following.start_s) / 2)
        if following and meeting is not None:
            ending, found = _at_meeting(piece, following, meeting, around, height)
        elif span_s[1] - piece.end_s > 2 * CARRIED_ON_S:
            latest_s = min(piece.end_s + CARRIED_ON_S, following.start_s if following else np.inf)
            came_on = previous is not None and _runs_into(previous, piece)
            found = _at_loose_end(piece, (piece.end_s, latest_s), around, height, is_part=came_on)
        else:
            found = None
        if found:
            contacts.append(found)
            ending = found.anchor
        motion = lift(piece, camera, [*anchors, ending] if ending else anchors, course) if camera else None
        motions.append(motion)
        course = None
        if motion and following and meeting is not None and not found:
            course = motion.course_at(meeting, may_bounce=not _runs_into(piece, following))
        if motion and meeting is not None and ending is None:
            points, errors = motion.at(np.array([meeting]))
            ending = Anchor(meeting, points[0], 2 * errors[0] + 0.2)
        # A ball that vanished at a player, and is soon seen again, came from about there.
        soon = found is not None and following is not None and following.start_s - found.touch.time_s < CARRIED_BACK_S
        anchors = [ending] if ending and joined else [_loosened(ending)] if ending and soon else []
    return Play(pieces, motions, [contact.touch for contact in contacts], breaks_s)


def _loosened(anchor: Anchor) -> Anchor:
    return Anchor(anchor.time_s, anchor.point_m, 3 * anchor.error_m)


def _height(
    piece: Piece, camera: Camera | None, anchors: list[Anchor], end: int, course: Course | None = None
) -> Height:
    if camera is None or piece.end_s - piece.start_s < 0.2:
        return Height()
    motion = lift(piece, camera, anchors, course)
    points, errors = motion.at(piece.chain.times_s[[end]])
    if not motion.flying:
        return Height(BALL_RADIUS_M, 0.15)
    falling_mps = -(motion.terms[1, 2] + 2 * motion.terms[2, 2] * (piece.chain.times_s[end] - motion.start_s))
    return Height(points[0, 2], float(np.hypot(errors[0, 2], 0.4)), falling_mps)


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
    before: Piece, after: Piece, time_s: float, around: Surroundings, height: Height
) -> tuple[Anchor | None, Contact | None]:
    (coming, coming_error), (going, going_error) = before.velocity_mps(time_s), after.velocity_mps(time_s)
    change_mps, error_mps = float(np.linalg.norm(going - coming)), float(np.hypot(coming_error, going_error))
    gap_s = after.start_s - before.end_s
    # A ball that also vanished needs to have turned less clearly.
    deviations = LEAST_CHANGE_DEVIATIONS - (gap_s > CARRIED_ON_S / 2)
    if change_mps < deviations * error_mps or not _differ(coming, going):
        return None, None
    camera = around.camera
    pixel = bend(camera, (before.at(time_s) + after.at(time_s)) / 2)
    # One that was only glimpsed on its way down has not yet shown gravity, but its rebound has.
    glimpsed = before.end_s - before.start_s < GLIMPSE_S and coming[1] > max(2, going[1] + 3) and _falls(after)
    falling = (_falls(before) or glimpsed) and going[1] < coming[1] - bounces.LEAST_LIFT_MPS
    upwards = coming * bounces.UP_THE_PICTURE, going * bounces.UP_THE_PICTURE
    flies_on = after.end_s - after.start_s < GLIMPSE_S or _falls(after) or change_mps < LAST_BOUNCE_MPS
    from_grass = height.allows_bounce(rebound_mps=coming[1] - going[1] - 2 * error_mps)
    bounced = falling and flies_on and from_grass and bounces.could_be_bounce(*upwards, PACE_SLACK_MPS + error_mps)
    error_s = float(
        np.hypot(BEST_TIMING_S + 0.1 * gap_s, (before.error_px / before.px_per_m + error_mps * gap_s) / change_mps)
    )
    # Grass cannot send a ball back, so then it is less a question of whether anyone played it than of who.
    sent_back = bounces.unexplained_mps(*upwards) > FAST_MPS + 2 * error_mps
    worst = WORST_COST_IF_SENT_BACK if sent_back else WORST_COST
    moment_s, pixels = np.array([time_s]), pixel[None]
    contact = None if bounced else by_player(moment_s, pixels, error_s, around, height, worst=worst)
    if contact is None and not falling and gap_s > CARRIED_ON_S / 2:
        # The ball was hidden as it turned, so where the pieces meet is less sure than where it vanished.
        contact = _at_loose_end(before, (before.end_s, after.start_s), around, height)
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
    around: Surroundings,
    height: Height,
    turned: bool = False,
    is_part: bool = False,
) -> Contact | None:
    """The ball vanished at a player, or came out from one. One that only lay beside them was not played.

    A brief piece may be a boot, unless it was plainly seen or `is_part` of a longer path.
    """
    start_s, end_s = span_s
    speed_mps, vanished = float(np.linalg.norm(piece.velocity_mps(start_s)[0])), start_s >= piece.end_s
    is_brief = piece.end_s - piece.start_s < BRIEF_S and not is_part and piece.chain.scores.min() < PLAIN_SCORE
    if speed_mps < (LEAST_CHANGE_MPS / 2 if vanished else LEAST_CHANGE_MPS) or is_brief:
        return None
    times_s = np.linspace(start_s, end_s, 11 if vanished else 21)
    error_s = min(0.3 / speed_mps, CARRIED_ON_S / 2) + BEST_TIMING_S
    unseen_s = np.abs(times_s - (piece.end_s if vanished else piece.start_s))
    contact = by_player(
        times_s, bend(around.camera, piece.at(times_s)), error_s, around, height, (unseen_s / CARRIED_BACK_S) ** 2
    )
    # A fast ball is also lost, and found again, just by passing in front of someone.
    if contact and speed_mps > FAST_MPS and not turned:
        touch = replace(contact.touch, presumed=vanished or contact.touch.presumed)
        return replace(contact, touch=touch) if contact.at_feet else None
    return contact
