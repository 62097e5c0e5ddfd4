"""Seeking at the desk in a 100-minute recording in four parts."""

import tempfile
from functools import partial
from pathlib import Path

from benchmarks import desk
from benchmarks.stack import up
from benchmarks.whole_recording import FPS, write_recording
from touchline.v1.setup_pb2 import Camera, MatchSetup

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
        _, parts = write_recording(Path(name), length_s)
        return {"any moment opens: median and worst, s": desk.spread(_seeks_s(Path(name), parts, length_s))}
