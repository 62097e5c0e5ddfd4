"""The sizes of the markings and goals. Law 1 fixes them for adults, and lets youth and small-sided games differ."""

from copy import copy
from dataclasses import dataclass, fields, replace

from touchline.v1.football_pb2 import Pitch
from touchline.v1.setup_pb2 import MatchSetup


@dataclass(frozen=True)
class Sizes:
    """Each has the same name in `Pitch` and in match.toml."""

    penalty_area_depth_m: float
    penalty_area_width_m: float
    goal_area_depth_m: float
    goal_area_width_m: float
    penalty_mark_m: float
    circle_radius_m: float
    goal_width_m: float
    goal_height_m: float
    player_height_m: float


NAMES = tuple(size.name for size in fields(Sizes))

ADULT = Sizes(16.5, 40.32, 5.5, 18.32, 11.0, 9.15, 7.32, 2.44, player_height_m=1.8)
"""Law 1."""
USUAL_SIZES = {
    11: ADULT,
    9: Sizes(11.9, 29.3, 3.7, 12.8, 8.2, 6.4, 4.88, 2.13, player_height_m=1.5),
    7: Sizes(9.1, 16.5, 0.0, 0.0, 7.3, 4.6, 3.66, 1.83, player_height_m=1.35),
}
"""By players a side. Associations differ on the smaller formats, so these are only what is assumed unless given."""
USUAL_EXTENTS_M = {11: (105.0, 68.0), 9: (73.0, 46.0), 7: (55.0, 37.0)}
EXTENT_ERRORS_M = (10.0, 7.0)
"""One standard deviation of a length and a width that nobody has given. Law 1 allows 90 to 120 m by 45 to 90 m."""


def team_size(pitch: Pitch) -> int:
    return pitch.a_side or 11


def may_be_other(given: Pitch) -> bool:
    """Whether nobody has said anything of its size."""
    named = {field.name for field, _ in given.ListFields()}
    return bool(given.length_error_m and given.width_error_m) and not named & {"a_side", *NAMES}


def sizes_of(pitch: Pitch) -> Sizes:
    usual = USUAL_SIZES[team_size(pitch)]
    given = {field.name: value for field, value in pitch.ListFields() if field.name in NAMES}
    return replace(usual, **given) if given else usual


def on_pitch(setup: MatchSetup, measured: Pitch | None) -> MatchSetup:
    """With the size and the format that were measured, if any were."""
    if measured is None:
        return setup
    setup = copy(setup)
    for name in ("length_m", "width_m", "length_error_m", "width_error_m", "a_side"):
        setattr(setup.pitch, name, getattr(measured, name))
    return setup
