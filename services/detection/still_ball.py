"""Finds the ball in one picture, where its movement cannot help."""

import numpy as np

from touchline.services.detection.detector import SAME_BALL_OVERLAP, Detector, Found, merge_overlapping
from touchline.services.detection.near_ball import NEAR_PLAYER_SHARE
from touchline.services.detection.search import Tile
from touchline.shared.arrays import Floats, Picture
from touchline.shared.geometry import boxes

BEST_BALL_PX = (10.0, 15.0)
"""A small ball is enlarged to the first size, and a large one shrunk to the second."""
GLANCE_PX = 64
MOST_NEW = 5
OFF_GROUND_WEIGHT = 0.3


def _closer_looks(
    detector: Detector, picture: Picture, guesses: list[tuple[Floats, float]], crop_px: int
) -> list[Floats]:
    """For each centre and size of ball, the balls in an enlarged crop around it."""
    tiles = []
    for centre, size_px in guesses:
        shown_px = min(max(size_px, BEST_BALL_PX[0]), BEST_BALL_PX[1])
        side_px = crop_px * 3 // 2 if shown_px == BEST_BALL_PX[1] else crop_px
        tiles.append(Tile.around(picture.shape[1::-1], centre, side_px, min(shown_px / size_px, 2.0)))
    found = detector.balls([tile.cut(picture) for tile in tiles])
    return [tile.placed(balls) for tile, balls in zip(tiles, found, strict=True)]


def _ring(picture: Picture, centre: Floats, radius_px: float) -> Floats:
    turns = np.linspace(0, 2 * np.pi, 16, endpoint=False)
    around = centre + radius_px * np.column_stack([np.cos(turns), np.sin(turns)])
    columns, rows = around.clip(0, np.array(picture.shape[1::-1]) - 1).astype(int).T
    colours = picture[rows, columns] + 8.0
    shares: Floats = colours / colours.sum(1, keepdims=True)
    return shares


def _over_the_ground(picture: Picture, found: Found) -> Floats:
    """A weight for each ball: less where it is not surrounded by the colour that the players stand on.

    Floodlights and bald heads look just like a ball.
    """
    people = found.people[boxes.scores(found.people) > 0.5]
    if len(people) < 3 or not len(found.balls):
        return np.ones(len(found.balls))
    feet = [_ring(picture, np.array([(box[0] + box[2]) / 2, box[3]]), (box[3] - box[1]) / 2) for box in people]
    ground = np.median(np.concatenate(feet), axis=0)
    # Half way from the ground's colour to grey is where the likeness ends.
    tolerance = max(0.6 * float(np.linalg.norm(ground - 1 / 3)), 0.03)
    rings = [_ring(picture, boxes.centres(ball), 2 * float(boxes.sizes(ball).max())) for ball in found.balls]
    alike = np.array([np.mean(np.linalg.norm(ring - ground, axis=1) < tolerance) for ring in rings])
    # A near camera is a low one, and sees most of the ball's flight against the stands.
    alike += np.median(boxes.heights(people)) > NEAR_PLAYER_SHARE * len(picture)
    return np.asarray(OFF_GROUND_WEIGHT + (1 - OFF_GROUND_WEIGHT) * np.minimum(alike / 0.35, 1))


def confirm(detector: Detector, picture: Picture, found: Found) -> Floats:
    """Scores a search's best balls again from closer up."""
    confirmed, weights = [], _over_the_ground(picture, found)
    chosen = np.argsort(-boxes.scores(found.balls) * weights, kind="stable")[:MOST_NEW]
    guesses = [(boxes.centres(ball), max(float(boxes.sizes(ball).min()), 1.0)) for ball in found.balls[chosen]]
    looks = _closer_looks(detector, picture, guesses, GLANCE_PX)
    for index, (centre, size_px), near in zip(chosen, guesses, looks, strict=True):
        candidate = found.balls[index]
        same = near[np.linalg.norm(boxes.centres(near) - centre, axis=1) < size_px]
        best = same[0] if len(same) else np.append(candidate[:4], 0.0)
        confirmed.append([*best[:4], (0.65 * best[4] + 0.35 * candidate[4]) * weights[index]])
    return merge_overlapping(np.array(confirmed).reshape(-1, 5), SAME_BALL_OVERLAP)
