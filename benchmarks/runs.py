"""Analyses a video in this process, for as long as its archive is needed."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from touchline.cli.match_file import load_setup
from touchline.runtime.local import analyse_video
from touchline.runtime.models import Models
from touchline.services.ingest.segments import match_segments
from touchline.shared.analysis import Analysis


@contextmanager
def analysed(videos: list[Path], models: Models, match: Path | None = None) -> Iterator[Analysis]:
    setup = load_setup(match, videos)
    with tempfile.TemporaryDirectory() as folder:
        yield analyse_video(setup, list(match_segments(setup, videos)), models, Path(folder))
