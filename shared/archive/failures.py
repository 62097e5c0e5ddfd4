"""A step that raises an error leaves a gap with its cause, and the rest of the match is judged."""

import logging

from touchline.shared.limits import FORMAT_VERSION, WINDOW_S
from touchline.v1.archive_pb2 import Window


def log_failure(stage: str, error: Exception) -> None:
    logging.getLogger("touchline").error("%s failed", stage, exc_info=error)


def mark_failed(window: Window, stage: str, error: Exception) -> None:
    log_failure(stage, error)
    mark_gap(window, stage, error)


def mark_gap(window: Window, stage: str, error: Exception) -> None:
    window.gaps.append(window.span)
    window.problems.append(f"{stage} failed at {window.span.start_s:.0f} s, which was left out: {error!r:.200}.")


def failed_window(index: int, period: int, stage: str, error: Exception) -> Window:
    window = Window(format_version=FORMAT_VERSION, index=index, period=period, after_cut=True)
    window.span.start_s, window.span.end_s = index * WINDOW_S, (index + 1) * WINDOW_S
    mark_failed(window, stage, error)
    return window
