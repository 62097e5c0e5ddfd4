"""Trains the detector: `python -m training.detector.train DATA runs/detector`. It resumes from its checkpoint."""

import argparse
import os
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import cv2
import numpy as np
import torch
from ultralytics.nn.tasks import DetectionModel
from ultralytics.utils.loss import v8DetectionLoss
from ultralytics.utils.tal import TaskAlignedAssigner
from ultralytics.utils.torch_utils import ModelEMA

from simulator.view import Floats
from training.detector.crops import Crop, Crops
from training.detector.stills import BALL, PERSON, Still

PEAK_LEARNING_RATE = 3e-3
WARM_UP_STEPS = 200
CHECKPOINT_STEPS = 250
MINING_STEPS = 5000
DIVES_FROM_STEP = 13500
DIVING_SHARE = 0.3
"""Of the athletes, once upright people have been learnt."""


def new_model() -> DetectionModel:
    model = DetectionModel(str(Path(__file__).with_name("yolo.yaml")), verbose=False)
    model.names = {0: "person", 1: "ball"}
    return model


class _SizedAssigner(TaskAlignedAssigner):  # type: ignore[misc]
    """Gives each object only to the outputs whose stride suits it.

    Left alone, the fine outputs claim tall people whom they cannot span, and the coarse ones never learn.
    """

    def select_candidates_in_gts(self, centres: Any, truth: Any, present: Any, eps: float = 1e-9) -> Any:
        inside = super().select_candidates_in_gts(centres, truth, present, eps)
        # A cell's centre is an odd multiple of half its stride.
        doubled = (2 * centres[:, 0]).long()
        strides = doubled & -doubled
        cells = (truth[..., 2:] - truth[..., :2]).amax(-1, keepdim=True) / strides
        suited = inside & ((cells <= 11) | (strides == strides.max())) & ((cells >= 2.5) | (strides == strides.min()))
        return torch.where(suited.any(-1, keepdim=True), suited, inside)


def _false_balls(model: DetectionModel, stills: list[Still], device: str) -> list[tuple[Still, Floats]]:
    """Where the model now sees a ball that is not there: boots, lamps, heads, spots of paint."""
    mistakes = []
    for still in stills:
        small = cv2.resize(still.picture, (1280, 720), interpolation=cv2.INTER_AREA)[:704, :, ::-1].copy()
        with torch.no_grad():
            found = model(torch.from_numpy(small)[None].to(device).permute(0, 3, 1, 2) / 255)[0][0].cpu().numpy()
        taken = [(box[:2] + box[2:]) / 2 for box in still.boxes[still.classes == BALL]]
        for anchor in np.argsort(-found[4 + BALL])[:40]:
            centre = found[:2, anchor] * 1.5
            if found[4 + BALL, anchor] > 0.1 and all(np.hypot(*(centre - other)) > 20 for other in taken):
                taken.append(centre)
                mistakes.append((still, centre))
    return mistakes


def _batch(crops: list[Crop], device: str) -> dict[str, torch.Tensor]:
    size = len(crops[0].picture)
    rows = np.array([(i, kind, *box.clip(0, size)) for i, crop in enumerate(crops) for kind, box in crop.labels])
    labels = torch.tensor(rows.reshape(-1, 6), dtype=torch.float32, device=device)
    low, high = labels[:, 2:4] / size, labels[:, 4:] / size
    rgb = torch.from_numpy(np.stack([crop.picture[..., ::-1] for crop in crops])).to(device)
    return {
        "img": rgb.permute(0, 3, 1, 2) / 255,
        "batch_idx": labels[:, 0],
        "cls": labels[:, 1],
        "bboxes": torch.cat([(low + high) / 2, high - low], 1),
        "no_people_labels": torch.tensor([not crop.people_labelled for crop in crops], device=device),
    }


def _learning_rate(step: int, steps: int) -> float:
    """Flat, then falling to nothing over the last 40%, so that a run can be lengthened before then."""
    return PEAK_LEARNING_RATE * min((step + 1) / WARM_UP_STEPS, 1.0, 0.01 + (steps - step) / (0.4 * steps))


def train(data: Path, run: Path, steps: int, device: str, bfloat16: bool) -> None:
    torch.manual_seed(0)
    model = new_model().to(device, memory_format=torch.channels_last).train()
    model.args = SimpleNamespace(box=7.5, cls=1.0, dfl=1.5)
    loss_of, average = v8DetectionLoss(model), ModelEMA(model, decay=0.998, tau=500)
    loss_of.assigner = _SizedAssigner(topk=10, num_classes=2, alpha=0.5, beta=6.0, stride=model.stride.tolist())
    learnt = [p for p in model.parameters() if p.requires_grad]
    groups = [
        {"params": [p for p in learnt if (p.ndim > 1) == decays], "weight_decay": 0.05 * decays}
        for decays in (True, False)
    ]
    optimiser = torch.optim.AdamW(groups, fused=True)
    checkpoint, first = run / "checkpoint.pt", 0
    if checkpoint.exists():
        saved = torch.load(checkpoint, map_location=device)
        model.load_state_dict(saved["model"])
        average.ema.load_state_dict(saved["average"])
        optimiser.load_state_dict(saved["optimiser"])
        first = average.updates = saved["step"]
    run.mkdir(parents=True, exist_ok=True)
    crops, losses = Crops(data, np.random.default_rng(first)), []
    for step in range(first, steps):
        if step >= MINING_STEPS and (step % MINING_STEPS == 0 or step == first):
            crops.mistakes = _false_balls(average.ema, crops.sources[0], device)
        crops.athletes.diving_share = DIVING_SHARE if step >= DIVES_FROM_STEP else 0.0
        count, size = (5, 288) if step % 5 == 4 else (16, 160)
        batch = _batch([crops.draw(size) for _ in range(count)], device)
        with torch.autocast(torch.device(device).type, torch.bfloat16, enabled=bfloat16):
            raw = model(batch["img"])
        scores = raw["scores"].float().clone()
        # Where only the ball is labelled, finding a person is no mistake.
        scores[batch["no_people_labels"], PERSON] = -20.0
        loss = loss_of({"boxes": raw["boxes"].float(), "scores": scores, "feats": raw["feats"]}, batch)[0].sum() / count
        for group in optimiser.param_groups:
            group["lr"] = _learning_rate(step, steps)
        optimiser.zero_grad()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(learnt, 10.0)
        optimiser.step()
        average.update(model)
        losses.append(loss.item())
        if (step + 1) % CHECKPOINT_STEPS == 0 or step + 1 == steps:
            state = {"model": model.state_dict(), "average": average.ema.state_dict()}
            torch.save({**state, "optimiser": optimiser.state_dict(), "step": step + 1}, run / "next.pt")
            (run / "next.pt").replace(checkpoint)
            print(f"step {step + 1} of {steps}: loss {np.mean(losses[-CHECKPOINT_STEPS:]):.3f}", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("run", type=Path)
    parser.add_argument("--steps", type=int, default=27000)
    parser.add_argument("--device", default="cpu")
    parser.add_argument("--threads", type=int, default=os.cpu_count())
    parser.add_argument("--float32", action="store_true", help="for processors without bfloat16")
    arguments = parser.parse_args()
    torch.set_num_threads(arguments.threads)
    train(arguments.data, arguments.run, arguments.steps, arguments.device, not arguments.float32)
