"""Turns a checkpoint into the shipped files: `python -m training.detector.export DATA runs/detector FOLDER`."""

import argparse
import copy
import re
from pathlib import Path

import nncf
import numpy as np
import openvino
import torch
from openvino import opset13 as ops

from touchline.services.detection.detector import CELLS_MARK
from training.detector.crops import Crops
from training.detector.train import new_model

CALIBRATION_CROPS = 300


def without_decoding(graph: openvino.Model) -> openvino.Model:
    """Ends the net at its last convolutions. Nearly every cell is empty, so boxes are better decoded afterwards."""
    ends = [op for op in graph.get_ordered_ops() if re.search(r"\.cv[23]\.\d\.2/.*/Add$", op.get_friendly_name())]
    ends.sort(key=lambda op: op.get_friendly_name())
    cut = openvino.Model([ops.transpose(op, np.array([0, 2, 3, 1])) for op in ends], graph.get_parameters())
    cut.set_rt_info(graph.get_rt_info(["framework", "names"]).astype(str), ["framework", "names"])
    cut.set_rt_info("1", CELLS_MARK)
    return cut


def export(data: Path, run: Path, folder: Path) -> None:
    model = new_model()
    model.load_state_dict(torch.load(run / "checkpoint.pt", map_location="cpu")["average"])
    model.eval().yaml.pop("yaml_file", None)
    folder.mkdir(parents=True, exist_ok=True)
    torch.save({"model": copy.deepcopy(model).half(), "train_args": {"task": "detect"}}, folder / "detector.pt")

    head = model.fuse(verbose=False).model[-1]
    head.export, head.dynamic, head.format = True, True, "openvino"
    graph = openvino.convert_model(model, example_input=torch.zeros(1, 3, 160, 160), input=[1, 3, -1, -1])
    crops = Crops(data, np.random.default_rng(1), grounds=2, figures=200)
    pictures = [crops.draw(160).picture for _ in range(CALIBRATION_CROPS)]
    inputs = [(picture[None, ..., ::-1].transpose(0, 3, 1, 2) / 255).astype(np.float32) for picture in pictures]
    # Only the convolutions become 8-bit. The arithmetic that turns their outputs into pixels must stay exact.
    decoding = nncf.IgnoredScope(patterns=[rf".*model\.{len(model.model) - 1}(\.dfl.*)?/.*"])
    quantised = nncf.quantize(
        graph,
        nncf.Dataset(inputs),
        preset=nncf.QuantizationPreset.MIXED,
        ignored_scope=decoding,
        # Without this, processors that lack VNNI overflow in 8-bit sums.
        advanced_parameters=nncf.AdvancedQuantizationParameters(overflow_fix=nncf.OverflowFix.ENABLE),
    )
    quantised.set_rt_info(repr(model.names), ["framework", "names"])
    openvino.save_model(without_decoding(quantised), folder / "detector.xml", compress_to_fp16=False)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("data", "run", "folder"):
        parser.add_argument(name, type=Path)
    arguments = parser.parse_args()
    export(arguments.data, arguments.run, arguments.folder)
