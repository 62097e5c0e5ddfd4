"""Packs small parts of a picture onto one mosaic, so that the detector sees them all in one look."""

from typing import Any

import numpy as np

from touchline.services.detection.detector import GREY, Detector, Found
from touchline.services.detection.search import Tile
from touchline.shared.arrays import Floats, Picture
from touchline.shared.geometry import boxes

WIDTH_PX = 640
HEIGHT_STEP_PX = 64
"""The engine prepares each new size anew, so there are few."""
EDGE_PX = 2.5


def _edges(tiles: list[Tile]) -> np.typing.NDArray[Any]:
    return np.array([(tile.left, tile.top, tile.right, tile.bottom) for tile in tiles]).reshape(-1, 4)


def joined(tiles: list[Tile]) -> list[Tile]:
    """Two parts at one zoom become one where that takes no more room."""
    edges = _edges(tiles)
    zooms = np.array([tile.zoom for tile in tiles])
    while len(edges) > 1:
        both = np.dstack([np.minimum(edges[:, None, :2], edges[:, :2]), np.maximum(edges[:, None, 2:], edges[:, 2:])])
        areas, sizes = boxes.sizes(edges).prod(1), boxes.sizes(both)
        fits = (zooms == zooms[:, None]) & (sizes[..., 0] * zooms <= WIDTH_PX)
        saved = np.triu((areas + areas[:, None] - sizes.prod(2)) * fits, 1)
        kept, gone = np.unravel_index(saved.argmax(), saved.shape)
        if saved[kept, gone] <= 0:
            break
        edges[kept] = both[kept, gone]
        edges, zooms = np.delete(edges, gone, 0), np.delete(zooms, gone)
    return [Tile(a, b, c, d, zoom) for (a, b, c, d), zoom in zip(edges.tolist(), zooms.tolist(), strict=True)]


class CropMosaic:
    """Each part goes as high up as it can, the tallest first. None may be wider than the mosaic."""

    def __init__(self, tiles: list[Tile]) -> None:
        self._tiles, places = sorted(tiles, key=lambda tile: -tile.size_px[1]), []
        filled = np.zeros(WIDTH_PX, int)
        for wide, tall in (tile.size_px for tile in self._tiles):
            starts = np.flatnonzero(np.diff(filled[: WIDTH_PX - wide + 1], prepend=-1))
            top, left = min((int(filled[start : start + wide].max()), int(start)) for start in starts)
            filled[left : left + wide] = top + tall
            places.append((left, top, left + wide, top + tall))
        self.places = np.array(places)
        self._height = -(-int(filled.max()) // HEIGHT_STEP_PX) * HEIGHT_STEP_PX
        self.pixels = self._height * WIDTH_PX

    def look(self, detector: Detector, picture: Picture) -> Found:
        """In the picture's pixels. Whatever is in two parts is found twice."""
        mosaic = np.full((self._height, WIDTH_PX, 3), GREY, np.uint8)
        for tile, (left, top, right, bottom) in zip(self._tiles, self.places, strict=True):
            mosaic[top:bottom, left:right] = tile.cut(picture)
        found = detector.detect(mosaic)
        return Found(self._in_picture(found.people, picture), self._in_picture(found.balls, picture))

    def _in_picture(self, rows: Floats, picture: Picture) -> Floats:
        """Drops what a part's edge cuts, unless that is the picture's edge too."""
        part = boxes.intersections(rows, self.places).argmax(1)
        edges, places = _edges(self._tiles)[part], self.places[part]
        room = (boxes.edges(rows) - places) * (1, 1, -1, -1)
        whole = ((room > EDGE_PX) | ((edges == (0, 0, *picture.shape[1::-1])) & (room > -2 * EDGE_PX))).all(1)
        corners = edges + (boxes.edges(rows) - places) * np.tile(boxes.sizes(edges) / boxes.sizes(places), 2)
        return np.column_stack([corners[whole], boxes.scores(rows)[whole]])
