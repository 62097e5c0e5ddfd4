"""Works out, for one camera and one window, which shot it shows and how the camera stands and points."""

from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np
from scipy.spatial import KDTree

from touchline.shared.arrays import Floats, rows, store
from touchline.shared.football.markings import markings
from touchline.shared.geometry.calibration import panning
from touchline.shared.geometry.camera import POSITION, Camera, on_grass
from touchline.v1.archive_pb2 import Window
from touchline.v1.football_pb2 import Pitch
from touchline.v1.pipeline_pb2 import CameraState, Frame
from touchline.v1.setup_pb2 import MatchSetup

# Shares of the picture's width. Creep fades, so that the noise of measuring it never adds up to a bump.
NOISE_WIDTHS, BUMP_WIDTHS, MOVING_WIDTHS, CREEP_KEPT = 0.00015, 0.002, 0.004, 0.97
# The same frames come round in several windows, so what they taught about the stand is discounted.
STAND_KEPT = 0.75
FEWEST_PAINT, FITTING_SHARE = 60, 0.7


@dataclass(frozen=True)
class Steadied:
    frames: list[Frame]
    camera: Camera | None
    warps: Floats | None
    is_new: bool
    """The shot is another one than in the window before."""


def _shot(frames: list[Frame], window: Window) -> list[Frame]:
    """The run between two cuts that has most of the window."""
    shots: list[list[Frame]] = [[]]
    for frame in frames:
        shots[-1].append(frame)
        if not frame.motion:
            shots.append([])
    return max(shots, key=lambda shot: sum(window.span.start_s <= f.time_s < window.span.end_s for f in shot))


def _corners_moved_px(step: Floats, width: int, height: int) -> Floats:
    corners = np.array([(0.2 * width, height / 2, 1), (0.8 * width, height / 2, 1)])
    return np.asarray(corners @ step[:2].T - corners[:, :2]).ravel()


def _watch_for_bump(
    state: CameraState, frames: list[Frame], window: Window, name: str, width: int, height: int
) -> None:
    creep_px = np.array(state.creep_px or [0.0] * 4)
    for frame, following in pairwise(frames):
        # Frames lost from a fixed camera say nothing about its having moved.
        if window.span.start_s <= frame.time_s < window.span.end_s and following.number == frame.number + 1:
            moved_px = (
                _corners_moved_px(np.reshape(frame.motion[:6], (2, 3)), width, height) if frame.motion else np.inf
            )
            creep_px = creep_px * CREEP_KEPT + np.where(np.abs(moved_px) > NOISE_WIDTHS * width, moved_px, 0)
            if np.abs(creep_px).max() > BUMP_WIDTHS * width:
                state.moved_s = frame.time_s
                window.notes.append(
                    f"{name} moved, was cut or changed its frame size at {frame.time_s:.1f} s. "
                    "From then on its landmarks give only where it stands, and the painted lines where it points."
                )
                return
    store(state.creep_px, creep_px)


def _still_fits(given: Camera, frames: list[Frame], pitch: Pitch) -> bool:
    """Whether the paint in these frames lies where the landmarks put the lines."""
    paint = rows([value for frame in frames for value in frame.paint], 3)
    if len(paint) < FEWEST_PAINT:
        return False
    lines = [line.points_m for line in markings(pitch)]
    points = np.vstack(
        [np.linspace(a, b, int(np.hypot(*(b - a)) * 40) + 2) for line in lines for a, b in pairwise(line)]
    )
    misses_px, _ = KDTree(given.project(on_grass(points))).query(paint[:, :2])
    return bool(np.mean(misses_px < BUMP_WIDTHS * given.width) > FITTING_SHARE)


def steady(setup: MatchSetup, index: int, state: CameraState, window: Window, until_s: float) -> Steadied:
    """Updates `state`, and records in the window any calibration that comes from the picture."""
    source, given = setup.cameras[index], Camera.of(setup.cameras[index])
    frames = [frame for frame in state.frames if frame.time_s < until_s]
    # A flash, or someone walking past the lens, looks like a cut although nothing has moved.
    since_moved = [frame for frame in frames if frame.time_s >= window.span.start_s]
    if given and state.HasField("moved_s") and _still_fits(given, since_moved, setup.pitch):
        for field in ("moved_s", "creep_px", "shot_s", "stand", "stand_information"):
            state.ClearField(field)
        window.notes.append(
            f"From {window.span.start_s:.0f} s {source.name} fits its landmarks again, and they are used."
        )
    if given and not state.HasField("moved_s"):
        _watch_for_bump(state, frames, window, source.name, source.width, source.height)
    if given and not state.HasField("moved_s"):
        return Steadied(frames, given, None, is_new=False)
    frames = _shot(frames, window)
    inside = [place for place, frame in enumerate(frames) if window.span.start_s <= frame.time_s < window.span.end_s]
    if not inside:
        return Steadied([], None, None, is_new=False)
    is_new = state.HasField("shot_s") and frames[0].time_s > state.shot_s
    state.shot_s = frames[inside[-1]].time_s
    stand = panning.USUAL_STAND
    if state.stand and not is_new:
        kept = STAND_KEPT * rows(state.stand_information, 4) + (1 - STAND_KEPT) * stand.information
        stand = panning.Stand(np.array(state.stand), kept)
    elif given:
        stand = panning.Stand(
            np.append(given.parameters[POSITION], given.parameters[9]), np.diag([4.0, 4.0, 4.0, 2500.0])
        )
    shot = panning.Shot(frames, source.width, source.height, setup.pitch)
    followed = shot.follow(inside[len(inside) // 2], stand)
    store(state.stand, followed.stand.mean if followed.stand else [])
    store(state.stand_information, followed.stand.information if followed.stand else [])

    path = window.camera_paths.add(camera=index, times_s=[frames[place].time_s for place in inside])
    swept = np.linalg.inv(panning.chained(frames[inside[0] : inside[-1] + 1]))
    path.moving = bool(
        np.abs(_corners_moved_px(swept[-1], source.width, source.height)).max() > MOVING_WIDTHS * source.width
    )
    if followed.camera:
        path.middle.CopyFrom(followed.camera.calibration())
        store(path.parameters, panning.parameters_in_frames(followed.camera, followed.warps[inside]))
    camera = replace(followed.camera, bars_px=(source.side_bars_px, source.top_bars_px)) if followed.camera else None
    return Steadied(frames, camera, followed.warps, is_new)
