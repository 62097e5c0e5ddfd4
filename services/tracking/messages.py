"""Tracking's edge: its findings as the messages that go on to pose, and into the archive."""

from dataclasses import is_dataclass
from typing import Any

import numpy as np

from touchline.services.tracking import findings
from touchline.services.tracking.state import TrackingState
from touchline.shared.archive.periods import add_period, given_periods
from touchline.shared.arrays import Floats, store
from touchline.shared.limits import FORMAT_VERSION
from touchline.shared.vision.colour import hex_of
from touchline.v1.archive_pb2 import Attempt, CameraPath, Touch, Track, Window
from touchline.v1.football_pb2 import Point, Span
from touchline.v1.pipeline_pb2 import Scene
from touchline.v1.setup_pb2 import MatchSetup


def _plain(value: Any) -> Any:
    """What a message is made from, for a dataclass whose fields have the message's names."""
    if is_dataclass(value):
        return {name: _plain(own) for name, own in vars(value).items()}
    return value.ravel().tolist() if isinstance(value, np.ndarray) else value


def _point(place_m: Floats) -> Point:
    x_m, y_m, z_m = place_m
    return Point(x_m=x_m, y_m=y_m, z_m=z_m)


def touch_of(touch: findings.Touch) -> Touch:
    return Touch(
        time_s=touch.time_s,
        error_s=touch.error_s,
        track=touch.track,
        body_part=touch.body_part,
        place=None if touch.place_m is None else _point(touch.place_m),
        x_error_m=touch.x_error_m,
        rivals=touch.rivals,
        rival_odds=touch.rivals.values(),
        after_loss=touch.after_loss,
        presumed=touch.presumed,
    )


def _attempt(attempt: findings.Attempt) -> Attempt:
    fields = _plain(attempt)
    return Attempt(place=_point(fields.pop("place_m")), **fields)


def _track(track: findings.Track, number: int = 0) -> Track:
    message = Track(id=track.id, role=track.role, team=track.team, doubtful=track.doubtful, number=number)
    message.seen.extend(track.seen.tolist())
    for own in track.boxes:
        message.boxes.add(**_plain(own))
    if track.path:
        for field, column in zip((message.x_m, message.y_m, message.z_m), track.path.places_m.T, strict=False):
            store(field, column)
        store(message.error_m, track.path.errors_m)
        store(message.x_error_m, track.path.x_errors_m)
    if track.reaches_m is not None:
        store(message.reach_m, track.reaches_m)
    return message


def _camera_path(path: findings.CameraPath) -> CameraPath:
    return CameraPath(
        camera=path.index,
        times_s=_plain(path.times_s),
        parameters=_plain(path.parameters),
        middle=path.middle.calibration() if path.middle else None,
        moving=path.moving,
        other_stand=path.other_stand,
    )


def window_of(setup: MatchSetup, state: TrackingState, second: findings.Second) -> Window:
    window = Window(
        format_version=FORMAT_VERSION,
        index=second.index,
        span=Span(**second.span._asdict()),
        times_s=second.times_s.tolist(),
        camera_lags_s=[camera.lag_s for camera in state.cameras],
        camera_paths=map(_camera_path, second.camera_paths),
        pitch=second.pitch,
        after_cut=second.after_cut,
        cuts_s=second.cuts_s,
        gaps=[Span(**gap._asdict()) for gap in second.gaps],
        people=[_track(track, second.numbers.get(track.id, 0)) for track in second.people],
        home_attacks=state.home_attacks,
        stated_attacks=second.stated_attacks,
        ends_evidence=second.ends_evidence,
        ball=_track(second.ball) if second.ball else None,
        touches=map(touch_of, second.touches),
        attempts=map(_attempt, second.attempts),
        looks=map(_plain, second.looks),
        notes=second.notes,
        problems=second.problems,
    )
    add_period(window, given_periods(setup))
    window.period, (window.home_kit, window.away_kit) = second.period, second.kit_words
    if len(state.team_kits):
        window.home_shirt, window.away_shirt = (hex_of(kit[:3]) for kit in state.team_kits)
    return window


def scene_of(setup: MatchSetup, state: TrackingState, second: findings.Second) -> Scene:
    return Scene(
        window=window_of(setup, state, second),
        segments=second.segments,
        sequences=map(_plain, second.sequences),
        thumbnails=[strip.thumbnails.message(strip.camera, strip.frame) for strip in second.strips],
    )
