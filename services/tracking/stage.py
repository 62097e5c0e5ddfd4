"""The tracking stage: detections from every camera in, one sequence of windows out."""

import math
from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from touchline.services.tracking import box_sequences, close_looks, messages
from touchline.services.tracking.ball import ball, events, possession
from touchline.services.tracking.ball.attempts import attempts_in
from touchline.services.tracking.ball.contacts import Play
from touchline.services.tracking.camera import shots, sync
from touchline.services.tracking.camera.views import View
from touchline.services.tracking.findings import Findings, Strip
from touchline.services.tracking.people import identity, tracklets
from touchline.services.tracking.people.traces import Trace, trace_of
from touchline.services.tracking.state import CameraState, TrackingState
from touchline.services.tracking.teams import ends, numbers, shooters, teams
from touchline.services.tracking.teams.assigning import add_people, settle_ends
from touchline.shared.archive.events import Attempt
from touchline.shared.archive.failures import failed_window
from touchline.shared.archive.knowledge import SURE_ODDS, period_at
from touchline.shared.archive.seconds import Span
from touchline.shared.football.formats import on_pitch, sizes_of
from touchline.shared.geometry.camera import Camera
from touchline.shared.limits import LONGEST_FRAME_S, WINDOW_S
from touchline.shared.observations import Frame
from touchline.v1 import football_pb2 as football
from touchline.v1.pipeline_pb2 import Detections, Scene
from touchline.v1.setup_pb2 import MatchSetup

LOOK_AHEAD_S = 1.0
HINDSIGHT_S = 4.0
"""A recording waits this much longer, so that the camera can be carried back through frames with few lines."""
# Long enough to hold the start of a lofted pass when it lands.
HISTORY_S = 3.0
PLAIN_TOUCH_ODDS = 0.5
"""A judgement: a touch with a rival as likely as this says nothing of which way a team plays."""


def step(setup: MatchSetup, state: TrackingState, detections: Detections) -> Iterator[Scene]:
    """Updates `state` as it is run through. The order in which different cameras' segments arrive changes nothing."""
    if not state.cameras:
        state.cameras = [CameraState(covered_s=source.offset_s) for source in setup.cameras]
    camera = state.cameras[detections.camera]
    camera.frames.extend(map(Frame.of, detections.frames))
    camera.segments.append(detections.segment)
    camera.covered_s, camera.ended = detections.span.end_s, detections.last
    camera.live = detections.segment.live
    state.problems.extend(filter(None, [detections.damage]))
    state.notes.extend(filter(None, [detections.segment.note]))
    _delay(camera, len(detections.frames))
    cameras = [Camera.of(source) for source in setup.cameras]
    if not state.is_synchronised and not _synchronise(setup, cameras, state):
        return
    while _is_ready(state, cameras):
        scene = _scene_or_gap(setup, cameras, state)
        scene.window.problems.extend(state.problems)
        scene.window.notes.extend(state.notes)
        state.problems, state.notes = [], []
        scene.window.last = all(own.ended and own.covered_s <= scene.window.span.end_s for own in state.cameras)
        yield scene
        if scene.window.last:
            return


def _is_ready(state: TrackingState, cameras: list[Camera | None]) -> bool:
    end_s = (state.next_window + 1) * WINDOW_S
    return all(
        own.ended or own.covered_s >= end_s + LOOK_AHEAD_S + _hindsight_s(own, given, end_s)
        for own, given in zip(state.cameras, cameras, strict=True)
    )


def _hindsight_s(camera: CameraState, given: Camera | None, end_s: float) -> float:
    """None is needed by a camera that was placed in the window before, and has not been cut since."""
    is_cut = any(not frame.motion for frame in camera.frames if (camera.shot_s or 0) <= frame.time_s < end_s)
    return 0.0 if camera.live or given or (camera.stand and not is_cut) else HINDSIGHT_S


def _delay(camera: CameraState, newest: int) -> None:
    camera.covered_s += camera.lag_s
    for frame in camera.frames[len(camera.frames) - newest :]:
        frame.time_s = round(frame.time_s + camera.lag_s, 6)


def _synchronise(setup: MatchSetup, cameras: list[Camera | None], state: TrackingState) -> bool:
    """Sets every camera's lag behind the main one. False while too little has arrived for that."""
    since_s = max(source.offset_s for source in setup.cameras)
    until_s = since_s + sync.MEASURED_OVER_S
    # A camera without landmarks needs the same opening seconds, to find where it stands.
    needed = len(cameras) > 1 or cameras[0] is None
    if needed and any(own.covered_s < until_s and not own.ended for own in state.cameras):
        return False
    main = next((index for index, camera in enumerate(cameras) if camera), 0)
    opening = [[frame for frame in own.frames if since_s <= frame.time_s < until_s] for own in state.cameras]
    reference = sync.opening_view(setup, main, opening[main]) if len(cameras) > 1 else None
    for index, own in enumerate(state.cameras):
        view = sync.opening_view(setup, index, opening[index]) if reference and index != main else None
        lag_s = sync.lag_s(reference, view) if reference and view else None
        # Without landmarks a camera cannot tell which side of the pitch it is on. Only shared people can.
        own.lag_s, own.left_out = lag_s or 0.0, lag_s is None and index != main and cameras[index] is None
        _delay(own, len(own.frames))
    starts_s = [source.offset_s + own.lag_s for source, own in zip(setup.cameras, state.cameras, strict=True)]
    state.next_window, state.is_synchronised = math.floor(min(starts_s) / WINDOW_S), True
    return True


