"""Tracking's edge: its findings as the messages that go on to pose, and into the archive."""

from dataclasses import replace

from touchline.services.tracking import findings
from touchline.services.tracking.state import TrackingState
from touchline.shared.archive.periods import add_period, given_periods
from touchline.shared.limits import FORMAT_VERSION
from touchline.shared.vision.colour import hex_of
from touchline.v1.archive_pb2 import Window
from touchline.v1.pipeline_pb2 import BoxSequences, Scene
from touchline.v1.setup_pb2 import MatchSetup


def _sequences(found: findings.BoxSequences) -> BoxSequences:
    return BoxSequences(
        camera=found.camera,
        start_s=found.start_s,
        tracks=found.tracks,
        kickers=found.kickers,
        people_px=found.people_px.ravel().tolist(),
        ball_px=found.ball_px.ravel().tolist(),
    )


def window_of(setup: MatchSetup, state: TrackingState, second: findings.Findings) -> Window:
    window = Window(
        format_version=FORMAT_VERSION,
        index=second.index,
        span=second.span.message(),
        times_s=second.times_s.tolist(),
        camera_lags_s=[camera.lag_s for camera in state.cameras],
        camera_paths=[path.message() for path in second.camera_paths],
        pitch=second.pitch,
        after_cut=second.after_cut,
        cuts_s=second.cuts_s,
        gaps=[gap.message() for gap in second.gaps],
        people=[replace(track, number=second.numbers.get(track.id, 0)).message() for track in second.people],
        home_attacks=state.home_attacks,
        stated_attacks=second.stated_attacks,
        ends_evidence=second.ends_evidence,
        ball=second.ball.message() if second.ball else None,
        touches=[touch.message() for touch in second.touches],
        attempts=[attempt.message() for attempt in second.attempts],
        looks=[look.message() for look in second.looks],
        notes=second.notes,
        problems=second.problems,
    )
    add_period(window, given_periods(setup))
    window.period, (window.home_kit, window.away_kit) = second.period, second.kit_words
    if len(state.team_kits):
        window.home_shirt, window.away_shirt = (hex_of(kit[:3]) for kit in state.team_kits)
    return window


def scene_of(setup: MatchSetup, state: TrackingState, second: findings.Findings) -> Scene:
    return Scene(
        window=window_of(setup, state, second),
        segments=second.segments,
        sequences=map(_sequences, second.sequences),
        thumbnails=[strip.thumbnails.message(strip.camera, strip.frame) for strip in second.strips],
    )
