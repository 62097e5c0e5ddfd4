"""Picks the match ball out of everything that looked like a ball."""

from dataclasses import dataclass
from itertools import pairwise, permutations

import numpy as np
from scipy.spatial.distance import cdist
from scipy.special import logit

from touchline.services.tracking.ball.goals import goals_of
from touchline.services.tracking.camera.views import View
from touchline.services.tracking.people.traces import Trace
from touchline.shared.arrays import Flags, Floats
from touchline.shared.football.formats import sizes_of
from touchline.shared.football.pitch import BALL_RADIUS_M, outside_m
from touchline.shared.geometry import boxes
from touchline.shared.geometry.camera import Camera
from touchline.v1.football_pb2 import Pitch

# Speeds are in the ball's own diameters, which needs no calibration. 170 a second is 37 m/s.
FASTEST_DIAMETERS_PER_S = 170.0
LONGEST_LINK_S = 0.8
JUMP_COST = 1.5
"""To a place that the ball could have reached unseen. A sure sighting earns about 1."""
IMPOSSIBLE_JUMP_COST = 5.0
UNSEEN_DIAMETERS_PER_S = 60.0
KICK_COST = 0.3
JITTER_S = 0.01
SUREST_SCORE = 0.995
# Added to the net's log-odds. Most false balls are boots, and what lies beyond the lines.
IN_THE_OPEN_ODDS = 1.0
ON_SOMEONE_ODDS = -0.6
OFF_PITCH_ODDS = -1.0
REWARD_PER_ODDS = 0.2
"""A false ball stays for several frames, so each frame's evidence counts for only this much."""
LEAST_REWARD = -0.05
CONVINCING_REWARD = 0.2
FEWEST_CONVINCING = 3
# A ball's size against what its place in the picture gives, as measured on the development clips.
BLUR_PX = 3.0
SMALLEST_SHARE = 0.8
LARGEST_SHARE = 1.3
TOO_SMALL_ERROR = 0.13
TOO_LARGE_ERROR = 0.09
WRONG_SIZE_ODDS = -8.0
WRONG_SIZE_OFF_PITCH_ODDS = -3.0
"""Against the stands, a ball may be at any height."""
HIGH_BALL_M = 4.0
HIGH_BALL_SHARE = 0.2
"""Of the camera's height. Anything higher before a low camera is more often a head, or a drop on the lens."""
STILL_FOR_S = 0.7
HANGS_FOR_S = 0.25
"""At the very top of its flight, a ball falls a third of its diameter in half this time."""
STILL_DIAMETERS = 0.5
FEWEST_STILL = 4
LOGO_DIAMETERS = 0.15
FEWEST_IN_LOGO = 8
ON_MARK_M = 1.0
FLIGHT_REWARD = 0.3
"""For each sighting that carries on a fast, even path clear of everyone. Little else in a picture does that."""
FLIGHT_DIAMETERS_PER_S = 25.0
ATTENDED_HEIGHTS = 1.2
FORESHORTENING = 2.5
"""A step up the picture is about this much further on the grass than one across it."""
PLACED_SCORE = 0.9
"""A ball that waits for a goal kick is in plain sight, so a fainter one is a mark on the grass."""
CAMERAS_AGREE_M = 1.5


@dataclass(frozen=True)
class Chain:
    """One camera's sightings of the ball, at most one a frame."""

    times_s: Floats
    boxes: Floats
    """Left, top, right, bottom and score."""

    @property
    def edges(self) -> Floats:
        return boxes.edges(self.boxes)

    @property
    def scores(self) -> Floats:
        return boxes.scores(self.boxes)

    @property
    def centres(self) -> Floats:
        return boxes.centres(self.boxes)

    @property
    def sizes_px(self) -> Floats:
        """Blur stretches a box one way only."""
        return np.asarray(np.maximum(boxes.sizes(self.boxes).min(1), 2.0))

    def diameters_per_s(self, run: list[int]) -> float:
        """From one end of the run to the other."""
        if len(run) < 2:
            return 0.0
        moved = np.hypot(*(self.centres[run[0]] - self.centres[run[-1]])) / np.median(self.sizes_px[run])
        return float(moved / np.ptp(self.times_s[run]))

    def where(self, kept: Flags) -> "Chain":
        return Chain(self.times_s[kept], self.boxes[kept])


