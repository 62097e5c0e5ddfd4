"""The match service on gRPC."""

import re
import secrets
import tempfile
import time
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

import grpc

from touchline.runtime.calls import CallError, answering
from touchline.runtime.ledger import Ledger
from touchline.runtime.metrics import Metrics
from touchline.runtime.store import Store, file_count
from touchline.services.api.checks import check_setup
from touchline.shared.checks import require
from touchline.shared.errors import InputError
from touchline.shared.limits import FORMAT_VERSION
from touchline.shared.pitch import DEFAULT_LENGTH_M, DEFAULT_WIDTH_M, EDITIONS
from touchline.shared.video import first_picture
from touchline.v1 import api_pb2 as api
from touchline.v1.api_pb2_grpc import MatchServiceServicer
from touchline.v1.setup_pb2 import Camera

LARGEST_FILE_BYTES = 200 * 10**9
POLL_S = 0.1
PAGE = 100


def _check_video(path: Path, camera: Camera) -> None:
    try:
        height, width = first_picture(path).shape[:2]
    except InputError as error:
        raise InputError(str(error).replace(str(path), "The upload")) from error
    require((width, height) == (camera.width, camera.height), "The video", f"is {width} x {height}, unlike its camera")


class MatchServicer(MatchServiceServicer):
    def __init__(self, ledger: Ledger, store: Store, metrics: Metrics) -> None:
        self._ledger, self._store, self._metrics = ledger, store, metrics

    def _match(self, match_id: str) -> api.Match:
        """Ids name keys and folders, so only those of our own making get any further."""
        match = self._ledger.match(match_id) if re.fullmatch("[0-9a-f]{16}", match_id) else None
        if match is None:
            raise CallError(grpc.StatusCode.NOT_FOUND, f"There is no match {match_id[:40]!r}.")
        return match

    def CreateMatch(self, request: api.CreateMatchRequest, context: grpc.ServicerContext) -> api.CreateMatchResponse:
        with answering(context, self._metrics):
            setup, match_id = request.setup, secrets.token_hex(8)
            setup.format_version, setup.edition = FORMAT_VERSION, setup.edition or EDITIONS[-1]
            if not setup.HasField("pitch"):
                setup.pitch.length_m, setup.pitch.width_m = DEFAULT_LENGTH_M, DEFAULT_WIDTH_M
            check_setup(setup)
            self._store.archive(match_id).begin(setup)
            self._ledger.create(match_id)
            return api.CreateMatchResponse(match=self._match(match_id))

    def UploadFile(
        self, request_iterator: Iterator[api.UploadFileRequest], context: grpc.ServicerContext
    ) -> api.UploadFileResponse:
        with answering(context, self._metrics):
            first = next(request_iterator, api.UploadFileRequest())
            self._require_unstarted(first.match_id)
            setup = self._store.archive(first.match_id).setup()
            require(0 <= first.index < file_count(setup), "index", f"must be from 0 to {file_count(setup) - 1}")
            require(0 < first.size_bytes <= LARGEST_FILE_BYTES, "size_bytes", "must be given, and at most 200 GB")
            target = self._store.upload(first.match_id, first.index)
            with tempfile.TemporaryDirectory(dir=target.parent, prefix=".upload-") as folder:
                partial = Path(folder) / "file"
                with partial.open("wb") as file:
                    for request in chain([first], request_iterator):
                        file.write(request.chunk)
                        require(file.tell() <= first.size_bytes, "size_bytes", "is less than what was sent")
                    require(file.tell() == first.size_bytes, "size_bytes", "is more than what was sent")
                if setup.cameras:
                    _check_video(partial, setup.cameras[first.index])
                self._require_unstarted(first.match_id)
                partial.replace(target)
            return api.UploadFileResponse()

    def _require_unstarted(self, match_id: str) -> None:
        if self._match(match_id).state != api.MATCH_STATE_CREATED:
            raise CallError(grpc.StatusCode.FAILED_PRECONDITION, "The match has already started.")

    def StartMatch(self, request: api.StartMatchRequest, context: grpc.ServicerContext) -> api.StartMatchResponse:
        with answering(context, self._metrics):
            match = self._match(request.match_id)
            for index, path in enumerate(self._store.uploads(match.id)):
                if not path.exists():
                    raise CallError(grpc.StatusCode.FAILED_PRECONDITION, f"File {index} has not been uploaded.")
            self._ledger.start(match.id)
            return api.StartMatchResponse(match=self._match(match.id))

    def GetMatch(self, request: api.GetMatchRequest, context: grpc.ServicerContext) -> api.GetMatchResponse:
        with answering(context, self._metrics):
            return api.GetMatchResponse(match=self._match(request.match_id))

    def WatchDecisions(
        self, request: api.WatchDecisionsRequest, context: grpc.ServicerContext
    ) -> Iterator[api.WatchDecisionsResponse]:
        with answering(context, self._metrics):
            require(request.cursor >= 0, "cursor", "is negative")
            cursor, reported = request.cursor, None
            while context.is_active():
                # The match is read first, so that "finished" is never reported ahead of its last decisions.
                match = self._match(request.match_id)
                decisions = self._ledger.decisions(match.id, cursor, PAGE)
                for decision in decisions:
                    cursor += 1
                    yield api.WatchDecisionsResponse(decision=decision, cursor=cursor)
                if len(decisions) == PAGE:
                    continue
                if match != reported:
                    reported = match
                    yield api.WatchDecisionsResponse(cursor=cursor, match=match)
                if match.state in (api.MATCH_STATE_FINISHED, api.MATCH_STATE_FAILED):
                    return
                time.sleep(POLL_S)
