"""Where a match's files live. Every service sees the same folder."""

from pathlib import Path

from touchline.shared.archive import Archive
from touchline.v1.setup_pb2 import MatchSetup


def file_count(setup: MatchSetup) -> int:
    return len(setup.cameras) or len(setup.feed.files)


class Store:
    def __init__(self, root: Path) -> None:
        root.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._matches = root.resolve() / "matches"

    def upload(self, match_id: str, index: int) -> Path:
        return self._matches / match_id / f"upload{index}"

    def uploads(self, match_id: str) -> list[Path]:
        return [self.upload(match_id, index) for index in range(file_count(self.archive(match_id).setup()))]

    def feed(self, match_id: str) -> Archive:
        """A feed's windows as ingest read them, before tracking."""
        return Archive(self._matches / match_id / "feed")

    def archive(self, match_id: str) -> Archive:
        return Archive(self._matches / match_id / "archive")
