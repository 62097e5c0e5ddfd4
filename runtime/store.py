"""Where a match's files live. Every service sees the same folder."""

from pathlib import Path

from touchline.shared.archive import Archive


class Store:
    def __init__(self, root: Path) -> None:
        root.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._matches = root.resolve() / "matches"

    def video(self, match_id: str, camera: int) -> Path:
        return self._matches / match_id / f"camera{camera}.video"

    def archive(self, match_id: str) -> Archive:
        return Archive(self._matches / match_id / "archive")
