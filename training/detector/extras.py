"""People, balls and paint that are pasted into training crops.

Rendered people take their poses from motion capture and their kits from chance. The simulator's
test scenes use neither.
"""

import cv2
import numpy as np

from simulator import body, sprites
from simulator.sprites import Picture, Sprite
from simulator.view import Floats, View
from training.detector.stills import BALL, PERSON, Still
from training.figures import any_look, colour


def rendered_person(rng: np.random.Generator, poses: Floats, height_px: float) -> Sprite:
    joints = body.placed(poses[rng.integers(len(poses))], np.zeros(2), rng.uniform(0, 6.3), 1.8)
    lean = rng.normal(0, 0.13) if rng.random() < 0.97 else rng.choice([-1.4, 1.4])
    view = View((0.0, -30.0, rng.uniform(2, 20)), (0, 0, 0), height_px / 1.8 * 33, 0, 0, 0.0, np.degrees(lean))
    pixels, depths = view.project(joints)
    return sprites.person(pixels + rng.random(2), depths, view.focal_px / depths.mean(), any_look(rng))


def rendered_ball(rng: np.random.Generator, radius_px: float) -> Sprite:
    white = int(rng.uniform(205, 255))
    shell = (
        (white, white, white) if rng.random() < 0.85 else (int(rng.uniform(20, 90)), int(rng.uniform(130, 240)), 245)
    )
    smear = rng.normal(0, (1.0, 0.4)) * radius_px * rng.choice([0, 0.6, 1.6, 3.5])
    panels = colour(rng) if rng.random() < 0.7 else shell
    return sprites.ball(rng.random(2), radius_px, shell, panels, rng.uniform(0, 6.3), smear)


def cut_outs(stills: list[Still]) -> list[Picture]:
    """Real people, cut along their labelled outlines."""
    people = []
    for still in stills:
        for outline, box, kind in zip(still.outlines, still.boxes.round().astype(int), still.classes, strict=True):
            if kind == PERSON and len(outline) > 12 and box[3] - box[1] > 70:
                patch = still.picture[box[1] : box[3], box[0] : box[2]]
                mask = np.zeros(patch.shape[:2], np.uint8)
                cv2.fillPoly(mask, [(outline - box[:2]).round().astype(np.int32)], 255)
                opacity = cv2.blur(mask, (3, 3))[..., None]
                people.append(np.dstack([patch * (opacity / 255), opacity]).astype(np.uint8))
    return people


def keyed_out(stills: list[Still]) -> list[Picture]:
    """Real people who stand alone on plain grass, cut out by their colour."""
    people = []
    for still in stills:
        for box in still.boxes[still.classes == PERSON].round().astype(int):
            left, top, right, bottom = box + np.array([-2, -2, 2, 2])
            others = ((still.boxes[:, :2] < box[2:]) & (still.boxes[:, 2:] > box[:2])).all(1).sum() - 1
            if bottom - top < 55 or others or min(left, top) < 0:
                continue
            patch = still.picture[top:bottom, left:right].astype(np.float32)
            rim = np.concatenate([patch[0], patch[:, 0], patch[:, -1]])
            grass = np.median(rim, axis=0)
            if np.percentile(np.linalg.norm(rim - grass, axis=1), 95) < 22:
                opacity = ((np.linalg.norm(patch - grass, axis=2, keepdims=True) - 20) / 28).clip(0, 1)
                own = (patch - grass * (1 - opacity)).clip(0, 255 * opacity)
                if opacity.mean() > 0.3:
                    people.append(np.dstack([own, opacity * 255]).astype(np.uint8)[2:-2, 2:-2])
    return people


def real_person(rng: np.random.Generator, people: list[Picture], height_px: float) -> Sprite:
    bgra = people[rng.integers(len(people))][:, :: rng.choice([1, -1])]
    width, height = max(3, round(bgra.shape[1] * height_px / bgra.shape[0])), round(height_px)
    sized = np.asarray(cv2.resize(bgra, (width, height), interpolation=cv2.INTER_AREA), np.uint8)
    if rng.random() < 0.6:
        sized[..., :3] = sized[..., rng.permutation(3)]
    return Sprite(sized, 0, 0, (0, 0, width, height))


def ball_cut_outs(stills: list[Still]) -> list[Picture]:
    """Real balls that nobody overlaps, enlarged to 32 px and cut round."""
    distances = np.hypot(*(np.indices((32, 32)) - 15.5))
    opacity, balls = np.clip((16 - distances) / 4, 0, 1)[..., None], []
    for still in stills:
        people = still.boxes[still.classes == PERSON]
        for box in still.boxes[still.classes == BALL].round().astype(int):
            width, height = box[2:] - box[:2]
            touched = ((people[:, :2] < box[2:]) & (people[:, 2:] > box[:2])).all(1).any()
            if not touched and min(width, height) >= 10 and max(width, height) < 1.3 * min(width, height):
                patch = cv2.resize(still.picture[box[1] : box[3], box[0] : box[2]], (32, 32))
                balls.append(np.dstack([patch * opacity, opacity * 255]).astype(np.uint8))
    return balls


def real_ball(rng: np.random.Generator, balls: list[Picture], radius_px: float) -> Sprite:
    size = round(2 * radius_px) + 2
    bgra = balls[rng.integers(len(balls))][:, :: rng.choice([1, -1])]
    sized = np.asarray(cv2.resize(bgra, (size, size), interpolation=cv2.INTER_AREA), np.uint8)
    return Sprite(sized, 0, 0, (1, 1, size - 1, size - 1))


def paint(rng: np.random.Generator, crop: Picture) -> None:
    """Lines, lettering and flat spots: white things on the grass that are not the ball."""
    size, white, draw = len(crop), (rng.uniform(170, 245),) * 3, rng.random()
    x, y, x1, y1 = rng.integers(0, size, 4).tolist()
    if draw < 0.5:
        cv2.line(crop, (3 * x - 2 * x1, 3 * y - 2 * y1), (x1, y1), white, int(rng.integers(1, 4)), cv2.LINE_AA)
    elif draw < 0.8:
        wide = int(rng.integers(3, 14))
        cv2.ellipse(crop, (x, y), (wide, int(wide * rng.uniform(0.15, 0.45))), 0, 0, 360, white, -1, cv2.LINE_AA)
    else:
        word = "".join(rng.choice(list("ABCDEFGHKRSTUVabdefghknrstuvy"), 5))
        cv2.putText(crop, word, (x - 60, y), cv2.FONT_HERSHEY_SIMPLEX, rng.uniform(0.6, 3), white, 3, cv2.LINE_AA)
