"""Picks the match ball out of everything that looked like a ball."""

from dataclasses import dataclass
from itertools import permutations

import numpy as np

from touchline.services.tracking.ball.goals import goals_of
from touchline.services.tracking.camera.views import View
from touchline.services.tracking.people.traces import Trace
from touchline.shared.arrays import Flags, Floats, rows
from touchline.shared.football.formats import sizes_of
from touchline.shared.football.pitch import BALL_RADIUS_M, outside_m
from touchline.shared.geometry import boxes
from touchline.shared.geometry.camera import Camera
from touchline.v1.football_pb2 import Pitch

# Speeds are in the ball's own diameters, which needs no calibration. 170 a second is 37 m/s.
FASTEST_DIAMETERS_PER_S = 170.0
LONGEST_LINK_S = 0.8
JUMP_COST = 1.5
"""To a place that the ball could have reached unseen. Costs and rewards are on the scale of a sighting's score."""
IMPOSSIBLE_JUMP_COST = 5.0
UNSEEN_DIAMETERS_PER_S = 60.0
KICK_COST = 0.3
JITTER_S = 0.01
BREAK_EVEN_SCORE = 0.12
CONVINCING_SCORE = 0.35
FEWEST_CONVINCING = 3
STILL_FOR_S = 0.7
ON_MARK_M = 1.0
ON_SOMEONE_BREAK_EVEN = 0.5
"""Boots and hands score up to about this."""
ON_SOMEONE_TRUST = 0.45
OFF_PITCH_TRUST = 0.3
FLIGHT_REWARD = 0.3
"""For each sighting that carries on a fast, even path clear of everyone. Little else in a picture does that."""
FLIGHT_DIAMETERS_PER_S = 25.0
ATTENDED_HEIGHTS = 1.2
CAMERAS_AGREE_M = 1.5


@dataclass(frozen=True)
class Chain:
    """One camera's sightings of the ball, at most one a frame."""

    times_s: Floats
    boxes: Floats
    """Left, top, right, bottom and score."""

    @property
    def centres(self) -> Floats:
        return boxes.centres(self.boxes)

    @property
    def sizes_px(self) -> Floats:
        """Blur stretches a box one way only."""
        return np.asarray(np.maximum(boxes.sizes(self.boxes).min(1), 2.0))

    def where(self, kept: Flags) -> "Chain":
        return Chain(self.times_s[kept], self.boxes[kept])


