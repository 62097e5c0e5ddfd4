"""Tells the two teams' outfield kits apart, and lets each person's sightings vote for one of them."""

from itertools import combinations

import numpy as np

from touchline.services.tracking.findings import Strip
from touchline.services.tracking.state import Person, TrackingState
from touchline.services.tracking.teams import kit_words
from touchline.shared.archive.tracks import Track
from touchline.shared.arrays import Floats
from touchline.shared.vision import thumbnails
from touchline.shared.vision.colour import hex_of, lab_of, name_of, shirt_distance
from touchline.v1.football_pb2 import ROLE_PLAYER, TEAM_HOME
from touchline.v1.setup_pb2 import MatchSetup

HOME, AWAY, NEITHER = range(3)
# Lightness varies with sun and shade, and shorts are smaller and less often clear than shirts.
_KIT_WEIGHTS = np.array([0.55, 1.0, 1.0, 0.35, 0.6, 0.6])
_GRASS = np.tile([52.0, -22.0, 30.0], 2)
_CHROMA_SHRINK = 0.035
SAME_KIT_LAB = 15.0
LEAST_KIT_SEPARATION_LAB = 11.0
PLAINLY_UNLIKE = 1.5
"""Times the distance within which a kit counts as a team's. Most officials in the development clips are further."""
KEPT_WHEN_CONTRADICTED = 0.4
"""Of a team's votes, for each second in the other's kit. In a duel, a track may have passed to the opponent."""
FEWEST_IN_TEAM = 2
MORE_WEARERS = 1.0
"""Other kits replace the known ones if they fit this many more people. Two officials may have been seen first."""
MOST_CLUSTERED = 40
ENOUGH_SHIRTS = 100


def _evened(kits: Floats) -> Floats:
    """Shrinks strong colours: a far player's blend with the grass changes how vivid a kit is, more than its hue."""
    parts = kits.reshape(-1, 2, 3).copy()
    chroma = np.linalg.norm(parts[..., 1:], axis=-1, keepdims=True) * _CHROMA_SHRINK + 1e-9
    parts[..., 1:] *= np.log1p(chroma) / chroma
    evened: Floats = parts.reshape(-1, 6) * _KIT_WEIGHTS
    return evened


def kit_distances(a: Floats, b: Floats) -> Floats:
    distances: Floats = np.linalg.norm(_evened(a)[:, None] - _evened(b)[None], axis=-1)
    return distances


def _misfit(kits: Floats, pair: Floats) -> float:
    return float(np.minimum(kit_distances(kits, pair).min(1), SAME_KIT_LAB).sum())


def _settled(kits: Floats, pair: Floats) -> tuple[Floats, int]:
    """The pair moved to the middle of its wearers, and the smaller number of wearers."""
    wearers = []
    for _ in range(3):
        distances = kit_distances(kits, pair)
        wearers = [kits[(distances.argmin(1) == team) & (distances[:, team] < SAME_KIT_LAB)] for team in (HOME, AWAY)]
        pair = np.array([group.mean(0) if len(group) else kit for group, kit in zip(wearers, pair, strict=True)])
    return pair, min(len(group) for group in wearers)


def _home_first(pair: Floats, known: Floats, setup: MatchSetup) -> Floats:
    def mismatch(order: Floats) -> float:
        if len(known):
            return float(np.trace(kit_distances(order, known)))
        given = [(kit, team.shirt) for kit, team in zip(order, (setup.home, setup.away), strict=True) if team.shirt]
        if given:
            return sum(shirt_distance(kit[:3], lab_of(shirt)) for kit, shirt in given)
        # With no shirt given, the darker kit is called home.
        return float(order[HOME, 0])

    return min(pair, pair[::-1], key=mismatch)


def _explains_more(kits: Floats, pair: Floats, known: Floats) -> bool:
    return _misfit(kits, known) - _misfit(kits, pair) > MORE_WEARERS * SAME_KIT_LAB


