"""All that the coordinator remembers from one window to the next."""

import math
from dataclasses import dataclass, field
from typing import NamedTuple

from touchline.shared.archive.events import Stoppage, Touch
from touchline.shared.arrays import Floats
from touchline.shared.football.pitch import End, Role, Team
from touchline.v1 import decision_pb2 as decision
from touchline.v1 import football_pb2 as football
from touchline.v1.archive_pb2 import PassRuling
from touchline.v1.situation_pb2 import Situation

SAME_TIME_S = 0.001
"""Situations give their times to this."""


@dataclass
class Member:
    """The latest word on someone who was seen recently."""

    track: str = ""
    team: Team = football.TEAM_UNSPECIFIED
    role: Role = football.ROLE_UNSPECIFIED
    doubtful: bool = False
    number: int = 0
    seen_s: float = 0.0


Roster = dict[str, Member]


@dataclass
class OpenDecision:
    id: str
    revision: int = 0
    time_s: float = 0.0
    content: str = ""
    """A digest of what it said."""
    team: Team = football.TEAM_UNSPECIFIED
    track: str = ""
    kind: decision.Kind.ValueType = decision.KIND_UNSPECIFIED
    verdict: decision.Verdict.ValueType = decision.VERDICT_UNSPECIFIED
    withdrawn: bool = False
    booked: list[str] = field(default_factory=list)
    """What it means for later decisions, such as a caution."""


class BallSample(NamedTuple):
    time_s: float
    x_m: float
    y_m: float
    z_m: float = 0.0
    error_m: float = 0.0

    def metres_from(self, other: "BallSample") -> float:
        return math.hypot(self.x_m - other.x_m, self.y_m - other.y_m)


@dataclass
class FlowState:
    trail: list[BallSample] = field(default_factory=list)
    """The last few seconds in which the ball was seen."""
    stoppages: list[Stoppage] = field(default_factory=list)
    rest: BallSample = field(default_factory=lambda: BallSample(0.0, 0.0, 0.0))
    """Where the ball has been lying, and since when."""
    spot: BallSample | None = None
    """Where the dead ball last lay, and when it was last there."""
    spot_by_jump: bool = False
    """It was not carried there, but appeared."""
    lively_s: float | None = None
    """Since when it has been moving about the pitch although it is believed dead."""
    said_dead: bool = False
    """The feed itself has called it dead during this stoppage."""
    attempt_s: float = -math.inf
    """When it last came at a goal. Near then, the attempt says whether it went out."""


@dataclass
class ArmContact:
    """A moment at which the ball may have met an arm."""

    window: int
    time_s: float
    goal_s: float | None = None
    goal_end: End = football.END_UNSPECIFIED
    """Both are set once a goal has followed."""


@dataclass
class PenaltyMoment:
    track: str
    time_s: float
    error_s: float
    probability: float | None = None
    """The recogniser's, if that found it."""
    id: str = ""
    awarded_by: str = ""
    left_s: float | None = None
    scored: bool | None = None
    """When the ball then left the pitch, and whether into the goal, once these are known."""


@dataclass
class ShootOutKick:
    time_s: float
    team: Team
    scored: bool | None
    """None when that was not seen."""


@dataclass(frozen=True)
class Freeze:
    """How the outfield players stood at one moment."""

    time_s: float
    ball_m: Floats
    home_m: Floats
    away_m: Floats


@dataclass(frozen=True)
class Repeat:
    """A likely replay: when it was recognised, and the earlier moment that it shows."""

    time_s: float
    of_s: float


@dataclass
class CoordinatorState:
    period: int = 0
    home_attacks: End = football.END_UNSPECIFIED
    roster: Roster = field(default_factory=dict)
    open: list[OpenDecision] = field(default_factory=list)
    """A later window may still revise these."""
    closed: list[OpenDecision] = field(default_factory=list)
    """Only hindsight can revise these."""
    rulings: dict[str, PassRuling] = field(default_factory=dict)
    """The recent ones, so that only changes are written."""
    touches: list[Touch] = field(default_factory=list)
    flow: FlowState = field(default_factory=FlowState)
    facings: dict[str, Floats] = field(default_factory=dict)
    """By track, as the last window ended."""
    arm_contacts: list[ArmContact] = field(default_factory=list)
    unsettled: Situation | None = None
    """An undetermined ball out, which the restart may settle."""
    goals: list[Situation] = field(default_factory=list)
    """The recent ones, which are decided again when their build-up is."""
    last_goal_s: float = -math.inf
    awarded: OpenDecision | None = None
    """What gave a penalty kick, until that is taken or play restarts otherwise."""
    penalty: PenaltyMoment | None = None
    shoot_out: dict[str, ShootOutKick] = field(default_factory=dict)
    play_s: float = -math.inf
    """The last cut after which other play may have been shown. Nothing before it bears on what follows."""
    play_unsure: bool = False
    """The players were not placed on both sides of that cut, so it may have been the same play after all."""
    freezes: list[Freeze] = field(default_factory=list)
    """At recent touches. A replay is recognised by them."""
    repeat: Repeat | None = None

    def forget(self, period: int, still_open: list[OpenDecision], closed: list[OpenDecision]) -> None:
        """Everything but what has been published."""
        vars(self).update(vars(CoordinatorState(period, open=still_open, closed=closed)))

    def forget_shot(self) -> None:
        """Only a possible goal can be settled by what follows a cut."""
        if self.unsettled and abs(self.unsettled.time_s - self.last_goal_s) > SAME_TIME_S:
            self.unsettled = None
        self.touches, self.arm_contacts, self.goals = [], [], []
        self.flow, self.facings = FlowState(), {}
        self.penalty = self.repeat = None
