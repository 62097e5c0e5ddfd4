"""Follows a ball that comes at a goal, and weighs whether it went in, went wide or was stopped.

One camera cannot see depth, so the side netting and the back of the net look alike. Many flights are drawn from
the fit of the path before the line. Each is then weighed by how well it explains where the path ended, and what was
seen of the ball afterwards. The likelihoods are reasoned from how each ending looks, and checked on real goals.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum

import numpy as np

from touchline.services.tracking.ball.ball_flight import Motion
from touchline.services.tracking.ball.ball_pieces import Piece, bend
from touchline.services.tracking.ball.contacts import Play, meeting_s
from touchline.services.tracking.ball.goals import NET_DEPTH_M, Goal, goals_of
from touchline.services.tracking.people.traces import Trace
from touchline.shared.archive.events import Attempt, Place
from touchline.shared.arrays import Flags, Floats
from touchline.shared.football.pitch import BALL_RADIUS_M, PLAYER_HEIGHT_M
from touchline.shared.geometry import boxes
from touchline.shared.geometry.camera import Camera
from touchline.shared.limits import SAME_ATTEMPT_S
from touchline.v1.football_pb2 import Pitch

_DRAWS = np.random.default_rng(0).standard_normal((2000, 12))
"""The same every time, so that the answer is too."""
_INFLATIONS = np.where(np.arange(len(_DRAWS)) % 7, 1.2, 4.0)
"""One fit in seven is taken to be far worse than it says, through a missed touch or a wrong player."""
CALIBRATION_M = 0.25
SKIMMING_M = {0.3: 0.3, 0.5: 0.1}
"""By how many seconds a shot seems to roll for: about how far off the grass it may be. A long hop shows as a curve."""
CARRIED_ON_S = 0.45
SLOWEST_MPS = 2.0
FURTHEST_M = 20.0
FEWEST_CROSSING_SHARE = 0.03
"""Of the drawn flights: 60, which are enough to weigh. What follows the piece may show that it was one of them."""
BESIDE_GOAL_M = 6.0
BOARDS_M = 3.5
BOARDS_HEIGHT_M = 1.5
"""Boards are 0.9 m high, and a flight's height is seldom known to better than the rest."""
AFTERMATH_S = 1.6
LONGEST_GAP_S = 0.7
SETTLED_S = 0.3
LANDED_S = 1.3
"""A ball inside the goal meets the grass there within this."""
KEEPERS_REACH_M = 0.5
"""Beyond their box."""
# How likely a path is to end at a place, for each thing that could end it there.
ENDS_AT_OBSTACLE = 1.0
"""At the net, which is somewhere in 2.4 m of the ball's way."""
ENDS_AT_BOARDS = 0.5
ENDS_IN_STANDS = 0.15
"""Those stand anywhere in 5 m of it, and these anywhere in 15 m."""
ENDS_BY_BEING_LOST = 0.15
ENDS_IN_CLUTTER = 0.5
"""Against the net or a player."""
TURNS_AT_NOTHING = 0.08
"""What followed was not the ball."""
PLAINLY_TURNS_AT_NOTHING = 0.01
"""It was, so the ball met someone who was not detected."""
STOPPED_SHARE = 0.35
ENDS_BEYOND_THE_NET = 0.003
STOPPED_BY_PLAYER = 0.7
STOPPED_BY_NOBODY = 0.003
WRONG_DEPTH_SHARE = 0.06
LIKELY_OUT = 0.8
"""A judgement: the chance of having crossed the goal line above which a shot counts as having left play."""


class Aftermath(Enum):
    """What was seen next, and how often that follows a goal, a ball that went wide, and one that was stopped."""

    IN_NET = ("It came to lie inside the goal.", 0.35, 0.005, 0.001)
    IN_OUTLINE = ("It was stopped within the goal's outline, clear of the keeper.", 0.27, 0.06, 0.02)
    AT_KEEPER = ("It was last seen at a player in front of the goal.", 0.05, 0.03, 0.2)
    UNSEEN = ("It was not seen again.", 0.3, 0.3, 0.15)
    BEHIND = ("It was then seen outside the goal, beyond the goal line.", 0.015, 0.55, 0.12)
    IN_PLAY = ("It was then seen on the pitch.", 0.015, 0.045, 0.5)


