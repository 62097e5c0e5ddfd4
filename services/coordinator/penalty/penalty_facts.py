"""Builds the facts of a penalty kick from the archive, and says which of them the view cannot give (Law 14)."""

import math

import numpy as np

from touchline.services.coordinator.penalty import penalties, shoot_outs
from touchline.services.coordinator.state import (
    SAME_TIME_S,
    BallSample,
    CoordinatorState,
    Member,
    PenaltyMoment,
    Roster,
)
from touchline.shared.archive.events import Touch
from touchline.shared.archive.replay import Position, Replay
from touchline.shared.archive.windows import Archive
from touchline.shared.arrays import Floats
from touchline.shared.football import pitch as law_1
from touchline.shared.football.formats import sizes_of
from touchline.shared.geometry import boxes
from touchline.shared.geometry.camera import Camera, on_grass
from touchline.shared.limits import REACH_ERROR_M
from touchline.shared.vision.skeleton import Joint, Pose
from touchline.v1 import football_pb2 as football
from touchline.v1 import situation_pb2 as situations
from touchline.v1.setup_pb2 import MatchSetup
from touchline.v1.situation_pb2 import ANSWER_NO, ANSWER_YES, PenaltyKick, Situation

FLIGHT_S = 1.6
REBOUND_S = 4.0
# A foot may be this far from the body's centre, and a sole this far below a joint of the foot.
FOOT_REACH_M = 0.2
FOOT_ERROR_M = 0.14
# A keeper who springs forward leaves one foot up to 0.8 m behind.
TRAILING_FOOT_M = 0.35
TRAILING_ERROR_M = 0.22
STANCE_M = math.hypot(TRAILING_FOOT_M, TRAILING_ERROR_M)
"""One standard deviation of a foot's distance from under the body."""
SOLE_M = 0.04
LIFTED_M = 0.04
KEEPERS_REACH_M = 2.2
HANDS_BEYOND_BOX = 0.5
IN_NET_M = 0.5
WELL_BEYOND_M = 1.5
CLEARLY_APART_M = 3.5
PLAINLY_OFF_M = 0.6
REPLAYED_AFTER_S = 0.5


def situation_of(
    setup: MatchSetup, archive: Archive, state: CoordinatorState, moment: PenaltyMoment, now_s: float
) -> Situation:
    situation = Situation(edition=setup.edition, pitch=setup.pitch, time_s=round(moment.time_s, 3))
    facts, roster = situation.penalty_kick, state.roster
    replay = Replay(archive, moment.time_s - 1, min(now_s - 0.01, moment.time_s + REBOUND_S))
    facts.track, facts.team, facts.awarded_by = moment.track, roster.get(moment.track, Member()).team, moment.awarded_by
    facts.factors.add(
        name="kick_time_s",
        value=situation.time_s,
        text=f"The kick was at {moment.time_s:.2f} s, give or take {2 * moment.error_s:.2f} s.",
    )
    if moment.probability is not None:
        facts.factors.add(
            name="penalty_probability",
            value=moment.probability,
            text=f"The players' movements show a penalty kick with probability {moment.probability:.2f}.",
        )
    situation.assumptions.append(
        "A feint, or a second touch within the same stride, would not be seen, and is assumed not to have happened."
    )
    situation.assumptions.extend(replay.lacked(moment.time_s))
    kicker = replay.position(moment.track, moment.time_s)
    facts.shoot_out = setup.shoot_out
    if kicker is None:
        facts.shoot_out |= shoot_outs.goes_on(state, moment.time_s)
        facts.keeper_unseen = facts.others_unseen = True
        situation.assumptions.append(
            "The pitch is not calibrated in this view, so nothing is measured against its lines."
        )
        return situation
    facts.attacks = football.END_RIGHT if kicker.x_m > 0 else football.END_LEFT
    direction, places = law_1.towards(facts.attacks), replay.places(moment.time_s)
    facts.keeper = penalties.keeper_among(replay.places(moment.time_s - 0.3), setup.pitch, direction)
    cameras = replay.nearest(moment.time_s).cameras_at(setup, moment.time_s)
    _add_keeper(facts, setup.pitch, replay, cameras, moment)
    later = [touch for touch in state.touches if 0.1 < touch.time_s - moment.time_s < REBOUND_S]
    later = [touch for touch in later if moment.left_s is None or touch.time_s < moment.left_s]
    _add_result(facts, setup.pitch, replay, moment, later, [camera for camera in cameras if camera])
    edge = on_grass(np.array([(direction * (setup.pitch.length_m / 2 - 19), y_m) for y_m in np.linspace(-14, 14, 8)]))
    facts.others_unseen = (
        bool(cameras) and np.any([camera.shows(edge) for camera in cameras if camera], axis=0).mean() < 0.8
    )
    others = {
        track: at
        for track in places
        if track not in (moment.track, facts.keeper) and (at := replay.position(track, moment.time_s))
    }
    facts.shoot_out |= shoot_outs.nobody_waits(facts, setup.pitch, (places[track] for track in others))
    facts.shoot_out |= facts.others_unseen and shoot_outs.goes_on(state, moment.time_s)
    if not facts.shoot_out:
        duel = [places[track] for track in (moment.track, facts.keeper) if track in places]
        _add_encroachers(facts, setup.pitch, others, roster, later, duel)
    return situation


