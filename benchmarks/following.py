"""Real play seen through a following camera as noisy boxes (simulated), with crowding and players out of view.

Tracking and the coordinator are given what a detector would give them, and find the pitch for themselves.
The passes to be found are those of the tracking data itself, in the ten minutes that nothing was fitted on.
"""

import multiprocessing
import tempfile
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from itertools import takewhile
from pathlib import Path

import cv2
import numpy as np

from benchmarks import data, feeds
from simulator import body
from simulator.following import AWAY, HOME, Operator, Tracking
from simulator.view import Floats, View
from touchline.cli.driver import analyse_detections
from touchline.cli.match_file import load_setup
from touchline.shared.archive.replay import Replay
from touchline.shared.archive.rulings import OFFSIDE, ONSIDE
from touchline.shared.football import markings
from touchline.shared.geometry import boxes
from touchline.shared.geometry.calibration.sightings import PitchSighting
from touchline.shared.geometry.camera import on_grass
from touchline.v1.archive_pb2 import PassRuling
from touchline.v1.football_pb2 import Span
from touchline.v1.pipeline_pb2 import Detections, Frame
from touchline.v1.setup_pb2 import Camera
from training.formations import FITTED_UNTIL_S
from training.pitch.views import USUAL_PITCH

OPERATORS = 4
FPS = 25
WIDTH = 1280
HEIGHT = 720
SAME_PASS_S = 0.25
SAME_PLAYER_M = 1.5
CLEAR_MARGIN_M = 0.5
KITS = {HOME: (40, 55, 35, 80, 0, 0), AWAY: (85, 0, 0, 20, 0, 0)}
KEEPERS_KITS = {HOME: (80, -5, 70, 80, -5, 70), AWAY: (70, -50, 0, 70, -50, 0)}
_LINES = [markings.dense(line, 1.5) for line in markings.markings(USUAL_PITCH)]


@dataclass(frozen=True)
class Filming:
    tracking: Tracking
    operator: Operator
    rng: np.random.Generator

    def _at(self, table: Floats, time_s: float) -> Floats:
        place = np.interp(time_s, self.tracking.times_s, np.arange(len(table)))
        share, first = place % 1, min(int(place), len(table) - 2)
        return np.asarray(table[first] * (1 - share) + table[first + 1] * share)

    def view(self, time_s: float) -> View:
        return self.operator.view_of(self._at(self.operator.targets_m, time_s), WIDTH, HEIGHT)

    def bodies(self, time_s: float) -> Floats:
        places_m, velocities = self._at(self.tracking.people_m, time_s), self._velocities(time_s)
        strides = (body.stride(9 * time_s + index, float(np.hypot(*v))) for index, v in enumerate(velocities))
        people = zip(strides, places_m, velocities, strict=True)
        return np.array([body.placed(joints, at_m, float(np.arctan2(v[1], v[0])), 1.8) for joints, at_m, v in people])

    def _velocities(self, time_s: float) -> Floats:
        before_m, after_m = (self._at(self.tracking.people_m, time_s + step_s) for step_s in (-0.2, 0.2))
        return np.nan_to_num((after_m - before_m) / 0.4)

    def margin_m(self, time_s: float, receiver: int) -> float:
        """By the simulator's own Law 11."""
        side = self.tracking.sides[receiver]
        fronts_m = np.array([body.front_m(joints, -side) for joints in self.bodies(time_s)])
        second_last_m = np.sort(fronts_m[(self.tracking.sides != side) & np.isfinite(fronts_m)])[-2]
        return float(
            fronts_m[receiver] - max(0.06, second_last_m, -side * self._at(self.tracking.ball_m, time_s)[0] + 0.11)
        )

    def _people(self, view: View, time_s: float) -> tuple[Floats, Floats]:
        """Boxes and kits. Whoever is mostly behind someone else is not found."""
        pixels, depths = view.project(self.bodies(time_s))
        radii_px = (body.RADII_M * view.focal_px / depths)[..., None]
        edges = np.hstack([(pixels - radii_px).min(1), (pixels + radii_px).max(1)])
        behind = np.nan_to_num(boxes.intersections(edges, edges)) * (depths[:, 0] < depths[:, :1])
        found = (behind.sum(1) < 0.6 * boxes.sizes(edges).prod(1)) & (self.rng.random(len(edges)) > 0.03)
        found &= ((boxes.centres(edges) > 0) & (boxes.centres(edges) < (WIDTH, HEIGHT))).all(1)
        edges = self.rng.normal(edges, 0.5 + 0.015 * np.nan_to_num(boxes.sizes(edges)[:, 1:])).clip(
            0, (WIDTH, HEIGHT) * 2
        )
        worn = zip(self.tracking.sides, self.tracking.keepers, strict=True)
        kits = self.rng.normal([(KEEPERS_KITS if keeper else KITS)[side] for side, keeper in worn], 4)
        return np.column_stack([edges, np.full(len(edges), 0.8)])[found], kits[found]

    def _pitch(self, view: View) -> PitchSighting:
        points_m, names = on_grass(np.vstack(_LINES)), np.repeat(np.arange(len(_LINES)), [len(line) for line in _LINES])
        painted = view.shows(points_m) & (self.rng.random(len(names)) > 0.15)
        rough_m = on_grass(self.rng.uniform((-52, -34), (52, 34), (120, 2)))
        rough_m = rough_m[view.shows(rough_m)]
        paint_px = self.rng.normal(view.project(points_m[painted])[0], 0.7)
        return PitchSighting(paint_px, names[painted], view.project(rough_m)[0], self.rng.normal(rough_m[:, :2], 2))

    def _frame(self, number: int, time_s: float) -> Frame:
        view, frame = self.view(time_s), Frame(number=number, time_s=number / FPS, searched=number % 3 == 0)
        corners = np.array([(0.25, 0.25), (0.75, 0.25), (0.75, 0.75), (0.25, 0.75)]) * (WIDTH, HEIGHT)
        moved = self.view(time_s + 1 / FPS).project(view.position_m + 80 * view.rays(corners))[0]
        step = cv2.estimateAffinePartial2D(corners, self.rng.normal(moved, 0.1), method=cv2.LMEDS)[0]
        frame.motion.extend([*step.ravel(), WIDTH / 2, HEIGHT / 2, WIDTH / 4, HEIGHT / 4])
        ball_m = self._at(self.tracking.ball_m, time_s).clip((-99, -99, 0.11))
        if view.shows(ball_m) and self.rng.random() > 0.08:
            centre, depth = view.project(ball_m[None])
            middle, radius_px = self.rng.normal(centre[0], 0.6), 0.5 + 0.11 * view.focal_px / depth[0]
            frame.balls.extend([*middle - radius_px, *middle + radius_px, 0.8])
        if frame.searched:
            people, kits = self._people(view, time_s)
            frame.people.extend(people.ravel())
            frame.kits.extend(kits.ravel())
        return self._pitch(view).write_to(frame) if number % 6 == 0 else frame

    def detections(self, seconds: int) -> Iterator[Detections]:
        for second in range(seconds):
            frames = [self._frame(n, FITTED_UNTIL_S + n / FPS) for n in range(second * FPS, (second + 1) * FPS)]
            yield Detections(span=Span(start_s=second, end_s=second + 1), frames=frames, last=second == seconds - 1)


