"""All that tracking remembers from one window to the next."""

import math
from dataclasses import dataclass, field

import numpy as np

from touchline.shared.archive.events import Touch
from touchline.shared.arrays import Flags, Floats
from touchline.shared.football.pitch import End, Role, Team
from touchline.shared.geometry.calibration.stands import Stand
from touchline.shared.observations import Frame
from touchline.v1 import football_pb2 as football
from touchline.v1.archive_pb2 import Window
from touchline.v1.pipeline_pb2 import Segment


@dataclass(frozen=True)
class Sightings:
    """Of people, with a row in each array for each."""

    times_s: Floats
    boxes: Floats
    scores: Floats
    clear: Flags
    """Nobody overlaps the box."""
    kits: Floats
    """CIELAB of the shirt, and then of the shorts."""

    def __getitem__(self, kept: Flags | slice) -> "Sightings":
        return Sightings(**{name: column[kept] for name, column in vars(self).items()})

    def __add__(self, later: "Sightings") -> "Sightings":
        return Sightings(**{name: np.concatenate([own, getattr(later, name)]) for name, own in vars(self).items()})


@dataclass(eq=False)
class Tracklet:
    """One person, followed through one camera's picture."""

    id: int
    sightings: Sightings
    kit: Floats
    """A running mean."""
    mean: Floats
    covariance: Floats
    """Both are the Kalman filter's, for the box's centre."""
    is_cut_off: bool = False
    """Its shot has ended."""
    person: int = 0
    """Zero until it is joined to one."""


@dataclass(eq=False)
class Person:
    """One person on the pitch, whichever cameras show them."""

    id: int
    place_m: Floats | None = None
    """When last seen. None in a camera that is not calibrated."""
    velocity_mps: Floats = field(default_factory=lambda: np.zeros(2))
    seen_s: float = 0.0
    in_view: bool = False
    """They were well inside a picture then, and so are hidden rather than gone."""
    kit: Floats | None = None
    mean_x_m: float = 0.0
    mean_y_m: float = 0.0
    weight_s: float = 0.0
    """The seconds of sightings behind the kit and the means."""
    votes_s: Floats = field(default_factory=lambda: np.zeros(3))
    """For how long they looked like a home player, an away player and neither."""
    role: Role = football.ROLE_UNSPECIFIED
    team: Team = football.TEAM_UNSPECIFIED
    doubtful: bool = False
    kept_goal_s: float = 0.0
    number_votes: dict[int, float] = field(default_factory=dict)


@dataclass
class CameraState:
    frames: list[Frame] = field(default_factory=list)
    """From a little before the next window to the end of what has arrived."""
    segments: list[Segment] = field(default_factory=list)
    """Those that hold the frames."""
    covered_s: float = 0.0
    ended: bool = False
    live: bool = False
    lag_s: float = 0.0
    """Measured once, and added to its times on top of its given offset."""
    left_out: bool = False
    """It has no landmarks, and could not be matched with the main camera."""
    tracklets: list[Tracklet] = field(default_factory=list)
    followed_s: float = -math.inf
    """The tracklets have taken in every frame before this."""
    shot_s: float | None = None
    """The last frame given out from the shot that is being followed."""
    stand: Stand | None = None
    main_stand: Stand | None = None
    """The one that has been seen for longest, to which a cut is likely to return."""
    main_stand_s: float = 0.0
    creep_px: Floats = field(default_factory=lambda: np.zeros(4))
    moved_s: float | None = None
    """When a camera with landmarks was found to have crept too far."""
    pitch: football.Pitch | None = None
    """The best that has been measured of it."""
    format_fits: int = 0
    """The windows in which its format's markings have fitted well."""
    length_m: float = 0.0
    """Of the pitch that the last window's places were on."""


@dataclass
class TrackingState:
    cameras: list[CameraState] = field(default_factory=list)
    is_synchronised: bool = False
    next_window: int = 0
    problems: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    """Both are for the next window."""
    looks_at_everyone: bool = False
    """Close looks are asked for all the time, and nobody is left out as a bystander."""
    last_tracklet: int = 0
    last_person: int = 0
    people: list[Person] = field(default_factory=list)
    team_kits: Floats = field(default_factory=lambda: np.zeros((0, 6)))
    """The two outfield kits, home first; none until they are told apart."""
    kit_words: Floats | None = None
    """For each team, how much of its shirts has been seen in each named colour."""
    ends_odds: float = 0.0
    """The log-odds that the home team attacks the right-hand goal."""
    formations: int = 0
    """The windows of this shot in which the teams' formation has been weighed."""
    home_attacks: End = football.END_UNSPECIFIED
    last_known_attacks: End = football.END_UNSPECIFIED
    swaps: int = 0
    """Of the ends, since the start."""
    last_touch: Touch | None = None
    last_attempt_s: float = -math.inf
    ball_lost_s: float = -math.inf
    """When it was last lost for long enough to hide a touch."""


@dataclass
class FeedState:
    before: Window = field(default_factory=Window)
    """The last window given out, with only its times and its ball."""
    ends_odds: float = 0.0
    home_attacks: End = football.END_UNSPECIFIED
    last_touch_s: float = -math.inf
    ball_lost_s: float = -math.inf
