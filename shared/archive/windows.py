"""A match's archive: its set-up, one file for each window of tracks, and the rulings on its passes."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from touchline.shared.archive.knowledge import Knowledge
from touchline.shared.errors import InputError
from touchline.shared.limits import FORMAT_VERSION
from touchline.shared.platform.storage import Folder, Place
from touchline.v1.archive_pb2 import PassRuling, PassRulings, Window
from touchline.v1.football_pb2 import Span
from touchline.v1.pipeline_pb2 import Segment, Segments
from touchline.v1.setup_pb2 import MatchSetup

# An incident reads the same few seconds many times. A window never changes once it is written.
KEPT_WINDOWS = 8


class Archive:
    def __init__(self, place: Place | Path) -> None:
        self.place = Folder(place) if isinstance(place, Path) else place
        self._kept: dict[int, bytes] = {}
        self._knowledge: Knowledge | None = None

    def with_hindsight(self, setup: MatchSetup) -> "Archive":
        """The same archive, whose windows say what all of it shows of the ends and the teams."""
        known = Archive(self.place)
        known._knowledge = Knowledge.of(setup, known.windows()) if setup.cameras else None
        return known

    def begin(self, setup: MatchSetup) -> None:
        (self.place / "setup.pb").write([setup.SerializeToString()])

    def setup(self) -> MatchSetup:
        if (content := (self.place / "setup.pb").read()) is None:
            raise FileNotFoundError(f"{self.place.url} has no setup.pb")
        setup = MatchSetup.FromString(content)
        self._check(setup.format_version)
        return setup

    def put_segments(self, segments: Sequence[Segment], problems: Sequence[str]) -> None:
        """Where the video lies, so that a frame can be drawn again, and what was wrong with it."""
        content = Segments(format_version=FORMAT_VERSION, segments=segments, problems=problems)
        (self.place / "segments.pb").write([content.SerializeToString()])

    def segments(self) -> Segments:
        return Segments.FromString((self.place / "segments.pb").read() or b"")

    def last_index(self) -> int:
        return max(self._indices("window"), default=0)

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
        return self._knowledge.applied(window) if self._knowledge else window

    def windows(self) -> Iterator[Window]:
        for index in self._indices("window"):
            if window := self.window(index):
                yield window

    def put_rulings(self, index: int, rulings: PassRulings) -> None:
        """`index` is the window that brought them."""
        rulings.format_version = FORMAT_VERSION
        (self.place / f"passes{index}.pb").write([rulings.SerializeToString()])

    def rulings(self) -> PassRulings:
        """The latest for each pass, in order of time."""
        latest, replays = dict[str, PassRuling](), list[Span]()
        for index in self._indices("passes"):
            batch = PassRulings.FromString((self.place / f"passes{index}.pb").read() or b"")
            self._check(batch.format_version)
            if batch.complete:
                latest, replays = {}, []
            latest |= {ruling.id: ruling for ruling in batch.rulings}
            replays += batch.replays
        standing = sorted((ruling for ruling in latest.values() if ruling.verdict), key=lambda ruling: ruling.time_s)
        return PassRulings(rulings=standing, replays=replays)

    def _indices(self, kind: str) -> list[int]:
        return sorted(
            int(name.removeprefix(kind).removesuffix(".pb")) for name in self.place.names() if name.startswith(kind)
        )

    def _keep(self, index: int, content: bytes) -> None:
        self._kept = dict([*self._kept.items(), (index, content)][-KEPT_WINDOWS:])

    def _check(self, version: int) -> None:
        if version > FORMAT_VERSION:
            raise InputError(
                f"{self.place.url} was written by a newer Touchline (format {version}). Upgrade to open it."
            )
