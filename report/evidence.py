"""Picks the frame that shows a decision best, and draws on it."""

import base64
import math
from dataclasses import dataclass

import av
import cv2

from touchline.report import drawing
from touchline.report.overview import Overview
from touchline.runtime.local import Analysis
from touchline.shared.limits import WINDOW_S
from touchline.shared.replay import camera_at
from touchline.shared.video import decode
from touchline.v1.decision_pb2 import Decision

WIDEST_PX = 1920


@dataclass(frozen=True)
class Still:
    caption: str
    jpeg_base64: str


def still_of(analysis: Analysis, overview: Overview, decision: Decision) -> Still | None:
    window = analysis.archive.window(math.floor(decision.time_s / WINDOW_S))
    if window is None or not analysis.segments:
        return None
    named = {
        decision.situation.offside.passer: "passer",
        decision.offside_line.track: "second-last opponent",
        decision.track: f"player {decision.track}",
    }
    merits: dict[int, float] = {}
    nearest: dict[int, tuple[float, int]] = {}
    for track in [*window.people, window.ball]:
        for boxes in track.boxes:
            merits[boxes.camera] = merits.get(boxes.camera, 0) + (track.id in named) + (track.id == decision.track)
            for sample, number in zip(boxes.samples, boxes.frames, strict=True):
                option = abs(window.times_s[sample] - decision.time_s), number
                nearest[boxes.camera] = min(nearest.get(boxes.camera, option), option)
    if not nearest:
        return None
    index = max(nearest, key=lambda camera: merits[camera])
    number = nearest[index][1]
    segment = next(s for s in analysis.segments if s.camera == index and number < s.first_frame + s.frames)
    try:
        frame = next(frame for frame in decode(segment) if frame.number == number)
    except (StopIteration, av.FFmpegError):
        return None
    picture = frame.picture()
    if (camera := camera_at(analysis.setup, window, index, decision.time_s)) and decision.HasField("offside_line"):
        drawing.draw_offside(picture, camera, decision)
    drawing.draw_tracks(picture, window, index, number, overview, named)
    scale = min(1.0, WIDEST_PX / picture.shape[1])
    small = cv2.resize(picture, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    encoded = cv2.imencode(".jpg", small, [cv2.IMWRITE_JPEG_QUALITY, 82])[1]
    caption = (
        f"{analysis.setup.cameras[index].name}, frame {number}, at {frame.time_s + overview.camera_lags_s[index]:.2f} s"
    )
    return Still(caption, base64.b64encode(encoded.tobytes()).decode())
