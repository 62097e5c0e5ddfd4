"""Runs nets through OpenVINO."""

import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import numpy as np
from filelock import FileLock

from touchline.errors import InputError
from touchline.shared.arrays import Floats
from touchline.shared.platform.settings import cache_folder
from touchline.shared.vision.offline import quiet_openvino

LONGEST_WAIT_S = 5.0
"""For another process that is using the cache. It may have been paused."""
MOST_KEPT_BYTES = 300_000_000
"""Every net at every size in the benchmarks takes under half of this."""


@cache
def engine() -> Any:
    quiet_openvino()
    import openvino

    return openvino.Core()


def with_outputs(model: Any, kept: Sequence[int]) -> Any:
    """Without the others, and without all that only they need."""
    return type(model)([model.outputs[index] for index in kept], model.get_parameters())


def _prune(folder: Path) -> None:
    """The oldest go first. Most were compiled for earlier weights, or by an earlier OpenVINO."""
    room_bytes = MOST_KEPT_BYTES
    for blob in sorted(folder.glob("*.blob"), key=lambda blob: -blob.stat().st_mtime):
        if (room_bytes := room_bytes - blob.stat().st_size) < 0:
            blob.unlink()


def _compiled(model: Any, device: str, settings: dict[str, str]) -> Any:
    """Compiling takes five times as long as loading, so the result is kept if the cache can be written to."""
    kept = cache_folder() / "compiled"
    with suppress(OSError), FileLock(kept / "lock", timeout=LONGEST_WAIT_S):
        _prune(kept)
        return engine().compile_model(model, device, settings | {"CACHE_DIR": str(kept)})
    return engine().compile_model(model, device, settings)


class Compiled:
    """Any thread may call it. A small net runs on one core: sharing it out costs more than it saves."""

    def __init__(self, model: Any, device: str = "CPU", threads: int = 1) -> None:
        # Half-width floats cannot hold a pixel coordinate, and would make results differ by processor.
        settings = {"INFERENCE_PRECISION_HINT": "f32", "PERFORMANCE_HINT": "LATENCY"}
        if device == "CPU":
            settings |= {"ENABLE_CPU_PINNING": "NO", "INFERENCE_NUM_THREADS": str(threads)}
        self._request = _compiled(model, device, settings).create_infer_request()
        self._turn = threading.Lock()

    @contextmanager
    def outputs(self, *inputs: np.typing.NDArray[Any]) -> Iterator[list[Floats]]:
        """The net's own buffers, which hold only until the block ends."""
        with self._turn:
            yield list(self._request.infer(list(inputs), share_inputs=True, share_outputs=True).to_tuple())


class Net:
    """Compiled when first used. `outputs` are the ones that are needed, if not all are."""

    def __init__(self, path: Path, outputs: Sequence[int] = ()) -> None:
        if not path.is_file():
            raise InputError(f"The model file {path} does not exist.")
        self._path, self._outputs = path, outputs

    @cached_property
    def _compiled(self) -> Compiled:
        try:
            model = engine().read_model(self._path)
        except RuntimeError as error:
            raise InputError(f"{self._path} is damaged, or is not a model that OpenVINO can read.") from error
        return Compiled(with_outputs(model, self._outputs) if self._outputs else model)

    def __call__(self, *inputs: np.typing.NDArray[Any]) -> list[Floats]:
        with self._compiled.outputs(*(np.ascontiguousarray(batch, np.float32) for batch in inputs)) as outputs:
            return [output.copy() for output in outputs]
