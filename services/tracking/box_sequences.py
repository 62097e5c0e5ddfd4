"""Everyone's box and the ball's, at even steps around a window, for recognising a penalty kick."""

import numpy as np

from touchline.services.tracking.ball.contacts import Play
from touchline.services.tracking.camera.views import View
from touchline.services.tracking.people.identity import by_person
from touchline.services.tracking.people.traces import Trace
from touchline.shared.arrays import store
from touchline.shared.football.pitch import from_penalty_mark_m
from touchline.shared.limits import BOX_STEP_S
from touchline.v1.football_pb2 import Pitch, Span
from touchline.v1.pipeline_pb2 import BoxSequences

BEFORE_S = 1.7
AFTER_S = 0.6
KICKER_WITHIN_M = 3.0


def sequences_of(view: View, play: Play, traces: list[Trace], span: Span, pitch: Pitch) -> BoxSequences | None:
    """None when the pitch is known and nobody is at a penalty mark."""
    people = by_person([trace for trace in traces if trace.camera == view.index])
    kickers = [
        str(person)
        for person, own in people.items()
        if any(
            trace.placed is None or from_penalty_mark_m(pitch, trace.placed.points_m).min() < KICKER_WITHIN_M
            for trace in own
        )
    ]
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
        ball[covered] = np.column_stack(
            [np.interp(times_s[covered], chain.times_s, edge) for edge in chain.boxes.T[:4]]
        )
    sequences = BoxSequences(camera=view.index, start_s=times_s[0], tracks=map(str, people), kickers=kickers)
    store(sequences.people_px, edges)
    store(sequences.ball_px, ball)
    return sequences
