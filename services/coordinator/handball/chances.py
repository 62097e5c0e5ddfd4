"""What a handball stopped, and what followed it. These settle the card, and whether a goal stands (Law 12)."""

from collections.abc import Sequence

import numpy as np

from touchline.services.coordinator.state import ArmContact, Member, Roster
from touchline.shared.archive.events import Touch
from touchline.shared.archive.replay import Replay
from touchline.shared.football.formats import sizes_of
from touchline.shared.football.pitch import towards
from touchline.v1 import situation_pb2 as situations
from touchline.v1.football_pb2 import ROLE_KEEPER, Pitch
from touchline.v1.situation_pb2 import ANSWER_NO, ANSWER_YES, Foul, Handball, Judgement

OBVIOUS_WITHIN_M = 35.0
SHOT_WITHIN_M = 20.0
SHOT_MPS = 8.0
COVERING = 3
AT_ONCE_S = 2.5
AFTER_A_WHILE_S = 6.0


def add_stakes(facts: Handball, pitch: Pitch, replay: Replay, roster: Roster, time_s: float) -> None:
    if not (facts.attacks and facts.HasField("place")):
        return
    back, place = -towards(facts.attacks), np.array([facts.place.x_m, facts.place.y_m])
    to_line_m = pitch.length_m / 2 - back * place[0]
    others = {track: at for track, at in replay.places(time_s).items() if track != facts.track}
    behind = [
        at
        for track, at in others.items()
        if roster.get(track, Member()).team == facts.team and back * (at[0] - place[0]) > 0
    ]
    velocity = np.nan_to_num(replay.ball(time_s - 0.4, time_s - 0.03).velocity_mps)
    wide_m = abs(place[1] + velocity[1] * to_line_m / max(back * velocity[0], 0.1))
    shot = back * velocity[0] > SHOT_MPS and to_line_m < SHOT_WITHIN_M and wide_m < sizes_of(pitch).goal_width_m / 2
    add_distant_stakes(facts, pitch, to_line_m, len(behind))
    if shot and not behind and to_line_m < 3:
        reason = f"The ball was {to_line_m:.1f} m from an empty goal, and going in."
        facts.denied_goal.CopyFrom(Judgement(answer=ANSWER_YES, reason=reason))
    if shot:
        facts.stopped_promising_attack.CopyFrom(Judgement(answer=ANSWER_YES, reason="It blocked a shot on target."))


def add_distant_stakes(facts: Handball | Foul, pitch: Pitch, to_line_m: float, behind: int) -> None:
    """Far from the goal, or with team-mates `behind`, there is no need to ask what was stopped."""
    if to_line_m > OBVIOUS_WITHIN_M and (behind > 1 or to_line_m > pitch.length_m / 2):
        facts.denied_goal.CopyFrom(Judgement(answer=ANSWER_NO, reason=f"It was {to_line_m:.0f} m from the goal line."))
    elif behind >= COVERING:
        facts.denied_goal.CopyFrom(Judgement(answer=ANSWER_NO, reason=f"{behind} team-mates were nearer to the goal."))
    if to_line_m > OBVIOUS_WITHIN_M and (behind > COVERING or to_line_m > 0.66 * pitch.length_m):
        reason = f"It was {to_line_m:.0f} m from the goal line, with the defence in place."
        facts.stopped_promising_attack.CopyFrom(Judgement(answer=ANSWER_NO, reason=reason))


def add_sequel(facts: Handball, moment: ArmContact, touches: Sequence[Touch], roster: Roster) -> None:
    if moment.goal_s is None or not facts.attacks:
        return
    later = [touch.track for touch in touches if moment.time_s < touch.time_s < moment.goal_s]
    # A keeper's touch on the way in does not change who scored.
    own = [track for track in later if roster.get(track, Member()).team == facts.team]
    if moment.goal_end != facts.attacks:
        facts.sequel = situations.SEQUEL_ADVANTAGE_AND_GOAL if later else situations.SEQUEL_INTO_OWN_GOAL
    elif any(roster.get(track, Member()).role != ROLE_KEEPER and track not in own for track in later[-1:]):
        facts.sequel = situations.SEQUEL_OPPONENTS_OWN_GOAL
    elif set(own) - {facts.track}:
        facts.sequel = situations.SEQUEL_TEAM_MATE_SCORED
    elif not own:
        facts.sequel = situations.SEQUEL_STRAIGHT_INTO_OPPONENTS_GOAL
    else:
        facts.sequel, after_s = situations.SEQUEL_SAME_PLAYER_SCORED, moment.goal_s - moment.time_s
        facts.scored_at_once.reason = f"The goal came {after_s:.1f} s later."
        if not AT_ONCE_S < after_s < AFTER_A_WHILE_S:
            facts.scored_at_once.answer = ANSWER_YES if after_s <= AT_ONCE_S else ANSWER_NO
