"""The detector on real frames that it never saw, beside a baseline that learns nothing."""

import json
from collections.abc import Callable, Iterator

import cv2
import numpy as np

from benchmarks import data
from touchline.cli.match_file import load_setup
from touchline.services.detection.detector import Found, load_detector
from touchline.services.detection.search import plan, search
from touchline.services.detection.still_ball import confirm
from touchline.services.ingest.segments import match_segments
from touchline.shared.arrays import Floats, Picture
from touchline.shared.geometry import boxes
from touchline.shared.vision.decoding import decode
from touchline.v1.football_pb2 import Pitch
from training.detector import stills


def _labelled_frames(quick: bool) -> Iterator[tuple[Picture, Floats, Floats]]:
    """Each picture, its people's boxes, and the outline of its grass."""
    for path in sorted(data.folder("broadcast").glob("*.json"))[: 2 if quick else None]:
        labels = {frame["frame"]: frame for frame in json.loads(path.read_text(encoding="utf-8"))["frames"]}
        video = [path.with_suffix(".mp4")]
        for segment in match_segments(load_setup(None, video), video):
            for frame in decode(segment):
                if label := labels.get(frame.number):
                    people = np.array([person["box"] for person in label["people"]], float)
                    yield frame.picture(), people, np.array(label["grass"], float)


def _hits(found: Floats, truth: Floats, grass: Floats) -> list[tuple[float, bool]]:
    """Each box's score and whether it is right. A box that matches nobody counts only if it stands on the grass."""
    overlaps, hits = boxes.overlaps(found, truth), []
    for index, box in enumerate(found):
        best = int(overlaps[index].argmax())
        if overlaps[index, best] >= 0.5:
            overlaps[:, best] = 0
            hits.append((box[4], True))
        elif cv2.pointPolygonTest(grass.astype(np.float32), ((box[0] + box[2]) / 2, box[3]), False) >= 0:
            hits.append((box[4], False))
    return hits


def average_precision(hits: list[tuple[float, bool]], people: int) -> float:
    right = np.array([hit for _, hit in sorted(hits, key=lambda hit: -hit[0])])
    precision = np.cumsum(right) / np.arange(1, len(right) + 1)
    return float((np.maximum.accumulate(precision[::-1])[::-1] * right).sum() / people)


def _blobs(picture: Picture) -> Found:
    """The baseline: whatever is not green. Tall blobs are people, and the brightest small round one is the ball."""
    hsv = cv2.cvtColor(picture, cv2.COLOR_BGR2HSV)
    other = cv2.morphologyEx(
        255 - cv2.inRange(hsv, np.array([30, 50, 0]), np.array([80, 255, 255])), cv2.MORPH_CLOSE, np.ones((5, 3))
    )
    x, y, wide, tall, area = cv2.connectedComponentsWithStats(other)[2][1:].T
    rows = np.column_stack([x, y, x + wide, y + tall, area / (wide * tall)]).astype(float)
    people = rows[(tall > 30) & (tall < 200) & (tall > wide)]
    balls = rows[(np.minimum(wide, tall) >= 5) & (np.maximum(wide, tall) <= 20)]
    balls[:, 4] *= [
        hsv[int(top) : int(bottom), int(left) : int(right), 2].mean() for left, top, right, bottom, _ in balls
    ]
    return Found(people[np.argsort(-people[:, 4])], balls[np.argsort(-balls[:, 4])])


def run(quick: bool) -> dict[str, object]:
    detector = load_detector()

    def ours(picture: Picture) -> Found:
        found = search(detector, picture, plan(picture.shape[1], picture.shape[0], None, Pitch()))
        return Found(found.people, confirm(detector, picture, found))

    ways: dict[str, Callable[[Picture], Found]] = {"": ours, ", baseline": _blobs}
    hits: dict[str, list[tuple[float, bool]]] = {name: [] for name in ways}
    people = frames = 0
    for picture, truth, grass in _labelled_frames(quick):
        people, frames = people + len(truth), frames + 1
        for name, way in ways.items():
            hits[name] += _hits(way(picture).people, truth, grass)
    figures: dict[str, object] = {"broadcast frames": frames}
    figures |= {f"people AP50{name}": round(average_precision(hits[name], people), 3) for name in ways}
    for folder in ("players", "ball"):
        held_out = [s for s in stills.load(data.folder("stills").parent, folder, True) if stills.BALL in s.classes]
        for name, way in ways.items():
            right = sum(_is_best(way(s.picture).balls, s.boxes[s.classes == stills.BALL]) for s in held_out)
            figures[f"ball is the best candidate, stills/{folder}{name}"] = f"{right} of {len(held_out)}"
    return figures


def _is_best(found: Floats, truth: Floats) -> bool:
    """The best candidate's centre is within one ball's width of the label's."""
    if len(found) == 0:
        return False
    return bool(
        (np.linalg.norm(boxes.centres(truth) - boxes.centres(found[0]), axis=1) < boxes.sizes(truth).max(1)).any()
    )
