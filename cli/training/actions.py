"""The action net: two convolutions over time, then an LSTM."""

from pathlib import Path

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from touchline.cli.training import loop
from touchline.services.action.classifier import LabelSet
from touchline.services.action.features import FRAMES, WIDTH
from touchline.shared.arrays import Floats, Ints
from touchline.shared.vision.skeleton import COCO_JOINTS, MIRRORED, Joint

BATCH = 64
RATE = 3e-3


class ActionNet(nn.Module):  # type: ignore[misc]
    def __init__(self, classes: int) -> None:
        super().__init__()
        layers = [
            (nn.Conv1d(inputs, 96, 3, padding=1), nn.BatchNorm1d(96), nn.ReLU(), nn.Dropout(0.1))
            for inputs in (2 * WIDTH, 96)
        ]
        self.convolutions = nn.Sequential(*layers[0], *layers[1])
        self.lstm, self.head = (
            nn.LSTM(96, 128, batch_first=True),
            nn.Sequential(nn.Dropout(0.2), nn.Linear(256, classes)),
        )

    def forward(self, frames: torch.Tensor) -> torch.Tensor:
        """Each frame is given as it is, and as it differs from the sequence's mean."""
        both = torch.cat([frames, 3 * (frames - frames.mean(1, keepdim=True))], 2)
        states, _ = self.lstm(self.convolutions(both.transpose(1, 2)).transpose(1, 2))
        return self.head(torch.cat([states[:, -1], states.amax(1)], 1))


def train(examples: Floats, classes: Ints, count: int, steps: int, checkpoint: Path | None = None) -> ActionNet:
    """Each of the `count` classes is drawn equally often."""
    torch.manual_seed(0)
    net, rng, sequences = ActionNet(count), np.random.default_rng(0), torch.from_numpy(np.asarray(examples, np.float32))
    chances = np.cumsum(1 / np.bincount(classes)[classes])

    def loss_of() -> torch.Tensor:
        chosen = np.searchsorted(chances, rng.uniform(0, chances[-1], BATCH))
        return functional.cross_entropy(net(sequences[chosen]), torch.from_numpy(classes[chosen]), label_smoothing=0.03)

    loop.fit(net, loss_of, steps, RATE, checkpoint)
    return net


def predict(net: ActionNet, examples: Floats) -> Floats:
    with torch.no_grad():
        return np.asarray(net(torch.from_numpy(np.asarray(examples, np.float32))).softmax(1).numpy(), float)


def save(net: ActionNet, labels: LabelSet, folder: Path) -> None:
    loop.export(net, [1, FRAMES, WIDTH], folder / "actions.xml")
    (folder / "labels.json").write_text(labels.model_dump_json(indent=2) + "\n", encoding="utf-8")


def shaken(rng: np.random.Generator, joints: Floats, times_s: Floats, noise: float) -> tuple[Floats, Floats]:
    """As another camera and another run of the pose model might give it. `noise` is in the joints' own unit."""
    kept = np.sort(rng.choice(len(joints), min(len(joints), int(rng.integers(9, 26))), replace=False))
    joints, axes = joints[kept], joints.shape[2]
    if rng.random() < 0.5:
        joints = joints[:, MIRRORED[:COCO_JOINTS]] * (-1, 1, 1)[:axes]
    skew = np.eye(axes) + rng.normal(0, 0.05, (axes, axes))
    joints = joints @ skew + rng.normal(0, noise, joints.shape) + rng.normal(0, noise, joints.shape[1:])
    return joints, times_s[kept] * np.exp(rng.normal(0, 0.1))


def scrambled(rng: np.random.Generator, joints: Floats) -> Floats:
    """A body whose limbs wave about, as an example of no action."""
    joints = joints.copy()
    for root, limb in ((Joint.SHOULDER, [Joint.ELBOW, Joint.WRIST]), (Joint.HIP, [Joint.KNEE, Joint.ANKLE])):
        for side in (0, 1):
            turns = rng.normal(0, 1.5 if root == Joint.SHOULDER else 0.5) + np.sin(
                np.linspace(0, rng.uniform(0, 12), len(joints))
            )
            offsets = (
                (joints[:, np.add(limb, side), :2] - joints[:, [root + side], :2])
                @ (1, 1j)
                * np.exp(1j * turns)[:, None]
            )
            joints[:, np.add(limb, side), :2] = joints[:, [root + side], :2] + np.dstack([offsets.real, offsets.imag])
    return joints
