"""A close look at one person: what tracking asks for, and what pose, gaze and action answer."""

from dataclasses import dataclass, field, fields
from typing import Any

import numpy as np

from touchline.shared.arrays import Floats, rows, store
from touchline.shared.geometry import boxes
from touchline.shared.vision.skeleton import Pose
from touchline.v1 import bodies_pb2 as archived


@dataclass(frozen=True)
class Passage:
    """The ball's way to and from a person, in one camera. bodies.proto describes each field."""

    path_px: Floats
    centre_px: Floats
    radius_px: float
    error_px: float
    followed_s: float
    from_touch: bool
    turned: bool
    going_mps: Floats
    coming_mps: Floats = field(default_factory=lambda: np.zeros(0))
    """Each is empty where the ball was not seen."""
    fall_mps2: float = 0.0
    fall_error_mps2: float = 0.0
    growth_per_s: float = 0.0
    growth_error_per_s: float = 0.0
    range_m: float = 0.0

    @staticmethod
    def of(message: archived.Passage) -> "Passage":
        values = {one.name: getattr(message, one.name) for one in fields(Passage)}
        values |= {name: np.array(values[name]) for name in ("centre_px", "going_mps", "coming_mps")}
        values["path_px"] = rows(message.path_px, 2)
        return Passage(**values)

    def message(self) -> archived.Passage:
        arrays = {name: one.ravel().tolist() for name, one in vars(self).items() if isinstance(one, np.ndarray)}
        values: dict[str, Any] = vars(self) | arrays
        return archived.Passage(**values)


@dataclass(frozen=True)
class Outlines:
    """At the moment. Each is missing where no model could give it."""

    hands: list[Floats | None] = field(default_factory=list)
    forearms_px: list[float] = field(default_factory=list)
    """Half their widths. Both lists have the left one first."""
    ball: Floats | None = None


@dataclass(frozen=True)
class Sight:
    """Whether a player could see the ball come. Times are the recording's."""

    level: archived.GazeLevel.ValueType
    watched_s: float
    in_view_s: float
    out_of_view_s: float


def _corners(outline: archived.Outline) -> Floats | None:
    return rows(outline.corners_px, 2) if outline.corners_px else None


@dataclass(frozen=True, eq=False)
class CloseLook:
    """One person around one moment, with a row for each frame. A place is an index into the frames."""

    track: str
    camera: int
    purpose: archived.Purpose.ValueType
    time_s: float
    frames: list[int]
    times_s: Floats
    boxes_px: Floats
    pans_px: Floats
    """What takes the camera's own movement out, when added to a point near the person."""
    ball: Passage
    """Empty unless the ball is at this person."""
    kit_shared: bool = False
    """Someone else in view wears the same kit, so this is no keeper."""
    poses: dict[int, Pose] = field(default_factory=dict)
    """By place. This and what follows are the answers."""
    at_moment: Pose | None = None
    lacked: str = ""
    """Why there are no joints."""
    outlines: Outlines = field(default_factory=Outlines)
    sight: Sight | None = None
    action: str = ""

    @staticmethod
    def of(message: archived.CloseLook) -> "CloseLook":
        return CloseLook(
            track=message.track,
            camera=message.camera,
            purpose=message.purpose,
            time_s=message.time_s,
            frames=message.frames[:],
            times_s=np.array(message.times_s),
            boxes_px=rows(message.boxes_px, 4),
            pans_px=rows(message.pans_px, 2),
            ball=Passage.of(message.ball),
            kit_shared=message.kit_shared,
            poses={place: Pose.of(one) for place, one in enumerate(message.skeletons) if one.points_px},
            at_moment=Pose.of(message.skeleton) if message.skeleton.points_px else None,
            lacked=message.lacked,
            outlines=Outlines(
                list(map(_corners, message.hands)), message.forearms_px[:], _corners(message.ball_outline)
            ),
        )

    def message(self) -> archived.CloseLook:
        """Without the sight and the action, which their services send apart."""
        message = archived.CloseLook(
            track=self.track,
            camera=self.camera,
            purpose=self.purpose,
            time_s=self.time_s,
            frames=self.frames,
            times_s=self.times_s.tolist(),
            boxes_px=self.boxes_px.ravel().tolist(),
            pans_px=self.pans_px.ravel().tolist(),
            ball=self.ball.message() if self.has_ball else None,
            kit_shared=self.kit_shared,
            lacked=self.lacked,
            forearms_px=self.outlines.forearms_px,
        )
        if self.at_moment:
            message.skeleton.CopyFrom(self.at_moment.skeleton())
            poses = map(self.poses.get, range(len(self.frames)))
            message.skeletons.extend(pose.skeleton() if pose else archived.Skeleton() for pose in poses)
        for hand in self.outlines.hands:
            store(message.hands.add().corners_px, [] if hand is None else hand)
        if self.outlines.ball is not None:
            store(message.ball_outline.corners_px, self.outlines.ball)
        return message

    @property
    def has_ball(self) -> bool:
        return len(self.ball.centre_px) > 0

    @property
    def height_px(self) -> float:
        return float(np.median(boxes.sizes(self.boxes_px).max(1)))

    @property
    def pose(self) -> Pose:
        """At the moment, for a look that is known to have been answered."""
        assert self.at_moment is not None
        return self.at_moment


NO_BALL = Passage.of(archived.Passage())