@dataclass(frozen=True)
class _Flights:
    """Those of the drawn flights that reach the goal line."""

    crossing_s: Floats
    crossing_m: Floats
    last_m: Floats
    """Where each is at the piece's last sighting."""
    share: float


def _flights(piece: Piece, motion: Motion, goal: Goal) -> _Flights:
    spread = np.linalg.cholesky(motion.covariance + 1e-9 * np.eye(9))
    draws = _DRAWS * _INFLATIONS[:, None]
    terms = motion.terms + (draws[:, :9] @ spread.T).reshape(-1, 3, 3)
    terms[:, 0, :2] += CALIBRATION_M * draws[:, 9:11]
    if not motion.flying:
        towards_camera = goal.camera.position_m - motion.terms[0]
        skimming_m = np.interp(piece.end_s - piece.start_s, list(SKIMMING_M), list(SKIMMING_M.values()))
        terms[:, 0] += skimming_m * np.abs(draws[:, 11:]) * towards_camera / towards_camera[2]
    times_s = np.append(np.linspace(piece.start_s, piece.end_s, 25), piece.end_s + np.linspace(0, CARRIED_ON_S, 16)[1:])
    paths_m = (times_s[:, None] - motion.start_s) ** np.arange(3) @ terms
    over = goal.depth_m(paths_m) > BALL_RADIUS_M
    first, rows = over.argmax(1), np.arange(len(over))
    possible = paths_m[:, :25, 2].min(1) > -0.15
    crosses = possible & (first > 0) & (np.abs(paths_m[rows, first, 1]) < goal.width_m / 2 + BESIDE_GOAL_M)
    crossing_m = paths_m[rows, first][crosses]
    # A ball that lands first bounces about half as high.
    crossing_m[:, 2] = np.maximum(crossing_m[:, 2], -crossing_m[:, 2] / 2)
    return _Flights(times_s[first[crosses]], crossing_m, paths_m[crosses, 24], crosses.sum() / max(possible.sum(), 30))


def _at_someone(times_s: Floats, pixels: Floats, traces: list[Trace], reach_m: float) -> Flags:
    near = np.zeros(len(times_s), bool)
    for trace in traces:
        person = trace.boxes_at(times_s)
        reach_px = reach_m * boxes.sizes(person).max(1, keepdims=True) / PLAYER_HEIGHT_M
        inside = (np.abs(pixels - boxes.centres(person)) < boxes.sizes(person) / 2 + reach_px).all(1)
        near |= inside & (times_s > trace.times_s[0] - 0.3) & (times_s < trace.times_s[-1] + 0.6)
    return near


def _followed_on(piece: Piece, later: list[Piece], goal: Goal, traces: list[Trace]) -> list[Piece]:
    """Once the ball is lost, a boot or the foot of a post is often taken for it. In the net it does not go far."""
    followed = [piece]
    for following in (one for one in later if one.start_s < piece.end_s + AFTERMATH_S):
        last, gap_s = followed[-1], following.start_s - followed[-1].end_s
        ends_px = last.at(last.end_s + np.linspace(0, min(gap_s, 0.15), 4))
        away_m = np.hypot(*(following.at(following.start_s) - ends_px).T).min() / piece.px_per_m
        chain = following.chain
        in_goal = goal.outlines(chain.centres).all()
        if following.is_faint and (not in_goal or _at_someone(chain.times_s, chain.centres, traces, 0.1).any()):
            continue
        if gap_s < LONGEST_GAP_S and away_m < (0.8 + 3 * gap_s if in_goal else 2 + 12 * gap_s):
            followed.append(following)
    return followed


