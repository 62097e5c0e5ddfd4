"""`python -m training.ball_check.train DATA runs/ball_check FOLDER`, after the ball net's training. It resumes."""

from collections import deque
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import numpy as np
import timm
import torch
from torch import nn
from torch.nn import functional

from simulator.sprites import Picture
from touchline.cli.training import loop
from touchline.services.detection.ball_check import SIZE_PX, WEIGHTS
from training import command
from training.ball_check.examples import candidates, sources_of
from training.quantise import save_quantised

BATCH = 64
FRESH_EXAMPLES = 24
KEPT_EXAMPLES = 30_000


class BallCheck(nn.Module):  # type: ignore[misc]
    """ResNet-18's first two stages and a half, which have seen real photographs. It gives the log-odds of a ball."""

    def __init__(self) -> None:
        super().__init__()
        resnet = timm.create_model("resnet18.a1_in1k", pretrained=True)
        self.kept = nn.Sequential(resnet.conv1, resnet.bn1, resnet.act1, resnet.maxpool).requires_grad_(False)
        self.learnt = nn.Sequential(resnet.layer1, resnet.layer2, resnet.layer3[0])
        self.head = nn.Conv2d(256, 1, SIZE_PX // 16)

    def forward(self, pictures: torch.Tensor) -> torch.Tensor:
        return self.head(self.learnt(self.kept((pictures.flip(1) - 115) / 57.5)) / 4).flatten()


def _tensor(pictures: list[Picture]) -> torch.Tensor:
    return torch.from_numpy(np.stack(pictures)).permute(0, 3, 1, 2).float()


def train(examples: Iterator[tuple[Picture, bool]], run: Path, steps: int, bfloat16: bool) -> BallCheck:
    torch.manual_seed(0)
    net, rng, kept = BallCheck(), np.random.default_rng(0), deque(islice(examples, 30 * BATCH), KEPT_EXAMPLES)
    net.to(memory_format=torch.channels_last)

    def loss_of() -> torch.Tensor:
        kept.extend(islice(examples, FRESH_EXAMPLES))
        pictures, are_balls = zip(*(kept[index] for index in rng.integers(len(kept), size=BATCH)), strict=True)
        with torch.autocast("cpu", enabled=bfloat16):
            odds = net(_tensor([picture[:, :: rng.choice([1, -1])] for picture in pictures]))
        return functional.binary_cross_entropy_with_logits(odds.float(), torch.tensor(are_balls).float())

    loop.fit(net, loss_of, steps, 1e-3, run / "checkpoint.pt")
    return net


if __name__ == "__main__":
    arguments, random = command.parsed(__doc__, steps=5000), np.random.default_rng(0)
    made = candidates(sources_of(arguments.data, random), random)
    trained = train(made, arguments.run, arguments.steps, not arguments.float32)
    samples = [_tensor([picture]) for picture, _ in islice(made, 300)]
    save_quantised(trained, samples, [1, 3, SIZE_PX, SIZE_PX], arguments.folder / WEIGHTS.name)
