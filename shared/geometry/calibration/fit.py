"""Fits a full camera to landmarks, names the wrong clicks, and works out the fit's error."""

from dataclasses import dataclass

import cv2
import numpy as np
from scipy.optimize import least_squares

from touchline.errors import InputError
from touchline.shared.arrays import Flags, Floats
from touchline.shared.football.pitch import outside_m
from touchline.shared.geometry.calibration.landmarks import Landmarks
from touchline.shared.geometry.calibration.lens import LensBelief, any_lens
from touchline.shared.geometry.camera import CROWN, LENS, Camera, Lens, on_grass
from touchline.v1.football_pb2 import Pitch

FEWEST_LANDMARKS = 4
FEWEST_TO_BLAME = 5
"""Any four clicks fit some camera, so it takes five that agree to show that another is wrong."""
# A careful click is off by about this share of the picture's width, and paint by about a line's width.
CLICK_ERROR_WIDTHS = 1 / 1920
PAINT_ERROR_M = 0.06
WRONG_CLICK_DEVIATIONS = 4.5
# Past these, the clicks do not describe one camera and no choice among them can be trusted.
WORST_SCATTER = 8.0
MOST_WRONG_SHARE = 0.35
LINE_TOLERANCE_M = 0.5
FURTHEST_OUTSIDE_M = 15.0
POSE_PARAMETERS = 7
USUAL_CROWN_M = 0.1


@dataclass(frozen=True)
class Fit:
    camera: Camera
    used: Flags
    misses_m: Floats
    notes: list[str]


def fit_camera(marks: Landmarks, width: int, height: int, pitch: Pitch, belief: LensBelief | None = None) -> Fit:
    belief = belief or any_lens(width, height)
    _check(marks, width, height, pitch)
    camera, used = _first_guess(marks, width, height, belief)
    scatter = 1.0
    for _ in range(4):
        camera, misses, _ = _refine(camera, marks, used, belief, scatter, "cauchy")
        # The median length of a two-dimensional standard normal is 1.18.
        scatter = max(1.0, float(np.median(misses[used])) / 1.18 * _shrinkage(int(used.sum())))
        used = _deviations(camera, marks, used, belief, scatter) < WRONG_CLICK_DEVIATIONS
        if used.sum() < max(FEWEST_LANDMARKS, (1 - MOST_WRONG_SHARE) * len(used)) or scatter > WORST_SCATTER:
            raise _no_camera(marks)
    _check_spread(marks, marks.points_m[used])
    camera, misses, covariance = _refine(camera, marks, used, belief, scatter, "linear")
    if not used.all() and (used.sum() < FEWEST_TO_BLAME or camera.position_m[2] < 0.3):
        raise _no_camera(marks)
    if camera.position_m[2] < 0.3:
        raise InputError(
            f"{marks.source}: the landmarks put the camera under the grass, so x or y is mirrored. "
            "Seen from the main camera, x runs right and y runs to the far touchline."
        )
    misses_m = np.linalg.norm(camera.at_height(marks.pixels)[:, :2] - marks.points_m, axis=1)
    # Scatter beyond a careful click's is taken as the ground's or the lens's fault, which players share.
    misfit_m = PAINT_ERROR_M * float(np.sqrt(scatter**2 - 1))
    camera = Camera(camera.parameters, width, height, np.asarray(np.linalg.cholesky(covariance), float), misfit_m)
    return Fit(camera, used, misses_m, _notes(marks, used, misses_m, camera))


def _notes(marks: Landmarks, used: Flags, misses_m: Floats, camera: Camera) -> list[str]:
    notes = [
        f"{marks.source.name}: {used.sum()} landmarks fit to a median of {np.median(misses_m[used]):.2f} m, "
        f"with the camera {camera.position_m[2]:.1f} m up."
    ]
    for index in np.flatnonzero(~used):
        notes.append(f"{marks.source.name}: {marks.name(index)} is {misses_m[index]:.1f} m off and was left out.")
    if used.sum() < 6:
        notes.append(f"{marks.source.name}: with fewer than 6 landmarks a wrong click can go unnoticed.")
    return notes


def _no_camera(marks: Landmarks) -> InputError:
    return InputError(
        f"{marks.source}: the landmarks disagree, and no camera fits them. Check that none are swapped, that they were "
        "clicked on this video at its full size, that x_m and y_m are metres from the centre mark, "
        "and that the pitch's size is right."
    )


def _check(marks: Landmarks, width: int, height: int, pitch: Pitch) -> None:
    for index in np.flatnonzero(outside_m(pitch, marks.points_m) > FURTHEST_OUTSIDE_M):
        raise InputError(
            f"{marks.source}: {marks.name(index)} is far off a {pitch.length_m:g} x {pitch.width_m:g} m pitch. "
            "x_m and y_m are metres from the centre mark."
        )
    for index in np.flatnonzero((np.abs(marks.pixels / (width, height) - 0.5) > 0.52).any(1)):
        u, v = marks.pixels[index]
        raise InputError(
            f"{marks.source}: {marks.name(index)} is at pixel ({u:g}, {v:g}), outside the {width} x {height} video."
        )
    _check_spread(marks, marks.points_m)


def _check_spread(marks: Landmarks, points_m: Floats) -> None:
    """A camera needs four points of which no three are in line: so, two points off any one line."""
    points_m = np.unique(points_m, axis=0)
    if len(points_m) < FEWEST_LANDMARKS:
        raise InputError(
            f"{marks.source} has {len(points_m)} different landmarks, and at least {FEWEST_LANDMARKS} are needed. "
            "Eight or more, spread over the picture, also measure the lens."
        )
    for skipped in range(len(points_m)):
        rest = np.delete(points_m, skipped, 0)
        rest -= rest.mean(0)
        if np.abs(rest @ np.linalg.eigh(rest.T @ rest)[1][:, 0]).max() < LINE_TOLERANCE_M:
            raise InputError(
                f"{marks.source}: the landmarks are collinear (all, or all but one, lie on one line). "
                "Add at least two that are away from that line."
            )


