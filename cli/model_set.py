"""Loads the models that a run's settings name, and calls the branches with them."""

from argparse import Namespace
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from touchline.services.action import sequence
from touchline.services.action import stage as action
from touchline.services.detection import picture as detection_picture
from touchline.services.detection import stage as detection
from touchline.services.gaze import picture as gaze_picture
from touchline.services.gaze import stage as gaze
from touchline.services.gaze.reading import Reader
from touchline.services.orientation import picture as orientation_picture
from touchline.services.orientation import stage as orientation
from touchline.services.pose import picture as pose_picture
from touchline.services.pose import stage as pose
from touchline.shared.platform.settings import MODEL_SETTINGS, default_models
from touchline.v1 import pictures_pb2 as messages
from touchline.v1.pipeline_pb2 import Scene
from touchline.v1.setup_pb2 import MatchSetup

Branch = Callable[[MatchSetup, Scene], Scene]


@dataclass(frozen=True)
class Models:
    """Each is loaded when first used. The fields are the settings of the same names."""

    weights: Path | None = None
    device: str = "cpu"
    models: Path = field(default_factory=default_models)
    pose_weights: Path | None = None
    outline_weights: Path | None = None
    orientation_weights: Path | None = None
    action_weights: Path | None = None

    @staticmethod
    def named_by(arguments: Namespace) -> "Models":
        return Models(**{name: value for name, value in vars(arguments).items() if name in MODEL_SETTINGS})

    @staticmethod
    def of(given: Mapping[str, Any]) -> "Models":
        """A path may be given as text."""
        return Models(**{name: Path(value) if value and name != "device" else value for name, value in given.items()})  # type: ignore[arg-type]

    @cached_property
    def detection(self) -> detection.Models:
        return detection.load_models(self.weights, self.device)

    @cached_property
    def pose(self) -> pose.Models:
        return pose.load_models(self.models, self.pose_weights, self.outline_weights)

    @cached_property
    def orientation(self) -> orientation.Model:
        return orientation.Model(self.orientation_weights)

    @cached_property
    def gaze(self) -> Reader:
        return Reader(self.models)

    @cached_property
    def action(self) -> action.Models:
        return action.load_models(self.action_weights)

    def branch(self, name: str) -> Branch:
        branches: dict[str, Branch] = {
            "orientation": lambda setup, scene: orientation.process(self.orientation, setup, scene),
            "gaze": lambda setup, scene: gaze.process(self.gaze, scene),
            "action": lambda setup, scene: action.process(self.action, setup, scene),
        }
        return branches[name]

    def check(self, *services: str) -> None:
        """Loads theirs now, so that a wrong setting is refused before any work is done."""
        for service in services:
            getattr(self, service)


@dataclass(frozen=True)
class OwnAnswers:
    """From the models in this process, as their services would answer."""

    models: Models

    def detect(self, request: messages.DetectRequest) -> messages.DetectResponse:
        return detection_picture.answer(self.models.detection, request)

    def pose(self, request: messages.EstimatePoseRequest) -> messages.EstimatePoseResponse:
        return pose_picture.answer(self.models.pose, request)

    def orientation(self, request: messages.EstimateFacingRequest) -> messages.EstimateFacingResponse:
        return orientation_picture.answer(self.models.orientation, request)

    def gaze(self, request: messages.EstimateGazeRequest) -> messages.EstimateGazeResponse:
        return gaze_picture.answer(self.models.gaze, request)

    def action(self, request: messages.ClassifyActionRequest) -> messages.ClassifyActionResponse:
        return sequence.answer(self.models.action, request)
