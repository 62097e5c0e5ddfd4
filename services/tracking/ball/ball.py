"""Each camera's account of the ball, and the one path that they give together."""

from itertools import pairwise

import numpy as np

from touchline.services.tracking.ball import ball_chain, ball_pieces, contacts
from touchline.services.tracking.ball.ball_flight import Anchor, out_of_reach_until_s
from touchline.services.tracking.ball.contacts import Play
from touchline.services.tracking.ball.goals import goals_of
from touchline.services.tracking.ball.touchers import Surroundings
from touchline.services.tracking.camera.views import View
from touchline.services.tracking.people.traces import Trace
from touchline.shared.archive.tracks import Boxes, Path, Track, seen_in
from touchline.shared.arrays import Floats
from touchline.shared.football.pitch import BALL_RADIUS_M
from touchline.shared.geometry.camera import on_grass
from touchline.shared.limits import BALL_TRACK
from touchline.v1.football_pb2 import Pitch

RAY_ERROR_M = 0.15
CLOCK_ERROR_S = 0.02
LONGEST_INFERRED_S = 1.5
INFERRED_DRIFT_MPS = 4.0


def plays_of(views: list[View], traces: list[Trace], keepers: set[int], pitch: Pitch) -> dict[int, Play]:
    """By camera. `traces` are those of the people on the pitch."""
    people = [[trace for trace in traces if trace.camera == view.index] for view in views]
    chains = [ball_chain.chain_of(view, own, pitch) for view, own in zip(views, people, strict=True)]
    plays = {}
    for view, own, chain in zip(views, people, ball_chain.reconcile(views, chains), strict=True):
        around = Surroundings(view.camera, own, goals_of(view.camera, pitch) if view.camera else (), keepers)
        span_s = view.frames[0].time_s, view.frames[-1].time_s
        plays[view.index] = contacts.explain(ball_pieces.split(chain, view.camera), around, span_s)
    return plays


def _boxes(view: View, play: Play, times_s: Floats) -> Boxes:
    """For the view's frames at those times, with short gaps filled in."""
    if not play.pieces:
        return Boxes(view.index, view.samples[:0], view.numbers[:0], np.zeros((0, 4)), np.zeros(0, bool))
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
    edges_px = view.steadied(times_s[boxed], edges[boxed], back=True)
    return Boxes(view.index, view.samples[boxed], view.numbers[boxed], edges_px, seen[boxed])


def track_of(views: list[View], plays: list[Play], times_s: Floats) -> Track:
    shown = [_boxes(view, play, times_s[view.samples]) for view, play in zip(views, plays, strict=True)]
    points, errors = np.full((len(times_s), 3), np.nan), np.full((len(times_s), 3), np.inf)
    ends: list[Anchor] = []
    for view, play in zip(views, plays, strict=True):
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
    return Track(BALL_TRACK, seen_in(shown, times_s), shown, Path(points, errors.max(1), errors[:, 0]))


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
