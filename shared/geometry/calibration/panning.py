"""Follows a camera through one shot: which way it points in every frame, and how each frame maps onto one of them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, islice, pairwise

import numpy as np

from touchline.shared.arrays import Floats, Ints
from touchline.shared.geometry.calibration import clicks, paint, stands, statures
from touchline.shared.geometry.calibration.clicks import OnLines
from touchline.shared.geometry.calibration.coverage import SHORTEST_LINE_PX, Coverage, ModelLines
from touchline.shared.geometry.calibration.framing import Framing
from touchline.shared.geometry.calibration.goal_frame import cameras_facing_goal
from touchline.shared.geometry.calibration.model import LINES, model_of
from touchline.shared.geometry.calibration.paint import Anchor, Bundle, Evidence, Solution
from touchline.shared.geometry.calibration.poses import chained, matrix_of, poses_of, turned
from touchline.shared.geometry.calibration.sightings import PitchSighting
from touchline.shared.geometry.calibration.stands import NUMBERS, POSITION, SIZE, Stand
from touchline.shared.geometry.camera import Camera, on_grass
from touchline.shared.observations import FittedPose, Frame
from touchline.v1 import setup_pb2
from touchline.v1.football_pb2 import Pitch

ON_LINE_PX = 3.5
FEWEST_LINES = 3
FEWEST_PLACES = 8
FEWEST_PAINT = 15
FOUND_SHARE = 0.5
"""Of the model's lines, this much must have paint under it. Right fits of real clips reach 0.55 to 0.95."""
CARRIED_SHARE = 0.35
"""The same for a fit that follows on from a good one, and need only not be contradicted."""
GOOD_SHARE = 0.62
TRIED_FRAMES = 3
SCORED_FRAMES = 5
LOCAL_FRAMES = 3
WORST_ERROR_M = 2.5
PLAINLY_BETTER = 1.15
"""A camera in an unusual place, or a smaller format's markings, must fit this much better than the usual ones."""
SURE_OF_TWO_SHARE = 0.8
GOAL_IN_VIEW_M = 20.0
"""A view whose middle is this near a goal line is measured from that goal."""
ANCHOR_INFLATION = 2.0
"""An anchor's paint is partly counted again in the next fit."""


@dataclass(frozen=True)
class Followed:
    camera: Camera | None
    """At the reference frame. None when no pitch was found."""
    warps: Floats
    """For each frame, the homography from its pixels to the reference frame's."""
    stand: Stand | None = None
    merit: float = 0.0
    is_good: bool = False
    end: float = 0.0
    """From -1 to 1: how far towards either goal the view is."""


@dataclass(frozen=True)
class _Scored:
    solution: Solution
    merit: float
    is_good: bool


@dataclass(frozen=True)
class _Alone:
    """One keyframe's own fit."""

    merit: float
    share: float
    index: int
    solution: Solution
    prior: Stand


def _holds(local: Coverage) -> bool:
    return local.share >= CARRIED_SHARE or local.drawn_px.sum(1).mean() < SHORTEST_LINE_PX


