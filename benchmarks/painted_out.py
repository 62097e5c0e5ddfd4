"""Offsides made in real clips, by painting out the defenders who play a receiver onside.

The pass, the players and the size of each offside come from Touchline's own analysis of the untouched clip, in which
the receiver is onside. Set TOUCHLINE_KEEP to a folder to keep a picture of each edit at the kick.
"""

import tempfile
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import product
from pathlib import Path

import cv2
import numpy as np

from benchmarks import data, runs
from benchmarks.clips.labels import SET_ASIDE, videos
from benchmarks.edits import boxes_at, keep, write_edited
from touchline.cli.model_set import Models
from touchline.services.coordinator.offside.facts import APPEARS_WITHIN_S
from touchline.services.coordinator.offside.unseen import JUST_LEFT_S
from touchline.shared.archive.analysis import Analysis
from touchline.shared.archive.replay import Replay
from touchline.shared.archive.rulings import OFFSIDE, ONSIDE
from touchline.shared.arrays import Floats, Picture
from touchline.shared.football.pitch import PLAYER_HEIGHT_M, end_attacked, towards
from touchline.shared.geometry import boxes
from touchline.shared.report.overview import survey
from touchline.v1 import football_pb2 as football
from touchline.v1.archive_pb2 import PassRuling

BEFORE_S = 2.0
AFTER_S = 1.5
SAME_PASS_S = 0.25
PLAIN_M = 1.0
MOST_PAINTED = 6
EDITS_OF_ONE_PASS = 3
RUNNING_MPS = 5.0


@dataclass(frozen=True)
class Offside:
    ruling: PassRuling
    painted: set[str]
    margin_m: float


def _offsides(analysis: Analysis, ruling: PassRuling, direction: int) -> Iterator[Offside]:
    """With ever more defenders taken away, the deepest first. Anyone with no team goes with them.

    Whoever is out of view at the kick, and seen shortly before or after, may have been deepest of all and always goes.
    """
    replay = Replay(analysis.archive, ruling.time_s - JUST_LEFT_S, ruling.time_s + JUST_LEFT_S)
    roster = survey(analysis.archive).roster
    places = {track: at for track in replay.people if (at := replay.position(track, ruling.time_s))}
    if not all(track in places and places[track].present for track in (ruling.passer, ruling.receiver)):
        return
    fronts_m = {track: direction * at.x_m + at.reach_m for track, at in places.items()}
    defenders = [t for t in places if roster[t][0] != ruling.team and roster[t][1] == football.ROLE_PLAYER]
    absent = {track for track in defenders if not places[track].present}
    defenders = [track for track in defenders if track not in absent]
    defenders.sort(key=lambda track: -fronts_m[track])
    # The ball lies within about half a metre of the passer's front.
    least_m, last_m = max(0.0, fronts_m[ruling.passer] + 0.5), 0.0
    for count in range(not absent, min(len(defenders), MOST_PAINTED + 1)):
        margin_m = fronts_m[ruling.receiver] - max(least_m, fronts_m[defenders[count]])
        if margin_m > last_m + 0.3:
            last_m = margin_m
            yield Offside(ruling, absent | set(defenders[:count]), margin_m)


def _where_unboxed(analysis: Analysis, track: str, time_s: float) -> Floats | None:
    """All the ground that someone may be on before they are first found, or after they are lost."""
    second = analysis.archive.second_at(time_s)
    camera = second.camera_at(analysis.setup, 0, time_s) if second else None
    at = Replay(analysis.archive, time_s - APPEARS_WITHIN_S, time_s + APPEARS_WITHIN_S).position(track, time_s)
    if camera is None or at is None or at.away_s > APPEARS_WITHIN_S:
        return None
    reach_m = 0.5 + RUNNING_MPS * at.away_s
    corners_m = product(
        (at.x_m - reach_m, at.x_m + reach_m), (at.y_m - reach_m, at.y_m + reach_m), (0, PLAYER_HEIGHT_M)
    )
    corners_px = camera.project(np.array(list(corners_m)))
    return np.append(corners_px.min(0), corners_px.max(0))


