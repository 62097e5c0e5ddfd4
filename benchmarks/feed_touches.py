"""Touches found in four minutes of real tracking data, against events timed to the frame."""

from itertools import pairwise

from benchmarks.feeds import analysed, frames_of, labels
from touchline.v1.archive_pb2 import Touch

SAME_TOUCH_S = 0.121
# An event's player may have been reported as getting the ball at any time since just before the previous event.
SLACK_S = 0.3


def _is_true(touch: Touch, events: list[dict[str, str]]) -> bool:
    """A change of player is true if that player makes the next labelled event."""
    coming = [event for event in events if float(event["time_s"]) >= touch.time_s - SLACK_S]
    until_s = max(float(coming[0]["time_s"]), touch.time_s + SLACK_S)
    return any(event["track"] == touch.track for event in coming if float(event["time_s"]) <= until_s)


def run(quick: bool) -> dict[str, object]:
    events = labels("4min-touches.csv")[: 20 if quick else None]
    first_s, last_s = float(events[0]["time_s"]), float(events[-1]["time_s"])
    with analysed(frame for frame in frames_of("4min-25hz.csv.gz") if frame.time_s < last_s + 3) as analysis:
        touches = [touch for window in analysis.archive.windows() for touch in window.touches]
    passes = [(float(event["time_s"]), event["track"]) for event in events if event["event"] == "pass"]
    providers = [(float(event["time_s"]), event["track"]) for event in labels("20min-events.csv")]

    def found_among(reported: list[tuple[float, str]]) -> str:
        found = sum(
            any(abs(at_s - time_s) <= SAME_TOUCH_S and by == track for at_s, by in reported) for time_s, track in passes
        )
        return f"{found} of {len(passes)}"

    changes = [after for before, after in pairwise(touches) if before.track != after.track]
    changes = [touch for touch in changes if first_s <= touch.time_s <= last_s]
    false = sum(not _is_true(touch, events) for touch in changes)
    return {
        "passes found within 0.12 s with the right player": found_among([(t.time_s, t.track) for t in touches]),
        "the same for the provider's own events": found_among(providers),
        "changes of player that are false": f"{false} of {len(changes)}",
    }
