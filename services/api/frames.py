"""Turns streamed tracking frames into windows for tracking. Any copy of the API resumes where another broke off."""

import math
import time
from collections.abc import Callable, Iterator
from itertools import chain
from typing import NamedTuple

from touchline.services.api.backend import Backend
from touchline.shared.errors import ConflictError, InputError, NotReadyError
from touchline.shared.feeds.frames import FeedFrame
from touchline.shared.feeds.providers import STREAM
from touchline.shared.feeds.windows import Gatherer
from touchline.shared.limits import FORMAT_VERSION, LONGEST_ID, MOST_IN_FRAME, WINDOW_S
from touchline.shared.platform.checks import require
from touchline.shared.platform.serving.calls import UnavailableError
from touchline.shared.platform.state.backpressure import WAIT_S, room
from touchline.shared.platform.state.steps import Steps
from touchline.v1 import api_pb2 as api
from touchline.v1 import football_pb2 as football
from touchline.v1.archive_pb2 import Window

FIELD = "covered:0"
_ROLES = set(football.Role.values())
_TEAMS = set(football.Team.values())


class _Mark(NamedTuple):
    """How far the match's frames are stored. The ledger has it as text."""

    text: str = ""
    stored_s: float = -math.inf
    last_frame_s: float | None = None
    period: int = 1
    ended: bool = False

    @staticmethod
    def of(text: str) -> "_Mark":
        words = text.split()
        return _Mark(text, float(words[0]), float(words[1]), int(words[2]), words[3] == "True") if words else _Mark()


def _send(steps: Steps, match_id: str, mark: _Mark, window: Window) -> _Mark | None:
    text = f"{window.span.end_s} {(window.times_s or [window.span.end_s])[-1]} {window.period} {window.last}"
    return (
        _Mark.of(text) if steps.send(match_id, "tracking", window.SerializeToString(), FIELD, mark.text, text) else None
    )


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


def receive(
    backend: Backend, requests: Iterator[api.StreamFramesRequest], is_active: Callable[[], bool]
) -> Iterator[api.StreamFramesResponse]:
    first, ledger, steps = next(requests, api.StreamFramesRequest()), backend.ledger, Steps(backend.ledger.client)
    match = backend.match(first.match_id)
    if match.setup.feed.provider != STREAM or match.state == api.MATCH_STATE_CREATED:
        raise NotReadyError(f'Frames need a match that has been started, and whose feed.provider is "{STREAM}".')
    mark = _Mark.of(ledger.fields(match.id, FIELD)[0])
    gatherer, latest_s, clocked = Gatherer(match.setup.pitch, mark.last_frame_s), -math.inf, bool(mark.text)
    yield api.StreamFramesResponse(stored_s=mark.stored_s)
    for request in chain([first], requests):
        for index, given in enumerate([*request.frames, *[None] * request.end]):
            if given is not None and (given.time_s < mark.stored_s or given.time_s == latest_s):
                continue
            if mark.ended and given is None:
                return
            if mark.ended or match.state != api.MATCH_STATE_RUNNING:
                raise NotReadyError("The match has ended.")
            if given is not None:
                frame = _frame(given, f"frames.{index}")
                require(frame.time_s > latest_s, f"frames.{index}.time_s", f"runs backwards after {latest_s:g} s")
                latest_s = frame.time_s
                if not clocked:
                    clocked = True
                    ledger.mark(match.id, "began_s", time.time() - latest_s, "HSETNX")
            for window in gatherer.finish() if given is None else gatherer.add(frame):
                while room(ledger, match.id) <= 0 and ledger.is_running(match.id):
                    if not is_active():
                        raise UnavailableError
                    time.sleep(WAIT_S)
                if (sent := _send(steps, match.id, mark, window)) is None:
                    if ledger.is_running(match.id) and not _Mark.of(ledger.fields(match.id, FIELD)[0]).ended:
                        raise ConflictError("Another call is sending this match's frames.")
                    raise NotReadyError("The match has ended.")
                mark = sent
                yield api.StreamFramesResponse(stored_s=mark.stored_s)
        if request.end:
            return end(backend, match.id)


def end(backend: Backend, match_id: str) -> None:
    """Sends an empty last window, unless there has been a last one."""
    while (
        backend.ledger.is_running(match_id) and not (mark := _Mark.of(backend.ledger.fields(match_id, FIELD)[0])).ended
    ):
        at_s = mark.stored_s if mark.text else 0.0
        window = Window(format_version=FORMAT_VERSION, index=round(at_s / WINDOW_S), period=mark.period, last=True)
        window.span.start_s = window.span.end_s = at_s
        _send(Steps(backend.ledger.client), match_id, mark, window)
