"""Finds the ball in a close-up. The detector sees it as a few pixels, at which size a knee or a number is one too."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from scipy.special import expit

from touchline.services.detection.search import NEAR_SCORE
from touchline.shared.arrays import Floats
from touchline.shared.football.pitch import BALL_RADIUS_M, PLAYER_HEIGHT_M
from touchline.shared.geometry import boxes
from touchline.shared.limits import SMALLEST_HANDBALL_PX
from touchline.shared.vision.nets import Net
from touchline.shared.vision.planes import Planes

STRIDE_PX = 8
BEST_PX = 22.0
CROP_PX = 192
SHOWN_PX = 19.0
LOWEST_SCORE = 0.05
MOST_BALLS = 3
NEAR_PLAYER_SHARE = 0.17
"""People taller than this share of the picture make it a close-up."""


def near_size_px(size: Sequence[int], people: Floats) -> float:
    """The size of a ball among these people if a picture of that size is a close-up, and otherwise zero."""
    sure = people[boxes.scores(people) >= max(NEAR_SCORE, 0.7 * boxes.scores(people).max(initial=0))]
    tall_px = float(np.median(boxes.sizes(sure).max(1))) if len(sure) else 0.0
    is_near = tall_px > max(NEAR_PLAYER_SHARE * min(size), SMALLEST_HANDBALL_PX)
    return is_near * tall_px * 2 * BALL_RADIUS_M / PLAYER_HEIGHT_M


class NearBalls:
    def __init__(self) -> None:
        self._net = Net(Path(__file__).with_name("weights") / "near_ball.xml")

    def around(self, picture: Planes, centre: Floats, size_px: float) -> Floats:
        """Boxes and scores of the balls of about that size within five diameters, the surest first."""
        zoom = SHOWN_PX / size_px
        span_px = max(round(CROP_PX / zoom), 1)
        corner = np.round(centre - span_px / 2)
        crop = picture.square(corner, span_px, CROP_PX)
        cells = self._net(crop.transpose(2, 0, 1)[None])[0][0].astype(float)
        scores, sizes = expit(cells[0]).ravel(), BEST_PX * np.exp(cells[3].clip(-1, 1)).ravel()
        centres = ((np.indices(cells.shape[1:])[::-1] + 0.5 + cells[1:3]) * STRIDE_PX).reshape(2, -1).T
        balls: list[Floats] = []
        while len(balls) < MOST_BALLS and scores[best := int(scores.argmax())] >= LOWEST_SCORE:
            apart = np.linalg.norm(centres - centres[best], axis=1) / sizes[best]
            weights = scores * (apart < 0.25)
            middle, half = np.average(centres, 0, weights), np.average(sizes, 0, weights) / 2
            balls.append(
                np.append(
                    np.append(middle - half, middle + half) * span_px / CROP_PX + np.tile(corner, 2), scores[best]
                )
            )
            scores = scores * (apart > 0.7)
        return np.reshape(balls, (-1, 5))
