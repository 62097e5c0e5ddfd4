"""What the ball net takes for a ball in made-up frames, and whether each is one."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np

from simulator.sprites import Picture
from simulator.view import Floats
from touchline.services.detection.ball_check import surroundings
from touchline.services.detection.ball_net import BallNet
from touchline.services.pose.blaze import BlazePose
from touchline.shared.geometry import boxes
from touchline.shared.platform.settings import default_models
from touchline.shared.vision.planes import Planes
from training.ball.frames import Frames
from training.ball.sources import FIGURE_PX, Backdrop, Sources
from training.detector import athletes, extras, stills

RENDERED_FIGURES = 400
ATHLETES = 1500
BOOT_HEIGHTS = 0.1
SHOWING_SHARE = 0.5
"""A ball of which less shows is left out."""
PLAIN_SCORE = 0.98
PLAIN_KEPT_SHARE = 0.3
"""Of the balls that score as much as that, which teach little."""


def _boot_colour(rng: np.random.Generator) -> Floats:
    white = rng.uniform(190, 255)
    return np.array(
        [white, white, white] if rng.random() < 0.6 else [rng.uniform(40, 220), rng.uniform(130, 255), white]
    )


def _in_bright_boots(rng: np.random.Generator, backdrop: Backdrop) -> Backdrop:
    """The stills are of a few matches, and most of their boots are too dark to fool anyone."""
    picture = backdrop.picture.copy()
    for left, top, right, bottom in backdrop.people.round().astype(int).clip(0):
        boots = picture[bottom - round((bottom - top) * BOOT_HEIGHTS * rng.uniform(0.8, 1.6)) : bottom + 1, left:right]
        by_ball = boxes.intersections(np.array([[left, top, right, bottom]]), backdrop.balls).any()
        if boots.size and not by_ball:
            own = ((np.linalg.norm(boots - np.median(boots, axis=(0, 1)), axis=2, keepdims=True) - 12) / 30).clip(0, 1)
            boots[:] = boots * (1 - own) + _boot_colour(rng) * own
    return replace(backdrop, picture=picture)


def _as_figure(rng: np.random.Generator, bgra: Picture) -> Picture:
    """A real person in three frames, as a rendered figure is kept."""
    bgra, side_px = (
        extras.real_person(rng, [bgra], FIGURE_PX * len(bgra) / max(bgra.shape[:2])).bgra,
        FIGURE_PX * 3 // 2,
    )
    if rng.random() < 0.5:
        boots = bgra[-round(len(bgra) * BOOT_HEIGHTS * rng.uniform(0.6, 1.2)) - 1 :]
        boots[..., :3] = _boot_colour(rng) * boots[..., 3:] / 255
    corner, step = (side_px - np.array(bgra.shape[1::-1])) / 2, rng.normal(0, (7, 2))
    moves = (np.column_stack([np.eye(2), corner + index * step]) for index in (-1, 0, 1))
    return np.array([cv2.warpAffine(bgra, move, (side_px, side_px)) for move in moves], np.uint8)


def sources_of(data: Path, rng: np.random.Generator) -> Sources:
    """The ball net's own, with people whom it never saw."""
    sources = Sources(data, rng, RENDERED_FIGURES)
    for group in sources.backdrops:
        group += [_in_bright_boots(rng, backdrop) for backdrop in group if len(backdrop.people)]
    people = athletes.cut_outs(data, BlazePose(default_models()), ATHLETES) + extras.cut_outs(
        stills.load(data, "outlines", held_out=False)
    )
    sources.figures += [_as_figure(rng, bgra) for bgra in people]
    return sources


def _as_video(rng: np.random.Generator, picture: Picture) -> Picture:
    """WebP is one frame of a video codec, which smears colours and smooths edges as JPEG does not."""
    if rng.random() < 0.4:
        return picture
    _, encoded = cv2.imencode(".webp", picture, [cv2.IMWRITE_WEBP_QUALITY, int(rng.integers(25, 90))])
    return np.asarray(cv2.imdecode(encoded, cv2.IMREAD_COLOR), np.uint8)


def candidates(sources: Sources, rng: np.random.Generator) -> Iterator[tuple[Picture, bool]]:
    net, frames = BallNet(), Frames(sources, rng)
    while True:
        example, kept = frames.example(), []
        for ball in net.balls_in(example.net_input):
            away = np.linalg.norm(example.centres_px - boxes.centres(ball), axis=1) / example.diameters_px
            is_ball = bool(((away < 0.6) & (example.visible > SHOWING_SHARE)).any())
            is_spare = boxes.scores(ball) > PLAIN_SCORE and rng.random() > PLAIN_KEPT_SHARE
            if (is_ball and not is_spare) or (away > 1.3).all():
                kept.append((ball, is_ball))
        if kept:
            picture = Planes.of(_as_video(rng, np.ascontiguousarray(example.net_input[..., :3])))
            yield from ((surroundings(picture, ball), is_ball) for ball, is_ball in kept)