def _add_keeper(
    facts: PenaltyKick, pitch: football.Pitch, replay: Replay, cameras: list[Camera | None], moment: PenaltyMoment
) -> None:
    at, direction = replay.position(facts.keeper, moment.time_s), law_1.towards(facts.attacks)
    if at is None or not at.present:
        facts.keeper_unseen = True
        return
    body_m, body_error_m = direction * at.x_m, math.sqrt(max(at.x_error_m**2 - REACH_ERROR_M**2, 0))
    rear_m, error_m = body_m + TRAILING_FOOT_M, math.hypot(body_error_m, TRAILING_ERROR_M)
    look = replay.look(facts.keeper, moment.time_s)
    camera = cameras[look.camera] if look else next((cameras[index] for index in at.camera_weights), None)
    if look and camera:
        rear_m, error_m = _rear_foot_m(look.pose, camera, direction, body_m, body_error_m)
    if camera:
        shifts_m = camera.ground_errors_m(np.array([[at.x_m, at.y_m, 0.0]]))[0, 0]
        error_m = math.hypot(error_m, float(np.linalg.norm(shifts_m)), camera.misfit_m * bool(look))
    # The line belongs to the goal, so its inner edge is what a foot must reach.
    facts.keeper_ahead_m = round(pitch.length_m / 2 - law_1.LINE_WIDTH_M - rear_m, 3)
    facts.error_m = round(math.hypot(error_m, at.x_speed_mps * moment.error_s), 3)
    if facts.keeper_ahead_m + 2 * facts.error_m < PLAINLY_OFF_M:
        facts.kicker_affected.answer = ANSWER_NO
        facts.kicker_affected.reason = f"The keeper was less than {PLAINLY_OFF_M} m off the line, if at all."


def _rear_foot_m(pose: Pose, camera: Camera, direction: int, body_m: float, body_error_m: float) -> tuple[float, float]:
    """The heels and toes are put on the grass. A lifted foot then seems further from the camera than it is.

    The less surely the picture places a foot, the more it is taken to be under the body.
    """
    joints = np.arange(Joint.TOE, Joint.HEEL + 2)
    pixels = pose.points_px[joints]
    along_m = direction * camera.at_height(pixels, SOLE_M)[:, 0]
    lifted_m = along_m - direction * camera.at_height(pixels, SOLE_M + LIFTED_M)[:, 0]
    errors_m = np.hypot(
        np.linalg.norm(camera.metres_per_pixel(pixels)[:, 0], axis=1) * pose.errors_px[joints], lifted_m
    )
    trust = 1 / (1 + (errors_m / math.hypot(body_error_m, STANCE_M)) ** 2)
    along_m, errors_m = body_m + trust * (along_m - body_m), errors_m * np.sqrt(trust)
    rear_m = float(along_m.max())
    return rear_m + 0.02, float(max((along_m + 2 * errors_m).max() - rear_m, errors_m[along_m.argmax()] * 2) / 2)


def _add_result(
    facts: PenaltyKick,
    pitch: football.Pitch,
    replay: Replay,
    moment: PenaltyMoment,
    later: list[Touch],
    cameras: list[Camera],
) -> None:
    direction = law_1.towards(facts.attacks)
    path = replay.ball(moment.time_s + 0.05, moment.time_s + FLIGHT_S, seen_only=True)
    x_m, y_m = path.places_m.T
    to_line_m = pitch.length_m / 2 - direction * x_m
    saved = bool(later) and later[0].track == facts.keeper
    from_the_kick = (
        moment.left_s is not None
        and moment.left_s - moment.time_s < FLIGHT_S
        and all(touch.track == facts.keeper for touch in later)
    )
    if (
        len(path) > 3
        and not later[:1]
        and to_line_m.min() > sizes_of(pitch).penalty_mark_m
        and to_line_m[-1] > sizes_of(pitch).penalty_mark_m + 1.5
    ):
        facts.kicker_offence, facts.result = situations.KICKER_OFFENCE_KICKED_BACKWARDS, situations.KICK_RESULT_MISSED
    elif from_the_kick:
        if moment.scored is not None:
            facts.result = (
                situations.KICK_RESULT_GOAL
                if moment.scored
                else situations.KICK_RESULT_SAVED
                if saved
                else situations.KICK_RESULT_MISSED
            )
    elif ((to_line_m < -IN_NET_M) & (np.abs(y_m) < sizes_of(pitch).goal_width_m / 2)).any() and not moment.scored:
        # It was seen in the net, so whatever looked like a save or a rebound may have been a goal.
        return
    elif len(path) > 3 and to_line_m[-1] > to_line_m.min() + 1.5 and to_line_m.min() < 3.5:
        turn = BallSample(path.times_s[to_line_m.argmin()], *path.points_m[to_line_m.argmin()])
        if not saved and len(cameras) == 1 and _may_be_in_net(cameras[0], path.points_m[to_line_m.argmin()], pitch):
            # It may have come back off the net.
            return
        off_frame = _clear_of_keeper(replay, facts.keeper, turn)
        facts.result = (
            situations.KICK_RESULT_SAVED
            if saved
            else situations.KICK_RESULT_MISSED
            if off_frame
            else situations.KICK_RESULT_NO_GOAL
        )
        facts.rebound_scored = bool(moment.scored)
        facts.kicker_first_to_rebound = (
            bool(later) and later[0].track == facts.track and later[0].time_s - moment.time_s > REPLAYED_AFTER_S
        )
    elif saved and not later[0].presumed and not moment.scored:
        facts.result = situations.KICK_RESULT_SAVED


