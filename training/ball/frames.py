"""Makes three consecutive frames out of a still. No labelled video may be trained on, so all motion is made up."""

from dataclasses import dataclass

import cv2
import numpy as np

from simulator.sprites import Picture
from simulator.view import Floats
from touchline.services.detection.ball_net import net_input
from training.ball.sources import FIGURE_PX, Backdrop, Sources
from training.degrade import degraded

SIDE_PX = 96
FASTEST_DIAMETERS = 7.0
"""In one frame: 38 m/s at 25 frames a second."""
IN_GOAL_SHARE = 0.12
ON_LINE_SHARE = 0.1
"""Of the pasted balls. Corners, goal kicks and kick-offs are all taken from a line."""
_GRID = np.dstack(np.meshgrid(np.arange(SIDE_PX), np.arange(SIDE_PX))).astype(np.float32)
_LETTERS = list("ABCDEGHOPQRSaabcdeeoooiij0689.,:-*")


@dataclass(frozen=True)
class Example:
    net_input: Picture
    centres_px: Floats
    diameters_px: Floats
    visible: Floats
    """The share of each ball that shows in the middle frame."""


def _log_uniform(rng: np.random.Generator, low: float, high: float) -> float:
    return float(np.exp(rng.uniform(np.log(low), np.log(high))))


def _paste(frame: Picture, bgra: Picture, left: int, top: int) -> None:
    """The sprite's colours are already multiplied by its opacity."""
    x0, y0, x1, y1 = max(left, 0), max(top, 0), min(left + bgra.shape[1], SIDE_PX), min(top + len(bgra), SIDE_PX)
    if x1 > x0 and y1 > y0:
        part = bgra[y0 - top : y1 - top, x0 - left : x1 - left]
        behind = cv2.multiply(frame[y0:y1, x0:x1], cv2.merge([255 - part[..., 3]] * 3), scale=1 / 255)
        frame[y0:y1, x0:x1] = cv2.add(behind, part[..., :3])


def _smear(exposed_px: Floats, ghosted: bool) -> Floats:
    """A kernel for one exposure. A change of frame rate by blending leaves two images instead of a streak."""
    across, down = exposed_px
    half = int(max(abs(across), abs(down)) / 2) + 1
    kernel = np.zeros((2 * half + 1,) * 2, np.float32)
    shares = np.array([-0.5, 0.5]) if ghosted else np.linspace(-0.5, 0.5, 4 * half)
    np.add.at(kernel, (np.rint(half + shares * down).astype(int), np.rint(half + shares * across).astype(int)), 1)
    return np.asarray(kernel / kernel.sum())


