"""Looks for the ball in each frame: where the likeliest few are heading, and everywhere when none is sure."""

from dataclasses import dataclass, replace

import numpy as np
from scipy.special import logit

from touchline.services.detection.ball_check import BallCheck
from touchline.services.detection.ball_net import USUAL_BALL_PX, BallNet, Triplet
from touchline.services.detection.detector import SAME_BALL_OVERLAP, Found, merge_overlapping
from touchline.services.detection.near_ball import NearBalls, near_size_px
from touchline.services.detection.search import NEAR_SCORE, Tile
from touchline.shared.arrays import Floats
from touchline.shared.geometry import boxes
from touchline.shared.geometry.motion import Motion
from touchline.shared.vision.planes import Planes

BALLS_IN_HEIGHT = 7.0
"""A player's box against the ball's blurred outline."""
CROP_PX = 128
"""About 16 diameters. A shot moves 7 in a frame."""
WIDE_CROP_PX = 288
"""About where a ball that has just been lost can be."""
GLANCE_PX = 64
CROP_BALL_PX = 8.0
LARGEST_ZOOM = 2.0
MOST_SEARCHED_PIXELS = 900_000
ZOOMS_IN_OCTAVE = 4
"""The engine prepares each new size of picture anew."""
MOST_FOLLOWED = 3
MOST_GLANCES = 2
MOST_NEAR_LOOKS = 4
SURE_SCORE = 0.6
# In log-odds. Boots and lettering often score 0.8, but a ball in the open scores 0.99.
PLAIN_ODDS = 2.5
RIVAL_ODDS = 1.0
WORTH_FOLLOWING_ODDS = -1.7
MISSED_ODDS = 0.5
"""What a lead loses in each frame that does not show it."""
# Added in choosing which to follow. In the development clips, few balls are this far from everyone.
MOVING_ODDS = 1.5
LONELY_ODDS = -1.5
LONELY_HEIGHTS = 3.0
GIVE_UP_S = 0.5
JUST_LOST_S = 0.3
SEARCH_WHEN_LOST_S = 0.07
SEARCH_WHEN_FOLLOWING_S = 0.5
STILL_DIAMETERS_PER_S = 3.0
FLYING_DIAMETERS_PER_S = 40.0
STRUCK_DIAMETERS = 12.0
"""A ball that has just been struck is a smear, and may be anywhere in its crop."""
OFF_COURSE_DIAMETERS = 4.0
NEAR_PLAYER_HEIGHTS = 1.5


@dataclass
class _Lead:
    centre: Floats
    size_px: float
    seen_s: float
    odds: float
    """A running mean."""
    velocity: Floats
    sightings: int = 1
    is_lost: bool = False

    def expected(self, time_s: float) -> Floats:
        return self.centre + self.velocity * min(time_s - self.seen_s, 0.25)


