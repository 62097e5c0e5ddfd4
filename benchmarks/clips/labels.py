"""The labels of `clips/`, and which clips are set aside."""

from pathlib import Path

from pydantic import BaseModel

from benchmarks.data import folder

SET_ASIDE = (
    "athletic-barcelona-messi",
    "chelsea-arsenal-hazard",
    "city-tottenham",
    "india-thailand",
    "krasnodar-olympiacos-free-kick",
    "krasnodar-olympiacos-throw-in",
    "river-boca-goal",
)
"""Whole matches. Only their total is ever shown, so that nothing is tuned to them."""
PLAIN_VERDICTS = {"own half": "onside", "onside": "onside", "offside": "offside"}


class Kit(BaseModel):
    shirt: str
    attacks: str


class Pass(BaseModel):
    time_s: float
    received_s: float | None
    kit: int
    passer_px: tuple[float, float] | None
    receiver_px: tuple[float, float] | None
    offside: str
    restart: str | None
    sure: bool


class Event(BaseModel):
    time_s: float
    sure: bool = True
    replay_of_s: float | None = None
    disallowed: bool = False


class Labels(BaseModel):
    camera: str
    wide_s: list[tuple[float, float]]
    cuts_s: list[float]
    kits: list[Kit]
    passes: list[Pass]
    shots: list[Event]
    goals: list[Event]
    outs: list[Event]
    unclear: list[tuple[float, float]]
    ball_px: list[tuple[float, float, float]]


def videos() -> list[Path]:
    return sorted(folder("clips").glob("*.mp4"))


def labels_of(video: Path) -> Labels:
    return Labels.model_validate_json(video.with_suffix(".json").read_bytes())
