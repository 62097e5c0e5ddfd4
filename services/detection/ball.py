"""Follows a few possible balls from frame to frame in small, enlarged crops."""

from dataclasses import dataclass

import numpy as np

from touchline.services.detection.detector import SAME_BALL_OVERLAP, Detector, Found, merge_overlapping
from touchline.services.detection.near_ball import NearBalls
from touchline.services.detection.search import NEAR_SCORE, Tile
from touchline.shared.arrays import Floats, Picture
from touchline.shared.football.pitch import BALL_RADIUS_M, PLAYER_HEIGHT_M
from touchline.shared.geometry import boxes
from touchline.shared.limits import SMALLEST_HANDBALL_PX

# A small ball is enlarged to the first size and a large one shrunk to the second. The small crop spans 3 m, which is
# more than a shot moves in a frame.
BEST_BALL_PX = (10.0, 15.0)
GLANCE_PX, CROP_PX, LOST_CROP_PX = 64, 128, 224
MOST_FOLLOWED, MOST_NEW, MOST_NEAR_LOOKS, SURE_SCORE = 2, 5, 4, 0.6
GIVE_UP_S = 0.5
OFF_GROUND_WEIGHT, NEAR_PLAYER_SHARE = 0.3, 0.17
STILL_DIAMETERS_PER_S = 3.0
NEAR_PLAYER_HEIGHTS = 1.5


@dataclass
class _Lead:
    centre: Floats
    size_px: float
    seen_s: float
    belief: float
    velocity: Floats
    sightings: int = 1

    def expected(self, time_s: float) -> Floats:
        return self.centre + self.velocity * min(time_s - self.seen_s, 0.25)


def _closer_looks(
    detector: Detector, picture: Picture, guesses: list[tuple[Floats, float]], crop_px: int
) -> list[Floats]:
    """For each centre and size of ball, the balls in an enlarged crop around it."""
    tiles = []
    for centre, size_px in guesses:
        shown_px = min(max(size_px, BEST_BALL_PX[0]), BEST_BALL_PX[1])
        side_px = crop_px * 3 // 2 if shown_px == BEST_BALL_PX[1] else crop_px
        tiles.append(Tile.around(picture, centre, side_px, min(shown_px / size_px, 2.0)))
    found = detector.balls([tile.cut(picture) for tile in tiles])
    return [tile.placed(balls) for tile, balls in zip(tiles, found, strict=True)]


def _ring(picture: Picture, centre: Floats, radius_px: float) -> Floats:
    turns = np.linspace(0, 2 * np.pi, 16, endpoint=False)
    around = centre + radius_px * np.column_stack([np.cos(turns), np.sin(turns)])
    columns, rows = around.clip(0, np.array(picture.shape[1::-1]) - 1).astype(int).T
    colours = picture[rows, columns] + 8.0
    shares: Floats = colours / colours.sum(1, keepdims=True)
    return shares


def _over_the_ground(picture: Picture, found: Found) -> Floats:
    """A weight for each ball: less where it is not surrounded by the colour that the players stand on.

    Floodlights and bald heads look just like a ball. A real one that is kicked up in front of the stands
    is already being followed.
    """
    people = found.people[found.people[:, 4] > 0.5]
    if len(people) < 3 or not len(found.balls):
        return np.ones(len(found.balls))
    feet = [_ring(picture, np.array([(box[0] + box[2]) / 2, box[3]]), (box[3] - box[1]) / 2) for box in people]
    ground = np.median(np.concatenate(feet), axis=0)
    # Half way from the ground's colour to grey is where the likeness ends.
    tolerance = max(0.6 * float(np.linalg.norm(ground - 1 / 3)), 0.03)
    rings = [_ring(picture, boxes.centres(ball), 2 * float(boxes.sizes(ball).max())) for ball in found.balls]
    alike = np.array([np.mean(np.linalg.norm(ring - ground, axis=1) < tolerance) for ring in rings])
    # A near camera is a low one, and sees most of the ball's flight against the stands.
    alike += np.median(boxes.sizes(people)[:, 1]) > NEAR_PLAYER_SHARE * len(picture)
    return np.asarray(OFF_GROUND_WEIGHT + (1 - OFF_GROUND_WEIGHT) * np.minimum(alike / 0.35, 1))


