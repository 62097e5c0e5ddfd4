"""Opens a live source. FFmpeg never chooses where to connect: every address is checked first, and connected by us."""

import base64
import http.client
import io
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any
from urllib.error import URLError
from urllib.parse import SplitResult, unquote, urljoin, urlsplit
from urllib.request import (
    HTTPDigestAuthHandler,
    HTTPPasswordMgrWithDefaultRealm,
    Request,
    parse_http_list,
    parse_keqv_list,
)

import av
from av.container import InputContainer
from cryptography.hazmat.primitives.ciphers import Cipher, algorithms, modes

from touchline.errors import InputError
from touchline.shared.platform.cameras import rtsp_relay
from touchline.shared.platform.cameras.allowed_hosts import AllowedHosts, Endpoint
from touchline.shared.platform.settings import address
from touchline.shared.vision.video import MOST_PIXELS

OPEN_S = 8.0
STALL_S = 3.0
MOST_REDIRECTS = 3
LARGEST_PIECE_BYTES = 200_000_000
_STREAMS = "mpegts,flv,live_flv,matroska,mov,mpjpeg,nut"
# The first keyframe gives all that is needed, and waiting for more would only put the match behind.
_QUICK = {"analyzeduration": "500000", "fpsprobesize": "0", "max_pixels": str(MOST_PIXELS)}


class CameraError(Exception):
    """Its message holds nothing of the URL but the host and the port."""


class _Body(io.RawIOBase):
    """An HTTP response, read as it arrives."""

    def __init__(self, response: http.client.HTTPResponse) -> None:
        self._response = response

    def readable(self) -> bool:
        return True

    def read(self, size: int = -1) -> bytes:
        try:
            return self._response.read1(size)
        except (OSError, http.client.HTTPException):
            return b""

    def close(self) -> None:
        self._response.close()


class _Range(io.BytesIO):
    """Part of a file, which FFmpeg seeks in as if it had all of it."""

    def __init__(self, content: bytes, first: int) -> None:
        super().__init__(content)
        self._first = first

    def seek(self, offset: int, whence: int = 0) -> int:
        return self._first + super().seek(max(offset - self._first, 0) if whence == 0 else offset, whence)

    def tell(self) -> int:
        return self._first + super().tell()


def _authorization(url: str, challenge: str) -> str:
    """A password goes only to a camera that has asked for it, and in the form that it asked for."""
    parts = urlsplit(url)
    user, password = unquote(parts.username or ""), unquote(parts.password or "")
    if not challenge.lower().startswith("digest "):
        return "Basic " + base64.b64encode(f"{user}:{password}".encode()).decode()
    request, passwords = (
        Request(_at(parts._replace(netloc=""), "http", "camera", 80)),
        HTTPPasswordMgrWithDefaultRealm(),
    )
    passwords.add_password(None, request.full_url, user, password)
    try:
        asked = parse_keqv_list(parse_http_list(challenge.partition(" ")[2]))
        return f"Digest {HTTPDigestAuthHandler(passwords).get_authorization(request, asked)}"
    except (ValueError, URLError):
        raise CameraError("The camera asks for a kind of password check that is not known.") from None


def _get(endpoint: Endpoint, parts: SplitResult, headers: dict[str, str]) -> http.client.HTTPResponse:
    connection = http.client.HTTPConnection(endpoint.host, endpoint.port)
    connection.sock = endpoint.connect(STALL_S)
    connection.request(
        "GET", (parts.path or "/") + f"?{parts.query}" * bool(parts.query), headers={"Connection": "close", **headers}
    )
    return connection.getresponse()


def _fetch(url: str, hosts: AllowedHosts, headers: dict[str, str]) -> tuple[str, http.client.HTTPResponse]:
    for _ in range(MOST_REDIRECTS + 1):
        endpoint, parts = hosts.check(url), urlsplit(url)
        if not endpoint.scheme.startswith("http"):
            raise InputError("A redirect or a playlist may lead only to http or https.")
        response = _get(endpoint, parts, headers)
        if response.status == 401 and parts.username:
            response.close()
            challenge = max(
                response.headers.get_all("WWW-Authenticate", [""]), key=lambda one: one[:6].lower() == "digest"
            )
            response = _get(endpoint, parts, headers | {"Authorization": _authorization(url, challenge)})
        if response.status in (200, 206):
            return url, response
        response.close()
        if response.status // 100 != 3:
            raise CameraError(f"{endpoint} answers {response.status}.")
        url = urljoin(url, response.getheader("Location", ""))
    raise CameraError("The camera redirects too often.")


