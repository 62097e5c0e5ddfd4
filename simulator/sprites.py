"""Draws one player or one ball as a small picture with transparency."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from simulator.body import RADII_M, RIGHT_SIDE, Joint
from simulator.view import Floats

Colour = tuple[int, int, int]
"""Blue, green, red."""
Picture = NDArray[np.uint8]

# Shapes are drawn large without smoothing and then shrunk, so that edges fall between pixels.
_DRAWN_PX_PER_M = 110
_SHIFT = 3


@dataclass(frozen=True)
class Kit:
    shirt: Colour
    shorts: Colour
    socks: Colour
    stripes: Colour | None = None


@dataclass(frozen=True)
class Look:
    kit: Kit
    skin: Colour = (120, 150, 200)
    hair: Colour = (25, 30, 40)
    boots: Colour = (30, 30, 30)


@dataclass(frozen=True)
class Sprite:
    """Colour already multiplied by opacity, then opacity; `box` is in the frame's pixels."""

    bgra: Picture
    left: int
    top: int
    box: tuple[float, float, float, float]
    depths_m: NDArray[np.float32] | None = None
    """For each pixel of a solid figure, its distance from the camera."""

    def paste_on(self, frame: Picture) -> None:
        height, width = self.bgra.shape[:2]
        x0, y0 = max(self.left, 0), max(self.top, 0)
        x1, y1 = min(self.left + width, frame.shape[1]), min(self.top + height, frame.shape[0])
        if x1 > x0 and y1 > y0:
            part = self.bgra[y0 - self.top : y1 - self.top, x0 - self.left : x1 - self.left]
            behind = frame[y0:y1, x0:x1] * (1 - part[..., 3:] / np.float32(255))
            frame[y0:y1, x0:x1] = np.minimum(behind + part[..., :3] + 0.5, 255)


class _Canvas:
    def __init__(self, pixels: Floats, radii_px: Floats, px_per_m: float) -> None:
        low, high = (pixels - radii_px[:, None]).min(0), (pixels + radii_px[:, None]).max(0)
        self.box = (float(low[0]), float(low[1]), float(high[0]), float(high[1]))
        self.origin = np.floor(low).astype(int) - 1
        self.size = np.ceil(high).astype(int) + 1 - self.origin
        self.zoom = max(2, round(_DRAWN_PX_PER_M / px_per_m))
        self.bgra = np.zeros((self.size[1] * self.zoom, self.size[0] * self.zoom, 4), np.uint8)

    def _fixed(self, pixels: Floats) -> NDArray[np.int32]:
        return np.asarray((((pixels - self.origin) * self.zoom - 0.5) * 2**_SHIFT).round(), np.int32)

    def disc(self, centre: Floats, radius_px: float, colour: Colour, light: float = 1.0) -> None:
        radius = max(1, int((radius_px * self.zoom - 0.4) * 2**_SHIFT))
        x, y = self._fixed(centre).tolist()
        cv2.circle(self.bgra, (x, y), radius, _lit(colour, light), -1, cv2.LINE_8, _SHIFT)

    def polygon(self, corners: Floats, colour: Colour, light: float = 1.0) -> None:
        cv2.fillConvexPoly(self.bgra, self._fixed(corners), _lit(colour, light), cv2.LINE_8, _SHIFT)

    def limb(self, a: Floats, b: Floats, radii: Floats, colour: Colour, light: float) -> None:
        along = b - a
        across = np.array([-along[1], along[0]]) / (np.hypot(*along) + 1e-9)
        ra, rb = across * radii[0], across * radii[1]
        self.disc(a, radii[0], colour, light * 0.9)
        self.disc(b, radii[1], colour, light * 0.9)
        self.polygon(np.array([a + ra, b + rb, b - rb, a - ra]), colour, light * 0.78)
        self.polygon(np.array([a + ra * 0.3, b + rb * 0.3, b - rb * 0.9, a - ra * 0.9]), colour, light)

    def sprite(self) -> Sprite:
        small = cv2.resize(self.bgra, tuple(self.size.tolist()), interpolation=cv2.INTER_AREA)
        return Sprite(np.asarray(small, np.uint8), int(self.origin[0]), int(self.origin[1]), self.box)


