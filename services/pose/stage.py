"""The pose stage: it answers a window's close looks with joints, and cuts out heads for gaze."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

import cv2
import numpy as np

from touchline.services.pose import hands, sequences
from touchline.services.pose.athletes import AthletePose
from touchline.services.pose.blaze import BlazePose, patch_around
from touchline.services.pose.frames import Frames
from touchline.services.pose.own_models import OwnOutlines, OwnPose
from touchline.shared.archive.looks import CloseLook, Outlines
from touchline.shared.arrays import Floats, Picture
from touchline.shared.geometry import boxes
from touchline.shared.limits import SMALLEST_HANDBALL_PX, SMALLEST_POSED_PX
from touchline.shared.vision import heads, landmark_models
from touchline.shared.vision.planes import Planes
from touchline.shared.vision.skeleton import LEFT, RIGHT, Joint, Pose
from touchline.v1.bodies_pb2 import PURPOSE_ARM, PURPOSE_LINE, PURPOSE_TOUCH, Purpose
from touchline.v1.pipeline_pb2 import Head, Scene, Segment
from touchline.v1.setup_pb2 import MatchSetup

NO_MODEL = f"Handball needs the body model for near players. {landmark_models.HOW_TO_GET}"
NEAR_PX = 70.0
"""From this height on, BlazePose follows arms and tells left from right better than our net (docs/benchmarks.md)."""
NEAREST_FRAME_S = 0.15
SAME_HAND_M = 0.25
FAR_FROM_ARMS_M = 0.35
_ARMS = [joint + side for joint in (Joint.SHOULDER, Joint.ELBOW, Joint.WRIST, Joint.KNUCKLES) for side in (LEFT, RIGHT)]


@dataclass(frozen=True)
class Models:
    body: sequences.PoseModel
    near_body: BlazePose | None
    hands: hands.Hands | None
    outlines: OwnOutlines | None
    frames: Frames = field(default_factory=Frames)

    def body_for(self, height_px: float, purpose: Purpose.ValueType) -> sequences.PoseModel:
        """Our net places the foremost part as well or better at any size, and does not lose a player in a duel."""
        needs_arms = purpose not in (PURPOSE_LINE, PURPOSE_TOUCH)
        return self.near_body if self.near_body and height_px >= NEAR_PX and needs_arms else self.body


def load_models(folder: Path, pose_weights: Path | None = None, outline_weights: Path | None = None) -> Models:
    fetched = BlazePose(folder) if landmark_models.present(folder, landmark_models.POSE) else None
    return Models(
        OwnPose(pose_weights) if pose_weights else AthletePose(),
        None if pose_weights else fetched,
        hands.Hands(folder) if landmark_models.present(folder, landmark_models.HAND) else None,
        OwnOutlines(outline_weights) if outline_weights else None,
    )


@dataclass(frozen=True)
class _Crop:
    picture: Picture
    corner: Floats
    box: Floats
    """In the crop's own pixels."""


def _crop(planes: Planes, box: Floats) -> _Crop:
    reach_px, size = 1.1 * boxes.sizes(box).max(), np.array(planes.size)
    corner = (boxes.centres(box) - reach_px).clip(0, size - 1).astype(int)
    wide, tall = (boxes.centres(box) + reach_px).clip(corner + 1, size).astype(int) - corner
    picture, _ = planes.colour_and_grey(np.column_stack([np.eye(2), corner]), (wide, tall))
    return _Crop(picture, corner.astype(float), box - np.tile(corner, 2))


def process(models: Models, setup: MatchSetup, scene: Scene) -> None:
    """Fills in the scene's looks and heads."""
    looks = list(map(CloseLook.of, scene.window.looks))
    lacks = [_lacked(models, look) for look in looks]
    crops = _crops(models, setup, scene.segments, {at: look for at, look in enumerate(looks) if not lacks[at]})
    for index, (look, lacked) in enumerate(zip(looks, lacks, strict=True)):
        speed = setup.cameras[look.camera].playback_speed or 1.0
        answered = replace(look, lacked=lacked) if lacked else _answered(models, look, crops[index], speed)
        scene.window.looks[index].CopyFrom(answered.message())
        if answered.purpose == PURPOSE_ARM and answered.poses:
            scene.heads.extend(_heads(index, answered, crops[index]))
    scene.ClearField("segments")


def failed(scene: Scene) -> None:
    for look in scene.window.looks:
        look.lacked = "The pose service failed here."
    scene.window.lacked.append("pose")
    scene.ClearField("segments")


def _lacked(models: Models, look: CloseLook) -> str:
    if look.purpose == PURPOSE_ARM and isinstance(models.body_for(look.height_px, look.purpose), AthletePose):
        return NO_MODEL
    if look.height_px < SMALLEST_POSED_PX:
        return f"The player is {look.height_px:.0f} px tall in the picture, too small to show limbs."
    return ""


def _crops(
    models: Models, setup: MatchSetup, segments: Sequence[Segment], looks: dict[int, CloseLook]
) -> dict[int, dict[int, _Crop]]:
    """By look, and then by place. Each frame is decoded once for all of them."""
    crops: dict[int, dict[int, _Crop]] = {index: {} for index in looks}
    for segment in segments:
        source = setup.cameras[segment.camera]
        own = {index: look for index, look in looks.items() if look.camera == segment.camera}
        numbers = {number for look in own.values() for number in look.frames}
        wanted = sorted(number for number in numbers if 0 <= number - segment.first_frame < segment.frames)
        for frame in models.frames.read(segment, wanted) if wanted else ():
            planes = frame.planes((source.width, source.height))
            for index, look in own.items():
                if frame.number in look.frames:
                    place = look.frames.index(frame.number)
                    crops[index][place] = _crop(planes, look.boxes_px[place])
    return crops