def _scene_or_gap(setup: MatchSetup, cameras: list[Camera | None], state: TrackingState) -> Scene:
    """After an error, tracking begins afresh as it does at a cut."""
    index = state.next_window
    try:
        return messages.scene_of(setup, state, _second(setup, cameras, state))
    except Exception as error:
        window = failed_window(index, period_at(setup, index * WINDOW_S) + state.swaps, "Tracking", error)
    window.camera_lags_s.extend(camera.lag_s for camera in state.cameras)
    state.next_window, state.people = index + 1, []
    for camera in state.cameras:
        camera.tracklets, camera.shot_s = [], None
        del camera.frames[: sum(frame.time_s < window.span.end_s for frame in camera.frames)]
    return Scene(window=window)


def _second(setup: MatchSetup, cameras: list[Camera | None], state: TrackingState) -> Findings:
    start_s = state.next_window * WINDOW_S
    second = Findings(state.next_window, Span(start_s, start_s + WINDOW_S), period_at(setup, start_s) + state.swaps)
    state.next_window += 1
    views, traces = _views(setup, cameras, state, second)
    setup = on_pitch(setup, second.pitch)
    if len(second.times_s):
        identity.join(state, traces, setup.pitch, *second.span)
        add_people(second, setup, state, views, identity.by_person(traces))
        if state.looks_at_everyone:
            second.looks += close_looks.at_everyone(second, views, traces)
        else:
            _add_play(second, setup, state, views, traces)
    _add_pixels(second, state)
    second.kit_words = teams.named_kits(state, second.people, second.strips)
    second.numbers = numbers.numbers_of(setup, state, second.people, second.strips)
    return second


def _add_play(
    second: Findings, setup: MatchSetup, state: TrackingState, views: list[View], traces: list[Trace]
) -> None:
    """The ball, its touches, and what the later stages need to see around them."""
    playing = {person.id for person in state.people if person.role != football.ROLE_UNSPECIFIED}
    traces, filming = [one for one in traces if one.tracklet.person in playing], [one for one in views if one.frames]
    last_player = state.last_touch.track if state.last_touch else ""
    keepers = {person.id for person in state.people if person.role == football.ROLE_KEEPER}
    plays = ball.plays_of(filming, traces, keepers, setup.pitch)
    second.ball = ball.track_of(filming, list(plays.values()), second.times_s)
    attempts: list[Attempt] = []
    for view in filming:
        own = [trace for trace in traces if trace.camera == view.index]
        if view.camera:
            attempts += attempts_in(plays[view.index], view.camera, own, setup.pitch)
        if sequences := box_sequences.sequences_of(view, plays[view.index], own, second.span, setup):
            second.sequences.append(sequences)
    _add_events(second, setup, state, list(plays.values()), attempts)
    second.looks = close_looks.request(second, setup.pitch, state.home_attacks, last_player, views, plays, traces)


def _add_events(
    second: Findings, setup: MatchSetup, state: TrackingState, plays: list[Play], attempts: list[Attempt]
) -> None:
    """`attempts` reach into the look-ahead, so a shot is known for one when its touch is given out."""
    seen, people = events.agreed(plays), second.people
    shots = {attempt: shot for attempt in attempts if (shot := shooters.shot_of(attempt, seen, people))}
    odds = {shot.time_s: shooters.team_odds(attempt, state.ends_odds) for attempt, shot in shots.items()}
    earlier = [state.last_touch] if state.last_touch else []
    second.touches = events.new_touches(second.span, state, plays, possession.attributed(seen, people, odds))
    outfield = {str(one.id): one.team for one in state.people if one.role == football.ROLE_PLAYER and not one.doubtful}
    for played, met in pairwise(earlier + second.touches):
        if played.track in outfield and not played.rivals_from(PLAIN_TOUCH_ODDS):
            settle_ends(setup, state, second, ends.from_gain(played, met, outfield[played.track]))
    second.attempts = events.new_attempts(second.span, state, attempts)
    for attempt in (attempt for attempt in second.attempts if attempt in shots):
        settle_ends(setup, state, second, shooters.ends_evidence(attempt, shots[attempt], people))


