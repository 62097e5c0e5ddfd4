"""Puts the cameras' accounts of the ball together: one path and one list of touches for the window."""

from itertools import pairwise

import numpy as np

from touchline.services.tracking.ball import ball_chain, ball_pieces, contacts, possession
from touchline.services.tracking.ball.attempts import attempts_in
from touchline.services.tracking.ball.ball_flight import Anchor, out_of_reach_until_s
from touchline.services.tracking.ball.contacts import Play
from touchline.services.tracking.camera.views import View
from touchline.services.tracking.people.traces import Trace
from touchline.services.tracking.state import TrackingState
from touchline.shared.arrays import Flags, Floats, store
from touchline.shared.football.pitch import BALL_RADIUS_M
from touchline.shared.geometry.camera import on_grass
from touchline.shared.limits import BALL_TRACK, HIDES_A_TOUCH_S
from touchline.v1.archive_pb2 import Attempt, Boxes, Touch, Track, Window
from touchline.v1.football_pb2 import Pitch

SAME_TOUCH_S = 0.14
SAME_CROSSING_S = 0.5
# A touch near a window's edge may only become clear in the next one.
LATE_TOUCH_S = 0.4
GLIMPSE_S = 0.2
KEPT_S = 1.2
RAY_ERROR_M = 0.15
CLOCK_ERROR_S = 0.02
LONGEST_INFERRED_S = 1.5
INFERRED_DRIFT_MPS = 4.0


def add_ball(
    window: Window, state: TrackingState, views: list[View], traces: list[Trace], pitch: Pitch
) -> dict[int, Play]:
    """`traces` are those of the people on the pitch. Returns each camera's account."""
    views = [view for view in views if view.frames]
    people = [[trace for trace in traces if trace.camera == view.index] for view in views]
    chains = [ball_chain.chain_of(view, own, pitch) for view, own in zip(views, people, strict=True)]
    plays = [
        contacts.explain(
            ball_pieces.split(chain, view.camera), view.camera, own, (view.frames[0].time_s, view.frames[-1].time_s)
        )
        for view, own, chain in zip(views, people, ball_chain.reconcile(views, chains), strict=True)
    ]
    window.ball.CopyFrom(_path(views, plays, np.array(window.times_s)))
    _add_touches(window, state, plays)
    seen_by = zip(views, plays, people, strict=True)
    _add_attempts(
        window,
        state,
        [one for view, play, own in seen_by if view.camera for one in attempts_in(play, view.camera, own, pitch)],
    )
    return {view.index: play for view, play in zip(views, plays, strict=True)}


def _add_boxes(boxes: Boxes, view: View, play: Play, times_s: Floats) -> Flags:
    """For the view's frames at those times, with short gaps filled in. Returns those in which it was seen."""
    if not play.pieces:
        return np.zeros(len(times_s), bool)
    times_s, sighted_s = view.shown_s(times_s), np.concatenate([piece.chain.times_s for piece in play.pieces])
    sightings = np.concatenate([piece.chain.edges for piece in play.pieces])
    edges = np.column_stack([np.interp(times_s, sighted_s, edge) for edge in sightings.T])
    # A frame that was not looked at is as good as the last one that was.
    looked_s = np.array([frame.time_s for frame in view.frames if frame.balls is not None] or [np.inf])
    seen = np.isin(looked_s[np.searchsorted(looked_s, times_s + 1e-6) - 1], sighted_s)
    boxed = seen.copy()
    for piece, following in zip(play.pieces, [*play.pieces[1:], None], strict=True):
        joins = following and contacts.meeting_s(piece, following) is not None
        boxed |= (times_s >= piece.start_s) & (times_s <= (following.start_s if following and joins else piece.end_s))
        hidden = (times_s > piece.start_s) & (times_s < piece.end_s) & ~seen
        moved = ball_pieces.bend(view.camera, piece.at(times_s[hidden])) - (edges[hidden, :2] + edges[hidden, 2:]) / 2
        edges[hidden] += np.tile(moved, 2)
    boxes.samples.extend(view.samples[boxed].tolist())
    boxes.frames.extend(view.numbers[boxed].tolist())
    boxes.seen.extend(seen[boxed].tolist())
    store(boxes.edges_px, view.steadied(times_s[boxed], edges[boxed], back=True))
    return seen


def _path(views: list[View], plays: list[Play], times_s: Floats) -> Track:
    track = Track(id=BALL_TRACK)
    seen = np.zeros(len(times_s), bool)
    points, errors = np.full((len(times_s), 3), np.nan), np.full((len(times_s), 3), np.inf)
    ends: list[Anchor] = []
    for view, play in zip(views, plays, strict=True):
        seen[view.samples[_add_boxes(track.boxes.add(camera=view.index), view, play, times_s[view.samples])]] = True
        for piece, motion in zip(play.pieces, play.motions, strict=True):
            if motion:
                here, error = motion.at(times_s)
                error[:, :2] = np.hypot(error[:, :2], _calibration_error_m(view, motion.terms[0]))
                until_s = out_of_reach_until_s(motion, piece.end_s)
                better = (times_s >= piece.start_s) & (times_s <= until_s) & (error.max(1) < errors.max(1))
                points[better], errors[better] = here[better], error[better]
                edges_s = np.array([piece.start_s, until_s])
                ends.extend(map(Anchor, edges_s, *motion.at(edges_s)))
    if len(views) > 1:
        _triangulate(views, plays, times_s, points, errors)
    _bridge(sorted(ends, key=lambda end: end.time_s), times_s, points, errors)
    errors = np.where(np.isnan(points), np.nan, np.hypot(errors, 0.1))
    track.seen[:] = seen.tolist()
    for field, values in zip((track.x_m, track.y_m, track.z_m), points.T, strict=True):
        store(field, values)
    store(track.error_m, errors.max(1))
    store(track.x_error_m, errors[:, 0])
    return track


