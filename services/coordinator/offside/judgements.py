"""Proposes answers to the questions that Law 11 leaves to the referee, each with its evidence.

The Law lists the signs of control but gives no numbers. These leave a wide band in which nothing is proposed.
"""

import numpy as np

from touchline.services.coordinator.match.passes import Pass
from touchline.services.coordinator.state import Member, Roster
from touchline.shared.archive.replay import Replay
from touchline.shared.football.formats import sizes_of
from touchline.shared.football.pitch import End, towards
from touchline.v1.football_pb2 import ROLE_KEEPER
from touchline.v1.setup_pb2 import MatchSetup
from touchline.v1.situation_pb2 import ANSWER_NO, ANSWER_UNSPECIFIED, ANSWER_YES, Judgement, OpponentTouch

# Nobody sets their body in less time than this.
REFLEX_S = 0.35
TIME_TO_CONTROL_S = 0.9
EASY_SPEED_MPS = 13.0
EASY_HEIGHT_M = 0.6
SET_KICK = "kick"
LUNGE = "dive or fall"
TIME_TO_SET_S = 0.6
KEPT_BALL_S = 0.4
CHALLENGED_M = 2.0
SAVE_RANGE_M = 18.0
NEAR_GOAL_M = 1.5
SHOT_MPS = 8.0


def opponent_touches(
    move: Pass, replay: Replay, roster: Roster, setup: MatchSetup, attacks: End
) -> list[OpponentTouch]:
    """Times and speeds are those of the play, however slowly the recording shows it."""
    judged, previous, pitch = [], move.played, setup.pitch
    playback = (setup.cameras[0].playback_speed if setup.cameras else 0.0) or 1.0
    for touch in move.opponent_touches:
        velocity = replay.ball(max(previous.time_s, touch.time_s - 0.4), touch.time_s - 0.02).velocity_mps / playback
        speed_mps, warning_s = float(np.linalg.norm(velocity)), (touch.time_s - previous.time_s) * playback
        easy = warning_s > TIME_TO_CONTROL_S and speed_mps < EASY_SPEED_MPS and touch.place.z_m < EASY_HEIGHT_M
        entry = OpponentTouch(track=touch.track, time_s=touch.time_s)
        challenged = any(
            roster[track].team == move.team and np.hypot(x_m - touch.place.x_m, y_m - touch.place.y_m) < CHALLENGED_M
            for track, (x_m, y_m) in replay.places(touch.time_s).items()
        )
        action = replay.action(touch.track, touch.time_s)
        if previous.track == touch.track and warning_s >= KEPT_BALL_S:
            entry.deliberate_play.CopyFrom(
                Judgement(answer=ANSWER_YES, reason="They kept the ball and played it again.")
            )
        elif warning_s < REFLEX_S and previous.track != touch.track:
            entry.deliberate_play.CopyFrom(Judgement(answer=ANSWER_NO, reason=f"They had {warning_s:.2f} s to react."))
        elif action == LUNGE:
            # An easy ball argues the other way, and then the referee is asked.
            entry.deliberate_play.reason = "They lunged, slid or fell to reach it."
            entry.deliberate_play.answer = ANSWER_UNSPECIFIED if easy else ANSWER_NO
        elif action == SET_KICK and warning_s > TIME_TO_SET_S and not challenged:
            reason = f"They set themselves and kicked it, with {warning_s:.1f} s of warning."
            entry.deliberate_play.CopyFrom(Judgement(answer=ANSWER_YES, reason=reason))
        elif easy and not challenged:
            reason = f"The ball came low, at {speed_mps:.0f} m/s, with {warning_s:.1f} s of warning."
            entry.deliberate_play.CopyFrom(Judgement(answer=ANSWER_YES, reason=reason))

        to_line_m = pitch.length_m / 2 - towards(attacks) * touch.place.x_m
        closing_mps = towards(attacks) * velocity[0]
        off_centre_m = abs(touch.place.y_m + velocity[1] * to_line_m / max(closing_mps, 0.1))
        on_target = (
            off_centre_m < sizes_of(pitch).goal_width_m / 2 + NEAR_GOAL_M
            and touch.place.z_m < sizes_of(pitch).goal_height_m + NEAR_GOAL_M
        )
        if to_line_m > SAVE_RANGE_M:
            entry.save.CopyFrom(Judgement(answer=ANSWER_NO, reason=f"It was {to_line_m:.0f} m from the goal line."))
        elif np.isfinite(speed_mps) and (not on_target or closing_mps < 1):
            entry.save.CopyFrom(Judgement(answer=ANSWER_NO, reason="The ball was not heading for the goal."))
        elif on_target and closing_mps > SHOT_MPS and roster.get(touch.track, Member()).role == ROLE_KEEPER:
            reason = f"The keeper met a ball that was heading for the goal at {speed_mps:.0f} m/s."
            entry.save.CopyFrom(Judgement(answer=ANSWER_YES, reason=reason))
        judged.append(entry)
        previous = touch
    return judged
