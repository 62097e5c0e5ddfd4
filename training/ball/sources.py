"""What the ball net's frames are made from: real backdrops, real and rendered balls, and running figures."""

from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from simulator import body, figures, ground, sprites
from simulator.body import Joint
from simulator.figures import BallStyle
from simulator.sprites import Picture
from simulator.view import Floats, View
from training import mocap
from training.detector import extras, stills
from training.detector.stills import BALL, PERSON, Still
from training.figures import any_look, any_style, colour

BALL_SPRITE_PX = 32
FIGURE_PX = 96
"""A rendered figure's standing height. Its frames are half as large again."""
RUNNING_MOTIONS = ("running", "soccer", "kick", "jog", "walking")


@dataclass(frozen=True)
class Backdrop:
    """A real still, at a size at which its ball would be 3 to 15 px across."""

    picture: Picture
    balls: Floats
    people: Floats
    goals: Floats


def backdrops(rng: np.random.Generator, real: list[Still], copies: int) -> list[Backdrop]:
    found = []
    for still in real:
        balls, people = still.boxes[still.classes == BALL], still.boxes[still.classes == PERSON]
        if len(people):
            ball_px = float(np.median(people[:, 3] - people[:, 1])) / 7
        else:
            ball_px = float((balls[:, 2:] - balls[:, :2]).min()) if len(balls) else 30.0
        for wanted_px in np.exp(rng.uniform(np.log(3.5), np.log(12), copies)):
            zoom = float(np.clip(wanted_px / ball_px, 0.13, 1.2))
            picture = cv2.resize(still.picture, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_AREA)
            found.append(Backdrop(np.asarray(picture, np.uint8), balls * zoom, people * zoom, still.goals * zoom))
    return found


def rendered_ground(rng: np.random.Generator) -> Backdrop:
    position = (rng.uniform(-50, 50), rng.uniform(-60, -38), rng.uniform(5, 20))
    view = View(position, (rng.uniform(-45, 45), rng.uniform(-20, 20), 0), rng.uniform(600, 1500), 960, 540)
    return Backdrop(ground.render(view, rng), *np.zeros((3, 0, 4)))


def _rendered_ball(rng: np.random.Generator) -> Picture:
    white = int(rng.uniform(200, 255))
    shell = (white,) * 3 if rng.random() < 0.7 else (int(rng.uniform(10, 130)), int(rng.uniform(130, 245)), white)
    panels = tuple((45, 45, 45) if rng.random() < 0.4 else colour(rng) for _ in range(rng.integers(1, 4)))
    style = BallStyle(shell, panels, rng.uniform(0.92, 1.02), rng.uniform(0, 0.1))
    sprite = figures.ball(np.zeros(2), BALL_SPRITE_PX / 2, style, rng.normal(0, 2, 3), np.zeros(2), any_style(rng))
    top, left = -sprite.top - BALL_SPRITE_PX // 2, -sprite.left - BALL_SPRITE_PX // 2
    return sprite.bgra[top : top + BALL_SPRITE_PX, left : left + BALL_SPRITE_PX].copy()


def running_figure(rng: np.random.Generator, takes: list[mocap.Take]) -> Picture:
    """Three consecutive frames of one player, with the middle frame's pelvis in the centre of each."""
    joints = takes[rng.integers(len(takes))].joints
    step = int(rng.choice([1, 1, 2]))
    middle = int(rng.integers(step, len(joints) - step))
    poses = joints[[middle - step, middle, middle + step]] - joints[middle, Joint.PELVIS]
    poses = body.placed(poses, np.zeros(2), rng.uniform(0, 2 * np.pi), 1.8)
    side_px, look, style = FIGURE_PX * 3 // 2, any_look(rng), any_style(rng)
    if rng.random() < 0.5:
        look = sprites.Look(look.kit, look.skin, look.hair, (int(rng.uniform(60, 255)), 240, 245))
    lean_deg = rng.normal(0, 6) if rng.random() < 0.95 else rng.choice([-80.0, 80.0])
    view = View((0.0, -30.0, rng.uniform(3, 18)), (0, 0, 0), FIGURE_PX / 1.8 * 32, side_px, side_px, 0.0, lean_deg)
    frames = np.zeros((3, side_px, side_px, 4), np.uint8)
    for frame, pose in zip(frames, poses, strict=True):
        pixels, depths = view.project(pose)
        sprite = figures.player(pixels, depths, FIGURE_PX / 1.8, look, style, np.array([0.0, 0.0, -1.0]))
        shift = np.array([[1.0, 0, sprite.left], [0, 1, sprite.top]])
        frame[:] = cv2.warpAffine(sprite.bgra, shift, (side_px, side_px))
    return frames


class Sources:
    def __init__(self, data: Path, rng: np.random.Generator, figure_count: int) -> None:
        wide, tight, squeezed = (stills.load(data, name, held_out=False) for name in ("players", "outlines", "ball"))
        near = stills.near_balls(data)
        self.backdrops = [
            backdrops(rng, wide, 3),
            backdrops(rng, tight, 2),
            backdrops(rng, squeezed, 1),
            backdrops(rng, near, 3),
            [rendered_ground(rng) for _ in range(figure_count // 40)],
        ]
        self.with_goals = [backdrop for group in self.backdrops for backdrop in group if len(backdrop.goals)]
        self.backdrop_shares = (0.46, 0.14, 0.08, 0.26, 0.06)
        self.balls = [
            extras.ball_cut_outs(wide),
            extras.ball_cut_outs(near),
            [_rendered_ball(rng) for _ in range(figure_count // 2)],
        ]
        self.ball_shares = (0.35, 0.15, 0.5)
        takes = [take for take in mocap.takes(data, held_out=False) if take.motion.startswith(RUNNING_MOTIONS)]
        self.figures = [running_figure(rng, takes) for _ in range(figure_count)]
