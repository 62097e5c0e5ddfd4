"""A user's own Ultralytics pose and segmentation models, as real files.

No trained ones can be had offline, so each has its last layers set by hand to give one known answer.
"""

import numpy as np
import pytest
import torch

from touchline.errors import InputError
from touchline.services.pose.own_models import OwnOutlines, OwnPose
from touchline.shared.vision.offline import quiet_ultralytics
from touchline.shared.vision.skeleton import JOINTS

PICTURE, BOX = np.full((400, 400, 3), 100, np.uint8), np.array([130.0, 130, 270, 270])


def constant(path, kind, names):
    """Every cell of the coarsest grid sees its first class, in a box three cells each way from it."""
    quiet_ultralytics()
    from ultralytics.nn import tasks

    model = {"pose": tasks.PoseModel, "seg": tasks.SegmentationModel}[kind](
        f"yolo11n-{kind}.yaml", nc=len(names), verbose=False
    )
    head, model.names = model.model[-1], dict(enumerate(names))
    for level in range(3):
        for branch in (head.cv2, head.cv3, head.cv4):
            torch.nn.init.zeros_(branch[level][-1].weight)
        head.cv2[level][-1].bias.data = (torch.arange(64) % 16 == 3) * 30.0
        head.cv3[level][-1].bias.data = torch.tensor(
            [3.0 if level == 2 and index == 0 else -20.0 for index in range(len(names))]
        )
        head.cv4[level][-1].bias.data.fill_(0.25 if kind == "pose" else 1.0)
    if kind == "seg":
        head.proto.cv3.bn.bias.data.fill_(1.0)
    torch.save({"model": model, "train_args": {"task": {"pose": "pose", "seg": "segment"}[kind]}}, path)
    return path


def test_a_pose_model_gives_all_joints_in_the_pictures_pixels(tmp_path):
    pose = OwnPose(constant(tmp_path / "pose.pt", "pose", ["person"])).find(PICTURE, BOX)
    assert pose.points_px == pytest.approx(np.full((JOINTS, 2), 200), abs=35)
    assert pose.facing_deg is None


def test_a_segmentation_model_gives_hands_and_the_wrong_kind_is_refused(tmp_path):
    hands, balls = OwnOutlines(constant(tmp_path / "seg.pt", "seg", ["Hand", "ball"])).find(PICTURE, BOX)
    assert not balls and min(np.abs(hand.mean(0) - 200).max() for hand in hands) < 35
    with pytest.raises(InputError, match="a pose model is needed"):
        OwnPose(tmp_path / "seg.pt")
    with pytest.raises(InputError, match="no class called hand"):
        OwnOutlines(constant(tmp_path / "cats.pt", "seg", ["cat"]))
