"""MediaPipe's body model, run on the patch around one person."""

from pathlib import Path

import numpy as np
from scipy.special import expit

from touchline.services.pose.sequences import doubt_px
from touchline.shared.arrays import Floats, Picture
from touchline.shared.geometry import boxes
from touchline.shared.vision import landmark_models
from touchline.shared.vision.nets import Net
from touchline.shared.vision.patches import Patch
from touchline.shared.vision.skeleton import Joint, Pose

SIZE = 256
HEAT_SIZE = 64
# Our joints among its 33, and the little fingers' knuckles, which are averaged with the index fingers'.
_JOINTS = [0, 2, 5, 7, 8, 11, 12, 13, 14, 15, 16, 23, 24, 25, 26, 27, 28, 19, 20, 31, 32, 29, 30]
_LITTLE_FINGERS = [17, 18]
_INDEX_FINGERS = [19, 20]
# It was trained on patches that are centred on the hips, and this much larger than a circle round the body.
MARGIN = 1.25
LYING_ASPECT = 1.15
LEAN_RAD = 0.35
SURE_DOUBT = 0.018
AS_SURE_AS_GUIDE = 1.1
# One standard deviation of a joint, in the patch's side: at best, and more as its heat map fades.
SURE_ERROR = 0.008
FADED_ERROR = 0.05


class BlazePose:
    def __init__(self, folder: Path) -> None:
        path = folder / landmark_models.POSE
        self._net, self._masks = Net(path, (0, 1, 3, 4)), Net(path, (2,))

    def find(self, picture: Picture, box: Floats, guide: Pose | None = None, thorough: bool = False) -> Pose | None:
        """`guide` is the same person in a nearby frame, moved to this box. `thorough` tries more patches if unsure."""
        centre, (wide, tall) = boxes.centres(box), boxes.sizes(box)
        side_px = 1.12 * MARGIN * max(wide, tall)
        turns = (0.0, np.pi / 2, -np.pi / 2) if wide > LYING_ASPECT * tall else (0.0,)
        patches = [patch_around(guide, box)] if guide else [Patch(centre, side_px, turn) for turn in turns]

        def best_of(patches: list[Patch], *earlier: Pose | None) -> Pose | None:
            poses = [pose for pose in (*earlier, *(self._read(picture, patch) for patch in patches)) if pose]
            return min(poses, key=lambda pose: doubt_px(pose, box), default=None)

        best = best_of(patches)
        # The guide was the best of several patches, so more of them will not do much better than it did.
        enough_px = max(SURE_DOUBT * side_px, AS_SURE_AS_GUIDE * doubt_px(guide, box) if guide else 0)
        if thorough and (best is None or doubt_px(best, box) > enough_px):
            # Where people overlap, the model takes whoever is upright in the middle of the patch.
            aside = np.array([0.15 * wide, 0])
            turns = (-LEAN_RAD, 0.0, LEAN_RAD)
            best = best_of(
                [
                    Patch(centre + aside * step, side_px, turn)
                    for turn in turns
                    for step in ((0,) if guide else (-1, 0, 1))
                ],
                best,
            )
        return best_of([patch_around(best, box)], best) if thorough and best and not guide else best

    def mask(self, picture: Picture, patch: Patch) -> Floats:
        """How surely each pixel of the patch is the person's."""
        return np.asarray(expit(self._masks(patch.tensor(picture, SIZE))[0][0, ..., 0]))

    def _read(self, picture: Picture, patch: Patch) -> Pose | None:
        raw, presence, heat, world = (output[0] for output in self._net(patch.tensor(picture, SIZE)))
        shares, sureness = _refined(raw.reshape(-1, 5)[:, :2] / SIZE, heat)
        points, places = patch.to_picture(shares), world.reshape(-1, 3).astype(float)
        places[:, :2] = places[:, :2] @ patch.axes
        for values in (points, places):
            values[_INDEX_FINGERS] = (values[_INDEX_FINGERS] + values[_LITTLE_FINGERS]) / 2
        errors_px = patch.side_px * (SURE_ERROR + FADED_ERROR * (1 - sureness) ** 3)
        return Pose(points[_JOINTS], errors_px[_JOINTS], places[_JOINTS]) if presence[0] > 0.5 else None


def patch_around(pose: Pose, box: Floats) -> Patch:
    hips, shoulders = pose.middle_px(Joint.HIP), pose.middle_px(Joint.SHOULDER)
    reach_px = max(float(np.linalg.norm(pose.points_px - hips, axis=1).max()), 0.95 * pose.px_per_m)
    return Patch.standing_on(hips, shoulders - hips, 2 * MARGIN * min(1.04 * reach_px, 0.7 * boxes.sizes(box).max()))


def _refined(shares: Floats, heat: Floats) -> tuple[Floats, Floats]:
    """Moves each joint to the middle of its heat map's peak nearby. The peak's height says how sure it is."""
    steps = np.arange(-3, 4)
    columns, rows = ((shares * HEAT_SIZE).astype(int).T[..., None] + steps).clip(0, HEAT_SIZE - 1)
    weights = (
        expit(heat[rows[:, :, None], columns[:, None], np.arange(len(shares))[:, None, None]].astype(float)) + 1e-9
    )
    middles = np.column_stack([(weights.sum(1) * columns).sum(1), (weights.sum(2) * rows).sum(1)])
    peaks = weights.max((1, 2))
    return np.where(peaks[:, None] > 0.5, middles / weights.sum((1, 2))[:, None] / HEAT_SIZE, shares), peaks
