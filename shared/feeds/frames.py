"""One moment of a tracking feed, whatever file it came from."""

from dataclasses import dataclass, field

from touchline.shared.football.pitch import End, Role, Team
from touchline.v1.football_pb2 import END_UNSPECIFIED

Sample = tuple[float, float, float, float, float]
"""x, y, z and the error in metres, NaN where missing; then 1 if seen or 0 if inferred."""
Who = tuple[Role, Team]


@dataclass(slots=True)
class FeedFrame:
    where: str
    """The line or frame of the file, for messages."""
    time_s: float
    period: int
    people: dict[str, Sample]
    who: dict[str, Who]
    ball: Sample | None = None
    dead: bool | None = None
    home_attacks: End = END_UNSPECIFIED
    numbers: dict[str, int] = field(default_factory=dict)
    """On the shirts, where the provider gives them."""
