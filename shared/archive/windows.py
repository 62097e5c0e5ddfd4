"""A match's archive: its set-up, and one file for each window of tracks."""

from collections.abc import Iterator
from pathlib import Path

from touchline.shared.errors import InputError
from touchline.shared.limits import FORMAT_VERSION
from touchline.shared.platform.storage import Folder, Place
from touchline.v1.archive_pb2 import Window
from touchline.v1.setup_pb2 import MatchSetup

# An incident reads the same few seconds many times. A window never changes once it is written.
KEPT_WINDOWS = 8


class Archive:
    def __init__(self, place: Place | Path) -> None:
        self.place = Folder(place) if isinstance(place, Path) else place
        self._kept: dict[int, bytes] = {}

    def begin(self, setup: MatchSetup) -> None:
        (self.place / "setup.pb").write([setup.SerializeToString()])

    def setup(self) -> MatchSetup:
        if (content := (self.place / "setup.pb").read()) is None:
            raise FileNotFoundError(f"{self.place.url} has no setup.pb")
        setup = MatchSetup.FromString(content)
        self._check(setup.format_version)
        return setup

    def put(self, window: Window) -> None:
        content = window.SerializeToString()
        (self.place / f"window{window.index}.pb").write([content])
        self._keep(window.index, content)

    def window(self, index: int) -> Window | None:
        if (content := self._kept.get(index) or (self.place / f"window{index}.pb").read()) is None:
            return None
        self._keep(index, content)
        window = Window.FromString(content)
        self._check(window.format_version)
        return window

    def windows(self) -> Iterator[Window]:
        names = (name for name in self.place.names() if name.startswith("window"))
        for index in sorted(int(name.removeprefix("window").removesuffix(".pb")) for name in names):
            if window := self.window(index):
                yield window

    def _keep(self, index: int, content: bytes) -> None:
        self._kept = dict([*self._kept.items(), (index, content)][-KEPT_WINDOWS:])

    def _check(self, version: int) -> None:
        if version > FORMAT_VERSION:
            raise InputError(
                f"{self.place.url} was written by a newer Touchline (format {version}). Upgrade to open it."
            )