def _lit(colour: Colour, light: float) -> tuple[float, ...]:
    return (*(min(255.0, channel * light) for channel in colour), 255.0)


def person(pixels: Floats, depths_m: Floats, px_per_m: float, look: Look) -> Sprite:
    """`pixels` and `depths_m` hold one row for each `Joint`."""
    radii = RADII_M * px_per_m
    canvas = _Canvas(pixels, radii, px_per_m)
    kit = look.kit
    parts: list[tuple[float, Floats, Floats, Floats, Colour]] = []

    def bone(a: int, b: int, colour: Colour, share: float = 1.0, nearer_m: float = 0.0) -> None:
        end = pixels[a] + (pixels[b] - pixels[a]) * share
        widths = np.array([radii[a], radii[a] + (radii[b] - radii[a]) * share])
        depth = (depths_m[a] + depths_m[b]) / 2 - nearer_m
        parts.append((depth, pixels[a], end, widths, colour))

    for side in (0, RIGHT_SIDE):
        shoulder, elbow, wrist, hip, knee, ankle, toe = range(3 + side, 10 + side)
        bone(shoulder, elbow, look.skin)
        bone(shoulder, elbow, kit.shirt, 0.6, 0.01)
        bone(elbow, wrist, look.skin)
        bone(hip, knee, look.skin, nearer_m=-0.2)
        bone(hip, knee, kit.shorts, 0.6, -0.19)
        bone(knee, ankle, look.skin, nearer_m=-0.2)
        bone(ankle, knee, kit.socks, 0.78, -0.19)
        bone(ankle, toe, look.boots, nearer_m=-0.1)
        waist = pixels[hip] + (pixels[shoulder] - pixels[hip]) * 0.24
        chest = pixels[shoulder] * 0.62 + pixels[Joint.NECK] * 0.23 + waist * 0.15
        widths = np.array([0.11, 0.1]) * px_per_m
        parts.append((depths_m[Joint.PELVIS], chest, waist, widths, kit.shirt))
        if kit.stripes:
            parts.append((depths_m[Joint.PELVIS] - 0.001, chest, waist, widths * 0.4, kit.stripes))
    for depth, a, b, widths, colour in sorted(parts, key=lambda part: -part[0]):
        canvas.limb(a, b, widths, colour, float(np.clip(0.97 - 0.4 * (depth - depths_m.mean()), 0.7, 1.05)))
    head = radii[Joint.HEAD]
    canvas.disc(pixels[Joint.NECK], radii[Joint.NECK], look.skin, 0.75)
    canvas.disc(pixels[Joint.HEAD], head, look.hair)
    canvas.disc(pixels[Joint.HEAD] * 0.75 + pixels[Joint.NECK] * 0.25, head * 0.8, look.skin)
    return canvas.sprite()


def ball(centre: Floats, radius_px: float, colour: Colour, panels: Colour, spin: float, smear_px: Floats) -> Sprite:
    """A shaded ball with turning panels, smeared over the distance that it moves in one exposure."""
    ends = np.array([centre - smear_px / 2, centre + smear_px / 2])
    steps = int(np.clip(np.hypot(*smear_px) / radius_px * 2, 1, 14))
    total = np.zeros(1, np.float32)
    for step in range(steps):
        canvas = _Canvas(ends, np.full(2, radius_px), radius_px / 0.11)
        at = ends[0] + smear_px * (step + 0.5) / steps
        canvas.disc(at, radius_px, colour, 0.72)
        canvas.disc(at - (0.0, radius_px * 0.18), radius_px * 0.8, colour)
        for turn in spin + np.array([0.0, 2.1, 4.2]):
            canvas.disc(at + radius_px * 0.55 * np.array([np.cos(turn), np.sin(turn)]), radius_px * 0.22, panels)
        drawn = canvas.sprite()
        total = total + drawn.bgra
    return Sprite((total / steps).astype(np.uint8), drawn.left, drawn.top, drawn.box)