class BallFollower:
    """Lives for one shot in one segment. Which of its sightings are the match ball is for tracking to say."""

    def __init__(self, net: BallNet, check: BallCheck, near: NearBalls | None, tiles: list[Tile]) -> None:
        """Without `near` the camera has landmarks, and `tiles` are already at the scales that its players need."""
        self._net, self._check, self._near, self._tiles = net, check, near, tiles
        self._near_px, self._searched_s = 0.0, -np.inf
        self._leads: list[_Lead] = []
        self._plain: _Lead | None = None
        """The ball as it was last plainly seen."""
        self._put_people(np.zeros((0, 5)))

    def _put_people(self, people: Floats) -> None:
        """Every lead is measured against them several times in a frame. Their middles are complex, for speed."""
        self._people, self._middles, self._heights_px = people, boxes.centres(people) @ (1, 1j), boxes.heights(people)

    def pan(self, motion: Motion) -> None:
        """Carries everything along with the picture, so that what lies still on the grass counts as still."""
        for lead in filter(None, [*self._leads, self._plain]):
            lead.centre = motion.moved(lead.centre)
        self._put_people(motion.moved_boxes(self._people))

    def sightings(self, frames: Triplet, time_s: float, searched: Found | None) -> Floats:
        self._leads = [lead for lead in self._leads if time_s - lead.seen_s <= GIVE_UP_S]
        if searched is not None:
            self._put_people(searched.people[boxes.scores(searched.people) >= NEAR_SCORE])
            self._near_px = near_size_px(frames.now.size, searched.people)
        leads = sorted(filter(self._in_play, self._leads), key=self._promise, reverse=True)[:MOST_FOLLOWED]
        leads = leads[:1] + [lead for lead in leads[1:] if lead.odds > WORTH_FOLLOWING_ODDS]
        if self._near and self._near_px:
            looks = self._in_close_up(self._near, frames.now, time_s, leads[:2], searched)
        else:
            looks = self._in_wide_shot(frames, time_s, leads, searched)
        balls = merge_overlapping(np.concatenate([np.zeros((0, 5)), *looks]), SAME_BALL_OVERLAP)
        self._update(balls, time_s)
        return balls

    def _in_wide_shot(self, frames: Triplet, time_s: float, leads: list[_Lead], searched: Found | None) -> list[Floats]:
        """The less plain the ball is, the more is looked at: its rivals, then its surroundings, then everything."""
        looks, is_plain = [], False
        for lead in leads:
            if not is_plain or lead.odds > RIVAL_ODDS:
                looks.append(self._around(frames, lead.expected(time_s), lead.size_px, CROP_PX))
                if not is_plain and min(lead.odds, _odds(looks[-1]).max(initial=0)) > PLAIN_ODDS:
                    is_plain, self._plain = True, replace(lead, centre=lead.expected(time_s), seen_s=time_s)
        last = self._plain if self._plain and time_s - self._plain.seen_s <= JUST_LOST_S else None
        if time_s - self._searched_s >= (SEARCH_WHEN_FOLLOWING_S if last else SEARCH_WHEN_LOST_S):
            self._searched_s = time_s
            return looks + [self._look(frames, tile) for tile in self._whole()]
        if last and not is_plain:
            return [*looks, self._around(frames, last.expected(time_s), last.size_px, WIDE_CROP_PX)]
        unseen = _unseen(searched.balls, looks)[:MOST_GLANCES] if searched else np.zeros((0, 5))
        return looks + [self._around(frames, boxes.centres(box), boxes.sizes(box).min(), GLANCE_PX) for box in unseen]

    def _around(self, frames: Triplet, centre: Floats, size_px: float, shown_px: int) -> Floats:
        zoom = min(CROP_BALL_PX / max(size_px, 1.0), LARGEST_ZOOM)
        return self._look(frames, Tile.around(frames.now.size, centre, shown_px, zoom))[:3]

    def _look(self, frames: Triplet, tile: Tile) -> Floats:
        return self._check.checked(frames.now, self._net.look(frames, tile), self._people)

    def _whole(self) -> list[Tile]:
        """At the scale that makes the ball beside the further players the size that the net knows best."""
        if self._near is None or not len(self._people):
            return self._tiles
        (tile,), tall_px = self._tiles, np.percentile(boxes.heights(self._people), 30)
        affordable = (MOST_SEARCHED_PIXELS / (tile.right * tile.bottom)) ** 0.5
        octaves = np.round(ZOOMS_IN_OCTAVE * np.log2(0.9 * USUAL_BALL_PX * BALLS_IN_HEIGHT / tall_px)) / ZOOMS_IN_OCTAVE
        return [replace(tile, zoom=min(2**octaves, affordable, LARGEST_ZOOM))]

    def _in_close_up(
        self, near: NearBalls, picture: Planes, time_s: float, leads: list[_Lead], searched: Found | None
    ) -> list[Floats]:
        """Around the leads, then the detector's best balls and then the people, until a ball is sure."""
        looks = [near.around(picture, lead.expected(time_s), self._likely_px(lead.size_px)) for lead in leads]
        if searched is None:
            return looks
        looked_at = list[Floats]()
        for box in (*_unseen(searched.balls, looks)[:MOST_NEAR_LOOKS], *self._people):
            centre, is_sure = boxes.centres(box), any((boxes.scores(look) > SURE_SCORE).any() for look in looks)
            is_new = all(np.abs(centre - at).max() > 3 * self._near_px for at in looked_at)
            if is_new and len(looked_at) < (1 if is_sure else MOST_NEAR_LOOKS):
                size_px = self._likely_px(min(boxes.sizes(box).min(), 1.3 * self._near_px))
                looks.append(near.around(picture, centre, size_px))
                looked_at.append(centre)
        return looks

    def _likely_px(self, size_px: float) -> float:
        return float(np.clip(size_px, 0.7 * self._near_px, 2 * self._near_px))

    @staticmethod
    def _moving(lead: _Lead) -> bool:
        return bool(np.hypot(*lead.velocity) > STILL_DIAMETERS_PER_S * lead.size_px)

    def _promise(self, lead: _Lead) -> float:
        is_lonely = self._heights_away(lead) > LONELY_HEIGHTS
        return lead.odds + MOVING_ODDS * (lead.sightings == 1 or self._moving(lead)) + LONELY_ODDS * is_lonely

    def _heights_away(self, lead: _Lead) -> float:
        """From the nearest person, in their heights."""
        return float((np.abs(self._middles - complex(*lead.centre)) / self._heights_px).min(initial=np.inf))

    def _in_play(self, lead: _Lead) -> bool:
        """A ball that lies still with nobody near cannot be kicked before the next search."""
        return lead.sightings < 2 or self._moving(lead) or self._heights_away(lead) < NEAR_PLAYER_HEIGHTS

    def _update(self, balls: Floats, time_s: float) -> None:
        centres, sizes = boxes.centres(balls), np.maximum(boxes.sizes(balls).min(1), 1.0)
        scores, odds, free = boxes.scores(balls), _odds(balls), np.ones(len(balls), bool)
        for lead in sorted(self._leads, key=self._promise, reverse=True):
            away = np.linalg.norm(centres - lead.expected(time_s), axis=1) / lead.size_px
            # One in flight keeps its course, and must not be traded for a boot that it passes.
            is_flying = lead.sightings > 3 and np.hypot(*lead.velocity) > FLYING_DIAMETERS_PER_S * lead.size_px
            within = free & (away < (OFF_COURSE_DIAMETERS if is_flying else STRUCK_DIAMETERS))
            merit = scores * np.exp(-2 * away / STRUCK_DIAMETERS) * within
            if not merit.any():
                lead.odds, lead.is_lost = lead.odds - MISSED_ODDS, True
                continue
            best = int(merit.argmax())
            free[best] = False
            step = (centres[best] - lead.centre) / max(time_s - lead.seen_s, 1e-3)
            lead.velocity = step if lead.sightings == 1 else 0.6 * step + 0.4 * lead.velocity
            lead.centre, lead.seen_s, lead.sightings = centres[best], time_s, lead.sightings + 1
            lead.size_px += 0.3 * (sizes[best] - lead.size_px)
            # A lead that had faded is worth at least what a new one would be.
            lead.odds = max(lead.odds + 0.4 * (odds[best] - lead.odds), odds[best] if lead.is_lost else -np.inf)
            lead.is_lost = False
        self._leads += [_Lead(centres[i], sizes[i], time_s, odds[i], np.zeros(2)) for i in np.flatnonzero(free)]


def _odds(balls: Floats) -> Floats:
    return np.asarray(logit(boxes.scores(balls).clip(0.01, 0.995)))


def _unseen(balls: Floats, looks: list[Floats]) -> Floats:
    return np.asarray(balls[(boxes.overlaps(balls, np.concatenate([np.zeros((0, 5)), *looks])) == 0).all(1)])
