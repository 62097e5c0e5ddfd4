"""The detector's interface, and its two engines. A model's own types stop here."""

import ast
import math
import re
import threading
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from touchline.errors import InputError
from touchline.shared.arrays import Floats, Picture
from touchline.shared.geometry import boxes
from touchline.shared.platform.threads import for_one_stage
from touchline.shared.vision.nets import Compiled, engine, with_outputs
from touchline.shared.vision.offline import quiet_ultralytics

WEIGHTS = Path(__file__).with_name("weights")
STRIDE_PX = 32
GREY = 114
CELLS_MARK = ["touchline", "cells_version"]
CROP_PIXELS = 192 * 192
WHOLE_PIXELS = 700_000
LOWEST_SCORE = 0.04
MOST_CANDIDATES = 1500
COARSE_FROM_PX = 36.0
"""Measured on broadcast frames: from this height on, people score the same without our net's finest level."""
SAME_PERSON_OVERLAP = 0.55
SAME_BALL_OVERLAP = 0.1
_PEOPLE = {"person", "people", "player", "players", "goalkeeper", "keeper", "goalie", "referee", "official"}
_BALLS = {"ball", "football"}


@dataclass(frozen=True)
class Found:
    """Rows of left, top, right, bottom and score, best first."""

    people: Floats
    balls: Floats


class Detector(ABC):
    _people: list[int]
    _balls: list[int]

    @abstractmethod
    def _candidates(self, pictures: Sequence[Picture], coarse: bool = False) -> list[Floats]:
        """For each picture, rows of a box, a score and a class id."""

    def detect(self, picture: Picture, coarse: bool = False) -> Found:
        """A coarse look may miss the ball and anyone under `COARSE_FROM_PX`, and saves a third of the time."""
        (rows,) = self._candidates([picture], coarse)
        return Found(_merged(rows, self._people, SAME_PERSON_OVERLAP), _merged(rows, self._balls, SAME_BALL_OVERLAP))

    def balls(self, crops: Sequence[Picture]) -> list[Floats]:
        """The balls alone, in each of several small pictures."""
        return [_merged(rows, self._balls, SAME_BALL_OVERLAP) for rows in self._candidates(crops)]


def load_detector(weights: Path | None = None, device: str = "cpu") -> Detector:
    """Our own weights unless others are named. CUDA and MPS need PyTorch; all else runs on OpenVINO."""
    needs_torch = device.lower().startswith(("cuda", "mps"))
    path = weights or WEIGHTS / ("detector.pt" if needs_torch else "detector.xml")
    if not path.is_file():
        raise InputError(f"The weights file {path} does not exist.")
    if path.suffix.lower() == ".pt":
        return _TorchDetector(path, device.lower())
    if needs_torch:
        raise InputError(f"--device {device} needs weights in a .pt file, not {path.name}.")
    return _OpenVinoDetector(path, device.upper())


def _class_ids(path: Path, names: dict[int, str]) -> tuple[list[int], list[int]]:
    last_words = {index: re.split(r"[\W_]+", name.lower())[-1] for index, name in names.items()}
    people = [index for index, word in last_words.items() if word in _PEOPLE]
    if not people:
        raise InputError(f"{path} has no class for people. One must be called person, player, goalkeeper or referee.")
    return people, [index for index, word in last_words.items() if word in _BALLS]


def merge_overlapping(found: Floats, same_overlap: float) -> Floats:
    """Keeps the best of each cluster of boxes, moved to the mean of those that nearly agree with it."""
    if len(found) < 2:
        return found.copy()
    found = found[np.argsort(-boxes.scores(found), kind="stable")[:MOST_CANDIDATES]]
    overlaps, free, kept, members = boxes.overlaps(found, found), np.ones(len(found), bool), [], []
    np.fill_diagonal(overlaps, 1)
    while free[best := int(free.argmax())]:
        kept.append(best)
        members.append(free & (overlaps[best] > 0.7))
        free &= overlaps[best] <= same_overlap
    weights = np.array(members) * boxes.scores(found)
    return np.column_stack([weights @ boxes.edges(found) / weights.sum(1, keepdims=True), boxes.scores(found)[kept]])


