"""Builds the facts of a ball over a line."""

from collections.abc import Sequence

import numpy as np

from touchline.services.coordinator.match import markings, passes
from touchline.services.coordinator.match.flow import QUICKEST_RESTART_S, Crossing
from touchline.services.coordinator.state import CoordinatorState, Member, OpenDecision, Roster
from touchline.shared.archive.events import Attempt, Stoppage, Touch
from touchline.shared.archive.replay import Replay
from touchline.shared.archive.windows import Archive
from touchline.shared.football.formats import Sizes, sizes_of
from touchline.shared.football.pitch import (
    BALL_RADIUS_M,
    End,
    Team,
    end_attacked,
    opponents_of,
)
from touchline.shared.limits import HIDES_A_TOUCH_S, TOLERATED_DOUBT
from touchline.v1 import decision_pb2 as decision
from touchline.v1 import football_pb2 as football
from touchline.v1.setup_pb2 import MatchSetup
from touchline.v1.situation_pb2 import ANSWER_NO, ANSWER_UNSPECIFIED, ANSWER_YES, BallOut, Situation

PATH_S = 1.0
MOST_POINTS = 30
# A ball that stops dead beside a player looks like a touch.
STOPPING_S = 0.15
COULD_TOUCH_M = 1.3
TAKER_WITHIN_M = 3.0
LONGEST_ATTACK_S = 60.0
BEHIND_THE_NET_M = 12.0
"""To one camera, a ball up in the net looks like one on the grass up to this far beyond it."""
_MAY_SCORE_DIRECTLY = (
    football.RESTART_KIND_PENALTY_KICK,
    football.RESTART_KIND_DIRECT_FREE_KICK,
    football.RESTART_KIND_CORNER_KICK,
    football.RESTART_KIND_GOAL_KICK,
    football.RESTART_KIND_KICK_OFF,
)
_OFFENCES = {
    decision.KIND_OFFSIDE: "offside",
    decision.KIND_HANDBALL: "handball",
    decision.KIND_FOUL: "foul",
    decision.KIND_PENALTY_KICK: "offence at the penalty kick",
}


