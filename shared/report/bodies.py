"""Draws skeletons, outlines, facing and gaze on a picture."""

import cv2
import numpy as np

from touchline.shared.archive.looks import CloseLook
from touchline.shared.arrays import Floats, Picture
from touchline.shared.report.drawing import BALL_COLOUR, LINE_COLOUR, PLAYER_COLOUR, Colour
from touchline.shared.vision import outlines
from touchline.shared.vision.skeleton import BONES, Pose
from touchline.v1.bodies_pb2 import Gaze
from touchline.v1.football_pb2 import BODY_PART_ARM

ARM_COLOUR = (80, 80, 255)
# The ground is seen at a slant, so a direction away from the camera is drawn shorter.
FORESHORTENED = 0.45


def _line(picture: Picture, points: Floats, colour: Colour, closed: bool = False) -> None:
    fixed = (points * 16 - 8).round().astype(np.int32)
    cv2.polylines(picture, [fixed], closed, colour, 1 + max(picture.shape) // 1500, cv2.LINE_AA, 4)


def draw_skeleton(picture: Picture, pose: Pose) -> None:
    """The person's left is amber, and their right cyan."""
    for first, second in BONES:
        _line(picture, pose.points_px[[first, second]], PLAYER_COLOUR if second % 2 else LINE_COLOUR)


def draw_arrow(picture: Picture, start: Floats, step: Floats, colour: Colour) -> None:
    tail, tip = ((point * 16 - 8).round().astype(int).tolist() for point in (start, start + step))
    for shade, thickness in (((20, 20, 20), 4), (colour, 2)):
        cv2.arrowedLine(picture, tail, tip, shade, thickness, cv2.LINE_AA, 4, 0.25)


def on_ground(direction_deg: float) -> Floats:
    return np.array([np.cos(np.radians(direction_deg)), -FORESHORTENED * np.sin(np.radians(direction_deg))])


def draw_gaze(picture: Picture, gaze: Gaze, length_px: float) -> None:
    direction, elevation = np.radians([gaze.direction_deg, gaze.elevation_deg])
    step = np.array([np.cos(direction) * np.cos(elevation), -np.sin(elevation)])
    draw_arrow(picture, np.array(gaze.eyes_px), step * length_px, (120, 255, 120))


def draw_contact(picture: Picture, look: CloseLook, corner: Floats, zoom: float) -> None:
    """The arms' outlines, the ball and its path, on a picture that was cut at `corner` and enlarged."""
    if pose := look.at_moment:
        draw_skeleton(picture, Pose((pose.points_px - corner) * zoom, pose.errors_px, pose.places_m))
        for limb in (limb for limb in outlines.limbs(pose, look.outlines) if limb.part == BODY_PART_ARM):
            _line(picture, (limb.corners_px - corner) * zoom, ARM_COLOUR, closed=True)
    path = np.insert(look.ball.path_px, int(np.searchsorted(look.times_s, look.time_s)), look.ball.centre_px, axis=0)
    _line(picture, (path[np.isfinite(path[:, 0])] - corner) * zoom, BALL_COLOUR)
    _line(picture, (outlines.ball_outline(look) - corner) * zoom, BALL_COLOUR, closed=True)
