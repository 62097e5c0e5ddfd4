"""Every service's memory, and Redis's, through a 90-minute feed and a 15-minute video."""

import tempfile
from pathlib import Path

import numpy as np

from benchmarks import feed_speed, joined
from benchmarks.stack import Stack, up
from touchline.shared.platform.settings import SERVICES
from touchline.v1.setup_pb2 import Camera, Feed, MatchSetup

# Memory depends on how long a match is, and little on its frame rate, which is low here only to save time.
SIZE = (1280, 720)
FPS = 6


def _megabytes(stack: Stack) -> list[float]:
    used = [stack.metrics(service)["process_resident_memory_bytes"] for service in SERVICES]
    return [size / 2**20 for size in (*used, stack.redis().info("memory")["used_memory"])]


def _followed(stack: Stack, setup: MatchSetup, path: Path) -> dict[str, str]:
    """The most in the second quarter of the match, and in the last."""
    samples: dict[int, list[float]] = {}
    with stack.client() as client:
        for response in client.watch(client.submit(setup, [path])):
            match = response.match
            if match.end_s and (percent := int(100 * match.analysed_s / match.end_s)) not in samples:
                samples[percent] = _megabytes(stack)
    early, late = (
        np.max([sizes for percent, sizes in samples.items() if low <= percent <= low + 25], axis=0) for low in (25, 75)
    )
    return {
        name: f"{before:.0f} then {after:.0f}"
        for name, before, after in zip((*SERVICES, "redis"), early, late, strict=True)
    }


def run(quick: bool) -> dict[str, object]:
    with tempfile.TemporaryDirectory() as name, up(folder := Path(name)) as stack:
        feed_speed.write_feed(folder / "tracks.csv", 8 if quick else 90)
        video = joined.write_video(folder / "match.mp4", 30 if quick else 900, SIZE, FPS)
        return {
            "feed, MB": _followed(
                stack, MatchSetup(feed=Feed(provider="csv", files=["tracks.csv"])), folder / "tracks.csv"
            ),
            "video, MB": _followed(stack, MatchSetup(cameras=[Camera()]), video),
        }