def _aftermath(piece: Piece, later: list[Piece], goal: Goal, traces: list[Trace]) -> Aftermath:
    followed = _followed_on(piece, later, goal, traces)
    if len(followed) == 1:
        return Aftermath.UNSEEN
    times_s = np.concatenate([one.chain.times_s for one in followed[1:]])
    pixels = np.concatenate([one.chain.centres for one in followed[1:]])[times_s < piece.end_s + AFTERMATH_S]
    times_s = times_s[: len(pixels)]
    inside, clear = goal.outlines(pixels), ~_at_someone(times_s, pixels, traces, 0.1)
    on_grass_m = goal.camera.at_height(pixels, BALL_RADIUS_M)
    depths_m = goal.depth_m(on_grass_m)
    if (~inside & clear).sum() >= max(3, 0.3 * len(pixels)):
        return Aftermath.BEHIND if depths_m[~inside & clear].min() > -0.5 else Aftermath.IN_PLAY
    in_net = (
        (depths_m > BALL_RADIUS_M)
        & (depths_m < NET_DEPTH_M + 0.4)
        & (np.abs(on_grass_m[:, 1]) < goal.width_m / 2 + 0.4)
    )
    # A ball that bounces before the line also looks beyond it, but not all the way down to the grass.
    ending = times_s >= times_s[-1] - SETTLED_S
    if (in_net & clear & ending).sum() >= 3 and depths_m[ending].min() > 0 and times_s[-1] - piece.end_s > SETTLED_S:
        return Aftermath.IN_NET
    if clear.sum() >= 10 and np.ptp(times_s[clear]) > LANDED_S and not in_net.any():
        return Aftermath.BEHIND if depths_m.min() > 0 else Aftermath.IN_PLAY
    return Aftermath.IN_OUTLINE if (inside & clear).sum() >= 3 else Aftermath.AT_KEEPER


def _weights(flights: _Flights, goal: Goal, lands: bool, stoppable: Flags, lost_chance: float) -> Floats:
    """For each flight, how well a goal, a wide ball and a stopped one explain where the path ended."""
    (_, across_m, up_m), depth_m = np.abs(flights.crossing_m).T, goal.depth_m(flights.last_m)
    from_frame_m = np.minimum(goal.width_m / 2 - across_m, goal.height_m - up_m)
    beside_m = np.maximum(np.abs(flights.last_m[:, 1]) - goal.width_m / 2, flights.last_m[:, 2] - goal.height_m)
    lost = np.where(lands & (flights.last_m[:, 2] < 0.4), ENDS_AT_OBSTACLE, lost_chance)
    in_goal = np.where(depth_m > 0.5, ENDS_AT_OBSTACLE, lost)
    in_goal[(depth_m > NET_DEPTH_M + 0.5) | ((depth_m > 0) & (beside_m > 0.5))] = ENDS_BEYOND_THE_NET
    at_netting = (depth_m > 0) & (depth_m < NET_DEPTH_M) & (beside_m < 0.2)
    behind = np.where(flights.last_m[:, 2] < BOARDS_HEIGHT_M, ENDS_AT_BOARDS, ENDS_IN_STANDS)
    wide = np.where(at_netting, ENDS_AT_OBSTACLE, np.maximum(behind * (depth_m > BOARDS_M), lost))
    by_player = stoppable & (depth_m < 0.3)
    off_frame = (np.abs(from_frame_m) < 2 * BALL_RADIUS_M) & (depth_m < 0.3)
    stopped = np.where(by_player | off_frame, STOPPED_BY_PLAYER, STOPPED_BY_NOBODY)
    return np.column_stack(
        [(from_frame_m > 0) * in_goal * (1 - stopped), (from_frame_m <= 0) * wide * (1 - stopped), stopped]
    )


def _is_turned(piece: Piece, following: Piece) -> bool:
    """It was seen to lose most of its pace, so it met something."""
    if (time_s := meeting_s(piece, following)) is None:
        return False
    coming, going = piece.velocity_mps(time_s)[0], following.velocity_mps(time_s)[0]
    return bool(coming @ going < STOPPED_SHARE * coming @ coming)


