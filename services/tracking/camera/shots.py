"""Works out, for one camera and one window, which shot it shows and how the camera stands and points."""

from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass, field, replace
from itertools import pairwise

import numpy as np
from scipy.spatial import KDTree

from touchline.services.tracking.state import CameraState
from touchline.shared.archive.seconds import Span
from touchline.shared.archive.tracks import CameraPath
from touchline.shared.arrays import Floats
from touchline.shared.football.formats import EXTENT_ERRORS_M, USUAL_EXTENTS_M, may_be_other, team_size
from touchline.shared.football.markings import markings
from touchline.shared.geometry.calibration import formats, panning, poses, stands
from touchline.shared.geometry.calibration.paint import ERROR_INFLATION
from touchline.shared.geometry.calibration.stands import Stand
from touchline.shared.geometry.camera import POSITION, Camera, on_grass
from touchline.shared.limits import WINDOW_S
from touchline.shared.observations import Frame
from touchline.v1.football_pb2 import Pitch
from touchline.v1.setup_pb2 import MatchSetup

# Shares of the picture's width. Creep fades, so that the noise of measuring it never adds up to a bump.
NOISE_WIDTHS = 0.00015
BUMP_WIDTHS = 0.002
MOVING_WIDTHS = 0.004
CREEP_KEPT = 0.97
# The same frames come round in several windows, so what they taught about the stand is discounted.
STAND_KEPT = 0.75
FEWEST_PAINT = 60
FITTING_SHARE = 0.7
BUMP_M = 0.5
SURE_OF_FORMAT = 3
"""After this many windows in which its markings have fitted well, no other format is tried."""
LENGTH_STEP_M = 0.2
MEASURED_WITHIN_M = 2.5
"""Until the halfway line and a goal have both been seen, the fitted length is no better than the usual one."""
LENGTH_LEAP_M = 3.0
"""The length in use follows the measured one in small steps, so that tracks do not jump, unless it is far out."""
SAME_STAND_RAD = np.radians(8)
"""Fits of one broadcast camera from different views of the pitch differ by up to this."""


@dataclass(frozen=True)
class Steadied:
    frames: list[Frame]
    camera: Camera | None
    warps: Floats | None
    is_new: bool
    """The shot is another one than in the window before."""
    path: CameraPath | None = None
    pitch: Pitch | None = None
    """Its size, where that is being measured."""
    notes: list[str] = field(default_factory=list)


def _shot(frames: list[Frame], span: Span) -> list[Frame]:
    """The run between two cuts that has most of the window."""
    shots: list[list[Frame]] = [[]]
    for frame in frames:
        shots[-1].append(frame)
        if not frame.motion:
            shots.append([])
    return max(shots, key=lambda shot: sum(span.holds(f.time_s) for f in shot))


def cuts_s(state: CameraState, span: Span) -> list[float]:
    """The time of each frame in the window that follows a cut."""
    starts_s = (frame.time_s for before, frame in pairwise(state.frames) if not before.motion)
    return [time_s for time_s in starts_s if span.holds(time_s)]


def _corners_moved_px(step: Floats, width: int, height: int) -> Floats:
    corners = np.array([(0.2 * width, height / 2, 1), (0.8 * width, height / 2, 1)])
    return np.asarray(corners @ step[:2].T - corners[:, :2]).ravel()


def _watch_for_bump(state: CameraState, frames: list[Frame], span: Span, width: int, height: int) -> None:
    for frame, following in pairwise(frames):
        # Frames lost from a fixed camera say nothing about its having moved.
        if span.holds(frame.time_s) and following.number == frame.number + 1:
            moved_px = _corners_moved_px(frame.motion.matrix, width, height) if frame.motion else np.inf
            beyond_noise_px = np.where(np.abs(moved_px) > NOISE_WIDTHS * width, moved_px, 0)
            state.creep_px = state.creep_px * CREEP_KEPT + beyond_noise_px
            if np.abs(state.creep_px).max() > BUMP_WIDTHS * width:
                state.moved_s = frame.time_s
                return


def _still_fits(given: Camera, frames: list[Frame], pitch: Pitch) -> bool:
    """Whether the paint in these frames lies where the landmarks put the lines."""
    paint = np.concatenate([np.zeros((0, 2)), *(frame.pitch.paint_px for frame in frames if frame.pitch)])
    if len(paint) < FEWEST_PAINT:
        return False
    lines = [line.points_m for line in markings(pitch)]
    points = np.vstack(
        [np.linspace(a, b, int(np.hypot(*(b - a)) * 40) + 2) for line in lines for a, b in pairwise(line)]
    )
    misses_px, _ = KDTree(given.project(on_grass(points))).query(paint)
    return bool(np.mean(misses_px < BUMP_WIDTHS * given.width) > FITTING_SHARE)


def _check_landmarks(
    state: CameraState, given: Camera, name: str, frames: list[Frame], span: Span, pitch: Pitch
) -> Iterator[str]:
    """Updates `state.moved_s`, and yields a note for each change."""
    # A flash, or someone walking past the lens, looks like a cut although nothing has moved.
    since_moved = [frame for frame in frames if frame.time_s >= span.start_s]
    if state.moved_s is not None and _still_fits(given, since_moved, pitch):
        state.moved_s, state.creep_px, state.shot_s, state.stand = None, np.zeros(4), None, None
        yield f"From {span.start_s:.0f} s {name} fits its landmarks again, and they are used."
    if state.moved_s is None:
        _watch_for_bump(state, frames, span, given.width, given.height)
        if state.moved_s is not None:
            yield (
                f"{name} moved, was cut or changed its frame size at {state.moved_s:.1f} s. "
                "From then on its landmarks give only where it stands, and the painted lines where it points."
            )


