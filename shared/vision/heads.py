"""The square around a head that pose cuts out and gaze reads."""

from touchline.shared.vision.patches import Patch
from touchline.shared.vision.skeleton import Joint, Pose

FACE_WIDTH_M = 0.15
SQUARE_M = 0.5
SMALLEST_FACE_PX = 20.0
LARGEST_SQUARE_PX = 512


def patch_of(pose: Pose) -> Patch | None:
    """None when the face is too small to read."""
    patch = Patch((pose.middle_px(Joint.EAR) + pose.points_px[Joint.NOSE]) / 2, SQUARE_M * pose.px_per_m)
    return patch if FACE_WIDTH_M * pose.px_per_m >= SMALLEST_FACE_PX else None


def size_of(patch: Patch) -> int:
    return min(round(patch.side_px), LARGEST_SQUARE_PX)
