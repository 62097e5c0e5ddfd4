"""Checks a fitted camera against the people in the picture, whose height is roughly known."""

import numpy as np

from touchline.shared.arrays import Floats
from touchline.shared.football.pitch import outside_m
from touchline.shared.geometry import boxes
from touchline.shared.geometry.camera import Camera, on_grass
from touchline.v1.football_pb2 import Pitch

STRIDE_M = 0.7
"""Seen from above, a box also spans the ground that its player covers."""
SURE_SCORE = 0.5
ABSURD_SHARES = (0.4, 1.5)
"""Of `TALLEST_USUAL_M`: a six-year-old is well over the first, and nobody reaches the second."""
TALLEST_USUAL_M = 2.0


def of_tallest(camera: Camera, people: Floats, pitch: Pitch) -> Floats:
    """For each sure box on the pitch, its height as a share of the tallest usual player's at that place."""
    people = people[boxes.scores(people) > SURE_SCORE]
    feet_px = boxes.feet(people)
    places_m = camera.at_height(feet_px)
    away = (places_m - camera.position_m)[:, :2]
    heads_m = places_m[:, :2] + STRIDE_M * away / np.linalg.norm(away, axis=1, keepdims=True)
    tallest_px = feet_px[:, 1] - camera.project(on_grass(heads_m, TALLEST_USUAL_M))[:, 1]
    return np.asarray((boxes.heights(people) / np.maximum(tallest_px, 1))[outside_m(pitch, places_m) < 0])


def are_absurd(camera: Camera, people: Floats, pitch: Pitch) -> bool:
    """Parallel lines can be fitted from many places, but from the wrong one everyone is a giant or a doll."""
    shares = of_tallest(camera, people, pitch)
    return bool(len(shares) and ((shares < ABSURD_SHARES[0]).all() or (shares > ABSURD_SHARES[1]).all()))
