"""A Python client for the gRPC API. It sends the token, and tries again through restarts and failovers."""

import math
import threading
import time
import uuid
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, Self, TypeVar

import grpc

from touchline.channels import API_PORT, is_loopback, open_channel
from touchline.errors import InputError
from touchline.files import write_whole
from touchline.v1 import api_pb2 as api
from touchline.v1 import review_pb2 as review
from touchline.v1.api_pb2_grpc import MatchServiceStub
from touchline.v1.correction_pb2 import Fact
from touchline.v1.decision_pb2 import Decision, EvaluateRequest, Kind
from touchline.v1.decision_pb2_grpc import DecisionServiceStub
from touchline.v1.pictures_pb2 import EstimateOffsideRequest, EstimateOffsideResponse
from touchline.v1.pictures_pb2_grpc import OffsideServiceStub
from touchline.v1.review_pb2_grpc import ReviewServiceStub
from touchline.v1.setup_pb2 import MatchSetup
from touchline.v1.situation_pb2 import Situation
from touchline.v1.venue_pb2_grpc import VenueServiceStub

CHUNK_BYTES = 1 << 20
DEADLINE_S = 30.0
PAUSE_S = 0.25
_PASSING = (grpc.StatusCode.UNAVAILABLE, grpc.StatusCode.DEADLINE_EXCEEDED, grpc.StatusCode.CANCELLED)

Request = TypeVar("Request")
Response = TypeVar("Response")


