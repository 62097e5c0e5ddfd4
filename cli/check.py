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
from touchline.services.tracking.camera import sync
from touchline.shared.arrays import Picture
from touchline.shared.geometry.camera import Camera
from touchline.shared.report import drawing
from touchline.shared.vision.decoding import decode
from touchline.v1.setup_pb2 import MatchSetup

LOOKED_AT_S = 4.0


def _opening(setup: MatchSetup, videos: list[Path], index: int) -> tuple[Picture, Camera]:
    """A frame of the first seconds, and the camera in it, found just as `analyse` finds it."""
    source = setup.cameras[index]
    segments = (segment for segment in match_segments(setup, videos) if segment.camera == index)
    opening = list(takewhile(lambda segment: segment.span.start_s < source.offset_s + LOOKED_AT_S, segments))
    if camera := Camera.of(source):
        return next(decode(opening[0])).picture(), camera
    opening[-1].span.end_s = min(opening[-1].span.end_s, source.offset_s + LOOKED_AT_S)
    models = detection.load_models()
    frames = [frame for segment in opening for frame in detection.process(models, setup, segment).frames]
    view = sync.opening_view(setup, index, frames)
    if view is None or view.camera is None:
        raise InputError(
            f"No pitch was found in the first seconds of {source.name}. Show more of its lines, or give landmarks."
        )
    number = view.frames[len(view.frames) // 2].number
    return next(frame for part in opening for frame in decode(part) if frame.number == number).picture(), view.camera


def run(arguments: Namespace) -> None:
    setup = load_setup(arguments.match, arguments.videos)
    openings = [_opening(setup, arguments.videos, index) for index in range(len(setup.cameras))]
    cameras = [camera for _, camera in openings]
    found = reach.reach_of(cameras, setup.pitch)
    pictures = {"margins.png": draw_reach(found, setup.pitch)}
    for index, (picture, camera) in enumerate(openings):
        pictures[f"camera{index}.png"] = picture.copy()
        drawing.draw_markings(pictures[f"camera{index}.png"], camera, setup.pitch)
        x_m, y_m, z_m = camera.position_m
        print(f"{setup.cameras[index].name} stands at ({x_m:.0f}, {y_m:.0f}), {z_m:.0f} m up.")
    arguments.out.mkdir(parents=True, exist_ok=True)
    for name, picture in pictures.items():
        write_whole(arguments.out / name, cv2.imencode(".png", picture)[1].tobytes())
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
