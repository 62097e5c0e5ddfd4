"""What is known about a lens before the landmarks: next to nothing, or what checkerboard pictures show."""

from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
from scipy.optimize import least_squares
from scipy.spatial.transform import Rotation

from touchline.errors import InputError
from touchline.shared.arrays import Floats
from touchline.shared.geometry.camera import Lens

FEWEST_BOARDS = 3
MOST_BOARDS = 20
SEARCH_WIDTH_PX = 1100
# Corner errors are not independent (a hand-held board bends), so the fit's own covariance is far too hopeful.
BOARD_ERROR_INFLATION = 8.0


@dataclass(frozen=True)
class LensBelief:
    """A Gaussian over `Lens.parameters`: `whitening @ (parameters - mean)` is in standard deviations."""

    mean: Floats
    whitening: Floats


def any_lens(width: int, height: int) -> LensBelief:
    spread = np.array([3.0, 0.012 * width, 0.012 * width, 0.15, 0.04])
    return LensBelief(np.array([np.log(width), width / 2, height / 2, 0.0, 0.0]), np.diag(1 / spread))


def _find_board(grey: cv2.typing.MatLike) -> tuple[Floats, Floats] | None:
    """The inner corners on the board, in squares, and in the picture. The board may have any size."""
    scale = min(1.0, SEARCH_WIDTH_PX / max(grey.shape))
    small = cv2.resize(grey, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    found, corners, grid = cv2.findChessboardCornersSBWithMeta(small, (4, 4), cv2.CALIB_CB_LARGER)
    if not found:
        return None
    rough = np.asarray((corners.reshape(-1, 1, 2) + 0.5) / scale - 0.5, np.float32)
    radius = max(2, int(np.linalg.norm(rough[1] - rough[0]) / 6))
    fine = cv2.cornerSubPix(grey, rough, (radius, radius), (-1, -1), (cv2.TERM_CRITERIA_MAX_ITER, 20, 0))
    squares = np.array([(column, row, 0.0) for row, column in np.ndindex(grid.shape[:2])])
    return squares, np.asarray(fine, float).reshape(-1, 2) + 0.5


def _boards(folder: Path, width: int, height: int) -> list[tuple[Floats, Floats]]:
    if not folder.is_dir():
        raise InputError(f"The checkerboard folder {folder} does not exist.")
    paths = sorted(path for path in folder.iterdir() if path.is_file() and path.stat().st_size)
    boards = []
    for path in paths[:: len(paths) // (2 * MOST_BOARDS) + 1]:
        grey = cv2.imdecode(np.fromfile(path, np.uint8), cv2.IMREAD_GRAYSCALE)
        if grey is None:
            continue
        if abs(grey.shape[1] / grey.shape[0] * height / width - 1) > 0.01:
            raise InputError(
                f"{path} is {grey.shape[1]} x {grey.shape[0]}, another shape than the {width} x {height} video. "
                "Film the checkerboard in the same mode as the match."
            )
        if board := _find_board(grey):
            boards.append((board[0], board[1] * width / grey.shape[1]))
    # A grid of another size than the usual one has corners missing or invented.
    usual = max((len(squares) for squares, _ in boards), key=[len(squares) for squares, _ in boards].count, default=0)
    boards = [board for board in boards if len(board[0]) == usual]
    if len(boards) < FEWEST_BOARDS:
        raise InputError(
            f"A checkerboard was found in {len(boards)} of the pictures in {folder}, and {FEWEST_BOARDS} are needed. "
            "Add pictures, or leave `checkerboard` out to fit the lens from the landmarks."
        )
    return boards[:MOST_BOARDS]


def from_checkerboard(folder: Path, width: int, height: int) -> LensBelief:
    """Zhang's method gives each board's pose and a first lens, which are then refined in our lens model."""
    boards = _boards(folder, width, height)
    _, matrix, _, turns, shifts = cv2.calibrateCamera(
        [squares.astype(np.float32) for squares, _ in boards],
        [pixels.astype(np.float32) for _, pixels in boards],
        (width, height),
        np.eye(3),
        np.zeros(5),
        flags=cv2.CALIB_FIX_ASPECT_RATIO | cv2.CALIB_FIX_PRINCIPAL_POINT | cv2.CALIB_ZERO_TANGENT_DIST,
    )
    vague = any_lens(width, height)

    def misses(values: Floats) -> Floats:
        lens, parts = Lens(values[:5], width, height), [vague.whitening @ (values[:5] - vague.mean)]
        for (squares, pixels), pose in zip(boards, values[5:].reshape(-1, 6), strict=True):
            local = Rotation.from_rotvec(pose[:3]).apply(squares) + pose[3:]
            parts.append((lens.to_pixels(local[:, :2] / local[:, 2:]) - pixels).ravel())
        return np.concatenate(parts)

    poses = np.hstack([np.reshape(turns, (-1, 3)), np.reshape(shifts, (-1, 3))])
    start = np.concatenate([[np.log(matrix[0, 0])], vague.mean[1:], poses.ravel()])
    fit = least_squares(misses, start, x_scale="jac", loss="soft_l1", max_nfev=40)
    covariance = np.linalg.inv(fit.jac.T @ fit.jac)[:5, :5] * np.mean(fit.fun**2) * BOARD_ERROR_INFLATION**2
    covariance += np.diag(np.array([0.005, 2.0, 2.0, 0.004, 0.004]) ** 2)
    return LensBelief(fit.x[:5], np.linalg.inv(np.linalg.cholesky(covariance)))
