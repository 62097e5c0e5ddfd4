"""A picture as a decoder holds it: its brightness, and two planes of colour. Only what is cut out is converted."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from touchline.shared.arrays import Floats, Picture
from touchline.shared.vision.transfer import FULL_RANGE_BT601


@dataclass(frozen=True)
class Plane:
    levels: Picture

    @cached_property
    def _half(self) -> "Plane":
        height, width = (max(side // 2, 1) for side in self.levels.shape)
        return Plane(np.asarray(cv2.resize(self.levels[: 2 * height, : 2 * width], (width, height)), np.uint8))

    def cut(self, to_plane: Floats, size: tuple[int, int]) -> Picture:
        """`to_plane` leads from the cut's pixels. Where interpolation would skip some, they are averaged first."""
        if to_plane[0, 0] >= 2:
            return self._half.cut(to_plane / 2, size)
        matrix = to_plane[:2].copy()
        # OpenCV counts from the middle of a pixel, and boxes from its corner.
        matrix[:, 2] += (matrix[:, 0] + matrix[:, 1] - 1) / 2
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        return np.asarray(cv2.warpAffine(self.levels, matrix, size, None, flags, cv2.BORDER_REPLICATE), np.uint8)


@dataclass(frozen=True)
class Planes:
    luma: Plane
    chromas: tuple[Plane, ...]
    chroma_share: float
    """Of the luma's width and height."""
    to_bgr: Floats
    """3 x 4, from the three levels and a one."""

    @staticmethod
    def of(picture: Picture) -> "Planes":
        luma, red, blue = (
            Plane(np.asarray(one, np.uint8)) for one in cv2.split(cv2.cvtColor(picture, cv2.COLOR_BGR2YCrCb))
        )
        return Planes(luma, (blue, red), 1.0, FULL_RANGE_BT601)

    @property
    def size(self) -> tuple[int, int]:
        height, width = self.luma.levels.shape
        return width, height

    def inside(self, left: int, top: int, right: int, bottom: int) -> "Planes":
        """The same memory."""
        corner = int(top * self.chroma_share), int(left * self.chroma_share)
        chromas = tuple(Plane(plane.levels[corner[0] :, corner[1] :]) for plane in self.chromas)
        return Planes(Plane(self.luma.levels[top:bottom, left:right]), chromas, self.chroma_share, self.to_bgr)

    def grey(self, to_picture: Floats, size: tuple[int, int]) -> Picture:
        return self._stretched(self.luma.cut(to_picture, size))

    def colour_and_grey(self, to_picture: Floats, size: tuple[int, int]) -> tuple[Picture, Picture]:
        luma = self.luma.cut(to_picture, size)
        levels = cv2.merge([luma, *(plane.cut(to_picture * self.chroma_share, size) for plane in self.chromas)])
        return np.asarray(cv2.transform(levels, self.to_bgr), np.uint8), self._stretched(luma)

    def square(self, corner_px: Floats, side_px: float, shown_px: int) -> Picture:
        to_picture = np.column_stack([np.eye(2) * side_px / shown_px, corner_px])
        return self.colour_and_grey(to_picture, (shown_px, shown_px))[0]

    def _stretched(self, luma: Picture) -> Picture:
        """Video's black and white are mostly 16 and 235."""
        gain, black = self.to_bgr[0, 0], self.to_bgr[0] @ (0, 128, 128, 1)
        return np.asarray(cv2.addWeighted(luma, gain, luma, 0, black), np.uint8)
