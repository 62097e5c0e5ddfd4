"""Rebuilds the facts of an offside as an official has corrected them."""

import math
from collections.abc import Sequence
from copy import copy

import numpy as np

from touchline.errors import InputError
from touchline.services.coordinator.corrections import review_points
from touchline.services.coordinator.match import passes
from touchline.services.coordinator.offside import facts as offside_facts
from touchline.services.coordinator.state import CoordinatorState, Member
from touchline.shared.archive.events import Place, Touch
from touchline.shared.archive.knowledge import role_with
from touchline.shared.archive.replay import Position, Replay
from touchline.shared.archive.windows import Archive
from touchline.shared.football.formats import sizes_of
from touchline.shared.football.pitch import (
    BALL_RADIUS_M,
    ENDS_UNKNOWN,
    TEAM_SIZE,
    Team,
    end_attacked,
    opponents_of,
    towards,
)
from touchline.shared.limits import BALL_TRACK, REACH_ERROR_M
from touchline.v1 import football_pb2 as football
from touchline.v1.correction_pb2 import BodyPoint, Fact, TeamOf
from touchline.v1.setup_pb2 import MatchSetup
from touchline.v1.situation_pb2 import Offside, Situation

# Someone who picks the frame is right to about half of one. Feet on the grass say only roughly how far a body reaches.
PICKED_ERROR_S = 0.012
SAME_MOMENT_S = 0.002
USUAL_REACH_M = 0.25


def corrected(setup: MatchSetup, archive: Archive, base: Situation, facts: Sequence[Fact]) -> Situation | None:
    """None when the passer and the player are opponents."""
    given: dict[str, Fact] = {fact.WhichOneof("fact") or "": fact for fact in facts}
    teams = {fact.team.track: fact.team for fact in facts if fact.HasField("team")}
    points = {fact.point.track: fact.point for fact in facts if fact.HasField("point")}
    known = {BALL_TRACK, *(body.track for body in base.offside.bodies)}
    situation: Situation | None = copy(base)
    if (
        given.keys() & {"time_s", "player", "passer", "attacks"}
        or teams.keys() & {base.offside.passer, base.offside.player}
        or points.keys() - known
    ):
        situation = _rebuilt(setup, archive, base, given, teams, points)
    if situation is None:
        return None
    for body in (body for body in situation.offside.bodies if body.track in teams):
        body.team, body.role = teams[body.track].team, role_with(teams[body.track], body.role)
    facts_now = situation.offside
    facts_now.keeper_unseen &= not any(
        body.role == football.ROLE_KEEPER and body.team == opponents_of(facts_now.team) for body in facts_now.bodies
    )
    _keep_to_eleven(situation.offside)
    if points:
        _move_points(setup, Replay(archive, situation.time_s - 1, situation.time_s + 1), situation, points)
    return situation


def _keep_to_eleven(facts: Offside) -> None:
    """A corrected team may make twelve. The one furthest from the goal under attack matters least."""
    for team in (football.TEAM_HOME, football.TEAM_AWAY):
        own = [body for body in facts.bodies if body.team == team and body.track not in (facts.passer, facts.player)]
        spare = len(own) + sum(body.team == team for body in facts.bodies if body not in own) - TEAM_SIZE
        for body in sorted(own, key=lambda body: towards(facts.attacks) * body.x_m)[: max(spare, 0)]:
            facts.bodies.remove(body)


def _move_points(setup: MatchSetup, replay: Replay, situation: Situation, points: dict[str, BodyPoint]) -> None:
    facts, time_s = situation.offside, situation.time_s
    if ball := points.get(BALL_TRACK):
        facts.ball.x_m, facts.ball.y_m = review_points.on_grass_m(setup, replay, ball, time_s, BALL_RADIUS_M)
        facts.ball.error_m = review_points.error_m(setup, replay, ball, time_s)
    for body in (body for body in facts.bodies if body.track in points and body.track in replay.people):
        x_m, error_m = review_points.beside_m(setup, replay, points[body.track], time_s, np.array([body.x_m, body.y_m]))
        at = replay.position(body.track, time_s)
        standing_m = (
            math.sqrt(max(at.x_error_m**2 - REACH_ERROR_M**2, 0))
            if at and points[body.track].HasField("pixel")
            else 0.0
        )
        body.ClearField("parts")
        body.parts.add(x_m=round(x_m, 3))
        body.error_m, body.inferred = round(math.hypot(standing_m, error_m), 3), False
    situation.assumptions.append(
        f"An official placed {', '.join('the ball' if track == BALL_TRACK else f'track {track}' for track in points)}."
    )


