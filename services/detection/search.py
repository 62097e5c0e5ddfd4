"""Searches a whole frame, each part at the scale that its players need."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from touchline.services.detection.detector import (
    SAME_BALL_OVERLAP,
    SAME_PERSON_OVERLAP,
    Detector,
    Found,
    merge_overlapping,
)
from touchline.shared.arrays import Floats, Picture
from touchline.shared.football.formats import sizes_of
from touchline.shared.football.pitch import PLAYER_HEIGHT_M
from touchline.shared.geometry import boxes
from touchline.shared.geometry.camera import Camera, on_grass
from touchline.shared.vision.pictures import shrunk
from touchline.v1.football_pb2 import Pitch

UNCALIBRATED_LONG_SIDE_PX = 1280
# At this height the ball beside a player is a little over the 4 px that the net needs.
WANTED_PLAYER_PX = 36.0
HEIGHT_RATIO_IN_TILE = 2.3
# The net is unsure of anyone taller than this, so an uncalibrated picture is also searched smaller.
TALLEST_SURE_PX = 125.0
BEST_PX = 65.0
NEAR_SCORE = 0.25
SHRINKS = (1.8, 2.8, 4.0, 7.0)
PROBE = 2
SMALLEST_BALL_HEIGHTS = 0.06
SAME_NEAR_PERSON_OVERLAP = 0.45
LARGEST_ZOOM = 1.5
MOST_SEARCHED_PIXELS = 1.3e6
RUN_OFF_M = 3.0
# Room above the furthest players, for a lofted ball.
SKY_M = 7.0


@dataclass(frozen=True)
class Tile:
    left: int
    top: int
    right: int
    bottom: int
    zoom: float
    smallest_px: float = 0.0
    """People who should be shorter than this are left to a tile that shows them larger."""

    @property
    def size_px(self) -> tuple[int, int]:
        """As the detector is shown it."""
        return max(round((self.right - self.left) * self.zoom), 1), max(round((self.bottom - self.top) * self.zoom), 1)

    def cut(self, picture: Picture) -> Picture:
        return shrunk(picture[self.top : self.bottom, self.left : self.right], self.size_px)

    def placed(self, rows: Floats) -> Floats:
        """Boxes in the cut, moved to the whole picture's pixels."""
        (wide, tall), left, top = self.size_px, self.left, self.top
        across, down = (self.right - left) / wide, (self.bottom - top) / tall
        return rows * (across, down, across, down, 1) + (left, top, left, top, 0)

    @staticmethod
    def around(size: Sequence[int], centre: Floats, shown_px: int, zoom: float) -> "Tile":
        """A square that the detector is shown `shown_px` wide, moved in from the edges of a picture of that size."""
        width, height = size
        span = min(round(shown_px / zoom), height, width)
        left, top = (
            int(min(max(at - span / 2, 0), end - span)) for at, end in zip(centre, (width, height), strict=True)
        )
        return Tile(left, top, left + span, top + span, shown_px / span)

    def look(self, detector: Detector, picture: Picture, coarse: bool = False) -> Found:
        """What the detector finds in this part, in the whole picture's pixels."""
        found = detector.detect(self.cut(picture), coarse)
        return Found(self.placed(found.people), self.placed(found.balls))


def plan(width: int, height: int, camera: Camera | None, pitch: Pitch) -> list[Tile]:
    whole = [Tile(0, 0, width, height, min(2.0, UNCALIBRATED_LONG_SIDE_PX / max(width, height)))]
    if camera is None:
        return whole
    reach = np.array([pitch.length_m, pitch.width_m]) / 2 + RUN_OFF_M
    grid = np.stack(np.meshgrid(*(np.linspace(-side, side, 120) for side in reach)), -1).reshape(-1, 2)
    grid = grid[camera.shows(on_grass(grid))]
    if len(grid) == 0:
        return whole
    player_height_m = sizes_of(pitch).player_height_m
    feet, heads = (camera.project(on_grass(grid, z_m)) for z_m in (0, player_height_m))
    tall_px = np.maximum(np.linalg.norm(feet - heads, axis=1), 1.0)
    floor_px = max(float(tall_px.min()), WANTED_PLAYER_PX / LARGEST_ZOOM)
    bands = np.clip(np.log(tall_px / floor_px) / np.log(HEIGHT_RATIO_IN_TILE), 0, 2).astype(int)
    parts: list[Tile] = []
    for band in np.unique(bands):
        inside = bands == band
        room = tall_px[inside, None] * (0.8, 0.4)
        above = (
            heads[inside]
            - room
            - (band == bands.min()) * tall_px[inside].min() * np.array([0, SKY_M / player_height_m])
        )
        low = np.minimum(above, feet[inside] - room).min(0).clip(0)
        high = np.minimum((np.maximum(heads[inside], feet[inside]) + room).max(0), (width, height))
        left, top, right, bottom = np.append(low, high).astype(int).tolist()
        shortest_px = float(floor_px * HEIGHT_RATIO_IN_TILE**band)
        adult_px = 0.95 * shortest_px * PLAYER_HEIGHT_M / player_height_m
        parts.append(Tile(left, top, right, bottom, WANTED_PLAYER_PX / shortest_px, adult_px * bool(parts)))
    pixels = sum((tile.right - tile.left) * (tile.bottom - tile.top) * tile.zoom**2 for tile in parts)
    return [replace(tile, zoom=tile.zoom * min(1.0, (MOST_SEARCHED_PIXELS / pixels) ** 0.5)) for tile in parts]


