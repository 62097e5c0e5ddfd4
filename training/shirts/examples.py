"""Real players' backs with a known number printed over whatever they wore, and backs and fronts with none."""

import subprocess
from dataclasses import dataclass

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from touchline.services.detection.shirt_numbers import NONE, SIZE_PX, back_of
from touchline.services.pose.athletes import AthletePose
from touchline.shared.arrays import Floats, Picture
from touchline.shared.geometry import bearings, boxes
from touchline.shared.vision.skeleton import Joint
from training.degrade import degraded
from training.orientation.examples import Real

TALL_PX = 128
"""Each player is enlarged to this, printed on, and shrunk again."""
KEPT_PX = 72
PLAIN_WITHIN_DEG = 48.0
"""Of facing straight away. Further round, a digit goes out of sight."""
INKS = ((250, 250, 250),) * 4 + ((20, 20, 20),) * 2 + ((40, 210, 240), (40, 40, 200), (120, 50, 20), (90, 170, 210))


@dataclass(frozen=True)
class Player:
    picture: Picture
    box: Floats
    shoulders_px: Floats
    hips_px: Floats
    turn_deg: float
    """From facing straight away."""


def player_of(real: Real, model: AthletePose) -> Player:
    zoom = TALL_PX / boxes.sizes(real.box)[1]
    picture = np.asarray(cv2.resize(real.picture, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_CUBIC), np.uint8)
    pose, turn_deg = model.find(picture, real.box * zoom), float(bearings.apart_deg(real.facing_deg, 90))
    corner = np.round(back_of(real.box * zoom).centre - KEPT_PX / 2)
    kept = np.asarray(cv2.getRectSubPix(picture, (KEPT_PX, KEPT_PX), (corner + (KEPT_PX - 1) / 2).tolist()), np.uint8)
    shoulders_px, hips_px = (pose.middle_px(joint) - corner for joint in (Joint.SHOULDER, Joint.HIP))
    return Player(kept, real.box * zoom - np.tile(corner, 2), shoulders_px, hips_px, turn_deg)


def printed_digits() -> list[list[Picture]]:
    """The ten digits in each upright sans-serif font of this machine that is at least medium in weight."""
    query = ["fc-list", ":charset=30-39:slant=0:weight=[100 210]", "--format", "%{file}\n"]
    paths = sorted({path for path in subprocess.check_output(query, text=True).splitlines() if path.endswith("tf")})
    fonts = [ImageFont.truetype(path, 64) for path in paths if "Noto" not in path and "Mono" not in path]
    return [[_digit(font, digit) for digit in "0123456789"] for font in fonts]


def _digit(font: ImageFont.FreeTypeFont, digit: str) -> Picture:
    ImageDraw.Draw(sheet := Image.new("L", (96, 96))).text((10, 4), digit, 255, font)
    ink = np.asarray(sheet.crop(sheet.getbbox()))
    return np.asarray(cv2.resize(ink, (round(48 * ink.shape[1] / len(ink)), 48)), np.uint8)