def _attempt(
    piece: Piece, flying: bool, flights: _Flights, goal: Goal, later: list[Piece], traces: list[Trace]
) -> Attempt:
    ahead_s = piece.end_s + np.linspace(0, CARRIED_ON_S, 19)
    met = _at_someone(ahead_s, bend(goal.camera, piece.at(ahead_s)), traces, KEEPERS_REACH_M)
    stoppable = flights.crossing_s + 0.03 >= ahead_s[met].min(initial=np.inf)
    seen, *likelihoods = _aftermath(piece, later, goal, traces).value
    cluttered = met[:4].any() or goal.outlines(piece.chain.centres[-1:]).any()
    lost_chance = ENDS_IN_CLUTTER if cluttered else ENDS_BY_BEING_LOST
    if later and _is_turned(piece, later[0]):
        lost_chance = TURNS_AT_NOTHING if later[0].is_faint else PLAINLY_TURNS_AT_NOTHING
    weights = _weights(flights, goal, flying, stoppable, lost_chance) * likelihoods
    # The flights that never reach the line stayed in play.
    ends_short = STOPPED_BY_PLAYER if met[0] else min(lost_chance, ENDS_BY_BEING_LOST)
    total = weights.sum() + len(weights) * (1 / min(flights.share, 1) - 1) * ends_short * likelihoods[2]
    # A wrong kicker puts every drawn flight at the wrong depth, and then only the picture can rule a goal out.
    through_goal = goal.outlines(bend(goal.camera, piece.at(np.linspace(piece.start_s, ahead_s[8], 30)))).any()
    mistaken = WRONG_DEPTH_SHARE * through_goal
    each = weights.sum(1) / weights.sum()
    _, y_m, z_m = each @ flights.crossing_m
    return Attempt(
        time_s=round(float(each @ flights.crossing_s), 3),
        place=Place(goal.line_m, round(y_m, 2), round(z_m, 2)),
        error_m=round(float(np.sqrt(each @ (flights.crossing_m[:, 1] - y_m) ** 2)), 2),
        goal_chance=round((weights[:, 0].sum() + mistaken * weights[:, 1].sum()) / total, 4),
        wide_chance=round((1 - mistaken) * weights[:, 1].sum() / total, 4),
        seen=seen,
    )


def _closing_mps(piece: Piece, motion: Motion | None, line_m: float) -> float:
    if motion is None:
        return 0.0
    return float(np.sign(line_m) * (motion.terms[1, 0] + 2 * motion.terms[2, 0] * (piece.end_s - motion.start_s)))


def _overtakes(later: Attempt, earlier: Attempt) -> bool:
    """A cross or a saved shot is no longer the incident once its rebound is the likelier goal."""
    return 0 < later.time_s - earlier.time_s < SAME_ATTEMPT_S and later.goal_chance > earlier.goal_chance + 0.1


def _is_over(attempt: Attempt, piece: Piece) -> bool:
    """It was followed across the line. How it then falls about in the net fits any flight, and is no new shot."""
    return attempt.time_s <= piece.end_s and attempt.goal_chance + attempt.wide_chance > LIKELY_OUT


def attempts_in(play: Play, camera: Camera, traces: list[Trace], pitch: Pitch) -> Iterator[Attempt]:
    """A shot that bounces or is deflected on its way is judged by its last piece."""
    for goal in goals_of(camera, pitch):
        found = {}
        closing_mps = [_closing_mps(*pair, goal.line_m) for pair in zip(play.pieces, play.motions, strict=True)]
        for index, (piece, motion) in enumerate(zip(play.pieces, play.motions, strict=True)):
            if motion is None or piece.is_faint or closing_mps[index] < SLOWEST_MPS:
                continue
            is_near = goal.depth_m(motion.at(piece.chain.times_s[-1:])[0]) > -FURTHEST_M
            if is_near and (flights := _flights(piece, motion, goal)).share > FEWEST_CROSSING_SHARE:
                found[index] = _attempt(piece, motion.flying, flights, goal, play.pieces[index + 1 :], traces)
        last, over_s = list[Attempt](), -np.inf
        for index, attempt in found.items():
            if play.pieces[index].start_s < over_s:
                continue
            gap_s = play.pieces[index + 1].start_s - play.pieces[index].end_s if index + 1 in found else np.inf
            goes_on = gap_s < LONGEST_GAP_S and closing_mps[index + 1] > STOPPED_SHARE * closing_mps[index]
            if _is_over(attempt, play.pieces[index]):
                over_s = attempt.time_s + SAME_ATTEMPT_S
            elif goes_on:
                continue
            last.append(attempt)
        yield from (attempt for attempt in last if not any(_overtakes(other, attempt) for other in last))
