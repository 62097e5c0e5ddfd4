"""Solid players and balls for near views: lit bodies with faces, hands and numbers, and balls with panels."""

from dataclasses import dataclass, field
from functools import cache

import cv2
import numpy as np

from simulator.body import RIGHT_SIDE, Joint
from simulator.raycast import Paint, Points, Scene, cross, frame, unit
from simulator.sprites import Colour, Look, Picture, Sprite
from simulator.view import Floats

HAND_M = 0.16
_GOLDEN = (1 + 5**0.5) / 2
_PANELS = np.array([np.roll((0, a, b * _GOLDEN), k) for a in (1, -1) for b in (1, -1) for k in range(3)]) / 1.902


@dataclass(frozen=True)
class Style:
    """What a near view shows beyond a `Look`."""

    number: int = 8
    print_colour: Colour = (240, 240, 240)
    sleeve: float = 0.6
    """How far down the upper arm the sleeve reaches. Over 1 is a long sleeve."""
    build: float = 1.0
    hair_m: float = 0.01
    hoops: bool = False
    light: Floats = field(default_factory=lambda: np.array([0.3, -0.8, -0.6]))
    ambient: float = 0.5


@cache
def _print(number: int) -> Picture:
    """The shirt's back, then its front, as the wearer's left to right."""
    sheet = np.zeros((2, 64, 64), np.uint8)
    text = str(number)
    (width, _), _ = cv2.getTextSize(text, cv2.FONT_HERSHEY_SIMPLEX, 1.3, 2)
    cv2.putText(sheet[0], text, (32 - width // 2, 42), cv2.FONT_HERSHEY_SIMPLEX, 1.3, 255, 2)
    sheet[0, 10:13, 20:44:2] = 255
    sheet[1, 14:19, 15:21] = 255
    if number % 3:
        sheet[1, 25:30, 16:48] = np.random.default_rng(number).integers(0, 2, (5, 32)) * 255
    return sheet


def _bands(*bands: tuple[float, Colour]) -> Paint:
    """Each colour holds up to its distance along the shape."""
    limits, colours = [limit for limit, _ in bands[:-1]], np.array([colour for _, colour in bands], np.float32)
    return lambda points: colours[np.searchsorted(limits, points[:, 2])]


def _plain(colour: Colour) -> Paint:
    return _bands((0.0, colour))


def _shirt(look: Look, style: Style, length: float) -> Paint:
    def paint(points: Points) -> Points:
        forward, left, up = points[:, 0], points[:, 1], points[:, 2] / length
        colours = np.tile(np.array(look.kit.shirt, np.float32), (len(points), 1))
        if look.kit.stripes:
            colours[np.sin(up * 22 if style.hoops else left * 9) > 0] = look.kit.stripes
        rows, columns = ((1.15 - up) * 52).astype(int).clip(0, 63), (32 - left * 30).astype(int).clip(0, 63)
        colours[_print(style.number)[(forward > 0).astype(int), rows, columns] > 0] = style.print_colour
        folds = np.sin(up * 14 + left * 5 + style.number + 2 * np.sin(forward * 3 + up * 6))
        return np.asarray(colours * (0.95 + 0.06 * folds[:, None]), np.float32)

    return paint


def _face(look: Look) -> Paint:
    def paint(points: Points) -> Points:
        forward, aside, up = points[:, 0], np.abs(points[:, 1]), points[:, 2]
        colours = np.tile(np.array(look.skin, np.float32), (len(points), 1))
        front, from_eye = forward > 0.3, ((aside - 0.38) / 0.2) ** 2 + ((up - 0.06) / 0.06) ** 2
        colours[front & (np.abs(aside - 0.38) < 0.28) & (np.abs(up - 0.09) < 0.14)] *= 0.82
        colours[front & (from_eye < 1)] = (190, 195, 205)
        colours[front & (from_eye < 1) & (np.abs(aside - 0.38) < 0.09)] = (25, 25, 35)
        colours[front & (np.abs(aside - 0.4) < 0.24) & (np.abs(up - 0.23) < 0.035)] = look.hair
        colours[front & ((aside / 0.36) ** 2 + ((up + 0.52) / 0.06) ** 2 < 1)] *= (0.55, 0.5, 0.72)
        colours[up > 0.15 + 0.6 * forward] = look.hair
        return colours

    return paint


def hand_tip(elbow: Floats, wrist: Floats) -> Floats:
    return wrist + unit(wrist - elbow) * HAND_M


def player(
    pixels: Floats, depths_m: Floats, px_per_m: float, look: Look, style: Style, nod: Floats | None = None
) -> Sprite:
    """One row for each `Joint`. `nod` is where the head points, in the camera's axes; by default with the chest."""
    at = np.column_stack([pixels / px_per_m, depths_m])
    scene = Scene(
        pixels.min(0) - 0.22 * px_per_m, pixels.max(0) + 0.22 * px_per_m, px_per_m, style.light, style.ambient
    )
    kit, build = look.kit, style.build
    shoulders, hips = at[[Joint.LEFT_SHOULDER, Joint.RIGHT_SHOULDER]], at[[Joint.LEFT_HIP, Joint.RIGHT_HIP]]
    spine, across = shoulders.mean(0) - hips.mean(0), shoulders[0] - shoulders[1]
    chest, pelvis = frame(spine, across), frame(spine, hips[0] - hips[1])

    def limb(a: Floats, b: Floats, radii_m: tuple[float, float], *bands: tuple[float, Colour]) -> None:
        length = float(np.linalg.norm(b - a)) / (radii_m[0] * build)
        paint = _bands(*((share * length, colour) for share, colour in bands))
        scene.capsule(a, frame(b - a, across) * radii_m[0] * build, length, radii_m[1] / radii_m[0], paint)

    trunk_m = float(np.linalg.norm(spine))
    length = (trunk_m - 0.16) / 0.085
    trunk = chest * (0.105 * build, 0.15 * build, 0.085)
    scene.capsule(hips.mean(0) + chest[:, 2] * 0.13, trunk, length, 1.17, _shirt(look, style, length))
    scene.capsule(hips.mean(0), pelvis * (0.115 * build, 0.165 * build, 0.1), 0.5, 0.9, _plain(kit.shorts))
    for side in (0, RIGHT_SIDE):
        shoulder, elbow, wrist, hip, knee, ankle, toe = at[3 + side : 10 + side]
        limb(shoulders.mean(0) + chest[:, 2] * 0.035, shoulder, (0.05, 0.055), (1, kit.shirt))
        limb(shoulder, elbow, (0.057, 0.043), (style.sleeve, kit.shirt), (9, look.skin))
        limb(elbow, wrist, (0.045, 0.028), (0.95 if style.sleeve > 1 else -9, kit.shirt), (9, look.skin))
        palm = frame(wrist - elbow, across)
        scene.capsule(wrist + palm[:, 2] * 0.05, palm * (0.044, 0.022, 0.045), 1.6, 0.8, _plain(look.skin))
        limb(wrist + palm[:, 2] * 0.03, wrist + palm @ (0.06, 0, 0.08), (0.014, 0.011), (1, look.skin))
        thigh = hip + (knee - hip) * 0.55
        limb(hip, thigh, (0.095, 0.088), (1, kit.shorts))
        limb(thigh, knee, (0.076, 0.055), (1, look.skin))
        calf = knee + (ankle - knee) * 0.3
        limb(knee, calf, (0.052, 0.06), (0.55, look.skin), (9, kit.socks))
        limb(calf, ankle, (0.06, 0.034), (1, kit.socks))
        limb(ankle - (toe - ankle) * 0.12, toe, (0.043, 0.033), (1, look.boots))
    up = unit(at[Joint.HEAD] - at[Joint.NECK])
    head = frame(up, across)
    if nod is not None:
        left = unit(cross(up, nod))
        head = frame(cross(nod, left), left)
    centre = at[Joint.HEAD]
    limb(shoulders.mean(0), centre - head[:, 0] * 0.02, (0.055, 0.05), (1, look.skin))
    scene.capsule(centre, head * (0.1, 0.08, 0.118), 0, 1, _face(look))
    hair = head * (np.array([0.094, 0.078, 0.085]) + style.hair_m)
    scene.capsule(centre + head @ (-0.016 - style.hair_m, 0, 0.035), hair, 0, 1, _plain(look.hair))
    scene.capsule(centre + head @ (0.096, 0, -0.022), head * (0.022, 0.015, 0.026), 0, 1, _plain(look.skin))
    for aside in (0.08, -0.08):
        scene.capsule(centre + head @ (0, aside, -0.01), head * (0.014, 0.009, 0.027), 0, 1, _plain(look.skin))
    return scene.sprite()


@dataclass(frozen=True)
class BallStyle:
    shell: Colour = (240, 240, 240)
    panels: tuple[Colour, ...] = ((40, 40, 40),)
    size: float = 0.93
    """The cosine of a panel's half-angle."""
    swirl: float = 0.0


def ball(centre: Floats, radius_px: float, style: BallStyle, spin: Floats, smear_px: Floats, light: Style) -> Sprite:
    """`spin` is a rotation vector. The ball is smeared over the distance that it moves in one exposure."""
    colours = np.array([*(style.panels * 12)[:12], style.shell], np.float32)

    def paint(points: Points) -> Points:
        nearness = (points + style.swirl * np.sin(5 * np.roll(points, 1, 1))) @ _PANELS.T
        return np.asarray(colours[np.where(nearness.max(1) > style.size, nearness.argmax(1), -1)])

    reach = radius_px + np.abs(smear_px) / 2
    scene = Scene(centre - reach, centre + reach, radius_px / 0.11, light.light, light.ambient + 0.1)
    scene.capsule(
        np.append(centre * 0.11 / radius_px, 0), np.asarray(cv2.Rodrigues(spin)[0], float) * 0.11, 0, 1, paint
    )
    sharp, steps = scene.sprite(), int(np.hypot(*smear_px)) + 1
    shifts = (np.arange(steps)[:, None] + 0.5) / steps * smear_px - smear_px / 2
    size = sharp.bgra.shape[1::-1]
    smeared = np.mean([cv2.warpAffine(sharp.bgra, np.column_stack([np.eye(2), by]), size) for by in shifts], axis=0)
    (left, top), (right, bottom) = centre - reach, centre + reach
    return Sprite(smeared.astype(np.uint8), sharp.left, sharp.top, (left, top, right, bottom))
