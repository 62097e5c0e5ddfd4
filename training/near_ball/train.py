"""`python -m training.near_ball.train DATA runs/near_ball FOLDER`. It resumes from its checkpoint."""

from pathlib import Path

import numpy as np
import timm
import torch
from torch import nn
from torch.nn import functional

from touchline.cli.training import loop
from touchline.services.detection.near_ball import BEST_PX, STRIDE_PX
from training import command
from training.near_ball.crops import SIZE_PX, NearBalls

BATCH = 48
FIGURES = 700
CELLS = SIZE_PX // STRIDE_PX


class NearBallNet(nn.Module):  # type: ignore[misc]
    """ResNet-18's first three stages, which have seen real photographs. For each cell: a score, a centre and a size."""

    def __init__(self) -> None:
        super().__init__()
        resnet = timm.create_model("resnet18.a1_in1k", pretrained=True)
        self.kept = nn.Sequential(resnet.conv1, resnet.bn1, resnet.act1, resnet.maxpool, resnet.layer1).requires_grad_(
            False
        )
        self.fine, self.coarse = resnet.layer2, resnet.layer3
        self.narrow = nn.Conv2d(256, 64, 1)
        self.head = nn.Sequential(nn.Conv2d(192, 64, 3, padding=1), nn.BatchNorm2d(64), nn.ReLU(), nn.Conv2d(64, 4, 1))
        nn.init.constant_(self.head[-1].bias[:1], -4.0)

    def forward(self, pictures: torch.Tensor) -> torch.Tensor:
        for part in (self.kept, self.fine, self.coarse):
            part.eval()
        fine = self.fine(self.kept((pictures.flip(1) - 115) / 57.5))
        return self.head(torch.cat([fine, functional.interpolate(self.narrow(self.coarse(fine)), scale_factor=2.0)], 1))


def _loss(found: torch.Tensor, balls: torch.Tensor) -> torch.Tensor:
    """The four cells around a ball's centre must find it, and the ring around those is left free."""
    middles = (torch.stack(torch.meshgrid(torch.arange(CELLS), torch.arange(CELLS), indexing="xy")) + 0.5) * STRIDE_PX
    offsets = (balls[:, :2, None, None] - middles) / STRIDE_PX
    away = offsets.abs().amax(1)
    on, counted = away < 0.8, (away < 0.8) | (away > 1.5)
    scores = functional.binary_cross_entropy_with_logits(found[:, 0], on.float(), reduction="none")
    misses = (found[:, 1:3] - offsets).abs().sum(1) + 3 * (
        found[:, 3] - (balls[:, 2, None, None] / BEST_PX).log()
    ).abs()
    return (scores[counted].sum() + misses[away < 1.2].sum() / 2) / on.sum().clamp(min=1)


def train(data: Path, run: Path, steps: int, bfloat16: bool) -> NearBallNet:
    torch.manual_seed(0)
    net, source = NearBallNet(), NearBalls(np.random.default_rng(0), data, FIGURES)
    net.to(memory_format=torch.channels_last)

    def loss_of() -> torch.Tensor:
        pictures, balls = zip(*(source.crop() for _ in range(BATCH)), strict=True)
        with torch.autocast("cpu", enabled=bfloat16):
            found = net(torch.from_numpy(np.array(pictures)).permute(0, 3, 1, 2).float())
        return _loss(
            found.float(), torch.tensor(np.array([(-99, -99, 1) if ball is None else ball for ball in balls])).float()
        )

    loop.fit(net, loss_of, steps, 8e-4, run / "checkpoint.pt")
    return net


if __name__ == "__main__":
    arguments = command.parsed(__doc__, steps=2400)
    trained = train(arguments.data, arguments.run, arguments.steps, not arguments.float32)
    loop.export(trained, [1, 3, 192, 192], arguments.folder / "near_ball.xml")
