"""The action stage: a label for each close look that is long enough, and any penalty kick in the window's boxes."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from touchline.services.action import kicks
from touchline.services.action.classifier import FEWEST_FRAMES, WEIGHTS, Classifier, sports
from touchline.shared.archive.looks import CloseLook
from touchline.shared.arrays import Floats, rows
from touchline.shared.geometry import boxes
from touchline.shared.limits import BOX_STEP_S, PENALTY_THRESHOLD
from touchline.v1.bodies_pb2 import Kick
from touchline.v1.pipeline_pb2 import BoxSequences, Scene
from touchline.v1.setup_pb2 import MatchSetup

RUN_UP_STEPS = 5
"""Half a second: its last two strides."""
BALL_WITHIN_HEIGHTS = 5.0
SHORTEST_S = 0.3


@dataclass(frozen=True)
class Models:
    default: Classifier
    """The user's own, or else football's."""
    by_sport: dict[str, Classifier]
    kicks: kicks.Recogniser


def load_models(weights: Path | None = None) -> Models:
    by_sport = {sport: Classifier(WEIGHTS / sport) for sport in sports()}
    return Models(Classifier(weights) if weights else by_sport["football"], by_sport, kicks.Recogniser())


def joints_of(look: CloseLook) -> tuple[Floats, Floats]:
    """The frames that have a skeleton, as a camera that stood still would show them, and their times."""
    joints = [pose.points_px + look.pans_px[place] for place, pose in look.poses.items()]
    return np.array(joints), look.times_s[list(look.poses)]


def process(models: Models, setup: MatchSetup, scene: Scene) -> Scene:
    answer = Scene()
    for index, look in enumerate(map(CloseLook.of, scene.window.looks)):
        joints, times_s = joints_of(look)
        times_s = times_s * (setup.cameras[look.camera].playback_speed or 1.0)
        if len(joints) >= FEWEST_FRAMES and np.ptp(times_s) >= SHORTEST_S:
            label, probability = models.default.answer(models.default.probabilities(joints, times_s))
            answer.window.actions.add(look=index, label=label, probability=round(probability, 3))
    threshold = setup.penalty_threshold if setup.HasField("penalty_threshold") else PENALTY_THRESHOLD
    for sequences in scene.sequences:
        kick = likeliest_kick(models.kicks, sequences, scene.window.span.start_s, scene.window.span.end_s)
        if kick and kick.probability > threshold:
            answer.window.kicks.append(kick)
    return answer


def _someone_waited(people: Floats, kicker: int, moment: int) -> bool:
    """A keeper is there during the run-up. Someone who comes into view only afterwards is none."""
    return bool(np.isfinite(np.delete(people, kicker, 0)[:, max(moment - 2, 0) : moment + 1, 0]).all(1).any())


def _run_up_was_seen(kicker: Floats, moment: int) -> bool:
    return bool(np.isfinite(kicker[: max(moment - RUN_UP_STEPS + 1, 0)]).any())


def _ball_was_there(kicker: Floats, ball: Floats, moment: int) -> bool:
    """A run-up alone is no kick: a ball must be seen, lying there or on its way to the goal."""
    feet, height_px = (boxes.centres(kicker[moment])[0], kicker[moment, 3]), boxes.sizes(kicker[moment])[1]
    away_px = np.linalg.norm(boxes.centres(ball[max(moment + kicks.STEPS[0], 0) : moment + 4]) - feet, axis=1)
    return bool((away_px < BALL_WITHIN_HEIGHTS * height_px).any())


def likeliest_kick(recogniser: kicks.Recogniser, sequences: BoxSequences, start_s: float, end_s: float) -> Kick | None:
    ball = rows(sequences.ball_px, 4)
    people = np.reshape(sequences.people_px, (-1, len(ball), 4))
    moments = range(*(round((time_s - sequences.start_s) / BOX_STEP_S) for time_s in (start_s, end_s)))
    guesses = [guess for guess in kicks.guesses_in(people, moments) if sequences.tracks[guess[0]] in sequences.kickers]
    guesses = [
        (kicker, moment)
        for kicker, moment in guesses
        if _someone_waited(people, kicker, moment)
        and _run_up_was_seen(people[kicker], moment)
        and _ball_was_there(people[kicker], ball, moment)
    ]
    chances = recogniser.probabilities(people, ball, guesses)[:, 1]
    if not guesses:
        return None
    kicker, moment = guesses[int(chances.argmax())]
    time_s = round(sequences.start_s + moment * BOX_STEP_S, 3)
    return Kick(
        track=sequences.tracks[kicker], camera=sequences.camera, time_s=time_s, probability=round(chances.max(), 3)
    )
