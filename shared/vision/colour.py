"""Colours in CIELAB, where distance is close to how different two colours look."""

import re

import cv2
import numpy as np

from touchline.shared.arrays import Floats

NAMED_COLOURS = {
    "white": "#f0f0f0",
    "grey": "#909090",
    "black": "#1a1a1a",
    "red": "#c82828",
    "maroon": "#701c2c",
    "claret": "#731c37",
    "orange": "#f08020",
    "yellow": "#f0dc30",
    "green": "#289646",
    "sky blue": "#80b8e8",
    "blue": "#2450c0",
    "navy": "#182450",
    "purple": "#683c9c",
    "pink": "#f08cb4",
}
_OTHER_NAMES = {"gray": "grey", "light blue": "sky blue", "dark blue": "navy", "dark red": "maroon"}


def hex_named(text: str) -> str:
    """As a person names a kit: "#2450c0", "Blue", "dark green", or "red and white", whose first colour is taken."""
    name = text.strip().lower().partition(" and ")[0]
    name = re.sub("^(light|dark) ", "", _OTHER_NAMES.get(name, name))
    if name and name not in NAMED_COLOURS and not is_hex(name):
        raise ValueError(f'should be "#rrggbb" or one of {", ".join(NAMED_COLOURS)}')
    return NAMED_COLOURS.get(name, name)


def is_hex(text: str) -> bool:
    return re.fullmatch("#[0-9a-fA-F]{6}", text) is not None


def lab_of(hex_colour: str) -> Floats:
    rgb = np.array([[list(bytes.fromhex(hex_colour[1:]))]], np.float32) / 255
    return np.asarray(cv2.cvtColor(rgb, cv2.COLOR_RGB2Lab)[0, 0], float)


def hex_of(lab: Floats) -> str:
    rgb = cv2.cvtColor(np.array([[lab]], np.float32), cv2.COLOR_Lab2RGB)[0, 0]
    return "#" + bytes(round(255 * float(channel)) for channel in rgb.clip(0, 1)).hex()


def shirt_distance(seen: Floats, named: Floats) -> float:
    """Lightness counts less, since it varies with sun and shade."""
    return float(np.linalg.norm((seen - named) * (0.55, 1, 1)))


def name_of(hex_colour: str) -> str:
    return min(NAMED_COLOURS, key=lambda name: float(np.linalg.norm(lab_of(NAMED_COLOURS[name]) - lab_of(hex_colour))))