class Shot:
    def __init__(self, frames: Sequence[Frame], source: setup_pb2.Camera, pitch: Pitch) -> None:
        self._frames, self._pitch, self._model, self._framing = frames, pitch, model_of(pitch), Framing.of(source)
        self._keys = [index for index, frame in enumerate(frames) if frame.pitch or frame.clicks]
        self._to_centred, self._by_hand = self._framing.matrix, bool(source.clicked)
        self._chain = self._to_centred @ chained(frames) @ np.linalg.inv(self._to_centred)
        self._links = [self._link(a, b) for a, b in pairwise(self._keys)]
        self._seen = [self._sighting(frames[key]) for key in self._keys]

    def _sighting(self, frame: Frame) -> PitchSighting:
        """Where someone has clicked, the net's idea of the view was not good enough, so its places do not count."""
        seen = (frame.pitch or PitchSighting.empty()).mapped(1 / self._framing.zoom, self._to_centred[:2, 2])
        kept, placed = self._model.exists[seen.markings], np.s_[:0] if self._by_hand else np.s_[:]
        return PitchSighting(seen.paint_px[kept], seen.markings[kept], seen.places_px[placed], seen.places_m[placed])

    def _link(self, first: int, second: int) -> Floats:
        """Four points where the motion was measured, and where they went."""
        motion = self._frames[first].motion
        assert motion is not None, "a shot has no cut in it"
        points = self._framing.centred(
            motion.middle_px + motion.spread_px * np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)])
        )
        step = self._chain[second] @ np.linalg.inv(self._chain[first])
        return np.hstack([points, points @ step[:2, :2].T + step[:2, 2]])

    def _evidence(self, indices: Sequence[int]) -> Evidence:
        """Of keyframes that follow each other."""
        every_link, frames = np.reshape(self._links[indices[0] : indices[-1]], (-1, 4)), np.arange(len(indices))
        seen, clicked_lines = [self._seen[index] for index in indices], [np.zeros((0, 2, 3))]
        for place, index in enumerate(indices):
            on_lines = self._frames[self._keys[index]].clicks or OnLines.of([])
            names = LINES + sum(map(len, clicked_lines)) + np.arange(len(on_lines.axes))
            clicked = replace(PitchSighting.empty(), paint_px=self._framing.centred(on_lines.pixels), markings=names)
            seen[place] = PitchSighting.joined([seen[place], clicked])
            clicked_lines.append(on_lines.lines_m())
        return Evidence(
            np.repeat(frames, [len(one.paint_px) for one in seen]),
            np.repeat(frames, [len(one.places_px) for one in seen]),
            PitchSighting.joined(seen),
            np.repeat(frames[:-1], 4),
            every_link[:, :2],
            every_link[:, 2:],
            self._framing.half_diagonal_px,
            clicked_lines=np.concatenate(clicked_lines),
        )

    def _coverage(self, evidence: Evidence, solution: Solution, frames: Ints) -> Coverage:
        assert solution.misses_px is not None
        lines, lengths_px = ModelLines(self._model, solution.stand[SIZE]), []
        for index in frames:
            own = (evidence.paint_frames == index) & (solution.misses_px < ON_LINE_PX)
            paint_px = evidence.seen.paint_px[own] * self._framing.zoom + self._framing.centre_px
            camera = self._framing.camera(solution, index)
            lengths_px.append(lines.covered(camera, paint_px, evidence.seen.markings[own], self._framing.zoom))
        return Coverage(*np.swapaxes(lengths_px, 0, 1))

    def _spread(self, poses: list[Floats | None]) -> Floats:
        """Fills in the missing poses from their neighbours and the picture's motion."""
        for index, link in enumerate(self._links):
            if poses[index + 1] is None and (known := poses[index]) is not None:
                poses[index + 1] = turned(known, link)
        for index, link in reversed(list(enumerate(self._links))):
            if poses[index] is None and (known := poses[index + 1]) is not None:
                poses[index] = turned(known, link[:, [2, 3, 0, 1]])
        return np.array(poses)

    def _alone(self, index: int, prior: Stand, pose: Floats | None = None) -> _Alone:
        """Without a pose to start from, the camera is aimed at the net's rough places."""
        seen, evidence = self._seen[index], self._evidence([index])
        if pose is None:
            places_m = seen.places_m * prior.mean[SIZE] / paint.USUAL_SIZE_M
            pose = stands.aimed_pose(seen.places_px, on_grass(places_m), prior.mean[POSITION])
        alone = Bundle(evidence, self._model, prior).refine(Solution(pose[None], prior.mean), paint.COARSE_TO_FINE_PX)
        coverage = self._coverage(evidence, alone, np.zeros(1, np.int64))
        is_possible = not self._is_absurd(index, self._framing.camera(alone, 0))
        return _Alone(is_possible * coverage.merit, is_possible * coverage.share, index, alone, prior)

    def _is_absurd(self, index: int, camera: Camera) -> bool:
        people = self._frames[self._keys[index]].people
        return people is not None and statures.are_absurd(camera, people, self._pitch)

    def _from_elsewhere(self, index: int, size_m: Floats) -> Iterator[_Alone]:
        seen = self._seen[index]
        for position_m in stands.guessed_positions(seen.places_px, seen.places_m * size_m / paint.USUAL_SIZE_M):
            yield self._alone(index, stands.anywhere(position_m, self._pitch))
        for pose, stand in cameras_facing_goal(seen, self._pitch):
            yield self._alone(index, stand, pose)

    def _from_one_frame(self, stand: Stand, elsewhere: bool) -> list[_Alone]:
        """Fits the frames with the most different lines one by one. Gives the best, and then any other good one."""
        variety = [int(np.minimum(np.bincount(one.markings, minlength=1), 10).sum()) for one in self._seen]
        parts = np.array_split(np.arange(len(self._keys)), min(TRIED_FRAMES, len(self._keys)))
        tried = [max(part.tolist(), key=variety.__getitem__) for part in parts]
        tried = [
            index
            for index in tried
            if len(self._seen[index].places_px) >= FEWEST_PLACES and variety[index] >= FEWEST_PAINT
        ]
        if not tried:
            return []
        best, *rest = sorted((self._alone(index, stand) for index in tried), key=lambda fit: -fit.merit)
        if elsewhere and best.share < SURE_OF_TWO_SHARE:
            others = self._from_elsewhere(max(tried, key=variety.__getitem__), stand.mean[SIZE])
            better = [fit for fit in others if fit.merit > PLAINLY_BETTER * best.merit]
            best = max([best, *better], key=lambda fit: fit.merit)
        return [best, *(fit for fit in rest if fit.share >= GOOD_SHARE)] if best.merit else []

    def _spread_from(self, index: int, alone: Solution) -> Solution:
        poses = self._spread([alone.poses[0] if other == index else None for other in range(len(self._keys))])
        return Solution(poses, alone.stand)

    def _from_clicks(self, stand: Stand | None) -> tuple[Solution, Stand] | None:
        clicked = [(index, own) for index, key in enumerate(self._keys) if (own := self._frames[key].clicks)]
        if not clicked:
            return None
        index, on_lines = clicked[len(clicked) // 2]
        alone, prior = clicks.solved(on_lines, self._framing, self._pitch)
        return self._spread_from(index, alone), stand or prior

    def _rename(self, index: int, start: Solution) -> None:
        """In a tight view the net may take one box for the other, so lines are named by where they lie."""
        frame = self._frames[self._keys[index]]
        seen, lines = frame.pitch or PitchSighting.empty(), ModelLines(self._model, start.stand[SIZE])
        names = lines.named(self._framing.camera(start, index), seen.paint_px, seen.markings, self._framing.zoom)
        frame.pitch = replace(seen, markings=names)
        self._seen[index] = self._sighting(frame)

    def _carried_on(self, stand: Stand) -> tuple[Evidence, Solution] | None:
        """From the poses that the last fit left in the frames."""
        frames = [self._frames[key] for key in self._keys]
        first, pose = next(((index, frame.pose) for index, frame in enumerate(frames) if frame.pose), (0, None))
        if pose is None:
            return None
        start = Solution(self._spread([frame.pose.values if frame.pose else None for frame in frames]), stand.mean)
        for index in (index for index, frame in enumerate(frames) if not frame.pose):
            self._rename(index, start)
        anchor = Anchor(first, pose.values, ANCHOR_INFLATION * pose.errors)
        evidence = replace(self._evidence(range(len(frames))), anchor=anchor)
        tolerances_px = paint.FINE_PX if self._by_hand else (30.0, 15.0, *paint.FINE_PX)
        return evidence, Bundle(evidence, self._model, stand).refine(start, tolerances_px)

    def _solve_by_hand(self, known: Stand | None) -> _Scored | None:
        """Clicks are believed whatever the paint shows."""
        if known and (carried := self._carried_on(known)) and self._keeps_to_clicks(*carried):
            return _Scored(carried[1], 1.0, is_good=True)
        if (start := self._from_clicks(known)) is None:
            return None
        for index in range(len(self._keys)):
            self._rename(index, start[0])
        bundle = Bundle(self._evidence(range(len(self._keys))), self._model, start[1])
        return _Scored(bundle.refine(start[0], (8.0, *paint.FINE_PX)), 1.0, is_good=True)

    @staticmethod
    def _keeps_to_clicks(evidence: Evidence, solution: Solution) -> bool:
        assert solution.misses_px is not None
        misses_px = solution.misses_px[evidence.seen.markings >= LINES]
        return len(misses_px) == 0 or bool(np.median(misses_px) < clicks.AGREE_PX)

    def _is_enough(self, coverage: Coverage) -> bool:
        """Two lines across the pitch give the direction that offside needs, and its scale, though little else."""
        if (coverage.lines & self._model.runs_across).sum() >= 2 and coverage.share >= SURE_OF_TWO_SHARE:
            return True
        return coverage.share >= FOUND_SHARE and bool(coverage.lines.sum() >= FEWEST_LINES)

    def _over_all_frames(self, start: _Alone, here: Ints) -> _Scored | None:
        """A fit is judged over all its frames, and must also hold in those around the reference."""
        everywhere = np.linspace(0, len(self._keys) - 1, min(len(self._keys), SCORED_FRAMES)).round().astype(int)
        evidence, spread = self._evidence(range(len(self._keys))), self._spread_from(start.index, start.solution)
        solution = Bundle(evidence, self._model, start.prior).refine(spread, paint.COARSE_TO_FINE_PX[1:])
        whole, local = (self._coverage(evidence, solution, frames) for frames in (everywhere, here))
        is_absurd = all(self._is_absurd(index, self._framing.camera(solution, index)) for index in here)
        if self._is_enough(whole) and _holds(local) and not is_absurd:
            return _Scored(solution, local.merit, local.share >= GOOD_SHARE)
        return None

    def _renamed_by(self, start: _Alone, here: Ints) -> _Scored | None:
        """The net may take one end for the other in some frames. Their names are put back if this does not help."""
        named, seen = [self._frames[key].pitch for key in self._keys], list(self._seen)
        spread = self._spread_from(start.index, start.solution)
        for index in (index for index in range(len(self._keys)) if index != start.index):
            self._rename(index, spread)
        if scored := self._over_all_frames(start, here):
            return scored
        for key, own in zip(self._keys, named, strict=True):
            self._frames[key].pitch = own
        self._seen = seen
        return None

    def _solve(self, known: Sequence[Stand], reference: int, afresh: bool) -> _Scored | None:
        here, fits = np.argsort(np.abs(np.array(self._keys) - reference), kind="stable")[:LOCAL_FRAMES], []
        if known and (carried := self._carried_on(known[0])):
            local = self._coverage(*carried, here)
            if _holds(local):
                fits.append(_Scored(carried[1], local.merit, local.share >= GOOD_SHARE))
            if local.share >= GOOD_SHARE:
                return fits[0]
        usual = stands.main_stand(self._pitch)
        for stand in [*known, *[usual] * (afresh or not known)]:
            starts = self._from_one_frame(stand, elsewhere=stand is usual)
            tries = chain(
                (self._over_all_frames(start, here) for start in starts),
                (self._renamed_by(start, here) for start in starts[:1] if start.share >= GOOD_SHARE),
            )
            fits += islice(filter(None, tries), 1)
        return max(fits, key=lambda fit: fit.merit, default=None)

    def _remember(self, solution: Solution | None) -> None:
        """Each pose's errors are those that it has when the stand is known."""
        for key in self._keys:
            self._frames[key].pose = None
        if solution and solution.information is not None:
            errors = np.sqrt(np.diag(np.linalg.inv(solution.information[:-NUMBERS, :-NUMBERS]))).reshape(-1, 4)
            for key, pose, own in zip(self._keys, solution.poses, errors, strict=True):
                self._frames[key].pose = FittedPose(pose, own)

    def follow(self, reference: int, known: Sequence[Stand] = (), afresh: bool = True) -> Followed:
        """`known` are where the camera is thought to be, and with `afresh` it may be anywhere else too.
        Each keyframe keeps its pose for the next call."""
        scored = None
        if self._keys:
            scored = (
                self._solve_by_hand(next(iter(known), None)) if self._by_hand else self._solve(known, reference, afresh)
            )
        solution = scored.solution if scored else None
        self._remember(solution)
        unplaced = Followed(None, self._in_pixels(self._chain[reference] @ np.linalg.inv(self._chain)))
        if scored is None or solution is None:
            return unplaced
        # Between keyframes, what each of the two neighbours predicts is blended.
        frames, keys = np.arange(len(self._frames)), np.array(self._keys)
        before, after = (
            (np.searchsorted(keys, frames, "right") - 1).clip(0),
            np.searchsorted(keys, frames).clip(0, len(keys) - 1),
        )
        share = ((frames - keys[before]) / np.maximum(keys[after] - keys[before], 1)).clip(0, 1)[:, None, None]
        at_keys = np.linalg.inv(self._chain[keys]) @ np.array([matrix_of(pose) for pose in solution.poses])
        poses = poses_of(self._chain @ (at_keys[before] * (1 - share) + at_keys[after] * share))
        matrices, nearest = np.array([matrix_of(pose) for pose in poses]), int(np.abs(keys - reference).argmin())
        own = solution.poses.copy()
        own[nearest] = poses[reference]
        camera = self._framing.camera(replace(solution, poses=own), nearest)
        middle = camera.at_height(self._framing.centre_px + self._framing.shown_px * np.array([[0, 0.2]]))
        end = float(np.clip(middle[0, 0] / (solution.stand[SIZE][0] / 2 - GOAL_IN_VIEW_M), -1, 1))
        ends = [replace(camera, error_factor=solution.error_factor(nearest, one)) for one in (0.0, end, np.sign(end))]
        errors_m = [np.linalg.norm(one.ground_errors_m(middle)[0, 0]) for one in ends]
        if min(errors_m) > WORST_ERROR_M:
            return unplaced
        stand, warps = (
            Stand(solution.stand, np.asarray(np.linalg.inv(solution.stand_covariance))),
            matrices[reference] @ np.linalg.inv(matrices),
        )
        return Followed(
            ends[int(np.argmin(errors_m))], self._in_pixels(warps), stand, scored.merit, scored.is_good, end
        )

    def _in_pixels(self, centred: Floats) -> Floats:
        return np.asarray(np.linalg.inv(self._to_centred) @ centred @ self._to_centred)
