"""The penalty paper's own boxes and split: its model, then ours. Both are trained here, and neither is shipped."""

import gzip
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from benchmarks import data
from simulator.view import Floats
from touchline.cli.training import loop
from training.kicks.train import BoxNet

FRAMES = 10
BOXES_IN_FRAME = 29
BATCH = 64
# The classes are not documented. These are what their sizes and places show them to be.
BALL = 6
PERSON = 7
GOAL = 8
KEEPER = 11
KEPT = {BALL: 3, PERSON: 3, KEEPER: 1}
ROWS_AROUND = 8
VALIDATION_EVERY = 6


@dataclass(frozen=True)
class Split:
    rows: list[Floats]
    videos: np.typing.NDArray[np.str_]
    penalty: np.typing.NDArray[np.bool_]


def _read(name: str) -> Split:
    rows, labels = (
        gzip.decompress((data.folder("penalties") / "phone-boxes" / f"{file}.csv.gz").read_bytes()).decode().split()
        for file in (name, f"{name}_labels")
    )
    videos, kinds = np.transpose([label.split(",") for label in labels])
    return Split([np.array(row.split(","), float).reshape(-1, 5) for row in rows], videos, kinds == "penalty-action")


class PapersNet(nn.Module):  # type: ignore[misc]
    """A bidirectional LSTM and two dense layers, on the boxes as the detector wrote them. The paper gives no sizes."""

    def __init__(self) -> None:
        super().__init__()
        self.lstm, self.head = (
            nn.LSTM(5 * BOXES_IN_FRAME, 64, batch_first=True, bidirectional=True),
            nn.Sequential(nn.Linear(128, 32), nn.ReLU(), nn.Linear(32, 1)),
        )

    def forward(self, frames: torch.Tensor) -> torch.Tensor:
        return self.head(torch.cat(list(self.lstm(frames)[1][0]), 1))


def _as_written(split: Split) -> list[Floats]:
    """A row has no separators, so it is cut into ten equal frames."""
    padded = [
        [np.pad(part, ((0, BOXES_IN_FRAME - len(part)), (0, 0))).ravel() for part in np.array_split(row, FRAMES)]
        for row in split.rows
    ]
    return [np.array(padded)]


def _objects(row: Floats) -> Floats:
    """The largest balls and people in a row, from the foot of the largest goal and in its heights."""
    goals = row[row[:, 0] == GOAL]
    _, u, v, wide, tall = (
        np.median(goals[goals[:, 3] >= 0.8 * goals[:, 3].max()], 0) if len(goals) else (0, 0.5, 0.42, 0.12, 0.1)
    )
    found = np.zeros((sum(KEPT.values()), 14))
    for kind, first in zip(KEPT, np.cumsum([0, *KEPT.values()]), strict=False):
        left = row[row[:, 0] == kind, 1:] * (16 / 9, 1, 16 / 9, 1)
        for place in range(first, first + KEPT[kind]):
            if len(left):
                same = (
                    np.linalg.norm(left[:, :2] - left[left[:, 3].argmax(), :2], axis=1)
                    < (3 if kind == BALL else 0.5) * left[:, 3].max()
                )
                (x, y, width, height), moved = (
                    left[same].mean(0),
                    (left[same][-1] - left[same][0])[:2] / left[same][0, 3],
                )
                offsets = np.arcsinh(
                    [
                        (x - u * 16 / 9) / tall,
                        3 * (y + height / 2 - v - tall / 2) / tall,
                        *(4 * moved),
                        4 * np.hypot(*moved),
                    ]
                )
                found[place] = (
                    1,
                    *offsets,
                    np.log(height / tall),
                    width / height,
                    same.sum() / FRAMES,
                    wide / tall,
                    bool(len(goals)),
                    *(kind == other for other in KEPT),
                )
                left = left[~same]
    return found


def _relative(split: Split, around: int) -> list[Floats]:
    """Each row with that many of its own video's on either side."""
    objects, steps = np.array([_objects(row) for row in split.rows]), np.arange(-around, around + 1)
    places = np.arange(len(objects))[:, None] + steps
    there = (places >= 0) & (places < len(objects))
    there &= split.videos[places % len(objects)] == split.videos[:, None]
    own = np.dstack([there, *np.broadcast_arrays(steps / ROWS_AROUND, steps == 0, there)[:2]])
    return [own, objects[places % len(objects)] * there[..., None, None]]


def _scored(
    make: Callable[[], nn.Module], inputs: list[list[Floats]], splits: list[Split], steps: int, ours: bool
) -> str:
    """Ours takes its threshold from training videos that it does not learn from. The paper's is 0.5."""
    torch.manual_seed(0)
    rng, net, (train, test) = np.random.default_rng(0), make(), splits
    learnt, tested = ([torch.from_numpy(np.asarray(part, np.float32)) for part in own] for own in inputs)
    held_out = np.isin(train.videos, np.unique(train.videos)[::VALIDATION_EVERY])

    def loss_of() -> torch.Tensor:
        chosen = rng.choice(np.flatnonzero(~held_out), BATCH)
        batch = [part[chosen] for part in learnt]
        if ours:
            batch[1][..., [1, 3]] *= float(rng.choice([-1, 1]))
            batch[1][..., 1:] += 0.08 * torch.randn(BATCH, 1, *batch[1].shape[2:])[..., 1:]
        truth = torch.from_numpy(train.penalty[chosen]).float()
        return functional.binary_cross_entropy_with_logits(net(*batch)[:, 0], truth, pos_weight=torch.tensor(2.0))

    def rates(parts: list[torch.Tensor], truth: np.typing.NDArray[np.bool_], thresholds: Floats) -> Floats:
        with torch.no_grad():
            said = net(*parts)[:, 0].sigmoid().numpy() > thresholds[:, None]
        return np.array([(said == truth).mean(1), said[:, ~truth].mean(1), (~said[:, truth]).mean(1)])

    loop.fit(net, loss_of, steps, 3e-3 if ours else 1e-3)
    thresholds = np.linspace(0.1, 0.9, 17) if ours else np.array([0.5])
    validated = rates([part[held_out] for part in learnt], train.penalty[held_out], thresholds)
    best = int(validated[1:].max(0).argmin())
    accuracy, false_positives, false_negatives = rates(tested, test.penalty, thresholds)[:, best]
    return (
        f"accuracy {accuracy:.1%}, false positives {false_positives:.1%}, false negatives {false_negatives:.1%} "
        f"(validation accuracy {validated[0, best]:.1%})"
    )


def run(quick: bool) -> dict[str, object]:
    splits, share = [_read("train"), _read("test")], 10 if quick else 1
    figures: dict[str, object] = {
        "a baseline that never says penalty": f"accuracy {1 - splits[1].penalty.mean():.1%}",
        "the paper's model": _scored(
            PapersNet, [_as_written(split) for split in splits], splits, 9000 // share, ours=False
        ),
    }
    for name, around in (("ours, on one row", 0), (f"ours, with {ROWS_AROUND} rows on either side", ROWS_AROUND)):
        figures[name] = _scored(
            lambda: BoxNet(3, 14, 1), [_relative(split, around) for split in splits], splits, 1500 // share, ours=True
        )
    return figures
