"""Opens the single pictures that calls and commands are given, and the boxes that come with them."""

import io
import warnings
from collections.abc import Sequence

import cv2
import numpy as np

from touchline.errors import InputError
from touchline.shared.arrays import Floats, Picture
from touchline.shared.platform.checks import require
from touchline.v1.pictures_pb2 import Box

MOST_PEOPLE = 80
SMALLEST_SIDE_PX = 16
MOST_PIXELS = 52_000_000
"""A phone's largest."""
_FORMATS = ("JPEG", "PNG", "HEIF", "WEBP", "AVIF")


def opened(content: bytes, name: str = "picture", hint: str = "") -> Picture:
    """The size is read from the header, so a small file that unpacks into a huge picture is refused."""
    # Only single pictures need these two.
    import pi_heif
    from PIL import Image, ImageOps

    pi_heif.register_heif_opener()
    refusal = InputError(
        f"{name} is not a JPEG, PNG, HEIC, WebP or AVIF picture of at most {MOST_PIXELS // 10**6} megapixels.{hint}"
    )
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(content), formats=_FORMATS) as image:
            if image.width * image.height > MOST_PIXELS:
                raise refusal
            picture = np.ascontiguousarray(np.asarray(ImageOps.exif_transpose(image).convert("RGB"))[..., ::-1])
    except (OSError, ValueError, SyntaxError, EOFError, Image.DecompressionBombError) as error:
        raise refusal from error
    require(min(picture.shape[:2]) >= SMALLEST_SIDE_PX, name, f"is under {SMALLEST_SIDE_PX} px on one side")
    return picture


def as_boxes(found: Floats) -> list[Box]:
    return [
        Box(left=left, top=top, right=right, bottom=bottom, score=score)
        for left, top, right, bottom, score in found.round(2)
    ]


def people_in(picture: Picture, people: Sequence[Box]) -> Floats:
    """With no boxes, the picture is one person's."""
    height, width = picture.shape[:2]
    require(len(people) <= MOST_PEOPLE, "people", f"has more than {MOST_PEOPLE} boxes")
    for index, box in enumerate(people):
        fits = -width <= box.left < box.right <= 2 * width and -height <= box.top < box.bottom <= 2 * height
        require(fits, f"people.{index}", "must have a width and a height, and lie near the picture")
    return np.array(
        [(box.left, box.top, box.right, box.bottom, box.score) for box in people] or [(0, 0, width, height, 0)], float
    )


def shrunk(picture: Picture, size: tuple[int, int]) -> Picture:
    """Halves by averaging until plain interpolation would skip no pixel, which is quicker than one step."""
    while picture.shape[1] >= 2 * size[0] and picture.shape[0] >= 2 * size[1]:
        picture = np.asarray(cv2.resize(picture, (picture.shape[1] // 2, picture.shape[0] // 2)), np.uint8)
    return np.asarray(cv2.resize(picture, size), np.uint8)
