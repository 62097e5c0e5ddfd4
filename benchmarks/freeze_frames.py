"""Agreement with the officials on World Cup freeze frames. The receivers in the data are guesses."""

import gzip
import json
from collections import Counter
from itertools import islice
from typing import Any

import cv2
import numpy as np

from benchmarks import data
from touchline.services.coordinator.offside import unseen
from touchline.services.decision.evaluate import evaluate
from touchline.shared.arrays import Flags, Floats
from touchline.shared.feeds.windows import REACH_M
from touchline.v1 import football_pb2 as football
from touchline.v1.decision_pb2 import VERDICT_NO_OFFENCE, VERDICT_OFFENCE, VERDICT_UNDETERMINED
from touchline.v1.situation_pb2 import Situation

# The positions were read off broadcast pictures. This is an assumption, not a fit.
ERROR_M = 0.35
RESTARTS = {
    "throw": football.RESTART_KIND_THROW_IN,
    "corner": football.RESTART_KIND_CORNER_KICK,
    "goal": football.RESTART_KIND_GOAL_KICK,
}


def _situation(frame: dict[str, Any]) -> Situation:
    situation = Situation(pitch=football.Pitch(length_m=105, width_m=68))
    facts, restart = situation.offside, (frame["restart"] or "").lower()
    facts.team, facts.attacks, facts.passer, facts.player = football.TEAM_HOME, football.END_RIGHT, "passer", "receiver"
    facts.from_restart = next((kind for word, kind in RESTARTS.items() if word in restart), facts.from_restart)
    (facts.ball.x_m, facts.ball.y_m), facts.ball.error_m = frame["ball"], ERROR_M
    people = [("receiver", football.TEAM_HOME, football.ROLE_PLAYER, frame["attackers"][frame["receiver"]])]
    people += [(str(i), football.TEAM_AWAY, football.ROLE_PLAYER, at) for i, at in enumerate(frame["defenders"][:10])]
    people += [("keeper", football.TEAM_AWAY, football.ROLE_KEEPER, frame["keeper"])] * bool(frame["keeper"])
    for track, team, role, (x_m, y_m) in people:
        facts.bodies.add(track=track, team=team, role=role, x_m=x_m, y_m=y_m, reach_m=REACH_M, error_m=ERROR_M)
    outline = np.array(frame["visible_area"], np.float32)

    def shows(points: Floats) -> Flags:
        return np.array(
            [cv2.pointPolygonTest(outline, (x, y), True) > -0.1 for x, y, _ in points.reshape(-1, 3).tolist()]
        )

    unseen.account(facts, situation.pitch, [], shows if len(outline) > 2 else None, None)
    return situation


def run(quick: bool) -> dict[str, object]:
    counts: Counter[tuple[bool, int]] = Counter()
    with gzip.open(data.folder("freeze-frames") / "world-cup-2022.jsonl.gz", "rt") as lines:
        for frame in map(json.loads, islice(lines, 1000 if quick else None)):
            if frame["receiver"] is not None:
                counts[frame["called_offside"], evaluate(_situation(frame)).verdict] += 1
    total, open_calls = counts.total(), counts[True, VERDICT_UNDETERMINED] + counts[False, VERDICT_UNDETERMINED]
    verdicts = (VERDICT_OFFENCE, VERDICT_UNDETERMINED, VERDICT_NO_OFFENCE)
    return {
        "passes": total,
        "flagged by the officials: offside, undetermined, onside": [counts[True, verdict] for verdict in verdicts],
        "not flagged: offside, undetermined, onside": [counts[False, verdict] for verdict in verdicts],
        "share undetermined": round(open_calls / total, 4),
        "agreement where decided": round(
            (counts[True, VERDICT_OFFENCE] + counts[False, VERDICT_NO_OFFENCE]) / (total - open_calls), 4
        ),
        "the same for a baseline that never flags": round(
            sum(counts[False, verdict] for verdict in verdicts) / total, 4
        ),
    }
