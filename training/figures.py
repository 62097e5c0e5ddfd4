"""Solid players and balls in kits drawn by chance. The simulator's test scenes wear other kits."""

from dataclasses import dataclass

import cv2
import numpy as np

from simulator import body, figures
from simulator.body import Joint
from simulator.figures import BallStyle, Style
from simulator.sprites import Colour, Kit, Look, Sprite
from simulator.view import Floats, View


def colour(rng: np.random.Generator) -> Colour:
    draw = rng.random()
    if draw < 0.4:
        values = (rng.uniform(205, 250) if draw < 0.25 else rng.uniform(15, 55)) + rng.uniform(-5, 5, 3)
    else:
        values = rng.beta(0.7, 0.7, 3) * 235 + 10
    return int(values[0]), int(values[1]), int(values[2])


def any_look(rng: np.random.Generator) -> Look:
    shirt, tone, fair = colour(rng), rng.uniform(0.3, 1.1), rng.uniform(0.3, 1.2) * (3 if rng.random() < 0.15 else 1)
    kit = Kit(
        shirt,
        shirt if rng.random() < 0.4 else colour(rng),
        shirt if rng.random() < 0.5 else colour(rng),
        colour(rng) if rng.random() < 0.25 else None,
    )
    skin = (int(130 * tone), int(160 * tone), int(210 * tone))
    return Look(kit, skin, (int(25 * fair), int(35 * fair), int(48 * fair)), colour(rng))


def any_style(rng: np.random.Generator) -> Style:
    return Style(
        number=int(rng.integers(1, 40)),
        print_colour=colour(rng),
        sleeve=2.0 if rng.random() < 0.25 else rng.uniform(0.4, 0.8),
        build=rng.uniform(0.9, 1.2),
        hair_m=0.045 if rng.random() < 0.08 else rng.uniform(0, 0.015),
        hoops=bool(rng.random() < 0.3),
        light=np.array([rng.normal(0, 0.7), -rng.uniform(0.4, 1.2), rng.normal(-0.5, 0.5)]),
        ambient=rng.uniform(0.35, 0.75),
    )


def varied(rng: np.random.Generator, joints: Floats) -> Floats:
    """Mirrored half of the time, leaning a little, and sometimes with an arm flung out."""
    joints = body.mirrored(joints) if rng.random() < 0.5 else joints.copy()
    for shoulder in (Joint.LEFT_SHOULDER, Joint.RIGHT_SHOULDER):
        if rng.random() < 0.2:
            turn = cv2.Rodrigues(rng.normal(0, 0.6, 3))[0]
            joints[shoulder + 1 : shoulder + 3] = (
                joints[shoulder + 1 : shoulder + 3] - joints[shoulder]
            ) @ turn + joints[shoulder]
    return np.asarray(joints @ cv2.Rodrigues(np.append(rng.normal(0, 0.09, 2), 0))[0])


@dataclass(frozen=True)
class Figure:
    sprite: Sprite
    joints_m: Floats
    """In the camera's axes. Times `px_per_m`, the first two are the sprite's pixels."""
    nod: Floats
    """Where the head points."""
    px_per_m: float


def solid_figure(
    rng: np.random.Generator, joints: Floats, height_px: float, look_down_deg: float, look: Look | None = None
) -> Figure:
    """Seen along +y, as the main camera sees the middle of the pitch."""
    down, px_per_m = np.radians(look_down_deg), height_px / 1.8
    view = View((0.0, -30 * np.cos(down), 30 * np.sin(down)), (0, 0, 0), px_per_m * 30, 0, 0, 0.0, rng.normal(0, 2))
    pixels, depths = view.project(joints)
    turned = body.facing_rad(joints) + rng.normal(0, 0.45)
    nod = view.rotation @ (np.cos(turned), np.sin(turned), rng.normal(-0.2, 0.2))
    pixels = pixels + rng.random(2)
    sprite = figures.player(pixels, depths, px_per_m, look or any_look(rng), any_style(rng), nod)
    return Figure(sprite, np.column_stack([pixels / px_per_m, depths]), nod, px_per_m)


def solid_player(
    rng: np.random.Generator, joints: Floats, height_px: float, look_down_deg: float, look: Look | None = None
) -> Sprite:
    return solid_figure(rng, joints, height_px, look_down_deg, look).sprite


def solid_ball(rng: np.random.Generator, radius_px: float) -> Sprite:
    white = int(rng.uniform(200, 255))
    shell = (white,) * 3 if rng.random() < 0.75 else (int(rng.uniform(10, 90)), int(rng.uniform(120, 240)), white)
    panels = tuple((35, 35, 35) if rng.random() < 0.5 else colour(rng) for _ in range(rng.integers(1, 4)))
    style = BallStyle(shell, panels, rng.uniform(0.88, 1.02), rng.uniform(0, 0.12))
    smear = rng.normal(0, (1.0, 0.7)) * radius_px * rng.choice([0, 0.3, 0.6, 1.8])
    return figures.ball(rng.random(2), radius_px, style, rng.normal(0, 2, 3), smear, any_style(rng))
