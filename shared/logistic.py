"""A fitted logistic model, whose features have names."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from touchline.shared.limits import FORMAT_VERSION


@dataclass(frozen=True)
class Logistic:
    weights: Mapping[str, float]

    @staticmethod
    @cache
    def read(path: Path) -> "Logistic":
        return Logistic(json.loads(path.read_bytes())["weights"])

    def write(self, path: Path) -> None:
        content = {"format_version": FORMAT_VERSION, "weights": self.weights}
        path.parent.mkdir(exist_ok=True)
        path.write_text(json.dumps(content, indent=2) + "\n", encoding="utf-8")

    def log_odds(self, features: Mapping[str, float]) -> float:
        return sum(self.weights[name] * value for name, value in features.items())
