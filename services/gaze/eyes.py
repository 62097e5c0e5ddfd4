"""How far an eye is turned in its socket, from MediaPipe's iris model."""

from pathlib import Path

import numpy as np

from touchline.shared.arrays import Floats, Picture
from touchline.shared.vision import landmark_models
from touchline.shared.vision.nets import Net
from touchline.shared.vision.patches import Patch

SIZE = 64
MARGIN = 2.3
# From the eye's centre of turning to the iris, as a share of the distance between the eye's corners.
ARM_SHARE = 0.375
# An iris that looks straight ahead is this share of that distance above the corners' line.
RESTING_RISE_SHARE = 0.055
OPEN_SHARE = 0.14
_CORNERS = [0, 8]
_LOWER_LID = 4
_UPPER_LID = 12


class Eyes:
    def __init__(self, folder: Path) -> None:
        self._net = Net(folder / landmark_models.IRIS)

    def turn_deg(self, picture: Picture, corners_px: Floats, mirror: bool) -> Floats | None:
        """Towards the face's right in the picture, and upwards. None when it is shut. The model knows only the
        eye on the picture's left, so the other is shown to it in a `mirror`."""
        along = corners_px[1] - corners_px[0]
        patch = Patch(corners_px.mean(0), MARGIN * float(np.hypot(*along)), float(np.arctan2(along[1], along[0])))
        tensor = patch.tensor(picture, SIZE)
        lids, iris = (raw.reshape(-1, 3)[:, :2] for raw in self._net(tensor[:, :, ::-1] if mirror else tensor))
        width = float(np.hypot(*np.subtract(*lids[_CORNERS])))
        if lids[_LOWER_LID, 1] - lids[_UPPER_LID, 1] < OPEN_SHARE * width:
            return None
        # The model's own corners drift with the iris, so the turn is measured from the mesh's.
        shares = (iris[0] / SIZE - 0.5) * MARGIN * (-1 if mirror else 1, -1) - (0, RESTING_RISE_SHARE)
        return np.asarray(np.degrees(np.arcsin((shares / ARM_SHARE).clip(-0.8, 0.8))), float)
