"""What a user would build instead: a nano YOLO on every frame, and ByteTrack. Each prints its frames a second.

`python -m benchmarks.baselines {pytorch,openvino} VIDEO FRAMES`
"""

import contextlib
import sys
import tempfile
import time
from itertools import islice
from pathlib import Path

import av
import numpy as np

from touchline.services.detection.detector import load_detector
from touchline.services.detection.search import plan, search
from touchline.shared.platform.threads import cores
from touchline.shared.vision.offline import quiet_openvino, quiet_ultralytics
from touchline.shared.vision.video import VideoFrame
from touchline.v1.football_pb2 import Pitch

SIZE = (736, 1280)
WARM_UP = 3


def frames_per_s(engine: str, video: Path, frames: int) -> float:
    """The net's weights are random, which changes no time but that it finds nothing. ByteTrack gets our boxes."""
    quiet_ultralytics()
    quiet_openvino()
    import supervision
    import torch
    from trackers import ByteTrackTracker
    from ultralytics import YOLO

    detector = load_detector()
    with av.open(str(video)) as source:
        people = [
            search(detector, VideoFrame(0, 0, frame).picture(), plan(frame.width, frame.height, None, Pitch())).people
            for frame in islice(source.decode(video=0), WARM_UP + frames)
        ]
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        model, tracker, times_s = YOLO("yolo11n.yaml"), ByteTrackTracker(), []
        if engine == "openvino":
            model = YOLO(model.export(format="openvino", imgsz=SIZE), task="detect")
        for found, _ in zip(people, model.predict(video, imgsz=SIZE, stream=True, verbose=False), strict=False):
            # Left alone, Ultralytics keeps one core free.
            torch.set_num_threads(cores())
            tracker.update(supervision.Detections(found[:, :4], None, found[:, 4], np.zeros(len(found), int)))
            times_s.append(time.perf_counter())
    return frames / (times_s[-1] - times_s[WARM_UP - 1])


if __name__ == "__main__":
    print(frames_per_s(sys.argv[1], Path(sys.argv[2]).resolve(), int(sys.argv[3])))
