"""Films a play, and writes the video with the landmarks that a user would click."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

import av
import cv2
import numpy as np

from simulator import body, ground, sprites
from simulator.play import BALL_RADIUS_M, OFFICIALS, Play
from simulator.sprites import Kit, Look, Picture
from simulator.view import Floats, View

_WHITE = (235, 235, 235)
_BLACK = (28, 28, 28)
_RED = (40, 35, 200)
_BLUE = (190, 80, 30)
_NAVY = (80, 35, 20)
_SKY = (230, 185, 120)
_YELLOW = (40, 215, 240)
_ORANGE = (25, 125, 245)
_CLARET = (55, 30, 115)
_PINK = (180, 90, 245)
_LIME = (70, 240, 150)
_VIOLET = (170, 50, 120)
_TEAL = (190, 200, 20)


def _plain(colour: sprites.Colour) -> Kit:
    return Kit(colour, colour, colour)


# Two outfield kits, two keepers' and the officials'.
WARDROBES = (
    (Kit(_RED, _WHITE, _RED), _plain(_BLUE), _plain(_YELLOW), _plain(_LIME), _plain(_BLACK)),
    (_plain(_WHITE), Kit(_CLARET, _SKY, _CLARET), _plain(_ORANGE), _plain(_TEAL), Kit(_YELLOW, _BLACK, _BLACK)),
    (Kit(_YELLOW, _BLUE, _WHITE), _plain(_NAVY), _plain(_PINK), _plain(_ORANGE), Kit(_TEAL, _BLACK, _BLACK)),
    (Kit(_WHITE, _BLACK, _BLACK, _BLACK), _plain(_ORANGE), _plain(_VIOLET), _plain(_TEAL), Kit(_PINK, _BLACK, _BLACK)),
    (Kit(_SKY, _WHITE, _SKY), Kit(_RED, _BLACK, _BLACK, _BLACK), _plain(_LIME), _plain(_VIOLET), _plain(_YELLOW)),
)


@dataclass(frozen=True)
class Shoot:
    view: View
    fps: int
    wardrobe: tuple[Kit, ...]
    blur_px: float = 0.6
    noise: float = 2.0
    crf: int = 22


def frame_the_play(rng: np.random.Generator, play: Play, width: int = 1920) -> View:
    """A camera in the stand, zoomed in as far as it can be while it shows the passes and the whole offside line."""
    receivers_m = [play.actors[move.receiver].at(move.time_s)[0] for move in play.passes]
    wanted = [
        (x + play.direction * ahead, y, z) for x in receivers_m for ahead in (-2, 6) for y in (-34, 34) for z in (0, 2)
    ]
    wanted += [tuple(play.ball(time_s)) for time_s in np.linspace(0, play.duration_s, 12)]
    points = np.array(wanted)
    position = (receivers_m[0] + rng.uniform(-22, 8) * play.direction, -rng.uniform(46, 62), rng.uniform(9, 22))
    view = View(position, (0, 0, 0), width, width, width * 9 // 16, rng.uniform(-0.12, 0), rng.normal(0, 1))
    towards = (points - position) / np.linalg.norm(points - position, axis=1, keepdims=True)
    view = replace(view, target_m=tuple(position + (towards.min(0) + towards.max(0)) / 2))
    while not view.shows(points, 0.02 * width).all() or view.shows(ground.landmarks(), 5).sum() < 8:
        view = replace(view, focal_px=view.focal_px * 0.97)
    return view


def _draw(frame: Picture, play: Play, shoot: Shoot, looks: list[Look], time_s: float) -> None:
    view, drawn = shoot.view, []
    ball_m = play.ball(time_s)
    for actor, look in zip(play.actors, looks, strict=True):
        joints = actor.joints(time_s)
        if view.shows(joints, -20).all():
            pixels, depths = view.project(joints)
            shadow(frame, view, joints[body.Joint.PELVIS], 0.4)
            drawn.append((depths.mean(), sprites.person(pixels, depths, view.focal_px / depths.mean(), look)))
    if view.shows(ball_m):
        (centre, later), (depth, _) = view.project(np.array([ball_m, play.ball(time_s + 1 / 200)]))
        shadow(frame, view, ball_m, 0.13)
        radius_px = view.focal_px * BALL_RADIUS_M / depth
        drawn.append(
            (depth - 0.4, sprites.ball(centre, radius_px, (245, 245, 245), (90, 70, 70), 20 * time_s, later - centre))
        )
    for _, sprite in sorted(drawn, key=lambda item: -item[0]):
        sprite.paste_on(frame)


def shadow(frame: Picture, view: View, above_m: Floats, radius_m: float) -> None:
    turns = np.linspace(0, 2 * np.pi, 12)
    rim, _ = view.project(np.column_stack([np.cos(turns), np.sin(turns), 0 * turns]) * radius_m + above_m * (1, 1, 0))
    if not np.isfinite(rim).all():
        return
    (left, top), (right, bottom) = (
        np.floor(rim.min(0) - 2).clip(0).astype(int),
        np.ceil(rim.max(0) + 2).clip(0).astype(int),
    )
    patch = frame[top:bottom, left:right]
    if patch.size:
        mask = np.zeros(patch.shape[:2], np.uint8)
        cv2.fillConvexPoly(mask, ((rim - (left, top) - 0.5) * 8).astype(np.int32), 255, cv2.LINE_AA, 3)
        patch[:] = patch * (1 - mask[..., None] / 255 * 0.25)


def _looks(play: Play, shoot: Shoot, rng: np.random.Generator) -> list[Look]:
    looks = []
    for actor in play.actors:
        kit = shoot.wardrobe[4 if actor.side == OFFICIALS else actor.side + 2 * actor.keeper]
        tone = rng.uniform(0.35, 1.05)
        boots = (_BLACK, _WHITE, _ORANGE, _BLACK)[rng.integers(4)]
        looks.append(Look(kit, (int(130 * tone), int(160 * tone), int(210 * tone)), boots=boots))
    return looks


def photograph(play: Play, shoot: Shoot, field: ground.Field, time_s: float, rng: np.random.Generator) -> Picture:
    picture = ground.render(shoot.view, rng, field)
    _draw(picture, play, shoot, _looks(play, shoot, rng), time_s)
    return np.asarray(cv2.GaussianBlur(picture, (3, 3), shoot.blur_px), np.uint8)


def film(path: Path, play: Play, shoot: Shoot, rng: np.random.Generator, caption: str = "") -> None:
    empty, looks = ground.render(shoot.view, rng), _looks(play, shoot, rng)
    times_s = np.arange(int(play.duration_s * shoot.fps)) / shoot.fps
    encode(path, shoot, rng, times_s, lambda frame, time_s: _draw(frame, play, shoot, looks, time_s), empty, caption)


def encode(
    path: Path,
    shoot: Shoot,
    rng: np.random.Generator,
    times_s: Floats,
    draw: Callable[[Picture, float], None],
    empty: Picture,
    caption: str = "",
) -> None:
    """Draws each moment on the empty ground, and spoils it as a lens, a sensor and an encoder do."""
    view = shoot.view
    grain = (rng.standard_normal((view.height + 64, view.width, 3), np.float32) * shoot.noise + 128).astype(np.uint8)
    with av.open(str(path), "w") as output:
        options = {"preset": "veryfast", "crf": str(shoot.crf), "g": str(2 * shoot.fps), "threads": "1"}
        stream = output.add_stream("libx264", rate=shoot.fps, options=options)
        assert isinstance(stream, av.VideoStream)
        stream.cctx.width, stream.cctx.height, stream.cctx.pix_fmt = view.width, view.height, "yuv420p"
        for time_s in times_s:
            frame = empty.copy()
            draw(frame, time_s)
            cv2.GaussianBlur(frame, (3, 3), shoot.blur_px, frame)
            cv2.addWeighted(frame, 1, grain[rng.integers(64) :][: view.height], 1, -127.5, frame)
            if caption:
                cv2.rectangle(frame, (0, 0), (view.width // 4, 52), (20, 20, 20), -1)
                cv2.putText(frame, caption, (16, 36), cv2.FONT_HERSHEY_SIMPLEX, 1.0, (255, 255, 255), 1, cv2.LINE_AA)
            output.mux(stream.encode(av.VideoFrame.from_ndarray(frame, format="bgr24")))
        output.mux(stream.encode())


def write_landmarks(path: Path, view: View, rng: np.random.Generator, wrong_click: bool = False) -> None:
    points = ground.landmarks()
    points = points[view.shows(points, 5)]
    pixels = view.project(points)[0] + rng.normal(0, 0.8, (len(points), 2))
    if wrong_click:
        pixels[rng.integers(len(pixels))] = rng.uniform(0, (view.width, view.height))
    lines = [f"{x:g},{y:g},{u:.1f},{v:.1f}\n" for (x, y, _), (u, v) in zip(points, pixels, strict=True)]
    path.write_text("x_m,y_m,u_px,v_px\n" + "".join(lines), encoding="utf-8")
