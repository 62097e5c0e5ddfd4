"""Reads one gaze from the finest thing that shows it: the eyes, else the head, else the body."""

from pathlib import Path

import numpy as np

from touchline.services.gaze.eyes import Eyes
from touchline.services.gaze.faces import EYE_CORNERS, Face, Faces
from touchline.shared.arrays import Picture
from touchline.shared.vision import heads, landmark_models
from touchline.shared.vision.patches import Patch
from touchline.shared.vision.skeleton import Joint, Pose
from touchline.v1.bodies_pb2 import GAZE_LEVEL_BODY, GAZE_LEVEL_EYES, GAZE_LEVEL_HEAD, Gaze

# An iris is then 7 px across. Turned further than this, the face hides an eye's corner.
SMALLEST_EYES_FACE_PX = 90.0
FURTHEST_EYES_PAN_DEG = 35.0
# Each includes what the level cannot see: eyes turn in the head, and the head on the neck.
EYES_ERROR_DEG = 12.0
HEAD_ERROR_DEG = 18.0
BODY_ERROR_DEG = 35.0
TOWARDS_CAMERA_DEG = 270.0


class Reader:
    def __init__(self, folder: Path) -> None:
        self._faces = (
            Faces(folder) if landmark_models.present(folder, landmark_models.FACES, landmark_models.FACE) else None
        )
        self._eyes = Eyes(folder) if landmark_models.present(folder, landmark_models.IRIS) else None

    @property
    def sees_faces(self) -> bool:
        return self._faces is not None

    def of_faces(self, picture: Picture, scale: float = 1.0) -> list[Gaze]:
        """`scale` is the source's pixels for each of this picture's."""
        faces = self._faces.find(picture) if self._faces else []
        return [
            self._of_face(picture, face, scale) for face in faces if face.width_px * scale >= heads.SMALLEST_FACE_PX
        ]

    def of_person(self, pose: Pose | None, head: tuple[Picture, Patch] | None) -> Gaze:
        """`head` is a picture of it, and where that was cut from."""
        if pose is None:
            return Gaze()
        if head:
            picture, patch = head
            for gaze in self.of_faces(picture, patch.side_px / len(picture)):
                gaze.eyes_px[:] = patch.to_picture(np.array(gaze.eyes_px) / len(picture)).tolist()
                # Someone else's face may be in the square too.
                if np.hypot(*(gaze.eyes_px - pose.middle_px(Joint.EYE))) < 0.7 * heads.FACE_WIDTH_M * pose.px_per_m:
                    return gaze
        if pose.facing_deg is None:
            return Gaze()
        eyes_px = pose.middle_px(Joint.EYE).tolist()
        return Gaze(
            level=GAZE_LEVEL_BODY,
            direction_deg=pose.facing_deg,
            elevation_deg=0,
            error_deg=BODY_ERROR_DEG,
            eyes_px=eyes_px,
        )

    def _of_face(self, picture: Picture, face: Face, scale: float) -> Gaze:
        gaze = Gaze(
            level=GAZE_LEVEL_HEAD,
            error_deg=HEAD_ERROR_DEG,
            eyes_px=face.eyes_px.tolist(),
            face_px=face.width_px * scale,
        )
        angles_deg = np.array(face.angles_deg)
        if (
            self._eyes
            and face.width_px * min(scale, 1) >= SMALLEST_EYES_FACE_PX
            and abs(angles_deg[0]) < FURTHEST_EYES_PAN_DEG
        ):
            turns = [
                self._eyes.turn_deg(picture, face.mesh_px[list(ends), :2], bool(side))
                for side, ends in enumerate(EYE_CORNERS)
            ]
            if opened := [turn for turn in turns if turn is not None]:
                gaze.level, gaze.error_deg = GAZE_LEVEL_EYES, EYES_ERROR_DEG
                angles_deg += np.mean(opened, axis=0)
        gaze.direction_deg, gaze.elevation_deg = (TOWARDS_CAMERA_DEG + angles_deg[0]) % 360, angles_deg[1]
        return gaze