def chain_of(view: View, traces: list[Trace], pitch: Pitch) -> Chain:
    looked = [(frame.time_s, frame.balls) for frame in view.frames if frame.balls is not None]
    raw = Chain(
        np.array([time_s for time_s, balls in looked for _ in balls]),
        np.concatenate([np.zeros((0, 5)), *(balls for _, balls in looked)]),
    )
    every = Chain(raw.times_s, view.steadied(raw.times_s, raw.boxes))
    on_pitch, possible = np.ones((2, len(every.times_s)), bool)
    in_goal, awaits_kick = np.zeros((2, len(every.times_s)), bool)
    still_since_s, still_for_s = _stays(every, STILL_DIAMETERS, FEWEST_STILL)
    still, odds = still_for_s >= STILL_FOR_S, logit(every.scores.clip(0.01, SUREST_SCORE))
    if view.warps is not None:
        # A broadcaster's logo keeps its place in the picture while the ground moves.
        _, fixed_for_s = _stays(raw, LOGO_DIAMETERS, FEWEST_IN_LOGO)
        possible = still | (fixed_for_s < STILL_FOR_S)
    if view.camera is not None:
        on_grass = view.camera.at_height(every.centres, BALL_RADIUS_M)
        on_pitch = outside_m(pitch, on_grass) < 0.4
        in_goal = np.any([goal.outlines(every.centres) for goal in goals_of(view.camera, pitch)], axis=0)
        awaits_kick = _at_goal_kick(on_grass, pitch) & (every.scores > PLACED_SCORE)
        least_odds = np.where(on_pitch, WRONG_SIZE_ODDS, WRONG_SIZE_OFF_PITCH_ODDS)
        odds += np.maximum(_size_odds(every, view.camera, on_grass), least_odds)
        # Beyond the lines the match ball is in the air, where it cannot stay put.
        possible &= on_pitch | in_goal | (still_for_s < HANGS_FOR_S)
        # Paint is flat, so it looks wider than it is tall. A ball on the mark looks round.
        possible &= ~(_on_mark(every, view.camera, pitch) & still & (np.divide(*boxes.sizes(every.boxes).T) > 1.15))
    # Spare balls, the penalty mark and litter lie still, off the pitch or with nobody near.
    came_to_rest = in_goal & still & (still_since_s > view.times_s[0] + STILL_FOR_S)
    kept = possible & (~still | came_to_rest | (on_pitch & (awaits_kick | _attended(every, traces))))
    every, on_pitch, odds = every.where(kept), (on_pitch | in_goal)[kept], odds[kept]
    covered, chosen = _on_someone(every, traces), np.zeros(len(every.times_s), bool)
    odds += np.where(covered, ON_SOMEONE_ODDS, np.where(on_pitch, IN_THE_OPEN_ODDS, OFF_PITCH_ODDS))
    rewards = np.maximum(REWARD_PER_ODDS * odds, LEAST_REWARD)
    for run in _best_runs(every, rewards, ~covered):
        # Spare balls are rolled and carried about beyond the lines, but seldom fly.
        in_play = on_pitch[run] | (every.diameters_per_s(run) > FLIGHT_DIAMETERS_PER_S)
        chosen[run] = (in_play & (rewards[run] > CONVINCING_REWARD)).sum() >= FEWEST_CONVINCING
    return _without_strays(every.where(chosen))


def _size_odds(every: Chain, camera: Camera, on_grass: Floats) -> Floats:
    """A ball in the air is nearer than the grass behind it, so it may look larger but never smaller."""
    high_m = min(HIGH_BALL_M, HIGH_BALL_SHARE * camera.position_m[2])
    points_m = np.array([on_grass, camera.at_height(every.centres, high_m)])
    # Through the lens, which shrinks what is at the edge of a wide view.
    across_px = camera.project(points_m + 2 * BALL_RADIUS_M * camera.rotation[1]) - camera.project(points_m)
    least_px, most_px = np.hypot(np.linalg.norm(across_px, axis=-1), BLUR_PX)
    misses = np.log(every.sizes_px / every.sizes_px.clip(SMALLEST_SHARE * least_px, LARGEST_SHARE * most_px))
    return np.asarray(-((misses / np.where(misses > 0, TOO_LARGE_ERROR, TOO_SMALL_ERROR)) ** 2) / 2)


