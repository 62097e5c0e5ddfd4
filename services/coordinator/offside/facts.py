"""Builds the facts of a possible offside from the archive."""

import numpy as np

from touchline.services.coordinator.match import markings, passes
from touchline.services.coordinator.match.passes import Pass
from touchline.services.coordinator.offside import doubts, judgements, limbs, unseen
from touchline.services.coordinator.state import CoordinatorState, Member, Roster
from touchline.shared.archive.replay import Position, Replay
from touchline.shared.archive.windows import Archive
from touchline.shared.football.formats import team_size
from touchline.shared.football.pitch import (
    End,
    end_attacked,
    opponents_of,
    outside_m,
    towards,
)
from touchline.shared.geometry.camera import PARAMETERS, Camera
from touchline.v1 import football_pb2 as football
from touchline.v1.setup_pb2 import MatchSetup
from touchline.v1.situation_pb2 import Body, Offside, Situation

# A player who cannot have been within this distance of offside gets no decision.
REPORTED_WITHIN_M = 2.0
LOOK_BACK_S = 3.0
# Touches either side of a longer gap have nothing to do with each other.
LONGEST_BLIND_S = 2.0
# Further off the pitch than their momentum would carry them, a defender may be having treatment.
STRAYED_M = 3.0
# Someone who first appears mid-picture this soon after the touch was there, hidden, at the touch.
APPEARS_WITHIN_S = 1.0
LONGEST_PARRY_M = 12.0
"""A ball that goes further than the penalty mark from a keeper's foot is taken to have been passed."""


class NotMeasuredError(Exception):
    """The pass has no margin. The message says why."""


def offside_situation(setup: MatchSetup, archive: Archive, move: Pass, state: CoordinatorState) -> Situation | None:
    """None when it was no pass between team-mates after all."""
    time_s, roster = move.played.time_s, state.roster
    replay = Replay(archive, time_s - LOOK_BACK_S, move.received.time_s)
    if replay.blind_s(time_s, move.received.time_s) > LONGEST_BLIND_S:
        return None
    player = replay.position(move.received.track, time_s)
    if player is None or not move.played.is_placed:
        raise NotMeasuredError("The pitch was not found at that moment.")
    # A keeper whose team is not yet known defends the nearer goal, and so is no team-mate of those who attack it.
    direction = towards(_attacked(move, state, player))
    for track in (move.played.track, move.received.track):
        member, at = roster.get(track, Member()), replay.position(track, time_s)
        if member.role == football.ROLE_KEEPER and not member.team and at and direction * at.x_m > 0:
            return None
    return built(setup, replay, move, state, {})


def _attacked(move: Pass, state: CoordinatorState, player: Position) -> End:
    """With the ends unknown, a keeper plays away from their goal. Anyone else's pass could be offside only at the
    goal of the player's own half."""
    passer, played, received = state.roster.get(move.played.track, Member()), move.played, move.received.place
    is_kicked_out = (
        passer.role == football.ROLE_KEEPER
        and played.body_part == football.BODY_PART_FOOT
        and received.metres_from(played.place) > LONGEST_PARRY_M
    )
    towards_m = -played.place.x_m if is_kicked_out else player.x_m
    return end_attacked(move.team, state.home_attacks) or (football.END_RIGHT if towards_m > 0 else football.END_LEFT)


