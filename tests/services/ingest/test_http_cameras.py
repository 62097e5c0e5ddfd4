"""Cameras that speak HTTP: Digest passwords, HLS with byte ranges or AES, and MJPEG with no clock of its own."""

import hashlib
import time
from http.server import BaseHTTPRequestHandler
from itertools import islice
from urllib.request import parse_http_list, parse_keqv_list

import cv2
import numpy as np
import pytest
from cryptography.hazmat.primitives import padding
from cryptography.hazmat.primitives.ciphers import Cipher, algorithms, modes

from tests.clips import number_on, numbered_clip, remux
from tests.servers import web_server
from touchline.shared.platform.cameras import live_segments, live_sources
from touchline.shared.platform.cameras.allowed_hosts import AllowedHosts

KEY, IV = b"k" * 16, b"v" * 16
PLAYLIST = "#EXTM3U\n#EXT-X-VERSION:4\n#EXT-X-TARGETDURATION:3\n#EXTINF:3,\n{}\n#EXT-X-ENDLIST\n"


@pytest.fixture
def stream(tmp_path):
    return remux(numbered_clip(tmp_path / "a.mp4"), tmp_path / "a.ts").read_bytes()


def opened(port, path, login=""):
    return live_sources.opened(f"http://{login}127.0.0.1:{port}{path}", AllowedHosts(f"127.0.0.1:{port}"))


def numbers_from(port, path, login=""):
    with opened(port, path, login) as (container, video):
        return [number_on(frame.to_ndarray(format="bgr24")) for frame in container.decode(video)]


def md5(*parts):
    return hashlib.md5(":".join(parts).encode()).hexdigest()


def test_a_camera_behind_digest_is_read_only_with_its_password(stream):
    class Camera(BaseHTTPRequestHandler):
        def do_GET(self):
            said = parse_keqv_list(parse_http_list(self.headers.get("Authorization", "none a=b").partition(" ")[2]))
            counted = said.get("nc", ""), said.get("cnonce", ""), "auth"
            is_known = said.get("response") == md5(md5("ref", "stand", "secret"), "n", *counted, md5("GET", self.path))
            self.send_response(200 if is_known else 401)
            self.send_header("WWW-Authenticate", 'Digest realm="stand", nonce="n", qop="auth"')
            self.end_headers()
            self.wfile.write(stream * is_known)

    with web_server(Camera) as port:
        assert numbers_from(port, "/live.ts?channel=1", "ref:secret@") == list(range(75))
        with pytest.raises(live_sources.CameraError, match="401"):
            numbers_from(port, "/live.ts", "ref:guess@")


@pytest.mark.parametrize("playlist", ["/ranges.m3u8", "/locked.m3u8"])
def test_hls_with_byte_ranges_or_aes_gives_every_frame(stream, playlist):
    padder, cipher = padding.PKCS7(128).padder(), Cipher(algorithms.AES(KEY), modes.CBC(IV)).encryptor()
    files = {
        "/ranges.m3u8": PLAYLIST.format(f"#EXT-X-BYTERANGE:{len(stream)}@1880\nwhole.ts").encode(),
        "/whole.ts": bytes(1880) + stream + bytes(1880),
        "/locked.m3u8": PLAYLIST.format(f'#EXT-X-KEY:METHOD=AES-128,URI="key",IV=0x{IV.hex()}\nlocked.ts').encode(),
        "/locked.ts": cipher.update(padder.update(stream) + padder.finalize()),
        "/key": KEY,
    }

    class Camera(BaseHTTPRequestHandler):
        def do_GET(self):
            first, last = map(int, self.headers.get("Range", "bytes=0-999999999")[6:].split("-"))
            self.send_response(206 if "Range" in self.headers else 200)
            self.end_headers()
            self.wfile.write(files[self.path][first : last + 1])

    with web_server(Camera) as port:
        assert numbers_from(port, playlist) == list(range(75))


def test_an_mjpeg_cameras_frames_are_timed_as_they_arrive():
    jpeg = cv2.imencode(".jpg", np.full((64, 128, 3), 90, np.uint8))[1].tobytes()

    class Camera(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("Content-Type", "multipart/x-mixed-replace; boundary=frame")
            self.end_headers()
            for _ in range(45):
                self.wfile.write(b"--frame\r\nContent-Type: image/jpeg\r\nContent-Length: %d\r\n\r\n" % len(jpeg))
                self.wfile.write(jpeg + b"\r\n")
                time.sleep(0.1)

    with web_server(Camera) as port, opened(port, "/video") as source:
        segment = list(islice(filter(None, live_segments.pieces(*source)), 3))[-1].segment
    assert segment.frames / (segment.span.end_s - segment.span.start_s) < 15
