"""Live cameras, from a real media server."""

import os
import signal
import socket
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler

import pytest

from benchmarks.cameras import CAMERA_PASSWORD, camera, media_server
from benchmarks.stack import wait_for
from tests.calls import Code, refused
from tests.clips import number_on, numbered_clip, remux
from tests.commands import SAMPLE, SAMPLE_MATCH, touchline
from tests.servers import web_server
from touchline.errors import ForbiddenError, InputError
from touchline.shared.platform.cameras import live_segments, live_sources
from touchline.shared.platform.cameras.allowed_hosts import AllowedHosts
from touchline.shared.vision.decoding import decode
from touchline.v1 import api_pb2 as api
from touchline.v1.decision_pb2 import VERDICT_OFFENCE
from touchline.v1.setup_pb2 import MatchSetup

LOGIN = f"referee:{CAMERA_PASSWORD}@127.0.0.1"


@pytest.fixture(scope="module")
def port(tmp_path_factory):
    with media_server(tmp_path_factory.mktemp("media")) as first:
        yield first


@pytest.fixture(scope="module")
def numbers(tmp_path_factory):
    return numbered_clip(
        tmp_path_factory.mktemp("numbers") / "numbers.mp4", 250, options={"g": "25", "sc_threshold": "0", "bf": "0"}
    )


@pytest.fixture(scope="module")
def steady(port, numbers):
    with camera(numbers, f"rtsp://127.0.0.1:{port}/steady"):
        yield


def live_match(client, url):
    return client.start(client.attach(client.create(MatchSetup(cameras=[{"name": "Stand"}])).id, 0, url).id).id


@pytest.mark.parametrize(
    ("scheme", "step", "path"),
    [
        ("rtsp", 0, "steady"),
        ("rtmp", 1, f"steady?user=referee&pass={CAMERA_PASSWORD}"),
        ("http", 2, "steady/index.m3u8"),
    ],
)
def test_each_kind_of_source_gives_segments_with_every_frame(port, steady, tmp_path, scheme, step, path):
    def two_segments():
        with (
            suppress(live_sources.CameraError),
            live_sources.opened(f"{scheme}://{LOGIN}:{port + step}/{path}", AllowedHosts("127.0.0.0/8")) as source,
        ):
            pieces = filter(None, live_segments.pieces(*source))
            return next(pieces), next(pieces)

    shown = []
    for piece in wait_for(two_segments, 40):
        (tmp_path / "piece.mkv").write_bytes(piece.content)
        piece.segment.path = str(tmp_path / "piece.mkv")
        shown += [number_on(frame.picture()) for frame in decode(piece.segment)]
    assert shown == [(shown[0] + count) % 250 for count in range(50)]


def test_a_live_camera_gives_the_decision_and_its_password_goes_nowhere(stack, client, port):
    with camera(SAMPLE, f"rtsp://127.0.0.1:{port}/sample"):
        with refused(Code.FAILED_PRECONDITION, "cannot be read") as wrong:
            live_match(client, f"rtsp://other{LOGIN}:{port}/sample")
        done = touchline(
            "submit", "--camera", f"rtsp://{LOGIN}:{port}/sample", "--match", SAMPLE_MATCH, "--api", stack.api
        )
        assert done.returncode == 0, done.stderr
        match_id = done.stdout.strip()
        made = wait_for(lambda: [made for made in client.decisions(match_id) if made.verdict == VERDICT_OFFENCE], 180)
        assert made[0].margin_m == pytest.approx(1.5, abs=0.4)
    wait_for(lambda: client.match(match_id).problems)
    match = client.cancel(match_id)
    kept = b"".join(stack.redis().hgetall(f"touchline:index:match:{match_id}").values())
    kept += b"".join(path.read_bytes() for path in (stack.store / "matches").rglob("*.pb"))
    told = f"{wrong.value}{match}{stack.log.read_text()}{stack.metrics('ingest')}{stack.metrics('api')}"
    assert CAMERA_PASSWORD not in told and CAMERA_PASSWORD.encode() not in kept
    assert stack.metrics("coordinator")['touchline_decision_delay_seconds_count{service="coordinator"}'] > 0


def test_a_stall_a_drop_and_a_killed_reader_each_leave_a_gap_and_the_match_goes_on(stack, client, port, numbers):
    def goes_on(gaps):
        wait_for(
            lambda: len((match := client.match(match_id)).blind) >= gaps and match.analysed_s > match.blind[-1].end_s
        )

    address = f"rtsp://127.0.0.1:{port}/shaky"
    with camera(numbers, address) as playing:
        match_id = live_match(client, address.replace("127.0.0.1", LOGIN))
        wait_for(lambda: client.match(match_id).analysed_s)
        playing.clear()
        assert "Camera 0 was lost" in wait_for(lambda: client.match(match_id).problems)[0]
        playing.set()
        goes_on(1)
    with camera(numbers, address):
        goes_on(2)
        os.kill(stack.pid("ingest"), signal.SIGKILL)
        goes_on(3)
        client.end(match_id)
        assert client.wait(match_id).state == api.MATCH_STATE_FINISHED


