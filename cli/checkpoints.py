"""Keeps how far `analyse` has come, so that the same command goes on from there."""

import hashlib
import time
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path

from google.protobuf.message import DecodeError

from touchline.cli.results import Results
from touchline.files import write_whole
from touchline.services.coordinator.state import CoordinatorState
from touchline.shared.archive.analysis import Analysis
from touchline.shared.limits import FORMAT_VERSION
from touchline.shared.packing import STATE_VERSION, packed
from touchline.shared.platform.json_form import to_json
from touchline.v1.pipeline_pb2 import Checkpoint
from touchline.v1.setup_pb2 import MatchSetup

EVERY_S = 2.0


def task_of(setup: MatchSetup, files: Sequence[Path], models: object) -> str:
    inputs = [(path.resolve(), path.stat().st_size, path.stat().st_mtime_ns) for path in files]
    task = version("touchline"), STATE_VERSION, setup.SerializeToString(), inputs, models
    return hashlib.sha256(ascii(task).encode()).hexdigest()


class Checkpoints:
    def __init__(self, results: Results, task: str) -> None:
        self._results, self._saved_s, self._listed = results, 0.0, -1
        try:
            self.latest = Checkpoint.FromString(results.checkpoint.read_bytes())
        except (FileNotFoundError, DecodeError):
            self.latest = Checkpoint()
        if (self.latest.format_version, self.latest.task) != (FORMAT_VERSION, task):
            results.begin_afresh()
            self.latest = Checkpoint(format_version=FORMAT_VERSION, task=task)

    def reached(self, analysis: Analysis, pieces: int, tracking: bytes, coordinator: CoordinatorState) -> None:
        if time.monotonic() - self._saved_s < EVERY_S:
            return
        progress = Checkpoint(
            format_version=FORMAT_VERSION,
            task=self.latest.task,
            pieces=pieces,
            tracking=tracking,
            coordinator=packed(coordinator),
        )
        progress.revisions.extend(analysis.revisions)
        write_whole(self._results.checkpoint, progress.SerializeToString())
        if len(analysis.revisions) != self._listed:
            write_whole(
                self._results.staging / "decisions.jsonl",
                (f"{to_json(made)}\n".encode() for made in analysis.decisions),
            )
        self._saved_s, self._listed = time.monotonic(), len(analysis.revisions)