def ball_out_situation(setup: MatchSetup, archive: Archive, state: CoordinatorState, crossing: Crossing) -> Situation:
    situation = Situation(edition=setup.edition, pitch=setup.pitch, time_s=round(crossing.time_s, 3))
    facts, ball = situation.ball_out, crossing.path[-1]
    path = [one for one in crossing.path if one.time_s >= crossing.time_s - PATH_S]
    for one in path[:: -(len(path) // MOST_POINTS + 1)][::-1]:
        x_m, y_m, z_m = np.nan_to_num([one.x_m, one.y_m, one.z_m]).round(3)
        facts.path.add(x_m=x_m, y_m=y_m, z_m=z_m)
    facts.error_m, facts.height_unknown = round(ball.error_m, 3), bool(np.isnan(ball.z_m))
    home_attacks = state.home_attacks or _attacked_by(state, state.penalty.track if state.penalty else "", ball.x_m)
    last_track = next((touch.track for touch in reversed(state.touches) if touch.time_s < crossing.time_s), "")
    facts.home_attacks = home_attacks or _attacked_by(state, last_track, ball.x_m) or football.END_RIGHT
    facts.ends_unknown = not home_attacks
    if crossing.attempt:
        _add_attempt(facts, crossing.attempt, sizes_of(setup.pitch))
    elif (
        len(setup.cameras) == 1
        and 0 < (wide_m := abs(ball.y_m) - sizes_of(setup.pitch).goal_width_m / 2) < BEHIND_THE_NET_M
    ):
        facts.error_m = round(max(facts.error_m, wide_m / 1.9), 3)
    if crossing.outward_mps is not None:
        facts.crossed.answer = ANSWER_YES
        facts.crossed.reason = f"It was heading out at {crossing.outward_mps:.1f} m/s when it stopped being followed."
    roster = state.roster
    touches = [
        touch for touch in state.touches if touch.time_s < crossing.time_s - STOPPING_S * bool(crossing.outward_mps)
    ]
    if touches and not passes.dead_between(state.flow.stoppages[:-1], touches[-1], crossing.time_s):
        _add_last_touch(facts, touches[-1], roster, Replay(archive, touches[-1].time_s, crossing.time_s), crossing)
        # A free kick's kind cannot be seen, and only a direct one lets a goal stand.
        facts.from_restart = passes.restart_of(state.flow.stoppages, touches[-1])
        # A kick that may score directly is a goal whether or not the keeper got a hand to it.
        by_attackers = roster.get(touches[-1].track, Member()).team == attackers(facts)
        if facts.from_restart == football.RESTART_KIND_DIRECT_FREE_KICK:
            situation.assumptions.append("The free kick is assumed to have been direct.")
        if by_attackers and not facts.last_touch_team and facts.from_restart in _MAY_SCORE_DIRECTLY:
            facts.ClearField("from_restart")
    if crossing.attempt and crossing.attempt.goal_chance > TOLERATED_DOUBT:
        since = f"from {touches[0].time_s:.1f} s on" if touches else "not at all"
        situation.assumptions.append(f"The build-up was seen {since}.")
    situation.doubts.extend(markings.doubts(setup, Replay(archive, crossing.time_s - PATH_S, crossing.time_s)))
    add_build_up(situation, state)
    return situation


def _add_attempt(facts: BallOut, attempt: Attempt, sizes: Sizes) -> None:
    """What became of the ball says more than its path does, so the path is left too close to call."""
    out_chance, sure = attempt.goal_chance + attempt.wide_chance, 1 - TOLERATED_DOUBT
    facts.crossed.answer = ANSWER_YES if out_chance > sure else ANSWER_UNSPECIFIED
    facts.crossed.reason = f"{attempt.seen} The chance that it crossed the goal line is {out_chance:.0%}."
    inside = attempt.goal_chance / out_chance
    facts.inside_frame.answer = ANSWER_YES if inside > sure else ANSWER_NO if inside < 1 - sure else ANSWER_UNSPECIFIED
    facts.inside_frame.reason = f"If it crossed, the chance that it was inside the frame is {inside:.0%}."
    from_frame_m = min(sizes.goal_width_m / 2 - abs(attempt.place.y_m), sizes.goal_height_m - attempt.place.z_m)
    facts.error_m = round(max(attempt.error_m, abs(from_frame_m) / 1.9, BALL_RADIUS_M), 3)


def _attacked_by(state: CoordinatorState, track: str, x_m: float) -> End:
    """The end that home attacks if this player attacks that goal, as whoever takes a penalty does."""
    team = state.roster.get(track, Member()).team
    end = football.END_RIGHT if x_m > 0 else football.END_LEFT
    return end_attacked(team, end) if team else football.END_UNSPECIFIED


def attackers(facts: BallOut) -> Team:
    """The team that attacks the end at which the ball left."""
    at_right = facts.path[-1].x_m > 0
    return football.TEAM_HOME if at_right == (facts.home_attacks == football.END_RIGHT) else football.TEAM_AWAY


def _add_last_touch(facts: BallOut, touch: Touch, roster: Roster, replay: Replay, crossing: Crossing) -> None:
    team = roster.get(touch.track, Member()).team
    # A deflection off someone this near the ball's path may be too slight to see.
    near = replay.near_ball(touch.time_s, crossing.time_s, COULD_TOUCH_M)
    contested = any(roster.get(track, Member()).team != team for track in near | set(touch.rivals_from(0.1)))
    seen_s = replay.ball(touch.time_s, crossing.time_s, seen_only=True).times_s
    lost = np.diff([touch.time_s, *seen_s, crossing.time_s]).max() > HIDES_A_TOUCH_S
    if team and not contested and not lost:
        facts.last_touch_team, facts.last_touch_track = team, touch.track


def _may_be_scorers(facts: BallOut, team: Team) -> bool:
    return facts.ends_unknown or team == attackers(facts)


def attack_began_s(situation: Situation, state: CoordinatorState) -> float:
    """When the defenders last had the ball, play last stopped, or a cut led to other play."""
    roster, defenders = state.roster, opponents_of(attackers(situation.ball_out))
    defended = [
        touch.time_s
        for touch in state.touches
        if touch.time_s < situation.time_s and roster.get(touch.track, Member()).team == defenders
    ]
    stopped = [one.start_s for one in state.flow.stoppages if one.end_s < situation.time_s]
    return max([*defended[: -passes.MOST_OPPONENT_TOUCHES], *stopped, state.play_s])


def add_build_up(situation: Situation, state: CoordinatorState) -> None:
    """Any offside or handball by the team that attacks this end, in the attack that led here."""
    facts, since_s = situation.ball_out, attack_began_s(situation, state)
    own = [e for e in state.open if e.kind in _OFFENCES and _may_be_scorers(facts, e.team) and not e.withdrawn]
    attack = sorted(
        (entry for entry in own if since_s < entry.time_s <= situation.time_s), key=lambda entry: entry.time_s
    )
    facts.build_up[:] = [entry.id for entry in attack]
    facts.attack_began_s = round(max(since_s, situation.time_s - LONGEST_ATTACK_S), 3)
    judge_build_up(facts, attack)
    if state.play_unsure and since_s == state.play_s and not facts.HasField("scorers_offended"):
        for entry in own:
            if (
                entry.verdict == decision.VERDICT_OFFENCE
                and 0 < situation.time_s - entry.time_s < passes.LONGEST_PASS_S
            ):
                facts.scorers_offended.reason = (
                    f"The {_OFFENCES[entry.kind]} at {entry.time_s:.2f} s came before a cut."
                )


def judge_build_up(facts: BallOut, attack: Sequence[OpenDecision | decision.Decision]) -> None:
    facts.ClearField("scorers_offended")
    for entry in (entry for entry in attack if entry.kind in _OFFENCES):
        if entry.verdict == decision.VERDICT_OFFENCE and entry.team == attackers(facts):
            facts.scorers_offended.answer = ANSWER_YES
            facts.scorers_offended.reason = f"The {_OFFENCES[entry.kind]} at {entry.time_s:.2f} s came first."
            return
        if entry.verdict == decision.VERDICT_UNDETERMINED:
            facts.scorers_offended.answer = ANSWER_UNSPECIFIED
            facts.scorers_offended.reason = (
                f"A possible {_OFFENCES[entry.kind]} at {entry.time_s:.2f} s is undetermined."
            )


def may_settle(setup: MatchSetup, situation: Situation, stoppage: Stoppage) -> bool:
    """To a camera, a ball that is booted out of the net after a goal looks like a goal kick."""
    crossing, sizes = situation.ball_out.path[-1], sizes_of(setup.pitch)
    seemed_a_goal = abs(crossing.y_m) < sizes.goal_width_m / 2 and crossing.z_m < sizes.goal_height_m
    too_soon = stoppage.end_s - situation.time_s < QUICKEST_RESTART_S
    taken_from_goal_area = stoppage.restart == football.RESTART_KIND_GOAL_KICK
    return not (setup.cameras and (too_soon or (seemed_a_goal and taken_from_goal_area)))


def settle(situation: Situation, stoppage: Stoppage, archive: Archive, roster: Roster) -> None:
    """Fills in what could not be seen from the restart that the officials gave. What was seen stays as it is."""
    facts, kind = situation.ball_out, stoppage.restart
    team = attackers(facts)
    last = {football.RESTART_KIND_GOAL_KICK: team, football.RESTART_KIND_CORNER_KICK: opponents_of(team)}.get(kind)
    if kind == football.RESTART_KIND_THROW_IN and (spot := stoppage.place):
        places = Replay(archive, stoppage.end_s, stoppage.end_s).places(stoppage.end_s)
        takers = sorted((np.hypot(x_m - spot.x_m, y_m - spot.y_m), track) for track, (x_m, y_m) in places.items())
        teams = [roster[track].team for away_m, track in takers if away_m < TAKER_WITHIN_M and track in roster]
        last = opponents_of(teams[0]) if teams else None
    if last and not facts.last_touch_team:
        facts.last_touch_team = last
        situation.assumptions.append("The last touch could not be seen. It is taken from the restart that followed.")
    if last or kind == football.RESTART_KIND_KICK_OFF:
        facts.inside_frame.answer = ANSWER_NO if last else ANSWER_YES
        facts.inside_frame.reason = f"Play {'did not restart' if last else 'restarted'} with a kick-off."
        if facts.HasField("crossed") and not facts.crossed.answer:
            facts.crossed.answer, facts.crossed.reason = ANSWER_YES, "Play stopped, and was restarted."