@dataclass(frozen=True)
class Answer:
    true_m: float
    ruling: PassRuling | None


def _filmed(seed: int, seconds: int, truth: list[tuple[float, str]]) -> tuple[list[Answer], int]:
    """Also counts the offences that were called with nobody offside."""
    tracking, rng = Tracking.read(data.folder("tracking") / "20min-12hz.csv.gz"), np.random.default_rng(1000 + seed)
    filming = Filming(tracking, Operator.any(rng, tracking), rng)
    setup = load_setup(None, [Camera(name="following", width=WIDTH, height=HEIGHT)])
    with tempfile.TemporaryDirectory() as folder:
        analysis = analyse_detections(setup, filming.detections(seconds), Path(folder))
        found = []
        for ruling in analysis.passes:
            at = Replay(analysis.archive, ruling.received_s, ruling.received_s).position(
                ruling.receiver, ruling.received_s
            )
            pelvises_m = filming.bodies(FITTED_UNTIL_S + ruling.received_s)[:, body.Joint.PELVIS, :2]
            away_m = np.nan_to_num(np.hypot(*(pelvises_m - ((at.x_m, at.y_m) if at else np.inf)).T), nan=np.inf)
            found.append((ruling, int(away_m.argmin()) if away_m.min() < SAME_PLAYER_M else -1))
    answers = []
    for time_s, track in truth:
        receiver = tracking.tracks.index(track)
        same = (r for r, who in found if who == receiver and abs(FITTED_UNTIL_S + r.time_s - time_s) <= SAME_PASS_S)
        answers.append(Answer(filming.margin_m(time_s, receiver), next(same, None)))
    offences = [(FITTED_UNTIL_S + ruling.time_s, who) for ruling, who in found if ruling.verdict == OFFSIDE]
    return answers, sum(who < 0 or filming.margin_m(time_s, who) <= 0 for time_s, who in offences)


def run(quick: bool) -> dict[str, object]:
    seconds, operators = (60, 1) if quick else (595, OPERATORS)
    frames = takewhile(lambda frame: frame.time_s < FITTED_UNTIL_S + seconds, feeds.frames_of("20min-12hz.csv.gz"))
    with feeds.analysed(frame for frame in frames if frame.time_s > FITTED_UNTIL_S) as analysis:
        truth = [(one.time_s, one.receiver) for one in analysis.passes if one.verdict != "exempt"]
    with ProcessPoolExecutor(2, mp_context=multiprocessing.get_context("spawn")) as pool:
        runs = list(pool.map(_filmed, range(operators), [seconds] * operators, [truth] * operators))
    answers = [answer for some, _ in runs for answer in some]
    ruled = [(one.true_m, one.ruling) for one in answers if one.ruling]
    clear = [(true_m, ruling) for true_m, ruling in ruled if abs(true_m) > CLEAR_MARGIN_M]
    right = sum(ruling.verdict == (OFFSIDE if true_m > 0 else ONSIDE) for true_m, ruling in clear)
    measured = [(true_m, ruling) for true_m, ruling in ruled if ruling.HasField("margin_m")]
    near = [(true_m, ruling) for true_m, ruling in measured if true_m > -5]

    def held(some: list[tuple[float, PassRuling]]) -> str:
        count = sum(one.margin_interval.low_m <= true_m <= one.margin_interval.high_m for true_m, one in some)
        return f"{count} of {len(some)}"

    return {
        "passes found, with the right receiver": f"{len(ruled)} of {len(answers)}",
        "decided rightly, of those with a margin over 0.5 m": f"{right} of {len(clear)}",
        "the same by always saying onside": f"{sum(true_m < 0 for true_m, _ in clear)} of {len(clear)}",
        "the 95% interval holds the truth": held(measured),
        "the same within 5 m of offside": held(near),
        "offside called onside": sum(true_m > 0 and ruling.verdict == ONSIDE for true_m, ruling in ruled),
        "false alerts": f"{sum(false for _, false in runs)} in {operators * seconds / 60:.0f} minutes",
    }
