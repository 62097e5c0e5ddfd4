"""Exports a net with 8-bit weights and activations."""

from pathlib import Path

import nncf
import openvino
import torch
from torch import nn


def save_quantised(net: nn.Module, samples: list[torch.Tensor], shape: list[int], path: Path) -> None:
    """`samples` set the ranges. A size of -1 in `shape` stays free."""
    quantised = nncf.quantize(
        openvino.convert_model(net.eval(), example_input=samples[0], input=shape),
        nncf.Dataset([sample.numpy() for sample in samples]),
        preset=nncf.QuantizationPreset.MIXED,
        # Without this, processors that lack VNNI overflow in 8-bit sums.
        advanced_parameters=nncf.AdvancedQuantizationParameters(overflow_fix=nncf.OverflowFix.ENABLE),
    )
    path.parent.mkdir(parents=True, exist_ok=True)
    openvino.save_model(quantised, path, compress_to_fp16=False)
