"""`python -m training.kicks.train runs/kicks FOLDER`. It needs no data, and resumes from its checkpoint."""

import argparse
import os
from pathlib import Path

import numpy as np
import openvino
import torch
from torch import nn
from torch.nn import functional

from simulator.view import Floats
from touchline.cli.training import loop
from touchline.services.action import kicks
from training.kicks import scenes

SCENES = 45000
BATCH = 96
# Guesses this many steps from the kick are right, and those this far from it are wrong.
NEAR_STEPS = 1
FAR_STEPS = 4


class BoxNet(nn.Module):  # type: ignore[misc]
    """Each step's boxes are pooled, so that their number and order do not matter; then a bidirectional LSTM."""

    def __init__(self, own: int, other: int, outputs: int) -> None:
        super().__init__()
        self.each = nn.Sequential(nn.Linear(other, 32), nn.ReLU(), nn.Linear(32, 32), nn.ReLU())
        self.step = nn.Sequential(nn.Linear(own + 64, 64), nn.ReLU())
        self.lstm = nn.LSTM(64, 40, batch_first=True, bidirectional=True)
        self.head = nn.Sequential(nn.Linear(160, 48), nn.ReLU(), nn.Linear(48, outputs))

    def forward(self, own: torch.Tensor, others: torch.Tensor) -> torch.Tensor:
        """The first value of each of `others` is 1 for a box and 0 for none."""
        each = self.each(others) * others[..., :1]
        states, _ = self.lstm(self.step(torch.cat([own, each.amax(2), each.sum(2) / 5], 2)))
        return self.head(torch.cat([states.amax(1), states.mean(1)], 1))


def examples(rng: np.random.Generator, count: int) -> tuple[Floats, Floats, Floats]:
    """From each scene, the kick itself and one wrong guess: another person, or another moment."""
    own, others, answers = [], [], list[tuple[bool, bool]]()
    while len(answers) < 2 * count:
        kind = str(rng.choice(scenes.KINDS))
        people, ball = scenes.scene(rng, kind)
        guesses = kicks.guesses_in(people, range(scenes.KICK_STEP - 10, scenes.KICK_STEP + 10))
        right = [guess for guess in guesses if guess[0] == 0 and abs(guess[1] - scenes.KICK_STEP) <= NEAR_STEPS]
        late = [guess for guess in guesses if guess[0] == 0 and abs(guess[1] - scenes.KICK_STEP) >= FAR_STEPS]
        wrong = late if rng.random() < 0.3 else [guess for guess in guesses if guess[0]]
        if right and wrong:
            made = kicks.inputs(people, ball, [group[rng.integers(len(group))] for group in (right, wrong)])
            own.append(made[0].astype(np.float16))
            others.append(made[1].astype(np.float16))
            # Without the keeper in view, a penalty is just a kick.
            keeper_seen = np.isfinite(people[1:2, scenes.KICK_STEP - 4 : scenes.KICK_STEP + 5]).any()
            answers += [(kind in scenes.SET_KICKS, kind == "penalty" and bool(keeper_seen)), (False, False)]
    return np.concatenate(own), np.concatenate(others), np.array(answers, np.float32)


def train(run: Path, steps: int) -> BoxNet:
    torch.manual_seed(0)
    rng, net = np.random.default_rng(0), BoxNet(kicks.OWN_WIDTH, kicks.OTHER_WIDTH, 2)
    own, others, answers = map(torch.from_numpy, examples(rng, SCENES))

    def loss_of() -> torch.Tensor:
        chosen, side = rng.integers(len(answers), size=BATCH), float(rng.choice([-1, 1]))
        flips = [torch.ones(kicks.OWN_WIDTH), torch.ones(kicks.OTHER_WIDTH)]
        flips[0][[1, 5, 8, 10]], flips[1][[1, 5]] = side, side
        return functional.binary_cross_entropy_with_logits(
            net(own[chosen] * flips[0], others[chosen] * flips[1]), answers[chosen]
        )

    loop.fit(net, loss_of, steps, 4e-3, run / "checkpoint.pt")
    return net


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run", type=Path)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--steps", type=int, default=7000)
    parser.add_argument("--threads", type=int, default=os.cpu_count())
    arguments = parser.parse_args()
    torch.set_num_threads(arguments.threads)
    shapes = [[-1, len(kicks.STEPS), kicks.OWN_WIDTH], [-1, len(kicks.STEPS), kicks.MOST_OTHERS, kicks.OTHER_WIDTH]]
    blank = tuple(torch.zeros([2, *shape[1:]]) for shape in shapes)
    openvino.save_model(
        openvino.convert_model(train(arguments.run, arguments.steps), example_input=blank, input=shapes),
        arguments.folder / "kicks.xml",
    )
