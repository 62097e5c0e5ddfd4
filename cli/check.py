"""`touchline check`: what a rig can call, from a few seconds of its video."""

from argparse import Namespace
from itertools import takewhile
from pathlib import Path

import cv2
import numpy as np

from touchline.cli.match_file import load_setup
from touchline.cli.rig import reach
from touchline.cli.rig.reach_map import draw_reach
from touchline.errors import InputError
from touchline.files import write_whole
from touchline.services.detection import stage as detection
from touchline.services.ingest.segments import match_segments
from touchline.services.tracking.camera import shots
from touchline.services.tracking.state import CameraState
from touchline.shared.archive.seconds import Span
from touchline.shared.arrays import Picture
from touchline.shared.football.formats import on_pitch
from touchline.shared.geometry.camera import Camera
from touchline.shared.observations import Frame
from touchline.shared.report import drawing
from touchline.shared.vision.decoding import decode
from touchline.v1.football_pb2 import Pitch
from touchline.v1.setup_pb2 import MatchSetup

LOOKED_AT_S = 4.0


def _opening(setup: MatchSetup, videos: list[Path], index: int) -> tuple[Picture, Camera, Pitch]:
    """A frame of the first seconds, or the first that was clicked, with the camera that tracking finds in it."""
    source = setup.cameras[index]
    from_s = source.offset_s + (max(source.clicked[0].time_s - 1, 0) if source.clicked else 0)
    segments = (one for one in match_segments(setup, videos) if one.camera == index and one.span.end_s > from_s)
    opening = list(takewhile(lambda segment: segment.span.start_s < from_s + LOOKED_AT_S, segments))
    if camera := Camera.of(source):
        return next(decode(opening[0])).picture(), camera, setup.pitch
    opening[-1].span.end_s = min(opening[-1].span.end_s, from_s + LOOKED_AT_S)
    models, span = detection.load_models(), Span(from_s, from_s + LOOKED_AT_S)
    state = CameraState([Frame.of(one) for part in opening for one in detection.process(models, setup, part).frames])
    steadied = shots.steady(setup, index, state, span, span.end_s, hindsight_s=0)
    if steadied.camera is None:
        raise InputError(
            f"No pitch was found in the first seconds of {source.name}. Move the camera higher, or so that it shows "
            "two lines each way, a circle and a line, or a goal and a line. Or click landmarks on one frame."
        )
    inside = [frame for frame in steadied.frames if frame.time_s >= from_s]
    number = inside[len(inside) // 2].number
    picture = next(frame for part in opening for frame in decode(part) if frame.number == number).picture()
    return picture, steadied.camera, on_pitch(setup, steadied.pitch).pitch


def run(arguments: Namespace) -> None:
    setup = load_setup(arguments.match, arguments.videos)
    openings = [_opening(setup, arguments.videos, index) for index in range(len(setup.cameras))]
    cameras = [camera for _, camera, _ in openings]
    setup.pitch.CopyFrom(openings[0][2])
    found = reach.reach_of(cameras, setup.pitch)
    pictures = {"margins.png": draw_reach(found, setup.pitch)}
    for index, (picture, camera, _) in enumerate(openings):
        pictures[f"camera{index}.png"] = picture.copy()
        drawing.draw_markings(pictures[f"camera{index}.png"], camera, setup.pitch)
        x_m, y_m, z_m = camera.position_m
        print(f"{setup.cameras[index].name} stands at ({x_m:.0f}, {y_m:.0f}), {z_m:.0f} m up.")
    arguments.out.mkdir(parents=True, exist_ok=True)
    for name, picture in pictures.items():
        write_whole(arguments.out / name, cv2.imencode(".png", picture)[1].tobytes())
    if setup.pitch.length_error_m:
        print(f"  The pitch measures about {setup.pitch.length_m:.0f} x {setup.pitch.width_m:.0f} m.")
    for note in setup.notes:
        print(f"  {note}")
    margins_m = found.margins_m[np.isfinite(found.margins_m)]
    if len(margins_m):
        best, usual, worst = np.percentile(margins_m, (5, 50, 95))
        share = len(margins_m) / len(found.margins_m)
        margin = f"{usual:.1f} m ({best:.1f} to {worst:.1f} m)"
        print(f"It can call offside over {share:.0%} of the pitch, from a margin of {margin}.")
    for line in reach.advice(found, cameras):
        print(f"  {line}")
    print("Check that the drawn lines lie on the painted ones:", *(arguments.out / name for name in pictures))