def _either_side(look: CloseLook, crops: dict[int, _Crop]) -> dict[int, _Crop]:
    nearest = sorted(crops, key=lambda place: abs(look.times_s[place] - look.time_s))
    return {place: crops[place] for place in nearest[:2]}


def _is_far_from_arms(models: Models, look: CloseLook, crops: dict[int, _Crop]) -> bool:
    """By the quick net, in both frames at the contact. Only a ball that may have met an arm earns the slow one."""
    gaps_m = []
    for place, crop in _either_side(look, crops).items():
        if (pose := models.body.find(crop.picture, crop.box, None, False)) is None:
            return False
        ball_px = look.ball.path_px[place] - crop.corner
        gaps_px = np.linalg.norm(pose.points_px[_ARMS] - ball_px, axis=1) - 2 * pose.errors_px[_ARMS]
        gaps_m.append(gaps_px.min() / pose.px_per_m)
    return len(gaps_m) == 2 and all(gap_m > FAR_FROM_ARMS_M for gap_m in gaps_m)


def _answered(models: Models, look: CloseLook, crops: dict[int, _Crop], speed: float) -> CloseLook:
    """A look for a ball at an arm may turn out to be at an ordinary touch."""
    if look.purpose == PURPOSE_ARM and _is_far_from_arms(models, look, crops):
        look, crops = replace(look, purpose=PURPOSE_TOUCH), _either_side(look, crops)
    found = _found(models, look, crops)
    times_s = look.times_s[places := list(found)]
    if not (np.abs(times_s - look.time_s) <= NEAREST_FRAME_S).any():
        return replace(look, lacked="The player's limbs could not be made out.")
    smooth = sequences.smoothed(list(found.values()), times_s, look.boxes_px[places], speed)
    poses, now = dict(zip(places, smooth, strict=True)), sequences.at_time(smooth, times_s, look.time_s)
    outlines = _outlines(models, look, crops, poses, now) if look.purpose == PURPOSE_ARM else Outlines()
    return replace(look, poses=poses, at_moment=now, outlines=outlines)


def _found(models: Models, look: CloseLook, crops: dict[int, _Crop]) -> dict[int, Pose]:
    """By place, in the whole picture's pixels."""
    model, places = models.body_for(look.height_px, look.purpose), sorted(crops)
    first = int(np.abs(look.times_s[places] - look.time_s).argmin()) if places else 0
    thorough = look.purpose == PURPOSE_ARM and look.height_px >= SMALLEST_HANDBALL_PX
    people = np.array([crops[place].box for place in places])
    read = sequences.followed(model, [crops[place].picture for place in places], people, first, thorough)
    return {
        place: replace(pose, points_px=pose.points_px + crops[place].corner)
        for place, pose in zip(places, read, strict=True)
        if pose
    }


def _outlines(models: Models, look: CloseLook, crops: dict[int, _Crop], poses: dict[int, Pose], now: Pose) -> Outlines:
    """They are found in the last frame before the contact, and carried on to it with the wrists."""
    place = min(poses, key=lambda place: abs(look.times_s[place] - look.time_s + 0.02))
    crop, sides = crops[place], (LEFT, RIGHT)
    pose = replace(poses[place], points_px=poses[place].points_px - crop.corner)
    found: list[Floats | None] = [None, None]
    ball, forearms_px = None, []
    if models.outlines:
        every_hand, balls = models.outlines.find(crop.picture, crop.box)
        found = [_nearest(every_hand, pose.points_px[Joint.KNUCKLES + side], pose.px_per_m) for side in sides]
        if (ball := _nearest(balls, look.ball.path_px[place] - crop.corner, pose.px_per_m)) is not None:
            ball = ball - (ball.min(0) + ball.max(0)) / 2 + look.ball.centre_px
    elif pose.px_per_m >= hands.CLOSE_UP_PX_PER_M:
        if models.hands:
            found = [models.hands.outline(crop.picture, pose, side) for side in sides]
        if models.near_body:
            patch = patch_around(pose, crop.box)
            mask = models.near_body.mask(crop.picture, patch)
            forearms_px = [hands.forearm_px(mask, patch, pose, side) for side in sides]
    moved_px = now.points_px - pose.points_px
    carried = [None if hand is None else hand + moved_px[Joint.WRIST + side] for side, hand in enumerate(found)]
    return Outlines(carried, forearms_px, ball)


def _nearest(outlines: list[Floats], point: Floats, px_per_m: float) -> Floats | None:
    near = [outline for outline in outlines if np.hypot(*(outline.mean(0) - point)) < SAME_HAND_M * px_per_m]
    return min(near, key=lambda outline: float(np.hypot(*(outline.mean(0) - point))), default=None)


def _heads(index: int, look: CloseLook, crops: dict[int, _Crop]) -> Iterator[Head]:
    for place, pose in look.poses.items():
        if look.times_s[place] < look.time_s and (patch := heads.patch_of(pose)):
            crop = crops[place]
            picture = replace(patch, centre=patch.centre - crop.corner).cut(crop.picture, heads.size_of(patch))
            jpeg, corner_px = cv2.imencode(".jpg", picture)[1].tobytes(), patch.centre - patch.side_px / 2
            yield Head(look=index, frame=look.frames[place], jpeg=jpeg, square_px=[*corner_px, patch.side_px])
