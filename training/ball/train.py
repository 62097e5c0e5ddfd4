"""Trains and exports the ball net: `python -m training.ball.train DATA runs/ball FOLDER`. It resumes."""

from collections import deque
from dataclasses import replace
from itertools import count
from pathlib import Path

import cv2
import numpy as np
import torch
from torch import nn
from torch.nn import functional

from touchline.cli.training import loop
from touchline.services.detection.ball_net import SIDE_STEP_PX, STRIDE_PX, USUAL_BALL_PX, balls_in, net_input
from training import command
from training.ball.frames import SIDE_PX, Example, Frames
from training.ball.sources import Sources
from training.layers import convolution
from training.quantise import save_quantised

BATCH = 32
FIGURES = 500
FRESH_EXAMPLES = 14
"""Making an example costs twice as much as learning from it, so the rest of each batch is seen again."""
KEPT_EXAMPLES = 20_000
MINING_STEPS = 2500
MINED_BACKDROPS = 250
MOSTLY_HIDDEN = 0.35
"""A ball of which less shows is neither to be found nor a mistake."""
_CELLS = np.dstack(np.meshgrid(*[(np.arange(SIDE_PX // STRIDE_PX) + 0.5) * STRIDE_PX] * 2))


class BallNet(nn.Module):  # type: ignore[misc]
    """A small U-Net. Its coarse levels see a whole player, which tells a boot from a ball."""

    def __init__(self) -> None:
        super().__init__()
        self.fine = nn.Sequential(convolution(5, 16, 2), convolution(16, 32, 2), convolution(32, 32))
        self.middle = nn.Sequential(convolution(32, 48, 2), convolution(48, 48))
        self.coarse = nn.Sequential(convolution(48, 64, 2), convolution(64, 64), convolution(64, 48, size=1))
        self.up = nn.Sequential(convolution(48, 32))
        self.head = nn.Sequential(convolution(32, 16), nn.Conv2d(16, 4, 1))
        nn.init.constant_(self.head[-1].bias[:1], -5.0)

    def forward(self, pixels: torch.Tensor) -> torch.Tensor:
        fine = self.fine(pixels - 128)
        middle = self.middle(fine)
        middle = self.up(middle + functional.interpolate(self.coarse(middle), scale_factor=2.0))
        return self.head(fine + functional.interpolate(middle, scale_factor=2.0)).permute(0, 2, 3, 1)


def _mirrored(example: Example) -> Example:
    centres_px = example.centres_px * (-1, 1) + (SIDE_PX, 0)
    return replace(example, net_input=np.asarray(cv2.flip(example.net_input, 1), np.uint8), centres_px=centres_px)


def _targets(example: Example) -> np.typing.NDArray[np.float32]:
    """For each cell: whether it must find a ball, how much a false one costs there, the offset and the size."""
    targets = np.zeros((*_CELLS.shape[:2], 5), np.float32)
    targets[..., 1] = 1
    for centre, diameter_px, visible in zip(example.centres_px, example.diameters_px, example.visible, strict=True):
        offsets = (centre - _CELLS) / STRIDE_PX
        away = np.abs(offsets).max(-1)
        targets[away < 1.1 + diameter_px / 16, 1] = 0
        if visible > MOSTLY_HIDDEN:
            near = away < 1.1
            targets[near, 0] = np.where(away[near] < 0.6, 1, 1e-3)
            targets[near, 2:4] = offsets[near]
            targets[near, 4] = np.log(max(diameter_px, 2) / USUAL_BALL_PX)
    return targets


def _loss(cells: torch.Tensor, targets: torch.Tensor) -> torch.Tensor:
    found, logits = targets[..., 0] == 1, cells[..., 0]
    missed = functional.softplus(-logits[found]).sum()
    invented = (functional.softplus(logits) * targets[..., 1]).sum()
    misplaced = (cells[..., 1:] - targets[..., 2:])[targets[..., 0] > 0].abs().sum()
    return (missed + invented + misplaced / 2) / BATCH


def _tensor(inputs: list[np.typing.NDArray[np.uint8]]) -> torch.Tensor:
    return torch.from_numpy(np.stack(inputs)).permute(0, 3, 1, 2).float()


def _mine(net: BallNet, sources: Sources, frames: Frames, rng: np.random.Generator, bfloat16: bool) -> None:
    """Finds what the net takes for a ball in the real stills: boots, lamps, heads and spots of paint."""
    net.eval()
    real, frames.mistakes = [backdrop for group in sources.backdrops[:-1] for backdrop in group], []
    for backdrop in (real[index] for index in rng.integers(len(real), size=MINED_BACKDROPS)):
        height, width = np.array(backdrop.picture.shape[:2]) // SIDE_STEP_PX * SIDE_STEP_PX
        picture = np.ascontiguousarray(backdrop.picture[:height, :width])
        grey = np.asarray(cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY), np.uint8)
        with torch.no_grad(), torch.autocast("cpu", enabled=bfloat16):
            cells = net(_tensor([net_input(picture, grey, np.roll(grey, 1, 1), np.roll(grey, -1, 1))]))
        for ball in balls_in(cells[0].float().numpy()):
            if (np.abs(backdrop.balls - ball[:4]).max(1) > 10).all():
                frames.mistakes.append((backdrop, ball[:2]))
    net.train()


def train(sources: Sources, run: Path, steps: int, bfloat16: bool) -> BallNet:
    torch.manual_seed(0)
    net, rng, step = BallNet(), np.random.default_rng(0), count(1)
    net.to(memory_format=torch.channels_last)
    frames, kept = Frames(sources, rng), deque[Example](maxlen=KEPT_EXAMPLES)

    def loss_of() -> torch.Tensor:
        if next(step) % MINING_STEPS == 0:
            _mine(net, sources, frames, rng, bfloat16)
        kept.extend(frames.example() for _ in range(FRESH_EXAMPLES))
        examples = [kept[index] for index in rng.integers(len(kept), size=BATCH)]
        examples[::2] = map(_mirrored, examples[::2])
        with torch.autocast("cpu", enabled=bfloat16):
            cells = net(_tensor([example.net_input for example in examples]))
        return _loss(cells.float(), torch.from_numpy(np.stack([_targets(example) for example in examples])))

    loop.fit(net, loss_of, steps, 4e-3, run / "checkpoint.pt")
    return net


def export(net: BallNet, sources: Sources, folder: Path) -> None:
    frames = Frames(sources, np.random.default_rng(1))
    samples = [_tensor([frames.example().net_input]) for _ in range(300)]
    save_quantised(net, samples, [1, 5, -1, -1], folder / "ball.xml")


if __name__ == "__main__":
    arguments = command.parsed(__doc__, steps=48000)
    made = Sources(arguments.data, np.random.default_rng(0), FIGURES)
    export(train(made, arguments.run, arguments.steps, not arguments.float32), made, arguments.folder)
