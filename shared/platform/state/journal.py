"""A match's record in the store: numbered entries, each of which is written once and never changed."""

import threading
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from touchline.shared.limits import FORMAT_VERSION, check_version
from touchline.shared.platform.storage import Place
from touchline.v1.correction_pb2 import Correction
from touchline.v1.decision_pb2 import Decision
from touchline.v1.record_pb2 import Entry, Record, Revision


@dataclass(frozen=True)
class History:
    """What the entries so far add up to. Readers share it, so they copy whatever they change."""

    entries: int = 0
    record: Record = field(default_factory=Record)
    revisions: Sequence[Decision] = ()
    """A watcher's cursor counts these."""
    corrections: Sequence[Correction] = ()
    latest: dict[str, Revision] = field(default_factory=dict)

    def with_entries(self, entries: Sequence[Entry]) -> "History":
        added = [revision for entry in entries for revision in entry.revisions]
        return replace(
            self,
            entries=self.entries + len(entries),
            record=entries[-1].record,
            revisions=[*self.revisions, *(revision.decision for revision in added)],
            corrections=[*self.corrections, *(one for entry in entries for one in entry.corrections)],
            latest=self.latest | {revision.decision.id: revision for revision in added},
        )

    def standing(self) -> list[Decision]:
        """The latest revision of each decision that is not withdrawn, in order of time."""
        latest = (revision.decision for revision in self.latest.values())
        return sorted((made for made in latest if not made.withdrawn), key=lambda made: (made.time_s, made.id))


class Journal:
    def __init__(self, match_folder: Place) -> None:
        self._folder, self._history, self._turn = match_folder / "journal", History(), threading.Lock()

    def entry(self, number: int) -> Entry | None:
        if (content := (self._folder / f"{number}.pb").read()) is None:
            return None
        entry = Entry.FromString(content)
        check_version(entry.format_version, self._folder.url)
        return entry

    def length(self) -> int:
        """Zero for a match that was deleted, whatever is left of it."""
        numbers = {int(name.removesuffix(".pb")) for name in self._folder.names()}
        return next(number for number in range(len(numbers) + 1) if number not in numbers)

    def history(self, at_least: int | None = None) -> History:
        """The store is not asked if `at_least` that many entries have been read."""
        with self._turn:
            if at_least is None or self._history.entries < at_least:
                fresh: list[Entry] = []
                while entry := self.entry(self._history.entries + len(fresh)):
                    fresh.append(entry)
                self._history = self._history.with_entries(fresh) if fresh else self._history
            return self._history

    def append(self, number: int, entry: Entry) -> bool:
        """False if someone else wrote that entry first."""
        entry.format_version, place = FORMAT_VERSION, self._folder / f"{number}.pb"
        if written := place.create(entry.SerializeToString()):
            place.flush()
        return written

    def void(self) -> None:
        """Deletes the match in one step, which needs no free space."""
        (self._folder / "0.pb").remove()
