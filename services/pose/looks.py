"""Pose's edge: a close look as it is read from a message, and the answer that is written back."""

from dataclasses import dataclass, field

import numpy as np

from touchline.shared.arrays import Floats, rows, store
from touchline.shared.geometry import boxes
from touchline.shared.vision.patches import Patch
from touchline.shared.vision.skeleton import Pose
from touchline.v1.bodies_pb2 import CloseLook, Purpose, Skeleton
from touchline.v1.pipeline_pb2 import Scene


@dataclass(frozen=True)
class Look:
    """One person around one moment. A place is an index into its frames."""

    camera: int
    purpose: Purpose.ValueType
    time_s: float
    frames: list[int]
    times_s: Floats
    boxes: Floats
    ball_path_px: Floats
    ball_px: Floats
    """At the moment. Both are empty unless the ball is at this person."""

    @staticmethod
    def of(message: CloseLook) -> "Look":
        return Look(
            message.camera,
            message.purpose,
            message.time_s,
            list(message.frames),
            np.array(message.times_s),
            rows(message.boxes_px, 4),
            rows(message.ball.path_px, 2),
            np.array(message.ball.centre_px),
        )

    @property
    def height_px(self) -> float:
        return float(np.median(boxes.sizes(self.boxes).max(1)))


@dataclass(frozen=True)
class Head:
    frame: int
    jpeg: bytes
    square: Patch


@dataclass(frozen=True)
class Outlines:
    """At the moment. Each is missing where no model could give it."""

    hands: list[Floats | None] = field(default_factory=list)
    forearms_px: list[float] = field(default_factory=list)
    """Half their widths. Both lists have the left one first."""
    ball: Floats | None = None


@dataclass(frozen=True)
class Answer:
    purpose: Purpose.ValueType
    """A look for a ball at an arm may turn out to be at an ordinary touch."""
    lacked: str = ""
    """Why there are no joints."""
    poses: dict[int, Pose] = field(default_factory=dict)
    """By place."""
    at_moment: Pose | None = None
    outlines: Outlines = field(default_factory=Outlines)
    heads: list[Head] = field(default_factory=list)

    def write_to(self, scene: Scene, index: int) -> None:
        look = scene.window.looks[index]
        look.purpose, look.lacked = self.purpose, self.lacked
        if self.at_moment:
            look.skeleton.CopyFrom(self.at_moment.skeleton())
            poses = map(self.poses.get, range(len(look.frames)))
            look.skeletons.extend(pose.skeleton() if pose else Skeleton() for pose in poses)
        look.forearms_px.extend(self.outlines.forearms_px)
        for hand in self.outlines.hands:
            store(look.hands.add().corners_px, [] if hand is None else hand)
        if self.outlines.ball is not None:
            store(look.ball_outline.corners_px, self.outlines.ball)
        for head in self.heads:
            corner_px, side_px = head.square.centre - head.square.side_px / 2, head.square.side_px
            scene.heads.add(look=index, frame=head.frame, jpeg=head.jpeg, square_px=[*corner_px, side_px])