def _bridge(ends: list[Anchor], times_s: Floats, points: Floats, errors: Floats) -> None:
    """Between two pieces the ball is taken to go straight, ever less surely. Updates the last two."""
    for before, after in pairwise(ends):
        between = (times_s > before.time_s) & (times_s < after.time_s) & np.isnan(points[:, 0])
        since_s, gap_s = times_s[between, None] - before.time_s, after.time_s - before.time_s
        if gap_s <= LONGEST_INFERRED_S and between.any():
            points[between] = before.point_m + (after.point_m - before.point_m) * since_s / gap_s
            errors[between] = before.error_m + (after.error_m - before.error_m) * since_s / gap_s
            errors[between] += INFERRED_DRIFT_MPS * np.minimum(since_s, gap_s - since_s)


def _triangulate(views: list[View], plays: list[Play], times_s: Floats, points: Floats, errors: Floats) -> None:
    """Where two cameras see the ball at once, its rays fix it better than gravity does. Updates the last two."""
    information, pull, cameras = np.zeros((len(times_s), 3, 3)), np.zeros((len(times_s), 3)), np.zeros(len(times_s))
    for view, play in zip(views, plays, strict=True):
        for piece in play.pieces if view.camera else []:
            assert view.camera is not None
            when = (times_s >= piece.start_s) & (times_s <= piece.end_s) & np.isfinite(points[:, 0])
            rays = view.camera.rays(ball_pieces.bend(view.camera, piece.at(times_s[when])))
            speed_mps = np.linalg.norm(piece.velocity_mps(piece.start_s)[0])
            across = (np.eye(3) - rays[:, :, None] * rays[:, None]) / np.hypot(
                RAY_ERROR_M, speed_mps * CLOCK_ERROR_S
            ) ** 2
            information[when] += across
            pull[when] += across @ view.camera.position_m - view.camera.grass_m(points[when])[:, None] * across[:, :, 2]
            cameras[when] += 1
    both = cameras > 1
    own = 1 / np.hypot(errors[both], RAY_ERROR_M) ** 2
    covariances = np.linalg.inv(information[both] + own[:, :, None] * np.eye(3))
    points[both] = np.einsum("nij,nj->ni", covariances, pull[both] + own * points[both])
    points[both, 2] = np.maximum(points[both, 2], BALL_RADIUS_M)
    errors[both] = np.sqrt(np.diagonal(covariances, axis1=1, axis2=2))


def _calibration_error_m(view: View, point_m: Floats) -> Floats:
    assert view.camera is not None
    moves_m = view.camera.ground_errors_m(on_grass(point_m[None]))[0]
    return np.asarray(np.hypot(np.linalg.norm(moves_m, axis=1), view.camera.misfit_m))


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


def _add_attempts(window: Window, state: TrackingState, attempts: list[Attempt]) -> None:
    """Where cameras differ, the surest has the say."""

    def doubt(attempt: Attempt) -> float:
        return 1 - max(attempt.goal_chance, attempt.wide_chance, 1 - attempt.goal_chance - attempt.wide_chance)

    since_s = max(window.span.start_s - LATE_TOUCH_S, state.last_attempt_s + SAME_CROSSING_S)
    for attempt in sorted((one for one in attempts if since_s < one.time_s < window.span.end_s), key=doubt):
        if all(abs(attempt.time_s - other.time_s) > SAME_CROSSING_S for other in window.attempts):
            window.attempts.append(attempt)
            state.last_attempt_s = max(state.last_attempt_s, attempt.time_s)
    window.attempts.sort(key=lambda attempt: attempt.time_s)


def _bears_out(other: Touch, presumed: Touch) -> bool:
    """The ball was lost at a player, and then plainly played by them."""
    return (
        other.track == presumed.track and not other.presumed and -SAME_TOUCH_S < other.time_s - presumed.time_s < KEPT_S
    )


def _add_touches(window: Window, state: TrackingState, plays: list[Play]) -> None:
    agreed: list[Touch] = []
    for touch in sorted((touch for play in plays for touch in play.touches), key=lambda touch: touch.error_s):
        # One camera losing sight of the ball at a player is no touch if another saw it run on.
        overruled = touch.error_s > 0.03 and any(_followed_through(play, touch.time_s) for play in plays)
        if not overruled and all(abs(touch.time_s - other.time_s) > SAME_TOUCH_S for other in agreed):
            agreed.append(touch)
    agreed.sort(key=lambda touch: touch.time_s)
    possession.attribute(agreed, {track.id: track.team for track in window.people})
    for touch in agreed:
        touch.presumed &= not any(_bears_out(other, touch) for play in plays for other in play.touches)
    since_s = window.span.start_s - 1.0
    for touch in agreed:
        last_s = state.last_touch.time_s if state.last_touch else -np.inf
        if max(last_s + SAME_TOUCH_S, window.span.start_s - LATE_TOUCH_S) < touch.time_s < window.span.end_s:
            touch.after_loss = state.ball_lost_s > last_s or bool(_losses(plays, max(last_s, since_s), touch.time_s))
            window.touches.append(touch)
            state.last_touch = touch
    state.ball_lost_s = max([state.ball_lost_s, *_losses(plays, since_s, window.span.end_s)])
