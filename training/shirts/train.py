"""`python -m training.shirts.train DATA runs/shirts FOLDER`. It resumes from its checkpoint."""

import pickle
from pathlib import Path

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from touchline.cli.training import loop
from touchline.services.detection.shirt_numbers import BATCH, NONE, SIZE_PX
from touchline.services.pose.athletes import AthletePose
from training import command
from training.detector import stills
from training.layers import convolution
from training.orientation.examples import labelled
from training.pose import people
from training.quantise import save_quantised
from training.shirts import examples

EXAMPLES = 120_000
BACKS_SHARE = 0.75
TRAINED_TOGETHER = 128
UNKNOWN_WITHIN_DEG = 85.0
"""A player who is turned less than this may show their own number, which we do not know."""


class ShirtNet(nn.Module):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        widths = [(3, 24, 1), (24, 48, 2), (48, 48, 1), (48, 96, 2), (96, 96, 1), (96, 128, 2)]
        self.layers = nn.Sequential(*(convolution(*layer) for layer in widths), nn.Flatten(), nn.Dropout(0.2))
        self.head = nn.Sequential(nn.Linear(128 * 16, 192), nn.ReLU(), nn.Linear(192, 2 * (NONE + 1)))

    def forward(self, pixels: torch.Tensor) -> torch.Tensor:
        """Logits for the tens, then for the units. Each crop is evened first, so that light does not matter."""
        centred = pixels - pixels.mean((2, 3), keepdim=True)
        return self.head(self.layers(centred / (centred.abs().mean((1, 2, 3), keepdim=True) + 8)))


def _examples(data: Path) -> tuple[torch.Tensor, torch.Tensor]:
    rng, fonts, model = np.random.default_rng(0), examples.printed_digits(), AthletePose()
    frames = [still for folder in ("players", "outlines") for still in stills.load(data, folder, held_out=False)]
    players = [examples.player_of(real, model) for real in labelled(frames, people.labelled(data))]
    backs = [player for player in players if abs(player.turn_deg) < examples.PLAIN_WITHIN_DEG]
    others = [player for player in players if abs(player.turn_deg) > UNKNOWN_WITHIN_DEG]
    groups = (backs if rng.random() < BACKS_SHARE else others for _ in range(EXAMPLES))
    crops, labels = zip(*(examples.example_of(rng, one[rng.integers(len(one))], fonts) for one in groups), strict=True)
    return torch.from_numpy(np.array(crops)), torch.tensor(labels)


def train(data: Path, run: Path, steps: int, bfloat16: bool, folder: Path) -> None:
    if not (kept := run / "examples.pickle").exists():
        run.mkdir(parents=True, exist_ok=True)
        kept.write_bytes(pickle.dumps(_examples(data)))
    torch.manual_seed(0)
    (crops, labels), net = pickle.loads(kept.read_bytes()), ShirtNet()
    net.to(memory_format=torch.channels_last)

    def loss_of() -> torch.Tensor:
        chosen = torch.randint(len(crops), [TRAINED_TOGETHER])
        pixels = crops[chosen][..., torch.randperm(3)].permute(0, 3, 1, 2).float()
        with torch.autocast("cpu", enabled=bfloat16):
            logits = net(pixels)
        return functional.cross_entropy(logits.float().reshape(-1, NONE + 1), labels[chosen].ravel())

    loop.fit(net, loss_of, steps, 3e-3, run / "checkpoint.pt")
    samples = list(crops[: 200 * BATCH].permute(0, 3, 1, 2).float().split(BATCH))
    save_quantised(net, samples, [BATCH, 3, SIZE_PX, SIZE_PX], folder / "shirts.xml")


if __name__ == "__main__":
    arguments = command.parsed(__doc__, steps=7000)
    train(arguments.data, arguments.run, arguments.steps, not arguments.float32, arguments.folder)
