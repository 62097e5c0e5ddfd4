"""Follows a camera through one shot: which way it points in every frame, and how each frame maps onto one of them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np
from scipy.spatial.transform import Rotation

from touchline.shared.arrays import Floats, Ints, store
from touchline.shared.geometry.calibration import paint
from touchline.shared.geometry.calibration.coverage import SHORTEST_LINE_PX, Coverage, ModelLines
from touchline.shared.geometry.calibration.paint import USUAL_STAND, Anchor, Bundle, Evidence, Solution, Stand
from touchline.shared.geometry.calibration.sightings import PitchSighting
from touchline.shared.geometry.camera import Camera, bars_of
from touchline.v1 import setup_pb2
from touchline.v1.football_pb2 import Pitch
from touchline.v1.pipeline_pb2 import Frame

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
MISFIT_M = 0.08
"""Lines are not painted, nor lenses made, exactly as the model has them."""
ANCHOR_INFLATION = 2.0
"""An anchor's paint is partly counted again in the next fit."""


@dataclass(frozen=True)
class Followed:
    camera: Camera | None
    """At the reference frame. None when no pitch was found."""
    warps: Floats
    """For each frame, the homography from its pixels to the reference frame's."""
    stand: Stand | None = None


def chained(frames: Sequence[Frame]) -> Floats:
    """For each frame, the matrix from the first frame's pixels to its own, by the picture's motion alone."""
    chain = [np.eye(3)]
    for frame in frames[:-1]:
        chain.append(
            np.vstack([np.reshape(frame.motion[:6], (2, 3)), (0, 0, 1)]) @ chain[-1] if frame.motion else chain[-1]
        )
    return np.array(chain)


def _matrix(pose: Floats) -> Floats:
    """From directions on the pitch to pixels measured from the picture's middle."""
    return np.asarray(np.diag([np.exp(pose[3])] * 2 + [1.0]) @ Rotation.from_rotvec(pose[:3]).as_matrix())


def _poses(matrices: Floats) -> Floats:
    """The nearest pose to each matrix."""
    norms = np.linalg.norm(matrices, axis=2)
    u, _, vt = np.linalg.svd(matrices / norms[..., None])
    return np.column_stack([Rotation.from_matrix(u @ vt).as_rotvec(), np.log(norms[:, :2].mean(1) / norms[:, 2])])


def _turned(pose: Floats, link: Floats) -> Floats:
    """The pose after the picture's content moved from the first two columns of `link` to the last two."""
    zoom = np.linalg.norm(link[:, 2:] - link[:, 2:].mean(0)) / np.linalg.norm(link[:, :2] - link[:, :2].mean(0))
    before, after = (
        np.column_stack([p, np.full(len(p), np.exp(pose[3]) * z)]) for p, z in ((link[:, :2], 1), (link[:, 2:], zoom))
    )
    turn = Rotation.align_vectors(after, before)[0]
    return np.append((turn * Rotation.from_rotvec(pose[:3])).as_rotvec(), pose[3] + np.log(zoom))


