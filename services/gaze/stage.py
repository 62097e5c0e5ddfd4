"""The gaze stage: for each ball that may have met an arm, whether the player could see it come."""

from statistics import mode

import cv2
import numpy as np

from touchline.services.gaze.field_of_view import share_in_view
from touchline.services.gaze.reading import Reader
from touchline.shared.archive.looks import CloseLook
from touchline.shared.arrays import Picture
from touchline.shared.vision.patches import Patch
from touchline.v1.bodies_pb2 import PURPOSE_ARM, Sight
from touchline.v1.pipeline_pb2 import Head, Scene

SURELY_IN = 0.65
SURELY_OUT = 0.15


def _opened(head: Head) -> tuple[Picture, Patch]:
    left, top, side_px = head.square_px
    picture = np.asarray(cv2.imdecode(np.frombuffer(head.jpeg, np.uint8), cv2.IMREAD_COLOR), np.uint8)
    return picture, Patch(np.array([left, top]) + side_px / 2, side_px)


def _sight(reader: Reader, scene: Scene, index: int) -> Sight:
    look, sight = CloseLook.of(scene.window.looks[index]), Sight(look=index)
    heads = {head.frame: head for head in scene.heads if head.look == index}
    times_s = [time_s for time_s in look.times_s if time_s < look.time_s]
    lasting_s = np.diff([*times_s, look.time_s])
    for place, (time_s, span_s) in enumerate(zip(times_s, lasting_s, strict=True)):
        pose, frame, ball_px = look.poses.get(place), look.frames[place], look.ball.path_px[place]
        sight.gazes.append(reader.of_person(pose, _opened(heads[frame]) if frame in heads else None))
        if pose and sight.gazes[-1].level and np.isfinite(ball_px).all():
            share = share_in_view(sight.gazes[-1], look.ball, ball_px, look.time_s - time_s, pose.px_per_m)
            sight.watched_s += span_s
            sight.in_view_s += span_s * (share >= SURELY_IN)
            sight.out_of_view_s += span_s * (share <= SURELY_OUT)
    if sight.gazes:
        sight.level = mode(gaze.level for gaze in sight.gazes)
    return sight


def process(reader: Reader, scene: Scene) -> Scene:
    answer = Scene()
    for index, look in enumerate(scene.window.looks):
        if look.purpose == PURPOSE_ARM and not look.lacked:
            answer.window.sights.append(_sight(reader, scene, index))
    return answer