def _rebuilt(
    setup: MatchSetup,
    archive: Archive,
    base: Situation,
    given: dict[str, Fact],
    teams: dict[str, TeamOf],
    points: dict[str, BodyPoint],
) -> Situation | None:
    time_s = given["time_s"].time_s if "time_s" in given else base.time_s
    passer = given["passer"].passer if "passer" in given else base.offside.passer
    player = given["player"].player if "player" in given else base.offside.player
    replay = Replay(archive, time_s - offside_facts.LOOK_BACK_S, time_s + 1)
    placed = {
        track: _by_hand(setup, replay, point, time_s)
        for track, point in points.items()
        if track not in replay.people and track != BALL_TRACK
    }
    state = _state(replay, base, teams, list(placed))
    roster, at_player = state.roster, placed.get(player) or replay.position(player, time_s)
    from_passer = placed.get(passer) or replay.position(passer, time_s)
    for name, track, at in (("player", player, at_player), ("passer", passer, from_passer)):
        if track and at is None:
            raise InputError(
                f"The {name} (track {track}) is not on the pitch at {time_s:.2f} s. Place them with a point."
            )
    assert at_player is not None
    passers_team = roster.get(passer, Member()).team
    if not (team := roster[player].team or passers_team):
        raise InputError(f"The team of the player (track {player}) is not known. Give it as a fact.")
    if passers_team not in (team, football.TEAM_UNSPECIFIED) or not all(
        teams[one].team for one in (passer, player) if one in teams
    ):
        return None
    if "attacks" in given:
        state.home_attacks = end_attacked(team, given["attacks"].attacks)
    _find_keeper(state, placed, teams, team, setup.pitch)
    touches = Replay(archive, time_s - 1, time_s + passes.LONGEST_PASS_S).touches
    assumed: list[str] = []
    played = next((t for t in touches if t.track == passer and abs(t.time_s - time_s) < SAME_MOMENT_S), None)
    if played is None:
        ball = replay.ball(time_s - 0.05, time_s + 0.05)
        near_m = (from_passer.x_m, from_passer.y_m) if from_passer else (0.0, 0.0)
        x_m, y_m = ball.places_m[np.abs(ball.times_s - time_s).argmin()] if len(ball) else near_m
        if not (len(ball) or from_passer or BALL_TRACK in points):
            assumed.append("The ball was not seen, and is assumed to have been further from the goal than the player.")
        played = Touch(
            time_s=time_s,
            error_s=PICKED_ERROR_S,
            track=passer,
            x_error_m=0.3 if len(ball) else 0.6,
            place=Place(x_m, y_m),
        )
    played = Touch(
        time_s=played.time_s, error_s=played.error_s, track=passer, place=played.place, x_error_m=played.x_error_m
    )
    later = [touch for touch in touches if touch.time_s > time_s + 0.1 and touch.track != passer]
    first = next(
        (place for place, touch in enumerate(later[: passes.MOST_OPPONENT_TOUCHES + 1]) if touch.track == player), None
    )
    received = Touch(time_s=time_s, track=player, place=Place(at_player.x_m, at_player.y_m))
    if first is not None:
        received = Touch(time_s=later[first].time_s, track=player, place=later[first].place)
    between = [touch for touch in later[: first or 0] if roster.get(touch.track, Member()).team not in (team, 0)]
    same_player = player == base.offside.player and base.offside.involvement.without_touch
    move = passes.Pass(team, played, between, received, base.offside.involvement.interfered.reason * same_player)
    situation = offside_facts.built(
        setup, Replay(archive, time_s - offside_facts.LOOK_BACK_S, received.time_s), move, state, placed
    )
    situation.assumptions.extend(assumed)
    situation.offside.position_only = first is None and not same_player and not base.offside.involvement.time_s
    if passer == base.offside.passer and base.offside.from_restart:
        situation.offside.from_restart = base.offside.from_restart
    return situation


def _find_keeper(
    state: CoordinatorState, placed: dict[str, Position], teams: dict[str, TeamOf], team: Team, pitch: football.Pitch
) -> None:
    """With no keeper in sight, the deepest of the opponents who were placed is one if they stand before the goal."""
    opponents = [member for member in state.roster.values() if member.team == opponents_of(team)]
    by_hand = [member for member in opponents if member.track in placed and not teams[member.track].role]
    if by_hand and not any(member.role == football.ROLE_KEEPER for member in opponents):
        deepest, sizes = max(by_hand, key=lambda member: abs(placed[member.track].x_m)), sizes_of(pitch)
        at = placed[deepest.track]
        if pitch.length_m / 2 - abs(at.x_m) < sizes.penalty_mark_m and abs(at.y_m) < sizes.penalty_area_width_m / 4:
            deepest.role = football.ROLE_KEEPER


def _by_hand(setup: MatchSetup, replay: Replay, point: BodyPoint, time_s: float) -> Position:
    x_m, y_m = review_points.on_grass_m(setup, replay, point, time_s)
    error_m = math.hypot(review_points.error_m(setup, replay, point, time_s), 2 * REACH_ERROR_M)
    return Position(
        x_m, y_m, error_m, USUAL_REACH_M, 0.0, True, 0.0, {point.pixel.camera: 1.0} if point.HasField("pixel") else {}
    )


def _state(replay: Replay, base: Situation, teams: dict[str, TeamOf], added: list[str]) -> CoordinatorState:
    """What the coordinator knew then, with what the decision and the officials have said since."""
    members = {
        track: Member(track=track, team=seen.team, role=seen.role, doubtful=seen.doubtful)
        for track, seen in replay.latest.items()
    }
    members |= {body.track: Member(track=body.track, team=body.team, role=body.role) for body in base.offside.bodies}
    members |= {track: Member(track=track, role=football.ROLE_PLAYER) for track in added}
    for track in teams.keys() & members.keys():
        members[track].team, members[track].doubtful = teams[track].team, False
        members[track].role = role_with(teams[track], members[track].role)
    state = CoordinatorState(roster=members)
    state.home_attacks = next(
        (one.home_attacks for one in reversed(replay.seconds) if one.home_attacks), football.END_UNSPECIFIED
    )
    # The decision may have been made with hindsight, which the windows lack.
    if base.offside.team and ENDS_UNKNOWN not in (*base.doubts, *base.offside.contested):
        state.home_attacks = end_attacked(base.offside.team, base.offside.attacks)
    state.flow.stoppages = replay.stoppages
    return state