def _first_guess(marks: Landmarks, width: int, height: int, belief: LensBelief) -> tuple[Camera, Flags]:
    """Tries lenses from straight to very wide, and keeps the homography that most clicks agree with."""
    best: tuple[float, Floats, Floats, Flags] | None = None
    tolerance_px = 12 * CLICK_ERROR_WIDTHS * width
    for k1 in belief.mean[3] + np.array([0.0, 0.3, -0.3, -0.7, -1.2, -1.8, -2.4, -3.2]) / belief.whitening[3, 3]:
        lens = Lens(np.array([*belief.mean[:3], k1, belief.mean[4]]), width, height)
        straight = lens.to_plane(marks.pixels) * lens.focal_px
        homography, _ = cv2.findHomography(marks.points_m, straight, cv2.RANSAC, tolerance_px)
        if homography is None:
            continue
        mapped = cv2.perspectiveTransform(marks.points_m[None], homography)[0]
        misses = np.linalg.norm(lens.to_pixels(np.asarray(mapped / lens.focal_px, float)) - marks.pixels, axis=1)
        cost = float((np.minimum(misses / tolerance_px, 1) ** 2).sum() + 0.1 * abs(k1 - belief.mean[3]))
        if best is None or cost < best[0]:
            best = cost, lens.parameters, straight, misses < 2 * tolerance_px
    if best is None or best[3].sum() < FEWEST_LANDMARKS:
        raise _no_camera(marks)
    _, lens_parameters, straight, used = best
    points, guesses = on_grass(marks.points_m[used]), []
    for focal_px in np.geomspace(0.25, 8, 40) * width:
        found, turn, shift = cv2.solvePnP(points, straight[used] / focal_px, np.eye(3), None, flags=cv2.SOLVEPNP_IPPE)
        if found and np.isfinite(turn).all():
            position = -cv2.Rodrigues(turn)[0].T @ shift.ravel()
            camera = Camera(np.r_[turn.ravel(), position, np.log(focal_px), lens_parameters[1:], 0], width, height)
            guesses.append((float(np.abs(camera.project(points) - marks.pixels[used]).sum()), camera))
    if not guesses:
        raise _no_camera(marks)
    return min(guesses, key=lambda guess: guess[0])[1], used


def _whitening(camera: Camera, marks: Landmarks) -> Floats:
    """For each landmark, the matrix that turns its miss in pixels into standard deviations."""
    points = on_grass(marks.points_m)
    paint = np.stack([camera.project(points + step) - camera.project(points) for step in np.eye(3) * PAINT_ERROR_M], -1)
    paint[..., 2] *= 0.5
    covariance = paint @ paint.transpose(0, 2, 1) + np.eye(2) * (CLICK_ERROR_WIDTHS * camera.width) ** 2
    return np.asarray(np.linalg.inv(np.linalg.cholesky(covariance)), float)


def _misses(camera: Camera, marks: Landmarks, whitening: Floats) -> Floats:
    misses: Floats = np.einsum("nij,nj->ni", whitening, camera.project(on_grass(marks.points_m)) - marks.pixels)
    return misses


def _refine(
    camera: Camera, marks: Landmarks, used: Flags, belief: LensBelief, scatter: float, loss: str
) -> tuple[Camera, Floats, Floats]:
    """The best camera, every landmark's miss in careful clicks, and the parameters' covariance."""
    whitening = _whitening(camera, marks)

    def residuals(parameters: Floats) -> Floats:
        misses = _misses(Camera(parameters, camera.width, camera.height), marks, whitening)[used] / scatter
        lens = belief.whitening @ (parameters[LENS] - belief.mean)
        return np.concatenate([misses.ravel(), lens, [parameters[CROWN] / USUAL_CROWN_M]])

    fit = least_squares(residuals, camera.parameters, x_scale="jac", loss=loss, f_scale=2.5, max_nfev=100)
    fitted = Camera(fit.x, camera.width, camera.height)
    covariance = np.linalg.inv(fit.jac.T @ fit.jac + 1e-9 * np.eye(len(fit.x)))
    return fitted, np.linalg.norm(_misses(fitted, marks, whitening), axis=1), (covariance + covariance.T) / 2


def _deviations(camera: Camera, marks: Landmarks, used: Flags, belief: LensBelief, scatter: float) -> Floats:
    """Each click's miss in standard deviations. One that was left out is allowed the fit's own error there."""
    camera, _, covariance = _refine(camera, marks, used, belief, scatter, "cauchy")
    whitening = _whitening(camera, marks) / scatter
    misses = _misses(camera, marks, whitening)
    shaken = [
        Camera(camera.parameters + step / 100, camera.width, camera.height) for step in np.linalg.cholesky(covariance).T
    ]
    moves = np.stack([_misses(other, marks, whitening) - misses for other in shaken], -1) * 100
    spread = np.eye(2) + moves @ moves.transpose(0, 2, 1) * ~used[:, None, None]
    deviations: Floats = np.sqrt(np.einsum("ni,nij,nj->n", misses, np.linalg.inv(spread), misses))
    return deviations


def _shrinkage(clicks: int) -> float:
    """A fit's misses understate the clicks' errors, the more so the fewer there are."""
    return float(np.sqrt(2 * clicks / max(2 * clicks - POSE_PARAMETERS, 1)))