def uncut(rows: Floats, tile: Tile, picture: Picture) -> Floats:
    """Drops boxes that touch an edge of the tile inside the picture: a neighbouring tile has them whole."""
    slack = 2.5 / tile.zoom
    low = np.where(np.array([tile.left, tile.top]) > 0, np.array([tile.left, tile.top]) + slack, -np.inf)
    far = np.array([tile.right, tile.bottom])
    high = np.where(far < picture.shape[1::-1], far - slack, np.inf)
    return rows[((rows[:, :2] > low) & (rows[:, 2:4] < high)).all(1)]


def _owned(people: Floats, tile: Tile, camera: Camera) -> Floats:
    feet = boxes.feet(people)
    heads = camera.project(on_grass(camera.at_height(feet), PLAYER_HEIGHT_M))
    owned: Floats = people[np.linalg.norm(feet - heads, axis=1) >= tile.smallest_px]
    return owned


def _without_parts(people: Floats) -> Floats:
    """A fine look at someone large finds their legs and boots as small people."""
    areas = boxes.sizes(people).prod(1)
    inside = (boxes.intersections(people, people) > 0.75 * areas[:, None]) & (areas[:, None] < 0.5 * areas)
    scores = boxes.scores(people)
    return np.asarray(people[~(inside & (scores[:, None] < scores + 0.1) & (scores >= NEAR_SCORE)).any(1)])


def _agreed(looks: list[Found], zooms: list[float]) -> Floats:
    """Each box counts for less at a scale that does not suit its size, and if no other scale finds it too."""
    people = np.concatenate([look.people for look in looks])
    level = np.repeat(np.arange(len(looks)), [len(look.people) for look in looks])
    unsuited = np.log(np.outer(boxes.sizes(people).max(1), zooms) / BEST_PX) ** 2
    scores = boxes.scores(people) * np.exp(-(unsuited[np.arange(len(people)), level] - unsuited.min(1)))
    seconded = ((boxes.overlaps(people, people) > 0.6) & (level != level[:, None])) * scores
    only_scale = np.sort(unsuited)[:, 1] - unsuited.min(1) > 1
    scores *= np.where(only_scale, 1, 0.6 + 0.4 * (2 * seconded.max(1) / scores).clip(0, 1))
    return merge_overlapping(np.column_stack([boxes.edges(people), scores]), SAME_NEAR_PERSON_OVERLAP)


def _at_every_scale(detector: Detector, picture: Picture, fine: Tile) -> Found:
    """One small look says whether anyone is near. Only then are the other scales searched."""
    tiles = [replace(fine, zoom=fine.zoom / shrink) for shrink in SHRINKS]
    found, probed = fine.look(detector, picture), tiles[PROBE].look(detector, picture)
    tall_px = boxes.heights(probed.people)
    if not ((tall_px * fine.zoom > TALLEST_SURE_PX) & (boxes.scores(probed.people) >= NEAR_SCORE)).any():
        return found
    looks = [probed if tile is tiles[PROBE] else tile.look(detector, picture) for tile in tiles]
    merged = _without_parts(_agreed([found, *looks], [tile.zoom for tile in (fine, *tiles)]))
    balls = np.concatenate([look.balls for look in (found, *looks)])
    # Among near players, a speck is a divot or a badge.
    usual_px = np.median(boxes.sizes(merged[boxes.scores(merged) >= 0.7 * boxes.scores(merged).max()]).max(1))
    return Found(merged, balls[boxes.sizes(balls).min(1) > SMALLEST_BALL_HEIGHTS * usual_px])


def search(detector: Detector, picture: Picture, tiles: list[Tile], camera: Camera | None = None) -> Found:
    if camera is None:
        return tidied(_at_every_scale(detector, picture, tiles[0]), picture)
    looks = [(tile, tile.look(detector, picture)) for tile in tiles]
    people = np.concatenate([_owned(uncut(found.people, tile, picture), tile, camera) for tile, found in looks])
    balls = np.concatenate([uncut(found.balls, tile, picture) for tile, found in looks])
    return tidied(Found(people, balls), picture)


def tidied(found: Found, picture: Picture) -> Found:
    """Inside the picture, and each thing once."""
    people, balls = found.people, found.balls
    people[:, :4] = boxes.edges(people).clip(0, picture.shape[1::-1] * 2)
    people = people[(people[:, 2:4] - people[:, :2] >= 1).all(1)]
    return Found(merge_overlapping(people, SAME_PERSON_OVERLAP), merge_overlapping(balls, SAME_BALL_OVERLAP))
