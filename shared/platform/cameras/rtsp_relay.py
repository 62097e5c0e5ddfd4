"""Stands between FFmpeg and an RTSP camera, because FFmpeg would follow a redirect to any host."""

import re
import socket
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from touchline.shared.platform.cameras.allowed_hosts import Endpoint

LONGEST_HEAD_BYTES = 16_384


def _to_camera(player: socket.socket, camera: socket.socket) -> None:
    while sent := player.recv(65536):
        camera.sendall(sent)


def _from_camera(camera: socket.socket, player: socket.socket) -> None:
    """Passes on media, and answers with no Location. FFmpeg follows nothing else, and gets no other connection."""
    with camera.makefile("rb") as incoming:
        while first := incoming.read(1):
            if first == b"$":
                head = incoming.read(3)
                player.sendall(first + head + incoming.read(int.from_bytes(head[1:])))
                continue
            head = first
            while not head.endswith((b"\r\n\r\n", b"\n\n")):
                if not (line := incoming.readline(LONGEST_HEAD_BYTES)) or len(head := head + line) > LONGEST_HEAD_BYTES:
                    return
            length = re.search(rb"(?im)^content-length:\s*(\d{1,6})\s*$", head)
            message = head + incoming.read(int(length[1]) if length else 0)
            # FFmpeg drops carriage returns wherever they are, and may find a head where this finds a body.
            if re.search(rb"(?i)(^|\n)location:", message.replace(b"\r", b"")):
                return
            player.sendall(message)


def _pump(pump: Callable[[socket.socket, socket.socket], None], source: socket.socket, sink: socket.socket) -> None:
    with suppress(OSError, ValueError):
        pump(source, sink)
    for end in (source, sink):
        with suppress(OSError):
            end.shutdown(socket.SHUT_RDWR)


@contextmanager
def relayed(endpoint: Endpoint, timeout_s: float) -> Iterator[int]:
    """Gives a port on loopback that leads to the camera, for one connection."""
    with endpoint.connect(timeout_s) as camera, socket.create_server(("127.0.0.1", 0)) as door:
        door.settimeout(timeout_s)

        def relay() -> None:
            with suppress(OSError), door.accept()[0] as player:
                door.close()
                threading.Thread(target=_pump, args=(_to_camera, player, camera), daemon=True).start()
                _pump(_from_camera, camera, player)

        port = int(door.getsockname()[1])
        threading.Thread(target=relay, daemon=True).start()
        yield port
