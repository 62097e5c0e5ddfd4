"""Where a match's files live. Every service sees the same store, and everything of one match is under one name."""

import math
import threading
from collections import OrderedDict
from collections.abc import Iterable
from pathlib import Path

from touchline.shared.archive.windows import Archive
from touchline.shared.platform.storage import Folder, Place, place_at
from touchline.v1.pipeline_pb2 import Segment
from touchline.v1.setup_pb2 import MatchSetup

MOST_OPEN = 64


class Store:
    def __init__(self, url: str | Path) -> None:
        self.root = place_at(url)
        if isinstance(self.root, Folder):
            self.root.path.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._open: OrderedDict[str, tuple[MatchSetup, Archive]] = OrderedDict()
        self._turn = threading.Lock()

    def of(self, match_id: str) -> Place:
        return self.root / "matches" / match_id

    def archive(self, match_id: str) -> Archive:
        return Archive(self.of(match_id) / "archive")

    def opened(self, match_id: str) -> tuple[MatchSetup, Archive]:
        """For a match whose input has begun to flow, after which its set-up never changes."""
        with self._turn:
            found = self._open.pop(match_id, None)
        if found is None:
            found = (archive := self.archive(match_id)).setup(), archive
        with self._turn:
            self._open[match_id] = found
            if len(self._open) > MOST_OPEN:
                self._open.popitem(last=False)
        return found

    def file_segment(self, match_id: str, segment: Segment) -> None:
        """Under each whole second that falls within it, so that a moment's video is found without a search."""
        for second in range(math.ceil(segment.span.start_s), math.ceil(segment.span.end_s)) or [
            math.ceil(segment.span.start_s)
        ]:
            (self.of(match_id) / "segments" / f"{segment.camera}_{second}.pb").write([segment.SerializeToString()])

    def segments(self, match_id: str, names: Iterable[str] | None = None) -> list[Segment]:
        """Those filed under the names "CAMERA_SECOND.pb", or all of them, in order."""
        folder = self.of(match_id) / "segments"
        contents = {
            content for name in (folder.names() if names is None else names) if (content := (folder / name).read())
        }
        return sorted(map(Segment.FromString, contents), key=lambda segment: (segment.span.start_s, segment.camera))
