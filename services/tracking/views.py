"""One camera's share of a window."""

from dataclasses import dataclass

from touchline.shared.arrays import Ints
from touchline.shared.camera import Camera
from touchline.v1.pipeline_pb2 import Frame


@dataclass(frozen=True)
class View:
    index: int
    camera: Camera | None
    frames: list[Frame]
    """From some seconds before the window to the end of the look-ahead."""
    samples: Ints
    """For each frame inside the window, its index into the window's times."""
    numbers: Ints
