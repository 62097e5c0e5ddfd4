"""A match in other programs' formats."""

import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from xml.etree import ElementTree

import numpy as np

from touchline.errors import InputError
from touchline.shared.archive.analysis import Analysis
from touchline.shared.arrays import Floats, rows
from touchline.shared.football.pitch import end_attacked, team_name
from touchline.shared.report.overview import Overview
from touchline.shared.report.rows import DecisionRow
from touchline.v1 import football_pb2 as football
from touchline.v1.archive_pb2 import Track, Window

LEAD_S = 5.0
LAG_S = 3.0
"""How much of the video a timeline's instance holds around its moment."""
FEET_APART_M = 0.5
_ROLES = {football.ROLE_KEEPER: (2, "goalkeeper"), football.ROLE_OFFICIAL: (3, "referee")}
_CATEGORIES = ("player", "goalkeeper", "referee", "ball")


def _sportscode(analysis: Analysis, overview: Overview) -> Iterator[str]:
    """One instance for each decision, and for each pass that has none."""
    events = []
    for made in analysis.decisions:
        row = DecisionRow.of(made, analysis.setup)
        labels = {"Verdict": row.verdict, "Team": row.team_name or row.team, "Player": row.player, "Law": row.law}
        labels |= {"Restart": row.restart, "Clock": row.clock, "Sentence": row.sentence}
        events.append((row.time_s, row.kind.capitalize(), labels))
    for one in (one for one in analysis.passes if not one.has_decision):
        events.append((one.time_s, "Pass", {"Verdict": one.verdict, "Team": team_name(one.team)}))
    instances = ElementTree.SubElement(root := ElementTree.Element("file"), "ALL_INSTANCES")
    for number, (time_s, code, labels) in enumerate(sorted(events, key=lambda event: event[0]), 1):
        instance = ElementTree.SubElement(instances, "instance")
        _add_texts(
            instance, ID=str(number), start=f"{max(time_s - LEAD_S, 0):.2f}", end=f"{time_s + LAG_S:.2f}", code=code
        )
        for group, text in (label for label in labels.items() if label[1]):
            _add_texts(ElementTree.SubElement(instance, "label"), group=group, text=text)
    ElementTree.indent(root)
    yield f'<?xml version="1.0" encoding="utf-8"?>\n{ElementTree.tostring(root, "unicode")}\n'


def _add_texts(parent: ElementTree.Element, **texts: str) -> None:
    for tag, text in texts.items():
        ElementTree.SubElement(parent, tag).text = "".join(filter(str.isprintable, text))


@dataclass(frozen=True)
class _Sighting:
    frame: int
    """From 1."""
    number: int
    """For the track, from 1."""
    track: Track
    sample: int
    box: Floats | None


def _sightings(analysis: Analysis) -> Iterator[tuple[Window, list[_Sighting]]]:
    """In the first camera, in order of frame. A feed's samples are its frames."""
    numbers, samples = dict[str, int](), 0
    for window in analysis.archive.windows():
        found = []
        for track in (*window.people, window.ball):
            number = numbers.setdefault("" if track is window.ball else track.id, len(numbers) + 1)
            for seen in (seen for seen in track.boxes if seen.camera == 0):
                found += [
                    _Sighting(frame + 1, number, track, sample, box)
                    for frame, sample, box in zip(seen.frames, seen.samples, rows(seen.edges_px, 4), strict=True)
                ]
            for sample in () if analysis.setup.cameras else np.flatnonzero(np.isfinite(track.x_m)).tolist():
                found.append(_Sighting(samples + sample + 1, number, track, sample, None))
        samples += len(window.times_s)
        yield (
            window,
            sorted({(one.frame, one.number): one for one in found}.values(), key=lambda one: (one.frame, one.number)),
        )


def _mot(analysis: Analysis, overview: Overview) -> Iterator[str]:
    """MOTChallenge's results file, of people only."""
    for window, found in _sightings(analysis):
        for one in (one for one in found if one.box is not None and one.track is not window.ball):
            left, top, right, bottom = np.asarray(one.box)
            yield f"{one.frame},{one.number},{left:.1f},{top:.1f},{right - left:.1f},{bottom - top:.1f},1,-1,-1,-1\n"


def _game_state(window: Window, one: _Sighting, overview: Overview) -> dict[str, object]:
    """SoccerNet's y runs towards the camera, and its teams are named by the side that they defend."""
    team, role = overview.roster.get(one.track.id, (football.TEAM_UNSPECIFIED, football.ROLE_UNSPECIFIED))
    category, name = (4, "ball") if one.track is window.ball else _ROLES.get(role, (1, "player"))
    attacks = (
        end_attacked(team, overview.ends.get(window.period) or football.END_RIGHT) if team and category < 3 else None
    )
    jersey = str(overview.numbers[one.track.id]) if one.track.id in overview.numbers else None
    state: dict[str, object] = {"id": f"{one.frame}_{one.number}", "image_id": str(one.frame), "track_id": one.number}
    state |= {"supercategory": "object", "category_id": category, "bbox_image": None}
    state["attributes"] = {
        "role": name,
        "jersey": jersey,
        "team": attacks and ("left" if attacks == football.END_RIGHT else "right"),
    }
    if one.box is not None:
        corner, size = one.box[:2], one.box[2:] - one.box[:2]
        state["bbox_image"] = dict(
            zip(
                ("x", "y", "w", "h", "x_center", "y_center"),
                np.r_[corner, size, corner + size / 2].round(1).tolist(),
                strict=True,
            )
        )
    x_m, y_m = one.track.x_m[one.sample], -one.track.y_m[one.sample]
    feet = {"left": x_m - FEET_APART_M / 2, "middle": x_m, "right": x_m + FEET_APART_M / 2}
    state["bbox_pitch"] = {
        f"{axis}_bottom_{side}": round(value, 2) for side in feet for axis, value in (("x", feet[side]), ("y", y_m))
    }
    return state


def _soccernet(analysis: Analysis, overview: Overview) -> Iterator[str]:
    categories = [{"id": number, "name": name, "supercategory": "object"} for number, name in enumerate(_CATEGORIES, 1)]
    yield f'{{"info": {{"version": "1.3"}}, "categories": {json.dumps(categories)}, "predictions": ['
    frames, comma = 0, "\n"
    for window, found in _sightings(analysis):
        # SoccerNet's scorer fails on a prediction with no place.
        for one in (one for one in found if one.track.x_m and np.isfinite(one.track.x_m[one.sample])):
            yield comma + json.dumps(_game_state(window, one, overview))
            frames, comma = max(frames, one.frame), ",\n"
    images = [{"image_id": str(frame), "file_name": f"{frame:06}.jpg"} for frame in range(1, frames + 1)]
    yield f'\n], "images": {json.dumps(images)}}}\n'


_WRITERS: dict[str, Callable[[Analysis, Overview], Iterator[str]]] = {
    "sportscode": _sportscode,
    "mot": _mot,
    "soccernet": _soccernet,
}
SUFFIXES = {"sportscode": "xml", "mot": "txt", "soccernet": "json"}


def check_format(form: str, has_video: bool) -> None:
    if form not in _WRITERS:
        raise InputError(f"format must be one of {', '.join(_WRITERS)}.")
    if form == "mot" and not has_video:
        raise InputError("MOT holds boxes in a picture, and a tracking feed has none. Export it as soccernet.")


def exported(analysis: Analysis, overview: Overview, form: str) -> Iterator[bytes]:
    check_format(form, bool(analysis.setup.cameras))
    return map(str.encode, _WRITERS[form](analysis, overview))
