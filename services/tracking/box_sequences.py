"""Everyone's box and the ball's, at even steps around a window, for recognising a penalty kick."""

import numpy as np

from touchline.services.tracking.ball.contacts import Play
from touchline.services.tracking.camera.views import View
from touchline.services.tracking.findings import BoxSequences
from touchline.services.tracking.people.identity import by_person
from touchline.services.tracking.people.traces import Trace
from touchline.shared.archive.seconds import Span
from touchline.shared.football.pitch import from_penalty_mark_m
from touchline.shared.limits import BOX_STEP_S
from touchline.v1.setup_pb2 import MatchSetup

BEFORE_S = 1.7
AFTER_S = 0.6
KICKER_WITHIN_M = 3.0
TALLEST_SHARE = 0.75
"""Of the picture. A closer shot than this has no room for a run-up and a keeper."""


def _may_be_kicker(trace: Trace, setup: MatchSetup) -> bool:
    if trace.placed is not None:
        return bool(from_penalty_mark_m(setup.pitch, trace.placed.points_m).min() < KICKER_WITHIN_M)
    return trace.height_px < TALLEST_SHARE * setup.cameras[trace.camera].height


def sequences_of(view: View, play: Play, traces: list[Trace], span: Span, setup: MatchSetup) -> BoxSequences | None:
    """None when nobody could be taking one."""
    people = by_person(traces)
    kickers = [str(person) for person, own in people.items() if any(_may_be_kicker(trace, setup) for trace in own)]
    if not kickers:
        return None
    times_s = np.arange(span.start_s - BEFORE_S, span.end_s + AFTER_S, BOX_STEP_S)
    filmed = (times_s >= view.times_s[0] - 0.02) & (times_s <= view.times_s[-1] + 0.02)
    edges, ball = np.full((len(people), len(times_s), 4), np.nan), np.full((len(times_s), 4), np.nan)
    for row, own in zip(edges, people.values(), strict=True):
        for trace in own:
            covered = trace.covers(times_s + 0.02) & filmed
            row[covered] = trace.boxes_at(times_s[covered])
    for chain in (piece.chain for piece in play.pieces):
        covered = (times_s >= chain.times_s[0] - 0.02) & (times_s <= chain.times_s[-1] + 0.02)
        ball[covered] = np.column_stack([np.interp(times_s[covered], chain.times_s, edge) for edge in chain.edges.T])
    return BoxSequences(view.index, times_s[0], list(map(str, people)), kickers, edges, ball)
