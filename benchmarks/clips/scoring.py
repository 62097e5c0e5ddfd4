"""Scores one clip's results against its labels, and names the first step that lost each miss."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

import numpy as np

from benchmarks.clips.labels import PLAIN_VERDICTS, Labels, Pass
from benchmarks.clips.results import Results, Row, box_of
from touchline.shared.geometry import boxes

# The tolerances are those that the labels come with.
SAME_PASS_S = 0.25
SAME_GOAL_S = 1.0
SAME_OUT_S = 1.5
SAME_CUT_S = 0.5
BALL_WITHIN_HEIGHTS = 0.25
BALL_WITHIN_PX = 8.0
AFTER_SHOT_S = 1.2
STEPS = ("pitch", "player", "team", "ends", "ball", "touch", "rule")


@dataclass
class Score:
    counts: Counter[str] = field(default_factory=Counter)
    misses: list[str] = field(default_factory=list)

    def tally(self, name: str, hit: bool) -> None:
        self.counts[name] += hit
        self.counts[f"{name} of"] += 1

    def fault(self, name: str, what: str) -> None:
        self.counts[name] += 1
        self.misses.append(f"{name}: {what}")


def score(labels: Labels, results: Results, frame_times_s: list[float]) -> Score:
    scored = Score()
    for time_s in frame_times_s:
        if labels.camera == "main" and any(start_s <= time_s <= end_s for start_s, end_s in labels.wide_s):
            scored.tally("placed", _placed(results, time_s))
    for time_s, *pixel in labels.ball_px:
        found = _ball_found(results, time_s, pixel)
        scored.tally("ball", found)
        if any(0 <= time_s - shot.time_s <= AFTER_SHOT_S for shot in labels.shots):
            scored.tally("ball in shots", found)
    for cut_s in labels.cuts_s:
        scored.tally("cuts", any(abs(found_s - cut_s) <= SAME_CUT_S for found_s in results.cuts_s))
    for found_s in results.cuts_s:
        if all(abs(found_s - cut_s) > SAME_CUT_S for cut_s in labels.cuts_s):
            scored.fault("false cuts", f"{found_s:.2f} s")
    ends_right = _ends_right(labels, results)
    scored.tally("ends", bool(ends_right))
    if ends_right is False:
        scored.fault("wrong ends", f"home attacks {results.home_attacks}")
    for label in (label for label in labels.passes if label.sure):
        _score_pass(scored, labels, results, label, bool(ends_right))
    _score_goals(scored, labels, results)
    for decision in results.decisions:
        _score_decision(scored, labels, decision)
    return scored


def _placed(results: Results, time_s: float) -> bool:
    return any(row["x_m"] for row in results.people_at(time_s))


def _ball_found(results: Results, time_s: float, pixel: list[float]) -> bool:
    heights_px = [boxes.sizes(box_of(row))[1] for row in results.people_at(time_s)]
    within_px = max(BALL_WITHIN_PX, BALL_WITHIN_HEIGHTS * float(np.median(heights_px or [0])))
    balls = [box_of(row) for row in results.rows_at(time_s) if row["kind"] == "ball"]
    return any(np.hypot(*(boxes.centres(ball) - pixel)) <= within_px for ball in balls)


def _ends_right(labels: Labels, results: Results) -> bool | None:
    """The labelled passers and receivers say which kit is home. None where that, or the ends, is not known."""
    votes = 0
    for label in labels.passes:
        for pixel in filter(None, (label.passer_px, label.receiver_px)):
            for row in (
                row for row in results.people_at(label.time_s, pixel) if row["team"] and row["kind"] == "player"
            ):
                home_kit = label.kit if row["team"] == "home" else 1 - label.kit
                votes += 1 if labels.kits[home_kit].attacks == results.home_attacks else -1
    return votes > 0 if votes and results.home_attacks else None


def _row_for(results: Results, label: Pass) -> Row | None:
    """A player who is out of the picture at the kick has no pixel, and any track will do for them."""

    def is_at(track: str, pixel: tuple[float, float] | None) -> bool:
        return pixel is None or any(row["track"] == track for row in results.people_at(label.time_s, pixel))

    near = (row for row in results.passes if abs(float(row["time_s"]) - label.time_s) <= SAME_PASS_S)
    return next(
        (r for r in near if is_at(r["passer"], label.passer_px) and is_at(r["receiver"], label.receiver_px)), None
    )


def _score_pass(scored: Score, labels: Labels, results: Results, label: Pass, ends_right: bool) -> None:
    row, plain = _row_for(results, label), PLAIN_VERDICTS.get(label.offside)
    # A restart from which there is no offside is as good an answer as onside.
    verdict = row and row["verdict"].replace("exempt", "onside")
    scored.tally("passes", row is not None)
    if plain:
        scored.tally("answered", verdict == plain)
        scored.tally("always onside", plain == "onside")
    if plain and verdict in ("onside", "offside") and verdict != plain:
        scored.fault("wrong", f"the pass at {label.time_s} s is called {verdict}")
    elif row is None or (plain and verdict != plain):
        step = _first_loss(labels, results, label, row, ends_right)
        scored.fault(f"lost at {step}", f"the pass at {label.time_s} s. {row['cause'] if row else ''}")


def _first_loss(labels: Labels, results: Results, label: Pass, row: Row | None, ends_right: bool) -> str:
    pixels = [pixel for pixel in (label.passer_px, label.receiver_px) if pixel]
    people = [results.people_at(label.time_s, pixel) for pixel in pixels]
    received_s = label.received_s or label.time_s
    balls = [ball for ball in labels.ball_px if label.time_s - SAME_PASS_S <= ball[0] <= received_s + SAME_PASS_S]
    teams = [{one["team"] for one in boxed} - {""} for boxed in people]
    passed = {
        "pitch": _placed(results, label.time_s),
        "player": all(people),
        "team": all(teams) and all(a & b for a, b in pairwise(teams)),
        "ends": ends_right or row is None,
        "ball": row is not None or all(_ball_found(results, time_s, pixel) for time_s, *pixel in balls),
        "touch": row is not None,
    }
    return next((step for step, done in passed.items() if not done), STEPS[-1])


def _score_goals(scored: Score, labels: Labels, results: Results) -> None:
    for goal in (goal for goal in labels.goals if goal.sure and goal.replay_of_s is None):
        near = [
            d for d in results.decisions if d["kind"] == "KIND_GOAL" and abs(d["time_s"] - goal.time_s) <= SAME_GOAL_S
        ]
        confirmed = any(decision["verdict"] == "VERDICT_CONFIRMED" for decision in near)
        scored.tally("goals raised", bool(near))
        if not goal.disallowed:
            scored.tally("goals confirmed", confirmed)
        if confirmed and goal.disallowed:
            scored.fault("wrong", f"the disallowed goal at {goal.time_s} s is confirmed")
        elif not confirmed and not (near and goal.disallowed):
            step = "rule" if near else "ball" if _placed(results, goal.time_s) else "pitch"
            scored.fault(f"lost at {step}", f"the goal at {goal.time_s} s. {near[0]['sentence'] if near else ''}")


def _score_decision(scored: Score, labels: Labels, decision: dict[str, Any]) -> None:
    kind, verdict, time_s = decision["kind"], decision["verdict"], decision["time_s"]
    said = f"{time_s:.2f} s: {decision['sentence']}"
    left_the_pitch = any(abs(event.time_s - time_s) <= SAME_OUT_S for event in (*labels.outs, *labels.goals))
    if kind in ("KIND_HANDBALL", "KIND_PENALTY_KICK") or (kind != "KIND_OFFSIDE" and not left_the_pitch):
        scored.fault("invented", said)
    is_goal = any(abs(goal.time_s - time_s) <= SAME_GOAL_S for goal in labels.goals)
    if kind == "KIND_GOAL" and verdict == "VERDICT_CONFIRMED" and not is_goal:
        scored.fault("wrong", said)
    if kind == "KIND_OUT_OF_PLAY" and verdict == "VERDICT_CONFIRMED" and is_goal:
        scored.fault("wrong", said)
    is_pass = any(abs(label.time_s - time_s) <= SAME_PASS_S for label in labels.passes)
    if kind == "KIND_OFFSIDE" and verdict == "VERDICT_OFFENCE" and not is_pass:
        scored.fault("wrong", said)
    scored.counts["questions"] += kind == "KIND_OFFSIDE" and verdict == "VERDICT_UNDETERMINED"
