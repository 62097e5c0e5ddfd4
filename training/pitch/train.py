"""Trains and exports the pitch net: `python -m training.pitch.train DATA runs/pitch FOLDER`. It resumes."""

from pathlib import Path

import numpy as np
import openvino
import torch
from torch import nn
from torch.nn import functional

from touchline.services.detection.pitch_input import INPUT_SIZE, PLACE_UNIT_M
from touchline.shared import markings
from training import command
from training.pitch import views

BATCH, REAL_SHARE = 8, 0.5
PEAK_LEARNING_RATE, WARM_UP_STEPS, CHECKPOINT_STEPS = 3e-3, 100, 250
# Lines cover a twentieth of a picture.
BACKGROUND_WEIGHT = 0.25


def _conv(inputs: int, outputs: int, stride: int = 1, size: int = 3, spread: int = 1) -> nn.Sequential:
    convolution = nn.Conv2d(inputs, outputs, size, stride, spread * (size // 2), spread, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))


class PitchNet(nn.Module):  # type: ignore[misc]
    """A small U-Net. Which line is which depends on the whole picture, so its deepest layers see all of it."""

    def __init__(self) -> None:
        super().__init__()
        self.down = nn.ModuleList(
            [
                nn.Sequential(_conv(4, 16, 2), _conv(16, 32, 2), _conv(32, 32)),
                nn.Sequential(_conv(32, 64, 2), _conv(64, 64)),
                nn.Sequential(_conv(64, 96, 2), _conv(96, 96)),
                nn.Sequential(_conv(96, 128, 2), _conv(128, 128)),
            ]
        )
        self.wide = nn.ModuleList([_conv(128, 128, spread=2), _conv(128, 128, spread=3)])
        self.whole = nn.Conv2d(128, 128, 1)
        self.narrow = nn.ModuleList([_conv(128, 96, size=1), _conv(96, 64, size=1), _conv(64, 32, size=1)])
        self.up = nn.ModuleList([_conv(96, 96), _conv(64, 64), _conv(32, 32)])
        self.places, self.lines = nn.Conv2d(96, 3, 1), nn.Conv2d(32, markings.COUNT + 1, 1)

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


def _loss(net: PitchNet, examples: list[views.Example], bfloat16: bool) -> torch.Tensor:
    pixels = torch.from_numpy(np.stack([example.net_input for example in examples])).permute(0, 3, 1, 2).float()
    lines = torch.from_numpy(np.stack([example.lines for example in examples])).long()
    places = torch.from_numpy(np.stack([example.places_m / PLACE_UNIT_M for example in examples])).float()
    with torch.autocast("cpu", torch.bfloat16, enabled=bfloat16):
        line_logits, guesses = net(pixels)
    guesses, on_pitch = guesses.float().permute(0, 2, 3, 1), places[..., 0].isfinite()
    weights = torch.tensor([BACKGROUND_WEIGHT] + [1.0] * markings.COUNT)
    naming = functional.cross_entropy(line_logits.float(), lines, weights)
    placing = (guesses[on_pitch][:, :2] - places[on_pitch]).abs().mean()
    return torch.stack(
        [naming, placing, 0.3 * functional.binary_cross_entropy_with_logits(guesses[..., 2], on_pitch.float())]
    )


def train(data: Path, run: Path, steps: int, bfloat16: bool) -> PitchNet:
    torch.manual_seed(0)
    net = PitchNet()
    net.to(memory_format=torch.channels_last)
    optimiser, checkpoint, first = (
        torch.optim.AdamW(net.parameters(), weight_decay=0.03, fused=True),
        run / "checkpoint.pt",
        0,
    )
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        net.load_state_dict(saved["net"])
        optimiser.load_state_dict(saved["optimiser"])
        first = saved["step"]
    run.mkdir(parents=True, exist_ok=True)
    stills, rng, losses = views.load(data, held_out=False) if first < steps else [], np.random.default_rng(first), []
    for step in range(first, steps):
        real = [views.rezoomed(rng, stills[rng.integers(len(stills))]) for _ in range(round(BATCH * REAL_SHARE))]
        loss = _loss(net, real + [views.drawn(rng, stills) for _ in range(BATCH - len(real))], bfloat16)
        rate = min((step + 1) / WARM_UP_STEPS, 1.0, 0.01 + (steps - step) / (0.4 * steps))
        optimiser.param_groups[0]["lr"] = PEAK_LEARNING_RATE * rate
        optimiser.zero_grad()
        loss.sum().backward()
        optimiser.step()
        losses.append(loss.detach().numpy())
        if (step + 1) % CHECKPOINT_STEPS == 0 or step + 1 == steps:
            torch.save(
                {"net": net.state_dict(), "optimiser": optimiser.state_dict(), "step": step + 1}, run / "next.pt"
            )
            (run / "next.pt").replace(checkpoint)
            print(
                f"step {step + 1} of {steps}: losses {np.mean(losses[-CHECKPOINT_STEPS:], axis=0).round(3)}", flush=True
            )
    return net


def export(net: PitchNet, folder: Path) -> None:
    shape = [1, 4, *INPUT_SIZE[::-1]]
    graph = openvino.convert_model(net.eval(), example_input=torch.zeros(shape), input=shape)
    openvino.save_model(graph, folder / "pitch.xml")


if __name__ == "__main__":
    arguments = command.parsed(__doc__, steps=8000)
    export(train(arguments.data, arguments.run, arguments.steps, not arguments.float32), arguments.folder)
