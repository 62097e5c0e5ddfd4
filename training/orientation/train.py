"""`python -m training.orientation.train DATA runs/orientation FOLDER`. It resumes from its checkpoint."""

import pickle
from pathlib import Path

import numpy as np
import torch

from touchline.cli.training import orientation
from touchline.shared.vision import thumbnails
from training import command, mocap
from training.detector import stills
from training.orientation import examples
from training.pose import people
from training.quantise import save_quantised

RENDERED_IN_BATCH = 24
REAL_IN_BATCH = 40
FIGURES = 12000
# The pose model's labels are rougher than the renderer's.
RENDERED_ERROR_DEG = 9.0
REAL_ERROR_DEG = 13.0


def train(data: Path, run: Path, steps: int, bfloat16: bool, folder: Path) -> None:
    rng, frames, kept = np.random.default_rng(0), stills.load(data, "players", held_out=False), run / "examples.pickle"
    if not kept.exists():
        run.mkdir(parents=True, exist_ok=True)
        poses = mocap.poses(data)
        real = examples.labelled(frames + stills.load(data, "outlines", held_out=False), people.labelled(data))
        kept.write_bytes(pickle.dumps((real, [examples.rendered(rng, poses) for _ in range(FIGURES)])))
    real, figures = pickle.loads(kept.read_bytes())
    print(f"{len(real)} real crops and {len(figures)} rendered ones", flush=True)

    def draw() -> orientation.Batch:
        pictures, angles_deg = [], []
        for index in rng.integers(len(figures), size=RENDERED_IN_BATCH):
            other = figures[rng.integers(len(figures))][0] if rng.random() < 0.12 else None
            pictures.append(examples.thumbnail(rng, *examples.on_ground(rng, frames, figures[index][0], other)))
            angles_deg.append(figures[index][1])
        for index in rng.integers(len(real), size=REAL_IN_BATCH):
            pictures.append(examples.thumbnail(rng, real[index].picture, real[index].box))
            angles_deg.append(real[index].facing_deg)
        errors_deg = np.repeat([RENDERED_ERROR_DEG, REAL_ERROR_DEG], [RENDERED_IN_BATCH, REAL_IN_BATCH])
        return *orientation.mirrored_at_random(rng, np.array(pictures), np.array(angles_deg)), errors_deg

    torch.manual_seed(0)
    net = orientation.OrientationNet()
    orientation.train(net, draw, steps, 3e-3, bfloat16, run / "checkpoint.pt")
    orientation.save(net, folder)
    samples = [torch.from_numpy(draw()[0]).float() for _ in range(10)]
    save_quantised(net, samples, [-1, thumbnails.HEIGHT, thumbnails.WIDTH, 3], folder / "orientation.xml")


if __name__ == "__main__":
    arguments = command.parsed(__doc__, steps=8000)
    train(arguments.data, arguments.run, arguments.steps, not arguments.float32, arguments.folder)
