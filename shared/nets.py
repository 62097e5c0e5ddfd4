"""Runs a small net on the processor, through OpenVINO."""

import threading
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from touchline.shared.arrays import Floats
from touchline.shared.errors import InputError
from touchline.shared.offline import quiet_openvino


class Net:
    """Compiled when first used. `outputs` leaves out the others, with all that only they need."""

    def __init__(self, path: Path, outputs: Sequence[int] = ()) -> None:
        if not path.is_file():
            raise InputError(f"The model file {path} does not exist.")
        self._path, self._outputs, self._turn = path, outputs, threading.Lock()

    @cached_property
    def _request(self) -> Any:
        quiet_openvino()
        import openvino

        core = openvino.Core()
        try:
            model = core.read_model(self._path)
        except RuntimeError as error:
            raise InputError(f"{self._path} is damaged, or is not a model that OpenVINO can read.") from error
        if self._outputs:
            model = openvino.Model([model.outputs[index] for index in self._outputs], model.get_parameters())
        # Half-width floats would make results differ by processor.
        settings = {"INFERENCE_PRECISION_HINT": "f32", "ENABLE_CPU_PINNING": "NO"}
        return core.compile_model(model, "CPU", settings).create_infer_request()

    def __call__(self, *inputs: np.typing.NDArray[Any]) -> list[Floats]:
        with self._turn:
            return list(self._request.infer([np.asarray(batch, np.float32) for batch in inputs]).to_tuple())
