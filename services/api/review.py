"""The review service on gRPC."""

import hashlib
import math
import re
from collections.abc import Iterator
from dataclasses import dataclass

from grpc import ServicerContext

from touchline.errors import NotFoundError, NotReadyError
from touchline.services.api.backend import Backend, check_request_id, page_size
from touchline.services.api.downloads import Downloads, frame_at
from touchline.shared.feeds.windows import LATEST_TIME_S
from touchline.shared.platform.checks import require
from touchline.shared.platform.serving.access import CALLER
from touchline.shared.platform.state import artefacts
from touchline.shared.platform.state.journal import History
from touchline.shared.platform.workers.jobs import Order
from touchline.shared.report import exports
from touchline.shared.report.audit.calls import read_calls
from touchline.shared.report.audit.findings import findings
from touchline.shared.report.clips import AFTER_S, BEFORE_S
from touchline.shared.report.summaries import summary_of
from touchline.v1 import review_pb2 as review
from touchline.v1.api_pb2 import MATCH_STATE_RUNNING
from touchline.v1.decision_pb2 import Decision
from touchline.v1.record_pb2 import ApplyCorrectionRequest
from touchline.v1.record_pb2_grpc import CorrectionServiceStub
from touchline.v1.review_pb2_grpc import ReviewServiceServicer

PAGE = 200
LARGEST_PAGE_BYTES = 3_000_000
CHUNK_BYTES = 1 << 20
LONGEST_AUTHOR = 100
CORRECTION_DEADLINE_S = 25.0


