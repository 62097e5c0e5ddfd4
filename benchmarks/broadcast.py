"""Real clips from panning cameras, with no set-up: the pitch, the people, the teams and the deepest defender."""

import csv
import json
import math
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from scipy.optimize import linear_sum_assignment

from benchmarks import data, runs
from touchline.cli.model_set import Models
from touchline.shared.archive.analysis import Analysis
from touchline.shared.geometry import boxes
from touchline.shared.geometry.camera import Camera
from touchline.shared.report import tables
from touchline.shared.report.overview import survey
from touchline.v1.decision_pb2 import KIND_OFFSIDE
from touchline.v1.football_pb2 import END_RIGHT

Row = dict[str, str]

SAME_TOUCH_S = 0.2


@dataclass
class Tally:
    counts: Counter[str] = field(default_factory=Counter)
    angles_deg: list[float] = field(default_factory=list)


def _angle_deg(camera: Camera, segment: list[list[float]]) -> float:
    """In the picture, between a labelled parallel and our line of constant x through its middle."""
    start, end = np.array(segment, float)
    ours = np.diff(camera.project(camera.at_height((start + end) / 2) + np.array([(0, -1, 0), (0, 1, 0)])), axis=0)[0]
    turn = math.atan2(*ours) - math.atan2(*(end - start))
    return abs((math.degrees(turn) + 90) % 180 - 90)


def _matched(rows: list[Row], label: dict[str, Any], counts: Counter[str]) -> dict[int, Row]:
    """Our row for each labelled person. An unmatched row counts against us only if it stands on the grass."""
    ours = np.array([[float(row[edge]) for edge in ("left", "top", "right", "bottom")] for row in rows]).reshape(-1, 4)
    overlaps = boxes.overlaps(np.array([person["box"] for person in label["people"]], float), ours)
    pairs = {int(a): int(b) for a, b in zip(*linear_sum_assignment(-overlaps), strict=True) if overlaps[a, b] >= 0.5}
    grass = np.array(label["grass"], np.float32)
    extra = [box for index, box in enumerate(ours) if index not in pairs.values()]
    counts["extra"] += sum(cv2.pointPolygonTest(grass, ((box[0] + box[2]) / 2, box[3]), False) >= 0 for box in extra)
    counts.update(matched=len(pairs), labelled=len(label["people"]))
    return {person: rows[index] for person, index in pairs.items()}


def _score_touches(analysis: Analysis, name: str, rows: list[Row], counts: Counter[str]) -> None:
    """The right player is one of the labelled side whose box is within its own height of the labelled ball."""
    labels = json.loads(Path(__file__).with_name("broadcast_touches.json").read_text(encoding="utf-8"))["clips"][name]
    reported = [touch for window in analysis.archive.windows() for touch in window.touches]
    true = set()
    for time_s, team, u, v in labels["touches"]:
        for index, touch in enumerate(reported):
            own = [row for row in rows if row["track"] == touch.track and row["left"]]
            row = min(own, key=lambda row: abs(float(row["time_s"]) - time_s), default=None)
            if row and row["team"] == team and abs(touch.time_s - time_s) <= SAME_TOUCH_S:
                left, top, right, bottom = (float(row[edge]) for edge in ("left", "top", "right", "bottom"))
                if math.hypot(u - (left + right) / 2, v - bottom) < max(bottom - top, right - left):
                    true.add(index)
                    counts["touches_found"] += 1
                    break
    judged = [
        index in true
        for index, touch in enumerate(reported)
        if any(start_s <= touch.time_s <= end_s for start_s, end_s in labels["spans"])
        and (index in true or all(abs(touch.time_s - time_s) > SAME_TOUCH_S for time_s in labels["unsure"]))
    ]
    counts.update(touches=len(labels["touches"]), reported=len(judged), false=judged.count(False))


