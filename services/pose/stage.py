"""The pose stage: it answers a window's close looks with joints, and cuts out heads for gaze."""

from dataclasses import dataclass, field, replace
from pathlib import Path

import cv2
import numpy as np

from touchline.services.pose import hands, sequences
from touchline.services.pose.athletes import AthletePose
from touchline.services.pose.blaze import BlazePose, patch_around
from touchline.services.pose.frames import Frames
from touchline.services.pose.own_models import OwnOutlines, OwnPose
from touchline.shared.arrays import Floats, Picture, rows, store
from touchline.shared.geometry import boxes
from touchline.shared.limits import SMALLEST_HANDBALL_PX, SMALLEST_POSED_PX
from touchline.shared.vision import heads, landmark_models
from touchline.shared.vision.skeleton import LEFT, RIGHT, Joint, Pose
from touchline.v1.bodies_pb2 import PURPOSE_ARM, PURPOSE_LINE, PURPOSE_TOUCH, CloseLook, Purpose, Skeleton
from touchline.v1.pipeline_pb2 import Scene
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
        """Our net places the foremost part as well or better at any size."""
        return self.near_body if self.near_body and height_px >= NEAR_PX and purpose != PURPOSE_LINE else self.body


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


def _crop(picture: Picture, box: Floats) -> _Crop:
    reach_px = 1.1 * boxes.sizes(box).max()
    corner = (boxes.centres(box) - reach_px).clip(0, np.array(picture.shape[1::-1]) - 1).astype(int)
    right, bottom = np.maximum(boxes.centres(box) + reach_px, corner + 1).astype(int)
    return _Crop(picture[corner[1] : bottom, corner[0] : right].copy(), corner.astype(float), box - np.tile(corner, 2))


def _height_px(look: CloseLook) -> float:
    return float(np.median(boxes.sizes(rows(look.boxes_px, 4)).max(1)))


def process(models: Models, setup: MatchSetup, scene: Scene) -> None:
    """Fills in the scene's looks and heads."""
    looks = scene.window.looks
    for look in looks:
        if look.purpose == PURPOSE_ARM and isinstance(models.body_for(_height_px(look), look.purpose), AthletePose):
            look.lacked = NO_MODEL
        elif _height_px(look) < SMALLEST_POSED_PX:
            look.lacked = f"The player is {_height_px(look):.0f} px tall in the picture, too small to show limbs."
    crops: list[dict[int, _Crop]] = [{} for _ in looks]
    for segment in scene.segments:
        source = setup.cameras[segment.camera]
        own = [index for index, look in enumerate(looks) if look.camera == segment.camera and not look.lacked]
        wanted = {
            number
            for index in own
            for number in looks[index].frames
            if 0 <= number - segment.first_frame < segment.frames
        }
        for frame in models.frames.read(segment, sorted(wanted)) if wanted else ():
            picture = frame.picture((source.width, source.height))
            for index in (index for index in own if frame.number in looks[index].frames):
                place = list(looks[index].frames).index(frame.number)
                crops[index][place] = _crop(picture, rows(looks[index].boxes_px, 4)[place])
    for index, look in enumerate(looks):
        if look.purpose == PURPOSE_ARM and not look.lacked and _is_far_from_arms(models, look, crops[index]):
            look.purpose, crops[index] = PURPOSE_TOUCH, _either_side(look, crops[index])
        if not look.lacked:
            _answer(models, look, crops[index], setup.cameras[look.camera].playback_speed or 1.0)
        if look.purpose == PURPOSE_ARM and not look.lacked:
            _refine(models, look, crops[index])
            _add_heads(scene, index, crops[index])
    scene.ClearField("segments")


def failed(scene: Scene) -> None:
    for look in scene.window.looks:
        look.lacked = "The pose service failed here."
    scene.window.lacked.append("pose")
    scene.ClearField("segments")


def _either_side(look: CloseLook, crops: dict[int, _Crop]) -> dict[int, _Crop]:
    nearest = sorted(crops, key=lambda place: abs(look.times_s[place] - look.time_s))
    return {place: crops[place] for place in nearest[:2]}