def _painted(analysis: Analysis, offside: Offside, picture: Picture, time_s: float) -> Picture:
    """Everyone else's box is spared, so a defender who overlaps someone leaves a trace."""
    everyone, mask = boxes_at(analysis, time_s), np.zeros(picture.shape[:2], np.uint8)
    for track in offside.painted - set(everyone):
        if (box := _where_unboxed(analysis, track, time_s)) is not None:
            left, top, right, bottom = box.clip(0).astype(int)
            mask[top:bottom, left:right] = True
    for track in sorted(everyone, key=lambda track: track not in offside.painted):
        room_px = boxes.sizes(everyone[track])[1] * (0.13 if track in offside.painted else -0.03)
        left, top, right, bottom = (everyone[track] + room_px * np.array([-1, -1, 1, 1])).clip(0).astype(int)
        mask[top:bottom, left:right] = track in offside.painted
    grass = cv2.medianBlur(cv2.resize(picture, (192, 108), interpolation=cv2.INTER_NEAREST), 21)
    picture = np.where(mask[..., None], cv2.resize(grass, picture.shape[1::-1]), picture)
    name = f"{analysis.setup.cameras[0].name}-{offside.ruling.time_s:.1f}-{offside.margin_m:.1f}m"
    keep(picture, time_s - offside.ruling.time_s, name)
    return picture


def _verdict(video: Path, analysis: Analysis, offside: Offside, models: Models) -> str:
    """The ends are given, since the edit changes the teams' shape."""
    overview, ruling = survey(analysis.archive), offside.ruling
    span_s = max(ruling.time_s - BEFORE_S, 0.0), ruling.received_s + AFTER_S
    side = "right" if overview.ends[1] == football.END_RIGHT else "left"
    with tempfile.TemporaryDirectory() as folder:
        match = Path(folder) / "match.toml"
        shirts = (
            f'[{name}]\nshirt = "{shirt}"\n'
            for name, shirt in zip(("home", "away"), overview.shirts.values(), strict=True)
        )
        match.write_text(f'{"".join(shirts)}[[period]]\nhome_attacks = "{side}"\n', encoding="utf-8")
        edited = write_edited(video, Path(folder) / "edited.mp4", partial(_painted, analysis, offside), span_s)
        with runs.analysed([edited], models, match) as again:
            same = (one for one in again.passes if abs(one.time_s + span_s[0] - ruling.time_s) < SAME_PASS_S)
            return next((f"{one.verdict} {one.cause}".strip() for one in same), "missed")


def run(quick: bool) -> dict[str, object]:
    models, counts, lines = Models(), Counter[tuple[bool, str]](), dict[str, object]()
    clips = [*sorted(data.folder("broadcast").glob("*.mp4")), *(one for one in videos() if one.stem not in SET_ASIDE)]
    for video in [one for one in clips if not quick or one.stem == "city-wide-tactical"]:
        with runs.analysed([video], models) as analysis:
            home_attacks = survey(analysis.archive).ends.get(1)
            for ruling in (one for one in analysis.passes if home_attacks and one.verdict == ONSIDE and not one.cause):
                direction = towards(end_attacked(ruling.team, home_attacks or football.END_RIGHT))
                for offside in list(_offsides(analysis, ruling, direction))[:EDITS_OF_ONE_PASS]:
                    verdict = _verdict(video, analysis, offside, models)
                    counts[offside.margin_m > PLAIN_M, verdict.split()[0]] += 1
                    lines[f"{video.stem} at {ruling.time_s:.1f} s, {offside.margin_m:.1f} m"] = verdict
    plain = sum(count for (is_plain, _), count in counts.items() if is_plain)
    return lines | {
        "offsides made": counts.total(),
        "called, of those over 1 m": f"{counts[True, OFFSIDE]} of {plain}",
        "called onside": counts[True, ONSIDE] + counts[False, ONSIDE],
    }
