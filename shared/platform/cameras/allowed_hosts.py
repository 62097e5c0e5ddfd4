"""The hosts on which the operator lets clients name a camera or a webhook."""

import ipaddress
import socket
import ssl
from dataclasses import dataclass
from urllib.parse import urlsplit

from touchline.errors import ForbiddenError, InputError

PORTS = {"rtsp": 554, "rtsps": 322, "rtmp": 1935, "rtmps": 443, "http": 80, "https": 443, "tcp": None}
LONGEST_URL = 2000


@dataclass(frozen=True)
class Endpoint:
    scheme: str
    host: str
    port: int
    address: str
    """What the host was found to be. Connecting to this, and not to the name, leaves no time for it to change."""

    def connect(self, timeout_s: float) -> socket.socket:
        plain = socket.create_connection((self.address, self.port), timeout_s)
        if not self.scheme.endswith("s"):
            return plain
        return ssl.create_default_context().wrap_socket(plain, server_hostname=self.host)

    def __str__(self) -> str:
        """All that may be shown of a URL: its user, path and query can each hold a secret."""
        return f"{self.scheme}://{self.host}:{self.port}"


class AllowedHosts:
    """From a list of names, addresses and networks, each perhaps with a port: "cam1,10.2.0.0/16:554"."""

    def __init__(self, given: str, kind: str = "camera") -> None:
        self._kind = kind
        self._entries: list[tuple[str | ipaddress.IPv4Network | ipaddress.IPv6Network, int | None]] = []
        for entry in given.lower().replace(",", " ").split():
            host, _, port = entry.rpartition(":") if entry.count(":") == 1 or "]:" in entry else (entry, "", "")
            if port and not port.isdecimal():
                raise InputError(
                    f"--{kind}-hosts has {entry!r}. Give names, addresses or networks, each perhaps with :PORT."
                )
            try:
                self._entries.append(
                    (ipaddress.ip_network(host.strip("[]"), strict=False), int(port) if port else None)
                )
            except ValueError:
                self._entries.append((host, int(port) if port else None))

    def check(self, url: str) -> Endpoint:
        """Raises OSError when an allowed name cannot be looked up."""
        try:
            parts = urlsplit(url)
            host, port = parts.hostname or "", parts.port or PORTS.get(parts.scheme)
        except ValueError:
            raise InputError("url is not a URL.") from None
        if (
            parts.scheme not in PORTS
            or not host
            or not port
            or len(url) > LONGEST_URL
            or not url.isprintable()
            or " " in url
        ):
            raise InputError(
                f"url must begin with one of {', '.join(f'{scheme}://' for scheme in PORTS)}, name a host, "
                "and have no spaces."
            )
        entries = [entry for entry, only in self._entries if only in (None, port)]
        networks = [entry for entry in entries if not isinstance(entry, str)]
        # A name that is not listed is not even looked up, since a look-up goes to whoever owns the name.
        if host in entries:
            return Endpoint(
                parts.scheme, host, port, str(socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0][4][0])
            )
        try:
            if any(ipaddress.ip_address(host) in network for network in networks):
                return Endpoint(parts.scheme, host, port, host)
        except ValueError:
            pass
        raise ForbiddenError(
            f"Port {port} of {host[:100]} is not among the {self._kind} hosts that the operator allows with "
            f"--{self._kind}-hosts."
        )
