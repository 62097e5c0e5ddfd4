"""Law 11.1: how far beyond the offside line a player is, with its 95% interval."""

import math
from dataclasses import dataclass, replace
from itertools import starmap, zip_longest
from operator import sub

from touchline.services.decision.inquiry import DEVIATIONS_95
from touchline.shared.football.pitch import BALL_RADIUS_M, LINE_WIDTH_M, towards
from touchline.v1 import football_pb2 as football
from touchline.v1.situation_pb2 import ANSWER_NO, ANSWER_YES, Body, Offside


@dataclass(frozen=True, order=True)
class Lead:
    """How far the player is ahead of one thing that could keep them onside."""

    margin_m: float
    half_interval_m: float = 0.0
    name: str = ""
    track: str = ""


@dataclass(frozen=True)
class Position:
    front_m: float
    line: Lead
    low_m: float
    high_m: float
    unseen_could_matter: bool
    teamless: Lead | None
    """The line as it is if everyone with no team is an opponent, where that moves it. It names one of them."""


def front_m(body: Body, direction: int, pitch: football.Pitch) -> float:
    """The foremost part of head, trunk, legs and feet. Hands and arms count for nobody.

    Law 11.4: whoever has gone off over the goal line counts as standing on it.
    """
    if direction * body.x_m > pitch.length_m / 2:
        return pitch.length_m / 2
    parts = [direction * part.x_m for part in body.parts if part.part != football.BODY_PART_ARM]
    return max(parts) if parts else direction * body.x_m + body.reach_m


def _half_interval_m(a: Body, b: Body) -> float:
    shared = starmap(sub, zip_longest(a.shared_errors_m[:], b.shared_errors_m[:], fillvalue=0.0))
    return DEVIATIONS_95 * math.hypot(a.error_m, b.error_m, *shared)


def _line(opponents: list[Lead], others: list[Lead], shift: int) -> Lead:
    """The furthest of the halfway line, the ball and the second-last opponent, with every error pushed one way."""

    def pushed(lead: Lead) -> tuple[float, Lead]:
        return lead.margin_m + shift * lead.half_interval_m, lead

    margin_m, lead = min([*map(pushed, others), *sorted(map(pushed, opponents))[1:2]])
    return Lead(margin_m, lead.half_interval_m, lead.name, lead.track)


def _from_where_it_applies(front: float, player: Body, pitch: football.Pitch) -> Lead:
    name = "the line from which offside applies" if pitch.offside_from_m else "the halfway line"
    return Lead(front - pitch.offside_from_m - LINE_WIDTH_M / 2, _half_interval_m(player, Body()), name)


def position(facts: Offside, player: Body, pitch: football.Pitch) -> Position:
    direction = towards(facts.attacks)
    front = front_m(player, direction, pitch)

    # Someone who may or may not be an opponent can only bring the line nearer to the goal.
    behind_everyone = Lead(-math.inf)
    opponents, possible = [behind_everyone] * facts.keeper_unseen, [behind_everyone] * facts.keeper_unseen
    for body in facts.bodies:
        absent = body.role == football.ROLE_OFFICIAL or body.excused.answer == ANSWER_YES
        if absent or body.team == facts.team or body.track in (player.track, facts.passer):
            continue
        margin_m = front - front_m(body, direction, pitch)
        possible.append(Lead(margin_m, _half_interval_m(player, body), "the second-last opponent", body.track))
        if body.team and (not body.HasField("excused") or body.excused.answer == ANSWER_NO):
            opponents.append(possible[-1])
    ball_front_m = direction * facts.ball.x_m + BALL_RADIUS_M
    others = [
        _from_where_it_applies(front, player, pitch),
        Lead(front - ball_front_m, _half_interval_m(player, facts.ball), "the ball"),
    ]
    with_unseen = _line(possible + [behind_everyone] * facts.opponents_unseen, others, -1)
    line, with_teamless = _line(opponents, others, 0), _line(possible, others, 0)
    unsure = [lead for lead in possible if lead not in opponents and lead.margin_m <= with_teamless.margin_m]
    teamless = next(
        (body for body in facts.bodies for lead in unsure if body.track == lead.track and not body.team), None
    )
    if facts.HasField("unseen_up_to_x_m"):
        possible.append(Lead(front - direction * facts.unseen_up_to_x_m))
    return Position(
        front,
        with_teamless if teamless and with_teamless.margin_m > 0 else line,
        _line(possible, others, -1).margin_m,
        _line(opponents, others, 1).margin_m,
        unseen_could_matter=facts.opponents_unseen > 0 and with_unseen.margin_m <= 0,
        teamless=replace(with_teamless, track=teamless.track) if teamless and with_teamless != line else None,
    )
