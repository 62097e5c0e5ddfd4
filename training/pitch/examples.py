"""Turns a view into an example: lit, captioned and cropped as broadcasters and phones do, with its labels."""

from dataclasses import dataclass

import cv2
import numpy as np

from simulator.sprites import Picture
from simulator.view import Floats
from touchline.services.detection.pitch_input import INPUT_SIZE, LINE_STRIDE, PLACE_STRIDE, WORKING_SIZE, net_input
from touchline.shared.football import markings
from touchline.shared.geometry.camera import on_grass
from training.pitch.drawn import grid, stroke
from training.pitch.views import HEIGHT, USUAL_PITCH, WIDTH, PitchView

BEYOND_LINES_M = 1.5
"""Ground this far outside the lines still counts as the pitch."""


@dataclass(frozen=True)
class Example:
    net_input: Picture
    lines: Picture
    """0, or one more than the marking's number."""
    places_m: Floats
    """As if the pitch had the usual size, and NaN off it."""


def _relit(rng: np.random.Generator, picture: Picture) -> Picture:
    saturation = rng.uniform(0.5, 1.5)
    mix = (np.eye(3) * saturation + (1 - saturation) / 3) * rng.normal(1, 0.1, (3, 1)) * rng.uniform(0.6, 1.35)
    relit = cv2.transform(picture, mix)
    if rng.random() < 0.22:
        roof = cv2.resize(rng.normal(size=(3, 3)).astype(np.float32), WORKING_SIZE, interpolation=cv2.INTER_CUBIC)
        shaded = cv2.transform(relit, np.diag([1.2, 1, 0.85]) * rng.uniform(0.35, 0.7))
        cv2.copyTo(shaded, (roof > 0).astype(np.uint8), relit)
    if rng.random() < 0.3:
        relit = cv2.blur(relit, (int(rng.choice([2, 3, 5])), int(rng.choice([1, 2]))))
    return np.asarray(relit, np.uint8)


def _add_captions(rng: np.random.Generator, picture: Picture) -> None:
    for _ in range(rng.integers(4)):
        left, top = int(rng.uniform(0, WIDTH - 60)), int(rng.uniform(0, 45) + rng.choice([0, HEIGHT - 65]))
        corner = left + int(rng.integers(40, 320)), top + int(rng.integers(14, 30))
        if rng.random() < 0.7:
            cv2.rectangle(picture, (left, top), corner, rng.uniform(0, 255, 3).tolist(), -1)
        if rng.random() < 0.3:
            cv2.rectangle(picture, (left, top), corner, (240, 240, 240), 1)
        cv2.putText(picture, "HOM 2-1 AWA", (left + 4, top + 14), cv2.FONT_HERSHEY_SIMPLEX, 0.5, (255, 255, 255))


def _shown_area(rng: np.random.Generator) -> tuple[int, int, int, int]:
    """Left, top, right and bottom: all of it, a portrait or square crop, or what an advertisement leaves."""
    draw = rng.random()
    if draw < 0.17:
        side = int(rng.choice([219, 219, 140, 80]))
        return side, 0, WIDTH - side, HEIGHT
    if draw < 0.3:
        left, top, right, bottom = (rng.uniform(0, (130, 40, 60, 70)) * (rng.random(4) < 0.5)).astype(int).tolist()
        return left, top, WIDTH - right, HEIGHT - bottom
    return 0, 0, WIDTH, HEIGHT


def example_of(rng: np.random.Generator, view: PitchView, crowds: list[Picture]) -> Example:
    lines = np.zeros(INPUT_SIZE[::-1], np.uint8)
    painted = [on_grass(markings.dense(line, 1.5)) for line in markings.markings(view.pitch)]
    frames = [np.linspace(start, end, 5) for start, end in markings.goal_frames(view.pitch)]
    for number, points_m in enumerate(painted + frames):
        stroke(lines, view.to_pixels(points_m) * INPUT_SIZE / WORKING_SIZE, (number + 1,), LINE_STRIDE, cv2.LINE_8)
    lines = lines[LINE_STRIDE // 2 :: LINE_STRIDE, LINE_STRIDE // 2 :: LINE_STRIDE].copy()
    places = view.to_grass(grid(INPUT_SIZE[0] // PLACE_STRIDE, INPUT_SIZE[1] // PLACE_STRIDE))
    reach_m = np.array([view.pitch.length_m, view.pitch.width_m]) / 2 + BEYOND_LINES_M
    places[~(np.abs(places) < reach_m).all(-1)] = np.nan
    places *= (USUAL_PITCH.length_m / view.pitch.length_m, USUAL_PITCH.width_m / view.pitch.width_m)

    relit, (left, top, right, bottom) = _relit(rng, view.picture), _shown_area(rng)
    _add_captions(rng, relit)
    picture = np.zeros_like(relit)
    if left != WIDTH - right and rng.random() < 0.6:
        picture[:] = cv2.resize(crowds[rng.integers(len(crowds))], WORKING_SIZE)
    picture[top:bottom, left:right] = relit[top:bottom, left:right]
    for labels, nothing in ((lines, 0), (places, np.nan)):
        cells = grid(labels.shape[1], len(labels))
        labels[((cells < (left, top)) | (cells > (right, bottom))).any(-1)] = nothing
    return Example(net_input(picture), lines, places)
