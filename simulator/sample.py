"""Renders the sample clip and its truth: `python -m simulator.sample samples`."""

import json
import sys
from dataclasses import asdict
from pathlib import Path

import numpy as np

from simulator import film, play
from simulator.view import View

MARGINS_M = [-1.3, 1.5]


def sample_play() -> play.Play:
    return play.script(np.random.default_rng(3), MARGINS_M)


def write_sample(folder: Path) -> None:
    rng, attack = np.random.default_rng(0), sample_play()
    view = View((attack.direction * 22.0, -58.0, 21.0), (attack.direction * 25.0, -10.0, 0.0), 1650, k1=-0.08)
    shoot = film.Shoot(view, 25, film.WARDROBES[0], noise=1.0)
    film.film(folder / "rendered.mp4", attack, shoot, rng, caption="RENDERED, not real footage")
    film.write_landmarks(folder / "rendered-landmarks.csv", view, rng)
    truth = {"version": 1, "rendered": True, "passes": [asdict(move) for move in attack.passes]}
    (folder / "rendered-truth.json").write_text(json.dumps(truth, indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    write_sample(Path(sys.argv[1]))
