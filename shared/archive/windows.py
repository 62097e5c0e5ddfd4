"""A match's archive: its set-up, one file for each window of tracks, and the rulings on its passes."""

import math
import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

import msgspec

from touchline.shared.archive.knowledge import Knowledge
from touchline.shared.archive.seconds import Second
from touchline.shared.limits import FORMAT_VERSION, WINDOW_S, check_version
from touchline.shared.platform.storage import Place, place_at
from touchline.v1.archive_pb2 import PassRuling, PassRulings, Window
from touchline.v1.correction_pb2 import TeamOf
from touchline.v1.football_pb2 import Span
from touchline.v1.pipeline_pb2 import Segment, Segments
from touchline.v1.setup_pb2 import MatchSetup

# An incident reads the same few seconds many times. A window never changes once it is written.
KEPT_SECONDS = 16


class Archive:
    def __init__(self, place: Place | Path) -> None:
        self.place = place_at(place) if isinstance(place, Path) else place
        self._kept: dict[int, Second] = {}
        self._applied: Callable[[Window], Window] = lambda window: window

    def with_hindsight(self, setup: MatchSetup, stated: Sequence[TeamOf] = ()) -> "Archive":
        """The same archive, whose windows say what all of it shows of the ends and the teams."""
        knowledge = Knowledge.of(setup, Archive(self.place).windows(), stated)
        (self.place / "knowledge.msgpack").write(msgspec.msgpack.encode(knowledge))
        return self._knowing(setup, knowledge)

    def as_last_known(self, setup: MatchSetup) -> "Archive | None":
        """As `with_hindsight` last gave it, without reading every window. None if it has not been asked."""
        if (content := (self.place / "knowledge.msgpack").read()) is None:
            return None
        check_version(msgspec.msgpack.decode(content)["format_version"], self.place.url)
        return self._knowing(setup, msgspec.msgpack.decode(content, type=Knowledge))

    def _knowing(self, setup: MatchSetup, knowledge: Knowledge) -> "Archive":
        known = Archive(self.place)
        known._applied = partial(knowledge.applied, setup)
        return known

    def begin(self, setup: MatchSetup) -> None:
        (self.place / "setup.pb").write(setup.SerializeToString())

    def setup(self) -> MatchSetup:
        if (content := (self.place / "setup.pb").read()) is None:
            raise FileNotFoundError(f"{self.place.url} has no setup.pb")
        setup = MatchSetup.FromString(content)
        check_version(setup.format_version, self.place.url)
        return setup

    def put_segments(self, segments: Sequence[Segment]) -> None:
        """Where the video lies, so that a frame can be drawn again."""
        content = Segments(format_version=FORMAT_VERSION, segments=segments)
        (self.place / "segments.pb").write(content.SerializeToString())

    def segments(self) -> Segments:
        return Segments.FromString((self.place / "segments.pb").read() or b"")

    def last_index(self) -> int:
        return max(self._indices("window"), default=0)

    def put(self, window: Window, as_read: Second | None = None) -> None:
        """Whoever has it `as_read` saves its being read back."""
        (self.place / f"window{window.index}.pb").write(window.SerializeToString())
        self._keep(as_read or Second.of(window))

    def window(self, index: int) -> Window | None:
        if (content := (self.place / f"window{index}.pb").read()) is None:
            return None
        window = Window.FromString(content)
        check_version(window.format_version, self.place.url)
        return self._applied(window)

    def second(self, index: int) -> Second | None:
        if (second := self._kept.get(index)) is None and (window := self.window(index)):
            self._keep(second := Second.of(window))
        return second

    def second_at(self, time_s: float) -> Second | None:
        return self.second(math.floor(time_s / WINDOW_S))

    def seconds(self) -> Iterator[Second]:
        return filter(None, map(self.second, self._indices("window")))

    def windows(self) -> Iterator[Window]:
        for index in self._indices("window"):
            if window := self.window(index):
                yield window

    def put_rulings(self, index: int, rulings: PassRulings) -> None:
        """`index` is the window that brought them."""
        rulings.format_version = FORMAT_VERSION
        (self.place / f"passes{index}.pb").write(rulings.SerializeToString())

    def rulings(self) -> PassRulings:
        """The latest for each pass, in order of time."""
        latest, replays = dict[str, PassRuling](), list[Span]()
        for index in self._indices("passes"):
            batch = PassRulings.FromString((self.place / f"passes{index}.pb").read() or b"")
            check_version(batch.format_version, self.place.url)
            if batch.complete:
                latest, replays = {}, []
            latest |= {ruling.id: ruling for ruling in batch.rulings}
            replays += batch.replays
        standing = sorted((ruling for ruling in latest.values() if ruling.verdict), key=lambda ruling: ruling.time_s)
        return PassRulings(rulings=standing, replays=replays)

    def _indices(self, kind: str) -> list[int]:
        return sorted(
            int(found[1]) for name in self.place.names() if (found := re.fullmatch(rf"{kind}(-?\d+)\.pb", name))
        )

    def _keep(self, second: Second) -> None:
        self._kept = dict([*self._kept.items(), (second.index, second)][-KEPT_SECONDS:])
