"""`offside` on single real pictures: the passes of `clips/`, frames of `broadcast/`, and screenshots."""

import json
import subprocess
import tempfile
import time
from collections import Counter

import cv2

from benchmarks import data
from benchmarks.clips.labels import PLAIN_VERDICTS, SET_ASIDE, Kit, labels_of, videos
from benchmarks.stack import TOUCHLINE
from touchline.cli.model_set import Models
from touchline.cli.offside import estimate
from touchline.errors import NotReadyError
from touchline.shared.arrays import Picture
from touchline.shared.vision.decoding import frame_at
from touchline.v1.football_pb2 import END_LEFT, END_RIGHT
from touchline.v1.pictures_pb2 import EstimateOffsideRequest, EstimateOffsideResponse

EVERY_FRAMES = 3


def _estimated(
    models: Models, picture: Picture, counts: Counter[str], kit: Kit | None = None
) -> EstimateOffsideResponse:
    """With nothing given, or with the attackers' kit."""
    request = EstimateOffsideRequest(picture=cv2.imencode(".png", picture)[1].tobytes())
    if kit:
        request.attackers, request.attacks = kit.shirt, END_RIGHT if kit.attacks == "right" else END_LEFT
    counts["pictures"] += 1
    try:
        found = estimate(models, request)
    except NotReadyError as error:
        counts["placed"] += "cannot be placed" not in str(error)
        return EstimateOffsideResponse()
    counts.update(placed=1, judged=1)
    return found


def _passes(models: Models, quick: bool, told: bool) -> dict[bool, Counter[str]]:
    """By whether the clip is set aside."""
    tallies = {False: Counter[str](), True: Counter[str]()}
    for video in videos()[: 3 if quick else None]:
        counts, labels = tallies[video.stem in SET_ASIDE], labels_of(video)
        for label in (label for label in labels.passes if label.sure and label.receiver_px):
            picture, (u, v) = frame_at(video, label.time_s).picture(), label.receiver_px or (0, 0)
            found = _estimated(models, picture, counts, labels.kits[label.kit] if told else None)
            near = [
                one
                for one in found.attackers
                if one.box.left <= u <= one.box.right and one.box.top <= v <= one.box.bottom
            ]
            if plain := PLAIN_VERDICTS.get(label.offside):
                said = {one.verdict for one in near[:1]}
                counts.update(plain=1, answered=said == {plain}, wrong=bool(said - {plain, "undetermined"}))
    return tallies


def _broadcast(models: Models, quick: bool) -> Counter[str]:
    counts = Counter[str]()
    for path in sorted(data.folder("broadcast").glob("*.json"))[: 1 if quick else None]:
        for label in json.loads(path.read_text(encoding="utf-8"))["frames"][::EVERY_FRAMES]:
            _estimated(models, frame_at(path.with_suffix(".mp4"), label["frame"] / 30).picture(), counts)
    return counts


def _said(counts: Counter[str]) -> str:
    placed = f"of {counts['pictures']}, {counts['placed']} placed and {counts['judged']} judged"
    answered = f"; {counts['answered']} of {counts['plain']} plain receivers answered, {counts['wrong']} wrongly"
    return placed + answered * bool(counts["plain"])


def run(quick: bool) -> dict[str, object]:
    models, screenshots, counts = Models(), sorted(data.folder("screenshots").glob("*.jpg")), Counter[str]()
    passes, told = _passes(models, quick, told=False), _passes(models, quick, told=True)
    for path in screenshots[: 2 if quick else None]:
        _estimated(models, cv2.imread(str(path)), counts)  # type: ignore[arg-type]
    with tempfile.TemporaryDirectory() as out:
        started_s = time.perf_counter()
        sample = [data.SAMPLES / "rendered.mp4", "--at", "3.24", "--out", out]
        subprocess.run([TOUCHLINE, "offside", *map(str, sample)], check=True, capture_output=True)
        cold_s = time.perf_counter() - started_s
    return {
        "passes, development": _said(passes[False]),
        "passes, set aside": _said(passes[True]),
        "told who attacks which goal, development": _said(told[False]),
        "told who attacks which goal, set aside": _said(told[True]),
        "broadcast": _said(_broadcast(models, quick)),
        "screenshots": _said(counts),
        "one 1080p moment from a cold start, s": round(cold_s, 1),
    }
