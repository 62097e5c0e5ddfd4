"""A 100-minute recording in four parts: `analyse` against its first ten minutes, and seeking at the desk.

What is measured is how the costs grow with length, so the picture is small and slow, to save hours.
"""

import tempfile
from functools import partial
from pathlib import Path

from benchmarks import desk, joined
from benchmarks.runs import timed
from benchmarks.stack import up
from touchline.v1.setup_pb2 import Camera, MatchSetup

SIZE = (256, 144)
FPS = 3
PARTS = 4
SOUGHT_SHARES = (0.93, 0.08, 0.61, 0.27, 0.99, 0.44)


def _seeks_s(folder: Path, parts: list[Path], length_s: int) -> list[float]:
    with up(folder) as stack, stack.client() as client, desk.opened() as page:
        setup = MatchSetup(cameras=[Camera()], parts=[part.name for part in parts])
        match_id = client.wait(client.submit(setup, parts)).id
        desk.timed(page, lambda: page.goto(f"{stack.desk}/#/{match_id}/at/1"), f"frame {FPS}")
        return [
            desk.timed(page, partial(page.goto, f"{stack.desk}/#/{match_id}/at/{second}"), f"frame {second * FPS}")
            for second in (round(share * length_s) for share in SOUGHT_SHARES)
        ]


def run(quick: bool) -> dict[str, object]:
    length_s = 200 if quick else 6000
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        tenth = joined.write_video(folder / "tenth.mp4", length_s // 10, SIZE, FPS)
        parts = [joined.repeated(tenth, folder / f"{number}.mp4", length_s // PARTS) for number in range(PARTS)]
        (short_s, short_mb), (long_s, long_mb) = timed([tenth]), timed(["--parts", *parts])
        return {
            "a tenth of it": f"{short_s:.0f} s, in {short_mb:.0f} MB",
            "all of it": f"{long_s:.0f} s, in {long_mb:.0f} MB",
            "any moment opens at the desk: median and worst, s": desk.spread(_seeks_s(folder, parts, length_s)),
        }