def _at_goal_kick(on_grass: Floats, pitch: Pitch) -> Flags:
    """Near the front of a goal area, where the kicker leaves the ball and walks back."""
    (along_m, across_m), sizes = np.abs(on_grass[:, :2]).T, sizes_of(pitch)
    from_line_m = np.abs(pitch.length_m / 2 - sizes.goal_area_depth_m - along_m)
    return np.asarray((from_line_m < ON_MARK_M) & (across_m < sizes.goal_area_width_m / 2 + ON_MARK_M))


def _on_mark(every: Chain, camera: Camera, pitch: Pitch) -> Flags:
    marks_m = np.array([[-1, 0], [0, 0], [1, 0]]) * (pitch.length_m / 2 - sizes_of(pitch).penalty_mark_m)
    return np.asarray((cdist(camera.at_height(every.centres)[:, :2], marks_m) < ON_MARK_M).any(1))


def _stays(every: Chain, within_diameters: float, fewest: int) -> tuple[Floats, Floats]:
    """Since when each sighting's place was taken, and for how long. Fewer sightings than `fewest` are no stay."""
    if len(every.times_s) == 0:
        return every.times_s, every.times_s
    same = cdist(every.centres, every.centres) < within_diameters * every.sizes_px[:, None]
    first_s, last_s = every.times_s[same.argmax(1)], every.times_s[::-1][same[:, ::-1].argmax(1)]
    return first_s, np.where(same.sum(1) >= fewest, last_s - first_s, 0.0)


def _attended(every: Chain, traces: list[Trace]) -> Flags:
    attended = np.zeros(len(every.times_s), bool)
    for trace in traces:
        person = trace.boxes_at(every.times_s)
        away = every.centres - boxes.feet(person)
        attended |= np.linalg.norm(away * (1, FORESHORTENING), axis=1) < ATTENDED_HEIGHTS * boxes.heights(person)
    return attended


def _on_someone(every: Chain, traces: list[Trace]) -> Flags:
    covered = np.zeros(len(every.times_s), bool)
    for trace in traces:
        person = trace.boxes_at(every.times_s)
        inside = (
            np.abs(every.centres - boxes.centres(person)) < boxes.sizes(person) / 2 + 0.06 * boxes.sizes(person)[:, 1:]
        ).all(1)
        covered |= inside & trace.covers(every.times_s)
    return covered


