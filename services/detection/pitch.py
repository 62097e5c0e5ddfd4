"""Finds points on the painted lines, and says which line each is on."""

import cv2
import numpy as np

from touchline.services.detection.detector import WEIGHTS
from touchline.services.detection.pitch_input import PLACE_UNIT_M, WORKING_SIZE, net_input, ridges
from touchline.shared.arrays import Floats, Picture, store
from touchline.shared.geometry import boxes
from touchline.shared.vision.nets import Net
from touchline.v1.pipeline_pb2 import Frame

# The net's cells divide this size exactly.
FINE_SIZE = (1280, 720)
FAINTEST_PAINT, HUE_TOLERANCE = 5, 16
MOST_PAINT, MOST_PLACES = 220, 40


def shrunk(picture: Picture, size: tuple[int, int]) -> Picture:
    """Halves by averaging until plain interpolation would skip no pixel, which is quicker than one step."""
    while picture.shape[1] >= 2 * size[0] and picture.shape[0] >= 2 * size[1]:
        picture = np.asarray(cv2.resize(picture, (picture.shape[1] // 2, picture.shape[0] // 2)), np.uint8)
    return np.asarray(cv2.resize(picture, size), np.uint8)


def _evenly(rows: Floats, most: int) -> Floats:
    return np.asarray(rows[np.linspace(0, len(rows) - 1, min(most, len(rows))).astype(int)])


def _ground(working: Picture, samples: Floats) -> Picture:
    """255 where the hue is the pitch's own, lines included, and the advertising boards are not close by."""
    hsv = cv2.cvtColor(working, cv2.COLOR_BGR2HSV)
    columns, rows = (samples * WORKING_SIZE).astype(int).T
    hue, saturation, _ = np.median(hsv[rows, columns], axis=0)
    alike = cv2.inRange(
        hsv, np.array([hue - HUE_TOLERANCE, saturation / 3, 20]), np.array([hue + HUE_TOLERANCE, 255, 255])
    )
    solid = cv2.morphologyEx(
        cv2.morphologyEx(alike, cv2.MORPH_OPEN, np.ones((1, 5), np.uint8)), cv2.MORPH_CLOSE, np.ones((5, 7), np.uint8)
    )
    return np.asarray(cv2.erode(solid, np.ones((3, 3), np.uint8)), np.uint8)


class PitchFinder:
    def __init__(self) -> None:
        self._net = Net(WEIGHTS / "pitch.xml")

    def look(self, picture: Picture, people: Floats, bars_px: tuple[int, int] = (0, 0)) -> tuple[Floats, Floats]:
        """Rows of u, v and a marking's number; and rows of u, v and a rough x and y."""
        picture = picture[bars_px[1] : len(picture) - bars_px[1], bars_px[0] : picture.shape[1] - bars_px[0]]
        fine, size = shrunk(picture, FINE_SIZE), np.array(picture.shape[1::-1])
        working = shrunk(fine, WORKING_SIZE)
        outputs = self._net(net_input(working).transpose(2, 0, 1)[None])
        logits, places = outputs[0][0], outputs[1][0]
        rows, columns = np.nonzero(places[2] > 1.5)
        cells = (np.column_stack([columns, rows]) + 0.5) / places.shape[:0:-1] * size
        rough = np.column_stack([cells + bars_px, places[:2, rows, columns].T * PLACE_UNIT_M])

        if len(rough) == 0:
            return np.zeros((0, 3)), rough
        paint = self._paint(fine, logits, _ground(working, cells / size))
        paint[:, :2] = paint[:, :2] * size / FINE_SIZE + bars_px
        spots = np.tile(paint[:, :2], 2) + np.array([-2, -2, 2, 2])
        on_person = boxes.intersections(spots, people).sum(1) > 0
        return _evenly(paint[~on_person], MOST_PAINT), _evenly(rough, MOST_PLACES)

    def record(self, frame: Frame, picture: Picture, people: Floats, bars_px: tuple[int, int] = (0, 0)) -> None:
        paint, places = self.look(picture, people, bars_px)
        store(frame.paint, paint)
        store(frame.places, places)

    @staticmethod
    def _paint(fine: Picture, logits: Floats, ground: Picture) -> Floats:
        """In each cell that the net calls a line, the middle of the brightest ridge."""
        named = logits.argmax(0)
        rows, columns = np.nonzero(named)
        tall, wide = FINE_SIZE[1] // named.shape[0], FINE_SIZE[0] // named.shape[1]
        on_ground = cv2.resize(ground, FINE_SIZE, interpolation=cv2.INTER_NEAREST)
        strength = cv2.bitwise_and(cv2.GaussianBlur(ridges(fine, 11), (3, 3), 0), on_ground)
        cells = strength.reshape(named.shape[0], tall, named.shape[1], wide)[rows, :, columns].reshape(-1, tall * wide)
        down, across = np.divmod(cells.argmax(1), wide)
        v, u = (rows * tall + down).clip(2, FINE_SIZE[1] - 3), (columns * wide + across).clip(2, FINE_SIZE[0] - 3)
        steps = np.arange(-2, 3)
        around = strength[v[:, None, None] + steps[:, None], u[:, None, None] + steps].astype(float) ** 2 + 1e-6
        shift = np.column_stack([around.sum(1) @ steps, around.sum(2) @ steps]) / around.sum((1, 2))[:, None]
        points = np.column_stack([np.column_stack([u, v]) + 0.5 + shift, named[rows, columns] - 1])
        return np.asarray(points[cells.max(1) >= FAINTEST_PAINT], float)