def _is_far_from_arms(models: Models, look: CloseLook, crops: dict[int, _Crop]) -> bool:
    """By the quick net, in both frames at the contact. Only a ball that may have met an arm earns the slow one."""
    gaps_m = []
    for place, crop in _either_side(look, crops).items():
        if (pose := models.body.find(crop.picture, crop.box, None, False)) is None:
            return False
        ball_px = rows(look.ball.path_px, 2)[place] - crop.corner
        gaps_px = np.linalg.norm(pose.points_px[_ARMS] - ball_px, axis=1) - 2 * pose.errors_px[_ARMS]
        gaps_m.append(gaps_px.min() / pose.px_per_m)
    return len(gaps_m) == 2 and all(gap_m > FAR_FROM_ARMS_M for gap_m in gaps_m)


def _answer(models: Models, look: CloseLook, crops: dict[int, _Crop], speed: float) -> None:
    model = models.body_for(_height_px(look), look.purpose)
    places, times_s = sorted(crops), np.array(look.times_s)
    first = int(np.abs(times_s[places] - look.time_s).argmin()) if places else 0
    thorough = look.purpose == PURPOSE_ARM and _height_px(look) >= SMALLEST_HANDBALL_PX
    people = np.array([crops[place].box for place in places])
    read = sequences.followed(model, [crops[place].picture for place in places], people, first, thorough)
    found = {
        at: replace(pose, points_px=pose.points_px + crops[at].corner)
        for at, pose in zip(places, read, strict=True)
        if pose
    }
    places = list(found)
    if not (np.abs(times_s[places] - look.time_s) <= NEAREST_FRAME_S).any():
        look.lacked = "The player's limbs could not be made out."
        return
    poses = sequences.smoothed(list(found.values()), times_s[places], rows(look.boxes_px, 4)[places], speed)
    look.skeletons.extend(
        poses[places.index(at)].skeleton() if at in found else Skeleton() for at in range(len(times_s))
    )
    look.skeleton.CopyFrom(sequences.at_time(poses, times_s[places], look.time_s).skeleton())


def _refine(models: Models, look: CloseLook, crops: dict[int, _Crop]) -> None:
    """Outlines are found in the last frame before the contact, and carried on to it with the wrists."""
    posed = [place for place in crops if look.skeletons[place].points_px]
    place = min(posed, key=lambda place: abs(look.times_s[place] - look.time_s + 0.02))
    crop, then, now = crops[place], Pose.of(look.skeletons[place]), Pose.of(look.skeleton)
    pose = replace(then, points_px=then.points_px - crop.corner)
    outlines: list[Floats | None] = [None, None]
    if models.outlines:
        found, balls = models.outlines.find(crop.picture, crop.box)
        outlines = [_nearest(found, pose.points_px[Joint.KNUCKLES + side], pose.px_per_m) for side in (LEFT, RIGHT)]
        if (ball := _nearest(balls, rows(look.ball.path_px, 2)[place] - crop.corner, pose.px_per_m)) is not None:
            store(look.ball_outline.corners_px, ball - (ball.min(0) + ball.max(0)) / 2 + look.ball.centre_px)
    elif pose.px_per_m >= hands.CLOSE_UP_PX_PER_M:
        if models.hands:
            outlines = [models.hands.outline(crop.picture, pose, side) for side in (LEFT, RIGHT)]
        if models.near_body:
            patch = patch_around(pose, crop.box)
            mask = models.near_body.mask(crop.picture, patch)
            look.forearms_px.extend(hands.forearm_px(mask, patch, pose, side) for side in (LEFT, RIGHT))
    for side, outline in enumerate(outlines):
        moved = now.points_px[Joint.WRIST + side] - pose.points_px[Joint.WRIST + side]
        store(look.hands.add().corners_px, [] if outline is None else outline + moved)


def _nearest(outlines: list[Floats], point: Floats, px_per_m: float) -> Floats | None:
    near = [outline for outline in outlines if np.hypot(*(outline.mean(0) - point)) < SAME_HAND_M * px_per_m]
    return min(near, key=lambda outline: float(np.hypot(*(outline.mean(0) - point))), default=None)


def _add_heads(scene: Scene, index: int, crops: dict[int, _Crop]) -> None:
    look = scene.window.looks[index]
    for place, crop in sorted(crops.items()):
        skeleton = look.skeletons[place]
        if skeleton.points_px and look.times_s[place] < look.time_s and (patch := heads.patch_of(Pose.of(skeleton))):
            picture = replace(patch, centre=patch.centre - crop.corner).cut(crop.picture, heads.size_of(patch))
            head = scene.heads.add(
                look=index, frame=look.frames[place], jpeg=cv2.imencode(".jpg", picture)[1].tobytes()
            )
            store(head.square_px, [*(patch.centre - patch.side_px / 2), patch.side_px])
