"""A 100-minute recording in four parts: `analyse` against its first ten minutes.

What is measured is how the costs grow with length, so the picture is small and slow, to save hours.
"""

import tempfile
from pathlib import Path

from benchmarks import joined
from benchmarks.runs import timed

SIZE = (256, 144)
FPS = 3
PARTS = 4


def write_recording(folder: Path, length_s: int) -> tuple[Path, list[Path]]:
    """A tenth of it, and its parts."""
    tenth = joined.write_video(folder / "tenth.mp4", length_s // 10, SIZE, FPS)
    return tenth, [joined.repeated(tenth, folder / f"{number}.mp4", length_s // PARTS) for number in range(PARTS)]


def run(quick: bool) -> dict[str, object]:
    with tempfile.TemporaryDirectory() as name:
        tenth, parts = write_recording(Path(name), 200 if quick else 6000)
        (short_s, short_mb), (long_s, long_mb) = timed([tenth]), timed(["--parts", *parts])
    return {
        "a tenth of it": f"{short_s:.0f} s, in {short_mb:.0f} MB",
        "all of it": f"{long_s:.0f} s, in {long_mb:.0f} MB",
    }
