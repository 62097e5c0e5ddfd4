"""Trains and exports the pose net: `python -m training.pose.train DATA runs/pose FOLDER`. It resumes."""

import pickle
from collections.abc import Callable
from pathlib import Path

import numpy as np
import timm
import torch
from torch import nn
from torch.nn import functional

from simulator.sprites import Sprite
from touchline.cli.training import loop
from touchline.services.pose.athletes import CELL_SHARES, CELLS, USUAL_SPREAD
from touchline.services.pose.blaze import BlazePose
from touchline.shared.platform.settings import default_models
from touchline.shared.vision.skeleton import JOINTS, MIRRORED, Joint
from training import command, mocap
from training.detector import stills
from training.layers import convolution
from training.pose import people
from training.pose.examples import Example, example_of
from training.quantise import save_quantised

BACKBONE = "resnet18.a1_in1k"
FIRST_PHOTOGRAPHS = 2000
BATCH = {"first": 11, "extended": 9, "rendered": 12}
FIGURES = 7000
SWAPPED_LEGS_SHARE = 0.8
"""Of the loss, this much forgives taking one leg for the other. A net that hedges puts both feet between the two."""
_LEGS = [*range(Joint.KNEE, Joint.KNUCKLES), *range(Joint.TOE, JOINTS)]
_CELL_SHARES = torch.from_numpy(CELL_SHARES).float()


class PoseNet(nn.Module):  # type: ignore[misc]
    """ResNet-18's first three stages, the first as photographs left it, and a pyramid back to stride 4."""

    def __init__(self) -> None:
        super().__init__()
        resnet = timm.create_model(BACKBONE, pretrained=True)
        self.fine = nn.Sequential(resnet.conv1, resnet.bn1, resnet.act1, resnet.maxpool, resnet.layer1)
        self.fine.requires_grad_(False)
        self.middle, self.coarse = resnet.layer2, resnet.layer3
        self.whole = nn.Sequential(convolution(256, 128, 2), convolution(128, 128))
        self.narrow = nn.ModuleList([convolution(256, 128, size=1), convolution(128, 64, size=1)])
        self.up = nn.ModuleList([convolution(128, 128), convolution(128, 128), convolution(64, 64)])
        self.head = nn.Conv2d(64, 3 * people.POINTS, 1)
        self.register_buffer("mean", torch.tensor([123.7, 116.3, 103.5])[:, None, None])

    def forward(self, pixels: torch.Tensor) -> torch.Tensor:
        """For each joint a heat map; then for each a map of its spread; then of its depth."""
        fine = self.fine.eval()((pixels.flip(1) - self.mean) / 57.6)
        middle = self.middle(fine)
        coarse = self.coarse(middle)
        features = self.up[0](self.narrow[0](coarse) + _doubled(self.whole(coarse)))
        features = self.up[1](middle + _doubled(features))
        return self.head(self.up[2](fine + _doubled(self.narrow[1](features))))


def _doubled(features: torch.Tensor) -> torch.Tensor:
    return functional.interpolate(features, scale_factor=2.0)


def _misplaced(heat: torch.Tensor, spreads: torch.Tensor, shares: torch.Tensor) -> torch.Tensor:
    """Each joint's loss: Laplace's likelihood of its place, and how far its heat lies from there."""
    known, shares = shares[..., 0].isfinite(), shares.nan_to_num()
    weights = heat.softmax(-1)
    spread = (weights.detach() * spreads).sum(-1).clamp(-1.6, 3)
    away = (weights @ _CELL_SHARES - shares).abs().mean(-1) / USUAL_SPREAD
    wanted = (-(torch.cdist(shares, _CELL_SHARES[None]) * CELLS).square() / 1.3).softmax(-1)
    return known * (away * (-spread).exp() + spread - 0.5 * (wanted * heat.log_softmax(-1)).sum(-1))


def _loss(maps: torch.Tensor, examples: list[Example]) -> torch.Tensor:
    heat, spreads, depths_m = maps.float().reshape(len(examples), 3, people.POINTS, -1).unbind(1)
    shares = torch.from_numpy(np.stack([example.shares for example in examples])).float()
    true_m = torch.from_numpy(np.stack([example.depths_m for example in examples])).float()
    kept = _misplaced(heat, spreads, shares)
    swapped = _misplaced(heat[:, _LEGS], spreads[:, _LEGS], shares[:, [MIRRORED[joint] for joint in _LEGS]])
    forgiven = (kept[:, _LEGS].sum(1) - swapped.sum(1)).clamp(0) * shares[:, _LEGS, 0].isfinite().all(1)
    too_deep_m = ((heat.softmax(-1).detach() * depths_m).sum(-1) - true_m.nan_to_num()).abs() * true_m.isfinite()
    return (kept.sum() - SWAPPED_LEGS_SHARE * forgiven.sum() + 5 * too_deep_m.sum()) / kept.numel()


def _tensor(examples: list[Example]) -> torch.Tensor:
    return torch.from_numpy(np.stack([example.picture for example in examples])).permute(0, 3, 1, 2).float()


def batches(data: Path, run: Path) -> Callable[[], list[Example]]:
    rng, kept = np.random.default_rng(0), run / "people.pickle"
    if not kept.exists():
        run.mkdir(parents=True, exist_ok=True)
        poses = mocap.poses(data)
        real = people.photographed(data, BlazePose(default_models()))
        kept.write_bytes(pickle.dumps((real, [people.rendered(rng, poses) for _ in range(FIGURES)])))
    real, figures = pickle.loads(kept.read_bytes())
    groups = {"first": real[:FIRST_PHOTOGRAPHS], "extended": real[FIRST_PHOTOGRAPHS:], "rendered": figures}
    grounds = [still.picture for folder in ("players", "outlines") for still in stills.load(data, folder, False)]
    others: list[Sprite] = [figure.picture for figure in figures]

    def draw() -> list[Example]:
        chosen = [groups[name][index] for name in BATCH for index in rng.integers(len(groups[name]), size=BATCH[name])]
        return [
            example_of(rng, person, grounds[rng.integers(len(grounds))], others[rng.integers(len(others))])
            for person in chosen
        ]

    return draw


def train(draw: Callable[[], list[Example]], run: Path, steps: int, bfloat16: bool) -> PoseNet:
    torch.manual_seed(0)
    net = PoseNet()
    net.to(memory_format=torch.channels_last)

    def loss_of() -> torch.Tensor:
        examples = draw()
        with torch.autocast("cpu", enabled=bfloat16):
            maps = net(_tensor(examples))
        return _loss(maps, examples)

    loop.fit(net, loss_of, steps, 2e-3, run / "checkpoint.pt")
    return net


if __name__ == "__main__":
    arguments = command.parsed(__doc__, steps=11000)
    batch = batches(arguments.data, arguments.run)
    trained = train(batch, arguments.run, arguments.steps, not arguments.float32)
    samples = [_tensor([example]) for _ in range(10) for example in batch()]
    save_quantised(trained, samples, list(samples[0].shape), arguments.folder / "pose.xml")
