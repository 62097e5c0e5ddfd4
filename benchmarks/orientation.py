"""Facing from one crop: on rendered actors held out of training (simulated), and on real sprinting players."""

import numpy as np

from benchmarks import data, runs
from simulator import film
from simulator.sprites import Look
from simulator.view import Floats
from touchline.cli.model_set import Models
from touchline.shared.archive.seconds import Second
from touchline.shared.geometry import bearings, boxes
from touchline.shared.vision import thumbnails
from touchline.shared.vision.decoding import decode
from training import mocap
from training.detector import stills
from training.orientation import examples

SPRINT_MPS = 4.5
EVERY_FRAMES = 5


def _both_ways_deg(models: Models, picture: np.typing.NDArray[np.uint8], box: Floats) -> tuple[float, float]:
    """By the net, and by the pose model's shoulders and hips. A pose that is not found counts as facing the camera."""
    pose = models.pose.body.find(picture, box)
    by_net = bearings.best_deg(models.orientation.beliefs(thumbnails.cut(picture, box)[None]))[0][0]
    return float(by_net), (pose and pose.facing_deg) or 270.0


def _rendered(models: Models, count: int) -> Floats:
    rng, root = np.random.default_rng(1000), data.folder("skeletons").parent
    poses, frames, rows = mocap.poses(root, held_out=True), stills.load(root, "players", held_out=True), []
    for _ in range(count):
        sprite, true_deg = examples.rendered(rng, poses, Look(film.WARDROBES[rng.integers(5)][rng.integers(5)]))
        rows.append((true_deg, *_both_ways_deg(models, *examples.on_ground(rng, frames, sprite, None))))
    return np.array(rows)


def _sprinting(models: Models, quick: bool) -> Floats:
    rows = []
    for video in sorted(data.folder("broadcast").glob("sevilla*.mp4" if quick else "*.mp4")):
        with runs.analysed([video], models) as analysis:
            windows = list(analysis.archive.windows())
            for frame in (
                frame for segment in analysis.segments for frame in decode(segment) if frame.number % EVERY_FRAMES == 0
            ):
                window = windows[int(frame.time_s)]
                camera, tracks = (
                    Second.of(window).camera_at(analysis.setup, 0, frame.time_s),
                    {track.id: track for track in window.people},
                )
                for track, time_s, box in Second.of(window).sightings_in(0, frame.number) if camera else ():
                    at, times_s = list(window.times_s).index(time_s), np.array(window.times_s)
                    ends = [max(at - 6, 0), min(at + 6, len(times_s) - 1)]
                    velocity = np.diff(np.array([tracks[track].x_m, tracks[track].y_m])[:, ends])[:, 0] / max(
                        np.ptp(times_s[ends]), 0.1
                    )
                    if camera and np.hypot(*velocity) > SPRINT_MPS:
                        true_deg = np.degrees(np.arctan2(*velocity[::-1])) - bearings.picture_to_pitch_deg(
                            camera, boxes.centres(box)
                        )
                        rows.append((true_deg, *_both_ways_deg(models, frame.picture(), box)))
    return np.array(rows)


def run(quick: bool) -> dict[str, object]:
    models, figures = Models(), dict[str, object]()
    for name, rows in (
        ("rendered", _rendered(models, 100 if quick else 1000)),
        (f"real, over {SPRINT_MPS} m/s", _sprinting(models, quick)),
    ):
        answers: dict[str, Floats | float] = {
            "the net": rows[:, 1],
            "pose alone": rows[:, 2],
            "a baseline that always faces the camera": 270.0,
        }
        figures[f"{name}: crops"] = len(rows)
        for method, angles_deg in answers.items():
            figures[f"{name}: median error of {method}, degrees"] = round(
                float(np.median(np.abs(bearings.apart_deg(angles_deg, rows[:, 0])))), 1
            )
    return figures
