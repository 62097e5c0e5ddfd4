"""What happens to the ball, as the coordinator reasons about it. `record.py` reads and writes these in the archive."""

import math
from dataclasses import dataclass, field
from typing import NamedTuple

from touchline.v1 import football_pb2 as football


class Place(NamedTuple):
    x_m: float = 0.0
    y_m: float = 0.0
    z_m: float = 0.0

    def metres_from(self, other: "Place") -> float:
        """Over the grass."""
        return math.hypot(self.x_m - other.x_m, self.y_m - other.y_m)


@dataclass(frozen=True)
class Touch:
    time_s: float = 0.0
    track: str = ""
    place: Place = field(default_factory=Place)
    """The ball's centre."""
    is_placed: bool = True
    """False where there was no pitch, and `place` means nothing."""
    error_s: float = 0.0
    x_error_m: float = 0.0
    body_part: football.BodyPart.ValueType = football.BODY_PART_UNSPECIFIED
    rivals: dict[str, float] = field(default_factory=dict)
    """Others whose touch it may have been, each with their odds against `track`."""
    after_loss: bool = False
    """The ball was out of sight since the touch before, for long enough to hide another."""
    presumed: bool = False
    """They may not have touched it at all."""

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

    @property
    def is_over(self) -> bool:
        return math.isfinite(self.end_s)
