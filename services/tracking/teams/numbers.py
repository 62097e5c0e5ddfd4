"""Votes on each player's shirt number, and leaves it out when unsure."""

from collections.abc import Collection, Mapping

import numpy as np

from touchline.services.tracking.state import TrackingState
from touchline.shared.archive.replay import sightings_in
from touchline.shared.arrays import rows
from touchline.shared.geometry import boxes
from touchline.v1.football_pb2 import TEAM_AWAY, TEAM_HOME
from touchline.v1.pipeline_pb2 import Scene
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


def add_numbers(setup: MatchSetup, state: TrackingState, scene: Scene) -> None:
    people = {str(person.id): person for person in state.people}
    for strip in (strip for strip in scene.thumbnails if any(strip.numbers)):
        for track, _, box in sightings_in(scene.window, strip.camera, strip.frame):
            overlaps = boxes.overlaps(box[None], rows(strip.boxes_px, 4))[0]
            number, chance = strip.numbers[own := int(overlaps.argmax())], strip.number_chances[own]
            is_alone = overlaps[own] > SAME_BOX_OVERLAP and np.count_nonzero(overlaps > MOST_OVERLAP) == 1
            if number and chance > LEAST_CHANCE and is_alone and track in people:
                votes = people[track].number_votes
                votes[number] = votes.get(number, 0.0) + chance**4
    line_ups = {TEAM_HOME: setup.home.players, TEAM_AWAY: setup.away.players}
    for own_track in (one for one in scene.window.people if one.team and one.id in people):
        line_up = [player.number for player in line_ups[own_track.team]] if setup.home.shirt or setup.away.shirt else []
        own_track.number = elected(people[own_track.id].number_votes, line_up)
