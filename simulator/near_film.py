"""Films solid players and a ball from near by, with each hiding what is behind it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from simulator import body, figures, film, ground, incidents
from simulator.figures import BallStyle, Style
from simulator.play import BALL_RADIUS_M
from simulator.sprites import Kit, Look, Picture, Sprite
from simulator.view import Floats, View

EXPOSURE_S = 1 / 400


@dataclass(frozen=True)
class Figure:
    joints: Callable[[float], Floats]
    look: Look
    style: Style
    watches_ball: bool = True


def dressed(rng: np.random.Generator, joints: Callable[[float], Floats], kit: Kit) -> Figure:
    tone = rng.uniform(0.35, 1.05)
    look = Look(kit, (int(130 * tone), int(160 * tone), int(210 * tone)), boots=(40, 40, 40))
    ink = (30, 30, 30) if sum(kit.shirt) > 400 else (240, 240, 240)
    return Figure(
        joints, look, Style(int(rng.integers(40, 99)), ink, float(rng.choice([0.55, 0.7, 2])), rng.uniform(0.95, 1.1))
    )


def _hidden_by(ball: Sprite, depth_m: float, person: Sprite) -> None:
    assert person.depths_m is not None
    rows, columns = (
        np.indices(ball.bgra.shape[:2]) + np.array([ball.top - person.top, ball.left - person.left])[:, None, None]
    )
    inside = (rows >= 0) & (rows < len(person.bgra)) & (columns >= 0) & (columns < person.bgra.shape[1])
    nearer = person.depths_m[rows[inside], columns[inside]] < depth_m
    ball.bgra[inside] = ball.bgra[inside] * (1 - nearer * person.bgra[rows[inside], columns[inside], 3] / 255)[:, None]


def draw(
    frame: Picture, view: View, people: Sequence[Figure], ball_at: Callable[[float], Floats], time_s: float
) -> None:
    drawn, ball_m = [], ball_at(time_s)
    for figure in people:
        joints = figure.joints(time_s)
        pixels, depths = view.project(joints)
        if view.shows(joints, -10).any() and np.isfinite(pixels).all():
            film.shadow(frame, view, joints[body.Joint.PELVIS], 0.4)
            facing_rad, to_ball = body.facing_rad(joints), ball_m - joints[body.Joint.HEAD]
            nod = np.array(
                [np.cos(facing_rad), np.sin(facing_rad), 0]
            ) + figure.watches_ball * 0.8 * to_ball / np.linalg.norm(to_ball)
            drawn.append(
                (
                    depths.mean(),
                    figures.player(
                        pixels, depths, view.focal_px / depths.mean(), figure.look, figure.style, view.rotation @ nod
                    ),
                )
            )
    for _, sprite in sorted(drawn, key=lambda item: -item[0]):
        sprite.paste_on(frame)
    if view.shows(ball_m, -10):
        (centre, later), (depth_m, _) = view.project(np.array([ball_m, ball_at(time_s + EXPOSURE_S)]))
        spin = np.array([0.6, 0.5, 0.2]) * float(np.linalg.norm(ball_m - ball_at(0))) * 3
        ball = figures.ball(centre, view.focal_px * BALL_RADIUS_M / depth_m, BallStyle(), spin, later - centre, Style())
        for _, sprite in drawn:
            _hidden_by(ball, depth_m - BALL_RADIUS_M / 2, sprite)
        ball.paste_on(frame)


def record(
    path: Path,
    rng: np.random.Generator,
    shoot: film.Shoot,
    people: Sequence[Figure],
    ball_at: Callable[[float], Floats],
    span_s: tuple[float, float],
    speed: float = 1.0,
) -> None:
    """`speed` below 1 makes a slow-motion replay."""
    times_s = np.arange(*span_s, speed / shoot.fps)
    film.encode(
        path,
        shoot,
        rng,
        times_s,
        lambda frame, time_s: draw(frame, shoot.view, people, ball_at, time_s),
        ground.render(shoot.view, rng),
    )


def cast(rng: np.random.Generator, incident: incidents.Incident, shot: incidents.Shot, view: View) -> list[Figure]:
    """The player, the kicker, and a team-mate who stands by."""
    kits = film.WARDROBES[rng.integers(len(film.WARDROBES))][:2][:: rng.choice([-1, 1])]
    away = np.subtract(view.target_m, view.position_m)[:2] / np.linalg.norm(
        np.subtract(view.target_m, view.position_m)[:2]
    )
    aside = np.array([away[1], -away[0]])
    mate = replace(
        incident,
        place_m=incident.place_m + 4 * away + 1.6 * aside * np.sign((shot.start_m[:2] - incident.place_m) @ aside),
        arms=(incident.arms[2],) * 3,
        speed_mps=0.3,
    )
    return [
        dressed(rng, incident.joints, kits[0]),
        dressed(rng, shot.kicker, kits[1]),
        dressed(rng, mate.joints, kits[0]),
    ]
