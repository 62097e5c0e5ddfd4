"""Plays the key poses of motions.toml, a little differently each time."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from scipy.interpolate import PchipInterpolator
from scipy.spatial.transform import Rotation

from simulator import body
from simulator.body import Joint
from simulator.view import Floats

# Each channel's values at rest, and by how much one performance differs from another.
_CHANNELS: dict[str, tuple[tuple[float, ...], tuple[float, ...]]] = {
    **dict.fromkeys(("x", "y", "z"), ((0.0,), (0.0,))),
    **dict.fromkeys(("lean", "twist", "nod"), ((3.0,), (5.0,))),
    **dict.fromkeys(("pitch", "roll"), ((0.0,), (2.0,))),
    **dict.fromkeys(("la", "ra"), ((10.0, 10.0, 15.0), (8.0, 9.0, 10.0))),
    **dict.fromkeys(("ll", "rl"), ((5.0, 8.0), (5.0, 7.0))),
}
_BOTH = {"la": "arms", "ra": "arms", "ll": "legs", "rl": "legs"}


@cache
def motions() -> dict[str, list[list[dict[str, Any]]]]:
    return tomllib.loads(Path(__file__).with_name("motions.toml").read_text(encoding="utf-8"))


def _channel(rng: np.random.Generator, keys: list[dict[str, Any]], name: str, times_s: Floats) -> Floats:
    rest, spread = _CHANNELS[name]
    given = [
        (key["t"], np.atleast_1d(value))
        for key in keys
        if (value := key.get(name, key.get(_BOTH.get(name, "")))) is not None
    ]
    when_s, values = (np.array(column, float) for column in zip(*(given or [(0.0, np.array(rest))]), strict=True))
    values = (
        values * rng.uniform(*((0.65, 1.25) if name in "xyz" else (0.92, 1.08)))
        + rng.normal(0, spread, values.shape) * 0.7
        + rng.normal(0, spread) * 0.7
    )
    return np.asarray(
        PchipInterpolator(when_s, values)(times_s.clip(when_s[0], when_s[-1]))
        if len(when_s) > 1
        else values.repeat(len(times_s), 0)
    )


def _pointing(raised: Floats, ahead: Floats, side: int) -> Floats:
    return np.column_stack([np.sin(raised) * np.sin(ahead), side * np.sin(raised) * np.cos(ahead), -np.cos(raised)])


def perform(rng: np.random.Generator, name: str, times_s: Floats) -> Floats:
    """The simulator's joints at each time."""
    keys = motions()[name][rng.integers(len(motions()[name]))]
    played_s = times_s * rng.uniform(0.85, 1.2)
    at = {channel: _channel(rng, keys, channel, played_s) for channel in _CHANNELS}
    rad = {channel: np.radians(values) for channel, values in at.items()}
    trunk = Rotation.from_euler("zy", np.hstack([rad["twist"], rad["lean"]]))
    joints = np.zeros((len(times_s), len(Joint), 3))
    joints[:, Joint.NECK] = trunk.apply((0, 0, 0.56))
    joints[:, Joint.HEAD] = joints[:, Joint.NECK] + (trunk * Rotation.from_euler("y", rad["nod"])).apply(
        (0.02, 0, 0.15)
    )
    stance = rng.uniform(0, 0.2)
    for first, side, arm, leg in ((Joint.LEFT_SHOULDER, 1, "la", "ll"), (Joint.RIGHT_SHOULDER, -1, "ra", "rl")):
        (raised, ahead, bent), (thigh, knee) = rad[arm].T, rad[leg].T
        upper = _pointing(raised, ahead, side)
        # A hanging arm bends forwards, and a raised one on in the way that it was raised.
        fold = (
            _pointing(raised + np.pi / 2, ahead, side) * np.sin(raised.clip(0, 1.5))[:, None] ** 2
            + (1.0, 0, 0) * np.cos(raised.clip(0, 1.5))[:, None] ** 2
        )
        fold -= upper * (fold * upper).sum(1, keepdims=True)
        lower = (
            upper * np.cos(bent)[:, None]
            + fold / np.linalg.norm(fold, axis=1, keepdims=True).clip(0.1) * np.sin(bent)[:, None]
        )
        shoulder = np.array([0, 0.18 * side, 0.49])
        for step, point in enumerate((shoulder, shoulder + 0.29 * upper, shoulder + 0.29 * upper + 0.26 * lower)):
            joints[:, first + step] = trunk.apply(point)
        joints[:, first + 3] = (0, 0.09 * side, -0.03)
        for step, (angle, length_m) in enumerate(
            ((thigh, body.THIGH_M), (thigh - knee, body.SHIN_M), (thigh - knee + 1.45, body.FOOT_M))
        ):
            joints[:, first + 4 + step] = joints[:, first + 3 + step] + length_m * (
                _pointing(angle, 0 * angle + np.pi / 2, side) + np.array([0, side * stance, 0])
            )
    joints = np.einsum(
        "tij,tnj->tni", Rotation.from_euler("yx", np.hstack([rad["pitch"], -rad["roll"]])).as_matrix(), joints
    )
    joints[..., 2] += 0.04 - joints[..., 2].min(1, keepdims=True)
    return np.asarray(joints + np.hstack([at["x"], at["y"], at["z"].clip(0)])[:, None])
