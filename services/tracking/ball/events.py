"""Puts the cameras' accounts together into one list of touches, and one of attempts, that repeat none given before."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from touchline.services.tracking.ball.ball_flight import out_of_reach_until_s
from touchline.services.tracking.ball.contacts import Play
from touchline.services.tracking.state import TrackingState
from touchline.shared.archive.events import Attempt, Touch
from touchline.shared.archive.seconds import Span
from touchline.shared.limits import HIDES_A_TOUCH_S

SAME_TOUCH_S = 0.14
SAME_CROSSING_S = 0.5
# A touch near a window's edge may only become clear in the next one.
LATE_TOUCH_S = 0.4
GLIMPSE_S = 0.2
KEPT_S = 1.2


def _losses(plays: list[Play], start_s: float, end_s: float) -> list[float]:
    """The middle of each spell in which no camera followed the ball for long enough to hide a touch."""
    losses, covered_s = [], start_s
    # A glimpse may have been a boot, and shows nothing of where the ball went.
    spans = sorted(
        (piece.start_s, out_of_reach_until_s(motion, piece.end_s))
        for play in plays
        for piece, motion in zip(play.pieces, play.motions, strict=True)
        if piece.end_s - piece.start_s >= GLIMPSE_S
    )
    for first_s, last_s in [*spans, (end_s, end_s)]:
        if min(first_s, end_s) - covered_s > HIDES_A_TOUCH_S:
            losses.append((covered_s + min(first_s, end_s)) / 2)
        covered_s = max(covered_s, last_s)
    breaks_s = [time_s for play in plays for time_s in play.breaks_s if start_s < time_s < end_s]
    return losses + [time_s for time_s in breaks_s if not any(first_s < time_s < last_s for first_s, last_s in spans)]


def _followed_through(play: Play, time_s: float) -> bool:
    return any(piece.start_s + SAME_TOUCH_S < time_s < piece.end_s - SAME_TOUCH_S for piece in play.pieces)


def new_attempts(span: Span, state: TrackingState, attempts: list[Attempt]) -> list[Attempt]:
    """Where cameras differ, the surest has the say."""

    def doubt(attempt: Attempt) -> float:
        return 1 - max(attempt.goal_chance, attempt.wide_chance, 1 - attempt.goal_chance - attempt.wide_chance)

    kept: list[Attempt] = []
    since_s = max(span.start_s - LATE_TOUCH_S, state.last_attempt_s + SAME_CROSSING_S)
    for attempt in sorted((one for one in attempts if since_s < one.time_s < span.end_s), key=doubt):
        if all(abs(attempt.time_s - other.time_s) > SAME_CROSSING_S for other in kept):
            kept.append(attempt)
            state.last_attempt_s = max(state.last_attempt_s, attempt.time_s)
    return sorted(kept, key=lambda attempt: attempt.time_s)


def _bears_out(other: Touch, presumed: Touch) -> bool:
    """A doubtful touch is followed by a plain one of the same player's."""
    return (
        other.track == presumed.track and not other.presumed and -SAME_TOUCH_S < other.time_s - presumed.time_s < KEPT_S
    )


def agreed(plays: list[Play]) -> list[Touch]:
    """Each touch once, as the camera that timed it best saw it."""
    kept: list[Touch] = []
    for touch in sorted((touch for play in plays for touch in play.touches), key=lambda touch: touch.error_s):
        # One camera losing sight of the ball at a player is no touch if another saw it run on.
        overruled = touch.error_s > 0.03 and any(_followed_through(play, touch.time_s) for play in plays)
        if not overruled and all(abs(touch.time_s - other.time_s) > SAME_TOUCH_S for other in kept):
            kept.append(touch)
    return sorted(kept, key=lambda touch: touch.time_s)


def new_touches(span: Span, state: TrackingState, plays: list[Play], attributed: Iterable[Touch]) -> list[Touch]:
    since_s, kept = span.start_s - 1.0, []
    for touch in attributed:
        last_s = state.last_touch.time_s if state.last_touch else -np.inf
        if max(last_s + SAME_TOUCH_S, span.start_s - LATE_TOUCH_S) < touch.time_s < span.end_s:
            state.last_touch = replace(
                touch,
                presumed=touch.presumed and not any(_bears_out(one, touch) for play in plays for one in play.touches),
                after_loss=state.ball_lost_s > last_s or bool(_losses(plays, max(last_s, since_s), touch.time_s)),
            )
            kept.append(state.last_touch)
    state.ball_lost_s = max([state.ball_lost_s, *_losses(plays, since_s, span.end_s)])
    return kept
