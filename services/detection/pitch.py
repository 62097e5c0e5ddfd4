"""Finds points on the painted lines, and says which line each is on."""

import cv2
import numpy as np

from touchline.services.detection.detector import WEIGHTS
from touchline.services.detection.pitch_input import PLACE_UNIT_M, WORKING_SIZE, net_input
from touchline.shared.arrays import Floats, Ints, Picture
from touchline.shared.football.markings import COUNT
from touchline.shared.geometry import boxes
from touchline.shared.geometry.calibration.panning import Shot
from touchline.shared.geometry.calibration.sightings import PitchSighting
from touchline.shared.geometry.camera import Camera, bars_of
from touchline.shared.observations import Frame
from touchline.shared.vision.nets import Net
from touchline.shared.vision.pictures import shrunk
from touchline.shared.vision.ridges import ridges
from touchline.shared.vision.video import camera_of
from touchline.v1.football_pb2 import Pitch

# The net's cells divide this size exactly.
FINE_SIZE = (1280, 720)
FAINTEST_PAINT = 5
WIDEST_PAINT_PX = 19
"""At `FINE_SIZE`: a line or a crossbar that is 5 m from a wide lens."""
HUE_TOLERANCE = 16
MOST_PAINT = 220
MOST_PLACES = 40
NARROW_ASPECT = 1.5
EDGE_PX = 8
"""The rim of a bar or a screen looks like a line, so nothing this near the edge is paint."""


def _in_landscape(picture: Picture) -> tuple[Picture, Floats, Floats]:
    """At `FINE_SIZE`, with black either side of a narrow picture. Also its corner there, and its zoom each way."""
    height, width = picture.shape[:2]
    wide = round(FINE_SIZE[1] * width / height) if width < NARROW_ASPECT * height else FINE_SIZE[0]
    left = (FINE_SIZE[0] - wide) // 2
    fine = cv2.copyMakeBorder(shrunk(picture, (wide, FINE_SIZE[1])), 0, 0, left, FINE_SIZE[0] - wide - left, 0)
    return np.asarray(fine, np.uint8), np.array([left, 0.0]), np.array([wide / width, FINE_SIZE[1] / height])


def _evenly(rows: Ints, most: int) -> Ints:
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
        cv2.morphologyEx(alike, cv2.MORPH_OPEN, np.ones((1, 5), np.uint8)),
        cv2.MORPH_CLOSE,
        np.ones((WIDEST_PAINT_PX // 2,) * 2, np.uint8),
    )
    return np.asarray(cv2.erode(solid, np.ones((3, 3), np.uint8)), np.uint8)


class PitchFinder:
    def __init__(self) -> None:
        self._net = Net(WEIGHTS / "pitch.xml")

    def look(self, picture: Picture, people: Floats) -> PitchSighting:
        fine, corner_px, zoom = _in_landscape(picture)
        working = shrunk(fine, WORKING_SIZE)
        outputs = self._net(net_input(working).transpose(2, 0, 1)[None])
        logits, places = outputs[0][0], outputs[1][0]
        rows, columns = np.nonzero(places[2] > 1.5)
        if len(rows) == 0:
            return PitchSighting.empty()
        cells = (np.column_stack([columns, rows]) + 0.5) / places.shape[:0:-1]
        paint_px, names = self._paint(fine, logits, _ground(working, cells))
        paint_px, size = (paint_px - corner_px) / zoom, np.array(picture.shape[1::-1])
        on_person = boxes.intersections(np.hstack([paint_px - 2, paint_px + 2]), people).sum(1) > 0
        inside = (np.minimum(paint_px, size - paint_px) * zoom > EDGE_PX).all(1)
        paint, rough = (
            _evenly(np.flatnonzero(inside & ~on_person), MOST_PAINT),
            _evenly(np.arange(len(rows)), MOST_PLACES),
        )
        places_px = (cells * FINE_SIZE - corner_px) / zoom
        places_m = places[:2, rows, columns].T * PLACE_UNIT_M
        return PitchSighting(paint_px[paint], names[paint], places_px[rough], places_m[rough])

    def camera_in(self, picture: Picture, people: Floats, pitch: Pitch) -> Camera | None:
        """From one picture, which may have bars."""
        source = camera_of(picture)
        left, top, right, bottom = bars_of(source)
        inside, corner_px = picture[top : source.height - bottom, left : source.width - right], np.array([left, top])
        seen = self.look(inside, boxes.edges(people) - np.tile(corner_px, 2)).mapped(1.0, corner_px)
        return Shot([Frame(pitch=seen)], source, pitch).follow(0).camera

    @staticmethod
    def _paint(fine: Picture, logits: Floats, ground: Picture) -> tuple[Floats, Ints]:
        """In each cell that the net calls a line, the middle of the brightest ridge, and the marking's number."""
        named = logits.argmax(0)
        rows, columns = np.nonzero(named)
        tall, wide = FINE_SIZE[1] // named.shape[0], FINE_SIZE[0] // named.shape[1]
        on_ground = cv2.resize(ground, FINE_SIZE, interpolation=cv2.INTER_NEAREST)
        # A goal's frame stands against the crowd or the sky.
        at_frame = cv2.dilate((named > COUNT).astype(np.uint8) * 255, np.ones((3, 3), np.uint8))
        allowed = cv2.bitwise_or(on_ground, cv2.resize(at_frame, FINE_SIZE, interpolation=cv2.INTER_NEAREST))
        strength = cv2.bitwise_and(cv2.GaussianBlur(ridges(fine, WIDEST_PAINT_PX), (3, 3), 0), allowed)
        cells = strength.reshape(named.shape[0], tall, named.shape[1], wide)[rows, :, columns].reshape(-1, tall * wide)
        down, across = np.divmod(cells.argmax(1), wide)
        v, u = (rows * tall + down).clip(2, FINE_SIZE[1] - 3), (columns * wide + across).clip(2, FINE_SIZE[0] - 3)
        steps = np.arange(-2, 3)
        around = strength[v[:, None, None] + steps[:, None], u[:, None, None] + steps].astype(float) ** 2 + 1e-6
        shift = np.column_stack([around.sum(1) @ steps, around.sum(2) @ steps]) / around.sum((1, 2))[:, None]
        painted = cells.max(1) >= FAINTEST_PAINT
        return (np.column_stack([u, v]) + 0.5 + shift)[painted], named[rows, columns][painted] - 1