class Frames:
    def __init__(self, sources: Sources, rng: np.random.Generator) -> None:
        self._sources, self._rng = sources, rng
        self.mistakes: list[tuple[Backdrop, Floats]] = []
        """Places at which the net has seen a ball that is not there."""

    def example(self) -> Example:
        rng = self._rng
        in_goal = rng.random() < IN_GOAL_SHARE
        picture, balls, people = self._cut(*(self._place_in_goal() if in_goal else self._any_place()))
        ball_px = _log_uniform(rng, 3.2, 14)
        if len(people):
            ball_px = float(np.clip(np.median(people[:, 3] - people[:, 1]) * rng.uniform(0.11, 0.18), 3, 15))
        frames = [self._moved(picture, people, ball_px), picture, self._moved(picture, people, ball_px)]
        if rng.random() < 0.25:
            self._add_lettering(frames, ball_px)
        if rng.random() < 0.2:
            self._add_line(frames, ball_px, rng.uniform(0, SIDE_PX, 2))
        if rng.random() < 0.1:
            self._add_mark(frames, ball_px)
        feet = [np.array([(box[0] + box[2]) / 2, box[3]]) for box in people]
        feet += [self._add_figure(frames, ball_px, rng.uniform(0, SIDE_PX, 2)) for _ in range(rng.choice([0, 0, 1, 2]))]
        centres, diameters = list((balls[:, :2] + balls[:, 2:]) / 2), list((balls[:, 2:] - balls[:, :2]).min(1) * 0.85)
        for _ in range(rng.choice([0, 1, 1, 2])):
            centre = rng.uniform(2, SIDE_PX - 2, 2)
            if feet and rng.random() < 0.5:
                centre = feet[rng.integers(len(feet))] + rng.normal((0, -0.6), (2.2, rng.choice([0.7, 3]))) * ball_px
            if all(np.hypot(*(centre - other)) > 3 * ball_px for other in centres):
                on_line = not in_goal and rng.random() < ON_LINE_SHARE
                if on_line:
                    self._add_line(frames, ball_px, centre + rng.normal((0, 0.35), 0.25) * ball_px)
                self._add_ball(
                    frames, centre, ball_px, at_rest=rng.random() < (0.7 if on_line else 0.1), veiled=in_goal
                )
                centres.append(centre)
                diameters.append(ball_px)
        uncovered = frames[1].copy()
        if centres and rng.random() < 0.2:
            self._add_figure(frames, ball_px, centres[-1] + rng.normal((0, -3), (1.5, 1)) * ball_px)
        visible = [self._shown(uncovered, frames[1], *ball) for ball in zip(centres, diameters, strict=True)]
        if rng.random() < 0.1:
            self._add_net(frames, ball_px)
        return Example(self._filmed(frames), np.reshape(centres, (-1, 2)), np.array(diameters), np.array(visible))

    @staticmethod
    def _shown(before: Picture, after: Picture, centre: Floats, diameter_px: float) -> float:
        (left, top), (right, bottom) = (
            np.rint(centre + side * diameter_px / 2).astype(int).clip(0) for side in (-1, 1)
        )
        same = (before[top:bottom, left:right] == after[top:bottom, left:right]).all(-1)
        return float(same.mean()) if same.size else 0.0

    def _place_in_goal(self) -> tuple[Backdrop, Floats]:
        backdrop = self._sources.with_goals[self._rng.integers(len(self._sources.with_goals))]
        return backdrop, self._rng.uniform(*backdrop.goals[0].reshape(2, 2))

    def _any_place(self) -> tuple[Backdrop, Floats]:
        rng, sources = self._rng, self._sources
        group = sources.backdrops[rng.choice(len(sources.backdrops), p=sources.backdrop_shares)]
        backdrop, draw = group[rng.integers(len(group))], rng.random()
        if self.mistakes and draw > 0.8:
            return self.mistakes[rng.integers(len(self.mistakes))]
        if len(backdrop.balls) and draw < 0.17:
            return backdrop, backdrop.balls[rng.integers(len(backdrop.balls)), :2]
        if len(backdrop.people) and draw < 0.55:
            return backdrop, backdrop.people[rng.integers(len(backdrop.people))].reshape(2, 2).mean(0)
        return backdrop, rng.random(2) ** (1, 1.8) * backdrop.picture.shape[1::-1]

    def _cut(self, backdrop: Backdrop, centre: Floats) -> tuple[Picture, Floats, Floats]:
        """A square that holds that place, with the boxes of its balls and of its people."""
        rng, size = self._rng, np.array(backdrop.picture.shape[1::-1])
        corner = np.clip(centre + rng.uniform(-0.85, -0.15, 2) * SIDE_PX, 0, size - SIDE_PX).astype(int)
        picture = backdrop.picture[corner[1] : corner[1] + SIDE_PX, corner[0] : corner[0] + SIDE_PX].copy()
        balls, people = (boxes - np.tile(corner, 2) for boxes in (backdrop.balls, backdrop.people))
        balls, people = (b[((b[:, 2:] > 0) & (b[:, :2] < SIDE_PX)).all(1)] for b in (balls, people))
        if rng.random() < 0.5:
            picture = picture[:, ::-1].copy()
            balls, people = (b[:, [2, 1, 0, 3]] * (-1, 1, -1, 1) + (SIDE_PX, 0, SIDE_PX, 0) for b in (balls, people))
        return picture, balls, people

    def _moved(self, picture: Picture, people: Floats, ball_px: float) -> Picture:
        """A neighbouring frame: never quite aligned, with people's bodies shifted and their limbs swung."""
        rng = self._rng
        cells = int(np.clip(SIDE_PX / (1.6 * ball_px), 4, 20))
        flow = np.zeros((cells, cells, 2), np.float32) + rng.normal(0, rng.choice([0.1, 0.3, 0.6, 1.5]), 2)
        if not len(people) and rng.random() < 0.4:
            people = np.append(low := rng.uniform(-20, SIDE_PX, 2), low + rng.uniform(10, 70, 2))[None]
        for left, top, right, bottom in (people * cells / SIDE_PX + (-0.4, 0, 1.4, 1.2)).clip(0).astype(int):
            part = flow[top:bottom, left:right]
            limbs = rng.normal(0, (0.45, 0.25), part.shape) * np.linspace(0.3, 1, len(part))[:, None, None]
            part += (rng.normal(0, (0.6, 0.15)) + limbs) * ball_px * rng.random()
        places = _GRID + cv2.resize(flow.astype(np.float32), (SIDE_PX, SIDE_PX))
        return np.asarray(cv2.remap(picture, places, None, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REFLECT), np.uint8)

    def _add_lettering(self, frames: list[Picture], ball_px: float) -> None:
        """Boards scroll, and a caption slides over the ground as the camera pans."""
        rng = self._rng
        word, at = "".join(rng.choice(_LETTERS, 12)), rng.uniform((-40, 5), (40, SIDE_PX))
        step = rng.normal(0, (1, 0.15)) * ball_px * rng.choice([0, 0.3, 1])
        scale, backed = ball_px * rng.uniform(0.035, 0.13), rng.random() < 0.7
        ink = (255, 255, 255) if rng.random() < 0.7 else rng.uniform(0, 255, 3).tolist()
        board, weight = rng.uniform(0, 200, 3).tolist(), int(rng.integers(1, 3))
        for index, frame in enumerate(frames):
            left, base = (at + (index - 1) * step).round().astype(int).tolist()
            if backed:
                cv2.rectangle(frame, (left - 4, base - int(28 * scale)), (SIDE_PX, base + int(8 * scale)), board, -1)
            cv2.putText(frame, word, (left, base), cv2.FONT_HERSHEY_SIMPLEX, scale, ink, weight, cv2.LINE_AA)

    def _add_line(self, frames: list[Picture], ball_px: float, through: Floats) -> None:
        """Paint or a post. Lines on the grass mostly run across the picture."""
        rng = self._rng
        along = rng.normal(0, (1, 0.5))
        reach = 2 * SIDE_PX * along / np.hypot(*along)
        start, end = (np.rint(8 * (through + side * reach)).astype(int).tolist() for side in (-1, 1))
        white, weight = (rng.uniform(160, 255),) * 3, max(1, round(0.6 * ball_px * rng.random()))
        for frame in frames:
            cv2.line(frame, start, end, white, weight, cv2.LINE_AA, 3)

    def _add_mark(self, frames: list[Picture], ball_px: float) -> None:
        """A flat spot, such as the penalty mark."""
        rng = self._rng
        centre, white = rng.integers(0, 8 * SIDE_PX, 2).tolist(), (rng.uniform(160, 250),) * 3
        radii = round(8 * ball_px * rng.uniform(0.5, 1.1)), round(8 * ball_px * rng.uniform(0.08, 0.25))
        for frame in frames:
            cv2.ellipse(frame, centre, radii, 0, 0, 360, white, -1, cv2.LINE_AA, 3)

    def _add_figure(self, frames: list[Picture], ball_px: float, pelvis: Floats) -> Floats:
        """Returns where its feet are."""
        rng, height_px = self._rng, 7.5 * ball_px
        figure, zoom = self._sources.figures[rng.integers(len(self._sources.figures))], height_px / FIGURE_PX
        blur = int(rng.choice([1, 1, 2, 3]))
        for frame, bgra in zip(frames, figure[:, :, :: rng.choice([1, -1])], strict=True):
            small = cv2.resize(bgra, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_AREA)
            left, top = (pelvis - len(small) / 2).astype(int)
            _paste(frame, np.asarray(cv2.blur(small, (blur, 1)), np.uint8), left, top)
        return np.add(pelvis, (0, 0.5 * height_px))

    def _step_px(self, ball_px: float) -> Floats:
        turn = self._rng.uniform(0, 2 * np.pi)
        length_px = ball_px * _log_uniform(self._rng, 0.15, FASTEST_DIAMETERS)
        return np.array([np.cos(turn) * length_px, 0.6 * np.sin(turn) * length_px])

    def _add_ball(self, frames: list[Picture], centre: Floats, ball_px: float, at_rest: bool, veiled: bool) -> None:
        """A ball that is `veiled` lies behind a net, which shows through it."""
        rng, sources = self._rng, self._sources
        group = sources.balls[rng.choice(len(sources.balls), p=sources.ball_shares)]
        side = round(ball_px * 1.08)
        sprite = cv2.resize(group[rng.integers(len(group))], (side, side), interpolation=cv2.INTER_AREA)
        light = rng.uniform(0.8, 1.45)
        sprite = cv2.multiply(sprite, np.array([light * rng.uniform(0.8, 1.05), light, light, 1.0]))
        if rng.random() < 0.12:
            # In the sun a white ball is burnt out, and has no panels or shading left.
            sprite[..., :3] = np.maximum(sprite[..., :3], sprite[..., 3:] * rng.uniform(0.8, 1))
        if veiled:
            sprite = (sprite * rng.uniform(0.45, 1)).astype(np.uint8)
        coming = np.zeros(2) if at_rest else self._step_px(ball_px)
        going = coming if rng.random() < 0.85 else self._step_px(ball_px)
        # A camera that follows the ball smears it less than its speed over the ground would.
        exposed = (coming + going) / 2 * rng.uniform(0, 0.85) + rng.normal(0, 0.25, 2) * ball_px * rng.random()
        kernel = _smear(exposed.clip(-3.5 * ball_px, 3.5 * ball_px), ghosted=rng.random() < 0.05)
        room = side + len(kernel) + 2
        shadow = rng.normal((0, 0.6), (1.2, 0.4)) * ball_px * rng.choice([0.3, 1, 3]) if rng.random() < 0.3 else None
        for frame, at in zip(frames, (centre - coming, centre, centre + going), strict=True):
            corner = np.floor(at - room / 2)
            placed = cv2.warpAffine(sprite, np.column_stack([np.eye(2), at - corner - side / 2]), (room, room))
            smeared = np.asarray(cv2.filter2D(placed, -1, kernel), np.uint8)
            if shadow is not None:
                _paste(frame, (smeared * (0, 0, 0, 0.4)).astype(np.uint8), *(corner + shadow).astype(int))
            _paste(frame, smeared, *corner.astype(int))

    def _add_net(self, frames: list[Picture], ball_px: float) -> None:
        """It shakes when the ball is in it."""
        rng = self._rng
        mesh_px, weave = max(2, round(ball_px * rng.uniform(0.4, 0.8))), _GRID @ rng.normal(np.eye(2), 0.2)
        opacity, shake_px = rng.uniform(0.15, 0.5), rng.choice([0, 0.4, 1.5])
        for frame in frames:
            on_mesh = np.any((weave + rng.normal(0, shake_px, 2)) % mesh_px < 0.9, -1, keepdims=True)
            frame[:] = frame + (235 - frame.astype(np.float32)) * on_mesh * opacity

    def _filmed(self, frames: list[Picture]) -> Picture:
        """Through one camera and encoder. At either end of a shot there is only one neighbour, which is given twice."""
        rng, strip = self._rng, np.vstack(frames)
        if rng.random() < 0.25:
            shrink = rng.uniform(0.5, 0.85)
            small = cv2.resize(strip, None, fx=shrink, fy=shrink, interpolation=cv2.INTER_AREA)
            strip = np.asarray(cv2.resize(small, strip.shape[1::-1]), np.uint8)
        strip = degraded(rng, strip)
        before, now, after = np.split(np.asarray(cv2.cvtColor(strip, cv2.COLOR_BGR2GRAY), np.uint8), 3)
        return net_input(strip[SIDE_PX:-SIDE_PX], now, before, before if rng.random() < 0.1 else after)
