"""Shirt numbers on tracks of the development clips whose number can be read. The tracks are model-labelled."""

import csv
from collections import Counter
from itertools import groupby
from pathlib import Path

from benchmarks import data, runs
from touchline.cli.model_set import Models
from touchline.shared.archive.seconds import Second
from touchline.shared.archive.windows import Archive
from touchline.shared.vision.decoding import frame_at
from touchline.v1.archive_pb2 import Window

LABELS = Path(__file__).with_name("shirt_numbers.csv")


def _number_at(archive: Archive, video: Path, label: dict[str, str]) -> int:
    frame, u_px, v_px = frame_at(video, float(label["time_s"])), float(label["u_px"]), float(label["v_px"])
    window = archive.window(int(frame.time_s))
    assert window is not None
    numbers = {track.id: track.number for track in window.people}
    backs_px = {
        track: abs((left + right) / 2 - u_px) + abs(top + (bottom - top) / 3 - v_px)
        for track, _, (left, top, right, bottom) in Second.of(window).sightings_in(0, _number_of(window, frame.time_s))
        if left < u_px < right and top < v_px < bottom
    }
    return numbers.get(min(backs_px, key=backs_px.__getitem__, default=""), 0)


def _number_of(window: Window, time_s: float) -> int:
    """Of the frame with boxes that is nearest to that time."""
    seen = [
        pair for track in window.people for own in track.boxes for pair in zip(own.samples, own.frames, strict=True)
    ]
    return min(seen, key=lambda pair: abs(window.times_s[pair[0]] - time_s), default=(0, 0))[1]


def run(quick: bool) -> dict[str, object]:
    labels = list(csv.DictReader(LABELS.read_text(encoding="utf-8").splitlines()))[-8 if quick else 0 :]
    models, counts = Models(), Counter[str]()
    for clip, own in groupby(labels, key=lambda label: label["clip"]):
        with runs.analysed([video := data.folder("clips") / f"{clip}.mp4"], models) as analysis:
            for label in own:
                number = _number_at(analysis.archive, video, label)
                counts.update(read=number > 0, wrong=number not in (0, int(label["number"])))
    commonest = Counter(label["number"] for label in labels).most_common(1)[0][1]
    return {
        "read, and wrong": f"{counts['read']} of {len(labels)}, and {counts['wrong']}",
        "the same for always giving the commonest number": f"{len(labels)}, and {len(labels) - commonest}",
    }
