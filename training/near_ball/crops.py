"""Crops in which a ball is about 22 px across, among knees, heads, numbers and lettering of the same size."""

from pathlib import Path

import cv2
import numpy as np

from simulator.sprites import Picture
from simulator.view import Floats
from training import figures, mocap
from training.degrade import degraded
from training.detector import extras, stills
from training.detector.close_ups import CloseUps, scaled

SIZE_PX = 80
BALL_SIZES_PX = (12, 38)
PLAYER_BALLS = 8.2


class NearBalls(CloseUps):
    FIGURE_PX, BALL_PX = 220, 18

    def __init__(self, rng: np.random.Generator, data: Path, count: int) -> None:
        self.stills = [stills.load(data, folder, held_out=False) for folder in ("players", "outlines")]
        super().__init__(rng, self.stills, None, mocap.poses(data), count)
        self.faces = [np.asarray(cv2.imread(str(path))) for path in sorted((data / "head-pose").rglob("*.jpg"))[::3]]

    def _ball(self) -> Picture:
        """Half of them have strokes for panels, as modern balls do."""
        rng, bgra = self.rng, super()._ball()
        if rng.random() < 0.5:
            return bgra
        plain = bgra[..., :3] / (bgra[..., 3:] + 1.0) * 255
        printed = np.ascontiguousarray(cv2.dilate(plain, np.ones((7, 7))).clip(0, 255), np.uint8)
        for _ in range(rng.integers(2, 10)):
            ink = (30, 30, 30) if rng.random() < 0.6 else figures.colour(rng)
            centre, axes = rng.integers(0, bgra.shape[1::-1]).tolist(), rng.integers(2, 14, 2).tolist()
            cv2.ellipse(
                printed,
                centre,
                axes,
                rng.uniform(0, 360),
                0,
                rng.uniform(50, 170),
                ink,
                int(rng.choice([-1, 1, 2, 3])),
                cv2.LINE_AA,
            )
        spun = (
            cv2.blur(printed, rng.choice([1, 1, 1, 3, 7, 15], 2).tolist())
            * np.linspace(1, rng.uniform(0.5, 1), len(bgra))[:, None, None]
        )
        return np.dstack([spun * bgra[..., 3:] / 255, bgra[..., 3]]).astype(np.uint8)

    def _real(self, player_px: float) -> Picture:
        """Part of a real picture with no ball in it: a face, the stands, or a player."""
        rng, draw = self.rng, self.rng.random()
        if draw < 0.12:
            face = self.faces[rng.integers(len(self.faces))]
            return self._patch(face, min(face.shape[:2]) * rng.uniform(0.7, 1), SIZE_PX)
        while True:
            still = (own := self.stills[rng.integers(2)])[rng.integers(len(own))]
            if not len(still.boxes):
                continue
            box = still.boxes[rng.integers(len(still.boxes))]
            span = (
                int(SIZE_PX * np.clip((box[3] - box[1]) / player_px, 0.4, 1.2))
                if draw < 0.65
                else int(rng.uniform(50, 130))
            )
            middle = (
                rng.uniform(box[:2], box[2:] + 1) if draw < 0.65 else rng.uniform(0, (stills.WIDTH, stills.HEIGHT / 3))
            )
            left, top = corner = np.clip(middle - span / 2, 0, (stills.WIDTH - span, stills.HEIGHT - span)).astype(int)
            balls = still.boxes[still.classes == stills.BALL]
            if not ((balls[:, :2] < corner + span) & (balls[:, 2:] > corner)).all(1).any():
                return np.asarray(
                    cv2.resize(
                        still.picture[top : top + span, left : left + span],
                        (SIZE_PX, SIZE_PX),
                        interpolation=cv2.INTER_CUBIC,
                    )
                )

    def _add_print(self, picture: Picture, size_px: float) -> None:
        rng = self.rng
        ink, at = (
            (int(rng.uniform(150, 245)),) * 3 if rng.random() < 0.6 else figures.colour(rng),
            rng.integers(0, SIZE_PX, 2),
        )
        if rng.random() < 0.6:
            text = "".join(rng.choice(list("0123456789aeoOQ@&"), rng.integers(1, 3)))
            cv2.putText(
                picture,
                text,
                at.tolist(),
                int(rng.choice([0, 2, 4])),
                size_px / rng.uniform(18, 45),
                ink,
                int(rng.integers(1, 6)),
                cv2.LINE_AA,
            )
        else:
            cv2.fillConvexPoly(
                picture,
                cv2.convexHull((at + rng.uniform(-0.6, 0.6, (6, 2)) * size_px).astype(np.int32)),
                ink,
                cv2.LINE_AA,
            )

    def _add_person(self, picture: Picture, player_px: float, x: float) -> None:
        self._person(
            player_px * self.rng.uniform(0.8, 1.2), x, self.rng.uniform(0.3 * SIZE_PX, 0.7 * SIZE_PX + player_px)
        ).paste_on(picture)

    def crop(self) -> tuple[Picture, Floats | None]:
        """With the ball's u, v and size, if it has one."""
        rng, ball = self.rng, None
        size_px = float(np.exp(rng.uniform(*np.log(BALL_SIZES_PX))))
        player_px = size_px * PLAYER_BALLS * rng.uniform(0.7, 1.4)
        real = rng.random() < 0.4
        picture = (
            self._real(player_px)
            if real
            else self._scenery(SIZE_PX, player_px, int(rng.uniform(-20, SIZE_PX + 0.5 * player_px)))
        )
        for _ in range(rng.integers(2 if real else 4)):
            self._add_person(picture, player_px, rng.uniform(-10, SIZE_PX + 10))
        if rng.random() < 0.35:
            self._add_print(picture, size_px)
        if rng.random() < 0.6:
            source = (
                extras.real_ball(rng, self.real_balls, self.BALL_PX).bgra
                if rng.random() < 0.12
                else self.balls[rng.integers(len(self.balls))]
            )
            source = np.pad(np.rot90(source, rng.choice([0, 0, 1, 3])), ((3, 3), (3, 3), (0, 0)))
            source = cv2.GaussianBlur(source, (0, 0), rng.uniform(0.2, 1.8)) * np.append(
                np.full(3, rng.uniform(0.55, 1)), 1
            )
            x, y = rng.uniform(4, SIZE_PX - 4, 2)
            (sprite := scaled(source.astype(np.uint8), size_px / (2 * self.BALL_PX), x, y + size_px / 2)).paste_on(
                picture
            )
            ball = np.append(np.add(sprite.box[:2], sprite.box[2:]) / 2, size_px)
            if rng.random() < 0.3:
                self._add_person(hidden := picture.copy(), player_px, x + rng.normal(0, 0.2 * player_px))
                left, top, right, bottom = np.clip(sprite.box, 0, None).astype(int)
                picture = hidden if (hidden != picture).any(2)[top:bottom, left:right].mean() < 0.4 else picture
        if rng.random() < 0.15:
            self._goal(picture, player_px, SIZE_PX + 10)
        return degraded(rng, picture), ball
