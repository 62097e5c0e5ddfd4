"""A match's results as flat rows: the columns of its CSV files, and what `touchline.analyse` returns."""

from dataclasses import dataclass, fields

from touchline.shared.football.pitch import team_name
from touchline.shared.football.setups import has_shirts
from touchline.shared.limits import FORMAT_VERSION
from touchline.shared.report.words import kind_of, verdict_of
from touchline.v1 import football_pb2 as football
from touchline.v1.archive_pb2 import PassRuling, Touch
from touchline.v1.decision_pb2 import Decision, Sanction
from touchline.v1.review_pb2 import Finding
from touchline.v1.setup_pb2 import MatchSetup


def _margins_m(measured: Decision | PassRuling) -> tuple[float | None, float | None, float | None]:
    interval = measured.margin_interval
    return (measured.margin_m, interval.low_m, interval.high_m) if measured.HasField("margin_m") else (None, None, None)


def _word(name: str, prefix: str) -> str:
    return name.removeprefix(prefix).removeprefix("UNSPECIFIED").lower()


@dataclass(frozen=True)
class DecisionRow:
    id: str
    revision: int
    time_s: float
    kind: str
    verdict: str
    team: str
    team_name: str
    track: str
    margin_m: float | None
    low_m: float | None
    high_m: float | None
    restart: str
    restart_team: str
    sanction: str
    law: str
    sentence: str
    corrected_by: str
    version: int
    clock: str
    player: str

    @staticmethod
    def of(made: Decision, setup: MatchSetup) -> "DecisionRow":
        names = {football.TEAM_HOME: setup.home.name, football.TEAM_AWAY: setup.away.name} if has_shirts(setup) else {}
        return DecisionRow(
            made.id,
            made.revision,
            made.time_s,
            kind_of(made),
            verdict_of(made),
            team_name(made.team),
            names.get(made.team, ""),
            made.track,
            *_margins_m(made),
            restart=_word(football.RestartKind.Name(made.restart.kind), "RESTART_KIND_"),
            restart_team=team_name(made.restart.team),
            sanction=_word(Sanction.Name(made.sanction), "SANCTION_"),
            law=made.law,
            sentence=made.sentence,
            corrected_by="; ".join(dict.fromkeys(one.author for one in made.corrections)),
            version=FORMAT_VERSION,
            clock=made.clock,
            player=made.situation.names.players.get(made.track, ""),
        )


@dataclass(frozen=True)
class PassRow:
    time_s: float
    received_s: float
    team: str
    passer: str
    receiver: str
    margin_m: float | None
    low_m: float | None
    high_m: float | None
    verdict: str
    cause: str
    decision: str

    @staticmethod
    def of(one: PassRuling) -> "PassRow":
        who = team_name(one.team), one.passer, one.receiver
        return PassRow(
            one.time_s,
            one.received_s,
            *who,
            *_margins_m(one),
            one.verdict,
            one.cause,
            one.id if one.has_decision else "",
        )


@dataclass(frozen=True)
class TouchRow:
    time_s: float
    track: str
    team: str
    body_part: str

    @staticmethod
    def of(touch: Touch, team: football.Team.ValueType) -> "TouchRow":
        part = _word(football.BodyPart.Name(touch.body_part), "BODY_PART_")
        return TouchRow(round(touch.time_s, 3), touch.track, team_name(team), part)


@dataclass(frozen=True)
class FindingRow:
    time: str
    call: str
    team: str
    official: str
    period: str
    note: str
    finding: str
    decision: str
    reason: str

    @staticmethod
    def of(one: Finding) -> "FindingRow":
        return FindingRow(*(getattr(one, column.name) for column in fields(FindingRow)))