def built(
    setup: MatchSetup, replay: Replay, move: Pass, state: CoordinatorState, by_hand: dict[str, Position]
) -> Situation:
    time_s, roster = move.played.time_s, state.roster
    positions = {track: at for track in replay.people if (at := replay.position(track, time_s))} | by_hand
    player = positions[move.received.track]
    attacks = _attacked(move, state, player)
    direction = towards(attacks)
    situation = Situation(edition=setup.edition, pitch=setup.pitch, time_s=round(time_s, 3))
    facts = situation.offside
    facts.team, facts.attacks = move.team, attacks
    facts.from_restart = passes.restart_of(state.flow.stoppages, move.played)
    if move.without_touch:
        facts.involvement.without_touch, facts.involvement.interfered.reason = True, move.without_touch
    facts.passer, facts.player = move.played.track, move.received.track
    facts.involvement.time_s = round(move.received.time_s, 3)
    if move.received.is_placed:
        facts.involvement.place.x_m = round(move.received.place.x_m, 2)
        facts.involvement.place.y_m = round(move.received.place.y_m, 2)
    facts.opponent_touches.extend(judgements.opponent_touches(move, replay, roster, setup, facts.attacks))

    cameras = replay.nearest(time_s).cameras_at(setup, time_s)
    live = [camera for index in sorted(replay.cameras_at(time_s)) if (camera := cameras[index])]
    absent = _add_bodies(facts, positions, roster, cameras, live, move.played.error_s, team_size(setup.pitch))
    ball = Position(move.played.place.x_m, move.played.place.y_m, move.played.x_error_m, 0, 0, True, 0, {})
    facts.ball.CopyFrom(_body(Member(), ball, cameras, 0.0))
    if passer := next((body for body in facts.bodies if body.track == facts.passer), None):
        facts.ball.shared_errors_m[:] = passer.shared_errors_m

    for body in facts.bodies:
        if body.team == opponents_of(move.team) and outside_m(setup.pitch, np.array([body.x_m, body.y_m])) > STRAYED_M:
            body.excused.reason = "They were well off the pitch."
    defenders = [member for member in state.roster.values() if member.team == opponents_of(move.team)]
    shows = (lambda points: np.any([camera.shows(points) for camera in live], axis=0)) if live else None
    situation.assumptions.extend(
        unseen.account(facts, setup.pitch, absent, shows, None if setup.cameras else defenders)
    )
    if player.away_s > APPEARS_WITHIN_S:
        facts.contested.append("The receiver was out of view at the touch.")
    if not player.present:
        situation.assumptions.append(f"The receiver is placed from a sighting {player.away_s:.1f} s from the touch.")
    for body in facts.bodies:
        look = replay.look(body.track, move.played.time_s)
        if look and not body.inferred and (camera := cameras[look.camera]):
            limbs.add_parts(body, look.pose, camera, direction)
    source = "each player's outline and speed" if setup.cameras else "the centre of each body"
    if posed := [body.track for body in facts.bodies if body.parts]:
        situation.assumptions.append(
            f"Foremost parts are from the limbs of {len(posed)} player(s), and for the rest from {source}."
        )
    else:
        situation.assumptions.append(f"Foremost parts are estimated from {source}, not from limbs.")
    situation.assumptions.extend(replay.lacked(move.played.time_s))
    situation.doubts.extend(markings.doubts(setup, replay))
    doubts.add_doubts(situation, move, roster, replay, ends_known=bool(state.home_attacks))
    return situation


def _add_bodies(
    facts: Offside,
    positions: dict[str, Position],
    roster: Roster,
    cameras: list[Camera | None],
    live: list[Camera],
    error_s: float,
    a_side: int,
) -> list[Position]:
    """Returns the opponents who were seen at other times but not at the touch.

    One of those is given a body if they were probably hidden, but never where they alone would set the line.
    """
    absent, sizes, direction = [], dict.fromkeys(football.Team.values(), 0), towards(facts.attacks)
    line_m = -np.inf
    for track, at in sorted(
        positions.items(), key=lambda item: (item[0] != facts.player, item[1].away_s, not item[1].seen)
    ):
        member = roster.get(track, Member(track=track))
        if member.doubtful and track not in (facts.player, facts.passer):
            member = Member(track=track, role=football.ROLE_PLAYER)
        if member.role == football.ROLE_KEEPER and not member.team:
            defends = at.x_m * towards(facts.attacks) > 0
            member = Member(track=track, role=member.role, team=opponents_of(facts.team) if defends else facts.team)
        if member.role == football.ROLE_OFFICIAL and track != facts.player:
            continue
        room = not member.team or sizes[member.team] < a_side - (member.role != football.ROLE_KEEPER and not at.present)
        hidden = at.away_s < APPEARS_WITHIN_S and any(_well_inside(camera, at) for camera in live)
        is_defender = member.team == opponents_of(facts.team) and member.role != football.ROLE_KEEPER
        if is_defender and at.present:
            line_m = max(line_m, direction * at.x_m)
        hidden &= not (is_defender and direction * at.x_m > line_m)
        if track == facts.player or (room and (at.present or hidden)):
            sizes[member.team] += 1
            facts.bodies.append(_body(member, at, cameras, error_s))
        elif is_defender:
            absent.append(at)
    facts.bodies.sort(key=lambda body: (len(body.track), body.track))
    return absent


def _well_inside(camera: Camera, at: Position) -> bool:
    return bool(
        camera.shows(np.array([(at.x_m + dx, at.y_m + dy, 0) for dx in (-2, 2) for dy in (-2, 2)], float)).all()
    )


def _body(member: Member, at: Position, cameras: list[Camera | None], error_s: float) -> Body:
    shared = np.zeros((len(cameras), PARAMETERS))
    for index, weight in at.camera_weights.items():
        if camera := cameras[index]:
            shared[index] = weight * camera.ground_errors_m(np.array([[at.x_m, at.y_m, 0.0]]))[0, 0]
    return Body(
        track=member.track,
        team=member.team,
        role=member.role,
        x_m=round(at.x_m, 3),
        y_m=round(at.y_m, 3),
        reach_m=round(at.reach_m, 3),
        error_m=round(at.x_error_m + at.wander_m, 3),
        shared_errors_m=(np.append(at.x_speed_mps * error_s, shared).round(3) + 0.0).tolist(),
        inferred=not (at.seen and at.present),
    )
