"""Where a match's files live. Every service sees the same store, and everything of one match is under one name."""

import math
import shutil
from collections.abc import Iterable
from copy import copy
from dataclasses import dataclass
from pathlib import Path

from touchline.shared.archive.windows import Archive
from touchline.shared.limits import FORMAT_VERSION, check_version
from touchline.shared.platform.storage import Place, place_at
from touchline.v1.pipeline_pb2 import Segment
from touchline.v1.record_pb2 import Piece, Record
from touchline.v1.setup_pb2 import MatchSetup

RESERVE_BYTES = 20_000_000
"""Uploads and analysis leave this much of a disk for corrections."""


class Store:
    def __init__(self, url: str | Path) -> None:
        self.root = place_at(url)
        if self.root.path:
            self.root.path.mkdir(mode=0o700, parents=True, exist_ok=True)

    def of(self, match_id: str) -> Place:
        return self.root / "matches" / match_id

    def has_room(self, size_bytes: int = 0) -> bool:
        return not self.root.path or shutil.disk_usage(self.root.path).free > size_bytes + RESERVE_BYTES


def setup_of(record: Record) -> MatchSetup:
    """Each camera has the size that its input showed. The first of its parts speaks for all."""
    setup = copy(record.match.setup)
    for index, camera in enumerate(setup.cameras):
        if index in record.sources:
            camera.MergeFrom(record.sources[index].seen)
    return setup


def with_its_others(segment: Segment) -> list[Segment]:
    """It, and each segment that it refers to."""
    return [segment, *segment.clicked, *([segment.following] if segment.HasField("following") else [])]


@dataclass(frozen=True)
class Files:
    """One analysis of one match. No name in them leads outside the match's folder, so a store can be moved."""

    folder: Place
    own: Place
    """What another analysis of the match would make afresh."""
    live: bool
    setup: MatchSetup
    archive: Archive

    @staticmethod
    def of(store: Store, record: Record, analysis: int) -> "Files":
        folder = store.of(record.match.id)
        own = folder / f"analysis{analysis}" if analysis else folder
        return Files(folder, own, record.match.live, setup_of(record), Archive(own / "archive"))

    def known(self) -> Archive:
        """With hindsight once the match has been judged to its end."""
        return self.archive.as_last_known(self.setup) or self.archive

    @property
    def evidence(self) -> Place:
        return self.own / "evidence"

    @property
    def late(self) -> Place:
        """What a branch that was down has yet to answer, and what it has answered since."""
        return self.own / "late"

    @property
    def pieces(self) -> Place:
        """A live match's input cannot be cut again, so its analyses share it."""
        return (self.folder if self.live else self.own) / "pieces"

    def piece(self, number: int) -> Piece | None:
        if (content := (self.pieces / f"{number}.pb").read()) is None:
            return None
        check_version((piece := Piece.FromString(content)).format_version, self.pieces.url)
        return piece

    def add_piece(self, number: int, stage: str, payload: bytes) -> bool:
        """False if there already is one with that number."""
        piece = Piece(format_version=FORMAT_VERSION, stage=stage, payload=payload)
        return (self.pieces / f"{number}.pb").create(piece.SerializeToString())

    def video(self, name: str) -> Place:
        """Only the last two parts of a name count, such as uploads/0_5e1f."""
        return self.folder / "/".join(name.split("/")[-2:])

    def located(self, segment: Segment) -> Segment:
        """With a path that this process can open."""
        here = copy(segment)
        for named in with_its_others(here):
            named.path = named.path and self.video(named.path).url
        return here

    @property
    def _segments(self) -> Place:
        return (self.folder if self.live else self.own) / "segments"

    def file_segment(self, segment: Segment) -> None:
        """Under each whole second that falls within it, so that a moment's video is found without a search."""
        first = math.ceil(segment.span.start_s)
        for second in range(first, math.ceil(segment.span.end_s)) or [first]:
            (self._segments / f"{segment.camera}_{second}.pb").write(segment.SerializeToString())

    def segments(self, camera: int | None = None, seconds: Iterable[int] = ()) -> list[Segment]:
        """That camera's in those seconds, or else all of them, in order."""
        names = self._segments.names() if camera is None else [f"{camera}_{second}.pb" for second in seconds]
        contents = {content for name in names if (content := (self._segments / name).read())}
        found = (self.located(Segment.FromString(content)) for content in contents)
        return sorted(found, key=lambda segment: (segment.span.start_s, segment.camera))