def test_overload_drops_whole_segments_and_counts_them(stack, client, port, steady):
    os.kill(stack.pid("detection"), signal.SIGSTOP)
    try:
        match_id = live_match(client, f"rtsp://{LOGIN}:{port}/steady")
        wait_for(lambda: client.match(match_id).dropped_frames >= 50)
    finally:
        os.kill(stack.pid("detection"), signal.SIGCONT)
    wait_for(lambda: client.match(match_id).blind)
    client.end(match_id)
    match = client.wait(match_id)
    assert match.dropped_frames % 25 == 0 and sum(span.end_s - span.start_s for span in match.blind) >= 1.9
    assert stack.metrics("ingest")['touchline_dropped_frames_total{service="ingest"}'] >= match.dropped_frames


@pytest.fixture
def outside():
    """A server of the test's own that is not on the allow-list. Nothing may connect to it."""
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.setblocking(False)
        yield f"127.0.0.1:{server.getsockname()[1]}"
        with pytest.raises(BlockingIOError):
            server.accept()


def first_picture(url, hosts):
    with live_sources.opened(url, AllowedHosts(hosts)) as source:
        return live_segments.first_picture(*source)


def test_only_listed_hosts_and_network_schemes_are_opened(outside, numbers):
    for hosts in ("", "127.0.0.2", "127.0.0.1:1"):
        with pytest.raises(ForbiddenError):
            first_picture(f"rtsp://{outside}/a", hosts)
    for url in (
        str(numbers),
        f"file://{numbers}",
        f"file://127.0.0.1{numbers}",
        f"concat:{numbers}",
        f"hls+http://{outside}/a",
    ):
        with pytest.raises(InputError, match="url must begin"):
            first_picture(url, "127.0.0.1")


def test_no_redirect_or_playlist_leads_to_another_host_or_to_a_file(outside, numbers, tmp_path):
    stream = remux(numbers, tmp_path / "private.ts")
    listed = "#EXTM3U\n#EXT-X-TARGETDURATION:10\n{}#EXTINF:10,\n{}\n#EXT-X-ENDLIST\n".format
    pages = {
        "/segment.m3u8": listed("", f"http://{outside}/a.ts"),
        "/file.m3u8": listed("", f"file://{stream}"),
        "/key.m3u8": listed(f'#EXT-X-KEY:METHOD=AES-128,URI="http://{outside}/key"\n', "own.ts"),
        "/master.m3u8": f"#EXTM3U\n#EXT-X-STREAM-INF:BANDWIDTH=1\nhttp://{outside}/a.m3u8\n",
        "/concat": f"ffconcat version 1.0\nfile '{stream}'\n",
        "/own.m3u8": listed("", "own.ts"),
    }

    class Camera(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(302 if self.path.startswith("/moved") else 200)
            self.send_header(
                "Location",
                {"/moved": f"http://{outside}/a", "/moved-here": "/own.ts"}.get(self.path, f"file://{stream}"),
            )
            self.end_headers()
            self.wfile.write(pages[self.path].encode() if self.path in pages else stream.read_bytes())

    with web_server(Camera) as port:
        for path in ("/own.m3u8", "/moved-here"):
            assert first_picture(f"http://127.0.0.1:{port}{path}", f"127.0.0.1:{port}").shape == (64, 128, 3)
        for path in ("/moved", "/moved-to-file", *list(pages)[:-1]):
            with pytest.raises((InputError, live_sources.CameraError)):
                first_picture(f"http://127.0.0.1:{port}{path}", f"127.0.0.1:{port}")


def test_an_rtsp_redirect_is_not_followed(outside):
    def redirect():
        with server.accept()[0] as connection:
            connection.recv(4096)
            connection.sendall(f"RTSP/1.0 302 Moved\r\nCSeq: 1\r\nLocation: rtsp://{outside}/a\r\n\r\n".encode())
            connection.recv(4096)

    with socket.create_server(("127.0.0.1", 0)) as server:
        own = f"127.0.0.1:{server.getsockname()[1]}"
        threading.Thread(target=redirect, daemon=True).start()
        with pytest.raises(live_sources.CameraError):
            first_picture(f"rtsp://{own}/a", own)
