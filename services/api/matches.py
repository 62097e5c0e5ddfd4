"""The match service on gRPC."""

import re
import secrets
from collections.abc import Iterator
from dataclasses import dataclass

from grpc import ServicerContext

from touchline.services.api import checks, frames
from touchline.services.api.backend import Backend, check_request_id, is_id, page_size
from touchline.services.api.inputs import Inputs
from touchline.services.api.watching import Watches
from touchline.shared.errors import ConflictError, LimitError, NotReadyError
from touchline.shared.feeds.providers import STREAM
from touchline.shared.platform.checks import require
from touchline.shared.platform.settings import BRANCHES
from touchline.shared.platform.state.ledger import digest
from touchline.v1 import api_pb2 as api
from touchline.v1.api_pb2_grpc import MatchServiceServicer

PAGE = 100


@dataclass
class MatchServicer(MatchServiceServicer):
    backend: Backend
    inputs: Inputs
    watches: Watches
    most_matches: int

    def CreateMatch(self, request: api.CreateMatchRequest, context: ServicerContext) -> api.CreateMatchResponse:
        check_request_id(request.request_id)
        setup, new_id, ledger = checks.completed(request.setup), secrets.token_hex(8), self.backend.ledger
        if not (match_id := ledger.create(new_id, setup, request.request_id or new_id, self.most_matches)):
            raise LimitError(f"{self.most_matches} matches are unfinished, which is the limit. Cancel or delete one.")
        require(
            ledger.fields(match_id, "asked") == [digest(setup)], "request_id", "was used before with another set-up"
        )
        return api.CreateMatchResponse(match=self.backend.match(match_id))

    def UpdateSetup(self, request: api.UpdateSetupRequest, context: ServicerContext) -> api.UpdateSetupResponse:
        match, setup = self.backend.unstarted(request.match_id), checks.completed(request.setup)
        require(len(setup.cameras) == len(match.setup.cameras), "setup.cameras", "must stay as many")
        require(len(setup.feed.files) == len(match.setup.feed.files), "setup.feed.files", "must stay as many")
        for index in match.inputs if setup.cameras else ():
            checks.check_size(setup.cameras[index], match.setup.cameras[index], f"setup.cameras.{index}")
        if not self.backend.ledger.set_setup(match.id, setup):
            self.backend.unstarted(match.id)
        return api.UpdateSetupResponse(match=self.backend.match(match.id))

    def UploadFile(
        self, request_iterator: Iterator[api.UploadFileRequest], context: ServicerContext
    ) -> api.UploadFileResponse:
        return api.UploadFileResponse(match=self.inputs.upload(request_iterator))

    def AttachCamera(self, request: api.AttachCameraRequest, context: ServicerContext) -> api.AttachCameraResponse:
        return api.AttachCameraResponse(match=self.inputs.attach(request))

    def StartMatch(self, request: api.StartMatchRequest, context: ServicerContext) -> api.StartMatchResponse:
        ledger = self.backend.ledger
        (edits,) = ledger.counters(self.backend.match(request.match_id).id, "edits")
        match = self.backend.match(request.match_id)
        if match.state == api.MATCH_STATE_CREATED:
            setup, sources = (
                match.setup,
                ledger.sources(match.id, len(match.setup.cameras) or len(match.setup.feed.files)),
            )
            if None in sources:
                lacking = (
                    "Camera {} has no upload or live source." if setup.cameras else "File {} has not been uploaded."
                )
                raise NotReadyError(lacking.format(sources.index(None)))
            if match.live and any(source and source.path for source in sources):
                raise NotReadyError("A match's cameras must all be live, or all be recordings.")
            if match.live:
                self.backend.store.archive(match.id).begin(setup)
            if not ledger.start(match.id, edits, setup, not match.live, len(setup.cameras) * match.live):
                raise ConflictError("The match was changed while it was being started. Look at it, and start it again.")
        return api.StartMatchResponse(match=self.backend.match(match.id))

    def StreamFrames(
        self, request_iterator: Iterator[api.StreamFramesRequest], context: ServicerContext
    ) -> Iterator[api.StreamFramesResponse]:
        return frames.receive(self.backend, request_iterator, context.is_active)

    def EndMatch(self, request: api.EndMatchRequest, context: ServicerContext) -> api.EndMatchResponse:
        match = self.backend.match(request.match_id)
        if match.state == api.MATCH_STATE_CREATED or not match.live:
            raise NotReadyError("Only a live match that has started can be ended. CancelMatch stops any other.")
        if match.setup.feed.provider == STREAM:
            frames.end(self.backend, match.id)
        self.backend.ledger.mark(match.id, "ending", 1)
        return api.EndMatchResponse(match=self.backend.match(match.id))

    def CancelMatch(self, request: api.CancelMatchRequest, context: ServicerContext) -> api.CancelMatchResponse:
        self.backend.ledger.cancel(self.backend.match(request.match_id).id)
        return api.CancelMatchResponse(match=self.backend.match(request.match_id))

    def DeleteMatch(self, request: api.DeleteMatchRequest, context: ServicerContext) -> api.DeleteMatchResponse:
        require(is_id(request.match_id), "match_id", "is not a match's id")
        self.backend.ledger.delete(request.match_id)
        return api.DeleteMatchResponse()

    def GetMatch(self, request: api.GetMatchRequest, context: ServicerContext) -> api.GetMatchResponse:
        return api.GetMatchResponse(match=self.backend.match(request.match_id))

    def ListMatches(self, request: api.ListMatchesRequest, context: ServicerContext) -> api.ListMatchesResponse:
        size, ledger = page_size(request.page_size, PAGE), self.backend.ledger
        require(re.fullmatch(r"(\d{1,12}\.\d{1,20})?", request.page_token), "page_token", "is not from this list")
        found = ledger.newest(float(request.page_token or "inf"), size + 1)
        matches = [match for match_id, _ in found[:size] if (match := ledger.match(match_id))]
        return api.ListMatchesResponse(
            matches=matches, next_page_token=repr(found[size - 1][1]) if len(found) > size else ""
        )

    def WatchDecisions(
        self, request: api.WatchDecisionsRequest, context: ServicerContext
    ) -> Iterator[api.WatchDecisionsResponse]:
        return self.watches.watch(request, context.is_active)

    def SwitchBranch(self, request: api.SwitchBranchRequest, context: ServicerContext) -> api.SwitchBranchResponse:
        require(request.branch in BRANCHES, "branch", f"must be one of {', '.join(BRANCHES)}")
        self.backend.ledger.switch(request.branch, request.on)
        return api.SwitchBranchResponse(off=self.backend.ledger.branches_off())
