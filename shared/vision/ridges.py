"""Thin bright lines in a picture, as paint on grass is."""

import cv2
import numpy as np

from touchline.shared.arrays import Picture
from touchline.shared.football.markings import dense, markings
from touchline.shared.geometry.camera import Camera, on_grass
from touchline.v1.football_pb2 import Pitch

WORKING_WIDTH_PX = 960
PAINT_LEVELS = 18
"""Of 255: a line is at least this much whiter than the grass beside it."""


def ridges(picture: Picture, widest_px: int) -> Picture:
    """How much whiter each pixel is than its surroundings. Paint stands out from grass most in blue and red."""
    whiteness = cv2.transform(picture, np.array([[0.5, 0.15, 0.35]]))
    kernel = np.ones((widest_px, widest_px), np.uint8)
    return np.asarray(cv2.morphologyEx(whiteness, cv2.MORPH_TOPHAT, kernel), np.uint8)


def painted_share(picture: Picture, camera: Camera, pitch: Pitch) -> float:
    """Of the markings that the camera would show, how much has a line within two pixels of it."""
    zoom = WORKING_WIDTH_PX / picture.shape[1]
    small = np.asarray(cv2.resize(picture, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_AREA), np.uint8)
    near_paint = cv2.dilate(ridges(small, 9), np.ones((5, 5), np.uint8)) > PAINT_LEVELS
    points_m = on_grass(np.concatenate([dense(line, 0.5) for line in markings(pitch)]))
    pixels = camera.project(points_m[camera.depth_m(points_m) > 1]) * zoom
    columns, rows = pixels[((pixels >= 0) & (pixels < small.shape[1::-1])).all(1)].astype(int).T
    return float(near_paint[rows, columns].sum() / max(len(rows), 1))