def learn_kits(state: TrackingState, people: list[Person], setup: MatchSetup) -> None:
    """The outfield kits are the two that most people on the pitch wear."""
    kits, known = np.array([person.kit for person in people[:MOST_CLUSTERED]]).reshape(-1, 6), state.team_kits
    if len(kits) < 2 * FEWEST_IN_TEAM:
        return
    distances = np.minimum(kit_distances(kits, kits), SAME_KIT_LAB)
    seeds = min(combinations(range(len(kits)), 2), key=lambda seeds: distances[list(seeds)].min(0).sum())
    pair, wearers = _settled(kits, kits[list(seeds)])
    distinct = wearers >= FEWEST_IN_TEAM and kit_distances(pair, pair)[0, 1] >= LEAST_KIT_SEPARATION_LAB
    if distinct and (len(known) == 0 or (wearers > FEWEST_IN_TEAM and _explains_more(kits, pair, known))):
        state.team_kits, state.kit_words = _home_first(pair, known, setup), None
        for person in state.people:
            person.votes_s = np.zeros_like(person.votes_s)
    elif len(known):
        state.team_kits = 0.8 * known + 0.2 * _settled(kits, known)[0]


def vote(person: Person, kit: Floats, weight_s: float, team_kits: Floats) -> None:
    """A kit about equally far from both teams' gives no vote, unless it is far from both."""
    distances, apart = kit_distances(kit[None], team_kits)[0], kit_distances(team_kits, team_kits)[0, 1]
    # A near player's kit is more vivid than a far one's, which blends with the grass.
    nearer = team_kits + 0.5 * (team_kits - _GRASS)
    unlike = min(distances.min(), kit_distances(kit[None], nearer).min() + 4)
    unlike /= np.clip(0.5 * apart, 0.8 * SAME_KIT_LAB, 1.2 * SAME_KIT_LAB)
    if unlike > 1:
        # Outfield players outnumber the others six to one, so a kit that is only just unlike theirs says little.
        person.votes_s[NEITHER] += weight_s * np.interp(unlike, (1, PLAINLY_UNLIKE), (1 / 6, 1))
    elif np.ptp(distances) > 0.25 * apart:
        person.votes_s[int(distances.argmin())] += weight_s
        person.votes_s[int(distances.argmax())] *= KEPT_WHEN_CONTRADICTED**weight_s


def could_be_in_shade(kit: Floats, team_kits: Floats) -> bool:
    """Whether it is either team's kit under other light."""
    relit = np.concatenate([team_kits * light for light in (0.6, 0.8, 1.2)])
    return bool(kit_distances(kit[None], relit).min() < 0.6 * SAME_KIT_LAB)


def named_kits(state: TrackingState, people: list[Track], strips: list[Strip]) -> tuple[str, str]:
    """The home and the away shirt in words, with one more frame's thumbnails added to what has been seen of them."""
    if state.kit_words is None:
        state.kit_words = np.zeros((2, len(kit_words.WORDS)))
    shares, outfield = state.kit_words, [track for track in people if track.team and track.role == ROLE_PLAYER]
    for strip in strips[:1] if shares.sum(1).min() < ENOUGH_SHIRTS else ():
        pictures = thumbnails.unpack(strip.thumbnails.jpeg)
        for track, overlaps in strip.overlaps(outfield):
            if overlaps.max() > 0.6 and np.count_nonzero(overlaps) == 1:
                shares[HOME if track.team == TEAM_HOME else AWAY] += kit_words.shares_in(pictures[overlaps.argmax()])
    if len(state.team_kits) == 0:
        return "", ""
    # In a wall or at a corner, nobody may stand clear. The kit's mean colour must then do.
    home, away = (
        kit_words.described(own) if own.any() else name_of(hex_of(kit[:3]))
        for own, kit in zip(shares, state.team_kits, strict=True)
    )
    return kit_words.told_apart(home, away, state.team_kits[HOME, 0] < state.team_kits[AWAY, 0])
