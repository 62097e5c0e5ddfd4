"""A real media server on loopback, and a camera that plays a file to it, for benchmarks and tests."""

import json
import subprocess
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Any

import av

from benchmarks.stack import free_ports, listens, running, wait_for

CAMERA_PASSWORD = "s3cr3t-of-the-camera"


@contextmanager
def media_server(folder: Path) -> Iterator[int]:
    """Gives the RTSP port. RTMP is on the next and HLS on the one after. Reading needs a password."""
    port = free_ports()
    users = [
        {"user": "any", "permissions": [{"action": "publish"}]},
        {"user": "referee", "pass": CAMERA_PASSWORD, "permissions": [{"action": "read"}]},
    ]
    given: dict[str, object] = {
        "rtspTransports": ["tcp"],
        "webrtc": False,
        "srt": False,
        "authInternalUsers": users,
        "paths": {"all_others": {}},
        "hlsVariant": "mpegts",
        "hlsAlwaysRemux": True,
    }
    given |= {f"{name}Address": f"127.0.0.1:{port + index}" for index, name in enumerate(("rtsp", "rtmp", "hls"))}
    (folder / "mediamtx.yml").write_text(json.dumps(given))
    with running(
        ["mediamtx", folder / "mediamtx.yml"], cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    ):
        wait_for(lambda: listens(port + 2))
        yield port


@contextmanager
def camera(video: Path, url: str, kind: str = "rtsp") -> Iterator[threading.Event]:
    """Plays the file to that address in real time, again and again. Clearing the event that it gives stalls it."""
    playing, done, begun = threading.Event(), threading.Event(), threading.Event()

    def play() -> None:
        with suppress(av.FFmpegError), av.open(url, "w", kind, options={"rtsp_transport": "tcp"}) as output:
            stream, started_s = None, time.monotonic()
            for lap in count():
                with av.open(str(video)) as source:
                    own: Any = source.streams.video[0]
                    stream = stream or output.add_stream_from_template(own)
                    shift = lap * own.duration + round(1 / own.time_base)
                    for packet in (packet for packet in source.demux(own) if packet.size):
                        packet.pts, packet.dts = packet.pts + shift, packet.dts + shift
                        if done.wait(started_s + float(packet.dts * own.time_base) - 1 - time.monotonic()):
                            return
                        if playing.is_set():
                            packet.stream = stream
                            output.mux(packet)
                            begun.set()

    playing.set()
    (thread := threading.Thread(target=play, daemon=True)).start()
    try:
        wait_for(begun.is_set, 30)
        yield playing
    finally:
        done.set()
        thread.join(10)
