"""Describes the ball's way to and from one moment, as one camera saw it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

import numpy as np

from touchline.services.tracking.ball.ball_flight import Motion
from touchline.services.tracking.ball.ball_pieces import Piece, bend
from touchline.services.tracking.ball.bounces import UP_THE_PICTURE, could_be_bounce
from touchline.services.tracking.ball.contacts import Play, meeting_s
from touchline.services.tracking.camera.views import View
from touchline.shared.archive.looks import Passage
from touchline.shared.arrays import Floats
from touchline.shared.football.pitch import BALL_RADIUS_M
from touchline.shared.geometry import boxes
from touchline.shared.limits import HIDES_A_TOUCH_S

TURN_DEVIATIONS = 3.0
LEAST_TURN_SHARE = 0.15
SIZE_ERROR_SHARE = 0.1
PACE_SLACK_MPS = 0.2
MOST_GROWTH = 1.45
# A detector's box stands a little off the ball.
BOX_SLACK_PX = 1.0


@dataclass(frozen=True)
class BallPassage:
    view: View
    time_s: float
    before: Piece | None
    after: Piece | None
    motion: Motion | None
    """The path before, on the pitch."""
    from_touch: bool

    @cached_property
    def _pieces(self) -> list[Piece]:
        return [piece for piece in (self.before, self.after) if piece]

    @cached_property
    def _ends(self) -> tuple[Floats, Floats]:
        """Where each piece puts the ball at the moment, and how surely."""
        powers = [(self.time_s - piece.start_s) ** np.arange(3) for piece in self._pieces]
        variances = [at @ piece.covariance @ at for at, piece in zip(powers, self._pieces, strict=True)]
        return np.array([piece.at(self.time_s) for piece in self._pieces]), 1 / np.array(variances)

    @property
    def centre(self) -> Floats:
        return bend(self.view.camera, np.average(self._ends[0], 0, self._ends[1]))

    @property
    def followed_s(self) -> float:
        return self.time_s - self.before.start_s if self.before else 0.0

    @property
    def rolling(self) -> bool:
        return bool(self.motion and not self.motion.flying and self.followed_s > 0.3 and self._pieces[0].px_per_m < 50)

    def _unsteadied(self, times_s: Floats, centres: Floats, radius_px: float) -> Floats:
        return self.view.steadied(times_s, np.hstack([centres - radius_px, centres + radius_px]), back=True)

    def in_frames(self, times_s: Floats) -> Passage:
        """In the pixels of each frame itself."""
        chain = self._pieces[0].chain
        near = np.argsort(np.abs(chain.times_s - self.time_s), kind="stable")[:6]
        radius_px = max(float(np.median(chain.sizes_px[near])) - BOX_SLACK_PX, 2.0) / 2
        path = np.full((len(times_s), 2), np.nan)
        for piece, own in ((self.before, times_s <= self.time_s), (self.after, times_s > self.time_s)):
            if piece:
                own = (
                    own
                    & (times_s >= min(piece.start_s - 0.05, self.time_s))
                    & (times_s <= max(piece.end_s, self.time_s) + 0.05)
                )
                path[own] = bend(self.view.camera, piece.at(times_s[own]))
        here = self._unsteadied(times_s, np.tile(self.centre, (len(times_s), 1)), radius_px)
        here = np.array([np.interp(self.time_s, times_s, edge) for edge in here.T])
        ends, weights = self._ends
        before, after = self.before, self.after
        told = Passage(
            path_px=boxes.centres(self._unsteadied(times_s, path, radius_px)),
            centre_px=boxes.centres(here),
            radius_px=boxes.sizes(here).mean() / 2,
            error_px=float(np.sqrt(1 / weights.sum() + (np.ptp(ends, axis=0) ** 2).sum() / 4)),
            followed_s=self.followed_s,
            from_touch=self.from_touch,
            turned=bool(before and after and before is not after and _turned(before, after, self.time_s)),
            going_mps=_going_mps(self._pieces[0], after, self.time_s)[0] if after else np.zeros(0),
        )
        return self._with_approach(told, before) if before else told

    def _with_approach(self, told: Passage, piece: Piece) -> Passage:
        since_s, camera = piece.chain.times_s - piece.chain.times_s.mean(), self.view.camera
        return replace(
            told,
            coming_mps=piece.velocity_mps(self.time_s)[0],
            fall_mps2=2 * piece.coefficients[2, 1] / piece.px_per_m,
            fall_error_mps2=2 * np.sqrt(piece.covariance[2, 2]) / piece.px_per_m,
            growth_per_s=since_s @ np.log(piece.chain.sizes_px) / (since_s @ since_s),
            growth_error_per_s=SIZE_ERROR_SHARE / np.sqrt(since_s @ since_s),
            range_m=camera.lens.focal_px * BALL_RADIUS_M / told.radius_px if camera else 0.0,
        )


def _going_mps(before: Piece, after: Piece, time_s: float) -> tuple[Floats, float]:
    """On the earlier piece's scale. On its own, a ball that is going away would seem to gain speed between the two."""
    velocity_mps, error_mps = after.velocity_mps(time_s)
    return velocity_mps * after.px_per_m / before.px_per_m, error_mps * after.px_per_m / before.px_per_m


def _turned(before: Piece, after: Piece, time_s: float) -> bool:
    """What changes its size at once is two things, such as a fist and then the ball."""
    (coming, coming_error), (going, going_error) = before.velocity_mps(time_s), _going_mps(before, after, time_s)
    needed_mps = max(TURN_DEVIATIONS * np.hypot(coming_error, going_error), LEAST_TURN_SHARE * np.hypot(*coming))
    growth = np.median(after.chain.sizes_px[:4]) / np.median(before.chain.sizes_px[-4:])
    return bool(np.hypot(*(going - coming)) > needed_mps and 1 / MOST_GROWTH < growth < MOST_GROWTH)


def turns_s(play: Play) -> Iterator[float]:
    """Every time that the path plainly changed, other than as a bounce does. A glance off a hand, or any contact in
    slow motion, is too slight a change to count as a touch by itself."""
    for before, after in pairwise(play.pieces):
        time_s = meeting_s(before, after)
        if time_s is None:
            continue
        coming, going = before.velocity_mps(time_s)[0], _going_mps(before, after, time_s)[0]
        rebounds = coming[1] > 2 and -0.9 < going[1] / coming[1] < -0.3
        bounced = rebounds and could_be_bounce(coming * UP_THE_PICTURE, going * UP_THE_PICTURE, PACE_SLACK_MPS)
        if _turned(before, after, time_s) and not bounced:
            yield time_s


def passage(view: View, play: Play, time_s: float) -> BallPassage | None:
    """None if this camera did not see the ball near that moment."""
    earlier = [
        piece for piece in play.pieces if piece.start_s < time_s - 0.04 and piece.end_s > time_s - HIDES_A_TOUCH_S
    ]
    later = [piece for piece in play.pieces if piece.end_s > time_s + 0.04 and piece.start_s < time_s + HIDES_A_TOUCH_S]
    before, after = earlier[-1] if earlier else None, later[0] if later else None
    if before is None:
        return BallPassage(view, time_s, None, after, None, from_touch=False) if after else None
    motion = next(motion for piece, motion in zip(play.pieces, play.motions, strict=True) if piece is before)
    from_touch = any(
        abs(touch.time_s - before.start_s) < 0.15 and touch.time_s < time_s - 0.05 for touch in play.touches
    )
    return BallPassage(view, time_s, before, after, motion, from_touch)
