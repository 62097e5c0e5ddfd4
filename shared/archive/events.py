"""What happens to the ball, with the messages that the archive keeps it in."""

import math
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from touchline.v1 import archive_pb2 as archived
from touchline.v1 import football_pb2 as football


class Place(NamedTuple):
    x_m: float
    y_m: float
    z_m: float = 0.0

    @staticmethod
    def of(message: football.Point) -> "Place":
        return Place(message.x_m, message.y_m, message.z_m)

    def message(self) -> football.Point:
        return football.Point(**self._asdict())

    def metres_from(self, other: "Place") -> float:
        """Over the grass."""
        return math.hypot(self.x_m - other.x_m, self.y_m - other.y_m)


NOWHERE = Place(math.nan, math.nan, math.nan)
"""Where no pitch was found. It is near nothing, and beyond no line."""


@dataclass(frozen=True)
class Touch:
    time_s: float = 0.0
    track: str = ""
    place: Place = NOWHERE
    """The ball's centre."""
    error_s: float = 0.0
    x_error_m: float = 0.0
    body_part: football.BodyPart.ValueType = football.BODY_PART_UNSPECIFIED
    rivals: dict[str, float] = field(default_factory=dict)
    """Others whose touch it may have been, each with their odds against `track`."""
    after_loss: bool = False
    """The ball was out of sight since the touch before, for long enough to hide another."""
    presumed: bool = False
    """They may not have touched it: a fast ball only vanished at them, it was at the goal, or they fit it poorly."""

    @staticmethod
    def of(message: archived.Touch) -> "Touch":
        return Touch(
            time_s=message.time_s,
            track=message.track,
            place=Place.of(message.place) if message.HasField("place") else NOWHERE,
            error_s=message.error_s,
            x_error_m=message.x_error_m,
            body_part=message.body_part,
            rivals=dict(zip(message.rivals, message.rival_odds or [1.0] * len(message.rivals), strict=True)),
            after_loss=message.after_loss,
            presumed=message.presumed,
        )

    def message(self) -> archived.Touch:
        return archived.Touch(
            time_s=self.time_s,
            track=self.track,
            place=self.place.message() if self.is_placed else None,
            error_s=self.error_s,
            x_error_m=self.x_error_m,
            body_part=self.body_part,
            rivals=self.rivals.keys(),
            rival_odds=self.rivals.values(),
            after_loss=self.after_loss,
            presumed=self.presumed,
        )

    @property
    def is_placed(self) -> bool:
        return math.isfinite(self.place.x_m)

    def rivals_from(self, least_odds: float) -> list[str]:
        return [track for track, odds in self.rivals.items() if odds >= least_odds]


@dataclass(frozen=True)
class Stoppage:
    """A time in which the ball was dead."""

    start_s: float
    restart: football.RestartKind.ValueType
    """While it lasts, the one that is due. Afterwards, the one that was seen."""
    end_s: float = math.inf
    place: Place | None = None
    """Of the restart, if that was seen."""

    @staticmethod
    def of(message: archived.Stoppage) -> "Stoppage":
        end_s = message.end_s if message.HasField("end_s") else math.inf
        place = Place.of(message.place) if message.HasField("place") else None
        return Stoppage(message.start_s, message.restart, end_s, place)

    def message(self) -> archived.Stoppage:
        return archived.Stoppage(
            start_s=self.start_s,
            restart=self.restart,
            end_s=self.end_s if self.is_over else None,
            place=self.place.message() if self.place else None,
        )

    @property
    def is_over(self) -> bool:
        return math.isfinite(self.end_s)


@dataclass(frozen=True)
class Attempt:
    """The ball came at a goal."""

    time_s: float
    place: Place
    """Where it reached the goal line, or would have."""
    error_m: float
    goal_chance: float
    wide_chance: float
    seen: str
    """What became of it, in a sentence."""

    @staticmethod
    def of(message: archived.Attempt) -> "Attempt":
        place = Place.of(message.place)
        return Attempt(message.time_s, place, message.error_m, message.goal_chance, message.wide_chance, message.seen)

    def message(self) -> archived.Attempt:
        values: dict[str, Any] = vars(self) | {"place": self.place.message()}
        return archived.Attempt(**values)


@dataclass(frozen=True)
class Kick:
    """A run-up and a kick that look like a penalty."""

    track: str
    time_s: float
    probability: float