def _lettering(rng: np.random.Generator, digits: list[Picture], number: int) -> Picture:
    """120 x 120, with the number in the middle, and perhaps a name above it and a sponsor below."""
    gap, sheet = int(rng.integers(1, 5)), np.zeros((120, 120), np.uint8)
    ink = np.hstack([np.pad(digits[int(digit)], [(0, 0), (gap, gap)]) for digit in str(number)])
    wide = min(round(ink.shape[1] * rng.uniform(0.65, 1.05)), int(rng.integers(52, 66)))
    sheet[36:84, 60 - wide // 2 :][:, :wide] = cv2.resize(ink, (wide, 48), interpolation=cv2.INTER_AREA)
    thinning = rng.choice([cv2.MORPH_ERODE, cv2.MORPH_DILATE, cv2.MORPH_OPEN], p=[0.3, 0.1, 0.6])
    sheet = np.asarray(cv2.morphologyEx(sheet, int(thinning), np.ones((3, 3), np.uint8)), np.uint8)
    for row, chance in ((30, 0.65), (100, 0.35)):
        if rng.random() < chance:
            word = "".join(rng.choice(list("AEIKLMNORSTUV"), rng.integers(4, 9)))
            cv2.putText(sheet, word, (60 - 4 * len(word), row), cv2.FONT_HERSHEY_SIMPLEX, 0.42, (255,), 2)
    return sheet


def _printed(rng: np.random.Generator, player: Player, lettering: Picture) -> Picture:
    down, size = player.hips_px - player.shoulders_px, player.picture.shape[1::-1]
    across, turn = np.array([down[1], -down[0]]), np.radians(player.turn_deg)
    middle = player.shoulders_px + rng.normal(0.42, 0.04) * down + 0.2 * np.sin(turn) * across
    axes = np.column_stack([across * np.cos(turn) + rng.normal(0, 0.07) * down, down]) * rng.uniform(0.4, 0.58) / 48
    matrix = np.column_stack([axes, middle - axes @ (60, 60)])
    panel = cv2.warpAffine(np.pad(np.ones((84, 66), np.float32), [(18, 18), (27, 27)]), matrix, size)
    panel = cv2.GaussianBlur(panel, (0, 0), 1.5)[..., None]
    cloth = np.median(player.picture[panel[..., 0] >= 0.3 * panel.max()], axis=0)
    folds = cv2.resize(rng.normal(0, 1, (6, 6, 3)).astype(np.float32), size, interpolation=cv2.INTER_CUBIC)
    shirt = np.broadcast_to(cloth, player.picture.shape)
    if rng.random() < 0.15:
        shirt = shirt + rng.normal(0, 45, 3) * (np.sin(np.arange(size[0]) / rng.uniform(1, 2.5)) > 0)[:, None]
    inks = [ink for ink in INKS if np.abs(np.subtract(ink, cloth)).mean() > 55] or INKS
    grid = np.indices(size[::-1], np.float32)
    ink = cv2.remap(
        cv2.warpAffine(lettering, matrix, size), grid[1] + 0.6 * folds[..., 0], grid[0] + 0.5 * folds[..., 1], 1
    )
    cover = ink[..., None] / 255 * rng.uniform(0.65, 1)
    back = (shirt * (1 - cover) + cover * inks[rng.integers(len(inks))]) * (1 + 0.06 * folds[..., 2:])
    return np.asarray((player.picture * (1 - panel) + back * panel).clip(0, 255), np.uint8)


def example_of(rng: np.random.Generator, player: Player, fonts: list[list[Picture]]) -> tuple[Picture, tuple[int, int]]:
    """The crop, and its tens and its units."""
    picture, label = player.picture, (NONE, NONE)
    if abs(player.turn_deg) < PLAIN_WITHIN_DEG:
        number = int(rng.integers(1, rng.choice([12, 35, 100])))
        lettering = _lettering(rng, fonts[rng.integers(len(fonts))], number)
        if (spoilt := rng.random()) < 0.08:
            lettering[:] = 0
        elif spoilt < 0.18 and number > 9:
            # An arm or the turn of the body hides part of it, and what is left must not pass for a number.
            lettering[:, : rng.integers(48, 58)] = 0
            lettering = np.ascontiguousarray(lettering[:, :: rng.choice([-1, 1])])
        else:
            label = number // 10 or NONE, number % 10
        picture = _printed(rng, player, lettering)
    zoom = np.exp(rng.uniform(np.log(45), np.log(125))) / TALL_PX
    small = cv2.resize(picture, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_AREA)
    box = (player.box + rng.normal(0, 0.02, 4) * TALL_PX) * zoom
    return back_of(box).cut(degraded(rng, np.asarray(small, np.uint8)), SIZE_PX), label
