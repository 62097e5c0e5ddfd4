"""Chooses where to search. Most of a picture is empty grass, so most searches look only around known people."""

from dataclasses import replace

import numpy as np
from scipy.optimize import linear_sum_assignment

from touchline.services.detection import mosaic
from touchline.services.detection.detector import COARSE_FROM_PX, Detector, Found
from touchline.services.detection.near_ball import near_size_px
from touchline.services.detection.search import SHRINKS, TALLEST_SURE_PX, Tile, search, tidied, uncut
from touchline.shared.arrays import Floats, Ints, Picture
from touchline.shared.geometry import boxes
from touchline.shared.geometry.camera import Camera
from touchline.shared.geometry.motion import Motion

SEARCHES_PER_WHOLE = 4
SEARCHES_PER_THOROUGH = 24
"""The other whole searches expect people of the sizes that are already in view."""
REVEALED_HEIGHTS = 1.2
"""A pan that brings this much of the pitch into view, in players' heights, may have brought someone with it."""
WATCHED_SCORE = 0.2
SURE_SCORE = 0.45
FEWEST_WATCHED = 4
# Around each person, across and down: in their heights, for how far they move, and in the net's pixels.
ROOM_HEIGHTS = np.array([0.4, 0.15])
ROOM_PX = 12.0
SECOND_LOOK_PX = 192
MOST_SECOND_LOOKS = 5
LARGEST_SHARE = 0.7
SHOWN_PX = (40.0, 56.0)
"""A mosaic shows people as a whole search does, within these heights. Smaller ones get rougher boxes."""
ZOOM_STEP = 1.3
"""Neighbours with the same zoom can share a part of the mosaic."""


class SearchSchedule:
    """Lives for one shot in one segment."""

    def __init__(self, detector: Detector, tiles: list[Tile], camera: Camera | None) -> None:
        self._detector, self._tiles, self._camera = detector, tiles, camera
        self._people, self._steps_px, self._searches = np.zeros((0, 5)), np.zeros((0, 2)), 0
        self._since_whole, self._panned_px = 0, np.zeros(2)

    def pan(self, motion: Motion) -> None:
        self._people = motion.moved_boxes(self._people)
        self._panned_px += motion.moved(motion.middle_px) - motion.middle_px

    def search(self, picture: Picture) -> Found:
        expected = self._people + np.column_stack([self._steps_px, self._steps_px, np.zeros(len(self._people))])
        is_known = self._can_go_by(picture, expected)
        found = self._around(picture, expected) if is_known and not self._is_whole_due(expected) else None
        if found is None:
            found = self._at_their_scale(picture, expected) if is_known else None
            found = found or search(self._detector, picture, self._tiles, self._camera)
            self._since_whole, self._panned_px = 0, np.zeros(2)
        self._since_whole += 1
        people = found.people[boxes.scores(found.people) >= WATCHED_SCORE]
        steps_px = np.zeros((len(people), 2))
        for index, earlier in enumerate(_pairs(people, expected)):
            if earlier >= 0:
                steps_px[index] = boxes.centres(people[index]) - boxes.centres(self._people[earlier])
        self._people, self._steps_px, self._searches = people, steps_px, self._searches + 1
        return found

    def _can_go_by(self, picture: Picture, expected: Floats) -> bool:
        """Not where those who are known are too few or too near, nor when a thorough search is due."""
        is_close_up = self._camera is None and near_size_px(picture.shape[1::-1], expected) > 0
        return len(expected) >= FEWEST_WATCHED and not is_close_up and self._searches % SEARCHES_PER_THOROUGH > 0

    def _is_whole_due(self, expected: Floats) -> bool:
        revealed = np.hypot(*self._panned_px) / np.median(boxes.heights(expected))
        return bool(self._since_whole >= SEARCHES_PER_WHOLE or revealed > REVEALED_HEIGHTS)

    def _at_their_scale(self, picture: Picture, expected: Floats) -> Found | None:
        """One coarse look at the whole picture, as small as suits everyone."""
        tall_px = boxes.sizes(expected[boxes.scores(expected) >= SURE_SCORE]).max(1)
        for shrink in (SHRINKS[0], 1.0) if self._camera is None and len(tall_px) else ():
            tile = replace(self._tiles[0], zoom=self._tiles[0].zoom / shrink)
            if tall_px.min() * tile.zoom >= COARSE_FROM_PX and tall_px.max() * tile.zoom <= TALLEST_SURE_PX:
                return tidied(tile.look(self._detector, picture, coarse=True), picture)
        return None

    def _zoom(self, box: Floats) -> float:
        tall_px = max(float(boxes.sizes(box).max()), 1.0)
        usual = [tile.zoom for tile in self._tiles if tile.smallest_px <= tall_px][-1]
        change = np.clip(tall_px * usual, *SHOWN_PX) / (tall_px * usual)
        return float(usual * ZOOM_STEP ** np.ceil(np.log(change) / np.log(ZOOM_STEP)))

    def _around(self, picture: Picture, expected: Floats) -> Found | None:
        """None where only a whole search will do, or costs little more."""
        size, parts = np.array(picture.shape[1::-1]), []
        for box in expected:
            tall_px, zoom = float(boxes.sizes(box).max()), self._zoom(box)
            room = ROOM_HEIGHTS * tall_px + ROOM_PX / zoom
            edges = np.append(box[:2] - room, box[2:4] + room).clip(0, np.tile(size, 2)).astype(int)
            if (boxes.sizes(edges) * zoom).min() >= ROOM_PX and boxes.sizes(edges)[0] * zoom <= mosaic.WIDTH_PX:
                left, top, right, bottom = edges.tolist()
                parts.append(Tile(left, top, right, bottom, zoom))
        if len(parts) < FEWEST_WATCHED:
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
            tile = Tile.around(picture.shape[1::-1], boxes.centres(box), SECOND_LOOK_PX, self._zoom(box))
            more = tile.look(self._detector, picture, coarse=True)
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