def score_clip(analysis: Analysis, name: str, labels: dict[str, Any], tally: Tally) -> None:
    overview, counts = survey(analysis.archive), tally.counts
    path = Path(analysis.archive.place.url) / "tracks.csv"
    tables.write_csv(path, tables.tracks_csv(analysis.archive, overview))
    frames: dict[str, list[Row]] = defaultdict(list)
    for row in csv.DictReader(path.read_text(encoding="utf-8").splitlines()):
        frames[row["frame"]] += [row] * (row["kind"] != "ball")
    _score_touches(analysis, name, [row for rows in frames.values() for row in rows], counts)
    teams: Counter[tuple[int, str]] = Counter()
    matches = [_matched(frames[str(label["frame"])], label, counts) for label in labels["frames"]]
    for label, matched in zip(labels["frames"], matches, strict=True):
        people = label["people"]
        teams.update((people[i]["team"], row["team"]) for i, row in matched.items() if people[i]["kind"] == "player")
    home = max((1, 2), key=lambda team: teams[team, "home"] + teams[3 - team, "away"])
    counts.update(right_team=teams[home, "home"] + teams[3 - home, "away"], outfield=teams.total(), clips=1)

    direction, defending = 1 if labels["goal"] == "right" else -1, Counter[str]()
    for label, matched in zip(labels["frames"], matches, strict=True):
        rows, counts["frames"] = frames[str(label["frame"])], counts["frames"] + 1
        second = analysis.archive.second_at(float(rows[0]["time_s"])) if rows else None
        if camera := second.camera_at(analysis.setup, 0, float(rows[0]["time_s"])) if second else None:
            counts["found"] += 1
            tally.angles_deg += [_angle_deg(camera, segment) for segment in label["parallels"]]
        if label["last_defender"] is not None:
            team = "home" if label["people"][label["last_defender"]]["team"] == home else "away"
            defending[team] += 1
            defenders = [row for row in rows if row["team"] == team and row["kind"] == "player" and row["x_m"]]
            deepest = max(defenders, key=lambda row: direction * float(row["x_m"]), default=None)
            counts.update(asked=1, deepest=int(deepest is not None and deepest is matched.get(label["last_defender"])))
    if ends := list(overview.ends.values()):
        home_attacks_it = (ends[-1] == END_RIGHT) == (direction > 0)
        counts["right_goal"] += home_attacks_it == (defending.most_common(1)[0][0] == "away")
    offsides = [made for made in analysis.decisions if made.kind == KIND_OFFSIDE]
    clear = [made for made in offsides if abs(made.margin_m) > 1]
    counts.update(with_decision=int(bool(offsides)), clear=len(clear), decided=sum(not made.causes for made in clear))


def figures(tally: Tally) -> dict[str, object]:
    counts = tally.counts
    return {
        "labelled frames with the pitch found": f"{counts['found']} of {counts['frames']}",
        "median angle to the labelled parallels, degrees": round(float(np.median(tally.angles_deg or [np.nan])), 2),
        "people F1": round(2 * counts["matched"] / (counts["matched"] + counts["extra"] + counts["labelled"]), 3),
        "outfield players in the right team": round(counts["right_team"] / max(counts["outfield"], 1), 3),
        "clips with the right goal under attack": f"{counts['right_goal']} of {counts['clips']}",
        "frames with the right deepest defender": f"{counts['deepest']} of {counts['asked']}",
        "touches found within 0.2 s with the right player": f"{counts['touches_found']} of {counts['touches']}",
        "reported touches that are false": f"{counts['false']} of {counts['reported']}",
        "clips with an offside decision": f"{counts['with_decision']} of {counts['clips']}",
        "margins over 1 m that were decided": f"{counts['decided']} of {counts['clear']}",
    }


def run(quick: bool) -> dict[str, object]:
    models, tally = Models(), Tally()
    for path in sorted(data.folder("broadcast").glob("sevilla*.json" if quick else "*.json")):
        with runs.analysed([path.with_suffix(".mp4")], models) as analysis:
            score_clip(analysis, path.stem, json.loads(path.read_text(encoding="utf-8")), tally)
    return figures(tally)
