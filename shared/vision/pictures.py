"""Opens the single pictures that calls and commands are given, and the boxes that come with them."""

import io
from collections.abc import Sequence

import av
import numpy as np

from touchline.shared.arrays import Floats, Picture
from touchline.shared.errors import InputError
from touchline.shared.platform.checks import require
from touchline.shared.vision.video import MOST_PIXELS, VideoFrame
from touchline.v1.pictures_pb2 import Box

MOST_PEOPLE = 80
SMALLEST_SIDE_PX = 16


def opened(content: bytes, name: str = "picture") -> Picture:
    """The size is read from the header, so a small file that unpacks into a huge picture is refused."""
    try:
        with av.open(
            io.BytesIO(content), "r", options={"format_whitelist": "jpeg_pipe,png_pipe", "max_pixels": str(MOST_PIXELS)}
        ) as file:
            file.streams.video[0].codec_context.options = {"max_pixels": str(MOST_PIXELS)}
            picture = VideoFrame(0, 0.0, next(file.decode(video=0))).picture()
    except (av.FFmpegError, StopIteration, IndexError) as error:
        raise InputError(f"{name} is not a JPEG or PNG picture of at most 35 megapixels.") from error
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
