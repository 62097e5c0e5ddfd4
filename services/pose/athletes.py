"""Touchline's own pose net, which is made for athletes who are small in the picture."""

from pathlib import Path

import numpy as np
from scipy.special import softmax

from touchline.shared.arrays import Floats, Picture
from touchline.shared.geometry import boxes
from touchline.shared.vision.nets import Net
from touchline.shared.vision.patches import Patch
from touchline.shared.vision.skeleton import JOINTS, Joint, Pose, px_per_m

WEIGHTS = Path(__file__).with_name("weights")
SIZE_PX = 96
CELLS = 24
"""Along each side of a heat map."""
MARGIN = 1.2
"""The patch's side, in the box's longer side."""
USUAL_SPREAD = 0.02
"""A joint's mean error along one axis, in the patch's side, when the net's output for it is 0."""
CELL_SHARES = (np.dstack(np.meshgrid(np.arange(CELLS), np.arange(CELLS))).reshape(-1, 2) + 0.5) / CELLS


def patch_of(box: Floats) -> Patch:
    return Patch(boxes.centres(box), MARGIN * float(boxes.sizes(box).max()))


class AthletePose:
    def __init__(self, folder: Path = WEIGHTS) -> None:
        self._net = Net(folder / "pose.xml")

    def find(self, picture: Picture, box: Floats, guide: Pose | None = None, thorough: bool = False) -> Pose:
        patch = patch_of(box)
        (maps,) = self._net(patch.cut(picture, SIZE_PX).transpose(2, 0, 1)[None])
        heat, spreads, depths_m = maps.reshape(3, -1, CELLS**2)[:, :JOINTS].astype(float)
        weights = softmax(heat, axis=1)
        points_px = patch.to_picture(weights @ CELL_SHARES)
        # The errors follow Laplace's distribution, whose deviation is this much more than its mean error.
        errors_px = 2**0.5 * USUAL_SPREAD * patch.side_px * np.exp((weights * spreads).sum(1))
        places_m = np.column_stack([points_px / px_per_m(points_px), (weights * depths_m).sum(1)])
        return Pose(points_px, errors_px, places_m - places_m[Joint.HIP : Joint.HIP + 2].mean(0))
