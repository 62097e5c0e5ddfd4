"""MediaPipe's face finder and face mesh, and the head's direction from the mesh."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy.special import expit

from touchline.shared.arrays import Floats, Picture
from touchline.shared.vision import landmark_models
from touchline.shared.vision.nets import Net
from touchline.shared.vision.patches import Patch

FINDER_SIZE = 128
MESH_SIZE = 192
MESH_MARGIN = 1.5
SURE_FACE = 0.5
MOST_FACES = 8
# Mesh points. Of each pair, the first is on the left of a picture of an upright face.
EYE_CORNERS = ((33, 133), (362, 263))
_ACROSS = ((33, 263), (133, 362), (234, 454), (93, 323), (61, 291))
_BROW = [10, 109, 338]
_CHIN = [152, 148, 377]
# The mesh turns less than the head does, and its face leans back. Fitted by `python -m training.gaze`.
PAN_GAIN = 1.15
TILT_GAIN = 1.73
TILT_OFFSET_DEG = 4.1


def _anchors() -> Floats:
    grids = [np.indices((cells, cells))[::-1].reshape(2, -1).T.repeat(each, 0) for cells, each in ((16, 2), (8, 6))]
    return np.vstack([(grid + 0.5) / (grid.max() + 1) for grid in grids])


@dataclass(frozen=True)
class Face:
    mesh_px: Floats
    """Right, down and away for 468 points."""

    @property
    def width_px(self) -> float:
        return float(np.linalg.norm(self.mesh_px[234] - self.mesh_px[454]))

    @property
    def eyes_px(self) -> Floats:
        return np.asarray(self.mesh_px[np.ravel(EYE_CORNERS), :2].mean(0))

    @property
    def mesh_angles_deg(self) -> tuple[float, float]:
        """Pan towards the picture's right, and tilt upwards, both from facing the camera."""
        across = sum(self.mesh_px[right] - self.mesh_px[left] for left, right in _ACROSS)
        ahead = np.cross(across, self.mesh_px[_BROW].mean(0) - self.mesh_px[_CHIN].mean(0))
        pan, tilt = np.arctan2(ahead[0], -ahead[2]), np.arctan2(-ahead[1], np.hypot(ahead[0], ahead[2]))
        return float(np.degrees(pan)), float(np.degrees(tilt))

    @property
    def angles_deg(self) -> tuple[float, float]:
        pan_deg, tilt_deg = self.mesh_angles_deg
        return PAN_GAIN * pan_deg, float(np.clip(TILT_GAIN * tilt_deg + TILT_OFFSET_DEG, -90, 90))


class Faces:
    def __init__(self, folder: Path) -> None:
        self._finder, self._mesh = Net(folder / landmark_models.FACES), Net(folder / landmark_models.FACE)

    def find(self, picture: Picture) -> list[Face]:
        """Faces that fill about a tenth of the picture's width or more, the surest first."""
        whole = Patch(np.array(picture.shape[1::-1]) / 2, float(max(picture.shape[:2])))
        offsets, logits = (output[0] for output in self._finder(whole.tensor(picture, FINDER_SIZE) * 2 - 1))
        points = whole.to_picture(offsets.reshape(-1, 8, 2) / FINDER_SIZE + _anchors()[:, None])
        sides_px, scores = offsets[:, 2] / FINDER_SIZE * whole.side_px, expit(logits[:, 0])
        faces = []
        for _ in range(MOST_FACES):
            best = int(scores.argmax())
            if scores[best] < SURE_FACE or sides_px[best] <= 0:
                break
            same = np.linalg.norm(points[:, 0] - points[best, 0], axis=1) < sides_px[best] / 2
            centre, _, eye, other_eye = np.average(points[same], 0, scores[same] ** 4)[:4]
            scores = scores * ~same
            face = self._read(picture, _level(centre, eye, other_eye, sides_px[best]))
            # A second look, framed by the mesh itself, is how the model is meant to be run.
            if face and (face := self._read(picture, _around(face))):
                faces.append(face)
        return faces

    def _read(self, picture: Picture, patch: Patch) -> Face | None:
        raw, presence = self._mesh(patch.tensor(picture, MESH_SIZE))
        shares = raw.reshape(-1, 3) / MESH_SIZE
        mesh_px = np.column_stack([patch.to_picture(shares[:, :2]), shares[:, 2] * patch.side_px])
        return Face(mesh_px) if presence.item() > 0 else None


def _level(centre: Floats, eye: Floats, other_eye: Floats, side_px: float) -> Patch:
    return Patch(centre, MESH_MARGIN * side_px, float(np.arctan2(*(other_eye - eye)[::-1])))


def _around(face: Face) -> Patch:
    low, high = face.mesh_px[:, :2].min(0), face.mesh_px[:, :2].max(0)
    return _level((low + high) / 2, face.mesh_px[33, :2], face.mesh_px[263, :2], float((high - low).max()))
