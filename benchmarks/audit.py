"""`audit` on twenty real minutes: calls made from the provider's own events, and ten made wrong on purpose."""

import tempfile
import time
from collections import Counter
from pathlib import Path

import numpy as np

import touchline
from benchmarks import data
from benchmarks.feeds import labels

CALLS = {"throw_in": "throw-in", "goalkick": "goal kick", "corner_short": "corner", "foul": "foul"}
OPPOSITE = {"goal kick": "corner", "corner": "goal kick", "home": "away", "away": "home"}
WRITTEN_WITHIN_S = 3.0


def _findings(folder: Path, calls: list[tuple[float, str, str]]) -> dict[str, int]:
    rng = np.random.default_rng(0)
    lines = [
        f"{max(at_s + rng.uniform(-1, 1) * WRITTEN_WITHIN_S, 0):.0f},{call},{team},A" for at_s, call, team in calls
    ]
    (folder / "calls.csv").write_text("\n".join(["time,call,team,official", *lines]), encoding="utf-8")
    return dict(Counter(row.finding for row in touchline.audit(folder / "out", folder / "calls.csv")))


def run(quick: bool) -> dict[str, object]:
    events = labels("20min-events.csv")
    right = [(float(one["time_s"]), CALLS[one["event"]], one["team"]) for one in events if one["event"] in CALLS]
    wrong = [(at_s, OPPOSITE.get(call, call), OPPOSITE[team]) for at_s, call, team in right if call != "foul"][::2]
    passes = [(float(one["time_s"]) + 2, "offside", one["team"]) for one in events if one["event"] == "pass"]
    wrong = [*wrong, *passes[20::50]][:10]
    with tempfile.TemporaryDirectory() as name:
        touchline.analyse(tracking=data.folder("tracking") / "20min-12hz.csv.gz", out=Path(name) / "out")
        started_s = time.perf_counter()
        figures: dict[str, object] = {f"{len(right)} right calls": _findings(Path(name), right)}
        figures["the time for that, s"] = round(time.perf_counter() - started_s, 1)
        return figures | {f"{len(wrong)} wrong calls": _findings(Path(name), wrong)}