def confirm(detector: Detector, picture: Picture, found: Found) -> Floats:
    """Scores a search's best balls again from closer up."""
    confirmed, weights = [], _over_the_ground(picture, found)
    chosen = np.argsort(-found.balls[:, 4] * weights, kind="stable")[:MOST_NEW]
    guesses = [(boxes.centres(ball), max(float(boxes.sizes(ball).min()), 1.0)) for ball in found.balls[chosen]]
    looks = _closer_looks(detector, picture, guesses, GLANCE_PX)
    for index, (centre, size_px), near in zip(chosen, guesses, looks, strict=True):
        candidate = found.balls[index]
        same = near[np.linalg.norm(boxes.centres(near) - centre, axis=1) < size_px]
        best = same[0] if len(same) else np.append(candidate[:4], 0.0)
        confirmed.append([*best[:4], (0.65 * best[4] + 0.35 * candidate[4]) * weights[index]])
    return merge_overlapping(np.array(confirmed).reshape(-1, 5), SAME_BALL_OVERLAP)


def near_size_px(picture: Picture, people: Floats) -> float:
    """The size of a ball among these people if this is a close-up, and otherwise zero."""
    sure = people[people[:, 4] >= max(NEAR_SCORE, 0.7 * people[:, 4].max(initial=0))]
    tall_px = float(np.median(boxes.sizes(sure).max(1))) if len(sure) else 0.0
    is_near = tall_px > max(NEAR_PLAYER_SHARE * min(picture.shape[:2]), SMALLEST_HANDBALL_PX)
    return is_near * tall_px * 2 * BALL_RADIUS_M / PLAYER_HEIGHT_M