def _merged(rows: Floats, classes: list[int], same_overlap: float) -> Floats:
    """`rows` end in a class id."""
    return merge_overlapping(rows[(rows[:, 5:] == classes).any(1), :5], same_overlap)


def _whole_strides(picture: Picture) -> tuple[int, int]:
    return -(-picture.shape[0] // STRIDE_PX) * STRIDE_PX, -(-picture.shape[1] // STRIDE_PX) * STRIDE_PX


def _padded(picture: Picture, height: int, width: int) -> Picture:
    below, beside = height - picture.shape[0], width - picture.shape[1]
    return np.asarray(
        cv2.copyMakeBorder(picture, 0, below, 0, beside, cv2.BORDER_CONSTANT, value=(GREY,) * 3), np.uint8
    )


def _from_export(output: Floats, classes: int) -> Floats:
    if output.shape[1] == 6:
        return np.asarray(output[boxes.scores(output) >= LOWEST_SCORE], float)
    kinds, anchors = np.nonzero(output[4 : 4 + classes] >= LOWEST_SCORE)
    centres, halves = output[:2, anchors].T, output[2:4, anchors].T / 2
    return np.column_stack([centres - halves, centres + halves, output[4 + kinds, anchors], kinds])


def _from_cells(outputs: list[Floats], height: int) -> Floats:
    """For each stride, logits over the distance to each side of a cell's box; then, for each, the classes' logits."""
    levels, sides, cells = len(outputs) // 2, [], []
    for distances, classes in zip(outputs[:levels], outputs[levels:], strict=True):
        hits = np.flatnonzero(classes.ravel() >= math.log(LOWEST_SCORE / (1 - LOWEST_SCORE)))
        _, down, across, kinds = np.unravel_index(hits, classes.shape)
        sides.append(distances[0, down, across])
        cells.append([across, down, np.full(len(hits), height / classes.shape[1]), classes.ravel()[hits], kinds])
    across, down, strides_px, logits, kinds = np.concatenate(cells, 1)
    steps = np.arange(outputs[0].shape[-1] // 4)
    weights = np.exp(np.concatenate(sides).reshape(-1, 4, len(steps)), dtype=float)
    corners = np.column_stack([across, down] * 2) + 0.5 + weights @ steps / weights.sum(2) * (-1, -1, 1, 1)
    return np.column_stack([corners * strides_px[:, None], 1 / (1 + np.exp(-logits)), kinds])


class _OpenVinoDetector(Detector):
    """Runs our own net, or an Ultralytics export: ONNX or OpenVINO's format, of fixed or free size."""

    def __init__(self, path: Path, device: str) -> None:
        self._device = device
        if device != "CPU" and device.split(".")[0] not in {name.split(".")[0] for name in engine().available_devices}:
            known = ", ".join(engine().available_devices).lower()
            raise InputError(f"There is no device {device.lower()} here. Choose from {known}, or cuda with PyTorch.")
        try:
            self._model = engine().read_model(path)
            names = ast.literal_eval(self._model.get_rt_info(["framework", "names"]).astype(str))
        except (RuntimeError, ValueError, SyntaxError) as error:
            raise InputError(f"{path} is not an Ultralytics detector in .pt or .onnx form.") from error
        self._people, self._balls = _class_ids(path, names)
        self._check_is_yolo(path)
        self._classes, self._gives_cells = len(names), self._model.has_rt_info(CELLS_MARK)
        shape = self._model.input().partial_shape
        self._fixed = (shape[2].get_length(), shape[3].get_length()) if shape[2].is_static else None
        self._compiled: dict[tuple[int, int, bool], Compiled] = {}

    def _check_is_yolo(self, path: Path) -> None:
        """RT-DETR's boxes have YOLO's shape, but are fractions of the picture. Other tasks' have further columns."""

        def about(name: str) -> str:
            key = ["framework", name]
            return str(self._model.get_rt_info(key).astype(str)) if self._model.has_rt_info(key) else ""

        operations = {operation.get_type_name() for operation in self._model.get_ops()}
        if "GridSample" in operations or re.search(r"rt-?detr", about("description"), re.IGNORECASE):
            raise InputError(
                f"{path} is an RT-DETR model, which is read only as a .pt file. Give that, or a YOLO detector."
            )
        if about("task") not in ("", "detect"):
            raise InputError(f"{path} is a {about('task')} model, and a detector is needed.")

    def _for_size(self, height: int, width: int, coarse: bool) -> Compiled:
        """A net of fixed size is a quarter quicker, and costs 20 MB. The many middling sizes share a free one."""
        from openvino import Layout, Type, preprocess

        is_crop = height * width <= CROP_PIXELS
        size = (height, width) if self._fixed or is_crop or height * width > WHOLE_PIXELS else (-1, -1)
        if (key := (*size, coarse)) not in self._compiled:
            model = self._model.clone()
            if coarse:
                levels = len(model.outputs) // 2
                model = with_outputs(model, [index for index in range(2 * levels) if index % levels])
            model.reshape([1, 3, *size])
            steps = preprocess.PrePostProcessor(model)
            steps.input().tensor().set_element_type(Type.u8).set_layout(Layout("NHWC"))
            steps.input().model().set_layout(Layout("NCHW"))
            steps.input().preprocess().convert_element_type(Type.f32).scale(255.0)
            self._compiled[key] = Compiled(steps.build(), self._device, 1 if is_crop else for_one_stage())
        return self._compiled[key]

    def _candidates(self, pictures: Sequence[Picture], coarse: bool = False) -> list[Floats]:
        return [self._in_one(picture, coarse and self._gives_cells) for picture in pictures]

    def _in_one(self, picture: Picture, coarse: bool) -> Floats:
        height, width = self._fixed or _whole_strides(picture)
        scale = min(1.0, height / picture.shape[0], width / picture.shape[1])
        small = cv2.resize(picture, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA) if scale < 1 else picture
        padded = _padded(np.asarray(small, np.uint8), height, width)
        with self._for_size(height, width, coarse).outputs(cv2.cvtColor(padded, cv2.COLOR_BGR2RGB)[None]) as outputs:
            rows = _from_cells(outputs, height) if self._gives_cells else _from_export(outputs[0][0], self._classes)
        rows[:, :4] /= scale
        return rows


class _TorchDetector(Detector):
    def __init__(self, path: Path, device: str) -> None:
        quiet_ultralytics()
        try:
            import torch
            from ultralytics import YOLO
        except ImportError as error:
            raise InputError('.pt weights and CUDA need PyTorch: install Touchline with its "torch" extra.') from error
        if device.startswith("cuda") and not torch.cuda.is_available():
            raise InputError("PyTorch finds no CUDA device here. Leave --device out to use the CPU.")
        try:
            self._model, self._device, self._turn = YOLO(path.resolve()), device, threading.Lock()
            self._people, self._balls = _class_ids(path, self._model.names)
            self.detect(np.zeros((STRIDE_PX, STRIDE_PX, 3), np.uint8))
        except InputError:
            raise
        except Exception as error:
            reason = str(error).strip().partition("\n")[0]
            raise InputError(f"{path} cannot be run as an Ultralytics detector on {device}: {reason}") from error

    def _candidates(self, pictures: Sequence[Picture], coarse: bool = False) -> list[Floats]:
        """All go through the net as one batch."""
        if not pictures:
            return []
        height, width = np.max([_whole_strides(picture) for picture in pictures], axis=0).tolist()
        batch = [_padded(picture, height, width) for picture in pictures]
        with self._turn:
            results = self._model.predict(
                batch, imgsz=(height, width), conf=LOWEST_SCORE, device=self._device, verbose=False
            )
        return [result.boxes.data.cpu().numpy().astype(float) for result in results]
