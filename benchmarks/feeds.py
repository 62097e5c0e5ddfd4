"""Runs the real tracking data through the product, for the benchmarks that use it."""

import csv
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from benchmarks import data
from touchline.cli.driver import analyse_feed
from touchline.cli.match_file import load_setup
from touchline.shared.archive.analysis import Analysis
from touchline.shared.feeds.frames import FeedFrame
from touchline.shared.feeds.tracks_csv import read_frames
from touchline.shared.feeds.windows import windows_of


def labels(name: str) -> list[dict[str, str]]:
    return list(csv.DictReader((data.folder("tracking") / name).read_text(encoding="utf-8").splitlines()))


def frames_of(name: str) -> Iterator[FeedFrame]:
    return read_frames(data.folder("tracking") / name, name)


@contextmanager
def analysed(frames: Iterable[FeedFrame]) -> Iterator[Analysis]:
    setup = load_setup(None, [])
    with tempfile.TemporaryDirectory() as folder:
        yield analyse_feed(setup, windows_of(frames, setup.pitch, "the feed"), Path(folder))
