"""Where the follower looks, with a net that finds whatever of a scripted frame lies in the part that it is shown."""

import numpy as np

from touchline.services.detection.ball import BallFollower
from touchline.services.detection.ball_check import BallCheck
from touchline.services.detection.ball_net import Triplet
from touchline.services.detection.search import Tile
from touchline.shared.vision.planes import Planes

PICTURE = Planes.of(np.zeros((720, 1280, 3), np.uint8))


class ScriptedNet:
    def look(self, frames, tile):
        inside = [
            (u, v, score) for u, v, score in self.shown if tile.left < u < tile.right and tile.top < v < tile.bottom
        ]
        return np.reshape([(u - 4, v - 4, u + 4, v + 4, score) for u, v, score in inside], (-1, 5))


def found(frames):
    """For each frame, the u of each sighting."""
    net, triplet = ScriptedNet(), Triplet(PICTURE, PICTURE, PICTURE, np.eye(3), np.eye(3))
    follower = BallFollower(net, BallCheck(), None, [Tile(0, 0, 1280, 720, 1.0)])
    for number, net.shown in enumerate(frames):
        yield (follower.sightings(triplet, number / 25, None)[:, 0] + 4).round().tolist()


def test_a_ball_that_comes_out_far_from_where_it_vanished_is_found_at_once():
    rolling = [[(300 + 4 * number, 400, 0.99)] for number in range(5)]
    assert list(found([*rolling, [], [], [(430, 400, 0.99)]]))[-1] == [430]


def test_a_ball_that_is_seen_again_is_followed_ahead_of_boots():
    def frame(number, *ball):
        return [*ball, *((700 + 4 * number, v, 0.8) for v in (100, 350, 600))]

    hidden = [frame(number) for number in range(1, 8)]
    again = [frame(number, (300 + 4 * number, 400, 0.9)) for number in range(8, 12)]
    seen = list(found([frame(0, (300, 400, 0.3)), *hidden, *again]))
    assert [300 + 4 * number in seen[number] for number in range(8, 12)] == [True] * 4
