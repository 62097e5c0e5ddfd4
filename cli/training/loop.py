"""The training loop and the export that the small nets share."""

from collections.abc import Callable
from pathlib import Path

import numpy as np
import openvino
import torch
from torch import nn

REPORTS = 20


def fit(
    net: nn.Module, loss_of: Callable[[], torch.Tensor], steps: int, rate: float, checkpoint: Path | None = None
) -> None:
    """With a checkpoint it resumes, and reports its progress."""
    optimiser, first, losses = torch.optim.AdamW(net.parameters(), weight_decay=0.05, fused=True), 0, []
    if checkpoint and checkpoint.exists():
        saved = torch.load(checkpoint)
        net.load_state_dict(saved["net"])
        optimiser.load_state_dict(saved["optimiser"])
        first = saved["step"]
    net.train()
    for step in range(first, steps):
        optimiser.param_groups[0]["lr"] = rate * min(
            (step + 1) / min(100, steps / 10), 1, 0.01 + (steps - step) / (0.5 * steps)
        )
        loss = loss_of()
        optimiser.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(net.parameters(), 5.0)
        optimiser.step()
        losses.append(loss.item())
        if checkpoint and (len(losses) >= steps / REPORTS or step + 1 == steps):
            checkpoint.parent.mkdir(parents=True, exist_ok=True)
            state = {"net": net.state_dict(), "optimiser": optimiser.state_dict(), "step": step + 1}
            torch.save(state, checkpoint.with_suffix(".next"))
            checkpoint.with_suffix(".next").replace(checkpoint)
            print(f"step {step + 1} of {steps}: loss {np.mean(losses):.3f}", flush=True)
            losses = []
    net.eval()


def export(net: nn.Module, shape: list[int], path: Path) -> None:
    """A first size of -1 leaves the batch free."""
    example = torch.zeros([abs(size) for size in shape])
    path.parent.mkdir(parents=True, exist_ok=True)
    openvino.save_model(openvino.convert_model(net.eval(), example_input=example, input=shape), path)
