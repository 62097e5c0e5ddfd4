"""Opens a tracking feed of any kind as a run of windows."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from touchline.services.ingest.feed_providers import ProviderFeed
from touchline.shared.feeds import tracks_csv
from touchline.shared.feeds.windows import windows_of
from touchline.v1.archive_pb2 import Window
from touchline.v1.setup_pb2 import MatchSetup


def open_feed(setup: MatchSetup, paths: Sequence[Path]) -> Iterator[Window]:
    """A provider's own pitch size replaces the one in `setup`, since its coordinates are measured on it."""
    names = list(setup.feed.files)
    if setup.feed.provider == "csv":
        return windows_of(tracks_csv.read_frames(paths[0], names[0]), setup.pitch, names[0])
    feed = ProviderFeed(setup.feed.provider, names, paths, setup.pitch)
    if feed.pitch != setup.pitch:
        setup.pitch.CopyFrom(feed.pitch)
        setup.notes[:] = [f"The pitch is {feed.pitch.length_m:g} x {feed.pitch.width_m:g} m, as the provider gives it."]
    return windows_of(feed.frames(), setup.pitch, names[-1])
