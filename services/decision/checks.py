"""Refuses facts that no match could produce, and names the field."""

from collections import Counter

from touchline.shared.football.pitch import EDITIONS, TEAM_SIZE, team_name
from touchline.shared.platform.checks import check_sizes, check_values, require
from touchline.v1 import football_pb2 as football
from touchline.v1.situation_pb2 import Offside, Situation

MOST_OPPONENT_TOUCHES = 4
REQUIRED = {
    "offside": ("team", "attacks", "player", "ball"),
    "ball_out": ("path", "home_attacks"),
    "handball": (),
    "penalty_kick": (),
    "foul": (),
}


def check(situation: Situation) -> None:
    check_values(situation)
    require(situation.edition in EDITIONS, "edition", f"must be {' or '.join(EDITIONS)}")
    require(situation.pitch.length_m > situation.pitch.width_m > 0, "pitch", "must be longer than it is wide")
    if len(situation.pitch.ListFields()) > 2:
        check_sizes(situation.pitch, "pitch")
    require(
        situation.WhichOneof("incident"),
        "The situation",
        "needs one of offside, ball_out, handball, penalty_kick and foul",
    )
    incident = situation.WhichOneof("incident") or ""
    given = {field.name for field, _ in getattr(situation, incident).ListFields()}
    for name in REQUIRED[incident]:
        require(name in given, f"{incident}.{name}", "is missing")
    if incident == "offside":
        _check_offside(situation.offside)


def _check_offside(facts: Offside) -> None:
    for index, touch in enumerate(facts.opponent_touches):
        placed = touch.HasField("place") or not touch.HasField("handball")
        require(placed, f"offside.opponent_touches.{index}.place", "is missing, and a handball needs it")
    require(0 <= facts.opponents_unseen <= TEAM_SIZE, "offside.opponents_unseen", f"must be from 0 to {TEAM_SIZE}")
    require(len(facts.opponent_touches) <= MOST_OPPONENT_TOUCHES, "offside.opponent_touches", "has too many touches")
    bodies = facts.bodies[:]
    by_track = {body.track: body for body in bodies}
    for body in bodies if len(by_track) < len(bodies) else ():
        require(by_track[body.track] is body, "offside.bodies", f"has the track {body.track!r} more than once")
    require(facts.player in by_track, "offside.player", "is not the track of any of the bodies")
    for body in (by_track[track] for track in (facts.player, facts.passer) if track in by_track):
        if body.team:
            require(body.team == facts.team, "offside.team", f"is not the team of player {body.track}")
    sizes = Counter(
        body.team
        for body in bodies
        if body.team and body.role != football.ROLE_OFFICIAL and not body.HasField("excused")
    )
    for team, size in sizes.items():
        require(size <= TEAM_SIZE, "offside.bodies", f"has {size} players in the {team_name(team)} team")