class Client:
    """TLS is used unless the address is this machine's and there is no `ca`, or `plaintext` is set.

    A refusal is a grpc.RpcError. Once the server has answered, an outage is waited out for `patience_s`.
    Any call that has no method here goes through `call`: `client.call(client.matches.GetMatch, request)`.
    """

    def __init__(
        self,
        address: str = f"127.0.0.1:{API_PORT}",
        token: str = "",
        ca: Path | str | None = None,
        plaintext: bool = False,
        patience_s: float = 60.0,
    ) -> None:
        plain = plaintext or (ca is None and is_loopback(address.rpartition(":")[0]))
        self.channel = open_channel(
            address, None if plain else grpc.ssl_channel_credentials(Path(ca).read_bytes() if ca else None)
        )
        self.matches, self.review = MatchServiceStub(self.channel), ReviewServiceStub(self.channel)
        self.venues, self.laws = VenueServiceStub(self.channel), DecisionServiceStub(self.channel)
        if not (token.isascii() and token.isprintable()):
            raise InputError("The token must be ASCII text on one line.")
        self.metadata = (("authorization", f"Bearer {token}"),) if token else ()
        self._patience_s, self._reached = patience_s, False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.channel.close()

    def _patiently(self, attempt: Callable[[], Iterable[Response]]) -> Iterator[Response]:
        failing_since_s = math.inf
        while True:
            try:
                for response in attempt():
                    self._reached, failing_since_s = True, math.inf
                    yield response
                return
            except grpc.RpcError as error:
                failing_since_s = min(failing_since_s, time.monotonic())
                if (
                    error.code() not in _PASSING
                    or not self._reached
                    or time.monotonic() - failing_since_s >= self._patience_s
                ):
                    raise
                time.sleep(PAUSE_S)

    def call(self, method: "grpc.UnaryUnaryMultiCallable[Request, Response]", request: Request) -> Response:
        return next(self._patiently(lambda: [method(request, timeout=DEADLINE_S, metadata=self.metadata)]))

    def evaluate(self, situation: Situation) -> Decision:
        return self.call(self.laws.Evaluate, EvaluateRequest(situation=situation)).decision

    def offside(self, picture: Path | str, **fields: Any) -> EstimateOffsideResponse:
        """`fields` are EstimateOffsideRequest's."""
        request = EstimateOffsideRequest(picture=Path(picture).read_bytes(), **fields)
        return self.call(OffsideServiceStub(self.channel).EstimateOffside, request)

    def create(self, setup: MatchSetup, request_id: str = "", **fields: Any) -> api.Match:
        """`fields` are CreateMatchRequest's: external_id, labels and webhook."""
        request = api.CreateMatchRequest(setup=setup, request_id=request_id or str(uuid.uuid4()), **fields)
        return self.call(self.matches.CreateMatch, request).match

    def update(self, match_id: str, setup: MatchSetup) -> api.Match:
        return self.call(self.matches.UpdateSetup, api.UpdateSetupRequest(match_id=match_id, setup=setup)).match

    def upload(self, match_id: str, index: int, path: Path | str) -> api.Match:
        with Path(path).open("rb") as file:
            size_bytes = file.seek(0, 2)

        def chunks() -> Iterator[api.UploadFileRequest]:
            yield api.UploadFileRequest(match_id=match_id, index=index, size_bytes=size_bytes)
            with Path(path).open("rb") as file:
                while chunk := file.read(CHUNK_BYTES):
                    yield api.UploadFileRequest(chunk=chunk)

        return next(self._patiently(lambda: [self.matches.UploadFile(chunks(), metadata=self.metadata)])).match

    def attach(self, match_id: str, index: int, url: str) -> api.Match:
        return self.call(
            self.matches.AttachCamera, api.AttachCameraRequest(match_id=match_id, index=index, url=url)
        ).match

    def start(self, match_id: str) -> api.Match:
        return self.call(self.matches.StartMatch, api.StartMatchRequest(match_id=match_id)).match

    def submit(self, setup: MatchSetup, files: Sequence[Path | str] = (), **fields: Any) -> str:
        """Creates a match, uploads its videos or feed files and starts it. Returns its id."""
        match_id = self.create(setup, **fields).id
        try:
            for index, path in enumerate(files):
                self.upload(match_id, index, path)
        except BaseException:
            self.matches.DeleteMatch.future(
                api.DeleteMatchRequest(match_id=match_id), timeout=2, metadata=self.metadata
            ).exception()
            raise
        return self.start(match_id).id

    def stream(self, match_id: str, frames: Iterable[api.TrackingFrame], end: bool = True) -> None:
        """Sends each frame as it comes, and keeps it until it is stored."""
        source, unstored, turn = iter(frames), deque[api.TrackingFrame](), threading.Lock()
        stored_s, taken, faults = [-math.inf], [0], list[Exception]()

        def requests() -> Iterator[api.StreamFramesRequest]:
            yield api.StreamFramesRequest(match_id=match_id)
            sent = 0
            while True:
                # A broken call's reader may still be waiting for a frame, which this one must then send.
                with turn:
                    while unstored and unstored[0].time_s < stored_s[0]:
                        unstored.popleft()
                    if sent == taken[0] or not unstored:
                        try:
                            unstored.append(next(source))
                        except StopIteration:
                            break
                        except Exception as error:
                            return faults.append(error)
                        taken[0] += 1
                    due, sent = list(unstored)[max(len(unstored) - taken[0] + sent, 0) :], taken[0]
                yield from (api.StreamFramesRequest(frames=[frame]) for frame in due)
            yield api.StreamFramesRequest(end=end)
            return None

        for response in self._patiently(lambda: self.matches.StreamFrames(requests(), metadata=self.metadata)):
            stored_s[0] = response.stored_s
        if faults:
            raise faults[0]

    def match(self, match_id: str) -> api.Match:
        return self.call(self.matches.GetMatch, api.GetMatchRequest(match_id=match_id)).match

    def all_matches(self, **filters: Any) -> Iterator[api.Match]:
        """`filters` are ListMatchesRequest's."""
        pages = self._pages(self.matches.ListMatches, api.ListMatchesRequest(**filters))
        return (match for page in pages for match in page.matches)

    def decisions(self, match_id: str) -> list[Decision]:
        """The latest revision of each, in order of time."""
        return [
            made
            for page in self._pages(self.review.ListDecisions, review.ListDecisionsRequest(match_id=match_id))
            for made in page.decisions
        ]

    def _pages(self, method: Any, request: Any) -> Iterator[Any]:
        while True:
            yield (page := self.call(method, request))
            if not page.next_page_token:
                return
            request.page_token = page.next_page_token

    def watch(self, match_id: str, cursor: int = 0, stay_open: bool = False) -> Iterator[api.WatchDecisionsResponse]:
        """Decisions and heartbeats until the match ends, with no gap or repeat across outages."""
        request = api.WatchDecisionsRequest(match_id=match_id, cursor=cursor, stay_open=stay_open)
        for response in self._patiently(lambda: self.matches.WatchDecisions(request, metadata=self.metadata)):
            request.cursor = response.cursor
            yield response

    def watch_all(self, cursor: int = 0) -> Iterator[api.WatchMatchesResponse]:
        """Every change to every match that the token can see, and heartbeats. It never ends."""
        request = api.WatchMatchesRequest(cursor=cursor)
        for response in self._patiently(lambda: self.matches.WatchMatches(request, metadata=self.metadata)):
            request.cursor = response.cursor
            yield response

    def wait(self, match_id: str) -> api.Match:
        """Until it has ended."""
        return deque(self.watch(match_id), 1)[0].match

    def correct(self, match_id: str, seen: Decision, facts: Sequence[Fact], author: str = "") -> Decision:
        request = review.CorrectDecisionRequest(
            match_id=match_id,
            decision_id=seen.id,
            revision=seen.revision,
            facts=facts,
            author=author,
            request_id=str(uuid.uuid4()),
        )
        return self.call(self.review.CorrectDecision, request).decision

    def check(self, match_id: str, kind: Kind.ValueType, facts: Sequence[Fact], author: str = "") -> Decision:
        request = review.RequestCheckRequest(
            match_id=match_id, kind=kind, facts=facts, author=author, request_id=str(uuid.uuid4())
        )
        return self.call(self.review.RequestCheck, request).decision

    def download(self, match_id: str, name: str, path: Path | str) -> None:
        request = review.DownloadFileRequest(match_id=match_id, name=name)

        def chunks() -> Iterator[bytes]:
            for response in self._patiently(lambda: self.review.DownloadFile(request, metadata=self.metadata)):
                request.offset_bytes += len(response.chunk)
                yield response.chunk

        write_whole(Path(path), chunks())

    def report(self, match_id: str, path: Path | str) -> None:
        """Waits for the report with its clips and tables, and saves it as a ZIP file."""
        request = review.GetReportRequest(match_id=match_id)
        self._save(match_id, lambda: self._named(self.review.GetReport, request), path)

    def export(self, match_id: str, form: str, path: Path | str) -> None:
        """`form` is sportscode, mot or soccernet."""
        request = review.GetExportRequest(match_id=match_id, format=form)
        self._save(match_id, lambda: self._named(self.review.GetExport, request), path)

    def audit(self, match_id: str, calls: Path | str, path: Path | str | None = None) -> list[review.Finding]:
        """With `path`, it also saves audit.csv and audit.html there as a ZIP file."""
        request = review.GetAuditRequest(match_id=match_id, calls=Path(calls).read_bytes())
        if path:
            self._save(match_id, lambda: self.call(self.review.GetAudit, request).file, path)
        return list(self.call(self.review.GetAudit, request).findings)

    def incident(self, match_id: str, decision_id: str, path: Path | str) -> None:
        """Saves a decision's clip if `path` ends in .mp4, and otherwise its picture."""
        request = review.GetIncidentRequest(match_id=match_id, decision_id=decision_id)
        wanted = "clip" if Path(path).suffix.lower() == ".mp4" else "picture"
        self._save(match_id, lambda: getattr(self.call(self.review.GetIncident, request), wanted), path)

    def _named(self, method: Any, request: Any) -> review.Artefact:
        """Asks for the same file from then on."""
        file: review.Artefact = self.call(method, request).file
        request.name = file.name
        return file

    def _save(self, match_id: str, ask: Callable[[], review.Artefact], path: Path | str) -> None:
        while not (file := ask()).ready:
            if file.problem or not file.name:
                raise InputError(file.problem or "The match has no video.")
            time.sleep(PAUSE_S)
        self.download(match_id, file.name, path)

    def end(self, match_id: str) -> api.Match:
        return self.call(self.matches.EndMatch, api.EndMatchRequest(match_id=match_id)).match

    def cancel(self, match_id: str) -> api.Match:
        return self.call(self.matches.CancelMatch, api.CancelMatchRequest(match_id=match_id)).match

    def delete(self, match_id: str) -> None:
        self.call(self.matches.DeleteMatch, api.DeleteMatchRequest(match_id=match_id))
