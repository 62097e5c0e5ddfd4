"""Makes training crops: pieces of real and rendered frames at every scale, with extras pasted in."""

from dataclasses import dataclass, replace
from pathlib import Path

import cv2
import numpy as np

from simulator import ground
from simulator.sprites import Picture, Sprite
from simulator.view import Floats, View
from touchline.services.pose.blaze import BlazePose
from touchline.shared.platform.settings import default_models
from training import mocap
from training.degrade import degraded
from training.detector import athletes, extras, stills
from training.detector.close_ups import CloseUps
from training.detector.stills import BALL, PERSON, Still

CLOSE_UP_SHARE = 0.36
SOURCE_SHARES = (0.6, 0.16, 0.07, 0.07, 0.1)
"""Of the other crops: players, outlines, ball, near balls and empty grounds."""
WIDE_BALL_PX = 14


@dataclass
class Crop:
    picture: Picture
    labels: list[tuple[int, Floats]]
    people_labelled: bool


def _log_uniform(rng: np.random.Generator, low: float, high: float) -> float:
    return float(np.exp(rng.uniform(np.log(low), np.log(high))))


def _empty_ground(rng: np.random.Generator) -> Still:
    position = (rng.uniform(-50, 50), rng.uniform(-45, -38), rng.uniform(5, 9))
    view = View(position, (rng.uniform(-45, 45), rng.uniform(-25, -15), 0), rng.uniform(900, 2500))
    return Still(ground.render(view, rng), np.zeros((0, 4)), np.zeros(0, np.int64), [], people_labelled=True)