def _hls_piece(name: str, options: dict[str, Any], hosts: AllowedHosts) -> io.IOBase:
    """FFmpeg says in `options` which bytes it wants, and what the key is."""
    first, end = int(options.get("offset", 0)), int(options.get("end_offset", 0))
    _, response = _fetch(name.removeprefix("crypto+"), hosts, {"Range": f"bytes={first}-{end - 1}"} if end else {})
    if not (end or name.startswith("crypto+")):
        return _Body(response)
    with response:
        content = response.read(LARGEST_PIECE_BYTES)
    content = content[first:end] if end and response.status == 200 else content
    if name.startswith("crypto+"):
        cipher = Cipher(algorithms.AES(bytes.fromhex(options["key"])), modes.CBC(bytes.fromhex(options["iv"])))
        padded = cipher.decryptor().update(content)
        content = padded[: -padded[-1]] if padded else b""
    return _Range(content, first)


def _at(parts: SplitResult, scheme: str, host: str, port: int) -> str:
    user, at, _ = parts.netloc.rpartition("@")
    return parts._replace(scheme=scheme, netloc=user + at + address(host, port), fragment="").geturl()


def _open_http(url: str, hosts: AllowedHosts, held: ExitStack) -> InputContainer:
    url, response = _fetch(url, hosts, {})
    held.callback(response.close)
    if not response.peek(7).startswith(b"#EXTM3U"):
        kind = "mpjpeg" if response.headers.get_content_maintype() == "multipart" else None
        return av.open(_Body(response), "r", kind, options={**_QUICK, "format_whitelist": _STREAMS})

    def piece(name: str, flags: int, options: dict[str, Any]) -> io.IOBase:
        return _hls_piece(name, options, hosts)

    # With no protocol allowed, whatever in a playlist does not come through `piece` does not come at all.
    options = {**_QUICK, "format_whitelist": f"hls,{_STREAMS}", "protocol_whitelist": "none"}
    options |= {"http_persistent": "0", "http_multiple": "0", "live_start_index": "-1"}
    return av.open(url, "r", "hls", options=options, io_open=piece, timeout=(OPEN_S, 4 * STALL_S))


def _open(url: str, endpoint: Endpoint, hosts: AllowedHosts, held: ExitStack) -> InputContainer:
    parts, timeout = urlsplit(url), (OPEN_S, STALL_S)
    if endpoint.scheme.startswith("http"):
        return _open_http(url, hosts, held)
    if endpoint.scheme.startswith("rtsp"):
        near = _at(parts, "rtsp", "127.0.0.1", held.enter_context(rtsp_relay.relayed(endpoint, 4 * STALL_S)))
        options = {**_QUICK, "rtsp_transport": "tcp", "allowed_media_types": "video", "protocol_whitelist": "tcp"}
        return av.open(near, "r", "rtsp", options=options, timeout=timeout)
    if endpoint.scheme == "tcp":
        options = {**_QUICK, "format_whitelist": _STREAMS, "protocol_whitelist": "tcp"}
        return av.open(f"tcp://{address(endpoint.address, endpoint.port)}", "r", options=options, timeout=timeout)
    if "listen" in parts.query:
        raise InputError("url must not ask to listen.")
    options = {**_QUICK, "protocol_whitelist": "rtmp,rtmps,tls,tcp", "tls_verify": "1", "verifyhost": endpoint.host}
    return av.open(
        _at(parts, endpoint.scheme, endpoint.address, endpoint.port), "r", "live_flv", options=options, timeout=timeout
    )


@contextmanager
def opened(url: str, hosts: AllowedHosts) -> Iterator[tuple[InputContainer, av.VideoStream]]:
    """FFmpeg's own errors quote the URL, so none of them is let out, from here or from the block."""
    where = "The camera"
    try:
        with ExitStack() as held:
            where = str(endpoint := hosts.check(url))
            container = held.enter_context(_open(url, endpoint, hosts, held))
            if not container.streams.video or container.streams.video[0].cctx is None:
                raise CameraError(f"{where} sends no video that can be decoded.")
            yield container, container.streams.video[0]
    except (av.FFmpegError, ConnectionError, TimeoutError, http.client.HTTPException) as error:
        reason = getattr(error, "strerror", None) or type(error).__name__
        raise CameraError(f"{where} cannot be read: {reason}.") from None
    except OSError as error:
        raise CameraError(f"{where} cannot be reached: {error.strerror or type(error).__name__}.") from None
