"""What pose, orientation, gaze, action and handball add to the processor time of analysing the real broadcast clips."""

import time
from collections import Counter
from collections.abc import Callable
from contextlib import ExitStack
from typing import Any
from unittest import mock

from benchmarks import data, runs
from touchline.cli.model_set import Models

# Every way into that work, as a function of a module under touchline.
ENTRIES = (
    "shared.vision.thumbnails.pack",
    "services.tracking.close_looks.request",
    "services.pose.stage.process",
    "services.orientation.stage.process",
    "services.gaze.stage.process",
    "services.action.stage.process",
    "services.coordinator.match.facing.fused",
    "services.coordinator.handball.handballs.refined",
    "services.coordinator.handball.handballs.situation_of",
    "services.coordinator.offside.limbs.add_parts",
)


def _timed(function: Callable[..., Any], name: str, spent_s: dict[str, float]) -> Callable[..., Any]:
    def call(*arguments: Any) -> Any:
        started_s = time.thread_time()
        result = function(*arguments)
        spent_s[name] += time.thread_time() - started_s
        return result

    return call


def run(quick: bool) -> dict[str, object]:
    spent_s: Any = Counter()
    videos = sorted(data.folder("broadcast").glob("sevilla*.mp4" if quick else "*.mp4"))
    with ExitStack() as patches:
        for entry in ENTRIES:
            patch = mock.patch(f"touchline.{entry}")
            patches.enter_context(
                mock.patch(f"touchline.{entry}", _timed(patch.get_original()[0], entry.split(".")[1], spent_s))
            )
        started_s = time.process_time()
        for video in videos:
            # Each clip loads and compiles its models afresh, as a command would.
            with runs.analysed([video], Models()):
                pass
    rest_s = time.process_time() - started_s - spent_s.total()
    return {"added in all": f"{spent_s.total() / rest_s:.1%}"} | {
        f"of which in {name}": f"{own_s / rest_s:.1%}" for name, own_s in spent_s.items()
    }
