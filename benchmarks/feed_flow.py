"""Twenty minutes of real tracking data in which no offside was called: offences, restarts and the ball in play."""

from itertools import takewhile

import numpy as np

from benchmarks.feeds import analysed, frames_of, labels
from touchline.shared.football.pitch import team_name
from touchline.shared.report.overview import survey
from touchline.v1 import football_pb2 as football
from touchline.v1.decision_pb2 import KIND_OFFSIDE, KIND_OUT_OF_PLAY, VERDICT_CONFIRMED, VERDICT_OFFENCE, Decision

RESTARTS = {
    "throw_in": football.RESTART_KIND_THROW_IN,
    "goalkick": football.RESTART_KIND_GOAL_KICK,
    "corner_short": football.RESTART_KIND_CORNER_KICK,
}
SAME_STOPPAGE_S = 2.0


def _restarts(decisions: list[Decision], events: list[dict[str, str]], spell_ends_s: list[float]) -> str:
    right = wrong = 0
    for event in events:
        stopped_s = max(end_s for end_s in spell_ends_s if end_s < float(event["time_s"]) - SAME_STOPPAGE_S)
        for made in decisions:
            if made.verdict == VERDICT_CONFIRMED and abs(made.time_s - stopped_s) < SAME_STOPPAGE_S:
                agrees = (made.restart.kind, team_name(made.restart.team)) == (RESTARTS[event["event"]], event["team"])
                right, wrong = right + agrees, wrong + (not agrees)
    return f"{right} right and {wrong} wrong, of {len(events)}"


def run(quick: bool) -> dict[str, object]:
    until_s = 320 if quick else 1200
    with analysed(takewhile(lambda frame: frame.time_s < until_s, frames_of("20min-12hz.csv.gz"))) as analysis:
        stoppages = survey(analysis.archive).stoppages.values()
    spells = [(float(spell["start_s"]), float(spell["end_s"])) for spell in labels("20min-in-play.csv")]
    events = [e for e in labels("20min-events.csv") if e["event"] in RESTARTS and float(e["time_s"]) < until_s]
    times_s = np.arange(0, until_s, 0.04)
    in_play = np.any([(times_s >= start_s) & (times_s <= end_s) for start_s, end_s in spells], axis=0)
    dead = np.any(
        [(times_s > s.start_s) & (times_s < (s.end_s if s.HasField("end_s") else np.inf)) for s in stoppages], axis=0
    )
    offsides = [made for made in analysis.decisions if made.kind == KIND_OFFSIDE]
    at_once, ends_s = [made for made in analysis.revisions if made.revision == 1], [end_s for _, end_s in spells]
    return {
        "offside decisions": len(offsides),
        "offences, at": [made.time_s for made in offsides if made.verdict == VERDICT_OFFENCE],
        "undetermined": sum(bool(made.causes) for made in offsides),
        "restarts, as the ball goes out": _restarts(at_once, events, ends_s),
        "restarts, once the next is seen": _restarts(analysis.decisions, events, ends_s),
        "balls called out in all": sum(made.kind == KIND_OUT_OF_PLAY for made in analysis.decisions),
        "share of time with in play or dead right": round(float(np.mean(in_play != dead)), 3),
        "the same for a baseline that says always in play": round(float(in_play.mean()), 3),
    }
