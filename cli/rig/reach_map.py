"""Draws a rig's reach on the pitch, with each band's figure written in it."""

import cv2
import numpy as np

from touchline.cli.rig.reach import CELL_M, Reach
from touchline.shared.arrays import Picture
from touchline.shared.football.markings import markings
from touchline.v1.football_pb2 import Pitch

PX_PER_M = 12
BORDER_PX = 50
BANDS_M = (0.3, 0.4, 0.5, 0.75, 1.0, 1.5)
LABEL_EVERY_CELLS = 3
_FONT = cv2.FONT_HERSHEY_SIMPLEX


def draw_reach(reach: Reach, pitch: Pitch) -> Picture:
    size = np.array([pitch.length_m, pitch.width_m]) * PX_PER_M + 2 * BORDER_PX
    picture = np.full((int(size[1]), int(size[0]), 3), 250, np.uint8)
    colours = cv2.applyColorMap(np.linspace(255, 70, len(BANDS_M) + 1).astype(np.uint8)[None], cv2.COLORMAP_VIRIDIS)[0]
    centres = reach.points_m * (PX_PER_M, -PX_PER_M) + size / 2
    for centre, margin_m in zip(centres, reach.margins_m, strict=True):
        colour = colours[np.searchsorted(BANDS_M, margin_m)].tolist() if np.isfinite(margin_m) else (205, 205, 205)
        low, high = ((centre + side * CELL_M * PX_PER_M / 2).round().astype(int).tolist() for side in (-1, 1))
        cv2.rectangle(picture, low, high, colour, -1)
    lines = [(line.points_m * (PX_PER_M, -PX_PER_M) + size / 2).astype(np.int32) for line in markings(pitch)]
    cv2.polylines(picture, lines, False, (255, 255, 255), 2, cv2.LINE_AA)
    cells = np.round((reach.points_m - reach.points_m.min(0)) / CELL_M)
    for index in np.flatnonzero((cells % LABEL_EVERY_CELLS == 1).all(1) & np.isfinite(reach.margins_m)):
        x, y = centres[index].astype(int).tolist()
        cv2.putText(picture, f"{reach.margins_m[index]:.1f}", (x - 13, y + 6), _FONT, 0.55, (0, 0, 0), 1, cv2.LINE_AA)
    title = "Smallest offside margin that can be called, in metres. Grey: out of view, or the ball is too small."
    cv2.putText(picture, title, (BORDER_PX, 32), _FONT, 0.65, (30, 30, 30), 1, cv2.LINE_AA)
    return picture
