"""A panning camera's poses, and how the picture's own motion leads from one to the next."""

from collections.abc import Sequence

import numpy as np
from scipy.spatial.transform import Rotation

from touchline.shared.arrays import Floats
from touchline.shared.geometry.camera import Camera
from touchline.shared.observations import Frame


def chained(frames: Sequence[Frame]) -> Floats:
    """For each frame, the matrix from the first frame's pixels to its own, by the picture's motion alone."""
    chain = [np.eye(3)]
    for frame in frames[:-1]:
        chain.append(frame.motion.matrix @ chain[-1] if frame.motion else chain[-1])
    return np.array(chain)


def matrix_of(pose: Floats) -> Floats:
    """From directions on the pitch to pixels measured from the picture's middle."""
    return np.asarray(np.diag([np.exp(pose[3])] * 2 + [1.0]) @ Rotation.from_rotvec(pose[:3]).as_matrix())


def poses_of(matrices: Floats) -> Floats:
    """The nearest pose to each matrix."""
    norms = np.linalg.norm(matrices, axis=2)
    u, _, vt = np.linalg.svd(matrices / norms[..., None])
    return np.column_stack([Rotation.from_matrix(u @ vt).as_rotvec(), np.log(norms[:, :2].mean(1) / norms[:, 2])])


def turned(pose: Floats, link: Floats) -> Floats:
    """The pose after the picture's content moved from the first two columns of `link` to the last two."""
    zoom = np.linalg.norm(link[:, 2:] - link[:, 2:].mean(0)) / np.linalg.norm(link[:, :2] - link[:, :2].mean(0))
    before, after = (
        np.column_stack([p, np.full(len(p), np.exp(pose[3]) * z)]) for p, z in ((link[:, :2], 1), (link[:, 2:], zoom))
    )
    turn = Rotation.align_vectors(after, before)[0]
    return np.append((turn * Rotation.from_rotvec(pose[:3])).as_rotvec(), pose[3] + np.log(zoom))


def parameters_in_frames(camera: Camera, warps: Floats) -> Floats:
    """The camera's parameters in each frame, from its own at the reference frame."""
    to_centred = np.array([[1, 0, -camera.parameters[7]], [0, 1, -camera.parameters[8]], [0, 0, 1]])
    from_reference = to_centred @ np.linalg.inv(warps) @ np.linalg.inv(to_centred)
    parameters = np.tile(camera.parameters, (len(warps), 1))
    parameters[:, [0, 1, 2, 6]] = poses_of(from_reference @ matrix_of(camera.parameters[[0, 1, 2, 6]]))
    return parameters
