"""Turns a checkpoint into the shipped files: `python -m training.detector.export DATA runs/detector FOLDER`."""

import argparse
import copy
from pathlib import Path

import nncf
import numpy as np
import openvino
import torch

from training.detector.crops import Crops
from training.detector.train import new_model

CALIBRATION_CROPS = 300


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
    openvino.save_model(quantised, folder / "detector.xml", compress_to_fp16=False)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("data", "run", "folder"):
        parser.add_argument(name, type=Path)
    arguments = parser.parse_args()
    export(arguments.data, arguments.run, arguments.folder)
