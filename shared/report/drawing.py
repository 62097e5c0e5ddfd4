"""Draws tracks and offside lines on a frame, in the camera's perspective."""

import cv2
import numpy as np

from touchline.shared.arrays import Floats, Picture, rows
from touchline.shared.football import markings
from touchline.shared.football.pitch import towards
from touchline.shared.geometry.camera import Camera, on_grass
from touchline.shared.report.overview import Overview
from touchline.v1 import football_pb2 as football
from touchline.v1.archive_pb2 import Track, Window
from touchline.v1.decision_pb2 import Decision

Colour = tuple[int, int, int]
LINE_COLOUR = (255, 220, 0)
PLAYER_COLOUR = (0, 200, 255)
BALL_COLOUR = (255, 255, 255)


def bgr(hex_colour: str) -> Colour:
    red, green, blue = bytes.fromhex(hex_colour[1:])
    return blue, green, red


def box_in_frame(track: Track, camera: int, frame: int) -> Floats | None:
    for boxes in track.boxes:
        if boxes.camera == camera and frame in boxes.frames:
            box: Floats = rows(boxes.edges_px, 4)[list(boxes.frames).index(frame)]
            return box
    return None


def label(picture: Picture, text: str, at: tuple[float, float], colour: Colour, size: float = 1.0) -> None:
    """Text on a dark plate, centred above `at`."""
    scale = size * picture.shape[1] / 3600 + 0.1
    (width, height), below = cv2.getTextSize(text, cv2.FONT_HERSHEY_SIMPLEX, scale, 1)
    x, y = int(np.clip(at[0] - width / 2, 2, max(2, picture.shape[1] - width - 2))), int(at[1]) - below - 3
    cv2.rectangle(picture, (x - 3, y - height - 2), (x + width + 3, y + below), (24, 24, 24), -1)
    cv2.putText(picture, text, (x, y), cv2.FONT_HERSHEY_SIMPLEX, scale, colour, 1, cv2.LINE_AA)


def captioned(picture: Picture, text: str) -> Picture:
    """With the text below it, in as many lines as it takes."""
    width, scale = picture.shape[1], max(picture.shape[1], 700) / 1500
    lines, step = [""], round(44 * scale)
    for word in text.split():
        if (
            lines[-1]
            and cv2.getTextSize(f"{lines[-1]} {word}", cv2.FONT_HERSHEY_SIMPLEX, scale, 1)[0][0] > width - step
        ):
            lines.append("")
        lines[-1] = f"{lines[-1]} {word}".strip()
    band = np.full((step * len(lines) + step // 2, width, 3), 24, np.uint8)
    for number, line in enumerate(lines, 1):
        cv2.putText(band, line, (step // 2, number * step), cv2.FONT_HERSHEY_SIMPLEX, scale, (255,) * 3, 1, cv2.LINE_AA)
    return np.vstack([picture, band])


def draw_tracks(
    picture: Picture, window: Window, camera: int, frame: int, overview: Overview, named: dict[str, str] | None = None
) -> None:
    """With `named`, only those tracks get a label."""
    thickness = 1 + picture.shape[1] // 2200
    for track in window.people:
        if (box := box_in_frame(track, camera, frame)) is not None:
            team, role = overview.roster[track.id]
            colour = (20, 20, 20) if role == football.ROLE_OFFICIAL else bgr(overview.colour(team))
            left, top, right, bottom = box.round().astype(int).tolist()
            cv2.rectangle(picture, (left, top), (right, bottom), colour, thickness)
            mark = {football.ROLE_KEEPER: " GK", football.ROLE_OFFICIAL: " ref"}.get(role, "")
            text = f"{overview.numbers.get(track.id, '')}{mark}".strip() if named is None else named.get(track.id)
            if text:
                # Names are few but long. The longest goes below the feet, clear of the player beside them.
                below = named is not None and text == max(named.values(), key=len)
                at_y = bottom + picture.shape[1] / 50 if below else top - 2
                label(picture, text, ((left + right) / 2, at_y), (255, 255, 255))
    if (box := box_in_frame(window.ball, camera, frame)) is not None:
        x, y = ((box[:2] + box[2:]) / 2).round().astype(int).tolist()
        cv2.circle(picture, (x, y), int(box[2] - box[0]) + 4, BALL_COLOUR, thickness, cv2.LINE_AA)


def draw_markings(picture: Picture, camera: Camera, pitch: football.Pitch) -> None:
    for marking in markings.markings(pitch):
        points = on_grass(markings.dense(marking))
        pixels = (camera.project(points[camera.depth_m(points) > 1]) * 16 - 8).round().astype(np.int32)
        cv2.polylines(picture, [pixels], False, (255, 0, 255), 1 + picture.shape[1] // 2500, cv2.LINE_AA, 4)


def _across(camera: Camera, pitch: football.Pitch, x_m: float) -> np.typing.NDArray[np.int32]:
    """The line from touchline to touchline at that x, in sixteenths of a pixel."""
    points = on_grass(np.linspace((x_m, -pitch.width_m / 2), (x_m, pitch.width_m / 2), 70))
    return (camera.project(points[camera.depth_m(points) > 1]) * 16 - 8).round().astype(np.int32)


def draw_offside(picture: Picture, camera: Camera, decision: Decision) -> None:
    """The offside line, solid; the player's line, dashed; and the margin's interval as a band around it."""
    pitch, line, thickness = decision.situation.pitch, decision.offside_line, 2 + picture.shape[1] // 2500
    direction, interval = towards(decision.situation.offside.attacks), decision.margin_interval
    low, high = (
        _across(camera, pitch, line.line_x_m + direction * end_m) for end_m in (interval.low_m, interval.high_m)
    )
    if len(low) and len(high):
        shaded = cv2.fillPoly(picture.copy(), [np.vstack([low, high[::-1]])], PLAYER_COLOUR, cv2.LINE_AA, 4)
        cv2.addWeighted(shaded, 0.22, picture, 0.78, 0, picture)
    cv2.polylines(picture, [_across(camera, pitch, line.line_x_m)], False, LINE_COLOUR, thickness, cv2.LINE_AA, 4)
    player = _across(camera, pitch, line.player_x_m)
    dashes = [player[index : index + 2] for index in range(0, len(player) - 1, 2)]
    cv2.polylines(picture, dashes, False, PLAYER_COLOUR, thickness, cv2.LINE_AA, 4)
