"""Training crops as a low camera gives them: players who overlap, before crowds, boards, nets and walls."""

import cv2
import numpy as np

from simulator import body
from simulator.sprites import Picture, Sprite
from simulator.view import Floats
from training import figures
from training.detector import extras
from training.detector.athletes import Athletes
from training.detector.stills import BALL, PERSON, Still

Labels = list[tuple[int, Floats]]
STAND_PX = 128


def _stands(stills: list[Still]) -> list[Picture]:
    """Squares of the stills that hold no grass and nobody who is labelled."""
    squares = []
    for still in stills[::2]:
        for left in range(0, still.picture.shape[1] - STAND_PX, 2 * STAND_PX):
            square = still.picture[:STAND_PX, left : left + STAND_PX]
            blue, green, red = square[::4, ::4].astype(int).transpose(2, 0, 1)
            labelled = ((still.boxes[:, :2] < (left + STAND_PX, STAND_PX)) & (still.boxes[:, 2:] > (left, 0))).all(1)
            if ((green > blue + 15) & (green > red)).mean() < 0.1 and square.std() > 20 and not labelled.any():
                squares.append(square.copy())
    return squares


def _trimmed(sprite: Sprite) -> Picture:
    left, top, width, height = cv2.boundingRect((sprite.bgra[..., 3] > 40).astype(np.uint8))
    return sprite.bgra[top : top + height, left : left + width]


def scaled(bgra: Picture, scale: float, x: float, bottom: float) -> Sprite:
    width, height = (max(2, round(side * scale)) for side in bgra.shape[1::-1])
    sized = cv2.resize(bgra, (width, height), interpolation=cv2.INTER_AREA if scale < 0.7 else cv2.INTER_LINEAR)
    left, top = round(x - width / 2), round(bottom - height)
    return Sprite(np.asarray(sized, np.uint8), left, top, (left, top, left + width, top + height))


