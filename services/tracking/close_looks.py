"""Asks for close looks: at whoever plays the ball, and at those near the offside line just then."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from touchline.services.tracking.ball.contacts import Play
from touchline.services.tracking.ball.events import SAME_TOUCH_S
from touchline.services.tracking.ball.passages import passage, turns_s
from touchline.services.tracking.camera.views import View
from touchline.services.tracking.people.traces import Trace
from touchline.services.tracking.teams.teams import SAME_KIT_LAB, kit_distances
from touchline.shared.archive.events import Touch
from touchline.shared.archive.looks import NO_BALL, CloseLook
from touchline.shared.archive.seconds import Second
from touchline.shared.arrays import Floats, Ints
from touchline.shared.football.pitch import (
    PLAYER_HEIGHT_M,
    End,
    Team,
    end_attacked,
    from_penalty_mark_m,
    opponents_of,
    towards,
)
from touchline.shared.geometry import boxes
from touchline.shared.limits import SAME_CONTACT_S, SMALLEST_HANDBALL_PX, SMALLEST_POSED_PX
from touchline.v1 import football_pb2 as football
from touchline.v1.bodies_pb2 import (
    PURPOSE_ACTION,
    PURPOSE_ARM,
    PURPOSE_KEEPER,
    PURPOSE_LINE,
    PURPOSE_TOUCH,
    Purpose,
)

# No limb can make an attacker who is further behind the line offside, or let a defender further from it set it.
ATTACKER_WITHIN_M = 1.5
DEFENDER_WITHIN_M = 0.8
MOST_AT_LINE = 3
# A hanging hand is this high up a standing player's box, and an arm may reach this far out of the box.
LOWEST_HAND_SHARE = 0.28
BEYOND_BOX_M = 0.65
MOST_AT_BALL = 3
BEFORE_S = 0.5
LONGEST_BEFORE_S = 1.2
AFTER_S = 0.25
FRAMES_BEFORE = 7
OFFSIDE_WITHIN_M = 0.5
SMALLEST_ACTING_PX = 60.0
ACTION_FRAMES = 12
ON_MARK_M = 2.0
IN_GOAL_M = 3.5
GRAZE_M = 0.9
GRAZE_HEIGHTS_M = (0.6, 2.4)


def request(
    second: Second,
    pitch: football.Pitch,
    home_attacks: End,
    last_player: str,
    views: list[View],
    plays: dict[int, Play],
    traces: list[Trace],
) -> list[CloseLook]:
    teams, looks = {track.id: track.team for track in second.people}, list[CloseLook]()
    for touch in second.touches:
        # Whether an opponent's touch was deliberate play matters only with an attacker near offside.
        attackers, last_player = teams.get(last_player, football.TEAM_UNSPECIFIED), touch.track
        contested = attackers != teams.get(touch.track) and bool(
            _near_line(second, touch, attackers, home_attacks, OFFSIDE_WITHIN_M)
        )
        for view in (view for view in views if view.index in plays):
            looks += _at_ball(view, plays[view.index], traces, touch, contested)
        team = (
            football.TEAM_UNSPECIFIED
            if _is_dribble(touch, plays)
            else teams.get(touch.track, football.TEAM_UNSPECIFIED)
        )
        near_line = _near_line(second, touch, team, home_attacks, ATTACKER_WITHIN_M)
        looks += _at_moment(near_line, PURPOSE_LINE, touch.time_s, views, traces)
        looks += _at_moment(_in_goal(second, touch, pitch), PURPOSE_KEEPER, touch.time_s, views, traces)
    return looks + list(_at_glances(second, views, plays, traces))


def _at_moment(
    tracks: list[str], purpose: Purpose.ValueType, time_s: float, views: list[View], traces: list[Trace]
) -> Iterator[CloseLook]:
    """Each in the camera that shows them largest."""
    for track in tracks:
        own = [trace for trace in _present(traces, time_s) if str(trace.tracklet.person) == track]
        trace = max(own, key=lambda trace: trace.length_px, default=None)
        if trace and trace.placed and trace.length_px >= SMALLEST_POSED_PX:
            view = views[trace.camera]
            yield _look(view, trace, purpose, time_s, _either_side(view, time_s))


def _at_glances(second: Second, views: list[View], plays: dict[int, Play], traces: list[Trace]) -> Iterator[CloseLook]:
    """Where the ball may have met an arm too lightly for that to count as a touch."""
    taken_s = [touch.time_s for touch in second.touches]
    turns = [Touch(time_s, "") for play in plays.values() for time_s in turns_s(play) if second.span.holds(time_s)]
    for moment in [*turns, *(_grazes(second) if sum(view.camera is not None for view in views) > 1 else ())]:
        if all(abs(moment.time_s - time_s) > SAME_CONTACT_S for time_s in taken_s):
            looks = [look for index, play in plays.items() for look in _at_ball(views[index], play, traces, moment)]
            looks = [look for look in looks if look.purpose == PURPOSE_ARM and moment.track in ("", look.track)]
            if len(looks) > bool(moment.track):
                yield from looks
                taken_s.append(moment.time_s)


def _is_dribble(touch: Touch, plays: dict[int, Play]) -> bool:
    """The same player, and nobody else, is next seen to play the ball."""
    later = (one for play in plays.values() for one in play.touches if one.time_s > touch.time_s + SAME_TOUCH_S)
    following = min(later, key=lambda one: one.time_s, default=None)
    return bool(following and following.track == touch.track and not following.rivals)


def at_everyone(second: Second, views: list[View], traces: list[Trace]) -> Iterator[CloseLook]:
    """From the window's first moment to the next one's, so that one second's joints can be joined to the next's."""
    wanted_s = np.linspace(*second.span, ACTION_FRAMES + 1)
    for trace in (trace for trace in traces if trace.tracklet.person and trace.length_px >= SMALLEST_POSED_PX):
        view = views[trace.camera]
        places = np.unique(np.abs(view.times_s[:, None] - wanted_s[trace.covers(wanted_s)]).argmin(0))
        if len(places) > 1:
            yield _look(view, trace, PURPOSE_ACTION, float(view.times_s[places[len(places) // 2]]), places)


def _in_goal(second: Second, touch: Touch, pitch: football.Pitch) -> list[str]:
    """Whoever stands in the goal when the ball is played from its penalty mark."""
    if not touch.is_placed or from_penalty_mark_m(pitch, np.array(touch.place[:2])) > ON_MARK_M:
        return []
    goal_m, at = (np.sign(touch.place.x_m) * pitch.length_m / 2, 0), second.sample_at(touch.time_s)
    return [one.id for one in second.people if one.path and np.hypot(*(one.path.places_m[at] - goal_m)) < IN_GOAL_M]


def _present(traces: list[Trace], time_s: float) -> list[Trace]:
    return [trace for trace in traces if trace.times_s[0] - 0.2 <= time_s <= trace.times_s[-1] + 0.3]


def _either_side(view: View, time_s: float, each: int = 1) -> Ints:
    after = int(np.searchsorted(view.times_s, time_s))
    return np.unique(np.arange(after - each, after + each).clip(0, len(view.times_s) - 1))


def _around(view: View, trace: Trace, time_s: float, before_s: float) -> Ints:
    """Every frame next to the moment, and a few more over the approach and the follow-through."""
    wanted_s = time_s + np.append(
        np.linspace(-before_s, -before_s / FRAMES_BEFORE, FRAMES_BEFORE), (AFTER_S / 2, AFTER_S)
    )
    wanted_s = wanted_s[(wanted_s >= trace.times_s[0] - 0.05) & (wanted_s <= trace.times_s[-1] + 0.15)]
    return np.union1d(np.abs(view.times_s[:, None] - wanted_s).argmin(0), _either_side(view, time_s, 2))


def _look(view: View, trace: Trace, purpose: Purpose.ValueType, time_s: float, places: Ints) -> CloseLook:
    times_s, frames = view.times_s[places], [view.frames[place].number for place in places]
    steady = trace.boxes_at(times_s)
    own = view.steadied(times_s, steady, back=True)
    pans_px = boxes.centres(steady) - boxes.centres(own)
    return CloseLook(str(trace.tracklet.person), view.index, purpose, time_s, frames, times_s, own, pans_px, NO_BALL)


def _at_ball(view: View, play: Play, traces: list[Trace], touch: Touch, contested: bool = False) -> Iterator[CloseLook]:
    way = passage(view, play, touch.time_s)
    if way is None:
        return
    present = [trace for trace in _present(traces, touch.time_s) if trace.camera == view.index]
    near: list[tuple[float, Trace, bool]] = []
    for trace in present:
        box, height_px = trace.boxes_at(np.array([touch.time_s]))[0], trace.length_px
        outside_m = _outside_px(way.centre, box) / height_px * PLAYER_HEIGHT_M
        wide, tall = boxes.sizes(box)
        at_arm = outside_m < BEYOND_BOX_M and (box[3] - way.centre[1] > LOWEST_HAND_SHARE * tall or wide > tall)
        at_arm &= not (way.rolling and wide < tall) and height_px >= SMALLEST_HANDBALL_PX
        if str(trace.tracklet.person) == touch.track or at_arm:
            near.append((outside_m - (str(trace.tracklet.person) == touch.track), trace, bool(at_arm)))
    for _, trace, at_arm in sorted(near, key=lambda option: option[0])[:MOST_AT_BALL]:
        places = _either_side(view, touch.time_s)
        if at_arm:
            places = _around(view, trace, touch.time_s, float(np.clip(way.followed_s, BEFORE_S, LONGEST_BEFORE_S)))
        elif contested and trace.length_px >= SMALLEST_ACTING_PX:
            places = _around(view, trace, touch.time_s, BEFORE_S)
        elif trace.length_px < SMALLEST_POSED_PX or touch.body_part == football.BODY_PART_FOOT:
            continue
        look = _look(view, trace, PURPOSE_ARM if at_arm else PURPOSE_TOUCH, touch.time_s, places)
        others = [other.tracklet.kit for other in present if other.tracklet.person != trace.tracklet.person]
        kits = np.array(others).reshape(-1, 6)
        kit_shared = bool((kit_distances(trace.tracklet.kit[None], kits) < 0.8 * SAME_KIT_LAB).any())
        yield replace(look, ball=way.in_frames(look.times_s), kit_shared=kit_shared)


def _outside_px(point: Floats, box: Floats) -> float:
    return float(np.hypot(*np.maximum(box[:2] - point, point - box[2:]).clip(0)))


def _near_line(second: Second, touch: Touch, team: Team, home_attacks: End, attacker_within_m: float) -> list[str]:
    if not team or not touch.is_placed:
        return []
    at, ball_x_m = second.sample_at(touch.time_s), touch.place.x_m
    direction = towards(end_attacked(team, home_attacks)) if home_attacks else int(np.sign(ball_x_m))
    fronts_m = {
        track.id: direction * track.path.places_m[at, 0] + track.reaches_m[at]
        for track in second.people
        if track.path and track.reaches_m is not None
    }
    placed = [track for track in second.people if np.isfinite(fronts_m.get(track.id, np.nan))]
    defenders = [
        track.id for track in placed if track.team == opponents_of(team) and track.role == football.ROLE_PLAYER
    ]
    line_m = max([0.0, direction * ball_x_m, *(fronts_m[track] for track in defenders)])
    attackers = [track.id for track in placed if track.team == team and track.id != touch.track]
    chosen = [
        sorted(
            (track for track in side if fronts_m[track] > line_m - within_m),
            key=lambda track: abs(fronts_m[track] - line_m),
        )
        for side, within_m in ((attackers, attacker_within_m), (defenders, DEFENDER_WITHIN_M))
    ]
    return chosen[0][:MOST_AT_LINE] + chosen[1][:MOST_AT_LINE] if chosen[0] else []


def _grazes(second: Second) -> Iterator[Touch]:
    """The ball flew by at arm's length without turning. Two cameras together can still show contact."""
    assert second.ball is not None and second.ball.path is not None
    ball_m = second.ball.path.places_m
    for track in second.people:
        if track.path:
            away_m = np.nan_to_num(np.hypot(*(track.path.places_m - ball_m[:, :2]).T), nan=np.inf)
            at = int(away_m.argmin())
            if away_m[at] < GRAZE_M and GRAZE_HEIGHTS_M[0] < ball_m[at, 2] < GRAZE_HEIGHTS_M[1]:
                yield Touch(second.times_s[at], track.id)
