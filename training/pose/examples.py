"""Turns a person into an example: small, blurred, crowded and loosely boxed, as players in match video are."""

from dataclasses import dataclass, replace

import cv2
import numpy as np

from simulator.sprites import Sprite
from touchline.services.pose.athletes import SIZE_PX, patch_of
from touchline.shared.arrays import Floats, Picture
from touchline.shared.geometry import boxes
from touchline.shared.vision.patches import Patch
from touchline.shared.vision.skeleton import MIRRORED
from training.degrade import degraded
from training.pose.people import CROWN, NECK, Person, box_around

HEIGHTS_PX = (32, 130)
CROWDED_SHARE = 0.2
BOX_ERROR = 0.025
"""Of each side of the detector's box, in its longer side."""


@dataclass(frozen=True)
class Example:
    picture: Picture
    shares: Floats
    """Across and down the picture, and NaN where unknown."""
    depths_m: Floats


def _paste(sprite: Sprite, picture: Picture, centre: Floats) -> Floats:
    """Returns how far it was moved."""
    shift = (centre - boxes.centres(np.array(sprite.box))).round()
    replace(sprite, left=sprite.left + int(shift[0]), top=sprite.top + int(shift[1])).paste_on(picture)
    return np.asarray(shift)


def _staged(rng: np.random.Generator, person: Person, ground: Picture, other: Sprite) -> tuple[Picture, Floats]:
    """The person's picture, perhaps with someone else in it, and how far their labels have moved."""
    size_px, crowded = boxes.sizes(person.box).max(), rng.random() < CROWDED_SHARE
    aside = np.array([rng.choice([-1, 1]) * rng.uniform(0.17, 0.45), rng.normal(0, 0.12)]) * size_px
    if not isinstance(person.picture, Sprite):
        picture = person.picture.copy()
        if crowded:
            _paste(other, picture, boxes.centres(person.box) + aside)
        return picture, np.zeros(2)
    side = int(1.7 * size_px)
    top, left = (int(rng.integers(size - side)) for size in ground.shape[:2])
    picture, centre = ground[top : top + side, left : left + side].copy(), np.full(2, side / 2)
    if crowded and aside[1] < 0:
        _paste(other, picture, centre + aside)
    shift = _paste(person.picture, picture, centre)
    if crowded and aside[1] >= 0:
        _paste(other, picture, centre + aside)
    return picture, shift


def example_of(rng: np.random.Generator, person: Person, ground: Picture, other: Sprite) -> Example:
    picture, shift = _staged(rng, person, ground, other)
    points_px, box = person.points_px + shift, person.box + np.tile(shift, 2)
    turn_rad = rng.normal(0, 0.8 if rng.random() < 0.1 else 0.12)
    if abs(turn_rad) > 0.2:
        turned = Patch(np.zeros(2), 1, turn_rad).axes
        upright = box_around(points_px @ turned.T)
        patch = replace(patch_of(upright), centre=boxes.centres(upright) @ turned, turn_rad=turn_rad)
    else:
        patch = replace(patch_of(box), turn_rad=turn_rad)
    error = rng.normal(0, BOX_ERROR, 3)
    patch = replace(patch, centre=patch.centre + error[:2] * patch.side_px, side_px=patch.side_px * (1 + 2 * error[2]))
    filmed_px = int(1.2 * np.exp(rng.uniform(*np.log(HEIGHTS_PX))))
    filmed = degraded(rng, patch.cut(picture, filmed_px))
    picture = Patch(np.full(2, filmed_px / 2), filmed_px).cut(filmed, SIZE_PX)
    shares = patch.to_shares(points_px)
    shares[((shares < 0) | (shares > 1)).any(1)] = np.nan
    if rng.random() < 0.5:
        return Example(picture, shares, person.depths_m)
    order = [*MIRRORED, NECK, CROWN]
    return Example(np.asarray(cv2.flip(picture, 1), np.uint8), shares[order] * (-1, 1) + (1, 0), person.depths_m[order])
