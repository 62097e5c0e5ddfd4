"""One step of the coordinator as a service: its decisions, the clips that they need, and the product's metrics."""

import math
import time
from dataclasses import dataclass

import numpy as np

from touchline.services.coordinator import stage as coordinator
from touchline.services.coordinator.corrections.revising import Reviser
from touchline.services.coordinator.match.judge import Evaluate
from touchline.shared.archive.replay import camera_at
from touchline.shared.platform.state import outbox
from touchline.shared.platform.state.decision_log import DecisionLog
from touchline.shared.platform.state.steps import Step
from touchline.shared.platform.state.store import Store
from touchline.shared.platform.workers.worker import Running
from touchline.v1.archive_pb2 import Window
from touchline.v1.decision_pb2 import Decision, Kind, Verdict
from touchline.v1.pipeline_pb2 import CoordinatorState, Scene
from touchline.v1.setup_pb2 import MatchSetup


@dataclass(frozen=True)
class Coordinating:
    running: Running
    store: Store
    log: DecisionLog
    evaluate: Evaluate

    def step(self, match_id: str, memory: bytes, payload: bytes) -> Step:
        (setup, archive), state, scene = (
            self.store.opened(match_id),
            CoordinatorState.FromString(memory),
            Scene.FromString(payload),
        )
        decisions, batch, window = coordinator.step(setup, state, scene, archive, self.evaluate), None, scene.window
        if not memory:
            self.running.ledger.mark(match_id, "start_s", window.span.start_s, "HSETNX")
        if decisions:
            batch = self.log.batch(match_id)
            Reviser(self.log, match_id, setup, archive, self.evaluate, batch).publish(decisions)
        clips = {f"{camera}_{math.floor(made.time_s)}" for made in decisions for camera in range(len(setup.cameras))}
        return Step(
            state.SerializeToString(),
            decisions=batch,
            analysed_s=window.span.end_s,
            blind=window.gaps,
            jobs=[outbox.member(match_id, "clip", detail) for detail in sorted(clips)],
            finished=window.last,
            once_committed=lambda: self._measure(match_id, setup, window, decisions),
        )

    def _measure(self, match_id: str, setup: MatchSetup, window: Window, decisions: list[Decision]) -> None:
        metrics = self.running.metrics
        metrics.samples.inc(len(window.times_s))
        metrics.ball_seen.inc(sum(window.ball.seen))
        for index in range(len(setup.cameras)):
            if camera := camera_at(setup, window, index, window.span.start_s):
                middle_m = camera.at_height(np.array([[camera.width / 2, 0.6 * camera.height]]))
                metrics.calibration.observe(
                    math.hypot(np.linalg.norm(camera.ground_errors_m(middle_m)), camera.misfit_m)
                )
        (began_s,) = self.running.ledger.fields(match_id, "began_s") if decisions else [""]
        for made in decisions:
            metrics.decisions.labels(Kind.Name(made.kind), Verdict.Name(made.verdict)).inc()
            if began_s and made.revision == 1:
                involved_s = float(began_s) + max(made.time_s, made.situation.offside.involvement.time_s)
                metrics.delay.observe(max(time.time() - involved_s, 0))
