"""Follows a camera through one shot: which way it points in every frame, and how each frame maps onto one of them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np
from scipy.spatial.transform import Rotation

from touchline.shared.arrays import Floats, rows, store
from touchline.shared.football.markings import COUNT
from touchline.shared.geometry.calibration import paint
from touchline.shared.geometry.calibration.paint import Bundle, Evidence, Solution
from touchline.shared.geometry.camera import Camera
from touchline.v1.football_pb2 import Pitch
from touchline.v1.pipeline_pb2 import Frame

ON_LINE_PX = 3.0
FEWEST_ON_LINE, FEWEST_LINES, FEWEST_PLACES = 5, 3, 8
# Of all the points that the net called paint, this share must lie on the fitted lines. Right fits reach 0.8 on
# real footage, while a fit through a lens too wide for it can be metres off and still reach 0.65.
FOUND_SHARE, GOOD_SHARE = 0.67, 0.75
TRIED_FRAMES = 3
WORST_ERROR_M = 2.5
# Lines are not painted, nor lenses made, exactly as the model has them.
MISFIT_M = 0.08


@dataclass(frozen=True)
class Stand:
    mean: Floats
    information: Floats


USUAL_STAND = Stand(paint.USUAL_STAND, paint.USUAL_STAND_INFORMATION)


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
    def __init__(self, frames: Sequence[Frame], width: int, height: int, pitch: Pitch) -> None:
        self._frames, self._size, self._pitch = frames, (width, height), pitch
        self._keys = [index for index, frame in enumerate(frames) if frame.paint or frame.places]
        self._to_centred = np.array([[1, 0, -width / 2], [0, 1, -height / 2], [0, 0, width / 1280]]) * 1280 / width
        self._chain = self._to_centred @ chained(frames) @ np.linalg.inv(self._to_centred)
        self._links = [self._link(a, b) for a, b in pairwise(self._keys)]

    def _centred(self, table: Floats) -> Floats:
        return np.column_stack([table[:, :2] * self._to_centred[0, 0] + self._to_centred[:2, 2], table[:, 2:]])

    def _link(self, first: int, second: int) -> Floats:
        """Four points where the motion was measured, and where they went."""
        middle, spread = np.reshape(self._frames[first].motion[6:] or np.tile(self._size, 2) / (2, 2, 4, 4), (2, 2))
        points = self._centred(middle + spread * np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]))
        step = self._chain[second] @ np.linalg.inv(self._chain[first])
        return np.hstack([points, points @ step[:2, :2].T + step[:2, 2]])

    def _evidence(self, keys: Sequence[int], links: Sequence[Floats]) -> Evidence:
        def stacked(tables: Sequence[Floats], columns: int) -> Floats:
            numbered = [np.column_stack([np.full(len(table), index), table]) for index, table in enumerate(tables)]
            return np.vstack([np.zeros((0, columns + 1)), *numbered])

        return Evidence(
            stacked([self._centred(rows(self._frames[key].paint, 3)) for key in keys], 3),
            stacked([self._centred(rows(self._frames[key].places, 4)) for key in keys], 4),
            stacked(links, 4),
            float(np.hypot(*self._size)) / 2 * self._to_centred[0, 0],
        )

    def _spread(self, poses: list[Floats | None]) -> Floats:
        """Fills in the missing poses from their neighbours and the picture's motion."""
        for index, link in enumerate(self._links):
            if poses[index + 1] is None and (known := poses[index]) is not None:
                poses[index + 1] = _turned(known, link)
        for index, link in reversed(list(enumerate(self._links))):
            if poses[index] is None and (known := poses[index + 1]) is not None:
                poses[index] = _turned(known, link[:, [2, 3, 0, 1]])
        return np.array(poses)

    def _afresh(self, bundle: Bundle, stand: Stand) -> Solution | None:
        """Fits the frames with the most different lines one by one, and starts from the best."""

        def lines_in(index: int) -> int:
            counts = np.bincount(rows(self._frames[self._keys[index]].paint, 3)[:, 2].astype(int), minlength=1)
            return int(np.minimum(counts, 2 * FEWEST_ON_LINE).sum())

        tries = []
        for part in np.array_split(np.arange(len(self._keys)), min(TRIED_FRAMES, len(self._keys))):
            index = max(part.tolist(), key=lines_in)
            evidence = self._evidence([self._keys[index]], [])
            if len(evidence.places) >= FEWEST_PLACES and lines_in(index) >= 2 * FEWEST_ON_LINE:
                start = Solution(paint.aimed_pose(evidence.places[:, 1:], stand.mean)[None], stand.mean)
                alone = Bundle(evidence, self._pitch, stand.mean, stand.information).refine(
                    start, paint.COARSE_TO_FINE_PX
                )
                tries.append((_support(evidence, alone)[2], index, alone))
        if not tries:
            return None
        _, index, best = max(tries, key=lambda tried: tried[:2])
        poses = self._spread([best.poses[0] if other == index else None for other in range(len(self._keys))])
        return bundle.refine(Solution(poses, best.stand), paint.COARSE_TO_FINE_PX[3:])

    def _solve(self, stand: Stand) -> Solution | None:
        evidence = self._evidence(self._keys, self._links)
        bundle, solution = Bundle(evidence, self._pitch, stand.mean, stand.information), None
        known = [np.array(self._frames[key].pose) if self._frames[key].pose else None for key in self._keys]
        if any(pose is not None for pose in known):
            solution = bundle.refine(Solution(self._spread(known), stand.mean), (20.0, *paint.FINE_PX))
        if solution is None or _support(evidence, solution)[0] < GOOD_SHARE:
            options = [option for option in (solution, self._afresh(bundle, stand)) if option]
            solution = max(options, key=lambda option: _support(evidence, option)[0], default=None)
        if solution is None:
            return None
        share, lines, _ = _support(evidence, solution)
        return solution if share >= FOUND_SHARE and lines >= FEWEST_LINES else None

    def follow(self, reference: int, stand: Stand) -> Followed:
        """Also leaves each keyframe's pose in it, as the start for the next window."""
        solution = self._solve(stand) if self._keys else None
        for index, key in enumerate(self._keys):
            store(self._frames[key].pose, solution.poses[index] if solution else [])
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
        camera = replace(replace(solution, poses=own).camera(nearest, *self._size), misfit_m=MISFIT_M)
        middle = camera.at_height(np.array([[0.5, 0.7]]) * self._size)
        if np.linalg.norm(camera.ground_errors_m(middle)[0, 0]) > WORST_ERROR_M:
            return unplaced
        learnt = np.linalg.inv(np.linalg.inv(solution.information)[-4:, -4:])
        stand = Stand(solution.stand, (learnt + learnt.T) / 2)
        return Followed(camera, self._in_pixels(matrices[reference] @ np.linalg.inv(matrices)), stand)

    def _in_pixels(self, centred: Floats) -> Floats:
        return np.asarray(np.linalg.inv(self._to_centred) @ centred @ self._to_centred)


def _support(evidence: Evidence, solution: Solution) -> tuple[float, int, float]:
    """The share of the paint that is on a line, how many lines it shows, and a count that favours many lines."""
    assert solution.misses_px is not None
    on_line = evidence.paint[solution.misses_px < ON_LINE_PX]
    counts = np.bincount((on_line[:, 0] * COUNT + on_line[:, 3]).astype(int), minlength=len(solution.poses) * COUNT)
    lines = int((counts.reshape(-1, COUNT) >= FEWEST_ON_LINE).any(0).sum())
    return len(on_line) / max(len(evidence.paint), 1), lines, float(np.sqrt(counts).sum())


def parameters_in_frames(camera: Camera, warps: Floats) -> Floats:
    """The camera's parameters in each frame, from its own at the reference frame."""
    to_centred = np.array([[1, 0, -camera.parameters[7]], [0, 1, -camera.parameters[8]], [0, 0, 1]])
    from_reference = to_centred @ np.linalg.inv(warps) @ np.linalg.inv(to_centred)
    parameters = np.tile(camera.parameters, (len(warps), 1))
    parameters[:, [0, 1, 2, 6]] = _poses(from_reference @ _matrix(camera.parameters[[0, 1, 2, 6]]))
    return parameters
