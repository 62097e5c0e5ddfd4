"""What a careful user would build instead, which only finds and follows boxes. Prints the seconds that it takes.

A nano YOLO in INT8 on OpenVINO, run as often as Touchline searches, and ByteTrack.
`python -m benchmarks.baselines VIDEO`
"""

import contextlib
import sys
import tempfile
import time
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any

import av
import numpy as np

from touchline.services.detection.detector import load_detector
from touchline.services.detection.search import plan, search
from touchline.services.detection.stage import SEARCHES_PER_S
from touchline.shared.arrays import Picture
from touchline.shared.vision.offline import quiet_openvino, quiet_ultralytics
from touchline.v1.football_pb2 import Pitch

HEIGHT_PX = 736
WIDTH_PX = 1280
SAMPLES = 20


def _searched(video: Path) -> Iterator[Picture]:
    with av.open(str(video)) as source:
        source.streams.video[0].cctx.thread_type, searches = "AUTO", 0
        for frame in source.decode(video=0):
            if frame.time is not None and frame.time * SEARCHES_PER_S >= searches:
                searches += 1
                yield np.asarray(frame.to_ndarray(width=WIDTH_PX, height=HEIGHT_PX, format="bgr24"), np.uint8)


def _quantised_yolo(samples: list[Picture]) -> Any:
    """Its weights are random, which changes no time but that of sorting the boxes found."""
    import nncf
    import openvino
    from ultralytics import YOLO

    folder = Path(YOLO("yolo11n.yaml").export(format="openvino", imgsz=(HEIGHT_PX, WIDTH_PX)))
    inputs = nncf.Dataset([picture.transpose(2, 0, 1)[None].astype(np.float32) / 255 for picture in samples])
    model = nncf.quantize(openvino.Core().read_model(folder / "yolo11n.xml"), inputs, subset_size=len(samples))
    return openvino.Core().compile_model(model, "CPU", {"PERFORMANCE_HINT": "LATENCY"})


def seconds(video: Path) -> float:
    """Without its start-up. ByteTrack is given the boxes that Touchline finds in the first pictures."""
    quiet_ultralytics()
    quiet_openvino()
    import supervision
    from trackers import ByteTrackTracker

    samples, detector = list(islice(_searched(video), SAMPLES)), load_detector()
    people = [search(detector, picture, plan(WIDTH_PX, HEIGHT_PX, None, Pitch())).people for picture in samples]
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        net, tracker = _quantised_yolo(samples), ByteTrackTracker()
    started_s = time.perf_counter()
    for number, picture in enumerate(_searched(video)):
        net(picture.transpose(2, 0, 1)[None].astype(np.float32) / 255)
        found = people[number % len(people)]
        tracker.update(supervision.Detections(found[:, :4], None, found[:, 4], np.zeros(len(found), int)))
    return time.perf_counter() - started_s


if __name__ == "__main__":
    print(seconds(Path(sys.argv[1]).resolve()))
