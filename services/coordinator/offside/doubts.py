"""Lists what is in doubt about a pass, apart from where the players stood."""

from collections.abc import Iterator

from touchline.services.coordinator.match import restarts
from touchline.services.coordinator.match.passes import Pass
from touchline.services.coordinator.offside import readings
from touchline.services.coordinator.state import Member, Roster
from touchline.shared.archive.replay import Replay
from touchline.shared.football.pitch import ENDS_UNKNOWN, EXEMPT_RESTARTS, towards
from touchline.v1.situation_pb2 import Situation

OPPOSING_PASSER_ODDS = 0.15
"""An opponent's touch matters only if it was deliberate play, and in a duel it seldom is."""


def add_doubts(situation: Situation, move: Pass, roster: Roster, replay: Replay, ends_known: bool) -> None:
    """What is `contested` can only undo an offence. Only `offside_if` can turn an onside player into an offside one."""
    facts, direction = situation.offside, towards(situation.offside.attacks)
    if not ends_known:
        facts.contested.append(ENDS_UNKNOWN)
        situation.assumptions.append("With the ends unknown, the margin is towards the goal at which it could matter.")
    facts.contested.extend(_of_teams(move, roster))
    if replay.blind_s(move.played.time_s - 0.2, move.received.time_s):
        situation.doubts.append("Part of the pass is missing from the input.")
    elif move.ball_lost:
        facts.contested.append("The ball was out of sight for long enough to hide another touch.")
    if not move.without_touch:
        facts.offside_if.extend(readings.offside_if(move, replay, roster, direction))
    spot = restarts.restart_at(move.played.place, situation.pitch)
    if move.played.after_loss and not facts.from_restart and spot in EXEMPT_RESTARTS:
        facts.contested.append(f"The pass may have been a {EXEMPT_RESTARTS[spot]}.")
    facts.contested.extend(_of_touches(move, roster, replay, direction))


def _of_teams(move: Pass, roster: Roster) -> Iterator[str]:
    for part, touch in (("passer", move.played), ("receiver", move.received)):
        member = roster.get(touch.track, Member())
        if touch.track and (not member.team or member.doubtful):
            yield f"The team of the {part} is not known."


def _of_touches(move: Pass, roster: Roster, replay: Replay, direction: int) -> Iterator[str]:
    for part, touch in (("passer", move.played), ("receiver", move.received)):
        if touch.presumed:
            yield f"The {part} may not have touched the ball."
    for rival in move.played.rivals_from(OPPOSING_PASSER_ODDS):
        if roster.get(rival, Member()).team != move.team or rival == move.received.track:
            yield f"The pass may have come from another player (track {rival})."
    for rival in readings.other_receivers(move, replay, roster, direction):
        yield f"The ball may have been received by another player (track {rival})."
