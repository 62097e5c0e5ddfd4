"""An action model: a net, and the labels that go with it."""

from pathlib import Path
from typing import Literal

import numpy as np
from pydantic import BaseModel, Field, ValidationError
from scipy.special import softmax

from touchline.errors import InputError
from touchline.services.action.features import features
from touchline.shared.arrays import Floats
from touchline.shared.vision.nets import Net

WEIGHTS = Path(__file__).with_name("weights")
FEWEST_FRAMES = 4


class LabelSet(BaseModel):
    """labels.json. The net has one output for each label, and a last one for none of them."""

    version: Literal[1] = 1
    labels: list[str] = Field(min_length=1)
    window_s: float = Field(gt=0.2, le=10)
    """How much of a video makes one sequence."""
    threshold: float = Field(default=0.6, ge=0, le=1)


def sports() -> list[str]:
    return sorted(path.parent.name for path in WEIGHTS.glob("*/labels.json"))


class Classifier:
    def __init__(self, folder: Path) -> None:
        try:
            self.set = LabelSet.model_validate_json((folder / "labels.json").read_bytes())
        except (OSError, ValidationError) as error:
            raise InputError(
                f"{folder} holds no labels.json that this Touchline can read. `touchline train actions` writes one."
            ) from error
        self._net = Net(folder / "actions.xml")

    def probabilities(self, joints: Floats, times_s: Floats) -> Floats:
        return np.asarray(softmax(self._net(features(joints, times_s)[None])[0][0].astype(float)))

    def answer(self, probabilities: Floats) -> tuple[str, float]:
        """The label is empty for none of these, which is also the answer when no label is likely enough."""
        best = int(probabilities[:-1].argmax())
        if probabilities[best] >= self.set.threshold:
            return self.set.labels[best], float(probabilities[best])
        return "", 1 - float(probabilities[best])
