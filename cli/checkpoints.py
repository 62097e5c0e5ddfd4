"""Keeps how far `analyse` has come, so that the same command goes on from there."""

import hashlib
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path

from google.protobuf.message import DecodeError

from touchline.cli.driver import Progress
from touchline.cli.results import Results
from touchline.files import write_whole
from touchline.services.coordinator.state import CoordinatorState
from touchline.shared.archive.analysis import Analysis
from touchline.shared.limits import FORMAT_VERSION
from touchline.shared.packing import STATE_VERSION, packed
from touchline.shared.platform.json_form import to_json
from touchline.v1.pipeline_pb2 import Checkpoint
from touchline.v1.setup_pb2 import MatchSetup


def task_of(setup: MatchSetup, files: Sequence[Path], models: object) -> str:
    inputs = [(path.resolve(), path.stat().st_size, path.stat().st_mtime_ns) for path in files]
    task = version("touchline"), STATE_VERSION, setup.SerializeToString(), inputs, models
    return hashlib.sha256(ascii(task).encode()).hexdigest()


class Checkpoints:
    def __init__(self, results: Results, task: str) -> None:
        self._results, self._listed = results, -1
        try:
            self.latest = Checkpoint.FromString(results.checkpoint.read_bytes())
        except (FileNotFoundError, DecodeError):
            self.latest = Checkpoint()
        if (self.latest.format_version, self.latest.task) != (FORMAT_VERSION, task):
            results.begin_afresh()
            self.latest = Checkpoint(format_version=FORMAT_VERSION, task=task)

    def reached(self, analysis: Analysis, progress: Progress, coordinator: CoordinatorState) -> None:
        checkpoint = Checkpoint(
            format_version=FORMAT_VERSION,
            task=self.latest.task,
            pieces=progress.pieces,
            tracking=progress.tracking,
            coordinator=packed(coordinator),
        )
        checkpoint.revisions.extend(analysis.revisions)
        write_whole(self._results.checkpoint, checkpoint.SerializeToString())
        if len(analysis.revisions) != self._listed:
            write_whole(
                self._results.staging / "decisions.jsonl",
                (f"{to_json(made)}\n".encode() for made in analysis.decisions),
            )
        self._listed = len(analysis.revisions)