class BallFollower:
    """Lives for one segment. Which of its sightings are the match ball is for tracking to say."""

    def __init__(self, detector: Detector, near: NearBalls | None = None) -> None:
        self._detector, self._near, self._near_px = detector, near, 0.0
        self._leads: list[_Lead] = []
        self._people = np.zeros((0, 5))

    def pan(self, motion: Floats) -> None:
        """Carries everything along with the picture, so that what lies still on the grass counts as still."""
        matrix = motion[:6].reshape(2, 3)
        for lead in self._leads:
            lead.centre = matrix[:, :2] @ lead.centre + matrix[:, 2]
        self._people = self._people + np.append(np.tile(matrix[:, :2] @ motion[6:8] + matrix[:, 2] - motion[6:8], 2), 0)

    def sightings(self, picture: Picture, time_s: float, searched: Found | None) -> Floats:
        self._leads = [lead for lead in self._leads if time_s - lead.seen_s <= GIVE_UP_S]
        looks = [np.zeros((0, 5))]
        if searched is not None:
            self._near_px = near_size_px(picture, searched.people)
        near = self._near if self._near_px else None
        for rank, lead in enumerate(sorted(filter(self._in_play, self._leads), key=self._promise)[:MOST_FOLLOWED]):
            if near and (rank == 0 or lead.belief > 0.15):
                looks.append(near.around(picture, lead.expected(time_s), self._likely_px(lead.size_px)))
            elif rank == 0 or lead.belief > 0.15:
                looks.append(self._look_for(lead, picture, time_s, may_widen=rank == 0))
        if searched is not None:
            self._people = searched.people
            fresh = searched.balls[(boxes.overlaps(searched.balls, np.concatenate(looks)) == 0).all(1)]
            found = Found(searched.people, fresh)
            looks += (
                self._near_looks(near, picture, found, looks) if near else [confirm(self._detector, picture, found)]
            )
        balls = merge_overlapping(np.concatenate(looks), SAME_BALL_OVERLAP)
        self._update(balls, time_s)
        return balls

    def _look_for(self, lead: _Lead, picture: Picture, time_s: float, may_widen: bool) -> Floats:
        """A ball is nearly always where its speed takes it, and a glance there costs a quarter of a look."""
        lost, expected = time_s - lead.seen_s > 0.06, lead.expected(time_s)
        if not lost:
            balls = _closer_looks(self._detector, picture, [(expected, lead.size_px)], GLANCE_PX)[0][:3]
            on_course = np.linalg.norm(boxes.centres(balls) - expected, axis=1) < 1.5 * lead.size_px
            if (on_course & (balls[:, 4] >= 0.7 * lead.belief)).any():
                return balls
        crop_px = LOST_CROP_PX if lost and may_widen else CROP_PX
        return _closer_looks(self._detector, picture, [(expected, lead.size_px)], crop_px)[0][:3]

    def _likely_px(self, size_px: float) -> float:
        return float(np.clip(size_px, 0.7 * self._near_px, 2 * self._near_px))

    def _near_looks(self, near: NearBalls, picture: Picture, found: Found, followed: list[Floats]) -> list[Floats]:
        """Around the detector's best balls and then around the people, until a ball is sure."""
        looks, looked_at = list[Floats](), list[Floats]()
        people = found.people[found.people[:, 4] >= NEAR_SCORE]
        for box in (*found.balls[:MOST_NEAR_LOOKS], *people):
            centre, sure = boxes.centres(box), (np.concatenate(followed + looks)[:, 4] > SURE_SCORE).any()
            if len(looks) < (1 if sure else MOST_NEAR_LOOKS) and all(
                np.abs(centre - at).max() > 3 * self._near_px for at in looked_at
            ):
                looks.append(
                    near.around(picture, centre, self._likely_px(min(boxes.sizes(box).min(), 1.3 * self._near_px)))
                )
                looked_at.append(centre)
        return looks

    @staticmethod
    def _moving(lead: _Lead) -> bool:
        return bool(np.hypot(*lead.velocity) > STILL_DIAMETERS_PER_S * lead.size_px)

    def _promise(self, lead: _Lead) -> float:
        return -lead.belief * (3.0 if self._moving(lead) else 1.0)

    def _in_play(self, lead: _Lead) -> bool:
        """A ball that lies still with nobody near cannot be kicked before the next search."""
        if lead.sightings < 2 or self._moving(lead):
            return True
        distances = np.linalg.norm(boxes.centres(self._people) - lead.centre, axis=1)
        return bool((distances < NEAR_PLAYER_HEIGHTS * boxes.sizes(self._people)[:, 1]).any())

    def _update(self, balls: Floats, time_s: float) -> None:
        centres, sizes = boxes.centres(balls), np.maximum(boxes.sizes(balls).min(1), 1.0)
        free = np.ones(len(balls), bool)
        for lead in sorted(self._leads, key=self._promise):
            # A ball that has just been struck is a smear, and may be anywhere in its crop.
            away = np.linalg.norm(centres - lead.expected(time_s), axis=1) / lead.size_px
            merit = balls[:, 4] * np.exp(-away / 6) * (free & (away < 12))
            if not merit.any():
                lead.belief *= 0.92
                continue
            best = int(merit.argmax())
            free[best] = False
            step = (centres[best] - lead.centre) / max(time_s - lead.seen_s, 1e-3)
            lead.velocity = step if lead.sightings == 1 else 0.6 * step + 0.4 * lead.velocity
            lead.centre, lead.seen_s, lead.sightings = centres[best], time_s, lead.sightings + 1
            lead.size_px += 0.3 * (sizes[best] - lead.size_px)
            lead.belief += 0.3 * (balls[best, 4] - lead.belief)
        self._leads += [_Lead(centres[i], sizes[i], time_s, balls[i, 4], np.zeros(2)) for i in np.flatnonzero(free)]
