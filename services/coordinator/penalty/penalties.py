"""Finds penalty kicks, by the pitch's geometry where it is known and by the recogniser where it is not."""

from collections.abc import Iterator

import numpy as np

from touchline.services.coordinator.state import Member, PenaltyMoment, Roster
from touchline.shared.archive.events import Touch
from touchline.shared.archive.replay import Replay
from touchline.shared.archive.seconds import Second
from touchline.shared.archive.windows import Archive
from touchline.shared.arrays import Floats
from touchline.shared.football import pitch as law_1
from touchline.shared.football.formats import sizes_of
from touchline.v1 import football_pb2 as football
from touchline.v1.football_pb2 import Pitch

ON_MARK_M = 1.2
AT_REST_M = 0.3
# In open play the area is never this empty, or everyone this slow, with the ball lying on the mark.
MOST_INSIDE = 2
DEEP_INSIDE_M = 2.5
KEEPER_ON_LINE_M = 3.0
WAITING_MPS = 1.8
RUN_UP_M = 0.4
"""In the last 0.3 s."""
ARRIVING_WITHIN_M = 12.0
"""A ball that comes to the mark is seen within this of it. What is seen only further off is something else."""
SAME_KICK_S = 3.0
SAME_TOUCH_S = 0.35


def inside_m(pitch: Pitch, places_m: Floats, direction: int) -> Floats:
    """How far inside the ground that the other players must stay out of: the penalty area and its arc (Law 14.1)."""
    from_line_m = pitch.length_m / 2 - direction * places_m[..., 0]
    in_area_m = np.minimum(
        sizes_of(pitch).penalty_area_depth_m - from_line_m,
        sizes_of(pitch).penalty_area_width_m / 2 - np.abs(places_m[..., 1]),
    )
    return np.asarray(
        np.maximum(
            in_area_m,
            sizes_of(pitch).circle_radius_m - np.hypot(from_line_m - sizes_of(pitch).penalty_mark_m, places_m[..., 1]),
        )
    )


def keeper_among(places: dict[str, Floats], pitch: Pitch, direction: int) -> str:
    """Whoever is nearest to the middle of the goal, if anyone is near it."""
    away_m = {
        track: float(np.hypot(direction * x_m - pitch.length_m / 2, y_m / 1.5)) for track, (x_m, y_m) in places.items()
    }
    return min((track for track in away_m if away_m[track] < KEEPER_ON_LINE_M), key=away_m.__getitem__, default="")


def _set_for_a_penalty(replay: Replay, pitch: Pitch, roster: Roster, kicker: str, time_s: float) -> bool:
    places, earlier = replay.places(time_s - 0.3), replay.places(time_s - 0.9)
    if kicker not in places or not (struck := replay.position(kicker, time_s)):
        return False
    direction = int(np.sign(places[kicker][0]))
    keeper = keeper_among(places, pitch, direction)
    others = [t for t in places if t not in (kicker, keeper) and roster.get(t, Member()).role != football.ROLE_OFFICIAL]
    on_pitch = [track for track in others if law_1.outside_m(pitch, places[track]) < -0.5]
    inside = sum(inside_m(pitch, places[track], direction) > DEEP_INSIDE_M for track in on_pitch)
    speeds_mps = [np.hypot(*(places[track] - earlier[track])) / 0.6 for track in others if track in earlier]
    # A keeper in a dark kit is often not told from the net. Then the run must be at that goal.
    at_goal = keeper or direction * (struck.x_m - places[kicker][0]) > RUN_UP_M
    return bool(at_goal and inside <= MOST_INSIDE and np.median(speeds_mps or [0]) < WAITING_MPS)


def _from_rest_on_mark(replay: Replay, pitch: Pitch, touch: Touch) -> bool:
    place = np.array([touch.place.x_m, touch.place.y_m])
    before = replay.ball(touch.time_s - 1.5, touch.time_s - 0.15, seen_only=True).places_m
    before = before[np.linalg.norm(before - place, axis=1) < ARRIVING_WITHIN_M]
    # A ball that lies on the white mark is often not told from it, so it need only not be seen to come there.
    rested = not len(before) or np.linalg.norm(before - np.median(before, 0), axis=1).mean() < AT_REST_M
    return bool(rested and law_1.from_penalty_mark_m(pitch, place) < ON_MARK_M + touch.x_error_m)


def found_in(
    second: Second, archive: Archive, pitch: Pitch, roster: Roster, touches: list[Touch]
) -> Iterator[PenaltyMoment]:
    def replay() -> Replay:
        return Replay(archive, second.span.start_s - 2, second.span.end_s - 0.01)

    for touch in (touch for touch in second.touches if touch.is_placed):
        near = law_1.from_penalty_mark_m(pitch, np.array([touch.place.x_m, touch.place.y_m])) < 2 * ON_MARK_M
        if (
            near
            and _from_rest_on_mark(replay(), pitch, touch)
            and _set_for_a_penalty(replay(), pitch, roster, touch.track, touch.time_s)
        ):
            yield PenaltyMoment(track=touch.track, time_s=touch.time_s, error_s=touch.error_s)
    for kick in second.kicks:
        placed = replay().position(kick.track, kick.time_s) is not None
        if not placed or _set_for_a_penalty(replay(), pitch, roster, kick.track, kick.time_s):
            own = [
                touch
                for touch in touches
                if touch.track == kick.track and abs(touch.time_s - kick.time_s) < SAME_TOUCH_S
            ]
            time_s, error_s = (own[0].time_s, own[0].error_s) if own else (kick.time_s, SAME_TOUCH_S / 2)
            yield PenaltyMoment(track=kick.track, time_s=time_s, error_s=error_s, probability=kick.probability)