class Shot:
    def __init__(self, frames: Sequence[Frame], source: setup_pb2.Camera, pitch: Pitch) -> None:
        self._frames, self._source, self._pitch, self._lines = frames, source, pitch, ModelLines(pitch)
        self._keys = [index for index, frame in enumerate(frames) if frame.paint or frame.places]
        bars_px, size = np.reshape(bars_of(source), (2, 2)), np.array([source.width, source.height])
        self._shown_px = size - bars_px.sum(0)
        self._centre_px = bars_px[0] + self._shown_px / 2
        self._zoom = float((self._shown_px / (1280, 720)).max())
        self._to_centred = np.vstack([np.column_stack([np.eye(2), -self._centre_px]) / self._zoom, (0, 0, 1)])
        self._chain = self._to_centred @ chained(frames) @ np.linalg.inv(self._to_centred)
        self._links = [self._link(a, b) for a, b in pairwise(self._keys)]
        self._seen = [
            PitchSighting.of(frames[key]).mapped(1 / self._zoom, self._to_centred[:2, 2]) for key in self._keys
        ]

    def _link(self, first: int, second: int) -> Floats:
        """Four points where the motion was measured, and where they went."""
        middle, spread = np.reshape(self._frames[first].motion[6:] or [*self._centre_px, *self._shown_px / 4], (2, 2))
        points = (middle + spread * np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) - self._centre_px) / self._zoom
        step = self._chain[second] @ np.linalg.inv(self._chain[first])
        return np.hstack([points, points @ step[:2, :2].T + step[:2, 2]])

    def _evidence(self, seen: Sequence[PitchSighting], links: Sequence[Floats]) -> Evidence:
        every_link, frames = np.reshape(links, (-1, 4)), np.arange(len(seen))
        return Evidence(
            np.repeat(frames, [len(one.paint_px) for one in seen]),
            np.repeat(frames, [len(one.places_px) for one in seen]),
            PitchSighting.joined(seen),
            np.repeat(frames[:-1], 4),
            every_link[:, :2],
            every_link[:, 2:],
            float(np.hypot(self._source.width, self._source.height)) / 2 / self._zoom,
        )

    def _camera(self, solution: Solution, index: int) -> Camera:
        parameters = solution.parameters(index, self._centre_px, self._zoom)
        return Camera(
            parameters, self._source.width, self._source.height, misfit_m=MISFIT_M, bars_px=bars_of(self._source)
        )

    def _coverage(self, evidence: Evidence, solution: Solution, frames: Ints) -> Coverage:
        assert solution.misses_px is not None
        lengths_px = []
        for index in frames:
            own = (evidence.paint_frames == index) & (solution.misses_px < ON_LINE_PX)
            paint_px = evidence.seen.paint_px[own] * self._zoom + self._centre_px
            camera = self._camera(solution, index)
            lengths_px.append(self._lines.covered(camera, paint_px, evidence.seen.markings[own], self._zoom))
        return Coverage(*np.swapaxes(lengths_px, 0, 1))

    def _spread(self, poses: list[Floats | None]) -> Floats:
        """Fills in the missing poses from their neighbours and the picture's motion."""
        for index, link in enumerate(self._links):
            if poses[index + 1] is None and (known := poses[index]) is not None:
                poses[index + 1] = _turned(known, link)
        for index, link in reversed(list(enumerate(self._links))):
            if poses[index] is None and (known := poses[index + 1]) is not None:
                poses[index] = _turned(known, link[:, [2, 3, 0, 1]])
        return np.array(poses)

    def _from_one_frame(self, stand: Stand) -> tuple[Solution, Stand] | None:
        """Fits the frames with the most different lines one by one, and spreads the best to the others."""
        variety = [int(np.minimum(np.bincount(one.markings, minlength=1), 10).sum()) for one in self._seen]
        tries = []
        for part in np.array_split(np.arange(len(self._keys)), min(TRIED_FRAMES, len(self._keys))):
            index = max(part.tolist(), key=variety.__getitem__)
            seen = self._seen[index]
            if len(seen.places_px) < FEWEST_PLACES or variety[index] < FEWEST_PAINT:
                continue
            evidence = self._evidence([seen], [])
            for prior in (stand, *[paint.BEHIND_GOAL] * (stand is USUAL_STAND and _looks_lengthwise(seen))):
                start = Solution(paint.aimed_pose(seen, prior.mean)[None], prior.mean)
                alone = Bundle(evidence, self._pitch, prior).refine(start, paint.COARSE_TO_FINE_PX)
                tries.append((self._coverage(evidence, alone, np.zeros(1, np.int64)).merit, index, alone, prior))
        if not tries:
            return None
        _, index, best, prior = max(tries, key=lambda tried: tried[:2])
        poses = self._spread([best.poses[0] if other == index else None for other in range(len(self._keys))])
        return Solution(poses, best.stand), prior

    def _carried_on(self, stand: Stand) -> tuple[Evidence, Solution] | None:
        """From the poses that the last fit left in the frames.

        In a tight view the net may take one box for the other, so a new frame's lines are named by where they lie.
        """
        frames = [self._frames[key] for key in self._keys]
        first = next((index for index, frame in enumerate(frames) if frame.pose), None)
        if first is None:
            return None
        start = Solution(self._spread([np.array(frame.pose) if frame.pose else None for frame in frames]), stand.mean)
        for index in (index for index, frame in enumerate(frames) if not frame.pose):
            seen = PitchSighting.of(frames[index])
            names = self._lines.named(self._camera(start, index), seen.paint_px, seen.markings, self._zoom)
            replace(seen, markings=names).write_to(frames[index])
            self._seen[index] = replace(self._seen[index], markings=names)
        anchor = Anchor(first, np.array(frames[first].pose), ANCHOR_INFLATION * np.array(frames[first].pose_errors))
        evidence = replace(self._evidence(self._seen, self._links), anchor=anchor)
        return evidence, Bundle(evidence, self._pitch, stand).refine(start, (30.0, 15.0, *paint.FINE_PX))

    def _solve(self, stands: Sequence[Stand], reference: int) -> Solution | None:
        """A fit is judged over all its frames, and must also hold in those around the reference."""
        everywhere = np.linspace(0, len(self._keys) - 1, min(len(self._keys), SCORED_FRAMES)).round().astype(int)
        here, fits = np.argsort(np.abs(np.array(self._keys) - reference), kind="stable")[:LOCAL_FRAMES], []

        def holds(coverage: Coverage) -> bool:
            return coverage.share >= CARRIED_SHARE or coverage.drawn_px.sum(1).mean() < SHORTEST_LINE_PX

        if carried := self._carried_on(stands[0]):
            local = self._coverage(*carried, here)
            if local.share >= GOOD_SHARE:
                return carried[1]
            if holds(local):
                fits.append((local.merit, carried[1]))
        evidence = self._evidence(self._seen, self._links)
        for stand in stands:
            if (start := self._from_one_frame(stand)) is None:
                break
            solution = Bundle(evidence, self._pitch, start[1]).refine(start[0], paint.COARSE_TO_FINE_PX[1:])
            whole, local = (self._coverage(evidence, solution, frames) for frames in (everywhere, here))
            if whole.share >= FOUND_SHARE and whole.lines >= FEWEST_LINES and holds(local):
                fits.append((local.merit, solution))
        return max(fits, key=lambda fit: fit[0], default=(0.0, None))[1]

    def _remember(self, solution: Solution | None) -> None:
        """Each pose's errors are those that it has when the stand is known."""
        for key in self._keys:
            self._frames[key].ClearField("pose")
        if solution and solution.information is not None:
            errors = np.sqrt(np.diag(np.linalg.inv(solution.information[:-4, :-4]))).reshape(-1, 4)
            for key, pose, own in zip(self._keys, solution.poses, errors, strict=True):
                store(self._frames[key].pose, pose)
                store(self._frames[key].pose_errors, own)

    def follow(self, reference: int, stands: Sequence[Stand] = (USUAL_STAND,)) -> Followed:
        """`stands` are where the camera may be, the likeliest first. Each keyframe keeps its pose for the next call."""
        solution = self._solve(stands, reference) if self._keys else None
        self._remember(solution)
        unplaced = Followed(None, self._in_pixels(self._chain[reference] @ np.linalg.inv(self._chain)))
        if solution is None or solution.information is None:
            return unplaced
        # Between keyframes, what each of the two neighbours predicts is blended.
        frames, keys = np.arange(len(self._frames)), np.array(self._keys)
        before, after = (
            (np.searchsorted(keys, frames, "right") - 1).clip(0),
            np.searchsorted(keys, frames).clip(0, len(keys) - 1),
        )
        share = ((frames - keys[before]) / np.maximum(keys[after] - keys[before], 1)).clip(0, 1)[:, None, None]
        at_keys = np.linalg.inv(self._chain[keys]) @ np.array([_matrix(pose) for pose in solution.poses])
        poses = _poses(self._chain @ (at_keys[before] * (1 - share) + at_keys[after] * share))
        matrices, nearest = np.array([_matrix(pose) for pose in poses]), int(np.abs(keys - reference).argmin())
        own = solution.poses.copy()
        own[nearest] = poses[reference]
        camera = self._camera(replace(solution, poses=own), nearest)
        camera = replace(camera, error_factor=solution.error_factor(nearest))
        middle = camera.at_height(self._centre_px + self._shown_px * np.array([[0, 0.2]]))
        if np.linalg.norm(camera.ground_errors_m(middle)[0, 0]) > WORST_ERROR_M:
            return unplaced
        learnt = np.linalg.inv(np.linalg.inv(solution.information)[-4:, -4:])
        stand = Stand(solution.stand, (learnt + learnt.T) / 2)
        return Followed(camera, self._in_pixels(matrices[reference] @ np.linalg.inv(matrices)), stand)

    def _in_pixels(self, centred: Floats) -> Floats:
        return np.asarray(np.linalg.inv(self._to_centred) @ centred @ self._to_centred)


def _looks_lengthwise(seen: PitchSighting) -> bool:
    """Going down the picture goes along the pitch more than across it."""
    design = np.column_stack([seen.places_px, np.ones(len(seen.places_px))])
    along_m, across_m = np.linalg.lstsq(design, seen.places_m)[0][1]
    return bool(along_m > abs(across_m))


def parameters_in_frames(camera: Camera, warps: Floats) -> Floats:
    """The camera's parameters in each frame, from its own at the reference frame."""
    to_centred = np.array([[1, 0, -camera.parameters[7]], [0, 1, -camera.parameters[8]], [0, 0, 1]])
    from_reference = to_centred @ np.linalg.inv(warps) @ np.linalg.inv(to_centred)
    parameters = np.tile(camera.parameters, (len(warps), 1))
    parameters[:, [0, 1, 2, 6]] = _poses(from_reference @ _matrix(camera.parameters[[0, 1, 2, 6]]))
    return parameters
