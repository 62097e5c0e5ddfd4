"""A second opinion on a possible ball at a player. The ball net is small enough to search with, and boots fool it."""

from pathlib import Path

import numpy as np
from scipy.special import expit, logit

from touchline.shared.arrays import Floats, Picture
from touchline.shared.geometry import boxes
from touchline.shared.vision.nets import Net
from touchline.shared.vision.planes import Planes

WEIGHTS = Path(__file__).with_name("weights") / "ball_check.xml"
SIZE_PX = 64
SIDE_DIAMETERS = 7.0
"""Enough to show the shin and the knee above a boot."""
AT_SOMEONE_HEIGHTS = 0.3
"""Beyond their box, which is up to one search old. In the open the ball net knows better, since it sees motion."""
DOUBTFUL_SCORES = (0.4, 0.98)
"""A judgement: where the best ball scores less or more, a second opinion is not worth its time."""
MOST_CHECKED = 3


def surroundings(picture: Planes, ball: Floats) -> Picture:
    side_px = SIDE_DIAMETERS * float(np.min(boxes.sizes(ball)))
    return picture.square(boxes.centres(ball) - side_px / 2, side_px, SIZE_PX)


class BallCheck:
    def __init__(self, path: Path = WEIGHTS) -> None:
        self._net = Net(path)

    def checked(self, picture: Planes, balls: Floats, people: Floats) -> Floats:
        """The same balls, best first. Each that was checked scores the mean of the two nets' log-odds."""
        if not DOUBTFUL_SCORES[0] < boxes.scores(balls).max(initial=0) < DOUBTFUL_SCORES[1]:
            return balls
        reach_px = boxes.sizes(people) / 2 + AT_SOMEONE_HEIGHTS * boxes.heights(people)[:, None]
        at_someone = np.all(np.abs(boxes.centres(balls)[:, None] - boxes.centres(people)) < reach_px, axis=2).any(1)
        scores = boxes.scores(balls).copy()
        for index in np.flatnonzero(at_someone & (scores > DOUBTFUL_SCORES[0]))[:MOST_CHECKED]:
            (odds,) = self._net(surroundings(picture, balls[index]).transpose(2, 0, 1)[None])
            scores[index] = expit((logit(scores[index]) + odds[0]) / 2)
        return np.column_stack([boxes.edges(balls), scores])[np.argsort(-scores, kind="stable")]
