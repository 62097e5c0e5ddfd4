"""The match service on gRPC."""

import hashlib
import secrets
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from grpc import ServicerContext

from touchline.errors import ForbiddenError, LimitError, NotFoundError, NotReadyError
from touchline.services.api import frames, listing
from touchline.services.api.backend import Backend, check_request_id, is_id
from touchline.services.api.inputs import Inputs, check_size
from touchline.services.api.watching import Watches
from touchline.shared.feeds.providers import STREAM
from touchline.shared.football.setups import completed, input_names, measured_with
from touchline.shared.geometry.calibration.clicks import fit_clicks
from touchline.shared.platform.cameras.allowed_hosts import AllowedHosts
from touchline.shared.platform.checks import require
from touchline.shared.platform.serving.access import CALLER
from touchline.shared.platform.settings import BRANCHES
from touchline.shared.platform.state.journal import History
from touchline.shared.platform.state.matches import start_again
from touchline.shared.platform.state.store import setup_of
from touchline.shared.platform.webhooks import check_webhook
from touchline.v1 import api_pb2 as api
from touchline.v1.api_pb2_grpc import MatchServiceServicer
from touchline.v1.record_pb2 import Entry, Record
from touchline.v1.setup_pb2 import MatchSetup

MOST_LABELS = 20
LONGEST_LABEL = 200


@dataclass
class MatchServicer(MatchServiceServicer):
    backend: Backend
    inputs: Inputs
    watches: Watches
    webhook_hosts: AllowedHosts
    most_matches: int

    def CreateMatch(self, request: api.CreateMatchRequest, context: ServicerContext) -> api.CreateMatchResponse:
        record = self._new_record(request)
        if not (match_id := self.backend.ledger.reserve(record, self.most_matches)):
            raise LimitError(f"{self.most_matches} matches are unfinished, which is the limit. Cancel or delete one.")
        record.match.id = match_id
        made = self.backend.matches.create(record)
        require(made.asked == record.asked, "request_id", "was used before with another set-up")
        return api.CreateMatchResponse(match=self.backend.shown(made))

    def _new_record(self, request: api.CreateMatchRequest) -> Record:
        check_request_id(request.request_id)
        require(len(request.external_id) <= LONGEST_LABEL, "external_id", f"is over {LONGEST_LABEL} characters")
        require(len(request.labels) <= MOST_LABELS, "labels", f"has more than {MOST_LABELS} items")
        texts = [*request.labels, *request.labels.values()]
        require(
            max(map(len, texts), default=0) <= LONGEST_LABEL, "labels", f"has over {LONGEST_LABEL} characters in one"
        )
        setup, new_id = completed(request.setup), secrets.token_hex(8)
        match = api.Match(id=new_id, setup=setup, external_id=request.external_id, labels=request.labels)
        match.group, match.live = CALLER.get().group, setup.feed.provider == STREAM
        record = Record(match=match, request_id=request.request_id or new_id)
        record.asked = hashlib.sha256(setup.SerializeToString(deterministic=True)).hexdigest()
        if request.HasField("webhook"):
            check_webhook(request.webhook, self.webhook_hosts)
            record.webhook.CopyFrom(request.webhook)
        return record

    def UpdateSetup(self, request: api.UpdateSetupRequest, context: ServicerContext) -> api.UpdateSetupResponse:
        setup = completed(request.setup)

        def updated(history: History, entry: Entry) -> None:
            before, record = setup_of(history.record), entry.record
            _check_same_inputs(setup, record)
            record.match.setup.CopyFrom(setup)
            _check_clicks(setup_of(record), before)
            if record.match.state == api.MATCH_STATE_CREATED or setup_of(record) == before:
                return
            stopped_early = record.match.state in (api.MATCH_STATE_FAILED, api.MATCH_STATE_CANCELLED)
            analyse = bool(measured_with(before, setup_of(record))) or stopped_early
            self._check_can_start_again(history.record, analyse)
            start_again(record, analyse)

        changed = self.backend.matches.change(self.backend.record(request.match_id).match.id, updated)
        return api.UpdateSetupResponse(match=self.backend.shown(changed.record))

    def _check_can_start_again(self, record: Record, analyse: bool) -> None:
        match = record.match
        if match.live and match.state != api.MATCH_STATE_FINISHED and record.run == 0:
            raise NotReadyError("A live match's set-up can be changed once it has been ended, and has finished.")
        if match.live and analyse and self.backend.matches.files(record).piece(0) is None:
            raise NotReadyError("This live match's input was not kept, so it cannot be analysed again.")
        _check_has_inputs(record)

    def UploadFile(
        self, request_iterator: Iterator[api.UploadFileRequest], context: ServicerContext
    ) -> api.UploadFileResponse:
        return api.UploadFileResponse(match=self.inputs.upload(request_iterator))

    def AttachCamera(self, request: api.AttachCameraRequest, context: ServicerContext) -> api.AttachCameraResponse:
        return api.AttachCameraResponse(match=self.inputs.attach(request))

    def StartMatch(self, request: api.StartMatchRequest, context: ServicerContext) -> api.StartMatchResponse:
        def started(history: History, entry: Entry) -> None:
            if entry.record.match.state == api.MATCH_STATE_CREATED:
                _check_has_inputs(entry.record)
                _check_clicks(setup_of(entry.record), None)
                entry.record.match.state = api.MATCH_STATE_RUNNING

        changed = self.backend.matches.change(self.backend.record(request.match_id).match.id, started)
        return api.StartMatchResponse(match=self.backend.shown(changed.record))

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
        changed = self.backend.matches.change(match.id, lambda _, entry: entry.record.MergeFrom(Record(ending=True)))
        return api.EndMatchResponse(match=self.backend.shown(changed.record))

    def CancelMatch(self, request: api.CancelMatchRequest, context: ServicerContext) -> api.CancelMatchResponse:
        self.backend.matches.stop(self.backend.record(request.match_id).match.id, api.MATCH_STATE_CANCELLED)
        return api.CancelMatchResponse(match=self.backend.match(request.match_id))

    def DeleteMatch(self, request: api.DeleteMatchRequest, context: ServicerContext) -> api.DeleteMatchResponse:
        require(is_id(request.match_id), "match_id", "is not a match's id")
        with suppress(NotFoundError):
            self.backend.matches.delete(self.backend.record(request.match_id).match.id)
        return api.DeleteMatchResponse()

    def GetMatch(self, request: api.GetMatchRequest, context: ServicerContext) -> api.GetMatchResponse:
        return api.GetMatchResponse(match=self.backend.match(request.match_id))

    def ListMatches(self, request: api.ListMatchesRequest, context: ServicerContext) -> api.ListMatchesResponse:
        return listing.page(self.backend, request)

    def WatchDecisions(
        self, request: api.WatchDecisionsRequest, context: ServicerContext
    ) -> Iterator[api.WatchDecisionsResponse]:
        return self.watches.watch(request, context.is_active)

    def WatchMatches(
        self, request: api.WatchMatchesRequest, context: ServicerContext
    ) -> Iterator[api.WatchMatchesResponse]:
        return self.watches.watch_all(request, context.is_active)

    def SwitchBranch(self, request: api.SwitchBranchRequest, context: ServicerContext) -> api.SwitchBranchResponse:
        if CALLER.get().group:
            raise ForbiddenError("A branch serves every group, so only a token with no group may switch it.")
        require(request.branch in BRANCHES, "branch", f"must be one of {', '.join(BRANCHES)}")
        self.backend.ledger.switch(request.branch, request.on)
        return api.SwitchBranchResponse(off=self.backend.ledger.branches_off())


