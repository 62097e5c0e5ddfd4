"""A match's archive on disk: its set-up, and one file for each window of tracks."""

import secrets
from collections.abc import Iterator
from pathlib import Path

from touchline.shared.errors import InputError
from touchline.shared.limits import FORMAT_VERSION
from touchline.v1.archive_pb2 import Window
from touchline.v1.setup_pb2 import MatchSetup


def write_whole(path: Path, content: bytes) -> None:
    """Readers see all of the file or none of it, even when two workers write it at once."""
    partial = path.with_name(f".{secrets.token_hex(8)}")
    try:
        partial.write_bytes(content)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


class Archive:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def begin(self, setup: MatchSetup) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        write_whole(self.folder / "setup.pb", setup.SerializeToString())

    def setup(self) -> MatchSetup:
        setup = MatchSetup.FromString((self.folder / "setup.pb").read_bytes())
        self._check(setup.format_version)
        return setup

    def put(self, window: Window) -> None:
        write_whole(self.folder / f"window{window.index}.pb", window.SerializeToString())

    def window(self, index: int) -> Window | None:
        try:
            window = Window.FromString((self.folder / f"window{index}.pb").read_bytes())
        except FileNotFoundError:
            return None
        self._check(window.format_version)
        return window

    def windows(self) -> Iterator[Window]:
        for index in sorted(int(path.stem.removeprefix("window")) for path in self.folder.glob("window*.pb")):
            if window := self.window(index):
                yield window

    def _check(self, version: int) -> None:
        if version > FORMAT_VERSION:
            raise InputError(f"{self.folder} was written by a newer Touchline (format {version}). Upgrade to open it.")
