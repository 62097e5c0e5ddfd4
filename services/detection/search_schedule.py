"""Chooses where to search. Most of a picture is empty grass, so most searches look only around known people."""

import numpy as np
from scipy.optimize import linear_sum_assignment

from touchline.services.detection import mosaic
from touchline.services.detection.detector import Detector, Found
from touchline.services.detection.near_ball import near_size_px
from touchline.services.detection.search import NEAR_SCORE, TALLEST_SURE_PX, Tile, search, tidied, uncut
from touchline.shared.arrays import Floats, Ints, Picture
from touchline.shared.geometry import boxes
from touchline.shared.geometry.camera import Camera
from touchline.shared.geometry.motion import Motion

SEARCHES_PER_WHOLE = 4
WATCHED_SCORE = 0.2
SURE_SCORE = 0.45
FEWEST_WATCHED = 4
# Around each person, across and down: in their heights, for how far they move, and in the net's pixels.
ROOM_HEIGHTS = np.array([0.4, 0.15])
ROOM_PX = 12.0
SECOND_LOOK_PX = 192
MOST_SECOND_LOOKS = 5
LARGEST_SHARE = 0.7
SHRUNK_FROM_PX = 60.0
SHRUNK_BY = 0.75


class SearchSchedule:
    """Lives for one shot in one segment."""

    def __init__(self, detector: Detector, tiles: list[Tile], camera: Camera | None) -> None:
        self._detector, self._tiles, self._camera = detector, tiles, camera
        self._people, self._steps_px, self._searches = np.zeros((0, 5)), np.zeros((0, 2)), 0

    def pan(self, motion: Motion) -> None:
        self._people = motion.moved_boxes(self._people)

    def search(self, picture: Picture) -> Found:
        expected = self._people + np.column_stack([self._steps_px, self._steps_px, np.zeros(len(self._people))])
        found = self._around(picture, expected) if self._searches % SEARCHES_PER_WHOLE else None
        found = found or search(self._detector, picture, self._tiles, self._camera)
        people = found.people[boxes.scores(found.people) >= WATCHED_SCORE]
        steps_px = np.zeros((len(people), 2))
        for index, earlier in enumerate(_pairs(people, expected)):
            if earlier >= 0:
                steps_px[index] = boxes.centres(people[index]) - boxes.centres(self._people[earlier])
        self._people, self._steps_px, self._searches = people, steps_px, self._searches + 1
        return found

    def _zoom(self, box: Floats) -> float:
        zoom = [tile.zoom for tile in self._tiles if tile.smallest_px <= boxes.sizes(box).max()][-1]
        return zoom * (SHRUNK_BY if boxes.sizes(box).max() * zoom > SHRUNK_FROM_PX else 1)

    def _around(self, picture: Picture, expected: Floats) -> Found | None:
        """None where only a whole search will do, or costs little more."""
        size, parts = np.array(picture.shape[1::-1]), []
        for box in expected:
            tall_px, zoom = float(boxes.sizes(box).max()), self._zoom(box)
            if tall_px * zoom > SHRUNK_BY * TALLEST_SURE_PX and boxes.scores(box) >= NEAR_SCORE:
                return None
            room = ROOM_HEIGHTS * tall_px + ROOM_PX / zoom
            edges = np.append(box[:2] - room, box[2:4] + room).clip(0, np.tile(size, 2)).astype(int)
            if (boxes.sizes(edges) * zoom).min() >= ROOM_PX and boxes.sizes(edges)[0] * zoom <= mosaic.WIDTH_PX:
                left, top, right, bottom = edges.tolist()
                parts.append(Tile(left, top, right, bottom, zoom))
        if len(parts) < FEWEST_WATCHED or (self._camera is None and near_size_px(picture, expected)):
            return None
        packed = mosaic.CropMosaic(mosaic.joined(parts))
        if packed.pixels > LARGEST_SHARE * sum(np.prod(tile.size_px) for tile in self._tiles):
            return None
        found, unseen = tidied(packed.look(self._detector, picture), picture), boxes.scores(expected) >= SURE_SCORE
        # Whoever is missing has outrun their part of the mosaic, or is hard to see with so little around them.
        for _ in range(MOST_SECOND_LOOKS):
            unseen &= _pairs(expected, found.people[boxes.scores(found.people) >= SURE_SCORE]) < 0
            if not unseen.any():
                return found
            box, unseen[unseen.argmax()] = expected[unseen.argmax()], False
            tile = Tile.around(picture, boxes.centres(box), SECOND_LOOK_PX, self._zoom(box))
            more = tile.look(self._detector, picture)
            found = tidied(
                Found(np.concatenate([found.people, uncut(more.people, tile, picture)]), found.balls), picture
            )
        return None


def _pairs(people: Floats, others: Floats) -> Ints:
    """For each person, which of the others they are, or -1."""
    away = np.linalg.norm(boxes.centres(people)[:, None] - boxes.centres(others), axis=2) / boxes.sizes(people)[:, 1:]
    paired, (own, other) = np.full(len(people), -1), linear_sum_assignment(np.minimum(away, 1) ** 2)
    paired[own] = np.where(away[own, other] < 1, other, -1)
    return paired
