"""The product's own metrics, from each window and its decisions."""

import math
import time

import numpy as np

from touchline.shared.archive.seconds import Second
from touchline.shared.platform.serving.metrics import Metrics
from touchline.v1.decision_pb2 import Decision, Kind, Verdict
from touchline.v1.setup_pb2 import MatchSetup


def measure(metrics: Metrics, setup: MatchSetup, second: Second, decisions: list[Decision], began_s: float) -> None:
    """`began_s` is when a live match's time was 0."""
    metrics.samples.inc(len(second.times_s))
    metrics.ball_seen.inc(int(second.ball.seen.sum()) if second.ball else 0)
    for camera in filter(None, second.cameras_at(setup, second.span.start_s)):
        middle_m = camera.at_height(np.array([[camera.width / 2, 0.6 * camera.height]]))
        metrics.calibration.observe(math.hypot(np.linalg.norm(camera.ground_errors_m(middle_m)), camera.misfit_m))
    for made in decisions:
        metrics.decisions.labels(Kind.Name(made.kind), Verdict.Name(made.verdict)).inc()
        if began_s and made.revision == 1:
            involved_s = began_s + max(made.time_s, made.situation.offside.involvement.time_s)
            metrics.delay.observe(max(time.time() - involved_s, 0))