@dataclass
class ReviewServicer(ReviewServiceServicer):
    backend: Backend
    coordinator: CorrectionServiceStub

    def _history(self, match_id: str) -> History:
        return self.backend.matches.history(self.backend.record(match_id).match.id)

    def _revisions(self, match_id: str, decision_id: str) -> dict[int, Decision]:
        """By cursor."""
        numbered = enumerate(self._history(match_id).revisions, 1)
        if not (revisions := {cursor: made for cursor, made in numbered if made.id == decision_id}):
            raise NotFoundError(f"The match has no decision {decision_id[:40]!r}.")
        return revisions

    def ListDecisions(
        self, request: review.ListDecisionsRequest, context: ServicerContext
    ) -> review.ListDecisionsResponse:
        history, size = self._history(request.match_id), page_size(request.page_size, PAGE)
        token = re.fullmatch(r"(-?\d{1,10}(?:\.\d+)?(?:e-\d+)?) (.+)|", request.page_token)
        require(token, "page_token", "is not from this list")
        after = (float(token[1]), token[2]) if token and token[1] else (-math.inf, "")
        rest = [made for made in history.standing() if (made.time_s, made.id) > after]
        page, size_bytes = review.ListDecisionsResponse(cursor=len(history.revisions)), 0
        for made in rest[:size]:
            if (size_bytes := size_bytes + made.ByteSize()) > LARGEST_PAGE_BYTES and page.decisions:
                break
            page.decisions.append(made)
        if len(page.decisions) < len(rest):
            page.next_page_token = f"{page.decisions[-1].time_s!r} {page.decisions[-1].id}"
        return page

    def GetDecision(self, request: review.GetDecisionRequest, context: ServicerContext) -> review.GetDecisionResponse:
        return review.GetDecisionResponse(revisions=self._revisions(request.match_id, request.decision_id).values())

    def _applied(self, asked: ApplyCorrectionRequest) -> Decision:
        request, name = asked.check if asked.HasField("check") else asked.correct, CALLER.get().name
        given = " ".join(request.author.split())
        require(given or name, "author", "is missing")
        require(len(given) <= LONGEST_AUTHOR, "author", f"is over {LONGEST_AUTHOR} characters")
        check_request_id(request.request_id)
        self.backend.analysed(request.match_id)
        request.author = f"{given} ({name})" if given and name and given != name else given or name
        return self.coordinator.ApplyCorrection(asked, timeout=CORRECTION_DEADLINE_S).decision

    def CorrectDecision(
        self, request: review.CorrectDecisionRequest, context: ServicerContext
    ) -> review.CorrectDecisionResponse:
        return review.CorrectDecisionResponse(decision=self._applied(ApplyCorrectionRequest(correct=request)))

    def RequestCheck(
        self, request: review.RequestCheckRequest, context: ServicerContext
    ) -> review.RequestCheckResponse:
        return review.RequestCheckResponse(decision=self._applied(ApplyCorrectionRequest(check=request)))

    def GetEvidence(self, request: review.GetEvidenceRequest, context: ServicerContext) -> review.GetEvidenceResponse:
        require(abs(request.time_s) <= LATEST_TIME_S, "time_s", "is not a time in the match")
        (match, files), second = self.backend.analysed(request.match_id), math.floor(request.time_s)
        windows = list(filter(None, map(files.known().window, range(second - BEFORE_S, second + AFTER_S))))
        if not windows:
            raise NotFoundError(f"Nothing has been analysed near {request.time_s:g} s.")
        clips = [
            Downloads(self.backend, match, files).clip(camera, second) for camera in range(len(files.setup.cameras))
        ]
        return review.GetEvidenceResponse(setup=files.setup, windows=() if request.clips_only else windows, clips=clips)

    def GetOverview(self, request: review.GetOverviewRequest, context: ServicerContext) -> review.GetOverviewResponse:
        return summary_of(self.backend.analysed(request.match_id)[1], self._history(request.match_id))

    def GetFrame(self, request: review.GetFrameRequest, context: ServicerContext) -> review.GetFrameResponse:
        return frame_at(
            self.backend.matches.files(self.backend.record(request.match_id)), request.camera, request.time_s
        )

    def _downloads(self, match_id: str) -> Downloads:
        return Downloads(self.backend, *self.backend.analysed(match_id))

    def GetIncident(self, request: review.GetIncidentRequest, context: ServicerContext) -> review.GetIncidentResponse:
        downloads, cursor = (
            self._downloads(request.match_id),
            max(self._revisions(request.match_id, request.decision_id)),
        )
        clip = downloads.awaited("incident", f"incident{cursor}.mp4") if downloads.files.setup.cameras else None
        return review.GetIncidentResponse(picture=downloads.awaited("incident", f"incident{cursor}.jpg"), clip=clip)

    def GetAudit(self, request: review.GetAuditRequest, context: ServicerContext) -> review.GetAuditResponse:
        downloads, history = self._downloads(request.match_id), self._history(request.match_id)
        if downloads.match.state == MATCH_STATE_RUNNING:
            raise NotReadyError("The calls can be checked once the match has been analysed to its end.")
        files, name = downloads.files, f"audit{downloads.stage}_{hashlib.sha256(request.calls).hexdigest()[:16]}"
        if (content := (kept := files.evidence / f"findings_{name}.pb").read()) is None:
            summary = summary_of(files, history)
            calls = read_calls(request.calls, "calls.csv", files.setup, summary, downloads.match.analysed_s)
            found = findings(calls, history.standing(), summary.passes, files.known())
            kept.write(content := review.GetAuditResponse(findings=found).SerializeToString())
        answer = review.GetAuditResponse.FromString(content)
        answer.file.CopyFrom(downloads.awaited("audit", f"{name}.zip"))
        return answer

    def GetExport(self, request: review.GetExportRequest, context: ServicerContext) -> review.GetExportResponse:
        downloads, form = self._downloads(request.match_id), request.format.lower()
        exports.check_format(form, bool(downloads.files.setup.cameras))
        ending = f"_{form}.{exports.SUFFIXES[form]}"
        name = downloads.checked(request.name or f"export{downloads.stage}{ending}", artefacts.EXPORT)
        require(name.endswith(ending), "name", "is of another format")
        return review.GetExportResponse(file=downloads.awaited("export", name))

    def GetReport(self, request: review.GetReportRequest, context: ServicerContext) -> review.GetReportResponse:
        downloads = self._downloads(request.match_id)
        name = downloads.checked(request.name or f"report{downloads.stage}.zip", artefacts.REPORT)
        return review.GetReportResponse(file=downloads.awaited("report", name))

    def CancelReport(
        self, request: review.CancelReportRequest, context: ServicerContext
    ) -> review.CancelReportResponse:
        downloads = self._downloads(request.match_id)
        self.backend.orders.cancel(
            Order("report", downloads.match.id, downloads.checked(request.name, artefacts.REPORT))
        )
        return review.CancelReportResponse()

    def DownloadFile(
        self, request: review.DownloadFileRequest, context: ServicerContext
    ) -> Iterator[review.DownloadFileResponse]:
        folder = self.backend.matches.files(self.backend.record(request.match_id)).evidence
        require(request.offset_bytes >= 0, "offset_bytes", "is negative")
        if not (any(kind.fullmatch(request.name) for kind in artefacts.DOWNLOADS) and (folder / request.name).exists()):
            raise NotFoundError(f"The match has no file {request.name[:40]!r}.")
        with (folder / request.name).open() as file:
            file.seek(min(request.offset_bytes, file.seek(0, 2)))
            while chunk := file.read(CHUNK_BYTES):
                yield review.DownloadFileResponse(chunk=chunk)