def _recalled(stand: Stand, pitch: Pitch) -> Stand:
    floor = stands.main_stand(pitch).information
    return Stand(stand.mean, STAND_KEPT * stand.information + (1 - STAND_KEPT) * floor)


def _known_stands(state: CameraState, given: Camera | None, is_new: bool, pitch: Pitch) -> list[Stand]:
    if state.stand and not is_new:
        return [_recalled(state.stand, pitch)]
    if given:
        return [Stand.around(given.position_m, np.full(3, BUMP_M), given.parameters[9], 0.02, pitch)]
    return [_recalled(state.main_stand, pitch)] if state.main_stand else []


def _on_measured_pitch(state: CameraState, followed: panning.Followed, pitch: Pitch) -> tuple[Pitch, Camera]:
    """The pitch at the size that is now in use, and the camera as it stands by that pitch's lines."""
    assert followed.camera is not None and followed.stand is not None
    length_m, width_m = followed.stand.mean[stands.SIZE]
    errors_m = ERROR_INFLATION * np.sqrt(np.diag(np.linalg.inv(followed.stand.information)))[stands.SIZE]
    state.pitch = copy(pitch)
    if errors_m[0] < pitch.length_error_m:
        state.pitch.length_m, state.pitch.length_error_m = length_m, errors_m[0]
    if errors_m[1] < pitch.width_error_m:
        state.pitch.width_m, state.pitch.width_error_m = width_m, errors_m[1]
    is_measured = errors_m[0] < MEASURED_WITHIN_M
    step_m = (length_m if is_measured else USUAL_EXTENTS_M[team_size(pitch)][0]) - state.length_m
    state.length_m += step_m if abs(step_m) > LENGTH_LEAP_M else float(np.clip(step_m, -LENGTH_STEP_M, LENGTH_STEP_M))
    in_use = copy(state.pitch)
    in_use.length_m, in_use.width_m = round(state.length_m, 2), round(width_m, 2)
    if not is_measured:
        in_use.length_error_m = EXTENT_ERRORS_M[0]
    parameters = followed.camera.parameters.copy()
    parameters[POSITION][0] += followed.end * (state.length_m - length_m) / 2
    return in_use, replace(followed.camera, parameters=parameters)


def _is_main_stand(state: CameraState, stand: Stand) -> bool:
    """Distance and zoom are hard to tell apart, so the direction from the centre mark decides."""
    main_m, here_m = (one.mean[stands.POSITION] for one in (state.main_stand or stand, stand))
    return bool(main_m @ here_m > np.cos(SAME_STAND_RAD) * np.linalg.norm(main_m) * np.linalg.norm(here_m))


def _remember_stand(state: CameraState, stand: Stand | None) -> None:
    """The main stand is found by a running majority vote."""
    state.stand = stand
    if stand is None:
        return
    if state.main_stand_s > 0 and not _is_main_stand(state, stand):
        state.main_stand_s -= WINDOW_S
    else:
        state.main_stand_s += WINDOW_S
        state.main_stand = stand


def steady(
    setup: MatchSetup, index: int, state: CameraState, span: Span, until_s: float, hindsight_s: float
) -> Steadied:
    """Updates `state`.

    Where the frames up to `until_s` show too few lines, the camera is carried back from those of `hindsight_s` more.
    """
    source, given = setup.cameras[index], Camera.of(setup.cameras[index])
    frames = [frame for frame in state.frames if frame.time_s < until_s]
    notes = list(_check_landmarks(state, given, source.name, frames, span, setup.pitch)) if given else []
    if given and state.moved_s is None:
        return Steadied(frames, given, None, is_new=False, notes=notes)
    frames = _shot(frames, span)
    inside = [place for place, frame in enumerate(frames) if span.holds(frame.time_s)]
    if not inside:
        return Steadied([], None, None, is_new=False, notes=notes)
    is_new = state.shot_s is not None and frames[0].time_s > state.shot_s
    state.shot_s = frames[inside[-1]].time_s
    reference, pitch = inside[len(inside) // 2], state.pitch or setup.pitch
    known, afresh = _known_stands(state, given, is_new, pitch), not given and (is_new or not state.stand)
    followed = panning.Shot(frames, source, pitch).follow(reference, known, afresh)
    onward = _shot([frame for frame in state.frames if frame.time_s < until_s + hindsight_s], span)
    if followed.camera is None and len(onward) > len(frames):
        followed = panning.Shot(onward, source, pitch).follow(reference, known, afresh)
        followed = replace(followed, warps=followed.warps[: len(frames)])
    is_open = may_be_other(setup.pitch) and state.format_fits < SURE_OF_FORMAT
    if is_open and (not followed.is_good or formats.makes_giants(followed, frames, reference, pitch)):
        followed, pitch = formats.in_best_format(frames, source, pitch, reference, followed)
    state.format_fits += followed.is_good
    camera, measured = followed.camera, None
    if camera and (setup.pitch.length_error_m or setup.pitch.width_error_m):
        measured, camera = _on_measured_pitch(state, followed, pitch)
    _remember_stand(state, followed.stand)
    swept = np.linalg.inv(poses.chained(frames[inside[0] : inside[-1] + 1]))
    swept_px = np.abs(_corners_moved_px(swept[-1], source.width, source.height)).max()
    path = CameraPath(
        index,
        np.array([frames[place].time_s for place in inside]),
        moving=bool(swept_px > MOVING_WIDTHS * source.width),
        other_stand=bool(followed.stand and not _is_main_stand(state, followed.stand)),
        middle=camera.calibration() if camera else None,
        parameters=poses.parameters_in_frames(camera, followed.warps[inside]) if camera else None,
    )
    return Steadied(frames, camera, followed.warps, is_new, path, measured, notes)
