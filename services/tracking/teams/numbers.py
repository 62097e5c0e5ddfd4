"""Votes on each player's shirt number, and leaves it out when unsure."""

from collections.abc import Collection, Mapping

import numpy as np

from touchline.services.tracking.findings import Strip
from touchline.services.tracking.state import TrackingState
from touchline.shared.archive.tracks import Track
from touchline.v1.football_pb2 import TEAM_AWAY, TEAM_HOME
from touchline.v1.setup_pb2 import MatchSetup

LEAST_CHANCE = 0.6
FEWEST_VOTES = 1.5
"""A reading counts its chance to the fourth power, so this takes two sure ones, or many likely ones."""
CLEAR_LEAD = 3.0
SAME_BOX_OVERLAP = 0.6
MOST_OVERLAP = 0.15
"""With anyone else, whose back it could be."""


def elected(votes: Mapping[int, float], line_up: Collection[int]) -> int:
    """Zero when unsure. A player who turns shows one digit of two, which says nothing against the pair."""
    best = max(sorted(votes), key=lambda number: votes[number] * len(str(number)), default=0)
    digits = set(map(int, str(best))) if best > 9 else set()
    against = sum(count for number, count in votes.items() if number != best and number not in digits)
    is_sure = bool(best) and votes[best] >= max(FEWEST_VOTES, CLEAR_LEAD * against)
    return best if is_sure and (not line_up or best in line_up) else 0


def numbers_of(setup: MatchSetup, state: TrackingState, people: list[Track], strips: list[Strip]) -> dict[str, int]:
    """By track, with these frames' readings added to each person's votes."""
    votes = {str(person.id): person.number_votes for person in state.people}
    for strip in (strip for strip in strips if strip.thumbnails.numbers.any()):
        for track, overlaps in strip.overlaps(people):
            own = int(overlaps.argmax())
            number, chance = int(strip.thumbnails.numbers[own]), float(strip.thumbnails.number_chances[own])
            is_alone = overlaps[own] > SAME_BOX_OVERLAP and np.count_nonzero(overlaps > MOST_OVERLAP) == 1
            if number and chance > LEAST_CHANCE and is_alone:
                votes[track.id][number] = votes[track.id].get(number, 0.0) + chance**4
    knows_sides = bool(setup.home.shirt or setup.away.shirt)
    line_ups = {
        team: [player.number for player in own.players] if knows_sides else []
        for team, own in ((TEAM_HOME, setup.home), (TEAM_AWAY, setup.away))
    }
    return {track.id: elected(votes[track.id], line_ups[track.team]) for track in people if track.team}