def _may_be_in_net(camera: Camera, ball_m: Floats, pitch: football.Pitch) -> bool:
    """Whether the camera puts the ball well beyond the line, or sees it inside the goal's frame and clear of it."""
    if abs(ball_m[0]) - pitch.length_m / 2 > WELL_BEYOND_M:
        return True
    sight_m, sizes = ball_m - camera.position_m, sizes_of(pitch)
    to_line_m = np.sign(ball_m[0]) * pitch.length_m / 2 - camera.position_m[0]
    _, y_m, z_m = camera.position_m + sight_m * to_line_m / sight_m[0]
    return bool(max(abs(y_m) - sizes.goal_width_m / 2, z_m - sizes.goal_height_m) < -2 * law_1.BALL_RADIUS_M)


def _clear_of_keeper(replay: Replay, keeper: str, turn: BallSample) -> bool:
    """`turn` is the time and place at which the ball came back. One camera's picture says more than its depth does."""
    second, at = replay.nearest(turn.time_s + SAME_TIME_S), replay.position(keeper, turn.time_s)
    for seen in second.ball.boxes if second.ball else ():
        for place in np.flatnonzero(seen.samples == second.sample_at(turn.time_s)):
            ball, people = seen.edges_px[place], second.sightings_in(seen.camera, seen.frames[place])
            for box in (one.box for one in people if one.track == keeper):
                gap_px = np.maximum(box[:2] - ball[2:], ball[:2] - box[2:]).max()
                return bool(gap_px > HANDS_BEYOND_BOX * boxes.sizes(box).max())
    return at is not None and abs(turn.y_m - at.y_m) > KEEPERS_REACH_M


def _add_encroachers(
    facts: PenaltyKick,
    pitch: football.Pitch,
    others: dict[str, Position],
    roster: Roster,
    later: list[Touch],
    duel: list[Floats],
) -> None:
    """Of each team, the one whose coming in early matters most. `duel` is where the kicker and the keeper stood."""
    first = next((touch.track for touch in later if touch.track != facts.keeper), "")
    early = []
    for track, at in others.items():
        member, place = roster.get(track, Member()), np.array([at.x_m, at.y_m])
        inside_m = float(penalties.inside_m(pitch, place, law_1.towards(facts.attacks))) + FOOT_REACH_M
        sure_m = 2 * math.hypot(at.error_m, FOOT_ERROR_M)
        if (
            member.team
            and member.role != football.ROLE_OFFICIAL
            and law_1.outside_m(pitch, place) < 0
            and inside_m > (-sure_m if track == first else sure_m)
        ):
            apart_m = min((float(np.hypot(*(place - other))) for other in duel), default=math.inf)
            early.append((track == first, -apart_m, track, member.team, inside_m, sure_m))
    for played, closeness_m, track, team, inside_m, sure_m in sorted(early):
        entry = facts.attacker if team == facts.team else facts.defender
        entry.Clear()
        entry.track, where = (
            track,
            f"They were {inside_m:.1f} m inside at the kick, give or take {sure_m:.1f} m",
        )
        if played:
            entry.impact.reason = f"{where}, and were first to the rebound."
            # Law 14.2: playing the ball has an impact only if it makes or stops a chance, which a goal shows.
            scored = team == facts.team and facts.rebound_scored
            entry.impact.answer = ANSWER_YES if inside_m > sure_m and scored else situations.ANSWER_UNSPECIFIED
        elif -closeness_m > CLEARLY_APART_M:
            entry.impact.answer, entry.impact.reason = (
                ANSWER_NO,
                f"{where}, kept away from the kicker and the keeper, and did not play the ball.",
            )
        else:
            entry.impact.reason = f"{where}, and {-closeness_m:.1f} m from the kicker or the keeper."
