"""Trains and exports the pitch net: `python -m training.pitch.train DATA runs/pitch FOLDER`. It resumes."""

from collections import deque
from functools import partial
from pathlib import Path

import cv2
import numpy as np
import torch
from torch import nn
from torch.nn import functional

from touchline.cli.training import loop
from touchline.services.detection.pitch_input import INPUT_SIZE, PLACE_UNIT_M
from touchline.shared.football import markings
from training import command
from training.detector.stills import near_balls
from training.layers import convolution, fold_normalisation
from training.pitch import views
from training.pitch.drawn import drawn
from training.pitch.examples import Example, example_of
from training.pitch.near import drawn_near

CLASSES = 1 + markings.COUNT + markings.FRAME_PARTS
BATCH = 8
FRESH_EXAMPLES = 3
"""Drawing a view costs more than learning from it, so the rest of each batch is seen again."""
KEPT_EXAMPLES = 12_000
REAL_SHARE = 0.33
FIRST_STAGE_SHARE = 0.8
"""Of the steps. The net learns the usual views first, and then those from close to a goal beside them."""
NEAR_SHARE = 0.4
"""Of the second stage's drawn views."""
BACKGROUND_WEIGHT = 0.25
"""Lines cover a twentieth of a picture."""


class PitchNet(nn.Module):  # type: ignore[misc]
    """A small U-Net. Which line is which depends on the whole picture, so its deepest layers see all of it."""

    def __init__(self) -> None:
        super().__init__()
        self.down = nn.ModuleList(
            [
                nn.Sequential(convolution(4, 16, 2), convolution(16, 32, 2), convolution(32, 32)),
                nn.Sequential(convolution(32, 64, 2), convolution(64, 64)),
                nn.Sequential(convolution(64, 96, 2), convolution(96, 96)),
                nn.Sequential(convolution(96, 128, 2), convolution(128, 128)),
            ]
        )
        self.wide = nn.ModuleList([convolution(128, 128, spread=2), convolution(128, 128, spread=3)])
        self.whole = nn.Conv2d(128, 128, 1)
        self.narrow = nn.ModuleList(
            [convolution(128, 96, size=1), convolution(96, 64, size=1), convolution(64, 32, size=1)]
        )
        self.up = nn.ModuleList([convolution(96, 96), convolution(64, 64), convolution(32, 32)])
        self.places, self.lines = nn.Conv2d(96, 3, 1), nn.Conv2d(32, CLASSES, 1)

    def forward(self, pixels: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        """Each marking's logit at stride 4; then x, y and the logit of being on the pitch at stride 16."""
        features, levels = pixels / 64 - 1.5, []
        for layer in self.down:
            features = layer(features)
            levels.append(features)
        for layer in self.wide:
            features = features + layer(features)
        features, outputs = features + self.whole(features.mean((2, 3), keepdim=True)), []
        for narrow, up, level in zip(self.narrow, self.up, levels[-2::-1], strict=True):
            features = up(functional.interpolate(narrow(features), scale_factor=2.0) + level)
            outputs.append(features)
        return self.lines(outputs[-1]), self.places(outputs[0])


def _loss(net: PitchNet, examples: list[Example], bfloat16: bool) -> torch.Tensor:
    pixels = torch.from_numpy(np.stack([example.net_input for example in examples])).permute(0, 3, 1, 2).float()
    lines = torch.from_numpy(np.stack([example.lines for example in examples])).long()
    places = torch.from_numpy(np.stack([example.places_m / PLACE_UNIT_M for example in examples])).float()
    with torch.autocast("cpu", torch.bfloat16, enabled=bfloat16):
        line_logits, guesses = net(pixels)
    guesses, on_pitch = guesses.float().permute(0, 2, 3, 1), places[..., 0].isfinite()
    weights = torch.tensor([BACKGROUND_WEIGHT] + [1.0] * (CLASSES - 1))
    naming = functional.cross_entropy(line_logits.float(), lines, weights)
    placing = (guesses[on_pitch][:, :2] - places[on_pitch]).abs().sum() / (2 * on_pitch.sum() + 1)
    return torch.stack(
        [naming, placing, 0.3 * functional.binary_cross_entropy_with_logits(guesses[..., 2], on_pitch.float())]
    )


def train(data: Path, run: Path, steps: int, bfloat16: bool) -> PitchNet:
    torch.manual_seed(0)
    net, rng, kept = PitchNet(), np.random.default_rng(0), deque[Example](maxlen=KEPT_EXAMPLES)
    net.to(memory_format=torch.channels_last)
    stills = views.load(data, held_out=False)
    crowds = [still.picture[:150] for still in stills[::3]]
    crowds += [np.asarray(cv2.resize(still.picture[:450], (960, 225)), np.uint8) for still in near_balls(data)]

    def fresh(near_share: float) -> Example:
        if rng.random() < REAL_SHARE:
            return example_of(rng, views.rezoomed(rng, stills[rng.integers(len(stills))]), crowds)
        draw = drawn_near if near_share and rng.random() < near_share else drawn
        return example_of(rng, draw(rng, crowds), crowds)

    def loss_of(near_share: float) -> torch.Tensor:
        kept.extend(fresh(near_share) for _ in range(FRESH_EXAMPLES))
        return _loss(net, [kept[index] for index in rng.integers(len(kept), size=BATCH)], bfloat16).sum()

    first_steps = round(FIRST_STAGE_SHARE * steps)
    loop.fit(net, partial(loss_of, 0), first_steps, 3e-3, run / "checkpoint.pt")
    fold_normalisation(net)
    net.to(memory_format=torch.channels_last)
    kept.clear()
    rng = np.random.default_rng(1)
    kept.extend(fresh(NEAR_SHARE) for _ in range(min(steps, KEPT_EXAMPLES) // 20))
    loop.fit(net, partial(loss_of, NEAR_SHARE), steps - first_steps, 5e-4, run / "near.pt")
    return net


if __name__ == "__main__":
    arguments = command.parsed(__doc__, steps=40000)
    trained = train(arguments.data, arguments.run, arguments.steps, not arguments.float32)
    loop.export(trained, [1, 4, *INPUT_SIZE[::-1]], arguments.folder / "pitch.xml")
