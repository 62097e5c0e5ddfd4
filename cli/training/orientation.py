"""The orientation net: angle bins, and a cyclic soft-label loss."""

from collections.abc import Callable
from pathlib import Path

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from touchline.cli.training import loop
from touchline.services.orientation.stage import WEIGHTS
from touchline.shared.arrays import Floats, Picture
from touchline.shared.geometry import bearings
from touchline.shared.vision import thumbnails

SENSOR_ERROR_DEG = 12.0

Batch = tuple[Picture, Floats, Floats]
"""Thumbnails, their directions in the picture, and one standard deviation of each label."""


def _conv(inputs: int, outputs: int, stride: int = 1) -> nn.Sequential:
    return nn.Sequential(nn.Conv2d(inputs, outputs, 3, stride, 1, bias=False), nn.BatchNorm2d(outputs), nn.ReLU(True))


class OrientationNet(nn.Module):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self.stem = nn.Sequential(nn.Conv2d(3, 32, 4, 2, 1, bias=False), nn.BatchNorm2d(32), nn.ReLU(True))
        self.refine = nn.ModuleList([_conv(32, 32), _conv(64, 64), _conv(96, 96)])
        self.shrink = nn.ModuleList([_conv(32, 64, 2), _conv(64, 96, 2), _conv(96, 128, 2)])
        cells = thumbnails.WIDTH * thumbnails.HEIGHT // 16**2
        self.head = nn.Sequential(nn.Flatten(), nn.Linear(128 * cells, 128), nn.ReLU(), nn.Linear(128, bearings.BINS))
        self.to(memory_format=torch.channels_last)

    def forward(self, pixels: torch.Tensor) -> torch.Tensor:
        """From thumbnails as they are stored, to a logit for each bin."""
        features = self.stem(pixels.permute(0, 3, 1, 2) / 64 - 1.7)
        for refine, shrink in zip(self.refine, self.shrink, strict=True):
            features = shrink(features + refine(features))
        return self.head(features)


def train(
    net: OrientationNet,
    draw: Callable[[], Batch],
    steps: int,
    rate: float,
    bfloat16: bool = False,
    checkpoint: Path | None = None,
) -> None:
    def loss_of() -> torch.Tensor:
        pictures, angles_deg, errors_deg = draw()
        with torch.autocast("cpu", torch.bfloat16, enabled=bfloat16):
            logits = net(torch.from_numpy(pictures).float())
        return functional.cross_entropy(
            logits.float(), torch.from_numpy(bearings.around(angles_deg, errors_deg)).float()
        )

    loop.fit(net, loss_of, steps, rate, checkpoint)


def mirrored_at_random(rng: np.random.Generator, pictures: Picture, angles_deg: Floats) -> tuple[Picture, Floats]:
    flips = rng.random(len(pictures)) < 0.5
    return np.where(flips[:, None, None, None], pictures[:, :, ::-1], pictures), np.where(
        flips, 180 - angles_deg, angles_deg
    )


def save(net: OrientationNet, folder: Path) -> None:
    """The .xml and .bin are run, and the .pt is where further training starts."""
    loop.export(net, [-1, thumbnails.HEIGHT, thumbnails.WIDTH, 3], folder / "orientation.xml")
    torch.save({name: values.half() for name, values in net.state_dict().items()}, folder / "orientation.pt")


def _median_error_deg(net: OrientationNet, pictures: Picture, angles_deg: Floats) -> float:
    with torch.no_grad():
        beliefs = torch.cat([net.eval()(part.float()).softmax(1) for part in torch.from_numpy(pictures).split(256)])
    return float(np.median(np.abs(bearings.apart_deg(bearings.best_deg(beliefs.numpy())[0], angles_deg))))


def retrain(
    pictures: Picture, angles_deg: Floats, wearers: list[str], folder: Path, steps: int
) -> tuple[float, float, int]:
    """Goes on from the shipped net. Returns the median error before and after on the held-out crops, and their count.

    Every fifth wearer is held out; with only one, the last fifth of the crops.
    """
    names, rng, net = sorted(set(wearers)), np.random.default_rng(0), OrientationNet()
    held_out = np.isin(wearers, names[::5]) if len(names) > 1 else np.arange(len(wearers)) >= 0.8 * len(wearers)
    net.load_state_dict(torch.load(WEIGHTS / "orientation.pt"))
    before_deg = _median_error_deg(net, pictures[held_out], angles_deg[held_out])

    def draw() -> Batch:
        chosen = rng.choice(np.flatnonzero(~held_out), 48)
        shifted = np.roll(pictures[chosen], rng.integers(-2, 3, 2), (1, 2)) * rng.normal(1, 0.12, (48, 1, 1, 3))
        return *mirrored_at_random(rng, shifted.clip(0, 255).astype(np.uint8), angles_deg[chosen]), np.full(
            48, SENSOR_ERROR_DEG
        )

    train(net, draw, steps, 3e-4)
    save(net, folder)
    return before_deg, _median_error_deg(net, pictures[held_out], angles_deg[held_out]), int(held_out.sum())