def _best_runs(every: Chain, rewards: Floats, in_the_open: Flags) -> list[list[int]]:
    """The path through the sightings with the most score and the least swerving, split where it jumps."""
    count, times_s, sizes_px = len(every.times_s), every.times_s, every.sizes_px
    merit, before, linked = np.zeros(count), np.full(count, -1), np.zeros(count, bool)
    # Places and velocities are complex numbers, for speed.
    places, velocities = every.centres @ (1, 1j), np.zeros(count, complex)
    for stop, end in pairwise([*np.unique(times_s, return_index=True)[1], count]):
        now, first = np.arange(stop, end), np.searchsorted(times_s, times_s[stop] - LONGEST_LINK_S)
        step_s, moved = times_s[stop] - times_s[:stop], (places[now, None] - places[:stop]) / sizes_px[now, None]
        speeds = np.abs(moved) / step_s
        if stop:
            jumped = merit[:stop] - np.where(speeds < UNSEEN_DIAMETERS_PER_S, JUMP_COST, IMPOSSIBLE_JUMP_COST)
            merit[now] = np.maximum(jumped.max(1), 0)
            before[now] = np.where(merit[now] > 0, jumped.argmax(1), -1)
        if stop > first:
            step_s, moved, speeds, coming = step_s[first:], moved[:, first:], speeds[:, first:], velocities[first:stop]
            # Screen recordings show frames up to a frame early or late, which moves a fast ball along its path.
            swerve = np.abs(moved - coming * step_s) / (0.8 + 8 * step_s + JITTER_S * np.abs(coming))
            pace = speeds / FASTEST_DIAMETERS_PER_S
            cost = np.minimum(0.1 * swerve**2, KICK_COST + 0.9 * pace + step_s) + 0.3 * step_s + 99 * (pace > 1)
            flying = (swerve < 1) & (step_s < 0.15) & in_the_open[now, None]
            gains = (
                merit[first:stop] - cost + FLIGHT_REWARD * flying * (speeds / FLIGHT_DIAMETERS_PER_S).clip(0, 1) ** 2
            )
            own = np.flatnonzero(gains.max(1) > merit[now])
            now, best = now[own], gains.argmax(1)[own]
            merit[now], before[now], linked[now] = gains[own, best], first + best, True
            steady = 0.4 * (swerve[own, best] < 1.5)
            velocities[now] = steady * coming[best] + (1 - steady) * moved[own, best] / step_s[best]
        merit[stop:end] += rewards[stop:end]
    runs: list[list[int]] = [[]]
    last = int(merit.argmax()) if count else -1
    while last >= 0:
        runs[-1].append(last)
        if not linked[last]:
            runs.append([])
        last = int(before[last])
    return runs


def _without_strays(chain: Chain) -> Chain:
    """Drops a lone sighting that leaves the path and comes straight back, as a boot beside the ball does."""
    times_s, centres, kept = chain.times_s, chain.centres, np.ones(len(chain.times_s), bool)
    now = np.arange(2, len(times_s) - 2)
    around = now[:, None] + (-2, -1, 1, 2)
    design = (times_s[around] - times_s[now, None])[..., None] ** np.arange(2)
    lines = np.linalg.solve(design.mT @ design, design.mT @ centres[around])
    straightness_px = np.abs(design @ lines - centres[around]).max((1, 2))
    kept[now] = np.linalg.norm(lines[:, 0] - centres[now], axis=1) < 0.7 * chain.sizes_px[now] + 4 * straightness_px
    return chain.where(kept)


def reconcile(views: list[View], chains: list[Chain]) -> list[Chain]:
    """There is one ball. Where two cameras point at different places, the less sure one gives way."""
    kept = [np.ones(len(chain.times_s), bool) for chain in chains]
    for a, b in permutations(range(len(views)), 2):
        mine, theirs, cameras = chains[a], chains[b], (views[a].camera, views[b].camera)
        if cameras[0] is None or cameras[1] is None or not len(mine.times_s) or not len(theirs.times_s):
            continue
        apart_s = np.abs(mine.times_s[:, None] - theirs.times_s)
        nearest, soonest_s = apart_s.argmin(1), apart_s.min(1)
        miss_m = _ray_miss_m(cameras[0], mine.centres, cameras[1], theirs.centres[nearest])
        conflict = (soonest_s < 0.3) & (miss_m > CAMERAS_AGREE_M + 30 * soonest_s)
        my_support = (np.abs(mine.times_s[:, None] - mine.times_s) < 0.5) @ mine.scores
        kept[a] &= ~(conflict & (my_support < (apart_s < 0.5) @ theirs.scores))
    return [chain.where(flags) for chain, flags in zip(chains, kept, strict=True)]


def _ray_miss_m(first: Camera, first_px: Floats, second: Camera, second_px: Floats) -> Floats:
    """How near each pair of rays comes, out over the pitch."""
    points = first.position_m + first.rays(first_px)[:, None] * np.arange(8.0, 140.0)[:, None]
    from_second, rays = points - second.position_m, second.rays(second_px)[:, None]
    misses = np.linalg.norm(from_second - rays * (from_second * rays).sum(-1, keepdims=True).clip(8), axis=-1)
    nearest: Floats = np.where(points[..., 2] > -0.5, misses, np.inf).min(1)
    return nearest
