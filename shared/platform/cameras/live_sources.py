"""Opens a live source. FFmpeg never chooses where to connect: every address is checked first, and connected by us."""

import base64
import http.client
import io
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any
from urllib.parse import SplitResult, unquote, urljoin, urlsplit

import av
from av.container import InputContainer

from touchline.shared.errors import InputError
from touchline.shared.platform.cameras import rtsp_relay
from touchline.shared.platform.cameras.allowed_hosts import AllowedHosts, Endpoint
from touchline.shared.platform.settings import address
from touchline.shared.vision.video import MOST_PIXELS

OPEN_S = 8.0
STALL_S = 3.0
MOST_REDIRECTS = 3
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


def _fetch(url: str, hosts: AllowedHosts) -> tuple[str, http.client.HTTPResponse]:
    for _ in range(MOST_REDIRECTS + 1):
        endpoint, parts = hosts.check(url), urlsplit(url)
        if not endpoint.scheme.startswith("http"):
            raise InputError("A redirect or a playlist may lead only to http or https.")
        connection = http.client.HTTPConnection(endpoint.host, endpoint.port)
        connection.sock = rtsp_relay.connect(endpoint, STALL_S)
        secret = base64.b64encode(f"{unquote(parts.username or '')}:{unquote(parts.password or '')}".encode()).decode()
        headers = {"Connection": "close"} | ({"Authorization": f"Basic {secret}"} if parts.username else {})
        connection.request("GET", (parts.path or "/") + f"?{parts.query}" * bool(parts.query), headers=headers)
        response = connection.getresponse()
        if response.status == 200:
            return url, response
        response.close()
        if response.status // 100 != 3:
            raise CameraError(f"{endpoint} answers {response.status}.")
        url = urljoin(url, response.getheader("Location", ""))
    raise CameraError("The camera redirects too often.")


def _at(parts: SplitResult, scheme: str, host: str, port: int) -> str:
    user, at, _ = parts.netloc.rpartition("@")
    return parts._replace(scheme=scheme, netloc=user + at + address(host, port), fragment="").geturl()


def _open_http(url: str, hosts: AllowedHosts, held: ExitStack) -> InputContainer:
    url, response = _fetch(url, hosts)
    held.callback(response.close)
    if not response.peek(7).startswith(b"#EXTM3U"):
        kind = "mpjpeg" if response.headers.get_content_maintype() == "multipart" else None
        return av.open(_Body(response), "r", kind, options={**_QUICK, "format_whitelist": _STREAMS})

    def piece(name: str, flags: int, options: dict[str, Any]) -> _Body:
        return _Body(_fetch(name, hosts)[1])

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
            if not container.streams.video or container.streams.video[0].codec_context is None:
                raise CameraError(f"{where} sends no video that can be decoded.")
            yield container, container.streams.video[0]
    except (av.FFmpegError, ConnectionError, TimeoutError, http.client.HTTPException) as error:
        reason = getattr(error, "strerror", None) or type(error).__name__
        raise CameraError(f"{where} cannot be read: {reason}.") from None
    except OSError as error:
        raise CameraError(f"{where} cannot be reached: {error.strerror or type(error).__name__}.") from None
