"""Turns streamed tracking frames into windows for tracking. Any copy of the API resumes where another broke off."""

import math
import time
from collections.abc import Callable, Iterator
from itertools import chain

from touchline.errors import ConflictError, InputError, NotReadyError
from touchline.services.api.backend import Backend
from touchline.shared.feeds.frames import FeedFrame
from touchline.shared.feeds.providers import STREAM
from touchline.shared.feeds.windows import Gatherer
from touchline.shared.limits import FORMAT_VERSION, LONGEST_ID, MOST_IN_FRAME, WINDOW_S
from touchline.shared.platform.checks import require
from touchline.shared.platform.serving.calls import UnavailableError
from touchline.shared.platform.state.intake import WAIT_S, LiveIntake
from touchline.v1 import api_pb2 as api
from touchline.v1 import football_pb2 as football
from touchline.v1.archive_pb2 import Window
from touchline.v1.record_pb2 import Record

_ROLES = set(football.Role.values())
_TEAMS = set(football.Team.values())


def _last_window(intake: LiveIntake) -> Window | None:
    return next((Window.FromString(piece.payload) for piece in intake.earlier()), None)


def _frame(given: api.TrackingFrame, path: str) -> FeedFrame:
    require(math.isfinite(given.time_s), f"{path}.time_s", "is not a finite number")
    require(0 <= given.period <= 9, f"{path}.period", "must be from 1 to 9")
    require(len(given.people) <= MOST_IN_FRAME, f"{path}.people", f"has more than {MOST_IN_FRAME}, which is the limit")
    frame = FeedFrame(f"The frame at {given.time_s:g} s", given.time_s, given.period or 1, {}, {})
    for index, person in enumerate(given.people):
        track, role, team, error_m = person.track, person.role, person.team, person.error_m
        if not 0 < len(track) <= LONGEST_ID or track in frame.people:
            raise InputError(
                f"{path}.people.{index}.track must be from 1 to {LONGEST_ID} characters, and unlike the others."
            )
        if role not in _ROLES or team not in _TEAMS or not 0 <= error_m < math.inf:
            raise InputError(f"{path}.people.{index} needs a known role and team, and an error_m of zero or more.")
        frame.people[track] = person.x_m, person.y_m, math.nan, error_m or math.nan, 1.0
        frame.who[track] = (
            role or football.ROLE_PLAYER,
            football.TEAM_UNSPECIFIED if role == football.ROLE_OFFICIAL else team,
        )
    if given.HasField("ball"):
        frame.ball = (
            given.ball.x_m,
            given.ball.y_m,
            given.ball.z_m if given.ball.HasField("z_m") else math.nan,
            math.nan,
            1.0,
        )
    frame.dead = given.dead if given.HasField("dead") else None
    return frame


class _Sender:
    def __init__(self, backend: Backend, record: Record, is_active: Callable[[], bool]) -> None:
        self._backend, self._match_id, self._is_active = backend, record.match.id, is_active
        self._intake, self._clocked, self._latest_s = LiveIntake(backend.matches, record), False, -math.inf
        self.last = _last_window(self._intake)
        self._gatherer = Gatherer(record.match.setup.pitch, self.last)

    @property
    def stored_s(self) -> float:
        return self.last.span.end_s if self.last else -math.inf

    def take(self, given: api.TrackingFrame, path: str) -> list[Window]:
        if given.time_s < self.stored_s or given.time_s == self._latest_s:
            return []
        if self.last and self.last.last:
            raise NotReadyError("The match has ended.")
        frame = _frame(given, path)
        require(frame.time_s > self._latest_s, f"{path}.time_s", f"runs backwards after {self._latest_s:g} s")
        self._latest_s = frame.time_s
        if not self._clocked:
            self._clocked = bool(self._backend.matches.begin_clock(self._match_id, time.time() - frame.time_s))
        return self._gatherer.add(frame)

    def rest(self) -> list[Window]:
        return self._gatherer.finish()

    def send(self, window: Window) -> api.StreamFramesResponse:
        while self._backend.record(self._match_id).match.state == api.MATCH_STATE_RUNNING:
            if self._intake.has_room():
                if (other := self._intake.add("tracking", window.SerializeToString())) is None:
                    self.last = window
                    return api.StreamFramesResponse(stored_s=self.stored_s)
                if Window.FromString(other.payload).last:
                    break
                raise ConflictError("Another call is sending this match's frames.")
            if not self._is_active():
                raise UnavailableError
            time.sleep(WAIT_S)
        raise NotReadyError("The match has ended.")


def receive(
    backend: Backend, requests: Iterator[api.StreamFramesRequest], is_active: Callable[[], bool]
) -> Iterator[api.StreamFramesResponse]:
    first = next(requests, api.StreamFramesRequest())
    record = backend.record(first.match_id)
    if record.match.setup.feed.provider != STREAM or record.match.state == api.MATCH_STATE_CREATED:
        raise NotReadyError(f'Frames need a match that has been started, and whose feed.provider is "{STREAM}".')
    sender = _Sender(backend, record, is_active)
    yield api.StreamFramesResponse(stored_s=sender.stored_s)
    for request in chain([first], requests):
        for index, given in enumerate(request.frames):
            yield from map(sender.send, sender.take(given, f"frames.{index}"))
        if request.end:
            yield from map(sender.send, sender.rest())
            return end(backend, record.match.id)


def end(backend: Backend, match_id: str) -> None:
    """Sends an empty last window, unless there has been a last one."""
    intake = LiveIntake(backend.matches, backend.record(match_id))
    last = _last_window(intake)
    while backend.ledger.is_running(match_id) and not (last and last.last):
        at_s, period = (last.span.end_s, last.period) if last else (0.0, 1)
        window = Window(format_version=FORMAT_VERSION, index=round(at_s / WINDOW_S), period=period, last=True)
        window.span.start_s = window.span.end_s = at_s
        other = intake.add("tracking", window.SerializeToString())
        last = Window.FromString(other.payload) if other else window