class Crops:
    def __init__(self, data: Path, rng: np.random.Generator, grounds: int = 14, figures: int = 2500) -> None:
        self.rng = rng
        real = [stills.load(data, folder, held_out=False) for folder in ("players", "outlines", "ball")]
        self.sources = [*real, stills.near_balls(data), [_empty_ground(rng) for _ in range(grounds)]]
        self.poses = mocap.poses(data)
        self.people = extras.cut_outs(real[1])
        self.balls = extras.ball_cut_outs(real[0])
        self.athletes = athletes.Athletes(athletes.cut_outs(data, BlazePose(default_models()), figures))
        self.close_ups = CloseUps(rng, real, self.athletes, self.poses, figures)
        self.mistakes: list[tuple[Still, Floats]] = []

    def draw(self, size: int) -> Crop:
        if self.rng.random() < CLOSE_UP_SHARE:
            picture, labels = self.close_ups.draw(size)
            return Crop(degraded(self.rng, picture), [label for label in labels if _shown(label[1], size)], True)
        source = self.sources[self.rng.choice(len(SOURCE_SHARES), p=SOURCE_SHARES)]
        still = source[self.rng.integers(len(source))]
        mistake = None
        if self.mistakes and size < 200 and self.rng.random() < 0.14:
            still, mistake = self.mistakes[self.rng.integers(len(self.mistakes))]
        crop = self._cut(still, size, mistake)
        if crop.people_labelled:
            self._paste_extras(crop, always=not len(still.boxes))
        crop.picture = degraded(self.rng, crop.picture)
        return crop

    def _cut(self, still: Still, size: int, mistake: Floats | None) -> Crop:
        rng = self.rng
        balls, people = still.boxes[still.classes == BALL], still.boxes[still.classes == PERSON]
        draw, whole = rng.random(), np.array(still.picture.shape[1::-1])
        if mistake is not None:
            box, scale = np.tile(mistake, 2), _log_uniform(rng, 0.6, 1.4)
        elif len(balls) and draw < (0.4 * (size < 200) if still.people_labelled else 0.9):
            box = balls[rng.integers(len(balls))]
            scale = _log_uniform(rng, 0.5, 1.9) * min(1.0, 1.5 * WIDE_BALL_PX / (box[2:] - box[:2]).min())
        elif len(people) and draw < 0.82:
            box = people[rng.integers(len(people))]
            scale = _log_uniform(rng, 20, 95) * (size / 160) ** 1.5 / max(box[3] - box[1], 35)
        else:
            box = np.tile(rng.uniform(0, whole), 2)
            scale = _log_uniform(rng, 0.45, 1.6)
        span = int(min(size / scale, *whole))
        centre = (box[:2] + box[2:]) / 2 + rng.uniform(-0.36, 0.36, 2) * span
        left, top = np.clip(centre - span / 2, 0, whole - span).astype(int)
        piece = still.picture[top : top + span, left : left + span]
        picture = cv2.resize(piece, (size, size), interpolation=cv2.INTER_AREA if span > size else cv2.INTER_CUBIC)
        boxes = (still.boxes - (left, top, left, top)) * size / span
        if rng.random() < 0.5:
            picture, boxes = cv2.flip(picture, 1), boxes[:, [2, 1, 0, 3]] * (-1, 1, -1, 1) + (size, 0, size, 0)
        if rng.random() < 0.3:
            # Wide lenses lean the players at the picture's sides.
            shear = rng.normal(0, 0.1)
            matrix = np.array([[1, shear, -shear * size / 2], [0, 1, 0]])
            picture = cv2.warpAffine(picture, matrix, (size, size), borderMode=cv2.BORDER_REPLICATE)
            boxes[:, [0, 2]] += shear * (boxes[:, [1, 3]].mean(1, keepdims=True) - size / 2)
        labels = [(int(kind), box) for kind, box in zip(still.classes, boxes, strict=True) if _shown(box, size)]
        return Crop(np.asarray(picture, np.uint8), labels, still.people_labelled)

    def _paste_extras(self, crop: Crop, always: bool) -> None:
        rng, size = self.rng, len(crop.picture)
        if not crop.labels and rng.random() < 0.5:
            extras.paint(rng, crop.picture)
        heights = [box[3] - box[1] for kind, box in crop.labels if kind == PERSON]
        usual_px = max(20.0, float(np.median(heights))) if heights else _log_uniform(rng, 22, size * 0.9)
        for _ in range(rng.integers(1, 5) if always or rng.random() < 0.35 else 0):
            height_px = usual_px * rng.uniform(0.85, 1.25)
            if rng.random() < 0.3:
                self._paste(crop, PERSON, self.athletes.sprite(rng, height_px), 0.5)
            elif rng.random() < (0.85 if always else 0.45):
                self._paste(crop, PERSON, extras.rendered_person(rng, self.poses, height_px), 0.5)
            else:
                self._paste(crop, PERSON, extras.real_person(rng, self.people, height_px), 0.5)
        if rng.random() < (0.8 if always else 0.4 if heights else 0.05):
            radius_px = np.clip(usual_px * rng.uniform(0.055, 0.085), 1.8, 14)
            real = not always and rng.random() < 0.6
            ball = extras.real_ball(rng, self.balls, radius_px) if real else extras.rendered_ball(rng, radius_px)
            self._paste(crop, BALL, ball, 0.7)

    def _paste(self, crop: Crop, kind: int, sprite: Sprite, beside_share: float) -> None:
        rng, size = self.rng, len(crop.picture)
        box = np.array(sprite.box, float)
        foot = rng.uniform(0, size, 2) + np.array([0, (box[3] - box[1]) * 0.4])
        people = [other for label, other in crop.labels if label == PERSON]
        if people and rng.random() < beside_share:
            other = people[rng.integers(len(people))]
            offset = rng.normal((0, 0.1), (0.3, 0.2)) if kind == PERSON else rng.normal(0, (0.22, 0.06))
            foot = np.array([(other[0] + other[2]) / 2, other[3]]) + offset * (other[3] - other[1])
        shift = (foot - ((box[0] + box[2]) / 2, box[3])).round().astype(int)
        # The stills' labellers left about a pixel around the ball.
        box += np.tile(shift, 2) + (np.array([-1, -1, 1, 1]) if kind == BALL else 0)
        if _shown(box, size) and all(
            _covered(other, box) < (0.65 if was == PERSON else 0.2) for was, other in crop.labels
        ):
            replace(sprite, left=sprite.left + shift[0], top=sprite.top + shift[1]).paste_on(crop.picture)
            crop.labels.append((kind, box))


def _covered(box: Floats, by: Floats) -> float:
    overlap = (np.minimum(box[2:], by[2:]) - np.maximum(box[:2], by[:2])).clip(0)
    return float(overlap.prod() / max((box[2:] - box[:2]).prod(), 1e-6))


def _shown(box: Floats, size: int) -> bool:
    return _covered(box, np.array([0.0, 0.0, size, size])) > 0.3
