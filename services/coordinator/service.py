"""The coordinator service: scenes come in order, and officials' corrections by gRPC. Revisions go into the journal."""

import math
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, partial

import grpc
import redis
from grpc import ServicerContext

from touchline.errors import InputError
from touchline.services.coordinator import metering, stage
from touchline.services.coordinator.corrections import recording, standing
from touchline.services.coordinator.corrections.revising import Reviser
from touchline.services.coordinator.match import facing
from touchline.services.coordinator.match.judge import Evaluate
from touchline.services.coordinator.offside import picture
from touchline.services.coordinator.record import bearings_in, put_facings
from touchline.services.coordinator.state import CoordinatorState
from touchline.shared.archive.seconds import Second
from touchline.shared.archive.windows import Archive
from touchline.shared.packing import packed, unpacked
from touchline.shared.platform.serving import stills
from touchline.shared.platform.serving.service import Service, Work
from touchline.shared.platform.state.journal import History
from touchline.shared.platform.state.keys import RUN_STEPS
from touchline.shared.platform.state.matches import Change, end
from touchline.shared.platform.state.steps import Step, Turn
from touchline.shared.platform.state.store import Files
from touchline.shared.platform.workers.handlers import Ordered
from touchline.shared.platform.workers.jobs import EXPECTED, Order
from touchline.shared.report.clips import AFTER_S
from touchline.v1 import api_pb2 as api
from touchline.v1.archive_pb2 import Window
from touchline.v1.decision_pb2 import Decision, EvaluateRequest
from touchline.v1.decision_pb2_grpc import DecisionServiceStub
from touchline.v1.pipeline_pb2 import Scene
from touchline.v1.record_pb2 import ApplyCorrectionRequest, ApplyCorrectionResponse, Entry, Record
from touchline.v1.record_pb2_grpc import CorrectionServiceServicer, add_CorrectionServiceServicer_to_server
from touchline.v1.situation_pb2 import Situation

EVALUATE_DEADLINE_S = 5.0
MOST_BLIND_SPANS = 200


@dataclass
class Coordinating(CorrectionServiceServicer):
    service: Service
    evaluate: Evaluate

    def _reviser(self, history: History, entry: Entry, known: Archive | None = None) -> Reviser:
        matches, files = self.service.matches, self.service.matches.files(history.record)

        @cache
        def archive_of(analysis: int) -> Archive:
            if analysis != history.record.analysis:
                return Files.of(matches.store, history.record, analysis).archive
            return known or files.known()

        return Reviser(history, entry, files.setup, archive_of, self.evaluate)

    def ApplyCorrection(self, request: ApplyCorrectionRequest, context: ServicerContext) -> ApplyCorrectionResponse:
        asked = request.check if request.HasField("check") else request.correct
        decision_id = recording.id_for(asked)
        changed = self.service.matches.change(
            asked.match_id, lambda history, entry: recording.record(self._reviser(history, entry), asked, decision_id)
        )
        return ApplyCorrectionResponse(decision=changed.latest[decision_id].decision)

    def step(self, record: Record, turn: Turn) -> Step:
        """A turn with no scene only judges the archive again."""
        files, progress = self.service.matches.files(record), self.service.running.ledger.progress(record)
        if turn.cursor % RUN_STEPS == 0:
            files.archive.begin(files.setup)
        if not turn.payload:
            self._finish(record, turn, progress, [])
            return Step()
        state, scene = unpacked(CoordinatorState, turn.memory), Scene.FromString(turn.payload)
        decisions = stage.step(files.setup, state, scene, files.archive, self.evaluate)
        reached = _reached(progress, scene.window, first=turn.cursor % RUN_STEPS == 0)
        if scene.window.last:
            self._finish(record, turn, reached, decisions)
        elif decisions:
            self._record(turn, lambda history, entry: self._reviser(history, entry).publish(decisions))
        afterwards = partial(self._afterwards, record, scene.window, decisions)
        if scene.window.last:
            afterwards()
        return Step(packed(state), progress=reached.SerializeToString(), once_committed=afterwards)

    def _record(self, turn: Turn, change: Change) -> None:
        """A step that is taken again, after a crash or after Redis was lost, publishes nothing twice."""

        def once(history: History, entry: Entry) -> None:
            record = entry.record
            is_current = record.match.state == api.MATCH_STATE_RUNNING and record.run == turn.cursor // RUN_STEPS
            if is_current and turn.cursor >= record.judged:
                change(history, entry)
                record.judged = turn.cursor + 1

        self.service.matches.change(turn.match_id, once)

    def _finish(self, record: Record, turn: Turn, reached: api.Match, decisions: list[Decision]) -> None:
        files = self.service.matches.files(record)
        answered_late = _merge_late_answers(files)

        def finished(history: History, entry: Entry) -> None:
            teams = standing.stated_teams(self._reviser(history, entry).corrections)
            if record.run or teams or answered_late:
                known = files.archive.with_hindsight(files.setup, teams)
                standing_now, rulings = stage.judge_archive(files.setup, known, self.evaluate)
                known.put_rulings(known.last_index(), rulings)
                self._reviser(history, entry, known).settle(standing_now)
            else:
                self._reviser(history, entry).publish(decisions)
            match = entry.record.match
            match.ClearField("blind")
            match.MergeFrom(api.Match(analysed_s=reached.analysed_s, start_s=reached.start_s, blind=reached.blind))
            match.problems[:] = reached.problems
            end(entry.record, api.MATCH_STATE_FINISHED)

        self._record(turn, finished)

    def _afterwards(self, record: Record, window: Window, decisions: list[Decision]) -> None:
        """Asks for each clip whose last second this window holds."""
        files = self.service.matches.files(record)
        metering.measure(self.service.running.metrics, files.setup, Second.of(window), decisions, record.began_s)
        if window.last:
            with suppress(redis.RedisError):
                self.service.orders.ask(Order("overview", record.match.id), EXPECTED)
        if not files.setup.cameras:
            return
        last_s, fresh = window.span.end_s - AFTER_S, {made.id for made in decisions}
        for made in self.service.matches.history(record.match.id).standing():
            second = math.floor(made.time_s)
            if second == last_s or (second < last_s and made.id in fresh) or (second > last_s and window.last):
                for camera in range(len(files.setup.cameras)):
                    with suppress(redis.RedisError):
                        self.service.orders.ask(Order("clip", record.match.id, f"{camera}_{second}"), EXPECTED)


