"""Recognises the run-up and kick of a penalty from boxes alone, with a bidirectional LSTM. It needs no pitch."""

import numpy as np
from scipy.special import expit

from touchline.services.action.classifier import WEIGHTS
from touchline.shared.arrays import Floats
from touchline.shared.geometry import boxes
from touchline.shared.limits import BOX_STEP_S
from touchline.shared.vision.nets import Net

# The moments that are looked at, in steps from the supposed kick.
STEPS = np.array([-16, -13, -10, -8, -6, -4, -3, -2, -1, 0, 1, 2, 3, 4])
MOST_OTHERS = 14
OWN_WIDTH = 12
OTHER_WIDTH = 8
FEWEST_STEPS = 5


def _described(sequences: Floats) -> Floats:
    """From boxes (objects, steps, 4) to the feet's u and v, the size, the shape, and the feet's velocity."""
    wide, tall = np.moveaxis(np.maximum(boxes.sizes(sequences), 1e-3), -1, 0)
    feet = np.stack([boxes.centres(sequences)[..., 0], sequences[..., 3]], -1)
    forward = np.diff(feet, axis=1, append=np.nan) / BOX_STEP_S
    backward = np.roll(forward, 1, 1)
    velocity = np.where(np.isnan(backward), forward, np.where(np.isnan(forward), backward, (forward + backward) / 2))
    return np.dstack([feet, np.maximum(wide, tall), np.log(wide / tall), np.nan_to_num(velocity)])


def _at(described: Floats, moment: int) -> Floats:
    places = moment + STEPS
    inside = (places >= 0) & (places < described.shape[1])
    return np.where(inside[:, None], described[:, places.clip(0, described.shape[1] - 1)], np.nan)


def inputs(people: Floats, ball: Floats, guesses: list[tuple[int, int]]) -> tuple[Floats, Floats]:
    """`people` are (people, steps, 4) and `ball` is (steps, 4), with NaN for absent. Each guess is a kicker and the
    step of the kick. Everything is measured from the kicker's feet then, in the kicker's own heights."""
    described = _described(np.concatenate([people, ball[None]]))
    own, others = (
        np.zeros((len(guesses), len(STEPS), OWN_WIDTH)),
        np.zeros((len(guesses), len(STEPS), MOST_OTHERS, OTHER_WIDTH)),
    )
    for row, (kicker, moment) in enumerate(guesses):
        seen = _at(described, moment)
        size = np.nanmedian(seen[kicker, :, 2])
        offsets = (seen[..., :2] - described[kicker, moment, :2]) / size
        speeds = np.arcsinh(seen[..., 4:] / seen[..., 2:3] * np.append(np.ones(len(people)), 0.125)[:, None, None])
        values = np.dstack(
            [
                np.isfinite(seen[..., 0]),
                np.arcsinh(offsets * (0.7, 1.5)),
                2 * np.log(seen[..., 2] / size),
                seen[..., 3] + 1,
                speeds,
            ]
        )
        nearness = np.nan_to_num(np.hypot(*offsets.T), nan=1e9).min(0)[:-1]
        nearest = [index for index in np.argsort(nearness, kind="stable") if index != kicker][:MOST_OTHERS]
        own[row] = np.nan_to_num(np.hstack([values[kicker], values[-1][:, [0, 1, 2, 5, 6]]]))
        others[row, :, : len(nearest)] = np.nan_to_num(
            np.dstack([values[nearest], np.hypot(*speeds[nearest].T).T])
        ).swapaxes(0, 1)
    return own, others


def guesses_in(people: Floats, moments: range) -> list[tuple[int, int]]:
    """Everyone who is in view at a moment and for long enough around it."""
    present = np.isfinite(people[..., 0])
    return [
        (person, moment)
        for moment in moments
        for person in np.flatnonzero(present[:, moment]).tolist()
        if present[person, max(moment - 4, 0) : moment + 5].sum() >= FEWEST_STEPS
    ]


class Recogniser:
    def __init__(self) -> None:
        self._net = Net(WEIGHTS / "kicks.xml")

    def probabilities(self, people: Floats, ball: Floats, guesses: list[tuple[int, int]]) -> Floats:
        """For each guess: that it is a run-up and a kick at a still ball, and that it is a penalty."""
        return np.asarray(expit(self._net(*inputs(people, ball, guesses))[0]), float) if guesses else np.zeros((0, 2))
