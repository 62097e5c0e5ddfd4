"""What providers' files say that kloppy drops: which positions are only estimates, and when the ball is dead."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

BALL = "ball"
HAWKEYE_PERIODS_MINUTES = (0, 45, 90, 105, 120)


@dataclass
class Flags:
    estimated: dict[int, set[str]] = field(default_factory=dict)
    """By frame: players' ids or, for PFF, their side and shirt; and `BALL`."""
    dead: set[tuple[int, int]] | None = None
    """The period and the millisecond of each such frame."""


def _records(path: Path) -> Iterator[Any]:
    from kloppy.io import open_as_file

    with open_as_file(path) as file:
        content = file.read()
    return (
        iter(json.loads(content))
        if content.startswith(b"[")
        else map(json.loads, filter(bytes.strip, content.splitlines()))
    )


def _skillcorner(record: Any) -> set[str]:
    estimated = {str(one["player_id"]) for one in record.get("player_data", ()) if one.get("is_detected") is False}
    return estimated | ({BALL} if (record.get("ball_data") or {}).get("is_detected") is False else set())


def _pff(record: Any) -> set[str]:
    players = ((side, one) for side in ("home", "away") for one in record.get(f"{side}PlayersSmoothed") or ())
    estimated = {f"{side} {int(one['jerseyNum'])}" for side, one in players if one.get("visibility") == "ESTIMATED"}
    return estimated | ({BALL} if (record.get("ballsSmoothed") or {}).get("visibility") == "ESTIMATED" else set())


def _hawkeye_dead(path: Path) -> Iterator[tuple[int, int]]:
    minute = json.loads(path.read_bytes())
    period = minute["sequences"]["segment"]
    start_s = 60 * (minute["sequences"]["match-minute"] - 1 - HAWKEYE_PERIODS_MINUTES[period - 1])
    return (
        (period, round(1000 * (start_s + one["time"]))) for one in minute["samples"]["ball"] if one.get("play") == "Out"
    )


def flags_of(provider: str, files: Sequence[Path]) -> Flags:
    if provider == "skillcorner":
        return Flags({record["frame"]: _skillcorner(record) for record in _records(files[1])})
    if provider == "pff":
        return Flags({record["frameNum"]: _pff(record) for record in _records(files[2])})
    if provider == "hawkeye":
        return Flags(dead={moment for path in files if path.suffix == ".ball" for moment in _hawkeye_dead(path)})
    return Flags()