def chain_of(view: View, traces: list[Trace], pitch: Pitch) -> Chain:
    every = Chain(
        np.array([frame.time_s for frame in view.frames for _ in range(len(frame.balls) // 5)]),
        rows([value for frame in view.frames for value in frame.balls], 5),
    )
    every = Chain(every.times_s, view.steadied(every.times_s, every.boxes))
    on_pitch, possible = np.ones((2, len(every.times_s)), bool)
    in_goal, still_since_s = ~on_pitch, _still_since_s(every)
    still = np.isfinite(still_since_s)
    if view.camera is not None:
        on_grass = view.camera.at_height(every.centres, BALL_RADIUS_M)
        on_pitch = outside_m(pitch, on_grass) < 0.4
        in_goal = np.any([goal.outlines(every.centres) for goal in goals_of(view.camera, pitch)], axis=0)
        # A ball in the air is nearer than the grass behind it, so it may look larger but never smaller.
        grounded_px = view.camera.lens.focal_px * 2 * BALL_RADIUS_M / np.maximum(view.camera.depth_m(on_grass), 1)
        possible = every.sizes_px > 0.5 * grounded_px
        marks_m = np.array([[-1, 0], [0, 0], [1, 0]]) * (pitch.length_m / 2 - sizes_of(pitch).penalty_mark_m)
        on_mark = (
            np.linalg.norm(view.camera.at_height(every.centres)[:, None, :2] - marks_m, axis=-1) < ON_MARK_M
        ).any(1)
        # Paint is flat, so it looks wider than it is tall. A ball on the mark looks round.
        possible &= ~(on_mark & still & (np.divide(*boxes.sizes(every.boxes).T) > 1.15))
    # Spare balls, the penalty mark and litter lie still, off the pitch or with nobody near.
    came_to_rest = in_goal & (still_since_s > view.times_s[0] + STILL_FOR_S)
    kept = possible & (~still | came_to_rest | (on_pitch & _attended(every, traces)))
    every, on_pitch = every.where(kept), (on_pitch | in_goal)[kept]
    chosen = np.zeros(len(every.times_s), bool)
    # Most false balls are boots, and what lies beyond the lines.
    covered, scores = _on_someone(every, traces), every.boxes[:, 4]
    in_the_open = (np.minimum(scores, 0.8) - BREAK_EVEN_SCORE) * np.where(on_pitch, 1.0, OFF_PITCH_TRUST)
    rewards = np.where(covered, (scores - ON_SOMEONE_BREAK_EVEN).clip(-0.1) * ON_SOMEONE_TRUST, in_the_open)
    for run in _best_runs(every, rewards, ~covered):
        if (on_pitch[run] & (scores[run] >= CONVINCING_SCORE) & (rewards[run] > 0.1)).sum() >= FEWEST_CONVINCING:
            chosen[run] = True
    return _without_strays(every.where(chosen))


def _still_since_s(every: Chain) -> Floats:
    """NaN for what does not lie still."""
    same = np.linalg.norm(every.centres[:, None] - every.centres, axis=-1) < 0.5 * every.sizes_px[:, None]
    first_s = np.where(same, every.times_s, np.inf).min(1, initial=np.inf)
    last_s = np.where(same, every.times_s, -np.inf).max(1, initial=-np.inf)
    return np.where((last_s - first_s >= STILL_FOR_S) & (same.sum(1) >= 4), first_s, np.nan)


def _attended(every: Chain, traces: list[Trace]) -> Flags:
    attended = np.zeros(len(every.times_s), bool)
    for trace in traces:
        person = trace.boxes_at(every.times_s)
        away = every.centres - np.column_stack([boxes.centres(person)[:, 0], person[:, 3]])
        attended |= np.linalg.norm(away * (1, 2.5), axis=1) < ATTENDED_HEIGHTS * boxes.sizes(person)[:, 1]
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
    count, times_s, centres, sizes_px = len(every.times_s), every.times_s, every.centres, every.sizes_px
    merit, before, linked = np.zeros(count), np.full(count, -1), np.zeros(count, bool)
    velocities = np.zeros((count, 2))
    for now in range(count):
        first, stop = np.searchsorted(times_s, (times_s[now] - LONGEST_LINK_S, times_s[now]))
        step_s, moved = times_s[now] - times_s[:stop], (centres[now] - centres[:stop]) / sizes_px[now]
        speeds = np.hypot(*moved.T) / step_s
        if stop:
            jumped = merit[:stop] - np.where(speeds < UNSEEN_DIAMETERS_PER_S, JUMP_COST, IMPOSSIBLE_JUMP_COST)
            before[now] = jumped.argmax() if jumped.max() > 0 else -1
            merit[now] = max(jumped.max(), 0)
        if stop > first:
            step_s, moved, speeds = step_s[first:], moved[first:], speeds[first:]
            # Screen recordings show frames up to a frame early or late, which moves a fast ball along its path.
            slack = 0.8 + 8 * step_s + JITTER_S * np.hypot(*velocities[first:stop].T)
            swerve = np.hypot(*(moved - velocities[first:stop] * step_s[:, None]).T) / slack
            pace = speeds / FASTEST_DIAMETERS_PER_S
            cost = np.minimum(0.1 * swerve**2, KICK_COST + 0.9 * pace + step_s) + 0.3 * step_s + 99 * (pace > 1)
            flying = (swerve < 1) & (step_s < 0.15) & in_the_open[now]
            cost -= FLIGHT_REWARD * flying * np.minimum(speeds / FLIGHT_DIAMETERS_PER_S, 1) ** 2
            best = int((merit[first:stop] - cost).argmax())
            if merit[first + best] - cost[best] > merit[now]:
                merit[now], before[now], linked[now] = merit[first + best] - cost[best], first + best, True
                steady = 0.4 * (swerve[best] < 1.5)
                velocities[now] = steady * velocities[first + best] + (1 - steady) * moved[best] / step_s[best]
        merit[now] += rewards[now]
    runs: list[list[int]] = [[]]
    now = int(merit.argmax()) if count else -1
    while now >= 0:
        runs[-1].append(now)
        if not linked[now]:
            runs.append([])
        now = int(before[now])
    return runs


def _without_strays(chain: Chain) -> Chain:
    """Drops a lone sighting that leaves the path and comes straight back, as a boot beside the ball does."""
    times_s, centres = chain.times_s, chain.centres
    kept = np.ones(len(times_s), bool)
    for now in range(2, len(times_s) - 2):
        around = [now - 2, now - 1, now + 1, now + 2]
        design = np.column_stack([np.ones(4), times_s[around] - times_s[now]])
        line = np.linalg.lstsq(design, centres[around])[0]
        straightness_px = np.abs(design @ line - centres[around]).max()
        kept[now] = np.linalg.norm(line[0] - centres[now]) < 0.7 * chain.sizes_px[now] + 4 * straightness_px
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
        my_support = (np.abs(mine.times_s[:, None] - mine.times_s) < 0.5) @ mine.boxes[:, 4]
        kept[a] &= ~(conflict & (my_support < (apart_s < 0.5) @ theirs.boxes[:, 4]))
    return [chain.where(flags) for chain, flags in zip(chains, kept, strict=True)]


def _ray_miss_m(first: Camera, first_px: Floats, second: Camera, second_px: Floats) -> Floats:
    """How near each pair of rays comes, out over the pitch."""
    points = first.position_m + first.rays(first_px)[:, None] * np.arange(8.0, 140.0)[:, None]
    from_second, rays = points - second.position_m, second.rays(second_px)[:, None]
    misses = np.linalg.norm(from_second - rays * (from_second * rays).sum(-1, keepdims=True).clip(8), axis=-1)
    nearest: Floats = np.where(points[..., 2] > -0.5, misses, np.inf).min(1)
    return nearest