def _reached(before: api.Match, window: Window, first: bool) -> api.Match:
    reached = api.Match(analysed_s=window.span.end_s, start_s=window.span.start_s if first else before.start_s)
    reached.problems.extend(dict.fromkeys([*before.problems, *window.problems]))
    for gap in (*(span for span in before.blind if span.start_s < window.span.start_s), *window.gaps):
        if reached.blind and gap.start_s <= reached.blind[-1].end_s:
            reached.blind[-1].end_s = max(round(gap.end_s, 3), reached.blind[-1].end_s)
        else:
            reached.blind.add(start_s=round(gap.start_s, 3), end_s=round(gap.end_s, 3))
    del reached.blind[:-MOST_BLIND_SPANS]
    return reached


def _merge_late_answers(files: Files) -> bool:
    """From branches that were down. Doing it again changes nothing."""
    names = [name for name in files.late.names() if name.startswith("answered_")]
    for name in names:
        _, branch, index = name.removesuffix(".pb").split("_")
        if (window := files.archive.window(int(index))) and branch in window.lacked:
            window.lacked.remove(branch)
            scene = Scene(window=window)
            scene.MergeFromString((files.late / name).read() or b"")
            if scene.bearings:
                put_facings(scene.window, facing.fused(files.setup, Second.of(scene.window), bearings_in(scene), {}))
            files.archive.put(scene.window)
    return bool(names)


def start(service: Service) -> Work:
    stub = DecisionServiceStub(service.channel_to("decision"))

    def evaluate(situation: Situation) -> Decision:
        try:
            return stub.Evaluate(EvaluateRequest(situation=situation), timeout=EVALUATE_DEADLINE_S).decision
        except grpc.RpcError as error:
            if error.code() == grpc.StatusCode.INVALID_ARGUMENT:
                raise InputError(error.details()) from error
            raise

    stills.offer(service.server, lambda still: picture.advance(still, evaluate))
    coordinating = Coordinating(service, evaluate)
    add_CorrectionServiceServicer_to_server(coordinating, service.server)
    return service.worker(Ordered(service.name, service.matches, coordinating.step))
