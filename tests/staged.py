"""Detections as a perfect detector would give them for a simulated play, so that tests need no rendering."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from simulator import body, ground
from simulator import play as plays
from simulator.play import OFFICIALS
from touchline.shared.geometry.calibration.fit import fit_camera
from touchline.shared.geometry.calibration.landmarks import Landmarks
from touchline.v1.football_pb2 import Pitch, Span
from touchline.v1.pipeline_pb2 import Detections
from touchline.v1.setup_pb2 import MatchSetup

FPS = 25
STILL = [1, 0, 0, 0, 1, 0, 960, 540, 480, 270]
KITS = [
    (40, 55, 35, 80, 0, 0),
    (85, 0, 0, 20, 0, 0),
    (80, -5, 70, 80, -5, 70),
    (70, -50, 0, 70, -50, 0),
    (15, 0, 0) * 2,
]


def setup_for(*views):
    setup = MatchSetup(format_version=1, edition="2026/27", pitch=Pitch(length_m=105, width_m=68))
    for view in views:
        points = ground.landmarks()[view.shows(ground.landmarks())]
        if len(points) < 8:
            points = np.vstack([points, np.add(view.target_m, [(-8, -8, 0), (8, -7, 0), (7, 8, 0), (-7, 7, 0)])])
        marks = Landmarks(Path("marks.csv"), points[:, :2], view.project(points)[0], list(range(len(points))))
        camera = fit_camera(marks, view.width, view.height, setup.pitch).camera
        setup.cameras.add(name="staged", width=view.width, height=view.height, calibration=camera.calibration())
    return setup


def _box(view, points, radii_m, rng):
    pixels, depths = view.project(points)
    radii = (np.asarray(radii_m) * view.focal_px / depths)[:, None]
    return [*np.append((pixels - radii).min(0), (pixels + radii).max(0)) + rng.normal(0, 0.3, 4), 0.8]


def detections(play, view, camera=0, early_s=0.0, spares=(), ball_hidden=(0, 0), missing=(0, 0), kits=KITS):
    """One message a second. A camera that is `early_s` early shows each moment at that much less on its clock."""
    rng, seconds = np.random.default_rng(camera), int(np.ceil(play.duration_s))
    for second in range(seconds):
        span = Span(start_s=second, end_s=min(second + 1, play.duration_s))
        found = Detections(camera=camera, span=span, last=second == seconds - 1)
        for number in range(second * FPS, int(span.end_s * FPS)):
            time_s = number / FPS + early_s
            if missing[0] < time_s < missing[1]:
                continue
            frame = found.frames.add(number=number, time_s=number / FPS, searched=number % 3 == 0, motion=STILL)
            for ball in [*spares, *[play.ball(time_s)] * (not ball_hidden[0] < time_s < ball_hidden[1])]:
                if view.shows(np.array(ball, float)):
                    frame.balls.extend(_box(view, np.array([ball], float), [0.11], rng))
            for actor in play.actors if frame.searched else []:
                if view.shows(joints := actor.joints(time_s)).all():
                    frame.people.extend(_box(view, joints, body.RADII_M, rng))
                    kit = kits[4 if actor.side == OFFICIALS else actor.side + 2 * actor.keeper]
                    frame.kits.extend(kit + rng.normal(0, 2, 6))
        yield found


def with_a_shot(reaches_m, rests_m, margin_m=-1.5):
    """The receiver shoots. The ball reaches one place, and then rolls to the other."""
    play = plays.script(np.random.default_rng(1), [margin_m])
    scorer, struck_s = play.actors[play.passes[0].receiver], play.kicks[-1].end_s
    reaches_m, rests_m = (np.multiply(at_m, (play.direction, 1, 1)) for at_m in (reaches_m, rests_m))
    arrives_s = struck_s + np.linalg.norm(reaches_m - scorer.foot(struck_s)) / 22
    shot = plays.Kick(struck_s, arrives_s, scorer.foot(struck_s), reaches_m)
    keeper = next(actor for actor in play.actors if actor.keeper and actor.side == plays.DEFENCE)
    keeper.start_m[:], keeper.velocity_mps[:] = (play.direction * 51.5, -2.5), (0.01, 0)
    kicks = [*play.kicks, shot, plays.Kick(arrives_s, arrives_s + 2, reaches_m, rests_m)]
    return replace(play, kicks=kicks, duration_s=arrives_s + 2)
