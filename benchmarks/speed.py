"""Each command on real 1080p25 with cuts, beside the first release, a fair baseline and decoding alone."""

import os
import subprocess
import sys
import tempfile
import time
import venv
from pathlib import Path

import av

from benchmarks import joined
from benchmarks.runs import timed
from benchmarks.stack import TOUCHLINE, up
from touchline.v1.setup_pb2 import Camera, MatchSetup

SIZE = (1920, 1080)
FPS = 25
ROOT = Path(__file__).parent.parent
FIRST_RELEASE = "76a018e35e18b0cc7aae57903093ca1124904090"


def _seconds(*command: str | Path) -> float:
    started_s = time.perf_counter()
    subprocess.run(command, check=True, capture_output=True)
    return round(time.perf_counter() - started_s, 2)


def _first_release() -> Path:
    """Its command, in an environment of its own, with the PyAV that it was written for."""
    folder = ROOT / ".tools" / "first-release"
    if not (folder / "bin" / "touchline").exists():
        venv.create(folder, with_pip=True)
        _seconds(folder / "bin" / "pip", "install", "av<19", f"git+{ROOT.as_uri()}@{FIRST_RELEASE}")
    return folder / "bin" / "touchline"


def _decoding_s(video: Path) -> float:
    started_s = time.perf_counter()
    with av.open(str(video)) as source:
        source.streams.video[0].cctx.thread_type = "AUTO"
        for _ in source.decode(video=0):
            pass
    return time.perf_counter() - started_s


def _services_s(folder: Path, video: Path) -> float:
    with up(folder) as stack, stack.client() as client:
        started_s = time.perf_counter()
        client.wait(client.submit(MatchSetup(cameras=[Camera()]), [video]))
        return time.perf_counter() - started_s


def _on_one_core_s(video: Path) -> float:
    every = os.sched_getaffinity(0)
    os.sched_setaffinity(0, [min(every)])
    try:
        return timed([video])[0]
    finally:
        os.sched_setaffinity(0, every)


def run(quick: bool) -> dict[str, object]:
    seconds, first_release = 10 if quick else 60, _first_release()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        video = joined.write_video(folder / "match.mp4", seconds, SIZE, FPS)
        took_s = _seconds(TOUCHLINE, "analyse", video, "--out", folder / "out")
        others_s = {
            "judge": _seconds(TOUCHLINE, "judge", folder / "out"),
            "the first release": _seconds(first_release, "analyse", video, "--out", folder / "first"),
            "YOLO in INT8 and ByteTrack": float(
                subprocess.check_output([sys.executable, "-m", "benchmarks.baselines", video]).split()[-1]
            ),
            "decoding alone": _decoding_s(video),
            "the services": _services_s(folder, video),
        }
        short_s, short_mb = timed([short := joined.repeated(video, folder / "short.mp4", 10)])
        return {
            "analyse": f"{took_s:.1f} s, {seconds * FPS / took_s:.1f} frames a second",
            **{
                name: f"{own_s:.1f} s; analyse takes {took_s / own_s:.2f} times that"
                for name, own_s in others_s.items()
            },
            "its first 10 s": f"{short_s:.1f} s, in {short_mb:.0f} MB",
            "every core against one, on those": round(_on_one_core_s(short) / short_s, 2),
            "--help, s": _seconds(TOUCHLINE, "--help"),
        }