def _views(
    setup: MatchSetup, cameras: list[Camera | None], state: TrackingState, second: Findings
) -> tuple[list[View], list[Trace]]:
    """Steadies each camera and follows its people through the window, whose times, cuts and gaps this fills in."""
    (start_s, end_s), first_s = second.span, min(source.offset_s for source in setup.cameras)
    used = [index for index, camera in enumerate(state.cameras) if not camera.left_out]
    if start_s <= first_s < end_s:
        for source in (source for index, source in enumerate(setup.cameras) if index not in used):
            second.problems.append(
                f"{source.name} was left out: it does not show the same play as the main camera. If it is the other "
                "half or the next chapter, give the videos after --parts. If it is a second camera, give it landmarks."
            )
    horizon_s = end_s + LOOK_AHEAD_S
    opening_s = first_s + sync.MEASURED_OVER_S - sync.LARGEST_LAG_S * (len(cameras) > 1)
    steadied = {
        index: shots.steady(
            setup,
            index,
            state.cameras[index],
            second.span,
            horizon_s if cameras[index] else max(horizon_s, opening_s),
            _hindsight_s(state.cameras[index], cameras[index], end_s),
        )
        for index in used
    }
    times_s = np.unique([f.time_s for shot in steadied.values() for f in shot.frames if second.span.holds(f.time_s)])
    second.times_s, second.after_cut = times_s, any(shot.is_new for shot in steadied.values())
    for index, shot in steadied.items():
        second.notes += shot.notes
        second.pitch = shot.pitch or second.pitch
        if shot.path:
            second.camera_paths.append(shot.path)
            second.cuts_s += shots.cuts_s(state.cameras[index], second.span)
    placed = any(shot.camera for shot in steadied.values())
    if second.after_cut or not placed:
        _forget_places(state, second.after_cut)
    views, traces = [], []
    for index, camera in enumerate(state.cameras):
        shot = steadied.get(index, shots.Steadied([], None, None, is_new=False))
        _advance(state, camera, shot.camera if shot.warps is None else None, start_s, follow=index in used)
        frames = [frame for frame in shot.frames if frame.time_s < horizon_s]
        inside = [frame for frame in frames if start_s <= frame.time_s < end_s]
        samples, numbers = (
            np.searchsorted(times_s, [f.time_s for f in inside]),
            np.array([f.number for f in inside], int),
        )
        views.append(
            View(index, shot.camera, frames, samples, numbers, shot.warps, sizes_of(setup.pitch).player_height_m)
        )
        # Beside a camera that places people, one that cannot would only count them twice.
        if shot.camera or not placed:
            traces += [trace for t in camera.tracklets if tracklets.confirmed(t) and (trace := trace_of(views[-1], t))]
        if index in used:
            second.gaps += _gaps(second.span, views[-1], setup.cameras[index].offset_s + camera.lag_s, camera)
    return views, traces


def _add_pixels(second: Findings, state: TrackingState) -> None:
    """Hands on the window's thumbnails, and says where the frames of its close looks can be decoded."""
    for index, camera in enumerate(state.cameras):
        for frame in camera.frames:
            if frame.thumbnails and frame.time_s < second.span.end_s:
                second.strips.append(Strip(index, frame.number, frame.thumbnails))
                frame.thumbnails = None
        wanted = [number for look in second.looks if look.camera == index for number in look.frames]
        second.segments += (s for s in camera.segments if any(0 <= n - s.first_frame < s.frames for n in wanted))
        kept_s = second.span.start_s - HISTORY_S - camera.lag_s
        del camera.segments[: sum(segment.span.end_s < kept_s for segment in camera.segments)]


def _forget_places(state: TrackingState, after_cut: bool) -> None:
    """Nobody can be recognised by where they were. The kits are kept, so the teams stay the same."""
    for person in state.people:
        person.place_m, person.velocity_mps, person.in_view = None, np.zeros(2), False
    if after_cut:
        # The next shot may be a replay from the other side, or the second half.
        state.ends_odds, state.formations = float(np.clip(state.ends_odds, -SURE_ODDS, SURE_ODDS)), 0


def _advance(
    state: TrackingState, camera: CameraState, calibrated: Camera | None, start_s: float, follow: bool
) -> None:
    horizon_s = start_s + WINDOW_S + LOOK_AHEAD_S
    fresh = [frame for frame in camera.frames if camera.followed_s <= frame.time_s < horizon_s]
    if follow:
        tracklets.follow(state, camera, fresh, calibrated)
    for frame in fresh:
        frame.people = frame.kits = None
    camera.followed_s = horizon_s
    del camera.frames[: sum(frame.time_s < start_s + WINDOW_S - HISTORY_S for frame in camera.frames)]
    tracklets.forget_before(camera, start_s - HISTORY_S)


def _gaps(span: Span, view: View, first_s: float, camera: CameraState) -> Iterator[Span]:
    """Times without frames between the camera's start and its end."""
    start_s, end_s = max(span.start_s, first_s), min(span.end_s, camera.covered_s)
    edges_s = [max(first_s, start_s - HISTORY_S), *(frame.time_s for frame in view.frames)]
    edges_s.append(min(camera.covered_s, span.end_s + LOOK_AHEAD_S))
    for index in np.flatnonzero(np.diff(edges_s) > LONGEST_FRAME_S):
        if max(edges_s[index], start_s) < min(edges_s[index + 1], end_s):
            yield Span(max(edges_s[index], start_s), min(edges_s[index + 1], end_s))
