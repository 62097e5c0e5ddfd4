"""The review service on gRPC."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass

from grpc import ServicerContext

from touchline.services.api import corrections
from touchline.services.api.backend import Backend, page_size
from touchline.shared.errors import NotFoundError
from touchline.shared.feeds.windows import LATEST_TIME_S
from touchline.shared.platform.checks import require
from touchline.shared.platform.serving.access import Tokens
from touchline.shared.platform.serving.calls import caller_of
from touchline.shared.platform.state import artefacts
from touchline.shared.platform.state.outbox import Outbox
from touchline.shared.report.clips import AFTER_S, BEFORE_S
from touchline.v1 import review_pb2 as review
from touchline.v1.api_pb2 import MATCH_STATE_RUNNING, Match
from touchline.v1.review_pb2_grpc import ReviewServiceServicer

PAGE = 200
LARGEST_PAGE_BYTES = 3_000_000
CHUNK_BYTES = 1 << 20
LONGEST_AUTHOR = 100
_REPORT = re.compile(r"report((\d{1,9})_(-?\d{1,10}))\.zip", re.ASCII)
_CLIP = re.compile(r"clip\d_-?\d{1,10}\.mp4", re.ASCII)


@dataclass
class ReviewServicer(ReviewServiceServicer):
    backend: Backend
    tokens: Tokens

    def ListDecisions(
        self, request: review.ListDecisionsRequest, context: ServicerContext
    ) -> review.ListDecisionsResponse:
        match, size, log = self.backend.match(request.match_id), page_size(request.page_size, PAGE), self.backend.log
        token = re.fullmatch(r"(-?\d{1,10}(?:\.\d+)?(?:e-\d+)?) (.+)|", request.page_token)
        require(token, "page_token", "is not from this list")
        after = (float(token[1]), token[2]) if token and token[1] else (-math.inf, "")
        rest = [(time_s, name) for name, time_s in log.in_order(match.id, after[0]) if (time_s, name) > after]
        page, latest, size_bytes = (
            review.ListDecisionsResponse(cursor=match.cursor),
            log.latest(match.id, [name for _, name in rest[:size]]),
            0,
        )
        for made in latest.values():
            if (size_bytes := size_bytes + made.ByteSize()) > LARGEST_PAGE_BYTES and page.decisions:
                break
            page.decisions.append(made)
        if 0 < len(page.decisions) < len(rest):
            page.next_page_token = "{!r} {}".format(*rest[len(page.decisions) - 1])
        return page

    def GetDecision(self, request: review.GetDecisionRequest, context: ServicerContext) -> review.GetDecisionResponse:
        return review.GetDecisionResponse(
            revisions=corrections.history(self.backend, self.backend.match(request.match_id).id, request.decision_id)
        )

    def _author(self, given: str, context: ServicerContext) -> str:
        caller, given = caller_of(self.tokens, context.invocation_metadata()), " ".join(given.split())
        name = caller.name if caller else ""
        require(given or name, "author", "is missing")
        require(len(given) <= LONGEST_AUTHOR, "author", f"is over {LONGEST_AUTHOR} characters")
        return f"{given} ({name})" if given and name and given != name else given or name

    def CorrectDecision(
        self, request: review.CorrectDecisionRequest, context: ServicerContext
    ) -> review.CorrectDecisionResponse:
        return review.CorrectDecisionResponse(
            decision=corrections.correct(self.backend, request, self._author(request.author, context))
        )

    def RequestCheck(
        self, request: review.RequestCheckRequest, context: ServicerContext
    ) -> review.RequestCheckResponse:
        return review.RequestCheckResponse(
            decision=corrections.check(self.backend, request, self._author(request.author, context))
        )

    def GetEvidence(self, request: review.GetEvidenceRequest, context: ServicerContext) -> review.GetEvidenceResponse:
        require(abs(request.time_s) <= LATEST_TIME_S, "time_s", "is not a time in the match")
        match, second = self.backend.analysed(request.match_id), math.floor(request.time_s)
        setup, archive = self.backend.store.opened(match.id)
        windows = [window for index in range(second - BEFORE_S, second + AFTER_S) if (window := archive.window(index))]
        if not windows:
            raise NotFoundError(f"Nothing has been analysed near {request.time_s:g} s.")
        clips = [self._clip(match.id, camera, second) for camera in range(len(setup.cameras))]
        return review.GetEvidenceResponse(setup=setup, windows=() if request.clips_only else windows, clips=clips)

    def _clip(self, match_id: str, camera: int, second: int) -> review.Clip:
        detail = f"{camera}_{second}"
        name, listed = f"clip{detail}.mp4", (artefacts.folder(self.backend.store, match_id) / f"clip{detail}.pb").read()
        clip = review.Clip.FromString(listed or b"")
        clip.camera = camera
        if listed is None:
            clip.file.CopyFrom(artefacts.awaited(self.backend.ledger, match_id, "clip", detail, name))
        elif clip.frames:
            clip.file.CopyFrom(review.Artefact(name=name, ready=True, progress=1))
        else:
            clip.file.problem = "This camera has no picture at this time."
        return clip

    @staticmethod
    def _report_detail(match: Match, name: str) -> str:
        parts = _REPORT.fullmatch(name)
        require(
            parts and int(parts[2]) <= match.cursor and int(parts[3]) <= _report_second(match),
            "name",
            "is not one of this match's reports",
        )
        return parts[1] if parts else ""

    def GetReport(self, request: review.GetReportRequest, context: ServicerContext) -> review.GetReportResponse:
        match = self.backend.analysed(request.match_id)
        name = request.name or f"report{match.cursor}_{_report_second(match)}.zip"
        detail = self._report_detail(match, name)
        if (artefacts.folder(self.backend.store, match.id) / name).exists():
            return review.GetReportResponse(file=review.Artefact(name=name, ready=True, progress=1))
        return review.GetReportResponse(file=artefacts.awaited(self.backend.ledger, match.id, "report", detail, name))

    def CancelReport(
        self, request: review.CancelReportRequest, context: ServicerContext
    ) -> review.CancelReportResponse:
        match = self.backend.match(request.match_id)
        Outbox(self.backend.ledger.client).drop(match.id, "report", self._report_detail(match, request.name))
        return review.CancelReportResponse()

    def DownloadFile(
        self, request: review.DownloadFileRequest, context: ServicerContext
    ) -> Iterator[review.DownloadFileResponse]:
        folder = artefacts.folder(self.backend.store, self.backend.match(request.match_id).id)
        require(request.offset_bytes >= 0, "offset_bytes", "is negative")
        if (
            not (_REPORT.fullmatch(request.name) or _CLIP.fullmatch(request.name))
            or not (folder / request.name).exists()
        ):
            raise NotFoundError(f"The match has no file {request.name[:40]!r}.")
        with (folder / request.name).open() as file:
            file.seek(min(request.offset_bytes, file.seek(0, 2)))
            while chunk := file.read(CHUNK_BYTES):
                yield review.DownloadFileResponse(chunk=chunk)


def _report_second(match: Match) -> int:
    """One more once it has ended, since a report made before then lacks the last clips."""
    return math.floor(match.analysed_s) + (match.state != MATCH_STATE_RUNNING)