def _check_same_inputs(setup: MatchSetup, record: Record) -> None:
    given = record.match.setup
    require(len(setup.cameras) == len(given.cameras), "setup.cameras", "must stay as many")
    require(len(setup.parts) == len(given.parts), "setup.parts", "must stay as many")
    require(len(setup.feed.files) == len(given.feed.files), "setup.feed.files", "must stay as many")
    for index, camera in enumerate(setup.cameras):
        if index in record.sources:
            check_size(camera, record.sources[index].seen, f"setup.cameras.{index}")
        moved = record.match.live and record.began_s and camera.offset_s != given.cameras[index].offset_s
        require(not moved, f"setup.cameras.{index}.offset_s", "cannot change once a live camera has been read")


def _check_has_inputs(record: Record) -> None:
    setup = record.match.setup
    for index in (index for index in range(len(input_names(setup))) if index not in record.sources):
        if setup.cameras and not setup.parts:
            raise NotReadyError(f"Camera {index} has no upload or live source.")
        raise NotReadyError(f"File {index} has not been uploaded.")
    if record.match.live and any(camera.clicked for camera in setup.cameras):
        raise NotReadyError("A live camera takes a fixed calibration, and no clicked frames.")
    if record.match.live and any(source.path for source in record.sources.values()):
        raise NotReadyError("A match's cameras must all be live, or all be recordings.")


def _check_clicks(setup: MatchSetup, before: MatchSetup | None) -> None:
    """They can be checked once the picture's size is known."""
    for index, camera in enumerate(setup.cameras):
        for number, frame in enumerate(camera.clicked if camera.width else ()):
            if before is None or frame not in before.cameras[index].clicked or setup.pitch != before.pitch:
                fit_clicks(frame, camera, setup.pitch, f"setup.cameras.{index}.clicked.{number}")
