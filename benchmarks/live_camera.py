"""A camera with a keyframe each second, played in real time over RTSP: the delay from play to decision."""

import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from benchmarks import joined
from benchmarks.cameras import CAMERA_PASSWORD, camera, media_server
from benchmarks.live_feeds import delay_of, is_timed, spread
from benchmarks.stack import up, wait_for
from touchline.shared.platform.state.ledger import Ledger
from touchline.v1.record_pb2 import Record
from touchline.v1.setup_pb2 import Camera, MatchSetup

SIZE = (1920, 1080)
FPS = 25


def _played(folder: Path, seconds: int) -> dict[str, object]:
    video = joined.write_video(folder / "match.mp4", seconds, SIZE, FPS)
    with (
        up(folder, "--camera-hosts", "127.0.0.1") as stack,
        stack.client() as client,
        media_server(folder) as port,
        camera(video, f"rtsp://127.0.0.1:{port}/match"),
        ThreadPoolExecutor(1) as watcher,
    ):
        match_id = client.create(MatchSetup(cameras=[Camera()])).id
        client.start(client.attach(match_id, 0, f"rtsp://referee:{CAMERA_PASSWORD}@127.0.0.1:{port}/match").id)
        began_s = wait_for(lambda: (Ledger(stack.redis()).record(match_id) or Record()).began_s)
        zero_s, decisions = began_s - time.time() + time.monotonic(), (one.decision for one in client.watch(match_id))
        delays = watcher.submit(lambda: [delay_of(made, zero_s) for made in decisions if is_timed(made)])
        time.sleep(seconds)
        client.end(match_id)
        return spread(delays.result()) | {"frames dropped": client.wait(match_id).dropped_frames}


def run(quick: bool) -> dict[str, object]:
    with tempfile.TemporaryDirectory() as folder:
        return _played(Path(folder), 15 if quick else 100)
