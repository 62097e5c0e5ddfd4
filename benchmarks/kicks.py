"""Real shoot-out kicks with no set-up: found, timed, the keeper's feet, and the result. Labels are model-labelled."""

import csv
from collections import Counter

from benchmarks import data, runs
from touchline.cli.model_set import Models
from touchline.v1.decision_pb2 import KIND_HANDBALL, KIND_PENALTY_KICK, Decision
from touchline.v1.situation_pb2 import KICK_RESULT_GOAL

TWO_FRAMES_S = 0.085


def keeper_said(made: Decision) -> str:
    interval = made.margin_interval
    return (
        "" if not made.HasField("margin_m") else "off" if interval.low_m > 0 else "on" if interval.high_m <= 0 else ""
    )


def _score(label: dict[str, str], made: Decision, counts: Counter[str]) -> None:
    facts = made.situation.penalty_kick
    counts.update(found=1, timed=abs(made.time_s - float(label["strike_s"])) <= TWO_FRAMES_S, shoot_out=facts.shoot_out)
    counts["measured"] += made.HasField("margin_m")
    if label["keeper"] != "unclear" and (said := keeper_said(made)):
        counts["keeper right" if said == label["keeper"] else "keeper wrong"] += 1
    if facts.result:
        counts[
            "result right" if (facts.result == KICK_RESULT_GOAL) == (label["result"] == "goal") else "result wrong"
        ] += 1


def labels(quick: bool) -> list[dict[str, str]]:
    lines = (data.folder("penalties") / "kicks" / "kicks.csv").read_text(encoding="utf-8").splitlines()
    return list(csv.DictReader(lines))[:: 10 if quick else 1]


def nearest(decisions: list[Decision], label: dict[str, str]) -> Decision | None:
    kicks = (made for made in decisions if made.kind == KIND_PENALTY_KICK)
    return min(kicks, key=lambda made: abs(made.time_s - float(label["strike_s"])), default=None)


def run(quick: bool) -> dict[str, object]:
    folder, models, counts = data.folder("penalties") / "kicks", Models(), Counter[str]()
    for label in (every := labels(quick)):
        with runs.analysed([folder / label["clip"]], models) as analysis:
            counts["handballs"] += sum(made.kind == KIND_HANDBALL for made in analysis.decisions)
            if made := nearest(analysis.decisions, label):
                _score(label, made, counts)
    plain = Counter(label["keeper"] for label in every if label["keeper"] != "unclear")
    return {
        "found, and timed within two frames": f"{counts['found']} and {counts['timed']} of {len(every)}",
        "taken for a shoot-out": counts["shoot_out"],
        "with the keeper's distance measured": counts["measured"],
        "the keeper, right and wrong": f"{counts['keeper right']} and {counts['keeper wrong']} of {plain.total()}",
        "the same for a baseline that always says on the line": f"{plain['on']} and {plain['off']}",
        "goal or not, right and wrong": f"{counts['result right']} and {counts['result wrong']}",
        "handballs raised": counts["handballs"],
    }