class CloseUps:
    FIGURE_PX, BALL_PX = 130, 14

    def __init__(
        self, rng: np.random.Generator, real: list[list[Still]], athletes: Athletes | None, poses: Floats, count: int
    ) -> None:
        self.rng, self.stands = rng, _stands([still for stills in real for still in stills])
        self.grass, self.athletes = real[0], athletes
        self.real = [extras.keyed_out(real[0]), extras.cut_outs(real[1])]
        self.real_balls = extras.ball_cut_outs(real[0])
        self.figures = [self._figure(poses[rng.integers(len(poses))]) for _ in range(count)]
        self.balls = [self._ball() for _ in range(count)]
        self.crowds = [self._crowd() for _ in range(count // 25)]

    def _figure(self, pose: Floats) -> Picture:
        joints = body.placed(figures.varied(self.rng, pose), np.zeros(2), self.rng.uniform(0, 6.3), 1.8)
        if self.rng.random() < 0.06:
            joints = joints @ cv2.Rodrigues(np.array([0, self.rng.uniform(-1.6, 1.6), 0]))[0]
        return _trimmed(figures.solid_player(self.rng, joints, self.FIGURE_PX, self.rng.uniform(-3, 22)))

    def _ball(self) -> Picture:
        """Often spinning so fast that its panels are a grey smear."""
        bgra = _trimmed(figures.solid_ball(self.rng, self.BALL_PX))
        if self.rng.random() < 0.45:
            smeared = cv2.blur(bgra.astype(np.float32), self.rng.integers(2, 14, 2).tolist())
            bgra = np.dstack([smeared[..., :3] / (smeared[..., 3:] + 1) * bgra[..., 3:], bgra[..., 3]]).astype(np.uint8)
        return bgra

    def _crowd(self) -> Picture:
        """Rows of heads and shoulders. They are no players, and their heads are no balls."""
        rng, dim = self.rng, self.rng.uniform(0.55, 1.0)
        picture = np.full((320, 320, 3), rng.uniform(20, 110), np.uint8)
        common = [self.figures[index] for index in rng.integers(len(self.figures), size=rng.choice([5, 200]))]
        for bottom in range(10, 380, 20):
            for x in np.arange(-10, 330, 19) + rng.normal(0, 5, 18):
                figure = common[rng.integers(len(common))][:62, :: rng.choice([1, -1])]
                scaled(figure, rng.uniform(0.65, 0.85), x, bottom + rng.normal(0, 4)).paste_on(picture)
        return np.asarray(cv2.GaussianBlur(picture, (0, 0), rng.uniform(0.6, 2)) * dim, np.uint8)

    def _patch(self, source: Picture, span: float, size: int) -> Picture:
        span = int(min(span, *source.shape[:2]))
        top, left = (self.rng.integers(side - span + 1) for side in source.shape[:2])
        return np.asarray(cv2.resize(source[top : top + span, left : left + span], (size, size)), np.uint8)

    def _backdrop(self, size: int, player_px: float) -> Picture:
        rng, draw = self.rng, self.rng.random()
        if draw < 0.42:
            return self._patch(self.stands[rng.integers(len(self.stands))], rng.uniform(40, STAND_PX), size)
        if draw < 0.72:
            return self._patch(
                self.crowds[rng.integers(len(self.crowds))], size * 140 / player_px * rng.uniform(1, 2), size
            )
        blotches = rng.normal(figures.colour(rng), rng.uniform(2, 50), (*rng.integers(2, 40, 2), 3)).clip(0, 255)
        picture = np.asarray(cv2.resize(blotches, (size, size), interpolation=cv2.INTER_LINEAR), np.uint8)
        for _ in range(rng.integers(12)):
            low, high = rng.integers(-size // 2, size * 3 // 2, (2, 2)).tolist()
            cv2.rectangle(picture, low, high, figures.colour(rng), int(rng.choice([-1, 1, 3])))
        return picture

    def _scenery(self, size: int, player_px: float, horizon: int) -> Picture:
        rng, picture = self.rng, self._backdrop(size, player_px)
        if rng.random() < 0.7:
            tall = int(player_px * rng.uniform(0.25, 0.6))
            cv2.rectangle(picture, (0, horizon - tall), (size, horizon), figures.colour(rng), -1)
            word = "".join(rng.choice(list("ABCDEGHIKOQRSUVabdeghiknorsuvy0 @."), 12))
            ink = (235, 235, 235) if rng.random() < 0.6 else figures.colour(rng)
            cv2.putText(picture, word, (-int(rng.integers(40)), horizon - tall // 6), 0, tall / 32, ink, 1 + tall // 10)
        still = self.grass[rng.integers(len(self.grass))]
        floor = np.median(still.picture[700:900:20, ::40], axis=(0, 1)) * rng.uniform(0.45, 1.2)
        floor = floor if rng.random() < 0.75 else np.array(figures.colour(rng), float)
        grain = cv2.resize(rng.normal(1, rng.uniform(0, 0.06), (40, int(rng.integers(3, 40)))), (size, size))
        picture[max(horizon, 0) :] = (floor * grain[..., None]).clip(0, 255)[max(horizon, 0) :]
        if rng.random() < 0.4:
            extras.paint(rng, picture)
        if rng.random() < 0.4:
            self._goal(picture, player_px, horizon + int(player_px * rng.uniform(0, 0.15)))
        return picture

    def _goal(self, picture: Picture, player_px: float, foot: int) -> None:
        rng, netted = self.rng, picture.copy()
        left, top, mesh = (
            int(rng.uniform(-1, 0.6) * len(picture)),
            int(foot - 1.35 * player_px),
            max(2, int(player_px / 14)),
        )
        right, white = left + int(4 * player_px), (int(rng.uniform(190, 245)),) * 3
        netted[max(top, 0) : max(foot, 0) : mesh, max(left, 0) : max(right, 0)] = white
        netted[max(top, 0) : max(foot, 0), max(left, 0) : max(right, 0) : mesh] = white
        share = rng.uniform(0.2, 0.7)
        cv2.addWeighted(netted, share, picture, 1 - share, 0, picture)
        posts = np.array([(left, foot), (left, top), (right, top), (right, foot)], np.int32)
        cv2.polylines(picture, [posts], False, white, max(1, int(player_px / 16)))

    def _person(self, height_px: float, x: float, bottom: float) -> Sprite:
        rng = self.rng
        if self.athletes and rng.random() < 0.42:
            return scaled(self.athletes.sprite(rng, height_px).bgra, 1.0, x, bottom)
        if rng.random() < 0.6:
            figure = self.figures[rng.integers(len(self.figures))][:, :: rng.choice([1, -1])]
            return scaled(figure, height_px / self.FIGURE_PX, x, bottom)
        return scaled(extras.real_person(rng, self.real[rng.integers(2)], height_px).bgra, 1.0, x, bottom)

    def draw(self, size: int) -> tuple[Picture, Labels]:
        rng = self.rng
        # A ball is followed in small crops in which it is about 10 px across, whatever the players' size.
        player_px = np.exp(rng.uniform(np.log(24), np.log(size * 0.8))) if rng.random() < 0.45 else rng.uniform(70, 135)
        feet = rng.uniform(0.55, 1.0) * size + player_px * rng.uniform(-0.1, 0.3)
        picture, labels = self._scenery(size, player_px, int(feet - player_px * rng.exponential(0.4))), Labels()
        x = rng.uniform(0.1, 0.9) * size
        for bottom in np.sort(feet + player_px * rng.normal(0, 0.06, rng.integers(0, 5))):
            x = x + player_px * rng.normal(0, 0.3) if rng.random() < 0.55 else rng.uniform(0, size)
            sprite = self._person(player_px * rng.uniform(0.85, 1.15), x, bottom)
            box = np.array(sprite.box, float)
            if all(_shared(box, other) < 0.6 for _, other in labels):
                sprite.paste_on(picture)
                labels.append((PERSON, box))
        if rng.random() < 0.75:
            radius_px = float(np.clip(player_px * rng.uniform(0.055, 0.085), 2, 14))
            place = rng.uniform(0, size, 2)
            if labels and rng.random() < 0.6:
                box = labels[rng.integers(len(labels))][1]
                place = rng.uniform(
                    box[:2] + np.array([-radius_px, 0.2 * player_px]),
                    box[2:] + radius_px + 0.2 * player_px * np.eye(2)[1],
                )
            if rng.random() < 0.2 and radius_px < 8:
                sprite = scaled(extras.real_ball(rng, self.real_balls, radius_px).bgra, 1.0, *place)
            else:
                sprite = scaled(self.balls[rng.integers(len(self.balls))], radius_px / self.BALL_PX, *place)
            sprite.paste_on(picture)
            labels.append((BALL, np.array(sprite.box) + np.array([-0.5, -0.5, 0.5, 0.5])))
        return picture, labels


def _shared(a: Floats, b: Floats) -> float:
    """The larger share of either box that the other covers."""
    overlap = (np.minimum(a[2:], b[2:]) - np.maximum(a[:2], b[:2])).clip(0).prod()
    return float(overlap / min((a[2:] - a[:2]).prod(), (b[2:] - b[:2]).prod()))
