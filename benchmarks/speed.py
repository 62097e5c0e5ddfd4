"""The whole `analyse` command on minutes of real 1080p, against the services, two baselines and decoding alone."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from unittest import mock

import av

from benchmarks import joined
from benchmarks.runs import timed
from benchmarks.stack import TOUCHLINE, up
from touchline.v1.setup_pb2 import Camera, MatchSetup

SIZE = (1920, 1080)
FPS = 30
# The command, ended as soon as its progress bar counts a frame.
_FIRST_FRAME = """
import os, tqdm
from touchline.cli.main import main
tqdm.tqdm.update = lambda *_: os._exit(0)
raise SystemExit(main() or "no frame was counted")
"""


def _seconds(*command: str | Path) -> float:
    """The middle of three runs."""
    times_s = []
    for _ in range(3):
        started_s = time.perf_counter()
        subprocess.run(command, check=True, capture_output=True)
        times_s.append(time.perf_counter() - started_s)
    return round(sorted(times_s)[1], 2)


def _decoding_s(video: Path) -> float:
    started_s = time.perf_counter()
    with av.open(str(video)) as source:
        source.streams.video[0].thread_type = "AUTO"
        for _ in source.decode(video=0):
            pass
    return time.perf_counter() - started_s


def _services_s(folder: Path, video: Path) -> float:
    with up(folder) as stack, stack.client() as client:
        started_s = time.perf_counter()
        client.wait(client.submit(MatchSetup(cameras=[Camera()]), [video]))
        return time.perf_counter() - started_s


def _compared(video: Path, seconds: int, sample: int) -> tuple[float, dict[str, object]]:
    took_s, megabytes = timed([video])
    rate = seconds * FPS / took_s
    figures: dict[str, object] = {"analyse": f"{rate:.1f} frames a second, in {megabytes:.0f} MB"}
    for engine in ("pytorch", "openvino"):
        command = [sys.executable, "-m", "benchmarks.baselines", engine, str(video), str(sample)]
        theirs = float(subprocess.check_output(command).split()[-1])
        figures[f"YOLO and ByteTrack, {engine}"] = (
            f"{theirs:.1f} frames a second; analyse is {rate / theirs:.1f} times that"
        )
    return took_s, figures


def run(quick: bool) -> dict[str, object]:
    seconds, sample = (10, 10) if quick else (180, 150)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        video = joined.write_video(folder / "match.mp4", seconds, SIZE, FPS)
        frames, (took_s, figures) = seconds * FPS, _compared(video, seconds, sample)
        decoding_s, services_s = _decoding_s(video), _services_s(folder, video)
        tenth_s, tenth_mb = timed([joined.repeated(video, folder / "tenth.mp4", seconds // 10)])
        figures |= {
            "decoding alone": f"{frames / decoding_s:.0f} frames a second; 1/{took_s / decoding_s:.1f} of that time",
            "the services": f"{frames / services_s:.1f} frames a second; {services_s / took_s - 1:+.0%} time",
            "a tenth of the video": f"1/{took_s / tenth_s:.1f} of the time, in {tenth_mb:.0f} MB",
            "--help, s": _seconds(TOUCHLINE, "--help"),
            "the first frame, s": _seconds(
                sys.executable, "-c", _FIRST_FRAME, "analyse", video, "--out", folder / "out"
            ),
        }
        every = os.sched_getaffinity(0)
        os.sched_setaffinity(0, [min(every)])
        try:
            alone_s = timed([folder / "tenth.mp4"])[0]
        finally:
            os.sched_setaffinity(0, every)
        figures[f"{len(every)} cores against one, on that tenth"] = round(alone_s / tenth_s, 2)
        if "bf16" not in Path("/proc/cpuinfo").read_text(encoding="ascii"):
            return figures | {"without bfloat16 and AMX": "the same: this processor has neither"}
        with mock.patch.dict(os.environ, ONEDNN_MAX_CPU_ISA="AVX512_CORE_VNNI"):
            return figures | {"without bfloat16 and AMX": _compared(video, seconds, sample)[1]}
